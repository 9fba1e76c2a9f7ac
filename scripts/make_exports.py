"""Write ontology/ and exports/: the vocabulary, and part of the sample lexicon in every text format."""

import shutil
import tempfile
from pathlib import Path

import lexgraph
from lexgraph.publish.rdf import vocabulary
from lexgraph.publish.sparql import examples

ROOT = Path(__file__).parents[1]
SAMPLE = Path(lexgraph.__file__).with_name("sample") / "sample.conllu"

FILES = {
    "sample.ttl": "turtle",
    "sample.nt": "ntriples",
    "sample.jsonld": "jsonld",
    "sample.rdf": "rdfxml",
    "sample.tei.xml": "tei-lex0",
    "sample.dmlex.xml": "dmlex",
    "sample.dmlex.json": "dmlex",
    "sample.lift": "lift",
    "sample.lmf.xml": "wn-lmf",
    "sample.tsv": "tsv",
}

SETTINGS = {
    "headwords": ["decision", "rain"],
    "title": "The lexgraph sample lexicon",
    "licence": "https://opensource.org/license/mit",
    "corpus_licence": "https://opensource.org/license/mit",
}


def write_ontology(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    (folder / "lexgraph.ttl").write_bytes(vocabulary.turtle())
    shutil.copyfile(vocabulary.SHAPES, folder / "shapes.ttl")


def write_exports(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        lexicon = lexgraph.build(SAMPLE, Path(scratch) / "sample.lexicon", lang="en")
        for name, format in FILES.items():
            lexicon.export(folder / name, format=format, **SETTINGS)
    shutil.rmtree(folder / "queries", ignore_errors=True)
    shutil.copytree(examples.FOLDER, folder / "queries")


if __name__ == "__main__":
    write_ontology(ROOT / "ontology")
    write_exports(ROOT / "exports")
