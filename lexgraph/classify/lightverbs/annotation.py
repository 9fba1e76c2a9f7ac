"""Marking the light verb constructions of a corpus, a shard at a time."""

import io
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np
import polars as pl

from lexgraph import progress
from lexgraph.arguments import checked
from lexgraph.classify.lightverbs import cupt, detector, knowledge, stoyanova
from lexgraph.classify.lightverbs.candidates import Text
from lexgraph.classify.lightverbs.detector import CAUSE, DEFAULT, FULL, Detector
from lexgraph.corpus import Batch, CorpusSource, ReadOptions, Shard, open_corpus, writer
from lexgraph.corpus.formats.conll_lines import COLUMNS, WORD, Lines, columns_of
from lexgraph.corpus.offsets import locate
from lexgraph.corpus.pieces import CorpusFile, Piece
from lexgraph.errors import LexgraphError, in_file
from lexgraph.extract.counting.workers import Resources, Workers
from lexgraph.io import outputs
from lexgraph.io.files import StrPath
from lexgraph.review import check_output
from lexgraph.wordnet import Wordnet


class Marked(NamedTuple):
    """What a worker makes of a shard."""

    content: bytes | tuple[pl.DataFrame, pl.Series]
    """Its .cupt lines; or `writer.blocks` and each word's mark, since numbering them takes the whole corpus."""
    counts: Counter[str]
    skipped: pl.DataFrame
    dropped: set[str]
    """The columns for which .cupt has no room."""


@checked
def annotate(
    corpus: CorpusSource,
    output: StrPath,
    *,
    lang: str | None = None,
    model: StrPath | None = None,
    wordnet: Wordnet | StrPath | None = None,
    min_freq: int | None = None,
    jobs: int | None = None,
    encoding: str | None = None,
    input_format: str | None = None,
    where: Mapping[str, str] | None = None,
    parser: str | None = None,
    text_column: str | None = None,
    columns: str | None = None,
    tagset: str | None = None,
    overwrite: bool = False,
) -> dict[str, Any]:
    """Write a corpus as .cupt, with its light verb constructions marked.

    CoNLL-U keeps its lines. A .cupt file keeps its other expressions, and its LVC marks are replaced.
    `min_freq` is the frequency cut of the paper's methods.
    Returns counts of `words`, `sentences`, `skipped` sentences, LVC.full and LVC.cause, with `warnings`.
    """
    reading = ReadOptions(lang or "", encoding, input_format, where, parser, text_column, columns, tagset)
    opened = open_corpus(corpus, reading)
    lang = opened.options.lang
    check_output(output, *(file.users_own for file in opened.files), model, wordnet, overwrite=overwrite)
    if model is None and lang not in knowledge.LANGUAGES:
        cure = "Train a model with `lexgraph train FILE.cupt`, and name it with --model."
        raise LexgraphError(f"Light verbs are built in only for {', '.join(knowledge.LANGUAGES)}. {cure}")
    judge, analysed = Detector.load(model, lang), None
    net = detector.open_wordnet(wordnet, lang)
    if judge.method != DEFAULT:
        with progress.task("Counting candidates"):
            texts = (Text(batch, lang) for batch in opened.batches() if batch.tokens.height)
            analysed = stoyanova.describe(stoyanova.analyse(texts, min_freq), net)

    counts = Counter(dict.fromkeys(["words", "sentences", "skipped", FULL, CAUSE], 0))
    skipped: list[dict[str, Any]] = []
    dropped: set[str] = set()

    def tallied(results: Iterator[Marked]) -> Iterator[Marked]:
        for result in results:
            counts.update(result.counts)
            dropped.update(result.dropped)
            skipped.extend(result.skipped.head(1 - len(skipped)).to_dicts())
            yield result

    with outputs.replacing(output) as stream, Workers(Resources(jobs)) as workers:
        stream.write(cupt.HEADER.encode())
        _write(tallied(workers.map_shards(_mark, opened, "Annotating", judge, wordnet, analysed)), stream)
        if skipped and not counts["sentences"]:
            cure = "Correct the file, or name its --input-format."
            raise in_file(skipped[0]["source"], skipped[0]["line"], f"{skipped[0]['reason']}. {cure}")
        if not counts["sentences"]:
            raise in_file(opened.paths[0], None, "no sentence was read. Check the corpus, and any --where.")
        if not counts.pop("nouns", 0) and counts["words"] > 100:
            cure = "Check the part-of-speech column, or give the raw text instead."
            raise in_file(opened.paths[0], None, f"no word is tagged as a noun. {cure}")

    warnings = list(opened.warnings)
    if skipped:
        first = "{source}, line {line}: {reason}".format_map(skipped[0])
        warnings.append(
            f"Sentences that could not be read are not annotated: {counts['skipped']:,}. See {first}."
        )
    if replaced := counts.pop("replaced", 0):
        warnings.append(
            f"The corpus's own LVC marks ({replaced:,}) are not in the output. Its other marks are."
        )
    if dropped:
        warnings.append(f"A .cupt file has no room for the columns {', '.join(sorted(dropped)).upper()}.")
    return {"lang": lang, **counts, "warnings": warnings}


