"""The base, the collocate and the relation of a phrase, without a parser.

A phrase in a list is too short for a parser that was trained on sentences. So each way to read its words is held
against the language's `shapes`, and the likeliest wins. A pair that the built-in dictionary has is far likelier.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import polars as pl

from lexgraph import languages, schema
from lexgraph.building.lists.words import TAGS, Reading, Words
from lexgraph.languages import dictionary
from lexgraph.languages.rewriting import rewrite
from lexgraph.linguistics.relations import RELATIONS
from lexgraph.wordnet import Wordnet

MOST_WORDS = 12
BEAM = 200
"""So many ways to read a phrase's words are tried."""

# These are added to the logarithm of a chance.
LISTED, LABELLED = 5.0, 2.0
"""For a pair of the dictionary, and for one of the labelled pairs beside it."""
INNER = 2.0
"""For a third word that is known with the base: play a *key* role."""
HABIT = 0.4
"""Times the logarithm of the number of its pairs in which the collocate has this relation."""
LEFT_OVER = -6.0
"""For each content word that a shape leaves out."""
UNLIKELY = -3.0
"""For a reading that the word's neighbours or its capital speak against."""
NEW_PARTICLE, PREPOSITION_AS_PARTICLE = -2.0, -1.0

_INNER = {"A": "adjective_noun", "N": "noun_compound"}

Key = tuple[str, str, str, str]
"""The relation, the base, the marker and the collocate."""


class Analysis(NamedTuple):
    relation: str
    base: str
    base_pos: str
    marker: str
    collocate: str
    collocate_pos: str
    third: str | None = None
    third_pos: str | None = None
    wording: str = ""
    score: float = 0


