"""CoNLL-U, read as columns."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl

from lexgraph import files
from lexgraph.corpus import pieces
from lexgraph.corpus.batch import Batch, Rows, assemble
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions

COLUMNS = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")

_SENTENCE_KEYS = ("sent_id", "text")


def recognise(start: str) -> bool:
    return re.search(r"^\ufeff?\d+(\t[^\t\n]*){9}", start, re.MULTILINE) is not None


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    """Cut at blank lines; a piece that starts inside a document gets that document's header."""
    context, earlier = b"", None
    for piece in pieces.cut(file, options.encoding, size, _last_blank_line):
        context = (earlier and _last_document_header(earlier)) or context
        yield piece._replace(context=context)
        earlier = piece


def _last_blank_line(data: bytes) -> int:
    for start in (max(len(data) - (1 << 16), 0), 0):
        if ends := [match.end() for match in re.compile(rb"\n[ \t\r]*\n").finditer(data, start)]:
            return ends[-1]
    return 0


def _last_document_header(piece: Piece) -> bytes:
    data = piece.data
    at = data.rfind(b"# newdoc")
    while at > 0 and not data.endswith((b"\n", b"\xef\xbb\xbf"), 0, at):
        at = data.rfind(b"# newdoc", 0, at)
    if at < 0:
        return b""
    block = re.compile(rb"(#[^\n]*\n)*").match(data, at)
    lines = block[0].splitlines(keepends=True) if block else []
    if lines and b"=" not in lines[0]:
        lines[0] = b"# newdoc id = line %d\n" % (piece.first_line + data.count(b"\n", 0, at))
    return b"".join(line for line in lines if not re.match(rb"#\s*(sent_id|text)\s*=", line))


def parse(shard: Sequence[Piece], options: ReadOptions) -> Batch:
    lines, piece_starts = _lines(shard)
    piece_lines = np.array([piece.first_line - piece.context.count(b"\n") for piece in shard])

    def piece_of(rows: Rows) -> Rows:
        return np.searchsorted(piece_starts, rows, side="right") - 1

    def line_of(rows: Rows) -> Rows:
        return np.asarray(rows + (piece_lines - piece_starts)[piece_of(rows)])

    number, kind = _kinds(lines)
    body = np.flatnonzero(kind >= _WORD)
    after_blank = np.diff(np.cumsum(kind == _BLANK)[body], prepend=-1) > 0
    # Files that were joined without a blank line between them still start again at 1.
    restarts = (number[body] == 1) & np.append(False, (kind[body] == _WORD)[:-1])
    opens = after_blank | restarts
    starts = body[opens]
    sentence = np.zeros(lines.height, np.uint32)
    sentence[body] = np.cumsum(opens) - 1

    words = np.flatnonzero(kind == _WORD)
    ranges = np.flatnonzero(kind == _RANGE)
    tokens = _tokens(lines, words, ranges, number).with_columns(sentence=sentence[words])

    same_sentence = np.append(False, np.diff(sentence[words]) == 0)
    expected = np.where(same_sentence, np.roll(number[words], 1) + 1, 1)
    ragged = (lines["misc"].is_null() | lines["extra"].is_not_null()).to_numpy()
    bad_head = (tokens["head"].is_null() & tokens["stated_head"].is_not_null()).to_numpy()
    findings = {
        f"a line without {len(COLUMNS)} tab-separated columns": body[ragged[body]],
        "an ID that is no number, range or empty node": np.flatnonzero(kind == _UNKNOWN),
        "IDs out of sequence": words[number[words] != expected],
        "a head that is no number": words[bad_head],
    }
    faults = pl.concat(
        pl.DataFrame({"sentence": sentence[rows], "line": line_of(rows)}).with_columns(reason=pl.lit(reason))
        for reason, rows in findings.items()
    )

    sources = pl.Series([piece.file.source for piece in shard])
    sentences = pl.DataFrame({"piece": piece_of(starts), "line": line_of(starts)}).with_row_index("sentence")
    sentences = sentences.with_columns(source=sources.gather(sentences["piece"]))
    rows = np.flatnonzero(kind == _NOTE)
    comments = _comments(lines, rows).with_columns(
        sentence=np.searchsorted(starts, rows).astype(np.uint32), piece=piece_of(rows), at=line_of(rows)
    )
    return assemble(tokens, *_describe(sentences, comments), faults)


def _lines(shard: Sequence[Piece]) -> tuple[pl.DataFrame, Rows]:
    """A row for each line, and the row at which each piece starts.

    The made-up first line gives the table one column too many, in which a long line shows.
    """
    names = [*COLUMNS, "extra"]
    parts = [part for piece in shard for part in (piece.context, piece.data, b"\n\n")]
    try:
        lines = pl.read_csv(
            b"".join(["\t".join(names).encode(), b"\n", *parts]),
            separator="\t",
            quote_char=None,
            schema=dict.fromkeys(names, pl.String),
            truncate_ragged_lines=True,
        )
    except pl.exceptions.ComputeError:
        for piece in shard:
            files.decode(piece.data, piece.file.path, first_line=piece.first_line)
        raise
    heights = [pieces.count_lines(piece.context) + pieces.count_lines(piece.data) + 2 for piece in shard[:-1]]
    return lines, np.cumsum([0, *heights])


_BLANK, _NOTE, _WORD, _RANGE, _EMPTY_NODE, _UNKNOWN = range(6)


