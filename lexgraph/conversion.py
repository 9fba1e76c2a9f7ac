"""Saving any corpus, parsed if it is raw text, as CoNLL-U."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

import polars as pl

from lexgraph import files, progress
from lexgraph.corpus import Corpus, CorpusSource, Shard, open_corpus, writer
from lexgraph.errors import in_file
from lexgraph.extract.workers import Resources, Workers
from lexgraph.files import StrPath


def parse(
    corpus: CorpusSource, output: StrPath, *, jobs: int | None = None, **reading: Any
) -> dict[str, Any]:
    """Write a corpus as CoNLL-U with UD's labels, and say what was written.

    `reading` are `lang`, `encoding`, `input_format`, `where`, `parser` and `text_column`, as for `build`.
    """
    if files.suffix(output) not in (".conllu", ""):
        raise in_file(
            output, None, "the result is CoNLL-U. Give it a name that ends in .conllu or .conllu.gz."
        )
    opened = open_corpus(corpus, **{name: value for name, value in reading.items() if value is not None})
    files.refuse_overwriting(output, (file.path for file in opened.files))
    summary: dict[str, Any] = {
        "lang": opened.options.lang,
        "files": len(opened.files),
        "words": 0,
        "skipped": {},
    }
    summary |= {"passed_over": opened.passed_over, "warnings": opened.warnings, "skipped_at": {}}

    def parts() -> Iterator[pl.DataFrame]:
        for blocks, words, skipped in _converted(opened, Workers(Resources(jobs))):
            summary["words"] += words
            for reason, source, line, _ in skipped.iter_rows():
                summary["skipped"][reason] = summary["skipped"].get(reason, 0) + 1
                summary["skipped_at"].setdefault(reason, [f"{source}, line {line}"])
            yield blocks

    with files.replacing(output) as stream:
        summary["sentences"] = writer.write(parts(), stream, name_sources=len(opened.files) > 1)
        if not summary["sentences"]:
            reason = next((f"{places[0]} is {why}" for why, places in summary["skipped_at"].items()), None)
            raise in_file(
                opened.paths[0], None, f"no sentence was read: {reason or 'check the files and any --where'}."
            )
    return summary


def _converted(corpus: Corpus, workers: Workers) -> Iterator[tuple[pl.DataFrame, int, pl.DataFrame]]:
    with progress.task("Parsing", sum(unit.size for unit in corpus.units)) as advance:

        def task(shard: Shard) -> tuple[Shard]:
            advance(sum(len(piece.data) for piece in shard.pieces))
            return (shard,)

        for processes, units in groupby(corpus.units, lambda unit: unit.format.needs_processes):
            tasks = (task(shard) for unit in units for shard in unit.shards())
            yield from workers.map(_convert, tasks, parsing=processes)


def _convert(shard: Shard) -> tuple[pl.DataFrame, int, pl.DataFrame]:
    batch = shard.read()
    return writer.blocks(batch), batch.tokens.height, batch.skipped
