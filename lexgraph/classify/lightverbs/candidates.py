"""The places in a shard where a verb and a noun may form a construction, and how each is built."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.classify.lightverbs import knowledge, nouns
from lexgraph.corpus.batch import Batch
from lexgraph.extract.syntax.clauses import OBJECT, OBLIQUE, SUBJECT, Clauses
from lexgraph.extract.syntax.words import Words
from lexgraph.languages import casing
from lexgraph.linguistics.coded import VALUE, Mask, Rows
from lexgraph.linguistics.trees import Trees

REACH = 4
"""How far after its verb a noun is sought without the parse."""

LINKS = {
    "object": 0.0,
    "passive": 0.0,
    "prepositional": 0.0,
    "middle": -0.5,
    "modifier": -1.0,
    "unparsed": -0.5,
    "dependent": -1.5,
    "near": -2.5,
    "quantified": -4.0,
    "subject": -4.0,
}
"""The ways in which a noun is tied to a verb, surest first, and the log odds that each adds untrained."""

COUNTER_EVIDENCE = {
    "mistagged": -2.0,  # a word is spelled as a listed verb or noun, but tagged as something else
    "resultative": -3.5,  # "make the situation worse", "get the work done"
    "conjoined": -0.7,  # the noun is a later conjunct, which parsers often misattach
    "owned": -1.5,  # "get the manager's attention": the noun's participant is not the subject
}
"""What else tells against an instance, with the log odds that each adds untrained."""

_BY_POSITION = ("near", "unparsed")

SYNTAX = [
    *COUNTER_EVIDENCE,
    "distance",
    "before",
    "bare",
    "plural",
    "definite",
    "modified",
    "possessed",
    "complemented",
    "rival",
]


class Text:
    """A shard's words, with its verbs spelled as the lists spell them."""

    def __init__(self, batch: Batch, lang: str) -> None:
        self.lang = lang
        self.trees = trees = Trees(batch.tokens, casing.lower(VALUE, lang))
        self.words = Words(trees, languages.load(lang))
        self.clauses = Clauses(self.words)
        self.noun = trees.tagged("NOUN")
        self.verb = trees.tagged("VERB") | trees.tagged("ADJ") & trees.featuring("VerbForm", "Part")
        # Taggers take "have" and "do" for auxiliaries, but no auxiliary has an object.
        self.verb |= trees.tagged("AUX") & trees.governs("obj")
        self.boundary = trees.tagged("PUNCT", "CCONJ", "SCONJ", "CONJ")

        known = knowledge.of(lang)
        stated = self.words.stem.unless(~self.words.verb, trees.lemma_or_form).map(known.verb(VALUE))
        guessed = trees.lower.map(known.from_form(VALUE))
        # The form speaks where the lemma is missing or is no listed verb, as a tagger's guess often is not.
        unlisted = ~stated.among(known.verbs["verb"].to_list()) & (self.words.particle == trees.nobody)
        recognised = guessed.where(VALUE.is_not_null())
        self.verbs = stated.unless(unlisted & recognised, guessed)
        self.maybe_verb = self.verb | recognised & trees.tagged("NOUN", "ADJ", "ADV", "PROPN")
        listed = trees.lower.among(nouns.listed(lang).to_list())
        self.maybe_noun = self.noun | listed & ~trees.tagged("DET", "ADP", "AUX")

    def table(self, verb: Rows, noun: Rows, marker: Rows, markers: pl.Series) -> pl.DataFrame:
        """`TYPE`, and the rows of the construction's words."""
        return pl.DataFrame(
            {
                "sentence": self.trees.sentence[verb],
                "verb_row": verb,
                "noun_row": noun,
                "marker_row": marker,
                "particle_row": self.words.particle[verb],
                "verb": self.verbs[verb],
                "marker": markers.fill_null(""),
                "noun": self.words.key[noun].fill_null(self.trees.lower[noun]),
            }
        )


