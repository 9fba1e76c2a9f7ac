"""Other dependency schemes, mapped to Universal Dependencies 2.

Each sentence's own labels tell its scheme. One that would fit several, such as "Prices rose on Monday",
has the scheme of its file's opening. So neither depends on where a shard begins.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import polars as pl

from lexgraph.corpus.batch import Batch
from lexgraph.linguistics.coded import VALUE
from lexgraph.linguistics.trees import Trees

UD = "ud"

_LABEL_COLUMN = re.compile(r"^\d+\t(?:[^\t\n]*\t){5}\d+\t([^\s_]\S*)", re.MULTILINE)
_LABEL = pl.col("deprel").str.to_lowercase()
_RELATION = _LABEL.str.split(":").list.first()


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("labels.toml").read_text(encoding="utf-8"))


def _signs() -> dict[str, list[str]]:
    return {name: scheme["signs"] for name, scheme in _data()["schemes"].items()}


def of_labels(labels: Iterable[str]) -> str:
    """The scheme of a parser or a text that uses these labels."""
    present = {label.lower() for label in labels}
    if present.intersection(_data()["ud"]["signs"]):
        return UD
    return next((name for name, signs in _signs().items() if present.intersection(signs)), UD)


def of_opening(start: str) -> str:
    """The scheme with which a file opens, as far as CoNLL's columns show it."""
    return UD if "\tobj\t" in start else of_labels(_LABEL_COLUMN.findall(start))


def unknown_labels(text: str) -> list[str]:
    """If the labels in some CoNLL lines are mostly of no known scheme, those labels, commonest first."""
    known = {*_data()["ud"]["relations"]}
    for scheme in _data()["schemes"].values():
        known.update(scheme["signs"], scheme["aliases"], scheme["labels"])
    counts = Counter(_LABEL_COLUMN.findall(text))
    unknown = [label for label, _ in counts.most_common() if label.lower().partition(":")[0] not in known]
    return unknown if 3 * sum(counts[label] for label in unknown) > counts.total() else []


def to_ud(batch: Batch, presumed: Mapping[str, str] | str = UD) -> Batch:
    """The batch with UD trees. `presumed` is the scheme of all of its sources, or of each.

    A sentence whose labels are mostly of no known scheme loses its parse, and so counts by its tags.
    """
    tokens, data = batch.tokens, _data()
    if isinstance(presumed, str):
        presumed = dict.fromkeys(batch.sentences["source"].unique(), presumed)
    known = _RELATION.is_in(data["ud"]["relations"])
    if set(presumed.values()) <= {UD} and tokens.select(pl.col("deprel").unique()).select(known.all()).item():
        return batch

    usual = batch.sentences["source"].replace_strict(presumed, default=UD, return_dtype=pl.String)
    scheme = pl.when(pl.col("head").is_null().any() | _RELATION.is_in(data["ud"]["signs"]).any()).then(
        pl.lit(UD)
    )
    for name, signs in _signs().items():
        # ClearNLP has the signs of UD 1 too.
        stated = pl.col("usual").first().replace(UD, name) if name == "ud1" else pl.lit(name)
        scheme = scheme.when(_LABEL.is_in(signs).any()).then(stated)  # type: ignore[assignment]
    tokens = (
        tokens.with_columns(usual=usual.gather(tokens["sentence"]))
        .with_columns(scheme=scheme.otherwise(pl.col("usual").first()).over("sentence"))
        .with_row_index("row")
    )
    parts = [
        _convert(part, str(name)) for (name,), part in tokens.partition_by("scheme", as_dict=True).items()
    ]
    tokens = pl.concat(parts).sort("row") if parts else tokens
    neutral = _LABEL.is_in(["root", "punct"])
    foreign = ((~known).sum() > (known & ~neutral).sum()).over("sentence")
    tokens = tokens.with_columns(pl.when(~foreign).then(name).alias(name) for name in ("head", "deprel"))
    return replace(batch, tokens=tokens.select(batch.tokens.columns))


def _convert(tokens: pl.DataFrame, name: str) -> pl.DataFrame:
    if name == UD:
        return tokens
    scheme, trees = _data()["schemes"][name], Trees(tokens)
    trees.deprel = trees.deprel.map(VALUE.replace(scheme["aliases"]))
    import_module(f"{__name__}.{name}").restructure(trees)
    trees.deprel = trees.deprel.map(VALUE.replace(scheme["labels"]))
    trees.retag_verbs()
    return trees.to_tokens()
