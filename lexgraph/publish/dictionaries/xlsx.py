"""A workbook: the table of `tsv`, the verbs' frames, a key to the functions, and the credits."""

from pathlib import Path

import polars as pl

from lexgraph.io import outputs, workbooks
from lexgraph.publish.dictionaries import tsv
from lexgraph.publish.dictionaries.content import Dictionary


def write(dictionary: Dictionary, path: Path) -> list[Path]:
    functions = [(f.name, f.paraphrase, f.definition) for f in dictionary.functions]
    others = {
        "Frames": dictionary.all.frames.select("verb", "frame", "pattern", "freq", "share", "fillers"),
        "Functions": pl.DataFrame(functions, ["lf", "meaning", "definition"], orient="row"),
        "About": pl.DataFrame({"about": [dictionary.title, *dictionary.credits]}),
    }
    with outputs.replacing(path) as stream:
        workbooks.write_xlsx(tsv.table(dictionary), stream, widths={"about": 150}, others=others)
    return [path]
