"""Finding the instances of pairs in their grammatical relations, whether or not the lexicon lists them."""

from collections.abc import Callable, Collection

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph.concordance import hits
from lexgraph.concordance.index import Index, Shard
from lexgraph.extract.counting import folders
from lexgraph.languages import casing
from lexgraph.lexicon import keys
from lexgraph.linguistics.coded import Mask, Rows
from lexgraph.linguistics.relations import PREPOSITIONAL, RELATIONS
from lexgraph.schema import PHRASE_ROLES

_PREPOSITIONAL = np.isin(list(RELATIONS), PREPOSITIONAL)
_TOKENS = {"base_token": "base", "collocate_token": "collocate"}


def among(index: Index, headwords: Collection[str]) -> pl.DataFrame:
    """The instances whose base is one of these words, and whose collocate is one too, or a preposition."""
    wanted = _types(index, headwords)

    def rows(shard: Shard) -> Rows:
        found = shard.among(wanted, shard["base"])
        collocate = shard["base"][found] + shard["to_collocate"][found].astype(np.intp)
        return found.compress(wanted[shard.types_at(collocate)] | _PREPOSITIONAL[shard["relation"][found]])

    return _instances(index, rows)


def of_word(index: Index, headwords: Collection[str], relation: str) -> pl.DataFrame:
    """The instances of one relation in which either word is one of these."""
    wanted, code = _types(index, headwords), list(RELATIONS).index(relation)

    def rows(shard: Shard) -> Rows:
        found = np.flatnonzero(shard["relation"] == code)
        base = shard["base"][found].astype(np.intp)
        return found[
            wanted[shard.types_at(base)] | wanted[shard.types_at(base + shard["to_collocate"][found])]
        ]

    return _instances(index, rows)


def in_lines(index: Index, lines: pl.DataFrame) -> pl.DataFrame:
    """The instances that have a word among the marked ones of some hits."""

    def rows(shard: Shard) -> Rows:
        own = lines.filter(shard=shard.number)
        spans = [
            *own.select("base", "base_last").rows(),
            *own.select("collocate", "collocate_last").drop_nulls().rows(),
        ]
        if not (tokens := [token for first, last in spans for token in range(first, last + 1)]):
            return np.zeros(0, np.intp)
        base = shard["base"].astype(np.intp)
        return np.flatnonzero(np.isin(base, tokens) | np.isin(base + shard["to_collocate"], tokens))

    return _instances(index, rows)


def _types(index: Index, headwords: Collection[str]) -> Mask:
    return index.types["headword"].is_in(list(headwords)).to_numpy()


def _instances(index: Index, choose: Callable[[Shard], Rows]) -> pl.DataFrame:
    """Each chosen instance that counts, with its tokens and, in small letters, `schema.KEY` and `schema.THIRD`."""
    markers = [np.zeros(0, np.uint64)]

    def described(shard: Shard) -> dict[str, Rows]:
        rows = choose(shard)
        rows = rows[shard.accepted[rows] & shard.kept[shard.sentences(shard["base"][rows])]]
        base = shard["base"][rows].astype(np.intp)
        collocate, third = base + shard["to_collocate"][rows], base + shard["to_third"][rows]
        markers.append(shard["marker_hashes"][shard["marker"][rows]])
        tokens = dict(zip(PHRASE_ROLES, (base, collocate, third), strict=True))
        types = {f"{role}_type": shard.types_at(own).astype(np.intp) for role, own in tokens.items()}
        return {"sentence": shard.sentences(base), "relation": shard["relation"][rows], **tokens, **types}

    names = ("sentence", "relation", *PHRASE_ROLES, *(f"{role}_type" for role in PHRASE_ROLES))
    found = hits.table(((shard, described(shard)) for shard in index), names)
    marker = pl.Series(np.concatenate(markers))
    known = folders.scan(index.folder, "markers").filter(pl.col("hash").is_in(marker.implode())).collect()
    words: dict[str, pl.Series] = {}
    for role in PHRASE_ROLES:
        own = index.types.select("headword", "pos")[found[f"{role}_type"]]
        words |= {role: own["headword"], f"{role}_pos": own["pos"].cast(pl.String)}
    found = found.select(
        "shard",
        "sentence",
        **_TOKENS,
        **words,
        relation=pl.Series(list(RELATIONS))[found["relation"]],
        marker=marker.replace_strict(known["hash"], known["text"], default="", return_dtype=pl.String),
        has_third=pl.col("third") != pl.col("base"),
    )
    prepositional = pl.col("relation").is_in(PREPOSITIONAL)
    return found.with_columns(
        pl.when("has_third").then(pl.col(*schema.THIRD)),
        collocate=pl.when(prepositional).then("marker").otherwise("collocate"),
        collocate_pos=pl.when(prepositional).then(pl.lit("ADP")).otherwise("collocate_pos"),
        marker=pl.when(prepositional).then(pl.lit("")).otherwise("marker"),
    ).with_row_index("instance")


def _turned(instances: pl.DataFrame, test: pl.Expr) -> pl.DataFrame:
    pairs = [("base", "collocate"), ("base_token", "collocate_token")]
    return instances.with_columns(
        pl.when(test).then(b).otherwise(a).alias(a) for pair in pairs for a, b in (pair, pair[::-1])
    )


def keyed(collocations: pl.DataFrame, lang: str) -> pl.DataFrame:
    """A lexicon's rows as instances spell them. Only a phrase has a `third`."""
    table = keys.table({row["id"]: row for row in collocations.select("id", *schema.KEY).to_dicts()})
    return table.with_columns(casing.lower(pl.col(*PHRASE_ROLES), lang))


def listed(instances: pl.DataFrame, collocations: pl.DataFrame) -> pl.DataFrame:
    """The instances of some `keyed` collocations, with their `id`. A pair has those of its phrases too."""
    either_way = pl.concat([instances, _turned(instances.filter(schema.EQUALS), pl.lit(True))])
    found = either_way.join(collocations, list(schema.KEY), suffix="_wanted")
    same = (pl.col(name) == pl.col(f"{name}_wanted") for name in schema.THIRD)
    found = found.filter(pl.col("third_wanted").is_null() | pl.all_horizontal(same))
    return found.unique(["instance", "id"], keep="first", maintain_order=True).select(
        *instances.columns, "id"
    )


def with_ids(instances: pl.DataFrame) -> pl.DataFrame:
    """With the `id` that each pair has, or would have."""
    instances = _turned(instances, schema.EQUALS & (pl.col("base") > pl.col("collocate")))
    ids = instances.select(list(schema.KEY)).unique().with_columns(keys.collocation_id())
    return instances.join(ids, list(schema.KEY), maintain_order="left")


def as_hits(instances: pl.DataFrame) -> pl.DataFrame:
    tokens = {name: token for token, role in _TOKENS.items() for name in (role, f"{role}_last")}
    return instances.sort("sentence", "base_token", "instance", "id").select(
        "shard", "sentence", "id", **tokens
    )
