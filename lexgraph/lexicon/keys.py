"""The ids of entries and collocations. They become IRIs, so this escaping never changes.

An id is made of the key alone, in lower case, so it survives a rebuild that finds another usual spelling:
`decision-n`, `vo.make.decision`, `vp.come.end.to`, `co.order-n.law-n`, `vo.carry__out.misc_2e_`.
A phrase has the id of the pair that it extends, and then its third word: `vo.pay.attention.close-a`.
"""

import re
from collections.abc import Mapping

import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError
from lexgraph.linguistics.relations import PARTS_OF_SPEECH, RELATIONS

POS_LETTERS = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r", "PROPN": "p", "ADP": "prep"}
POS_NAMES = PARTS_OF_SPEECH | {"ADP": "preposition"}
"""A preposition has no frequency as a word, but is the collocate of *on holiday* and *fear of*."""

# Fixed ranges that IRIs, Turtle names and XML ids all allow: Unicode's own classes grow with each version.
_UNSAFE = (
    "[^0-9a-z\u00df-\u00f6\u00f8-\u02ff\u0370-\u037d\u037f-\u061b\u061d-\u167f\u1681-\u1fff\u3040-\ud7ff]"
)
_TAGS = {letter: pos for pos, letter in POS_LETTERS.items()}
_PHRASE = r"^((?:[^.]*\.){2,3}[^.]*)\.([^.-]*)-([nvar])$"


def escape(text: str) -> str:
    """A space becomes `__`, and any other unsafe character its code point between underscores."""
    return re.sub(_UNSAFE, lambda found: "__" if found[0] == " " else f"_{ord(found[0]):x}_", text)


def unescape(text: str) -> str:
    return re.sub("_([0-9a-f]*)_", lambda found: chr(int(found[1] or "20", 16)), text)


def _escape_all(texts: pl.Series) -> pl.Series:
    unsafe = texts.filter(texts.str.contains(_UNSAFE)).unique()
    return texts.replace(unsafe, [escape(text) for text in unsafe]) if len(unsafe) else texts


def escaped(text: pl.Expr) -> pl.Expr:
    return text.map_batches(_escape_all, pl.String, is_elementwise=True)


def entry_id(lemma: str = "lemma", pos: str = "pos") -> pl.Expr:
    """The id of the word in two columns."""
    return escaped(pl.col(lemma).str.to_lowercase()) + "-" + pl.col(pos).replace_strict(POS_LETTERS)


def group_id(anchor: pl.Expr, lemma: str = "lemma", pos: str = "pos") -> pl.Expr:
    """A sense group is known by its entry and by its main sense or, if it has none, its name: `bank-n.i81342`."""
    return pl.concat_str(
        entry_id(lemma, pos), escaped(anchor.str.to_lowercase()), separator=".", ignore_nulls=True
    )


def parts_of_group(id: str) -> tuple[str, str, str]:
    """The lemma, the part of speech and the anchor, which may be empty, that a group's id was made from."""
    try:
        entry, _, anchor = id.partition(".")
        lemma, letter = entry.split("-")
        return unescape(lemma), _TAGS[letter], unescape(anchor)
    except (KeyError, ValueError, OverflowError):
        raise LexgraphError(f"{id!r} is no sense group's id. They look like bank-n.i81342.") from None


def listed_group_id() -> pl.Expr:
    """For the rows of a built-in dictionary. Of an entry's groups with one main sense, the first is known by it."""
    main = pl.col("senses").list.first()
    is_first = pl.col("group") == pl.first("group").over("headword", "pos", main)
    return group_id(pl.when(is_first).then(main).fill_null(pl.col("group")), "headword")


def collocation_id() -> pl.Expr:
    """The id of the pair in the columns of `schema.KEY`. It names a part of speech only where it is unusual."""
    relation = pl.col("relation")

    def word(role: str) -> pl.Expr:
        usual = relation.replace_strict({r.name: getattr(r, f"{role}_pos") or "" for r in RELATIONS.values()})
        pos = pl.col(f"{role}_pos")
        letter = pl.when(pos != usual).then("-" + pos.replace_strict(POS_LETTERS)).otherwise(pl.lit(""))
        return escaped(pl.col(role).str.to_lowercase()) + letter

    base, collocate = word("base"), word("collocate")
    swap = schema.EQUALS & (pl.col("base").str.to_lowercase() > pl.col("collocate").str.to_lowercase())
    return pl.concat_str(
        relation.replace_strict({r.name: r.code for r in RELATIONS.values()}),
        pl.when(swap).then(base).otherwise(collocate),
        pl.when(swap).then(collocate).otherwise(base),
        escaped(pl.col("marker")).replace("", None),
        separator=".",
        ignore_nulls=True,
    ).alias("id")


def phrase_id(extends: pl.Expr) -> pl.Expr:
    """`collocation_id`, with the third word in the rows where that `extends` the pair."""
    third = pl.when(extends).then(entry_id("third", "third_pos"))
    return pl.concat_str(collocation_id(), third, separator=".", ignore_nulls=True)


def pair_id() -> pl.Expr:
    """The id of the pair that a row extends, or else its own."""
    return pl.col("id").str.replace(_PHRASE, "${1}")


IS_PHRASE = pair_id() != pl.col("id")
"""A pair's wording may show a third word too, but it is counted without that."""


def pair_of(id: str) -> str:
    return re.sub(_PHRASE, r"\1", id)


def third_of(id: str) -> dict[str, str | None]:
    """The columns of `schema.THIRD`, in lower case, that an id names."""
    found = re.match(_PHRASE, id)
    return {"third": found and unescape(found[2]), "third_pos": found and _TAGS[found[3]]}


def table(pairs: Mapping[str, Mapping[str, str]]) -> pl.DataFrame:
    """The `id` and the columns of `schema.KEY` and `THIRD` of some pairs or phrases, given by their ids."""
    rows = [(id, *(pair[name] for name in schema.KEY), *third_of(id).values()) for id, pair in pairs.items()]
    return pl.DataFrame(rows, schema={"id": pl.String, **schema.KEY, **schema.THIRD}, orient="row")


def key_of(id: str) -> dict[str, str]:
    """The columns of `schema.KEY`, in lower case, that an id was made from."""
    try:
        code, collocate, base, *marker = pair_of(id).split(".")
        relation = {relation.code: relation for relation in RELATIONS.values()}[code]
        key = {"relation": relation.name, "marker": unescape(marker[0]) if marker else ""}
        for role, word in (("base", base), ("collocate", collocate)):
            lemma, _, letter = word.partition("-")
            key |= {
                role: unescape(lemma),
                f"{role}_pos": getattr(relation, f"{role}_pos") if not letter else _TAGS[letter],
            }
    except (KeyError, ValueError, OverflowError):
        raise LexgraphError(f"{id!r} is no collocation id. They look like vo.make.decision.") from None
    return key
