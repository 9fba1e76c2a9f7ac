"""The stages in order: read, count, merge, label, store."""

import hashlib
import json
import os
from collections.abc import Mapping
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any, NamedTuple, TypedDict, Unpack, cast

import polars as pl

from lexgraph import progress, schema
from lexgraph.corpus import Corpus, CorpusSource, ReadOptions, open_corpus
from lexgraph.errors import LexgraphError, in_file
from lexgraph.extract.counting.merging import Merger
from lexgraph.extract.counting.resuming import checksums, count_corpus
from lexgraph.extract.counting.summary import summarise
from lexgraph.extract.counting.workers import Resources, Workers
from lexgraph.extract.settings import Counting, Thresholds, listable
from lexgraph.io import files, outputs
from lexgraph.io.files import StrPath
from lexgraph.lexicon import keys, recounting, store
from lexgraph.lexicon import options as recorded_options
from lexgraph.lexicon.decisions import Log
from lexgraph.lexicon.reserve import Pairs
from lexgraph.lexicon.snapshot import Snapshot, among
from lexgraph.lexicon.verdicts import accepted, verdicts

FULL_ENTRY = 5
"""A headword with so many collocations makes a useful entry."""


class Options(TypedDict, total=False):
    """The keywords for reading and counting a corpus. docs/python.md explains each."""

    lang: str | None
    encoding: str | None
    input_format: str | None
    where: Mapping[str, str] | None
    parser: str | None
    text_column: str | None
    columns: str | None
    tagset: str | None
    method: str | None
    window: int | None
    confidence_level: float | None
    keep_repeats: bool
    jobs: int | None
    memory: int | str | None
    scheduler: str | None


class BuildOptions(Options, total=False):
    min_freq: int | None
    min_log_likelihood: float | None
    examples: int | None
    wordnet: StrPath | None
    model: StrPath | None


class Extraction(NamedTuple):
    pairs: pl.DataFrame
    summary: dict[str, Any]


def _given(options: Mapping[str, Any], kind: type) -> dict[str, Any]:
    """The options that were set and that are fields of a dataclass."""
    if unknown := set(options) - set(BuildOptions.__annotations__):
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    return {field.name: options[field.name] for field in fields(kind) if options.get(field.name) is not None}


def _prepare(source: CorpusSource, options: Options, *, details: bool) -> tuple[Corpus, Counting, Workers]:
    counting = Counting(details=details, **_given(options, Counting))
    workers = Workers(Resources(**_given(options, Resources)))
    return open_corpus(source, **_given(options, ReadOptions)), counting, workers


def _reading(corpus: Corpus, merger: Merger) -> dict[str, Any]:
    found = {"lang": corpus.options.lang, "files": len(corpus.files), "passed_over": corpus.passed_over}
    return found | asdict(summarise(merger.parts, str(corpus.paths[0]))) | {"warnings": list(corpus.warnings)}


def extract(
    source: CorpusSource, output: StrPath | None, min_freq: int, **options: Unpack[Options]
) -> Extraction:
    from lexgraph.io.tables import write_table

    if unknown := set(options) - set(Options.__annotations__):
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    corpus, counting, workers = _prepare(source, options, details=False)
    near = Path.cwd() if workers.resources.scheduler else None
    if output is not None:
        outputs.refuse_overwriting(output, (file.path for file in corpus.files))
        near = near if Path(output).exists() and not Path(output).is_file() else Path(output).resolve().parent
    # Beside the output, the scratch folder is on a real disk, and a cluster can reach it.
    with workers, outputs.scratch(near) as scratch:
        counted = count_corpus(corpus, counting, scratch, workers)
        merger = Merger(
            corpus.options.lang,
            counted.shards,
            workers,
            scratch,
            keep_repeats=options.get("keep_repeats", False),
        )
        summary = _reading(corpus, merger)
        pairs = merger.pairs(min_freq)
    summary["pairs"] = pairs.height
    if pairs.is_empty():
        summary["warnings"].append(_why_empty(summary["words"], min_freq))
    if output is not None:
        write_table(pairs, output)
    return Extraction(pairs, summary)


