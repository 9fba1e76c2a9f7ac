"""One shard's counts, made from its tokens alone.

Words, markers and frames are 64-bit hashes here, so that merging handles only numbers. The tables
`words` and `strings` turn them back into text. Whatever is counted names its `sentence`, so that
repeats can be dropped later.
"""

from pathlib import Path

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.corpus import Batch, Shard
from lexgraph.corpus.offsets import locate
from lexgraph.extract import frames
from lexgraph.extract.counting import jian, tokens
from lexgraph.extract.counting.folders import ARRAYS, save
from lexgraph.extract.settings import Counting
from lexgraph.extract.syntax import dependencies, lemmas, shallow, units, window
from lexgraph.extract.syntax.clauses import Clauses
from lexgraph.extract.syntax.dependencies import Found
from lexgraph.extract.syntax.words import OTHER, PROPN, Words
from lexgraph.extract.usage import examples
from lexgraph.extract.usage.wording import Wordings
from lexgraph.io.arrays import Arrays
from lexgraph.io.garbage import collected_rarely
from lexgraph.languages import Language, casing
from lexgraph.linguistics.coded import VALUE, Hashes, Mask, Rows, mix, picked
from lexgraph.linguistics.relations import PARTS_OF_SPEECH, PREPOSITIONAL, RELATIONS, UNORDERED
from lexgraph.linguistics.trees import Trees

RELATION = pl.Enum(list(RELATIONS))


@collected_rarely()
def count_into(folder: Path, shard: Shard, counting: Counting) -> Path:
    # Counts without details are used once, straight away.
    return save(folder, count(shard.read(), shard.options.lang, counting), compress=counting.details)


def count(batch: Batch, lang: str, counting: Counting) -> dict[str, pl.DataFrame | Arrays]:
    language = languages.load(lang)
    trees, by_tags = _trees(batch, language, counting)
    words = Words(trees, language)
    clauses = Clauses(words)
    pairs = window.find(words, counting.window) if counting.method == "window" else dependencies.find(clauses)
    found = [_in_one_order(each, words) for each in pairs]
    if counting.details and counting.method != "window":
        found += units.find(clauses)
    learning = {}
    if by_tags.any() and counting.method != "window":
        candidates, table = jian.candidates(clauses, found, ~trees.parsed & (trees.row < trees.nobody))
        found.append(candidates)
        learning = {
            "candidates": table,
            "learning": pl.DataFrame({"confidence_level": [counting.confidence_level]}),
        }
    strings = [clauses.marker[np.flatnonzero(clauses.marked | clauses.case_marked)].unique()]
    instances = _instances(found, clauses)
    strings += [_inner_words(each, words) for each in found if each.between is not None]
    tables: dict[str, pl.DataFrame | Arrays] = {
        "sentences": _sentences(batch, trees),
        "words": _words(words),
        "instances": instances,
        "metadata": batch.metadata,
        "skipped": batch.skipped,
        "assumed": batch.assumed,
        "unused": batch.unused,
        **learning,
    }
    if counting.details:
        wordings = Wordings(clauses)
        tables |= _details(batch, found, instances, wordings)
        occurrences = frames.occurrences(clauses, wordings.nouns.cases)
        if by_tags.any():  # a partial parse misses too many slots
            occurrences = occurrences.filter(~by_tags[occurrences["sentence"].to_numpy()])
        tables["frames"] = occurrences.with_columns(hashed("frame", "slot"))
        strings += [occurrences["frame"].unique(), occurrences["slot"].unique()]
    tables["strings"] = (
        pl.concat(strings).drop_nulls().to_frame("text").with_columns(hash=pl.col("text").hash())
    )
    return tables


def _details(
    batch: Batch, found: list[Found], instances: pl.DataFrame, wordings: Wordings
) -> dict[str, pl.DataFrame | Arrays]:
    """The tables from which pairs are worded and quoted, and the `instances` with their usage."""
    trees, words = wordings.trees, wordings.words
    text, start, end = locate(batch)
    usage, parts = wordings.describe(found)
    base, collocate = _rows(found)
    third = usage["third"].to_numpy()
    penalty = examples.sentence_penalties(trees, text, wordings.grammar.abbreviations)[trees.sentence[base]]
    types, of_tokens = tokens.typed(words)
    return {
        "instances": instances.with_columns(
            *usage.drop("wording", "complement_word", "third").with_columns(hashed("preposition")),
            *_thirds(third, base, collocate, instances["pair"], words),
            penalty=penalty + np.concatenate([examples.instance_penalties(each) for each in found]),
        ),
        "wording_parts": parts,
        "types": types,
        ARRAYS: tokens.arrays(words, of_tokens, (start, end), (base, collocate, third), instances),
        "wordings": usage.select("wording", "complement_word"),
        "texts": batch.sentences.with_columns(text=text),
    }


