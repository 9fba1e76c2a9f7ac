"""The lines of CoNLL-U, CoNLL-U Plus and CoNLL-X files as one table, with nothing left out."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.corpus import pieces
from lexgraph.corpus.batch import Batch
from lexgraph.corpus.pieces import Piece
from lexgraph.errors import in_file
from lexgraph.io import files
from lexgraph.linguistics.coded import Rows

COLUMNS = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
MAX_COLUMNS = 200

BLANK, NOTE, WORD, RANGE, EMPTY_NODE, UNKNOWN = range(6)

DECLARATION = re.compile(rb"(?:\xef\xbb\xbf)?\s*(#[ \t]*global\.columns[ \t]*=([^\n]*)\n)")


def columns_of(piece: Piece) -> tuple[str, ...]:
    """The file's column names, in lower case: those that its first line declares, else CoNLL-U's."""
    declared = DECLARATION.match(piece.context or piece.data)
    if not declared:
        return COLUMNS
    names = tuple(files.decode(declared[2], piece.file.path).lower().split())
    if "form" not in names or not len(set(names)) == len(names) <= MAX_COLUMNS:
        problem = f"global.columns must name FORM, each column once, and at most {MAX_COLUMNS}."
        raise in_file(piece.file.path, 1, f"{problem} Correct that line.")
    return names


class Lines:
    """A shard's lines. `table` has a string column for each of `COLUMNS` and each other declared one.

    A comment is in the file's first column. The rows also hold each piece's context and blank lines
    after it: `own` gives the rows of the piece's data. The arrays have a place for each row.
    """

    def __init__(self, shard: Sequence[Piece], unread: Collection[str] = ()) -> None:
        self.shard = shard
        self.table = pl.concat(
            [_read(list(run), c, unread) for c, run in groupby(shard, columns_of)], how="diagonal"
        )
        self.number, self.kind = _kinds(self.table)
        heights = [pieces.count_lines(p.context) + pieces.count_lines(p.data) + 2 for p in shard[:-1]]
        self._piece_starts = np.cumsum([0, *heights])
        self._data_starts = self._piece_starts + [piece.context.count(b"\n") for piece in shard]

        self.body = np.flatnonzero(self.kind >= WORD)
        after_blank = np.diff(np.cumsum(self.kind == BLANK)[self.body], prepend=-1) > 0
        # Files that were joined without a blank line between them still start again at 1.
        restarts = (self.number[self.body] == 1) & np.append(False, (self.kind[self.body] == WORD)[:-1])
        opens = after_blank | restarts
        self.starts = self.body[opens]
        """The first row of each sentence, sound or not, after its comments."""
        self.sentence = np.zeros(self.table.height, np.uint32)
        self.sentence[self.body] = np.cumsum(opens) - 1

    def piece_of(self, rows: Rows) -> Rows:
        return np.searchsorted(self._piece_starts, rows, side="right") - 1

    def line_of(self, rows: Rows) -> Rows:
        first_lines = np.array([piece.first_line for piece in self.shard])
        return np.asarray(rows + (first_lines - self._data_starts)[self.piece_of(rows)])

    def own(self, piece: int) -> range:
        data, start = self.shard[piece].data, int(self._data_starts[piece])
        return range(start, start + pieces.count_lines(data) + (not data.endswith(b"\n")))

    def places(self) -> pl.DataFrame:
        """The `sentence`, `piece`, `line` and `source` of each of `starts`."""
        piece = self.piece_of(self.starts)
        sources = pl.Series([each.file.source for each in self.shard])
        found = {"piece": piece, "line": self.line_of(self.starts), "source": sources.gather(piece)}
        return pl.DataFrame(found).with_row_index("sentence")

    def rows_of(self, batch: Batch) -> Rows:
        """The row of each token of a batch that was made from these lines."""
        kept = self.places().join(batch.sentences, on=["source", "line"], how="semi")["sentence"]
        return np.flatnonzero((self.kind == WORD) & np.isin(self.sentence, kept.to_numpy()))


def _read(shard: Sequence[Piece], columns: tuple[str, ...], unread: Collection[str]) -> pl.DataFrame:
    """The made-up first line gives the table one column too many, in which a long line shows."""
    names = [*columns, " extra"]
    parts = [part for piece in shard for part in (piece.context, piece.data, b"\n\n")]
    try:
        lines = pl.read_csv(
            b"".join(["\t".join(names).encode(), b"\n", *parts]),
            separator="\t",
            quote_char=None,
            schema=dict.fromkeys(names, pl.String),
            columns=[name for name in names if name not in unread or name in (columns[0], columns[-1])],
            truncate_ragged_lines=True,
        )
    except pl.exceptions.ComputeError:
        for piece in shard:
            files.decode(piece.data, piece.file.path, first_line=piece.first_line)
        raise
    ragged = pl.col(columns[-1]).is_null() | pl.col(" extra").is_not_null()
    lines = lines.with_columns(
        ragged.alias(" ragged"), *(pl.lit(None, pl.String).alias(c) for c in COLUMNS if c not in columns)
    )
    return lines if columns[0] == "id" else lines.with_columns(_ids(columns))


def _ids(columns: tuple[str, ...]) -> pl.Expr:
    """An `id` column like CoNLL-U's, with the comments in it, for a file that starts with another."""
    first = pl.col(columns[0]).fill_null("").str.strip_chars(" \r\ufeff")
    note = first.str.contains("^#.") & pl.col(" ragged") | first.str.starts_with("# ")
    word = ~note & (first != "")
    counted = word.cum_sum().over((~word).cum_sum()).cast(pl.String)
    return pl.when(word).then("id" if "id" in columns else counted).otherwise(first).alias("id")


def _kinds(lines: pl.DataFrame) -> tuple[Rows, NDArray[np.int8]]:
    """Each line's first word number, and what kind of line it is."""
    ids = lines["id"].cast(pl.Int32, strict=False)
    number = ids.fill_null(0).to_numpy().astype(np.intp)
    kind = np.full(lines.height, WORD, np.int8)
    kind[(lines["id"].is_null() & lines["form"].is_null()).to_numpy()] = BLANK
    kind[lines["id"].str.starts_with("#").fill_null(False).to_numpy()] = NOTE
    others = np.flatnonzero(ids.is_null().to_numpy() & (kind == WORD))
    text = pl.col("id").fill_null("").str.strip_chars(" \r\ufeff")
    start, end = (pl.col("ends").struct[side].cast(pl.Int32, strict=False) for side in (0, 1))
    found = (
        lines.select("id", "form")[others]
        .with_columns(text)
        .with_columns(ends=pl.col("id").str.split_exact("-", 1))
        .select(
            number=start.fill_null(0),
            kind=pl.when(pl.col("id").str.starts_with("#"))
            .then(NOTE)
            .when((pl.col("id") == "") & (pl.col("form").fill_null("").str.strip_chars() == ""))
            .then(BLANK)
            .when(pl.col("id").cast(pl.Int32, strict=False).is_not_null())
            .then(WORD)
            .when(start < end)
            .then(RANGE)
            .when(pl.col("id").str.contains(r"^\d+\.\d+$"))
            .then(EMPTY_NODE)
            .otherwise(UNKNOWN),
        )
    )
    number[others], kind[others] = found["number"].to_numpy(), found["kind"].to_numpy()
    return number, kind
