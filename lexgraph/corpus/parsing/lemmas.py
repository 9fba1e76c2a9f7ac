"""Holding a model's lemmas against a dictionary.

A model knows a word's part of speech but invents lemmas (*Mietwag*, *imponger*). A dictionary has only real
ones, but cannot tell *la porte* from *il porte*. Together they make far fewer mistakes than either.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

import polars as pl

from lexgraph.corpus.parsing.vocabulary import dictionary
from lexgraph.languages import Language


def lacks_verb(form: str, lemma: str, language: Language) -> bool:
    """Whether a seeming participle is a word of its own, and its infinitive is not."""
    verb, known = _best(language, form, lemma, "VERB", False), dictionary(language.code)
    return form.lower() in known and not (
        verb in known and re.search(language.parser.lemmas.infinitive, verb)
    )


def correct(tokens: pl.DataFrame, language: Language) -> pl.DataFrame:
    """The tokens, with a second opinion on each noun's, verb's and adjective's lemma."""
    feats = pl.col("feats").fill_null("")
    plain = feats.str.contains("Number=Sing") & ~feats.str.contains("Case=Gen")
    tokens = tokens.with_columns(uninflected=plain & (pl.col("upos") == "NOUN"))
    # A tokeniser may take a sentence's last word for an abbreviation.
    closing = pl.col("sentence").is_last_distinct() & pl.col("form").str.contains(r"^\p{Ll}{3,}\.$")
    tokens = tokens.with_columns(word=pl.when(closing).then(pl.col("form").str.head(-1)).otherwise("form"))
    key = ["word", "lemma", "upos", "uninflected"]
    kinds = (
        tokens.filter(pl.col("upos").is_in(["NOUN", "VERB", "AUX", "ADJ"])).select(key).drop_nulls().unique()
    )
    kinds = kinds.with_columns(
        best=pl.Series([_best(language, *kind) for kind in kinds.iter_rows()], dtype=pl.String)
    )
    found = tokens.join(kinds, on=key, how="left", maintain_order="left")
    # An adverb that is made from an adjective is no form of it.
    form = pl.col("form").str.to_lowercase()
    adverb = pl.when(pl.col("upos") == "ADV", form.str.contains(language.parser.adverb)).then(form)
    return found.with_columns(lemma=pl.coalesce(adverb, "best", "lemma")).drop("best", "word", "uninflected")


@lru_cache(maxsize=1 << 18)
def _best(language: Language, form: str, lemma: str, upos: str, uninflected: bool) -> str:
    own, known = language.parser.lemmas, dictionary(language.code)
    upos = "VERB" if upos == "AUX" else upos
    if stated := own.exceptions.get(f"{form.lower()}/{upos}"):
        return stated
    if not form[-1].isalpha() or (form[0].isdigit() and not (upos in own.regular and "-" in form)):
        return form
    if upos == "NOUN" and re.fullmatch(r"[A-Z]{2,5}s?", form) and form.removesuffix("s").lower() not in known:
        return form.removesuffix("s")
    prefix, hyphen, word = form.rpartition("-")
    # *Iranian* has its capital wherever it stands, and *Urban* only at the start of a sentence.
    proper = re.search(own.proper_adjective, name := word.title()) and known.get(name) == name
    if upos == "ADJ" and word[0].isupper() and proper:
        return form.title() if form.isupper() else form
    if hyphen and not language.grammar.closed_compounds and form.lower() in known:
        prefix, hyphen, word = "", "", form
    capital = word[0].isupper()
    spell = str.capitalize if language.capitalises_nouns and upos == "NOUN" else str.lower
    word, lemma = spell(word), spell(lemma.rpartition("-")[2] if hyphen else lemma)
    guesses = [re.sub(old, new, word) for old, new in own.endings.get(upos, []) if re.search(old, word)]
    if upos in own.regular:
        best = _regular(word, lemma, guesses, language, upos, uninflected)
        if upos == "ADJ" and capital and re.search(own.proper_adjective, best) and best.title() in known:
            return prefix + hyphen + best.title()
    elif upos == "VERB":
        own_way = language.hook("infinitive")
        best = own_way(word, lemma, guesses, known) if own_way else _verb(word, lemma, guesses, language)
    elif upos == "ADJ":
        best = _adjective(word, lemma, guesses, language)
    else:
        best = _noun(word, lemma, guesses, language, uninflected)
    return prefix + hyphen + (form.rpartition("-")[2] if hyphen and best == word else best)


