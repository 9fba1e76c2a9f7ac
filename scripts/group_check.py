"""Draw and score the blind check of sense groups: python -m scripts.group_check draw LEXICON... | score

The draw writes benchmarks/blind/groups.tsv, once. The judge is shown a word's `groups`, and each `wording` with its
first example, and answers with a group's number, 0 if none fits, or `x` for a misparse.
"""

import sys
from unittest.mock import patch

import polars as pl

import lexgraph
from lexgraph import classify, schema, wordnet
from lexgraph.classify.senses import partners, readings
from lexgraph.lexicon import groups
from scripts.blind_checks import FOLDER, read, write

TABLE = FOLDER / "groups.tsv"

NOUNS, HIDDEN = {"en": 30}, {"en": 10}
OTHER_NOUNS, PAIRS = 10, 15


def drawn(path: str) -> pl.DataFrame:
    """Nouns that the dictionary divides and that are the base of enough pairs, grouped as a build would group them."""
    snapshot = lexgraph.open(path).snapshot()
    lang, graph = snapshot.lang, wordnet.load(lang=snapshot.lang)
    listings, pairs = partners.listings(lang), snapshot.built("collocations").filter(groups.has_group("base"))
    divided = listings.filter(pl.n_unique("group").over("word", "pos") > 1, pos="NOUN")["word"].implode()
    word = pl.col("base").str.to_lowercase()
    own = pairs.filter(word.is_in(divided), pl.col("relation") != "word_preposition", base_pos="NOUN")
    nouns = own.filter(pl.len().over(word) >= PAIRS).select(word.unique().sort())["base"]
    nouns = nouns.sample(NOUNS.get(lang, OTHER_NOUNS), shuffle=True, seed=0)
    hidden = nouns.head(HIDDEN.get(lang, 0)).implode()
    asked = pairs.filter(
        word.is_in(nouns.implode()) | pl.col("collocate").str.to_lowercase().is_in(nouns.implode())
    )
    shown = readings.listed_groups(lang).filter(~pl.col("word").is_in(hidden))
    with patch.object(readings, "listed_groups", lambda lang: shown):
        table, found, _ = classify.label_corpus(
            asked.select("id", *schema.KEY, "wording"), snapshot.built("examples"), wordnet=graph, lang=lang
        )
    found = groups.named(found, graph.concepts(found["senses"].explode().drop_nulls()), lang).sort("id")
    found = found.with_columns(ours=pl.int_range(1, pl.len() + 1).over("lemma", "pos"))
    menu = pl.format("{} {}", "ours", "name").str.join(" | ").over("lemma", "pos")
    found = found.select("lemma", "ours", sense_group="id", groups=menu)
    table = table.filter(word.is_in(nouns.implode()), pl.col("id").is_in(own["id"].implode())).join(
        found, on="sense_group"
    )
    table = (
        table.sort("id")
        .sample(fraction=1, shuffle=True, seed=0)
        .group_by("lemma", maintain_order=True)
        .head(PAIRS)
    )
    return table.select(
        pl.lit(lang).alias("lang"),
        "lemma",
        pl.col("lemma").is_in(hidden).alias("hidden"),
        "groups",
        "id",
        "wording",
        "ours",
    )


def score() -> None:
    table = read(TABLE).cast({"judged": pl.String}).filter(pl.col("judged") != "x")
    figures = {"pairs": pl.len(), "right": (pl.col("ours").cast(pl.String) == pl.col("judged")).mean()}
    for columns in (["lang"], ["lang", "hidden"]):
        print(table.group_by(columns).agg(**figures).sort(columns))


if __name__ == "__main__":
    if sys.argv[1] == "draw":
        write(pl.concat(map(drawn, sys.argv[2:])), TABLE)
    else:
        score()
