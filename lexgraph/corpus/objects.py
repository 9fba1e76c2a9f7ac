"""Corpora that are in memory: spaCy documents, and Polars or pandas tables of texts or of tokens.

Each is saved as a file, so that it is sharded, cached and sent to workers as any other corpus is.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import polars as pl

from lexgraph import schema
from lexgraph.corpus import schemes, writer
from lexgraph.corpus.batch import POSITION, Batch
from lexgraph.corpus.formats import table
from lexgraph.corpus.parsing import parser, pipeline
from lexgraph.errors import LexgraphError

if TYPE_CHECKING:
    from spacy.tokens import Doc

DOCS_AT_ONCE = 1000

# The names that CoNLL-U, spaCy, UDPipe and spacyr give to each column.
_TOKEN_COLUMNS = {
    "document": ("document", "doc_id", "document_id", "doc"),
    "sentence": ("sentence_id", "sent_id", "sentence", "sent"),
    "id": ("id", "token_id"),
    "form": ("form", "token", "word", "text"),
    "lemma": ("lemma",),
    "upos": ("upos", "pos"),
    "xpos": ("xpos", "tag"),
    "feats": ("feats", "morph"),
    "head": ("head", "head_token_id"),
    "deprel": ("deprel", "dep", "dep_rel"),
}


def save(source: Any, folder: Path, text_column: str | None) -> tuple[Path, str | None]:
    """The file that now holds the corpus, and its language if it states one."""
    if (frame := _as_frame(source)) is not None:
        return _save_frame(frame, folder, text_column), None
    docs = iter([source] if _is_doc(source) or not isinstance(source, Iterable) else source)
    first = _as_doc(next(docs, None))
    docs = chain([first], map(_as_doc, docs))
    if not any(map(first.has_annotation, ("POS", "TAG", "DEP"))):
        texts = pl.DataFrame(
            [{**_described(doc), "text": doc.text} for doc in docs], infer_schema_length=None
        )
        return _save_frame(texts, folder, None), first.lang_
    with (file := folder / "documents.conllu").open("wb") as stream:
        writer.write(map(writer.blocks, _batches(docs, first.lang_)), stream, name_sources=False)
    return file, first.lang_


def _is_doc(item: Any) -> bool:
    return hasattr(item, "vocab") and hasattr(item, "to_array")


def _as_doc(item: Any) -> "Doc":
    if not _is_doc(item):
        raise LexgraphError(
            f"A corpus cannot be made of {type(item).__name__}. Give paths, spaCy documents or a data frame."
        )
    doc: Doc = item.as_doc() if hasattr(item, "as_doc") else item
    return doc


def _described(doc: "Doc") -> dict[str, str]:
    plain = (item for item in doc.user_data.items() if isinstance(item[0], str))
    return {name: str(value) for name, value in plain if isinstance(value, str | int | float)}


def _batches(docs: Iterator["Doc"], lang: str) -> Iterator[Batch]:
    done = 0
    while some := list(islice(docs, DOCS_AT_ONCE)):
        facts = list(map(_described, some))
        ids = [own.pop("id", str(number)) for number, own in enumerate(facts, done + 1)]
        rows = [
            ("documents", name, *fact) for name, own in zip(ids, facts, strict=True) for fact in own.items()
        ]
        words = parser.words(some)
        places = pl.DataFrame({"document": pl.Series(ids).gather(words.filter("opens")["doc"])})
        scheme = schemes.of_labels(words["deprel"].drop_nulls().unique())
        described = pl.DataFrame(rows, dict(schema.METADATA), orient="row")
        yield pipeline.to_batch(
            words, places.with_columns(source=pl.lit("documents")), lang, scheme, described
        )
        done += len(some)


def _as_frame(source: Any) -> pl.DataFrame | None:
    if isinstance(source, pl.Series):
        return source.to_frame("text")
    if isinstance(source, pl.DataFrame | pl.LazyFrame):
        return source.lazy().collect()
    if not hasattr(source, "iloc"):
        return None
    # Unlike from_pandas, this needs no pyarrow and takes columns of mixed types.
    columns = source.items() if hasattr(source, "columns") else [("text", source)]
    return pl.DataFrame(
        pl.Series(
            str(name), column.convert_dtypes().astype("string").to_numpy(na_value=None).tolist(), pl.String
        )
        for name, column in columns
    )


def _save_frame(frame: pl.DataFrame, folder: Path, text_column: str | None) -> Path:
    present = {table.plain(name).rstrip("_"): name for name in frame.columns}
    found = {
        ours: next(present[name] for name in names if name in present)
        for ours, names in _TOKEN_COLUMNS.items()
        if present.keys() & names
    }
    tagged = "upos" in found or ("xpos" in found and ("sentence" in found or "id" in found))
    if text_column is None and "form" in found and tagged:
        tokens = frame.select(pl.col(theirs).cast(pl.String).alias(ours) for ours, theirs in found.items())
        with (file := folder / "tokens.conllu").open("wb") as stream:
            writer.write([writer.blocks(_tokens(tokens))], stream, name_sources=False)
        return file
    if table.choose(frame.columns, text_column) is None:
        raise LexgraphError(
            f"The data frame has no column {text_column or 'text'!r}, only {', '.join(frame.columns)}. Name the "
            "one that holds the text with text_column, or give a row to each word, with form and upos."
        )
    with (file := folder / "texts.parquet").open("wb") as stream:
        frame.select(pl.exclude(pl.Object)).write_parquet(stream)
    return file


def _tokens(words: pl.DataFrame) -> Batch:
    """The table as it stands. Its trees are checked when the file is read."""
    number = pl.col("id").cast(pl.Float64, strict=False)
    if "id" in words:
        words = words.filter(number % 1 == 0)  # not the rows of contractions and empty nodes
    elif "sentence" not in words:
        raise LexgraphError(
            "A data frame of words needs a column sentence_id, or an id that starts again at 1."
        )
    stated = {
        "sentence": (number <= number.shift()).fill_null(False).cum_sum(),
        "document": pl.lit(None, pl.String),
    }
    words = words.with_columns(**{name: value for name, value in stated.items() if name not in words})
    words = words.with_columns(sentence_id="sentence", sentence=pl.struct("document", "sentence").rle_id())
    if words["form"].has_nulls():
        raise LexgraphError(
            "A word in the data frame is missing. pandas reads the words null and NA so, unless keep_default_na=False."
        )
    if "head" in words:
        head = pl.col("head").cast(pl.Float64, strict=False)
        # Heads count as the ids do, be that from 0 or through the whole document. A root may head itself.
        root = head == (number if "id" in words else POSITION)
        root |= (
            (head == 0)
            & (number.min().over("sentence") > 0 if "id" in words else True)
            & ~root.any().over("sentence")
        )
        head = head - number + POSITION if "id" in words else head
        words = words.with_columns(head=pl.when(root).then(0).otherwise(head))
    tokens = schema.conform(words.with_columns(written="form", space_after=True), schema.TOKENS)
    sentences = words.unique("sentence", keep="first", maintain_order=True).with_columns(
        source=pl.lit("tokens")
    )
    return Batch(tokens, schema.conform(sentences, schema.SENTENCES))
