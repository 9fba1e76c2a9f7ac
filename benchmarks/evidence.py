"""A concordance's first page, a sketch of a subcorpus, and keywords; and what a build spends on them."""

import shlex
import shutil
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from unittest.mock import patch

import lexgraph
from benchmarks.harness import Bench, Timing
from benchmarks.inputs import treebank
from lexgraph.building import subcorpora
from lexgraph.concordance import indexing
from lexgraph.extract.counting import tokens
from lexgraph.io import arrays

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
STAGES = ((tokens, "typed"), (tokens, "arrays"), (arrays, "write"), (indexing, "make"), (subcorpora, "count"))
"""What a build does only for concordances and subcorpora."""


def build(corpus: Path, path: Path) -> Counter[str]:
    """The processor seconds of `all` of a first build, and of each of the `STAGES`."""
    seconds: Counter[str] = Counter()

    def timed(function: Callable[..., Any], name: str) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            start = time.process_time()
            result = function(*arguments, **options)
            seconds.update({name: time.process_time() - start})
            return result

        return call

    shutil.rmtree(path, ignore_errors=True)
    with ExitStack() as stack:
        for module, name in STAGES:
            stack.enter_context(patch.object(module, name, timed(getattr(module, name), name)))
        timed(lexgraph.build, "all")(corpus, path, lang="en", jobs=1)  # so no two stages overlap
    return seconds


def run(bench: Bench) -> None:
    words = 200_000 if bench.quick else 20_000_000
    path, size = bench.work / f"evidence-{words}.lexicon", f"{words / 1e6:g}M words"
    seconds = build(treebank.one_file(bench, words), path)
    bare = seconds["all"] - sum(seconds[name] for _, name in STAGES)
    task = f"`build --jobs 1`, processor time, {size}"
    bench.report(task, Timing(seconds["all"]), "The same without index and counts by document", Timing(bare))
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
