"""Holding a model's lemmas against a dictionary.

A model knows a word's part of speech but invents lemmas (*Mietwag*, *imponger*). A dictionary has only real
ones, but cannot tell *la porte* from *il porte*. Together they make far fewer mistakes than either.
"""

import re
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import polars as pl


@cache
def habits() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("mending.toml").read_text(encoding="utf-8"))


@cache
def _dictionary(lang: str) -> Mapping[str, str]:
    from simplemma.strategies import DEFAULT_DICTIONARY_FACTORY

    return DEFAULT_DICTIONARY_FACTORY.get_dictionary(lang)


def is_word(form: str, lang: str) -> bool:
    return form in _dictionary(lang)


def lacks_verb(form: str, lemma: str, lang: str) -> bool:
    """Whether a seeming participle is a word of its own, and its infinitive is not."""
    verb = _best(lang, form, lemma, "VERB", False)
    real = is_word(verb, lang) and re.search(habits()[lang]["infinitive"], verb)
    return is_word(form.lower(), lang) and not real


def correct(tokens: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The tokens, with a second opinion on each noun's, verb's and adjective's lemma."""
    feats = pl.col("feats").fill_null("")
    plain = feats.str.contains("Number=Sing") & ~feats.str.contains("Case=Gen")
    tokens = tokens.with_columns(uninflected=plain & (pl.col("upos") == "NOUN"))
    key = ["form", "lemma", "upos", "uninflected"]
    kinds = (
        tokens.filter(pl.col("upos").is_in(["NOUN", "VERB", "AUX", "ADJ"])).select(key).drop_nulls().unique()
    )
    kinds = kinds.with_columns(
        best=pl.Series([_best(lang, *kind) for kind in kinds.iter_rows()], dtype=pl.String)
    )
    found = tokens.join(kinds, on=key, how="left", maintain_order="left")
    return found.with_columns(lemma=pl.coalesce("best", "lemma")).drop("best", "uninflected")


@lru_cache(maxsize=1 << 18)
def _best(lang: str, form: str, lemma: str, upos: str, uninflected: bool) -> str:
    own, known = habits()[lang], _dictionary(lang)
    upos = "VERB" if upos == "AUX" else upos
    if stated := own["lemmas"].get(f"{form.lower()}/{upos}"):
        return str(stated)
    if not form[-1].isalpha() or form[0].isdigit():
        return form
    if upos == "NOUN" and re.fullmatch(r"[A-Z]{2,5}s?", form) and form.removesuffix("s").lower() not in known:
        return form.removesuffix("s")
    if upos == "ADJ" and _is_proper(form, lang):
        return form.title() if form.isupper() else form
    prefix, hyphen, word = form.rpartition("-")
    if hyphen and lang != "de" and form.lower() in known:
        prefix, hyphen, word = "", "", form
    spell = str.capitalize if lang == "de" and upos == "NOUN" else str.lower
    word, lemma = spell(word), spell(lemma.rpartition("-")[2] if hyphen else lemma)
    guesses = [re.sub(old, new, word) for old, new in own["endings"].get(upos, []) if re.search(old, word)]
    if upos == "VERB":
        best = _verb(word, lemma, guesses, lang)
    elif upos == "ADJ":
        best = _adjective(word, lemma, guesses, lang)
    else:
        best = _noun(word, lemma, guesses, lang, uninflected)
    return prefix + hyphen + (form.rpartition("-")[2] if hyphen and best == word else best)


def _is_proper(adjective: str, lang: str) -> bool:
    """*Iranian* has its capital wherever it stands, and *Urban* only at the start of a sentence."""
    ending, last = habits()[lang].get("proper_adjective"), adjective.rpartition("-")[2]
    name = last.title()
    return bool(
        ending and last[:1].isupper() and re.search(ending, name) and _dictionary(lang).get(name) == name
    )


def _verb(word: str, lemma: str, guesses: list[str], lang: str) -> str:
    own, known = habits()[lang], _dictionary(lang)
    if lang == "es" and (command := re.fullmatch(r"(.*[áéíóú].*?)(se|me|te|nos|l[aeo]s?){1,2}", word)):
        word = command[1].translate(str.maketrans("áéíóú", "aeiou")) if word not in known else word
    for old, new in own.get("respellings", []):
        if word not in known and (modern := word.replace(old, new)) in known:
            word, lemma = modern, known[modern]
    for old, new in own.get("changing_stems", []):
        if (changed := re.sub(old, new, word)) != word and known.get(changed) == changed:
            return changed
    shaped = [one for one in (lemma, known.get(word), *guesses) if one and re.search(own["infinitive"], one)]
    # The dictionary gives a few verbs a prefix that the word does not have.
    shaped = [one for one in shaped if len(one) <= len(word) + 2 or one[0] == word[0] or one == lemma]
    headwords = [one for one in shaped if known.get(one, "").lower() == one]
    return next(iter(headwords + [one for one in shaped if one in known] + shaped), lemma)


def _adjective(word: str, lemma: str, guesses: list[str], lang: str) -> str:
    own, known = habits()[lang], _dictionary(lang)
    if stem := re.match(own.get("adjective_stems", "$^"), word):
        return stem[1]
    listed = known.get(word, "").lower()
    participle = re.search(own["participle"], word)
    if participle and any(re.search(own["infinitive"], one) for one in (lemma, listed) if one != word):
        return word[: participle.start()] + participle.expand(own["participle_lemma"])
    if lemma != word and own["infinitive"] and word.endswith("en") and known.get(word) == word:
        return (
            word if not word.startswith(lemma) else lemma
        )  # "entschieden" is no form of an adjective "entscheiden"
    # A German adjective that is made from a place keeps its -er.
    if lang == "de" and lemma == word and (word in known or word.capitalize() in known):
        return listed if listed and word.removeprefix(listed) in ("e", "em", "en", "es") else word
    return _first_known(word, lemma, [listed, *guesses], lang)


def _noun(word: str, lemma: str, guesses: list[str], lang: str, uninflected: bool) -> str:
    own, known = habits()[lang], _dictionary(lang)
    listed = known.get(word) or (_as_compound(word, known) if lang == "de" else None) or ""
    if len(word) <= 2 or (uninflected and word.endswith("us") and word not in known):  # "mg", "bolus"
        return word
    if (listed == word or (lemma == word and lang != "de")) and (
        uninflected or re.search(own["invariable"], word)
    ):
        return word
    if lang == "de":
        return _first_known(word, lemma, [listed] if listed.istitle() else [], lang)
    if uninflected and not word.endswith("s"):
        return word
    # The dictionary would take a noun for a verb's form, or a feminine for its masculine.
    return _first_known(word, lemma, [*guesses, listed] if lang != "en" else [listed], lang)


def _first_known(word: str, lemma: str, others: list[str], lang: str) -> str:
    """The model's lemma if it is a headword, else the first of the others that is, or is at least a word."""
    own, known = habits()[lang], _dictionary(lang)
    others = [
        one for one in others if one and not (one.islower() and _is_verb_of(word, one, own["infinitive"]))
    ]
    if known.get(lemma) == lemma:
        return lemma
    fallback = others[0] if others and lang == "de" else lemma
    return next((one for one in (*others, lemma) if one in known), fallback)


def _is_verb_of(word: str, lemma: str, infinitive: str) -> bool:
    return bool(infinitive) and not word.startswith(lemma) and re.search(infinitive, lemma) is not None


def _as_compound(word: str, known: Mapping[str, str]) -> str | None:
    """A German compound inflects as its last part does."""
    for at in range(3, len(word) - 3):
        if (last := known.get(word[at:].capitalize())) and last.istitle():
            return word[:at] + last.lower()
    return None
