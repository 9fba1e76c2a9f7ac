"""ClearNLP trees, as spaCy's English models make them, and Stanford's basic dependencies."""

from lexgraph.linguistics.trees import NOMINAL, Trees


def restructure(trees: Trees) -> None:
    _prepositions(trees)
    _small_clauses(trees)
    _copulas(trees)
    trees.relabel(trees.labelled("aux") & trees.spelled("to", "ta", "na"), "mark")
    trees.flatten_coordination()


def _prepositions(trees: Trees) -> None:
    """A preposition heads its phrase here, and depends on its noun or verb in UD."""
    nested = trees.labelled("pcomp") & trees.tagged("ADP")
    preposition = trees.labelled("prep", "agent") | nested
    preposition |= trees.governs("pobj", "pcomp") & trees.tagged("ADP", "SCONJ")
    # The rest of "because of", "such as" and "instead of".
    opener = trees.spelled("such", "instead", "due", "rather") & (trees.head == trees.row + 1)
    rest = opener & preposition[trees.head] | nested & ~trees.mask(trees.head) & (trees.head == trees.row - 1)
    trees.relabel(rest, "case")
    trees.relabel(trees.labelled("dative") & (preposition | trees.governs("pobj")), "prep")

    noun = trees.child(trees.labelled("pobj"))
    inner = trees.child(trees.labelled("prep") & (trees.head == trees.row - 1) & preposition[trees.head])
    heir = trees.either(noun, trees.either(trees.child(trees.labelled("pcomp")), inner))
    clause = trees.labelled("pcomp") & trees.tagged("VERB", "AUX")
    deposed = trees.promote(heir, "case")
    trees.relabel(deposed & clause[trees.head], "mark")
    trees.relabel(clause & trees.labelled("prep", "agent"), "advcl")
    trees.relabel(clause & trees.labelled("advcl") & trees.tagged(*NOMINAL)[trees.head], "acl")
    phrase = trees.labelled("prep", "pobj", "pcomp")
    trees.relabel(phrase, "obl")
    trees.relabel(phrase & trees.tagged(*NOMINAL)[trees.head], "nmod")
    trees.relabel(trees.labelled("agent") & trees.tagged(*NOMINAL)[trees.head], "nmod")


def _small_clauses(trees: Trees) -> None:
    """In "made the plan work" and "found it wrong", UD gives the first verb an object."""
    finite = trees.xpos.matching("^(VB[DPZ]|MD)$") | trees.finite
    auxiliary = trees.labelled("aux", "auxpass", "cop") & ~trees.spelled("to")
    full_clause = finite | trees.has(auxiliary & finite | trees.labelled("mark", "expl"))
    small = trees.labelled("ccomp") & ~full_clause
    small &= trees.tagged("VERB")[trees.head] & trees.after_head & ~trees.governs("dobj")[trees.head]
    small &= ~trees.spelled("say", "think", "know", "suggest", "mean", "hope", "recommend")[trees.head]
    subject = trees.labelled("nsubj", "nsubjpass") & small[trees.head]
    trees.relabel(small & trees.has(subject), "xcomp")
    trees.reattach(subject, trees.head[trees.head])
    trees.relabel(subject, "dobj")


def _copulas(trees: Trees) -> None:
    """In UD the predicate heads "prices are high" and "it is on time", but the verb heads "there is a plan"."""
    be = trees.spelled("be") & trees.tagged("AUX", "VERB")
    existential = trees.governs("expl")
    existential |= trees.labelled("xcomp") & existential[trees.head]
    trees.relabel(trees.labelled("attr") & existential[trees.head], "nsubj")
    governed = (be & ~existential)[trees.head]
    before_clause = trees.has(trees.labelled("ccomp", "xcomp", "advcl") & (trees.row == trees.head + 2))
    phrase = trees.labelled("obl") & trees.after_head & ~before_clause[trees.head]
    predicate = trees.child(trees.labelled("acomp", "attr") & governed, last=True)
    trees.promote(trees.either(predicate, trees.child(phrase & governed)), "cop")
