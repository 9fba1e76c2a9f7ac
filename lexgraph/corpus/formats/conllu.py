"""CoNLL-U, CoNLL-U Plus (with .cupt) and CoNLL-X, read as columns."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.corpus import pieces
from lexgraph.corpus.batch import Batch, assemble
from lexgraph.corpus.formats.conll_lines import DECLARATION, NOTE, RANGE, UNKNOWN, WORD, Lines, columns_of
from lexgraph.corpus.formats.forests import with_one_root
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions
from lexgraph.corpus.schemes import tagsets
from lexgraph.io import files
from lexgraph.linguistics.coded import Rows

_SENTENCE_KEYS = ("sent_id", "source_sent_id", "text")
_CONLL_X = (".conll", ".conllx")


def recognise(start: str) -> bool:
    word = r"(\t[^\t\n]*){5}\t(\d+|_)(\t[^\t\n]*){3}\t*\r?$"
    first_word = re.search(rf"(?m)(\A\ufeff?|^#.*\n|^[ \t\r]*\n)(1-\d+\t.*\n)?1{word}", start)
    return bool(first_word or DECLARATION.match(start.encode()))


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    """Cut at blank lines; a later piece gets the declaration of the columns and its document's header."""
    columns, header, earlier = b"", b"", None
    for piece in pieces.cut_lines(file, options.encoding, size, last_blank_line):
        header = (earlier and _last_document_header(earlier)) or header
        yield piece._replace(context=columns + header)
        if not earlier and (declared := DECLARATION.match(piece.data)):
            columns = declared[1]
        earlier = piece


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
    lines = Lines(shard, unread=("deps",))
    table, number, kind, sentence = lines.table, lines.number, lines.kind, lines.sentence
    words = np.flatnonzero(kind == WORD)
    tokens = _tokens(table, kind, number)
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
        for place, (reason, rows) in enumerate(findings.items())
        if len(rows) or place == 0
    )

    sentences = lines.places()
    piece = sentences["piece"].to_numpy()[sentence[words]]
    tokens, chosen = tagsets.complete(tokens, piece, [each.file for each in lines.shard], options)
    forests = np.array([files.suffix(each.file.path) in _CONLL_X for each in lines.shard])
    if forests.any():
        tokens = with_one_root(tokens, forests[piece])
    rows = np.flatnonzero(kind == NOTE)
    comments = _comments(table.select("id", "form", "lemma", "upos").filter(kind == NOTE)).with_columns(
        sentence=np.searchsorted(lines.starts, rows).astype(np.uint32),
        piece=lines.piece_of(rows),
        at=lines.line_of(rows),
    )
    return assemble(tokens, *_describe(sentences, comments), faults).assuming(lines.shard, tagset=chosen)


def _tokens(lines: pl.DataFrame, kind: NDArray[np.int8], number: Rows) -> pl.DataFrame:
    """The word lines. A contraction's text goes to its first word and its spacing to its last."""
    lines = lines.with_columns(space_after=~pl.col("misc").str.contains("SpaceAfter=No", literal=True))
    optional = ("lemma", "upos", "xpos", "feats", "deprel")
    tokens = lines.select("form", "space_after", "head", *optional).filter(kind == WORD)
    tokens = tokens.with_columns(
        *(pl.when(pl.col(name) != "_").then(name) for name in optional),
        stated_head=pl.when(pl.col("head") != "_").then(True),
        head=pl.col("head").cast(pl.Int32, strict=False),
    )
    words, ranges = np.flatnonzero(kind == WORD), np.flatnonzero(kind == RANGE)
    ranges = ranges[ranges < words.max(initial=0)]
    if not len(ranges):
        return tokens
    spans = lines.select("id", "form", "space_after")[ranges]
    stated = spans["id"].str.extract(r"-(\d+)").cast(pl.Int32).fill_null(0).to_numpy() - number[ranges] + 1
    first = np.searchsorted(words, ranges)
    length = np.minimum(stated, np.diff(first, append=len(words))).clip(0)
    span = np.repeat(np.arange(len(ranges)), length)
    offset = np.arange(len(span)) - (np.cumsum(length) - length)[span]
    # A range that overshoots its sentence, or is in the wrong place, takes no words of another.
    inside = number[words[first[span] + offset]] == number[ranges][span] + offset
    span, offset = span[inside], offset[inside]
    rows = first[span] + offset
    texts = spans["form"].extend_constant("", 1).gather(np.where(offset == 0, span, len(ranges)))
    space_after = tokens["space_after"].fill_null(True).to_numpy(writable=True)
    space_after[rows] = (offset == stated[span] - 1) & spans["space_after"].fill_null(True).to_numpy()[span]
    return tokens.with_columns(written=tokens["form"].clone().scatter(rows, texts), space_after=space_after)


def _comments(cells: pl.DataFrame) -> pl.DataFrame:
    whole = pl.col("id")
    # A comment may have tabs, or stand in a first column that is not ID.
    if cells["form"].null_count() < cells.height:
        rest = (pl.when(~pl.col(name).str.contains("^\ufeff?#.")).then(name) for name in cells.columns[1:])
        whole = pl.concat_str("id", *rest, separator=" ", ignore_nulls=True)
    parts = cells.select(whole.str.splitn("=", 2)).to_series().struct.unnest()
    return parts.select(name=pl.nth(0).str.strip_chars("# \r\ufeff"), value=pl.nth(1).str.strip_chars())


def _describe(sentences: pl.DataFrame, comments: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Give each sentence its text, id and document; the other comments under `newdoc` are metadata."""
    name, value = comments["name"], comments["value"]
    sentence, piece, at = (comments[column].to_numpy() for column in ("sentence", "piece", "at"))
    of_sentence = np.append(sentences["piece"].to_numpy(), -1)
    own = of_sentence[sentence] == piece  # not those at the end of the file before

    def last(*names: str) -> Rows:
        """Each sentence's last comment of one of these names, or -1."""
        rows = np.flatnonzero(own & name.is_in(names).fill_null(False).to_numpy())
        found = np.full(len(of_sentence), -1)
        found[sentence[rows]] = rows
        return found[:-1]

    values = value.extend_constant(None, 1)
    header = last("newdoc", "newdoc id", "newdoc_id")
    opening = np.flatnonzero(header >= 0)
    documents = value[header[opening]].fill_null("line " + comments["at"][header[opening]].cast(pl.String))
    document = np.searchsorted(opening, np.arange(sentences.height), side="right") - 1
    same_file = of_sentence[np.append(opening, -1)[document]] == of_sentence[:-1]
    sentences = sentences.with_columns(
        text=values.gather(last("text")),
        sentence_id=values.gather(last("sent_id")).fill_null(
            values.gather(last("source_sent_id")).str.extract(r"(\S+)$")
        ),
        document=documents.extend_constant(None, 1).gather(np.where(same_file, document, -1)),
    )
    under = np.append(np.where(header >= 0, header, len(at)), len(at))[sentence]
    facts = comments.filter(own & (np.arange(len(at)) > under)).drop_nulls("value")
    facts = facts.filter(
        ~pl.col("name").is_in(_SENTENCE_KEYS), ~pl.col("name").str.contains(r"^(newpar|global\.)")
    )
    named = sentences.select("source", "document")[facts["sentence"]]
    return sentences, facts.with_columns(*named, pl.col("name").str.replace(r"^(meta::|newdoc )", ""))
