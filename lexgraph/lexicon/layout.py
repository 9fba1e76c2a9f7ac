"""An entry as it is read: senses, their blocks, and lines of running text. The terminal, pages and books print this."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, islice, pairwise, starmap
from operator import itemgetter
from typing import NamedTuple

import polars as pl

from lexgraph import schema
from lexgraph.languages.headings import Headings
from lexgraph.lexicon.entries import BLOCK, ENTRY, LINE, PATTERN, Entries, Row, as_rows
from lexgraph.lexicon.snapshot import among

EXAMPLE_LENGTH = 140
"""A longer sentence is quoted only for want of a shorter one."""
QUOTED_PAIRS = 3
"""A line's example is that of one of its first pairs."""


class Pair(NamedTuple):
    """A collocation's share of its line. Neighbours say once what their wordings have in common."""

    lead: str
    form: str
    """The other word as the wording has it, or the whole of a term or an idiom."""
    tail: str
    id: str
    other: str
    mark: str = ""
    """*mostly in news*, *rising*"""

    @property
    def marked_tail(self) -> str:
        return f" [{self.mark}]{self.tail}" if self.mark else self.tail


class Annotated(NamedTuple):
    """A collocation that a user's list says more about. It stands by itself, after its line's running text."""

    id: str
    wording: str
    fields: list[tuple[str, str]]
    examples: list[Row]
    mark: str = ""

    @property
    def remarks(self) -> str:
        named = (text if name == schema.DEFINITION else f"{name}: {text}" for name, text in self.fields)
        return "; ".join(filter(None, [*named, self.mark]))


def own_fields(fields: pl.DataFrame) -> pl.DataFrame:
    """For each `id` in a table of `schema.FIELDS`, all as one text."""
    named = pl.format("{}: {}", "name", "value")
    return fields.group_by("id").agg(own_fields=named.str.join("; "))


class Line(NamedTuple):
    label: str
    """The paraphrase, if there is a function."""
    lf: str | None
    pairs: list[Pair]
    left: int
    """How many are over the limit."""
    example: Row | None
    annotated: list[Annotated]


class Block(NamedTuple):
    heading: str
    """With `~` for the headword."""
    lines: list[Line]

    @property
    def quoted(self) -> Line | None:
        """The line whose example stands for the block, where there is room for only one."""
        lengths = [(len(line.example["text"]), line) for line in self.lines if line.example]
        return min(lengths, key=lambda each: max(each[0], EXAMPLE_LENGTH))[1] if lengths else None


class Sense(NamedTuple):
    id: str | None
    number: int | None
    """None for an entry's only group, and for the pairs in none."""
    name: str
    blocks: list[Block]

    @property
    def title(self) -> str:
        return f"{self.number}. {self.name}" if self.number else self.name


class Article(NamedTuple):
    word: str
    lemma: str
    pos: str
    senses: list[Sense]
    mark: str


def articles(
    found: Entries, items: pl.DataFrame, headings: Headings, limit: int | None = None
) -> Iterator[Article]:
    """Some of `found.arranged`, in their order. `limit` is for each line."""
    lemmas = found.words.join(items, on=ENTRY, how="semi").select(*ENTRY, "lemma")
    words = {(word, pos): lemma for word, pos, lemma in lemmas.rows()}
    # Two relations may have one wording: *pretax charge* as an adjective and as a compound.
    table = items.unique([*LINE, "wording", "preposition"], keep="first", maintain_order=True)
    table = table.with_columns(position=pl.int_range(pl.len()).over(LINE), size=pl.len().over(LINE))
    table = table if limit is None else table.filter(pl.col("position") < limit)
    marks = found.mark_texts(headings)
    own = {(word, pos): mark for word, pos, mark in marks.filter("own").select(*ENTRY, "mark").rows()}
    table = table.join(marks, on=[*ENTRY, "id"], how="left", maintain_order="left")
    heading = cache(headings.word)
    for (word, pos), rows in groupby(_lines(found, table, headings), itemgetter(*ENTRY)):
        groups = [(key, list(each)) for key, each in groupby(rows, itemgetter("group", "group_name"))]
        several = len(groups) > 1
        senses = [
            Sense(
                id,
                number if id and several else None,
                name or (headings.word("ungrouped") if several else ""),
                [
                    Block(heading(key), [row["line"] for row in some])
                    for key, some in groupby(each, itemgetter("block"))
                ],
            )
            for number, ((id, name), each) in enumerate(groups, 1)
        ]
        yield Article(word, words[word, pos], pos, senses, own.get((word, pos), ""))


