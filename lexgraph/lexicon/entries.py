"""What an entry is, for the sketch, the pages, the static site and every dictionary format.

An entry is a `word`, in lower case, with a `pos`. It lists the collocations that have it as either word, each
in one of its sense groups.
"""

import re
from collections.abc import Collection
from functools import cached_property
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.lexicon import functions
from lexgraph.lexicon.functions import HAS_FUNCTION
from lexgraph.lexicon.snapshot import Snapshot, among
from lexgraph.linguistics.relations import RELATIONS

Row = dict[str, Any]

ENTRY = ["word", "pos"]
GROUPINGS = ("relation", "meaning", "sense")
OTHER = "other"
"""The section of the collocations that have no function, or no sense group."""
ELSEWHERE = "in other entries"
"""A dictionary's heading for those without a group."""

SYNONYMS_SHOWN = 3
FILLERS_SHOWN = 5

SLOTS = {
    "n": "subject",
    "x": "expletive",
    "a": "object",
    "d": "indirect object",
    "r": "reflexive",
    "p": "prepositional phrase",
    "i": "infinitive",
    "s-2": "clause",
    "s-dass": "that-clause",
    "s-ob": "whether-clause",
    "s-w": "wh-clause",
    "k": "complement",
}

RELATION_ORDER = pl.col("relation").cast(pl.Enum(list(RELATIONS)))
PATTERN = pl.concat_str("wording", pl.format(" ({})", "preposition"), ignore_nulls=True)
"""pay attention (to)"""


def sides(pairs: pl.DataFrame) -> pl.DataFrame:
    """Each collocation under each of its words: `headword`, `pos`, `sense`, `heading` and the `other` word."""
    both = pl.concat(
        pairs.lazy()
        .with_row_index("row")
        .select(
            headword=role,
            pos=f"{role}_pos",
            sense=f"{role}_sense",
            role=pl.lit(role),
            heading=pl.col("relation").replace_strict(
                {name: getattr(relation, f"under_{role}") for name, relation in RELATIONS.items()},
                return_dtype=pl.String,
            ),
            other=other,
            other_pos=f"{other}_pos",
            word=pl.col(role).str.to_lowercase(),
            row="row",
        )
        for role, other in (("base", "collocate"), ("collocate", "base"))
    )
    table = both.sort("row", maintain_order=True).collect(engine="in-memory")
    return table.drop("row").hstack(pairs[table["row"]])


def _grouped(snapshot: Snapshot, table: pl.DataFrame, groups: pl.DataFrame) -> pl.DataFrame:
    """With the sense `group` of each side, its `group_name`, and the group of the other word.

    A group without a name counts as none. A dictionary lists a pair at a `place` in one or more groups, among its
    `synonyms`. The pair's other word may have it in none.
    """
    named = groups.drop_nulls("name").select(
        group="id", group_name="name", sense=pl.col("senses").list.first()
    )
    if not snapshot.is_dictionary:
        is_base, ids = pl.col("role") == "base", named["group"].implode()
        base, collocate = (pl.when(pl.col(name).is_in(ids)).then(name) for name in schema.PLACEMENT)
        return table.with_columns(
            group=pl.when(is_base).then(base).otherwise(collocate),
            other_group=pl.when(is_base).then(collocate).otherwise(base),
            other_sense=pl.when(is_base).then("collocate_sense").otherwise("base_sense"),
            place=pl.lit(None, pl.UInt32),
        ).join(named.drop("sense"), on="group", how="left", maintain_order="left")
    listings = snapshot.having("listings", ["id"], table["id"].unique().to_list())
    listings = listings.join(named, on="group", maintain_order="left")
    side, own = ["id", *ENTRY], ["sense", "lf", "kind", "wording"]
    others = listings.unique(side, keep="first").select(
        "id", pl.col(*ENTRY, "group", "sense").name.prefix("other_")
    )
    return (
        table.with_columns(other_word=pl.col("other").str.to_lowercase())
        .join(listings, on=side, how="left", suffix="_listed", maintain_order="left")
        .with_columns(
            pl.when(pl.col("group").is_null()).then(name).otherwise(f"{name}_listed") for name in own
        )
        .join(others, on=["id", "other_word", "other_pos"], how="left", maintain_order="left")
        .sort("place", nulls_last=True, maintain_order=True)
    )


