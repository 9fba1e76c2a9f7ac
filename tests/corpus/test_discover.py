import re
from pathlib import Path

import pytest

from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.corpus.discover import discover
from lexgraph.errors import LexgraphError
from tests.sentences import conllu, transitive

PROSE = "They made a decision, and the rain fell on the town.\n"
TREEBANK = conllu(transitive("make", "plan"))


def formats(root, *more, **contents):
    for name, content in contents.items():
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    found = discover(dict.fromkeys([root, *more], ""), ReadOptions("en"), Path)
    return {file.path.name: format.name for format, file in found.files}, found


def test_only_text_is_taken_for_text(tmp_path):
    texts = {"a.txt": PROSE, "empty.txt": "", "14826": PROSE, "ep-00.de": PROSE, "figures.txt": "1, 2, 3"}
    texts["list.txt"] = "About 1,000 pages of maps, text, and pictures\n"
    others = {
        "README.txt": PROSE,
        "LICENSE": PROSE,
        "core": b"\x7fELF\x00\x00" + PROSE.encode(),
        "picture.txt": b"\x89PNG\r\n\x1a\n\x00\x00",
        "run": "#!/bin/sh\necho hello there\n",
        "script.py": "import this\n",
        "feed.xml": f"<rss>{PROSE}</rss>",
        "index.csv": "file,year\na.txt,1999\n",
    }
    kinds, found = formats(tmp_path, **texts, **others)
    assert kinds == dict.fromkeys(texts, "text")
    assert {name.rpartition("/")[2] for name in found.passed_over} == set(others)
    with pytest.raises(LexgraphError, match="--input-format"):
        formats(tmp_path / "feed.xml")
    with pytest.raises(LexgraphError, match="not UTF-8 text"):
        formats(tmp_path / "core")


@pytest.mark.parametrize("name", ["a.conll", "a.xml", "a.vrt", "a.jsonl", "a.txt", "a"])
def test_utf16_in_a_folder_is_not_left_out(tmp_path, name):
    with pytest.raises(LexgraphError, match=f"{name}: this is not UTF-8"):
        formats(tmp_path, **{"b.conllu": TREEBANK, name: TREEBANK.encode("utf-16")})


def test_utf16_without_its_mark_is_not_taken_for_utf8(tmp_path):
    (tmp_path / "a.txt").write_bytes(PROSE.encode("utf-16-le"))
    with pytest.raises(LexgraphError, match="--encoding"):
        discover({tmp_path: ""}, ReadOptions("en", input_format="text"), Path)


def test_stray_files_are_listed(tmp_path):
    strays = {
        ".DS_Store": b"\0\0\0\1Bud1",
        "._a.conllu": b"\0\5\26\7",
        "Licence.txt": PROSE,
        "a.conllu~": TREEBANK,
    }
    strays |= {"photo.jpg": b"\xff\xd8\xff\xe0\0\x10JFIF\0", "words.csv": "word,pos\n" + "rain,NOUN\n" * 9}
    kinds, found = formats(tmp_path, **strays, **{"a.conllu": TREEBANK})
    assert list(kinds) == ["a.conllu"]
    assert {name.rpartition("/")[2] for name in found.passed_over} == set(strays)


def test_files_in_different_languages_are_pointed_out(tmp_path):
    def tagged(sentence):
        return (" ".join(f"{word}/NOUN" for word in sentence.split()) + "\n") * 40

    (tmp_path / "a.txt").write_text(tagged("the rain and the wind of the north was in it"))
    (tmp_path / "b.txt").write_text(tagged("it is the end of the day and that was all"))
    assert not open_corpus(tmp_path, ReadOptions(lang="en")).warnings
    (tmp_path / "c.txt").write_text(tagged("der Regen und die Sonne ist nicht mit dem Wind"))
    assert re.search(r"b.txt is en, .*c.txt is de", open_corpus(tmp_path, ReadOptions(lang="en")).warnings[0])


def test_a_named_file_may_have_any_ending(tmp_path):
    (tmp_path / "notes.md").write_text(PROSE)
    assert formats(tmp_path / "notes.md")[0] == {"notes.md": "text"}


def test_text_beside_a_treebank_is_read_only_if_named(tmp_path):
    kinds, found = formats(tmp_path, **{"a.conllu": TREEBANK, "a.txt": PROSE, "b.txt": TREEBANK})
    assert kinds == {"a.conllu": "conllu", "b.txt": "conllu"}
    assert "raw text was not read" in found.warnings[0]
    kinds, found = formats(tmp_path, tmp_path / "a.txt")
    assert kinds["a.txt"] == "text"
    assert not found.passed_over + found.warnings


def test_paths_may_come_in_any_collection(tmp_path):
    (path := tmp_path / "a.conllu").write_text(TREEBANK)
    for source in (tmp_path.glob("*"), (path,), {str(path)}, [path, tmp_path]):
        assert [file.path for file in open_corpus(source, ReadOptions(lang="en")).files] == [path]
