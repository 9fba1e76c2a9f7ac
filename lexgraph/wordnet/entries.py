"""All that a wordnet says about a word, as plain data."""

from typing import Any

from lexgraph.wordnet.api import Wordnet
from lexgraph.wordnet.objects import Synset


def entries(
    wordnet: Wordnet, word: str, pos: str | None = None, target: Wordnet | None = None
) -> list[dict[str, Any]]:
    """One dictionary for each sense. Other synsets appear by their first word, or else the English one."""

    def labels(synsets: list[Synset]) -> list[str]:
        return wordnet.labels(wordnet.to_rows(synsets)).to_list()

    found = []
    for sense in wordnet.senses(word, pos):
        synset = sense.synset
        entry = {
            "lemma": sense.lemma,
            "pos": synset.pos,
            "rank": sense.rank,
            "count": sense.count,
            "sense": synset.sense_id,
            "synset": synset.id,
            "ili": synset.ili,
            "lemmas": synset.lemmas,
            "definition": synset.definition,
            "examples": synset.examples,
            "lexfile": synset.lexfile,
            "hypernyms": labels(synset.closure()),
            "relations": {name: labels(related) for name, related in synset.relations().items()},
        }
        if wordnet.tables.layers.height:
            entry["top_concepts"] = synset.top_concepts()
            entry["description"] = synset.description().to_dicts()
        if target:
            same = synset.translate(target)
            entry["translations"] = same.lemmas if same else []
        found.append(entry)
    return found
