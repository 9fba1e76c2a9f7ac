"""Subcategorisation frames and the nouns that fill their slots, after Schulte im Walde (2003).

Slots: n nominative, a accusative, d dative, r reflexive, p prepositional phrase, x expletive,
i non-finite clause, s finite clause (s-2 with no conjunction, s-dass, s-ob, s-w), k copula construction.
"""

from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph.corpus.batch import Mask, Rows
from lexgraph.corpus.trees import VALUE, Coded
from lexgraph.extract import measures
from lexgraph.extract.syntax.clauses import DATIVE, OBJECT, OBLIQUE, SUBJECT, Clauses

_ORDER = ("n", "x", "a", "d", "p", "r", "i", "s-2", "s-dass", "s-ob", "s-w", "k")
_SLOT = ["frame", "slot"]
_NOUN_SLOTS = {SUBJECT: "n", OBJECT: "a", DATIVE: "d"}


def occurrences(c: Clauses, cases: Coded) -> pl.DataFrame:
    """A row for each parsed verb with its `frame`, and one with `slot` and `noun` for each noun in it."""
    t, w, a = c.trees, c.words, c.arguments
    reflexive = t.featuring("Reflex", "Yes") & t.tagged("PRON") | t.lower.among(
        c.grammar.reflexive_pronouns[:1]
    )

    def having(role: int) -> Mask:
        found = np.zeros(t.nobody + 1, bool)
        found[a.predicate[(a.role == role) & ~reflexive[a.site]]] = True
        return found

    expletive = t.has(t.related("expl") & ~reflexive & ~t.related("expl:pv", "expl:pass", "expl:comp"))
    clause = t.child(t.related("ccomp"))
    mark = t.lower.at(t.child(t.related("mark"))[clause])
    by_mark = {
        slot: mark.among([word for word, kind in c.grammar.clause_markers.items() if kind == slot])
        for slot in ("s-dass", "s-ob")
    }
    asking = t.featuring("PronType", "Int") & (t.row < t.head)
    unmarked = (clause != t.nobody) & ~by_mark["s-dass"] & ~by_mark["s-ob"]
    question = t.has(asking | t.has(asking) & t.related("obj", "obl", "nsubj"))[clause]
    infinite = (t.featuring("VerbForm", "Inf") & ~c.has_subject & ~t.has(t.related("aux")))[clause]
    open_verb = t.tagged("VERB", "AUX") | (c.copula != t.nobody)
    phrase = _phrases(c)
    slots = {
        # A subject is implied in an infinitive, a passive and a language that drops pronouns.
        "n": ~expletive | having(SUBJECT),
        "x": expletive,
        "a": having(OBJECT) | c.passive & ~having(DATIVE),
        "d": having(DATIVE),
        "p": phrase != t.nobody,
        "r": (w.reflexive != t.nobody) | t.has(reflexive & t.related("obj", "iobj")),
        "i": t.has(t.related("xcomp") & open_verb) | unmarked & infinite,
        "s-2": unmarked & ~question & ~infinite,
        **by_mark,
        "s-w": unmarked & question & ~infinite,
        "k": t.has(t.related("xcomp") & ~open_verb),
    }
    copula = t.related("cop")
    verbs = np.flatnonzero(w.verb & t.parsed)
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
            "sentence": t.sentence[verbs].astype(np.uint32),
            "verb": w.hashes[verbs],
            "frame": names.gather(kind),
            "marker": c.marker.map(VALUE.str.replace_all(" ", "_"))[phrase[verbs]],
            "case": cases[phrase[verbs]],
        }
    ).with_columns(p=prepositional)
    around = pl.col("frame").str.split_exact("p", 1)
    frames = frames.with_columns(
        frame=pl.coalesce(around.struct[0] + pl.col("p") + around.struct[1], "frame")
    )

    filled = w.noun[a.word] & w.verb[a.predicate] & t.parsed[a.predicate]
    filled &= (a.role <= DATIVE) | (a.role == OBLIQUE) & (a.site == phrase[a.predicate])
    slot = pl.Series([*_NOUN_SLOTS.values(), None]).gather(a.role[filled])
    fillers = frames[np.searchsorted(verbs, a.predicate[filled])]
    fillers = fillers.with_columns(slot=slot.fill_null(fillers["p"]), noun=w.hashes[a.word[filled]])
    return pl.concat([frames, fillers], how="diagonal").select("sentence", "verb", "frame", "slot", "noun")


def _phrases(c: Clauses) -> Rows:
    """Each verb's one prepositional argument: what the parse calls one, else the nearest that is no time."""
    t, a = c.trees, c.arguments
    adjunct = (
        t.related("obl:mod", "obl:tmod") | c.words.key.among(c.grammar.adverbial_nouns) | t.tagged("NUM")
    )
    rows = (a.role == OBLIQUE) & c.marked[a.site] & ~adjunct[a.site] & (t.head[a.site] == a.predicate)
    sites, verbs = a.site[rows], a.predicate[rows]
    declared = t.related("obl:arg", "obj", "iobj", "compound")[sites]
    best_last = np.lexsort((sites, -np.abs(c.marker_row[sites] - verbs), declared))
    phrase = np.full(t.nobody + 1, t.nobody)
    phrase[verbs[best_last]] = sites[best_last]
    return phrase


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
