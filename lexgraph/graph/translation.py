"""A collocation in another language: translate its keyword, and ask for the same lexical function of that.

This is Mel'čuk's transfer: Oper1(decision) is *make* and Oper1(decisión) *tomar*, though *tomar* is not *make*.
"""

import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError
from lexgraph.graph.network import Network
from lexgraph.io.tables import nfc
from lexgraph.lexicon import search, spelling
from lexgraph.lexicon.builtin import LISTINGS
from lexgraph.lexicon.snapshot import among
from lexgraph.linguistics.inventory import FREE

TRANSLATIONS: schema.Columns = {
    "wording": pl.String,
    "lf": pl.String,
    "translation": pl.String,
    "by": pl.String,  # lf, words or both
    "score": pl.Float64,
    "base": pl.String,  # this and the rest are the translation's
    "collocate": pl.String,
    "relation": pl.String,
    "marker": pl.String,
    "freq": pl.Int64,
    "sense": pl.String,  # that the keywords share
    "collocation": pl.String,
    "target_collocation": pl.String,
    "kind": pl.String,  # the source's
    "definition": pl.String,  # of `sense`
}

CHOSEN = 0.5
"""How much of a word's weight goes to the sense that was chosen for it in a collocation."""
LEAST = 0.01
"""The least chance that two words mean the same, for them to count as translations."""
OTHER_RELATION = 0.7
"""What a translation is worth when its grammar differs."""

LATER, LATER_SENSE = 0.9, 0.6
"""What a dictionary's collocate, and a sense of one of its groups, are worth beside the one before."""
UNSUPPORTED = 0.7
"""What the function alone is worth between two dictionaries, which have many values of each."""
VARIED, _VARIED = 0.15, "Real|Fact|Ver|Involv"
"""The same for the functions whose values say different things: to *water* flowers and to *arrange* them."""
UNRELATED = 0.3
"""The cosine up to which two words' vectors say nothing."""
SAME_KEYWORD = 0.3
"""The least chance for two keywords to count as evidence about their collocates."""
DOUBT = 6
"""So many keywords count against two collocates' being counterparts, so that one coincidence says little."""
COMMONER = 0.1
"""The power by which a longer sense group wins among synonyms. It is the usual word's: *emploi*, not *boulot*."""
COGNATE, COGNATE_LETTERS = 0.7, 5
"""What it is worth that two values of one function start alike: *torrential* and *torrencial*."""

_STEM, _THEIR_STEM = (
    spelling.folded(pl.col(lemma)).str.head(COGNATE_LETTERS) for lemma in ("other_lemma", "their_other_lemma")
)
_COGNATES = COGNATE * ((_STEM == _THEIR_STEM) & (_STEM.str.len_chars() == COGNATE_LETTERS))
_LITERAL = pl.col("literal").fill_null(0).sqrt()
"""How well the two collocates translate each other by the wordnet."""
_SAME_LF = ((pl.col("lf") == pl.col("their_lf")) & (pl.col("lf") != FREE)).fill_null(False)
_SIDE = ["collocation", "lower", "tag"]
_MODIFIERS = ["adjective_noun", "noun_compound", "noun_genitive", "noun_prep_noun"]
_COMPLEMENTS = ["verb_object", "verb_dative", "verb_prep_noun"]
_KINDS = dict.fromkeys(_MODIFIERS, "modifier") | dict.fromkeys(_COMPLEMENTS, "complement")
_SAME_GRAMMAR = pl.col("relation").replace(_KINDS) == pl.col("their_relation").replace(_KINDS)
"""Relations that translate one another: *bus stop* is *parada de autobús*."""


