"""The wordnet under a lexicon."""

from contextlib import suppress

import polars as pl

from lexgraph import wordnet as wordnets
from lexgraph.errors import LexgraphError
from lexgraph.io.files import StrPath
from lexgraph.lexicon import store
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.schema import conform, empty
from lexgraph.wordnet import Wordnet, builtin, tables


def wordnet_of(snapshot: Snapshot, source: Wordnet | StrPath | None) -> Wordnet:
    """The wordnet asked for; else the build's, if that is built in or a taxonomy; else its stored part."""
    if isinstance(source, Wordnet):
        return source
    if source is not None or builtin.is_described_by(snapshot.manifest["wordnet"], snapshot.lang):
        return wordnets.load(source, lang=snapshot.lang)
    return _with_taxonomy(snapshot) or _stored(snapshot)


def _with_taxonomy(snapshot: Snapshot) -> Wordnet | None:
    """The built-in wordnet with the build's taxonomy, if that is still where and as it was."""
    used = snapshot.manifest["wordnet"]
    if "adds_to" in used:
        with suppress(LexgraphError, OSError):
            found = wordnets.load(
                store.option(snapshot.manifest, "wordnet", snapshot.path), lang=snapshot.lang
            )
            if all(found.describe().get(fact) == used[fact] for fact in ("id", "checksum")):
                return found
    return None


def _stored(snapshot: Snapshot) -> Wordnet:
    """The senses of the collocations' words and all their hypernyms, as a wordnet."""
    concepts = snapshot.concepts().with_columns(row=pl.int_range(pl.len(), dtype=pl.Int32))
    rows = concepts.select("sense", synset="row")
    used = snapshot.built("senses").join(rows, on="sense").select("lemma", "synset", "rank")
    named = (
        concepts.select(synset="row", lemma="lemmas")
        .explode("lemma")
        .drop_nulls()
        .with_columns(position=pl.int_range(1, pl.len() + 1).over("synset"))
    )
    senses = named.join(used, on=["lemma", "synset"], how="full", coalesce=True).with_columns(
        position=pl.col("position").fill_null(pl.len().over("synset")),
        rank=pl.col("rank").fill_null(pl.len().over("lemma")),
        count=0,
    )
    up = concepts.select(source="row", sense="hypernyms").explode("sense").join(rows, on="sense")
    relations = pl.concat(
        up.select(source=source, relation=pl.lit(relation), target=target)
        for source, relation, target in (("source", "hypernym", "synset"), ("synset", "hyponym", "source"))
    )
    # Only the shortest distances are asked of these links, so any of them may be taken for part of a cycle.
    relations = relations.with_columns(cyclic=pl.col("relation") == "hypernym")
    info = {"id": "stored", "version": "", "title": "This lexicon", "language": snapshot.lang}
    wordnet = Wordnet(
        tables.Tables(
            info | snapshot.manifest["wordnet"],
            conform(concepts.with_columns(pl.col("pos").replace(tables.POS), id="synset"), tables.SYNSETS),
            conform(senses, tables.SENSES).sort(tables.fold(pl.col("lemma")), "rank", "synset"),
            conform(relations, tables.RELATIONS).sort("source", "relation", "target"),
            empty(tables.FORMS),
        )
    )
    wordnet.sense_ids = concepts["sense"]
    return wordnet
