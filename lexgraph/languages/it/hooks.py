"""Italian: the pronouns that are written onto a verb, and the corrections of its parser that no other needs."""

import polars as pl

from lexgraph.languages import Language
from lexgraph.linguistics.trees import SUBJECTS, Trees

_PRONOUNS = "(?:[mtcvs]e|glie)(?:l[oaie]|ne)|[mtcvs]i|l[oaie]|gli|ne"


def _are_infinitives(words: pl.Series) -> pl.Series:
    from simplemma import is_known, lemmatize

    kinds = words.drop_nulls().unique()
    return words.is_in([word for word in kinds if is_known(word, "it") and lemmatize(word, "it") == word])


def enclitics() -> tuple[pl.Expr, dict[str, pl.Expr], dict[str, pl.Expr]]:
    """*Farlo* is *far lo*. Gives the verbs that have a pronoun, and the columns of the two words."""
    form = pl.col("form").str.to_lowercase()
    pattern = f"^(.*?(?:[aeiou]r|[ae]ndo|.[aei]te|.iamo)|dim|dam|fam)({_PRONOUNS})$"
    participle = "^(.{3,}?[aiul]t[oaie])(si)$"  # svoltasi
    verb, pronoun = (
        pl.coalesce(form.str.extract(each, at) for each in (pattern, participle)) for at in (1, 2)
    )
    infinitive = (
        verb.str.extract(".*r$", 0).str.replace("([ou]r|^(?:at|con|de|es|ri|sot|dis|pro)?trar)$", "${1}r")
        + "e"
    )
    # "Parlo", "concerne" and "porti" are no infinitives with a pronoun.
    real = infinitive.map_batches(_are_infinitives, pl.Boolean) & ~form.str.ends_with("porti")
    kind = (
        pl.when(verb.str.ends_with("r"))
        .then(pl.lit("VerbForm=Inf"))
        .when(verb.str.ends_with("ndo"))
        .then(pl.lit("VerbForm=Ger"))
        .when(form.str.contains(participle))
        .then(pl.lit("Tense=Past|VerbForm=Part"))
    )
    commands = {"dim": "dire", "dam": "dare", "fam": "fare"}
    first = {
        "form": verb,
        "lemma": pl.coalesce(infinitive, verb.replace(commands)),
        "feats": kind.otherwise(pl.lit("Mood=Imp|VerbForm=Fin")),
    }
    relations = {"si": "expl", "lo": "obj", "la": "obj", "li": "obj"}
    second = {
        "form": pronoun,
        "lemma": pronoun,
        "feats": pl.lit("Clitic=Yes|PronType=Prs"),
        "deprel": pronoun.replace_strict(relations, default="iobj"),
    }
    return pronoun.is_not_null() & (infinitive.is_null() | real), first, second


def passives_with_essere(trees: Trees, language: Language) -> None:
    """ "È stato arrestato" is a passive and "è arrivato" is none, whatever the auxiliary's label."""
    reflexive = trees.has(trees.related("expl") | trees.spelled("si"))
    active = trees.headword(language.parser.objectless) | reflexive
    trees.relabel(trees.labelled("aux:pass") & active[trees.head], "aux")
    trees.relabel(
        trees.labelled("nsubj:pass") & trees.headword(language.parser.objectless)[trees.head], "nsubj"
    )
    been = trees.labelled("aux", "cop") & trees.written("stat[oaie]")
    trees.relabel(been & (trees.tagged("VERB") & trees.past_participle & ~active)[trees.head], "aux:pass")


def subjects_of_perfects(trees: Trees, language: Language) -> None:
    """In "è scoppiata la guerra", the auxiliary shows that the verb has no object."""
    essere = trees.has(trees.labelled("aux", "aux:pass") & trees.spelled("essere", "venire"))
    lacking = essere & trees.past_participle & ~trees.governs("expl", *SUBJECTS)
    trees.relabel(trees.labelled("obj") & trees.unmarked & lacking[trees.head], "nsubj")


def partitive_articles(trees: Trees, language: Language) -> None:
    """In "fare dei progressi", the model has found the object, yet gives it a preposition."""
    article = trees.labelled("case") & trees.written("dei|degli|delle") & trees.labelled("obj")[trees.head]
    trees.relabel(article, "det")
    trees.retag(article, "DET")


