"""Version 1 of Universal Dependencies."""

from lexgraph.corpus.schemes.tree import Tree


def restructure(t: Tree) -> None:
    t.retag(t.tagged("CONJ"), "CCONJ")
    under_predicate = t.tagged("VERB", "AUX", "ADJ", "ADV")[t.head]
    t.relabel(t.labelled("nmod") & under_predicate, "obl")
    for subtype in ("agent", "tmod", "npmod"):
        t.relabel(t.labelled(f"nmod:{subtype}") & under_predicate, f"obl:{subtype}")
    t.flatten_coordination()
