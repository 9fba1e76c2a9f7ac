"""From all of a pair's instances: how it is usually worded, and which of them to quote."""

import numpy as np
import polars as pl

from lexgraph.extract.counting.folders import mapped
from lexgraph.extract.counting.sentences import Part
from lexgraph.extract.usage import examples, fixed_words
from lexgraph.linguistics.coded import Rows
from lexgraph.linguistics.relations import TERMS

PLURAL_SHARE = 0.66
"""A pair is cited in the plural if so many of its instances are."""
GOVERNED_SHARE = 0.4
"""A preposition is governed if it follows so many of the pair's instances, and at least two."""
FIXED_SHARES = {"negator": 0.8, "modifier": 0.75, "gap": 0.75, "object": 0.7, "complement": 0.6}
"""A wording keeps a further word that so many of the pair's instances have."""
FEWEST_FIXED = 2
FEWEST_WITH_ARTICLE = {"negator": 3, "modifier": 4}
"""It takes so many instances too. Idioms mostly have a bare noun, so with any other, more must rule out chance."""
FIXED_WORD_FIT, SURE_FIT, NUMBER_FIT = 4, 2, 1
"""What makes an instance fit to give the wording. Each outweighs all that follow it."""
UNFINISHED_SHARE = 0.5
"""A subject's verb is followed by a gap if so many of its instances go on."""
LAST_RESORT = 10
"""An instance with no more weight than this gives the wording only if no better one has the same further words."""
ADDRESS = ("pair", "shard", "row", *fixed_words.KINDS)
"""Where a pair's wording is, and which of its further words to keep."""

IS_BARE = (pl.col("article") == "none") & (pl.col("number") == "singular")


def ranked(instances: pl.DataFrame, shard: int, sentence_hash: pl.Series, rare_words: Rows) -> pl.DataFrame:
    """Give a shard's instances their address, and their final `penalty` as examples."""
    rare = rare_words[instances["sentence"].to_numpy()]
    penalty = instances["penalty"].to_numpy() + examples.RARE_WORD_PENALTY * rare
    penalty += examples.UNCLEAR_PENALTY * instances["unclear"].to_numpy()
    penalty = (penalty + examples.DOUBT_PENALTY * instances["doubtful"].to_numpy()).clip(max=0xFFFF)
    # Equally good examples are told apart by the sentence's content, so sharding cannot matter.
    total = penalty.astype(np.uint64) << np.uint64(48) | sentence_hash.to_numpy() >> np.uint64(16)
    return instances.with_columns(penalty=total, shard=pl.lit(shard, pl.UInt32)).with_row_index("row")


def commonest(instances: pl.DataFrame, column: str, votes: pl.Expr, *along: pl.Expr) -> pl.DataFrame:
    """Each pair's value with the most `votes`; of several, the least."""
    stated = instances.lazy().filter(pl.col(column).is_not_null())
    tally = stated.group_by("pair", column).agg(*along, votes=votes)
    leaders = tally.filter(pl.col("votes") == pl.col("votes").max().over("pair"))
    return leaders.sort(column).unique("pair", keep="first").collect()


def _fixed(pairs: pl.DataFrame, instances: pl.DataFrame) -> pl.DataFrame:
    """Each pair's further word of each kind, if it is a fixed part of the pair."""
    least = {
        kind: pl.when(IS_BARE).then(FEWEST_FIXED).otherwise(n) for kind, n in FEWEST_WITH_ARTICLE.items()
    }
    least["negator"] = pl.when(pl.col("relation") == "adjective_noun").then(1).otherwise(least["negator"])
    least["object"] = pl.lit(1)
    subject, phrase = pl.col("relation") == "subject_verb", pl.col("extends").is_not_null()
    for kind in fixed_words.KINDS:
        fixed = pl.col("votes") >= pl.max_horizontal(
            FIXED_SHARES[kind] * pl.col("freq"), least.get(kind, FEWEST_FIXED)
        )
        if kind == "gap":
            fixed |= subject & (pl.col("freq") > 1) & (pl.col("votes") >= UNFINISHED_SHARE * pl.col("freq"))
        third = [pl.col("third").min()] * (kind == "modifier")
        if third:  # "price index" is never worded as "consumer price index"
            fixed = phrase | fixed & ~pl.col("relation").is_in(TERMS)
        pairs = pairs.join(commonest(instances, kind, pl.len(), *third), on="pair", how="left")
        pairs = pairs.with_columns(pl.when(fixed).then(kind).alias(kind)).drop("votes")
    return pairs.with_columns(
        gap=pl.when(pl.col("modifier").is_null(), pl.col("complement").is_null()).then("gap"),
        object=pl.when(pl.col("complement").is_null()).then("object"),
        third=pl.when(pl.col("modifier").is_not_null()).then("third"),
    ).select("pair", "third", *fixed_words.KINDS)


def _wordings(pairs: pl.DataFrame, instances: pl.DataFrame) -> pl.DataFrame:
    """The `ADDRESS` of each pair's wording, and the `third` word that it shows."""
    usual = _fixed(pairs, instances).join(pairs.select("pair", "number"), on="pair")
    has = {kind: (pl.col(kind) == pl.col(f"{kind}_usual")).fill_null(False) for kind in fixed_words.KINDS}
    fit = FIXED_WORD_FIT * pl.sum_horizontal(has.values()) + SURE_FIT * (pl.col("weight") > LAST_RESORT)
    fit += NUMBER_FIT * pl.col("number").eq_missing(pl.col("number_usual"))
    citable = (
        instances.select("pair", "number", "whole", "core", "weight", "shard", "row", *fixed_words.KINDS)
        .join(usual.drop("third"), on="pair", suffix="_usual")
        .with_columns(fit=fit, **has)
        .filter(pl.col("fit") == pl.col("fit").max().over("pair"))
    )
    one = pl.col("shard", "row", *fixed_words.KINDS).get(pl.col("whole").arg_min())
    chosen = commonest(citable, "core", pl.col("weight").cast(pl.Int64).sum(), one)
    return chosen.select(ADDRESS).join(usual.select("pair", "third"), on="pair")


