"""Entries as the templates take them, for the static site and for the workbench."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate

import polars as pl

from lexgraph.languages.headings import Headings
from lexgraph.lexicon import entries, functions, glosses, groups, layout, spreads
from lexgraph.lexicon.entries import ENTRY, Entries, Row, as_rows
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics.relations import RELATIONS

SHOWN = 6
"""Collocations under each heading, until the reader asks for all."""
FRAMES_SHOWN = 8
EDITED_ON_LINE = 20
GROUPINGS = ("sense", "meaning", "relation")
"""The entry itself, and two plain sketches."""

_HEAVY_TAILED = ("log_likelihood", "freq", "documents", "chi_squared", "t_score")


@dataclass(frozen=True)
class View:
    by: str = "sense"
    sort: str = "log_likelihood"
    pos: str | None = None
    section: str | None = None
    start: int = 0
    limit: int | None = SHOWN
    unfold: bool = False
    edit: bool = False


@dataclass
class Section:
    key: str
    title: str
    detail: str
    size: int
    pairs: list[Row | str]


@dataclass
class Article:
    lemma: str
    pos: str
    size: int
    freq: int
    senses: list[layout.Sense] = field(default_factory=list)
    folded: list[layout.Sense] = field(default_factory=list)
    folded_count: int = 0
    rows: dict[str, Row] = field(default_factory=dict)
    """For editors, the collocations of the senses in detail."""
    sections: dict[str, Section] = field(default_factory=dict)
    frames: list[Row] = field(default_factory=list)
    charts: list[tuple[str, spreads.Chart]] = field(default_factory=list)
    """Each with the marks that it bears out."""


Detail = Callable[[Snapshot, pl.DataFrame], Sequence[Row | str]]
"""`detailed`, or what stands in for it."""

Made = dict[tuple[str, str], Article]


def bar(sort: str, *over: str) -> pl.Expr:
    """A score's share of the greatest, in per cent. A root keeps one huge count from flattening the rest."""
    score = pl.col(sort).clip(0) ** (0.5 if sort in _HEAVY_TAILED else 1.0)
    share = score / (score.max().over(over) if over else score.max())
    return (100 * share).fill_nan(0).fill_null(0).round().cast(int).alias("bar")


def gloss(concept: Row, lemma: str) -> str:
    return "; ".join(glosses.of(concept, lemma)) or concept.get("definition") or ""


def detailed(snapshot: Snapshot, table: pl.DataFrame) -> list[Row]:
    """Collocations with their `examples` and `fields`, and each word's group and a gloss of its sense."""
    ids, quoted = table["id"].to_list(), defaultdict(list)
    for example in as_rows(snapshot.examples(ids)):
        quoted[example["id"]].append(example)
    senses = set(pl.concat([table["base_sense"], table["collocate_sense"]]).drop_nulls())
    known = glosses.concepts(snapshot.concepts(senses, levels=1))
    names = dict(snapshot.groups(table).select("id", "name").rows())
    fields = snapshot.fields(table.drop_nulls("listed_in")["id"].to_list()).rows_by_key("id")
    marks = spreads.marks(snapshot, ids).select("id", "mark", "name", "value").rows_by_key("id")
    glossed = cache(lambda sense, lemma: gloss(known.get(sense, {}), lemma))
    columns: dict[str, Iterable[object]] = {
        "percent": (table["confidence"].cast(float) * 100).cast(int),
        "examples": map(quoted.__getitem__, ids),
        "fields": (fields.get(id, ()) for id in ids),
        "marks": (marks.get(id, ()) for id in ids),
    }
    for role, column in groups.COLUMNS.items():
        columns[f"{role}_group_name"] = map(names.get, table[column].to_list())
        columns[f"{role}_gloss"] = map(glossed, table[f"{role}_sense"].to_list(), table[role].to_list())
    return as_rows(table, **columns)


def _heading(row: Row, by: str, headings: Headings) -> tuple[str, str]:
    if by == "relation":
        title, heading = RELATIONS[row["relation"]].title, entries.heading(row, headings)
        return heading, title if title != heading and headings.code == "en" else ""
    if row["section"] == entries.OTHER:
        return headings.word("other_combinations"), ""
    paraphrase = headings.paraphrase(row["lf"])
    return paraphrase if row["keyword"] else headings.word("used_for", paraphrase), row["lf"]


