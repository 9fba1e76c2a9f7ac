"""The public functions refuse a wrong argument in our words, and protect what their commands protect."""

import inspect
import shutil
from dataclasses import fields
from pathlib import Path

import msgspec
import numpy as np
import polars as pl
import pytest

import lexgraph
from lexgraph import LexgraphError, classify
from lexgraph.cli import make_parser, options
from lexgraph.corpus import ReadOptions
from lexgraph.lexicon import store
from tests.sentences import transitive

SHEET = "base\tcollocate\tstatus\tnote\nplan\tmake\trejected\tan hour's work\n"
PAIRS = pl.DataFrame({"base": ["rain", "plan"], "collocate": ["heavy", "make"], "lf": ["Magn", "Oper1"]})


SENTENCES = transitive("make", "plan"), transitive("take", "bus"), transitive("take", "walk")


@pytest.fixture
def text(corpus):
    return corpus(*SENTENCES)


@pytest.fixture
def lexicon(lexicon_of):
    return lexicon_of(*SENTENCES)


@pytest.mark.parametrize(
    ("keywords", "error", "message"),
    [
        ({"min_frequency": 2}, TypeError, "build.. got an unexpected .* Did you mean 'min_freq'"),
        ({"min_freq": "2"}, TypeError, "min_freq must be a whole number, not '2'"),
        ({"min_freq": 2.5}, TypeError, "min_freq must be a whole number"),
        ({"examples": True}, TypeError, "examples must be a whole number"),
        ({"reset": "no"}, TypeError, "reset must be True or False"),
        ({"where": "genre=news"}, TypeError, "where must be a dict"),
        ({"where": {"year": 2020}}, TypeError, "each value is text"),
        ({"model": 3}, TypeError, "model must be text or a path"),
        ({"jobs": -1}, LexgraphError, "jobs cannot be -1"),
        ({"min_log_likelihood": float("nan")}, LexgraphError, "cannot be nan"),
        ({"window": 0}, LexgraphError, "from 1 to 50"),
        ({"method": "deps"}, LexgraphError, "Unknown method"),
        ({"encoding": ""}, LexgraphError, "name is empty"),
        ({"wordnet": ""}, LexgraphError, "wordnet is empty"),
        ({"light_verbs": "absent.model"}, LexgraphError, "absent.model"),
    ],
)
def test_a_wrong_argument_builds_nothing(text, tmp_path, keywords, error, message):
    with pytest.raises(error, match=message):
        lexgraph.build(text, tmp_path / "out", lang="en", **keywords)
    assert not (tmp_path / "out").exists()


def test_an_empty_name_is_not_the_current_folder(text, monkeypatch, cli):
    monkeypatch.chdir(text.parent)
    assert "No corpus was given" in cli("extract", "", "-o", "pairs.tsv", fails=True)
    assert "output is empty" in cli("build", text, "-o", "", fails=True)


def test_an_output_that_would_not_be_written_is_refused(tmp_path, cli):
    outputs = "--curves", tmp_path / "a.tsv", "--confusion", tmp_path / "b.tsv"
    assert "--confusion is not for learning curves" in cli("evaluate", "--lang", "en", *outputs, fails=True)


def test_methods_are_checked_too(lexicon):
    for call, message in [
        (lambda: lexicon.sketch(5), r"sketch\(\): word must be text, not 5"),
        (lambda: lexicon.export("a.ttl", license="CC0"), "Did you mean 'licence'"),
        (lambda: lexicon.query("ASK {}", headwords=[1]), "headwords must be a list"),
        (lambda: lexicon.graph.to_networkx(radius="2"), "radius must be a whole number"),
        (lambda: lexicon.to_rdflib(headwords=PAIRS.select("base")), "each value is text"),
        (lambda: lexicon.export_sheet("a.tsv", word=b"plan"), "word must be text"),
        (lambda: lexgraph.open(None), "path must be text or a path"),
        (lambda: lexgraph.classify_pairs(["rain"], lang="en"), "pairs must be .*a DataFrame"),
    ]:
        with pytest.raises(TypeError, match=message):
            call()


@pytest.mark.parametrize("wrong", [0, False, [], PAIRS])
def test_only_none_or_empty_text_clears_a_field(lexicon, wrong):
    with pytest.raises(LexgraphError, match="The lf must be text"):
        lexicon.decide(lexicon.collocations()["id"][0], lf=wrong)
    assert lexicon.history().is_empty()


def test_a_manifest_is_what_its_type_says(lexicon):
    assert msgspec.convert(lexicon.manifest, store.Manifest) == lexicon.manifest
    assert set(lexicon.manifest["settings"]) == set(store.Settings.__annotations__)
    assert {each.name for each in fields(ReadOptions)} <= set(lexicon.manifest["settings"])


