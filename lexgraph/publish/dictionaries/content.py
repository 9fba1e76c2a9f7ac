"""A lexicon's entries as the formats take them: numbered, in alphabetical order, and with ids that XML accepts.

A collocation is listed under both its words. It is at `home` under one of them, and has its examples there.
That is its keyword: the base, or the collocate where the function runs the other way (*bore to tears*).
In a built-in dictionary, it is the first group that lists it.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import polars as pl

from lexgraph import progress
from lexgraph.errors import in_file
from lexgraph.languages.headings import Headings, choose
from lexgraph.lexicon import functions, keys, layout
from lexgraph.lexicon.entries import BLOCK, ENTRY, LINE, PATTERN, Entries, ranked
from lexgraph.lexicon.keys import POS_NAMES
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.lexicon.spelling import alphabetical
from lexgraph.linguistics import inventory
from lexgraph.publish.dictionaries import phrasing
from lexgraph.publish.rdf import content
from lexgraph.publish.settings import Metadata

ITEMS_AT_ONCE = 20_000

# The letters that validators accept in an XML id: they follow the fourth edition of XML 1.0.
_NOT_IN_ID = "[^0-9a-z_.ß-öø-ıĴ-ľŁ-ňŊ-žά-ώа-яё-ќ一-龥-]"


class Part(NamedTuple):
    """Some entries. Every table is in the dictionary's order, and `n` numbers the entries."""

    entries: pl.DataFrame
    """`entry`, `lemma`, `pos`, `pos_name`, `freq`, and whether it is `listed` or only another entry's partner."""
    senses: pl.DataFrame
    """`sense_id`, `ili`, `synset`, `definition`, the group's name as `gloss`, and the columns of `Entries.groups`."""
    items: pl.DataFrame
    """The collocations under the listed words, numbered by `item`. See `_items`."""
    examples: pl.DataFrame
    """`text`, `source` and `place`, numbered by `quote`, with the `item` and `sense_id` that they stand under."""
    frames: pl.DataFrame
    """A verb's `frame`, its `pattern` in words, `freq`, `share` and typical `fillers`."""
    fields: pl.DataFrame
    """The `name` and `value` of what users' lists say of an `item` that is at home."""


class Dictionary:
    def __init__(
        self, snapshot: Snapshot, metadata: Metadata, headings: str | None = None, *, unfold: bool = False
    ) -> None:
        self.snapshot, self.lang, self.unfold = snapshot, snapshot.lang, unfold
        self.headings = choose(self.lang, headings)
        self.metadata = metadata.filled(snapshot, self.headings.code)
        self.title = " ".join(str(self.metadata.title).split())
        self.credits = phrasing.credits(snapshot, self.metadata, self.headings)

    @cached_property
    def _entries(self) -> Entries:
        if (pairs := self.snapshot.collocations()).is_empty():
            more_text = "Build it from more text, or with a lower --min-freq."
            cure = more_text if self.snapshot.has_corpus else "Bring in a list, or build it from a corpus."
            raise in_file(self.snapshot.path, None, f"this lexicon has no collocations. {cure}")
        shown = pairs if self.unfold else pairs.filter(~functions.FOLDED)
        return Entries(self.snapshot, ranked(shown if shown.height else pairs))

    def articles(self, items: pl.DataFrame) -> Iterator[layout.Article]:
        """Some of the items as running text."""
        return layout.articles(self._entries, items, self.headings)

    @cached_property
    def concepts(self) -> pl.DataFrame:
        return content.concepts_above(self.snapshot, self._entries.groups["sense"].drop_nulls().unique())

    @cached_property
    def all(self) -> Part:
        found = self._entries
        entries = (
            found.words.sort(*alphabetical(pl.col("lemma")), pl.col("pos").cast(pl.Enum(list(POS_NAMES))))
            .with_columns(
                entry=xml_id(keys.entry_id()),
                pos_name=pl.col("pos").replace_strict(POS_NAMES),
                listed=self.snapshot.selection.is_headword("lemma"),
            )
            .with_row_index("n")
        )
        senses = (
            found.groups.join(entries.drop("freq"), on=ENTRY)
            .join(
                self.concepts.select("sense", "ili", "synset", pl.col("definition").replace("", None)),
                on="sense",
                how="left",
            )
            .with_columns(sense_id=_sense_id("entry", "group"), gloss="group_name")
            .sort("n", "group_number")
        )
        fields = self.snapshot.fields()
        items = _items(
            found.arranged.join(layout.own_fields(fields), "id", "left", maintain_order="left"),
            senses,
            self.headings,
        )
        fields = (
            items.filter("home").select("id", "n", "item").join(fields, "id", maintain_order="left_right")
        )
        frames = (
            found.frames(self.headings.code)
            .join(entries.select(*ENTRY, "n"), on=ENTRY)
            .sort("n", -pl.col("freq"), "frame")
        )
        frames = frames.with_columns(pl.col("fillers").list.join("; "))
        return Part(entries, senses, items, _examples(self.snapshot.examples(), items), frames, fields)

    @property
    def functions(self) -> list[inventory.LexicalFunction]:
        """Those in use."""
        return list(functions.in_use(self.all.items["function"].unique()).values())

    def parts(self) -> Iterator[Part]:
        """The entries, so many at a time that their text is small."""
        total = self.all.entries.height
        ends = self.all.items["n"].gather_every(ITEMS_AT_ONCE, ITEMS_AT_ONCE).to_list()
        bounds = sorted({0, *ends, total})
        with progress.task("Writing entries", total) as advance:
            for start, end in pairwise(bounds):
                yield Part._make(t.filter(pl.col("n").is_between(start, end, "left")) for t in self.all)
                advance(end - start)


