"""TEI with a `<w>` for each word, and perhaps dependencies as `<link>`s.

Expat checks that a file is well-formed while it is cut. That leaves every `<` the start of a tag, so
the pieces can be taken apart as columns, with no tree and no limit on its depth.
"""

import re
from collections.abc import Iterator, Sequence
from html import escape
from xml.parsers import expat

import polars as pl

from lexgraph.corpus import pieces
from lexgraph.corpus.batch import Batch
from lexgraph.corpus.formats import token_lines
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions, opening
from lexgraph.errors import in_file

_DOCUMENTS = ["TEI", "TEI.2", "bncDoc"]
_BLOCKS = ["p", "ab", "u", "head", "item", "cell", "div", "lg", "text"]
_DESCRIPTIONS = ["title", "author", "date", "term", "classCode", "publisher", "pubPlace", "language"]
_FIELDS = {
    "id": ["xml:id", "id"],
    "lemma": ["lemma", "hw"],
    "upos": ["upos", "pos"],
    "xpos": ["xpos", "c5", "ana", "function", "ctag", "type"],
    "feats": ["feats", "msd"],
    "norm": ["norm", "reg"],
    **{name: [name] for name in ("head", "deprel", "join", "part")},
}
"""What a word's attributes say, the likelier name first."""

_BREAKS = ["lb", "pb", "cb"]
_HYPHEN = r"[-\u00ad\u2010¬⸗=]\s*$"
_OLD_LETTERS = (["ſ", "a\u0364", "o\u0364", "u\u0364"], ["s", "ä", "ö", "ü"])

_BLANK_TOP = re.compile(rb"\A(?:\xef\xbb\xbf)?(\s+)(<\?xml[^>]*>)")
_NAME, _TEXT = pl.col("element"), pl.col("text")


def recognise(start: str) -> bool:
    if not re.match(r"\ufeff?\s*<", start):
        return False
    long_header = len(start) > 30_000 and "<teiHeader" in start and "</teiHeader" not in start
    return long_header or bool(
        re.search(r"<(\w+:)?(w|tok)\s[^<>]*\b(lemma|u?pos|msd|ana|type|c5)\s*=", start)
    )


def sample(file: CorpusFile, options: ReadOptions) -> str:
    """Words to tell the language by. The markup is English, and most of the file."""
    start = opening(file.path, _encoding(file, options), 1 << 20)
    words = re.sub(r"<[^<>]*>?", " ", start.partition("</teiHeader>")[2] or start).split()
    return " ".join(words)[: 1 << 16]


def _encoding(file: CorpusFile, options: ReadOptions) -> str | None:
    start = opening(file.path, None, 200)
    declared = re.match(r"""\s*<\?xml[^>]*encoding=["'](?!(?i:utf))([\w.-]+)""", start)
    return options.encoding or (declared[1] if declared else None)


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    """Cut before a sentence; a piece that starts inside a document gets that document's header."""
    checker = expat.ParserCreate("utf-8")

    def refuse_entities(*_: object) -> None:
        cure = "Expand them first, as with xmllint --noent --dropdtd."
        raise in_file(file.path, checker.CurrentLineNumber, f"XML entity declarations are not read. {cure}")

    checker.EntityDeclHandler = refuse_entities
    header, in_corpus = None, False
    # Each piece waits for the check of the next, or of the file's end, so that no faulty last one is parsed.
    waiting: list[Piece] = []
    try:
        for piece in pieces.cut(file, _encoding(file, options), size, _last_start):
            token_lines.decoded(piece)  # names the encoding as the cause, which Expat does not
            # Expat allows no blank line above the XML declaration.
            checker.Parse(_BLANK_TOP.sub(rb"\2\1", piece.data) if header is None else piece.data, False)
            yield from waiting
            waiting = [piece._replace(context=(b"<teiCorpus>" if in_corpus else b"") + (header or b""))]
            in_corpus = in_corpus or b"<teiCorpus" in piece.data
            header = _last_header(piece, in_corpus) or header or b""
        if header is not None:
            checker.Parse(b"", True)
        yield from waiting
    except expat.ExpatError as error:
        problem = f"the XML is not well-formed ({expat.ErrorString(error.code)})."
        raise in_file(file.path, error.lineno, f"{problem} Correct it there.") from error


def _last_start(data: bytes) -> int:
    end = len(data)
    for name in (rb"s", rb"(?:p|u|ab|lg)"):
        while found := re.compile(rb"(?s).*<(?=(?:\w+:)?%b[\s>])" % name).match(data, 0, end):
            at = found.end() - 1
            pairs = ((b"<!--", b"-->"), (b"<![CDATA[", b"]]>"), (b"<teiHeader", b"</teiHeader"))
            starts = (data.find(opener, data.rfind(closer, 0, at) + 1, at) for opener, closer in pairs)
            unclosed = [start for start in starts if start >= 0]
            if not unclosed:
                return at
            end = min(unclosed)
    return 0


