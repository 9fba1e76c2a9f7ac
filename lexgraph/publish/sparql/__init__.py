"""SPARQL: the stores, the processes that query them, results, and remote endpoints."""
