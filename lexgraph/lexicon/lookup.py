"""What a lexicon says about a word."""

from collections.abc import Iterable, Mapping
from itertools import permutations

import polars as pl

from lexgraph.errors import LexgraphError
from lexgraph.io.tables import nfc
from lexgraph.languages import casing
from lexgraph.lexicon import keys, search, spreads, subcorpora
from lexgraph.lexicon.entries import Entries
from lexgraph.lexicon.keys import POS_NAMES
from lexgraph.lexicon.overlay import REVIEWED
from lexgraph.lexicon.selection import relation_name as relation_name
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics import inventory
from lexgraph.schema import SCORES, SYNONYMS

SORT_KEYS = ("freq", "documents", *SCORES)

PUBLIC_COLUMNS = [name for name in REVIEWED if name not in SYNONYMS]
"""The others only order an entry's lines, and may name the word of a collocation that is withheld."""


def built_labels(snapshot: Snapshot) -> list[str]:
    return list(snapshot.manifest.get("summary", {}).get("labels", ()))


def own_label(snapshot: Snapshot, label: str) -> str | None:
    """The spelling of a label that a user's model has given in this lexicon, or that an editor has kept."""

    def among(names: Iterable[str | None]) -> str | None:
        return next((name for name in names if name and name.casefold() == label.strip().casefold()), None)

    return among(built_labels(snapshot)) or among(
        part.get("lf") for each in snapshot.decisions() for part in (each.changes, each.proposed or {})
    )


def lexical_function(snapshot: Snapshot, label: str) -> str:
    """A label of the inventory, or one that the user's own model has given in this lexicon."""
    if name := inventory.normalise(label) or own_label(snapshot, label):
        return name
    raise LexgraphError(
        f"Unknown lexical function {label!r}. Choose from {', '.join(inventory.FUNCTIONS)}, free."
    )


def part_of_speech(name: str) -> str:
    for tag, long in POS_NAMES.items():
        if name.strip().lower() in (tag.lower(), long):
            return tag
    raise LexgraphError(f"Unknown part of speech {name!r}. Choose from {', '.join(POS_NAMES.values())}.")


def score_name(name: str) -> str:
    """A column to sort by, also as a sketch heads it."""
    known = {key.replace("_", ""): key for key in SORT_KEYS} | dict.fromkeys(("g2", "g²"), "log_likelihood")
    if key := known.get(name.lower().replace("_", "").replace("-", "")):
        return key
    raise LexgraphError(f"Cannot sort by {name!r}. Choose from {', '.join(SORT_KEYS)}.")


def collocations(
    snapshot: Snapshot,
    word: str | None = None,
    *,
    lf: str | None = None,
    relation: str | None = None,
    sort: str = "log_likelihood",
    rejected: bool = False,
    where: Mapping[str, str] | None = None,
) -> pl.DataFrame:
    """All collocations, or those with a word, the strongest first. With `where`, as those documents have them."""
    table = (
        snapshot.collocations(rejected=rejected)
        if word is None
        else search.find(snapshot, word, rejected=rejected).collocations
    )
    snapshot, table = subcorpora.within(snapshot, narrowed(snapshot, table, lf, relation), where)
    return snapshot.with_group_names(_sorted(table, sort).select(PUBLIC_COLUMNS))


def words(snapshot: Snapshot, *, where: Mapping[str, str] | None = None) -> pl.DataFrame:
    """The content words of the corpus, or of the documents `where` some conditions hold, with their frequencies."""
    return (subcorpora.Subcorpus(snapshot, where) if where else snapshot).built("words")


def marks(snapshot: Snapshot, word: str | None = None) -> pl.DataFrame:
    """The words and collocations that are `mostly` in one genre or period, `rising` or `falling`: all, or a word's."""
    lemma, pairs = search.find(snapshot, word) if word else (None, snapshot.collocations())
    heads = Entries(snapshot, pairs, lemma and [lemma]).words.select(id=keys.entry_id(), wording="lemma")
    items = pl.concat([heads.sort("id"), pairs.select("id", "wording")])
    return items.join(
        spreads.marks(snapshot, items["id"].to_list()), on="id", maintain_order="left_right"
    ).drop("part")


def groups(snapshot: Snapshot, word: str | None = None) -> pl.DataFrame:
    """The sense groups that have collocations, of all words or of one."""
    if word is None:
        return snapshot.groups()
    lemma, pairs = search.find(snapshot, word)
    return snapshot.groups(pairs).filter(lemma=pl.lit(lemma.lower()))


