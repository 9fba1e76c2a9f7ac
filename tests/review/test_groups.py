"""Editors arrange a word's sense groups. The builds are written by hand, so that a test says what the model finds."""

import shutil

import polars as pl
import pytest

import lexgraph
from lexgraph import LexgraphError, review
from lexgraph.lexicon import groups
from lexgraph.lexicon.decisions import Conflict
from tests.review.helpers import BUILDING, FIRM, SHORE, SLOPE, banks, edit, read

ROB, BURST, RUN, REACH = (f"vo.{verb}.bank" for verb in ("rob", "burst", "run", "reach"))
GROUPS = {"money": [FIRM, BUILDING], "river": [SHORE]}
PAIRS = {"rob": ("money", FIRM), "run": ("money", None), "burst": ("river", SHORE), "reach": ("river", None)}


@pytest.fixture
def build(tmp_path):
    return lambda groups=GROUPS, **more: banks(
        tmp_path / "my.lexicon", groups, {verb: it for verb, it in (PAIRS | more).items() if it}
    )


@pytest.fixture
def lexicon(build):
    return build()


def placed(lexicon):
    """Each group's name with its verbs."""
    table = (
        lexicon.collocations("bank")
        .group_by("sense_group_name")
        .agg(pl.col("collocate").sort().str.join(" "))
    )
    assert set(lexicon.groups("bank")["name"]) == set(table["sense_group_name"])
    return dict(table.rows())


def senses(lexicon):
    return dict(lexicon.collocations("bank").select("collocate", "base_sense").rows())


def test_a_name_outlasts_its_group_in_the_model(lexicon, build):
    lexicon.rename_group("banks", "river", "edge of a river")
    assert placed(lexicon) == {"money": "rob run", "edge of a river": "burst reach"}
    build({"money": [FIRM]}, burst=("money", SHORE), reach=("money", None))
    assert placed(lexicon) == {"money": "reach rob run", "edge of a river": "burst"}
    build({"river": [SHORE], "money": [FIRM]})
    assert lexicon.groups("bank").select("rank", "name").rows() == [(1, "edge of a river"), (2, "money")]


def test_new_pairs_follow_a_merge_even_into_a_group_that_the_model_has_dropped(lexicon, build):
    lexicon.decide(BURST, status="accepted")
    lexicon.merge_groups("bank", 2, 1)
    assert lexicon.groups("bank").select("name", "senses").rows() == [("money", [FIRM, BUILDING, SHORE])]
    build({"river": [SHORE], "slope": [SLOPE]}, rob=None, run=("slope", None), flood=("river", SHORE))
    assert placed(lexicon) == {"money": "burst flood reach", "slope": "run"}
    lexicon.undo()
    assert placed(lexicon) == {"river": "burst flood reach", "slope": "run"}


def test_a_split_is_undone_as_one_and_its_sense_draws_new_pairs(lexicon, build):
    lexicon.split_group("bank", ["Rob a bank", "reach"], "premises", sense=BUILDING)
    build(enter=("money", BUILDING))
    assert placed(lexicon) == {"money": "run", "river": "burst", "premises": "enter reach rob"}
    assert senses(lexicon)["reach"] == BUILDING
    lexicon.undo()
    assert placed(lexicon) == {"money": "enter rob run", "river": "burst reach"}


def test_a_name_that_was_given_up_makes_another_group(lexicon):
    lexicon.split_group("bank", "rob", "crime")
    lexicon.rename_group("bank", "crime", "theft")
    lexicon.split_group("bank", "run", "crime")
    assert placed(lexicon) == {"theft": "rob", "crime": "run", "river": "burst reach"}


def test_sense_and_group_never_contradict_each_other(lexicon, build):
    lexicon.move("bank", [BURST, "reach"], "mon")
    lexicon.decide(RUN, base_sense=SHORE)
    lexicon.decide(ROB, base_sense=BUILDING)
    build(reach=("river", SHORE))
    assert placed(lexicon) == {"money": "burst reach rob", "river": "run"}
    assert senses(lexicon) == {"rob": BUILDING, "run": SHORE, "burst": None, "reach": None}
    lexicon.decide(RUN, base_sense=SLOPE)
    assert placed(lexicon)["long ridge or pile"] == "run"


def test_an_accepted_pair_keeps_its_group_until_that_is_withdrawn(lexicon, build):
    lexicon.decide(REACH, status="accepted")
    build({"money": [FIRM]}, burst=("money", None), reach=("money", None))
    assert placed(lexicon) == {"money": "burst rob run", "river": "reach"}
    assert lexicon.diff().select("change", "id", "old_group", "group").rows() == [
        ("regrouped", BURST, "river", "money")
    ]
    lexicon.decide(REACH, status="unreviewed")
    assert placed(lexicon) == {"money": "burst reach rob run"}


