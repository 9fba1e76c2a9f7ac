"""Finding a pair itself among the labelled ones."""

import polars as pl

from lexgraph.classify import families
from lexgraph.classify.features import Described
from lexgraph.classify.neighbours import Neighbours
from lexgraph.classify.pairs import DICTIONARY, WORDS
from lexgraph.linguistics.inventory import FUNCTIONS
from lexgraph.linguistics.relations import RELATIONS


def find(asked: Described, keys: pl.DataFrame, neighbours: Neighbours) -> pl.DataFrame:
    """For each `row` of `asked`, the labelled pairs that it may be: their `place`, `lf` and `kind`, the best first.

    With a relation, the family and the marker must agree. A bare pair may be inflected, and may lack its preposition.
    A word that is given another sense than the listed one makes another pair.
    """
    known = neighbours.known.pairs.select(
        "lf",
        "kind",
        "senses",
        "role",
        "origin",
        listed_relation="relation",
        listed_family=families.of_labelled(),
    )
    known = known.hstack(neighbours.keys.select(*WORDS, listed_marker="marker")).with_row_index("place")
    typed = asked.collocate.words.select("key", "present")[asked.collocate.which]
    wanted = asked.pairs.select("relation", "base_sense", "collocate_sense", family=families.of_relation())
    wanted = wanted.hstack(keys.select(*WORDS, "marker", "phrase")).hstack(typed).with_row_index("row")

    with_marker = pl.concat_str("collocate", "listed_marker", separator=" ")
    inflected = known.with_columns(collocate=neighbours.form_keys).drop_nulls("collocate")
    either_way = known.filter(listed_family="coordination").with_columns(base="collocate", collocate="base")
    bare = wanted.filter(pl.col("relation").is_null())
    spellings = (
        (wanted, known),
        (wanted.filter(family="coordination"), either_way),
        (bare.with_columns(collocate="key"), inflected),
        (bare, known.with_columns(collocate=with_marker).drop_nulls("collocate")),
    )
    found = pl.concat(left.join(right, on=WORDS) for left, right in spellings)

    relation, marker = pl.col("relation"), pl.col("marker")
    same_shape = (pl.col("family") == pl.col("listed_family")) & pl.col("listed_relation").is_not_null()
    same_marker = marker.eq_missing(pl.col("listed_marker")) | marker.is_null() & ~relation.is_in(
        _UNMARKED
    ).fill_null(False)
    # "Prices increase" is not "increase prices", and "the war is civil" is no term.
    finite_complement = relation.is_null() & pl.col("present") & (pl.col("listed_family") == "complement")
    said_of = relation.eq_missing("predicative") & (pl.col("kind") != "function") & (pl.col("kind") != "free")
    sense = pl.when(pl.col("role") == "collocate").then("collocate_sense").otherwise("base_sense")
    other_sense = (
        ~pl.col("senses").list.contains(sense) & (pl.col("senses").list.len() > 0) & sense.is_not_null()
    )
    open_relation = relation.is_null() | pl.col("listed_relation").is_null() & (pl.col("role").is_null())
    return (
        found.filter(
            same_shape.fill_null(False) | open_relation,
            same_marker,
            ~pl.concat_str("lf", "relation", separator=" ").is_in(_IMPOSSIBLE).fill_null(False),
            ~finite_complement.fill_null(False),
            ~said_of.fill_null(False),
            ~other_sense.fill_null(False),
        )
        .sort(
            "row",
            marker.ne_missing(pl.col("listed_marker")),
            relation.ne_missing(pl.col("listed_relation")),
            pl.col("origin") != DICTIONARY,
            pl.col("role").eq_missing("collocate"),
            "place",
        )
        .select("row", "place", "lf", "kind", "relation", family="listed_family")
    )


_IMPOSSIBLE = [
    f"{lf.name} {name}" for lf in FUNCTIONS.values() for name in RELATIONS if name not in lf.relations
]

_UNMARKED = [name for name in families.OF_RELATION if "_prep_" not in name]
"""Relations that have no marker. In the others, a pair without one may have any."""
