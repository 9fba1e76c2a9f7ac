"""What each word of a phrase may be, by the wordnet, the built-in dictionary and a list of forms."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

import polars as pl

from lexgraph import languages
from lexgraph.corpus.parsing import vocabulary
from lexgraph.languages import dictionary
from lexgraph.wordnet import Wordnet

LETTERS = {"NOUN": "N", "VERB": "V", "ADJ": "A", "ADV": "R"}
TAGS = {letter: tag for tag, letter in LETTERS.items()} | {"F": "VERB"}
"""The classes of content words. `Phrases.shapes` explains all classes."""

INFLECTED = 0.4
"""How likely a list is to have another form of a word than its lemma."""
CAPITALISED = 0.1
"""The same for a name beside a common word."""
UNLISTED = {"N": 0.02, "A": 0.01, "V": 0.004, "R": 0.002}
"""The chance of a word being what no source has it as."""
PARTICIPLE = 0.3
"""The chance of a verb's form being an adjective, unless it is in the present tense."""
ENDING = 0.3
"""The chance of an unknown word being what its ending suggests."""
HOMOGRAPH = 0.02
"""The chance of a function word being a content word: *bajo*, *sein*."""

Chances = dict[tuple[str, str], float]
"""By the letter of a class and a lemma."""


class Reading(NamedTuple):
    letter: str
    lemma: str
    weight: float
    """The logarithm of its chance."""
    form: str = ""


