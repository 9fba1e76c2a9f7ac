"""One word to a line, with XML tags on lines of their own: CWB, Sketch Engine and TreeTagger files."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

import polars as pl

from lexgraph.corpus import pieces
from lexgraph.corpus.batch import POSITION, Batch
from lexgraph.corpus.formats import columns, conllu, layouts, token_lines
from lexgraph.corpus.formats.layouts import Layout
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions, opening
from lexgraph.corpus.schemes import tagsets
from lexgraph.errors import in_file

_SENTENCES = ["s", "sentence"]
_BLOCKS = ["p", "head", "u", "div", "seg", "item", "paragraph"]
# Among the words of COCA stand its paragraph marks, and a run of @ where words were taken out.
_BREAKS_AS_WORDS = ["<p>", "</p>", "<h>"]


def recognise(start: str) -> bool:
    layout = layouts.guess(start)
    return layout is not None and layout.tagged


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    """Each piece's context is the file's layout, on one line, and the lines that opened its document."""
    start = opening(file.path, options.encoding)
    if not start.strip("\ufeff \t\r\n"):
        return
    layout = _layout(file, start, options)
    headers = dict.fromkeys(layout.documents, b"")
    marker = b""
    for piece in pieces.cut_lines(file, options.encoding, size, partial(_last_end, layout=layout)):
        yield piece._replace(
            context=json.dumps(layout).encode() + b"\n" + b"".join(headers.values()) + marker
        )
        headers = {name: _open_document(piece, name.encode(), header) for name, header in headers.items()}
        if b"@@" in piece.data or b"##" in piece.data:
            numbers = re.findall(layouts.TEXT_MARKER.encode(), piece.data, re.MULTILINE)
            marker = b"@@%b\n" % numbers[-1] if numbers else marker


def _layout(file: CorpusFile, start: str, options: ReadOptions) -> Layout:
    layout = layouts.guess(start, options)
    if layout and layout.tagged:
        if layout.rival:
            readings = " or ".join(
                f"--columns {columns.spelled(one)}" for one in (layout.columns, layout.rival)
            )
            raise in_file(file.path, 1, f"the columns can be read in two ways. Choose {readings}.")
        if max(layout.columns.values()) >= layout.width:
            raise in_file(
                file.path, 1, f"there are only {layout.width} columns. Name no more with --columns."
            )
        return layout
    if separator := layouts.spreadsheet_separator(start):
        problem = "the cells are in quotes." if separator == "\t" else f"{separator!r} parts the columns."
        raise in_file(file.path, 1, f"{problem} Save the file with tabs between them, and no quotes.")
    cure = f"{tagsets.advice(options)} If there are no tags, give the words as running text."
    raise in_file(file.path, 1, f"no column of words with a column of tags was found. {cure}")


def _last_end(data: bytes, layout: Layout) -> int:
    if layout.breaks == "blank":
        return conllu.last_blank_line(data)
    before_word = rb"(?:[^\t\n]*%b){%d}" % (layout.separator.encode(), layout.columns["form"])
    stop = rb"\n%b[.!?]\s[^\n]*\n(?=<|%b(?:[A-Z]|\xd0[\x90-\xaf]))" % (before_word, before_word)
    found = re.match(rb"(?s).*" + (rb"</(?i:s|sentence)>\s*\n" if layout.breaks == "s" else stop), data)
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
    lines = token_lines.split(shard, [token_lines.decoded(piece) for piece in shard], "\n").with_row_index(
        "row"
    )
    layout_of = [Layout(*json.loads(parts[0])) for parts in stated]
    words, metadata = [], []
    for layout, run in groupby(range(len(shard)), layout_of.__getitem__):
        found = _read(lines.filter(pl.col("piece").is_in(list(run))), layout)
        words.append(found[0])
        metadata.append(found[1])
    batch = token_lines.batch(pl.concat(words, how="diagonal_relaxed"), shard, options, pl.concat(metadata))
    return batch.assuming(shard, columns=[columns.spelled(layout.columns) for layout in layout_of])


def _read(lines: pl.DataFrame, layout: Layout) -> tuple[pl.DataFrame, pl.DataFrame]:
    text, element = pl.col("text"), pl.col("element")
    lines = lines.with_columns(text.str.strip_chars("\r \ufeff"))
    lines = lines.with_columns(
        tag=pl.when(text.str.contains(layouts.TAG_LINE)).then(text),
        blank=(text.str.strip_chars() == "") | text.str.contains(layouts.COMMENT),
        marker=pl.when(text.str.contains_any(["@@", "##"])).then(text).str.extract(layouts.TEXT_MARKER),
    ).with_columns(element=pl.col("tag").str.extract(r"</?([^\s/>]+)").str.to_lowercase())
    lines, metadata = _structure(lines, layout)
    parts = element.is_in([*layout.documents, *_SENTENCES, *(_BLOCKS if layout.breaks != "s" else [])])
    parts = parts.fill_null(False) | pl.col("piece").is_first_distinct() | pl.col("marker").is_not_null()
    words = lines.with_columns(
        block=(parts | pl.col("blank") & (layout.breaks == "blank")).cum_sum(),
        space_after=pl.when(element.shift(-1) == "g").then(False),
    ).filter(pl.col("tag").is_null(), pl.col("marker").is_null(), ~pl.col("blank"))
    if layout.headings:
        words = words.filter(~text.str.strip_chars().is_in(layout.headings))

    words = _in_sentences(_with_fields(words, layout), layout)
    alone = ~text.str.contains(layout.separator, literal=True)
    words = words.with_columns(
        fault=pl.when(alone).then(pl.lit("a line that is no XML tag and has one column"))
    )
    words = _with_heads(words, layout) if "head" in words else token_lines.with_ditto_tags_merged(words)
    return words.drop("text"), metadata


def _with_fields(words: pl.DataFrame, layout: Layout) -> pl.DataFrame:
    fields = words["text"].str.split_exact(layout.separator, max(layout.columns.values())).struct.unnest()
    names = {role: "sentence_id" if role == "sentence" else role for role in layout.columns}
    words = words.with_columns(
        token_lines.unescaped(fields.to_series(number).str.strip_chars(" ")).alias(names[role])
        for role, number in layout.columns.items()
    )
    words = words.with_columns(
        pl.when(~pl.col(name).is_in(["_", ""])).then(name) for name in names.values() if name != "form"
    )
    if "lemma" in words:
        lemma = pl.col("lemma").str.replace("-[a-z]$", "") if layout.lempos else pl.col("lemma")
        words = words.with_columns(lemma.str.strip_chars("|").replace("", None))
    if "feats" in words:  # Sketch Engine parts them with spaces
        words = words.with_columns(
            pl.col("feats").str.strip_chars("|").str.replace_all(" ", "|", literal=True)
        )
    return words


def _in_sentences(words: pl.DataFrame, layout: Layout) -> pl.DataFrame:
    """Give each word the row at which its `sentence` opens."""
    form = pl.col("form")
    opens = pl.col("block").is_first_distinct()
    for name in ("document", "sentence_id"):
        opens |= pl.col(name).ne_missing(pl.col(name).shift())
    kept = pl.lit(True)
    if layout.breaks == "numbers" and "sentence" not in layout.columns:
        number = pl.col("id").str.extract(r"(\d+)$").cast(pl.Int64, strict=False)
        opens |= (number <= number.shift()).fill_null(False)
    elif layout.breaks == "punctuation":
        taken_out = (form == "@") & ((form.shift() == "@") | (form.shift(-1) == "@"))
        kept = ~(form.is_in(_BREAKS_AS_WORDS) | taken_out).fill_null(False)
        opens |= token_lines.after_full_stop(form) | ~kept
    return words.with_columns(sentence=pl.when(opens).then("row").forward_fill()).filter(kept)


def _structure(lines: pl.DataFrame, layout: Layout) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Each line with its `document` and `sentence_id`, and the documents' attributes.

    A speech within a text is a document of its own, and has the text's attributes too.
    """
    name, element = pl.col("name").str.to_lowercase(), pl.col("element")
    tags = lines.filter(element.is_in([*layout.documents, *_SENTENCES]))
    found = token_lines.attributes(tags.select("row", "element", "tag"))
    ids = pl.coalesce(
        *(pl.col("value").filter(name == key).first() for key in ("id", "xml:id")),
        pl.format("line {}", pl.col("value").filter(name == ":line").first()),
    )
    lines = lines.join(found.group_by("row").agg(own=ids), "row", "left", maintain_order="left")
    opening_tag = pl.col("tag").str.contains("^<[^/]")

    def in_force(elements: list[str], value: pl.Expr) -> pl.Expr:
        changes = element.is_in(elements) | pl.col("piece").is_first_distinct()
        stated = pl.when(element.is_in(elements) & opening_tag).then(value.cast(pl.String)).fill_null("")
        return pl.when(changes).then(stated).forward_fill().replace("", None)

    named = [in_force([one], pl.coalesce("own", pl.format("line {}", "line"))) for one in layout.documents]
    path = pl.concat_str(named, separator="/", ignore_nulls=True).replace("", None)
    lines = lines.with_columns(
        document=pl.coalesce(path, pl.col("marker").forward_fill().over("piece")),
        outer=named[0],
        opened=pl.concat_list(in_force([one], pl.col("row")).cast(pl.UInt32) for one in layout.documents),
        sentence_id=in_force(_SENTENCES, pl.col("own")),
    )
    documents = lines.filter(element.is_in(layout.documents), opening_tag)
    facts = found.filter(element.is_in(layout.documents), ~name.is_in(["id", "xml:id", ":line"]))
    own = documents.select("piece", "document", row="opened").explode("row")
    own = own.join(facts, "row", maintain_order="left_right")
    within = documents.filter(pl.col("outer") != pl.col("document"))
    within = within.select("piece", "document", name=pl.lit("document"), value="outer")
    return lines.drop("opened", "outer"), pl.concat([own.select(within.columns), within])


