import math

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.metrics import BigramAssocMeasures
from scipy import stats

import lexgraph
from lexgraph import schema
from lexgraph.extract import measures
from tests.sentences import transitive


def scored(o11, o12, o21, o22):
    counts = {
        "freq": o11,
        "base_freq": o11 + o12,
        "collocate_freq": o11 + o21,
        "relation_freq": o11 + o12 + o21 + o22,
    }
    return measures.score(pl.DataFrame([counts])).row(0, named=True)


@given(*[st.integers(1, 10**6)] * 4)
def test_against_scipy_and_nltk(o11, o12, o21, o22):
    ours, table = scored(o11, o12, o21, o22), [[o11, o12], [o21, o22]]
    g2 = stats.chi2_contingency(table, correction=False, lambda_="log-likelihood")
    assert ours["log_likelihood"] == pytest.approx(
        math.copysign(g2.statistic, o11 * o22 - o12 * o21), abs=1e-6
    )
    assert ours["chi_squared"] == pytest.approx(
        stats.chi2_contingency(table, correction=False).statistic, abs=1e-6
    )
    marginals = o11, (o11 + o12, o11 + o21), o11 + o12 + o21 + o22
    for name, theirs in (("pmi", "pmi"), ("t_score", "student_t"), ("dice", "dice")):
        assert ours[name] == pytest.approx(getattr(BigramAssocMeasures, theirs)(*marginals), abs=1e-9)
    risk = stats.contingency.relative_risk(o11, o11 + o12, o21, o21 + o22).confidence_interval(0.999)
    nearest = risk.low if risk.low > 1 else min(risk.high, 1)
    assert ours["log_ratio"] == pytest.approx(math.log2(nearest), abs=1e-9)


@given(st.integers(1, 10**10), *[st.sampled_from([0, 1, 7, 10**10])] * 3)
def test_empty_cells_leave_every_measure_finite_and_in_range(o11, o12, o21, o22):
    ours = scored(o11, o12, o21, o22)
    assert all(math.isfinite(ours[name]) for name in schema.SCORES)
    assert ours["log_dice"] <= 14
    assert all(-1 <= ours[name] <= 1 for name in ("npmi", "dice", "delta_p_base", "delta_p_collocate"))


def test_a_table_worked_by_hand():
    ours = scored(4, 4, 12, 108)
    expected = {"pmi": 2, "mi3": 6, "npmi": 0.4, "log_dice": 14 - math.log2(3), "t_score": 1.5}
    expected |= {"delta_p_collocate": 0.5 - 0.1, "delta_p_base": 0.25 - 4 / 112}
    assert {name: ours[name] for name in expected} == pytest.approx(expected)


def test_the_log_ratio_is_corrected_for_all_pairs_of_its_relation_whatever_the_cut(corpus):
    pairs = (
        [("make", "decision")] * 300 + [("make", "plan")] * 4 + [("see", "plan")] * 300 + [("see", "film")]
    )
    path = corpus(*(transitive(*pair, subject=f"P{number}") for number, pair in enumerate(pairs)))
    low = stats.contingency.relative_risk(300, 300, 4, 305).confidence_interval(1 - 0.001 / 4).low
    for min_freq in (1, 100):
        table = lexgraph.extract_pairs(path, lang="en", min_freq=min_freq).pairs
        ours = table.filter(relation="verb_object", base="decision")["log_ratio"].item()
        assert ours == pytest.approx(math.log2(low))


def test_critical_values():
    assert [round(measures.critical_value(level), 2) for level in (0.95, 0.995)] == [3.84, 7.88]


@pytest.mark.reference
def test_against_the_ucs_toolkit(shared):
    gold = pl.read_csv(
        shared / "data/gold/ucs/ucs-gold-100.ds", separator="\t", comment_prefix="#", quote_char=None
    )
    ours = measures.score(gold.select(freq="f", base_freq="f1", collocate_freq="f2", relation_freq="N"))
    bits = math.log2(10)
    theirs = {
        "log_likelihood": gold["am.log.likelihood"],
        "t_score": gold["am.t.score"],
        "dice": gold["am.Dice"],
        "log_dice": 14 + gold["am.Dice"].log(2),
        "pmi": gold["am.MI"] * bits,
        "mi3": gold["am.MI3"] * bits,
        "chi_squared": gold["am.chi.squared"].abs(),
    }
    assert gold.height == 94
    for name, values in theirs.items():
        assert ours[name].to_list() == pytest.approx(values.to_list(), abs=1e-8), name
