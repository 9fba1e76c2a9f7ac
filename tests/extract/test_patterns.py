import zlib
from collections import Counter
from itertools import product

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lexgraph
from lexgraph.corpus import ReadOptions, open_corpus
from lexgraph.corpus.batch import assemble
from lexgraph.corpus.formats import FORMATS
from lexgraph.corpus.schemes import tagsets
from lexgraph.extract.counting import shards
from lexgraph.extract.settings import Counting


@pytest.fixture
def found(tmp_path):
    def pairs(text, lang="en", name="a.txt", **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        table = lexgraph.extract_pairs(tmp_path / name, lang=lang, **options).pairs
        keys = table.select(pl.concat_str("relation", "collocate", "marker", "base", separator=" "), "freq")
        return {" ".join(key.split()): freq for key, freq in keys.rows()}

    return pairs


def objects(pairs):
    return {key.removeprefix("verb_object ") for key in pairs if key.startswith("verb_object ")}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I/PRP made/VBD my/PRP$ first/JJ film/NN", {"make film"}),
        ("I/PRP made/VBD a/DT leap/NN into/IN TV/NN and/CC film/NN", {"make leap"}),
        ("Tough/JJ decisions/NNS on/IN tax/NN have/VBP not/RB been/VBN taken/VBN", {"take decision"}),
        ("They/PRP carried/VBD out/RP tests/NNS and/CC checks/NNS", {"carry out test", "carry out check"}),
        ("We/PRP wrote/VBD and/CC signed/VBD a/DT letter/NN", {"write letter", "sign letter"}),
        ("The/DT promise/NN that/WDT she/PRP made/VBD is/VBZ void/JJ", {"make promise"}),
        ("Give/VB the/DT plan/NN a/DT chance/NN", {"give chance"}),
        ("She/PRP said/VBD the/DT plan/NN would/MD fail/VB", set()),
        ("We/PRP met/VBD last/JJ week/NN", set()),
        ("We/PRP saw/VBD\nThe/DT rain/NN", set()),
    ],
)
def test_seeds_need_no_large_corpus(found, text, expected):
    assert objects(found(text)) == expected


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        (
            "en",
            "The/DT city/NN 's/POS bus/NN drivers/NNS flatly/RB refused/VBD at/IN a/DT deeply/RB sad/JJ"
            " meeting/NN of/IN staff/NN ./.\nThe/DT rain/NN was/VBD heavy/JJ ./.",
            "noun_genitive driver city; noun_compound bus driver; subject_verb refuse driver;"
            " adverb_verb flatly refuse; verb_prep_noun refuse at meeting; adverb_adjective deeply sad;"
            " adjective_noun sad meeting; noun_prep_noun meeting of staff; predicative heavy rain",
        ),
        (
            "de",
            "Den/ART/der Plan/NN/Plan des/ART/der Amtes/NN/Amt lehnt/VVFIN/lehnen der/ART/der"
            " neue/ADJA/neu Chef/NN/Chef ab/PTKVZ/ab ./$./.\n"
            "Ein/ART/ein Antrag/NN/Antrag wurde/VAFIN/werden gestellt/VVPP/stellen ./$./.",
            "verb_object ablehnen Plan; noun_genitive Plan Amt; subject_verb ablehnen Chef;"
            " adjective_noun neu Chef; verb_object stellen Antrag",
        ),
        (
            "es",
            "El/DET/el juez/NOUN/juez ha/AUX/haber tomado/VERB/tomar medidas/NOUN/medida"
            " duras/ADJ/duro de/ADP/de control/NOUN/control",
            "subject_verb tomar juez; verb_object tomar medida; adjective_noun duro medida;"
            " noun_prep_noun medida de control",
        ),
        (
            "fr",
            "Une/DET/un décision/NOUN/décision grave/ADJ/grave a/AUX/avoir été/AUX/être prise/VERB/prendre",
            "verb_object prendre décision; adjective_noun grave décision",
        ),
        (
            "bg",
            "Съдът/Ncms-f/съд взе/Vmia3s/взема важно/Ans/важен решение/Ncns-n/решение",
            "subject_verb взема съд; verb_object взема решение; adjective_noun важен решение",
        ),
        (
            "tr",
            "hakim/NOUN zor/ADJ karar/NOUN verdi/VERB",
            "subject_verb ver hakim; verb_object ver karar; adjective_noun zor karar",
        ),
    ],
)
def test_relations_from_tags(found, lang, text, expected):
    assert set(found(text, lang)) == set(expected.split("; "))


def test_the_tag_decides_between_lemmas(found):
    text = "We/PRP saw/VBD mice/NNS\nWe/PRP will/MD saw/VB logs/NNS\nWe/PRP found/VBD species/NNS"
    assert objects(found(text)) == {"see mouse", "saw log", "find species"}


PAIRS = [
    ("take", "risk"),
    ("pay", "fee"),
    ("hold", "vote"),
    ("raise", "doubt"),
    ("draw", "line"),
    ("meet", "need"),
]
NAMES = ["Ann", "Bo", "Cy"]
PARTED = "{}/NNP will/MD {}/VB in/IN secret/NN a/DT {}/NN ./."


def snowball():
    """Six pairs that always go together, in a seed pattern and in another, and a seventh in only that."""
    lines = [
        f"{name}/NNP will/MD {verb}/VB a/DT {noun}/NN ./." for name, (verb, noun) in product(NAMES, PAIRS)
    ]
    lines += [PARTED.format("Di", *pair) for pair in [*PAIRS, ("sign", "treaty")]]
    lines += [f"Di/NNP will/MD {v}/VB ,/, a/DT {n}/NN ./." for v, n in [*PAIRS, ("run", "mile")]]
    return "\n".join(lines)


