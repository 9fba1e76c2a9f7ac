import polars as pl
import pytest

import lexgraph
from lexgraph.linguistics import inventory

# A clause for each relation, so that a gold pair reaches the lexicon the way a corpus would bring it.
CLAUSES = {
    "verb_object": "{1}//VERB/0/root {0}//NOUN/1/obj",
    "subject_verb": "{0}//NOUN/2/nsubj {1}//VERB/0/root",
    "adjective_noun": "{1}//ADJ/2/amod {0}//NOUN/0/root",
}


def simulate(shared, lang, corpus, folder):
    """The share of wrong labels among the queue's first 200 gold pairs, and among all of them."""
    gold = pl.read_csv(shared / f"data/gold/lexical-functions/{lang}.tsv", separator="\t", quote_char=None)
    gold = gold.filter(pl.all_horizontal(pl.col("base", "collocate").str.contains(r"^\pL+$")))
    relations = {
        name: next((r for r in CLAUSES if r in lf.relations), None)
        for name, lf in inventory.FUNCTIONS.items()
    }
    gold = gold.with_columns(relation=pl.col("lf").replace_strict(relations)).drop_nulls("relation")
    path = corpus(
        *(CLAUSES[r].format(*pair) for r, *pair in gold.select("relation", "base", "collocate").rows())
    )
    answers = gold.group_by("relation", "base", "collocate").agg(right="lf")
    queue = lexgraph.build(path, folder, lang=lang, min_freq=1).queue()
    queue = queue.join(answers, on=["relation", "base", "collocate"], maintain_order="left")
    wrong = queue.select(
        ((pl.col("lf") != "free") & ~pl.col("lf").is_in("right")).fill_null(False)
    ).to_series()
    return wrong.head(200).mean(), wrong.mean()


@pytest.mark.reference
@pytest.mark.parametrize("lang", ["en", "es", "fr"])
def test_the_queue_finds_wrong_labels_sooner_than_chance(shared, lang, corpus, tmp_path):
    first, anywhere = simulate(shared, lang, corpus, tmp_path / "gold.lexicon")
    print(f"{lang}: {first * 200:.0f} wrong in the first 200, {anywhere * 200:.1f} in a random 200")  # noqa: T201
    assert first >= 1.5 * anywhere > 0
