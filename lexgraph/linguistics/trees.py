"""Dependency trees as arrays, so that a rule is one expression over all the words of a shard.

A *mask* says something of each word, and *rows* link each word to another: `trees.plural[trees.head]` is true of
the words whose head is a plural. Every array has one place more than there are words. That last row is *nobody*:
the head of a root and the child of a leaf. No test is true of it, so rules can follow links without checking them.
"""

from collections.abc import Collection
from functools import cached_property, lru_cache

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.linguistics.coded import VALUE, Coded, Hashes, Mask, Rows

NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "SYM", "X", "DET")
SUBJECTS = ("nsubj", "csubj", "expl:subj")

_LOWERED = VALUE.str.to_lowercase()


def first_rows(sentence: NDArray[np.integer], sentences: int) -> Rows:
    """The row at which each sentence starts, and the row after the last."""
    return np.searchsorted(sentence, np.arange(sentences + 1, dtype=sentence.dtype))


def fixed_point(step: Rows) -> Rows:
    """Where each row ends up by following `step`, whose chains all end in a row that stays put."""
    step = step.copy()
    moving = np.flatnonzero(step != np.arange(len(step)))
    while len(moving := moving[step[step[moving]] != step[moving]]):
        step[moving] = step[step[moving]]
    return step


def _is_relation(label: str, *names: str) -> bool:
    return label in names or label.partition(":")[0] in names


def _is_among(value: str, *names: str) -> bool:
    return value in names


@lru_cache(maxsize=1 << 16)
def _has_feature(bundle: str, name: str, *values: str) -> bool:
    stated = [feature.partition("=") for feature in bundle.split("|")]
    return any(key == name and (not values or {*own.split(",")} & {*values}) for key, _, own in stated)


