"""A lexicon's collocations joined to its wordnet: the tables that every question reads."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError
from lexgraph.graph.wordnets import wordnet_of
from lexgraph.io.files import StrPath
from lexgraph.io.tables import nfc
from lexgraph.lexicon import lookup, search
from lexgraph.lexicon.groups import COLUMNS
from lexgraph.lexicon.keys import POS_NAMES
from lexgraph.lexicon.snapshot import Snapshot, among
from lexgraph.linguistics import inventory
from lexgraph.linguistics.relations import RELATIONS, UNORDERED, as_name
from lexgraph.schema import ROLES
from lexgraph.wordnet import Sense, Synset, Word, Wordnet, builtin
from lexgraph.wordnet.views import word_node

Item = str | Word | Sense | Synset
Items = Iterable[Item] | Item
"""Words (`rain`, `rain/NOUN`), senses (`rain/NOUN/i97474`), synsets (`i97474`, `rain.n.01`), group or pair ids."""

MEMBERSHIP = ("sense", "word", "synonym")
"""From a word to its synsets, from a synset to its words, and both steps together."""

GROUP = "sense_group"
"""From a word to its sense groups. It is followed only where it is named."""

NOUN_SLOTS = (pl.col("base_pos") == "NOUN") & ~pl.col("relation").is_in(UNORDERED)
"""The collocations in which a noun fills a slot of its collocate."""

_NODE = rf"(?s)^(?<lemma>.+?)/(?<pos>{'|'.join(POS_NAMES)})(?:/(?<sense>.+))?$"


class Choice(NamedTuple):
    """The links that some names stand for. No names stand for all."""

    names: tuple[str, ...]
    own_labels: tuple[str, ...] = ()
    """Those of the names that come from a user's model."""

    @property
    def test(self) -> pl.Expr:
        """Whether a row's `relation` or `lf` is among them."""
        chosen = among("relation", self.names) | among("lf", self.names).fill_null(False)
        return chosen if self.names else pl.col("relation").is_not_null()

    @property
    def reaches_wordnet(self) -> bool:
        labels = {*inventory.FUNCTIONS, inventory.FREE, *self.own_labels}
        return not self.names or bool(set(self.names) - {*RELATIONS, *labels, GROUP})

    def has(self, name: str) -> bool:
        return not self.names or name in self.names