def xml_id(id: pl.Expr) -> pl.Expr:
    """An id of `lexicon.keys` that XML accepts. It stays distinct, since escapes have two underscores."""

    def escape(ids: pl.Series) -> pl.Series:
        odd = ids.filter(ids.str.contains(_NOT_IN_ID)).str.extract_all(_NOT_IN_ID).explode().drop_nulls()
        escapes = {letter: f"_{ord(letter):x}_" for letter in odd.unique()}
        return ids.str.replace_many(escapes) if escapes else ids

    return id.map_batches(escape, pl.String, is_elementwise=True).str.replace("^[0-9]", "_${0}")


def _sense_id(entry: str, group: str) -> pl.Expr:
    """A group without a sense has its entry's id, which XML needs for the entry."""
    own = pl.when(pl.col(group).str.contains(".", literal=True)).then(group)
    return xml_id(own.otherwise(pl.col(entry) + f".{content.UNRESOLVED}"))


def _items(items: pl.DataFrame, senses: pl.DataFrame, headings: Headings) -> pl.DataFrame:
    """To `Entries.arranged` this adds each word's `entry` and `sense_id`, `meaning`, `pattern` (the wording with its
    preposition), `remarks`, `type` (the function, else the relation), and the block's `title`.

    A `cross_reference` is a pair that a built-in dictionary lists only in its other word's entry.
    """
    titles = {block: headings.word(block) for block in items["block"].unique()}
    group, first = [*ENTRY, "group"], pl.min("place").over("id")
    by_function = pl.col("keyword") | ~pl.col("other_listed")
    home = pl.when(first.is_null()).then(by_function).otherwise(pl.col("place").eq_missing(first))
    ids = senses.select(*group, "entry", "sense_id", "listed")
    others = ids.rename(lambda name: f"other_{name}")
    return (
        items.with_columns(other_word=pl.col("other").str.to_lowercase())
        .join(ids.hstack(senses.select("n")), on=group, how="left", nulls_equal=True, maintain_order="left")
        .join(
            others,
            on=[f"other_{name}" for name in group],
            how="left",
            nulls_equal=True,
            maintain_order="left",
        )
        .filter("listed", pl.col("other_entry").is_not_null())
        .sort("n", maintain_order=True)
        .with_columns(
            home=home & pl.when(home).then("id").is_first_distinct(),
            cross_reference=first.is_not_null() & pl.col("place").is_null(),
            title=pl.col("block").replace_strict(titles, return_dtype=pl.String),
            block_number=pl.struct(BLOCK).rle_id(),
            set_number=pl.struct(*LINE, "set").rle_id(),
            xml_id=xml_id(pl.col("id")),
            meaning=pl.col("function").replace_strict(
                headings.functions, default=None, return_dtype=pl.String
            ),
            type=pl.coalesce("function", "relation"),
            pattern=PATTERN,
            remarks=phrasing.remarks(),
        )
        .with_columns(pl.col("set_number") - pl.first("set_number").over("block_number") + 1)
        .with_row_index("item")
    )


def _examples(examples: pl.DataFrame, items: pl.DataFrame) -> pl.DataFrame:
    homes = items.filter("home").select("id", "xml_id", "n", "item", "sense_id", "role", "other", "function")
    return (
        examples.filter(pl.col("text") != "")
        .join(homes, on="id")
        .sort("item", "rank")
        .with_columns(pl.col("source").replace("", None), place=phrasing.place())
        .with_row_index("quote")
    )
