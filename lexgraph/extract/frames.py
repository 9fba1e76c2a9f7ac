"""Subcategorisation frames and the nouns that fill their slots, after Schulte im Walde (2003).

Slots: n nominative, a accusative, d dative, r reflexive, p prepositional phrase, x expletive,
i non-finite clause, s finite clause (s-2 with no conjunction, s-dass, s-ob, s-w), k copula construction.
"""

from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph.extract import measures
from lexgraph.extract.syntax.clauses import DATIVE, OBJECT, OBLIQUE, SUBJECT, Clauses
from lexgraph.linguistics.coded import VALUE, Coded, Mask, Rows

_ORDER = ("n", "x", "a", "d", "p", "r", "i", "s-2", "s-dass", "s-ob", "s-w", "k")
_SLOT = ["frame", "slot"]
_NOUN_SLOTS = {SUBJECT: "n", OBJECT: "a", DATIVE: "d"}


def occurrences(clauses: Clauses, cases: Coded) -> pl.DataFrame:
    """A row for each parsed verb with its `frame`, and one with `slot` and `noun` for each noun in it."""
    trees, words, arguments = clauses.trees, clauses.words, clauses.arguments
    reflexive = trees.lower.among(clauses.grammar.reflexive_pronouns[:1])
    reflexive = reflexive | trees.featuring("Reflex", "Yes") & trees.tagged("PRON")

    def having(role: int) -> Mask:
        return trees.mask(arguments.predicate[(arguments.role == role) & ~reflexive[arguments.site]])

    expletive = trees.has(
        trees.related("expl") & ~reflexive & ~trees.related("expl:pv", "expl:pass", "expl:comp")
    )
    clause = trees.dependent("ccomp")
    mark = trees.lower.at(trees.dependent("mark")[clause])
    by_mark = {
        slot: mark.among([word for word, kind in clauses.grammar.clause_markers.items() if kind == slot])
        for slot in ("s-dass", "s-ob")
    }
    asking = trees.featuring("PronType", "Int") & trees.before_head
    unmarked = (clause != trees.nobody) & ~by_mark["s-dass"] & ~by_mark["s-ob"]
    question = trees.has(asking | trees.has(asking) & trees.related("obj", "obl", "nsubj"))[clause]
    infinite = (trees.featuring("VerbForm", "Inf") & ~clauses.has_subject & ~trees.governs("aux"))[clause]
    open_verb = trees.tagged("VERB", "AUX") | (clauses.copula != trees.nobody)
    phrase = _phrases(clauses)
    slots = {
        # A subject is implied in an infinitive, a passive and a language that drops pronouns.
        "n": ~expletive | having(SUBJECT),
        "x": expletive,
        "a": having(OBJECT) | clauses.passive & ~having(DATIVE),
        "d": having(DATIVE),
        "p": phrase != trees.nobody,
        "r": (words.reflexive != trees.nobody) | trees.has(reflexive & trees.related("obj", "iobj")),
        "i": trees.has(trees.related("xcomp") & open_verb) | unmarked & infinite,
        "s-2": unmarked & ~question & ~infinite,
        **by_mark,
        "s-w": unmarked & question & ~infinite,
        "k": trees.has(trees.related("xcomp") & ~open_verb),
    }
    copula = trees.related("cop")
    verbs = np.flatnonzero(words.verb & trees.parsed)
    bits = sum(slots[slot][verbs].astype(np.intp) << place for place, slot in enumerate(_ORDER))
    bits = np.where(copula[verbs], 1 << _ORDER.index("n") | 1 << _ORDER.index("k"), bits)
    kinds, kind = np.unique(bits, return_inverse=True)
    names = pl.Series(
        [" ".join(s for place, s in enumerate(_ORDER) if each >> place & 1) for each in kinds],
        dtype=pl.String,
    )
    prepositional = pl.format("p:{}", "marker") + pl.format(".{}", "case").fill_null("")
    frames = pl.DataFrame(
        {
            "sentence": trees.sentence[verbs].astype(np.uint32),
            "verb": words.hashes[verbs],
            "frame": names.gather(kind),
            "marker": clauses.marker.map(VALUE.str.replace_all(" ", "_"))[phrase[verbs]],
            "case": cases[phrase[verbs]],
        }
    ).with_columns(p=prepositional)
    around = pl.col("frame").str.split_exact("p", 1)
    frames = frames.with_columns(
        frame=pl.coalesce(around.struct[0] + pl.col("p") + around.struct[1], "frame")
    )

    filled = words.noun[arguments.word] & words.verb[arguments.predicate] & trees.parsed[arguments.predicate]
    filled &= (arguments.role <= DATIVE) | (arguments.role == OBLIQUE) & (
        arguments.site == phrase[arguments.predicate]
    )
    slot = pl.Series([*_NOUN_SLOTS.values(), None]).gather(arguments.role[filled])
    fillers = frames.drop("marker", "case").rechunk()[np.searchsorted(verbs, arguments.predicate[filled])]
    fillers = fillers.with_columns(
        slot=slot.fill_null(fillers["p"]), noun=words.hashes[arguments.word[filled]]
    )
    return pl.concat([frames, fillers], how="diagonal").select("sentence", "verb", "frame", "slot", "noun")


