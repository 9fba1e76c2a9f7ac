"""The stages in order: read, count, merge, label, store."""

import json
import os
from collections.abc import Collection, Mapping
from dataclasses import asdict
from pathlib import Path

import msgspec
import polars as pl

from lexgraph import progress, schema
from lexgraph.building.extraction import why_empty
from lexgraph.building.options import EXAMPLES, BuildOptions
from lexgraph.concordance import index, indexing
from lexgraph.corpus import CorpusSource, open_corpus
from lexgraph.errors import in_file
from lexgraph.extract.counting.listing import listable
from lexgraph.extract.counting.merging import Merger
from lexgraph.extract.counting.resuming import checksum, checksums, count_corpus
from lexgraph.extract.counting.summary import summarise
from lexgraph.extract.counting.workers import Resources, Workers
from lexgraph.extract.settings import Counting, Thresholds
from lexgraph.io import files, outputs
from lexgraph.lexicon import headwords, keys, recounting, store
from lexgraph.lexicon.decisions import Log
from lexgraph.lexicon.reserve import Pairs
from lexgraph.lexicon.snapshot import Snapshot, among
from lexgraph.lexicon.verdicts import Verdict, kept, verdicts

FULL_ENTRY = 5
"""A headword with so many collocations makes a useful entry."""


def build(
    source: CorpusSource, folder: Path, given: BuildOptions, resources: Resources, *, reset: bool
) -> None:
    """Unless they are `reset`, the options of the lexicon's last build fill in those that are not given."""
    from lexgraph.building import seeding, subcorpora, synonyms
    from lexgraph.building.labeller import Labeller

    named = source if isinstance(source, list | tuple) else [source]
    paths = [Path(path) for path in named if isinstance(path, str | os.PathLike)]
    options, kept_options = (given, []) if reset else given.completed(folder, paths)
    examples = EXAMPLES if options.examples is None else options.examples
    counting = Counting.given(options.method, options.window, options.confidence_level, details=True)
    workers, corpus = Workers(resources), open_corpus(source, options.reading)
    labeller = Labeller(corpus.options.lang, options.wordnet, options.model, options.light_verbs)
    keep_repeats = bool(options.keep_repeats)
    with store.building(folder, corpus.options.lang), workers, outputs.scratch(folder / "cache") as scratch:
        cache = folder.resolve() / "cache" / "shards"
        contents = checksums(corpus, workers)
        counted = count_corpus(corpus, counting, cache, workers, contents)
        merger = Merger(corpus.options.lang, counted.shards, workers, cache, keep_repeats=keep_repeats)
        reading = summarise(corpus, merger.parts)
        suited = Thresholds.for_corpus(reading["words"])
        thresholds = Thresholds(
            suited.min_freq if options.min_freq is None else options.min_freq,
            suited.min_log_likelihood if options.min_log_likelihood is None else options.min_log_likelihood,
        )
        decided = verdicts(Log(folder).read())
        tables = _count(merger, thresholds, examples, decided)
        if tables["collocations"].is_empty():
            reason = why_empty(reading["words"], thresholds.min_freq)
            raise in_file(corpus.paths[0], None, f"nothing was built. {reason}")
        started = store.read_manifest(folder).get("started") if (folder / store.MANIFEST).exists() else None
        settings = asdict(corpus.options) | asdict(counting) | asdict(thresholds)
        settings |= {"keep_repeats": keep_repeats, "examples": examples}
        description: store.Manifest = {
            "lang": corpus.options.lang,
            "settings": msgspec.convert(settings, store.Settings),
            "options": options.recorded(folder),
            "corpus": {
                "names": [files.legible(path.name) for path in corpus.paths],
                "paths": [store.portable(path, folder) for path in corpus.paths],
                "sha256": checksum(contents),
            },
            "wordnet": labeller.wordnet.describe(),
            "model": labeller.model_facts,
        }
        if started:
            description["started"] = started
        order = store.shard_list(folder, description)
        with outputs.replacing(order) as stream:
            stream.write(json.dumps([shard.name for shard in counted.shards]).encode())
        # These two go over the whole vocabulary, so they come before the classifier takes its share of the memory.
        with progress.task("Indexing the corpus"):
            indexing.make(merger, indexed := cache / index.name(folder, description))
        coverage = labeller.wordnet.coverage(tables["words"])
        dictionary = (
            seeding.dictionary_tables(corpus.options.lang) if started and started["dictionary"] else {}
        )
        if dictionary:
            tables |= _with_rare(tables, dictionary["collocations"], merger, examples)
        unlisted = _kept_but_unlisted(decided, merger, tables["collocations"]["id"], examples)
        listed = tables["collocations"]
        wanted = pl.concat([listed, schema.conform(unlisted.collocations, listed.schema)])
        tables |= subcorpora.count(merger, wanted, tables["metadata"], scratch / store.COUNTS)
        quoted = (schema.conform(table, schema.EXAMPLES) for table in (tables["examples"], unlisted.examples))
        tables |= labeller.label(wanted, pl.concat(quoted))
        near = synonyms.sets(tables["collocations"], tables["senses"], corpus.options.lang)
        tables["collocations"] = tables["collocations"].with_columns(near)
        reserved = among("id", unlisted.collocations["id"].to_list())
        reserve = Pairs(tables["collocations"].filter(reserved), tables["examples"].filter(reserved))
        tables |= {name: tables[name].filter(~reserved) for name in ("collocations", "examples")}
        tables["sources"] = pl.DataFrame({"source": list(contents), "sha256": list(contents.values())})
        entries = headwords.counted(tables["collocations"], tables["frames"]["verb"]).collect()["count"]
        description["summary"] = {
            **reading,
            "warnings": reading["warnings"] + labeller.warnings,
            "collocations": tables["collocations"].height,
            "headwords": len(entries),
            "full_entries": int((entries >= FULL_ENTRY).sum()),
            "labels": _label_counts(tables["collocations"]),
            "shards": len(counted.shards),
            "shards_reused": counted.reused,
            "wordnet_coverage": coverage,
            "kept_options": kept_options,
            "accepted_unlisted": reserve.collocations.height,
        }
        tables |= seeding.with_dictionary(tables, dictionary) if dictionary else {}
        with progress.task("Storing the lexicon"):
            store.publish(folder, tables, description, reserve, scratch / store.COUNTS)
        store.prune(cache, counted.names | {order.name, indexed.name})


