"""Saving any corpus, parsed if it is raw text, as CoNLL-U."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import polars as pl

from lexgraph import schema
from lexgraph.arguments import checked
from lexgraph.corpus import Batch, CorpusSource, ReadOptions, Shard, open_corpus, writer
from lexgraph.corpus.account import account, refuse_other_language
from lexgraph.errors import in_file
from lexgraph.extract.counting.workers import Resources, Workers
from lexgraph.io import files, outputs
from lexgraph.io.files import StrPath
from lexgraph.review import check_output
from lexgraph.summaries import Reading


@checked
def parse(
    corpus: CorpusSource,
    output: StrPath,
    *,
    lang: str | None = None,
    encoding: str | None = None,
    input_format: str | None = None,
    where: Mapping[str, str] | None = None,
    parser: str | None = None,
    text_column: str | None = None,
    columns: str | None = None,
    tagset: str | None = None,
    jobs: int | None = None,
    overwrite: bool = False,
) -> Reading:
    """Write a corpus as CoNLL-U with UD's labels, and say what was written."""
    if files.suffix(output) not in (".conllu", ""):
        raise in_file(
            output, None, "the result is CoNLL-U. Give it a name that ends in .conllu or .conllu.gz."
        )
    reading = ReadOptions(lang or "", encoding, input_format, where, parser, text_column, columns, tagset)
    opened = open_corpus(corpus, reading)
    check_output(output, *(file.users_own for file in opened.files), overwrite=overwrite)
    words, findings = 0, [Batch(schema.empty(schema.TOKENS), schema.empty(schema.SENTENCES))]

    def parts() -> Iterator[pl.DataFrame]:
        nonlocal words
        for blocks, count, found in Workers(Resources(jobs)).map_shards(_convert, opened, "Parsing"):
            words += count
            findings.append(found)
            yield blocks

    with outputs.replacing(output) as stream:
        sentences = writer.write(parts(), stream, name_sources=len(opened.files) > 1)
        summary = account(
            opened,
            pl.concat(found.assumed for found in findings),
            pl.concat(found.skipped for found in findings),
            pl.concat(found.unused for found in findings),
        )
        if not sentences:
            refuse_other_language(opened, summary)
            reasons = (f"{places[0]} is {why}" for why, places in summary["skipped_at"].items())
            reason = next(reasons, "check the files and any --where")
            raise in_file(opened.paths[0], None, f"no sentence was read: {reason}.")
    return summary | {"words": words, "sentences": sentences}


def _convert(shard: Shard) -> tuple[pl.DataFrame, int, Batch]:
    """A shard's CoNLL-U, its number of words, and what was found in reading it."""
    batch = shard.read()
    text = {name: getattr(batch, name).clear() for name in ("tokens", "sentences", "metadata")}
    return writer.blocks(batch), batch.tokens.height, replace(batch, **text)
