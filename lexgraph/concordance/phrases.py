"""Finding a word or a phrase, however the corpus has divided it into tokens.

The typed text is cut in every way that the corpus's types allow. *Don't* may be one token, two, or a contraction, and
*give up* two tokens or the headword of *gave* in "gave it up".
"""

import re
from collections import defaultdict
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.concordance import hits
from lexgraph.concordance.index import Index, Shard
from lexgraph.errors import LexgraphError
from lexgraph.linguistics.coded import Mask, Rows

LONGEST = 200
LONGEST_PIECE = 30
"""Of a typed word that the corpus has as several tokens."""

_APOSTROPHES = {"’": "'", "ʼ": "'"}
_PATTERN = r"[^|]+(\|[^|]+)+|.*\*.*"
_FREE_CUT = r"(?<=\W)|(?=\W)|(?=\w')"
"""Here any corpus may have cut a word, whether or not it records spaces."""
_FORM = pl.coalesce("form", "headword")


def plain(text: pl.Expr) -> pl.Expr:
    return text.str.replace_many(_APOSTROPHES)


class Step(NamedTuple):
    """A stretch of the typed text, and the types of token that it can be."""

    start: int
    end: int
    types: Mask
    contraction: bool
    """Whether the step also takes the tokens that are written as a part of this one."""


