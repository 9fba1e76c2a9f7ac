import json
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import polars as pl
import pytest

import lexgraph
from lexgraph import LexgraphError, languages, review
from lexgraph.lexicon import keys
from lexgraph.lexicon.decisions import Decision, Log
from lexgraph.linguistics.relations import RELATIONS
from lexgraph.review import additions
from tests.review.helpers import MAKE, OWN_MODEL, PAY, state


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
    assert objects == {"vo.run.risk": "new", "vo.take.bus": "new", PAY: "gone"}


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
        ({"base_sense": "i999999"}, "Unknown sense"),
        ({"choose_example": "hide"}, "no example"),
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
        review.decide(lexicon.snapshot(), PAY, {"note": "late"}, seen=23)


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


def test_the_queue_puts_doubt_first_and_drops_what_is_decided(demo):
    lexicon, queue = demo, demo.queue()
    sure = queue["confidence"].fill_null(0)
    assert sure.head(10).mean() < sure.mean()
    lexicon.decide(queue["id"][0], status="accepted")
    assert lexicon.queue(2)["id"].to_list() == queue["id"][1:3].to_list()


def test_accepting_fixes_an_empty_label_too(rebuild):
    phrases = "pay attention", "commit crime", "run risk", "make decision"
    labelled = rebuild(*phrases).collocations().drop_nulls("lf")
    lexicon = rebuild(*phrases, model=OWN_MODEL)
    unlabelled = lexicon.collocations().filter(pl.col("lf").is_null()).join(labelled, on="id")["id"].sort()
    lexicon.decide(unlabelled[0], status="accepted")
    rebuild(*phrases, reset=True)
    assert state(lexicon, unlabelled[0], "status", "lf", "lf_by", "confidence") == (
        "accepted",
        None,
        None,
        None,
    )
    lexicon.decide(unlabelled[0], status="unreviewed")
    assert state(lexicon, unlabelled[0], "lf_by") == ("model",)


@pytest.mark.parametrize(
    ("name", "value"), [("wording", "pay up"), ("base_sense", "i35545"), ("lf", "Oper2")]
)
def test_undoing_a_correction_restores_the_old_value_under_an_acceptance(lexicon, name, value):
    old = state(lexicon, PAY, name)
    correction = lexicon.decide(PAY, **{name: value})
    lexicon.decide(PAY, status="accepted")
    lexicon.undo(correction.number)
    assert state(lexicon, PAY, name, "status") == (*old, "accepted")


def test_withdrawing_an_acceptance_leaves_only_corrections(lexicon):
    before, queue = lexicon.collocations(), lexicon.queue()
    for status in ("accepted", "unreviewed"):
        lexicon.decide(MAKE, status=status)
    assert lexicon.collocations().equals(before) and lexicon.queue().equals(queue)
    assert lexicon.labelled().is_empty()
    for changes in ({"wording": "make decisions"}, {"status": "accepted"}, {"status": "unreviewed"}):
        lexicon.decide(MAKE, **changes)
    assert state(lexicon, MAKE, "wording", "lf_by") == ("make decisions", "model")


def test_a_label_accepts_a_rejected_pair(lexicon):
    lexicon.decide(PAY, status="rejected")
    lexicon.decide(PAY, lf="Real1")
    assert state(lexicon, PAY, "status", "lf") == ("accepted", "Real1")


def test_a_preposition_is_changed_removed_or_written_into_the_wording(lexicon):
    for changes, expected in [
        ({"preposition": "On"}, ("make a decision", "on")),
        ({"wording": "make decisions"}, ("make decisions", "on")),
        ({"wording": "make a decision on something"}, ("make a decision on something", None)),
        ({"wording": "make a decision", "preposition": "about"}, ("make a decision", "about")),
        ({"preposition": ""}, ("make a decision", None)),
    ]:
        lexicon.decide(MAKE, **changes)
        assert state(lexicon, MAKE, "wording", "preposition") == expected


def test_accepted_and_added_pairs_keep_their_counts_whatever_the_thresholds(lexicon, rebuild, cli):
    pairs = ("make decision", "make decision", "pay bill", "see café true", "march 1st")
    figures = ("freq", "documents", "log_dice", "log_likelihood", "wording")
    counted = {id: state(lexicon, id, *figures) for id in (PAY, "vo.see.café")}
    examples = lexicon.examples("see", "café")
    lexicon.decide(PAY, status="accepted")
    rebuild(*pairs, min_freq=2)
    assert "P2 pay a new bill" in cli("sketch", lexicon.path, "bill")
    added = lexicon.add("café", "see", relation="verb_object")
    for _ in range(2):
        assert {id: state(lexicon, id, *figures) for id in counted} == counted
        assert lexicon.examples("see", "café").equals(examples)
        assert lexicon.concordance("see", "café").height == 1
        assert lexicon.query("ASK { :vo.see.café frac:frequency/rdf:value 1 }")
        rebuild(*pairs)
    lexicon.undo(added.number)
    assert "vo.see.café" not in lexicon.collocations(rejected=True)["id"]


def test_a_pair_that_is_gone_is_published_only_if_it_was_accepted(lexicon, rebuild):
    lexicon.decide(PAY, note="check this")
    added = lexicon.add("risk", "run", relation="verb_object")
    lexicon.decide(added.id, choose_example="They ran a risk.")
    lexicon.undo(added.number)
    rebuild("make decision")
    for table in (lexicon.collocations(), lexicon.queue()):
        assert not {PAY, added.id} & set(table["id"])
    assert not lexicon.query("ASK { { :vo.pay.bill ?p ?o } UNION { :vo.run.risk ?p ?o } }")
    assert state(lexicon, PAY, "note", "wording") == ("check this", "pay a bill")


