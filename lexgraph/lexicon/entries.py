"""What an entry is, for the sketch, the pages, the static site and every dictionary format.

An entry is a `word`, in lower case, with a `pos`. It lists the collocations that have it as either word, each
in one of its sense groups. There it stands in a `block` for its grammar, on a `line` for its meaning, and in a
`set` of near-synonyms. `layout.py` makes running text of that.
"""

from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import repeat
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.languages.headings import Headings
from lexgraph.lexicon import frames, functions, keys, spreads
from lexgraph.lexicon.blocks import BLOCKS, WHOLE_BLOCKS, around_form, block
from lexgraph.lexicon.functions import DOMAIN_TERM, FOLDED, HAS_FUNCTION
from lexgraph.lexicon.snapshot import Snapshot, among
from lexgraph.linguistics.relations import RELATIONS

Row = dict[str, Any]

ENTRY = ["word", "pos"]
BLOCK = [*ENTRY, "group", "block"]
LINE = [*BLOCK, "line"]
OTHER = "other"
"""The sketch's section for the collocations that have no function."""

SPREAD = 0.2
"""The share of an entry's pairs that several documents must have. With less, the corpus is hardly divided into any."""
_THIN = (pl.col("documents") == 1) & ((pl.col("documents") > 1).mean().over(ENTRY) >= SPREAD)

RELATION_ORDER = pl.col("relation").cast(pl.Enum(list(RELATIONS)))
PATTERN = pl.concat_str("wording", pl.format(" ({})", "preposition"), ignore_nulls=True)
"""pay attention (to)"""


def as_rows(table: pl.DataFrame, **more: Iterable[Any]) -> list[Row]:
    """Like `to_dicts`, but quicker, and with `more` columns of any objects."""
    names = [*table.columns, *more]
    columns = [*(column.to_list() for column in table), *more.values()]
    return list(map(dict, map(zip, repeat(names), zip(*columns, strict=True))))


