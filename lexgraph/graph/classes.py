"""The semantic classes that fill a slot, by Resnik's (1993) selectional association."""

import polars as pl

from lexgraph import schema
from lexgraph.graph.network import NOUN_SLOTS, Network
from lexgraph.lexicon import lookup
from lexgraph.lexicon.entries import RELATION_ORDER

CLASSES: schema.Columns = {
    "word": pl.String,
    "pos": pl.String,
    "relation": pl.String,
    "marker": pl.String,
    "class": pl.String,
    "sense": pl.String,
    "association": pl.Float64,
    "share": pl.Float64,  # of the slot's occurrences
    "nouns": pl.List(pl.String),
}

FLAT = 0.4
"""The power that flattens a noun's sense priors, so that the other fillers can choose a rare sense."""
PREFERRED = 2.0
"""How many times likelier a class must be in the slot than in all slots of its relation."""
WEAKEST = 0.2
"""The least association, in bits."""
NEARLY = 0.7
"""Association favours wide classes, so the narrowest one with this share of the best association wins."""

_SLOT = ["collocate_node", "relation", "marker"]


def slot_classes(network: Network, found: pl.DataFrame, relation: str | None, limit: int) -> pl.DataFrame:
    """For each slot of each word, up to `limit` classes, each for two or more nouns that no better one has."""
    fillers = lookup.narrowed(network.snapshot, network.collocations.filter(NOUN_SLOTS), None, relation)
    # A count is damped so that one idiom does not make a class.
    fillers = fillers.select(
        *_SLOT,
        "collocate",
        "collocate_pos",
        "base",
        pl.col("freq").fill_null(1),
        word="base_node",
        weight=pl.col("freq").fill_null(1).clip(1).log() + 1,
    )
    own = fillers.join(found.group_by(collocate_node="word").agg(pl.col("item").min()), on="collocate_node")
    members = _memberships(network, fillers["word"].unique())
    nouns = fillers.group_by("relation", "word").agg(pl.col("weight").sum())
    nouns = nouns.with_columns(pl.col("weight") / pl.col("weight").sum().over("relation"))
    usual = nouns.join(members, on="word").group_by("relation", "synset")
    priors = usual.agg(prior=(pl.col("weight") * pl.col("belongs")).sum())
    own = own.with_columns(
        pl.col("weight") / pl.col("weight").sum().over(_SLOT), total=pl.col("freq").sum().over(_SLOT)
    )
    table = own.join(members, on="word").join(priors, on=["relation", "synset"])
    chosen = _cover(table, limit)
    rows = chosen["synset"]
    chosen = chosen.with_columns(
        network.wordnet.sense_ids.gather(rows), network.wordnet.labels(rows).alias("class")
    )
    chosen = chosen.sort(
        "item",
        RELATION_ORDER,
        -pl.col("total"),
        *_SLOT,
        -pl.col("association"),
    )
    return schema.conform(chosen.with_columns(word="collocate", pos="collocate_pos"), CLASSES)


def _memberships(network: Network, words: pl.Series) -> pl.DataFrame:
    """How much each `word` `belongs` to each `synset` above it: 1 if by its commonest sense."""
    senses = network.senses.filter(pl.col("word").is_in(words.implode()))
    usual = pl.col("weight") / pl.col("weight").max().over("word")
    senses = senses.select("word", "synset", belongs=usual**FLAT).filter(pl.col("belongs").fill_nan(0) > 0)
    above = network.wordnet.closure(senses["synset"])
    table = senses[above["item"]].with_columns(above["synset"], above["distance"])
    return table.group_by("word", "synset").agg(pl.col("belongs").max(), pl.col("distance").min())


def _cover(table: pl.DataFrame, limit: int) -> pl.DataFrame:
    """Take each slot's best class, set its nouns aside, and repeat."""
    chance, prior = (pl.col("weight") * pl.col("belongs")).sum(), pl.col("prior").first()
    table, rounds = table.sort(-pl.col("freq"), "base"), []
    for _ in range(limit):
        classes = table.group_by(*_SLOT, "synset").agg(
            pl.col("item", "collocate", "collocate_pos", "total").first(),
            association=chance * (chance / prior).log(2),
            preference=chance / prior,
            prior=prior,
            distance=pl.col("distance").mean(),
            share=pl.col("freq").sum() / pl.col("total").first(),
            nouns="base",
        )
        association = pl.col("association")
        classes = classes.filter(pl.col("nouns").list.len() >= 2, pl.col("preference") >= PREFERRED)
        classes = classes.filter(association >= (NEARLY * association.max().over(_SLOT)).clip(WEAKEST))
        best = classes.sort(pl.col("prior").round(9), "distance", "synset").unique(_SLOT, keep="first")
        rounds.append(best)
        if best.is_empty():
            break
        taken = best.select(*_SLOT, base="nouns").explode("base")
        table = table.join(best, on=_SLOT, how="semi", maintain_order="left")
        table = table.join(taken, on=[*_SLOT, "base"], how="anti", maintain_order="left")
    return pl.concat(rounds)
