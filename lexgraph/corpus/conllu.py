"""CoNLL-U, CoNLL-U Plus (with .cupt) and CoNLL-X, read as columns."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl

from lexgraph import files
from lexgraph.corpus import pieces, tagsets
from lexgraph.corpus.batch import Batch, Rows, assemble
from lexgraph.corpus.conll_lines import DECLARATION, NOTE, RANGE, UNKNOWN, WORD, Lines, columns_of
from lexgraph.corpus.forests import with_one_root
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions
from lexgraph.errors import in_file

_SENTENCE_KEYS = ("sent_id", "source_sent_id", "text")
_CONLL_X = (".conll", ".conllx")


def recognise(start: str) -> bool:
    word = r"(\t[^\t\n]*){5}\t(\d+|_)(\t[^\t\n]*){3}$"
    first_word = re.search(rf"(?m)(\A\ufeff?|^#.*\n|^\s*\n)(1-\d+\t.*\n)?1{word}", start)
    return bool(first_word or DECLARATION.match(start.encode()))


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    """Cut at blank lines; a later piece gets the declaration of the columns and its document's header."""
    columns, header, earlier = b"", b"", None
    for piece in pieces.cut(file, options.encoding, size, last_blank_line):
        check_line_ends(piece)
        header = (earlier and _last_document_header(earlier)) or header
        yield piece._replace(context=columns + header)
        if not earlier and (declared := DECLARATION.match(piece.data)):
            columns = declared[1]
        earlier = piece


def check_line_ends(piece: Piece) -> None:
    if piece.data.find(b"\n", 0, -1) < 0 and b"\r" in piece.data.rstrip():
        problem = "the lines end in carriage returns alone."
        raise in_file(
            piece.file.path, piece.first_line, f"{problem} Save the file with Unix or Windows line ends."
        )


def last_blank_line(data: bytes) -> int:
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
    return b"".join(line for line in lines if not re.match(rb"#\s*((source_)?sent_id|text)\s*=", line))


def parse(shard: Sequence[Piece], options: ReadOptions) -> Batch:
    return from_lines(Lines(shard), options)


def from_lines(lines: Lines, options: ReadOptions) -> Batch:
    """For callers that also need the other columns: `lines.table[lines.rows_of(batch)]` has them."""
    table, number, kind, sentence = lines.table, lines.number, lines.kind, lines.sentence
    words = np.flatnonzero(kind == WORD)
    tokens = _tokens(table, words, np.flatnonzero(kind == RANGE), number)
    tokens = tokens.with_columns(sentence=sentence[words])

    same_sentence = np.append(False, np.diff(sentence[words]) == 0)
    expected = np.where(same_sentence, np.roll(number[words], 1) + 1, 1)
    ragged = lines.body[table[" ragged"].to_numpy()[lines.body]]
    widths = np.array([len(columns_of(piece)) for piece in lines.shard])[lines.piece_of(ragged)]
    bad_head = (tokens["head"].is_null() & tokens["stated_head"].is_not_null()).to_numpy()
    findings = {
        **{f"a line without {n} tab-separated columns": ragged[widths == n] for n in np.unique(widths)},
        "an ID that is no number, range or empty node": np.flatnonzero(kind == UNKNOWN),
        "IDs out of sequence": words[number[words] != expected],
        "a head that is no number": words[bad_head],
    }
    faults = pl.concat(
        pl.DataFrame({"sentence": sentence[rows], "line": lines.line_of(rows)}).with_columns(
            reason=pl.lit(reason)
        )
        for reason, rows in findings.items()
    )

    sentences = lines.places()
    piece = sentences["piece"].to_numpy()[sentence[words]]
    tokens = tagsets.complete(tokens, piece, options.lang)
    forests = np.array([files.suffix(each.file.path) in _CONLL_X for each in lines.shard])
    if forests.any():
        tokens = with_one_root(tokens, forests[piece])
    rows = np.flatnonzero(kind == NOTE)
    comments = _comments(table, rows).with_columns(
        sentence=np.searchsorted(lines.starts, rows).astype(np.uint32),
        piece=lines.piece_of(rows),
        at=lines.line_of(rows),
    )
    return assemble(tokens, *_describe(sentences, comments), faults)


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
    # In a file whose first column is not ID, a comment stands in both.
    rest = (
        pl.when(~pl.col(name).str.contains("^\ufeff?#.")).then(name) for name in ("form", "lemma", "upos")
    )
    whole = pl.concat_str("id", *rest, separator=" ", ignore_nulls=True)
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
        ("cupt_id", name == "source_sent_id", value.str.extract(r"(\S+)$")),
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
    named = pl.col("document").forward_fill().over("piece"), pl.coalesce("sentence_id", "cupt_id")
    return sentences.with_columns(named), metadata