def _last_header(piece: Piece, in_corpus: bool) -> bytes:
    """In a `<teiCorpus>`, a document that has no id is named after its line."""
    start = re.match(rb"(?s).*<(?:%b)(?=[\s>])" % "|".join(_DOCUMENTS).encode(), piece.data)
    if not start:
        return b""
    found = re.compile(rb"(?s)[^>]*>(\s*<teiHeader.*?</teiHeader>)?").match(piece.data, start.end())
    line = b' :line="%d"' % (piece.first_line + piece.data.count(b"\n", 0, start.end()))
    return b"<TEI" + (line if in_corpus else b"") + found[0] if found else b""


def parse(shard: Sequence[Piece], options: ReadOptions) -> Batch:
    tags = _tags(shard)
    tags, metadata = _documents(tags)
    words = _words(tags)
    links = _links(tags)
    if links.height:
        words = words.drop("head", "deprel").join(links, ["piece", "id"], "left", maintain_order="left")
    # A root's head is its sentence. Some corpora link neither it nor punctuation.
    head = pl.col("head").str.strip_prefix("#")
    rootless = (head == pl.col("sentence_id")) | head.is_null() & head.is_not_null().any().over("sentence")
    words = words.with_columns(head=pl.when(rootless).then(pl.lit("0")).otherwise(head))
    return token_lines.batch(token_lines.head_positions(words), shard, options, metadata)


def _plain(found: re.Match[str]) -> str:
    return "<!" + "\n" * found[0].count("\n") + ">" if found[1] is None else escape(found[1])


def _tags(shard: Sequence[Piece]) -> pl.DataFrame:
    """A row for each `tag`, with its `element`, its `step` in depth, and the `text` after it."""
    unparsed = re.compile(r"(?s)<(?:!--.*?(?:-->|\Z)|!\[CDATA\[(.*?)(?:\]\]>|\Z)|\?.*?(?:\?>|\Z))")
    parts = token_lines.split(
        shard, ["<!>" + unparsed.sub(_plain, token_lines.decoded(p)) for p in shard], "<"
    )
    tag = pl.col("tag")
    return (
        parts.with_columns(tag=_TEXT.str.extract(r"""^(?:[^>"']|"[^"]*"|'[^']*')*>""", 0))
        .drop_nulls("tag")
        .with_columns(
            _TEXT.str.slice(tag.str.len_chars()),
            element=tag.str.extract(r"[^\s/>]+", 0).str.replace(r"^\w+:", "").fill_null(""),
            step=pl.when(tag.str.starts_with("/"))
            .then(-1)
            .when(tag.str.ends_with("/>"))
            .then(0)
            .otherwise(1),
        )
        .with_row_index("row")
    )


def _depth(*names: str) -> pl.Expr:
    """In how many of these elements the text after each tag is."""
    return pl.when(_NAME.is_in(names)).then("step").otherwise(0).cum_sum().over("piece")


def _fields(tags: pl.DataFrame, fields: dict[str, list[str]]) -> pl.DataFrame:
    """The tags with a column for each field, from the first of its attributes that a tag has."""
    found = token_lines.attributes(tags.select("row", "tag"))
    for field, names in fields.items():
        values = pl.concat(found.filter(name=name) for name in names).unique("row", keep="first")
        tags = tags.join(
            values.select("row", pl.col("value").alias(field)), "row", "left", maintain_order="left"
        )
    return tags


