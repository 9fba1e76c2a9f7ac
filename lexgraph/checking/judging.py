"""Which pairs are likely errors, and what was meant.

A pair is suspected only if nothing attests it, its collocate is one that learners write for another word or for a
function, and its base has that word or function. The weights are those of logistic regressions on the learners'
errors in `benchmarks/errors/dev-*.tsv` and on news, rounded.
"""

import re
from functools import cache

import polars as pl

from lexgraph import languages, schema
from lexgraph.languages import casing, dictionary
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics.inventory import FREE

SUGGESTIONS = 3

_RELATIONS = {
    "verbs": ("verb_object", "verb_prep_noun", "verb_adjective"),
    "subjects": ("subject_verb",),
    "adjectives": ("adjective_noun",),
    "adverbs": ("adverb_verb", "adverb_adjective"),
}
_ENTRY = ["family", "base"]
_PAIR = [*_ENTRY, "marker", "collocate"]
_KNOWN: schema.Columns = {
    **dict.fromkeys(
        ("relation", "base", "marker", "collocate", "lf", "group", "wording", "form", "id"), pl.String
    ),
    "sampled": pl.Boolean,  # among the commonest pairs of corpora that the dictionary lacks
    "edited": pl.Boolean,
    "synonyms": pl.UInt32,
}
# What is said of a noun can stand before it.
FAMILY = pl.col("relation").replace("predicative", "adjective_noun").alias("family")


def _log(name: str) -> pl.Expr:
    return pl.col(name).log1p()


DOUBTS = {
    # The parse may be wrong.
    "roundabout": 2.3,
    "compound": 2.1,
    "unclear": 0.4,
    "fronted": 1.4,
    "interrupted": 0.9,
    # The words may be part of an idiom, a measure or a comparison.
    "bare": 1.2,
    "counted": 1.6,
    "graded": 1.4,
}
"""What may be true of an instance, and how much that speaks against an error."""

_FIT = (
    3.9 * pl.col("confused")
    + 0.5 * (pl.col("confused") & pl.col("general"))
    - 1.0 * _log("confusion_rank")
    + 1.9 * _log("listings")
    + 1.3 * (pl.col("lf") == "Magn")
    - 1.1 * (pl.col("lf") == FREE)
    - 1.3 * _log("place")
    - 2.4 * _log("group_rank")
)
"""How well a value of the base suits what the writer tried to say."""

_FIT_MARGIN = 2
"""How much worse than the best a suggestion may fit, unless it is its synonym."""

_SUSPICION = (
    2.9 * pl.col("confused")
    + 2.6 * (pl.col("confused") & pl.col("general"))
    - 1.1 * _log("confusion_rank")
    + 0.7 * _log("values")  # a rich entry would have listed the pair
    - 0.7 * _log("base_sampled")  # words that combine freely
    - 0.4 * _log("collocate_sampled")
    - 0.55 * _log("value_bases")
    - 1.6 * _log("place")  # a minor value, or a value of a minor sense
    - 2.3 * _log("group_rank")
    - 1.1 * (pl.col("lf") == FREE)
    - 1.2 * (pl.col("family") == "adjective_noun")
    - 0.7 * (pl.col("family") == "subject_verb")
    - 2.3 * pl.col("engaged")
    - 1.1 * pl.col("apart").log()
    - pl.sum_horizontal(weight * pl.col(name) for name, weight in DOUBTS.items())
)


@cache
def confusions(lang: str) -> pl.DataFrame:
    rows = [
        (relation, word.strip(), meant.strip())
        for field, relations in _RELATIONS.items()
        for row in re.split("[;\n]", getattr(languages.load(lang).confusions, field).strip())
        for word in row.partition(":")[0].split(",")
        for meant in row.partition(":")[2].split(",")
        for relation in relations
    ]
    table = pl.DataFrame(rows, ["family", "collocate", "meant"], orient="row")
    return table.group_by("family", "collocate").agg(pl.col("meant").unique(maintain_order=True))


def _conformed(table: pl.DataFrame) -> pl.DataFrame:
    return schema.conform(table, _KNOWN).select(
        FAMILY,
        pl.col("base").str.to_lowercase(),
        pl.col("collocate").str.to_lowercase(),
        pl.col("marker", "group").fill_null(""),
        pl.col("sampled", "edited").fill_null(False),
        *("lf", "wording", "form", "id", "synonyms"),
        headword="base",
    )


@cache
def built_in(lang: str) -> tuple[pl.DataFrame, pl.DataFrame, pl.DataFrame]:
    """The known pairs, a base's own entry first; each collocate's number of sampled pairs; and of bases."""
    listed = dictionary.rows(lang).sort(pl.col("role") != "base", maintain_order=True)
    beside = [
        dictionary.read_tsv(path).with_columns(*dictionary.lf_and_kind(), sampled=path.stem == "pairs-corpus")
        for path in dictionary.pair_files(lang)
    ]
    known = pl.concat(map(_conformed, (listed, *beside)))
    words = known.group_by("family", "marker", "collocate")
    bases = words.agg(value_bases=(pl.col("lf") != FREE).sum()).rename({"collocate": "value"})
    return known, words.agg(collocate_sampled=pl.col("sampled").sum()), bases


def _of_lexicon(lexicon: Snapshot, bases: pl.Series) -> pl.DataFrame:
    pairs = lexicon.collocations().filter(pl.col("base").str.to_lowercase().is_in(bases.implode()))
    pairs = pairs.with_columns(edited=pl.col("lf_by") == "editor")
    return _conformed(pairs.sort("edited", "log_likelihood", descending=True, nulls_last=True))


