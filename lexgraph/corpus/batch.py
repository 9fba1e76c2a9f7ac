"""A shard of a corpus as tables, and the checks that every reader's trees go through."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph.corpus.pieces import Piece
from lexgraph.linguistics.coded import Mask, Rows
from lexgraph.linguistics.trees import first_rows

MAX_SENTENCE_WORDS = 10_000
POSITION = pl.int_range(1, pl.len() + 1, dtype=pl.Int32).over("sentence")

_NO_LEMMA = ["<unknown>", "@card@", "@ord@", "__UNDEF__", "-", "--"]
"""What taggers write for a lemma that they do not know."""

SKIPPED: schema.Columns = {
    "reason": pl.String,
    "source": pl.String,
    "line": pl.Int64,
    "sentence_id": pl.String,
}

ASSUMED: schema.Columns = dict.fromkeys(("source", "format", "columns", "tagset"), pl.String)
"""How each file was taken. The last two are null where its format settles them."""

UNUSED: schema.Columns = {
    "lack": pl.String,  # TAG or LANGUAGE
    "value": pl.String,  # the tag or the language that the words have instead
    "words": pl.Int64,
    "source": pl.String,
    "line": pl.Int64,
}
"""Words that give no pairs, for lack of a part of speech or since they are in another language."""
TAG, LANGUAGE = "tag", "language"


@dataclass(frozen=True)
class Batch:
    tokens: pl.DataFrame
    sentences: pl.DataFrame
    metadata: pl.DataFrame = field(default_factory=lambda: schema.empty(schema.METADATA))
    skipped: pl.DataFrame = field(default_factory=lambda: schema.empty(SKIPPED))
    assumed: pl.DataFrame = field(default_factory=lambda: schema.empty(ASSUMED))
    unused: pl.DataFrame = field(default_factory=lambda: schema.empty(UNUSED))

    def keeping(self, wanted: Mask) -> "Batch":
        """Only the sentences that the mask selects."""
        if wanted.all():
            return self
        sentence = self.tokens["sentence"].to_numpy()
        renumbered = pl.Series((np.cumsum(wanted) - 1)[sentence]).cast(pl.UInt32, strict=False)
        tokens = self.tokens.with_columns(sentence=renumbered).filter(wanted[sentence])
        return replace(self, tokens=tokens, sentences=self.sentences.filter(wanted))

    def assuming(self, shard: Sequence[Piece], **facts: Sequence[str | None]) -> "Batch":
        """With columns of `ASSUMED`, each of which has a value for each piece."""
        given = pl.DataFrame({"source": [piece.file.source for piece in shard], **facts})
        if self.assumed.height:
            given = self.assumed.with_columns(given)
        return replace(self, assumed=schema.conform(given, ASSUMED))

    def without_lines(self, sources: Sequence[str]) -> "Batch":
        line = pl.when(~pl.col("source").is_in(sources)).then("line").alias("line")
        return replace(
            self, sentences=self.sentences.with_columns(line), unused=self.unused.with_columns(line)
        )

    def accounted(self, format: str, shard: Sequence[Piece]) -> "Batch":
        """With the format of each of its pieces, and with its words that have no part of speech."""
        assumed = self.assuming(shard).assumed
        unused = self.unused
        if self.tokens["upos"].has_nulls():
            bare = self.tokens.filter(pl.col("upos").is_null())
            tags = bare.group_by(value="xpos", maintain_order=True).agg(
                pl.col("sentence").first(), words=pl.len()
            )
            tags = tags.hstack(self.sentences[tags["sentence"]]).with_columns(lack=pl.lit(TAG))
            unused = pl.concat([unused, schema.conform(tags, UNUSED)])
        formats = pl.Series("format", ["nltk" if piece.file.exported else format for piece in shard])
        return replace(self, assumed=assumed.with_columns(formats), unused=unused)


def assemble(
    tokens: pl.DataFrame,
    sentences: pl.DataFrame,
    metadata: pl.DataFrame | None = None,
    faults: pl.DataFrame | None = None,
) -> Batch:
    """Make a batch from a reader's tables, setting aside each sentence that is not sound.

    Columns of the schema that are absent count as unknown. `faults` has the reader's own findings, as
    `sentence`, `reason` and `line`; a sentence is reported with its first fault.
    """
    if "written" not in tokens:
        tokens = tokens.with_columns(written="form")
    tokens = schema.conform(tokens, schema.TOKENS)
    if (unknown := tokens["lemma"].is_in(_NO_LEMMA)).any():
        tokens = tokens.with_columns(pl.when(~unknown | (pl.col("lemma") == pl.col("form"))).then("lemma"))
    tokens = _composed(tokens, "form", "lemma", "written").with_columns(tokens["space_after"].fill_null(True))
    sentences = _composed(schema.conform(sentences, schema.SENTENCES), "text")
    metadata = (
        schema.empty(schema.METADATA) if metadata is None else schema.conform(metadata, schema.METADATA)
    )
    found = [
        pl.DataFrame({"sentence": np.flatnonzero(mask)}).with_columns(reason=pl.lit(reason))
        for reason, mask in _faults(tokens, sentences.height).items()
        if mask.any()
    ]
    if not found and (faults is None or faults.is_empty()):
        return Batch(tokens, sentences, metadata)
    columns: schema.Columns = {"sentence": pl.UInt32, "reason": pl.String, "line": pl.Int64}
    first = pl.concat(schema.conform(table, columns) for table in (faults, *found) if table is not None)
    first = first.unique("sentence", keep="first").sort("sentence")
    places = sentences[first["sentence"]]
    skipped = places.with_columns(first["reason"], first["line"].fill_null(places["line"]))
    sound = np.ones(sentences.height, bool)
    sound[first["sentence"].to_numpy()] = False
    return Batch(tokens, sentences, metadata, schema.conform(skipped, SKIPPED)).keeping(sound)


def _composed(table: pl.DataFrame, *names: str) -> pl.DataFrame:
    """In NFC. Converting is slow, and nearly always needless."""
    for column in table.select(names):
        beyond_ascii = column.filter(column.str.len_bytes() != column.str.len_chars())
        if not unicodedata.is_normalized("NFC", beyond_ascii.str.join(" ").item()):
            table = table.with_columns(column.str.normalize("NFC"))
    return table


def _faults(tokens: pl.DataFrame, sentences: int) -> Mapping[str, Mask]:
    sentence = tokens["sentence"].to_numpy().astype(np.intp)
    starts = first_rows(sentence, sentences)
    length = np.diff(starts)

    def count(mask: Mask) -> Rows:
        return np.bincount(sentence[np.flatnonzero(mask)], minlength=sentences)

    has_head = tokens["head"].is_not_null().to_numpy()
    head = tokens["head"].fill_null(0).to_numpy()
    parsed = length - count(~has_head)
    outside = (head < 0) | (head > length[sentence])
    # Each step doubles the distance climbed, so only a word on or under a cycle fails to reach the top.
    top = len(head)
    above = np.append(np.where((head == 0) | outside, top, starts[sentence] + head - 1), top)
    for _ in range(int(length.max(initial=0)).bit_length()):
        if (above := above.take(above)).min() == top:
            break
    form = tokens["form"]
    # Only what does not start with a printable ASCII character is looked at.
    blank = ((form < "!") | (form > "~")).fill_null(True).to_numpy(writable=True)
    blank[blank] = (form.filter(blank).str.strip_chars_start().fill_null("") == "").to_numpy()
    return {
        "no words": length == 0,
        f"more than {MAX_SENTENCE_WORDS:,} words": length > MAX_SENTENCE_WORDS,
        "a word that is only white space": count(blank) > 0,
        "a word without a head": (parsed > 0) & (parsed < length),
        "a head outside the sentence": count(outside) > 0,
        "several roots": count(has_head & (head == 0)) > 1,
        "heads that form a cycle": count(above[:-1] != top) > 0,
    }