def _regular(
    word: str, lemma: str, guesses: list[str], language: Language, upos: str, uninflected: bool
) -> str:
    """The word or one of the guesses: *maior* is no form of *grande*, and no lemma has another spelling."""
    known, options = dictionary(language.code), [*guesses, word]
    if re.search(language.parser.lemmas.invariable, word):
        return word
    listed = known.get(word) or known.get(word.capitalize(), "").lower()
    if listed not in options and language.grammar.closed_compounds and not (listed and uninflected):
        lasts = ((at, known.get(word[at:], "_")) for at in range(3, len(word) - 3))
        listed = next((word[:at] + last for at, last in lasts if "_" not in last), "")
        uninflected &= listed not in guesses
    if uninflected and not re.search(language.parser.lemmas.diminutive, word):
        return listed if word.endswith("s") and listed in guesses else word
    words = [one for one in guesses if one in known or one.capitalize() in known]
    headwords = [one for one in words if known.get(one, one) == one]
    # A plural may be listed as another word, and a model that has found no ending may have missed it.
    sure = (
        [*headwords, listed]
        if listed == word and upos == "NOUN" and not uninflected
        else [listed, *headwords]
    )
    missed = lemma not in guesses and upos == "ADJ" and language.parser.lemmas.left_inflected
    last = guesses[:1] if missed else [lemma]
    ranked = [*{lemma} & {*words}, *sure, *([] if uninflected else last)]
    return next((one for one in ranked if one in options), word)


def _verb(word: str, lemma: str, guesses: list[str], language: Language) -> str:
    own, known = language.parser.lemmas, dictionary(language.code)
    if word not in known and (without_enclitics := language.hook("without_enclitics")):
        word = without_enclitics(word)
    for old, new in own.respellings:
        if word not in known and (modern := word.replace(old, new)) in known:
            word, lemma = modern, known[modern]
    for old, new in own.changing_stems:
        if (changed := re.sub(old, new, word)) != word and known.get(changed) == changed:
            return changed
    shaped = [one for one in (lemma, known.get(word), *guesses) if one and re.search(own.infinitive, one)]
    # The dictionary gives a few verbs a prefix that the word does not have.
    shaped = [one for one in shaped if len(one) <= len(word) + 2 or one[0] == word[0] or one == lemma]
    headwords = [one for one in shaped if known.get(one, "").lower() == one]
    return next(iter(headwords + [one for one in shaped if one in known] + shaped), lemma)


def _adjective(word: str, lemma: str, guesses: list[str], language: Language) -> str:
    own, known = language.parser.lemmas, dictionary(language.code)
    if stem := re.match(own.adjective_stems, word):
        return stem[1]
    listed = known.get(word, "").lower()
    participle = re.search(language.parser.participle, word)
    if participle and any(re.search(own.infinitive, one) for one in (lemma, listed) if one != word):
        return word[: participle.start()] + participle.expand(own.participle_lemma)
    if lemma != word and re.search(own.whole_adjectives, word) and known.get(word) == word:
        return lemma if word.startswith(lemma) else word  # "entschieden" is no form of "entscheiden"
    if own.left_inflected and lemma == word and (word in known or word.capitalize() in known):
        return listed if listed and word.removeprefix(listed) in own.case_endings else word  # not "Berliner"
    return _first_known(word, lemma, [listed, *guesses], language)


def _noun(word: str, lemma: str, guesses: list[str], language: Language, uninflected: bool) -> str:
    own, known = language.parser.lemmas, dictionary(language.code)
    listed = known.get(word) or (_as_compound(word, known) if language.grammar.closed_compounds else "")
    if len(word) <= 2 or (uninflected and word.endswith("us") and word not in known):  # "mg", "bolus"
        return word
    as_it_stands = listed == word or (lemma == word and not own.left_inflected)
    if as_it_stands and (uninflected or re.search(own.invariable, word)):
        return word
    if language.capitalises_nouns:
        return _first_known(word, lemma, [listed] if listed.istitle() else [], language)
    if uninflected and not word.endswith("s"):
        return word
    # The dictionary would take a noun for a verb's form, or a feminine for its masculine.
    return _first_known(word, lemma, [*guesses, listed], language)


def _first_known(word: str, lemma: str, others: list[str], language: Language) -> str:
    """The model's lemma if it is a headword, else the first of the others that is, or is at least a word."""
    own, known = language.parser.lemmas, dictionary(language.code)
    others = [one for one in others if one and not (one.islower() and _is_verb_of(word, one, own.infinitive))]
    if known.get(lemma) == lemma:
        return lemma
    fallback = others[0] if others and own.left_inflected else lemma
    return next((one for one in (*others, lemma) if one in known), fallback)


def _is_verb_of(word: str, lemma: str, infinitive: str) -> bool:
    return bool(infinitive) and not word.startswith(lemma) and re.search(infinitive, lemma) is not None


def _as_compound(word: str, known: Mapping[str, str]) -> str:
    """A compound inflects as its last part does."""
    for at in range(3, len(word) - 3):
        if (last := known.get(word[at:].capitalize())) and last.istitle():
            return word[:at] + last.lower()
    return ""
