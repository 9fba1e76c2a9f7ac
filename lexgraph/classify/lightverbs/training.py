"""Labelled examples, from .cupt files or a table of pairs, and fitting a model to them."""

import os
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
import polars as pl

from lexgraph import languages, schema
from lexgraph.arguments import checked
from lexgraph.classify import pairs
from lexgraph.classify.lightverbs import cupt, detector, stoyanova
from lexgraph.classify.lightverbs.candidates import Text
from lexgraph.classify.lightverbs.detector import CAUSE, DEFAULT, FULL, NUMBERS, Detector
from lexgraph.classify.lightverbs.estimator import LightVerbClassifier
from lexgraph.classify.lightverbs.evidence import Evidence
from lexgraph.corpus import Batch, CorpusSource, ReadOptions, open_corpus
from lexgraph.corpus.formats.conll_lines import WORD, Lines, columns_of
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import files, tables
from lexgraph.io.files import StrPath
from lexgraph.linguistics.coded import Rows
from lexgraph.review import check_output
from lexgraph.wordnet import Wordnet

MAX_WORDS = 5_000_000

YES, NO = ["true", "yes", "1", "lvc", FULL.lower(), CAUSE.lower()], ["false", "no", "0"]


class Examples(NamedTuple):
    cases: Evidence
    labels: pl.DataFrame
    """As `Detector.fit` takes them."""

    def take(self, rows: Rows) -> "Examples":
        return Examples(self.cases.take(rows), self.labels[rows])

    def fit(self, method: str, lang: str) -> Detector:
        return LightVerbClassifier(method=method, lang=lang).fit(self.cases, self.labels).detector_


@dataclass(frozen=True)
class Annotated:
    """The annotated sentences of .cupt files, as one text."""

    text: Text
    gold: pl.DataFrame
    """Its light verb constructions, as `cupt.EXPRESSIONS`."""
    unreadable: int
    """How many more stand in sentences that could not be read."""
    paths: list[StrPath]
    warnings: list[str]

    @classmethod
    def read(cls, source: CorpusSource, lang: str | None, encoding: str | None) -> Self:
        corpus = open_corpus(source, ReadOptions(lang or "", encoding))
        batches, found, words, sentences, unreadable, skipped = [], [], 0, 0, 0, 0
        for shard in (shard for unit in corpus.units for shard in unit.shards()):
            for piece in shard.pieces:
                if shard.format.name != "conllu" or cupt.COLUMN not in columns_of(piece):
                    cure = f"Give a .cupt file, which starts with: {cupt.HEADER.strip()}"
                    raise in_file(piece.file.path, None, f"this has no PARSEME:MWE column. {cure}")
            lines = Lines(shard.pieces)
            batch = shard.read()
            rows, said = lines.rows_of(batch), cupt.stated(lines)
            unread = np.setdiff1d(np.flatnonzero(lines.kind == WORD), rows, assume_unique=True)
            unreadable += int(said.gather(unread).str.count_matches(":LVC").sum())
            skipped += batch.skipped.height
            told = batch.tokens["sentence"].filter(said.gather(rows) != cupt.UNSAID).to_numpy()
            batch = batch.keeping(np.bincount(told, minlength=batch.sentences.height) > 0)
            shifted = pl.col("sentence") + sentences
            marked = cupt.expressions(lines, lines.rows_of(batch), batch.tokens["sentence"])
            found.append(marked.filter(cupt.IS_LVC).with_columns(shifted, pl.col("rows") + words))
            batches.append(Batch(batch.tokens.with_columns(shifted), batch.sentences))
            words, sentences = words + batch.tokens.height, sentences + batch.sentences.height
            if words > MAX_WORDS:
                raise LexgraphError(
                    f"Light verbs are learned from {MAX_WORDS:,} words at most. Give fewer files."
                )
        if not any(table.height for table in found):
            raise in_file(corpus.paths[0], None, f"no expression is marked {FULL} or {CAUSE}. Mark some.")
        whole = Batch(pl.concat(b.tokens for b in batches), pl.concat(b.sentences for b in batches))
        warnings = corpus.warnings + [f"{skipped:,} sentences could not be read and were left out."] * bool(
            skipped
        )
        paths: list[StrPath] = [file.users_own for file in corpus.files]
        return cls(Text(whole, corpus.options.lang), pl.concat(found), unreadable, paths, warnings)

    def examples(self, method: str, wordnet: Wordnet, min_freq: int | None = None) -> Examples:
        """The method's candidates. One is a construction if its verb and its noun are in the same one."""
        analysed = None
        if method != DEFAULT:
            analysed = stoyanova.describe(stoyanova.analyse([self.text], min_freq), wordnet)
        cases = detector.describe_text(self.text, wordnet, analysed=analysed)
        return Examples(cases, self.labels(cases.table))

    def labels(self, candidates: pl.DataFrame) -> pl.DataFrame:
        both = (
            self.gold.with_columns(verb_row="rows", noun_row="rows").explode("verb_row").explode("noun_row")
        )
        both = both.unique(["verb_row", "noun_row"], keep="first")
        return candidates.join(both, on=["verb_row", "noun_row"], how="left", maintain_order="left").select(
            lvc=pl.col("category").is_not_null(),
            cause=pl.col("category") == CAUSE,
            with_marker=pl.col("rows").list.contains(pl.col("marker_row")),
        )