def sample_for(folder: Path) -> Path:
    """The sample corpus, copied beside a lexicon unless a file of the user's has that name."""
    original = Path(__file__).parents[1] / "sample" / "sample.conllu"
    built = (folder / store.MANIFEST).exists()
    if built and [path.name for path in Snapshot(folder).corpus_paths()] != [original.name]:
        raise in_file(
            folder, None, "this lexicon was built from another corpus. Choose another name with -o."
        )
    copy = folder.absolute().with_name(original.name)
    if not copy.exists():
        with outputs.replacing(copy) as stream:
            stream.write(original.read_bytes())
    return copy if copy.is_file() and copy.read_bytes() == original.read_bytes() else original


def _count(
    merger: Merger, thresholds: Thresholds, examples: int, decided: Collection[str] = ()
) -> dict[str, pl.DataFrame]:
    wanted = listable(merger.grammar)
    if thresholds.min_log_likelihood is not None:
        wanted &= pl.col("log_likelihood") >= thresholds.min_log_likelihood
    pairs = recounting.with_ids(*merger.collocations(thresholds.min_freq, wanted, examples))
    # A fragment gives way to its phrase, unless an editor has worked on it.
    listed = pairs.collocations.filter(~pl.col("fragment") | among("id", decided))
    frames, fillers = merger.frames(thresholds.min_freq)
    return {
        "collocations": listed,
        "examples": pairs.examples.filter(pl.col("id").is_in(listed["id"].implode())),
        "words": merger.words(),
        "frames": frames,
        "fillers": fillers,
        "metadata": merger.metadata(),
    }


def _with_rare(
    tables: Mapping[str, pl.DataFrame], wanted: pl.DataFrame, merger: Merger, examples: int
) -> dict[str, pl.DataFrame]:
    """The collocations and examples, with those of some pairs that do not pass the thresholds."""
    wanted = wanted.join(tables["collocations"], on="id", how="anti").select("id", *schema.KEY, *schema.THIRD)
    rare = recounting.count(merger, wanted, examples)._asdict()
    return {
        name: pl.concat([tables[name], schema.conform(more, tables[name].schema)]).sort(
            "id", maintain_order=True
        )
        for name, more in rare.items()
    }


def _kept_but_unlisted(
    decided: Mapping[str, Verdict], merger: Merger, listed: pl.Series, examples: int
) -> Pairs:
    wanted = keys.table({id: decided[id].latest.key for id in kept(decided)})
    wanted = wanted.filter(~pl.col("id").is_in(listed.implode()))
    if wanted.is_empty():
        return Pairs(schema.empty(schema.COLLOCATIONS), schema.empty(schema.EXAMPLES))
    return recounting.count(merger, wanted, examples)


def _label_counts(collocations: pl.DataFrame) -> dict[str, int]:
    labels = collocations.drop_nulls("lf").group_by("lf").len().sort("len", "lf", descending=[True, False])
    return dict(labels.iter_rows())