def _why_empty(words: int, min_freq: int) -> str:
    if not words:
        return "No sentence was read. Check the files and any --where."
    cure = (
        "Lower --min-freq, or add text." if min_freq > 1 else "Check --lang and the corpus's tags and labels."
    )
    return f"No pair was found (words read: {words:,}). {cure}"


def build(source: CorpusSource, folder: Path, given: BuildOptions, *, reset: bool) -> None:
    """Unless they are `reset`, the options of the lexicon's last build fill in those that are not given."""
    from lexgraph.building.labelling import Labeller

    named = source if isinstance(source, list | tuple) else [source]
    paths = [Path(path) for path in named if isinstance(path, str | os.PathLike)]
    kept = {} if reset else recorded_options.kept(folder, given, paths)
    options = cast(BuildOptions, {**given, **kept})
    min_freq, min_log_likelihood = options.get("min_freq"), options.get("min_log_likelihood")
    examples = options.get("examples")
    examples = recorded_options.EXAMPLES if examples is None else examples
    corpus, counting, workers = _prepare(source, options, details=True)
    labeller = Labeller(corpus.options.lang, options.get("wordnet"), options.get("model"))
    keep_repeats = bool(options.get("keep_repeats"))
    with store.building(folder, corpus.options.lang), workers:
        cache = folder.resolve() / "cache" / "shards"
        contents = checksums(corpus, workers)
        counted = count_corpus(corpus, counting, cache, workers, contents)
        merger = Merger(corpus.options.lang, counted.shards, workers, cache, keep_repeats=keep_repeats)
        summary = _reading(corpus, merger)
        suited = Thresholds.for_corpus(summary["words"])
        thresholds = Thresholds(
            suited.min_freq if min_freq is None else min_freq,
            suited.min_log_likelihood if min_log_likelihood is None else min_log_likelihood,
        )
        tables = _count(merger, thresholds, examples)
        if tables["collocations"].is_empty():
            reason = _why_empty(summary["words"], thresholds.min_freq)
            raise in_file(corpus.paths[0], None, f"nothing was built. {reason}")
        unlisted = _accepted_but_unlisted(folder, merger, tables["collocations"]["id"], examples)
        tables |= labeller.label(_extended(tables["collocations"], unlisted.collocations))
        reserved = among("id", unlisted.collocations["id"].to_list())
        reserve = Pairs(tables["collocations"].filter(reserved), unlisted.examples)
        tables["collocations"] = tables["collocations"].filter(~reserved)
        tables["sources"] = pl.DataFrame({"source": list(contents), "sha256": list(contents.values())})
        summary |= _contents(tables["collocations"])
        summary |= {"shards": len(counted.shards), "shards_reused": counted.reused}
        summary["wordnet_coverage"] = labeller.wordnet.coverage(tables["words"])
        summary["warnings"] += labeller.warnings
        summary |= {"kept_options": list(kept), "accepted_unlisted": reserve.collocations.height}
        settings = asdict(corpus.options) | asdict(counting) | asdict(thresholds)
        del settings["details"]
        description = {
            "lang": corpus.options.lang,
            "settings": settings | {"keep_repeats": keep_repeats, "examples": examples},
            "options": recorded_options.recorded(options, folder),
            "corpus": {
                "names": [files.legible(path.name) for path in corpus.paths],
                "paths": [store.portable(path, folder) for path in corpus.paths],
                "sha256": _checksum(contents),
            },
            **labeller.describe(),
            "summary": summary,
        }
        order = store.shard_list(folder, description)
        with outputs.replacing(order) as stream:
            stream.write(json.dumps([shard.name for shard in counted.shards]).encode())
        with progress.task("Storing the lexicon"):
            store.publish(folder, tables, description, reserve)
        store.prune(cache, counted.names | {order.name})