def _with_heads(words: pl.DataFrame, layout: Layout) -> pl.DataFrame:
    stated = pl.col("head")
    unattached = stated.fill_null("").is_in(["-", ""]) & stated.is_not_null().any().over("sentence")
    if "deprel" in words:  # Sketch Engine writes nsubj_pass
        label = pl.col("deprel").str.replace(r"^([a-z]+)_([a-z]+)$", "${1}:${2}")
        words = words.with_columns(label)
        unattached &= label.str.to_lowercase().is_in(["root", "punct", "-"]).fill_null(False)
    words = words.with_columns(head=pl.when(unattached).then(pl.lit("0")).otherwise(stated))
    garbled = pl.when(~stated.str.contains(r"\d$")).then(pl.lit("a head that is no number"))
    words = words.with_columns(pl.col("fault").fill_null(garbled))
    head = stated.str.extract(r"([-+]?\d+)$").cast(pl.Int32, strict=False)
    if layout.offsets:
        return words.with_columns(head=pl.when(head == 0).then(0).otherwise(head + POSITION))
    if "id" not in words:
        return words.with_columns(head=head)
    # Some tools make the root its own head, or count from 0 and give it -1.
    root = (stated == pl.col("id")) | (stated == "-1")
    return token_lines.head_positions(words).with_columns(
        head=pl.when(words.select(root).to_series()).then(0).otherwise("head")
    )
