"""ClearNLP trees, as spaCy's English models make them, and Stanford's basic dependencies."""

from lexgraph.corpus.schemes.tree import NOMINAL, Tree


def restructure(t: Tree) -> None:
    _prepositions(t)
    _small_clauses(t)
    _copulas(t)
    t.relabel(t.labelled("aux") & t.spelled("to", "ta", "na"), "mark")
    t.flatten_coordination()


def _prepositions(t: Tree) -> None:
    """A preposition heads its phrase here, and depends on its noun or verb in UD."""
    preposition = t.labelled("prep", "agent") | t.has(t.labelled("pobj", "pcomp")) & t.tagged("ADP", "SCONJ")
    preposition |= t.labelled("pcomp") & t.tagged("ADP")
    # The rest of "because of", "such as" and "instead of".
    rest = t.labelled("pcomp") & t.tagged("ADP") & ~t.has(t.row < t.nobody) & (t.head == t.row - 1)
    rest |= t.spelled("such", "instead", "due", "rather") & (t.head == t.row + 1) & preposition[t.head]
    t.relabel(rest, "case")
    t.relabel(t.labelled("dative") & (preposition | t.has(t.labelled("pobj"))), "prep")

    noun = t.child(t.labelled("pobj"))
    inner = t.child(t.labelled("prep") & (t.head == t.row - 1) & preposition[t.head])
    heir = t.either(noun, t.either(t.child(t.labelled("pcomp")), inner))
    clause = t.labelled("pcomp") & t.tagged("VERB", "AUX")
    deposed = t.promote(heir, "case")
    t.relabel(deposed & clause[t.head], "mark")
    t.relabel(clause & t.labelled("prep", "agent"), "advcl")
    t.relabel(clause & t.labelled("advcl") & t.tagged(*NOMINAL)[t.head], "acl")
    t.part_obliques("prep", "pobj", "pcomp")
    t.relabel(t.labelled("agent") & t.tagged(*NOMINAL)[t.head], "nmod")


def _small_clauses(t: Tree) -> None:
    """In "made the plan work" and "found it wrong", UD gives the first verb an object."""
    finite = t.matching("xpos", "^(VB[DPZ]|MD)$") | t.matching("feats", "VerbForm=Fin")
    auxiliary = t.labelled("aux", "auxpass", "cop") & ~t.spelled("to")
    small = t.labelled("ccomp") & ~finite & ~t.has(auxiliary & finite | t.labelled("mark", "expl"))
    small &= t.tagged("VERB")[t.head] & (t.head < t.row) & ~t.has(t.labelled("dobj"))[t.head]
    small &= ~t.spelled("say", "think", "know", "suggest", "mean", "hope", "recommend")[t.head]
    subject = t.labelled("nsubj", "nsubjpass") & small[t.head]
    t.relabel(small & t.has(subject), "xcomp")
    t.attach(subject, t.head[t.head])
    t.relabel(subject, "dobj")


def _copulas(t: Tree) -> None:
    be = t.spelled("be") & t.tagged("AUX", "VERB")
    existential = t.has(t.labelled("expl"))
    existential |= t.labelled("xcomp") & existential[t.head]
    t.relabel(t.labelled("attr") & existential[t.head], "nsubj")
    governed = (be & ~existential)[t.head]
    phrase = (
        t.labelled("obl")
        & (t.head < t.row)
        & ~t.has(t.labelled("ccomp", "xcomp", "advcl") & (t.row == t.head + 2))[t.head]
    )
    predicate = t.child(t.labelled("acomp", "attr") & governed, last=True)
    t.promote(t.either(predicate, t.child(phrase & governed)), "cop")
