"""Association measures, all from one contingency table for each pair.

               collocate     other collocates
base           O11 = freq    O12               | base_freq
other bases    O21           O22               |
               collocate_freq                  | relation_freq = N
"""

from statistics import NormalDist

import polars as pl

LOG_RATIO_RISK = 0.001
"""The chance that any of a relation's intervals misses its true ratio."""

_O11, _R1, _C1, _N = (
    pl.col(name).cast(pl.Float64) for name in ("freq", "base_freq", "collocate_freq", "relation_freq")
)
_R2, _C2 = _N - _R1, _N - _C1
_O12, _O21, _O22 = _R1 - _O11, _C1 - _O11, _N - _R1 - _C1 + _O11
_E11 = _R1 * _C1 / _N
_DETERMINANT = _O11 * _N - _R1 * _C1


def _share(part: pl.Expr, whole: pl.Expr) -> pl.Expr:
    return pl.when(whole > 0).then(part / whole).otherwise(0.0)


def log_likelihood() -> pl.Expr:
    """Dunning's (1993) G² = 2 Σ O log(O / E), negative where the pair is rarer than expected."""
    cells = ((_O11, _R1, _C1), (_O12, _R1, _C2), (_O21, _R2, _C1), (_O22, _R2, _C2))
    terms = (
        pl.when(o > 0).then(o * (o * _N / (row * column)).log()).otherwise(0.0) for o, row, column in cells
    )
    return 2 * pl.sum_horizontal(terms).abs() * _DETERMINANT.sign()


def critical_value(level: float) -> float:
    """The G² that is significant at a confidence level: 3.84 for 0.95, 7.88 for 0.995."""
    return NormalDist().inv_cdf((1 + level) / 2) ** 2


def discovered(p: pl.Expr, tests: int, risk: float) -> pl.Expr:
    """Benjamini and Hochberg's (1995) choice among some of the p-values of so many tests. The others count as 1."""
    return (p <= p.filter(p * tests <= risk * p.rank("max")).max()).fill_null(False)


def phrase_marginals(content_words: int) -> dict[str, pl.Expr]:
    """A phrase is scored as its pair (`pair_freq`) with its third word (`third_freq`), among all content words."""
    return {
        "base_freq": pl.col("pair_freq"),
        "collocate_freq": pl.max_horizontal("third_freq", "freq"),
        "relation_freq": pl.max_horizontal(content_words, pl.col("pair_freq") + pl.col("third_freq")),
    }


def log_ratio(comparisons: pl.Series) -> pl.Expr:
    """Conservative log ratio: log2 of the collocate's rate with the base over its rate without.

    The value is the end of the confidence interval that is nearer to 0, and 0 if the interval covers 0. The
    interval is the normal approximation (Hardie 2014), with Bonferroni's correction for the number of pairs
    among which each is compared (Evert 2022). An empty cell counts as 0.5.
    """
    quantiles = {count: -NormalDist().inv_cdf(LOG_RATIO_RISK / count / 2) for count in comparisons.unique()}
    z = pl.lit(comparisons.replace_strict(quantiles, return_dtype=pl.Float64))
    with_base, without = _O11.clip(0.5), _O21.clip(0.5)
    ratio = (with_base / _R1 / (without / _R2)).log()
    error = (1 / with_base + 1 / without - 1 / _R1 - 1 / _R2).clip(0).sqrt()
    bound = ratio.sign() * (ratio.abs() - z * error).clip(0) / pl.lit(2.0).log()
    return pl.when(_R2 > 0).then(bound).otherwise(0.0)


def score(counts: pl.DataFrame) -> pl.DataFrame:
    """Add the columns of `schema.SCORES` to a table that has `freq` and its three marginals.

    `relation_pairs`, which is taken out, counts each relation's pairs before any cut. Without it, all are in the table.
    """
    comparisons = counts.get_column("relation_pairs", default=pl.repeat(len(counts), len(counts), eager=True))
    pmi, dice = (_O11 / _E11).log(2), 2 * _O11 / (_R1 + _C1)
    measures = {
        "log_likelihood": log_likelihood(),
        "log_dice": 14 + dice.log(2),  # Rychlý (2008)
        "pmi": pmi,
        "t_score": (_O11 - _E11) / _O11.sqrt(),
        "dice": dice,
        "chi_squared": _share(_N * _DETERMINANT**2, _R1 * _R2 * _C1 * _C2),
        "mi3": pmi + 2 * _O11.log(2),
        "npmi": pl.when(_O11 < _N).then(pmi / (_N / _O11).log(2)).otherwise(1.0).clip(-1, 1),  # Bouma (2009)
        "delta_p_collocate": _O11 / _R1 - _share(_O21, _R2),
        "delta_p_base": _O11 / _C1 - _share(_O12, _C2),
        "log_ratio": log_ratio(comparisons),
    }
    return counts.lazy().with_columns(**measures).drop("relation_pairs", strict=False).collect()
