"""What spaCy's models do otherwise than UD treebanks, apart from their labels, and their usual slips."""

from dataclasses import replace
from typing import Any

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Batch, Mask, Rows
from lexgraph.corpus.parsing import lemmas, reattaching, retagging, retokenising
from lexgraph.corpus.parsing.reattaching import SUBJECTS, listed, unmarked
from lexgraph.corpus.schemes.tree import NOMINAL, Tree


def mend(batch: Batch, lang: str) -> Batch:
    own, tokens = lemmas.habits().get(lang), batch.tokens
    if own is None or tokens.is_empty() or tokens["head"].has_nulls():
        return batch
    tokens = retokenising.join_hyphenated(tokens, own.get("hyphenated"))
    if own.get("enclitics"):
        tokens = retokenising.split_clitics(tokens)
    t = Tree(_tags(Tree(tokens), own))
    for name in own["retagging"]:
        getattr(retagging, name)(t, own, lang)
    t = Tree(lemmas.correct(t.finish(), lang))
    for name in own["reattaching"]:
        _REATTACHING[name](t, own)
    _valency(t, own)
    _lists(t)
    tokens = retokenising.split_contractions(t.finish(), own.get("contractions", {}), own.get("article"))
    return replace(batch, tokens=tokens)


def _tags(t: Tree, own: dict[str, Any]) -> pl.DataFrame:
    """The tagger and the parser work apart. Where they disagree, the parser has seen more."""
    t.retag(t.tagged("NOUN", "ADJ", "VERB", "ADV") & ~t.matching("form", r"[\pL\d]"), "SYM")
    t.retag(t.tagged("NOUN", "VERB") & t.matching("form", r"^[\d.,/-]+$"), "NUM")
    helped = t.has(t.labelled("aux", "aux:pass", "aux:tense")) & t.matching("form", own["participle"])
    clause = (
        (helped | t.has(t.labelled("obj"))) & ~t.has(t.labelled("cop", "det", "case")) & ~t.labelled("amod")
    )
    verb = clause & t.tagged("NOUN", "ADJ") & t.matching("form", r"^\p{Ll}")
    t.retag(verb, "VERB")
    t.retag_verbs()
    # The lemma of "lower", as an adjective, is no guide to the verb's.
    comparative = pl.Series(verb[:-1]) & t.tokens["feats"].str.contains("Degree=Cmp")
    return t.finish().with_columns(lemma=pl.when(comparative).then("form").otherwise("lemma"))


def _valency(t: Tree, own: dict[str, Any]) -> None:
    """The models tell subjects from objects largely by their place, whatever the verb."""
    obj, follows = t.labelled("obj") & unmarked(t), t.head < t.row
    subjectless = ~t.has(t.labelled(*SUBJECTS))[t.head]
    t.relabel(obj & listed(t, own["copular"])[t.head], "xcomp")
    intransitive = listed(t, own["intransitive"])[t.head]
    t.relabel(obj & (intransitive | listed(t, own["adverbial"])), "obl")
    t.relabel(obj & intransitive & subjectless, "nsubj")
    counted = listed(t, own["times"]) & t.has(
        t.labelled("nummod") | t.labelled("det") & t.matching("feats", "=Ind")
    )
    t.relabel(obj & counted & ~listed(t, own["spending"])[t.head], "obl")
    # A verb has one object. A second, after a comma, goes on from the first.
    first = t.child(obj & follows)[t.head]
    second = (
        obj
        & (first < t.row)
        & (t.has(t.spelled(",")) | t.has(t.labelled("cc")) | t.has(t.spelled(","))[t.head])
    )
    t.relabel(second, "dep")
    # In `"…", dijo el ministro`, the quotation is the object.
    quoting = t.has(t.labelled("ccomp") & (t.row < t.head)) & t.matching("feats", "VerbForm=Fin")
    t.relabel(obj & subjectless & follows & quoting[t.head], "nsubj")
    wanting = listed(t, own["transitive"]) & t.tagged("VERB") & ~t.labelled("acl", "acl:relcl")
    wanting &= ~t.has(t.labelled("obj", "ccomp", "xcomp", "compound", "aux:pass", "expl:pass"))
    t.relabel(t.labelled("nsubj") & unmarked(t) & follows & wanting[t.head], "obj")


def _lists(t: Tree) -> None:
    """In "a, b and c", the models often take b for an apposition."""
    after_comma = t.has(t.spelled(",") & (t.row < t.head))
    continued = (
        t.has(t.labelled("conj"))
        | (t.child(t.labelled("conj"), last=True)[t.head] > t.row) & t.has(t.labelled("conj"))[t.head]
    )
    t.relabel(
        t.labelled("appos") & t.tagged("NOUN") & t.tagged("NOUN")[t.head] & after_comma & continued, "conj"
    )
    t.flatten_coordination()