def test_a_pattern_is_learned_from_the_surviving_pairs(found):
    pairs = found(snowball())
    assert objects(pairs) == {f"{verb} {noun}" for verb, noun in PAIRS} | {"sign treaty"}
    assert pairs["verb_object take risk"] == 4


def test_no_pattern_is_learned_from_pairs_that_fail_the_filter(found):
    # Each pair has G² = 2 (3 ln 6 + 15 ln 1.2) = 16.2, between the critical values 15.1 and 19.5.
    assert "sign treaty" in objects(found(snowball(), confidence_level=0.9999))
    pairs = found(snowball(), confidence_level=0.99999)
    assert "sign treaty" not in objects(pairs)
    assert pairs["verb_object take risk"] == 3


def test_repeats_teach_nothing(found):
    lines = [f"Al/NNP will/MD {verb}/VB a/DT {noun}/NN ./." for verb, noun in PAIRS] * 3
    text = "\n".join(lines + snowball().splitlines()[18:])
    assert "sign treaty" not in objects(found(text))
    assert "sign treaty" in objects(found(text, keep_repeats=True))


def test_sharding_changes_nothing(found, monkeypatch):
    whole = found(snowball())
    monkeypatch.setitem(FORMATS, "tagged", FORMATS["tagged"]._replace(shard_bytes=200))
    assert found(snowball()) == whole


PARSED = "1\tPlans\tplan\tNOUN\t_\t_\t2\tobj\t_\t_\n2\tfail\tfail\tVERB\t_\t_\t0\troot\t_\t_\n\n"
UNPARSED = "1\tPay\tpay\tVERB\t_\t_\t_\t_\t_\t_\n2\tfees\tfee\tNOUN\t_\t_\t_\t_\t_\t_\n\n"


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        (None, {"verb_object fail plan", "verb_object pay fee"}),
        ("dependencies", {"verb_object fail plan"}),
        ("patterns", {"subject_verb fail plan", "verb_object pay fee"}),
    ],
)
def test_methods(found, method, expected):
    assert set(found(PARSED + UNPARSED, name="a.conllu", method=method)) == expected


def test_only_parsed_sentences_have_frames(tmp_path):
    (tmp_path / "a.conllu").write_text(PARSED + UNPARSED, encoding="utf-8")
    tables = shards.count(next(open_corpus(tmp_path, ReadOptions(lang="en")).batches()), "en", Counting())
    assert set(tables["frames"]["sentence"]) == {0}
    assert tables["sentences"]["parsed"].to_list() == [True, False]


WORDS = [
    *product(["x", "ended"], tagsets.UPOS),
    ("-", "PUNCT"),
    (",", "PUNCT"),
    ("is", "AUX"),
    ("that", "PRON"),
]


@given(st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=12), min_size=1, max_size=30))
@pytest.mark.parametrize("lang", ["en", "de", "es", "ja"])
def test_any_tags_give_pairs_within_one_sentence(lang, sentences):
    rows = [(number, form, form, tag) for number, words in enumerate(sentences) for form, tag in words]
    tokens = pl.DataFrame(rows, ["sentence", "form", "lemma", "upos"], orient="row")
    batch = assemble(tokens, pl.DataFrame({"source": ["a"] * len(sentences)}))
    tables = shards.count(batch, lang, Counting())
    arrays = tables["arrays"]
    length = tables["texts"]["text"].str.len_chars().gather(tables["instances"]["sentence"])
    assert (arrays["end"][arrays["base"] + arrays["to_collocate"]] <= length.to_numpy()).all()


@pytest.mark.reference
@pytest.mark.parametrize(
    ("name", "columns", "precision", "recall"),
    [
        ("en-gum", "form lemma xpos", 0.90, 0.87),
        ("en-gum", "form xpos", 0.88, 0.85),
        ("es-gsd", "form lemma upos", 0.81, 0.79),
        ("fr-sequoia", "form lemma upos", 0.87, 0.74),
        ("de-gsd", "form lemma xpos", 0.77, 0.68),
        ("bg-btb", "form lemma upos", 0.80, 0.75),
    ],
)
def test_f1_against_a_treebank(shared, found, name, columns, precision, recall):
    """Of GUM, development saw the documents whose name's CRC is a multiple of 3, so these are left out."""
    batches = list(open_corpus(shared / "data" / "corpora" / name).batches())
    if name == "en-gum":
        batches = [
            batch.keeping(
                np.array([zlib.crc32(each.encode()) % 3 > 0 for each in batch.sentences["document"]])
            )
            for batch in batches
        ]

    def counts(names):
        header = f"# global.columns = {' '.join(names)}\n"
        lines = pl.concat_str(pl.col(names).cast(pl.String).fill_null("_"), separator="\t")
        sentences = (
            batch.tokens.group_by("sentence", maintain_order=True).agg(lines.str.join("\n"))
            for batch in batches
        )
        text = header + "\n\n".join(sentence for table in sentences for sentence in table["form"])
        pairs = found(text, name[:2], "a.conllup")
        return Counter({key.lower(): n for key, n in pairs.items() if key.startswith("verb_object ")})

    gold, ours = counts(("form", "lemma", "upos", "feats", "head", "deprel")), counts(columns.split())
    right = (gold & ours).total()
    assert (right / ours.total(), right / gold.total()) == pytest.approx((precision, recall), abs=0.015)
    assert name != "en-gum" or 2 * right / (gold + ours).total() >= 0.85