class Trees:
    def __init__(self, tokens: pl.DataFrame, lowered: pl.Expr = _LOWERED) -> None:
        """`tokens` is a table of `schema.TOKENS`, and `lowered` is `VALUE` in the small letters of its language."""
        self.tokens, self.lowered = tokens, lowered
        self.nobody = tokens.height
        self.row = np.arange(self.nobody + 1)
        sentences = tokens["sentence"][-1] + 1 if tokens.height else 0
        self.sentence = np.append(tokens["sentence"].to_numpy(), sentences).astype(np.intp)
        self.starts = first_rows(self.sentence[:-1], sentences)
        self.position = self.row - self.starts[self.sentence]
        stated = np.append(tokens["head"].fill_null(-1).to_numpy(), -1)
        self.parsed = stated >= 0
        self.head = np.where(stated > 0, self.row - self.position + stated - 1, self.nobody)
        self.free = ~self.parsed & (self.row < self.nobody)
        """The words in sight of a parser: those that have yet to be attached."""
        self.form, self.lemma, self.feats = (Coded.of(tokens[name]) for name in ("form", "lemma", "feats"))
        self.lower = self.form.map(lowered)
        self.upos = Coded.of(tokens["upos"]).map(VALUE.str.to_uppercase())
        self.deprel = Coded.of(tokens["deprel"]).map(_LOWERED)

    def to_tokens(self) -> pl.DataFrame:
        """The tokens, with the trees as they are now. A word without a head is a root."""
        root, words = self.head == self.nobody, self.row[:-1]
        self.relabel(root, "root")
        head = pl.Series(np.where(root, 0, self.position[self.head] + 1)[:-1], dtype=pl.Int32)
        return self.tokens.with_columns(
            head=head, deprel=self.deprel[words], upos=self.upos[words], feats=self.feats[words]
        )

    # --- What a word is

    def tagged(self, *tags: str) -> Mask:
        return self.upos.satisfying(_is_among, *tags)

    def labelled(self, *labels: str) -> Mask:
        """Words with exactly one of these labels."""
        return self.deprel.satisfying(_is_among, *labels)

    def related(self, *relations: str) -> Mask:
        """Words in one of these relations to their head, or in a subtype: `obl` includes `obl:arg`."""
        return self.deprel.satisfying(_is_relation, *relations)

    def featuring(self, name: str, *values: str) -> Mask:
        """Words that have the feature, with one of these values if any are given."""
        return self.feats.satisfying(_has_feature, name, *values)

    def spelled(self, *words: str) -> Mask:
        """Words with one of these lemmas or forms, in small letters."""
        return self.lemma_or_form.among(words) | self.lower.among(words)

    def written(self, words: str) -> Mask:
        """Words whose whole form, in small letters, fits a pattern in which white space is ignored."""
        return self.lower.matching(f"(?x)^({words})$")

    def listed(self, words: str) -> Mask:
        """Words whose form or lemma does."""
        return self.lemma_or_form.matching(f"(?x)^({words})$") | self.written(words)

    def headword(self, lemmas: Collection[str]) -> Mask:
        """Words with one of these lemmas, and no particle that would make another word of them."""
        return self.lemma.among(lemmas) & ~self.governs("compound:prt")

    def opening(self, chosen: Mask, pattern: str) -> Mask:
        """Those of the chosen words that fit the pattern together with the next word, as "because of" might."""
        rows = np.flatnonzero(chosen[:-1])
        pairs = self.lower[rows] + " " + self.lower[rows + 1]
        return self.mask(rows[pairs.str.contains(pattern).fill_null(False).to_numpy()])

    @cached_property
    def lemma_or_form(self) -> Coded:
        """The lower-cased lemma as the corpus gives it, for testing function words."""
        missing = self.lemma.where(VALUE.is_null()) & (self.row < self.nobody)
        return self.lemma.map(self.lowered).unless(missing, self.lower)

    @cached_property
    def xpos(self) -> Coded:
        return Coded.of(self.tokens["xpos"])

    @cached_property
    def capitalised(self) -> Mask:
        """Words with a capital that is not owed to the start of a sentence or quotation."""
        opener = self.form.matching(r'^["“„«‘(¿¡:.!?—–-]+$')
        return self.form.matching(r"^\p{Lu}") & (self.position > 0) & ~self.follows(opener)

    @property
    def plural(self) -> Mask:
        return self.featuring("Number", "Plur")

    @property
    def finite(self) -> Mask:
        return self.featuring("VerbForm", "Fin")

    @property
    def past_participle(self) -> Mask:
        return self.featuring("VerbForm", "Part") & ~self.featuring("Tense", "Pres")

    @property
    def unmarked(self) -> Mask:
        """Nouns and names without a preposition."""
        return self.tagged("NOUN", "PROPN") & ~self.governs("case")

    # --- Heads and dependents

    def mask(self, rows: Rows) -> Mask:
        """True of these words."""
        found = np.zeros(self.nobody + 1, bool)
        found[rows] = True
        found[self.nobody] = False
        return found

    def links(self, rows: Rows, targets: Rows) -> Rows:
        """From each of these words to its target, the last if it has several, and from the others to nobody."""
        found = np.full(self.nobody + 1, self.nobody)
        found[rows] = targets
        found[self.nobody] = self.nobody
        return found

    def either(self, preferred: Rows, otherwise: Rows) -> Rows:
        return np.where(preferred != self.nobody, preferred, otherwise)

    def has(self, chosen: Mask) -> Mask:
        """Words with a dependent among the chosen ones."""
        return self.mask(self.head[np.flatnonzero(chosen)])

    def governs(self, *relations: str) -> Mask:
        return self.has(self.related(*relations))

    def marked_by(self, prepositions: Mask) -> Mask:
        return self.has(self.labelled("case") & prepositions)

    def child(self, chosen: Mask, *, last: bool = False) -> Rows:
        """Each word's first, or last, dependent among the chosen ones."""
        rows = np.flatnonzero(chosen)[:: 1 if last else -1]
        return self.links(self.head[rows], rows)

    def dependent(self, *relations: str) -> Rows:
        return self.child(self.related(*relations))

    def inflected_verb(self, *auxiliaries: str) -> Rows:
        """The word that shows each verb's person and number: its finite auxiliary, else itself."""
        return self.either(self.child(self.labelled(*auxiliaries) & self.finite), self.row)

    def depth(self) -> Rows:
        depth, above = (self.row != self.nobody).astype(np.intp), self.head
        while (above != self.nobody).any():
            depth, above = depth + depth[above], above[above]
        return np.asarray(depth)

    # --- Word order

    @property
    def before_head(self) -> Mask:
        return self.row < self.head

    @property
    def after_head(self) -> Mask:
        return self.head < self.row

    def follows(self, chosen: Mask) -> Mask:
        """Words that stand right after one of the chosen, in its sentence."""
        return np.asarray(np.roll(chosen, 1) & (self.position > 0))

    def precedes(self, chosen: Mask) -> Mask:
        return np.roll(chosen & (self.position > 0), -1)

    def last(self, chosen: Mask) -> Rows:
        """For each word, the nearest of the chosen before it in its sentence."""
        found = np.append(-1, np.maximum.accumulate(np.where(chosen, self.row, -1))[:-1])
        return np.where(found >= self.row - self.position, found, self.nobody)

    def next(self, chosen: Mask) -> Rows:
        nearest = np.minimum.accumulate(np.where(chosen, self.row, self.nobody)[::-1])[::-1]
        found = np.append(nearest[1:], self.nobody)
        return np.where(self.sentence[found] == self.sentence, found, self.nobody)

    def before(self, skipping: Mask | None = None) -> Rows:
        """The free word before each word."""
        return self.last(self.free if skipping is None else self.free & ~skipping)

    def after(self, skipping: Mask | None = None) -> Rows:
        return self.next(self.free if skipping is None else self.free & ~skipping)

    def per_sentence(self, values: NDArray[np.integer] | Mask) -> Hashes:
        """Each sentence's sum, which wraps around."""
        return np.add.reduceat(values[:-1].astype(np.uint64, copy=False), self.starts[:-1])

    # --- Changes

    def retag(self, chosen: Mask, tag: str) -> None:
        self.upos = self.upos.put(np.flatnonzero(chosen[:-1]), tag)

    def relabel(self, chosen: Mask, label: str) -> None:
        self.deprel = self.deprel.put(np.flatnonzero(chosen[:-1]), label)

    def add_feature(self, chosen: Mask, feature: str) -> None:
        added = self.feats.map((VALUE + "|").fill_null("") + feature)
        self.feats = self.feats.unless(
            chosen & ~self.feats.where(VALUE.str.contains(feature, literal=True)), added
        )

    def replace_feature(self, chosen: Mask, pattern: str, feature: str) -> None:
        self.feats = self.feats.unless(chosen, self.feats.map(VALUE.str.replace(pattern, feature)))

    def attach(self, chosen: Mask, heads: Rows, label: str) -> Mask:
        """Attach those of the chosen words that are free, which takes them out of sight. Returns which they were."""
        attached: Mask = chosen & self.free & (heads != self.nobody) & (heads != self.row)
        self.head, self.free = np.where(attached, heads, self.head), self.free & ~attached
        self.relabel(attached, label)
        return attached

    def reattach(self, chosen: Mask, heads: Rows) -> None:
        """Give the chosen words other heads, where there is one."""
        self.head = np.where(chosen & (heads != self.nobody), heads, self.head)

    def promote(self, heir: Rows, label: str) -> Mask:
        """Put each word's heir, a dependent of it, in its place, and return the words that stepped down.

        The heir takes the word's head, label and dependents; the word hangs from it under `label`.
        An heir may have an heir in turn, as in "will have been made" and "from under the bed".
        """
        deposed: Mask = heir != self.nobody
        last = fixed_point(np.where(deposed, heir, self.row))
        top = fixed_point(np.where(heir[self.head] == self.row, self.head, self.row))
        self.head, self.deprel = np.where(deposed, last, last[self.head[top]]), self.deprel.at(top)
        self.relabel(deposed, label)
        return deposed

    def flatten_coordination(self) -> None:
        """Hang every conjunct from the first one, and a conjunction from the conjunct after it."""
        conjunct = self.labelled("conj") & self.after_head
        first = fixed_point(np.where(conjunct, self.head, self.row))
        self.reattach(conjunct, first)
        # Sorted by coordination and then by place, a conjunction's conjunct is the next one in the list.
        rows = np.flatnonzero(conjunct)
        rows = np.append(rows[np.argsort(first[rows], kind="stable")], self.nobody)
        size = self.nobody + 1
        following = rows[np.searchsorted(first[rows] * size + rows, first[self.head] * size + self.row)]
        stranded = self.labelled("cc") & self.after_head & (first[following] == first[self.head])
        self.reattach(stranded, following)

    def retag_verbs(self) -> None:
        """In UD, only what depends as an auxiliary or a copula is tagged as one."""
        auxiliary = self.related("aux", "cop")
        self.retag(self.tagged("AUX") & ~auxiliary, "VERB")
        self.retag(self.tagged("VERB") & auxiliary, "AUX")