def _lines(found: Entries, table: pl.DataFrame, headings: Headings) -> list[Row]:
    """Each `line`, with the entry, the group and the block that it stands in."""
    annotated = _annotated(found, table)
    table = table.with_columns(apart=among("id", annotated), line_number=pl.struct(LINE).rle_id())
    table = table.sort("line_number", "apart", maintain_order=True) if annotated else table
    examples = _examples(found, table.filter(~pl.col("apart")))
    texts = table.select(*_running_text(), "id", "other", pl.col("mark").fill_null(""))
    pairs = map(Pair, *(column.to_list() for column in texts))

    @cache
    def label(lf: str | None, kind: str | None, is_first: bool) -> str:
        """A first line without a function cannot say *also*."""
        text = headings.paraphrase(lf) if lf else headings.word(kind) if kind else ""
        return "" if is_first and text == headings.word("unlabelled") else text

    def line(
        number: int, lf: str | None, kind: str | None, is_first: bool, running: int, apart: int, left: int
    ) -> Line:
        """It takes the next of the pairs."""
        text = list(islice(pairs, running))
        rest = [annotated[pair.id]._replace(mark=pair.mark) for pair in islice(pairs, apart)]
        return Line(label(lf, kind, is_first), lf, text, left, examples.get(number), rest)

    lines = table.group_by("line_number", maintain_order=True).agg(
        pl.first(*LINE, "group_name", "function", "size"), pl.sum("apart"), pl.len()
    )
    values = lines.select(
        *("line_number", "function", "line"),
        pl.struct(BLOCK).is_first_distinct(),
        pl.col("len") - pl.col("apart"),
        "apart",
        pl.col("size") - pl.col("len"),
    )
    return as_rows(lines.select(*BLOCK, "group_name"), line=starmap(line, values.iter_rows()))


def _running_text() -> list[pl.Expr]:
    """*attract, draw | deserve attention; catch sb's attention*: commas join near-synonyms, and a bar parts them."""

    def changes(*columns: str, by: int = 1) -> pl.Expr:
        return pl.any_horizontal(pl.col(name).ne_missing(pl.col(name).shift(by)) for name in columns)

    before, after, frame = pl.col("before"), pl.col("after"), [*LINE, "apart", "before", "after"]
    lead = (
        pl.when(changes(*LINE))
        .then(before)
        .when(changes(*frame) | changes("set") & (before + after == ""))
        .then("; " + before)
        .when(changes("set"))
        .then(pl.lit(" | "))
        .otherwise(pl.lit(", "))
    )
    tail = pl.when(changes(*frame, by=-1)).then(after).otherwise(pl.lit(""))
    return [lead.alias("lead"), pl.col("form"), tail.alias("tail")]


def _annotated(found: Entries, table: pl.DataFrame) -> dict[str, Annotated]:
    """By their ids. An example without a source is the user's own."""
    listed = table.drop_nulls("listed_in")
    if listed.is_empty() or not found.snapshot.revision:
        return {}
    ids = listed["id"].unique().to_list()
    fields = found.snapshot.fields(ids).rows_by_key("id")
    own = found.snapshot.examples(ids).filter(pl.col("source").is_null()).rows_by_key("id", named=True)
    return {
        id: Annotated(id, wording, fields.get(id, []), own.get(id, []))
        for id, wording in listed.select("id", PATTERN).rows()
        if id in fields or id in own
    }


def _examples(found: Entries, table: pl.DataFrame) -> dict[int, Row]:
    """By the number of the line. An entry quotes a sentence only once."""
    firsts = table.select(*ENTRY, "id", "position", "line_number").filter(pl.col("position") < QUOTED_PAIRS)
    best = found.snapshot.examples(firsts["id"].unique().to_list()).filter(pl.col("text") != "", rank=1)
    quoted = firsts.join(best, on="id")
    quoted = quoted.sort("line_number").unique([*ENTRY, "text"], keep="first", maintain_order=True)
    quoted = quoted.sort(pl.col("text").str.len_chars().clip(EXAMPLE_LENGTH), "position")
    return {row["line_number"]: row for row in as_rows(quoted.unique("line_number", keep="first"))}


def _span(start: int | None, end: int | None) -> range:
    return range(0) if start is None or end is None else range(start, end)


def marked(example: Row) -> list[tuple[str, bool]]:
    """A sentence in pieces, each with whether it is one of the collocation's words."""
    text = example["text"]
    base = _span(example["base_start"], example["base_end"])
    collocate = _span(example["collocate_start"], example["collocate_end"])
    cuts = sorted({0, base.start, base.stop, collocate.start, collocate.stop, len(text)})
    return [(text[start:end], start in base or start in collocate) for start, end in pairwise(cuts)]
