"""From texts to a batch of UD trees, by way of a parser or of the parses kept from earlier runs."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib import metadata

import numpy as np
import polars as pl

from lexgraph import languages, schema
from lexgraph.corpus import schemes, subcorpus
from lexgraph.corpus.batch import LANGUAGE, UNUSED, Batch, assemble
from lexgraph.corpus.parsing import corrections, models, parser, passages, plaintext, vocabulary
from lexgraph.corpus.pieces import ReadOptions
from lexgraph.io import files, outputs
from lexgraph.linguistics.trees import fixed_point

CACHE_VERSION = 3
"""To be raised when `parser.run` gives another table for the same text."""
MAX_CACHE_BYTES = 5 << 30

TEXT_FIELDS = ("text", "content", "body", "sentence")
"""Where a record's text is looked for, unless the user says."""
ID_FIELDS = ("id", "doc_id", "document_id", "document")
FIELDS = pl.List(pl.Struct({"name": pl.String, "value": pl.String}))

_LINE = pl.col("line") + pl.col("number") * pl.col("counts_lines")


def prepare(options: ReadOptions) -> None:
    """Before any worker starts: fetch the model, and drop the parses longest unused if there are too many."""
    models.find(options.lang, options.parser)
    with suppress(OSError):  # another run may be doing the same
        kept = [(path.stat(), path) for path in files.cache_folder("parses").iterdir()]
        room = MAX_CACHE_BYTES
        for status, path in sorted(kept, key=lambda entry: -entry[0].st_mtime):
            if (room := room - status.st_size) < 0:
                path.unlink()


def stamp(options: ReadOptions) -> str:
    """What a parse depends on, apart from the text."""
    model = models.find(options.lang, options.parser)
    # A model of one's own is often trained again under the same name and version.
    weights = sorted((path.parent.name, path.stat().st_mtime_ns) for path in model.folder.glob("*/model"))
    own = weights if options.parser and os.path.isdir(options.parser) else None  # noqa: PTH112
    return json.dumps([CACHE_VERSION, model.name, metadata.version("spacy"), own])


def parse_texts(
    texts: pl.DataFrame,
    options: ReadOptions,
    described: pl.DataFrame | None = None,
    plain: Callable[[str], str] = plaintext.of_text,
    *,
    keep: bool = True,
) -> Batch:
    """Parse a table of `text`, `source`, `line` and `document`. `described` is the documents' metadata.

    Where `counts_lines` is true, the text's lines are lines of the file. `plain` takes the markup out.
    Without `keep`, the parse is not saved for later runs.
    """
    if options.where:
        texts = _within(texts, described, options)
    texts = texts.with_columns(text=pl.Series(map(plain, texts["text"].fill_null("")), dtype=pl.String))
    divided, foreign = _in_language(passages.divide(texts, options.lang), options.lang)
    words = _words([vocabulary.in_sentence_case(text, options.lang) for text in divided.texts], options, keep)
    words = words.with_columns(written=parser.as_written(words, divided.texts))
    places = divided.line_at(words.filter("opens")["offset"].to_numpy()).with_columns(_LINE)
    scheme = schemes.of_labels(models.find(options.lang, options.parser).labels)
    return replace(to_batch(words, places, options.lang, scheme, described), unused=foreign)


def _in_language(divided: passages.Passages, lang: str) -> tuple[passages.Passages, pl.DataFrame]:
    """The passages in the corpus's language, and a table of the others."""
    found = divided.lines.filter(pl.col("passage").is_first_distinct()).with_columns(
        _LINE,
        lack=pl.lit(LANGUAGE),
        value=pl.Series([vocabulary.other_language(text, lang) for text in divided.texts], dtype=pl.String),
        words=pl.Series([text.count(" ") + 1 for text in divided.texts], dtype=pl.Int64),
    )
    own = found["value"].is_null()
    return divided.keeping(own.to_numpy()), schema.conform(found.filter(~own), UNUSED)


def _within(texts: pl.DataFrame, described: pl.DataFrame | None, options: ReadOptions) -> pl.DataFrame:
    """The texts of the subcorpus, so that no time goes into parsing the others."""
    places = schema.conform(texts.with_row_index("sentence_id"), schema.SENTENCES)
    metadata = (
        schema.empty(schema.METADATA) if described is None else schema.conform(described, schema.METADATA)
    )
    kept = subcorpus.select(Batch(schema.empty(schema.TOKENS), places, metadata), options.where)
    return texts[kept.sentences["sentence_id"].cast(pl.UInt32)]


def parse_records(records: pl.DataFrame, options: ReadOptions) -> Batch:
    """Parse documents that each have a `source`, a `line`, a `text` and a list of other `fields`."""
    fields = records.select("source", "line", "fields").explode("fields").unnest("fields").drop_nulls("value")
    fields = fields.with_columns(pl.col("value").str.strip_chars())
    is_id = pl.col("name").str.to_lowercase().is_in(ID_FIELDS)
    ids = (
        fields.filter(is_id)
        .unique(["source", "line"], keep="first")
        .select("source", "line", document="value")
    )
    records = records.join(ids, on=["source", "line"], how="left", maintain_order="left").with_columns(
        pl.col("document").fill_null(pl.format("line {}", "line")), counts_lines=False
    )
    described = fields.filter(~is_id).join(
        records.select("source", "line", "document"), on=["source", "line"], maintain_order="left"
    )
    return parse_texts(records.drop("fields"), options, described)


def to_batch(
    words: pl.DataFrame, places: pl.DataFrame, lang: str, scheme: str, described: pl.DataFrame | None
) -> Batch:
    """A parser's words as UD. `places` has a row for each sentence."""
    sentence = np.cumsum(words["opens"].to_numpy()) - 1
    row = np.arange(words.height)
    head = row + words["link"].to_numpy()
    # spaCy makes tokens of white space, and now and then hangs words from them.
    blank = (words["form"].str.strip_chars() == "").to_numpy()
    above = fixed_point(np.where(blank, head, row))[head]
    position = np.cumsum(~blank)
    position -= (position - ~blank)[np.searchsorted(sentence, sentence)]
    stated = np.where((above == row) | blank[above], 0, position[above])
    tokens = words.with_columns(
        sentence=sentence,
        head=pl.when(pl.col("deprel").is_not_null()).then(pl.Series(stated)),
        space_after=pl.col("space_after")
        | np.append(blank[1:], False)[: words.height]
        | pl.col("opens").shift(-1),
    ).filter(~blank)
    used = tokens["sentence"].unique(maintain_order=True)
    tokens = tokens.with_columns(pl.col("sentence").rle_id())
    batch = assemble(tokens, places[used], described)
    return corrections.correct(schemes.to_ud(batch, scheme), languages.load(lang))


def _words(texts: list[str], options: ReadOptions, keep: bool) -> pl.DataFrame:
    if not texts:
        return parser.words([])
    if not keep:
        return parser.run(models.find(options.lang, options.parser), texts)
    key = hashlib.sha256("\n".join([stamp(options), *texts]).encode()).hexdigest()[:32]
    kept = files.cache_folder("parses") / f"{key}.parquet"
    with suppress(OSError, pl.exceptions.PolarsError):
        words = pl.read_parquet(kept.read_bytes())
        kept.touch()
        return words
    words = parser.run(models.find(options.lang, options.parser), texts)
    with outputs.replacing(kept) as stream:
        words.write_parquet(stream)
    return words
