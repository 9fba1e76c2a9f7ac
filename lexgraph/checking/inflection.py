"""A suggested word in the form of the word that it replaces.

A language's `inflection.toml` proposes forms, and simplemma's list of words says which of them exist.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache

import polars as pl

from lexgraph import languages
from lexgraph.corpus.parsing import vocabulary
from lexgraph.languages.fields import Paradigm
from lexgraph.languages.rewriting import rewrite


def like(lemma: str, model: str, written: str, pos: str, feats: Collection[str], lang: str) -> str | None:
    """The form that is to `lemma` as `written` is to `model`. The parser's `feats` choose between homographs."""
    if written == model and "VerbForm=Fin" not in feats and "VerbForm=Part" not in feats:
        return lemma
    best, found = (False, -1), lemma if written == model else None
    for paradigm in languages.load(lang).inflection.paradigms:
        for cell, features in enumerate(paradigm.cells if paradigm.pos == pos else ()):
            wanted = {*features.split(), *paradigm.features.split()}
            same, shared = written in _proposed(model, paradigm, cell), len(wanted.intersection(feats))
            is_plain = written == model and shared < len(wanted)  # "they put", not "they have put"
            if (same or shared == len(wanted)) and not is_plain and (same, shared) > best:
                best, found = (same, shared), _existing(lemma, list(_proposed(lemma, paradigm, cell)), lang)
    return found


def _existing(lemma: str, forms: list[str], lang: str) -> str | None:
    """The word list gives each form one lemma, which for *cuenta* is the noun."""
    words = vocabulary.dictionary(lang)
    known = [form for form in forms if form in words]
    return min(known, key=lambda form: words[form].lower() not in (lemma, form), default=None)


def _proposed(lemma: str, paradigm: Paradigm, cell: int) -> Iterator[str]:
    rows = _rows(paradigm.endings)

    def ending(word: str) -> str:
        return next((word[at:] for at in range(len(word)) if word[at:] in rows), "")

    variants = [re.sub(*change, lemma) for change in paradigm.variants if re.search(change[0], lemma)]
    for word in (f"^{variant}" for variant in (*variants, lemma)):
        if (own := ending(word)) in rows and len(own) >= len(ending(f"^{lemma}")):  # no *cutted*
            yield word.removesuffix(own)[1:] + rows[own][cell]


@cache
def _rows(endings: str) -> dict[str, list[str]]:
    rows = (row.partition(":") for row in re.split("[;\n]", endings.strip()))
    return {ending.strip(): forms.split() for ending, _, forms in rows}


def verb(lemma: str, model: str, written: str, feats: Collection[str], lang: str) -> tuple[str, str] | None:
    """A verb's inflected word and its particle, if it has one. None if its form is not known, or it is reflexive."""
    grammar = languages.load(lang).grammar
    if grammar.reflexive_lemma and any(
        rewrite(each, grammar.reflexive_lemma) == each for each in (lemma, model)
    ):
        return None
    (stem, particle), (model_stem, prefix) = _parted(lemma, lang), _parted(model, lang)
    if written == model and "VerbForm=Fin" not in feats and "VerbForm=Part" not in feats:
        return stem, particle
    if grammar.particle_first:
        written = written.removeprefix(prefix)
    form = like(stem, model_stem, written, "VERB", feats, lang)
    return (form, particle) if form else None


def _parted(verb: str, lang: str) -> tuple[str, str]:
    grammar = languages.load(lang).grammar
    if grammar.separable_prefix:
        word = pl.Series([verb])
        prefix = word.str.extract(grammar.separable_prefix).item() or ""
        prefix = "" if word.str.contains(grammar.inseparable_verbs).item() else prefix
        return verb.removeprefix(prefix), prefix
    stem, _, particle = verb.partition(" ")
    return stem, particle


def adjective(lemma: str, printed: str, model: str, written: str, feats: Collection[str], lang: str) -> str:
    """`printed` is the form in the dictionary's wording, which has the stem of *hoch* in *hohe*."""
    grammar = languages.load(lang).grammar
    has_paradigm = any(each.pos == "ADJ" for each in languages.load(lang).inflection.paradigms)
    if grammar.adjective_inflection and not has_paradigm:
        ending = re.search(grammar.adjective_inflection, written)
        stem = (
            re.sub(grammar.adjective_inflection, "", printed) if printed != lemma else lemma.removesuffix("e")
        )
        return stem + ending[0] if ending and written != model else lemma
    if grammar.feminine:
        rules = grammar.feminine * ("Gender=Fem" in feats) + grammar.plural * ("Number=Plur" in feats)
        made = rewrite(lemma, rules)
        return made if vocabulary.is_word(made, lang) else printed
    return like(lemma, model, written, "ADJ", feats, lang) or lemma