class Words:
    def __init__(self, lang: str, wordnet: Wordnet) -> None:
        self.language, self.wordnet = languages.load(lang), wordnet
        listed = dictionary.rows(lang)
        sides = pl.concat(listed.select(lemma=role, pos=f"{role}_pos") for role in ("base", "collocate"))
        self._uses: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        """By a lemma in lower case, how often each spelling and part of speech is met."""
        for lemma, pos, times in (
            sides.filter(pl.col("pos").is_in(list(LETTERS))).group_by(pl.all()).len().rows()
        ):
            self._uses[lemma.lower()][lemma, pos] += times
        other = pl.when(role="base").then("collocate").otherwise("base")
        self._lemmas: dict[str, set[str]] = defaultdict(set)
        for form, lemma in listed.select("form", other).unique().rows():
            self._lemmas[form.lower()].add(lemma.lower())
        self._forms = vocabulary.dictionary(lang)
        self._inflected: dict[str, set[tuple[str, str]]] = defaultdict(set)
        self._looked_up: set[str] = set()
        rules = self.language.phrases
        small = (*rules.prepositions, *rules.comparisons, *rules.determiners, *rules.ignored)
        elided = [word for word in (*small, *self.language.grammar.reflexive_pronouns) if word.endswith("'")]
        self._token = re.compile(
            "|".join([*(rf"{word}(?=\w\w)" for word in elided), r"\w+(?:[-'.]\w+)*'?|&"]), re.IGNORECASE
        )

    def tokens(self, phrase: str) -> list[re.Match[str]]:
        """The words that count. What stands in brackets or after a plus sign says how the phrase goes on."""
        blanked = re.sub(r"/-?\w\w?$|\([^)]*\)|\[[^]]*\]|\+.*", lambda found: " " * len(found[0]), phrase)
        return list(self._token.finditer(blanked))

    def look_up(self, words: Collection[str]) -> None:
        """Ask the wordnet about many words at once, before their `readings` are needed."""
        for word in words:
            self._lemmas[word] |= {
                self._forms[form].lower() for form in (word, word.title()) if form in self._forms
            }
        tries = [(word, pos) for word in words for pos in LETTERS]
        table = pl.DataFrame(tries, {"key": pl.String, "pos": pl.String}, orient="row").with_row_index("word")
        stems = self.wordnet.index.readings(table).filter(pl.col("cost") > 0)
        for at, lemma in stems.select("word", "found").rows():
            self._inflected[tries[at][0]].add((lemma, tries[at][1]))
        found = self._senses(
            {*words, *stems["found"], *(lemma for word in words for lemma in self._lemmas[word])}
        )
        spelled = pl.when(match="exact").then("lemma").otherwise("asked")
        own = found.filter(pl.col("match").is_in(["exact", "spelling", "reflexive"]))
        for word, lemma, pos, times in (
            own.group_by("asked", spelled, "pos").agg((pl.col("count") + 1).sum()).rows()
        ):
            self._uses[word][lemma, pos] += times

    def _senses(self, words: set[str]) -> pl.DataFrame:
        new = sorted(words - self._looked_up)
        self._looked_up |= words
        asked = pl.Series("asked", [word for word in new for _ in LETTERS], pl.String)
        found = self.wordnet.lookup(asked, [*LETTERS] * len(new))
        return found.with_columns(asked.gather(found["word"]))

    def is_known(self, word: str) -> bool:
        parts = [word] if self._has(word) else re.split("[-' ]", word.removesuffix("'s"))
        return all(self._has(part) or not part.isalpha() for part in parts)

    def _has(self, word: str) -> bool:
        return bool(self._uses.get(word) or self._lemmas.get(word) or self._inflected.get(word))

    def is_verb(self, lemma: str) -> bool:
        return any(pos == "VERB" for _, pos in self._uses.get(lemma, ()))

    def readings(self, word: str) -> list[Reading]:
        """For a word in lower case, the likeliest first."""
        closed = list(self._function_words(word))
        chances = self._attested(bare := word.removesuffix("'s").removesuffix("'"))
        if not closed:
            chances |= self._guessed(bare, chances)
        scale = 1 if {each.letter for each in closed} <= set("bt") else HOMOGRAPH
        found = closed + [Reading(*each, math.log(chance * scale), word) for each, chance in chances.items()]
        return sorted(found, key=lambda each: (-each.weight, each))

    def _function_words(self, word: str) -> Iterator[Reading]:
        grammar, rules = self.language.grammar, self.language.phrases
        classes = {
            "p": rules.prepositions,
            "c": rules.comparisons,
            "b": rules.copulas,
            "t": rules.particles,
            "s": rules.slots,
            "j": rules.conjunctions,
            "x": grammar.reflexive_pronouns,
            "n": rules.ignored,
        }
        letters = [letter for letter, words in classes.items() if word in words] + ["j"] * (word == "&")
        if (
            word in rules.determiners
            or word.isdigit()
            or (word.removesuffix("'s") in rules.slots and not letters)
        ):
            letters.append("d")
        return (Reading(letter, grammar.markers.get(word, word), 0) for letter in letters)

    def _attested(self, word: str) -> Chances:
        """The readings that some source has, each by how much its lemma is used."""
        grammar = self.language.grammar
        agrees = bool(grammar.feminine or grammar.adjective_endings)
        listed, inflected = self._lemmas.get(word, set()), self._inflected.get(word, set())
        own_tags = {pos for _, pos in self._uses.get(word, ())}
        uses: Chances = defaultdict(float)
        for lower in {word, *listed, *(lemma for lemma, _ in inflected)}:
            by_rule = {tag for lemma, tag in inflected if lemma == lower}
            for (lemma, pos), times in self._uses.get(lower, {}).items():
                use = times**0.7 * (1 if lemma.islower() or self.language.capitalises_nouns else CAPITALISED)
                is_form = pos in by_rule or not by_rule or (agrees and lower in listed)
                stands_alone = not agrees and pos in ("ADJ", "ADV") and pos in own_tags  # *best* is no *good*
                if lower == word:
                    uses[LETTERS[pos], lemma] += use
                elif is_form and not stands_alone:
                    uses[LETTERS[pos].replace("V", "F"), lemma] += INFLECTED * use
        singular = self._forms.get(word, word)
        if singular != word and INFLECTED * uses.get(("N", word), 0) < uses.get(("N", singular), 0):
            uses["N", singular] += uses.pop(("N", word), 0)  # *tears* is a word too, but a corpus has *tear*
        chances = {each: use / sum(uses.values()) for each, use in uses.items()}
        if grammar.adjectives_are_adverbs and ("A", word) in chances:
            chances["R", word] = chances["A", word]
        return chances

    def _guessed(self, word: str, attested: Chances) -> Chances:
        """The word in the classes in which no source has it."""
        rules, letters, chances = self.language.phrases, {letter for letter, _ in attested}, dict(UNLISTED)
        if "F" in letters and not re.search(rules.present, word):
            chances["A"] = PARTICIPLE
        verb = word
        if not attested:
            chances |= {
                LETTERS[pos]: ENDING for pos, ending in rules.endings.items() if re.search(ending, word)
            }
            verb = self._forms.get(word, self._forms.get(word.title(), word)).lower()
        # Only a verb's lemma may differ from its form by more than an ending.
        other = verb if word.startswith(verb[:-1]) and len(verb) <= len(word) else word
        return {
            (letter, verb if letter == "V" else other): chances[letter] for letter in chances.keys() - letters
        }