def narrowed(snapshot: Snapshot, table: pl.DataFrame, lf: str | None, relation: str | None) -> pl.DataFrame:
    table = table if lf is None else table.filter(lf=lexical_function(snapshot, lf))
    return table if relation is None else table.filter(relation=relation_name(relation))


def between(table: pl.DataFrame, one: str, two: str, lang: str) -> pl.DataFrame:
    """Of some collocations, those of two words. A pair stands for its phrases, whose sentences it includes."""
    words = [casing.lower(pl.col(role), lang) for role in ("base", "collocate", "third")]
    one, two = (casing.lower_word(nfc(word), lang) for word in (one, two))
    table = table.filter(pl.any_horizontal((a == one) & (b == two) for a, b in permutations(words, 2)))
    return table.filter(~keys.IS_PHRASE | ~keys.pair_id().is_in(table["id"].implode()))


def of_words(snapshot: Snapshot, word: str, other: str | None, relation: str | None) -> pl.DataFrame:
    """The collocations of a typed word, or those that it has with another."""
    table = collocations(snapshot, word, relation=relation)
    if other is None:
        return table
    return between(table, search.headword(snapshot, word), search.headword(snapshot, other), snapshot.lang)


def _sorted(table: pl.DataFrame, sort: str) -> pl.DataFrame:
    return table.sort(score_name(sort), descending=True, nulls_last=True, maintain_order=True)


def entries_of(
    snapshot: Snapshot,
    word: str,
    *,
    pos: str | None = None,
    lf: str | None = None,
    relation: str | None = None,
    sort: str = "log_likelihood",
    where: Mapping[str, str] | None = None,
    all_scores: bool = False,
) -> Entries:
    """The entries of a typed word, one for each part of speech. A subcorpus is quicker without `all_scores`."""
    tag = None if pos is None else part_of_speech(pos)
    lemma, table = search.find(snapshot, word, pos=tag)
    table, log_ratio = narrowed(snapshot, table, lf, relation), all_scores or score_name(sort) == "log_ratio"
    snapshot, table = subcorpora.within(snapshot, table, where, log_ratio=log_ratio)
    found = Entries(snapshot, _sorted(table, sort), [lemma])
    found.sides = found.sides if tag is None else found.sides.filter(pos=tag)
    return found


def sketch(
    snapshot: Snapshot,
    word: str,
    *,
    pos: str | None = None,
    limit: int | None = None,
    lf: str | None = None,
    relation: str | None = None,
    sort: str = "log_likelihood",
    where: Mapping[str, str] | None = None,
    by: str | None = None,
) -> pl.DataFrame:
    """A word's collocations under their headings, each with an example. `limit` is for each heading.

    `where` counts in the documents with that metadata. With `by`, such as "decade", the table instead has a row for
    the word and for each collocation with each value, and `limit` is for each part of speech.
    """
    found = entries_of(
        snapshot, word, pos=pos, lf=lf, relation=relation, sort=sort, where=where, all_scores=by is None
    )
    return as_sketch(found, limit) if by is None else subcorpora.spread(found, by, limit)


def as_sketch(found: Entries, limit: int | None) -> pl.DataFrame:
    """Collocations under their headings, each with its best example; `limit` is for each heading.

    `in_heading` says how many there are without the limit.
    """
    table = found.sections()
    if found.snapshot.is_dictionary:
        table = table.sort(
            pl.int_range(pl.len()).min().over("pos"), "place", nulls_last=True, maintain_order=True
        )
    table = table.filter(True if limit is None else pl.col("rank") < limit)
    table = table.select(
        "headword",
        "pos",
        "sense",
        "role",
        "heading",
        "other",
        "other_pos",
        *PUBLIC_COLUMNS,
        "group",
        "group_name",
        in_heading="size",
    )
    table = found.snapshot.with_group_names(table)
    best = (
        found.snapshot.examples(table["id"].to_list()).filter(rank=1).select("id", "source", example="text")
    )
    return table.join(best, on="id", how="left", maintain_order="left")


def frames(snapshot: Snapshot, verb: str | None = None) -> pl.DataFrame:
    """Frames, the commonest first, each with the `fillers` of its slots, the strongest first."""
    table, fillers = snapshot.frames(None if verb is None else snapshot.spellings(verb))
    if verb and table.is_empty():
        table, fillers = snapshot.frames(search.verbs(snapshot, verb)[:1])
    nested = fillers.group_by("verb", "frame").agg(
        fillers=pl.struct("slot", "noun", "freq", "log_likelihood")
    )
    table = table.join(nested, on=["verb", "frame"], how="left", maintain_order="left")
    return table.with_columns(pl.col("fillers").fill_null([]))
