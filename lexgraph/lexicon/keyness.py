"""The words, terms and collocations that mark a corpus against another, or some documents against the rest."""

from collections.abc import Mapping
from typing import NamedTuple

import polars as pl

from lexgraph import languages, schema
from lexgraph.errors import LexgraphError
from lexgraph.extract import measures
from lexgraph.io.files import StrPath
from lexgraph.lexicon import general, keys
from lexgraph.lexicon.documents import described
from lexgraph.lexicon.functions import DOMAIN_TERM, HAS_FUNCTION
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.lexicon.subcorpora import Counts
from lexgraph.linguistics.inventory import FREE
from lexgraph.linguistics.relations import PREPOSITIONAL

KINDS = ("word", "term", "collocation", "name", FREE)
APART = ["name", FREE]
SIGNIFICANCE = 0.999
CONFIDENCE = 0.99
DIVIDED = 10
"""With so many documents on each side, a finding must hold across documents."""
DOMAIN_KEYNESS = 1
"""What a glossary rests on is at least twice as frequent. *Tell reporters* is key in some news, but less so."""

_FREQ, _OTHER = pl.col("freq"), pl.col("reference_freq")


class Side(NamedTuple):
    counts: Counts
    members: pl.DataFrame

    @classmethod
    def of(cls, counts: Counts, met: pl.Series | None = None) -> "Side":
        return cls(counts, counts.members(counts.documents.meeting({}) if met is None else met))

    @property
    def size(self) -> int:
        return int(self.members["words"].sum())

    def counted(self, items: pl.DataFrame) -> pl.DataFrame:
        """The `freq` and `documents` of those that occur, whether or not this side's lexicon lists them."""
        words = self.counts.words()
        pairs = self.counts.numbered(items.drop_nulls("relation"), words)
        return self.counts.summed(pairs, words.join(items, on="id", how="semi"), self.members).drop("value")


def keywords(
    snapshot: Snapshot,
    *,
    reference: StrPath | None = None,
    where: Mapping[str, str] | None = None,
    kind: str | None = None,
    limit: int | None = None,
) -> pl.DataFrame:
    """What marks the lexicon against a `reference` lexicon, or the documents `where` some conditions hold.

    With neither, an English lexicon is compared with general English.
    The most characteristic comes first. Names and free combinations come only if that `kind` is asked for.
    """
    other = None if reference is None else Snapshot(reference)
    return of_kind(Comparison(snapshot, other, where).keywords, kind)[:limit]


def glossary(snapshot: Snapshot, against: Mapping[str, str] | StrPath | None) -> list[str] | None:
    """The ids for an export, by conditions or by a reference lexicon.

    They are of the key terms and collocations, and of those of key words that lean the same way.
    """
    if against is None:
        return None
    compared = (None, against) if isinstance(against, Mapping) else (Snapshot(against), None)
    table = of_kind(Comparison(snapshot, *compared).scored, None)
    table = table.with_columns(pl.col("key") & (pl.col("keyness") >= DOMAIN_KEYNESS))
    words = table.filter("key", kind="word")["id"].implode()
    of_key_word = pl.any_horizontal(
        keys.entry_id(role, f"{role}_pos").is_in(words) for role in ("base", "collocate")
    )
    chosen = table.drop_nulls("relation").filter(pl.col("key") | of_key_word & (pl.col("keyness") > 0))
    if chosen.is_empty():
        raise LexgraphError("No collocation is significantly more frequent there. Compare larger parts.")
    return chosen["id"].to_list()


def of_kind(table: pl.DataFrame, kind: str | None) -> pl.DataFrame:
    if kind not in (None, *KINDS):
        raise LexgraphError(f"Unknown kind {kind!r}. Choose from {', '.join(KINDS)}.")
    return table.filter(pl.col("kind") == kind if kind else ~pl.col("kind").is_in(APART))


