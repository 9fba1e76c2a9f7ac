"""Measure the choice of senses on SemCor (NLTK's `semcor` data)."""

import re
from pathlib import Path
from xml.etree import ElementTree

import nltk
import polars as pl

from lexgraph import classify, wordnet

LETTERS = {"NN": "N", "NNS": "N", "JJ": "A", "DT": "d", "PRP$": "d", "IN": "p", "TO": "p"}
PATTERNS = {
    "adjective_noun": "(?P<collocate>A)(?P<base>N)(?!N)",
    "noun_compound": "(?P<collocate>N)(?P<base>N)(?!N)",
    "verb_object": "(?P<collocate>V)d?A*(?P<base>N)(?!N)",
    "verb_prep_noun": "(?P<collocate>V)(?P<marker>p)d?A*(?P<base>N)(?!N)",
    "subject_verb": "(?<![pdAN])d?A*(?P<base>N)(?P<collocate>V)",
    "noun_prep_noun": "(?P<collocate>N)(?P<marker>p)d?A*(?P<base>N)(?!N)",
}
KEY = ("relation", "base", "marker", "collocate")


def instances(part: str) -> pl.DataFrame:
    """The pairs that tag patterns find in `brown1` or `brown2`, each with its noun's true `synset`."""
    rows = []
    for path in sorted(Path(nltk.data.find(f"corpora/semcor/{part}/tagfiles")).glob("*.xml")):
        for sentence in ElementTree.parse(path).iter("s"):
            tags = "".join(map(_letter, sentence))
            for relation, pattern in PATTERNS.items():
                for match in re.finditer(pattern, tags):
                    found = {role: sentence[match.start(role)] for role in match.groupdict()}
                    marker = found["marker"].text.lower() if "marker" in found else ""
                    base, collocate = (found[role].get("lemma") for role in ("base", "collocate"))
                    rows.append((relation, base, marker, collocate, found["base"].get("lexsn")))
    table = pl.DataFrame(rows, schema=[*KEY, "tag"], orient="row").drop_nulls()
    table = table.with_columns(pl.col("base", "collocate").str.replace_all("_", " "))
    senses = wordnet.load().tables.senses.filter(pl.col("tag").str.starts_with("1:"))
    senses = senses.with_columns(base=pl.col("lemma").str.to_lowercase()).unique(["base", "synset"])
    senses = senses.select("base", "tag", "synset", "rank", polysemous=pl.len().over("base") > 1)
    return table.join(senses, on=["base", "tag"], maintain_order="left")


def _letter(word: ElementTree.Element) -> str:
    tag = word.get("pos", "")
    if tag.startswith("NN") and not (word.text or "").islower():  # lexgraph leaves out names, such as God
        return "x"
    return "V" if tag.startswith("VB") and word.get("lexsn") else LETTERS.get(tag, "x")


def measure(part: str = "brown2") -> dict[str, float]:
    """Over the occurrences of polysemous nouns: the share given a sense, and how those fare."""
    found = instances(part)
    labelled = classify.label(found.group_by(KEY).len("freq").sort(KEY), lang="en")
    english = wordnet.load()
    first = english.lookup(labelled["base"], "NOUN").unique("word", keep="first").sort("word")["synset"]
    labelled = labelled.with_columns(chosen=english.rows(labelled["base_sense"]), first=first)
    nouns = found.filter("polysemous").join(labelled, on=KEY)
    given = nouns.filter(pl.col("chosen") >= 0)
    return given.select(
        nouns=nouns.height,
        given=given.height / nouns.height,
        right=(pl.col("chosen") == pl.col("synset")).mean(),
        first_sense_right=(pl.col("rank") == 1).mean(),
        departures=(pl.col("chosen") != pl.col("first")).mean(),
    ).row(0, named=True)


if __name__ == "__main__":
    print(measure())
