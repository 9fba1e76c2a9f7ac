"""A corpus's scored pairs, without labels and without a lexicon."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import polars as pl

from lexgraph.arguments import checked
from lexgraph.corpus import CorpusSource, ReadOptions, open_corpus
from lexgraph.extract.counting.merging import Merger
from lexgraph.extract.counting.resuming import count_corpus
from lexgraph.extract.counting.summary import summarise
from lexgraph.extract.counting.workers import Resources, Workers
from lexgraph.extract.settings import Counting
from lexgraph.io import outputs
from lexgraph.io.files import StrPath
from lexgraph.io.tables import write_table
from lexgraph.review import check_output
from lexgraph.summaries import Extracted


class Extraction(NamedTuple):
    pairs: pl.DataFrame
    summary: Extracted


@checked
def extract_pairs(
    corpus: CorpusSource,
    output: StrPath | None = None,
    *,
    min_freq: int = 1,
    overwrite: bool = False,
    lang: str | None = None,
    encoding: str | None = None,
    input_format: str | None = None,
    where: Mapping[str, str] | None = None,
    parser: str | None = None,
    text_column: str | None = None,
    columns: str | None = None,
    tagset: str | None = None,
    method: str | None = None,
    window: int | None = None,
    confidence_level: float | None = None,
    keep_repeats: bool | None = None,
    jobs: int | None = None,
    memory: int | str | None = None,
    scheduler: str | None = None,
) -> Extraction:
    """A corpus's scored `pairs`, without labels, and a `summary`. `output` is a TSV, CSV or Parquet file."""
    reading = ReadOptions(lang or "", encoding, input_format, where, parser, text_column, columns, tagset)
    counting = Counting.given(method, window, confidence_level, details=False)
    opened = open_corpus(corpus, reading)
    check_output(output, *(file.users_own for file in opened.files), overwrite=overwrite)
    near = Path.cwd() if scheduler else None
    if output is not None and (Path(output).is_file() or not Path(output).exists()):
        near = Path(output).resolve().parent
    # Beside the output, the scratch folder is on a real disk, and a cluster can reach it.
    with Workers(Resources(jobs, memory, scheduler)) as workers, outputs.scratch(near) as scratch:
        shards = count_corpus(opened, counting, scratch, workers).shards
        merger = Merger(opened.options.lang, shards, workers, scratch, keep_repeats=bool(keep_repeats))
        summary = summarise(opened, merger.parts)
        pairs = merger.pairs(min_freq)
    if pairs.is_empty():
        summary["warnings"].append(why_empty(summary["words"], min_freq))
    if output is not None:
        write_table(pairs, output)
    return Extraction(pairs, {**summary, "pairs": pairs.height})


def why_empty(words: int, min_freq: int) -> str:
    if not words:
        return "No sentence was read. Check the files and any --where."
    cure = (
        "Lower --min-freq, or add text." if min_freq > 1 else "Check --lang and the corpus's tags and labels."
    )
    return f"No pair was found (words read: {words:,}). {cure}"