class Comparison:
    def __init__(
        self, snapshot: Snapshot, reference: Snapshot | None, where: Mapping[str, str] | None
    ) -> None:
        """A built-in dictionary as the `reference` stands for the general language, as does naming nothing at all."""
        if reference is not None and reference.lang != snapshot.lang:
            raise LexgraphError(f"The reference is in {reference.lang}. Choose one in {snapshot.lang}.")
        self.snapshot, counts = snapshot, Counts(snapshot)
        met = counts.documents.meeting(where or {})
        self.focus = Side.of(counts, met)
        self.is_general = not where if reference is None else reference.is_dictionary
        self.reference: Side | general.General
        if self.is_general:
            self.reference = general.General(snapshot, Side.of(counts).size)
        else:
            self.reference = Side.of(counts, ~met) if reference is None else Side.of(Counts(reference))
        if not self.reference.size:
            raise LexgraphError(
                f"All documents have {described(where or {})}, so there is no rest. Choose fewer."
            )
        self.scored = self._scored()

    def _scored(self) -> pl.DataFrame:
        items = _items(self.snapshot)
        table = items.join(self.focus.counted(items), on="id")
        other = self.reference.counted(table).rename(
            {"freq": "reference_freq", "documents": "reference_documents"}
        )
        table = table.join(other, on="id", how="left").with_columns(pl.col("^reference_.*$").fill_null(0))
        sizes = self.focus.size, self.reference.size
        sides = [side for side in (self.focus, self.reference) if isinstance(side, Side)]
        divided = all(side.members["row"].n_unique() >= DIVIDED for side in sides)
        in_documents = _FREQ if self.is_general else _FREQ + _OTHER
        clumping = in_documents / (pl.col("documents") + pl.col("reference_documents")) if divided else 1
        table = table.with_columns(
            base_freq=sizes[0], collocate_freq=_FREQ + _OTHER, relation_freq=sum(sizes)
        )
        table = table.with_columns(
            per_million=1e6 * _FREQ / sizes[0],
            reference_per_million=1e6 * _OTHER / sizes[1],
            log_likelihood=measures.log_likelihood() / clumping,
            keyness=keyness(table["freq"], table["reference_freq"], *sizes),
        )
        significant = pl.col("log_likelihood") >= measures.critical_value(SIGNIFICANCE)
        return table.with_columns(key=significant & (pl.col("keyness") > 0))

    @property
    def keywords(self) -> pl.DataFrame:
        table = self.scored.filter("key").sort(-pl.col("keyness"), "id")
        # A tagger parts *crude* and *crude oil* among several tags and relations.
        table = table.filter(
            pl.struct(
                pl.col("wording").str.to_lowercase(), named=pl.col("kind") == "name"
            ).is_first_distinct()
        )
        return table.select(
            *("wording", "base", "collocate", "freq", "reference_freq", "keyness", "kind", "documents"),
            *("per_million", "reference_per_million", "log_likelihood", "relation", "base_pos", "lf", "id"),
        )


def keyness(freq: pl.Series, reference_freq: pl.Series, size: int, reference_size: int) -> pl.Series:
    """The conservative log ratio (Evert 2022): log2 of the two rates' ratio, at the low end of its exact interval."""
    from scipy.special import betaincinv

    counts = pl.DataFrame({"here": freq, "there": reference_freq})
    distinct = counts.unique()  # few of a large lexicon's items differ in their counts
    here, there = (column.to_numpy() for column in distinct)
    distinct = distinct.with_columns(share=betaincinv(here, there + 1, (1 - CONFIDENCE) / 2))
    share = counts.join(distinct, on=counts.columns, maintain_order="left")["share"]
    return (share / (1 - share) * reference_size / size).log(2)


def _items(snapshot: Snapshot) -> pl.DataFrame:
    """The words and collocations, each with its `kind`. A selection keeps only the words of its collocations."""
    pairs = snapshot.collocations().select(
        "id", "wording", *schema.KEY, *schema.THIRD, "lf", "kind", "status"
    )
    words = snapshot.built("words").with_columns(id=keys.entry_id()).unique("id", keep="last")
    names = words.filter(_is_name(snapshot.lang))["id"].implode()
    own = [keys.entry_id(role, f"{role}_pos") for role in ("base", "collocate", "third")]
    if snapshot.selection.filters:
        words = words.filter(pl.col("id").is_in(pl.concat(pairs.select(id=id)["id"] for id in own).implode()))
    relation, kind = pl.col("relation"), pl.col("kind")
    belongs = HAS_FUNCTION | (kind != FREE).fill_null(True) | (relation == "verb_object")
    kind = (
        pl.when((kind == "name") | pl.any_horizontal(id.is_in(names) for id in own))
        .then(pl.lit("name"))
        .when((kind == "term") | DOMAIN_TERM)
        .then(pl.lit("term"))
        .when((kind == "idiom") | (pl.col("status") == "accepted") | belongs & ~relation.is_in(PREPOSITIONAL))
        .then(pl.lit("collocation"))
        .otherwise(pl.lit(FREE))
    )
    of_word = pl.when(pl.col("id").is_in(names)).then(pl.lit("name")).otherwise(pl.lit("word"))
    words = words.select("id", wording="lemma", base="lemma", base_pos="pos", kind=of_word)
    return pl.concat([pairs.with_columns(kind=kind), words], how="diagonal")


def _is_name(lang: str) -> pl.Expr:
    """Proper nouns, words that have a name's capital (*Iranian*), and acronyms that are mostly tagged as names."""
    lemma, proper = pl.col("lemma"), pl.col("pos") == "PROPN"
    always = [pos for pos, habit in languages.load(lang).grammar.capitals.items() if habit == "always"]
    capital = lemma.str.contains(r"\p{Lu}") & ~pl.col("pos").is_in(always)
    acronym = lemma.str.contains(r"^\P{Ll}*$") & (pl.col("pos") == "NOUN") | lemma.str.contains(
        r"^\p{Ll}\p{Lu}"
    )
    as_name = ((_FREQ * proper).sum() > _FREQ.sum() / 2).over(lemma.str.to_lowercase())
    return proper | capital & (~acronym | as_name)
