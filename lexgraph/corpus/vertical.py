"""One word to a line, with XML tags on lines of their own: CWB, Sketch Engine and TreeTagger files."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

import polars as pl

from lexgraph.corpus import conllu, layouts, markup, pieces, tagsets
from lexgraph.corpus.batch import Batch
from lexgraph.corpus.discover import opening
from lexgraph.corpus.layouts import Layout
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions
from lexgraph.errors import in_file

_SENTENCES = ["s", "sentence"]
_BLOCKS = ["p", "head", "u", "div", "seg", "item", "paragraph"]
_NO_LEMMA = ["<unknown>", "@card@", "@ord@", "__UNDEF__"]


def recognise(start: str) -> bool:
    return layouts.guess(start) is not None


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    """Each piece's context is the file's layout, on one line, and the tags that opened its document."""
    start = opening(file.path, options.encoding)
    if not start.strip("\ufeff \t\r\n"):
        return
    layout = layouts.guess(start, options.lang)
    if layout is None and (separator := layouts.spreadsheet_separator(start)):
        problem = "the cells are in quotes." if separator == "\t" else f"{separator!r} parts the columns."
        raise in_file(file.path, 1, f"{problem} Save the file with tabs between them, and no quotes.")
    if layout is None:
        cure = f"Give each word a line, with a tag of one of these sets: {', '.join(tagsets.names())}."
        raise in_file(file.path, 1, f"no column of words with a column of tags was found. {cure}")
    header = b""
    for piece in pieces.cut(file, options.encoding, size, partial(_last_end, breaks=layout.breaks)):
        conllu.check_line_ends(piece)
        yield piece._replace(context=json.dumps(layout).encode() + b"\n" + header)
        header = _open_document(piece, layout.document.encode(), header)


def _last_end(data: bytes, breaks: str) -> int:
    if breaks == "blank":
        return conllu.last_blank_line(data)
    end = rb"</(?i:s|sentence)>\s*\n" if breaks == "s" else rb"\n[.!?]\s[^\n]*\n(?=[A-Z<]|\xd0[\x90-\xaf])"
    found = re.match(rb"(?s).*" + end, data)
    return found.end() if found else 0


def _open_document(piece: Piece, name: bytes, earlier: bytes) -> bytes:
    found = re.match(rb"(?s)(?:.*\n|\xef\xbb\xbf)?[ ]*<(/?)(?i:%b)([ >][^\n]*\n)" % name, piece.data)
    if not found or found[1]:
        return b"" if found else earlier
    line = piece.first_line + piece.data.count(b"\n", 0, found.start(1))
    return b'<%b :line="%d"%b' % (name, line, found[2].decode(errors="replace").encode())


def parse(shard: Sequence[Piece], options: ReadOptions) -> Batch:
    stated = [piece.context.partition(b"\n") for piece in shard]
    shard = [piece._replace(context=parts[2]) for piece, parts in zip(shard, stated, strict=True)]
    lines = markup.split(shard, [markup.decoded(piece) for piece in shard], "\n").with_row_index("row")
    words, metadata = [], []
    for layout, run in groupby(range(len(shard)), lambda number: stated[number][0]):
        found = _read(lines.filter(pl.col("piece").is_in(list(run))), Layout(*json.loads(layout)))
        words.append(found[0])
        metadata.append(found[1])
    return markup.batch(pl.concat(words, how="diagonal_relaxed"), shard, options.lang, pl.concat(metadata))


def _read(lines: pl.DataFrame, layout: Layout) -> tuple[pl.DataFrame, pl.DataFrame]:
    text, element = pl.col("text"), pl.col("element")
    lines = lines.with_columns(text.str.strip_chars("\r \ufeff"))
    lines = lines.with_columns(
        tag=pl.when(text.str.contains(layouts.TAG_LINE)).then(text),
        blank=(text.str.strip_chars() == "") | text.str.contains(layouts.COMMENT),
    ).with_columns(element=pl.col("tag").str.extract(r"</?([^\s/>]+)").str.to_lowercase())
    lines, metadata = _structure(lines, layout)
    parts = element.is_in([layout.document, *_SENTENCES, *(_BLOCKS if layout.breaks != "s" else [])])
    parts = parts.fill_null(False) | pl.col("piece").is_first_distinct()
    words = lines.with_columns(
        block=(parts | pl.col("blank") & (layout.breaks == "blank")).cum_sum(),
        space_after=pl.when(element.shift(-1) == "g").then(False),
    ).filter(pl.col("tag").is_null(), ~pl.col("blank"))
    if layout.headings:
        words = words.filter(~text.str.strip_chars().is_in(layout.headings))

    fields = words["text"].str.split_exact(layout.separator, max(layout.columns.values())).struct.unnest()
    words = words.with_columns(
        markup.unescaped(fields.to_series(number).str.strip_chars(" ")).alias(role)
        for role, number in layout.columns.items()
    )
    opens = pl.col("block").is_first_distinct()
    if "id" in words and layout.breaks == "punctuation":
        opens |= pl.col("id") == "1"
    elif layout.breaks == "punctuation":
        opens |= markup.after_full_stop(pl.col("form"))
    given = [pl.when(~pl.col(role).is_in(["_", ""])).then(role) for role in layout.columns if role != "form"]
    words = words.with_columns(*given, sentence=pl.when(opens).then("row").forward_fill())
    alone = ~text.str.contains(layout.separator, literal=True)
    words = words.with_columns(
        fault=pl.when(alone).then(pl.lit("a line that is no XML tag and has one column"))
    )
    if "lemma" in words:
        lemma = pl.col("lemma").str.replace("-[a-z]$", "") if layout.lempos else pl.col("lemma")
        words = words.with_columns(pl.when(~lemma.is_in(_NO_LEMMA)).then(lemma))
    if "head" in words:
        words = _with_heads(words, layout)
    return words.drop("text"), metadata


def _structure(lines: pl.DataFrame, layout: Layout) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Each line with its `document` and `sentence_id`, and the documents' attributes."""
    name, element = pl.col("name").str.to_lowercase(), pl.col("element")
    tags = lines.filter(element.is_in([layout.document, *_SENTENCES])).select(
        "row", "piece", "element", "tag"
    )
    found = markup.attributes(tags)
    ids = pl.coalesce(
        *(pl.col("value").filter(name == key).first() for key in ("id", "xml:id")),
        pl.format("line {}", pl.col("value").filter(name == ":line").first()),
    )
    lines = lines.join(found.group_by("row").agg(own=ids), "row", "left", maintain_order="left")

    def in_force(elements: list[str], default: pl.Expr) -> pl.Expr:
        own = pl.when(pl.col("tag").str.contains("^<[^/]")).then(pl.coalesce("own", default))
        changes = element.is_in(elements) | pl.col("piece").is_first_distinct()
        return pl.when(changes).then(pl.when(element.is_in(elements)).then(own).fill_null("")).forward_fill()

    lines = lines.with_columns(
        document=in_force([layout.document], pl.format("line {}", "line")).replace("", None),
        sentence_id=in_force(_SENTENCES, pl.lit("")).replace("", None),
    )
    metadata = found.filter(element == layout.document, ~name.is_in(["id", "xml:id", ":line"]))
    return lines, metadata.join(lines.select("row", "document"), "row", maintain_order="left")


def _with_heads(words: pl.DataFrame, layout: Layout) -> pl.DataFrame:
    position = pl.int_range(1, pl.len() + 1).over("sentence")
    head = pl.col("head").cast(pl.Int32, strict=False)
    words = words.with_columns(
        pl.col("fault").fill_null(
            pl.when(head.is_null() & pl.col("head").is_not_null()).then(pl.lit("a head that is no number"))
        )
    )
    if layout.offsets:
        return words.with_columns(head=pl.when(head == 0).then(0).otherwise(head + position))
    if "id" not in words:
        return words.with_columns(head=head)
    # Some tools make the root its own head, or count from 0 and give it -1.
    root = (pl.col("head") == pl.col("id")) | (head == -1)
    return markup.head_positions(words).with_columns(
        head=pl.when(words.select(root).to_series()).then(0).otherwise("head")
    )
