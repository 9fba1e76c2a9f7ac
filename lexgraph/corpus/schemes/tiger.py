"""TIGER trees, as spaCy's German models make them."""

from lexgraph.linguistics.trees import NOMINAL, Trees


def restructure(trees: Trees) -> None:
    trees.retag(trees.xpos.matching("^ADJD$"), "ADJ")
    conjunction = trees.labelled("cd") & trees.governs("cj")
    trees.relabel(conjunction, "cj")
    trees.promote(trees.child(trees.labelled("cj") & conjunction[trees.head]), "cd")
    _prepositions(trees)
    _verb_groups(trees)
    _noun_phrases(trees)
    _modifiers(trees)
    trees.relabel(trees.labelled("cj"), "conj")
    trees.flatten_coordination()


def _prepositions(trees: Trees) -> None:
    """In UD, the noun heads "mit großer Mühe"."""
    inside = trees.labelled("nk") & trees.tagged("ADP")[trees.head]
    noun = trees.child(inside & trees.tagged("NOUN", "PROPN", "PRON"))
    trees.promote(trees.either(noun, trees.child(inside, last=True)), "ac")


def _verb_groups(trees: Trees) -> None:
    """The finite verb heads its clause here, even if it is an auxiliary or the copula."""
    verb = trees.tagged("VERB", "AUX")
    finite = trees.xpos.matching("FIN$") | trees.finite
    participle = trees.xpos.matching("^VVPP$") | trees.tagged("VERB") & trees.featuring("VerbForm", "Part")
    auxiliary = trees.tagged("AUX") | trees.xpos.matching("^V[AM]")
    sein, werden = verb & trees.spelled("sein"), verb & trees.spelled("werden")
    # In "hat die Absicht, zu gehen" and "ist bereit, zu gehen", the first verb is no auxiliary.
    full = trees.governs("oa", "pd")[trees.head] & trees.governs("pm")
    main = trees.labelled("oc") & verb & ~finite & ~trees.governs("cp") & auxiliary[trees.head] & ~full
    state = trees.labelled("pd") & participle & sein[trees.head]
    heir = trees.child(main | state)
    to_be_done = trees.governs("pm") | trees.xpos.matching("^VVIZU$")
    passive = werden & participle[heir] | state[heir] | sein & to_be_done[heir]
    trees.promote(heir, "aux")
    trees.relabel(passive, "aux:pass")

    predicate = trees.child(trees.labelled("pd") & sein[trees.head] & ~verb)
    trees.promote(predicate, "cop")
    trees.relabel(trees.labelled("sb") & trees.has(passive)[trees.head], "nsubj:pass")
    trees.relabel(trees.labelled("sb") & verb, "csubj")


def _noun_phrases(trees: Trees) -> None:
    """TIGER has one label for the first three words of "die zwei neuen Pläne"."""
    kernel = trees.labelled("nk")
    trees.relabel(kernel, "appos")
    trees.relabel(kernel & trees.tagged("DET"), "det")
    trees.relabel(kernel & trees.tagged("PRON") & trees.before_head, "det")
    trees.relabel(kernel & trees.tagged("ADJ", "VERB"), "amod")
    trees.relabel(kernel & trees.tagged("NUM"), "nummod")
    trees.relabel(kernel & trees.tagged("ADV"), "advmod")


def _modifiers(trees: Trees) -> None:
    """TIGER names a modifier's function; UD also asks what kind of phrase it is."""
    clause = trees.tagged("VERB", "AUX") | trees.governs("cop")
    under_noun = (trees.tagged(*NOMINAL) & ~clause)[trees.head]
    modifier = trees.labelled("mo", "mnr", "op", "cvc", "cc")
    phrase = (trees.tagged(*NOMINAL) | trees.governs("ac")) & ~clause
    trees.relabel(modifier & phrase, "obl")
    trees.relabel(modifier & phrase & under_noun, "nmod")
    trees.relabel(modifier & clause, "advcl")
    trees.relabel(trees.labelled("cm") & clause[trees.head], "cp")
    complete = trees.has(trees.labelled("sb", "nsubj:pass", "cp", "ep", "aux", "cop"))
    trees.relabel(trees.labelled("oc") & ~complete, "xcomp")
    trees.relabel(trees.labelled("oc", "xcomp", "advcl", "re") & under_noun, "acl")
    trees.relabel(trees.labelled("ag") & trees.tagged("DET", "PRON") & trees.before_head, "det:poss")
