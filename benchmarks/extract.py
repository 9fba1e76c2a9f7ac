"""Finding and scoring pairs, and the whole build, beside gensim, NLTK, cordex and association-measures."""

import shutil
import sys

import numpy as np
import polars as pl

import lexgraph
from benchmarks.harness import Bench
from benchmarks.inputs import treebank
from lexgraph.extract import measures


def run(bench: Bench) -> None:
    def peer(name, *arguments, repeat=1):
        return bench.process(sys.executable, "-m", f"benchmarks.peers.{name}", *arguments, repeat=repeat)

    pairs, lexicon = bench.work / "pairs.tsv", bench.work / "extract.lexicon"
    for words in (200_000,) if bench.quick else (200_000, 20_000_000):
        corpus, size = treebank.one_file(bench, words), f"{words / 1e6:g}M words"
        extract = ("extract", corpus, "-o", pairs, "--lang", "en")
        ours = bench.lexgraph(*extract, "--min-freq", 5, repeat=3)
        gensim, nltk = peer("gensim_phrases", corpus, repeat=2), peer("nltk_bigrams", corpus)
        bench.report(f"`extract --min-freq 5`, {size}", ours, "gensim Phrases", gensim)
        bench.report("the same", ours, "conllu + NLTK", nltk)
        if words < 1_000_000:
            bench.report("the same", ours, "cordex", peer("cordex_pairs", corpus, bench.work))
        bench.report(
            f"`extract` of every pair, {size}", bench.lexgraph(*extract, repeat=2), "gensim Phrases", gensim
        )
        builds = []
        for _ in range(2):
            shutil.rmtree(lexicon, ignore_errors=True)
            builds.append(bench.lexgraph("build", corpus, "-o", lexicon, "--lang", "en"))
        bench.report(f"`build`, {size}", min(builds), "conllu + NLTK", nltk)
        _lookups(bench, lexicon, size)
    _measures(bench, 20_000 if bench.quick else 1_000_000)


def _lookups(bench: Bench, path, size: str) -> None:
    lexicon = lexgraph.open(path)
    for command, *words in (
        ("sketch", "problem"),
        ("compare", "good", "great"),
        ("similar", "problem"),
    ):
        bench.report(f"`{command}`, {size}", bench.lexgraph(command, path, *words, repeat=3))
        bench.report(
            "the same in Python", bench.call(lambda c=command, w=words: getattr(lexicon, c)(*w), repeat=3)
        )


def _measures(bench: Bench, rows: int) -> None:
    import pandas as pd
    from association_measures.measures import score

    rng = np.random.default_rng(0)
    f = rng.integers(1, 100, rows)
    f1, f2, n = f + rng.integers(0, 10**4, rows), f + rng.integers(0, 10**4, rows), np.full(rows, 10**7)
    ours = pl.DataFrame({"freq": f, "base_freq": f1, "collocate_freq": f2, "relation_freq": n})
    theirs = pd.DataFrame({"f": f, "f1": f1, "f2": f2, "N": n})
    shared = ["log_likelihood", "dice", "t_score", "mutual_information", "conservative_log_ratio"]
    bench.report(
        f"11 measures for {rows:,} pairs, in Python",
        bench.call(lambda: measures.score(ours), repeat=3),
        "association-measures (5 of them)",
        bench.call(lambda: score(theirs, measures=shared, boundary="normal"), repeat=3),
    )