def _documents(tags: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Each tag with its `document`, and what the headers say about the documents."""
    opens = _NAME.is_in(_DOCUMENTS) & (pl.col("step") > 0)
    tags = tags.with_columns(begun=opens.cum_sum().over("piece") > 0, in_header=_depth("teiHeader") > 0)
    opened = _fields(
        tags.with_columns(in_corpus=_depth("teiCorpus") > 0).filter(opens),
        {"id": _FIELDS["id"], "at": [":line"]},
    )
    line = pl.coalesce("at", pl.when("in_corpus").then(pl.col("line").cast(pl.String)))
    opened = opened.select("row", document=pl.coalesce("id", pl.format("line {}", line), pl.lit("")))
    tags = tags.join(opened, "row", "left", maintain_order="left")
    tags = tags.with_columns(pl.col("document").forward_fill().over("piece").replace("", None))
    return tags, _metadata(tags.filter("in_header", "begun"))


def _metadata(header: pl.DataFrame) -> pl.DataFrame:
    """From the headers' tags: the text of a description with all that is inside it, and any element's key."""
    described = pl.col("described")
    header = header.with_columns(described=_depth(*_DESCRIPTIONS) > 0)
    header = header.with_columns(group=(~described.shift(1, fill_value=False)).cum_sum())
    header = header.filter(described | pl.col("tag").str.contains("=", literal=True))
    elements = header.filter(pl.col("group").is_first_distinct()).drop("text")
    texts = _joined(header.lazy().filter(described), "group", "text")
    elements = elements.join(texts, "group", "left", maintain_order="left")
    elements = _fields(elements, {"key": ["key", "when", "ident"], "target": ["target"]})
    stated = _TEXT.str.replace_all(r"\s+", " ").str.strip_chars().replace("", None)
    value = pl.coalesce(
        "key", stated, pl.when(_NAME == "catRef").then(pl.col("target").str.strip_prefix("#"))
    )
    metadata = elements.filter(_NAME != "change").select("piece", "document", name=_NAME, value=value)
    metadata = metadata.drop_nulls("value").unique(maintain_order=True)
    return metadata.with_columns(token_lines.unescaped(metadata["value"]))


def _joined(tags: pl.LazyFrame, by: str, name: str) -> pl.DataFrame:
    """The text of each group of tags. Joining within the aggregation would take 500 bytes for each group."""
    texts = tags.filter(_TEXT != "").group_by(by).agg(_TEXT)
    return texts.select(by, _TEXT.list.join("").alias(name)).collect()


def _words(tags: pl.DataFrame) -> pl.DataFrame:
    opens = pl.col("step") >= 0
    tags = tags.with_columns(in_sentence=_depth("s") > 0, in_choice=_depth("choice") > 0, in_word=_depth("w"))
    aside = (_depth("del", "fw") > 0) | pl.col("in_sentence") & (_depth("note") > 0)
    aside |= pl.col("in_choice") & (_depth("sic", "orig", "abbr") > 0)
    tags = tags.filter(~pl.col("in_header"), ~aside)
    # A hyphen before a line break is the printer's, unless a capital follows.
    divided = _NAME.shift(-1).is_in(_BREAKS) & (pl.col("in_word") > 0)
    goes_on = (
        pl.when(_TEXT.str.contains(r"\S")).then(_TEXT.str.contains(r"^\s*\p{Ll}")).shift(-1).backward_fill()
    )
    tags = tags.with_columns(
        pl.when(divided & goes_on).then(_TEXT.str.replace(_HYPHEN, "")).otherwise(_TEXT).alias("text"),
        depth=_depth("w", "tok", "pc", "c"),
        multiword=pl.when(_NAME == "mw")
        .then(pl.when(pl.col("step") > 0).then("row").otherwise(-1))
        .forward_fill(),
    )
    is_token = _NAME.is_in(["w", "tok", "pc"]) | (_NAME == "c") & (pl.col("in_word") == 0)
    parts = (_NAME == "s") | ~pl.col("in_sentence") & _NAME.is_in(_BLOCKS)
    sentences = _fields(tags.filter(_NAME == "s"), {"sentence_id": [*_FIELDS["id"], "n"]})
    tags = tags.with_columns(
        token=pl.when(is_token & opens).then("row").forward_fill(),
        outermost=pl.when(is_token & opens & (pl.col("depth") == pl.col("step"))).then("row").forward_fill(),
        block=pl.when(parts | pl.col("piece").is_first_distinct()).then("row").forward_fill(),
    )
    words = _fields(tags.filter(is_token, opens), _FIELDS)
    for name, where in {"own": pl.col("depth") != 0, "gap": pl.col("depth") == 0}.items():
        texts = _joined(tags.lazy().filter(where), "token", name)
        words = words.join(texts, "token", "left", maintain_order="left").with_columns(
            pl.col(name).fill_null("")
        )
    words = words.join(sentences.select("sentence_id", block="row"), "block", "left", maintain_order="left")
    words = _contractions(words.with_columns(token_lines.unescaped(words["own"])))
    words = _wholes(words, _fields(tags.filter(_NAME == "mw"), {"whole": _FIELDS["xpos"] + ["pos"]}))
    starts = pl.col("block").is_first_distinct()
    starts |= ~pl.col("in_sentence") & token_lines.after_full_stop(pl.col("form"))
    return _annotated(words.with_columns(sentence=starts.cum_sum()).drop("text"))


def _contractions(words: pl.DataFrame) -> pl.DataFrame:
    """Each word's `form` and its place in the text. A `<w>` around other words gives them its text."""
    own, whole = pl.col("own"), pl.col("outermost")
    words = words.with_columns(
        own.str.strip_chars().str.replace_all(r"\s*[\r\n]\s*", ""), spaced=own.str.contains(r"\s$")
    )
    nested = whole.is_duplicated()
    glued = pl.col("join").is_in(["right", "both"]) | pl.col("join").shift(-1).is_in(["left", "both"])
    words = words.with_columns(
        glued=glued.any().over(whole),
        text=own.str.join().over(whole),
        wrapper=nested & (whole == pl.col("row")),
    )
    # Spacing is in `join`, or else in the white space of a file that is not laid out a word to a line.
    apart = pl.col("spaced") | (pl.col("gap") != "") | (own.shift(-1) == "") & (_NAME.shift(-1) == "c")
    literal = (apart & ~pl.col("gap").str.contains("[\r\n]")).mean().over("piece") > 0.3
    by_join = pl.col("glued").any().over("piece")
    words = words.with_columns(
        form=pl.coalesce(pl.col("norm").replace("", None), own.str.replace_many(*_OLD_LETTERS)),
        space_after=pl.when(by_join).then(~pl.col("glued")).when(literal).then(apart),
    ).filter(~pl.col("wrapper"), pl.col("form") != "")
    return words.with_columns(
        written=pl.when(~nested)
        .then(pl.when(own != "").then(own))
        .when(whole.is_first_distinct())
        .then("text")
        .otherwise(pl.lit("")),
        space_after=pl.when(whole.is_last_distinct()).then("space_after").otherwise(False),
    )


def _wholes(words: pl.DataFrame, multiwords: pl.DataFrame) -> pl.DataFrame:
    """Join the parts of a divided word, and the words of an `<mw>` that has a tag of its own."""
    later = pl.col("part").is_in(["M", "F"]) & pl.col("part").shift().is_in(["I", "M"])
    lemma = pl.col("lemma")
    words = words.with_columns(
        pl.when(later.shift(-1)).then(pl.col(name).str.replace(_HYPHEN, "")).otherwise(name).alias(name)
        for name in ("form", "written")
    )
    # Each part has the lemma of the whole, or none.
    words = words.with_columns(lemma=pl.when(later).then(pl.lit("")).otherwise(lemma))
    words = token_lines.merged(words, later, between="")
    words = words.join(
        multiwords.select("whole", multiword=pl.col("row").cast(pl.Int64)),
        "multiword",
        "left",
        maintain_order="left",
    )
    inside = pl.col("whole").is_not_null() & pl.col("head").is_null()
    words = words.with_columns(
        pl.when(~inside).then("upos").alias("upos"), xpos=pl.when(inside).then("whole").otherwise("xpos")
    )
    return token_lines.merged(words, inside & ~pl.col("multiword").is_first_distinct())


def _annotated(words: pl.DataFrame) -> pl.DataFrame:
    """Tags may be pointers, and `msd` holds either a tag or features, with the UD tag among them."""
    feats = pl.col("feats")
    listed = feats.str.contains("=", literal=True)
    universal = feats.str.extract(r"UPos(?:Tag)?=(\w+)")
    tag = pl.coalesce(pl.when(~listed).then(feats), "xpos", pl.when(universal.is_not_null()).then("upos"))
    return words.with_columns(
        upos=pl.coalesce(universal, "upos"),
        xpos=tag.str.replace(r"^(#|mte:)", ""),
        feats=pl.when(listed).then(feats.str.replace(r"UPos(Tag)?=\w+\|?", "").replace("", None)),
        lemma=pl.col("lemma").replace("", None),
    )


def _links(tags: pl.DataFrame) -> pl.DataFrame:
    """The `head` and `deprel` of each word `id`. Of several layers of syntax, UD's is taken."""
    fields = {"label": ["ana", "type"], "target": ["target", "targets"], "order": ["targFunc"]}
    links = _fields(tags.filter(_NAME.is_in(["link", "linkGrp"]), pl.col("step") >= 0), fields)
    group = pl.when(_NAME == "linkGrp").then(pl.col("tag")).forward_fill()
    order = pl.when(_NAME == "linkGrp").then(pl.col("order").fill_null("")).forward_fill()
    links = links.with_columns(group=group, order=order, ends=pl.col("target").str.extract_all(r"[^\s#]+"))
    links = links.filter(
        _NAME == "link", pl.col("ends").list.len() == 2, pl.col("group").str.contains("(?i)syn|dep|head|UD")
    )
    head = pl.col("order").str.contains(r"(?i)\s(head|gov\w*)\s*$").cast(pl.Int8)
    return (
        links.sort(~pl.col("group").str.contains("UD"), "row")
        .select(
            "piece",
            id=pl.col("ends").list.get(1 - head),
            head=pl.col("ends").list.get(head),
            deprel=pl.col("label").str.replace(r"^#|^[\w-]*syn[:.]", "").str.replace_all("_", ":"),
        )
        .unique(["piece", "id"], keep="first")
    )