def describe(pairs: pl.DataFrame, instances: pl.DataFrame) -> pl.DataFrame:
    """Add `schema.USAGE`, the wording's address, the `doubtful` share and whether all are `unclear`."""
    plural = (pl.col("number") == "plural").mean()
    number = pl.when(plural >= PLURAL_SHARE).then(pl.lit("plural")).when(plural >= 0).then(pl.lit("singular"))
    numbers = instances.group_by("pair").agg(
        pl.col("doubtful").mean(),
        unclear=(pl.col("unclear") | pl.col("doubtful")).all(),
        number=number.cast(instances.schema["number"]),
    )
    pairs = pairs.join(numbers, on="pair")
    for column in ("case", "article", "base_first"):
        pairs = pairs.join(commonest(instances, column, pl.len()).drop("votes"), on="pair", how="left")
    pairs = pairs.join(_wordings(pairs, instances), on="pair")
    pairs = pairs.join(commonest(instances, "preposition", pl.len()), on="pair", how="left")
    share = pl.when(relation="preposition_noun").then(FIXED_SHARES["complement"]).otherwise(GOVERNED_SHARE)
    governed = (pl.col("votes") >= 2) & (pl.col("votes") >= share * pl.col("freq"))
    base_first = pl.col("base_first") != pl.col("swapped")
    return pairs.with_columns(
        preposition=pl.when(governed).then("preposition"),
        order=pl.when(base_first).then(pl.lit("base_first")).otherwise(pl.lit("collocate_first")),
    ).drop("votes", "base_first")


def count_uses() -> dict[str, pl.Expr]:
    """For a group of instances: how many show that their noun is countable, and how many that it is not."""
    argument = pl.col("relation").is_in(["subject_verb", "verb_object"])
    return {
        "counted": ((pl.col("article") == "indefinite") | (pl.col("number") == "plural")).sum(),
        "uncounted": (argument & IS_BARE).sum(),
    }


def with_lost_articles(pairs: pl.DataFrame, nouns: pl.DataFrame) -> pl.DataFrame:
    """A pair known only from headlines gets an article if its noun is countable elsewhere: "reject a bid"."""
    countable = nouns.filter(pl.col("counted") > pl.col("uncounted"))["base"]
    in_headlines = pl.col("article").is_null() & pl.col("number").is_not_null()
    lost = in_headlines & pl.col("base").is_in(countable.implode())
    supplied = pl.when(lost).then(pl.lit("indefinite")).when(in_headlines).then(pl.lit("none"))
    return pairs.with_columns(
        lost_article=lost, article=pl.col("article").fill_null(supplied.cast(pairs.schema["article"]))
    )


def best(instances: pl.DataFrame, number: int) -> pl.DataFrame:
    """Each pair's best instances: `pair`, `rank`, `shard`, `row` and `sentence`."""
    table = instances.select("pair", "penalty", "shard", "row", "sentence").sort(
        "pair", "penalty", "shard", "row"
    )
    pair, shard, sentence = (table[name].to_numpy() for name in ("pair", "shard", "sentence"))
    opens = np.append(True, pair[1:] != pair[:-1])[: len(pair)]
    # A sentence that has a pair twice is quoted once.
    another = opens | (shard != np.roll(shard, 1)) | (sentence != np.roll(sentence, 1))
    seen = np.cumsum(another)
    rank = seen - np.maximum.accumulate(np.where(opens, seen, 0)) + 1
    chosen = table.drop("penalty").with_columns(rank=rank.astype(np.int32)).filter(another & (rank <= number))
    return chosen.unique(["pair", "shard", "sentence"], keep="first")


def swapped(left: str, right: str) -> list[pl.Expr]:
    return [pl.when("swapped").then(b).otherwise(a).alias(a) for a, b in ((left, right), (right, left))]


def worded(part: Part, pairs: pl.DataFrame) -> pl.DataFrame:
    """Fetch the wordings that some pairs have in this shard."""
    plain = pairs.with_columns(*_compact(part.read("wordings")[pairs["row"]]))
    return fixed_words.settled(plain, part.read("wording_parts"))


def quoted(part: Part, instances: pl.DataFrame) -> pl.DataFrame:
    """Add the text, its source and both words' places to some of a shard's instances."""
    texts = _compact(part.read("texts")[instances["sentence"]])
    shard, rows = mapped(part.folder), instances["row"].to_numpy()
    base = shard["base"][rows].astype(np.intp)
    spans = {
        f"{role}_{side}": shard[side][tokens].astype(np.int32)
        for role, tokens in (("base", base), ("collocate", base + shard["to_collocate"][rows]))
        for side in ("start", "end")
    }
    found = instances.with_columns(*texts, **spans)
    return found.with_columns(
        *swapped("base_start", "collocate_start"), *swapped("base_end", "collocate_end")
    )


def _compact(table: pl.DataFrame) -> pl.DataFrame:
    """A copy of the strings: a selection of rows would keep all of its shard's text in memory."""
    return table.with_columns(pl.col(pl.String) + "")
