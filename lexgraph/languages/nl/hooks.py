"""Dutch: the corrections of its parser that no other language needs. Its other hooks have modules of their own."""

import numpy as np

from lexgraph.languages import Language
from lexgraph.languages.nl.lemmas import infinitive as infinitive
from lexgraph.languages.nl.particles import PARTICLES, one_word
from lexgraph.languages.nl.particles import treebank_conventions as treebank_conventions
from lexgraph.linguistics.coded import Mask
from lexgraph.linguistics.trees import SUBJECTS, Trees

_HELPERS = ("proberen", "trachten", "dienen", "weten", "beginnen", "gaan", "blijven")
_PLACES = "er|daar|hier|waar"
"""These stand for a preposition's noun, and leave the preposition behind."""
_RESULTS = "waar|bekend|vrij|vast|los|kwijt|stil|schoon|open|dicht|bezig|tegemoet|overeen|terecht|plaats|deel"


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


def _before_focus(trees: Trees) -> Mask:
    """The preposition of "voor met name de landbouw" and "voor zowel mens als dier"."""
    return trees.precedes(trees.opening(trees.written("met|zowel"), "^(met name$|zowel )"))


def lost_particles(trees: Trees, language: Language) -> None:
    """In "hij legt een boete op.", the last word has no noun to be the preposition of."""
    particle = trees.written(PARTICLES) | trees.written(_RESULTS) & trees.labelled("dep")
    closing = particle & trees.precedes(trees.tagged("PUNCT", "CCONJ", "SCONJ", "ADP"))
    stray = closing & ~trees.labelled("compound:prt", "fixed") & ~trees.has(trees.row < trees.nobody)
    stray &= ~_before_focus(trees)
    verb = trees.last(trees.tagged("VERB", "AUX"))
    stray &= (trees.tagged("VERB") & trees.finite & ~trees.governs("compound:prt"))[verb]
    place = trees.written(_PLACES)  # "hij besteedt er aandacht aan"
    stray &= ~place[trees.head] & ~trees.has(place)[verb]
    before = trees.head
    trees.reattach(stray, verb)
    found, trees.head = one_word(trees, stray), before
    trees.reattach(found, verb)
    trees.relabel(found, "compound:prt")
    # "Hij maakt zijn belofte waar"
    bare = (
        trees.written(_RESULTS)
        & trees.labelled("xcomp", "advmod", "obj")
        & ~trees.has(trees.row < trees.nobody)
    )
    trees.relabel(
        one_word(trees, bare & (trees.tagged("VERB") & ~trees.governs("compound:prt"))[trees.head]),
        "compound:prt",
    )


def false_particles(trees: Trees, language: Language) -> None:
    """No verb is *meehouden*, so the last word of "hij houdt er rekening mee" is a preposition."""
    stated = trees.labelled("compound:prt") & trees.written(PARTICLES) & (trees.head != trees.nobody)
    # A particle before its verb would be written onto it.
    joined = trees.before_head & trees.precedes(trees.tagged("VERB")) & (trees.head == trees.row + 1)
    trees.relabel(stated & (joined | ~one_word(trees, stated)), "dep")
    trees.relabel(stated & _before_focus(trees), "dep")
    # "Aanbesteden" and "voorhebben" are verbs, but not those of "er aandacht aan besteden".
    support = trees.spelled("hebben", "besteden", "hechten", "schenken") & trees.governs("obj")
    trees.relabel(stated & (support & trees.has(trees.written(_PLACES)))[trees.head], "dep")


def relative_objects(trees: Trees, language: Language) -> None:
    """In "de rol die wij spelen" and "de rol die de raad speelt", the pronoun is the object."""
    clause = trees.related("acl") & trees.tagged("VERB") & ~trees.governs("aux:pass")
    pronoun = trees.labelled("nsubj") & trees.written("die|dat") & clause[trees.head]
    agent = trees.lemma_or_form.matching(language.parser.agents) | trees.tagged("PROPN")
    thing = (trees.tagged("NOUN") & ~agent)[trees.head[trees.head]]
    likelier = trees.written("ik|jij|hij|zij|wij|we|men") | agent & thing & ~trees.governs("case")
    # In "de gevolgen die deze werking heeft", only the last noun agrees with the verb.
    verb, antecedent = trees.inflected_verb("aux")[trees.head], trees.head[trees.head]
    lone = trees.tagged("NOUN") & ~trees.governs("conj", "nmod") & ~trees.labelled("nmod", "conj")
    agrees = (
        trees.finite[verb] & (trees.plural == trees.plural[verb]) & (trees.plural != trees.plural[antecedent])
    )
    played = trees.spelled("rol")[antecedent] & trees.spelled("spelen", "vervullen")[trees.head]
    likelier |= trees.unmarked & (agrees & lone[antecedent] | played)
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
    listed = whole.is_in(language.parser.objectless)
    return trees.mask(rows[listed.fill_null(False).to_numpy()])


