import gzip
import json
import unicodedata

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lexgraph
from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.corpus.formats import text
from lexgraph.corpus.offsets import locate
from lexgraph.corpus.parsing import parser, passages, pipeline
from lexgraph.corpus.pieces import CorpusFile
from lexgraph.errors import LexgraphError
from tests.corpus.toy_model import DECISION, PAIRS, RAIN, model, pairs  # noqa: F401

# ruff: noqa: F811

STORY = f"{DECISION} {RAIN}\n"


def extract(path, model, **options):
    return lexgraph.extract_pairs(path, **{"lang": "en", "parser": model, "jobs": 1, **options})


def read(path, model, **options):
    (batch,) = open_corpus(path, ReadOptions(lang="en", parser=model, **options)).batches()
    return batch


def divide(content):
    return passages.divide(pl.DataFrame({"text": [content]}), "en").texts


@pytest.mark.parametrize(
    "data",
    [
        STORY.encode(),
        STORY.strip().encode("utf-8-sig"),
        unicodedata.normalize("NFD", STORY).encode(),
        STORY.replace(" rain ", " rain\r\n").encode(),
        STORY.replace(". ", ".\r\r").encode(),
        STORY.replace("decision", "deci-\nsion").replace("Heavy", "Hea\u00advy").encode(),
        STORY.replace(" ", " \t\u00a0").encode(),
    ],
)
def test_a_file_gives_the_same_pairs_however_it_is_saved(tmp_path, model, data):
    (tmp_path / "a b.TXT.gz").write_bytes(gzip.compress(data))
    assert pairs(extract(tmp_path, model).pairs) == PAIRS


def test_sentences_keep_their_text_and_line(tmp_path, model):
    (tmp_path / "a.txt").write_text(
        "\n\nThey made\na decision. Heavy rain fell\non the café.\n\n" + RAIN, "utf-8"
    )
    batch = read(tmp_path / "a.txt", model)
    assert locate(batch)[0].to_list() == [DECISION, RAIN, RAIN]
    assert batch.sentences["line"].to_list() == [3, 4, 7]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_must_be_named(tmp_path, model, encoding):
    (tmp_path / "a.txt").write_text(STORY, encoding)
    with pytest.raises(LexgraphError, match=r"a\.txt.*--encoding"):
        extract(tmp_path, model)
    assert pairs(extract(tmp_path, model, encoding=encoding).pairs) == PAIRS


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("The river rose in\nthe night. We met Dr.\nJones there.", ["The river rose in the night. We met Dr. Jones there."]),
        ("One line.\nanother line!\n", ["One line.", "another line!"]),
        ("RIVER RISES AGAIN\n  The river rose", ["RIVER RISES AGAIN", "The river rose"]),
        ("A flood\nThe river rose in the night and", ["A flood", "The river rose in the night and"]),
        ("They drove along the road to\nLondon in the rain", ["They drove along the road to London in the rain"]),
        ("Bring\n- a coat\n- a torch", ["Bring", "- a coat", "- a torch"]),
        ("It rained.[1][23] It stopped [4].", ["It rained. It stopped."]),
        ("der Ein-\nund Ausgang", ["der Ein- und Ausgang"]),
        ("see " + "x" * 5000 + " here", ["see here"]),
    ],
)  # fmt: skip
def test_line_breaks(content, expected):
    assert divide(content) == expected


@given(st.text('ab C.\n\r\t"é\x00', max_size=60), st.integers(1, 400))
def test_passages_are_bounded_and_lose_no_letter(piece, copies):
    found = divide(f"{piece} " * copies)
    assert all(0 < len(one) <= 2 * passages.MAX_PASSAGE and one == one.strip() for one in found)
    assert "".join("".join(found).split()) == "".join((piece * copies).replace("\x00", "").split())


@pytest.mark.parametrize("between", [" ", "\n", "\n\n"])
def test_a_long_file_is_cut_between_sentences(tmp_path, between):
    path = tmp_path / "a.txt"
    path.write_bytes(between.join([DECISION, RAIN.replace(" on ", between[0] + "on ")] * 2000).encode())
    pieces = list(text.cut(CorpusFile(path, "a.txt", 0), ReadOptions("en"), 30_000))
    assert len(pieces) > 2
    assert b"".join(piece.data for piece in pieces) == path.read_bytes()
    found = [one for piece in pieces for one in divide(piece.data.decode())]
    assert all(one.endswith(".") and len(one) <= passages.MAX_PASSAGE for one in found)


def test_a_parse_is_made_once(tmp_path, model, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path / "cache"))
    runs, run = [], parser.run
    monkeypatch.setattr(parser, "run", lambda *args: runs.append(1) or run(*args))
    for name in ("a.txt", "renamed.txt"):
        (tmp_path / name).write_text(STORY, "utf-8")
        assert pairs(extract(tmp_path / name, model).pairs) == PAIRS
    assert len(runs) == 1

    (kept,) = (tmp_path / "cache" / "parses").iterdir()
    kept.write_bytes(b"cut short")
    assert pairs(extract(tmp_path / "a.txt", model).pairs) == PAIRS
    monkeypatch.setattr(pipeline, "MAX_CACHE_BYTES", 10)
    open_corpus(tmp_path / "a.txt", ReadOptions(lang="en", parser=model))
    assert not kept.exists()