def test_a_fixed_sense_holds_for_all_pairs_but_those_that_an_editor_placed(lexicon, build):
    lexicon.decide(BURST, status="accepted")
    lexicon.move("bank", "reach", "river")
    lexicon.fix_sense("bank", BUILDING)
    lexicon.add("bank", "visit", relation="verb_object")
    build(flood=("river", SHORE))
    assert placed(lexicon) == {"money": "burst flood rob run visit", "river": "reach"}
    assert set(senses(lexicon).values()) == {BUILDING, None} and senses(lexicon)["reach"] is None
    lexicon.fix_sense("bank", None)
    assert placed(lexicon) == {"money": "rob run visit", "river": "burst flood reach"}


def test_an_added_pair_has_a_group(lexicon):
    lexicon.add("bank", "visit", relation="verb_object")
    lexicon.add("bank", "flood", relation="verb_object", sense_group="river")
    lexicon.add("bank", "climb", relation="verb_object", base_sense=SHORE)
    assert placed(lexicon) == {"money": "rob run visit", "river": "burst climb flood reach"}
    assert lexicon.collocations()["collocate_group"].null_count() == 0


def test_a_group_of_rejected_pairs_is_published_nowhere(lexicon, tmp_path):
    lexicon.split_group("bank", "rob", "zebrafish")
    lexicon.decide(ROB, status="rejected")
    for name in ("a.ttl", "a.tsv", "a.tei.xml", "a.html"):
        lexicon.export(tmp_path / name)
    lexicon.graph.write(tmp_path / "a.graphml", lexicon.to_networkx(groups=True))
    for path in tmp_path.glob("a.*"):
        assert "zebrafish" not in path.read_text(encoding="utf-8"), path
    assert set(lexicon.groups("bank")["name"]) == {"money", "river"}


@pytest.mark.parametrize(
    ("method", "arguments", "message"),
    [
        ("rename_group", ("bank", "rivre", "x"), "no sense group 'rivre'.*1. money; 2. river"),
        ("rename_group", ("bank", 1, "River"), "has a group 'river' already"),
        ("rename_group", ("bank", 1, " 2 "), "a few words"),
        ("rename_group", ("bnak", 1, "x"), "bank"),
        ("merge_groups", ("bank", 1, "money"), "into itself"),
        ("split_group", ("bank", [], "x"), "at least one"),
        ("split_group", ("bank", ["rob", "eat"], "x"), "no collocation 'eat'"),
        ("move", ("bank", "rob", "i9999999"), "Unknown sense"),
        ("move", ("bank", "rob", ""), "no sense group"),
        ("fix_sense", ("bank", None), "not fixed"),
    ],
)
def test_a_mistake_is_named_and_saves_nothing(lexicon, method, arguments, message):
    with pytest.raises(LexgraphError, match=message):
        getattr(lexicon, method)(*arguments)
    assert lexicon.history().is_empty()


def test_nobody_overrules_an_arrangement_unseen(lexicon):
    seen = lexicon.snapshot().revision
    lexicon.merge_groups("bank", 2, 1, editor="Ana")
    with pytest.raises(Conflict, match="Ana"):
        review.Arranger(lexicon.snapshot(), "bank", seen=seen).rename(1, "finance")
    with pytest.raises(Conflict, match="Ana has arranged the senses of 'bank'"):
        review.decide(lexicon.snapshot(), BURST, {"status": "accepted"}, seen=seen)


def test_the_written_log_restores_an_arrangement_in_a_build_that_lacks_its_groups(
    lexicon, build, cli, tmp_path
):
    lexicon.decide(REACH, status="accepted")
    lexicon.split_group("bank", "rob", "=crime")
    lexicon.fix_sense("bank", "money")
    lexicon.undo()
    lexicon.merge_groups("bank", "money", "river")
    build({"money": [FIRM]}, burst=("money", None), reach=("money", None))
    cli("review", "log", lexicon.path, "-o", log := tmp_path / "log.tsv")
    fresh = lexgraph.open(
        shutil.copytree(lexicon.path, tmp_path / "b", ignore=shutil.ignore_patterns("decisions.*"))
    )
    (damaged := tmp_path / "damaged.tsv").write_text(log.read_text().replace("merged_into", "into"))
    assert "not a decision" in cli("review", "import", fresh.path, damaged, fails=True)
    fresh.import_sheet(log)
    assert placed(fresh) == placed(lexicon) == {"river": "burst reach run", "=crime": "rob"}
    assert not fresh.import_sheet(log)


def test_a_sheet_moves_a_pair_by_its_groups_name_and_explains_senses(lexicon, tmp_path):
    lexicon.export_sheet(sheet := tmp_path / "sheet.csv")
    assert read(sheet)[BURST]["base_definition"].startswith("sloping land")
    lexicon.rename_group("bank", "river", "shore")
    edit(sheet, ROB, sense_group_name="Shoer")
    with pytest.raises(LexgraphError, match="no sense group 'Shoer'"):
        lexicon.import_sheet(sheet)
    edit(sheet, ROB, sense_group_name="Shore")
    edit(sheet, REACH, status="accepted")
    saved = lexicon.import_sheet(sheet)
    assert (len(saved), saved.notes) == (2, []) and not lexicon.import_sheet(sheet)
    assert placed(lexicon) == {"money": "run", "shore": "burst reach rob"}
    lexicon.import_sheet(edit(sheet, ROB, sense_group_name="money"))
    assert placed(lexicon) == {"money": "rob run", "shore": "burst reach"}
    lexicon.move("bank", "run", "shore", editor="Ana")
    lexicon.split_group("bank", "burst", "floods")
    with pytest.raises(LexgraphError, match="Ana set the"):
        lexicon.import_sheet(edit(sheet, RUN, sense_group_name="floods"))


