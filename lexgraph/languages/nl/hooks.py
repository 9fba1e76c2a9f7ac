"""Dutch: separable verbs, the fixed phrases of its treebanks, and the corrections of its parser."""

import re
from collections.abc import Mapping

import numpy as np

from lexgraph import languages
from lexgraph.languages import Language
from lexgraph.linguistics.coded import Mask
from lexgraph.linguistics.trees import SUBJECTS, Trees

_PARTICLES = """aan|achter|af|bij|binnen|door|in|mee|na|neer|om|onder|op|over|rond|samen|tegen|terug|toe|uit|voor
    |voort|weg"""
_RESULTS = "waar|bekend|vrij|vast|los|kwijt|stil|schoon|open|dicht|bezig|tegemoet|overeen|terecht|plaats|deel"
_INFINITIVE = re.compile("(en|ën|aan|zijn)$")


def infinitive(word: str, lemma: str, guesses: list[str], known: Mapping[str, str]) -> str:
    """The model gives *stellen* the lemma *uitstellen* on a guess, and the dictionary writes *uit_stellen*."""
    dutch = languages.load("nl")
    for past, present in dutch.parser.lemmas.changing_stems if "ge" not in word[:-3] else ():
        if (changed := re.sub(past, present, word)) != word and changed in known:
            return changed
    separable = dutch.grammar.separable_prefix.replace(r"\pL", r"\w")
    lemma = lemma.replace("_", "")
    while (prefix := re.match(separable, lemma) or re.match(r"(?x)^(over|onder|achter)\w{4}", lemma)) and (
        not word.startswith(prefix[1])
    ):
        lemma = lemma.removeprefix(prefix[1])
    listed = known.get(word, "").replace("_", "")
    shaped = [one for one in (lemma, listed, word, *guesses) if _INFINITIVE.search(one)]
    # The dictionary takes many an infinitive for the plural of a noun, but knows the others of its forms.
    verbs = [
        one
        for one in shaped
        if one == listed or known.get(f"{one}d", "").replace("_", "") in (one, f"{one}d")
    ]
    if verbs:
        return verbs[0]
    if found := next((one for one in shaped if one in known), None):
        further = known[found].replace("_", "")  # *hechtten* only looks like an infinitive
        return further if _INFINITIVE.search(further) and further[0] == found[0] else found
    if prefix := re.match(separable, word):
        rest = word.removeprefix(prefix[1])
        if rest in known:
            return prefix[1] + infinitive(rest, lemma.removeprefix(prefix[1]), [], known)
    return next((one for one in shaped if not one.endswith(("enen", "ennen"))), word)


def _one_word(trees: Trees, particles: Mask) -> Mask:
    """Those of the words that make one verb with their head: *vrij* does with *laten*, and *zien* does not."""
    from simplemma import is_known

    rows = np.flatnonzero(particles & ~trees.tagged("VERB") & ~trees.governs("fixed", "case", "det"))
    pairs = zip(trees.lower[rows], trees.lemma_or_form[trees.head[rows]], strict=True)
    whole = [verb.startswith(particle) or is_known(particle + verb, "nl") for particle, verb in pairs]
    return trees.mask(rows[np.array(whole, bool)])


def treebank_conventions(trees: Trees, language: Language) -> None:
    """Dutch treebanks call any fixed complement a particle, as in "tot stand brengen" and "rekening houden"."""
    stated = trees.labelled("compound:prt") & (trees.head != trees.nobody)
    plain = trees.written(_PARTICLES) & ~trees.governs("fixed")
    false = stated & ~plain & ~_one_word(trees, stated & ~plain)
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


def nouns_from_adjectives(trees: Trees, language: Language) -> None:
    """ "De deskundigen" and "naar voren" have nouns, and "nodig hebben" has one verb."""
    nominal = trees.related("nsubj", "obj", "iobj", "obl", "nmod") & trees.written(r"\pL+(ig|ze|er|t|d|z)en")
    trees.retag(
        trees.tagged("ADJ", "VERB") & nominal & trees.plural & ~trees.finite & ~trees.written("anderen"),
        "NOUN",
    )
    trees.retag(trees.written("druk|recht") & trees.labelled("obj"), "NOUN")
    trees.retag(trees.written("voren") & trees.follows(trees.written("naar")), "NOUN")
    trees.retag(trees.written("nodig") & trees.tagged("VERB") & ~trees.follows(trees.written("ik")), "ADJ")


def reflexives_of_speakers(trees: Trees, language: Language) -> None:
    """In "ik maak me zorgen", the pronoun is what *zich* is in the third person."""
    for subject, pronoun in (("ik", "me|mij"), ("we|wij", "ons")):
        own = trees.has(trees.labelled("nsubj") & trees.written(subject))
        trees.relabel(trees.labelled("obj", "iobj") & trees.written(pronoun) & own[trees.head], "expl:pv")


