"""English: the corrections of its parser that no other language needs."""

from lexgraph.languages import Language
from lexgraph.linguistics.trees import Trees

_TITLES = r"(mr|mrs|ms|dr)\.?"
_ADDRESSING = """advise | allow | ask | assure | cause | convince | inform | instruct | notify | permit | persuade
    | promise | remind | show | teach | tell | urge | warn"""


def surnames_as_subjects(trees: Trees, language: Language) -> None:
    """ "Sims says" is no plural of *sim*, and "Mr Baker" no baker."""
    capital = trees.tagged("NOUN") & trees.form.matching(r"^\p{Lu}\p{Ll}")
    disagrees = trees.labelled("nsubj") & trees.xpos.among(["NNS"]) & trees.xpos.among(["VBZ"])[trees.head]
    alone = ~trees.mask(trees.head)
    trees.retag(capital & (disagrees & alone | trees.follows(trees.listed(_TITLES))), "PROPN")


def gerunds_in_compounds(trees: Trees, language: Language) -> None:
    """ "Doping offences" are not doped."""
    gerund = trees.tagged("VERB") & trees.xpos.among(["VBG"])
    trees.relabel(gerund & trees.labelled("compound") & trees.tagged("NOUN")[trees.head], "amod")
    listed = trees.opening(gerund, language.grammar.gerund_compounds)
    obj = trees.follows(listed) & trees.labelled("obj") & (trees.head == trees.row - 1)
    noun = trees.follows(trees.promote(trees.child(obj), "amod"))
    trees.relabel(trees.labelled("mark") & noun[trees.head], "case")
    for clause, phrase in (("advcl", "obl"), ("acl", "nmod"), ("xcomp", "obj"), ("csubj", "nsubj")):
        trees.relabel(noun & trees.labelled(clause), phrase)


def addressees(trees: Trees, language: Language) -> None:
    """In "tell the staff to leave", UD has an indirect object."""
    telling = trees.listed(_ADDRESSING) & ~trees.governs("compound:prt") & trees.governs("xcomp", "ccomp")
    trees.relabel(trees.labelled("obj") & telling[trees.head], "iobj")
