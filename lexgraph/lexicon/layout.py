"""An entry as it is read: senses, their blocks, and lines of running text. The terminal, pages and books print this."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

import polars as pl

from lexgraph import schema
from lexgraph.languages.headings import Headings
from lexgraph.lexicon.entries import ENTRY, LINE, PATTERN, Entries, Row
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
    annotated = _annotated(found, table)
    table = table.with_columns(apart=among("id", annotated), line_number=pl.struct(LINE).rle_id())
    table = table.sort("line_number", "apart", maintain_order=True)
    examples = _examples(found, table.filter(~pl.col("apart")))
    marks = found.mark_texts(headings)
    own = {(word, pos): mark for word, pos, mark in marks.filter("own").select(*ENTRY, "mark").rows()}
    table = table.join(marks, on=[*ENTRY, "id"], how="left", maintain_order="left")
    table = table.select(
        *ENTRY,
        *("group", "group_name", "block", "line", "function", "size", "line_number"),
        pair=pl.struct(*_running_text(), "id", "other", pl.col("mark").fill_null("")),
    )
    lines = table.group_by("line_number", maintain_order=True).agg(pl.exclude("pair").first(), "pair")

    def line(row: Row) -> Line:
        lf, pairs = row["function"], [Pair(**pair) for pair in row["pair"]]
        label = headings.paraphrase(lf) if lf else headings.word(row["line"]) if row["line"] else ""
        running = [pair for pair in pairs if pair.id not in annotated]
        apart = [annotated[pair.id]._replace(mark=pair.mark) for pair in pairs if pair.id in annotated]
        return Line(label, lf, running, row["size"] - len(pairs), examples.get(row["line_number"]), apart)

    for (word, pos), rows in groupby(lines.iter_rows(named=True), itemgetter(*ENTRY)):
        groups = [(key, list(each)) for key, each in groupby(rows, itemgetter("group", "group_name"))]
        several = len(groups) > 1
        senses = [
            Sense(
                id,
                number if id and several else None,
                name or (headings.word("ungrouped") if several else ""),
                [
                    _block(headings, key, list(map(line, some)))
                    for key, some in groupby(each, itemgetter("block"))
                ],
            )
            for number, ((id, name), each) in enumerate(groups, 1)
        ]
        yield Article(word, words[word, pos], pos, senses, own.get((word, pos), ""))


def _block(headings: Headings, key: str, lines: list[Line]) -> Block:
    """A first line without a function cannot say *also*."""
    first = lines[0]._replace(label="") if lines[0].label == headings.word("unlabelled") else lines[0]
    return Block(headings.word(key), [first, *lines[1:]])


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
    return {
        row["line_number"]: row for row in quoted.unique("line_number", keep="first").iter_rows(named=True)
    }


def marked(example: Row) -> list[tuple[str, bool]]:
    """A sentence in pieces, each with whether it is one of the collocation's words."""
    text = example["text"]
    spans = [(example[f"{role}_start"], example[f"{role}_end"]) for role in ("base", "collocate")]
    spans = [span for span in spans if None not in span]
    cuts = sorted({0, len(text), *(cut for span in spans for cut in span)})
    return [(text[start:end], any(a <= start < b for a, b in spans)) for start, end in pairwise(cuts)]