@pytest.mark.parametrize(
    ("relation", "base", "collocate", "wording"),
    [
        ("verb_object", "riddle", "solve", "solve a riddle"),
        ("verb_object", "offer", "make", "make an offer"),
        ("verb_object", "attention", "pay", "pay attention"),
        ("subject_verb", "baby", "cry", "baby cries"),
        ("coordination", "salt", "pepper", "salt and pepper"),
        ("noun_genitive", "sheep", "flock", "flock of sheep"),
        ("adjective_noun", "smoker", "heavy", "heavy smoker"),
        ("preposition_noun", "purpose", "on", "on purpose"),
        ("word_preposition", "craving", "for", "craving for sth"),
    ],
)
def test_an_added_pair_is_worded_by_its_relation(demo, relation, base, collocate, wording):
    assert state(demo, demo.add(base, collocate, relation=relation).id, "wording") == (wording,)


@pytest.mark.parametrize("lang", languages.BUILT_IN)
def test_an_added_pair_has_both_its_words_in_any_relation(lang, demo):
    snapshot = demo.snapshot()
    snapshot.lang = lang
    for relation, pos in product(RELATIONS, ("noun", "verb")):
        typed = {"relation": relation, "base": "xaxa", "collocate": "zuzu", "base_pos": pos}
        key = additions.key_as_typed(typed | {"marker": "qi" * ("_prep_" in relation)})
        wording = additions.wording(snapshot, key)
        assert "xaxa" in wording and "zuz" in wording and key["marker"] in wording, relation


def test_adding_overrules_nobody_and_adds_once(lexicon):
    lexicon.decide(PAY, status="rejected", wording="foot the bill", editor="Ana")
    with pytest.raises(LexgraphError, match=r"Ana has decided.*'foot the bill' is rejected"):
        lexicon.add("bill", "pay", relation="verb_object", editor="Ben")
    with pytest.raises(LexgraphError, match="swapped"):
        lexicon.add("solve", "riddle", relation="verb_object")
    for whole in ("pay a bill", "pay bills"):
        with pytest.raises(LexgraphError, match="each word on its own"):
            lexicon.add("bill", whole, relation="verb_object")
    assert len({lexicon.add("riddle", "solve", relation="verb_object").number for _ in range(2)}) == 1
    lexicon.add("bill", "pay", relation="verb_object", force=True)
    assert state(lexicon, PAY, "status", "wording") == ("accepted", "foot the bill")


def test_the_queue_and_the_progress_of_a_headword(lexicon):
    assert set(lexicon.queue(word="Bill")["id"]) == {PAY, "an.new.bill"}
    lexicon.decide(PAY, status="rejected")
    assert lexicon.progress("bill").rows() == [("bill", 2, 1)]
    assert [lexicon.progress().row(place) for place in (0, -1)] == [("bill", 2, 1), ("pay", 1, 0)]


@pytest.mark.parametrize("suffix", ["tsv", "xlsx"])
def test_the_written_log_restores_the_decisions(lexicon, tmp_path, cli, suffix):
    lexicon.decide(PAY, status="accepted", base_sense="i35545", note="=two\nlines", editor="Ana")
    lexicon.add("risk", "run", relation="verb_object", choose_example="Run a risk.", editor="Ben")
    lexicon.decide(MAKE, status="rejected")
    lexicon.undo()
    cli("review", "log", lexicon.path, "-o", log := tmp_path / f"log.{suffix}")
    fresh = lexgraph.build(tmp_path / "corpus.conllu", tmp_path / "fresh", lang="en")
    untouched = fresh.collocations(rejected=True)
    cli("review", "import", fresh.path, log)
    assert fresh.history().equals(lexicon.history())
    assert fresh.import_sheet(log) == []
    fresh.undo_import()
    assert fresh.collocations(rejected=True).equals(untouched)
    fresh.import_sheet(log)
    assert fresh.collocations(rejected=True).equals(lexicon.collocations(rejected=True))
    assert fresh.examples("run").equals(lexicon.examples("run"))

    lexicon.decide(PAY, note="newer")
    fresh.decide(PAY, note="mine", editor="Cy")
    cli("review", "log", lexicon.path, "-o", log)
    assert "Cy decided on vo.pay.bill" in cli("review", "import", fresh.path, log, fails=True)
    assert len(fresh.import_sheet(log, force=True)) == 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rejected", "maybe", "line 2"),
        ('""status""', '""freq""', "line 2"),
        ("}", "", "line 2"),
        ("\tbill\t", "\tfine\t", "other words"),
        ("\ten\t", "\tes\t", "in es"),
    ],
)
def test_a_damaged_log_is_refused(lexicon, tmp_path, cli, old, new, message):
    lexicon.decide(PAY, status="rejected")
    cli("review", "log", lexicon.path, "-o", log := tmp_path / "log.tsv")
    log.write_text(log.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert message in cli("review", "import", lexicon.path, log, fails=True)


def test_a_log_that_remembers_a_long_read_still_sees_new_decisions(tmp_path):
    log, key = Log(tmp_path), keys.key_of(MAKE)
    saved = log.append("en", [Decision(MAKE, key, {"note": str(number)}, "A") for number in range(150)])
    assert log.read() == saved and log.read(120, after=110) == saved[110:120]
    saved += Log(tmp_path).append("en", [Decision(PAY, keys.key_of(PAY), {"status": "accepted"}, "B")])
    assert log.read() == saved and log.read(ids=[PAY]) == saved[-1:]
