"""From tables to OntoLex: a frac:Collocation for what was counted, a vartrans:SenseRelation for what it means."""

from collections.abc import Iterator

import polars as pl

from lexgraph import schema
from lexgraph.lexicon import keys
from lexgraph.lexicon.functions import FIXED, HAS_FUNCTION, IS_OWN, OWN_DEFINITION, OWN_ID
from lexgraph.linguistics import inventory
from lexgraph.publish.rdf.content import UNRESOLVED, Content
from lexgraph.publish.rdf.namespaces import ATTESTATION, FREQUENCY
from lexgraph.publish.rdf.terms import (
    Block,
    Name,
    Node,
    Properties,
    Term,
    Value,
    chosen,
    decimal,
    integer,
    named,
    own,
    text,
    typed,
)
from lexgraph.publish.rdf.vocabulary import PATTERNS
from lexgraph.wordnet.builtin import definition_language

SCORES = {
    "log_likelihood": "lexinfo:logLikelihood",
    "log_dice": "lexinfo:logDice",
    "pmi": "lexinfo:pmi",
    "t_score": "lexinfo:tScore",
    "dice": "lexinfo:dice",
    "chi_squared": "lexinfo:chi2",
    "mi3": "lg:mi3",
    "npmi": "lg:npmi",
    "delta_p_collocate": "lg:deltaPCollocate",
    "delta_p_base": "lg:deltaPBase",
    "log_ratio": "lg:logRatio",
}

PARTS_OF_SPEECH = keys.POS_NAMES | {"PROPN": "properNoun"}
KINDS = {"term": "Term", "idiom": "Idiom", "name": "Name", inventory.FREE: "FreeCombination"}

CASES = {
    "Nom": "nominativeCase",
    "Acc": "accusativeCase",
    "Dat": "dativeCase",
    "Gen": "genitiveCase",
    "Ins": "instrumentalCase",
    "Loc": "locativeCase",
    "Abl": "ablativeCase",
    "Par": "partitiveCase",
    "Ill": "illativeCase",
    "Ine": "inessiveCase",
    "Ela": "elativeCase",
    "All": "allativeCase",
    "Ade": "adessiveCase",
    "Ess": "essiveCase",
    "Tra": "translativeCase",
    "Com": "comitativeCase",
    "Abe": "abessiveCase",
    "Ter": "terminativeCase",
    "Sub": "sublativeCase",
    "Sup": "superessiveCase",
    "Del": "delativeCase",
    "Add": "aditiveCase",
    "Lat": "lativeCase",
    "Cau": "causativeCase",
    "Ben": "benefactiveCase",
    "Equ": "equativeCase",
}

ID, ENTRY = pl.col("id"), pl.col("entry")
COUNTED = pl.col("freq").is_not_null()
CORPUS = ":corpus"


def blocks(content: Content, lang: str, linked_source: str = "wordnet") -> Iterator[Block]:
    """`linked_source` is the id of the source that the concepts with an ILI id are from."""
    yield Block(content.collocations, _collocation(lang))
    yield Block(content.collocations.filter(HAS_FUNCTION), [_function()])
    yield Block(content.own_labels, [_own_label()])
    yield Block(content.examples, _attestation())
    yield Block(content.fields, _field())
    yield Block(content.entries, _entry(lang))
    yield Block(content.senses, _sense())
    yield from _groups(content, lang)
    yield from _concepts(content.concepts, lang, linked_source)


def frequency(*owner: Value, count: pl.Expr | None = None) -> Node:
    value = integer(pl.col("freq") if count is None else count)
    return Node(own(*owner, "freq"), {"a": FREQUENCY, "rdf:value": value, "frac:observedIn": CORPUS})


def word(entry: pl.Expr, lemma: pl.Expr, pos: Term, lang: str, **more: Term) -> list[Node]:
    """An entry with its form."""
    several = lemma.str.contains(" ", literal=True)
    described: Properties = {
        # OntoLex's ontology and its shapes spell the class of multiword expressions differently, so none is given.
        "a": ["ontolex:LexicalEntry", chosen("ontolex", several, {False: "Word"})],
        "rdfs:label": text(lemma, lang),
        "lime:language": typed(lang, "xsd:language"),
        "lexinfo:partOfSpeech": pos,
        "ontolex:canonicalForm": own(entry, "lemma"),
    }
    return [
        Node(own(entry), described | more),
        Node(own(entry, "lemma"), {"a": "ontolex:Form", "ontolex:writtenRep": text(lemma, lang)}),
        Node(":lexicon", {"lime:entry": own(entry)}),
    ]