def articles(
    found: Entries, view: View, headings: Headings, detail: Detail = detailed
) -> dict[str, list[Article]]:
    """For each word, an article for each part of speech."""
    table = found.arranged if view.by == "sense" else found.sections(view.by)
    table = table.with_columns(bar(view.sort, *ENTRY))
    table = table if view.pos is None else table.filter(pos=pl.lit(view.pos))
    listed = pl.col("id").filter(pl.col("status") != "rejected").n_unique()
    sizes = (
        table.group_by(ENTRY, maintain_order=True).agg(listed).join(found.words, ENTRY, maintain_order="left")
    )
    made = {
        (word, pos): Article(lemma, pos, size, freq or 0)
        for word, pos, lemma, size, freq in sizes.select(*ENTRY, "lemma", "id", "freq").rows()
    }
    if view.by == "sense":
        _add_senses(made, found, table, view, headings)
    else:
        shown = _shown(table, view)
        _add_sections(made, shown, detail(found.snapshot, shown), view, headings)
    if view.section is None and view.pos in (None, "VERB"):
        _add_frames(made, found, view, headings)
    by_word, charts = defaultdict(list), found.charts(headings)
    for (word, pos), article in made.items():
        article.charts = charts.get((word, pos), [])
        by_word[word].append(article)
    return dict(by_word)


def _add_senses(made: Made, found: Entries, table: pl.DataFrame, view: View, headings: Headings) -> None:
    hidden = pl.col("folded") & ~pl.col("folded").all().over("word") & (not view.unfold)
    shown, folded = table.filter(~hidden), table.filter(hidden)
    limit = EDITED_ON_LINE if view.edit else None
    rows = {row["id"]: row for row in detailed(found.snapshot, shown)} if view.edit else {}
    for each in layout.articles(found, shown, headings, limit):
        made[each.word, each.pos].senses, made[each.word, each.pos].rows = each.senses, rows
    for each in layout.articles(found, folded, headings):
        made[each.word, each.pos].folded = each.senses
    for word, pos, count in folded.group_by(ENTRY).len().rows():
        made[word, pos].folded_count = count


def _shown(table: pl.DataFrame, view: View) -> pl.DataFrame:
    if view.section is not None:
        table = table.filter(section=pl.lit(view.section))
    if view.limit is not None:
        table = table.filter(pl.col("rank").is_between(view.start, view.start + view.limit, "left"))
    return table


def _add_sections(
    made: Made, table: pl.DataFrame, pairs: Sequence[Row | str], view: View, headings: Headings
) -> None:
    """`pairs` are the table's rows in detail."""
    sections = table.with_row_index("row").group_by(*ENTRY, "section", maintain_order=True)
    for row in as_rows(sections.agg(pl.first("size", "relation", "role", "lf", "keyword"), "row")):
        key, own = row["section"], [pairs[number] for number in row["row"]]
        section = Section(key, *_heading(row, view.by, headings), row["size"], own)
        made[row["word"], row["pos"]].sections[key] = section


def _add_frames(made: Made, found: Entries, view: View, headings: Headings) -> None:
    """A sketch has them. So does the entry of a verb that has nothing else."""
    verbs = found.lone_verbs
    for word, lemma, freq in verbs.select("word", "lemma", "freq").rows():
        made[word, "VERB"] = Article(lemma, "VERB", 0, freq or 0)
    if view.by != "sense":
        verbs = pl.concat([verbs, found.words.filter(pos="VERB")])
    if verbs.height:
        for key, frames in found.frames(headings.code, verbs).rows_by_key(ENTRY, named=True).items():
            made[key].frames = frames


def in_columns(article: Article) -> tuple[list[Section], list[Section]]:
    """A sketch's sections in two columns of about one height, which stay as they are when a row opens."""
    sections = list(article.sections.values())
    heights = [1 + min(section.size, SHOWN) for section in sections]
    half = (sum(heights) + min(len(article.frames), FRAMES_SHOWN)) / 2
    left = max(
        1, sum(end - height / 2 < half for end, height in zip(accumulate(heights), heights, strict=True))
    )
    return sections[:left], sections[left:]


def label_counts(table: pl.DataFrame) -> dict[str, int]:
    """How many collocations each lexical function has, in the inventory's order."""
    counts = dict(table["lf"].value_counts().iter_rows())
    return {name: counts[name] for name in functions.in_use(counts)}
