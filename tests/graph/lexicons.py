"""Lexicons whose every collocation and label is known, on real wordnets."""

import polars as pl

from lexgraph import schema
from lexgraph import wordnet as wordnets
from lexgraph.lexicon import groups, keys, store
from lexgraph.linguistics.relations import RELATIONS

DECIDING = "i36266"


def pair(base, collocate, lf="free", freq=4, relation="verb_object", marker="", **more):
    return {
        "relation": relation,
        "base": base,
        "base_pos": RELATIONS[relation].base_pos,
        "marker": marker,
        "collocate": collocate,
        "collocate_pos": RELATIONS[relation].collocate_pos,
        "freq": freq,
        "log_likelihood": freq * 2.5,
        "log_dice": 9.0,
        "wording": " ".join(filter(None, (collocate, marker, base))),
        "lf": lf,
        "confidence": lf and 0.9,
        **more,
    }


ENGLISH = [
    pair("decision", "make", "Oper1", 40, base_sense=DECIDING, wording="make decisions"),
    pair("decision", "take", "Oper1", 9),
    pair("decision", "discuss", None),
    pair("problem", "discuss"),
    pair("problem", "serious", "Magn", relation="adjective_noun"),
    pair("rain", "heavy", "Magn", relation="adjective_noun"),
    pair("snow", "heavy", "Magn", relation="adjective_noun"),
    pair("tear", "bore", "Magn", relation="verb_prep_noun", marker="to"),
    pair("Internet", "use"),
    *(pair(noun, "drink", "Real1") for noun in ("beer", "wine", "coffee", "tea")),
    *(pair(noun, "wear", "Real1") for noun in ("shirt", "coat", "skirt")),
    *(pair(noun, "buy") for noun in ("shirt", "coat", "beer", "car", "truck", "book", "house")),
    *(pair(noun, "drink", relation="subject_verb") for noun in ("man", "woman", "girl")),
]

SPANISH = [
    pair("decisión", "tomar", "Oper1", 30),
    pair("decisión", "adoptar", "Oper1", 5),
    pair("decisión", "aplazar", "free", 50),
    pair("decisión", "anular", "LiquFunc0", 60),
    pair("esfuerzo", "hacer", "Oper1", 90),
    pair("lluvia", "torrencial", "Magn", relation="adjective_noun"),
    pair("lluvia", "fino", "AntiMagn", relation="adjective_noun"),
    pair("libro", "comprar"),
    pair("libro", "leer", "Real1"),
    pair("cerveza", "beber", "Real1"),
]


def make(folder, rows, lang="en", wordnet=None, unpaired=()):
    source = wordnets.load(wordnet, lang=lang)
    pairs = (
        schema.conform(pl.DataFrame(rows), schema.COLLOCATIONS).with_columns(keys.collocation_id()).sort("id")
    )
    words = pl.concat(pairs.select(lemma=role, pos=f"{role}_pos") for role in ("base", "collocate")).unique()
    found = source.lookup(words["lemma"], words["pos"])
    rare = pl.DataFrame({"lemma": unpaired}, {"lemma": pl.String}).with_columns(pos=pl.lit("NOUN"), freq=1)
    tables = {name: schema.empty(columns) for name, columns in schema.STORED.items()} | {
        "collocations": groups.placed_by_sense(pairs.lazy()).collect(),
        "groups": groups.by_sense(pairs.lazy()).collect(),
        "words": pl.concat([words.with_columns(freq=100), rare]),
        "senses": words[found["word"]].hstack(found.select("sense", "rank")),
        "concepts": source.concepts(found["sense"]),
    }
    with store.building(folder, lang):
        store.publish(folder, tables, {"lang": lang, "wordnet": source.describe(), "summary": {"labels": {}}})
    return folder