def _kinds(lines: pl.DataFrame) -> tuple[Rows, Rows]:
    """Each line's first word number, and what kind of line it is."""
    ids = lines["id"].cast(pl.Int32, strict=False)
    others = np.flatnonzero(ids.is_null().to_numpy())
    text = pl.col("id").fill_null("").str.strip_chars(" \r\ufeff")
    start, end = (pl.col("ends").struct[side].cast(pl.Int32, strict=False) for side in (0, 1))
    found = (
        lines.select("id", "form")[others]
        .with_columns(text)
        .with_columns(ends=pl.col("id").str.split_exact("-", 1))
        .select(
            number=start.fill_null(0),
            kind=pl.when(pl.col("id").str.starts_with("#"))
            .then(_NOTE)
            .when((pl.col("id") == "") & (pl.col("form").fill_null("").str.strip_chars() == ""))
            .then(_BLANK)
            .when(pl.col("id").cast(pl.Int32, strict=False).is_not_null())
            .then(_WORD)
            .when(start < end)
            .then(_RANGE)
            .when(pl.col("id").str.contains(r"^\d+\.\d+$"))
            .then(_EMPTY_NODE)
            .otherwise(_UNKNOWN),
        )
    )
    number = ids.fill_null(0).to_numpy().astype(np.intp)
    kind = np.full(lines.height, _WORD, np.intp)
    number[others], kind[others] = found["number"].to_numpy(), found["kind"].to_numpy()
    return number, kind


def _tokens(lines: pl.DataFrame, words: Rows, ranges: Rows, number: Rows) -> pl.DataFrame:
    """The word lines. A contraction's text goes to its first word and its spacing to its last."""
    lines = lines.with_columns(space_after=~pl.col("misc").str.contains("SpaceAfter=No", literal=True))
    keep = np.zeros(lines.height, bool)
    keep[words] = True
    tokens = lines.select(
        "form",
        "space_after",
        *(pl.when(pl.col(name) != "_").then(name) for name in ("lemma", "upos", "xpos", "feats", "deprel")),
        stated_head=pl.when(pl.col("head") != "_").then(True),
        head=pl.col("head").cast(pl.Int32, strict=False),
    ).filter(keep)
    ranges = ranges[ranges < words.max(initial=0)]
    if not len(ranges):
        return tokens
    spans = lines.select("id", "form", "space_after")[ranges]
    last_number = spans["id"].str.extract(r"-(\d+)").cast(pl.Int32).fill_null(0).to_numpy()
    first = np.searchsorted(words, ranges)
    # Carry the latest range down to the words after it, as far as they belong to it.
    latest = np.full(len(words), -1)
    latest[first] = np.arange(len(ranges))
    latest = np.maximum.accumulate(latest)
    offset = np.arange(len(words)) - first[latest]
    inside = (latest >= 0) & (number[words] == number[ranges][latest] + offset)
    inside &= number[words] <= last_number[latest]
    written = np.where(
        inside, np.where(offset == 0, len(words) + 1 + latest, len(words)), np.arange(len(words))
    )
    closes = (number[words] == last_number[latest]) & spans["space_after"].fill_null(True).to_numpy()[latest]
    return tokens.with_columns(
        written=pl.concat([tokens["form"], pl.Series([""]), spans["form"]]).gather(written),
        space_after=np.where(inside, closes, tokens["space_after"].fill_null(True).to_numpy()),
    )


def _comments(lines: pl.DataFrame, rows: Rows) -> pl.DataFrame:
    whole = pl.concat_str("id", "form", "lemma", "upos", separator=" ", ignore_nulls=True)
    parts = pl.first().str.splitn("=", 2).struct.rename_fields(["name", "value"]).struct.unnest()
    return (
        lines.select("id", "form", "lemma", "upos")[rows]
        .select(whole)
        .select(parts)
        .select(pl.col("name").str.strip_chars("# \r\ufeff"), pl.col("value").str.strip_chars())
    )


def _describe(sentences: pl.DataFrame, comments: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Give each sentence its text, id and document; the other comments under `newdoc` are metadata."""
    name, value = pl.col("name"), pl.col("value")
    opens_document = name.is_in(["newdoc", "newdoc id", "newdoc_id"])
    for column, wanted, stated in (
        ("text", name == "text", value),
        ("sentence_id", name == "sent_id", value),
        ("document", opens_document, value.fill_null(pl.format("line {}", "at"))),
    ):
        found = comments.filter(wanted).select("sentence", "piece", stated.alias(column))
        found = found.unique("sentence", keep="last")
        sentences = sentences.join(found, on=["sentence", "piece"], how="left", maintain_order="left")
    headers = comments.filter(opens_document).group_by("sentence", "piece").agg(header=pl.col("at").max())
    metadata = (
        comments.join(headers, on=["sentence", "piece"], maintain_order="left")
        .filter(pl.col("at") > pl.col("header"), value.is_not_null(), ~name.is_in(_SENTENCE_KEYS))
        .filter(~name.str.contains(r"^(newpar|global\.)"))
        .join(sentences.select("sentence", "source", "document"), on="sentence", maintain_order="left")
        .with_columns(name.str.replace(r"^(meta::|newdoc )", ""))
    )
    return sentences.with_columns(pl.col("document").forward_fill().over("piece")), metadata