def objects_of_helpers(trees: Trees, language: Language) -> None:
    """The noun is the infinitive's in "hij hoeft geen boete te betalen", but not in "hij laat de motor stilstaan"."""
    obj, intransitive = trees.labelled("obj"), _intransitive(trees, language)
    infinitive = trees.child(trees.labelled("xcomp") & trees.tagged("VERB") & ~trees.has(obj) & ~intransitive)
    helper = trees.headword([*language.grammar.modal_verbs, *_HELPERS])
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


def false_verbs(trees: Trees, language: Language) -> None:
    """ "Wij doen voorstellen" ends in a noun, "het is ontoereikend" in an adjective, and "te hervormen" in a verb."""
    verb = trees.tagged("VERB") & ~trees.governs("mark", "aux", "nsubj", "obj", "ccomp")
    argument = trees.labelled("obj", "nsubj", "nsubj:pass") | trees.governs("case", "det")
    plural = (
        trees.written(r"\pL{3,}en") & ~trees.past_participle & ~trees.has(trees.written("het|dit|dat|een"))
    )
    plural &= ~trees.written(r"ge\pL+")
    plural &= trees.labelled("obj", "nsubj:pass") | trees.has(
        trees.labelled("det") & trees.written("de|deze|die")
    )
    derived = trees.written(
        r"\pL{3,}(heid|heden|erij|schap|schappen|iteit|[^vdzw]ing|[^vdzwpr]ingen|vermogen)"
    )
    noun = verb & ~trees.related("amod") & (plural | argument & derived)
    trees.retag(noun, "NOUN")
    trees.replace_feature(noun, ".+", "Number=Sing")
    trees.replace_feature(noun & plural, "Sing", "Plur")
    negated = trees.written(r"on(ge|be|ver|op|toe|af|aan|uit)\pL+") & trees.tagged("VERB")
    trees.retag(negated, "ADJ")
    trees.relabel(trees.labelled("aux", "aux:pass") & trees.spelled("zijn") & negated[trees.head], "cop")
    trees.relabel(trees.labelled("nsubj:pass") & negated[trees.head], "nsubj")
    marked = trees.follows(trees.written("te") & trees.labelled("mark")) & trees.written(r"\pL{3,}en")
    trees.retag(marked & trees.tagged("NOUN", "PROPN"), "VERB")
    trees.replace_feature(marked & ~trees.featuring("VerbForm"), ".+", "VerbForm=Inf")


def features_from_articles(trees: Trees, language: Language) -> None:
    """ "Het comité" is a neuter and "de verdragen" is a plural, whatever the tagger says."""
    noun, article = trees.tagged("NOUN"), trees.labelled("det")
    ending = trees.written(r"\pL+(ingen|heden|schappen|teiten|lijnen|isten)")
    common = trees.has(article & trees.written("de|deze|die|alle|beide"))
    plural = ending | common & trees.featuring("Gender", "Neut") & trees.written(r"\pL{3,}en")
    trees.replace_feature(noun & plural, ".+", "Number=Plur")
    neuter = trees.has(article & trees.written("het|dit")) | trees.written(r"\pL*(voorzitterschap|isme)")
    trees.replace_feature(noun & neuter, "Gender=Com(,Neut)?", "Gender=Neut")


def passives_with_worden(trees: Trees, language: Language) -> None:
    """ "De nood kan gelenigd worden" is a passive, whatever the labels."""
    helper = trees.labelled("aux", "cop") & trees.spelled("worden")
    passive = trees.tagged("VERB") & trees.past_participle & trees.has(helper) & ~trees.governs("obj")
    trees.relabel(helper & passive[trees.head], "aux:pass")
    trees.relabel(trees.labelled("nsubj") & passive[trees.head], "nsubj:pass")


def _lacking_object(trees: Trees, language: Language) -> Mask:
    complete = trees.governs("obj", "ccomp", "xcomp", "aux:pass", "nsubj:pass", "cop")
    return trees.tagged("VERB") & ~complete & ~_intransitive(trees, language)