def lost_particles(trees: Trees, language: Language) -> None:
    """In "hij legt een boete op.", the last word has no noun to be the preposition of."""
    particle = trees.written(_PARTICLES) | trees.written(_RESULTS) & trees.labelled("dep")
    closing = particle & trees.precedes(trees.tagged("PUNCT", "CCONJ", "SCONJ", "ADP"))
    stray = closing & ~trees.labelled("compound:prt", "fixed") & ~trees.has(trees.row < trees.nobody)
    verb = trees.last(trees.tagged("VERB", "AUX"))
    stray &= (trees.tagged("VERB") & trees.finite & ~trees.governs("compound:prt"))[verb]
    place = trees.written("er|daar|hier|waar")  # "hij besteedt er aandacht aan"
    stray &= ~place[trees.head] & ~trees.has(place)[verb]
    before = trees.head
    trees.reattach(stray, verb)
    found, trees.head = _one_word(trees, stray), before
    trees.reattach(found, verb)
    trees.relabel(found, "compound:prt")
    # "Hij maakt zijn belofte waar"
    bare = (
        trees.written(_RESULTS)
        & trees.labelled("xcomp", "advmod", "obj")
        & ~trees.has(trees.row < trees.nobody)
    )
    trees.relabel(
        _one_word(trees, bare & (trees.tagged("VERB") & ~trees.governs("compound:prt"))[trees.head]),
        "compound:prt",
    )


def false_particles(trees: Trees, language: Language) -> None:
    """No verb is *meehouden*, so the last word of "hij houdt er rekening mee" is a preposition."""
    stated = trees.labelled("compound:prt") & trees.written(_PARTICLES) & (trees.head != trees.nobody)
    # A particle before its verb would be written onto it.
    joined = trees.before_head & trees.precedes(trees.tagged("VERB")) & (trees.head == trees.row + 1)
    trees.relabel(stated & (joined | ~_one_word(trees, stated)), "dep")


def relative_objects(trees: Trees, language: Language) -> None:
    """In "de rol die wij spelen" and "de rol die de raad speelt", the pronoun is the object."""
    clause = trees.related("acl") & trees.tagged("VERB") & ~trees.governs("aux:pass")
    pronoun = trees.labelled("nsubj") & trees.written("die|dat") & clause[trees.head]
    agent = trees.lemma_or_form.matching(language.parser.agents) | trees.tagged("PROPN")
    thing = (trees.tagged("NOUN") & ~agent)[trees.head[trees.head]]
    likelier = trees.written("ik|jij|hij|zij|wij|we|men") | agent & thing & ~trees.governs("case")
    subject = trees.labelled("obj") & likelier & trees.has(pronoun)[trees.head]
    trees.relabel(pronoun & trees.has(subject)[trees.head], "obj")
    trees.relabel(subject, "nsubj")


def two_subjects(trees: Trees, language: Language) -> None:
    """In "omdat de raad de wet steunt", the model may find two subjects, or two objects and no subject."""
    subject, obj, verb = trees.labelled("nsubj"), trees.labelled("obj"), trees.head
    second = subject & (trees.child(subject)[verb] != trees.row)
    second &= trees.tagged("NOUN") | trees.tagged("PROPN") & trees.has(trees.written("een"))
    trees.relabel(second & (trees.tagged("VERB") & ~trees.has(obj))[verb], "obj")
    first = obj & (trees.child(obj, last=True)[verb] != trees.row)
    finite = trees.finite[trees.inflected_verb("aux")]
    trees.relabel(first & trees.lemma.among(language.grammar.dative_verbs)[verb], "iobj")
    trees.relabel(first & (finite & ~trees.has(subject) & ~trees.labelled("conj"))[verb], "nsubj")


def _intransitive(trees: Trees, language: Language) -> Mask:
    """Also where the particle stands apart, as in "incidenten bleven uit"."""
    rows = np.flatnonzero(trees.tagged("VERB"))
    whole = trees.lower[trees.dependent("compound:prt")[rows]].fill_null("") + trees.lemma_or_form[rows]
    listed = whole.is_in(language.parser.intransitive + language.parser.copular)
    return trees.mask(rows[listed.fill_null(False).to_numpy()])