def sides(pairs: pl.DataFrame, *, thirds: bool = False) -> pl.DataFrame:
    """Each collocation under each of its words: `headword`, `pos`, `sense`, `heading` and the `other` word."""
    numbered = pairs.lazy().with_row_index("row")
    both = pl.concat(
        numbered.select(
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
    if thirds:
        word = pl.col("third").str.to_lowercase()
        phrases = numbered.filter(
            *(word != pl.col(role).str.to_lowercase() for role in ("base", "collocate"))
        )
        third = {"headword": "third", "pos": "third_pos", "other": "base", "other_pos": "base_pos"}
        phrases = phrases.select(
            "row", role=pl.lit("third"), heading=pl.lit("in phrases"), word=word, **third
        )
        both = pl.concat([both, phrases], how="diagonal")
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
            group=pl.when(is_base).then(base).when(role="collocate").then(collocate),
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
        if snapshot.selection.ids is not None:  # a domain's glossary
            pairs = pairs.with_columns(kind=pl.when(DOMAIN_TERM).then(pl.lit("term")).otherwise("kind"))
        table = sides(pairs, thirds=True)
        table = (
            table if headwords is None else table.filter(among("word", [word.lower() for word in headwords]))
        )
        self.snapshot, self.headwords, self._groups = snapshot, list(headwords or ()), snapshot.groups(pairs)
        self.sides = _grouped(snapshot, table, self._groups).with_columns(
            keyword=pl.when(schema.REVERSED).then(pl.lit("collocate")).otherwise(pl.lit("base"))
            == pl.col("role"),
            thin=(_THIN & (pl.col("status") != "accepted") & pl.col("listed_in").is_null()).fill_null(False),
            function=pl.when(HAS_FUNCTION, pl.col("role") != "third").then("lf"),
        )
        """`keyword` is the side that the `function` is of: the base, but the collocate in *bore to tears*.

        A `thin` pair is from one document. That may be one writer's habit, so it never leads.
        """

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
    def _marks(self) -> pl.DataFrame:
        own = self.sides.select(ENTRY).unique().with_columns(id=keys.entry_id("word"))
        both = pl.concat([own.with_columns(own=True), self.items.select(*ENTRY, "id", own=False).unique()])
        marked = spreads.marks(self.snapshot, both["id"].unique().to_list()).join(
            both, "id", maintain_order="left"
        )
        return marked.filter(pl.col("own") | ~pl.col("own").any().over(*ENTRY, "mark", "part"))

    def mark_texts(self, headings: Headings) -> pl.DataFrame:
        """The `mark` of each entry's `own` word and of its collocations, which do not repeat the word's."""
        marks = spreads.worded(self._marks, headings)
        return marks.group_by(*ENTRY, "id", "own").agg(mark=pl.col("text").str.join(", "))

    def charts(self, headings: Headings) -> dict[tuple[str, str], list[tuple[str, spreads.Chart]]]:
        """For each entry whose word has marks, their text with the chart that bears it out."""
        own = spreads.worded(self._marks.filter("own"), headings).group_by(
            *ENTRY, "id", "name", maintain_order=True
        )
        texts = own.agg(pl.col("text").str.join(", "))
        charts = spreads.charts(self.snapshot, texts["id"].to_list())
        found: dict[tuple[str, str], list[tuple[str, spreads.Chart]]] = {}
        for word, pos, id, name, text in texts.rows():
            found.setdefault((word, pos), []).extend((text, each) for each in charts[id] if each.name == name)
        return found

    @cached_property
    def groups(self) -> pl.DataFrame:
        """Each entry's groups by `group_number`, with their main `sense`. The last may have no `group`: the rest."""
        ranks = self._groups.lazy().select("rank", group="id", sense=pl.col("senses").list.first())
        return (
            self.sides.lazy()
            .group_by(*ENTRY, "group")
            .agg(
                pl.first("group_name"),
                folded=FOLDED.all(),
                thin=(pl.col("thin") | FOLDED).all(),
            )
            .join(ranks, on="group", how="left")
            .sort(pl.col("group").is_null(), "folded", "thin", "rank", "group")
            .with_columns(group_number=pl.int_range(1, pl.len() + 1).over(ENTRY))
            .collect(engine="in-memory")
        )

    @cached_property
    def arranged(self) -> pl.DataFrame:
        """The items in the entry's order, each with its `block`, `line` and `set`, and whether it is `folded`."""
        table = self.items.with_columns(pl.col("wording").fill_null(pl.format("{} {}", "collocate", "base")))
        near = pl.when(role="base").then("collocate_set").otherwise("base_set")
        if "synonyms" in table:
            near = pl.col("synonyms").cast(pl.String)
        is_plain = pl.col("block").is_in([*WHOLE_BLOCKS, "prepositions"])
        kind = pl.when(pl.col("lf").is_null()).then(pl.lit("unlabelled")).otherwise(pl.lit("free"))
        # On a line, plain pairs come before those with a copula or a third word, and like wordings stand together.
        longer = (pl.col("relation") == "predicative") | pl.col("third").is_not_null()
        accepted, rejected = (pl.col("status") == status for status in ("accepted", "rejected"))
        standing = (
            8 * rejected + 4 * ~(accepted | pl.col("listed_in").is_not_null()) + 2 * pl.col("thin") + longer
        )
        strength, near_ones = pl.col("row") + standing * pl.len(), [*LINE, "set"]
        weak = pl.col("thin") | pl.col("folded")
        return (
            table.lazy()
            .with_row_index("row")
            .join(
                self.groups.lazy().select(*ENTRY, "group", "group_number"),
                [*ENTRY, "group"],
                "left",
                nulls_equal=True,
                maintain_order="left",
            )
            .with_columns(block=block(), set=pl.coalesce(near, "other"), folded=FOLDED, row=strength)
            .with_columns(line=pl.coalesce("function", pl.when(~is_plain).then(kind)))
            .pipe(around_form)
            .with_columns(frame=pl.min("row").over(*LINE, "before", "after"))
            .sort(
                *_entry_order(),
                "group_number",
                weak.all().over(BLOCK),
                pl.col("block").cast(pl.Enum([*BLOCKS, *WHOLE_BLOCKS])),
                weak.all().over(LINE),
                function_order(table),
                pl.col("line") == "free",
                pl.min("frame").over(near_ones),
                pl.min("row").over(near_ones),
                "frame",
                "row",
                nulls_last=True,
            )
            .collect(engine="in-memory")
        )

    def shown(self, *, unfold: bool = False) -> pl.DataFrame:
        """Those of `arranged` that a reader sees. If all are folded, they are shown instead of nothing."""
        return (
            self.arranged if unfold or self.arranged["folded"].all() else self.arranged.filter(folded=False)
        )

    def sections(self, by: str = "relation") -> pl.DataFrame:
        """The plain sketch, by relation or meaning: each item's `section`, the `size` of that, and its `rank` there."""
        table, label = self.items, functions.OWN_ID.fill_null(pl.col("function"))
        if by == "relation":
            section = pl.col("relation") + "-" + pl.col("heading").str.replace_all("[^a-z]+", "-")
            order = [RELATION_ORDER, pl.col("heading")]
        else:
            section = pl.when("keyword").then(label).otherwise("as-" + label)
            order = [pl.when(HAS_FUNCTION).then(~pl.col("keyword")), function_order(table)]
        return (
            table.lazy()
            .with_columns(section=section.fill_null(OTHER))
            .sort(*_entry_order(), *order, nulls_last=True, maintain_order=True)
            .with_columns(
                size=pl.len().over(*ENTRY, "section"), rank=pl.int_range(pl.len()).over(*ENTRY, "section")
            )
            .collect(engine="in-memory")
        )

    @cached_property
    def lone_verbs(self) -> pl.DataFrame:
        """Like `words`, the headwords that as verbs have frames, but no collocation here."""
        listed = set(self.sides.filter(pos="VERB")["word"])
        rest = [word for word in self.headwords if word.lower() not in listed]
        if (verbs := self.snapshot.framed_verbs(rest)).is_empty():
            return self.words.clear()
        table = verbs.to_frame("headword")
        return words(
            self.snapshot,
            table.with_columns(word=pl.col("headword").str.to_lowercase(), pos=pl.lit("VERB"), freq=1),
        )

    def frames(self, lang: str = "en", verbs: pl.DataFrame | None = None) -> pl.DataFrame:
        """The verbs' `frames.worded`. `verbs` are other words than these entries'."""
        verbs = self.words.filter(pos="VERB") if verbs is None else verbs
        return frames.worded(self.snapshot, verbs["lemma"].to_list(), lang)


def _entry_order() -> list[pl.Expr]:
    """A word's commonest part of speech comes first, or in a dictionary its longest entry."""
    return [-pl.sum("freq").over(ENTRY), -pl.col("place").count().cast(int).over(ENTRY), *map(pl.col, ENTRY)]


def heading(side: Row, headings: Headings) -> str:
    """A side's `heading` in another language."""
    role = side["role"]
    return (
        headings.word("phrases") if role == "third" else headings.relations[side["relation"]][role != "base"]
    )


def ranked(pairs: pl.DataFrame, sort: str = "log_likelihood") -> pl.DataFrame:
    """Accepted collocations first, since those that an editor added have no score; rejected ones last."""
    standing = pl.col("status").cast(pl.Enum(["accepted", "unreviewed", "rejected"]))
    return pairs.sort(standing, sort, descending=[False, True], nulls_last=True, maintain_order=True)


def function_order(table: pl.DataFrame) -> pl.Expr:
    """Where a row's function comes among the table's; null if it has none."""
    return pl.col("lf").cast(pl.Enum(list(functions.in_use(table["lf"].unique()))), strict=False)