def inverted_subjects(t: Tree, own: dict[str, Any]) -> None:
    """In "la función que cumple la piel", the relative pronoun is the object already."""
    pronoun = t.matching("feats", "PronType=[^|]*Rel") & (t.row < t.head)
    relative = (
        t.labelled("acl", "acl:relcl") & t.matching("feats", "VerbForm=Fin") & ~t.has(t.labelled(*SUBJECTS))
    )
    taken = t.has(pronoun & t.labelled("obj") & ~t.has(t.labelled("case")) | t.spelled("dont"))
    t.relabel(t.labelled("obj") & unmarked(t) & (t.head < t.row) & (relative & taken)[t.head], "nsubj")


def addressees(t: Tree, own: dict[str, Any]) -> None:
    """Whom one tells or allows something is an indirect object in UD, also before a clause."""
    telling = listed(t, own["addressing"]) & t.has(t.labelled("xcomp", "ccomp"))
    t.relabel(t.labelled("obj") & telling[t.head], "iobj")


def agreeing_participles(t: Tree, own: dict[str, Any]) -> None:
    """A participle that does not agree with the noun before it belongs to one further up, if that does."""
    participle = (
        t.labelled("acl", "amod") & t.matching("feats", "VerbForm=Part") & ~t.matching("feats", "Tense=Pres")
    )
    participle &= (t.head < t.row) & ~t.has(t.labelled("aux", "aux:tense", "aux:pass", "cop", "nsubj"))
    shown = 2 * t.matching("form", own["feminine"]) + t.matching("form", "[^i]s$")
    kind = 2 * t.matching("feats", "Gender=Fem") + t.matching("feats", "Number=Plur")
    noun = t.tagged("NOUN") & t.matching("feats", "Gender=")
    wrong = participle & (noun & ~t.has(t.labelled("conj")))[t.head] & (shown != kind[t.head])
    wrong |= participle & (t.tagged("PROPN") & t.labelled("nmod", "appos"))[t.head]
    above = t.head
    for _ in range(3):
        wrong &= t.labelled("nmod", "appos")[above]
        above = t.head[above]
        found = wrong & noun[above] & (shown == kind[above])
        t.attach(found, above)
        wrong &= ~found


def states(t: Tree, own: dict[str, Any]) -> None:
    """In "estoy de acuerdo con él", the model sees the preposition "de acuerdo con", and no complement."""
    noun = t.labelled("fixed") & t.spelled(*own["states"]) & (t.head == t.row - 1)
    opener, verb = np.flatnonzero(noun) - 1, np.flatnonzero(noun) - 2
    between = t.tagged("ADV") | t.spelled("todos")
    for _ in range(2):
        verb = verb - between[verb]
    beyond = t.head[opener]
    marks = t.labelled("case", "mark")[opener] & (beyond > opener) & (beyond != t.nobody)
    copula, head, depth = t.labelled("cop")[verb], t.head[verb], t.depth()
    # The word that stands for the clause, where the verb should.
    top = np.where(copula, np.where(marks & (head == opener), beyond, head), verb)
    sound = t.spelled(*own["state_verbs"])[verb] & (top >= verb) & (depth[top] <= depth[opener])
    sound &= (top <= opener) | (top == beyond)
    sentence = t.tokens["sentence"].to_numpy()
    sound &= (verb >= 0) & (sentence[verb] == sentence[opener])
    opener, verb, top, beyond, marks = (rows[sound] for rows in (opener, verb, top, beyond, marks))

    def towards(rows: Rows, heads: Rows) -> Rows:
        found = np.full(t.nobody + 1, t.nobody)
        found[rows] = heads
        return found

    rest = t.labelled("fixed") & (t.row > t.head + 1) & (towards(opener, verb)[t.head] != t.nobody)
    t.relabel(rest, "mark")
    t.relabel(rest & (t.tagged(*NOMINAL)[towards(opener[marks], beyond[marks])])[t.head], "case")
    t.attach(rest, towards(opener[marks], beyond[marks])[t.head])
    place, label = t.head[top], t.label[top]
    early = t.row < towards(top, np.where(top > opener, opener, t.nobody))[t.head]
    t.attach(early, towards(top, verb)[t.head])
    t.attach(t.row != t.nobody, towards(opener, verb)[t.head])
    deposed = towards(top, verb) != t.nobody
    t.attach(deposed, towards(top, verb))
    for tags, name in ((("VERB", "ADJ"), "ccomp"), (NOMINAL, "obl"), (("ADV",), "advmod")):
        t.relabel(deposed & t.tagged(*tags), name)
    t.head[verb], t.label[verb], t.head[opener] = place, label, opener + 1
    preposition = towards(opener, verb) != t.nobody
    t.relabel(preposition, "case")
    t.relabel(np.roll(preposition, 1), "compound")
    t.retag(towards(verb, verb) != t.nobody, "VERB")


def nominalised_adjectives(t: Tree, own: dict[str, Any]) -> None:
    """In "ayuda en lo posible", the adjective is no attribute."""
    t.relabel(t.labelled("amod") & t.has(t.spelled(*own["nominalisers"])) & t.has(t.labelled("case")), "nmod")