def _rows(found: list[Found]) -> tuple[Rows, Rows]:
    """The base and the collocate of every instance."""
    return np.concatenate([each.base for each in found]), np.concatenate([each.collocate for each in found])


def _trees(batch: Batch, language: Language, counting: Counting) -> tuple[Trees, Mask]:
    """The trees to count, and which sentences have one that was made from their tags."""
    table, sentences, lowered = batch.tokens, batch.sentences.height, casing.lower(VALUE, language.code)
    by_tags = np.full(sentences, counting.method == "patterns")
    if counting.method != "dependencies" and (table["head"].has_nulls() or table["deprel"].has_nulls()):
        labelled = (table["head"].is_not_null() & table["deprel"].is_not_null()).to_numpy()
        by_tags |= np.bincount(table["sentence"].to_numpy(), labelled, sentences) == 0
    if by_tags.any():
        trees = Trees(shallow.parse(lemmas.settle(table, language), by_tags, language), lowered)
    elif lemmas.unsettled(trees := Trees(table, lowered)):
        trees = Trees(lemmas.settle(table, language), lowered)
    trees.parsed[:-1] &= ~by_tags[trees.sentence[:-1]]
    return trees, by_tags


def hashed(*names: str) -> list[pl.Expr]:
    return [pl.when(pl.col(name).is_not_null()).then(pl.col(name).hash()).alias(name) for name in names]


def pair_hashes(relation: pl.Series, base: Hashes, marker: Hashes, collocate: Hashes) -> Hashes:
    return mix(relation.cast(RELATION).to_physical().to_numpy(), base, marker, collocate)


def marker_hashes(markers: pl.Series) -> Hashes:
    return np.asarray(markers.hash().to_numpy() * (markers != "").to_numpy())


def _in_one_order(found: Found, words: Words) -> Found:
    """Where neither word is the base by nature, any fixed order will do until their spellings are known."""
    if found.relation not in UNORDERED:
        return found
    base, collocate = found.base, found.collocate
    swap = (words.hashes[base] > words.hashes[collocate]) & (words.pos[base] == words.pos[collocate])
    return found._replace(base=np.where(swap, collocate, base), collocate=np.where(swap, base, collocate))


def _sentences(batch: Batch, trees: Trees) -> pl.DataFrame:
    labels = trees.lemma.hashes + 3 * trees.upos.hashes + 5 * trees.feats.hashes + 7 * trees.deprel.hashes
    form = mix(trees.form.hashes, trees.position)
    return pl.DataFrame(
        {
            "hash": trees.per_sentence(form),
            "analysis": trees.per_sentence(mix(form + labels, trees.position[trees.head])),
            "length": np.diff(trees.starts).astype(np.uint32),
            "document": batch.sentences.select("source", "document").hash_rows(),
            "parsed": trees.parsed[trees.starts[:-1]],
            "tagged": trees.per_sentence(trees.tagged(*PARTS_OF_SPEECH)) > 0,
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
    words, trees = clauses.words, clauses.trees
    relation = pl.Series([each.relation for each in found], dtype=RELATION)
    relation = relation.gather(np.repeat(np.arange(len(found)), [len(each.base) for each in found]))
    base, collocate = _rows(found)
    marked = np.concatenate(
        [np.full(len(f.base), trees.nobody) if f.marked is None else f.marked for f in found]
    )
    marker = clauses.marker.hashes_at(marked) * (clauses.marked | clauses.case_marked)[marked]
    ends = np.cumsum([len(each.base) for each in found])
    for each, end in zip(found, ends, strict=True):
        if each.between is not None:
            marker[end - len(each.base) : end] = marker_hashes(_inner_words(each, words))
    # A preposition is known by its marker alone.
    other = words.hashes[collocate] * ~relation.is_in(PREPOSITIONAL).to_numpy()
    return pl.DataFrame(
        {
            "pair": pair_hashes(relation, words.hashes[base], marker, other),
            "sentence": trees.sentence[base].astype(np.uint32),
            "relation": relation,
            "base": words.hashes[base],
            "marker": marker,  # 0 for none
            "collocate": other,
        }
    )


def _inner_words(names: Found, words: Words) -> pl.Series:
    return pl.DataFrame({"value": names.between}).select(words.trees.lowered.fill_null("")).to_series()


def _thirds(third: Rows, base: Rows, collocate: Rows, pair: pl.Series, words: Words) -> pl.DataFrame:
    """The word that makes a phrase of each instance, and the `inner` pair that it makes with its own head."""
    trees = words.trees
    modifier = np.where(trees.head[collocate] == base, collocate, base)
    direct = np.flatnonzero(
        (trees.head[modifier] == base + collocate - modifier) & (words.pos[collocate] < PROPN)
    )
    place = np.full(trees.nobody + 1, len(pair))
    place[modifier[direct]] = direct
    inner = picked(pair.extend_constant(None, 1), place[third])
    return pl.DataFrame({"third": words.content_hashes(third), "inner": inner})