def test_a_table_without_stamps_moves_by_name_or_by_id(lexicon, tmp_path):
    columns = "id", "base", "collocate", "status", "sense_group", "sense_group_name"
    lexicon.collocations().select(columns).write_csv(table := tmp_path / "table.csv")
    edit(table, ROB, sense_group_name="river")
    assert len(lexicon.import_sheet(edit(table, REACH, sense_group=f"bank-n.{FIRM}"))) == 2
    assert not lexicon.import_sheet(table)
    assert placed(lexicon) == {"money": "reach run", "river": "burst rob"}


def test_a_number_means_the_group_that_readers_see_under_it(lexicon):
    for id in (ROB, RUN):
        lexicon.decide(id, status="rejected")
    lexicon.rename_group("bank", 1, "shore")
    assert lexicon.groups("bank").select("rank", "name").rows() == [(1, "shore")]


@pytest.mark.parametrize(
    ("definition", "name"),
    [
        ("any of many shrubs (of a genus) that bear roses", "shrubs that bear roses"),
        ("a tool with a handle, used especially for cutting wood", "tool with a handle"),
    ],
)
def test_a_name_from_a_definition_is_a_whole_phrase(definition, name):
    sense = pl.DataFrame({"lemma": "x", "lemmas": [["x"]], "above": "thing", "definition": definition})
    assert sense.select(groups.plain_name(pl.lit(False))).item() == name


def test_on_the_command_line(lexicon, cli):
    listed = cli("review", "groups", lexicon.path, "bank")
    assert "2. river (2)" in listed and "sloping land" in listed
    cli("review", "rename", lexicon.path, "bank", "1", "finance", "--editor", "Ana")
    assert "2. crime (2)" in cli("review", "split", lexicon.path, "bank", "crime", "rob", "run")
    cli("review", "undo", lexicon.path, cli.err.split()[-1])
    cli("review", "move", lexicon.path, "bank", "finance", "reach a bank")
    assert placed(lexicon) == {"finance": "reach rob run", "river": "burst"}
    assert "--release" in cli("review", "fix", lexicon.path, "bank", fails=True)
    assert "2. river (3, fixed)" in cli("review", "fix", lexicon.path, "bank", SHORE)
    cli("review", "fix", lexicon.path, "bank", "--release")
    cli("review", "merge", lexicon.path, "bank", "river", "finance")
    assert placed(lexicon) == {"finance": "burst reach rob run"}


def test_groups_in_the_graph(lexicon):
    graph, river = lexicon.graph, f"bank-n.{SHORE}"
    assert graph.neighbours("bank", "sense_group", pos="noun")["label"].to_list() == ["money", "river"]
    assert set(graph.neighbours(river, "verb_object").select("label", "sense_group_name").rows()) == {
        ("burst", "river"),
        ("reach", "river"),
    }
    assert graph.neighbours(river, "sense")["target"].to_list() == [SHORE]
    view = lexicon.to_networkx(groups=True, collocation_nodes=True)
    assert set(view.successors(river)) == {"bank/NOUN", SHORE, BURST, REACH}
    assert view.nodes[BURST]["sense_group_name"] == view.nodes[river]["label"] == "river"


def test_queries_follow_each_arrangement(lexicon):
    query = """SELECT ?rank ?name (COUNT(?pair) AS ?pairs) {
      ?article lexicog:describes :bank-n ; lexicog:subComponent ?group .
      ?group rdfs:label ?name ; lg:rank ?rank . ?pair lg:senseGroup ?group } GROUP BY ?rank ?name ORDER BY ?rank"""
    everything = "SELECT * { ?s ?p ?o FILTER STRSTARTS(STR(?s), STR(:)) }"
    for arrange, expected in (
        (lambda: None, [(1, "money", 2), (2, "river", 2)]),
        (lambda: lexicon.fix_sense("bank", SHORE), [(1, "river", 4)]),
        (lexicon.undo, [(1, "money", 2), (2, "river", 2)]),
        (lambda: lexicon.merge_groups("bank", 1, 2), [(1, "river", 4)]),
        (lambda: lexicon.split_group("bank", "rob", "crime"), [(1, "river", 3), (2, "crime", 1)]),
    ):
        arrange()
        assert lexicon.query(query).frame.rows() == expected
        own = str(lexicon.query("SELECT ?base { :lexicon void:uriSpace ?base }").columns["base"][0])
        exported = [triple for triple in lexicon.to_rdflib() if triple[0].startswith(own)]
        assert len(lexicon.query(everything)) == len(exported)
