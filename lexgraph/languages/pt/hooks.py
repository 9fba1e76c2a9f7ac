"""Portuguese: the pronouns that are hyphenated onto a verb, and the corrections of its parser that no other needs."""

import numpy as np
import polars as pl

from lexgraph.languages import Language
from lexgraph.linguistics.coded import rewritten
from lexgraph.linguistics.trees import Trees

_PRONOUN = "(?:se|me|te|nos|vos|lhes?|lh[oa]s?|[mtln]?[oa]s?)"
_FUTURE = "ei|ás|á|emos|ão|ia|ias|íamos|iam"
# What *lo* and *nos* take from the end of their verb.
_WHOLE = [("^fá$", "faz"), ("^fê$", "fez"), ("^di$", "diz"), ("^trá$", "traz"), ("á$", "ar"), ("ê$", "er")]
_WHOLE += [("^pô$", "pôr"), ("pô$", "por"), ("[ií]$", "ir")]


def enclitics() -> tuple[pl.Expr, dict[str, pl.Expr], dict[str, pl.Expr]]:
    """*Fazê-lo* is *fazer lo*, and *dar-se-á* is *dará se*. Gives those verbs, and the columns of the two words."""
    parts = (
        pl.col("form")
        .str.to_lowercase()
        .str.extract_groups(rf"^(\pL+)-({_PRONOUN})(?:-(?:me|te|nos|vos|lhes?|l[oa]s?))?(?:-({_FUTURE}))?$")
    )
    stem, pronoun, future = (parts.struct[at] for at in range(3))
    verb = pl.when(pronoun.str.contains("^l[oa]")).then(rewritten(stem, _WHOLE)).otherwise(stem)
    verb = verb.str.replace("([aei]mo)$", "${1}s")
    infinitive = verb.str.contains("([aeiô]|po)r$") & (verb != "quer")
    lemma = verb.replace({"far": "fazer", "dir": "dizer", "trar": "trazer"})
    first = {
        "form": verb + future.fill_null(""),
        "lemma": pl.when(infinitive).then(lemma).otherwise(pl.col("lemma").str.replace("[ -].*", "")),
        "feats": pl.when(infinitive & future.is_null()).then(pl.lit("VerbForm=Inf")).otherwise("feats"),
    }
    relation = pl.when(pronoun == "se").then(pl.lit("expl")).when(pronoun.str.contains("^l?[oa]s?$"))
    second = {
        "form": pronoun,
        "lemma": pronoun,
        "feats": pl.lit("PronType=Prs"),
        "deprel": relation.then(pl.lit("obj")).otherwise(pl.lit("iobj")),
    }
    return pronoun.is_not_null(), first, second


def treebank_conventions(trees: Trees, language: Language) -> None:
    _compounds(trees)
    _subjects_of_passive_infinitives(trees, language)
    _times_ago(trees, language)


def _subjects_of_passive_infinitives(trees: Trees, language: Language) -> None:
    """In "a decisão deve ser tomada", Bosque hangs the subject from the modal."""
    helper = trees.spelled(
        *language.grammar.modal_verbs, "dever", "estar", "vir", "ir", "ter", "continuar", "começar"
    )
    passive = trees.labelled("xcomp") & trees.tagged("VERB") & trees.governs("aux:pass") & helper[trees.head]
    passive &= ~trees.governs("nsubj")
    subject = trees.related("nsubj") & trees.has(passive)[trees.head]
    trees.reattach(subject, trees.child(passive)[trees.head])
    trees.relabel(subject, "nsubj:pass")


def _compounds(trees: Trees) -> None:
    """Bosque hangs every word of "cartão de crédito" from the first, as a compound."""
    part = trees.labelled("compound") & trees.after_head
    noun = trees.next(part & trees.tagged("NOUN"))
    for tag, label in (("ADP", "case"), ("DET", "det")):
        inside = part & trees.tagged(tag) & (trees.head[noun] == trees.head)
        trees.reattach(inside, noun)
        trees.relabel(inside, label)
    trees.relabel(part & trees.tagged("NOUN") & trees.governs("case"), "nmod")
    trees.relabel(part & trees.tagged("ADJ") & trees.tagged("NOUN")[trees.head], "amod")


def absolute_participles(trees: Trees, language: Language) -> None:
    """ "Dada a situação" has a preposition, not a verb with its object."""
    opener = trees.written("dad[oa]s?") & ~trees.governs("aux", "cop")
    trees.relabel(trees.labelled("obj", "nsubj") & opener[trees.head] & trees.after_head, "dep")


def _times_ago(trees: Trees, language: Language) -> None:
    """In "começou há treze dias", *há* is a preposition."""
    times = trees.labelled("obj") & trees.headword([*language.parser.times, "década", "tempo"])
    ago = trees.written("há") & trees.labelled("advcl", "acl", "advmod", "obl") & ~trees.governs("mark")
    if not (ago & trees.has(times)).any():
        return
    ago = trees.promote(np.where(ago, trees.child(times), trees.nobody), "case")
    trees.retag(ago, "ADP")
    trees.relabel(trees.has(ago), "obl")


def predicates_of_becoming(trees: Trees, language: Language) -> None:
    """In "tornou-se um problema", the noun is no object."""
    becoming = trees.headword(["tornar", "revelar", "mostrar"]) & trees.has(
        trees.written("se") & trees.related("expl")
    )
    trees.relabel(trees.labelled("obj") & trees.unmarked & becoming[trees.head], "xcomp")


def irregular_participles(trees: Trees, language: Language) -> None:
    """ "Foi posto em causa" has no noun *posto*."""
    participle = trees.written(r"\pL*(post|feit|dit|vist|escrit|bert)[oa]s?") & trees.tagged("NOUN", "ADJ")
    verb = participle & trees.governs("aux:pass") & ~trees.governs("det")
    trees.retag(verb, "VERB")
    trees.add_feature(verb, "VerbForm=Part")
    trees.relabel(trees.labelled("nmod") & verb[trees.head], "obl")


def speakers_from_spelling(trees: Trees, language: Language) -> None:
    """The tagger gives "refiro-me" and "referimo-nos" the features of another word."""
    for ending, pronoun, number in (("[^d]o|ei", "me", "Sing"), ("mos", "nos", "Plur")):
        own = trees.precedes(trees.written(pronoun) & (trees.head == trees.row - 1))
        speaker = trees.tagged("VERB") & trees.written(rf"\pL+({ending})") & own
        trees.replace_feature(speaker, ".+", f"Mood=Ind|Number={number}|Person=1|VerbForm=Fin")


def quantifiers_of_times(trees: Trees, language: Language) -> None:
    """ "Muitas vezes" has no preposition."""
    quantifier = trees.labelled("case") & trees.written("muitas|várias|algumas|poucas|tantas|uma")
    trees.retag(quantifier, "DET")
    trees.relabel(quantifier, "det")


def subjects_of_following(trees: Trees, language: Language) -> None:
    """In "seguem-se as declarações", nobody follows the statements."""
    following = trees.headword(["seguir"]) & trees.has(trees.written("se")) & ~trees.governs("nsubj")
    trees.relabel(trees.labelled("obj") & trees.unmarked & following[trees.head], "nsubj")


def conditionals_from_spelling(trees: Trees, language: Language) -> None:
    """ "Melhorariam" is no present, so no wording cites it."""
    conditional = trees.written(r"\pL+[aei]riam?") & ~trees.lemma.matching("riar$")
    trees.replace_feature(conditional, "Mood=Ind", "Mood=Cnd")
