"""What a lexicon says about a word."""

from collections.abc import Iterable

import polars as pl

from lexgraph.errors import LexgraphError
from lexgraph.io.tables import nfc
from lexgraph.lexicon.selection import relation_name as relation_name
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics import inventory
from lexgraph.linguistics.relations import PARTS_OF_SPEECH, RELATIONS
from lexgraph.schema import SCORES

SORT_KEYS = ("freq", "documents", *SCORES)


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
    for tag, long in PARTS_OF_SPEECH.items():
        if name.strip().lower() in (tag.lower(), long):
            return tag
    raise LexgraphError(
        f"Unknown part of speech {name!r}. Choose from {', '.join(PARTS_OF_SPEECH.values())}."
    )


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
) -> pl.DataFrame:
    """Collocations, the strongest first."""
    sort = score_name(sort)
    table = snapshot.collocations(word, rejected=rejected)
    if lf is not None:
        table = table.filter(lf=lexical_function(snapshot, lf))
    if relation is not None:
        table = table.filter(relation=relation_name(relation))
    return table.sort(sort, "id", descending=[True, False], nulls_last=True)


def from_both_sides(table: pl.DataFrame) -> pl.DataFrame:
    """Each collocation under each of its words: `headword`, `pos`, `sense`, `heading` and the `other` word."""
    sides = []
    for role, other in (("base", "collocate"), ("collocate", "base")):
        headings = {name: getattr(relation, f"under_{role}") for name, relation in RELATIONS.items()}
        sides.append(
            table.with_row_index("place").select(
                headword=role,
                pos=f"{role}_pos",
                sense=f"{role}_sense",
                role=pl.lit(role),
                heading=pl.col("relation").replace_strict(headings, return_dtype=pl.String),
                other=other,
                other_pos=f"{other}_pos",
                place="place",
            )
        )
    both = pl.concat(sides).sort("place", maintain_order=True)
    return both.drop("place").hstack(table[both["place"]])


def sketch(
    snapshot: Snapshot,
    word: str,
    *,
    pos: str | None = None,
    limit: int | None = None,
    lf: str | None = None,
    relation: str | None = None,
    sort: str = "log_likelihood",
    rejected: bool = False,
) -> pl.DataFrame:
    """A word's collocations under their headings, each with its best example; `limit` is for each heading.

    `in_heading` says how many there are without the limit.
    """
    table = from_both_sides(
        collocations(snapshot, word, lf=lf, relation=relation, sort=sort, rejected=rejected)
    )
    table = table.filter(pl.col("headword").str.to_lowercase() == nfc(word).lower())
    table = table.unique(["id", "pos"], keep="first", maintain_order=True)
    if pos is not None:
        table = table.filter(pos=part_of_speech(pos))
    section = ("pos", "heading")
    table = table.with_columns(in_heading=pl.len().over(section)).sort(
        -pl.col("freq").sum().over("pos"),
        "pos",
        pl.col("relation").cast(pl.Enum(list(RELATIONS))),
        "heading",
        maintain_order=True,
    )
    if limit is not None:
        table = table.filter(pl.int_range(pl.len()).over(section) < limit)
    best = snapshot.examples(table["id"].to_list()).filter(rank=1).select("id", "source", example="text")
    return table.join(best, on="id", how="left", maintain_order="left")


def frames(snapshot: Snapshot, verb: str | None = None) -> pl.DataFrame:
    """Frames, the commonest first, each with the `fillers` of its slots, the strongest first."""
    table, fillers = snapshot.frames(None if verb is None else snapshot.spellings(verb))
    nested = fillers.group_by("verb", "frame").agg(
        fillers=pl.struct("slot", "noun", "freq", "log_likelihood")
    )
    table = table.join(nested, on=["verb", "frame"], how="left", maintain_order="left")
    return table.with_columns(pl.col("fillers").fill_null([]))
