"""Collocations arranged as a dictionary's entries, for the workbench and for the static site."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.lexicon import functions, lookup
from lexgraph.lexicon.functions import HAS_FUNCTION
from lexgraph.lexicon.snapshot import Snapshot, among
from lexgraph.linguistics.relations import RELATIONS

Row = dict[str, Any]

GROUPINGS = ("relation", "meaning", "sense")
SHOWN = 6
"""Collocations under each heading, until the reader asks for all."""
FRAMES_SHOWN = 8
SENSE_SHARE = 0.05
"""The share of its collocations that a sense needs to head an entry. A stray one would pass for the word's meaning."""
OTHER = "other"

_ENTRY = ["word", "pos"]
_SECTION = [*_ENTRY, "section"]
_HEAVY_TAILED = ("log_likelihood", "freq", "documents", "chi_squared", "t_score")


@dataclass(frozen=True)
class View:
    by: str = "relation"
    sort: str = "log_likelihood"
    pos: str | None = None
    section: str | None = None
    start: int = 0
    limit: int | None = SHOWN


@dataclass
class Section:
    key: str
    title: str
    detail: str
    size: int
    pairs: list[Row] = field(default_factory=list)


@dataclass
class Entry:
    lemma: str
    pos: str
    size: int
    freq: int = 0
    sections: dict[str, Section] = field(default_factory=dict)
    senses: list[Row] = field(default_factory=list)
    glance: list[Row] = field(default_factory=list)
    """For each lexical function of this word, its strongest values."""
    frames: list[Row] = field(default_factory=list)


def ranked(table: pl.DataFrame, sort: str) -> pl.DataFrame:
    """Accepted collocations first, since those that an editor added have no score; rejected ones last."""
    standing = pl.col("status").cast(pl.Enum(["accepted", "unreviewed", "rejected"]))
    return table.sort(standing, sort, "id", descending=[False, True, False], nulls_last=True)


def bar(sort: str, *over: str) -> pl.Expr:
    """A score's share of the greatest, in per cent. A root keeps one huge count from flattening the rest."""
    score = pl.col(sort).clip(0) ** (0.5 if sort in _HEAVY_TAILED else 1.0)
    share = score / (score.max().over(over) if over else score.max())
    return (100 * share).fill_nan(0).fill_null(0).round().cast(int).alias("bar")


def concepts(snapshot: Snapshot, senses: Collection[str]) -> dict[str, Row]:
    """Concepts by sense, each with a word for every concept just `above` it."""
    return with_parents(snapshot.concepts(senses, levels=1), senses)


def with_parents(table: pl.DataFrame, senses: Collection[str]) -> dict[str, Row]:
    found = {row["sense"]: row for row in table.iter_rows(named=True)}
    for row in found.values():
        parents = (found[sense] for sense in row["hypernyms"] or () if sense in found)
        row["above"] = [parent["lemmas"][0] for parent in parents if parent["lemmas"]]
    # An editor may name a sense that the lexicon has not stored.
    return {sense: {"sense": sense, "lemmas": [], "above": []} for sense in senses} | found


def detailed(snapshot: Snapshot, table: pl.DataFrame) -> list[Row]:
    """Collocations with their `examples`, their `base_concept` and their `collocate_concept`."""
    rows, quoted = table.to_dicts(), defaultdict(list)
    for example in snapshot.examples(table["id"].to_list()).to_dicts():
        quoted[example["id"]].append(example)
    known = concepts(snapshot, set(pl.concat([table["base_sense"], table["collocate_sense"]]).drop_nulls()))
    for row in rows:
        row["examples"] = quoted[row["id"]]
        row["base_concept"] = known.get(row["base_sense"])
        row["collocate_concept"] = known.get(row["collocate_sense"])
    return rows


def sides(table: pl.DataFrame) -> pl.DataFrame:
    """Each collocation under each `word`. `keyword` says whether the label is a function of that word."""
    return lookup.from_both_sides(table).with_columns(
        word=pl.col("headword").str.to_lowercase(),
        keyword=HAS_FUNCTION & ((pl.col("role") == "base") != schema.REVERSED),
    )


def _sectioned(table: pl.DataFrame, by: str) -> pl.DataFrame:
    """With a `section` for each row, and its `place` in the entry."""
    if by == "relation":
        section = pl.col("relation") + "-" + pl.col("heading").str.replace_all("[^a-z]+", "-")
        place = pl.col("relation").cast(pl.Enum(list(RELATIONS))).to_physical()
    elif by == "meaning":
        name = functions.OWN_ID.fill_null(pl.col("lf"))
        section = pl.when("keyword").then(name).when(HAS_FUNCTION).then("as-" + name)
        place = _place(table) + pl.when("keyword").then(0).otherwise(table["lf"].n_unique())
    else:
        section = pl.col("sense")
        place = pl.when(section.is_not_null()).then(-pl.len().cast(int).over(*_ENTRY, "sense"))
    return table.with_columns(section=section.fill_null(OTHER), place=place)


def _place(table: pl.DataFrame) -> pl.Expr:
    """Where a row's function comes among the table's."""
    return (
        pl.col("lf")
        .cast(pl.Enum(list(functions.in_use(table["lf"].unique()))), strict=False)
        .to_physical()
        .cast(int)
    )