def test_worker_processes_parse_too(tmp_path, model):
    (tmp_path / "a.txt").write_text(STORY * 3, "utf-8")
    found = extract(tmp_path, model, jobs=2, keep_repeats=True).pairs
    assert pairs(found) == PAIRS
    assert set(found["freq"]) == {3}


RECORDS = [{"id": "a", "Text": DECISION, "genre": "news"}, {"id": "b", "Text": RAIN, "genre": "fiction"}]
WRITERS = {
    "a.jsonl": lambda table, path: path.write_text("\n".join(map(json.dumps, table.to_dicts())), "utf-8-sig"),
    "a.json": pl.DataFrame.write_ndjson,
    "a.csv": lambda table, path: table.write_csv(path, separator=";", line_terminator="\r\n"),
    "a.tsv": lambda table, path: table.write_csv(path, separator="\t"),
    "a.parquet": pl.DataFrame.write_parquet,
}


@pytest.mark.parametrize("name", WRITERS)
def test_records_are_documents_with_metadata(tmp_path, model, name):
    WRITERS[name](pl.DataFrame(RECORDS), tmp_path / name)
    batch = read(tmp_path, model)
    assert batch.sentences["document"].to_list() == ["a", "b"]
    assert batch.metadata.drop("source").rows() == [("a", "genre", "news"), ("b", "genre", "fiction")]
    assert pairs(extract(tmp_path, model, where={"genre": "news"}).pairs) == {
        ("verb_object", "decision", "make")
    }

    WRITERS[name](pl.DataFrame(RECORDS).rename({"Text": "Review Body"}), tmp_path / name)
    with pytest.raises(LexgraphError, match="--text-column"):
        extract(tmp_path / name, model)
    assert pairs(extract(tmp_path, model, text_column="review body").pairs) == PAIRS


def test_odd_json_lines(tmp_path, model):
    lines = [{"text": [DECISION, RAIN], "by": {"names": ["x", "y\ud83d"]}, "year": 1999}, {"text": None}, [1]]
    (tmp_path / "a.jsonl").write_text(
        "\n\n".join(map(json.dumps, lines)) + '\n{"text": "cut\n' + "[" * 50_000
    )
    batch = read(tmp_path, model)
    assert batch.sentences.height == 2
    assert batch.metadata.select("name", "value").rows() == [
        ("by.names", "x"),
        ("by.names", "y"),
        ("year", "1999"),
    ]
    assert batch.skipped["line"].to_list() == [5, 6, 7]


@given(st.text('{}[]":, \ntexa\\1', max_size=40), st.sampled_from(["txt", "jsonl", "csv"]))
def test_any_content_is_read_or_refused(tmp_path_factory, model, content, suffix):
    path = tmp_path_factory.mktemp("fuzz") / f"a.{suffix}"
    path.write_text(("text,a\n" if suffix == "csv" else "") + content)
    try:
        batches = list(open_corpus(path, ReadOptions(lang="en", parser=model)).batches())
    except LexgraphError as error:
        assert path.name in str(error)
    else:
        assert all(form in content for batch in batches for form in batch.tokens["form"])


def test_the_saved_parse_reads_as_the_text_did(tmp_path, model, cli):
    pl.DataFrame(RECORDS).write_ndjson(tmp_path / "a.jsonl")
    cli(
        "parse",
        tmp_path / "a.jsonl",
        "-o",
        tmp_path / "a.conllu",
        "--lang",
        "en",
        "--parser",
        model,
        "--jobs",
        1,
    )
    assert "Read 12 words in 2 sentences" in cli.err
    saved = (tmp_path / "a.conllu").read_text("utf-8")
    assert f"# newdoc id = b\n# meta::genre = fiction\n# sent_id = 2\n# text = {RAIN}\n" in saved
    assert "6\tcafé\tcafé\tNOUN\t_\t_\t3\tobl\t_\tSpaceAfter=No\n" in saved
    assert lexgraph.extract_pairs(tmp_path / "a.conllu").pairs.equals(
        extract(tmp_path / "a.jsonl", model).pairs
    )
    assert "also an input" in cli("parse", tmp_path / "a.conllu", "-o", tmp_path / "a.conllu", fails=True)
    assert ".conllu" in cli("parse", tmp_path / "a.conllu", "-o", tmp_path / "notes.txt", fails=True)


@pytest.mark.reference
def test_a_treebank_survives_being_written(shared, tmp_path, cli):
    source = shared / "data/corpora/de-gsd/de_gsd-ud-dev.conllu.gz"
    cli("parse", source, "-o", tmp_path / "a.conllu.gz")
    (before,), (after,) = (open_corpus(path).batches() for path in (source, tmp_path / "a.conllu.gz"))
    assert after.tokens.equals(before.tokens)
    assert after.sentences["sentence_id"].equals(before.sentences["sentence_id"])
