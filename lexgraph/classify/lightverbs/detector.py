"""A model of any method, trained or not: what it is shown, what it accepts, and its file."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
import polars as pl
from scipy import sparse

from lexgraph import languages, schema
from lexgraph import wordnet as wordnets
from lexgraph.classify import archive
from lexgraph.classify.lightverbs import candidates, evidence, knowledge, stoyanova
from lexgraph.classify.lightverbs.candidates import Text
from lexgraph.classify.lightverbs.decision_trees import DecisionTree
from lexgraph.classify.lightverbs.evidence import Evidence
from lexgraph.classify.lightverbs.knowledge import TYPE
from lexgraph.classify.lightverbs.linear import MEASURES, Floats, Linear
from lexgraph.classify.lightverbs.stoyanova import PAIR
from lexgraph.classify.method_names import LIGHT_VERB_METHODS
from lexgraph.errors import LexgraphError
from lexgraph.io.files import StrPath
from lexgraph.wordnet import Wordnet

DEFAULT = "default"
FULL, CAUSE = "LVC.full", "LVC.cause"

NUMBERS = list(dict.fromkeys([*MEASURES, *stoyanova.COUNTS]))
ROWS = ["verb_row", "noun_row", "marker_row", "particle_row"]

SEEN: schema.Columns = {**dict.fromkeys(TYPE, pl.String), "cause": pl.Boolean, "with_marker": pl.Boolean}
"""The constructions met in training: whether most were LVC.cause, and had their preposition marked."""


def method_named(method: str | None) -> str:
    if (method or DEFAULT) not in LIGHT_VERB_METHODS:
        raise LexgraphError(
            f"{method!r} is no method for light verbs. Use one of {', '.join(LIGHT_VERB_METHODS)}."
        )
    return method or DEFAULT


def open_wordnet(wordnet: Wordnet | StrPath | None, lang: str) -> Wordnet:
    """A language without a wordnet gets the English one, which knows few of its words and does no harm."""
    if isinstance(wordnet, Wordnet):
        return wordnet
    return wordnets.load(wordnet, lang=lang if wordnet or lang in knowledge.LANGUAGES else None)


def types_of(pairs: pl.DataFrame, lang: str) -> pl.DataFrame:
    """`TYPE` in place of `base`, `collocate` and `marker`."""
    pairs = pairs if "marker" in pairs else pairs.with_columns(marker=pl.lit(""))
    marker = pl.col("marker").str.to_lowercase().fill_null("").replace(languages.load(lang).grammar.markers)
    verb = knowledge.of(lang).verb(pl.col("collocate"))
    return pairs.with_columns(marker, verb=verb, noun=pl.col("base").str.to_lowercase()).drop(
        "base", "collocate"
    )


def describe_types(types: pl.DataFrame, method: str, lang: str, wordnet: Wordnet) -> Evidence:
    if method == DEFAULT:
        return evidence.describe(types, lang, wordnet)
    return _plain(stoyanova.describe(types, wordnet).with_columns(types["marker"]))


def describe_text(
    text: Text, wordnet: Wordnet, *, verbs: pl.Series | None = None, analysed: pl.DataFrame | None = None
) -> Evidence:
    """Our candidates; or the paper's, given `stoyanova.describe` of the whole corpus as `analysed`."""
    if analysed is None:
        return evidence.describe(candidates.find(text, verbs), text.lang, wordnet)
    found = stoyanova.candidates(text).select("sentence", *ROWS, *TYPE)
    return _plain(found.join(analysed, on=PAIR, maintain_order="left"))


def _plain(table: pl.DataFrame) -> Evidence:
    return Evidence(table, sparse.csr_array((table.height, 0)))


