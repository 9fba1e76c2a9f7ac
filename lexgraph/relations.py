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


RELATIONS = {
    relation.name: relation
    for relation in (
        Relation("verb_object", "vo", "NOUN", "VERB", "verb + object"),
        Relation("subject_verb", "sv", "NOUN", "VERB", "subject + verb"),
        Relation("verb_dative", "vd", "NOUN", "VERB", "verb + indirect object"),
        Relation("verb_prep_noun", "vp", "NOUN", "VERB", "verb + preposition + noun"),
        Relation("verb_adjective", "va", "ADJ", "VERB", "verb + adjective"),
        Relation("adjective_noun", "an", "NOUN", "ADJ", "adjective + noun"),
        Relation("predicative", "pr", "NOUN", "ADJ", "noun + predicative adjective"),
        Relation("noun_compound", "nc", "NOUN", "NOUN", "noun + noun"),
        Relation("noun_genitive", "ng", "NOUN", "NOUN", "noun + genitive"),
        Relation("noun_prep_noun", "np", "NOUN", "NOUN", "noun + preposition + noun"),
        Relation("adverb_verb", "rv", "VERB", "ADV", "adverb + verb"),
        Relation("adverb_adjective", "ra", "ADJ", "ADV", "adverb + adjective"),
        Relation("coordination", "co", None, None, "and / or"),
        Relation("proper_name", "pn", "PROPN", "PROPN", "name"),
        Relation("window", "wi", None, None, "nearby"),
    )
}

PARTS_OF_SPEECH = {
    "NOUN": "noun",
    "VERB": "verb",
    "ADJ": "adjective",
    "ADV": "adverb",
    "PROPN": "proper noun",
}
"""The Universal Dependencies tags of the words that take part, and their names."""
