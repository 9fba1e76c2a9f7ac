"""One shard's counts: made from its tokens alone, and kept as a folder of Arrow files."""

import secrets
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.corpus import Batch, Shard
from lexgraph.corpus.offsets import locate
from lexgraph.extract import dependencies, examples, frames, window
from lexgraph.extract.clauses import Clauses
from lexgraph.extract.dependencies import Found
from lexgraph.extract.settings import Counting
from lexgraph.extract.trees import Trees, mix
from lexgraph.extract.wording import Wordings
from lexgraph.extract.words import OTHER, Words
from lexgraph.relations import RELATIONS, UNORDERED

RELATION = pl.Enum(list(RELATIONS))


def count_into(folder: Path, shard: Shard, counting: Counting) -> Path:
    # Counts without details are used once, straight away.
    return save(folder, count(shard.read(), shard.options.lang, counting), compress=counting.details)


def save(folder: Path, tables: dict[str, pl.DataFrame], *, compress: bool) -> Path:
    """The folder appears whole or not at all, so a build can trust what a killed one left."""
    draft = folder.with_name(f"draft-{secrets.token_hex(6)}")
    draft.mkdir()
    try:
        for name, table in tables.items():
            table.write_ipc(draft / f"{name}.arrow", compression="lz4" if compress else "uncompressed")
        if not folder.exists():  # a cluster may have run the task twice
            draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder


def read(folder: Path, name: str, columns: Sequence[str] | None = None) -> pl.DataFrame:
    scan = pl.scan_ipc(folder / f"{name}.arrow", glob=False)
    return (scan.select(columns) if columns else scan).collect()


def count(batch: Batch, lang: str, counting: Counting) -> dict[str, pl.DataFrame]:
    """A shard's tables. Whatever is counted names its `sentence`, so repeats can be dropped later."""
    trees = Trees(batch.tokens, batch.sentences.height)
    words = Words(trees, languages.rules(lang))
    clauses = Clauses(words)
    found = list(
        window.find(words, counting.window) if counting.method == "window" else dependencies.find(clauses)
    )
    found = [_in_key_order(each, words) for each in found]
    tables = {
        "sentences": _sentences(batch, trees),
        "words": _words(words),
        "instances": _instances(found, clauses),
        "metadata": batch.metadata,
        "skipped": batch.skipped,
    }
    if counting.details:
        text, start, end = locate(batch)
        wordings = Wordings(clauses)
        base, collocate = (
            np.concatenate([f.base for f in found]),
            np.concatenate([f.collocate for f in found]),
        )
        penalty = examples.sentence_penalties(trees, text)[trees.sentence[base]]
        tables["instances"] = tables["instances"].with_columns(
            *pl.concat(map(wordings.describe, found)),
            penalty=penalty + np.concatenate([examples.instance_penalties(each) for each in found]),
        )
        spans = {"base_start": start[base], "base_end": end[base]}
        spans |= {"collocate_start": start[collocate], "collocate_end": end[collocate]}
        tables["spans"] = pl.DataFrame(spans).cast(pl.Int32)
        tables["texts"] = batch.sentences.with_columns(text=text)
        tables["frames"] = frames.occurrences(clauses, wordings.cases)
    return tables


def _in_key_order(found: Found, words: Words) -> Found:
    """Where neither word is the base by nature, the one that sorts first is."""
    if found.relation not in UNORDERED:
        return found
    base, collocate = found.base, found.collocate
    swap = (words.key[base] > words.key[collocate]).to_numpy() & (words.pos[base] == words.pos[collocate])
    return found._replace(base=np.where(swap, collocate, base), collocate=np.where(swap, base, collocate))


def _sentences(batch: Batch, t: Trees) -> pl.DataFrame:
    analysis = mix(
        t.lemma.hashes, t.upos.hashes, t.feats.hashes, t.deprel.hashes, t.position[t.head], t.position
    )
    return pl.DataFrame(
        {
            "hash": t.per_sentence(mix(t.form.hashes, t.position)),
            "analysis": t.per_sentence(analysis),
            "length": np.diff(t.starts).astype(np.uint32),
            "document": batch.sentences.select("source", "document").hash_rows(),
            "parsed": t.parsed[t.starts[:-1]],
            "tagged": t.per_sentence(t.tagged(*["NOUN", "VERB", "ADJ", "ADV", "PROPN"])) > 0,
        }
    )


def _words(words: Words) -> pl.DataFrame:
    rows = np.flatnonzero(words.pos != OTHER)
    occurrences = pl.DataFrame(
        {
            "word": mix(words.lemma.hashes[rows], words.pos[rows]),
            "row": rows,
            "sentences": words.trees.sentence[rows].astype(np.uint32),
        }
    )
    found = occurrences.group_by("word").agg(pl.col("row").first(), "sentences")
    rows = found["row"].to_numpy()
    return found.select("sentences", lemma=words.lemma[rows], pos=words.tags(rows))


def _instances(found: list[Found], clauses: Clauses) -> pl.DataFrame:
    w, t = clauses.words, clauses.trees
    codes = [RELATION.categories.to_list().index(each.relation) for each in found]
    relation = np.repeat(codes, [len(each.base) for each in found])
    base, collocate = np.concatenate([f.base for f in found]), np.concatenate([f.collocate for f in found])
    marked = np.concatenate([np.full(len(f.base), t.nobody) if f.marked is None else f.marked for f in found])
    marker = clauses.marker.at(marked)
    return pl.DataFrame(
        {
            "pair": mix(
                relation,
                w.key.hashes[base],
                w.pos[base],
                marker.hashes,
                w.key.hashes[collocate],
                w.pos[collocate],
            ),
            "sentence": t.sentence[base].astype(np.uint32),
            "relation": pl.Series(RELATION.categories, dtype=RELATION).gather(relation),
            "base": w.key[base],
            "base_pos": w.tags(base),
            "marker": clauses.marker[marked].fill_null(""),
            "collocate": w.key[collocate],
            "collocate_pos": w.tags(collocate),
        }
    )