def test_a_sheet_never_replaces_the_corpus(text, tmp_path):
    odd = text.rename(tmp_path / "corpus.tsv")
    lexicon, before = lexgraph.build(odd, tmp_path / "a", lang="en", input_format="conllu"), odd.read_bytes()
    with pytest.raises(LexgraphError, match="also an input"):
        lexicon.export_sheet(odd, overwrite=True)
    assert odd.read_bytes() == before


def test_numpys_numbers_and_any_collection_will_do(text, tmp_path):
    built = lexgraph.build(text, tmp_path / "a", lang="en", min_freq=np.int64(1), min_log_likelihood=0)
    assert built.manifest["options"] == {"lang": "en", "min_freq": 1, "min_log_likelihood": 0}
    for words in ("bus", {"bus"}, pl.Series(["bus"])):
        (written,) = built.export(tmp_path / "a.tsv", headwords=words, min_log_dice=-3)[:1]
        assert set(pl.read_csv(written, separator="\t")["base"]) == {"bus"}


def test_no_function_replaces_unimported_work(lexicon, text, tmp_path):
    light = pl.DataFrame({"base": ["walk", "bus"], "collocate": "take", "lvc": [True, False]})
    for write in [
        lexicon.export,
        lambda path, **more: lexgraph.extract_pairs(text, path, **more),
        lambda path, **more: lexgraph.annotate(text, path, **more),
        lambda path, **more: lexgraph.classify_pairs(PAIRS, path, lang="en", **more),
        lambda path, **more: lexgraph.train(PAIRS, path, lang="en", method="typical-verb", **more),
        lambda path, **more: classify.lightverbs.train(light, path, lang="en", **more),
        lambda path, **more: lexgraph.parse(text, path.rename(path.with_suffix("")), **more),
    ]:
        (path := tmp_path / "sheet.tsv").write_text(SHEET)
        with pytest.raises(LexgraphError, match="not imported"):
            write(path)
        kept = path if path.exists() else path.with_suffix("")
        assert kept.read_text() == SHEET
        write(kept.rename(path), overwrite=True)
        assert kept.read_bytes() != SHEET.encode()
    (path := tmp_path / "sheet.gexf").write_text(SHEET)
    with pytest.raises(LexgraphError, match="not imported"):
        lexicon.graph.write(path)
    with pytest.raises(LexgraphError, match="also an input"):
        lexicon.export(text, format="turtle", overwrite=True)


def test_a_build_uses_a_light_verb_model_and_keeps_it(text, tmp_path, cli):
    def light():
        return set(lexgraph.open(folder).collocations().filter("lvc")["base"])

    folder, model = tmp_path / "my.lexicon", tmp_path / "lvc.model"
    contrary = {
        "base": ["bus", "walk", "plan"],
        "collocate": ["take", "take", "make"],
        "lvc": [True, False, False],
    }
    classify.lightverbs.train(pl.DataFrame(contrary), model, lang="en")
    cli("build", text, "-o", folder, "--light-verbs", model)
    assert "bus" in light()
    cli("build", text, "-o", folder)
    assert "--light-verbs lvc.model" in cli.err and "bus" in light()
    shutil.move(model, tmp_path / "moved.model")
    assert "Name it with --light-verbs" in cli("build", text, "-o", folder, fails=True)
    cli("build", text, "-o", folder, "--reset")
    assert "walk" in light() and "bus" not in light()


@pytest.mark.parametrize(
    ("command", "function"),
    {"build": "build", "extract": "extract_pairs", "parse": "parse", "annotate": "annotate"}.items(),
)
def test_a_command_and_its_function_take_the_same_words(command, function):
    given = options.keywords(make_parser().parse_args([command, "a", "-o", "b"]))
    assert set(given) == set(inspect.signature(getattr(lexgraph, function)).parameters)


def test_help_lists_every_command_under_a_task(cli):
    listed = {
        line.split()[0] for line in cli("--help").partition("\nto ")[2].splitlines() if line[:2] == "  "
    }
    assert listed == {path.stem for path in Path(lexgraph.cli.commands.__path__[0]).glob("[a-z]*.py")}


def test_the_summary_counts_a_word_once_whatever_its_parts_of_speech(lexicon_of):
    lexicon = lexicon_of("make//VERB/0/root plan//NOUN/1/obj", "plan//VERB/0/root trip//NOUN/1/obj")
    assert lexicon.manifest["summary"]["headwords"] == len(list(lexicon)) == 3
