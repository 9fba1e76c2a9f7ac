"""Labelling a table of pairs, with senses and reasons. No other tool does it, so there is no peer."""

import numpy as np
import polars as pl

from benchmarks.harness import Bench
from lexgraph import wordnet
from lexgraph.linguistics.relations import RELATIONS

SHARES = {
    "verb_object": 0.25,
    "adjective_noun": 0.25,
    "verb_prep_noun": 0.15,
    "subject_verb": 0.1,
    "noun_prep_noun": 0.1,
    "noun_compound": 0.08,
    "adverb_verb": 0.05,
    "adverb_adjective": 0.02,
}


def pairs(size: int) -> pl.DataFrame:
    """Distinct pairs of real words, each word drawn about as often as English uses it."""
    tables, random = wordnet.load().tables, np.random.default_rng(0)
    senses = tables.senses.with_columns(tables.synsets["pos"].gather(tables.senses["synset"]))
    words = senses.group_by("lemma", "pos").agg(pl.col("count").sum() + 0.1).sort("lemma", "pos")

    def draw(pos: str | None, count: int) -> pl.Series:
        options = words.filter(pos=pos)
        chances = options["count"].to_numpy() / options["count"].sum()
        return options["lemma"].gather(random.choice(options.height, count, p=chances))

    parts = []
    for name, share in SHARES.items():
        relation, count = RELATIONS[name], int(2 * size * share)
        markers = random.choice(["in", "of", "to", "on", "with"] if "prep" in name else [""], count)
        part = {"base": draw(relation.base_pos, count), "collocate": draw(relation.collocate_pos, count)}
        parts.append(pl.DataFrame(part | {"marker": markers, "relation": name, "freq": 3}))
    return pl.concat(parts).unique(maintain_order=True).sample(size, shuffle=True, seed=0)


def run(bench: Bench) -> None:
    table = pairs(2_000 if bench.quick else 100_000)
    for kind, rows in (("extracted pairs", table), ("pairs of a bare list", table["base", "collocate"])):
        rows.write_csv(bench.work / "pairs.tsv", separator="\t")
        ours = bench.lexgraph(
            "classify", bench.work / "pairs.tsv", "-o", bench.work / "out.tsv", "--lang", "en"
        )
        bench.report(f"`classify`, {table.height:,} {kind}", ours)
