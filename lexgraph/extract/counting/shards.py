"""One shard's counts: made from its tokens alone, and kept as a folder of Arrow files.

Words, markers and frames are 64-bit hashes here, so that merging handles only numbers. The tables
`words` and `strings` turn them back into text. Whatever is counted names its `sentence`, so that
repeats can be dropped later.
"""

import contextlib
import json
import secrets
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.corpus import Batch, Shard
from lexgraph.corpus.batch import Mask
from lexgraph.corpus.offsets import locate
from lexgraph.corpus.trees import Hashes, Trees, mix
from lexgraph.extract import frames, jian
from lexgraph.extract.settings import Counting
from lexgraph.extract.syntax import dependencies, lemmas, shallow, window
from lexgraph.extract.syntax.clauses import Clauses
from lexgraph.extract.syntax.dependencies import Found
from lexgraph.extract.syntax.words import OTHER, Words
from lexgraph.extract.usage import examples
from lexgraph.extract.usage.wording import Wordings
from lexgraph.io import files
from lexgraph.linguistics.relations import PARTS_OF_SPEECH, RELATIONS, UNORDERED

RELATION = pl.Enum(list(RELATIONS))

_INDEX = "index.json"


def count_into(folder: Path, shard: Shard, counting: Counting) -> Path:
    # Counts without details are used once, straight away.
    return save(folder, count(shard.read(), shard.options.lang, counting), compress=counting.details)


def save(folder: Path, tables: dict[str, pl.DataFrame], *, compress: bool) -> Path:
    """The folder appears whole or not at all, so a build can trust what a killed one left."""
    draft = folder.with_name(f"draft-{secrets.token_hex(6)}")
    draft.mkdir()
    try:
        for name, table in tables.items():
            with (draft / f"{name}.arrow").open("wb") as stream:
                table.write_ipc(stream, compression="lz4" if compress else "uncompressed")
        sizes = {
            name: (table.height, (draft / f"{name}.arrow").stat().st_size) for name, table in tables.items()
        }
        (draft / _INDEX).write_bytes(json.dumps(sizes).encode())
        if not folder.exists():  # a cluster may have run the task twice
            draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder


def read(folder: Path, name: str, columns: Sequence[str] | None = None) -> pl.DataFrame:
    scan = pl.scan_ipc(files.for_polars(folder / f"{name}.arrow"), glob=False)
    return (scan.select(columns) if columns else scan).collect()


def _index(folder: Path) -> dict[str, list[int]]:
    return dict(json.loads((folder / _INDEX).read_bytes()))


def heights(folder: Path) -> dict[str, int]:
    return {name: rows for name, (rows, _) in _index(folder).items()}


def usable(folder: Path) -> bool:
    """Whether a shard is there in full. One that a power cut or a tidying user has damaged is removed."""
    with contextlib.suppress(OSError, ValueError):
        if all(
            (folder / f"{name}.arrow").stat().st_size == size for name, (_, size) in _index(folder).items()
        ):
            return True
    shutil.rmtree(folder, ignore_errors=True)
    return False


def count(batch: Batch, lang: str, counting: Counting) -> dict[str, pl.DataFrame]:
    trees, by_tags = _trees(batch, lang, counting)
    words = Words(trees, languages.load(lang).grammar)
    clauses = Clauses(words)
    pairs = window.find(words, counting.window) if counting.method == "window" else dependencies.find(clauses)
    found = [_in_one_order(each, words) for each in pairs]
    learning = {}
    if by_tags.any() and counting.method != "window":
        candidates, table = jian.candidates(clauses, found, ~trees.parsed & (trees.row < trees.nobody))
        found.append(candidates)
        learning = {
            "candidates": table,
            "learning": pl.DataFrame({"confidence_level": [counting.confidence_level]}),
        }
    strings = [clauses.marker[np.flatnonzero(clauses.marked | clauses.case_marked)].unique()]
    tables = {
        "sentences": _sentences(batch, trees),
        "words": _words(words),
        "instances": _instances(found, clauses),
        "metadata": batch.metadata,
        "skipped": batch.skipped,
        "assumed": batch.assumed,
        "unused": batch.unused,
        **learning,
    }
    if counting.details:
        text, start, end = locate(batch)
        wordings = Wordings(clauses)
        usage = wordings.describe(found)
        base, collocate = (
            np.concatenate([f.base for f in found]),
            np.concatenate([f.collocate for f in found]),
        )
        penalty = examples.sentence_penalties(trees, text)[trees.sentence[base]]
        tables["instances"] = tables["instances"].with_columns(
            *usage.with_columns(hashed("wording", "preposition")),
            penalty=penalty + np.concatenate([examples.instance_penalties(each) for each in found]),
        )
        spans = {"base_start": start[base], "base_end": end[base]}
        spans |= {"collocate_start": start[collocate], "collocate_end": end[collocate]}
        tables["spans"] = pl.DataFrame(spans).cast(pl.Int32)
        tables["wordings"] = usage.select("wording")
        tables["texts"] = batch.sentences.with_columns(text=text)
        occurrences = frames.occurrences(clauses, wordings.nouns.cases)
        if by_tags.any():  # a partial parse misses too many slots
            occurrences = occurrences.filter(~by_tags[occurrences["sentence"].to_numpy()])
        tables["frames"] = occurrences.with_columns(hashed("frame", "slot"))
        strings += [occurrences["frame"].unique(), occurrences["slot"].unique()]
    tables["strings"] = (
        pl.concat(strings).drop_nulls().to_frame("text").with_columns(hash=pl.col("text").hash())
    )
    return tables