def features_from_spelling(trees: Trees, language: Language) -> None:
    """ "Le città" is a plural by its article, and "subiscano" is a subjunctive, whatever the tagger says."""
    plural = trees.has(trees.labelled("det") & trees.written("le|i|gli"))
    trees.add_feature(trees.tagged("NOUN") & plural & ~trees.featuring("Number"), "Number=Plur")
    first = trees.lemma.matching("are$")
    subjunctive = first & trees.written(".+[^a]ino") | ~first & trees.written(".+ano")
    trees.replace_feature(subjunctive & trees.featuring("Tense", "Pres"), "Mood=Ind", "Mood=Sub")


def partitives_after_transitives(trees: Trees, language: Language) -> None:
    """In "hanno ottenuto dei risultati", the verb governs no *di*, so the noun next to it is its object."""
    article = trees.labelled("case") & trees.written("dei|degli|delle")
    verbs = trees.headword(language.parser.transitive + language.grammar.light_verbs)
    wanting = verbs & ~trees.governs("obj", "ccomp", "xcomp", "expl", "aux:pass", "nsubj:pass")
    wanting &= ~trees.past_participle | trees.governs("aux")
    article &= trees.follows(wanting) & (trees.head[trees.head] == trees.row - 1)
    trees.relabel(trees.has(article) & trees.labelled("obl"), "obj")


def participles_after_avere(trees: Trees, language: Language) -> None:
    """In "ha subito un danno", *subito* is no adverb."""
    helped = trees.has(trees.labelled("aux") & trees.spelled("avere"))
    verb = (
        helped
        & trees.tagged("ADV", "ADJ", "NOUN")
        & trees.written(r"\pL+[aiu]to")
        & ~trees.governs("det", "cop")
    )
    trees.retag(verb, "VERB")
    trees.add_feature(verb, "Tense=Past|VerbForm=Part")


def subjects_of_questions(trees: Trees, language: Language) -> None:
    """ "Quanto ha speso il governo?" ends in its subject, and "quali paesi firmano il patto?" opens with it."""
    verb = trees.inflected_verb("aux")[trees.head]
    lacking = ~trees.governs(*SUBJECTS)[trees.head] & (trees.finite & trees.featuring("Person", "3"))[verb]
    agrees = trees.labelled("obj") & lacking & (trees.plural == trees.plural[verb])
    asking = trees.written("qual[ei]|quant[oaie]|che|cosa|cos['’]")
    alone = asking & trees.labelled("obj", "obl", "advmod") & ~trees.governs("case")
    fronted = trees.before_head & (alone | trees.labelled("obj") & trees.has(asking))
    late = trees.labelled("obj") & trees.unmarked & trees.after_head
    asked = (trees.next(trees.form.among(["?"])) != trees.nobody) & trees.has(fronted)[trees.head]
    agent = trees.tagged("PROPN") | trees.lemma.matching(language.parser.agents)
    first = asked & fronted & agrees & agent & trees.has(late)[trees.head]
    trees.relabel(first | asked & late & agrees & ~trees.has(first)[trees.head], "nsubj")


def adjectives_before_nouns(trees: Trees, language: Language) -> None:
    """In "tenere in debita considerazione", the model takes the adjective for the preposition's noun."""
    adjective = trees.written("debit[oa]|dovut[oa]|seri[oa]") & trees.tagged("NOUN") & trees.governs("case")
    adjective &= trees.precedes(trees.written("conto|considerazione"))
    noun = trees.follows(adjective) & (trees.head != trees.row - 1) & ~trees.has(adjective)
    adjective &= trees.precedes(noun)
    trees.reattach(adjective[trees.head], trees.head + 1)
    trees.reattach(adjective, trees.row + 1)
    trees.retag(adjective, "ADJ")
    trees.relabel(adjective, "amod")
    trees.relabel(noun, "obl")


def roles_after_their_verb(trees: Trees, language: Language) -> None:
    """ "Svolge un ruolo" ends in an object, and "in cui versa la popolazione" in a subject."""
    late = trees.unmarked & trees.after_head
    playing = trees.headword(["svolgere", "rivestire", "assumere"]) & ~trees.governs(
        "obj", "expl", "aux:pass"
    )
    indefinite = trees.has(trees.labelled("det") & trees.written("un|uno|una|un['’]"))
    trees.relabel(late & trees.labelled("nsubj") & indefinite & playing[trees.head], "obj")
    being = trees.headword(["versare"]) & trees.has(trees.written("cui")) & ~trees.governs(*SUBJECTS)
    trees.relabel(late & trees.labelled("obj") & being[trees.head], "nsubj")
