"""Linking synsets to the interlingual index. An offset means nothing without its version of WordNet."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import polars as pl

from lexgraph.wordnet import builtin
from lexgraph.wordnet.readers.lines import read_lines, require
from lexgraph.wordnet.tables import LINKS, SYNSETS, Draft, fold, table_of, tidy

MIN_FIT = 0.5
"""The share of a file's offsets that a map must have. Another version's map has a few per cent."""


@dataclass
class Map:
    """A map of the Collaborative Interlingual Index. With no path, it is the built-in WordNet 3.0."""

    path: Path | None = None
    encoding: str | None = None

    @property
    def version(self) -> str | None:
        if self.path is None:
            return "3.0"
        named = re.search(r"wn(\d{2,3})\b", self.path.name.lower())
        return ".".join(named[1]) if named else None

    @cached_property
    def table(self) -> pl.DataFrame:
        """For each `offset`, its likeliest `ili`, and whether the map is `sure` of it."""
        if self.path is None:
            return builtin.english().synsets.select("ili", offset="id", sure=True)
        pattern = r"^(?<ili>i\d+)\s+(?<offset>\d{8}-[nvasr])(?:\s+(?<share>\S+))?"
        lines = read_lines(self.path, self.encoding).filter(~pl.col("text").str.starts_with("#"))
        rows = lines.select("line", pl.col("text").str.extract_groups(pattern).struct.unnest())
        require(
            rows, pl.col("ili").is_not_null(), self.path, "expected an ILI id and a synset: i1 00001740-a."
        )
        share = pl.col("share").cast(pl.Float64, strict=False).fill_null(1)
        rows = rows.with_columns(pl.col("offset").str.replace("s", "a")).sort(-share, maintain_order=True)
        return rows.unique("offset", keep="first").select("ili", "offset", sure=share > 0.5)


def resolve(links: pl.DataFrame, maps: list[Map]) -> tuple[pl.DataFrame, list[str]]:
    """The `ili` or else `near` concept of each linked `id`, and warnings about what was left unlinked."""
    resolved, warnings = [pl.DataFrame(schema=dict.fromkeys(("id", "ili", "near"), pl.String))], []
    links = table_of(links, LINKS).sort("version", descending=True, maintain_order=True)
    for (version,), group in links.group_by("version", maintain_order=True):
        # Where the file names no version, 3.0 is the custom, and another map has to fit better.
        usable = [map for map in (Map(), *maps) if version is None or map.version in (version, None)]
        fits = [group["offset"].is_in(map.table["offset"].implode()).sum() / group.height for map in usable]
        if max(fits, default=0) <= MIN_FIT:
            warnings.append(_no_map(group.height, version))
            continue
        best = usable[fits.index(max(fits))]
        if best.version != (version or "3.0"):
            warnings.append(
                f"Its offsets were linked through {best.path and best.path.name}, which fits them best."
            )
        linked = group.join(best.table, on="offset", maintain_order="left")
        if lost := group.height - linked.height:
            warnings.append(
                f"{lost:,} of its {group.height:,} offsets are not in WordNet {best.version or version}."
            )
        resolved.append(
            linked.select("id", ili=pl.when(pl.col("equal") & pl.col("sure")).then("ili"), near="ili")
        )
    return pl.concat(resolved).group_by("id").agg(pl.all().drop_nulls().first()), warnings


def _no_map(count: int, version: str | None) -> str:
    if version in (None, "3.0"):
        return (
            f"Most of its {count:,} offsets are not WordNet 3.0's, so none was linked. "
            "Put the CILI map of its version, such as ili-map-pwn31.tab, beside it."
        )
    name = f"ili-map-pwn{str(version).replace('.', '')}"
    return (
        f"Its {count:,} links to WordNet {version} are unused for want of a map that fits. "
        f"Run `lexgraph fetch {name}`, or put {name}.tab beside it."
    )


def link(draft: Draft, maps: list[Map]) -> Draft:
    """Give a draft's synsets their ILI ids, and the English lexicographer files where it has none."""
    synsets = table_of(draft.synsets, SYNSETS)
    if "tag" in draft.senses:
        found, warnings = _link_database(draft, maps)
    else:
        found, warnings = resolve(draft.links, maps)
    synsets = synsets.update(found, on="id", maintain_order="left")
    english = builtin.english_rows(pl.coalesce(pl.col("ili").str.extract(r"^(i\d+)$"), "near"))
    lexfile = pl.lit(builtin.english().synsets["lexfile"]).gather(english)
    synsets = synsets.with_columns(pl.col("lexfile").fill_null(lexfile))
    info = draft.info | {"warnings": draft.info.get("warnings", []) + warnings}
    return replace(draft, info=info, synsets=synsets)


def _link_database(draft: Draft, maps: list[Map]) -> tuple[pl.DataFrame, list[str]]:
    """Any rebuild of a Princeton database moves its offsets, but sense keys stay."""
    ids, version = draft.synsets.select("id"), draft.info.get("version")
    for map in maps:
        linked = ids.join(map.table, left_on="id", right_on="offset")
        if map.version in (version, None) and linked.height > 0.99 * ids.height:
            return linked.select("id", "ili"), []
    english = builtin.english()
    theirs = english.senses.with_columns(synset=english.synsets["ili"].gather(english.senses["synset"]))
    ours, theirs = (
        senses.select("synset", "tag", word=fold(tidy(pl.col("lemma")))).unique()
        for senses in (draft.senses, theirs)
    )
    by_keys = _agreeing(ours, theirs)
    # Open English WordNet renumbered some keys. The same words in the same file are still the same synset.
    by_words = _agreeing(
        _by_words(ours.join(by_keys, left_on="synset", right_on="id", how="anti")),
        _by_words(theirs.join(by_keys, left_on="synset", right_on="ili", how="anti")),
    )
    found = pl.concat([by_keys, by_words])
    moved = found.join(english.synsets, on=["id", "ili"], how="anti").height
    if not moved:
        return found, []
    return found, [
        f"{moved:,} of its offsets differ from those of Princeton's WordNet 3.0. "
        "Its synsets were linked to the interlingual index by their sense keys instead."
    ]


def _by_words(senses: pl.DataFrame) -> pl.DataFrame:
    named = senses.group_by("synset").agg(
        pl.col("word").sort().str.join("|"), pl.col("tag").first().str.head(4)
    )
    return named.unique(["word", "tag"], keep="none")


def _agreeing(ours: pl.DataFrame, theirs: pl.DataFrame) -> pl.DataFrame:
    """Pairs of synsets that each share more keys with the other than with any third."""
    votes = ours.join(theirs, on=["word", "tag"]).group_by(id="synset", ili="synset_right").len()
    votes = votes.sort(-pl.col("len").cast(pl.Int64), "id", "ili")
    return votes.filter(pl.col("id").is_first_distinct(), pl.col("ili").is_first_distinct()).drop("len")
