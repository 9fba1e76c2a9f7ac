"""The lg: vocabulary: its terms from a file, and its functions and patterns from the inventory."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl
import pyoxigraph as ox

from lexgraph.linguistics import inventory
from lexgraph.linguistics.relations import RELATIONS
from lexgraph.publish.rdf.namespaces import PREFIXES
from lexgraph.publish.rdf.syntax import ntriples, triples
from lexgraph.publish.rdf.terms import Block, Node, Properties, Term, chosen, iri, named, text

FOLDER = Path(__file__).parent
SHAPES = FOLDER / "shapes.ttl"

PATTERNS = {name: name[0] + name.title().replace("_", "")[1:] for name in RELATIONS}
"""Each relation's name in lg:, such as verbObject."""

_LEXFOM_FAMILIES = {
    "synt": "Magn AntiMagn Bon AntiBon Ver AntiVer Son Degrad Manif Plus Minus",
    "synt-suppV": "Oper1 Oper2 Func0 Func1 Func2 Labor12",
    "synt-realV": "Real1 Real2 Fact0 Fact1",
    "synt-phasV": "Incep Cont Fin",
    "synt-causV": "Caus Liqu Perm",
    "synt-spacL": "Loc",
    "par": "Mult Sing Gener Anti Pred",
    "par-actNoun": "S1",
}
LEXFOM = {
    name: f"http://github.com/alex-fonseca/lexfom/lffam.owl#LFF-{family}-{name}"
    for family, names in _LEXFOM_FAMILIES.items()
    for name in names.split()
}
"""The functions and parts that have an exact counterpart in Lexfom, which has few complex functions."""

PARTS = {
    "Oper": "A support verb that takes the base as its complement.",
    "Func": "A support verb that takes the base as its subject.",
    "Labor": "A support verb that takes the base as its second complement.",
    "Real": "A verb of fulfilment that takes the base as its complement.",
    "Fact": "A verb of fulfilment that takes the base as its subject.",
    "Incep": "To begin.",
    "Cont": "To continue.",
    "Fin": "To cease.",
    "Caus": "To cause.",
    "Liqu": "To cause to cease.",
    "Perm": "To permit.",
    "Anti": "The opposite.",
    "Pred": "To be.",
    "Non": "Not.",
    "Prepar": "To make ready.",
    "Labreal": "A verb of fulfilment that takes the base as its second complement.",
    "Adv": "An adverbial made from the base.",
    "Loc": "A preposition of place.",
    "S": "A noun derived from the base.",
}
"""The simple functions that the inventory has only as parts of others."""


def _functions() -> pl.DataFrame:
    known = {*PARTS, *inventory.FUNCTIONS}
    return pl.DataFrame(
        {
            "name": lf.name,
            "paraphrase": lf.paraphrase,
            "definition": lf.definition,
            "meaning": lf.meaning,
            "formula": " ".join(lf.parts),
            "parts": [part for part in dict.fromkeys(lf.parts) if part in known and part != lf.name],
            "patterns": [PATTERNS[name] for name in sorted(lf.relations)],
        }
        for lf in inventory.FUNCTIONS.values()
    )


def _each(column: str, table: pl.DataFrame) -> list[Term]:
    longest = table.select(pl.col(column).list.len().max()).item()
    return [named("lg", pl.col(column).list.get(place, null_on_oob=True)) for place in range(longest)]


def blocks(*, full: bool) -> Iterator[Block]:
    """Without `full`, just what makes an export readable and its functions searchable by their parts."""
    name, functions = pl.col("name"), _functions()
    this = named("lg", name)
    function: Properties = {
        "a": "lg:LexicalFunction",
        "skos:notation": text(name),
        "lg:paraphrase": text(pl.col("paraphrase"), "en"),
        "lg:part": _each("parts", functions),
    }
    pattern: Properties = {"a": "lg:Pattern", "skos:notation": text(name)}
    if full:
        defined: Properties = {
            "skos:inScheme": "lg:lexicalFunctions",
            "skos:prefLabel": text(name, "en"),
            "skos:definition": text(pl.col("definition"), "en"),
            "rdfs:seeAlso": iri(name.replace_strict(LEXFOM, default=None, return_dtype=pl.String)),
        }
        function |= defined | {
            "lg:formula": text(pl.col("formula")),
            "lg:generalisedMeaning": text(pl.col("meaning"), "en"),
            "lg:holdsIn": _each("patterns", functions),
        }
        pattern |= {"skos:inScheme": "lg:patterns", "skos:prefLabel": text(pl.col("title"), "en")}
        parts = pl.DataFrame({"name": list(PARTS), "definition": list(PARTS.values())})
        parts = parts.filter(name.is_in(functions["parts"].explode().implode()))
        yield Block(parts, [Node(this, {"a": "lg:FunctionPart", **defined})])
    yield Block(functions, [Node(this, function)])
    relations = pl.DataFrame({"name": list(RELATIONS), "title": [each.title for each in RELATIONS.values()]})
    yield Block(relations, [Node(chosen("lg", name, PATTERNS), pattern)])


def turtle() -> bytes:
    """The whole vocabulary."""
    used = {prefix: PREFIXES[prefix] for prefix in ("lg", "rdfs", "skos")}
    generated = ox.serialize(
        triples(ntriples(blocks(full=True), "")), None, ox.RdfFormat.TURTLE, prefixes=used
    )
    return b"\n".join([(FOLDER / "terms.ttl").read_bytes(), generated or b""])
