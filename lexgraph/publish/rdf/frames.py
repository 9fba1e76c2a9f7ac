"""Subcategorisation frames in SynSem and LexInfo. A frame belongs to one verb."""

from collections.abc import Iterator

import polars as pl

from lexgraph.lexicon import keys
from lexgraph.publish.rdf.content import Content, marker_of
from lexgraph.publish.rdf.mapping import CASES, ENTRY, frequency, word
from lexgraph.publish.rdf.terms import Block, Node, Properties, chosen, decimal, integer, own, text

CLASSES = {
    "n": "IntransitiveFrame",
    "n a": "TransitiveFrame",
    "n d": "DativeTransitiveFrame",
    "n a d": "DitransitiveFrame",
    "n p": "IntransitivePPFrame",
    "n a p": "TransitivePPFrame",
    "n r": "ReflexiveFrame",
    "n a r": "ReflexiveTransitiveFrame",
    "n i": "InfinitiveFrame",
    "n s-2": "IntransitiveSententialFrame",
    "n a s-2": "TransitiveSententialFrame",
    "n s-dass": "IntransitiveDeclarativeFrame",
    "n a s-dass": "TransitiveDeclarativeFrame",
    "n s-ob": "IntransitiveInterrogativeFrame",
    "n s-w": "IntransitiveInterrogativeFrame",
    "x": "ImpersonalIntransitiveFrame",
    "x a": "ImpersonalTransitiveFrame",
    "x p": "ImpersonalIntransitivePPFrame",
}
"""The frames that LexInfo has a class for."""

ARGUMENTS = {
    "n": "Subject",
    "a": "DirectObject",
    "d": "IndirectObject",
    "r": "ReflexiveObject",
    "p": "PrepositionalObject",
    "i": "InfinitiveClause",
    "s-2": "SententialClause",
    "s-dass": "DeclarativeClause",
    "s-ob": "InterrogativeClause",
    "s-w": "InterrogativeClause",
    "k": "Complement",
}
"""Each slot's class, and in lower case its property. An expletive has only synsem:synArg."""


def _name(frame: str) -> str:
    """`n a p:mit.Dat` becomes `n-a-p.mit_2e_dat`: a marker may itself hold a dot."""
    slots = (slot.lower().partition(":") for slot in frame.split())
    return "-".join(
        keys.escape(kind.replace("-", "")) + (rest and f".{keys.escape(rest)}") for kind, _, rest in slots
    )


def _with_frame_id(table: pl.DataFrame) -> pl.DataFrame:
    names = {frame: _name(frame) for frame in table["frame"].unique()}
    name = pl.col("frame").replace_strict(names, return_dtype=pl.String)
    return table.with_columns(id=ENTRY + ".frame." + name)


def _preposition(marker: pl.Expr) -> pl.Expr:
    return keys.escaped(marker) + "-prep"


def blocks(content: Content, lang: str) -> Iterator[Block]:
    frames, id, slot = _with_frame_id(content.frames), pl.col("id"), pl.col("slot")
    shape = pl.col("frame").str.replace(r"p:\S*", "p")
    properties: Properties = {
        "a": ["synsem:SyntacticFrame", "frac:Observable", chosen("lexinfo", shape, CLASSES)],
        "skos:notation": text(pl.col("frame")),
        "lg:share": decimal(pl.col("share")),
        "frac:frequency": own(id, "freq"),
    }
    yield Block(
        frames, [Node(own(ENTRY), {"synsem:synBehavior": own(id)}), Node(own(id), properties), frequency(id)]
    )

    kind = slot.str.extract("^([^:]*)")
    argument = id + ".arg-" + kind
    links = {
        f"lexinfo:{name[0].lower()}{name[1:]}": own(
            pl.when(kind.is_in([k for k in ARGUMENTS if ARGUMENTS[k] == name])).then("argument")
        )
        for name in ARGUMENTS.values()
    }
    properties = {
        "a": ["synsem:SyntacticArgument", chosen("lexinfo", kind, ARGUMENTS)],
        "synsem:marker": own(_preposition(marker_of(slot))),
        "lg:markerCase": chosen("lexinfo", slot.str.extract(r"\.([A-Z][a-z]+)$"), CASES),
    }
    slots = (
        frames.select(id, slot=pl.col("frame").str.split(" ")).explode("slot").with_columns(argument=argument)
    )
    this = own(pl.col("argument"))
    yield Block(slots, [Node(own(id), {"synsem:synArg": this, **links}), Node(this, properties)])

    filler = own(argument, keys.escaped(pl.col("noun")))
    properties = {
        "a": "lg:Filler",
        "rdfs:label": text(pl.col("noun"), lang),
        "rdf:value": integer(pl.col("freq")),
        "lg:slotAssociation": decimal(pl.col("log_likelihood")),
    }
    yield Block(
        _with_frame_id(content.fillers),
        [Node(own(argument), {"lg:filler": filler}), Node(filler, properties)],
    )

    marker = pl.col("marker")
    yield Block(content.markers, word(_preposition(marker), marker, "lexinfo:preposition", lang))
