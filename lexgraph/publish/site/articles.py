"""Entries as the templates take them, for the static site and for the workbench."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import polars as pl

from lexgraph.lexicon import entries, functions
from lexgraph.lexicon.entries import ENTRY, Entries, Row
from lexgraph.lexicon.functions import HAS_FUNCTION
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics.relations import RELATIONS

SHOWN = 6
"""Collocations under each heading, until the reader asks for all."""
FRAMES_SHOWN = 8
SENSE_SHARE = 0.05
"""The share of its collocations that a sense needs to head an entry. A stray one would pass for the word's meaning."""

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
    """In a dictionary, its `Entries.lines`."""


@dataclass
class Article:
    lemma: str
    pos: str
    size: int
    freq: int
    sections: dict[str, Section] = field(default_factory=dict)
    senses: list[Row] = field(default_factory=list)
    glance: list[Row] = field(default_factory=list)
    """For each lexical function of this word, its strongest values."""
    frames: list[Row] = field(default_factory=list)


def bar(sort: str, *over: str) -> pl.Expr:
    """A score's share of the greatest, in per cent. A root keeps one huge count from flattening the rest."""
    score = pl.col(sort).clip(0) ** (0.5 if sort in _HEAVY_TAILED else 1.0)
    share = score / (score.max().over(over) if over else score.max())
    return (100 * share).fill_nan(0).fill_null(0).round().cast(int).alias("bar")


def gloss(concept: Row, lemma: str) -> str:
    return (
        "; ".join(entries.glosses(concept, lemma)) or concept.get("definition") or f"sense {concept['sense']}"
    )


def concepts(snapshot: Snapshot, senses: Collection[str]) -> dict[str, Row]:
    """An editor may name a sense that the lexicon has not stored."""
    return {sense: {"sense": sense} for sense in senses} | entries.concepts(
        snapshot.concepts(senses, levels=1)
    )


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


def _heading(row: Row, by: str, groups: Mapping[tuple[str, ...], Row]) -> tuple[str, str]:
    if by == "relation":
        title = RELATIONS[row["relation"]].title
        return row["heading"], "" if title == row["heading"] else title
    if row["section"] == entries.OTHER:
        ungrouped = entries.ELSEWHERE if "sets" in row else "sense not determined"
        return "other combinations" if by == "meaning" else ungrouped, ""
    if by == "meaning":
        paraphrase = functions.in_use([row["lf"]])[row["lf"]].paraphrase
        return paraphrase if row["keyword"] else f"used for “{paraphrase}”", row["lf"]
    group = groups[row["word"], row["pos"], row["group"]]
    if group["group_name"]:
        return f"{group['group_number']}. {group['group_name']}", ""
    return "; ".join(group["glosses"]) or f"sense {group['group_number']}", row["sense"]


def articles(found: Entries, view: View) -> dict[str, list[Article]]:
    """For each word, an article for each part of speech."""
    table = found.sections(view.by).with_columns(bar(view.sort, *ENTRY))
    table = table if view.pos is None else table.filter(pos=pl.lit(view.pos))
    words = found.words.rows_by_key(ENTRY, named=True, unique=True)
    made = {
        (word, pos): Article(words[word, pos]["lemma"], pos, size, words[word, pos]["freq"] or 0)
        for word, pos, size in table.group_by(ENTRY, maintain_order=True).len().iter_rows()
    }
    groups = found.groups.drop_nulls("group").rows_by_key(
        [*ENTRY, "group"], named=True, include_key=True, unique=True
    )
    if view.section is not None:
        table = table.filter(section=pl.lit(view.section))
    if view.limit is not None:
        table = table.filter(pl.col("rank").is_between(view.start, view.start + view.limit, "left"))
    for row in (
        found.lines(view.by).to_dicts() if found.snapshot.is_dictionary else detailed(found.snapshot, table)
    ):
        if (article := made.get((row["word"], row["pos"]))) is None:
            continue
        sections = article.sections
        if row["section"] not in sections:
            sections[row["section"]] = Section(row["section"], *_heading(row, view.by, groups), row["size"])
        sections[row["section"]].pairs.append(row)
    for (word, pos, _), group in groups.items():
        if (article := made.get((word, pos))) and (
            group["group_name"] or group["size"] >= SENSE_SHARE * article.size
        ):
            article.senses.append(group)
    values = found.items.filter("keyword", HAS_FUNCTION, pl.col("status") != "rejected")
    values = values.group_by(*ENTRY, "lf").agg(pairs=pl.struct("id", "wording").head(4))
    glance = values.sort(entries.function_order(values)).rows_by_key(ENTRY, named=True)
    frames = found.frames.rows_by_key(ENTRY, named=True) if "VERB" in found.words["pos"] else {}
    by_word = defaultdict(list)
    for key, article in made.items():
        article.glance, article.frames = glance.get(key, []), frames.get(key, [])[:FRAMES_SHOWN]
        by_word[key[0]].append(article)
    return dict(by_word)


def label_counts(table: pl.DataFrame) -> dict[str, int]:
    """How many collocations each lexical function has, in the inventory's order."""
    counts = dict(table["lf"].value_counts().iter_rows())
    return {name: counts[name] for name in functions.in_use(counts)}
