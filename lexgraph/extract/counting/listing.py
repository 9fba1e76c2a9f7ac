"""Which of the counted pairs and phrases a dictionary lists."""

import polars as pl

from lexgraph.extract.counting.phrases import EXTENDS, IS_PREPOSITIONAL
from lexgraph.extract.counting.usual import FIXED_SHARES, IS_BARE
from lexgraph.languages.fields import Grammar
from lexgraph.linguistics.relations import UNORDERED

_PREPOSITION = pl.when(IS_PREPOSITIONAL).then("collocate").otherwise("marker")
_NO_WORD = r"""(?x)
    ^ [\d.,:/\ -]* \d [\d.,:/\ -]* \p{Ll}{0,3} $  # a numeral, perhaps with its unit: 3bn
    | ^ (\PL | [a-z]\.?) $                        # a sign, or a letter that was cut off something
    | \pL [)\]"”] [.,;:!?] \pL                    # two words that lack the space between them
"""


FEWEST_UNITS, FEWEST_WITH_ARTICLE = 3, 5
"""A phrase or a word's preposition needs so many instances, and a preposition before an article more."""
PAIR_SHARE, INNER_SHARE = 0.25, 0.5
"""A phrase makes up so much of the pair that it extends, or of its inner pair."""
PREPOSITION_SHARE, GENITIVE_SHARE = 0.2, 0.35
"""A preposition is characteristic of a word if so many of the word's occurrences have it. Any noun takes *of*."""
LEADING_SHARE, LEADING_LIKELIHOOD = 0.6, 15
"""So is one that makes up so much of the word's prepositions, with such a G²: "interest in"."""
CLAUSE_RATIO = 2
"""A compound that reads like a clause so many times as frequent is a parser's error."""


def listable(grammar: Grammar) -> pl.Expr:
    """False for the pairs that no dictionary lists, and for those of which half the instances are in doubt."""

    def matches(field: str, values: list[str]) -> pl.Expr:
        if field == "word":
            return matches("base", values) | matches("collocate", values)
        column = _PREPOSITION if field == "marker" else pl.col(field)
        return (column.str.to_lowercase() if field in ("base", "collocate", "third") else column).is_in(
            values
        )

    unlisted = [pl.all_horizontal(matches(*test) for test in entry.items()) for entry in grammar.unlisted]
    as_third = {"collocate": "third", "collocate_pos": "third_pos", "word": "third"}
    unlisted += [
        pl.all_horizontal(EXTENDS, *(matches(as_third[f], v) for f, v in entry.items()))
        for entry in grammar.unlisted
        if set(entry) <= set(as_third)
    ]
    with_itself = pl.col("relation").is_in(UNORDERED) & (pl.col("base") == pl.col("collocate"))
    numeral = pl.any_horizontal(pl.col("base", "third").str.contains(_NO_WORD).fill_null(False))
    numeral |= pl.col("collocate").str.contains(_NO_WORD) & ~IS_PREPOSITIONAL
    sign = _PREPOSITION.str.contains(r"^\PL+$") & (pl.col("relation") != "proper_name")
    doubtful = pl.col("doubtful") >= 0.5
    return ~pl.any_horizontal(with_itself, numeral, sign, doubtful, *unlisted) & _characteristic(grammar)


def without_misread_clauses(table: pl.DataFrame) -> pl.DataFrame:
    """Make a `fragment` of the compound "study shows", if the same words are far more often a subject and its verb."""
    plain = table.filter(~EXTENDS)
    clauses = plain.filter(relation="subject_verb").select(
        base="collocate", collocate="base", clause=pl.format(" {} ", "wording"), clause_freq="freq"
    )
    misread = (
        plain.filter(relation="noun_compound")
        .join(clauses, on=["base", "collocate"])
        .filter(
            pl.col("clause_freq") >= CLAUSE_RATIO * pl.col("freq"),
            pl.col("clause").str.contains(pl.format(" {} ", "wording"), literal=True),
        )
    )
    return table.with_columns(pl.col("fragment") | pl.col("pair").is_in(misread["pair"].implode()))


def _characteristic(grammar: Grammar) -> pl.Expr:
    """False for the phrases and prepositions that are only what their words' frequencies lead one to expect."""
    freq = pl.col("freq")
    genitive = _PREPOSITION.is_in(grammar.genitive_prepositions) & (pl.col("base_pos") == "NOUN")
    usual = pl.col("share") >= pl.when(genitive).then(GENITIVE_SHARE).otherwise(PREPOSITION_SHARE)
    leading = (freq >= LEADING_SHARE * pl.col("base_freq")) & (pl.col("log_likelihood") >= LEADING_LIKELIHOOD)
    usual |= leading & (pl.col("relation") == "word_preposition")
    of_pair = (freq >= PAIR_SHARE * pl.col("pair_freq")) & ~IS_PREPOSITIONAL
    bound = of_pair | (freq >= INNER_SHARE * pl.col("inner_freq")).fill_null(False)
    # "The central bank says" is a term and a verb, and "in the liver" is likelier to be chance than "in jail".
    bound &= (pl.col("relation") != "subject_verb") | (freq >= FIXED_SHARES["modifier"] * pl.col("pair_freq"))
    # "In the … run" says nothing that its phrases do not.
    open_ended = pl.col("gap") & (pl.col("article") == "definite")
    usual &= (
        (pl.col("relation") != "preposition_noun") | IS_BARE | (freq >= FEWEST_WITH_ARTICLE) & ~open_ended
    )
    recurs = freq >= FEWEST_UNITS
    return pl.when(EXTENDS).then(bound & recurs).otherwise(usual & recurs | ~IS_PREPOSITIONAL)
