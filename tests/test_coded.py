import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lexgraph.linguistics.coded import numbered


@given(st.lists(st.integers(0, 5) | st.integers(0, 2**64 - 1)))
def test_each_distinct_hash_gets_one_number_even_where_all_want_one_slot(values):
    hashes = np.array(values, np.uint64)
    rows, places = numbered(hashes)
    assert sorted(hashes[rows].tolist()) == sorted(set(values))
    assert hashes[rows][places].tolist() == values