class _Meanings:
    """What translates is a `meaning`: a word or, where a dictionary lists it, one of its sense groups."""

    def __init__(self, network: Network) -> None:
        snapshot = network.snapshot
        listings = snapshot.built("listings") if snapshot.is_dictionary else schema.empty(LISTINGS)
        listings = listings.with_columns(meaning="group")
        groups = snapshot.built("groups") if snapshot.is_dictionary else schema.empty(schema.GROUPS)
        groups = groups.select(meaning="id", sense="senses").explode("sense").drop_nulls()
        groups = groups.with_columns(weight=LATER_SENSE ** pl.int_range(pl.len()).over("meaning"))
        self.senses = pl.concat(
            [network.senses.select("sense", "weight", meaning="word"), groups], how="diagonal_relaxed"
        )

        listed = listings.select("meaning", "lf", "place", collocation="id", lower="word", tag="pos")
        places = network.collocations.select("kind", collocation="id").with_row_index("place")
        pairs = network.sides.filter("is_keyword").join(places, on="collocation")

        def with_groups(pairs: pl.DataFrame, side: str, groups: pl.DataFrame) -> pl.DataFrame:
            pairs = pairs.with_columns(lower=pl.col(f"{side}lemma").str.to_lowercase(), tag=f"{side}pos")
            return pairs.join(groups, on=_SIDE, how="left", suffix="_listed", maintain_order="left_right")

        others = listed.unique(_SIDE, keep="first").select(*_SIDE, other_meaning="meaning")
        self.in_all_groups = (
            with_groups(with_groups(pairs, "other_", others), "", listed)
            .sort("place_listed", "place", nulls_last=True)
            .with_columns(
                pl.col("meaning").fill_null(pl.col("word")),
                pl.col("other_meaning").fill_null(pl.col("other")),
                lf=pl.coalesce("lf_listed", "lf"),
            )
            .with_columns(
                rank=pl.int_range(pl.len()).over("meaning", "lf", "relation") * snapshot.is_dictionary,
                group_size=pl.len().over("meaning") if snapshot.is_dictionary else 1,
            )
        )
        """From their keywords' side. A dictionary lists the most usual value of a function first, by `rank`."""
        self.pairs = self.in_all_groups.unique("collocation", keep="first", maintain_order=True)


def asked_for(network: Network, word: str | None, collocate: str | None) -> pl.DataFrame:
    """From their keywords' side: all collocations, those of a word or two, or one by its id or a phrase."""
    sides = network.sides
    if word is None:
        return sides.filter("is_keyword")
    words = network.find(word) if collocate is None else network.need(word)
    named = sides.join(words.select("word"), on="word", how="semi")
    if collocate is not None:
        named = named.join(network.need(collocate).select(other="word"), on="other", how="semi")
        if named.is_empty():
            raise LexgraphError(f"This lexicon has no collocation of {word!r} with {collocate!r}.")
    if named.is_empty():
        named = sides.filter(
            pl.any_horizontal(pl.col("collocation", "wording").str.to_lowercase() == nfc(word).lower())
        )
    if named.is_empty() and (found := search.find(network.snapshot, word).collocations).height:
        named = sides.filter(among("collocation", found["id"].to_list()))
    if named.is_empty():
        if search.is_phrase(network.snapshot, word):
            raise LexgraphError(
                f"This lexicon has no collocation {word!r}. Give one word to see what it has."
            )
        raise LexgraphError(search.why_nothing(network.snapshot, word))
    return sides.filter("is_keyword").join(named, on="collocation", how="semi")