@dataclass(frozen=True)
class Detector:
    lang: str
    method: str = DEFAULT
    scorer: Linear | DecisionTree = field(default_factory=Linear)
    seen: pl.DataFrame = field(default_factory=lambda: schema.empty(SEEN))

    @classmethod
    def fit(cls, cases: Evidence, labels: pl.DataFrame, method: str, lang: str) -> Self:
        """`labels` says of each case whether it is an `lvc` and, if so, the flags of `SEEN` where known."""
        truth = labels["lvc"].to_numpy()
        if truth.all() or not truth.any():
            lacking = "light verb construction" if not truth.any() else "other verb-noun pair"
            raise LexgraphError(f"There is no {lacking} to learn from. Add examples of both kinds.")
        if method == DEFAULT:
            scorer: Linear | DecisionTree = Linear.fit(cases, truth)
        else:
            scorer = DecisionTree.fit(cases.table, truth, method, knowledge.of(lang).verbs["verb"])
        flags = schema.conform(labels, dict.fromkeys(("lvc", "cause", "with_marker"), pl.Boolean))
        found = cases.table.select(TYPE).hstack(flags).filter("lvc")
        seen = found.group_by(TYPE).agg(pl.col("cause", "with_marker").mean() > 0.5).sort(TYPE)
        return cls(lang, method, scorer, seen)

    @property
    def verbs(self) -> pl.Series:
        """The verbs that the default method considers."""
        return pl.concat([knowledge.of(self.lang).verbs["verb"], self.seen["verb"]]).unique()

    def chances(self, cases: Evidence) -> Floats:
        if isinstance(self.scorer, DecisionTree):
            return self.scorer.chances(cases.table)
        listed = cases.table["verb"].is_in(self.verbs.implode()).to_numpy()
        # In text, only these verbs are sought. Among types, a trained model may judge any.
        anything = self.seen.height > 0 and "verb_row" not in cases.table
        return np.asarray(self.scorer.chances(cases) * (listed | anything))

    def instances(self, cases: Evidence, nobody: int) -> pl.DataFrame:
        """The accepted cases of a text: their `sentence`, `category`, the `rows` of their words, and `TYPE`."""
        known = knowledge.of(self.lang)
        usual = self.seen.filter(pl.col("marker") != "").select(pl.col("with_marker").mean() >= 0.5).item()
        found = (
            cases.table.select("sentence", *ROWS, *TYPE, pl.selectors.by_name("link", require_all=False))
            .with_columns(chance=self.chances(cases))
            .filter(pl.col("chance") > self.scorer.threshold)
        )
        if "link" in found:
            # Only the parse can show that two verbs share a noun, as in "make and take a call".
            best = pl.col("chance") == pl.col("chance").max().over("noun_row")
            found = found.filter(best | pl.col("link").is_in(["object", "passive"]))
        marked = pl.col("with_marker").fill_null(usual is not False)
        cause = pl.coalesce("cause", pl.col("kind") == "cause", "causative", False)
        return (
            found.join(self.seen, on=TYPE, how="left", maintain_order="left")
            .join(known.types, on=TYPE, how="left", maintain_order="left")
            .join(known.verbs, on="verb", how="left", maintain_order="left")
            .with_columns(pl.when(marked).then("marker_row").otherwise(nobody).alias("marker_row"))
            .select(
                "sentence",
                *TYPE,
                category=pl.when(cause).then(pl.lit(CAUSE)).otherwise(pl.lit(FULL)),
                rows=pl.concat_list(ROWS).list.filter(pl.element() != nobody).list.unique().list.sort(),
            )
            .unique("rows", keep="first", maintain_order=True)
        )

    def save(self, path: StrPath, facts: dict[str, object]) -> None:
        settings, tables = self.scorer.parts()
        header = {**facts, "languages": [self.lang], "scorer": settings}
        archive.write(path, archive.LIGHT_VERBS, header, {"seen": self.seen, **tables})

    @classmethod
    def load(cls, path: StrPath | None, lang: str) -> Self:
        if path is None:
            return cls(lang)
        with archive.reading(path, archive.LIGHT_VERBS, lang) as (header, tables):
            scorer = (Linear if header["method"] == DEFAULT else DecisionTree).from_parts(
                header["scorer"], tables
            )
            return cls(lang, header["method"], scorer, schema.conform(tables["seen"], SEEN))


def mark(
    collocations: pl.DataFrame, *, lang: str, wordnet: Wordnet, model: StrPath | None = None
) -> pl.Series:
    """Whether each row of a build's table is a light verb construction."""
    detector = Detector.load(model, lang)
    asked = (
        collocations.with_row_index("row")
        .filter(pl.col("relation").is_in(["verb_object", "verb_prep_noun"]))
        .select("row", "base", "marker", "collocate", pl.selectors.by_name("lf", *NUMBERS, require_all=False))
    )
    asked = types_of(asked, lang)
    if model is None:
        asked = asked.filter(pl.col("verb").is_in(detector.verbs.implode()))
    chances = detector.chances(describe_types(asked, detector.method, lang, wordnet))
    rows = asked["row"].filter(chances > detector.scorer.threshold)
    return pl.repeat(False, collocations.height, eager=True).scatter(rows, True).alias("lvc")