def is_table(source: CorpusSource) -> bool:
    named = isinstance(source, str | os.PathLike) and files.suffix(source) in (
        ".tsv",
        ".csv",
        ".xlsx",
        ".parquet",
    )
    return named or isinstance(source, pl.DataFrame)


def read_types(source: Any, lang: str | None, encoding: str | None) -> tuple[pl.DataFrame, pl.DataFrame, str]:
    """The rows of a table that have an `lvc`: their types with any measures, their labels, their language."""
    if lang is None:
        raise LexgraphError("A table of pairs does not show its language. Name it with --lang.")
    required = (*pairs.WORDS, "lvc")
    if isinstance(source, pl.DataFrame):
        table = pairs.read(source, required=required)
    else:
        table = tables.read_table(source, required=required, optional=["marker", *NUMBERS], encoding=encoding)
    lvc, numbers = (
        pl.col("lvc").cast(pl.String).str.to_lowercase(),
        [name for name in NUMBERS if name in table],
    )
    pairs.refuse(
        source, table, ~lvc.is_in(YES + NO), "lvc is {lvc!r}. Write true or false, or leave it empty."
    )
    missing = lvc.is_not_null() & pl.any_horizontal(pl.col(pairs.WORDS).is_null())
    pairs.refuse(source, table, missing, "a word is missing. Fill it in.")
    for name in numbers:
        wrong = pl.col(name).is_not_null() & ~pl.col(name).cast(
            pl.Float64, strict=False
        ).is_finite().fill_null(False)
        pairs.refuse(source, table, wrong, f"{name} is {{{name}!r}}. Write a number, as in 2.5.")
    if (table := table.filter(lvc.is_not_null())).is_empty():
        raise LexgraphError("No row of the table has a label. Fill in the lvc column.")
    columns = {**dict.fromkeys([*pairs.WORDS, "marker"], pl.String), **dict.fromkeys(numbers, pl.Float64)}
    labels = table.select(
        lvc=lvc.is_in(YES),
        cause=pl.when(lvc.str.starts_with("lvc.")).then(lvc == CAUSE.lower()),
    )
    lang = languages.code(lang)
    return detector.types_of(schema.conform(table, columns), lang), labels, lang


@checked
def train(
    corpus: CorpusSource,
    output: StrPath,
    *,
    lang: str | None = None,
    method: str | None = None,
    wordnet: Wordnet | StrPath | None = None,
    min_freq: int | None = None,
    encoding: str | None = None,
    overwrite: bool = False,
) -> dict[str, Any]:
    """Fit a model to .cupt files, or to a table of `base`, `collocate` and `lvc`, and write it to `output`.

    `min_freq` is the frequency cut of the paper's methods. Returns what the model file says about itself,
    with `warnings`.
    """
    method, warnings = detector.method_named(method), []
    if is_table(corpus):
        check_output(output, corpus, wordnet, overwrite=overwrite)
        types, labels, lang = read_types(corpus, lang, encoding)
        examples = Examples(
            detector.describe_types(types, method, lang, detector.open_wordnet(wordnet, lang)), labels
        )
    else:
        annotated = Annotated.read(corpus, lang, encoding)
        check_output(output, *annotated.paths, wordnet, overwrite=overwrite)
        lang, warnings = annotated.text.lang, annotated.warnings
        examples = annotated.examples(method, detector.open_wordnet(wordnet, lang), min_freq)
    facts = {
        "method": method,
        "lang": lang,
        "candidates": examples.labels.height,
        "constructions": int(examples.labels["lvc"].sum()),
    }
    examples.fit(method, lang).save(output, facts)
    return facts | {"warnings": warnings}
