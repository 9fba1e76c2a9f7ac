"""Verb-object instances from tags alone, after Jian (2003).

1. Seed patterns, active and passive, give likely pairs. They are rules of `syntax.shallow`.
2. Pairs that occur once, or whose G² is not significant at the confidence level, are set aside.
3. Wherever the two words of a surviving pair stand near each other, the tags before, between and after
   them are a pattern. Those seen with fewer than three of these pairs are dropped.
4. Any verb and noun in a learned pattern are an instance. No punctuation may part them, and the
   closest noun takes precedence.

Steps 2 to 4 need the whole corpus, so a shard lists every candidate and the merger chooses among them.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
import polars as pl

from lexgraph.extract import measures
from lexgraph.extract.counting.sentences import Part
from lexgraph.extract.counting.shuffle import Shuffle
from lexgraph.extract.syntax.clauses import Clauses
from lexgraph.extract.syntax.dependencies import Found
from lexgraph.linguistics.coded import Mask, mix

MAX_DISTANCE = 5
"""From the verb to the noun. A noun phrase with its preposition counts as one word, as does a verb group."""
MIN_PATTERN_PAIRS = 3
MIN_YIELD = 0.5
"""How often a pattern must hold a surviving pair, compared with the seed patterns.

In a large corpus any sequence of tags holds three by accident, so the paper's count is not enough.
"""


def candidates(clauses: Clauses, found: Sequence[Found], tagged: Mask) -> tuple[Found, pl.DataFrame]:
    """The verbs and nouns that may yet prove to be pairs, and a table of the seeds followed by them.

    `found` is what the shallow parse gave, and `tagged` marks the words that have no other parse.
    """
    trees, words = clauses.trees, clauses.words
    seeds = next(each for each in found if each.relation == "verb_object")
    seed_nouns, seed_verbs = (rows[tagged[seeds.base]] for rows in (seeds.base, seeds.collocate))
    taken = trees.mask(seed_verbs)

    inner = trees.related(
        "det", "amod", "compound", "nummod", "nmod:poss", "fixed", "punct", "advmod", "aux", "case"
    )
    units = np.append(
        np.flatnonzero(tagged & ~(inner | inner[trees.head])), [trees.nobody] * (MAX_DISTANCE + 1)
    )
    nominal, verbal = (
        trees.tagged("NOUN", "PROPN", "PRON", "NUM"),
        trees.tagged("VERB", "AUX") | trees.governs("cop"),
    )
    shape = (clauses.marked, clauses.passive, trees.governs("mark"), trees.related("nsubj"))
    symbol = mix(trees.upos.hashes * ~nominal, *(mask.view(np.uint8) for mask in shape))[units]
    sentence, stops = trees.sentence[units], np.cumsum(trees.tagged("PUNCT")[units])
    tag = np.select([verbal, nominal & ~clauses.marked], [1, 2])[units]
    noun, verb = words.noun[units], (words.verb & ~taken & ~clauses.has_object & ~trees.related("cop"))[units]

    left = np.arange(len(units) - MAX_DISTANCE - 1)
    preceding = tag[left - 1] * (sentence[left - 1] == sentence[left])
    sequence, nouns, verbs, patterns = symbol[left], [], [], []
    for distance in range(1, MAX_DISTANCE + 1):
        right = left + distance
        sequence = mix(sequence, symbol[right])
        near = (sentence[left] == sentence[right]) & (stops[left] == stops[right])
        for n, v in ((left, right), (right, left)):
            at = np.flatnonzero(near & noun[n] & verb[v] & (clauses.governor[units[n]] != units[v]))
            following = tag[right[at] + 1] * (sentence[right[at] + 1] == sentence[at])
            patterns.append(mix(preceding[at], sequence[at], following))
            nouns.append(units[n[at]])
            verbs.append(units[v[at]])

    base, collocate = np.concatenate([seed_nouns, *nouns]), np.concatenate([seed_verbs, *verbs])
    table = pl.DataFrame(
        {
            "sentence": trees.sentence[base].astype(np.uint32),
            "seed": np.arange(len(base)) < len(seed_nouns),
            "pattern": np.concatenate([np.zeros(len(seed_nouns), np.uint64), *patterns]),
            "noun": words.hashes[base],
            "verb": words.hashes[collocate],
            "verb_row": collocate.astype(np.uint32),
        }
    )
    others = slice(len(seed_nouns), None)
    return Found(
        "verb_object", base[others], collocate[others], plain=np.zeros(len(base), bool)[others]
    ), table


def decide(parts: list[Part], shuffle: Shuffle) -> list[Part]:
    """Learn the patterns of a corpus whose repeats are known, and tell each part its accepted candidates."""
    tagged = [part for part in parts if "candidates" in part.heights]
    if not tagged:
        return parts
    patterns = _learn(tagged, shuffle)
    accepted = shuffle.workers.map(_accepted, ((part, patterns) for part in tagged))
    decided = {part.number: part._replace(accepted=mask) for part, mask in zip(tagged, accepted, strict=True)}
    return [decided.get(part.number, part) for part in parts]


def _learn(parts: list[Part], shuffle: Shuffle) -> pl.Series:
    totals: list[pl.DataFrame] = []
    for counts in shuffle.workers.map(_noun_counts, ((part,) for part in parts)):
        totals = [pl.concat([*totals, counts]).group_by("noun").agg(pl.col("base_freq").sum())]
    critical = measures.critical_value(parts[0].read("learning")["confidence_level"].item())
    size = sum(part.heights["candidates"] for part in parts) * 200
    tally = partial(_tally, nouns=totals[0], critical=critical)
    tallies = shuffle.merge("Learning tag patterns", _load, [(p,) for p in parts], size, "verb", tally)
    patterns = pl.concat(tallies).group_by("seed", "pattern").agg(pl.col("seen", "hits", "pairs").sum())
    usual = pl.col("hits").filter("seed").sum() / pl.col("seen").filter("seed").sum()
    # Less one standard deviation, so that a rare pattern is not learned for a lucky few.
    hits = pl.col("hits")
    sure = (pl.col("pairs") >= MIN_PATTERN_PAIRS) & (hits - hits.sqrt() >= MIN_YIELD * usual * pl.col("seen"))
    return patterns.filter(~pl.col("seed"), sure)["pattern"]


def _load(part: Part) -> pl.DataFrame:
    return part.keeping(part.read("candidates")).drop("sentence", "verb_row")


def _noun_counts(part: Part) -> pl.DataFrame:
    return _load(part).filter("seed").group_by("noun").agg(base_freq=pl.len().cast(pl.Int64))


def _tally(found: pl.DataFrame, nouns: pl.DataFrame, critical: float) -> pl.DataFrame:
    """How often each pattern is `seen` with some verbs, and how often with a pair that survives the filter."""
    counts = ("freq", "base_freq", "collocate_freq", "relation_freq")
    pairs = (
        found.filter("seed").group_by("verb", "noun").agg(freq=pl.len().cast(pl.Int64)).join(nouns, "noun")
    )
    pairs = pairs.with_columns(
        collocate_freq=pl.col("freq").sum().over("verb"), relation_freq=nouns["base_freq"].sum()
    )
    survives = (pl.col("freq") > 1) & (measures.log_likelihood() >= critical)
    # A seed is judged without itself, as any other candidate is.
    without = pairs.with_columns(pl.col(*counts) - 1)
    surviving = pl.concat(
        table.filter(survives).select("verb", "noun", seed=seed, hit=True)
        for table, seed in ((pairs, False), (without, True))
    )
    found = found.join(surviving, ["verb", "noun", "seed"], "left")
    by_pair = found.group_by("seed", "pattern", "verb", "noun", "hit").agg(seen=pl.len().cast(pl.Int64))
    hits = pl.col("seen") * pl.col("hit").is_not_null()
    return by_pair.group_by("seed", "pattern").agg(
        pl.col("seen").sum(), hits=hits.sum(), pairs=(hits > 0).sum()
    )


def _accepted(part: Part, patterns: pl.Series) -> Mask:
    """Candidates are listed by their distance, so a verb's first is its closest."""
    found = part.read("candidates", ["seed", "pattern", "verb_row"]).filter(~pl.col("seed"))
    learned = pl.col("pattern").is_in(patterns.implode())
    return (
        found.select(learned & pl.when(learned).then("verb_row").is_first_distinct()).to_series().to_numpy()
    )
