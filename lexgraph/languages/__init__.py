"""Per-language data. A language is a folder; one without a folder gets the rules common to all."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from lexgraph.errors import LexgraphError

FOLDER = Path(__file__).parent
BUILT_IN = tuple(sorted(path.parent.name for path in FOLDER.glob("*/rules.toml")))

Rewrites = list[list[str]]
"""Regular expressions with their replacements, applied in order."""


@dataclass(frozen=True)
class Rules:
    """What `rules.toml` holds. The common file explains each field."""

    names: list[str]
    function_words: list[str]

    small_letters: dict[str, str]
    capitals: dict[str, str]
    capitals_mark_names: bool
    notation: Rewrites
    full_forms: dict[str, str]
    own_lemmas: list[str]
    participle: Rewrites
    particle_first: bool
    reflexive_pronouns: list[str]
    reflexive_relations: list[str]
    reflexive_verbs: list[str]
    reflexive_lemma: Rewrites
    existentials: dict[str, list[str]]
    adjectives_are_adverbs: bool
    clitic_verbs: dict[str, str]
    reflexive_persons: dict[str, list[str]]
    reflexive_with_preposition: list[str]
    gerund_compounds: str

    markers: dict[str, str]
    genitive_markers: list[str]
    nouns_have_case: bool
    genitive_case: bool
    oblique_cases: dict[str, str]
    relative_pronouns: list[str]
    relative_words: list[str]
    reflexive_passives: list[str]
    passive_auxiliaries: list[str]
    participle_forms: str
    participles_are_passive: bool
    agent_markers: list[str]
    dative_markers: list[str]
    dative_verbs: list[str]
    iobj_is_dative: bool
    personal_markers: list[str]
    prepositional_verbs: list[str]
    personal_nouns: str
    adverbial_nouns: list[str]
    clause_markers: dict[str, str]

    unlisted: list[dict[str, list[str]]]
    forms_of_address: list[str]
    connectives: list[str]
    prepositional_adverbs: dict[str, list[str]]
    long_prepositions: list[str]
    governed_prepositions: list[str]
    plural_markers: list[str]
    modal_verbs: list[str]
    auxiliary_uses: list[str]
    articles_outside_case: dict[str, list[str]]
    adjectives_with_complement: list[str]
    describing_verbs: list[str]
    time_nouns: list[str]
    manner_nouns: list[str]
    long_nouns: list[str]
    ordinals: list[str]
    titles: list[str]
    institutions: list[str]
    name_links: list[str]
    false_conjunctions: list[str]

    adjectives_follow: bool
    participle_adjectives: str
    degree_adverbs: list[str]
    quantity_nouns: list[str]
    ambiguous_relatives: list[str]
    light_verbs: list[str]
    scene_markers: list[str]
    comparing_words: list[str]

    articles: dict[str, list[str]]
    possessive: str
    conjunction: str
    negators: list[str]
    negation: list[str]
    negating_verb: list[str]
    mass_nouns: list[str]
    genitive_prepositions: list[str]
    relational_nouns: list[str]
    present_stem: Rewrites
    third_person: Rewrites
    third_plural: Rewrites
    feminine: Rewrites
    plural: Rewrites
    adjective_endings: dict[str, str]
    plain_determiners: Rewrites
    idiom_nouns: list[str]
    plural_article: str
    units: list[str]
    idiomatic_numbers: list[str]
    headline_article: str
    declension: dict[str, dict[str, list[str]]]
    plurals_in_n: str
    separable_prefix: str
    inseparable_verbs: str
    verbs_with_complement: list[str]
    cited_as_participle: list[str]
    early_adverbs: list[str]
    wordings: dict[str, str]
    spelling: Rewrites


@cache
def rules(lang: str) -> Rules:
    common = _read(FOLDER / "rules.toml")
    own = _read(FOLDER / lang / "rules.toml") if lang in BUILT_IN else _departures(lang)
    own["wordings"] = common["wordings"] | own.get("wordings", {})
    own["unlisted"] = common["unlisted"] + own.get("unlisted", [])
    return Rules(**common | own)


def _departures(lang: str) -> dict[str, Any]:
    groups = _read(FOLDER / "others.toml")["languages"]
    return next((group for group in groups if lang in group.pop("codes")), {})


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def code(lang: str) -> str:
    """The code of a language as a user names it: `en` for `EN`, `en-GB` or `English`."""
    name = re.split(r"[-_]", lang.strip().lower())[0]
    name = next((known for known in BUILT_IN if name in rules(known).names), name)
    if not re.fullmatch(r"[a-z]{2,3}", name):
        raise LexgraphError(f"{lang!r} is no language code. Use one like {', '.join(BUILT_IN)}.")
    return name


def guess(sample: str) -> str | None:
    """The built-in language whose function words plainly dominate a sample, markup and all."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?m)^#.*$", "", sample).lower())
    present = set(words)
    hits = {}
    for lang in BUILT_IN:
        wanted = set(rules(lang).function_words)
        # A related language shares a few of the words, often frequent ones, but not most of them.
        enough = len(wanted & present) >= len(wanted) * min(0.7, len(present) / 2500)
        hits[lang] = sum(word in wanted for word in words) if enough else 0
    second, best = sorted(hits, key=hits.__getitem__)[-2:]
    return best if hits[best] > 3 * hits[second] else None
