"""The infinitive of a Dutch verb, which may be separable."""

import re
from collections.abc import Mapping

from lexgraph import languages

_INFINITIVE = re.compile("(en|ën|aan|zijn)$")


def infinitive(word: str, lemma: str, guesses: list[str], known: Mapping[str, str]) -> str:
    """The model gives *stellen* the lemma *uitstellen* on a guess, and the dictionary writes *uit_stellen*."""
    dutch = languages.load("nl")
    for past, present in dutch.parser.lemmas.changing_stems if "ge" not in word[:-3] else ():
        if (changed := re.sub(past, present, word)) != word and changed in known:
            return changed
    separable = dutch.grammar.separable_prefix.replace(r"\pL", r"\w")
    lemma = lemma.replace("_", "")
    while (prefix := re.match(separable, lemma) or re.match(r"(?x)^(over|onder|achter)\w{4}", lemma)) and (
        not word.startswith((prefix[1], f"ge{prefix[1]}"))
    ):
        lemma = lemma.removeprefix(prefix[1])
    listed = known.get(word, "").replace("_", "")
    lemma = word if word == listed and lemma.endswith(word) else lemma
    shaped = [one for one in (lemma, listed, word, *guesses) if _INFINITIVE.search(one)]
    # The dictionary takes many an infinitive for the plural of a noun, but knows the others of its forms.
    verbs = [
        one
        for one in shaped
        if one == listed or known.get(f"{one}d", "").replace("_", "") in (one, f"{one}d")
    ]
    if verbs:
        # The model often misspells a weak verb's stem, as *voorspelen* for *voorspellen*.
        misspelt = listed in verbs and listed in guesses and listed != word and verbs[0] not in guesses
        return listed if misspelt else verbs[0]
    if found := next((one for one in shaped if one in known), None):
        further = known[found].replace("_", "")  # *hechtten* only looks like an infinitive
        return further if _INFINITIVE.search(further) and further[0] == found[0] else found
    if prefix := re.match(separable, word):
        rest = word.removeprefix(prefix[1])
        if rest in known:
            return prefix[1] + infinitive(rest, lemma.removeprefix(prefix[1]), [], known)
    return next((one for one in shaped if not one.endswith(("enen", "ennen", "eeren", "erren"))), word)
