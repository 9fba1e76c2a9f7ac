"""Other part-of-speech tagsets, recognised by their tags and mapped to UD's tags and features."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.corpus.pieces import CorpusFile, ReadOptions
from lexgraph.errors import LexgraphError, in_file
from lexgraph.linguistics.coded import Rows

UPOS = [
    *("NOUN", "PROPN", "VERB", "AUX", "ADJ", "ADV", "DET", "PRON", "ADP", "NUM"),
    *("CCONJ", "SCONJ", "PART", "INTJ", "SYM", "PUNCT", "X"),
]
UNIVERSAL = "universal"
MIN_COVERAGE = 0.7
"""The share of the words whose tags a tagset must know to be taken for theirs."""
MIN_COVERAGE_ABROAD = 0.97
"""The same in a language that the tagset was not made for. Swedish `PP` is no Penn pronoun."""
MIN_COVERAGE_NAMED = 0.3
_AS_GOOD = 0.02
_KINDS = {"NOUN": "N", "PROPN": "N", "VERB": "V", "AUX": "V", "ADJ": "A", "ADV": "R", "ADP": "P"}
"""The differences between tags that change the pairs."""

_RULE = re.compile(r"(\S+)(?: ~ (\S+))?(?: +([A-Z]+))?(?: +(\w+=\S+))?")


class Rule(NamedTuple):
    tag: re.Pattern[str]
    word: str | None
    upos: str | None
    feats: str | None


class Tagset(NamedTuple):
    rules: list[Rule]
    languages: list[str] | None = None
    ignore: str = "^$"
    """The parts of a tag that make no difference."""
    requires: str = ".*"
    others: str = r"\|.*"
    """What follows the likeliest of several tags."""
    loose: bool = False
    """Whether its patterns fit other sets' tags too, so that it is taken for its own languages only."""


@cache
def _tagsets() -> dict[str, Tagset]:
    def rule(line: str) -> Rule:
        found = _RULE.fullmatch(line)
        assert found, line
        return Rule(re.compile(found[1], re.IGNORECASE), found[2], found[3], found[4])

    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {
        name: Tagset(**fields | {"rules": list(map(rule, fields["rules"].splitlines()))})
        for name, fields in data.items()
    }


def names() -> list[str]:
    return list(_tagsets())


def named(name: str) -> str:
    """The tagset that a user means."""
    plain = name.strip().lower()
    if (plain := {"ud": UNIVERSAL, "upos": UNIVERSAL}.get(plain, plain)) not in _tagsets():
        raise LexgraphError(f"Unknown tagset {name!r}. Choose from {', '.join(names())}.")
    return plain


@lru_cache(maxsize=1 << 16)
def translate(name: str, tag: str, word: str | None = None) -> tuple[str | None, str | None]:
    """A tag's UD tag and features. Of several tags, the first counts."""
    tagset = _tagsets()[name]
    tag = re.sub(tagset.ignore, "", re.sub(tagset.others, "", tag.strip("|")), flags=re.IGNORECASE)
    upos, feats = None, []
    for rule in tagset.rules:
        applies = not (upos and rule.upos) and rule.tag.fullmatch(tag)
        if applies and (not rule.word or re.fullmatch(rule.word, word or "")):
            upos = upos or rule.upos
            feats += rule.feats.split("|") if rule.feats else []
    return upos, "|".join(sorted(feats)) or None


def _coverage(name: str, counts: Mapping[str, int]) -> float:
    known = {tag: upos for tag in counts if (upos := translate(name, tag)[0])}
    telling = set(known.values()) - {"PUNCT", "X"}
    return sum(counts[tag] for tag in known) / sum(counts.values()) if telling else 0


def fitting(counts: Mapping[str, int], options: ReadOptions | None = None) -> list[str]:
    """The tagset that knows most of these tags, then any that knows as many but reads them otherwise."""
    lang, stated = (options.lang, options.tagset and named(options.tagset)) if options else ("", None)
    if stated:
        least = {UNIVERSAL: MIN_COVERAGE_ABROAD, stated: MIN_COVERAGE_NAMED}
        return [name for name in least if _coverage(name, counts) >= least[name]][:1]
    scores = {}
    for name, tagset in _tagsets().items():
        own = not lang or tagset.languages is None or lang in tagset.languages
        if (own or not tagset.loose) and any(re.fullmatch(tagset.requires, tag, re.I) for tag in counts):
            share = _coverage(name, counts)
            if share >= (MIN_COVERAGE if own else MIN_COVERAGE_ABROAD):
                scores[name] = share + 0.05 * own
    if not scores:
        return []
    best = max(scores, key=scores.__getitem__)
    as_good = (name for name in scores if scores[name] > scores[best] - _AS_GOOD and best != UNIVERSAL)
    disputed = {name: sum(counts[tag] for tag in _disputed(best, name, counts)) for name in as_good}
    return [best, *(name for name, words in disputed.items() if words > 0.05 * sum(counts.values()))]


