import random

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lexgraph
from lexgraph.corpus import ReadOptions, open_corpus, schemes
from lexgraph.corpus.batch import assemble
from lexgraph.corpus.formats import FORMATS
from tests.sentences import conllu, transitive

FINITE, PARTICIPLE = "VerbForm=Fin", "VerbForm=Part"

# Each tree in another scheme, and the heads and labels that the UD guidelines give it.
CASES = [
    (
        "It//PRON/2/nsubj is/be/AUX/0/ROOT under//ADP/2/prep review//NOUN/3/pobj",
        "4:nsubj 4:cop 4:case 0:root",
    ),
    (
        "Rain//NOUN/2/nsubj is/be/AUX/0/ROOT heavy//ADJ/2/acomp and//CCONJ/3/cc cold//ADJ/3/conj",
        "3:nsubj 3:cop 0:root 5:cc 3:conj",
    ),
    (
        "There//PRON/2/expl are/be/AUX/0/ROOT flocks//NOUN/2/attr of//ADP/3/prep sheep//NOUN/4/pobj",
        "2:expl 0:root 2:nsubj 5:case 3:nmod",
    ),
    (
        "Plans//NOUN/3/nsubjpass were/be/AUX/3/auxpass made//VERB/0/ROOT by//ADP/3/agent us//PRON/4/pobj",
        "3:nsubj:pass 3:aux:pass 0:root 5:case 3:obl:agent",
    ),
    (
        "Left//VERB/0/ROOT because//SCONJ/1/prep of//ADP/2/pcomp rain//NOUN/2/pobj",
        "0:root 4:case 4:case 1:obl",
    ),
    ("Ran//VERB/0/ROOT out//ADP/1/prep of//ADP/2/prep time//NOUN/3/pobj", "0:root 4:case 4:case 1:obl"),
    ("Way//NOUN/0/ROOT of//ADP/1/prep making//VERB/2/pcomp tea//NOUN/3/dobj", "0:root 3:mark 1:acl 3:obj"),
    (
        "Buy//VERB/0/ROOT up//ADP/1/prt a//NOUN/1/dobj b//NOUN/3/conj or//CCONJ/4/cc c//NOUN/4/conj",
        "0:root 1:compound:prt 1:obj 3:conj 6:cc 3:conj",
    ),
    (
        "Make//VERB/0/ROOT our//PRON/3/poss plan//NOUN/4/nsubj work//VERB/1/ccomp",
        "0:root 3:nmod:poss 1:obj 1:xcomp",
    ),
    (
        f"Hilfe//NOUN/2/sb ist/sein/AUX/0/ROOT/{FINITE} von//ADP/5/sbp uns//PRON/3/nk "
        f"geleistet//VERB/6/oc/{PARTICIPLE} worden/werden/AUX/2/oc",
        "5:nsubj:pass 5:aux 4:case 5:obl:agent 0:root 5:aux:pass",
    ),
    (
        f"Er//PRON/2/SB wird/werden/AUX/0/--/{FINITE} Hilfe//NOUN/4/OA leisten//VERB/2/OC",
        "4:nsubj 4:aux 4:obj 0:root",
    ),
    (
        "Der//DET/2/nk Regen//NOUN/3/sb ist/sein/AUX/0/ROOT stark//ADJ/3/pd und//CCONJ/4/cd kalt//ADJ/5/cj",
        "2:det 4:nsubj 4:cop 0:root 6:cc 4:conj",
    ),
    (
        "Biete//VERB/0/ROOT ihm//PRON/1/da gute//ADJ/4/nk Hilfe//NOUN/1/oa bei//ADP/4/mnr Not//NOUN/5/nk "
        "an//ADP/1/svp",
        "0:root 1:obl:arg 4:amod 1:obj 6:case 4:nmod 1:compound:prt",
    ),
    (
        "Take//VERB/0/root tea//NOUN/1/dobj and//CONJ/2/cc cake//NOUN/2/conj at//ADP/6/case noon//NOUN/1/nmod",
        "0:root 1:obj 4:cc 2:conj 6:case 1:obl",
    ),
    (transitive("make", "plan"), "2:nsubj 0:root 5:det 5:amod 2:obj 2:punct"),
]
AMBIGUOUS = "Come//VERB/0/root to//ADP/3/case terms//NOUN/1/nmod"


