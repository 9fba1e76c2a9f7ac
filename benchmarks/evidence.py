"""A concordance's first page, a sketch of a subcorpus, and keywords, as commands and in Python."""

import shlex

import lexgraph
from benchmarks.harness import Bench
from benchmarks.inputs import treebank

PAGE = 50
NEWS = {"genre": "news"}
CONCORDANCES = (
    ["drizzle"],
    ["the"],
    ["have", "problem"],
    ["of the"],
    ["make a decision"],
    ["the", "--where", "genre=news"],
    ["the", "--sort", "right"],
    ["the", "--sample", "50"],
)
SUBCORPORA = (
    ["sketch", "problem"],
    ["sketch", "problem", "--where", "genre=news"],
    ["sketch", "make", "--where", "genre=news"],
    ["sketch", "problem", "--by", "genre"],
    ["keywords", "--where", "genre=news"],
)


def run(bench: Bench) -> None:
    words = 200_000 if bench.quick else 20_000_000
    path, size = bench.work / f"evidence-{words}.lexicon", f"{words / 1e6:g}M words"
    if not (path / "manifest.json").exists():
        lexgraph.build(treebank.one_file(bench, words), path, lang="en")
    for asked in CONCORDANCES:
        page = bench.lexgraph("concordance", path, *asked, "--limit", PAGE, repeat=5)
        bench.report(f"`concordance {shlex.join(asked)}`, first page, {size}", page)
    for command, *asked in SUBCORPORA:
        timing = bench.lexgraph(command, path, *asked, repeat=5)
        bench.report(f"`{command} {shlex.join(asked)}`, {size}", timing)
    lexicon = lexgraph.open(path)
    calls = {
        "First page of a word": lambda: lexicon.concordance("the", every=True, limit=PAGE),
        "First page of a pair": lambda: lexicon.concordance("have", "problem", limit=PAGE),
        "Sketch of a subcorpus": lambda: lexicon.sketch("problem", where=NEWS),
    }
    for task, call in calls.items():
        bench.report(f"{task}, in Python, {size}", bench.call(call, repeat=5))
