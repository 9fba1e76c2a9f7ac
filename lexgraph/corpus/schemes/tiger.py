"""TIGER trees, as spaCy's German models make them."""

from lexgraph.corpus.schemes.tree import NOMINAL, Tree


def restructure(t: Tree) -> None:
    t.retag(t.matching("xpos", "^ADJD$"), "ADJ")
    conjunction = t.labelled("cd") & t.has(t.labelled("cj"))
    t.relabel(conjunction, "cj")
    t.promote(t.child(t.labelled("cj") & conjunction[t.head]), "cd")
    _prepositions(t)
    _verb_groups(t)
    _noun_phrases(t)
    _modifiers(t)
    t.relabel(t.labelled("cj"), "conj")
    t.flatten_coordination()


def _prepositions(t: Tree) -> None:
    inside = t.labelled("nk") & t.tagged("ADP")[t.head]
    noun = t.child(inside & t.tagged("NOUN", "PROPN", "PRON"))
    t.promote(t.either(noun, t.child(inside, last=True)), "ac")


def _verb_groups(t: Tree) -> None:
    """The finite verb heads its clause here, even if it is an auxiliary or the copula."""
    verb = t.tagged("VERB", "AUX")
    finite = t.matching("xpos", "FIN$") | t.matching("feats", "VerbForm=Fin")
    participle = t.matching("xpos", "^VVPP$") | t.tagged("VERB") & t.matching("feats", "VerbForm=Part")
    auxiliary = t.tagged("AUX") | t.matching("xpos", "^V[AM]")
    sein, werden = verb & t.spelled("sein"), verb & t.spelled("werden")
    # In "hat die Absicht, zu gehen" and "ist bereit, zu gehen", the first verb is no auxiliary.
    full = t.has(t.labelled("oa", "pd"))[t.head] & t.has(t.labelled("pm"))
    main = t.labelled("oc") & verb & ~finite & ~t.has(t.labelled("cp")) & auxiliary[t.head] & ~full
    state = t.labelled("pd") & participle & sein[t.head]
    heir = t.child(main | state)
    to_be_done = t.has(t.labelled("pm")) | t.matching("xpos", "^VVIZU$")
    passive = werden & participle[heir] | state[heir] | sein & to_be_done[heir]
    t.promote(heir, "aux")
    t.relabel(passive, "aux:pass")

    predicate = t.child(t.labelled("pd") & sein[t.head] & ~verb)
    t.promote(predicate, "cop")
    t.relabel(t.labelled("sb") & t.has(passive)[t.head], "nsubj:pass")
    t.relabel(t.labelled("sb") & verb, "csubj")


def _noun_phrases(t: Tree) -> None:
    kernel = t.labelled("nk")
    t.relabel(kernel, "appos")
    t.relabel(kernel & t.tagged("DET"), "det")
    t.relabel(kernel & t.tagged("PRON") & (t.row < t.head), "det")
    t.relabel(kernel & t.tagged("ADJ", "VERB"), "amod")
    t.relabel(kernel & t.tagged("NUM"), "nummod")
    t.relabel(kernel & t.tagged("ADV"), "advmod")


def _modifiers(t: Tree) -> None:
    """TIGER names a modifier's function; UD also asks what kind of phrase it is."""
    clause = t.tagged("VERB", "AUX") | t.has(t.labelled("cop"))
    under_noun = (t.tagged(*NOMINAL) & ~clause)[t.head]
    modifier = t.labelled("mo", "mnr", "op", "cvc", "cc")
    phrase = (t.tagged(*NOMINAL) | t.has(t.labelled("ac"))) & ~clause
    t.relabel(modifier & phrase, "obl")
    t.relabel(modifier & phrase & under_noun, "nmod")
    t.relabel(modifier & clause, "advcl")
    t.relabel(t.labelled("cm") & clause[t.head], "cp")
    t.relabel(t.labelled("oc") & ~t.has(t.labelled("sb", "nsubj:pass", "cp", "ep", "aux", "cop")), "xcomp")
    t.relabel(t.labelled("oc", "xcomp", "advcl", "re") & under_noun, "acl")
    t.relabel(t.labelled("ag") & t.tagged("DET", "PRON") & (t.row < t.head), "det:poss")
