"""Corrections of a model's heads and labels that several languages share. The models go largely by word order."""

from lexgraph.languages import Language
from lexgraph.linguistics.coded import Mask
from lexgraph.linguistics.trees import SUBJECTS, Trees

AUXILIARIES = ("aux", "aux:tense", "aux:pass", "cop")


def _objects(trees: Trees) -> Mask:
    return trees.labelled("obj") & trees.unmarked


def _late_objects(trees: Trees) -> Mask:
    return _objects(trees) & trees.after_head


def _reflexives(trees: Trees, language: Language) -> Mask:
    """The reflexive pronouns of the third person."""
    return trees.spelled(*language.grammar.reflexive_pronouns[:1])


def predicates_are_no_objects(trees: Trees, language: Language) -> None:
    """In "devenir président", the noun is a predicate."""
    trees.relabel(_objects(trees) & trees.headword(language.parser.copular)[trees.head], "xcomp")


def objects_of_intransitives(trees: Trees, language: Language) -> None:
    """In "llegó el tren", the noun is the subject. Where there is one already, it is an adverbial."""
    misread = _objects(trees) & trees.headword(language.parser.intransitive)[trees.head]
    subject = misread & ~trees.governs(*SUBJECTS)[trees.head]
    trees.relabel(misread, "obl")
    trees.relabel(subject, "nsubj")


def durations_as_adverbials(trees: Trees, language: Language) -> None:
    """In "wait two hours", unlike "spend two hours", the noun is no object."""
    parser = language.parser
    indefinite = trees.featuring("Definite", "Ind") | trees.featuring("PronType", "Ind")
    counted = trees.has(trees.labelled("nummod") | trees.labelled("det") & indefinite)
    duration = trees.headword(parser.times) & counted & ~trees.headword(parser.spending)[trees.head]
    trees.relabel(_objects(trees) & duration, "obl")


def adverbial_nouns(trees: Trees, language: Language) -> None:
    """In "ganó otra vez" and "il part lundi", the noun is no object."""
    trees.relabel(_objects(trees) & trees.headword(language.parser.adverbial), "obl")


def dates_as_adverbials(trees: Trees, language: Language) -> None:
    """ "Jugará la próxima temporada" and "créé l'année suivante" say when."""
    parser = language.parser
    dating = trees.spelled(*parser.dating) & trees.labelled("det", "amod")
    dated = trees.headword(parser.times) & trees.has(dating)
    trees.relabel(_objects(trees) & dated & ~trees.headword(parser.spending)[trees.head], "obl")


def second_objects(trees: Trees, language: Language) -> None:
    """A verb has one object. In "compró pan, un lujo", the second noun goes on from the first."""
    second = _objects(trees) & (trees.child(_late_objects(trees))[trees.head] < trees.row)
    comma = trees.has(trees.spelled(","))
    trees.relabel(second & (comma | comma[trees.head] | trees.has(trees.labelled("cc"))), "dep")


def speakers_of_quotations(trees: Trees, language: Language) -> None:
    """In "«…», dijo el ministro", the quotation is the object."""
    after_quotation = trees.has(trees.labelled("ccomp") & trees.before_head)
    quoting = after_quotation & trees.finite & ~trees.governs(*SUBJECTS)
    trees.relabel(_late_objects(trees) & quoting[trees.head], "nsubj")


def speakers_after_quotations(trees: Trees, language: Language) -> None:
    """In ", explique le directeur" and "según aseguran testigos", the noun is who speaks."""
    opener = trees.form.matching('^[,"»”—-]$') | trees.spelled(*language.parser.reporting_conjunctions)
    verb = trees.either(trees.child(trees.labelled("aux", "aux:tense")), trees.row)
    inserted = (trees.follows(opener) & trees.finite)[verb] & ~trees.labelled("conj")
    reporting = trees.headword(language.parser.reporting) & inserted & ~trees.governs(*SUBJECTS)
    trees.relabel(_late_objects(trees) & reporting[trees.head], "nsubj")


def objects_of_transitives(trees: Trees, language: Language) -> None:
    """In "tiene razón", the noun after the verb is its object."""
    verb = trees.headword(language.parser.transitive) & trees.tagged("VERB") & ~trees.related("acl")
    complete = trees.has(trees.labelled("obj", "ccomp", "xcomp", "compound", "aux:pass", "expl:pass"))
    late_subject = trees.labelled("nsubj") & trees.unmarked & trees.after_head
    trees.relabel(late_subject & (verb & ~complete)[trees.head], "obj")


