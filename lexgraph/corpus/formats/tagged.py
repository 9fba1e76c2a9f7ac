"""Running text in which each word has its tag: `word/TAG` or `word_TAG`, or `word/TAG/lemma`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import polars as pl

from lexgraph.corpus import pieces
from lexgraph.corpus.batch import Batch
from lexgraph.corpus.formats import token_lines
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions, opening
from lexgraph.corpus.schemes import tagsets
from lexgraph.errors import in_file

_NOTATIONS = [
    *(rf"^(?P<form>.+)[{mark}](?P<xpos>[^{mark}]+)$" for mark in "/_|"),
    *(rf"^(?P<form>.+)[{mark}](?P<xpos>[^{mark}]+)[{mark}](?P<lemma>[^{mark}]+)$" for mark in "/_|"),
]
# The Penn Treebank's chunk brackets and rules, and the odd XML tag.
_NO_WORD = re.compile(r"^([\[\]]|=+|</?[A-Za-z]+/?>)$")
# The Brown Corpus gives "Atlanta's" and "I'll" one tag, and the patterns need two words.
_CLITICS = [
    (r"(\w)(['’]s?)/(n[nprs]+)\$(\S*)", "${1}/${3}${4} ${2}/$$"),
    (r"(\w)(['’]\w+)/([a-z]+)\+(\S+)", "${1}/${3} ${2}/${4}"),
]


class Style(NamedTuple):
    notation: int
    wrapped: bool
    """Whether sentences run on over the ends of lines."""


def _style(start: str, options: ReadOptions | None = None) -> Style | None:
    lines = [line.split() for line in start[:2000].removeprefix("\ufeff").splitlines()]
    items = [item for line in lines for item in line if not _NO_WORD.match(item)]
    for number, notation in enumerate(_NOTATIONS):
        tags = Counter(found["xpos"] for found in map(re.compile(notation).match, items) if found)
        if tags.total() > 0.8 * len(items) and tagsets.fitting(tags, options):
            ends = [line[-1] for line in lines if line]
            stops = sum(item[0] in ".!?" for item in items)
            return Style(number, stops > 1 and sum(end[0] in ".!?;:'\"”)" for end in ends) < len(ends) / 2)
    return None


def recognise(start: str) -> bool:
    return _style(start) is not None


def has_tags(start: str) -> bool:
    """Whether nearly every word has something joined to it, be that a tag of no known set."""
    items = start[:2000].split()
    joined = (
        sum(bool(re.fullmatch(rf"[^{mark}]+({re.escape(mark)}[^{mark}]+)+", item)) for item in items)
        for mark in "/_|"
    )
    return len(items) > 3 and max(joined) > 0.8 * len(items)


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    start = opening(file.path, options.encoding)
    if not start.strip("\ufeff \t\r\n"):
        return
    style = _style(start, options)
    if style is None:
        problem = (
            "no tagset fits the tags." if has_tags(start) else "no tagged words were found. Write word/TAG."
        )
        raise in_file(file.path, 1, f"{problem} {tagsets.advice(options)}")
    for piece in pieces.cut_lines(file, options.encoding, size, lambda data: _last_end(data, style.wrapped)):
        yield piece._replace(context=b"%d %d\n" % style)


def _last_end(data: bytes, wrapped: bool) -> int:
    if not wrapped and (end := data.rfind(b"\n") + 1):
        return end
    stops = re.finditer(rb"[.!?](?<=\s.)[/_|]\S+\s+(?=[A-Z]|\xd0[\x90-\xaf])", data)
    return max((stop.end() for stop in stops), default=data.rfind(b"\n") + 1)


def parse(shard: Sequence[Piece], options: ReadOptions) -> Batch:
    styles = pl.DataFrame([list(map(int, p.context.split())) for p in shard], Style._fields, orient="row")
    shard = [piece._replace(context=b"") for piece in shard]
    lines = token_lines.split(shard, [token_lines.decoded(piece) for piece in shard], "\n")
    text = pl.col("text").str.replace_all("\ufeff", "", literal=True)
    for pattern, replacement in _CLITICS:
        text = text.str.replace_all(pattern, replacement)
    lines = lines.hstack(styles[lines["piece"]]).with_columns(item=text.str.extract_all(r"\S+"))
    ends = (pl.col("wrapped") == 0) | (pl.col("item").list.len() == 0) | pl.col("piece").is_first_distinct()
    words = lines.select("piece", "line", "notation", "item", block=ends.cum_sum()).explode("item")
    words = words.filter(~pl.col("item").str.contains(_NO_WORD.pattern)).with_row_index()
    words = pl.concat(
        [
            words.filter(notation=number).with_columns(
                pl.col("item").str.extract_groups(_NOTATIONS[number]).struct.unnest()
            )
            for number in styles["notation"].unique()
        ],
        how="diagonal",
    ).sort("index")
    form = pl.coalesce("form", "item").str.replace_all(r"\/", "/", literal=True)
    opens = pl.col("block").is_first_distinct() | token_lines.after_full_stop(form)
    words = token_lines.with_ditto_tags_merged(words.with_columns(form=form, sentence=opens.cum_sum()))
    return token_lines.batch(words, shard, options)