def sample_for(folder: Path) -> Path:
    """The sample corpus, copied beside a lexicon unless a file of the user's has that name."""
    original = Path(__file__).parents[1] / "sample" / "sample.conllu"
    if (folder / store.MANIFEST).exists() and store.read_manifest(folder)["corpus"]["names"] != [
        original.name
    ]:
        raise in_file(
            folder, None, "this lexicon was built from another corpus. Choose another name with -o."
        )
    copy = folder.absolute().with_name(original.name)
    if not copy.exists():
        with outputs.replacing(copy) as stream:
            stream.write(original.read_bytes())
    return copy if copy.is_file() and copy.read_bytes() == original.read_bytes() else original


def _count(merger: Merger, thresholds: Thresholds, examples: int) -> dict[str, pl.DataFrame]:
    wanted = listable(merger.grammar)
    if thresholds.min_log_likelihood is not None:
        wanted &= pl.col("log_likelihood") >= thresholds.min_log_likelihood
    pairs = recounting.with_ids(*merger.collocations(thresholds.min_freq, wanted, examples))
    frames, fillers = merger.frames(thresholds.min_freq)
    return {
        "collocations": pairs.collocations,
        "examples": pairs.examples,
        "words": merger.words(),
        "frames": frames,
        "fillers": fillers,
        "metadata": merger.metadata(),
    }


def _accepted_but_unlisted(folder: Path, merger: Merger, listed: pl.Series, examples: int) -> Pairs:
    decided = verdicts(Log(folder).read())
    wanted = keys.table({id: decided[id].latest.key for id in accepted(decided)})
    wanted = wanted.filter(~pl.col("id").is_in(listed.implode()))
    if wanted.is_empty():
        return Pairs(schema.empty(schema.COLLOCATIONS), schema.empty(schema.EXAMPLES))
    return recounting.count(merger, wanted, examples)


def _extended(table: pl.DataFrame, more: pl.DataFrame) -> pl.DataFrame:
    return pl.concat([table, schema.conform(more, table.schema)])


def _contents(collocations: pl.DataFrame) -> dict[str, Any]:
    named = collocations.filter(pl.col("relation") != "proper_name")
    words = pl.concat(named.select(lemma=role, pos=f"{role}_pos") for role in ("base", "collocate"))
    entries = words.group_by("lemma", "pos").len()
    labels = collocations.drop_nulls("lf").group_by("lf").len().sort("len", "lf", descending=[True, False])
    return {
        "collocations": collocations.height,
        "headwords": entries.height,
        "full_entries": entries.filter(pl.col("len") >= FULL_ENTRY).height,
        "labels": dict(labels.iter_rows()),
    }


def _checksum(contents: Mapping[str, str]) -> str:
    return hashlib.sha256(" ".join(sorted(contents.values())).encode()).hexdigest()


def concordance(snapshot: Snapshot, pairs: pl.DataFrame) -> pl.DataFrame:
    """Every instance of some collocations: from the build's cache or, if that is gone, from its corpus."""
    manifest, shards = snapshot.manifest, recounting.cached_shards(snapshot)
    options: Any = {
        name: value for name, value in manifest["settings"].items() if name in Options.__annotations__
    }
    with outputs.scratch() as scratch:
        if not shards:
            paths = snapshot.corpus_paths()
            options["parser"] = recorded_options.value(manifest, "parser", snapshot.path) or options["parser"]
            if not all(path.exists() for path in paths):
                raise LexgraphError("A concordance needs the lexicon's cache or its corpus. Build it again.")
            corpus, counting, workers = _prepare(paths, options, details=True)
            if _checksum(checksums(corpus, workers)) != manifest["corpus"]["sha256"]:
                raise LexgraphError("The corpus has changed since this lexicon was built. Build it again.")
            shards = count_corpus(corpus, counting, scratch, workers).shards
        keep_repeats = options["keep_repeats"]
        found = Merger(
            snapshot.lang, shards, Workers(Resources()), scratch, keep_repeats=keep_repeats
        ).instances(pairs)
    return schema.conform(found, {"id": pl.String, **schema.QUOTATION})