def objects_of_helpers(trees: Trees, language: Language) -> None:
    """The noun is the infinitive's in "hij hoeft geen boete te betalen", but not in "hij laat de motor stilstaan"."""
    obj, intransitive = trees.labelled("obj"), _intransitive(trees, language)
    infinitive = trees.child(trees.labelled("xcomp") & trees.tagged("VERB") & ~trees.has(obj) & ~intransitive)
    helper = trees.headword(
        [
            *language.grammar.modal_verbs,
            "proberen",
            "trachten",
            "dienen",
            "weten",
            "beginnen",
            "gaan",
            "blijven",
        ]
    )
    trees.reattach(obj & helper[trees.head], infinitive[trees.head])
    reflexive = trees.written("zich") & helper[trees.head]
    trees.relabel(trees.written("zich") & trees.labelled("dep"), "expl:pv")
    trees.reattach(reflexive, trees.child(trees.labelled("xcomp") & trees.tagged("VERB"))[trees.head])
    causing = trees.headword(["laten", "doen", "zien", "horen"]) & ~trees.has(obj)
    caused = trees.labelled("xcomp") & causing[trees.head] & intransitive
    trees.reattach(obj & caused[trees.head], trees.head[trees.head])


def separable_intransitives(trees: Trees, language: Language) -> None:
    """ "De prijs is gestegen" is no passive, and "zaterdag bleven incidenten uit" has no object."""
    intransitive = _intransitive(trees, language)[trees.head]
    trees.relabel(intransitive & trees.labelled("aux:pass") & trees.spelled("zijn"), "aux")
    trees.relabel(intransitive & trees.labelled("nsubj:pass"), "nsubj")
    misread = intransitive & trees.labelled("obj") & trees.governs("compound:prt")[trees.head]
    trees.relabel(misread, "obl")
    trees.relabel(misread & ~trees.governs(*SUBJECTS)[trees.head], "nsubj")


def small_compounds_are_nouns(trees: Trees, language: Language) -> None:
    """No dictionary lists "de honkbalwereld", but a name would have a capital."""
    small = trees.tagged("PROPN", "X") & trees.form.matching(r"^\p{Ll}[\p{Ll}-]{3,}$")
    trees.retag(small & trees.governs("det") & ~trees.governs("flat", "fixed"), "NOUN")


def subjects_after_their_verb(trees: Trees, language: Language) -> None:
    """In "later nam het duel een wending", an adverbial has pushed the subject behind the verb."""
    finite = trees.inflected_verb("aux")
    fronted = trees.has(trees.related("advmod", "obl", "advcl") & (trees.row < finite[trees.head]))
    lacking = trees.finite[finite] & fronted & ~trees.governs(*SUBJECTS, "expl", "aux:pass")
    lacking &= (
        ~trees.governs("mark")
        & ~trees.related("acl")
        & ~trees.follows(trees.tagged("CCONJ", "PUNCT"))[finite]
    )
    first = (
        trees.child(trees.labelled("obj", "iobj") & (trees.row > finite[trees.head]))[trees.head] == trees.row
    )
    agrees = trees.plural == trees.plural[finite[trees.head]]
    trees.relabel(first & trees.unmarked & agrees & lacking[trees.head], "nsubj")


def what_as_object(trees: Trees, language: Language) -> None:
    """In "wat deze baan inhoudt", the definite noun is the subject."""
    what = trees.written("wat") & trees.labelled("nsubj", "obj") & trees.before_head
    noun = (
        trees.labelled("obj")
        & trees.unmarked
        & trees.before_head
        & (trees.child(what)[trees.head] < trees.row)
    )
    alone = ~trees.has(trees.labelled("nsubj") & ~what) & ~trees.spelled("betreffen", "aangaan")
    subject = noun & alone[trees.head] & ~trees.has(trees.written("een|geen|veel"))
    trees.relabel(what & trees.has(subject)[trees.head], "obj")
    trees.relabel(subject, "nsubj")


def prepositions_of_infinitives(trees: Trees, language: Language) -> None:
    """In "door de wet te steunen" and "slaagt erin de wet te steunen", the preposition is not the noun's."""
    infinitive = trees.has(trees.labelled("mark") & trees.written("te")) & ~trees.governs("obj", "ccomp")
    infinitive &= ~trees.has(trees.labelled("mark") & ~trees.written("te")) & ~_intransitive(trees, language)
    noun = trees.related("obl") & trees.tagged("NOUN") & infinitive[trees.head]
    noun &= trees.child(trees.row < trees.nobody)[trees.head] == trees.row
    succeeding = (trees.spelled("slagen") & trees.has(trees.written("er")))[
        trees.head[trees.head[trees.head]]
    ]
    conjunction = trees.written("door|om|zonder") & ~trees.labelled("xcomp")[trees.head[trees.head]]
    stray = trees.labelled("case") & noun[trees.head] & (conjunction | trees.written("in") & succeeding)
    trees.relabel(trees.has(stray), "obj")
    trees.reattach(stray, trees.head[trees.head])
    trees.relabel(stray, "mark")
