import polars as pl
import pyoxigraph
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import schema
from lexgraph.lexicon import keys

# Published IRIs end in these. They must never change.
PINNED = {
    "vo.make.decision": ("verb_object", "decision", "NOUN", "", "make", "VERB"),
    "vo.carry__out.misc_2e_": ("verb_object", "misc.", "NOUN", "", "carry out", "VERB"),
    "vp.hablar.portavoz.a__través__de": (
        "verb_prep_noun",
        "portavoz",
        "NOUN",
        "a través de",
        "hablar",
        "VERB",
    ),
    "sv.s_27_effondrer.prix": ("subject_verb", "prix", "NOUN", "", "s'effondrer", "VERB"),
    "an.groß.straße": ("adjective_noun", "Straße", "NOUN", "", "groß", "ADJ"),
    "vo.взема.решение": ("verb_object", "решение", "NOUN", "", "взема", "VERB"),
    "co.tv-n.art-n": ("coordination", "TV", "NOUN", "", "art", "NOUN"),
    "nc.a_5f_b_2f_c.e_2d_mail_1f600_": ("noun_compound", "e-mail😀", "NOUN", "", "a_b/c", "NOUN"),
    "pn.aviv.tel": ("proper_name", "Tel", "PROPN", "", "Aviv", "PROPN"),
    "wi.fall-v.rain-n": ("window", "rain", "NOUN", "", "fall", "VERB"),
}


def id_of(*key):
    return pl.DataFrame([key], schema=dict(schema.KEY), orient="row").select(keys.collocation_id()).item()


@pytest.mark.parametrize("id", PINNED)
def test_ids_are_pinned(id):
    assert id_of(*PINNED[id]) == id


def test_entry_ids_are_pinned():
    words = pl.DataFrame({"lemma": ["decision", "ice cream", "Hilfe"], "pos": ["NOUN", "NOUN", "VERB"]})
    assert words.select(keys.entry_id()).to_series().to_list() == ["decision-n", "ice__cream-n", "hilfe-v"]


WORD = st.text(
    st.sampled_from("_ .-2e") | st.characters(codec="utf-8", exclude_categories=["Lu", "Lt", "Cn"]),
    min_size=1,
)


@given(WORD, WORD, WORD)
def test_an_id_is_a_valid_iri_and_gives_its_key_back(base, marker, collocate):
    key = ("verb_prep_noun", base.lower(), "NOUN", marker, collocate.lower(), "VERB")
    id = id_of(*key)
    assert pyoxigraph.NamedNode(f"https://example.org/{id}").value.endswith(id)
    assert keys.key_of(id) == dict(zip(schema.KEY, key, strict=True))
