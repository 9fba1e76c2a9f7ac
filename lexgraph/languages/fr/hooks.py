"""French: the corrections of its parser that no other language needs."""

from lexgraph.languages import Language
from lexgraph.linguistics.coded import Mask
from lexgraph.linguistics.trees import SUBJECTS, Trees


def _reflexive(trees: Trees) -> Mask:
    return trees.has(trees.labelled("expl:comp", "expl:pass") & trees.spelled("se"))


def _make_articles(trees: Trees, prepositions: Mask) -> None:
    trees.relabel(prepositions, "det")
    trees.retag(prepositions, "DET")


def verbal_prepositions(trees: Trees, language: Language) -> None:
    """In "durant la guerre" and "moyennant finances", the first word is a verb no longer."""
    trees.retag(trees.tagged("VERB") & trees.form.matching("^(envers|durant|moyennant|tel(le)?s?)$"), "ADP")


def relative_objects(trees: Trees, language: Language) -> None:
    """In "le poste qu'il occupe", the model takes the pronoun for a conjunction."""
    complete = trees.governs("obj", "ccomp", "xcomp", "aux:pass")
    clause = trees.labelled("acl:relcl") & trees.tagged("VERB") & ~complete
    trees.relabel(trees.labelled("mark") & trees.spelled("que") & clause[trees.head], "obj")


def objects_with_partitive_articles(trees: Trees, language: Language) -> None:
    """In "ajoute du sens", the model has found the object, yet gives it a preposition."""
    parser = language.parser
    transitive = ~trees.headword(parser.prepositional + parser.intransitive) & ~trees.governs(
        "expl:comp", "expl:pass"
    )
    obj = trees.labelled("obj") & transitive[trees.head]
    preposition = trees.labelled("case") & trees.form.matching(parser.genitive) & ~trees.governs("fixed")
    _make_articles(trees, preposition & obj[trees.head])


def perfects_of_intransitives(trees: Trees, language: Language) -> None:
    """ "Elle est apparue" and "les soldats tombés" are no passives."""
    active = trees.headword(language.parser.objectless) | trees.has(
        trees.spelled("se") & trees.labelled("expl:comp")
    )
    trees.relabel(trees.labelled("aux:pass") & active[trees.head], "aux:tense")
    trees.relabel(trees.labelled("nsubj:pass") & active[trees.head], "nsubj")
    trees.replace_feature(active, r"\|?Voice=Pass", "")


def _passive_participles(trees: Trees, language: Language) -> Mask:
    participle = trees.tagged("VERB") & trees.featuring("Tense", "Past") & trees.featuring("VerbForm", "Part")
    return (
        participle
        & ~trees.headword(language.parser.objectless)
        & ~trees.governs("obj", "expl:comp", "expl:pass")
    )


def unmarked_passives(trees: Trees, language: Language) -> None:
    """The model marks no passive in "la loi votée hier", and not always in "la loi est votée"."""
    participle = _passive_participles(trees, language)
    trees.relabel(trees.labelled("cop") & participle[trees.head], "aux:pass")
    trees.relabel(trees.labelled("nsubj") & trees.governs("aux:pass")[trees.head], "nsubj:pass")
    active = trees.has(trees.labelled("aux:tense", "nsubj"))
    trees.add_feature(participle & ~active & trees.labelled("acl"), "Voice=Pass")


def subjects_of_reflexives(trees: Trees, language: Language) -> None:
    """In "là se trouve la gare", the noun is the subject."""
    lacking = _reflexive(trees) & trees.finite & ~trees.governs(*SUBJECTS) & ~trees.labelled("conj")
    trees.relabel(trees.labelled("obj") & trees.unmarked & lacking[trees.head], "nsubj")


def lost_objects(trees: Trees, language: Language) -> None:
    """The model loses the object of "prendre des mesures" to a preposition, and that of "prendre à son tour son
    autonomie" to the noun before it."""
    passive = _passive_participles(trees, language) & ~trees.has(trees.labelled("aux:tense", "nsubj"))
    lacking = trees.tagged("VERB") & ~trees.governs("obj", "ccomp", "aux:pass")
    lacking &= ~passive & ~_reflexive(trees) & ~trees.headword(language.parser.objectless)
    noun = trees.tagged("NOUN") & trees.after_head & ~trees.headword(language.parser.times)

    phrase = trees.labelled("obl:arg", "obl:mod") & trees.after_head & lacking[trees.head]
    stray = trees.labelled("nmod") & noun & trees.unmarked & trees.governs("det") & ~trees.governs("punct")
    trees.reattach(stray & phrase[trees.head], trees.head[trees.head])

    complement = trees.labelled("obl:arg", "obl:mod", "nmod") & noun & lacking[trees.head]
    direct = complement & ~trees.headword(language.parser.prepositional)[trees.head]
    before_adjective = trees.precedes(trees.tagged("ADJ") & trees.plural)  # "de nouvelles mesures"
    article = trees.form.among(["des", "du"]) | trees.spelled("de") & before_adjective
    whole_preposition = trees.mask(trees.dependent("case")) & ~trees.governs("fixed")
    _make_articles(trees, article & whole_preposition & direct[trees.head])
    trees.relabel(trees.mask(trees.child(complement & trees.unmarked & trees.governs("det"))), "obj")