def appositions_in_lists(trees: Trees, language: Language) -> None:
    """In "bread, milk and tea", the models often take *milk* for an apposition."""
    noun, joined = trees.tagged("NOUN"), trees.governs("conj")
    after_comma = trees.has(trees.spelled(",") & trees.before_head)
    before_conjunct = trees.child(trees.labelled("conj"), last=True)[trees.head] > trees.row
    continued = joined | before_conjunct & joined[trees.head]
    trees.relabel(trees.labelled("appos") & noun & noun[trees.head] & after_comma & continued, "conj")
    trees.flatten_coordination()


def number_from_spelling(trees: Trees, language: Language) -> None:
    """ "Déficits" is a plural and "projet" is not, whatever the tagger says."""
    inflects = trees.tagged("NOUN", "ADJ")
    plural = trees.lower.matching("[sx]$") & trees.lemma.matching("[^sx]$")
    trees.replace_feature(inflects & plural, "Number=Sing", "Number=Plur")
    trees.replace_feature(inflects & trees.lower.matching(r"[\p{Ll}--[sxz]]$"), "Number=Plur", "Number=Sing")


def inverted_subjects(trees: Trees, language: Language) -> None:
    """In "la función que cumple la piel", the relative pronoun is the object already."""
    pronoun = trees.featuring("PronType", "Rel") & trees.before_head & trees.labelled("obj")
    taken = trees.has(pronoun & ~trees.governs("case") | trees.spelled(*language.parser.object_relatives))
    clause = trees.related("acl") & trees.finite & ~trees.governs(*SUBJECTS)
    trees.relabel(_late_objects(trees) & (clause & taken)[trees.head], "nsubj")


def names_given(trees: Trees, language: Language) -> None:
    """In "elle est désignée meilleure joueuse" and "lo llaman río", the noun is a predicate."""
    perfect = trees.has(trees.labelled("aux", "aux:tense") & trees.spelled(*language.parser.perfect))
    passive = trees.featuring("VerbForm", "Part") & ~perfect
    has_object = trees.has(trees.labelled("obj") & trees.tagged("PRON") | _reflexives(trees, language))
    naming = trees.headword(language.parser.naming) & (passive | has_object)
    trees.relabel(_late_objects(trees) & naming[trees.head], "xcomp")


def agreeing_participles(trees: Trees, language: Language) -> None:
    """In "las obras del puerto terminadas", the participle belongs to the noun further up, with which it agrees."""
    participle = trees.labelled("acl", "amod") & trees.past_participle & trees.after_head
    participle &= ~trees.has(trees.labelled(*AUXILIARIES, "nsubj"))
    feminine, plural = trees.form.matching(language.parser.feminine), trees.form.matching("[^i]s$")
    agrees_with = 2 * feminine + plural
    gender_and_number = 2 * trees.featuring("Gender", "Fem") + trees.plural
    noun, dependent = trees.tagged("NOUN") & trees.featuring("Gender"), trees.labelled("nmod", "appos")
    above = trees.head
    disagrees = (noun & ~trees.governs("conj"))[above] & (agrees_with != gender_and_number[above])
    stray = participle & (disagrees | (trees.tagged("PROPN") & dependent)[above])
    for _ in range(3):
        stray &= dependent[above]
        above = trees.head[above]
        found = stray & noun[above] & (agrees_with == gender_and_number[above])
        trees.reattach(found, above)
        stray &= ~found


def agreeing_relative_clauses(trees: Trees, language: Language) -> None:
    """In "los países de la zona que exportan", the plural verb belongs to the plural noun."""
    verb, plural = trees.inflected_verb(*AUXILIARIES), trees.plural
    clause = trees.related("acl") & trees.has(trees.related("nsubj") & trees.featuring("PronType", "Rel"))
    single = trees.tagged("NOUN", "PROPN") & trees.labelled("nmod") & ~trees.governs("conj")
    disagrees = single[trees.head] & trees.finite[verb] & (plural[verb] != plural[trees.head])
    above = trees.head[trees.head]
    trees.reattach(clause & disagrees & trees.tagged("NOUN")[above] & (plural[verb] == plural[above]), above)


def conjuncts_by_their_preposition(trees: Trees, language: Language) -> None:
    """*De* is repeated, so "los años de los escritos y los temas" joins *temas* to *años*."""
    noun, of = trees.tagged("NOUN"), trees.form.matching(language.parser.genitive)
    genitive = trees.labelled("nmod") & trees.marked_by(of)
    lacking = trees.labelled("conj") & noun & trees.unmarked & trees.governs("det") & trees.after_head
    for _ in range(3):
        above = trees.head[trees.head]
        trees.reattach(lacking & genitive[trees.head] & noun[above], above)