def _disputed(one: str, other: str, counts: Mapping[str, int]) -> list[str]:
    """The tags that both sets know and read differently, commonest first."""
    read = {tag: (translate(one, tag)[0], translate(other, tag)[0]) for tag in counts}
    differing = (tag for tag, (a, b) in read.items() if a and b and _KINDS.get(a) != _KINDS.get(b))
    return sorted(differing, key=lambda tag: (-counts[tag], tag))


def advice(options: ReadOptions) -> str:
    """What to do about tags that no set fits."""
    if options.tagset:
        return f"Check --tagset {options.tagset}, or leave it out."
    own = (name for name, each in _tagsets().items() if options.lang in (each.languages or [options.lang]))
    return f"The tagsets for --lang {options.lang} are {', '.join(own)}; --tagset names any other."


def complete(
    tokens: pl.DataFrame, piece: Rows, files: Sequence[CorpusFile], options: ReadOptions
) -> tuple[pl.DataFrame, list[str | None]]:
    """The words with the `upos` and `feats` that their file lacks, from its own tags; and each piece's tagset.

    `piece` gives each word's place in `files`. A `upos` that is not UD's is taken for a tag of another set.
    """
    described = np.bincount(piece, tokens["feats"].is_not_null().to_numpy()) > 0
    if tokens["upos"].is_in(UPOS).fill_null(False).all() and described[piece].all():
        return tokens, [UNIVERSAL] * len(files)
    upos = pl.col("upos")
    tokens = tokens.with_columns(file=piece)
    counts = {column: _counts(tokens, column) for column in ("upos", "xpos")}
    fits = {column: {n: fitting(tags, options) for n, tags in counts[column].items()} for column in counts}
    chosen: list[str | None] = []
    for number, file in enumerate(files):
        plain = fits["upos"].get(number) == [UNIVERSAL]
        column = "xpos" if fits["xpos"].get(number) and not plain else "upos"
        best, *rivals = fits[column].get(number) or [""]
        if rivals:
            raise _ambiguous(file, best, rivals[0], counts[column][number])
        chosen.append(best or None)
    coarse, fine = (_translated(tokens, column, fits[column]) for column in ("upos", "xpos"))
    universal = pl.when(coarse["tagset"] == UNIVERSAL).then(coarse["upos"])
    mapped = pl.coalesce(universal, fine["upos"], coarse["upos"], pl.when(upos.is_in(UPOS)).then(upos))
    punctuation = pl.when(pl.col("form").str.contains(r"^[\p{P}`]+$")).then(pl.lit("PUNCT"))
    # CoNLL-X treebanks have features of their own naming, which extraction cannot read.
    readable = pl.col("feats").str.contains("^[A-Z][a-z][A-Za-z]*=").any().over("file")
    tokens = tokens.with_columns(
        upos=pl.coalesce(mapped, punctuation),
        xpos=pl.coalesce("xpos", pl.when(universal.is_null()).then(upos)),
        feats=pl.when(readable).then("feats").otherwise(pl.coalesce(fine["feats"], coarse["feats"], "feats")),
    )
    return tokens.drop("file"), chosen


def _ambiguous(file: CorpusFile, one: str, other: str, counts: Mapping[str, int]) -> LexgraphError:
    tag = _disputed(one, other, counts)[0]
    readings = (f"--tagset {name}, where {tag} is {translate(name, tag)[0]}" for name in (one, other))
    return in_file(file.path, None, f"the tags can be read in two ways. Choose {', or '.join(readings)}.")


def _counts(tokens: pl.DataFrame, column: str) -> dict[int, dict[str, int]]:
    tags = tokens.select("file", tag=column).drop_nulls().group_by("file", "tag").len()
    by_file = tags.group_by("file").agg("tag", "len")
    return {file: dict(zip(*found, strict=True)) for file, *found in by_file.iter_rows()}


def _translated(tokens: pl.DataFrame, column: str, fits: Mapping[int, list[str]]) -> pl.DataFrame:
    """For each word, the `tagset` of its file's column, and the `upos` and `feats` of its tag in it."""
    chosen = {file: found[0] for file, found in fits.items() if found}
    words = "|".join(rule.word for name in {*chosen.values()} for rule in _tagsets()[name].rules if rule.word)
    lower = pl.col("form").str.to_lowercase()
    tags = tokens.select(
        tagset=pl.col("file").replace_strict(chosen, default=None, return_dtype=pl.String),
        tag=column,
        word=pl.when(lower.str.contains(f"^({words})$")).then(lower),
    )
    kinds = tags.unique().drop_nulls(["tagset", "tag"])
    meanings = pl.DataFrame(
        [(*kind, *translate(*kind)) for kind in kinds.iter_rows()],
        dict.fromkeys([*kinds.columns, "upos", "feats"], pl.String),
        orient="row",
    )
    return tags.join(meanings, kinds.columns, "left", nulls_equal=True, maintain_order="left")
