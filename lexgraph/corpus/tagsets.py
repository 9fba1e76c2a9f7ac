"""Other part-of-speech tagsets, recognised by their tags and mapped to UD's tags and features."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Rows

UPOS = [
    *("NOUN", "PROPN", "VERB", "AUX", "ADJ", "ADV", "DET", "PRON", "ADP", "NUM"),
    *("CCONJ", "SCONJ", "PART", "INTJ", "SYM", "PUNCT", "X"),
]
UNIVERSAL = "universal"
MIN_COVERAGE = 0.7
"""The share of the words whose tags a tagset must know to be taken for theirs."""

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


@lru_cache(maxsize=1 << 16)
def translate(name: str, tag: str, word: str | None = None) -> tuple[str | None, str | None]:
    """A tag's UD tag and features. Of several tags with `|` between them, the first counts."""
    tagset = _tagsets()[name]
    tag = re.sub(tagset.ignore, "", tag.partition("|")[0], flags=re.IGNORECASE)
    upos, feats = None, []
    for rule in tagset.rules:
        applies = not (upos and rule.upos) and rule.tag.fullmatch(tag)
        if applies and (not rule.word or re.fullmatch(rule.word, word or "")):
            upos = upos or rule.upos
            feats += rule.feats.split("|") if rule.feats else []
    return upos, "|".join(sorted(feats)) or None


def identify(counts: Mapping[str, int], lang: str | None = None) -> str | None:
    """The tagset that knows most of these tags, by their frequencies; of equals, the language's own."""
    scores = {}
    for name, tagset in _tagsets().items():
        if any(re.fullmatch(tagset.requires, tag, re.IGNORECASE) for tag in counts):
            known = {tag: upos for tag in counts if (upos := translate(name, tag)[0])}
            share = sum(counts[tag] for tag in known) / max(sum(counts.values()), 1)
            if share >= MIN_COVERAGE and set(known.values()) - {"PUNCT", "X"}:
                scores[name] = share + 0.05 * (tagset.languages is None or lang in tagset.languages)
    return max(scores, key=scores.__getitem__, default=None)


def complete(tokens: pl.DataFrame, file: Rows, lang: str) -> pl.DataFrame:
    """Give each file's words the `upos` and `feats` that the file lacks, from its own tags.

    `file` numbers the file of each word. A `upos` that is not UD's is taken for a tag of another set.
    """
    described = np.bincount(file, tokens["feats"].is_not_null().to_numpy()) > 0
    if tokens["upos"].is_in(UPOS).fill_null(False).all() and described[file].all():
        return tokens
    upos = pl.col("upos")
    tokens = tokens.with_columns(file=file)
    coarse, fine = (_translated(tokens, column, lang) for column in ("upos", "xpos"))
    universal = pl.when(coarse["tagset"] == UNIVERSAL).then(coarse["upos"])
    mapped = pl.coalesce(universal, fine["upos"], coarse["upos"], pl.when(upos.is_in(UPOS)).then(upos))
    punctuation = pl.when(pl.col("form").str.contains(r"^[\p{P}`]+$")).then(pl.lit("PUNCT"))
    # CoNLL-X treebanks have features of their own naming, which extraction cannot read.
    readable = pl.col("feats").str.contains("^[A-Z][a-z][A-Za-z]*=").any().over("file")
    return tokens.with_columns(
        upos=pl.coalesce(mapped, punctuation),
        xpos=pl.coalesce("xpos", pl.when(universal.is_null()).then(upos)),
        feats=pl.when(readable).then("feats").otherwise(pl.coalesce(fine["feats"], coarse["feats"], "feats")),
    ).drop("file")


def _translated(tokens: pl.DataFrame, column: str, lang: str) -> pl.DataFrame:
    """For each word, the `tagset` of its file's column, and the `upos` and `feats` of its tag in it."""
    words = "|".join(rule.word for each in _tagsets().values() for rule in each.rules if rule.word)
    lower = pl.col("form").str.to_lowercase()
    tags = tokens.select("file", tag=column, word=pl.when(lower.str.contains(f"^({words})$")).then(lower))
    counts = tags.drop_nulls("tag").group_by("file", "tag").len().group_by("file").agg("tag", "len")
    chosen = {file: identify(dict(zip(*found, strict=True)), lang) for file, *found in counts.iter_rows()}
    tags = tags.select(
        pl.col("file").replace_strict(chosen, default=None, return_dtype=pl.String).alias("tagset"),
        "tag",
        "word",
    )
    kinds = tags.unique().drop_nulls(["tagset", "tag"])
    meanings = pl.DataFrame(
        [(*kind, *translate(*kind)) for kind in kinds.iter_rows()],
        dict.fromkeys([*kinds.columns, "upos", "feats"], pl.String),
        orient="row",
    )
    return tags.join(meanings, kinds.columns, "left", nulls_equal=True, maintain_order="left")
