"""Going back to the counted corpus for what a build's tables do not hold."""

import json
from contextlib import suppress
from pathlib import Path

import polars as pl

from lexgraph.extract.counting.folders import usable
from lexgraph.extract.counting.merging import Merger
from lexgraph.extract.counting.workers import Resources, Workers
from lexgraph.io import outputs
from lexgraph.lexicon import keys, store
from lexgraph.lexicon.reserve import Pairs
from lexgraph.lexicon.snapshot import Snapshot, among


def cached_shards(snapshot: Snapshot) -> list[Path]:
    """The build's counted shards, or none unless the cache has them all."""
    order = store.shard_list(snapshot.path, snapshot.manifest)
    shards = [order.with_name(name) for name in json.loads(order.read_bytes())] if order.exists() else []
    return shards if all(map(usable, shards)) else []


def with_ids(pairs: pl.DataFrame, quoted: pl.DataFrame) -> Pairs:
    """What `Merger.collocations` gives, as a lexicon stores it."""
    pairs = pairs.with_columns(keys.phrase_id(pl.col("extends"))).sort("id")
    places = pairs.select("pair", "id").with_row_index("place")
    return Pairs(pairs.drop("pair", "extends"), quoted.join(places, on="pair").sort("place", "rank"))


def count(merger: Merger, wanted: pl.DataFrame, examples: int) -> Pairs:
    """Those that the corpus has of the pairs in a `keys.table`, however rare they are."""
    return with_ids(*merger.collocations(1, pl.lit(True), examples, only=wanted))


def fill_reserve(snapshot: Snapshot, wanted: pl.DataFrame) -> None:
    """Count those of some pairs that the build has not. Without its cache, that is left to the next build."""
    known = [*snapshot.having("collocations", ["id"], wanted["id"].to_list())["id"]]
    wanted = wanted.filter(~among("id", [*known, *snapshot.reserve.collocations(wanted["id"].to_list())]))
    if wanted.is_empty() or not snapshot.has_corpus:
        return
    words = snapshot.built("words")["lemma"].str.to_lowercase().implode()
    wanted = wanted.filter(
        pl.col(role).str.to_lowercase().is_in(words) | (pl.col(f"{role}_pos") == "ADP")
        for role in ("base", "collocate")
    )
    if wanted.height and (shards := cached_shards(snapshot)):
        settings = snapshot.manifest["settings"]
        # Shards that another release has counted may lack a column or a file.
        with (
            suppress(pl.exceptions.PolarsError, FileNotFoundError),
            outputs.scratch() as scratch,
            Workers(Resources()) as workers,
        ):
            merger = Merger(snapshot.lang, shards, workers, scratch, keep_repeats=settings["keep_repeats"])
            snapshot.reserve.add(count(merger, wanted, settings["examples"]))
