"""A corpus as one file and as many; a corpus that grows; start-up."""

import shutil

from benchmarks.harness import Bench
from benchmarks.inputs import treebank


def run(bench: Bench) -> None:
    lexicon = bench.work / "scale.lexicon"

    def build(*corpus, clean=True):
        if clean:
            shutil.rmtree(lexicon, ignore_errors=True)
        return bench.lexgraph("build", *corpus, "-o", lexicon, "--lang", "en")

    bench.report("`--help`", bench.lexgraph("--help", repeat=5))
    bench.report("`demo`", bench.lexgraph("demo", "-o", bench.work / "sample.lexicon"))
    small = 200_000 if bench.quick else 20_000_000
    forms = {
        "one gzip file": lambda n: treebank.one_file(bench, n, ".gz"),
        "small files": lambda n: treebank.small_files(bench, n),
    }
    for form, make in forms.items():
        before = build(make(small))
        bench.report(f"`build`, {small / 1e6:g}M words as {form}", before)
        grown = build(make(small), treebank.one_file(bench, small // 100, seed=1), clean=False)
        bench.report("again, with 1% more", grown, "the clean build", before)
    shutil.rmtree(lexicon)
