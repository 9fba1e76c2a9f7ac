"""Light verbs: the speed of `annotate`. Run as a script, it prints its table in docs/quality.md."""

import sys
from pathlib import Path

import polars as pl

import lexgraph
from benchmarks.harness import ONE_CORE, Bench
from lexgraph import wordnet
from lexgraph.classify import lightverbs
from lexgraph.classify.method_names import LIGHT_VERB_METHODS
from lexgraph.io import files

# The least that any detector does with the usual library: read, look each verb up, and write.
PEER = """
import sys, conllu
light = {"make", "take", "give", "have", "do"}
with open(sys.argv[1], encoding="utf-8") as source, open(sys.argv[2], "w", encoding="utf-8") as target:
    for sentence in conllu.parse_incr(source):
        verbs = {word["id"] for word in sentence if word["lemma"] in light}
        for word in sentence:
            word["mwe"] = "1:LVC.full" if word["deprel"] == "obj" and word["head"] in verbs else "*"
        target.write(sentence.serialize())
"""


def run(bench: Bench) -> None:
    copies, corpus, output = 1 if bench.quick else 5, bench.work / "lvc.conllu", bench.work / "lvc.cupt"
    corpus.write_bytes(
        files.read_text(bench.shared / "data/corpora/en-ewt/en_ewt.conllu.gz").encode() * copies
    )
    ours = bench.lexgraph("annotate", corpus, "-o", output, "--lang", "en")
    theirs = bench.process(sys.executable, "-c", PEER, corpus, output)
    bench.report(
        f"Annotate {copies * 0.255:.2f}M words",
        ours,
        ONE_CORE.format("conllu with a list of five verbs"),
        theirs,
    )

    size, english = 50_000 if bench.quick else 500_000, wordnet.load()
    pairs = lexgraph.extract_pairs(bench.shared / "data/corpora/en-ewt", lang="en").pairs
    pairs = pairs.sample(size, with_replacement=True, seed=0).with_columns(pl.col("base").shuffle(0))
    timing = bench.call(lambda: lightverbs.mark(pairs, lang="en", wordnet=english))
    bench.report(f"Mark light verbs among {size:,} collocations", timing)


def parseme(shared: Path, lang: str) -> list[Path]:
    return sorted((shared / "data/gold/parseme-1.1" / lang).glob("*.cupt.gz"))


def krenn(shared: Path, label: str) -> pl.DataFrame:
    """Krenn's pairs, whose `PP` is written as `zu+:Verfügung`, and whose MI is to base 10."""
    table = pl.read_csv(shared / "data/gold/krenn/KrennPPV.tsv", separator="\t", quote_char=None, glob=False)
    return table.select(
        "freq",
        base=pl.col("PP").str.extract(":(.*)"),
        marker=pl.col("PP").str.extract("^([^+:]+)"),
        collocate="verb",
        lvc=label,
        log_likelihood="log.like",
        pmi=pl.col("MI") / pl.lit(2.0).log10(),
        t_score="t.score",
        dice="Dice",
    )


def quality(shared: Path) -> None:
    columns = [(parseme(shared, lang), lang, False, "f1") for lang in ("bg", "fr", "en", "es", "de")]
    columns += [(parseme(shared, "bg"), "bg", True, "f1")]
    columns += [(krenn(shared, label), "de", False, "average_precision") for label in ("is.colloc", "is.SVC")]
    for method in (None, *LIGHT_VERB_METHODS):
        scores = (
            lightverbs.evaluate(data, lang=lang, method=method, trained=not method, balanced=balanced)[
                measure
            ]
            for data, lang, balanced, measure in columns
        )
        print("|", method or "untrained", *(f"| {score:.3f}" for score in scores), "|", flush=True)


if __name__ == "__main__":
    quality(Path(sys.argv[1]))
