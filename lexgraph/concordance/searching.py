"""What a typed word, pair or phrase stands for, and its hits."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, product

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph.concordance import index, lines, pairs
from lexgraph.concordance.hits import HITS
from lexgraph.concordance.phrases import Phrase
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io.tables import nfc
from lexgraph.languages import casing
from lexgraph.lexicon import documents, lookup, search, spelling
from lexgraph.lexicon.keys import POS_NAMES
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.messages import counted

NEAR = 5
"""So near must a pair's words stand, if one is a function word that no relation links to the other."""
READING_SHARE = 0.05
"""A headword that a form has less often than this, beside its commonest, is a slip: *the* for *than*."""
MAX_CONTEXT, MAX_DISTANCE, MAX_READINGS = 10, 50, 4


@dataclass(frozen=True)
class Query:
    word: str = ""
    other: str | None = None
    id: str | None = None
    """One of the lexicon's collocations, in place of the words."""
    relation: str | None = None
    pos: str | None = None
    exact: bool = False
    within: int | None = None
    listed_first: bool = False
    """If the lexicon lists collocations of the words, only their instances are wanted."""
    where: Mapping[str, str] | None = None

    def __post_init__(self) -> None:
        if not self.id and not all(word is None or word.strip() for word in (self.word, self.other)):
            raise LexgraphError("Give a word, two words, or a phrase in quotation marks.")
        if self.within is not None and (self.other is None or self.relation):
            raise LexgraphError(
                "A distance is for two words, whatever their relation. Give both, and no relation."
            )
        if self.within is not None and not 1 <= self.within <= MAX_DISTANCE:
            raise LexgraphError(f"The distance must be from 1 to {MAX_DISTANCE} words.")
        if self.exact and (self.relation or (self.other is not None and self.within is None)):
            raise LexgraphError("An exact form is for a word or a phrase, or for two within a distance.")


def open_index(snapshot: Snapshot, *, restore: bool = True) -> index.Index:
    """The build's index. If the cache lacks it, the corpus is counted again, which takes as long as a build."""
    snapshot.refuse_without_corpus()
    name, own = index.name(snapshot.path, snapshot.manifest), snapshot.path / "cache" / "shards"
    if found := index.Index.found(own / name) or index.Index.found(index.cache(snapshot.path) / name):
        return found
    if not restore:
        cure = "Build it again, or run `lexgraph concordance` on it once, which reads its corpus."
        raise LexgraphError(f"The lexicon's cache was deleted, or written by another release. {cure}")
    from lexgraph.concordance import indexing

    return index.Index(indexing.restore(snapshot))