def conjuncts_of_genitives(trees: Trees, language: Language) -> None:
    """In "aider la rédaction des lois et des décrets", the second *des* shows what it is joined to."""
    marked = trees.marked_by(trees.form.matching(language.parser.genitive))
    plain_noun = trees.unmarked & trees.tagged("NOUN")
    genitive = trees.child(trees.labelled("nmod") & marked, last=True)[trees.head]
    stray = trees.labelled("conj") & trees.tagged("NOUN", "PROPN") & marked & plain_noun[trees.head]
    trees.reattach(stray & (genitive < trees.row), genitive)


def _lacking_object(trees: Trees, language: Language) -> Mask:
    complete = trees.has(
        trees.labelled("obj", "ccomp", "xcomp", "aux:pass", "expl:pass", "cop") | _reflexives(trees, language)
    )
    return trees.tagged("VERB") & ~complete & ~trees.headword(language.parser.objectless)


def impossible_subjects(trees: Trees, language: Language) -> None:
    """The noun in "recordamos el día", "para abrir la puerta" or "él tiene la culpa" cannot be the subject."""
    verb, subject, plural = trees.inflected_verb("aux")[trees.head], trees.labelled("nsubj"), trees.plural
    speaker = (
        trees.finite
        & trees.featuring("Person", "1", "2")
        & (plural | trees.form.matching(language.parser.first_person))
    )
    disagrees = trees.finite[verb] & (plural[verb] != plural) & ~trees.governs("conj", "nmod")
    non_finite = trees.featuring("VerbForm", "Inf", "Ger")[verb] & ~trees.labelled("xcomp")[trees.head]
    second = trees.child(subject)[trees.head] < trees.head
    late = subject & trees.unmarked & trees.after_head & _lacking_object(trees, language)[trees.head]
    trees.relabel(late & (speaker[verb] | disagrees | non_finite | second), "obj")


def objects_of_infinitives(trees: Trees, language: Language) -> None:
    """In "volvió a hacer una aparición", the noun is the object of the verb next to it."""
    lacking = trees.labelled("xcomp") & _lacking_object(trees, language) & trees.after_head
    infinitive = trees.child(lacking)[trees.head]
    near = (infinitive < trees.row) & (trees.row - infinitive <= 3)
    noun = trees.labelled("nsubj", "obj") & trees.tagged("NOUN") & trees.unmarked
    moved = noun & near & ~trees.related("acl")[trees.head]
    trees.reattach(moved, infinitive)
    trees.relabel(moved, "obj")


def _relative_subjects(trees: Trees, language: Language) -> Mask:
    return (
        trees.labelled("nsubj")
        & trees.spelled(*language.grammar.ambiguous_relatives)
        & trees.before_head
        & trees.related("acl")[trees.head]
    )


def _disagreeing_clauses(trees: Trees, nouns: Mask) -> Mask:
    """The clauses of these nouns whose verb has another number, where no other noun could be meant."""
    lone = nouns & ~trees.governs("conj", "nmod") & ~trees.labelled("nmod", "conj")
    return lone[trees.head] & (trees.plural[trees.inflected_verb(*AUXILIARIES)] ^ trees.plural[trees.head])


def subjects_after_relative_verbs(trees: Trees, language: Language) -> None:
    """In "algo que querían las corredoras" and "la brújula que le regaló un amigo", the last noun is the subject."""
    verb, pronoun = trees.inflected_verb(*AUXILIARIES)[trees.head], _relative_subjects(trees, language)
    definite = trees.governs("det") | trees.tagged("PROPN")
    noun = trees.labelled("obj") & trees.unmarked & trees.after_head & definite
    agrees = (trees.plural == trees.plural[verb]) & trees.featuring("Person", "3")[verb]
    person = trees.lemma.matching(language.parser.agents)
    acts_on_a_thing = person & (trees.tagged("NOUN") & ~person)[trees.head[trees.head]]
    likelier = _disagreeing_clauses(trees, trees.featuring("Number"))[trees.head] | acts_on_a_thing
    second_object = trees.has(
        trees.labelled("obj") & trees.spelled(*language.grammar.ambiguous_relatives)
    ) & ~trees.governs(*SUBJECTS)
    subject = noun & agrees & (trees.has(pronoun)[trees.head] & likelier | second_object[trees.head])
    trees.relabel(pronoun & trees.has(subject)[trees.head], "obj")
    trees.relabel(subject, "nsubj")


