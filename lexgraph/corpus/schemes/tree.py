"""Dependency trees that can be relabelled and re-hung, all of a shard's at once."""

from collections.abc import Mapping

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Mask, Rows, fixed_point

NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "SYM", "X", "DET")


class Tree:
    """Arrays have one more place than there are words: *nobody*, the head of every root."""

    def __init__(self, tokens: pl.DataFrame) -> None:
        self.tokens = tokens
        self.nobody = tokens.height
        self.row = np.arange(self.nobody + 1)
        sentence = tokens["sentence"].to_numpy()
        self._start = np.append(np.searchsorted(sentence, sentence), 0)
        stated = np.append(tokens["head"].fill_null(0).to_numpy(), 0)
        self.head = np.where(stated > 0, self._start + stated - 1, self.nobody)
        self._codes: dict[str | None, int] = {None: 0}
        self.label = self._encode(tokens["deprel"].str.to_lowercase())
        self.upos = self._encode(tokens["upos"])

    def _code(self, name: str | None) -> int:
        return self._codes.setdefault(name, len(self._codes))

    def _encode(self, column: pl.Series) -> Rows:
        codes = {name: self._code(name) for name in column.drop_nulls().unique()}
        return np.append(column.replace_strict(codes, default=0, return_dtype=pl.Int64).to_numpy(), 0)

    def finish(self) -> pl.DataFrame:
        """The tokens, with the trees as they are now."""
        root = self.head == self.nobody
        self.relabel(root, "root")
        names = pl.Series(list(self._codes), dtype=pl.String)
        return self.tokens.with_columns(
            head=pl.Series(np.where(root, 0, self.head - self._start + 1)[:-1], dtype=pl.Int32),
            deprel=names.gather(self.label[:-1]),
            upos=names.gather(self.upos[:-1]),
        )

    def where(self, test: pl.Expr) -> Mask:
        """Words whose row of the original table passes a test."""
        return np.append(self.tokens.select(test.fill_null(False)).to_series().to_numpy(), False)

    def opens_sentence(self) -> Mask:
        return np.asarray(self.row == self._start)

    def labelled(self, *names: str) -> Mask:
        return np.isin(self.label, [self._code(name) for name in names])

    def tagged(self, *tags: str) -> Mask:
        return np.isin(self.upos, [self._code(tag) for tag in tags])

    def spelled(self, *words: str) -> Mask:
        """Words with one of these lemmas or forms."""
        return self.where(pl.any_horizontal(pl.col("lemma", "form").str.to_lowercase().is_in(words)))

    def matching(self, column: str, pattern: str) -> Mask:
        return self.where(pl.col(column).str.contains(pattern))

    def relabel(self, mask: Mask, name: str) -> None:
        self.label[:-1][mask[:-1]] = self._code(name)

    def retag(self, mask: Mask, tag: str) -> None:
        self.upos[:-1][mask[:-1]] = self._code(tag)

    def add_feature(self, mask: Mask, feature: str) -> None:
        feats = pl.col("feats")
        added = pl.concat_str(feats, pl.lit(feature), separator="|", ignore_nulls=True)
        lacking = pl.Series(mask[:-1]) & ~self.tokens["feats"].fill_null("").str.contains(
            feature, literal=True
        )
        self.tokens = self.tokens.with_columns(feats=pl.when(lacking).then(added).otherwise(feats))

    def rename(self, names: Mapping[str, str]) -> None:
        """Replace labels by a table, all at once."""
        pairs = [(self._code(old), self._code(new)) for old, new in names.items()]
        table = np.arange(len(self._codes))
        table[[old for old, _ in pairs]] = [new for _, new in pairs]
        self.label = table[self.label]

    def attach(self, mask: Mask, heads: Rows) -> None:
        """Give the chosen words new heads, where there is one."""
        self.head = np.where(mask & (heads != self.nobody), heads, self.head)

    def child(self, mask: Mask, *, last: bool = False) -> Rows:
        """Each word's first, or last, dependent among the chosen words."""
        rows = np.flatnonzero(mask)[:: 1 if last else -1]
        found = np.full(self.nobody + 1, self.nobody)
        found[self.head[rows]] = rows
        found[self.nobody] = self.nobody
        return found

    def has(self, mask: Mask) -> Mask:
        return np.asarray(self.child(mask) != self.nobody)

    def depth(self) -> Rows:
        depth, above = (self.row != self.nobody).astype(np.intp), self.head
        while (above != self.nobody).any():
            depth, above = depth + depth[above], above[above]
        return np.asarray(depth)

    def either(self, preferred: Rows, otherwise: Rows) -> Rows:
        return np.where(preferred != self.nobody, preferred, otherwise)

    def promote(self, heir: Rows, label: str) -> Mask:
        """Put each word's heir, a dependent of it, in its place, and return the words that stepped down.

        The heir takes the word's head, label and dependents; the word hangs from it under `label`.
        An heir may have an heir in turn, as in "will have been made" and "from under the bed".
        """
        deposed = heir != self.nobody
        last = fixed_point(np.where(deposed, heir, self.row))
        top = fixed_point(np.where(heir[self.head] == self.row, self.head, self.row))
        self.head = np.where(deposed, last, last[self.head[top]])
        self.label = self.label[top]
        self.relabel(deposed, label)
        return np.asarray(deposed)

    def flatten_coordination(self) -> None:
        """Hang every conjunct from the first one, and a conjunction from the conjunct after it."""
        conjunct = self.labelled("conj") & (self.head < self.row)
        first = fixed_point(np.where(conjunct, self.head, self.row))
        self.attach(conjunct, first)
        # Sorted by coordination and then by place, a conjunction's conjunct is the next one in the list.
        rows = np.flatnonzero(conjunct)
        rows = np.append(rows[np.argsort(first[rows], kind="stable")], self.nobody)
        size = self.nobody + 1
        following = rows[np.searchsorted(first[rows] * size + rows, first[self.head] * size + self.row)]
        stranded = self.labelled("cc") & (self.head < self.row) & (first[following] == first[self.head])
        self.attach(stranded, following)

    def part_obliques(self, *names: str) -> None:
        """Label these dependents `nmod` under a nominal, and `obl` elsewhere."""
        chosen = self.labelled(*names)
        self.relabel(chosen, "obl")
        self.relabel(chosen & self.tagged(*NOMINAL)[self.head], "nmod")

    def retag_verbs(self) -> None:
        """In UD, only what depends as an auxiliary or a copula is tagged as one."""
        auxiliary = self.labelled("aux", "aux:pass", "aux:tense", "aux:caus", "cop")
        self.retag(self.tagged("AUX") & ~auxiliary, "VERB")
        self.retag(self.tagged("VERB") & auxiliary, "AUX")
