"""Raw text: a build beside a loop over spaCy. Run as a script, it prints the agreement table in docs/quality.md."""

import os
import re
import shutil
import sys
import tempfile
from pathlib import Path
from unittest import mock

import polars as pl
from nltk.corpus import abc

import lexgraph
from benchmarks.harness import Bench, Timing
from lexgraph.corpus.parsing import models
from lexgraph.io import files

# The mapping and the mending were developed on the other GUM documents, and on the treebanks' dev files.
HELD_OUT = {
    "English, GUM news and biographies": ("en", "en-gum/en_gum.conllu.gz"),
    "Spanish, AnCora": ("es", "es-ancora/es_ancora-ud-test.conllu.gz"),
    "Spanish, GSD": ("es", "es-gsd/es_gsd-ud-test.conllu.gz"),
    "French, Sequoia without its medical part": ("fr", "fr-sequoia/fr_sequoia-ud-test.conllu.gz"),
    "French, GSD": ("fr", "fr-gsd/fr_gsd-ud-test.conllu.gz"),
    "German, GSD": ("de", "de-gsd/de_gsd-ud-test.conllu.gz"),
    "Italian, ISDT": ("it", "it-isdt/it_isdt-ud-test.conllu.gz"),
    "Portuguese, Bosque": ("pt", "pt-bosque/pt_bosque-ud-test.conllu.gz"),
    "Dutch, Alpino": ("nl", "nl-alpino/nl_alpino-ud-test.conllu.gz"),
}


def run(bench: Bench) -> None:
    treebanks = [bench.shared / f"data/corpora/en-{name}/en_{name}.conllu.gz" for name in ("gum", "ewt")]
    sentences = [text for path in treebanks for text in _texts(files.read_text(path))]
    texts = {
        "GUM and EWT": [" ".join(sentences[at : at + 5]) for at in range(0, len(sentences), 5)],
        "ABC news": [line for line in abc.raw().splitlines() if line.strip()],
    }
    for name, paragraphs in texts.items():
        _beside_spacy(bench, name, paragraphs[:300] if bench.quick else paragraphs)


def _beside_spacy(bench: Bench, name: str, paragraphs: list[str]) -> None:
    """Each side gets the better of two runs, and lexgraph has one more with an empty cache."""
    corpus, lexicon, cache = (bench.work / each for each in ("raw.txt", "raw.lexicon", "raw-cache"))
    corpus.write_text("\n\n".join(paragraphs), encoding="utf-8")
    model = models.find("en").folder

    def build(*forgotten: Path) -> Timing:
        for folder in forgotten:
            shutil.rmtree(folder, ignore_errors=True)
        with mock.patch.dict(os.environ, LEXGRAPH_CACHE=str(cache)):
            return bench.lexgraph("build", corpus, "-o", lexicon, "--lang", "en", "--parser", model)

    very_first, ours, theirs = build(lexicon, cache), [], []
    for batch_size in (32, 256):
        ours.append(build(lexicon, cache / "parses"))
        theirs.append(
            bench.process(sys.executable, "-m", "benchmarks.peers.spacy_pipe", model, corpus, batch_size)
        )
    task = f"`build`, {sum(len(text.split()) for text in paragraphs):,} words of raw text, {name}"
    bench.report(task, min(ours), "spaCy on all cores: only parsing, without named entities", min(theirs))
    bench.report("The same as the first build after installing", very_first, "spaCy", min(theirs))
    bench.report("The same again", build())
    bench.report("The same into a new lexicon, from the kept parses", build(lexicon))


def _texts(conllu: str) -> list[str]:
    return re.findall(r"(?m)^# text = (.*)", conllu)


def held_out(shared: Path, name: str) -> str:
    treebank = files.read_text(shared / "data/corpora" / HELD_OUT[name][1])
    if "GUM" in name:
        documents = re.split(r"(?=# newdoc id)", treebank)
        return "".join([one for one in documents if re.match(r"# newdoc id = GUM_(news|bio)_", one)][1::2])
    return "".join(f"{block}\n\n" for block in treebank.split("\n\n") if "sent_id = emea" not in block)


def agreement(shared: Path, name: str) -> tuple[int, float, float, float]:
    """The words, and the precision, recall and F1 of verb-object pairs from raw sentences against the gold trees'."""
    treebank = held_out(shared, name)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "gold.conllu").write_text(treebank, encoding="utf-8")
        Path(folder, "raw.txt").write_text("\n".join(_texts(treebank)), encoding="utf-8")
        results = [
            lexgraph.extract_pairs(Path(folder, file), lang=HELD_OUT[name][0], jobs=1)
            for file in ("gold.conllu", "raw.txt")
        ]
    gold, found = (result.pairs.filter(relation="verb_object") for result in results)
    shared_freq = pl.min_horizontal("freq", "freq_right").sum()
    hits = gold.join(found, on=["base", "collocate"]).select(shared_freq).item()
    wanted, given = int(gold["freq"].sum()), int(found["freq"].sum())
    return results[0].summary["words"], hits / given, hits / wanted, 2 * hits / (wanted + given)


if __name__ == "__main__":
    print("| Text | Words | Precision | Recall | F1 |\n|---|--:|--:|--:|--:|")
    for title in HELD_OUT:
        print("| {} | {:,} | {:.3f} | {:.3f} | {:.3f} |".format(title, *agreement(Path(sys.argv[1]), title)))