def relative_pronouns_as_objects(trees: Trees, language: Language) -> None:
    """In "los planes que presenta" and "el piso que compré", the verb does not agree, so *que* is its object."""
    pronoun = _relative_subjects(trees, language)
    speaker = trees.featuring("Person", "1")[trees.inflected_verb(*AUXILIARIES)]
    other_subject = trees.has(trees.labelled("nsubj") & ~pronoun)
    signs = _disagreeing_clauses(trees, trees.tagged("NOUN")) | speaker | other_subject
    wanting = (signs | trees.headword(language.parser.transitive)) & _lacking_object(trees, language)
    trees.relabel(pronoun & wanting[trees.head], "obj")


def subjects_with_prepositions(trees: Trees, language: Language) -> None:
    """A noun after a contracted preposition is neither a subject nor a direct object."""
    contracted = trees.lower.among(language.parser.contractions)
    preposition = contracted & trees.labelled("case", "det") & ~trees.form.matching(language.parser.genitive)
    trees.relabel(preposition & trees.labelled("nsubj", "nsubj:pass", "obj")[trees.head], "case")
    trees.relabel(trees.labelled("nsubj", "nsubj:pass", "obj") & trees.has(preposition), "obl")


def impersonal_pronouns(trees: Trees, language: Language) -> None:
    """In "si giunge a un accordo", the pronoun stands for anybody, and the verb is not reflexive."""
    pronoun = trees.labelled("expl") & _reflexives(trees, language)
    trees.relabel(pronoun & trees.headword(language.parser.intransitive)[trees.head], "expl:impers")


def bare_obliques_as_objects(trees: Trees, language: Language) -> None:
    """In "prejudicou justamente a família", a noun without a preposition is the object unless it says when."""
    parser, grammar = language.parser, language.grammar
    adverbial = [*parser.adverbial, *grammar.adverbial_nouns, *grammar.time_nouns, *grammar.units]
    noun = trees.labelled("obl") & trees.tagged("NOUN") & ~trees.lemma_or_form.among(adverbial)
    noun &= ~trees.has(trees.tagged("ADP", "SCONJ") | trees.spelled(",", "(")) & trees.governs(
        "det", "nummod"
    )
    noun &= ~trees.has(trees.lower.among(parser.contractions) | trees.related("case"))
    wanting = _lacking_object(trees, language) & ~trees.governs("nsubj:pass", "expl")
    wanting &= trees.finite | ~trees.past_participle | trees.governs("aux")
    trees.relabel(noun & wanting[trees.head] & (trees.child(noun)[trees.head] == trees.row), "obj")


def passives_without_a_sign(trees: Trees, language: Language) -> None:
    """ "O papel deve ser" has neither a participle nor a pronoun to make it a passive."""
    pronoun = trees.has(_reflexives(trees, language))
    perfect = trees.has(trees.related("aux") & trees.spelled(*language.parser.perfect))
    passive_auxiliary = trees.has(trees.labelled("aux:pass") & ~trees.spelled(*language.parser.perfect))
    active = ((trees.finite | perfect) & ~passive_auxiliary & ~pronoun)[trees.head]
    trees.relabel(trees.labelled("nsubj:pass") & active, "nsubj")
    trees.relabel(trees.labelled("aux:pass") & active, "aux")


def subjects_of_reflexives(trees: Trees, language: Language) -> None:
    """ "Reuniu-se a comissão" and "la commissione si riunisce" have a subject, and are no passives."""
    pronoun = _reflexives(trees, language) & trees.related("expl")
    reflexive = trees.has(pronoun) & trees.headword(language.grammar.reflexive_verbs)
    trees.relabel(pronoun & reflexive[trees.head], "expl")
    trees.relabel(trees.labelled("nsubj:pass") & reflexive[trees.head], "nsubj")
    trees.replace_feature(reflexive, r"\|?Voice=Pass", "")
    misread = _objects(trees) & reflexive[trees.head]
    trees.relabel(misread, "obl")
    trees.relabel(misread & ~trees.governs(*SUBJECTS)[trees.head], "nsubj")


def predicates_of_transitives(trees: Trees, language: Language) -> None:
    """In "fare irruzione", the verb has no other object for the noun to describe."""
    verbs = trees.headword(language.parser.transitive + language.grammar.light_verbs)
    wanting = verbs & ~trees.governs("obj", "aux:pass", "nsubj:pass")
    trees.relabel(
        trees.labelled("xcomp") & trees.tagged("NOUN") & trees.unmarked & wanting[trees.head], "obj"
    )