class Phrase:
    def __init__(self, index: Index, typed: str, *, pos: str | None = None, exact: bool = False) -> None:
        """`typed` is in small letters. A word matches a form or, unless it is `exact`, a lemma."""
        if not 0 < len(typed) <= LONGEST:
            raise LexgraphError(f"Give a word or a phrase of at most {LONGEST} characters.")
        self.index, self.text = index, typed.translate(str.maketrans(_APOSTROPHES))
        self._spellings = [_FORM] if exact else [pl.col(name) for name in ("form", "lemma", "headword")]
        self.steps = self._on_a_way([*self._literal_steps(), *self._pattern_steps()])
        if pos:
            tagged = (index.types["pos"] == pos).fill_null(False).to_numpy()
            self.steps = [
                step._replace(types=step.types & tagged) if not step.start else step for step in self.steps
            ]
        contracted = any(step.contraction for step in self.steps)
        self._unwritten = (index.types["written"] == "").fill_null(False).to_numpy() if contracted else None

    def _mask(self, rows: pl.Series) -> Mask:
        mask = np.zeros(self.index.types.height, bool)
        mask[rows.to_numpy()] = True
        return mask

    def _literal_steps(self) -> list[Step]:
        text, words = self.text, list(re.finditer(r"\S+", self.text))
        whole = [(first.start(), last.end()) for n, first in enumerate(words) for last in words[n:]]
        pieces = [
            (start, end)
            for word in words
            for start in range(*word.span())
            for end in range(start + 1, min(word.end(), start + LONGEST_PIECE) + 1)
            if (start, end) != word.span()
        ]
        asked = list({text[start:end] for start, end in (*whole, *pieces)})
        every = self.index.types.lazy().with_row_index("row")
        types = every.filter(pl.any_horizontal(pl.col(pl.String).is_in(asked))).collect()
        forms = set(types.select(_FORM).to_series())
        free = {0, len(text), *(cut.start() for cut in re.finditer(_FREE_CUT, text))}
        tests = [
            (start, end, pl.any_horizontal(own == text[start:end] for own in self._spellings), False)
            for start, end in whole
        ]
        tests += [
            (start, end, (_FORM == text[start:end]) & (pl.col("glued") | (end in free)), False)
            for start, end in pieces
            if text[start:end] in forms
        ]
        written = set(types["written"])
        tests += [
            (start, end, pl.col("written") == text[start:end], True)
            for start, end in (*whole, *pieces)
            if text[start:end] in written and {start, end} <= free
        ]
        found = types.select(test.fill_null(False).alias(str(n)) for n, (_, _, test, _) in enumerate(tests))
        return [
            Step(start, end + (text[end : end + 1] == " "), self._mask(types["row"].filter(own)), contraction)
            for (start, end, _, contraction), own in zip(tests, found, strict=True)
            if own.any()
        ]

    def _pattern_steps(self) -> list[Step]:
        """For `decid*`, `make|take`, and `*` for any word."""
        steps = []
        for word in re.finditer(r"(\S+) ?", self.text) if self.text.strip("*| ") else ():
            if re.fullmatch(_PATTERN, word[1]):
                pattern = "|".join(
                    ".*".join(map(pl.escape_regex, one.split("*"))) for one in word[1].split("|")
                )
                test = pl.any_horizontal(own.str.contains(f"^({pattern})$") for own in self._spellings)
                test = test.fill_null(False) & pl.col("pos").ne_missing("PUNCT").or_("*" not in word[1])
                steps.append(Step(*word.span(), self.index.types.select(test).to_series().to_numpy(), False))
        return steps

    def _on_a_way(self, steps: list[Step]) -> list[Step]:
        """Those that lead from the start of the text to its end, in order. None, if nothing does."""
        useful, reaching = [], {len(self.text)}
        for step in sorted(steps, key=lambda step: -step.start):
            if step.end in reaching:
                useful.append(step)
                reaching.add(step.start)
        return useful[::-1] if 0 in reaching else []

    def find(self, shard: Shard) -> dict[str, Rows]:
        """Each match's `base`, `base_last`, and the shard's own number of its `sentence`."""
        # For each place in the text: where the matches up to it start, and their next tokens.
        reached: dict[int, list[tuple[Rows, Rows]]] = defaultdict(list)
        for step in self.steps:
            if step.start:
                ways = [
                    (first[own], token[own])
                    for first, token in reached[step.start]
                    if len(own := shard.among(step.types, token.clip(max=shard.starts[-1] - 1)))
                ]
            else:
                ways = [(first, first)] if len(first := shard.among(step.types)) else []
            reached[step.end] += [(first, self._after(shard, token, step)) for first, token in ways]
        ways = reached[len(self.text)] or [(np.zeros(0, np.intp),) * 2]
        first, end = (np.concatenate(each) for each in zip(*ways, strict=True))
        sentence = shard.sentences(first)
        rows = np.flatnonzero((end <= shard.starts[sentence + 1]) & shard.kept[sentence])
        if len(ways) > 1:  # of those that start at one token, the longest
            rows = rows[np.lexsort((-end[rows], first[rows]))]
            rows = rows[np.diff(first[rows], prepend=-1) > 0]
        return {"sentence": sentence[rows], "base": first[rows], "base_last": end[rows] - 1}

    def _after(self, shard: Shard, tokens: Rows, step: Step) -> Rows:
        after, rows = tokens + 1, np.arange(len(tokens) if step.contraction else 0)
        while len(rows := rows[after[rows] < shard.starts[-1]]) and self._unwritten is not None:
            rows = rows[self._unwritten[shard.types_at(after[rows])]]
            after[rows] += 1
        return after

    def hits(self) -> pl.DataFrame:
        found = ((shard, self.find(shard)) for shard in (self.index if self.steps else ()))
        return hits.table(found, ("sentence", "base", "base_last"))

    def near(self, other: "Phrase", distance: int) -> pl.DataFrame:
        """The matches whose sentence has the other phrase so near, with its nearest one as the collocate."""
        shards = self.index if self.steps and other.steps else ()
        found = ((shard, _near(self.find(shard), other.find(shard), distance)) for shard in shards)
        return hits.table(found, ("sentence", "base", "base_last", "collocate", "collocate_last"))


def _near(own: dict[str, Rows], other: dict[str, Rows], distance: int) -> dict[str, Rows]:
    if not len(other["base"]):
        return other
    after = np.searchsorted(other["base"], own["base_last"], "right")
    before = np.searchsorted(other["base"], own["base"]) - 1
    sides = np.stack([after, before]).clip(0, len(other["base"]) - 1)
    gaps = np.stack([other["base"][sides[0]] - own["base_last"], own["base"] - other["base_last"][sides[1]]])
    gaps[(gaps < 1) | (other["sentence"][sides] != own["sentence"])] = distance + 1
    rows = np.flatnonzero(gaps.min(0) <= distance)
    nearest = sides[gaps.argmin(0)[rows], rows]
    found = {"collocate": other["base"][nearest], "collocate_last": other["base_last"][nearest]}
    return {name: column[rows] for name, column in own.items()} | found
