"""A build of 200 million words, beside ten builds of a tenth. It runs only when it is named."""

import shutil

from benchmarks.harness import Bench
from benchmarks.inputs import treebank


def run(bench: Bench) -> None:
    lexicon, words = bench.work / "largest.lexicon", 2_000_000 if bench.quick else 200_000_000
    timings = []
    for size in (words // 10, words):
        shutil.rmtree(lexicon, ignore_errors=True)
        timings.append(
            bench.lexgraph("build", treebank.one_file(bench, size, ".gz"), "-o", lexicon, "--lang", "en")
        )
    tenth, whole = timings
    ten_times = tenth._replace(seconds=10 * tenth.seconds)
    bench.report(
        f"`build`, {words / 1e6:g}M words as one gzip file", whole, "ten builds of a tenth", ten_times
    )
    shutil.rmtree(lexicon)