def _trees(batch: Batch, lang: str, counting: Counting) -> tuple[Trees, Mask]:
    """The trees to count, and which sentences have one that was made from their tags."""
    tokens, sentences = lemmas.settle(batch.tokens, lang), batch.sentences.height
    by_tags = np.full(sentences, counting.method == "patterns")
    if counting.method != "dependencies" and (tokens["head"].has_nulls() or tokens["deprel"].has_nulls()):
        labelled = (tokens["head"].is_not_null() & tokens["deprel"].is_not_null()).to_numpy()
        by_tags |= np.bincount(tokens["sentence"].to_numpy(), labelled, sentences) == 0
    if not by_tags.any():
        return Trees(tokens, sentences, lang), by_tags
    trees = Trees(shallow.parse(tokens, by_tags, lang), sentences, lang)
    trees.parsed[:-1] &= ~by_tags[trees.sentence[:-1]]
    return trees, by_tags


def hashed(*names: str) -> list[pl.Expr]:
    return [pl.when(pl.col(name).is_not_null()).then(pl.col(name).hash()).alias(name) for name in names]


def pair_hashes(relation: pl.Series, base: Hashes, marker: Hashes, collocate: Hashes) -> Hashes:
    return mix(relation.cast(RELATION).to_physical().to_numpy(), base, marker, collocate)


def _in_one_order(found: Found, words: Words) -> Found:
    """Where neither word is the base by nature, any fixed order will do until their spellings are known."""
    if found.relation not in UNORDERED:
        return found
    base, collocate = found.base, found.collocate
    swap = (words.hashes[base] > words.hashes[collocate]) & (words.pos[base] == words.pos[collocate])
    return found._replace(base=np.where(swap, collocate, base), collocate=np.where(swap, base, collocate))


def _sentences(batch: Batch, t: Trees) -> pl.DataFrame:
    labels = t.lemma.hashes + 3 * t.upos.hashes + 5 * t.feats.hashes + 7 * t.deprel.hashes
    form = mix(t.form.hashes, t.position)
    return pl.DataFrame(
        {
            "hash": t.per_sentence(form),
            "analysis": t.per_sentence(mix(form + labels, t.position[t.head])),
            "length": np.diff(t.starts).astype(np.uint32),
            "document": batch.sentences.select("source", "document").hash_rows(),
            "parsed": t.parsed[t.starts[:-1]],
            "tagged": t.per_sentence(t.tagged(*PARTS_OF_SPEECH)) > 0,
        }
    )


def _words(words: Words) -> pl.DataFrame:
    """Each spelling of each word, with the sentence of each of its occurrences."""
    rows = np.flatnonzero(words.pos != OTHER)
    occurrences = pl.DataFrame(
        {
            "variant": mix(words.lemma.at(rows).hashes, words.pos[rows]),
            "row": rows,
            "sentences": words.trees.sentence[rows].astype(np.uint32),
        }
    )
    found = occurrences.group_by("variant").agg(pl.col("row").first(), "sentences")
    rows = found["row"].to_numpy()
    return found.drop("row").with_columns(
        word=words.hashes[rows], lemma=words.lemma[rows], pos=words.tags(rows)
    )


def _instances(found: list[Found], clauses: Clauses) -> pl.DataFrame:
    w, t = clauses.words, clauses.trees
    relation = pl.Series([each.relation for each in found], dtype=RELATION)
    relation = relation.gather(np.repeat(np.arange(len(found)), [len(each.base) for each in found]))
    base, collocate = np.concatenate([f.base for f in found]), np.concatenate([f.collocate for f in found])
    marked = np.concatenate([np.full(len(f.base), t.nobody) if f.marked is None else f.marked for f in found])
    marker = clauses.marker.at(marked).hashes * (clauses.marked | clauses.case_marked)[marked]
    return pl.DataFrame(
        {
            "pair": pair_hashes(relation, w.hashes[base], marker, w.hashes[collocate]),
            "sentence": t.sentence[base].astype(np.uint32),
            "relation": relation,
            "base": w.hashes[base],
            "marker": marker,  # 0 for none
            "collocate": w.hashes[collocate],
        }
    )
