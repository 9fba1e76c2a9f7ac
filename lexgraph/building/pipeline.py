"""The stages in order: read, count, merge, label, store."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

import msgspec
import polars as pl

from lexgraph import classify, progress, schema
from lexgraph.building import choosing, seeding, subcorpora, synonyms
from lexgraph.building.extraction import why_empty
from lexgraph.building.labeller import Labeller
from lexgraph.building.options import EXAMPLES, BuildOptions
from lexgraph.concordance import index, indexing
from lexgraph.corpus import CorpusSource, open_corpus
from lexgraph.errors import in_file
from lexgraph.extract.counting.merging import Merger
from lexgraph.extract.counting.resuming import Counted, checksum, checksums, count_corpus
from lexgraph.extract.counting.summary import summarise
from lexgraph.extract.counting.workers import Resources, Workers
from lexgraph.extract.settings import Counting, Thresholds
from lexgraph.io import files, outputs
from lexgraph.lexicon import headwords, store
from lexgraph.lexicon.decisions import Log
from lexgraph.lexicon.reserve import Pairs
from lexgraph.lexicon.snapshot import among
from lexgraph.lexicon.verdicts import verdicts
from lexgraph.summaries import Built, Reading

FULL_ENTRY = 5
"""A headword with so many collocations makes a useful entry."""

Tables = dict[str, pl.DataFrame]


class Build:
    """Making one refuses a wrong option, corpus, wordnet or model. Nothing is written until it is `run`."""

    def __init__(
        self, source: CorpusSource, folder: Path, given: BuildOptions, resources: Resources, *, reset: bool
    ) -> None:
        """Unless they are `reset`, the options of the lexicon's last build fill in those that are not given."""
        named = source if isinstance(source, list | tuple) else [source]
        paths = [Path(path) for path in named if isinstance(path, str | os.PathLike)]
        options, self.kept_options = (given, []) if reset else given.completed(folder, paths)
        self.options, self.keep_repeats = options, bool(options.keep_repeats)
        self.examples = EXAMPLES if options.examples is None else options.examples
        self.counting = Counting.given(options.method, options.window, options.confidence_level, details=True)
        self.folder, self.cache = folder, folder.resolve() / "cache" / "shards"
        self.workers, self.corpus = Workers(resources), open_corpus(source, options.reading)
        self.lang = self.corpus.options.lang
        self.labeller = Labeller(self.lang, options.wordnet, options.model, options.light_verbs)

    def run(self) -> None:
        folder, corpus, workers = self.folder, self.corpus, self.workers
        with store.building(folder, self.lang), workers, outputs.scratch(folder / "cache") as scratch:
            contents = checksums(corpus, workers)
            counted = self._count(contents)
            merger = Merger(self.lang, counted.shards, workers, self.cache, keep_repeats=self.keep_repeats)
            reading = summarise(corpus, merger.parts)
            thresholds = self._thresholds(reading)
            description = self._description(thresholds, contents)
            seeded = "started" in description and description["started"]["dictionary"]
            dictionary = seeding.dictionary_tables(self.lang) if seeded else {}
            listed, unlisted = self._pairs(merger, reading, thresholds, dictionary)
            tables = {"words": merger.words(), "metadata": merger.metadata()}
            tables["frames"], tables["fillers"] = merger.frames(thresholds.min_freq)
            tables["sources"] = pl.DataFrame({"source": list(contents), "sha256": list(contents.values())})

            # These two go over the whole vocabulary, so they come before the classifier takes its share of the memory.
            cached = counted.names | self._index(merger, counted, description)
            coverage = self.labeller.wordnet.coverage(tables["words"])

            pairs = choosing.joined(listed, unlisted)
            tables |= subcorpora.count(merger, pairs.collocations, tables["metadata"], scratch / store.COUNTS)
            tables |= self._labelled(pairs)
            reserve = _set_aside(tables, unlisted)
            description["summary"] = self._summary(reading, counted, tables, reserve, coverage)
            tables |= seeding.with_dictionary(tables, dictionary) if dictionary else {}
            with progress.task("Storing the lexicon"):
                store.publish(folder, tables, description, reserve, scratch / store.COUNTS)
            store.prune(self.cache, cached)

    def _count(self, contents: dict[str, str]) -> Counted:
        """While other processes parse, this one has time for the classifier."""
        with ThreadPoolExecutor(1) as beside:
            if self.workers.jobs > 1 and any(unit.format.raw for unit in self.corpus.units):
                beside.submit(classify.load_knowledge, self.lang)
            return count_corpus(self.corpus, self.counting, self.cache, self.workers, contents)

    def _thresholds(self, reading: Reading) -> Thresholds:
        suited, given = Thresholds.for_corpus(reading["words"]), self.options
        return Thresholds(
            suited.min_freq if given.min_freq is None else given.min_freq,
            suited.min_log_likelihood if given.min_log_likelihood is None else given.min_log_likelihood,
        )

    def _description(self, thresholds: Thresholds, contents: dict[str, str]) -> store.Manifest:
        folder, corpus = self.folder, self.corpus
        settings = asdict(corpus.options) | asdict(self.counting) | asdict(thresholds)
        settings |= {"keep_repeats": self.keep_repeats, "examples": self.examples}
        description: store.Manifest = {
            "lang": self.lang,
            "settings": msgspec.convert(settings, store.Settings),
            "options": self.options.recorded(folder),
            "corpus": {
                "names": [files.legible(path.name) for path in corpus.paths],
                "paths": [store.portable(path, folder) for path in corpus.paths],
                "sha256": checksum(contents),
            },
            "wordnet": self.labeller.wordnet.describe(),
            "model": self.labeller.model_facts,
        }
        if (folder / store.MANIFEST).exists() and (started := store.read_manifest(folder).get("started")):
            description["started"] = started
        return description

    def _pairs(
        self, merger: Merger, reading: Reading, thresholds: Thresholds, dictionary: Tables
    ) -> tuple[Pairs, Pairs]:
        """Those that the lexicon lists, and the others that editors have kept."""
        decided = verdicts(Log(self.folder).read())
        listed = choosing.strong(merger, thresholds, self.examples, decided)
        if listed.collocations.is_empty():
            reason = why_empty(reading["words"], thresholds.min_freq)
            raise in_file(self.corpus.paths[0], None, f"nothing was built. {reason}")
        if dictionary:
            listed = choosing.with_rare(listed, dictionary["collocations"], merger, self.examples)
        return listed, choosing.kept_but_unlisted(listed, decided, merger, self.examples)

    def _index(self, merger: Merger, counted: Counted, description: store.Manifest) -> set[str]:
        """Write what a concordance needs beside the shards, and return the files' names."""
        order = store.shard_list(self.folder, description)
        with outputs.replacing(order) as stream:
            stream.write(json.dumps([shard.name for shard in counted.shards]).encode())
        with progress.task("Indexing the corpus"):
            indexing.make(merger, indexed := self.cache / index.name(self.folder, description))
        return {order.name, indexed.name}

    def _labelled(self, pairs: Pairs) -> Tables:
        tables = self.labeller.label(pairs.collocations, schema.conform(pairs.examples, schema.EXAMPLES))
        near = synonyms.sets(tables["collocations"], tables["senses"], self.lang)
        return tables | {"collocations": tables["collocations"].with_columns(near)}

    def _summary(
        self, reading: Reading, counted: Counted, tables: Tables, reserve: Pairs, coverage: dict[str, float]
    ) -> Built:
        pairs = tables["collocations"]
        entries = headwords.counted(pairs, tables["frames"]["verb"]).collect()["count"]
        labels = pairs.drop_nulls("lf").group_by("lf").len().sort("len", "lf", descending=[True, False])
        return {
            **reading,
            "warnings": reading["warnings"] + self.labeller.warnings,
            "collocations": pairs.height,
            "headwords": len(entries),
            "full_entries": int((entries >= FULL_ENTRY).sum()),
            "labels": dict(labels.iter_rows()),
            "shards": len(counted.shards),
            "shards_reused": counted.reused,
            "wordnet_coverage": coverage,
            "kept_options": self.kept_options,
            "accepted_unlisted": reserve.collocations.height,
        }


def _set_aside(tables: Tables, unlisted: Pairs) -> Pairs:
    """Take some pairs and their examples out of the tables."""
    reserved = among("id", unlisted.collocations["id"].to_list())
    reserve = Pairs(tables["collocations"].filter(reserved), tables["examples"].filter(reserved))
    tables |= {name: tables[name].filter(~reserved) for name in Pairs._fields}
    return reserve
