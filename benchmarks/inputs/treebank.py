"""A treebank of any size: English EWT and GUM over and over, with other words each time.

In each copy a quarter of the content words, and at least one word in every sentence, give way to a random
word with the same tags. One in twenty of those gets a made-up ending, so the vocabulary grows too.
All ten columns and all comments are kept, so a word takes as many bytes as in the real files.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import polars as pl

from benchmarks.harness import Bench
from lexgraph.io import files, outputs


def copies(bench: Bench, words: int, seed: int = 0) -> Iterator[pl.DataFrame]:
    """Tables of `line` and `sentence` that together hold `words` words."""
    paths = sorted((bench.shared / "data" / "corpora").glob("en-*/*.conllu.gz"))
    text = "".join(files.read_text(path) for path in paths)
    cells = (
        pl.col("line")
        .str.splitn("\t", 6)
        .struct.rename_fields(["id", "form", "lemma", "upos", "xpos", "rest"])
    )
    lines = pl.DataFrame({"line": text.split("\n")[:-1]}).with_columns(
        cells.struct.unnest(), sentence=(pl.col("line") == "").shift(fill_value=False).cum_sum()
    )
    lines = lines.with_row_index().with_columns(word=pl.col("id").str.contains(r"^\d+$"))
    # The words of a contraction stay as they are, so that its range line remains true.
    last = pl.col("id").str.extract(r"^\d+-(\d+)$").cast(int).forward_fill().over("sentence").fill_null(0)
    lines = lines.with_columns(free=pl.col("word") & (pl.col("id").cast(int, strict=False) > last))
    content = (lines["free"] & lines["upos"].is_in(["NOUN", "VERB", "ADJ", "ADV", "PROPN"])).to_numpy()
    rng = np.random.default_rng(seed)
    while words > 0:
        copy = _varied(lines, content, rng)
        enough = copy.filter(pl.col("word").cum_sum() >= words)["sentence"].min()
        copy = copy if enough is None else copy.filter(pl.col("sentence") <= enough)
        words -= copy["word"].sum()
        yield copy.select("line", "sentence")


def _varied(lines: pl.DataFrame, content: np.ndarray, rng: np.random.Generator) -> pl.DataFrame:
    size = lines.height
    table = lines.with_columns(
        content=content, draw=rng.random(size), order=rng.random(size), ending=rng.zipf(1.3, size) % 10**6
    )
    chance = pl.when("free").then(pl.col("draw") + ~pl.col("content"))
    forced = (chance == chance.min().over("sentence")).fill_null(False)
    changed = pl.col("content") & (pl.col("draw") < 0.25) | forced
    short = pl.col("word").sum().over("sentence") < 8
    ending = pl.when(short & forced).then(pl.Series(rng.integers(10**7, size=size))).otherwise("ending")
    coined = pl.Series(rng.random(size) < 0.05) | short & forced
    suffix = pl.when(coined).then(pl.format("x{}", ending)).otherwise(pl.lit(""))
    table = table.with_columns(changed=changed, suffix=suffix)
    other = pl.col("form", "lemma").sort_by("order").over("upos", "xpos", "changed") + pl.col("suffix")
    table = table.with_columns(pl.when("changed").then(other).otherwise(pl.col("form", "lemma")))
    table = table.with_columns(
        spaced=pl.when(pl.col("free") | pl.col("id").str.contains(r"^\d+-")).then(
            pl.col("form")
            + pl.when(pl.col("rest").str.contains("SpaceAfter=No")).then(pl.lit("")).otherwise(pl.lit(" "))
        )
    )
    line = (
        pl.when("changed")
        .then(pl.concat_str("id", "form", "lemma", "upos", "xpos", "rest", separator="\t"))
        .when(pl.col("line").str.starts_with("# text ="))
        .then("# text = " + pl.col("spaced").str.join().over("sentence").str.strip_chars())
        .when(pl.col("line").str.starts_with("# newdoc id"))
        .then(pl.col("line") + f"-{rng.integers(10**9)}")
        .otherwise("line")
    )
    return table.with_columns(line=line)


def _encoded(lines: pl.Series) -> bytes:
    return (lines.str.join("\n").item() + "\n").encode()


def one_file(bench: Bench, words: int, suffix: str = "", seed: int = 0) -> Path:
    path = bench.work / f"treebank-{words}-{seed}.conllu{suffix}"
    if not path.exists():
        with outputs.replacing(path) as stream:
            for copy in copies(bench, words, seed):
                stream.write(_encoded(copy["line"]))
    return path


def small_files(bench: Bench, words: int, words_each: int = 4000) -> Path:
    """A folder of files that each hold about `words_each` words."""
    folder = bench.work / f"treebank-{words}-files"
    if not folder.exists():
        draft = folder.with_suffix(".draft")
        for number, copy in enumerate(copies(bench, words)):
            (draft / f"{number:04}").mkdir(parents=True, exist_ok=True)
            count = pl.col("line").str.contains(r"^\d+\t").cum_sum().min().over("sentence")
            for (part,), some in copy.group_by(count // words_each):
                (draft / f"{number:04}" / f"{part:03}.conllu").write_bytes(_encoded(some["line"]))
        draft.rename(folder)
    return folder