def source(name: pl.Expr) -> Name:
    return own("file", keys.escaped(name))


def _sense_of(role: str) -> pl.Expr:
    sense = keys.escaped(pl.col(f"{role}_sense")).fill_null(UNRESOLVED)
    return pl.col(f"{role}_entry") + "." + sense


def _collocation(lang: str) -> list[Node]:
    base, collocate, third = (pl.col(f"{role}_entry") for role in (*schema.ROLES, "third"))
    third = pl.when((third != base) & (third != collocate)).then(third)
    senses = {
        role: pl.when(pl.col(f"{role}_sense").is_not_null()).then(_sense_of(role)) for role in schema.ROLES
    }
    properties: Properties = {
        "a": [
            "frac:Collocation",
            chosen("lg", pl.col("lvc"), {True: "LightVerbConstruction"}),
            chosen("lg", pl.when(~HAS_FUNCTION).then(pl.coalesce(FIXED, "lf")), KINDS),
        ],
        "rdfs:label": text(pl.col("wording"), lang),
        "rdfs:member": [own(pl.when(collocate != base).then(collocate)), own(third), own(base)],
        "frac:head": own(base),
        "lg:collocate": own(collocate),
        "lg:thirdWord": own(third),
        "lg:pattern": chosen("lg", pl.col("relation"), PATTERNS),
        "lg:marker": text(pl.col("marker").replace("", None), lang),
        "lg:markerCase": chosen("lexinfo", pl.col("case"), CASES),
        "lg:governs": text(pl.col("preposition"), lang),
        "lg:usualArticle": text(pl.col("article")),
        "lg:usualNumber": chosen("lexinfo", pl.col("number"), {"singular": "singular", "plural": "plural"}),
        "lg:baseSense": own(senses["base"]),
        "lg:collocateSense": own(senses["collocate"]),
        "frac:observedIn": own(pl.when(COUNTED).then(pl.lit("corpus"))),
        "frac:frequency": own(pl.when(COUNTED).then(ID), "freq"),
        "lg:documents": integer(pl.col("documents")),
        **{predicate: decimal(pl.col(score)) for score, predicate in SCORES.items()},
        "wn:status": text(pl.col("status")),
        "lg:listedIn": text(pl.col("listed_in")),
    }
    return [Node(own(ID), properties), frequency(pl.when(COUNTED).then(ID))]


def _function() -> Node:
    """The source is the keyword, which is the table's collocate in *bore to tears*."""
    lf, turned = pl.col("lf"), schema.REVERSED
    base, collocate = map(_sense_of, schema.ROLES)
    return Node(
        own(ID, OWN_ID.fill_null(lf)),
        {
            "a": "vartrans:SenseRelation",
            "vartrans:category": [named("lg", pl.when(~IS_OWN).then(lf)), own(OWN_ID)],
            "vartrans:source": own(pl.when(turned).then(collocate).otherwise(base)),
            "vartrans:target": own(pl.when(turned).then(base).otherwise(collocate)),
            "wn:confidenceScore": decimal(pl.col("confidence")),
            "prov:wasAttributedTo": own(pl.col("lf_by")),
            "prov:wasDerivedFrom": own(ID),
        },
    )


def _own_label() -> Node:
    """It is the lexicon's, since the vocabulary does not define it."""
    properties: Properties = {
        "a": "lg:LexicalFunction",
        "skos:notation": text(pl.col("lf")),
        "lg:paraphrase": text(pl.col("lf")),
        "skos:definition": text(OWN_DEFINITION, "en"),
    }
    return Node(own(OWN_ID), properties)


def _attestation() -> list[Node]:
    attestation = own(ID, pl.format("att{}", "rank"))
    paged = pl.col("source").str.contains(schema.PAGED)
    properties: Properties = {
        "a": ATTESTATION,
        "frac:quotedText": text(pl.col("text")),
        "lg:rank": integer(pl.col("rank")),
        "frac:observedIn": own(pl.when(pl.col("source").is_not_null()).then(pl.lit("corpus"))),
        "frac:locus": source(pl.col("source")),
        "lg:line": integer(pl.when(~paged).then("line")),
        "lg:page": integer(pl.when(paged).then("line")),
        "dct:identifier": text(pl.col("sentence_id")),
    }
    return [Node(own(ID), {"frac:attestation": attestation}), Node(attestation, properties)]


