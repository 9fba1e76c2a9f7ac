"""Lexicons with what a dictionary export can get wrong."""

from contextlib import contextmanager

import wn

from lexgraph import schema
from lexgraph.lexicon import store
from lexgraph.lexicon.snapshot import Snapshot
from tests.publish import tiny

ENDINGS = ["tei.xml", "dmlex.xml", "dmlex.json", "lift", "lmf.xml", "ifo", "tsv", "xlsx"]

SENTENCE = "The board 😀 made, or took, a decision."
LONG = "я" * 200
WORDS = [*tiny.ODD_WORDS, "3d", "Zoo", "_x", "șef", "nul\0", "tab\tbed", "{}", "]]>", "it's", LONG]


def edited(folder):
    """With chosen examples, a rejected pair, and pairs that only an editor knows."""
    tiny.make(folder)
    for verb, start in (("make", 12), ("take", 21)):
        spans = {"base_start": 29, "base_end": 37, "collocate_start": start, "collocate_end": start + 4}
        example = {"text": SENTENCE, "source": "minutes.txt", "line": 3, **spans}
        tiny.decide(folder, f"vo.{verb}.decision", choose_example=example)
    tiny.decide(folder, "an.minor.problem", status="rejected")
    tiny.decide(folder, "vo.reach.decision", status="accepted", lf="IncepOper1", wording="reach a decision")
    tiny.decide(
        folder,
        "rv.dearly.love",
        status="accepted",
        lf="Magn",
        choose_example={"text": "An editor's own sentence."},
    )
    return folder


def awkward(folder):
    return tiny.make(
        folder, [("verb_object", word, "make", "", f"make {word}", 2, "Oper1", None) for word in WORDS]
    )


def stored(folder, wordnet=None, **changes):
    """Store a lexicon again, with a function applied to some of its tables."""
    old = Snapshot(folder)
    tables = {name: changes.get(name, lambda table: table)(old.built(name)) for name in schema.STORED}
    kept = {
        name: old.manifest[name] for name in ("lang", "settings", "corpus", "wordnet", "model", "summary")
    }
    store.publish(folder, tables, kept | ({"wordnet": wordnet} if wordnet else {}))
    return folder


@contextmanager
def in_wn(folder, *paths):
    before = wn.config.data_directory
    wn.config.data_directory = folder / "wn"
    try:
        for path in paths:
            wn.add(path, progress_handler=None)
        yield wn.Wordnet(" ".join(each.id for each in wn.lexicons()), expand="")
    finally:
        wn.config.data_directory = before