def fronted_objects(t: Tree, own: dict[str, Any]) -> None:
    """In "qué medidas propone", the noun does not agree with the verb, so it is not the subject."""
    subject = t.labelled("nsubj") & unmarked(t) & t.tagged("NOUN")
    singular = t.matching("feats", r"Number=Sing.*VerbForm=Fin")
    differs = singular[t.head] & t.matching("feats", "Number=Plur") & t.has(t.spelled("qué"))
    differs |= (singular & t.matching("feats", "Person=1") & t.matching("form", "o$"))[t.head]
    t.relabel(subject & differs & ~t.has(t.labelled("obj", "xcomp", "ccomp", "cop"))[t.head], "obj")


def verbal_prepositions(t: Tree, own: dict[str, Any]) -> None:
    """*Durant* and *moyennant* are verbs no longer."""
    t.retag(t.tagged("VERB") & t.where(pl.col("form").is_in(own["prepositions"])), "ADP")


def relative_objects(t: Tree, own: dict[str, Any]) -> None:
    """In "le poste qu'il occupe", the model takes the pronoun for a conjunction."""
    complete = t.has(t.labelled("obj", "ccomp", "xcomp", "aux:pass"))
    relative = t.labelled("acl:relcl") & t.tagged("VERB") & ~complete
    t.relabel(t.labelled("mark") & t.spelled("que") & relative[t.head], "obj")


def _french_passives(t: Tree, own: dict[str, Any]) -> Mask:
    """The model marks a passive only beside *être*, and not always there."""
    passive = t.tagged("VERB") & t.matching("feats", r"Tense=Past\|VerbForm=Part")
    passive &= ~listed(t, own["intransitive"] + own["copular"]) & ~t.has(
        t.labelled("obj", "expl:comp", "expl:pass")
    )
    t.relabel(t.labelled("cop") & passive[t.head], "aux:pass")
    helped = t.has(t.labelled("aux:pass"))
    t.relabel(t.labelled("nsubj") & helped[t.head], "nsubj:pass")
    passive &= ~t.has(t.labelled("aux:tense", "nsubj"))
    t.add_feature(passive & t.labelled("acl"), "Voice=Pass")
    return passive | helped


def lost_objects(t: Tree, own: dict[str, Any]) -> None:
    """The model takes the articles *des*, *du* and *de* for prepositions, and loses objects that come late."""
    passive = _french_passives(t, own)
    reflexive, follows = t.has(t.labelled("expl:comp", "expl:pass") & t.spelled("se")), t.head < t.row
    obj, time = t.labelled("obj") & unmarked(t), listed(t, own["times"])
    finite = t.matching("feats", "VerbForm=Fin")
    t.relabel(
        obj & (reflexive & finite & ~t.has(t.labelled(*SUBJECTS)) & ~t.labelled("conj"))[t.head], "nsubj"
    )

    wanting = t.tagged("VERB") & ~passive & ~reflexive & ~t.has(t.labelled("obj", "ccomp"))
    wanting &= ~listed(t, own["intransitive"] + own["copular"])
    noun = t.tagged("NOUN") & follows & ~time
    # In "prendre à son tour son autonomie", the object has been hung from the noun before it.
    stray = t.labelled("nmod") & noun & unmarked(t) & t.has(t.labelled("det")) & ~t.has(t.labelled("punct"))
    t.attach(stray & (t.labelled("obl:arg", "obl:mod") & follows & wanting[t.head])[t.head], t.head[t.head])
    complement = t.labelled("obl:arg", "obl:mod", "nmod") & noun & wanting[t.head]
    before_adjective = np.roll(t.tagged("ADJ") & t.matching("feats", "Number=Plur"), -1)
    article = t.labelled("case") & (
        t.where(pl.col("form").is_in(["des", "du"])) | t.spelled("de") & before_adjective
    )
    article &= complement[t.head] & ~listed(t, own["with_de"])[t.head[t.head]]
    article &= (t.child(t.labelled("case"))[t.head] == t.row) & ~t.has(t.labelled("fixed"))
    t.relabel(article, "det")
    t.retag(article, "DET")
    complement &= unmarked(t) & t.has(t.labelled("det"))
    t.relabel(complement & (t.child(complement)[t.head] == t.row), "obj")


def ambiguous_cases(t: Tree, own: dict[str, Any]) -> None:
    """Case is often ambiguous, and the model then finds two subjects, or two objects and no subject."""
    subject, obj = t.labelled("nsubj"), t.labelled("obj")
    second = subject & (t.child(subject)[t.head] != t.row) & t.tagged("VERB")[t.head]
    t.relabel(second & ~t.has(obj)[t.head] & t.tagged("NOUN"), "obj")
    first = obj & (t.child(obj, last=True)[t.head] != t.row) & t.matching("feats", "VerbForm=Fin")[t.head]
    t.relabel(first & ~t.has(subject)[t.head] & ~t.labelled("conj")[t.head], "nsubj")


_REATTACHING = {
    rule.__name__: rule
    for rule in (
        *(
            addressees,
            agreeing_participles,
            ambiguous_cases,
            fronted_objects,
            inverted_subjects,
            lost_objects,
        ),
        *(nominalised_adjectives, relative_objects, states, verbal_prepositions),
        *reattaching.RULES,
    )
}
