"""The entries that every format shows: a word, its senses, and under each sense its collocations.

A collocation is listed under both its words. It is at `home` under one of them, and has its examples there.
That is its keyword: the base, or the collocate where the function runs the other way (*bore to tears*).
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import polars as pl

from lexgraph import progress, schema
from lexgraph.errors import in_file
from lexgraph.lexicon import functions, keys, lookup
from lexgraph.lexicon.selection import Selection
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics import inventory
from lexgraph.linguistics.relations import PARTS_OF_SPEECH, RELATIONS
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
    """`sense_id`, `number`, the columns of `schema.CONCEPTS` and a `gloss`. The last may have no `sense`."""
    items: pl.DataFrame
    """The collocations under the listed words, numbered by `item`. See `_items`."""
    examples: pl.DataFrame
    """`text`, `source` and `place`, numbered by `quote`, with the `item` and `sense_id` that they stand under."""
    frames: pl.DataFrame
    """A verb's `frame`, its `pattern` in words, `freq`, `share` and typical `fillers`."""


class Dictionary:
    def __init__(self, snapshot: Snapshot, metadata: Metadata) -> None:
        found = content.gather(snapshot)
        if found.collocations.is_empty():
            cure = "Build it from more text, or with a lower --min-freq."
            raise in_file(snapshot.path, None, f"this lexicon has no collocations. {cure}")
        self.snapshot, self.lang, self.metadata = snapshot, snapshot.lang, metadata.filled(snapshot)
        self.title = " ".join(str(self.metadata.title).split())
        self.credits = phrasing.credits(snapshot.manifest, metadata)
        self.concepts = found.concepts
        entries = _entries(found.entries, snapshot.selection, snapshot.lang)
        sides = _sides(found.collocations, entries)
        senses = _senses(sides, entries, found.concepts, snapshot.built("senses"))
        items = _items(sides.filter("listed"), senses)
        self.all = Part(entries, senses, items, _examples(found.examples, items), _frames(found, entries))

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


def _alphabetical(lemma: pl.Expr, lang: str) -> pl.Expr:
    """Capitals and accents do not count, except where they make a letter of its own."""
    letters = {"ß": "ss", "œ": "oe", "æ": "ae", "й": "и\uffff"} | ({"ñ": "n\uffff"} if lang == "es" else {})
    return (
        lemma.str.to_lowercase().str.replace_many(letters).str.normalize("NFKD").str.replace_all(r"\p{M}", "")
    )


def _entries(entries: pl.DataFrame, selection: Selection, lang: str) -> pl.DataFrame:
    lemma, pos = pl.col("lemma"), pl.col("pos")
    return (
        entries.sort(
            _alphabetical(lemma, lang),
            lemma.str.to_lowercase(),
            lemma,
            pos.cast(pl.Enum(list(PARTS_OF_SPEECH))),
        )
        .with_columns(
            xml_id(pl.col("entry")),
            pos_name=pos.replace_strict(PARTS_OF_SPEECH),
            listed=selection.is_headword("lemma"),
        )
        .with_row_index("n")
    )


def _sides(pairs: pl.DataFrame, entries: pl.DataFrame) -> pl.DataFrame:
    """Two adjacent rows for each pair, each knowing the other's entry and sense."""
    is_base = pl.col("role") == "base"
    sides = lookup.from_both_sides(pairs.with_columns(turned=schema.REVERSED)).with_columns(
        entry=xml_id(pl.when(is_base).then("base_entry").otherwise("collocate_entry")),
        keyword=is_base != pl.col("turned"),
    )
    sides = sides.join(
        entries.select("entry", "n", "listed"), on="entry", maintain_order="left"
    ).with_columns(
        sense_id=xml_id(
            pl.format("{}.{}", "entry", keys.escaped(pl.col("sense")).fill_null(content.UNRESOLVED))
        )
    )
    partner = pl.int_range(pl.len()) ^ 1
    sides = sides.with_columns(
        pl.col("entry", "sense", "sense_id", "listed").gather(partner).name.prefix("other_")
    )
    return sides.with_columns(home=pl.col("keyword") | ~pl.col("other_listed"))


def _senses(
    sides: pl.DataFrame, entries: pl.DataFrame, concepts: pl.DataFrame, ranks: pl.DataFrame
) -> pl.DataFrame:
    """The senses in use, in the wordnet's order."""
    ranks = ranks.group_by("lemma", "pos", "sense").agg(pl.min("rank"))
    above = concepts.select(hypernym="sense", kind=pl.col("lemmas").list.first())
    return (
        sides.select("n", "sense_id", "sense")
        .unique("sense_id")
        .join(entries.drop("freq"), on="n")
        .join(ranks, on=["lemma", "pos", "sense"], how="left")
        .join(concepts.drop("pos"), on="sense", how="left")
        .with_columns(hypernym=pl.col("hypernyms").list.first())
        .join(above, on="hypernym", how="left")
        .sort("n", "rank", "sense", nulls_last=True)
        .with_columns(
            pl.col("definition").replace("", None),
            number=pl.int_range(1, pl.len() + 1).over("n"),
            gloss=phrasing.gloss(),
        )
    )


def _items(sides: pl.DataFrame, senses: pl.DataFrame) -> pl.DataFrame:
    """Within a sense: by relation, then by function with unlabelled and free pairs last, then by strength.

    To the columns of `lookup.from_both_sides` this adds `function` (the `lf` unless it is free), `meaning`,
    `pattern` (the wording with its preposition), `figures`, and `type` (the function, else the relation).
    """
    function = pl.when(functions.HAS_FUNCTION).then("lf")
    paraphrases = {name: lf.paraphrase for name, lf in inventory.FUNCTIONS.items()}
    used = functions.in_use(sides["lf"].unique())
    labels = {name: place for place, name in enumerate([*used, None, inventory.FREE])}
    places = senses.select("sense_id").with_row_index("sense_place")
    return (
        sides.join(places, on="sense_id")
        # A word that is paired with itself is listed once.
        .filter(pl.col("home") | (pl.col("entry") != pl.col("other_entry")))
        .sort(
            "sense_place",
            pl.col("relation").cast(pl.Enum(list(RELATIONS))),
            pl.col("role"),
            pl.col("lf").replace_strict(labels, default=len(labels)),
            -pl.col("log_likelihood"),
            "id",
            nulls_last=True,
        )
        .with_columns(pl.col("wording").fill_null(pl.format("{} {}", "collocate", "base")))
        .with_columns(
            xml_id=xml_id(pl.col("id")),
            function=function,
            meaning=function.replace_strict(paraphrases, default=None, return_dtype=pl.String),
            type=function.otherwise("relation"),
            pattern=phrasing.pattern(),
            figures=phrasing.figures(),
        )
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


def _frames(found: content.Content, entries: pl.DataFrame) -> pl.DataFrame:
    frames = found.frames.join(phrasing.fillers(found.fillers), on=["entry", "frame"], how="left")
    patterns = {frame: phrasing.frame(frame) for frame in frames["frame"].unique()}
    return (
        frames.with_columns(
            xml_id(pl.col("entry")), pattern=pl.col("frame").replace_strict(patterns, return_dtype=pl.String)
        )
        .join(entries.select("entry", "n"), on="entry")
        .sort("n", -pl.col("freq"), "frame")
        .unique(["n", "frame"], keep="first", maintain_order=True)
    )
