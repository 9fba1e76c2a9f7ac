"""Sentences part of the way from tags to trees.

Each rule attaches some words to their heads, which takes them out of sight. So the next rule sees a
shorter sentence, in which a noun stands for its phrase and a verb for its group.
"""

from functools import cache
from typing import Any

import msgspec
import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.corpus.batch import Mask, Rows
from lexgraph.corpus.schemes.tagsets import UPOS
from lexgraph.corpus.trees import VALUE, Trees


@cache
def patterns(lang: str) -> dict[str, Any]:
    return msgspec.structs.asdict(languages.load(lang).patterns)


class Cascade:
    """Arrays are laid out as in `Trees`, with a last row for nobody."""

    def __init__(self, trees: Trees, lang: str) -> None:
        self.trees, self.patterns, self.grammar = trees, patterns(lang), languages.load(lang).grammar
        t = trees
        self.row, self.nobody = t.row, t.nobody
        self._first = t.starts[t.sentence]
        self._end = np.append(t.starts, t.nobody)[t.sentence + 1]
        tags = t.upos.evaluate(VALUE.cast(pl.Enum(UPOS), strict=False).to_physical().fill_null(len(UPOS)))
        self.tag = tags.to_numpy().astype(np.intp)[t.upos.codes]
        self.head = np.full(t.nobody + 1, t.nobody)
        self._labels: list[str | None] = [None]
        self._label = np.zeros(t.nobody + 1, np.intp)
        self.free = t.row < t.nobody
        self._listed: dict[str, Mask] = {}

        verbal, unknown = self.tagged("VERB", "AUX"), ~t.featuring("VerbForm")
        participle = t.featuring("VerbForm", "Part")
        self.gerund = t.featuring("VerbForm", "Ger", "Conv") | participle & t.featuring("Tense", "Pres")
        self.participle = participle & ~self.gerund | verbal & unknown & self.written("past_participles")
        self.gerund |= verbal & unknown & self.written("present_participles")
        self.finite = verbal & (t.featuring("VerbForm", "Fin") | unknown & ~self.gerund)
        """Of a verb, and later of its whole group. A form that may be a participle too is both."""
        self.particle = t.featuring("PartType", "Vbp").copy()

    def tagged(self, *tags: str) -> Mask:
        return np.asarray(np.array([tag in tags for tag in (*UPOS, None)])[self.tag])

    def retag(self, mask: Mask, tag: str) -> None:
        self.tag[mask] = UPOS.index(tag)

    def _pattern(self, name: str) -> pl.Expr:
        return VALUE.str.contains(f"(?x)^({self.patterns[name]})$")

    def written(self, name: str) -> Mask:
        """Words whose form is in one of the grammar's lists."""
        return np.asarray(self.trees.lower.where(self._pattern(name)))

    def listed(self, name: str) -> Mask:
        """Words whose form or lemma is."""
        if name not in self._listed:
            self._listed[name] = self.trees.lemma_or_form.where(self._pattern(name)) | self.written(name)
        return self._listed[name]

    def last(self, mask: Mask) -> Rows:
        """For each word, the nearest one before it in its sentence that passes the test."""
        found = np.append(-1, np.maximum.accumulate(np.where(mask, self.row, -1))[:-1])
        return np.where(found >= self._first, found, self.nobody)

    def next(self, mask: Mask) -> Rows:
        nearest = np.minimum.accumulate(np.where(mask, self.row, self.nobody)[::-1])[::-1]
        found = np.append(nearest[1:], self.nobody)
        return np.where(found < self._end, found, self.nobody)

    def before(self, skipping: Mask | None = None) -> Rows:
        """The word in sight before each word."""
        return self.last(self.free if skipping is None else self.free & ~skipping)

    def after(self, skipping: Mask | None = None) -> Rows:
        return self.next(self.free if skipping is None else self.free & ~skipping)

    def attach(self, mask: Mask, heads: Rows, label: str) -> Mask:
        """Attach the words that pass the test and have no head yet. Returns which they were."""
        mask = mask & self.free & (heads != self.nobody) & (heads != self.row)
        self.head[mask] = heads[mask]
        self._label[mask] = len(self._labels)
        self._labels.append(label)
        self.free = self.free & ~mask
        return np.asarray(mask)

    def labelled(self, *labels: str) -> Mask:
        return np.asarray(np.array([label in labels for label in self._labels])[self._label])

    def has(self, mask: Mask) -> Mask:
        """Whether each word has a dependent that passes the test."""
        found = np.zeros(self.nobody + 1, bool)
        found[self.head[mask]] = True
        found[self.nobody] = False
        return found

    def tokens(self) -> pl.DataFrame:
        """The words with what was found. One that no rule attached is a root."""
        t = self.trees
        # A participle may have been told by its ending and its place alone.
        participle = pl.Series((self.participle & ~self.finite)[:-1])
        feats = pl.coalesce("feats", pl.when(participle).then(pl.lit("VerbForm=Part")))
        reduced = self.labelled("acl") & ~self.listed("intransitives") & ~t.featuring("Voice")
        passive = pl.Series(reduced[:-1] & self.patterns["passive_participles"])
        return t.tokens.with_columns(
            upos=pl.Series([*UPOS, None]).gather(self.tag[:-1]),
            head=pl.Series(
                np.where(self.head == self.nobody, 0, t.position[self.head] + 1)[:-1], dtype=pl.Int32
            ),
            deprel=pl.Series(self._labels, dtype=pl.String).gather(self._label[:-1]),
            feats=pl.concat_str(
                feats, pl.when(passive).then(pl.lit("Voice=Pass")), separator="|", ignore_nulls=True
            ).replace("", None),
        )