def words(snapshot: Snapshot, table: pl.DataFrame) -> pl.DataFrame:
    """The entries of some sides, each with its `lemma`, as the corpus spells it if it can, and its `freq` there."""
    lemmas = table["headword"].unique()
    counted = snapshot.having("words", ["lemma"], [*lemmas, *lemmas.str.to_lowercase()]).lazy()
    counts = counted.group_by("pos", word=pl.col("lemma").str.to_lowercase()).agg(
        pl.sum("freq").replace(0, None)
    )
    spelled = (
        table.lazy()
        .select(*ENTRY, lemma="headword", added=pl.col("freq") == 0)
        .unique()
        .sort("added", "lemma")
    )
    return (
        spelled.unique(ENTRY, keep="first")
        .drop("added")
        .join(counts, on=ENTRY, how="left")
        .collect(engine="in-memory")
    )


class Entries:
    """The entries that some collocations make, or only those of some headwords. The collocations keep their order."""

    def __init__(
        self, snapshot: Snapshot, pairs: pl.DataFrame, headwords: Collection[str] | None = None
    ) -> None:
        table = sides(pairs)
        table = (
            table if headwords is None else table.filter(among("word", [word.lower() for word in headwords]))
        )
        self.snapshot, self._groups = snapshot, snapshot.groups(pairs)
        self.sides = _grouped(snapshot, table, self._groups).with_columns(
            keyword=(pl.col("role") == "base") != schema.REVERSED, function=pl.when(HAS_FUNCTION).then("lf")
        )
        """`keyword` is the side that the `function` is of: the base, but the collocate in *bore to tears*."""

    @cached_property
    def items(self) -> pl.DataFrame:
        """The sides that are listed. A word that is paired with itself has only one."""
        distinct = (pl.col("word") != pl.col("other").str.to_lowercase()) | (
            pl.col("pos") != pl.col("other_pos")
        )
        return self.sides.filter(pl.col("keyword") | distinct)

    @cached_property
    def words(self) -> pl.DataFrame:
        return words(self.snapshot, self.sides)

    @cached_property
    def groups(self) -> pl.DataFrame:
        """Each entry's sense groups by `group_number`, with their `sense`, `size`, `definition` and `glosses`.

        The `sense` is the main one. The last may have no `group`, and holds the rest.
        """
        ranks = self._groups.lazy().select("rank", group="id", sense=pl.col("senses").list.first())
        table = (
            self.sides.lazy()
            .group_by(*ENTRY, "group")
            .agg(
                pl.first("group_name", "place"),
                size=pl.col("id").filter(pl.col("status") != "rejected").n_unique(),
            )
            .join(self.words.lazy().drop("freq"), on=ENTRY)
            .join(ranks, on="group", how="left")
            .sort("rank", "group", nulls_last=True)
            .with_columns(group_number=pl.int_range(1, pl.len() + 1).over(ENTRY))
            .collect(engine="in-memory")
        )
        known = concepts(self.snapshot.concepts(set(table["sense"].drop_nulls()), levels=1))
        rows = [
            (known.get(sense, {}), lemma, name)
            for sense, lemma, name in table.select("sense", "lemma", "group_name").rows()
        ]
        return table.with_columns(
            definition=pl.Series(
                [concept.get("definition") or None for concept, *_ in rows], dtype=pl.String
            ),
            glosses=pl.Series(
                [[name] if name else glosses(concept, lemma) for concept, lemma, name in rows],
                dtype=pl.List(pl.String),
            ),
        )

    def sections(self, by: str = "relation") -> pl.DataFrame:
        """The items as an entry shows them, each with its `section`, the `size` of that, and its `rank` there.

        A word's commonest part of speech comes first, or in a dictionary its longest entry.
        """
        table, label = self.items, functions.OWN_ID.fill_null(pl.col("function"))
        if by == "relation":
            section = pl.col("relation") + "-" + pl.col("heading").str.replace_all("[^a-z]+", "-")
            order = [RELATION_ORDER, pl.col("heading")]
        elif by == "meaning":
            section = pl.when("keyword").then(label).otherwise("as-" + label)
            order = [pl.when(HAS_FUNCTION).then(~pl.col("keyword")), function_order(table)]
        else:
            numbers = self.groups.select(*ENTRY, "group", "group_number")
            table = table.join(numbers, on=[*ENTRY, "group"], nulls_equal=True, maintain_order="left")
            section, order = pl.col("group"), [pl.col("group_number")]
        return (
            table.lazy()
            .with_columns(section=section.fill_null(OTHER))
            .sort(
                -pl.sum("freq").over(ENTRY),
                -pl.col("place").count().cast(int).over(ENTRY),
                *ENTRY,
                *order,
                nulls_last=True,
                maintain_order=True,
            )
            .with_columns(
                size=pl.len().over(*ENTRY, "section"), rank=pl.int_range(pl.len()).over(*ENTRY, "section")
            )
            .collect(engine="in-memory")
        )

    def lines(self, by: str = "sense") -> pl.DataFrame:
        """A dictionary's sections in short: under each `subheading`, a line for each function or kind.

        A line has `sets` of near-synonyms, each with its `id`, its `wording` and its `other` word.
        """
        label = pl.coalesce("function", "kind")
        subheading = (
            pl.col("kind").replace_strict(functions.KINDS, default=pl.col("heading"))
            if by == "sense"
            else pl.col("group_name")
        )
        under, line = [*ENTRY, "section", "subheading"], [*ENTRY, "section", "subheading", "label", "keyword"]
        return (
            self.sections(by)
            .with_columns(subheading=subheading, label=label, keyword=pl.col("keyword") | ~HAS_FUNCTION)
            .with_row_index("row")
            .group_by(*line, "synonyms", maintain_order=True)
            .agg(
                pl.struct("id", "wording", "other").alias("sets"),
                pl.first("row", "size", "relation", "heading", "lf", "group"),
            )
            .group_by(line, maintain_order=True)
            .agg("sets", pl.first("row", "size", "relation", "heading", "lf", "group"))
            .sort(
                pl.min("row").over(*ENTRY, "section"),
                pl.col("subheading").is_in(list(functions.KINDS.values())).fill_null(False),
                pl.min("row").over(under),
                "row",
            )
        )

    @cached_property
    def frames(self) -> pl.DataFrame:
        """The verbs' frames, the commonest first, each as a `pattern` in words and with its `fillers`.

        Those are the strongest nouns of each slot: `["object: decision, mistake", "to …: plan"]`.
        """
        frames, fillers = self.snapshot.frames(self.words.filter(pos="VERB")["lemma"].to_list())
        patterns = {
            frame: in_words(frame) for frame in {*frames["frame"].unique(), *fillers["slot"].unique()}
        }
        nouns = (
            fillers.lazy()
            .sort(
                pl.col("frame").str.find(pl.col("slot"), literal=True),
                "slot",
                -pl.col("log_likelihood"),
                "noun",
            )
            .group_by("verb", "frame", "slot", maintain_order=True)
            .agg(pl.col("noun").head(FILLERS_SHOWN).str.join(", "))
            .with_columns(fillers=pl.format("{}: {}", pl.col("slot").replace(patterns), "noun"))
            .group_by("verb", "frame")
            .agg("fillers")
        )
        return (
            frames.lazy()
            .join(nouns, on=["verb", "frame"], how="left")
            .with_columns(
                word=pl.col("verb").str.to_lowercase(),
                pos=pl.lit("VERB"),
                pattern=pl.col("frame").replace(patterns),
            )
            .sort(-pl.col("freq"), "verb", "frame")
            .collect(engine="in-memory")
        )


