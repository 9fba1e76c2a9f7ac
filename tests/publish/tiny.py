"""Small lexicons whose every row is known, stored without the extractor or the classifier."""

import socket
from contextlib import contextmanager

import polars as pl

from lexgraph import schema
from lexgraph.lexicon import groups, keys, store
from lexgraph.lexicon.decisions import Decision, Log
from lexgraph.linguistics.relations import RELATIONS

BASE = "https://example.org/lexicon/en/"
RUNAWAY = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }"
ODD_WORDS = [
    'say "hi"',
    "a[1]",
    "<b>&amp;",
    "misc.",
    "a/b#c?d",
    "back\\slash",
    "=SUM(A1)",
    "ябълка",
    "bell\x07",
    "😀",
    "a%20b",
]

# relation, base, collocate, marker, wording, freq, lf, base sense
ENGLISH = [
    ("verb_object", "decision", "make", "", "make a decision", 40, "Oper1", "i36266"),
    ("verb_object", "decision", "take", "", "take a decision", 9, "Oper1", "i36266"),
    ("verb_object", "decision", "discuss", "", "discuss a decision", 3, "free", None),
    ("adjective_noun", "problem", "serious", "", "serious problem", 12, "Magn", None),
    ("adjective_noun", "problem", "minor", "", "minor problem", 5, "AntiMagn", None),
    ("adjective_noun", "rain", "torrential", "", "torrential rain", 3, "Magn", None),
    ("verb_object", "problem", "discuss", "", "discuss a problem", 4, None, None),
    ("verb_prep_noun", "love", "fall", "in", "fall in love", 20, "IncepOper1", "i76400"),
    ("verb_prep_noun", "tear", "bore", "to", "bore to tears", 6, "Magn", "own:1.0:Tear-01"),
    ("verb_object", "service", "carry out", "", "carry out a service", 7, "Oper1", None),
    ("coordination", "day", "day", "", "day and day", 2, None, None),
]
SPANISH = [("verb_object", "decisión", "tomar", "", "tomar una decisión", 30, "Oper1", "i36266")]
ODD = [("verb_object", word, "make", "", f"make {word}", 2, "CausFunc0", None) for word in ODD_WORDS]

CONCEPTS = [
    (
        "i36266",
        "i36266",
        "00162632-n",
        "NOUN",
        ["decision", "conclusion"],
        "making up one's mind",
        ["i35588"],
    ),
    ("i35588", "i35588", "00030358-n", "NOUN", ["act"], None, []),
    ("i76400", "i76400", "07543288-n", "NOUN", ["love"], None, ["i76043"]),
    ("i76043", "i76043", "07480068-n", "NOUN", ["emotion"], None, ["i35579"]),
    ("i35579", "i35579", "00026192-n", "NOUN", ["feeling"], None, []),
    ("own:1.0:Tear-01", None, "Tear-01", "NOUN", [], None, []),
    ("i99", "i99", "00000099-n", "NOUN", ["unused"], None, ["i35579"]),
]


def _collocation(relation, base, collocate, marker, wording, freq, lf, sense):
    return {
        "relation": relation,
        "base": base,
        "base_pos": RELATIONS[relation].base_pos or "NOUN",
        "marker": marker,
        "collocate": collocate,
        "collocate_pos": RELATIONS[relation].collocate_pos or "NOUN",
        "freq": freq,
        "documents": 2,
        **dict.fromkeys(schema.SCORES, 0.5),
        "log_likelihood": freq * 2.5,
        "log_dice": 9.25,
        "dice": 3e-7,
        "wording": wording,
        "preposition": "on" if base == "decision" else None,
        "lf": lf,
        "confidence": lf and 0.75,
        "base_sense": sense,
        "lvc": lf == "Oper1",
    }


def make(folder, rows=ENGLISH, lang="en"):
    pairs = pl.DataFrame([_collocation(*row) for row in rows]).with_columns(keys.collocation_id()).sort("id")
    pairs = schema.conform(pairs, schema.COLLOCATIONS)
    words = pl.concat(pairs.select(lemma=role, pos=f"{role}_pos", freq=100) for role in ("base", "collocate"))
    frames = [("make", "n a", 60, 0.6), ("make", "n a p:out_of.Dat", 10, 0.1), ("make", "x s-dass", 5, 0.05)]
    tables = {name: schema.empty(columns) for name, columns in schema.STORED.items()} | {
        "collocations": groups.placed_by_sense(pairs.lazy()).collect(),
        "groups": groups.by_sense(pairs.lazy()).collect(),
        "examples": pairs.select(
            "id",
            rank=1,
            text=pl.format("They {},\r\nit is said.", "wording"),
            source=pl.lit("My Texts/a.conllu"),
            line=7,
        ),
        "words": words.unique(),
        "concepts": pl.DataFrame(CONCEPTS, schema=dict(schema.CONCEPTS), orient="row"),
        "frames": pl.DataFrame(frames, schema=dict(schema.FRAMES), orient="row"),
        "fillers": pl.DataFrame(
            [("make", "n a", "a", "decision", 40, 12.5)], dict(schema.FILLERS), orient="row"
        ),
        "sources": pl.DataFrame({"source": ["My Texts/a.conllu"], "sha256": ["ab12"]}),
    }
    description = {
        "lang": lang,
        "settings": {"min_freq": 2, "parser": str(folder / "a parser")},
        "corpus": {"names": ["My Texts"], "paths": [str(folder.parent)], "sha256": "cd34"},
        "wordnet": {"title": "A wordnet", "version": "1.0", "licence_url": "https://example.org/free"},
        "model": {"method": "default"},
        "summary": {"words": 1000, "sentences": 80},
    }
    with store.building(folder, lang):
        store.publish(folder, tables, description)
    return folder


def decide(folder, id, undoes=None, **changes):
    return Log(folder).append("en", [Decision(id, keys.key_of(id), changes, "A. Editor", undoes)])[0].number


@contextmanager
def untouched_listener():
    """The address of a socket on this machine, to which nothing may connect during the block."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        listener.setblocking(False)
        try:
            listener.accept()[0].close()
        except BlockingIOError:
            return
        raise AssertionError("something connected")
