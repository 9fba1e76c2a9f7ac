"""What a lexicon says about itself and its sources, in lime, VoID, DCAT and PROV."""

from collections.abc import Iterator, Mapping
from typing import Any

import polars as pl

from lexgraph.lexicon import credits
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.publish.rdf.content import Content
from lexgraph.publish.rdf.mapping import CORPUS, source
from lexgraph.publish.rdf.namespaces import FREQUENCY, PREFIXES
from lexgraph.publish.rdf.terms import Block, Node, Properties, Term, constant, integer, iri, text, typed
from lexgraph.publish.settings import Metadata, is_iri

VOCABULARIES = ("ontolex", "vartrans", "synsem", "lime", "lexicog", "frac", "lexinfo", "wn", "lg")

COUNTING = (
    "Marginals and N are counted within each relation, the marker being part of the collocate, and before any"
    " frequency cut. PMI uses log2; logDice is 14 + log2(2f / (f1 + f2)); the log-likelihood is Dunning's G²,"
    " negative where a pair is rarer than expected."
)

SETTINGS = ("method", "min_freq", "min_log_likelihood", "keep_repeats")
"""The settings that explain the counts. Others may name files of the machine that built the lexicon."""


def _licence(*statements: str | None) -> Properties:
    given = [statement for statement in statements if statement]
    return {
        "dct:license": iri(next(filter(is_iri, given), None)),
        "dct:rights": text(next((statement for statement in given if not is_iri(statement)), None)),
    }


def _fact(facts: Mapping[str, Any], name: str) -> str | None:
    return None if facts.get(name) in (None, "") else str(facts[name])


def _listed(facts: Mapping[str, Any], *names: str) -> str | None:
    return "; ".join(f"{name} = {facts[name]}" for name in names if _fact(facts, name)) or None


def _source(source: credits.Source) -> Node:
    properties: Properties = {
        "a": ["prov:Entity", "dcat:Dataset"],
        "dct:title": text(source.title),
        "dcat:version": text(source.version),
        **_licence(source.licence_url, source.notice or source.licence),
        "dct:bibliographicCitation": text(source.credit),
        "dcat:landingPage": iri(source.url if source.url and is_iri(source.url) else None),
    }
    return Node(f":{source.id}", properties)


def about(snapshot: Snapshot, metadata: Metadata, lang: str) -> Block:
    manifest = snapshot.manifest
    sources = credits.sources(manifest["wordnet"])
    used: list[Term] = [*[CORPUS] * snapshot.has_corpus, *(f":{each.id}" for each in sources)]
    latest = snapshot.decisions(after=snapshot.revision - 1)
    publisher = metadata.publisher and is_iri(metadata.publisher)
    lexicon: Properties = {
        "a": ["lime:Lexicon", "lexicog:LexicographicResource", "void:Dataset", "dcat:Dataset", "prov:Entity"],
        "dct:title": text(metadata.title),
        "lime:language": typed(lang, "xsd:language"),
        "dct:language": iri(f"http://id.loc.gov/vocabulary/iso639-1/{lang}" if len(lang) == 2 else None),
        "lime:linguisticCatalog": iri(PREFIXES["lexinfo"].rstrip("#")),
        **_licence(metadata.licence),
        "dct:publisher": iri(metadata.publisher) if publisher else text(metadata.publisher),
        "dct:created": typed(manifest["built"], "xsd:dateTime"),
        "dct:modified": typed(max([manifest["built"], *(each.time for each in latest)]), "xsd:dateTime"),
        "dcat:version": text(f"{snapshot.build}.{snapshot.revision}"),
        "void:uriSpace": text(metadata.base_iri),
        "void:vocabulary": [iri(PREFIXES[prefix].rstrip("#")) for prefix in VOCABULARIES],
        "prov:wasDerivedFrom": used,
        "prov:wasGeneratedBy": ":build",
    }
    build: Properties = {
        "a": "prov:Activity",
        "prov:used": used,
        "prov:wasAssociatedWith": [":software", ":model"],
        "prov:endedAtTime": typed(manifest["built"], "xsd:dateTime"),
    }
    return constant(
        Node(":lexicon", lexicon),
        *map(_source, sources),
        Node(":build", build),
        Node(":software", {"a": "prov:SoftwareAgent", "rdfs:label": text(manifest["software"])}),
        *(_counted(snapshot, metadata) if snapshot.has_corpus else ()),
        *(_written() if snapshot.is_dictionary else _labelled(snapshot)),
    )


def _written() -> list[Node]:
    return [
        Node(":lexicon", {"dct:description": text(credits.MODEL_WRITTEN, "en")}),
        Node(":model", {"a": "prov:SoftwareAgent", "rdfs:label": text("a language model", "en")}),
    ]


def _counted(snapshot: Snapshot, metadata: Metadata) -> list[Node]:
    manifest = snapshot.manifest
    settings, summary = manifest["settings"], manifest["summary"]
    corpus: Properties = {
        "a": ["dcmitype:Collection", "prov:Entity"],
        "dct:title": text(", ".join(manifest["corpus"]["names"])),
        **_licence(metadata.corpus_licence),
        "dct:identifier": text(f"sha256:{manifest['corpus']['sha256']}"),
        "frac:total": [":corpus.tokens", ":corpus.sentences"],
    }
    totals = (
        Node(
            f":corpus.{unit}",
            {
                "a": FREQUENCY,
                "rdf:value": integer(total),
                "frac:unit": f"lexinfo:{unit}",
                "frac:observedIn": CORPUS,
            },
        )
        for unit, total in (("tokens", summary["words"]), ("sentences", summary["sentences"]))
    )
    build: Properties = {
        "dct:description": text(COUNTING, "en"),
        "rdfs:comment": text(
            _listed(settings, *SETTINGS, *["window"] * (settings.get("method") == "window"))
        ),
    }
    return [Node(CORPUS, corpus), *totals, Node(":build", build)]


def _labelled(snapshot: Snapshot) -> list[Node]:
    manifest = snapshot.manifest
    model: Properties = {
        "a": "prov:SoftwareAgent",
        "rdfs:label": text("the classifier of lexical functions", "en"),
        "dct:description": text(_listed(manifest["model"], "method", "threshold", "sha256", "labelled_by")),
    }
    editor: Properties = {"a": "prov:Agent", "rdfs:label": text("an editor of this lexicon", "en")}
    origin = Node(":lexicon", {"dct:description": text(credits.FROM_DICTIONARY, "en")})
    return [Node(":model", model), Node(":editor", editor), *[origin] * snapshot.began_as_dictionary]


def files(content: Content) -> Iterator[Block]:
    properties: Properties = {
        "a": "dcmitype:Text",
        "dct:title": text(pl.col("source")),
        "dct:identifier": text("sha256:" + pl.col("sha256")),
        "dct:isPartOf": CORPUS,
    }
    yield Block(content.sources, [Node(source(pl.col("source")), properties)])
