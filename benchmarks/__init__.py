"""lexgraph beside its peers: `python -m benchmarks [SUITE ...]`."""