class Analyser:
    def __init__(self, lang: str, wordnet: Wordnet) -> None:
        self.language, self.words = languages.load(lang), Words(lang, wordnet)
        self.rules, self.grammar = self.language.phrases, self.language.grammar
        self._shapes = [
            (
                relation,
                re.compile(re.sub(r"(\[\w+\]|\w)([12])", r"(?P<w\2>\1)", shape.replace(" ", ""))),
                weight,
            )
            for relation, shapes in self.rules.shapes.items()
            for shape, weight in shapes.items()
        ]
        self._bonus: dict[Key, float] = {}
        self._worded: dict[str, list[Analysis]] = defaultdict(list)
        self._habits: Counter[tuple[str, str, str]] = Counter()
        """How many pairs of the dictionary have each relation, marker and collocate."""
        self._wordings: dict[Key, str] = {}
        self._learn_pairs(lang)
        self._fitting, self._readings = cache(self._fit), cache(self.words.readings)
        self.analyse = cache(self._analyse)

    def _learn_pairs(self, lang: str) -> None:
        key = pl.col("relation", "base", "marker", "collocate").fill_null("").str.to_lowercase()
        listed = dictionary.rows(lang)
        for path in dictionary.pair_files(lang):
            self._bonus |= dict.fromkeys(dictionary.read_tsv(path).select(key).rows(), LABELLED)
        self._wordings = dict(zip(listed.select(key).rows()[::-1], listed["wording"].reverse(), strict=True))
        self._bonus |= dict.fromkeys(self._wordings, LISTED)
        self._habits.update(
            (relation, marker, collocate) for relation, _, marker, collocate in self._wordings
        )
        # No shape foresees an idiom, or a word with a space in it.
        spaced = pl.any_horizontal(pl.col("base", "collocate").str.contains(" "))
        for wording, *pair in (
            listed.filter(spaced | (pl.col("kind") == "idiom")).select("wording", *schema.KEY).rows()
        ):
            self._worded[self._gist(wording)].append(Analysis(*pair))

    def listed_wording(self, pair: Analysis) -> str | None:
        return self._wordings.get((pair.relation, pair.base.lower(), pair.marker, pair.collocate.lower()))

    def _gist(self, phrase: str) -> str:
        empty = {*self.rules.slots, *self.rules.determiners}
        words = [
            word for word in re.findall(r"\w+(?:'s)?", phrase.lower()) if word.removesuffix("'s") not in empty
        ]
        return " ".join(words[1:] if words and words[0] in self.rules.infinitive_markers else words)

    def prepare(self, phrases: Collection[str]) -> None:
        """Look up the words of all phrases that will be analysed."""
        each = [
            [token[0].lower() for token in self.words.tokens(re.sub(r"[][()+]", " ", phrase))]
            for phrase in phrases
        ]
        words = {part for some in each for word in some for part in (word, *re.split("[-']", word))}
        phrasal = {
            f"{word} {other}"
            for some in each
            for other in some
            if other in self.rules.particles
            for word in some
            if len(some) <= MOST_WORDS * 2
        }
        self.words.look_up((words | phrasal) - {""})

    def unknown(self, phrase: str) -> list[str]:
        """The words that no source has, unless they are written as names."""
        typed = [
            token[0]
            for token in self.words.tokens(phrase)
            if token[0].islower() or self.language.capitalises_nouns
        ]
        closed = {
            word for word in typed if any(each.letter not in TAGS for each in self._readings(word.lower()))
        }
        return [word for word in typed if word not in closed and not self.words.is_known(word.lower())]

    def _analyse(self, phrase: str, named_base: str = "") -> Analysis | None:
        """None for a single word or a sentence. A `named_base` is the user's, and may be inflected."""
        found = self.words.tokens(phrase)
        is_infinitive = len(found) > 2 and found[0][0].lower() in self.rules.infinitive_markers
        if not 1 < len(found) <= MOST_WORDS:
            return None
        options = [
            (each, reading)
            for reading in self._ways(found, is_infinitive)
            for each in self._analyses(reading, self._worded.get(self._gist(phrase), []))
        ]
        if named_base:
            meant = {
                each.lemma.lower() for word in named_base.lower().split() for each in self._readings(word)
            }
            options = [each for each in options if {*each[0].base.lower().split()} & meant]
        if not options:
            return None
        best, reading = max(options, key=lambda option: option[0].score)
        return best._replace(
            base=self.language.as_headword(best.base, best.base_pos),
            collocate=self.language.as_headword(best.collocate, best.collocate_pos),
            third=best.third and self.language.as_headword(best.third, best.third_pos),
            wording=self._wording(phrase, found, reading),
        )

    def _ways(self, found: Sequence[re.Match[str]], is_infinitive: bool) -> list[tuple[Reading, ...]]:
        """The likeliest ways to read all the words."""
        typed = [token[0] for token in found]
        telling = self.language.capitalises_nouns and any(word.islower() for word in typed)
        ways: list[tuple[Reading, ...]] = [()]
        for at, word in enumerate(typed):
            readings = self._readings(word.lower())
            if at == 0 and is_infinitive:
                readings = [
                    Reading("i", "", 0),
                    *(each._replace(weight=each.weight + UNLIKELY) for each in readings),
                ]
            if telling and (at or word.islower()):
                readings = [
                    each._replace(
                        weight=each.weight + 2 * UNLIKELY * ((each.letter == "N") == word.islower())
                    )
                    for each in readings
                ]
            longer = (
                (*way, each._replace(weight=each.weight + weight))
                for way in ways
                for each in readings
                if (weight := self._after(way, each)) is not None
            )
            ways = sorted(longer, key=lambda way: -sum(each.weight for each in way))[:BEAM]
        return ways

    def _after(self, way: Sequence[Reading], reading: Reading) -> float | None:
        """What the words before it say of a reading. None if they rule it out."""
        before, letter = way[-1].letter if way else "", reading.letter
        if letter == "t":
            if not (verb := next((each.lemma for each in way if each.letter in "VF"), None)):
                return None
            new = NEW_PARTICLE * (not self.words.is_verb(self._with_particles(verb, reading.lemma)))
            is_preposition = (
                reading.lemma in self.rules.prepositions and reading.lemma not in self.rules.mostly_particles
            )
            return new + (PREPOSITION_AS_PARTICLE + new) * is_preposition
        if letter == "p" and before in ("V", "F") and reading.lemma in self.rules.mostly_particles:
            return UNLIKELY / 2
        if before == "i" and letter not in "VbRnx":
            return None
        lacks_verb = letter == "s" and before in ("N", "A", "R") and len(way) == 1
        return UNLIKELY * (lacks_verb or (before == "d" and letter in "VF"))

    def _with_particles(self, verb: str, *particles: str) -> str:
        return "".join([*particles, verb]) if self.grammar.particle_first else " ".join([verb, *particles])

    def _fit(self, letters: str) -> list[tuple[str, int, int, float]]:
        """Each shape that some classes have: its relation, where the base and the collocate are, and its weight."""
        return [
            (relation, found.start("w1"), found.start("w2"), math.log(weight) + _left_over(letters, found))
            for relation, shape, weight in self._shapes
            for start in range(len(letters))
            if (found := shape.match(letters, start))
        ]

    def _analyses(self, way: Sequence[Reading], worded: Sequence[Analysis]) -> Iterator[Analysis]:
        weight = sum(each.weight for each in way)
        yield from (each._replace(score=weight + LISTED) for each in worded)
        for words in self._joined(way):
            letters = "".join(each.letter for each in words)
            content = [each for each in words if each.letter in TAGS]
            for relation, at_base, at_collocate, fit in self._fitting(letters):
                base, collocate = words[at_base], words[at_collocate]
                if relation == "word_preposition" and len(content) > 1:
                    continue
                if relation == "preposition_noun" and letters[0] == "V" and len(content) == 2:
                    continue  # *enrol on a course*, although the dictionary has *on course*
                marker = self._marker(words, at_base, at_collocate) if "_prep_" in relation else ""
                third = next((each for each in content if each is not base and each is not collocate), None)
                bonus = self._support(relation, base, marker, collocate)
                if third and (inner := _INNER.get(third.letter)):
                    bonus += INNER * ((inner, base.lemma.lower(), "", third.lemma.lower()) in self._bonus)
                    bonus += UNLIKELY * _is_plural_modifier(third, words[at_base - 1])  # *make ends meet*
                yield Analysis(
                    *(relation, base.lemma, TAGS[base.letter], marker, collocate.lemma),
                    RELATIONS[relation].collocate_pos or TAGS[collocate.letter],
                    third=third.lemma if third else None,
                    third_pos=TAGS[third.letter] if third else None,
                    score=weight + fit + bonus,
                )

    def _support(self, relation: str, base: Reading, marker: str, collocate: Reading) -> float:
        """What the dictionary says for a pair. It lists some nouns in the plural."""
        lemma = collocate.lemma.lower()
        listed = max(
            self._bonus.get((relation, word, marker, lemma), 0) for word in (base.lemma.lower(), base.form)
        )
        plural_modifier = relation == "noun_compound" and collocate.form != lemma  # *prices rise*
        return listed + HABIT * math.log1p(self._habits[relation, marker, lemma]) + UNLIKELY * plural_modifier

    def _joined(self, way: Sequence[Reading]) -> Iterator[list[Reading]]:
        """The words with a particle joined to its verb, and without slots. A verb may or may not take its pronoun."""
        words = []
        for at, each in enumerate(way):
            following = "".join(later.letter for later in way[at + 1 :])
            is_governed = each.letter == "p" and re.match("s|x|p*$", following)
            words += [each._replace(letter="q") if is_governed else each] * (each.letter not in "istxn")
        if sum(each.letter in TAGS for each in words) > 1:
            words = [each for each in words if each.letter != "q"]
        verb = next((each for each in words if each.letter in "VF"), None)
        if verb is None:
            yield words
            return
        lemma = self._with_particles(verb.lemma, *(each.lemma for each in way if each.letter == "t"))
        lemmas = [lemma]
        if self.grammar.reflexive_lemma and any(each.letter == "x" for each in way):
            usual = not self.rules.free_reflexives or lemma in self.grammar.reflexive_verbs
            lemmas.insert(0 if usual else 1, _reflexive(lemma, self.language.code))
        for lemma in lemmas:
            yield [each._replace(lemma=lemma) if each is verb else each for each in words]

    @staticmethod
    def _marker(words: Sequence[Reading], at_base: int, at_collocate: int) -> str:
        """The last preposition before the base, which may have two words: *out of*."""
        start = at_collocate if at_collocate < at_base else 0
        spans = re.finditer("p+|c", "".join(each.letter for each in words[:at_base]))
        last = [span for span in spans if span.start() >= start][-1]
        return " ".join(each.lemma for each in words[last.start() : last.end()])

    def _wording(self, phrase: str, found: Sequence[re.Match[str]], way: Sequence[Reading]) -> str:
        """As typed, without the infinitive's marker and the capitals of a heading."""
        long = [token[0] for token, each in zip(found, way, strict=True) if each.letter in TAGS]
        shouts = phrase.isupper() or all(word[0].isupper() for word in long)
        pieces, end = [], 0
        for token, reading in zip(found, way, strict=True):
            word = token[0]
            if reading.letter == "N" and self.language.capitalises_nouns:
                word = word.capitalize() if word.isupper() and shouts else word[0].upper() + word[1:]
            elif (shouts or not end) and word not in self.grammar.capital_words:
                is_acronym = word.isupper() and len(word) > 1 and not phrase.isupper()
                word = word if is_acronym else _with_own_capitals(word, reading)
            pieces += [phrase[end : token.start()], word * (reading.letter != "i")]
            end = token.end()
        return "".join([*pieces, phrase[end:].lower() if phrase.isupper() else phrase[end:]]).strip()


@lru_cache(2)
def analyser(lang: str, wordnet: Wordnet) -> Analyser:
    """Indexing the dictionary takes longer than analysing a list, so several lists share it."""
    return Analyser(lang, wordnet)


def _with_own_capitals(word: str, reading: Reading) -> str:
    """In lower case, but for the capitals that its lemma has: *McDonald's*."""
    has_capitals = reading.letter in TAGS and not reading.lemma.islower()
    own = reading.lemma[: len(word)] if has_capitals else ""
    return own + word[len(own) :].lower() if word.lower().startswith(own.lower()) else word


def _is_plural_modifier(word: Reading, before_base: Reading) -> bool:
    return word is before_base and word.letter == "N" and word.form != word.lemma.lower()


def _left_over(letters: str, found: re.Match[str]) -> float:
    """An article or a copula may open any phrase."""
    rest = letters[: found.start()].lstrip("db") + letters[found.end() :]
    return LEFT_OVER * sum(1 if letter in TAGS else 0.5 for letter in rest if letter != "q")


@cache
def _reflexive(verb: str, lang: str) -> str:
    return rewrite(verb, languages.load(lang).grammar.reflexive_lemma)