def _phrases(clauses: Clauses) -> Rows:
    """Each verb's one prepositional argument: what the parse calls one, else the nearest that is no time."""
    trees, arguments = clauses.trees, clauses.arguments
    adjunct = trees.related("obl:mod", "obl:tmod") | clauses.words.adverbial | trees.tagged("NUM")
    rows = (arguments.role == OBLIQUE) & (clauses.marked & ~adjunct)[arguments.site]
    rows &= trees.head[arguments.site] == arguments.predicate
    sites, verbs = arguments.site[rows], arguments.predicate[rows]
    declared = trees.related("obl:arg", "obj", "iobj", "compound")[sites]
    best_last = np.lexsort((sites, -np.abs(clauses.marker_row[sites] - verbs), declared))
    return trees.links(verbs[best_last], sites[best_last])


class Counts(NamedTuple):
    frames: pl.DataFrame
    fillers: pl.DataFrame
    nouns: pl.DataFrame
    """How often each noun fills each slot of each frame, also with the verbs that it is rare with."""


def count(found: pl.DataFrame, min_freq: int) -> Counts:
    """Count all the occurrences of some verbs."""
    freq = pl.col("freq")
    frames = (
        found.filter(pl.col("slot").is_null()).group_by("verb", "frame").agg(freq=pl.len().cast(pl.Int64))
    )
    frames = frames.with_columns(share=freq / freq.sum().over("verb")).filter(freq >= min_freq)
    fillers = found.drop_nulls("slot").group_by("verb", *_SLOT, "noun").agg(freq=pl.len().cast(pl.Int64))
    nouns = fillers.group_by(*_SLOT, "noun").agg(freq.sum())
    fillers = fillers.with_columns(collocate_freq=freq.sum().over(*_SLOT, "verb")).filter(freq >= min_freq)
    return Counts(frames, fillers.join(frames, on=["verb", "frame"], how="semi"), nouns)


def scored(counts: list[Counts]) -> tuple[pl.DataFrame, pl.DataFrame]:
    """All frames, and their fillers with G² within the slot and frame, as in her Table 1."""
    frames, fillers, nouns = (pl.concat(tables) for tables in zip(*counts, strict=True))
    total = pl.col("freq").sum()
    by_noun = (
        nouns.join(fillers, on=[*_SLOT, "noun"], how="semi").group_by(*_SLOT, "noun").agg(base_freq=total)
    )
    fillers = fillers.join(by_noun, on=[*_SLOT, "noun"]).join(
        nouns.group_by(_SLOT).agg(relation_freq=total), on=_SLOT
    )
    return frames, fillers.with_columns(log_likelihood=measures.log_likelihood())


def in_order(frames: pl.DataFrame, fillers: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    return (
        schema.conform(frames, schema.FRAMES).sort("verb", -pl.col("freq"), "frame"),
        schema.conform(fillers, schema.FILLERS).sort("verb", *_SLOT, -pl.col("log_likelihood"), "noun"),
    )
