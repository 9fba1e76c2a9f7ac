"""What a language's files hold. Each class is a TOML file, and a field that it omits is as here or in common.toml.

Words are in lower case, unless a field says otherwise. A pattern is a regular expression.
"""

from typing import Literal

from msgspec import Struct

Rewrites = list[tuple[str, str]]
"""Patterns with their replacements, applied in order."""

NEVER = r"\b\B"
PERSONS = tuple(f"Person={person} Number={number}" for number in ("Sing", "Plur") for person in "123")


class Fields(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Grammar(Fields, frozen=True):
    """`grammar.toml`: how a sentence with a Universal Dependencies parse is read, and how its pairs are worded."""

    # Other names that --lang accepts, and frequent words by which the language is recognised.
    names: list[str] = []
    function_words: list[str] = []

    # --- Lemmas
    # Capitals whose small letter is not the one that Unicode gives by default.
    small_letters: dict[str, str] = {}
    # By part of speech: "always" capitalised, or as "attested" in the corpus. Others are in lower case.
    capitals: dict[str, str] = {}
    capitals_mark_names: bool = False  # Whether a capitalised adjective inside a sentence is part of a name.
    notation: Rewrites = []  # Rewrites that take a treebank's notation out of a lemma.
    full_forms: dict[str, str] = {}  # The full forms of shortened adjectives and adverbs.
    own_lemmas: list[str] = []  # Forms that are headwords, although treebanks give them another lemma.
    # Rewrites from an inflected participle to the form in which it is listed as an adjective.
    participle: Rewrites = []
    particle_first: bool = False  # Whether a particle is written as the verb's prefix, or as a word after it.
    # A verb is reflexive with one of these pronouns in one of these relations, or in any if the verb is listed.
    reflexive_pronouns: list[str] = []
    reflexive_relations: list[str] = []
    reflexive_verbs: list[str] = []
    reflexive_lemma: Rewrites = []
    # A verb, with the dependent that makes it existential and its lemma then.
    existentials: dict[str, list[str]] = {}
    adjectives_are_adverbs: bool = False
    clitic_verbs: dict[str, str] = {}  # Contracted verbs that a corpus leaves as their own lemma.
    # Pronouns that are reflexive beside an adverbial and no other object, each with the features that the verb
    # must have then.
    reflexive_persons: dict[str, list[str]] = {}
    # Verbs that are reflexive there with the pronoun of the third person, which may else mark a passive.
    reflexive_with_preposition: list[str] = []
    # A pattern for a gerund and a noun that are a compound, not a verb and its object.
    gerund_compounds: str = NEVER
    # Whether the built-in wordnet lists irregular forms, so that no other dictionary is asked.
    wordnet_has_irregular_forms: bool = False
    # Verbs without an object that share forms with another verb, as *fallen* does with *fällen*.
    intransitive_homographs: list[str] = []

    # --- Spelling
    # Where a language has several spellings: rewrites of words in lower case to that of the built-in dictionary.
    respellings: Rewrites = []
    closed_compounds: bool = False  # Whether a new compound is written as one word.
    capital_words: list[str] = []  # Words that have a capital wherever they stand, and are no names.
    # A pattern for abbreviations whose full stop ends no sentence, and one for the word before a page's number.
    abbreviations: str = ""
    page: str = ""
    # A pattern for the words before which a hyphen stands for the rest of a compound: "Ein- und Ausfuhr".
    after_suspended_hyphen: str = ""
    # Patterns for tokens that have no space before them, and none after them.
    enclitics: str = ""
    proclitics: str = ""

    # --- Constructions
    adjectives_follow: bool = True  # Whether an attribute may follow its noun.
    # Contracted and variant prepositions, each with its plain form.
    markers: dict[str, str] = {}
    genitive_markers: list[str] = []
    nouns_have_case: bool = True  # Whether prepositions govern a case.
    # Whether a noun that hangs on another without a preposition is a genitive if it has an article.
    genitive_case: bool = False
    relative_pronouns: list[str] = []  # Only needed where the parse has no PronType=Rel.
    # Only where a relative clause may leave out its object pronoun: the words that show that it has not.
    relative_words: list[str] = []
    # Verbs whose reflexive pronoun of the third person marks a passive, where they have one noun with them.
    reflexive_passives: list[str] = []
    # Only needed where the parse does not mark passives, and the pattern only where it has no VerbForm.
    passive_auxiliaries: list[str] = []
    participle_forms: str = NEVER
    # Whether a past participle that modifies a noun is always passive.
    participles_are_passive: bool = False
    agent_markers: list[str] = []
    # A noun with one of these markers is a dative if its verb is listed, or if it is an iobj that means one.
    dative_markers: list[str] = []
    dative_verbs: list[str] = []
    iobj_is_dative: bool = True
    # A marker of direct objects, the verbs that govern it as a preposition, and a pattern for its nouns.
    personal_markers: list[str] = []
    prepositional_verbs: list[str] = []
    personal_nouns: str = ""
    # Nouns of time, place and manner, which are seldom an agent or the object of a relative clause.
    adverbial_nouns: list[str] = []
    # The conjunctions that introduce a complement clause, each with its slot in a frame.
    clause_markers: dict[str, str] = {}

    # --- Instances that are no evidence for an entry
    forms_of_address: list[str] = []  # Nouns that are vocatives where they have no article.
    # Patterns for phrases that link sentences: the preposition, determiner, preceding adjective and noun.
    connectives: list[str] = []
    # Patterns of the same kind for prepositions that have a noun in them, and for those that some verbs do
    # govern.
    long_prepositions: list[str] = []
    governed_prepositions: list[str] = []
    # Whether a noun in a compound with the verb after it only names an activity, as in "dog walking".
    activity_compounds: bool = False
    plural_markers: list[str] = []  # Prepositions that need two things.
    # Verbs that only help another, and those that do so where they have an infinitive.
    modal_verbs: list[str] = []
    auxiliary_uses: list[str] = []
    articles_outside_case: dict[str, list[str]] = {}  # Cases, each with the articles that it never has.
    # Adjectives that mean nothing without the preposition after them.
    adjectives_with_complement: list[str] = []
    describing_verbs: list[str] = []  # Verbs whose passive only names or places its noun.
    # Verbs whose passive before an infinitive says nothing of its noun: "prices are set to rise".
    raising_verbs: list[str] = []
    time_nouns: list[str] = []  # Nouns that date whatever they go with.
    manner_nouns: list[str] = []  # Nouns that make an adverbial with any adjective.
    long_nouns: list[str] = []  # The first two words of nouns that have several.
    number_nouns: list[str] = []  # Numbers that are tagged as nouns.
    infinitive_idioms: list[str] = []  # Infinitives, with the word before them, that only end an idiom.
    ordinals: list[str] = []  # Words that rank a superlative.
    titles: list[str] = []  # Words beside a name that are no part of it, without their full stop.
    # Nouns after which a name goes on, and the words by which it does.
    institutions: list[str] = []
    name_links: list[str] = []
    # Prepositions, each with the adverbs that make one preposition with it.
    prepositional_adverbs: dict[str, list[str]] = {}
    false_conjunctions: list[str] = []  # Words that parsers take for coordinating conjunctions.

    # --- Instances whose attachment is unclear
    # A pattern for adjectives that are participles, and the adverbs that such a one can do without.
    participle_adjectives: str = NEVER
    degree_adverbs: list[str] = []
    quantity_nouns: list[str] = []  # Nouns that only measure or sort the noun after them.
    # Relative pronouns that are the same as a subject and an object, in a language that may omit the subject.
    ambiguous_relatives: list[str] = []
    # Verbs that say little without their object, and prepositions that mostly just set the scene after it.
    light_verbs: list[str] = []
    scene_markers: list[str] = []
    comparing_words: list[str] = []  # Words that pull the adverb after them out of its place.

    # --- Wording
    articles: dict[str, list[str]] = {}
    neuter_article: str = ""  # The definite one, where there is no `declension` to give it.
    # What stands for any possessive, if not the commonest one.
    possessive: str = ""
    # What stands for an open slot: a `thing` and a `person`; and a person as an `object`, a `recipient`, an
    # `owner`, or in the `dative` after a preposition, where that differs.
    slots: dict[str, str] = {}
    # A pattern for the forms of nouns and pronouns that are persons. White space is ignored.
    people: str = NEVER
    conjunction: str = ","
    # Words that negate their head, and the one or two that a wording shows for any of them.
    negators: list[str] = []
    negation: list[str] = []
    # What negates a finite verb for the field `negator_with_do`, in the singular and the plural.
    negating_verb: list[str] = []
    mass_nouns: list[str] = []  # Nouns that take an indefinite article only because of a modifier.
    # Prepositions that can follow any noun, and so are seldom governed, and nouns that do govern them.
    genitive_prepositions: list[str] = []
    relational_nouns: list[str] = []
    # Rewrites from a verb's lemma to its stem in the present, and from that to the third person singular and
    # plural. Without them, the attested form is used.
    present_stem: Rewrites = []
    third_person: Rewrites = []
    third_plural: Rewrites = []
    # Rewrites from an adjective's lemma to its feminine, and from either to the plural.
    feminine: Rewrites = []
    plural: Rewrites = []
    # The endings of an attributive adjective in the nominative, by the noun's gender or plural.
    adjective_endings: dict[str, str] = {}
    adjective_inflection: str = ""  # A pattern for those endings in any case.
    # Rewrites from any determiner to the one that a dictionary would print, if any.
    plain_determiners: Rewrites = []
    # Nouns that change the sense of the word whose complement they are, so that no wording leaves them out.
    idiom_nouns: list[str] = []
    # What stands for a number before a plural, and the nouns before which N does.
    plural_article: str = ""
    units: list[str] = []
    number_one: list[str] = []  # Only where it is another word than the indefinite article.
    headline_article: str = ""  # The article that a headline leaves out, if it is the same for all nouns.
    # The definite and the indefinite article in each case: masculine, feminine, neuter and plural.
    declension: dict[str, dict[str, list[str]]] = {}
    # A pattern whose first group is a verb's separable prefix, and one for verbs that only seem to have it.
    separable_prefix: str = ""
    inseparable_verbs: str = NEVER
    verbs_with_complement: list[str] = []  # Verbs that cannot end a wording, since they govern a preposition.
    # The relations in which a verb that is mostly passive is cited as a participle.
    cited_as_participle: list[str] = []
    # Adverbs that may stand before an infinitive, where the language has the wording `verb_adverb` for the
    # others.
    early_adverbs: list[str] = []
    spelling: Rewrites = []  # Rewrites for elision and contraction in a finished wording.
    # These are explained where common.toml gives them. A language adds to the last two.
    oblique_cases: dict[str, str] = {}
    wordings: dict[str, str] = {}
    unlisted: list[dict[str, list[str]]] = []


class Patterns(Fields, frozen=True):
    """`patterns.toml`: what it takes besides to find the relations in text that has only tags.

    A list of words is one pattern, tried on the whole lemma and on the whole form. White space in it is ignored.
    """

    # "adjacent": the object follows its verb. "clause": it may be anywhere in the clause.
    objects: Literal["adjacent", "clause"] = "adjacent"
    hyphens: bool = False  # Whether words with a hyphen between them are one.
    compounds: bool = False  # Whether the last of several nouns is the head.
    postpositions: bool = False
    # Auxiliaries, where the tags may call them verbs: those of the perfect, and others. Copulas.
    perfect: str = ""
    modals: str = ""
    copulas: str = ""
    passives: str = ""
    # Participles, only where there is no VerbForm.
    past_participles: str = ""
    present_participles: str = ""
    # Whether the treebanks mark a participle after its noun as passive, where grammar.toml relies on that.
    passive_participles: bool = False
    possessives: str = ""
    # Possessives that follow the first word of their phrase.
    enclitics: str = ""
    infinitive_markers: str = ""
    particles: str = ""
    negators: str = ""
    # Prepositions whose phrase belongs to a noun before it, and those whose phrase never does.
    noun_prepositions: str = ""
    verb_prepositions: str = ""
    # Words with a verb's tag that work as prepositions, and prepositions of two words.
    verbal_prepositions: str = ""
    long_prepositions: str = ""
    # Nouns that say when, and the verbs of which they are objects all the same.
    times: str = ""
    time_verbs: str = ""
    days: str = ""  # Names of days, which end no compound: "the meeting Monday".
    # Verbs after which a noun is no object, a subject, the subject of a clause, a recipient, or a hearer.
    intransitives: str = ""
    inverting: str = ""
    reporting: str = ""
    giving: str = ""
    telling: str = ""
    # Verbs with a predicative complement: of their subject, and of their object.
    linking: str = ""
    naming: str = ""
    # Determiners and pronouns that show a case, only where there is no Case.
    nominatives: str = ""
    accusatives: str = ""
    datives: str = ""
    genitives: str = ""


class Lemmas(Fields, frozen=True):
    """The table `lemmas` of `parser.toml`: how the model's lemmas are held against a dictionary."""

    infinitive: str = ""  # A pattern for a verb's lemma.
    participle_lemma: str = r"\1"  # What an adjective has in place of the ending of a participle.
    invariable: str = NEVER  # A pattern for nouns that only look inflected, if the dictionary lists them.
    proper_adjective: str = NEVER  # A pattern for adjectives of nations and faiths, which keep their capital.
    adjective_stems: str = NEVER  # Adjectives without an uninflected form, whose lemma is the first group.
    whole_adjectives: str = NEVER  # A pattern for adjectives that the model takes for forms of another word.
    # Whether the model often leaves a word inflected. The dictionary then has the last word on nouns, and on
    # adjectives with one of these endings.
    left_inflected: bool = False
    case_endings: list[str] = []
    respellings: Rewrites = []  # Older spellings of verbs, and what the dictionary has in their place.
    changing_stems: Rewrites = []  # Forms that both the model and the dictionary give to rarer verbs.
    endings: dict[str, Rewrites] = {}  # By part of speech, what to try where no dictionary helps.
    diminutive: str = NEVER  # A pattern for singulars that are listed under another noun.
    regular: list[str] = []  # Parts of speech whose lemma is always the word, or what `endings` make of it.
    exceptions: dict[str, str] = {}  # Words, as form/TAG, that both the model and the dictionary get wrong.


class Parser(Fields, frozen=True):
    """`parser.toml`: the spaCy model for raw text, and where it departs from treebanks. Lemmas keep their case."""

    model: str = ""  # Its name without the size.
    # A pattern for hyphens that stand for a dash, where the tokeniser leaves those on the word.
    dash: str = ""
    corrected: bool = False  # Whether the fields below apply.
    # The corrections that run, in order, before and after lemmas are corrected. Each is a function of the
    # language's hooks.py, or of retagging.py or reattaching.py in corpus/parsing.
    retagging: list[str] = []
    reattaching: list[str] = []
    lemmas: Lemmas = Lemmas()
    hyphenated: str = ""  # A pattern for single words that the tokeniser parts at their hyphen.
    contractions: dict[str, tuple[str, str]] = {}  # Prepositions with an article, which UD has as two words.
    article: str = ""  # The lemma of that article.
    # Patterns for the ending of any participle, of a past one, of a feminine one, and of an adverb.
    participle: str = NEVER
    past_participle: str = NEVER
    feminine: str = NEVER
    adverb: str = NEVER
    first_person: str = NEVER  # A pattern for the ending of a verb whose subject is "I" or "you".
    # A pattern for the lemmas of persons and bodies, which are likelier subjects than things.
    agents: str = NEVER
    genitive: str = NEVER  # A pattern for the forms of the preposition "of".
    nominalisers: list[str] = []  # Articles that make a noun phrase of an adjective.
    pronominal_adjectives: list[str] = []  # Adjectives that may be a subject or an object.
    object_relatives: list[str] = []  # Relative pronouns after which a noun behind the verb is its subject.
    perfect: list[str] = []  # The auxiliaries of the active perfect.
    intransitive: list[str] = []  # Verbs whose "object" is a subject that the model misread.
    copular: list[str] = []  # Verbs whose "object" is a predicate.
    naming: list[str] = []  # Verbs whose "object" is one if they are passive or have another.
    transitive: list[str] = []  # Verbs whose "subject", if it follows and they have no object, is the object.
    prepositional: list[str] = []  # Verbs whose preposition looks like a partitive article.
    reporting: list[str] = []  # Verbs whose subject follows them after a quotation.
    reporting_conjunctions: list[str] = []  # The words after which it does so too.
    adverbial: list[str] = []  # Nouns that are no objects.
    times: list[str] = []  # Nouns of time that are no objects where they are counted or dated.
    spending: list[str] = []  # The only verbs whose object is a counted or dated time noun.
    dating: list[str] = []  # Determiners and adjectives that make a date of a time noun.

    @property
    def objectless(self) -> list[str]:
        return self.intransitive + self.copular


class Phrases(Fields, frozen=True):
    """`phrases.toml`: how a phrase or an inflected word is read in a user's list, a search or a table of pairs."""

    prepositions: list[str] = []
    comparisons: list[str] = []
    copulas: list[str] = []
    fillers: list[str] = []  # What a search passes over: articles, reflexives and the words for a slot.
    present: str = NEVER  # A pattern for a verb's present tense, which suggests that the base is its subject.
    related: Rewrites = []  # Each leads from a word that the wordnet lacks to a related one.
    # For each relation, the shapes that a phrase has in it, with how usual each is. A shape is a pattern over the
    # words' classes, with 1 after the base and 2 after the collocate: N, V, A and R (adverb); F, an inflected verb;
    # d, a determiner; p, a preposition, or q if no noun follows it; c, a comparison; j, a conjunction; b, a copula.
    # No shape sees the rest: i, an infinitive marker; t, a particle; s, a slot; x, a reflexive; n, an ignored word.
    shapes: dict[str, dict[str, float]] = {}
    determiners: list[str] = []
    conjunctions: list[str] = []
    slots: list[str] = []  # Without full stops at their ends.
    ignored: list[str] = []  # Negators, subject pronouns and the like.
    infinitive_markers: list[str] = []
    particles: list[str] = []
    mostly_particles: list[str] = []  # Those that are prepositions too, but seldom after a verb.
    other_endings: list[str] = []  # What may follow a slash for another gender: *nervioso/a*.
    free_reflexives: bool = False  # Whether a pronoun belongs only to the grammar's `reflexive_verbs`.
    endings: dict[str, str] = {}  # For a part of speech, a pattern that suggests it in an unknown word.
    # What people who write in this language call a list's columns, in lower case: the `phrase`, its `part`s, an
    # `example`, a `definition`, the `section`, the `language` of the phrases, and any `other`.
    columns: dict[str, list[str]] = {}


class Paradigm(Fields, frozen=True):
    pos: str
    # Rows, parted by semicolons or lines: a lemma's ending, a colon, and what replaces it in each cell. The
    # longest ending counts, and one with ^ is a whole word.
    endings: str
    features: str = ""  # Those that all cells have.
    cells: tuple[str, ...] = PERSONS
    # Changes of the lemma, in Python's notation, such as *contar* to *cuentar*. Each is tried alone, and first.
    variants: Rewrites = []


class Inflection(Fields, frozen=True):
    """`inflection.toml`: the forms in which the checker can suggest a word."""

    paradigms: list[Paradigm] = []
    before_noun: Rewrites = []  # What becomes of an adjective's form there: *grande* is *gran*.


class Confusions(Fields, frozen=True):
    """`confusions.toml`: collocates that learners write for others, mostly by translating word for word.

    Each field has rows, parted by semicolons or lines: the words written, a colon, and the words or the
    lexical functions that may be meant, the likeliest first.
    """

    threshold: float = 0  # The suspicion above which a pair is reported, tuned on edited text.
    verbs: str = ""
    subjects: str = ""  # Verbs again, where the base is their subject.
    adjectives: str = ""
    adverbs: str = ""


class LightVerbs(Fields, frozen=True):
    """`light_verbs.toml`: what is known about light verbs without training. The English file explains the fields."""

    always: str = ""
    often: str = ""
    causative: str = ""
    suffixes: str = NEVER
    endings: str = NEVER
    reflexive: str = NEVER
    open_compounds: bool = False
    predicative: str = ""
    plain: str = ""
    forms: dict[str, str] = {}
    support: dict[str, str] = {}
    cause: dict[str, str] = {}
    idioms: dict[str, str] = {}