def _values(known: pl.DataFrame) -> pl.DataFrame:
    """The pairs that may be suggested, each with its place in its entry. The values of functions come first."""
    entries = known.group_by(_ENTRY).agg(base_sampled=pl.col("sampled").sum())
    # A lexicon's pair without a function only attests. The dictionary's may be a term: "elder sister".
    values = known.with_columns(pl.col("id").max().over(_PAIR), own=pl.col("id").is_not_null())
    values = values.filter((pl.col("lf") != FREE) | ~pl.col("own"))
    values = values.with_columns(listings=pl.len().over(*_ENTRY, "collocate"))
    values = values.sort(pl.col("lf") == FREE, ~pl.col("edited"), maintain_order=True).unique(
        [*_PAIR, "lf"], keep="first", maintain_order=True
    )
    first_row = pl.col("row").min().over(*_ENTRY, "group")
    values = values.with_row_index("row").with_columns(group_row=pl.when(~pl.col("edited")).then(first_row))
    return (
        values.with_columns(
            place=pl.int_range(pl.len()).over(*_ENTRY, "group", "lf"),
            group_rank=(pl.col("group_row").rank("dense").over(_ENTRY) - 1).fill_null(0),
            values=pl.len().over(_ENTRY),
        )
        .filter((pl.col("lf") != FREE) | ~pl.col("sampled"))
        .join(entries, _ENTRY)
        .rename({"collocate": "value"})
    )


def _functions_meant(suspects: pl.LazyFrame, values: pl.LazyFrame) -> pl.LazyFrame:
    """Each instance with each `lf` of its base that it may stand for: in `general`, or in one of its values."""
    key = [*_ENTRY, "marker", "meant"]
    named = pl.concat(
        values.select(*_ENTRY, "marker", "lf", meant=name, general=name == "lf") for name in ("value", "lf")
    )
    found = suspects.select("instance", *key).explode("meant").join(named.unique(), key)
    return found.group_by("instance", "family", "lf").agg(pl.any("general"))


def errors(instances: pl.DataFrame, lang: str, lexicon: Snapshot | None) -> pl.DataFrame:
    """For each instance that is a likely error, a row for each `value` to suggest, the best first."""
    return _suggestions(_options(instances, lang, lexicon), languages.load(lang).confusions.threshold)


def _options(instances: pl.DataFrame, lang: str, lexicon: Snapshot | None) -> pl.LazyFrame:
    """For each instance that nothing attests, the values that may be meant, with their `fit` and its `suspicion`."""
    known, collocates, value_bases = built_in(lang)
    words = pl.col("base", "collocate")
    suspects = instances.with_columns(FAMILY, casing.respelled(words, lang), as_written=pl.struct(words))
    suspects = suspects.join(confusions(lang), ["family", "collocate"])
    known = known.filter(pl.col("base").is_in(suspects["base"].implode()))
    if lexicon is not None and not lexicon.is_dictionary:
        own = _of_lexicon(lexicon, pl.concat([suspects["base"], suspects["as_written"].struct["base"]]))
        known = pl.concat([known, own.with_columns(casing.respelled(words, lang))])
    attested = suspects.join(known, _PAIR, "semi")
    # In "take the law into account", the verb belongs to another noun.
    engaged = attested.filter(pl.col("family").is_in(_RELATIONS["verbs"]))["collocate_row"]
    meant = confusions(lang).explode("meant").rename({"meant": "value"})
    meant = meant.with_columns(confusion_rank=pl.int_range(pl.len()).over("family", "collocate"))
    suspects = suspects.join(attested, "instance", "anti")
    values = _values(known).join(value_bases, ["family", "marker", "value"], "left")
    return (
        suspects.lazy()
        .drop("meant")
        .join(collocates.lazy(), ["family", "marker", "collocate"], "left")
        .join(_functions_meant(suspects.lazy(), values.lazy()), ["instance", "family"])
        .join(values.lazy(), [*_ENTRY, "marker", "lf"])
        .join(meant.lazy(), ["family", "collocate", "value"], "left")
        .with_columns(
            pl.col("collocate_sampled", "value_bases", "confusion_rank").fill_null(0),
            engaged=pl.col("collocate_row").is_in(engaged.implode()),
            confused=pl.col("confusion_rank").is_not_null(),
        )
        .filter(pl.col("confused") | (pl.col("lf") != FREE))
        .with_columns(fit=_FIT, suspicion=_SUSPICION)
        .sort("instance", ~(pl.col("confused") | pl.col("general")), -pl.col("fit"), "row")
    )


def _suggestions(options: pl.LazyFrame, threshold: float) -> pl.DataFrame:
    """If an instance's best option is suspicious enough: it, its synonyms, and those that fit nearly as well."""

    def of_best(name: str) -> pl.Expr:
        return pl.col(name).first().over("instance")

    same_sense = (pl.col("base") == of_best("base")) & (pl.col("group") == of_best("group"))
    synonym = (
        same_sense & (pl.col("lf") == of_best("lf")) & pl.col("synonyms").eq_missing(of_best("synonyms"))
    )
    # The verbs on one line of an entry differ more than its adjectives: "make, commit, contain" a mistake.
    synonym &= ~pl.col("family").is_in(_RELATIONS["verbs"]) | (pl.col("place") <= 1)
    chosen = options.filter(
        of_best("suspicion") > threshold,
        of_best("confused") | of_best("general"),
        synonym | pl.col("confused") & (pl.col("fit") > of_best("fit") - _FIT_MARGIN),
    )
    chosen = chosen.unique(["instance", "value"], keep="first", maintain_order=True)
    chosen = chosen.with_columns(pl.col("as_written").struct.unnest()).drop("as_written")
    return chosen.filter(pl.int_range(pl.len()).over("instance") < SUGGESTIONS).collect(engine="in-memory")