def translate(
    ours: Network, theirs: Network, sources: pl.DataFrame, limit: int, min_score: float
) -> pl.DataFrame:
    """Up to `limit` translations of each source, all of them collocations of the other lexicon."""
    our, their = _Meanings(ours), _Meanings(theirs)
    sources = our.pairs.join(sources, on="collocation", how="semi", maintain_order="left")
    targets = their.in_all_groups.rename(lambda name: f"their_{name}")
    table = _candidates(our, their, sources, targets)
    if dictionaries := ours.snapshot.is_dictionary and theirs.snapshot.is_dictionary:
        table = table.join(
            _counterparts(our, their, sources, targets), on=["other", "lf", "their_other"], how="left"
        )
        table = table.with_columns(near=_nearness(table, ours, theirs))
    by = pl.when(_LITERAL > 0).then(pl.lit("both")).otherwise(pl.lit("lf"))
    table = table.with_columns(
        score=_score(dictionaries), by=pl.when(_SAME_LF).then(by).otherwise(pl.lit("words"))
    )
    table = table.filter(pl.col("score") >= min_score)
    table = table.sort(
        -pl.col("log_likelihood").fill_null(0), "place", -pl.col("score").round(9), "their_place"
    )
    table = table.unique(["collocation", "their_wording"], keep="first", maintain_order=True)
    table = table.filter(pl.int_range(pl.len()).over("collocation") < limit)
    table = table.select(
        "wording", "lf", "kind", "by", "score", "sense", "collocation", target_collocation="their_collocation"
    )
    found = theirs.collocations.select(
        "base", "collocate", "relation", "marker", "freq", translation="wording", target_collocation="id"
    )
    table = table.with_columns(ours.wordnet.in_words(table["sense"]))
    return schema.conform(table.join(found, on="target_collocation", maintain_order="left"), TRANSLATIONS)


def _candidates(
    our: _Meanings, their: _Meanings, sources: pl.DataFrame, targets: pl.DataFrame
) -> pl.DataFrame:
    """Each source with the targets that have its keyword, and either its function or its other word."""
    values = _same_meaning(
        our, their, sources.select("collocation", meaning="other_meaning", chosen="other_sense")
    )
    values = values.select("collocation", their_other_meaning="their_meaning", literal="chance")
    pairs = _with_keywords(our, their, sources)
    by_lf = _by_function(pairs, targets).join(values, on=["collocation", "their_other_meaning"], how="left")
    # The base of *interest rate* is its head, and that of *tipo de interés* is not.
    turned = targets.with_columns(their_meaning="their_other_meaning", their_other_meaning="their_meaning")
    both, words = ["their_meaning", "their_other_meaning"], pairs.join(values, on="collocation")
    crossed = words.join(turned, on=both).filter(_is_compound("relation") != _is_compound("their_relation"))
    by_words = pl.concat([words.join(targets, on=both), crossed], how="diagonal")
    both_have_lf = ((pl.col("lf") != FREE) & (pl.col("their_lf") != FREE)).fill_null(False)
    # An idiom does not mean what its words do.
    alike = pl.col("kind").eq_missing("idiom") == pl.col("their_kind").eq_missing("idiom")
    return pl.concat([by_lf, by_words.filter(~both_have_lf, alike, _SAME_GRAMMAR)], how="diagonal")


def _score(dictionaries: bool) -> pl.Expr:
    """How well the keywords match, times the mean of what a shared function and the collocates' own fit are worth."""
    strength = pl.col("their_log_likelihood").clip(1)
    usual = (strength / strength.max().over("collocation", "their_meaning")) ** 0.25
    sure = pl.col("confidence").fill_null(1) * pl.col("their_confidence").fill_null(1)
    function, fit = sure * usual.fill_null(LATER ** pl.col("their_rank")), _LITERAL
    if dictionaries:
        varied = pl.col("lf").str.contains(_VARIED)
        # The verbs for using one thing have near vectors, whatever they say: to *cross* a river, to *go down* it.
        near = pl.when(varied).then(pl.col("near") ** 3).otherwise("near")
        fit = 1 - (1 - _LITERAL) * (1 - pl.col("counterpart").fill_null(0)) * (1 - near) * (1 - _COGNATES)
        # Two terms have no function to share, so their words make the whole score.
        fit = pl.when(_SAME_LF | (pl.col("kind") != pl.col("their_kind"))).then(fit).otherwise(2 * fit)
        function *= pl.when(varied).then(VARIED).otherwise(UNSUPPORTED)
    size = pl.col("their_group_size")
    keyword = pl.col("chance").clip(0, 1).sqrt() * (size / size.max().over("collocation")) ** COMMONER
    grammar = pl.when(pl.col("relation") == pl.col("their_relation")).then(1).otherwise(OTHER_RELATION)
    return keyword * (pl.when(_SAME_LF).then(function).otherwise(0) + fit) / 2 * grammar