def find(text: Text, verbs: pl.Series | None = None) -> pl.DataFrame:
    """`Text.table` with `link`, `SYNTAX`, and their log odds as `context`, for these verbs or for all."""
    trees, clauses = text.trees, text.clauses
    wanted = text.maybe_verb & (verbs is None or text.verbs.among(verbs.to_list()))
    parts = []
    for link, verb, noun, site in (*_parsed(text), *_nearby(text, wanted)):
        rightly_tagged = text.verb[verb] | text.noun[noun] & (link in _BY_POSITION)
        keep = wanted[verb] & text.maybe_noun[noun] & rightly_tagged
        rank = np.full(keep.sum(), list(LINKS).index(link))
        parts.append(np.stack([verb[keep], noun[keep], site[keep], rank]))
    found = np.concatenate(parts, axis=1)
    found = found[:, np.argsort(found[3], kind="stable")]
    verb, noun, site, rank = found[:, np.unique(found[0] * trees.nobody + found[1], return_index=True)[1]]

    adposition = trees.tagged("ADP")[site]
    marker = np.where(adposition, site, clauses.marker_row[site])
    markers = (
        trees.lower[site]
        .replace(text.words.grammar.markers)
        .zip_with(pl.Series(adposition), clauses.marker[site])
    )
    has_object = trees.mask(verb[rank == 0]) | clauses.has_object
    state = trees.tagged("ADJ") | trees.featuring("VerbForm", "Part")
    table = text.table(verb, noun, marker, markers).with_columns(
        link=pl.Series(list(LINKS)).gather(rank),
        context=np.array(list(LINKS.values()))[rank],
        mistagged=~(text.verb[verb] & text.noun[noun]),
        resultative=trees.has(trees.related("xcomp") & state)[verb],
        conjoined=clauses.conjunct[noun],
        owned=trees.has(trees.related("nmod:poss") & trees.tagged("NOUN", "PROPN"))[noun],
        distance=np.log2(np.abs(noun - verb)),
        before=noun < verb,
        bare=clauses.bare[noun],
        plural=trees.featuring("Number", "Plur")[noun],
        definite=(trees.featuring("Definite", "Def") | trees.has(trees.featuring("Definite", "Def")))[noun],
        modified=trees.governs("amod")[noun],
        possessed=trees.has(trees.related("nmod:poss") | trees.featuring("Poss", "Yes"))[noun],
        complemented=trees.governs("nmod", "acl", "ccomp", "xcomp")[noun],
        rival=(rank > 0) & has_object[verb],
    )
    against = pl.sum_horizontal(pl.col(name) * odds for name, odds in COUNTER_EVIDENCE.items())
    return table.with_columns(pl.col("context") + against)


Links = Iterator[tuple[str, Rows, Rows, Rows]]
"""A kind of link with its verbs, its nouns, and the words that are or bear their prepositions."""


def _parsed(text: Text) -> Links:
    trees, clauses = text.trees, text.clauses
    role, verb, noun, site, plain = clauses.arguments
    reflexive = trees.has(trees.lower.among(text.words.grammar.reflexive_pronouns))[verb]
    direct, subject = role == OBJECT, (role == SUBJECT) & ~clauses.has_object[verb] & plain
    none = np.full(trees.nobody + 1, trees.nobody)
    for link, mask in (
        ("object", direct & plain),
        ("passive", direct & ~plain),
        ("middle", subject & reflexive),
        ("subject", subject),
    ):
        yield link, verb[mask], noun[mask], none[noun[mask]]
    oblique = role == OBLIQUE
    yield "prepositional", verb[oblique], noun[oblique], site[oblique]

    # "the decision to take", "взетото решение"
    verbs = np.flatnonzero(clauses.playing("acl", "amod", "xcomp", "nmod", "advcl") & ~clauses.has_object)
    yield "modifier", verbs, clauses.governor[verbs], none[verbs]
    rows = np.flatnonzero(text.maybe_noun & ~clauses.playing("nsubj", "conj", "parataxis"))
    yield "dependent", clauses.governor[rows], rows, rows
    # "make a series of changes"
    verb_of = trees.links(noun[direct], verb[direct])
    rows = np.flatnonzero(text.noun & clauses.playing("nmod") & (trees.head < trees.row))
    yield "quantified", verb_of[clauses.governor[rows]], rows, none[rows]


def _nearby(text: Text, wanted: Mask) -> Links:
    """The first noun after each verb, which is all that there is to go by without a sound parse."""
    trees = text.trees
    stops, adposition = text.boundary | text.verb | trees.tagged("PROPN"), trees.tagged("ADP")
    head = text.noun.copy()
    if languages.load(text.lang).light_verbs.open_compounds:
        head &= ~(np.roll(text.noun, -1) & (trees.sentence == np.roll(trees.sentence, -1)))
    verbs = np.flatnonzero(wanted)
    marker = np.full(len(verbs), trees.nobody)
    for step in range(1, REACH + 1):
        at = np.minimum(verbs + step, trees.nobody)
        going = (trees.sentence[at] == trees.sentence[verbs]) & ~stops[at]
        for link, kind in (("near", trees.parsed[verbs]), ("unparsed", ~trees.parsed[verbs])):
            found = going & head[at] & kind
            yield link, verbs[found], at[found], marker[found]
        marker = np.where(adposition[at] & (at != text.words.particle[verbs]), at, marker)
        verbs, marker = verbs[going & ~head[at]], marker[going & ~head[at]]