def trees(path):
    tables = (batch.tokens for batch in open_corpus(path, ReadOptions(lang="en")).batches())
    tree = pl.format("{}:{}", "head", "deprel").str.join(" ")
    return [one for t in tables for one in t.group_by("sentence", maintain_order=True).agg(tree=tree)["tree"]]


@pytest.mark.parametrize(("sentence", "expected"), CASES)
def test_a_tree_becomes_ud(tmp_path, sentence, expected):
    (tmp_path / "a.conllu").write_text(conllu(sentence))
    assert trees(tmp_path) == [expected]


@pytest.mark.parametrize("shard_bytes", [1 << 20, 200])
def test_neither_neighbours_nor_shards_matter(tmp_path, monkeypatch, shard_bytes):
    monkeypatch.setitem(FORMATS, "conllu", FORMATS["conllu"]._replace(shard_bytes=shard_bytes))
    (tmp_path / "a.conllu").write_text(conllu(*(sentence for sentence, _ in CASES)))
    (tmp_path / "b.conllu").write_text(conllu(*[AMBIGUOUS] * 9, CASES[-2][0]))
    (tmp_path / "c.conllu").write_text(conllu(*[AMBIGUOUS] * 9, CASES[-1][0]))
    old, new = ["0:root 3:case 1:obl"] * 9, ["0:root 3:case 1:nmod"] * 9
    assert trees(tmp_path) == [*(tree for _, tree in CASES), *old, CASES[-2][1], *new, CASES[-1][1]]


def test_unknown_labels_are_reported_and_the_tags_used(tmp_path):
    sentence = "They//PRON/2/SBJ like//VERB/0/PRED heavy//ADJ/4/ATR rain//NOUN/2/OBJ"
    (tmp_path / "a.conllu").write_text(conllu(sentence))
    found = lexgraph.extract_pairs(tmp_path, lang="en")
    assert "SBJ, PRED, ATR" in found.summary["warnings"][0]
    assert found.summary["unparsed"] == 1


LABELS = {
    "clearnlp": "prep pobj pcomp agent attr acomp ccomp nsubj conj cc dative expl aux dobj",
    "tiger": "nk mo oc pd cd cj sb oa ac cp pm re",
    "ud1": "dobj nmod conj cc name",
}
WORDS = [("be", "AUX"), ("sein", "AUX"), ("of", "ADP"), ("such", "ADJ"), ("x", "NOUN"), ("y", "VERB")]


@pytest.mark.parametrize("scheme", LABELS)
@settings(max_examples=10)
@given(st.integers())
def test_any_tree_stays_a_tree(scheme, seed):
    rng, rows = random.Random(seed), []
    for sentence in range(60):
        order = rng.sample(range(1, (length := rng.randint(1, 9)) + 1), length)
        heads = {word: rng.choice(order[:at]) if at else 0 for at, word in enumerate(order)}
        for word in sorted(heads):
            rows.append((sentence, *rng.choice(WORDS), heads[word], rng.choice(LABELS[scheme].split())))
    tokens = pl.DataFrame(rows, ["sentence", "form", "upos", "head", "deprel"], orient="row")
    mapped = schemes.to_ud(assemble(tokens, pl.DataFrame({"source": ["a"] * 60})), scheme)
    assert assemble(mapped.tokens, mapped.sentences).skipped.is_empty()
    assert mapped.tokens["form"].equals(tokens["form"])
    assert mapped.tokens["head"].null_count() == 0
    assert schemes.to_ud(mapped) is mapped
