import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import lexgraph
from lexgraph import LexgraphError, review

MAKE, PAY = "vo.make.decision", "vo.pay.bill"


def row(lexicon, id):
    return lexicon.collocations(rejected=True).filter(id=id).row(0, named=True)


def test_each_kind_of_decision_shows_at_once(lexicon, cli):
    lexicon.decide(PAY, lf="real₂", wording="pay one's bills", note="check", base_sense="i35545", editor="A")
    found = row(lexicon, PAY)
    shown = [found[name] for name in ("lf", "lf_by", "confidence", "status", "note", "base_sense", "editor")]
    assert shown == ["Real2", "editor", 1, "accepted", "check", "i35545", "A"]
    assert "pay one's bills" in cli("sketch", lexicon.path, "bill")
    assert lexicon.query("ASK { ?r vartrans:category lg:Real2 ; prov:wasDerivedFrom :vo.pay.bill }")
    lexicon.decide(PAY, status="rejected", editor="B")
    assert PAY not in lexicon.collocations()["id"]
    assert not lexicon.query("ASK { :vo.pay.bill ?p ?o }")


def test_examples_are_chosen_and_hidden(lexicon):
    first, second = lexicon.examples("make", "decision")["text"]
    lexicon.decide(MAKE, choose_example=second)
    assert lexicon.examples("make", "decision")["text"].to_list() == [second, first]
    lexicon.decide(MAKE, choose_example="Decisions were made.", hide_example=second)
    examples = lexicon.examples("make", "decision")
    assert examples.select("rank", "text").rows() == [(1, "Decisions were made."), (2, first)]
    assert examples.select("base_start", "base_end").row(0) == (0, 9)


def test_undo_takes_back_the_editors_own_latest(lexicon):
    original = lexicon.collocations()
    lexicon.decide(PAY, lf="Oper1", editor="A")
    lexicon.decide(PAY, lf="Oper2", editor="A")
    other = lexicon.add("risk", "run", relation="verb_object", editor="B")
    lexicon.undo(editor="A")
    assert row(lexicon, PAY)["lf"] == "Oper1"
    lexicon.undo(editor="A")
    lexicon.undo(other.number, editor="A")
    assert lexicon.collocations().equals(original)
    assert lexicon.history().height == 6
    with pytest.raises(LexgraphError, match="nothing to undo"):
        lexicon.undo(editor="A")


def test_decisions_survive_a_rebuild_also_when_their_pair_is_gone(lexicon, rebuild, cli):
    lexicon.decide(MAKE, lf="CausFunc0")
    lexicon.decide(PAY, status="accepted", base_sense="i35545")
    lexicon.add("risk", "run", relation="verb_object", lf="Oper1", wording="run a risk")
    lexicon.decide("vo.see.café", note="odd")
    rebuild("make decision", "run risk", "see Café", "take bus")
    assert [row(lexicon, MAKE)[name] for name in ("lf", "freq")] == ["CausFunc0", 1]
    assert [row(lexicon, PAY)[name] for name in ("wording", "status", "freq")] == [
        "pay a bill",
        "accepted",
        0,
    ]
    assert [row(lexicon, "vo.run.risk")[name] for name in ("lf", "freq")] == ["Oper1", 1]
    assert [row(lexicon, "vo.see.café")[name] for name in ("base", "note")] == ["Café", "odd"]
    assert "pay a bill" in cli("sketch", lexicon.path, "bill")
    changes = json.loads(cli("diff", lexicon.path, "--format", "json"))
    objects = {each["id"]: each["change"] for each in changes if each["relation"] == "verb_object"}
    assert objects == {"vo.run.risk": "new", "vo.take.bus": "new", PAY: "gone", "vo.march.1st": "gone"}


def test_diff_between_two_lexicons(lexicon, tmp_path, cli):
    other = lexgraph.build(tmp_path / "corpus.conllu", tmp_path / "other", lang="en")
    other.decide(MAKE, lf="LiquFunc0")
    assert other.diff(lexicon).select("change", "old_lf", "lf").rows() == [
        ("relabelled", "Oper1", "LiquFunc0")
    ]
    assert "1 relabelled" in cli("diff", lexicon.path, other.path)
    assert "built only once" in cli("diff", other.path, fails=True)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"lf": "Oper9"}, "Unknown lexical function"),
        ({"lf": "Func0"}, "cannot hold in verb_object"),
        ({"status": "maybe"}, "Unknown status"),
        ({"base_sense": "dog"}, "Unknown sense"),
        ({"freq": 3}, "cannot change"),
        ({"wording": " "}, "cannot be empty"),
        ({"note": "x" * 10_001}, "at most"),
        ({"choose_example": {"text": "Pay up.", "base_end": 99}}, "base_end"),
    ],
)
def test_a_bad_decision_is_refused(lexicon, changes, message):
    with pytest.raises(LexgraphError, match=message):
        lexicon.decide(PAY, **changes)
    assert lexicon.history().is_empty()


def test_editors_at_once_lose_nothing(lexicon):
    with ThreadPoolExecutor(6) as pool:
        saved = list(pool.map(lambda n: lexicon.decide(PAY, note=str(n), editor=f"E{n % 3}"), range(24)))
    assert sorted(decision.number for decision in saved) == list(range(1, 25))
    with pytest.raises(LexgraphError, match="meanwhile"):
        review.decide(lexicon.snapshot(), PAY, note="late", seen=23)


def test_decisions_as_plain_tables(lexicon, tmp_path, cli):
    lexicon.decide(PAY, lf="Real2", editor="A")
    lexicon.decide(MAKE, status="rejected", editor="A")
    cli("review", "log", lexicon.path, "-o", tmp_path / "log.tsv")
    before = (tmp_path / "log.tsv").read_bytes()
    lexicon.decide(PAY, note="later")
    cli("review", "log", lexicon.path, "-o", tmp_path / "log.tsv")
    assert (tmp_path / "log.tsv").read_bytes().startswith(before)
    assert lexicon.labelled().select("base", "lf").rows() == [("decision", "free"), ("bill", "Real2")]
    cli("review", "labels", lexicon.path, "-o", tmp_path / "labels.tsv")
    assert (tmp_path / "labels.tsv").read_text(encoding="utf-8").count("\n") == 3


def test_the_queue_puts_doubt_first_and_drops_what_is_decided(lexicon):
    queue = lexicon.queue()
    assert queue.filter(id=MAKE)["confidence"].item() > 0.9
    assert queue["id"][0] != MAKE
    lexicon.decide(queue["id"][0], status="accepted")
    assert lexicon.queue(2)["id"].to_list() == queue["id"][1:3].to_list()