def only_nouns_as_objects(trees: Trees, language: Language) -> None:
    """The noun is the object in "wij helpen de slachtoffers", "wij boekten vooruitgang" and "om de wet te steunen"."""
    noun = trees.tagged("NOUN") & trees.unmarked & _lacking_object(trees, language)[trees.head]
    giving = trees.lemma.among(language.grammar.dative_verbs) | trees.governs("csubj", "advcl")
    trees.relabel(noun & trees.labelled("iobj") & ~giving[trees.head], "obj")
    adverbial = trees.lemma.among(language.grammar.adverbial_nouns) | trees.written("integendeel|hieromtrent")
    trees.relabel(
        noun & trees.labelled("advmod") & trees.before_head & ~adverbial & (trees.position > 0), "obj"
    )
    subjectless = trees.has(trees.labelled("mark") & trees.written("om|door|zonder"))
    subjectless &= trees.has(trees.written("te")) & ~trees.has(trees.related("aux") & trees.finite)
    trees.relabel(noun & trees.labelled("nsubj") & subjectless[trees.head], "obj")


def false_prepositions(trees: Trees, language: Language) -> None:
    """No preposition is the object's in "door stimulansen te scheppen" or "waar ik waardering voor heb"."""
    stated = trees.labelled("case") & trees.labelled("obj")[trees.head]
    verb = trees.head[trees.head]
    conjunction = stated & trees.written("om|door|zonder|na") & trees.has(trees.written("te"))[verb]
    stranded = stated & trees.after_head & trees.has(trees.written(_PLACES))[verb]
    trees.reattach(conjunction | stranded, verb)
    trees.relabel(conjunction, "mark")
    trees.relabel(stranded, "dep")


def objects_before_subjects(trees: Trees, language: Language) -> None:
    """The model swaps the roles in "welke rol speelt de raad?" and in "een besluit dat gevolgen heeft"."""
    subject = trees.labelled("nsubj") & trees.tagged("NOUN") & ~trees.lemma.matching(language.parser.agents)
    obj, verb = trees.labelled("obj"), trees.head
    definite = trees.has(trees.related("det", "nmod:poss") & ~trees.written("een|geen|veel|welke?|hoeveel"))
    known = obj & (definite | trees.tagged("PROPN") | trees.written("dit|dat|u|het|zij|ze"))
    asked = subject & trees.has(trees.written("welke?")) & trees.has(known)[verb]
    asked &= trees.spelled(*language.grammar.light_verbs, "spelen")[verb]
    relative = obj & trees.written("die|dat") & trees.related("acl")[verb]
    relative &= (trees.plural[trees.head] == trees.plural[trees.inflected_verb("aux")])[verb]
    new = subject & ~definite & trees.has(relative)[verb]
    new &= (
        ~trees.plural | (trees.featuring("Number", "Sing") & trees.finite)[trees.inflected_verb("aux")[verb]]
    )
    trees.relabel((known | relative) & trees.has(asked | new)[verb], "nsubj")
    trees.relabel(asked | new, "obj")


def objects_of_needing(trees: Trees, language: Language) -> None:
    """In "wij hebben steun nodig", the model may take *hebben* for the adjective's auxiliary."""
    having = trees.child(trees.spelled("hebben") & trees.related("aux", "cop"))
    heir = np.where(trees.written("nodig") & trees.governs("obj"), having, trees.nobody)
    trees.retag(trees.has(trees.promote(heir, "xcomp")), "VERB")
    needed = trees.written("nodig") & trees.spelled("hebben")[trees.head]
    trees.reattach(trees.labelled("obj") & needed[trees.head], trees.head[trees.head])


def reasons_for_thanks(trees: Trees, language: Language) -> None:
    """In "ik dank de rapporteur voor zijn werk", the phrase is the verb's."""
    verb = trees.head[trees.head]
    thanks = trees.spelled("danken", "bedanken")[verb] & trees.marked_by(trees.written("voor"))
    praise = trees.spelled("feliciteren", "gelukwensen", "complimenteren")[verb] & trees.marked_by(
        trees.written("met")
    )
    reason = trees.labelled("nmod") & trees.labelled("obj")[trees.head] & (thanks | praise)
    trees.reattach(reason, verb)
    trees.relabel(reason, "obl")


def pronouns_before_objects(trees: Trees, language: Language) -> None:
    """In "als het onderdelen afstoot", *het* is the subject, since it cannot be the article of that noun."""
    unfit = trees.plural & trees.written(r"\pL+(en|s)") | trees.lemma.among(
        ["aandacht", "steun", "hulp", "invloed"]
    )
    noun = trees.labelled("nsubj", "obj") & trees.tagged("NOUN") & unfit
    noun &= (trees.child(trees.labelled("nsubj") & ~noun) == trees.nobody)[trees.head]
    pronoun = trees.labelled("det") & trees.written("het") & noun[trees.head]
    pronoun &= trees.follows(trees.tagged("SCONJ") | trees.finite)
    trees.relabel(trees.has(pronoun) & _lacking_object(trees, language)[trees.head], "obj")
    trees.reattach(pronoun, trees.head[trees.head])
    trees.retag(pronoun, "PRON")
    trees.relabel(pronoun, "nsubj")