def ranked(pairs: pl.DataFrame, sort: str = "log_likelihood") -> pl.DataFrame:
    """Accepted collocations first, since those that an editor added have no score; rejected ones last."""
    standing = pl.col("status").cast(pl.Enum(["accepted", "unreviewed", "rejected"]))
    return pairs.sort(standing, sort, descending=[False, True], nulls_last=True, maintain_order=True)


def function_order(table: pl.DataFrame) -> pl.Expr:
    """Where a row's function comes among the table's; null if it has none."""
    return pl.col("lf").cast(pl.Enum(list(functions.in_use(table["lf"].unique()))), strict=False)


def concepts(table: pl.DataFrame) -> dict[str, Row]:
    """Rows of `schema.CONCEPTS` by their sense, each with a word for every concept just `above` it."""
    found = {row["sense"]: row for row in table.iter_rows(named=True)}
    for row in found.values():
        parents = (found[sense] for sense in row["hypernyms"] or () if sense in found)
        row["above"] = [parent["lemmas"][0] for parent in parents if parent["lemmas"]]
    return found


def glosses(concept: Row, lemma: str) -> list[str]:
    """What tells a sense from its word's others, the best first: its synonyms, and what it is a kind of."""
    synonyms = [word for word in concept.get("lemmas") or () if word.lower() != lemma.lower()]
    kinds = [f"kind of: {word}" for word in concept.get("above", [])[:1]]
    return list(filter(None, [", ".join(synonyms[:SYNONYMS_SHOWN]), *kinds]))


def in_words(frame: str) -> str:
    """
    >>> in_words("n a p:mit.Dat")
    'subject + object + mit (Dat) …'
    """
    return " + ".join(
        SLOTS.get(slot)
        or re.sub(r"\.([A-Z][a-z]+)$", r" (\1)", slot.removeprefix("p:")).replace("_", " ") + " …"
        for slot in frame.split()
    )
