"""Version 1 of Universal Dependencies."""

from lexgraph.linguistics.trees import Trees


def restructure(trees: Trees) -> None:
    trees.retag(trees.tagged("CONJ"), "CCONJ")
    under_predicate = trees.tagged("VERB", "AUX", "ADJ", "ADV")[trees.head]
    trees.relabel(trees.labelled("nmod") & under_predicate, "obl")
    for subtype in ("agent", "tmod", "npmod"):
        trees.relabel(trees.labelled(f"nmod:{subtype}") & under_predicate, f"obl:{subtype}")
    trees.flatten_coordination()
