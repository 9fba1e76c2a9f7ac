"""Lexicons of English EWT and GUM, built once."""

import shutil
from pathlib import Path

import lexgraph
from benchmarks.harness import Bench

SIZES: dict[str, dict[str, float]] = {
    "tiny": {"min_freq": 8},
    "small": {},
    "large": {"min_freq": 1, "min_log_likelihood": 0},
}


def english(bench: Bench, size: str) -> Path:
    """Without decisions or an RDF store. A quick run gets the tiny one."""
    size = "tiny" if bench.quick else size
    path = bench.work / f"english-{size}.lexicon"
    if not (path / "manifest.json").exists():
        corpora = [bench.shared / "data" / "corpora" / name for name in ("en-ewt", "en-gum")]
        lexgraph.build(corpora, path, lang="en", **SIZES[size])
    (path / "decisions.sqlite").unlink(missing_ok=True)
    forget_store(path)
    return path


def forget_store(path: Path) -> None:
    shutil.rmtree(path / "cache" / "rdf", ignore_errors=True)


def size_of(path: Path) -> str:
    return f"{lexgraph.open(path).manifest['summary']['collocations']:,} collocations"
