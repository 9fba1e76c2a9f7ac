"""Make a folder of fixtures when a format's version rises: python -m tests.formats.make tests/formats/vN

The folders of released versions are never made again, since they stand for the files that users hold.
"""

import contextlib
import shutil
import sys
import tempfile
from pathlib import Path

import polars as pl

import lexgraph
from lexgraph.classify import lightverbs

SAMPLE = Path(lexgraph.__file__).parent / "sample" / "sample.conllu"

LABELLED = {
    "Oper1": "make decision, make choice, make effort, take walk, take step, give speech",
    "Real1": "keep promise, follow advice, obey order, meet demand, fulfil duty, honour pledge",
    "Conceal": "hide truth, hide fear, conceal fact, mask anger, conceal evidence, disguise envy",
}


def labelled():
    rows = [(lf, *pair.split()) for lf, pairs in LABELLED.items() for pair in pairs.split(", ")]
    table = pl.DataFrame(rows, ["lf", "collocate", "base"], orient="row")
    return table.with_columns(relation=pl.lit("verb_object"))


def make(folder):
    folder.mkdir()
    sentences = SAMPLE.read_text(encoding="utf-8").split("\n\n")
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        rain = [each for each in sentences if "\theavy\t" in each and "\train\t" in each][:2]
        decision = [each for each in sentences if "\tmake\t" in each and "\tdecision\t" in each][:2]
        Path("few.conllu").write_text("\n\n".join([*rain, *decision, ""]), encoding="utf-8")
        lexicon = lexgraph.build("few.conllu", "few.lexicon", lang="en", min_freq=1)
        _decide(lexicon)
        shutil.copytree(lexicon.path, folder / "few.lexicon", ignore=shutil.ignore_patterns("cache", "lock"))

        for method in ("default", "wanner"):
            lexgraph.train(labelled(), folder / f"{method}.model", lang="en", method=method, builtin=False)
        # The built-in knowledge never marks "hatch", so finding it shows that the model was read.
        types = (
            "hatch plot 1, hatch plan 1, make decision 1, take walk 1, eat apple 0, make table 0, take coat 0"
        )
        rows = [each.split() for each in types.split(", ")]
        table = pl.DataFrame(rows, ["collocate", "base", "lvc"], orient="row")
        lightverbs.train(table, folder / "light-verbs.model", lang="en")


def _decide(lexicon):
    rain, decision = "an.heavy.rain", "vo.make.decision"
    lexicon.decide(rain, status="accepted", lf="Magn", wording="heavy rains", note="très sûr", editor="Ana")
    lexicon.decide(decision, lf="CausFunc0", base_sense="i36266", collocate_sense="i29849", editor="Boris")
    hidden = lexicon.examples("heavy", "rain")["text"][0]
    lexicon.decide(rain, hide_example=hidden, editor="Ana")
    lexicon.decide(rain, choose_example={"text": "Heavy rain again.", "source": "diary.txt"}, editor="Ana")
    lexicon.add("conclusion", "come", relation="verb_prep_noun", marker="to", lf="IncepOper1", editor="Ana")
    lexicon.decide("sv.fall.rain", status="rejected", editor="Boris")
    lexicon.decide(decision, lf="free", editor="Boris")
    lexicon.undo(editor="Boris")


if __name__ == "__main__":
    make(Path(sys.argv[1]).absolute())