def _is_compound(relation: str) -> pl.Expr:
    """Null for anything but two nouns."""
    return pl.col(relation).replace_strict(
        {name: name == "noun_compound" for name in _MODIFIERS[1:]}, default=None
    )


def _with_keywords(our: _Meanings, their: _Meanings, sources: pl.DataFrame) -> pl.DataFrame:
    keywords = _same_meaning(our, their, sources.select("collocation", "meaning", chosen="sense"))
    return sources.drop("sense").join(keywords, on="collocation")


def _by_function(pairs: pl.DataFrame, targets: pl.DataFrame) -> pl.DataFrame:
    labelled = pairs.filter(pl.col("lf") != FREE).with_columns(their_lf="lf")
    return labelled.join(targets, on=["their_meaning", "their_lf"]).filter(_SAME_GRAMMAR)


def _counterparts(
    our: _Meanings, their: _Meanings, sources: pl.DataFrame, targets: pl.DataFrame
) -> pl.DataFrame:
    """How regularly two collocates are the same function of the same keywords, as *heavy* and *fuerte* are.

    This is Dice's coefficient over the keywords for which both dictionaries have the function. It finds what
    no wordnet lists. One shared keyword is left out of the count, since every candidate has that.
    """
    labelled = our.pairs.select("collocation", "meaning", "sense", "lf", "relation", "other").filter(
        pl.col("lf").is_in(sources["lf"].implode())
    )
    pairs = _with_keywords(our, their, labelled).filter(pl.col("chance") >= SAME_KEYWORD)
    aligned = _by_function(
        pairs, targets.select("their_meaning", "their_lf", "their_relation", "their_other")
    )
    aligned = aligned.select("meaning", "lf", "other", "their_other").unique()
    ours, theirs = (pl.col("meaning").n_unique().over("lf", side) for side in ("other", "their_other"))
    shared = pl.len().over("lf", "other", "their_other") - 1
    dice = aligned.select(
        "lf", "other", "their_other", counterpart=(2 * shared / (ours + theirs + DOUBT)).sqrt()
    )
    return dice.unique(["lf", "other", "their_other"])


def _nearness(table: pl.DataFrame, ours: Network, theirs: Network) -> pl.Series:
    """From 0 to 1, how alike the two collocates of each row are by the vectors of their senses."""
    from lexgraph.classify import vectors, words

    found = []
    for network, side in ((ours, "other"), (theirs, "their_other")):
        each = table.select(text=f"{side}_lemma", pos=f"{side}_pos")
        distinct = each.unique(maintain_order=True)
        read = words.read(distinct, network.snapshot.lang)
        rows = each.join(distinct.with_row_index(), on=each.columns, maintain_order="left")[
            "index"
        ].to_numpy()
        found.append(vectors.of_concepts(words.sense_matrix(read))[rows])
    return pl.Series((((found[0] * found[1]).sum(axis=1) - UNRELATED) / (1 - UNRELATED)).clip(0, 1))


def _same_meaning(our: _Meanings, their: _Meanings, words: pl.DataFrame) -> pl.DataFrame:
    """For a word of each `collocation`: each `their_meaning`, the `chance` that it is the same, and the `sense`."""
    senses = words.join(our.senses, on="meaning")
    chosen = CHOSEN * (pl.col("sense") == pl.col("chosen")) + (1 - CHOSEN) * pl.col("weight")
    their_senses = their.senses.select("sense", their_meaning="meaning", their_weight="weight")
    shared = senses.with_columns(weight=chosen.fill_null(pl.col("weight"))).join(their_senses, on="sense")
    # A word list's sense order is a guess, so the other side's weights count for less.
    shared = shared.with_columns(chance=pl.col("weight") * pl.col("their_weight").clip(LEAST).sqrt())
    found = (
        shared.sort(-pl.col("chance"), "sense")
        .group_by("collocation", "their_meaning")
        .agg(pl.sum("chance"), pl.first("sense"))
    )
    return found.filter(pl.col("chance") >= LEAST)
