"""Which words are a Dutch verb's particles, and which only have that label in treebanks and parses."""

import numpy as np

from lexgraph.languages import Language
from lexgraph.linguistics.coded import Mask
from lexgraph.linguistics.trees import Trees

PARTICLES = """aan|achter|af|bij|binnen|door|in|mee|na|neer|om|onder|op|over|rond|samen|tegen|terug|toe|uit|voor
    |voort|weg"""


def one_word(trees: Trees, particles: Mask) -> Mask:
    """Those of the words that make one verb with their head: *vrij* does with *laten*, and *zien* does not."""
    from simplemma import is_known

    rows = np.flatnonzero(particles & ~trees.tagged("VERB") & ~trees.governs("fixed", "case", "det"))
    pairs = zip(trees.lower[rows], trees.lemma_or_form[trees.head[rows]], strict=True)
    whole = [verb.startswith(particle) or is_known(particle + verb, "nl") for particle, verb in pairs]
    return trees.mask(rows[np.array(whole, bool)])


def treebank_conventions(trees: Trees, language: Language) -> None:
    """Dutch treebanks call any fixed complement a particle, as in "tot stand brengen" and "rekening houden"."""
    stated = trees.labelled("compound:prt") & (trees.head != trees.nobody)
    plain = trees.written(PARTICLES) & ~trees.governs("fixed")
    false = stated & ~plain & ~one_word(trees, stated & ~plain)
    # The words of such a phrase, and of "in staat" or "aan de orde", hang from its first.
    opens = trees.tagged("ADP", "DET") & (false | trees.related("obl", "xcomp", "advmod", "root", "ccomp"))
    last = trees.child(trees.labelled("fixed"), last=True)
    opens &= trees.tagged("NOUN")[last]
    inside = trees.labelled("fixed") & opens[trees.head]
    preposition, article = opens & trees.tagged("ADP"), opens & trees.tagged("DET")
    trees.promote(np.where(opens, last, trees.nobody), "case")
    trees.relabel(inside & trees.tagged("DET", "PRON") | article, "det")
    trees.relabel(inside & trees.tagged("ADJ"), "amod")
    false = false & ~opens | trees.has(false & opens)
    trees.relabel(trees.labelled("expl:pv") & trees.governs("case"), "obl")  # "op zich nemen"
    trees.relabel(false, "advmod")
    trees.relabel(false & trees.tagged("VERB", "ADJ"), "xcomp")
    trees.relabel(false & trees.tagged("NOUN"), "obj")
    trees.relabel(
        false & trees.governs("case") | trees.has(preposition) & trees.related("xcomp", "advmod"), "obl"
    )
