"""The longest waits on a large lexicon. Where a library does most of the work, it is timed alone on finished input."""

import gc
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
import rdflib

import lexgraph
from benchmarks.harness import Bench
from benchmarks.inputs import lexicons

EVERY_TRIPLE = "SELECT * { ?s ?p ?o } LIMIT 1"
OXIGRAPH = """
import sys, pyoxigraph as ox
store = ox.Store(sys.argv[1])
store.bulk_load(path=sys.argv[2], lenient=True)
store.flush()
"""


def _first_queries(bench: Bench, path: Path, folder: Path) -> None:
    size = lexicons.size_of(path)
    for name in ("intensify", "word-sketch"):
        lexicons.forget_store(path)
        bench.report(f"The first query, `{name}`, on {size}", bench.lexgraph("query", path, name))
    lexicons.forget_store(path)
    ours = bench.lexgraph("query", path, EVERY_TRIPLE)
    [dump] = lexgraph.open(path).export(folder / "all.nt")
    floor = bench.process(sys.executable, "-c", OXIGRAPH, folder / "store", dump)
    bench.report(
        "The first query, if it needs every triple", ours, "Oxigraph alone, loading N-Triples", floor
    )
    dump.unlink()
    shutil.rmtree(folder / "store")
    bench.report(
        "A query with another `--title`", bench.lexgraph("query", path, "sources", "--title", "Mine")
    )

    sheet = folder / "accepted.tsv"
    lexgraph.open(path).export_sheet(sheet)
    rows = pl.read_csv(sheet, separator="\t", infer_schema=False)
    rows.with_columns(status=pl.lit("accepted")).write_csv(sheet, separator="\t")
    bench.report("Import a sheet that accepts them all", bench.lexgraph("review", "import", path, sheet))
    bench.report("The next query", bench.lexgraph("query", path, EVERY_TRIPLE), "the first query", ours)


def _rdflib(bench: Bench, path: Path) -> None:
    made = []
    ours = bench.call(lambda: made.append(lexgraph.open(path).to_rdflib()))
    triples, graph = list(made.pop()), rdflib.Graph()
    gc.collect()
    gc.disable()
    floor = bench.call(lambda: [graph.store.add(triple, graph) for triple in triples])
    gc.enable()
    bench.report(
        f"`to_rdflib()` on {lexicons.size_of(path)}", ours, "rdflib alone, adding finished terms", floor
    )


def run(bench: Bench) -> None:
    path = lexicons.english(bench, "large")
    size = lexicons.size_of(path)
    with TemporaryDirectory(dir=bench.work) as name:
        folder = Path(name)
        book = folder / "sheet.xlsx"
        bench.report(
            f"`review export`, a workbook of {size}", bench.lexgraph("review", "export", path, "-o", book)
        )
        bench.report("`review import` of it, unchanged", bench.lexgraph("review", "import", path, book))
        bench.report(f"The site of {size}", bench.lexgraph("export", path, "-o", folder / "site.html"))
        _first_queries(bench, path, folder)
    lexicons.forget_store(path)
    _rdflib(bench, lexicons.english(bench, "small"))
