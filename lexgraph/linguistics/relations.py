"""The grammatical relations in which pairs are counted."""

from typing import NamedTuple


class Relation(NamedTuple):
    name: str
    code: str
    """The first part of a collocation's id."""
    base_pos: str | None
    """The usual part of speech, or None where several are as usual."""
    collocate_pos: str | None
    title: str
    under_base: str
    """The heading in the entry of the base, and of the collocate."""
    under_collocate: str


RELATIONS = {
    relation.name: relation
    for relation in (
        Relation("verb_object", "vo", "NOUN", "VERB", "verb + object", "object of", "objects"),
        Relation("subject_verb", "sv", "NOUN", "VERB", "subject + verb", "subject of", "subjects"),
        Relation(
            "verb_dative",
            "vd",
            "NOUN",
            "VERB",
            "verb + indirect object",
            "indirect object of",
            "indirect objects",
        ),
        Relation(
            "verb_prep_noun",
            "vp",
            "NOUN",
            "VERB",
            "verb + preposition + noun",
            "after verb + preposition",
            "prepositional phrases",
        ),
        Relation(
            "verb_adjective",
            "va",
            "ADJ",
            "VERB",
            "verb + adjective",
            "complement of",
            "adjective complements",
        ),
        Relation("adjective_noun", "an", "NOUN", "ADJ", "adjective + noun", "adjectives", "modifies"),
        Relation(
            "predicative", "pr", "NOUN", "ADJ", "noun + predicative adjective", "described as", "said of"
        ),
        Relation("noun_compound", "nc", "NOUN", "NOUN", "noun + noun", "noun modifiers", "modifies nouns"),
        Relation("noun_genitive", "ng", "NOUN", "NOUN", "noun + genitive", "genitive of", "genitives"),
        Relation(
            "noun_prep_noun",
            "np",
            "NOUN",
            "NOUN",
            "noun + preposition + noun",
            "after noun + preposition",
            "with preposition + noun",
        ),
        Relation("adverb_verb", "rv", "VERB", "ADV", "adverb + verb", "adverbs", "modifies verbs"),
        Relation(
            "adverb_adjective", "ra", "ADJ", "ADV", "adverb + adjective", "adverbs", "modifies adjectives"
        ),
        Relation(
            "adjective_prep_noun",
            "ap",
            "NOUN",
            "ADJ",
            "adjective + preposition + noun",
            "after adjective + preposition",
            "with preposition + noun",
        ),
        Relation("preposition_noun", "pp", "NOUN", "ADP", "preposition + noun", "prepositions", "nouns"),
        Relation("coordination", "co", None, None, "and / or", "and / or", "and / or"),
        Relation("proper_name", "pn", "PROPN", "PROPN", "name", "name continues", "name begins"),
        Relation("window", "wi", None, None, "nearby", "nearby", "nearby"),
    )
}

UNORDERED = ["coordination", "window"]

PARTS_OF_SPEECH = {
    "NOUN": "noun",
    "VERB": "verb",
    "ADJ": "adjective",
    "ADV": "adverb",
    "PROPN": "proper noun",
}
"""The Universal Dependencies tags of the words that take part, and their names."""


def as_name(typed: str) -> str:
    """`verb_object` for "Verb-object" or "verb object"."""
    return "_".join(typed.lower().replace("-", " ").split())
