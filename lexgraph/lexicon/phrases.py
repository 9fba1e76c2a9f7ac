"""The collocations that a typed phrase has, in whatever form and order. site/static/finding.js does the same."""

from collections.abc import Iterable, Mapping
from itertools import permutations, product

import polars as pl

from lexgraph import languages, schema
from lexgraph.languages import Language
from lexgraph.lexicon import entries, forms, headwords, overlay, spelling
from lexgraph.lexicon.snapshot import Snapshot

LONGEST = 12
"""More words are a text, which is the checker's business."""

Places = tuple[int, ...]


def fillers(language: Language) -> set[str]:
    """Articles, and the words that stand for a slot."""
    return {token for word in language.phrases.fillers for token in word.split("'") if token}


def small_words(language: Language) -> set[str]:
    return fillers(language) | {word.strip("'") for word in language.phrases.prepositions}


class Phrase:
    def __init__(self, snapshot: Snapshot, text: str, respelled: Mapping[str, Iterable[str]] = {}) -> None:
        """`respelled` has further lemmas for some of the words."""
        self.snapshot, self.language = snapshot, languages.load(snapshot.lang)
        words = spelling.tokens(text, snapshot.lang)
        self.tokens = words if len(words) <= LONGEST else []
        read = forms.lemmas(snapshot, self.tokens)
        self.readings = [[*read[token], *respelled.get(token, ())] for token in self.tokens]
        self.lemmas = self._lemmas()
        """Each lemma that the phrase may have, with the places of its words; the likeliest first."""

    def _lemmas(self) -> dict[str, Places]:
        found: dict[str, Places] = {}
        for place, readings in enumerate(self.readings):
            for lemma in readings:
                found.setdefault(lemma, (place,))
        # A lemma of several words has one that inflects: *carried out*, *hot dogs*, *e-mails*.
        for size, joint in product((2, 3, 4), (" ", "-", "", "'")):
            for start in range(len(self.tokens) - size + 1):
                run, places = self.tokens[start : start + size], tuple(range(start, start + size))
                for at in (0, size - 1):
                    for lemma in self.readings[start + at]:
                        found[joint.join([*run[:at], lemma, *run[at + 1 :]])] = places
        # A particle may stand far from its verb: *carry it out*, *hört damit auf*.
        for verb, particle in permutations(range(len(self.tokens)), 2):
            for lemma in self.readings[verb] if verb < particle else ():
                word = self.tokens[particle]
                whole = word + lemma if self.language.grammar.particle_first else f"{lemma} {word}"
                found.setdefault(whole, (verb, particle))
        return found

    def words(self) -> list[str]:
        """The lemmas that are the whole phrase, but for its articles and the like: *the rains*, *to give up*."""
        needed = {place for place, token in enumerate(self.tokens) if token not in fillers(self.language)}
        whole = [lemma for lemma, places in self.lemmas.items() if needed and needed <= set(places)]
        return sorted(whole, key=lambda lemma: -len(self.lemmas[lemma]))

    def parts(self) -> tuple[list[str], list[str]]:
        """The headwords that the phrase is made of, and its words that have no entry. Small words are neither."""
        small = small_words(self.language) if len(self.tokens) > 1 else set()
        left = {place for place, token in enumerate(self.tokens) if token not in small}
        longest = sorted(self.lemmas, key=lambda lemma: -len(self.lemmas[lemma]))
        parts = {}
        for word, lemma in headwords.among_words(self.snapshot, longest).select("word", "lemma").rows():
            if self.lemmas[word][0] in left:
                parts[self.lemmas[word]] = lemma
                left -= set(self.lemmas[word])
        return [parts[places] for places in sorted(parts)], [self.tokens[place] for place in sorted(left)]

    def pairs(self, *, rejected: bool = False) -> pl.DataFrame:
        """Those that account for most of the phrase first. The `best` ones account for equally much."""
        if len(self.tokens) < 2:
            return schema.empty({**overlay.REVIEWED, "best": pl.Boolean})
        table = self.snapshot.collocations(list(self.lemmas), rejected=rejected)
        base, collocate, third = (pl.col(role).str.to_lowercase() for role in ("base", "collocate", "third"))
        # A wording may have a form that leads to no lemma, or be an editor's own.
        worded = spelling.folded(pl.col("wording")).str.extract_all(r"[\p{L}\p{M}\p{N}]+")
        typed = spelling.fold(" ".join(self.tokens))
        table = table.with_columns(as_typed=(worded.list.join(" ") == typed).fill_null(False))
        has = [word.is_in(list(self.lemmas)) for word in (base, collocate, third)]
        table = table.filter(has[0] & has[1] & has[2].fill_null(True) | pl.col("as_typed"))
        rows = table.select(base, collocate, third, "marker", worded, "as_typed").rows()
        keys = typed.split()
        fits = pl.Series("fit", [self._fit(row[:3], keys, *row[3:]) for row in rows], pl.Float64)
        table = entries.ranked(table.with_columns(fits).drop_nulls("fit"))
        table = table.sort("fit", descending=True, maintain_order=True)
        return table.with_columns(best=pl.col("fit") == pl.max("fit")).drop("fit", "as_typed")

    def _fit(
        self,
        words: tuple[str | None, ...],
        keys: list[str],
        marker: str,
        wording: list[str] | None,
        same: bool,
    ) -> float | None:
        """Two points for each word of the pair, and less for its preposition and for the order of its wording."""
        if same:
            return 4.0 * len(keys)
        places = [place for word in words if word for place in self.lemmas[word]]
        if len(set(places)) < len(places):
            return None
        plain = {self.language.grammar.markers.get(token, token) for token in self.tokens}
        marked = (1 if set(marker.split()) <= plain | set(self.tokens) else -1) if marker else 0
        # *Decision making* has the words of *make a decision*. Forms are known by how they start.
        first = keys[min(places)][:2]
        starts = [word[:2] for word in wording or () if word[:2] in {keys[place][:2] for place in places}]
        return 2 * len(places) + marked + 0.5 * (starts[:1] == [first])