class Concordance:
    """The hits of a query. `about` says what was looked for, and `notes` what a reader should know."""

    def __init__(self, snapshot: Snapshot, query: Query, *, restore: bool = True) -> None:
        self.snapshot, self.query = snapshot, query
        self._relation = query.relation and lookup.relation_name(query.relation)
        self._pos = query.pos and lookup.part_of_speech(query.pos)
        chosen = documents.Documents(snapshot).meeting(query.where).to_numpy() if query.where else None
        self.index = open_index(snapshot, restore=restore)
        self._documents = self.index.arrays["stretch_documents"]
        if chosen is not None and len(chosen) != self._documents.max() + 1:
            raise in_file(
                snapshot.path, None, "this release divides the corpus into other documents. Build it again."
            )
        self._stretches = None if chosen is None else chosen[self._documents]
        self._copied_words = 0 if chosen is None else self.index.keep_copies_in(chosen)
        self.notes: list[str] = []
        self.unlisted = 0
        """How many more instances the two words have, in pairs that the lexicon does not list."""
        self.about = " + ".join(repr(nfc(word)) for word in (query.word, query.other) if word)
        found = self._found()
        if self._pos and not query.id:
            self.about += f", {'the first ' * bool(query.other)}as {POS_NAMES[self._pos]}"
        self.in_corpus, self.hits = found.height, schema.conform(self._chosen(found), HITS)
        if snapshot.manifest["format_version"] == 1:
            self.notes.append(
                "An earlier release built this lexicon, so its frequencies may differ from these."
            )

    def _chosen(self, table: pl.DataFrame) -> pl.DataFrame:
        if self._stretches is None:
            return table
        return table.filter(self._stretches[self.index.stretches(table["sentence"])])

    def _small(self, typed: str) -> str:
        return casing.lower_word(nfc(typed), self.snapshot.lang)

    def _found(self) -> pl.DataFrame:
        query = self.query
        if query.id:
            rows = self.snapshot.collocations(ids=[query.id], rejected=True)
            self.about = repr(rows["wording"][0])
            return self._of_collocations(rows)
        if query.other is not None:
            return self._near(query.within) if query.within else self._of_pair(query.word, query.other)
        if query.listed_first and not (query.pos or query.exact):
            lemma, rows = search.find(self.snapshot, query.word)
            if (rows := lookup.narrowed(self.snapshot, rows, None, self._relation)).height:
                self.about = f"the collocations of {lemma!r}"
                return self._of_collocations(rows)
        if self._relation:
            self.about += f" in {self._relation}"
            headword = self._headwords(query.word)[0]
            found = pairs.of_word(self.index, [headword], self._relation).filter(self._has_pos(headword))
            return pairs.as_hits(pairs.with_ids(found))
        return self._phrase(query.word, self._pos).hits()

    def _has_pos(self, headword: str) -> pl.Expr:
        """Whether an instance has the first word in the part of speech that is asked for, if any is."""
        own = (
            (pl.col(role) == headword) & (pl.col(f"{role}_pos") == self._pos) for role in schema.PHRASE_ROLES
        )
        return pl.any_horizontal(own) if self._pos else pl.lit(True)

    def _of_collocations(self, rows: pl.DataFrame) -> pl.DataFrame:
        wanted = pairs.keyed(rows, self.snapshot.lang)
        return pairs.as_hits(
            pairs.listed(pairs.among(self.index, {*wanted["base"], *wanted["collocate"]}), wanted)
        )

    def _phrase(self, typed: str, pos: str | None = None) -> Phrase:
        """As it was typed or, if the corpus lacks a word, with the accents that were left out."""
        phrase = Phrase(self.index, small := self._small(typed), pos=pos, exact=self.query.exact)
        if phrase.steps or self.query.exact:
            return phrase
        accented = " ".join("|".join(self._accented(word)) or word for word in small.split())
        if accented == small:
            return phrase
        self.notes.append(f"The corpus has no {small!r}, so this is {accented!r}.")
        return Phrase(self.index, accented, pos=pos)

    def _spelled(self, small: str) -> pl.DataFrame:
        return self.index.types.filter(pl.any_horizontal(pl.col(pl.String) == small))

    def _accented(self, small: str) -> list[str]:
        """The corpus's spellings of a word that it does not have without accents."""
        if self._spelled(small).height:
            return []
        known = (
            pl.concat([self.index.types[name] for name in ("form", "headword")]).drop_nulls().alias("word")
        )
        known = known.filter(known.str.len_chars() == len(small))
        accented = known.filter(known.str.len_bytes() > len(small.encode())).unique().sort().to_frame()
        return accented.filter(spelling.folded(pl.col("word")) == small)["word"].to_list()[:MAX_READINGS]

    def _headwords(self, typed: str) -> list[str]:
        """Those that a word may stand for: itself, and those that the corpus or the wordnet has it as a form of."""
        small, headword = self._small(typed), pl.col("headword")
        counts = self._spelled(small).group_by(headword).agg(pl.sum("freq"))
        usual = (pl.col("freq") >= READING_SHARE * pl.max("freq")) & ~headword.str.contains(" ")
        counts = counts.filter(usual | (headword == small)).sort(
            headword != small, -pl.col("freq").cast(int), headword
        )
        return counts["headword"].to_list()[:MAX_READINGS] or [
            self._small(search.headword(self.snapshot, typed))
        ]

    def _of_pair(self, word: str, other: str) -> pl.DataFrame:
        """Of the words' readings, the first that the corpus has in a relation."""
        lang, firsts, seconds = self.snapshot.lang, self._headwords(word), self._headwords(other)
        readings = list(product(firsts, seconds))
        rows = pl.concat(self.snapshot.collocations(each) for each in firsts)
        rows = lookup.narrowed(self.snapshot, rows, None, self._relation)
        listed = [pairs.keyed(lookup.between(rows, *reading, lang), lang) for reading in readings]
        words = {*firsts, *seconds, *(each for own in listed for each in (*own["base"], *own["collocate"]))}
        possible = pairs.among(self.index, words)
        for reading, wanted in zip(readings, listed, strict=True):
            instances = possible.filter(self._has_pos(reading[0]))
            either_way = (
                (pl.col("base") == one) & (pl.col("collocate") == two) for one, two in permutations(reading)
            )
            direct = instances.filter(pl.any_horizontal(either_way))
            direct = direct.filter(relation=self._relation) if self._relation else direct
            found = pairs.listed(instances, wanted)
            rest = pairs.with_ids(direct.filter(~pl.col("instance").is_in(found["instance"].implode())))
            if found.is_empty() and rest.is_empty():
                continue
            for typed, headword in zip((word, other), reading, strict=True):
                if self._small(typed) != headword:
                    self.notes.append(f"{nfc(typed)!r} is listed as {headword!r}.")
            if found.is_empty():
                self.notes.append("The lexicon does not list this pair.")
            elif self.query.listed_first:
                self.unlisted, rest = self._chosen(rest).height, rest.clear()
            found = pl.concat([found, rest])
            spelled = {lemma.lower(): lemma for lemma in self.snapshot.lemmas_like(reading).sort()}
            shown = (repr(spelled.get(lemma, lemma)) for lemma in reading)
            self.about = f"{' + '.join(shown)} ({', '.join(found['relation'].unique().sort())})"
            return pairs.as_hits(found)
        if not self._relation and not all(map(self._is_content_word, (word, other))):
            return self._near(NEAR)
        return schema.empty(HITS)

    def _is_content_word(self, typed: str) -> bool:
        """False for phrases, patterns and words that never occur."""
        types = self._spelled(self._small(typed))
        return bool(types.filter("content")["freq"].sum() > types["freq"].sum() / 2)

    def _near(self, distance: int) -> pl.DataFrame:
        self.about += f" within {counted(distance, 'word')}"
        return self._phrase(self.query.word, self._pos).near(self._phrase(self.query.other or ""), distance)

    @cached_property
    def summary(self) -> str:
        """How often the corpus has it or, if it never does, what it has."""
        arrays, where = self.index.arrays, self.query.where
        words = int(arrays["stretch_words"].sum(where=True if self._stretches is None else self._stretches))
        scope = f"{words + self._copied_words:,} words" + (
            f" with {documents.described(where)}" if where else ""
        )
        if count := self.hits.height:
            before = np.searchsorted(self.hits["sentence"].to_numpy(), arrays["stretch_starts"])
            spread = int(np.count_nonzero(np.bincount(self._documents[np.diff(before, append=count) > 0])))
            return (
                f"{self.about}: {counted(count, 'line')} in {counted(spread, 'document')}, "
                f"{count / words * 1e6:,.2f} per million of {scope}."
            )
        return f"{self.about} never occurs in the {scope}. {self._instead()}".strip()

    def _instead(self) -> str:
        query = self.query
        if self.in_corpus:
            return f"The whole corpus has it {counted(self.in_corpus, 'time')}."
        typed = [word for word in (query.word, query.other) if word]
        phrases = [Phrase(self.index, self._small(word)) for word in typed]
        counts = [self._chosen(phrase.hits()).height for phrase in phrases]
        told = [
            f"{nfc(word)!r} occurs {counted(count, 'time')}." if count else self._misspelt(word)
            for word, count in zip(typed, counts, strict=True)
        ]
        if len(typed) == 2 and all(counts) and not query.within:
            near = self._chosen(phrases[0].near(phrases[1], NEAR)).height
            told.append(f"They stand within {NEAR} words of each other {counted(near, 'time')}.")
        return " ".join(filter(None, told))

    def _misspelt(self, typed: str) -> str:
        lacks = f"{nfc(typed)!r} never occurs. " if self.query.other else ""
        if " " in nfc(typed) or self._spelled(self._small(typed)).height:
            return lacks.strip()
        headword = search.headword(self.snapshot, typed)
        similar = [headword] if headword != typed else search.suggestions(self.snapshot, typed)
        if nfc(typed) in similar:  # a headword from a list or from an editor
            return lacks.strip()
        return f"{lacks}Did you mean {' or '.join(similar)}?" if similar else lacks.strip()

    def page(
        self,
        *,
        sort: str = "corpus",
        sample: int | None = None,
        seed: int = 0,
        limit: int | None = None,
        page: int = 1,
    ) -> pl.DataFrame:
        """The hits of one page: a sample is drawn first, and then sorted."""
        if sort not in lines.SORTS:
            raise LexgraphError(f"Cannot sort lines by {sort!r}. Choose from {', '.join(lines.SORTS)}.")
        if page < 1 or (page > 1 and limit is None):
            raise LexgraphError(
                "Pages are counted from 1, and need a limit that says how many lines each has."
            )
        hits = self.hits if sample is None else lines.sampled(self.hits, sample, seed)
        length = hits.height if limit is None else min(limit, hits.height)
        start = min((page - 1) * length, hits.height)
        return lines.ordered(self.index, hits, sort, start, length) if length else hits.clear()

    def lines(self, hits: pl.DataFrame, context: int = 0) -> pl.DataFrame:
        if context > MAX_CONTEXT:
            raise LexgraphError(f"A line can have {MAX_CONTEXT} sentences of context on each side at most.")
        try:
            return lines.quoted(self.index, hits, context)
        except (OSError, pl.exceptions.PolarsError) as error:
            cure = "If it is being built, try again. Or else delete this folder, which is safe."
            raise in_file(
                self.index.folder.parent, None, f"the cache cannot be read ({error}). {cure}"
            ) from error