def _mark(
    shard: Shard, judge: Detector, wordnet: Wordnet | StrPath | None, analysed: pl.DataFrame | None
) -> Marked:
    batch = shard.read()
    counts = Counter(
        words=batch.tokens.height, sentences=batch.sentences.height, skipped=batch.skipped.height
    )
    found = pl.DataFrame(schema=dict(cupt.EXPRESSIONS))
    if batch.tokens.height:
        text, net = Text(batch, judge.lang), detector.open_wordnet(wordnet, judge.lang)
        cases = detector.describe_text(text, net, verbs=judge.verbs, analysed=analysed)
        found = judge.instances(cases, text.trees.nobody).select(found.columns)
        counts.update(dict(found["category"].value_counts().rows()), nouns=int(text.noun.sum()))
    if shard.format.name != "conllu":
        return Marked(
            (writer.blocks(batch), cupt.codes(found, batch.tokens.height)), counts, batch.skipped, set()
        )

    lines = Lines(shard.pieces)
    rows = lines.rows_of(batch)
    own = cupt.expressions(lines, rows, batch.tokens["sentence"])
    others = own.filter(~cupt.IS_LVC)
    counts["replaced"] = own.height - others.height
    marks = cupt.codes(pl.concat([others, found.join(others, on="rows", how="anti")]), len(rows))
    counts.subtract(found.join(others, on="rows", how="semi")["category"])
    texts = locate(batch)[0] if len(rows) else batch.sentences["text"]
    content = cupt.render(lines, rows, marks, texts, _selected(lines, batch))
    dropped = {name for piece in shard.pieces for name in columns_of(piece)} - {*COLUMNS, cupt.COLUMN}
    return Marked(content, counts, batch.skipped, dropped)


def _selected(lines: Lines, batch: Batch) -> np.ndarray:
    """Which sentences of the lines were read or skipped, as against left out by `where`."""
    places = pl.concat(table.select("source", "line") for table in (batch.sentences, batch.skipped))
    # A skipped sentence is reported at its faulty line, which may be any of its own.
    found = places.sort("line").join_asof(
        lines.places().sort("line"), on="line", by="source", check_sortedness=False
    )
    return np.isin(np.arange(len(lines.starts)), found["sentence"].drop_nulls().to_numpy())


def _write(results: Iterator[Marked], stream: IO[bytes]) -> None:
    conllu = io.BytesIO()

    def blocks() -> Iterator[pl.DataFrame]:
        for result in results:
            if isinstance(result.content, bytes):
                stream.write(result.content)
            elif len(result.content[1]):
                sentences, marks = result.content
                yield sentences
                # The writer has now put these sentences into the buffer.
                lines = Lines([Piece(CorpusFile(Path(), ".", 0), 1, conllu.getvalue())])
                rows, everything = np.flatnonzero(lines.kind == WORD), np.ones(len(lines.starts), bool)
                stream.write(
                    cupt.render(lines, rows, marks, sentences["source"].clear(len(everything)), everything)
                )
                conllu.seek(0)
                conllu.truncate()

    writer.write(blocks(), conllu)