def _field() -> list[Node]:
    """A column of a user's list. Its language is not known."""
    defines, value = pl.col("name") == schema.DEFINITION, pl.col("value")
    note = own(pl.when(~defines).then(ID), pl.format("note-{}", keys.escaped(pl.col("name"))))
    return [
        Node(own(ID), {"skos:definition": text(pl.when(defines).then(value)), "skos:note": note}),
        Node(note, {"rdfs:label": text(pl.col("name")), "rdf:value": text(value)}),
    ]


def _entry(lang: str) -> list[Node]:
    pos = chosen("lexinfo", pl.col("pos"), PARTS_OF_SPEECH)
    counted = pl.when(COUNTED).then(ENTRY)
    return [
        *word(ENTRY, pl.col("lemma"), pos, lang, **{"frac:frequency": own(counted, "freq")}),
        frequency(counted),
    ]


def _ili() -> pl.Expr:
    return pl.col("ili").str.extract("^(i[0-9]+)$")


def _sense() -> list[Node]:
    """A sense has exactly one reference: its ILI concept, else its synset, else a concept of its own."""
    id = keys.escaped(pl.col("sense"))
    sense = own(ENTRY, id.fill_null(UNRESOLVED))
    unresolved = pl.when(id.is_null()).then(ENTRY + ".concept")
    concept = pl.coalesce("concept." + id, unresolved)
    properties: Properties = {
        "a": "ontolex:LexicalSense",
        "ontolex:reference": [named("ili", _ili()), own(pl.when(_ili().is_null()).then(concept))],
        "ontolex:isLexicalizedSenseOf": own(concept),
    }
    return [
        Node(own(ENTRY), {"ontolex:sense": sense}),
        Node(sense, properties),
        Node(own(unresolved), {"a": ["ontolex:LexicalConcept", "lg:UnresolvedConcept"]}),
    ]


def _groups(content: Content, lang: str) -> Iterator[Block]:
    """In lexicog, a dictionary's article describes a word, and its components describe that word's senses."""
    # A group's own id may be that of its main sense, or of its entry.
    id = pl.col("group").str.replace(r"^[^.]+", "${0}.group")
    article, group = own(ENTRY, "article"), own(id)
    yield Block(
        content.articles,
        [
            Node(article, {"a": "lexicog:Entry", "lexicog:describes": own(ENTRY)}),
            Node(":lexicon", {"lexicog:entry": article}),
        ],
    )
    properties: Properties = {
        "a": "lexicog:LexicographicComponent",
        "rdfs:label": text(pl.col("name"), lang),
        "lg:rank": integer(pl.col("rank")),
    }
    yield Block(content.groups, [Node(article, {"lexicog:subComponent": group}), Node(group, properties)])
    yield Block(
        content.group_senses, [Node(group, {"lexicog:describes": own(ENTRY, keys.escaped(pl.col("sense")))})]
    )
    for role, link in (("base", "lg:senseGroup"), ("collocate", "lg:collocateGroup")):
        yield Block(content.placements.filter(role=pl.lit(role)), [Node(own(ID), {link: group})])


def _concepts(concepts: pl.DataFrame, lang: str, linked_source: str) -> Iterator[Block]:
    concept = own("concept", keys.escaped(pl.col("sense")))
    lemmas, is_english = pl.col("lemmas"), definition_language().is_not_null()
    properties: Properties = {
        "a": "ontolex:LexicalConcept",
        "skos:prefLabel": text(lemmas.list.first(), lang),
        "rdfs:label": text(lemmas.list.join(", ").replace("", None), lang),
        # A user's wordnet does not say what language its own definitions are in.
        "skos:definition": [
            text(pl.when(is_english).then("definition"), "en"),
            text(pl.when(~is_english).then("definition")),
        ],
        "wn:ili": named("ili", _ili()),
        "dct:identifier": text(pl.col("synset")),
        "dct:source": own(
            pl.when(pl.col("ili").is_not_null()).then(pl.lit(linked_source)).otherwise(pl.lit("wordnet"))
        ),
    }
    yield Block(concepts, [Node(concept, properties)])
    links = (
        concepts.select("sense", "hypernyms").explode("hypernyms").drop_nulls().unique(maintain_order=True)
    )
    yield Block(links, [Node(concept, {"wn:hypernym": own("concept", keys.escaped(pl.col("hypernyms")))})])