def _heading(row: Row, by: str) -> tuple[str, str]:
    if by == "relation":
        title = RELATIONS[row["relation"]].title
        return row["heading"], "" if title == row["heading"] else title
    if row["section"] == OTHER:
        return "other combinations" if by == "meaning" else "sense not determined", ""
    if by == "meaning":
        paraphrase = functions.in_use([row["lf"]])[row["lf"]].paraphrase
        return paraphrase if row["keyword"] else f"used for “{paraphrase}”", row["lf"]
    return gloss(row[f"{row['role']}_concept"], row["headword"]), row["sense"]


def gloss(concept: Row, lemma: str = "") -> str:
    """A sense in a few words: its synonyms, and what it is a kind of."""
    synonyms = ", ".join([word for word in concept["lemmas"] or () if word.lower() != lemma.lower()][:4])
    kind = "a way to" if concept.get("pos") == "VERB" else "a kind of"
    above = concept["above"] and f"{kind} {concept['above'][0]}"
    return "; ".join(filter(None, (synonyms, above))) or f"sense {concept['sense']}"


def entries(snapshot: Snapshot, table: pl.DataFrame, view: View) -> dict[str, list[Entry]]:
    """The entries of each word in a table of `sides`, one for each part of speech."""
    table = ranked(table.unique([*_ENTRY, "id"], keep="first", maintain_order=True), view.sort)
    table = table if view.pos is None else table.filter(pos=pl.lit(view.pos))
    sizes = table.group_by(_ENTRY).agg(pl.col("headword").first(), pl.len(), pl.col("freq").sum())
    found = {
        (word, pos): Entry(lemma, pos, size)
        for word, pos, lemma, size, _ in sizes.sort(-pl.col("freq"), *_ENTRY).iter_rows()
    }
    shown = _sectioned(table, view.by).with_columns(
        bar(view.sort, *_ENTRY), size=pl.len().over(_SECTION), rank=pl.int_range(pl.len()).over(_SECTION)
    )
    if view.section is not None:
        shown = shown.filter(section=pl.lit(view.section))
    if view.limit is not None:
        shown = shown.filter(pl.col("rank").is_between(view.start, view.start + view.limit, "left"))
    shown = shown.sort("place", "section", "rank", nulls_last=True)
    for row in detailed(snapshot, shown):
        sections = found[row["word"], row["pos"]].sections
        if row["section"] not in sections:
            sections[row["section"]] = Section(row["section"], *_heading(row, view.by), row["size"])
        sections[row["section"]].pairs.append(row)
    _describe(snapshot, table, found)
    by_word = defaultdict(list)
    for (word, _), entry in found.items():
        by_word[word].append(entry)
    return dict(by_word)


def _describe(snapshot: Snapshot, table: pl.DataFrame, found: dict[tuple[str, str], Entry]) -> None:
    """Add what stands around the collocations: frequency, senses, meanings at a glance, and frames."""
    by_lemma = {(entry.lemma, entry.pos): entry for entry in found.values()}
    for lemma, pos, freq in snapshot.having("words", ["lemma"], {lemma for lemma, _ in by_lemma}).iter_rows():
        if (lemma, pos) in by_lemma:
            by_lemma[lemma, pos].freq = freq
    kept = table.select(*_ENTRY, "sense", "lf", "id", "wording", "keyword", "status").filter(
        pl.col("status") != "rejected"
    )
    senses = kept.drop_nulls("sense").group_by(*_ENTRY, "sense").len().sort(-pl.col("len").cast(int), "sense")
    known = concepts(snapshot, set(senses["sense"]))
    for word, pos, sense, count in senses.iter_rows():
        if count >= SENSE_SHARE * found[word, pos].size:
            found[word, pos].senses.append(known[sense] | {"count": count})
    values = kept.filter("keyword").group_by(*_ENTRY, "lf").agg(pairs=pl.struct("id", "wording").head(4))
    for row in values.sort(_place(values)).iter_rows(named=True):
        found[row["word"], row["pos"]].glance.append(row)
    if verbs := [lemma for lemma, pos in by_lemma if pos == "VERB"]:
        frames, fillers = snapshot.frames(verbs)
        frames = frames.filter(pl.int_range(pl.len()).over("verb") < FRAMES_SHOWN)
        fillers = fillers.filter(among("frame", set(frames["frame"])))
        nouns = fillers.group_by("verb", "frame", "slot").agg(pl.col("noun").head(5))
        filling = {row[:3]: row[3] for row in nouns.iter_rows()}
        for row in frames.iter_rows(named=True):
            slots = [(slot, filling.get((row["verb"], row["frame"], slot))) for slot in row["frame"].split()]
            by_lemma[row["verb"], "VERB"].frames.append(row | {"slots": slots})


def label_counts(table: pl.DataFrame) -> dict[str, int]:
    """How many collocations each lexical function has, in the inventory's order."""
    counts = dict(table["lf"].value_counts().iter_rows())
    return {name: counts[name] for name in functions.in_use(counts)}
