"""Saving any corpus, parsed if it is raw text, as CoNLL-U."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import groupby
from typing import Any

import polars as pl

from lexgraph import progress, schema
from lexgraph.corpus import Batch, Corpus, CorpusSource, Shard, open_corpus, writer
from lexgraph.corpus.account import Account
from lexgraph.errors import in_file
from lexgraph.extract.counting.workers import Resources, Workers
from lexgraph.io import files, outputs
from lexgraph.io.files import StrPath


def parse(
    corpus: CorpusSource, output: StrPath, *, jobs: int | None = None, **reading: Any
) -> dict[str, Any]:
    """Write a corpus as CoNLL-U with UD's labels, and say what was written.

    `reading` are the fields of `ReadOptions`, as for `build`.
    """
    if files.suffix(output) not in (".conllu", ""):
        raise in_file(
            output, None, "the result is CoNLL-U. Give it a name that ends in .conllu or .conllu.gz."
        )
    opened = open_corpus(corpus, **{name: value for name, value in reading.items() if value is not None})
    outputs.refuse_overwriting(output, (file.path for file in opened.files))
    account, words = Account(), 0
    findings = [Batch(schema.empty(schema.TOKENS), schema.empty(schema.SENTENCES))]

    def parts() -> Iterator[pl.DataFrame]:
        nonlocal words
        for blocks, count, found in _converted(opened, Workers(Resources(jobs))):
            words += count
            findings.append(found)
            yield blocks

    with outputs.replacing(output) as stream:
        sentences = writer.write(parts(), stream, name_sources=len(opened.files) > 1)
        account.settle(
            pl.concat(found.assumed for found in findings),
            pl.concat(found.skipped for found in findings),
            pl.concat(found.unused for found in findings),
        )
        if not sentences:
            account.refuse_other_language(opened.paths[0])
            reason = next((f"{places[0]} is {why}" for why, places in account.skipped_at.items()), None)
            raise in_file(
                opened.paths[0], None, f"no sentence was read: {reason or 'check the files and any --where'}."
            )
    read = {"lang": opened.options.lang, "files": len(opened.files), "words": words, "sentences": sentences}
    return read | {"passed_over": opened.passed_over, "warnings": opened.warnings} | asdict(account)


def _converted(corpus: Corpus, workers: Workers) -> Iterator[tuple[pl.DataFrame, int, Batch]]:
    with progress.task("Parsing", sum(unit.size for unit in corpus.units)) as advance:

        def task(shard: Shard) -> tuple[Shard]:
            advance(sum(len(piece.data) for piece in shard.pieces))
            return (shard,)

        for processes, units in groupby(corpus.units, lambda unit: unit.format.needs_processes):
            tasks = (task(shard) for unit in units for shard in unit.shards())
            yield from workers.map(_convert, tasks, parsing=processes)


def _convert(shard: Shard) -> tuple[pl.DataFrame, int, Batch]:
    """A shard's CoNLL-U, its number of words, and what was found in reading it."""
    batch = shard.read()
    text = {name: getattr(batch, name).clear() for name in ("tokens", "sentences", "metadata")}
    return writer.blocks(batch), batch.tokens.height, replace(batch, **text)
