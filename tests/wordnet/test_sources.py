import json
import os
import shutil
import zipfile

import pytest

from lexgraph.errors import LexgraphError
from lexgraph.io import archives, files
from lexgraph.wordnet import assembling, load, sources, tables


def test_a_wordnet_is_compiled_once_until_it_changes(texts, write, monkeypatch):
    path = write("once.tsv", texts.taxonomy)
    first = load(path)
    with monkeypatch.context() as patch:
        patch.delattr(assembling, "assemble")
        again = load(path)
    assert again.describe() == first.describe()
    assert again.tables.senses.equals(first.tables.senses)
    write("once.tsv", texts.taxonomy.replace("cane", "lupo"))
    assert load(path).synsets("lupo")


def test_a_damaged_cache_is_made_again(texts, write, monkeypatch, tmp_path):
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path / "cache [1]"))
    path = write("a.tsv", texts.taxonomy)
    load(path)
    (folder,) = files.cache_folder("wordnets").iterdir()
    (folder / "senses.parquet").write_bytes(b"oops")
    assert load(path).synsets("cane")
    assert tables.read(folder).senses.height == 4


def test_lang_chooses_within_a_folder(texts, write):
    folder = write("ita/a.tab", texts.omw).parents[1]
    write("por/a.tab", "# Outro\tpor\n02084071-n\tlemma\tcão\n")
    write("README", "word, hypernym: the columns")
    assert load(folder, lang="pt-BR").synsets("cão")
    assert "Choose by --lang" in load(folder).describe()["warnings"][0]
    assert "not of 'de'" in load(folder / "ita", lang="de").describe()["warnings"][0]
    with pytest.raises(LexgraphError, match="languages are it, pt"):
        load(folder, lang="de")


@pytest.mark.parametrize("kind", ["zip", "xztar"])
def test_archives(database, tmp_path, kind):
    archive = shutil.make_archive(str(tmp_path / "wn"), kind, database.parent)
    assert load(archive).size == 6
    os.truncate(archive, 300)
    with pytest.raises(LexgraphError, match=r"wn\.\S+: the archive is damaged"):
        load(archive)


def test_an_archive_stays_in_its_folder_and_its_limits(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as zipped:
        zipped.writestr("../up.tab", "00001740-n\tlemma\ta\noops\n")
    archives.unpack(tmp_path / "a.zip", tmp_path / "out", max_bytes=100, max_files=10)
    assert (tmp_path / "out" / "up.tab").exists()
    with pytest.raises(LexgraphError, match=r"a\.zip.up\.tab, line 2"):
        load(tmp_path / "a.zip")
    monkeypatch.setattr(sources, "MAX_UNPACKED", 5)
    with pytest.raises(LexgraphError, match="holds over"):
        load(tmp_path / "a.zip")


def test_nltk_data(database, tmp_path, monkeypatch):
    shutil.make_archive(str(tmp_path / "corpora" / "wordnet"), "zip", database.parent)
    monkeypatch.setattr("nltk.data.path", [str(tmp_path)])
    assert load("nltk:wordnet").size == 6
    with pytest.raises(LexgraphError, match=r"nltk\.downloader wordnet31"):
        load("nltk:wordnet31")


def test_lexicons_installed_in_wn(texts, write, tmp_path, monkeypatch):
    import wn

    monkeypatch.setattr(wn.config, "_data_directory", tmp_path / "wn")
    monkeypatch.setattr(wn.config, "_dbpath", tmp_path / "wn" / "wn.db")
    with pytest.raises(LexgraphError, match="mini-it: no file, folder"):
        load("mini-it")
    assert not (tmp_path / "wn").exists()
    (tmp_path / "wn").mkdir()
    wn.add(write("a.xml", texts.lmf.replace("elsewhere", "s-animal")), progress_handler=None)
    for name in "mini-it", "wn:mini-it:2":
        assert load(name).synsets("cane")[0].hypernyms()[0].lemmas == ["bestia", "animale", "bestiola"]
    with pytest.raises(LexgraphError, match="no file, folder"):
        load("mini-it:3")


def test_the_command_counts(cli, texts, write):
    path = write("a.xml", texts.lmf)
    about = json.loads(cli("wordnet", path, "--format", "json"))
    assert (about["synsets"], about["dangling_relations"], about["licence"]) == (3, 1, "CC0")
    assert "were dropped: 1" in cli.err
    assert "synsets             117,659\n" in cli("wordnet", "en")
    assert "no wordnet is in this folder" in cli("wordnet", write("empty/notes", "x").parent, fails=True)


def test_the_command_looks_up(cli, texts, write):
    path, tops = write("a.xml", texts.lmf), write("tops.tsv", "ili\ttop_concepts\ni35563\tAnimal\n")
    (entry,) = json.loads(
        cli("wordnet", path, "cani", "--with", tops, "--translate", "de", "--format", "json")
    )
    assert (entry["sense"], entry["hypernyms"], entry["top_concepts"]) == ("i46360", ["bestia"], ["Animal"])
    assert "Hund" in entry["translations"]
    assert "  definition          è fedele\n" in cli("wordnet", path, "cane", "--pos", "noun")
    assert json.loads(cli("wordnet", path, "qqq", "--format", "json")) == []
    assert "does not have 'qqq'" in cli.err