class Network:
    def __init__(self, snapshot: Snapshot, wordnet: Wordnet | StrPath | None = None) -> None:
        self.snapshot = snapshot
        self.wordnet = wordnet_of(snapshot, wordnet)

    @cached_property
    def collocations(self) -> pl.DataFrame:
        """With their words' nodes, and the role of the LF's `keyword`."""
        return self.snapshot.with_group_names(self.snapshot.collocations()).with_columns(
            *(word_node(pl.col(role), pl.col(f"{role}_pos")).alias(f"{role}_node") for role in ROLES),
            keyword=pl.when(schema.REVERSED).then(pl.lit("collocate")).otherwise(pl.lit("base")),
        )

    @cached_property
    def known_pairs(self) -> pl.DataFrame:
        """The keys of the collocations and of the withheld pairs."""
        tables = (self.collocations, self.snapshot.withheld())
        return pl.concat(table.select(list(schema.KEY)) for table in tables)

    @cached_property
    def sides(self) -> pl.DataFrame:
        """Each collocation from each of its words: that `word` and `sense`, and the `other` one with its `role`."""
        return pl.concat(
            self.collocations.select(
                *("relation", "marker", "lf", "confidence", "wording", "freq", "log_dice", "log_likelihood"),
                collocation="id",
                collocation_kind="kind",
                word=f"{own}_node",
                lemma=own,
                pos=f"{own}_pos",
                sense=f"{own}_sense",
                sense_group=COLUMNS[own],
                sense_group_name=f"{COLUMNS[own]}_name",
                other=f"{other}_node",
                other_lemma=other,
                other_pos=f"{other}_pos",
                other_sense=f"{other}_sense",
                role=pl.lit(other),
                is_keyword=pl.col("keyword") == own,
            )
            for own, other in (ROLES, ROLES[::-1])
        )

    @cached_property
    def words(self) -> pl.DataFrame:
        """The collocations' words."""
        return self.sides.select("word", "lemma", "pos").unique().sort("word")

    @cached_property
    def groups(self) -> pl.DataFrame:
        """The named sense groups, each with its `word`."""
        words = self.sides.select("word", id=GROUP).unique("id", keep="first", maintain_order=True)
        groups = self.snapshot.groups(self.collocations).drop_nulls("name")
        return groups.join(words, on="id", maintain_order="left").rename({"id": GROUP})

    def senses_of(self, words: pl.DataFrame) -> pl.DataFrame:
        """Each `word` of a table with each `sense`, its `synset` row, `position` there, and prior `weight`."""
        words = words.filter(pl.col("pos") != "PROPN")
        found = self.wordnet.own_senses(words["lemma"], words["pos"])
        position = self.wordnet.tables.senses["position"].gather(found["entry"])
        senses = words[found["word"]].hstack(found.select("sense", "synset", "rank", "count", "weight"))
        return senses.with_columns(position)

    @cached_property
    def senses(self) -> pl.DataFrame:
        """The senses of the collocations' words. One that only an editor gave the word has no `weight`."""
        listed = self.senses_of(self.words)
        chosen = self.sides.select("word", "lemma", "pos", "sense").drop_nulls().unique(maintain_order=True)
        chosen = chosen.join(listed, on=["word", "sense"], how="anti", maintain_order="left")
        if chosen.is_empty():
            return listed
        chosen = chosen.with_columns(synset=pl.Series(self.wordnet.rows(chosen["sense"])), weight=0.0)
        both = pl.concat([listed, chosen.filter(pl.col("synset") >= 0)], how="diagonal_relaxed")
        return both.cast(listed.schema)

    @cached_property
    def members(self) -> pl.DataFrame:
        """Every `word` of every `synset`: the wordnet's, then the lexicon's where it spells them otherwise."""
        senses = self.wordnet.tables.senses.drop("tag")
        own = senses.with_columns(self.wordnet.tables.synsets["pos"].gather(senses["synset"]))
        own = own.with_columns(word=word_node(pl.col("lemma"), pl.col("pos")))
        more = self.senses.join(own, on=["word", "synset"], how="anti", maintain_order="left")
        return pl.concat([own, more.select(own.columns)], how="vertical_relaxed").cast(own.schema)

    def choose(self, names: Iterable[str] | str) -> Choice:
        """Grammatical relations, lexical functions and wordnet relations, in any letter case."""
        chosen, own = [], []
        for name in [names] if isinstance(names, str) else names:
            plain = as_name(name)
            if plain in (*RELATIONS, *MEMBERSHIP, GROUP):
                chosen.append(plain)
            elif lf := inventory.normalise(name):
                chosen.append(lf)
            elif plain in self._wordnet_relations or name in self._wordnet_relations:
                chosen.append(name if name in self._wordnet_relations else plain)
            elif lf := lookup.own_label(self.snapshot, name):
                own.append(lf)
            else:
                known = [
                    *RELATIONS,
                    *inventory.FUNCTIONS,
                    *sorted(self._wordnet_relations),
                    *MEMBERSHIP,
                    GROUP,
                ]
                close = ", ".join(get_close_matches(name, known) or ["verb_object", "Magn", "hypernym"])
                raise LexgraphError(f"No relation or lexical function is called {name!r}. Try {close}.")
        return Choice((*chosen, *own), tuple(own))

    @cached_property
    def _wordnet_relations(self) -> set[str]:
        both = self.wordnet.tables, builtin.english()
        return {name for tables in both for name in tables.relations["relation"].unique()}

    def find(self, items: Items, pos: str | None = None) -> pl.DataFrame:
        """What each `item`, an index, was `asked` as: a `word`, a `sense` id, both, a `collocation` or a group.

        A bare word has a row for each of its parts of speech, and what is unknown has none.
        """
        many = [items] if isinstance(items, Item) else items
        asked = pl.DataFrame({"asked": [_name(item) for item in many]}, {"asked": pl.String})
        asked = asked.with_row_index("item").with_columns(
            pl.col("asked").str.extract_groups(_NODE).alias("_")
        )
        asked = asked.unnest("_").with_columns(pl.col("lemma").fill_null(pl.col("asked")))
        if pos is not None:
            asked = asked.with_columns(pl.col("pos").fill_null(lookup.part_of_speech(pos)))
        found = [self._words(asked)]
        rest = asked.join(found[0], on="item", how="anti").select("item", "asked")
        if rest.height:
            found.append(
                rest.filter(among("asked", self.collocations["id"])).with_columns(collocation="asked")
            )
            rest = rest.join(found[1], on="item", how="anti")
            groups = self.groups.select(GROUP, "word", "lemma", "pos", asked=GROUP)
            found.append(rest.join(groups, on="asked"))
            rest = rest.join(found[2], on="item", how="anti")
            rows = self.wordnet.rows(rest["asked"]).copy()
            for index in np.flatnonzero((rows < 0) & rest["asked"].str.contains(r"\d").to_numpy()):
                rows[index] = self._synset(rest["asked"][int(index)])
            found.append(rest.filter(rows >= 0).with_columns(self.wordnet.sense_ids.gather(rows[rows >= 0])))
        table = pl.concat(
            [*found, pl.DataFrame(schema=dict.fromkeys(("collocation", GROUP), pl.String))], how="diagonal"
        )
        return table.sort("item", "word")

    def _words(self, asked: pl.DataFrame) -> pl.DataFrame:
        """Words of the lexicon in any capitals; then the wordnet's, through their base forms if need be."""
        key = pl.col("lemma").str.to_lowercase()
        ours = asked.select("item", key=key, wanted="pos").join(self.words.with_columns(key=key), on="key")
        ours = ours.filter(pl.col("wanted").is_null() | (pl.col("wanted") == pl.col("pos")))
        words = ours.select("item", "lemma", "pos")
        if (rest := asked.join(ours.drop_nulls("wanted"), on="item", how="anti")).height:
            found = self.wordnet.lookup(rest["lemma"], rest["pos"])
            found = found.with_columns(rest["item"].gather(found["word"]))
            match, unlisted = pl.col("match"), ~pl.col("item").is_in(ours["item"].implode())
            found = found.filter((match == "exact") | unlisted & (match != "part"))
            words = pl.concat(
                [words, found.join(ours, on=["item", "pos"], how="anti").select(words.columns)]
            ).unique()
        words = words.join(asked.select("item", "asked", "sense", typed="lemma"), on="item")
        as_typed = pl.col("lemma") == pl.col("typed")
        words = words.filter(as_typed | ~as_typed.any().over("item", "pos")).drop("typed")
        return words.with_columns(word=word_node(pl.col("lemma"), pl.col("pos")))

    def _synset(self, name: str) -> int:
        try:
            return self.wordnet.synset(name).__index__()
        except LexgraphError:
            return -1

    def need(self, items: Items, pos: str | None = None) -> pl.DataFrame:
        """`find`, for questions that have no answer about an unknown item."""
        many = [items] if isinstance(items, Item) else list(items)
        found = self.find(many, pos)
        for index in sorted(set(range(len(many))) - set(found["item"])):
            many[index] = search.headword(self.snapshot, typed := _name(many[index]))
            if index not in (found := self.find(many, pos))["item"]:
                raise self.unknown(typed, pos)
        return found

    def unknown(self, name: str, pos: str | None) -> LexgraphError:
        if pos is not None and self.find(name).height:
            return LexgraphError(f"{name!r} is no {POS_NAMES[lookup.part_of_speech(pos)]} here.")
        return LexgraphError(f"{search.why_nothing(self.snapshot, name)} The wordnet does not have it.")


def _name(item: Item) -> str:
    if isinstance(item, str):
        return nfc(item)
    if isinstance(item, Synset):
        return item.sense_id
    if isinstance(item, Sense):
        return f"{_name(item.word)}/{item.synset.sense_id}"
    return f"{item.lemma}/{item.pos}"
