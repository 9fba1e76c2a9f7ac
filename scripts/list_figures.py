"""How many rows of benchmarks/lists/ `lexgraph new` analyses rightly. Arguments such as test/it.tsv choose lists."""

import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import polars as pl

import lexgraph
from lexgraph.linguistics.relations import RELATIONS, UNORDERED

LISTS = Path(__file__).parents[1] / "benchmarks" / "lists"
_UNORDERED = {RELATIONS[name].code for name in UNORDERED}


def _pair(code: str, *words: str) -> tuple[str, ...]:
    spelled = [word.lower().replace("_", " ") for word in words if word]
    return (code, *(sorted(spelled) if code in _UNORDERED else spelled))


def score(path: Path, folder: Path) -> None:
    """A row is right if it gives just the expected pairs, each with its relation, lemmas and marker."""
    sheet = pl.read_csv(path, separator="\t", infer_schema=False, quote_char=None).with_row_index("row")
    pairs = lexgraph.new(folder, lang=path.stem, source=sheet.drop("expected")).listed()
    found = defaultdict(set)
    for rows, relation, *words in pairs.select("row", "relation", "collocate", "marker", "base").rows():
        for row in rows.split("; "):
            found[int(row)].add(_pair(RELATIONS[relation].code, *words))
    wrong = 0
    for row, phrase, expected in sheet.select("row", sheet.columns[2], "expected").rows():
        if found[row] != {_pair(*each.split()) for each in expected.split(";") if each != "-"}:
            wrong += 1
            print(f"  {phrase}: {'; '.join(map(' '.join, sorted(found[row]))) or 'left out'}, not {expected}")
    labelled = f"{(pairs['lf'] != 'free').sum()} of {pairs.height} pairs have a function"
    print(f"{path.relative_to(LISTS)}: {sheet.height - wrong} of {sheet.height} rows are right; {labelled}")


if __name__ == "__main__":
    for each in [LISTS / name for name in sys.argv[1:]] or sorted(LISTS.glob("*/*.tsv")):
        with tempfile.TemporaryDirectory() as scratch:
            score(each, Path(scratch) / "list.lexicon")
