import polars as pl
import pytest

from benchmarks.lightverbs import krenn, parseme
from lexgraph.classify import lightverbs

pytestmark = pytest.mark.reference


@pytest.mark.parametrize(
    ("lang", "untrained", "trained"), [("bg", 0.53, 0.59), ("fr", 0.63, 0.66), ("en", 0.33, 0.42)]
)
def test_parseme(shared, lang, untrained, trained):
    files = parseme(shared, lang)
    assert lightverbs.evaluate(files, lang=lang, trained=True)["f1"] >= untrained
    assert lightverbs.evaluate(files, lang=lang)["f1"] >= trained


def test_balanced_bulgarian_types(shared):
    ours, paper = (
        lightverbs.evaluate(parseme(shared, "bg"), lang="bg", balanced=True, method=method)["f1"]
        for method in ("default", "j48")
    )
    assert ours >= 0.82 and ours > paper + 0.05


def test_krenn(shared):
    assert lightverbs.evaluate(krenn(shared, "is.colloc"), lang="de")["average_precision"] >= 0.70


def test_the_written_file_has_what_was_scored(shared, tmp_path):
    def constructions(path):
        lines = pl.read_csv(
            path, separator="\t", quote_char=None, comment_prefix="#", has_header=False, infer_schema=False
        )
        found, sentence = {}, 0
        for word, *_, codes in lines.rows():
            sentence += word is None
            for number, _, category in (code.partition(":") for code in (codes or "*").split(";")):
                found.setdefault((sentence, number), [category]).append(word)
        return {(key[0], *words) for key, (category, *words) in found.items() if category.startswith("LVC")}

    (gold,) = parseme(shared, "fr")
    lightverbs.annotate(gold, tmp_path / "out.cupt", lang="fr")
    ours, theirs = constructions(tmp_path / "out.cupt"), constructions(gold)
    scored = lightverbs.evaluate(gold, lang="fr", trained=True)
    assert len(theirs) == scored["gold"]
    # A construction that the file marks as an idiom stays an idiom.
    assert len(ours & theirs) == scored["right"] and scored["found"] - 15 <= len(ours) <= scored["found"]
