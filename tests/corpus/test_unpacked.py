"""What the cache keeps of other libraries answers as they do."""

import random
import re
from itertools import islice

import msgspec
import pytest
from py3langid.langid import MODEL_FILE, LanguageIdentifier
from simplemma.strategies import DefaultDictionaryFactory

from lexgraph.corpus.parsing import unpacked
from lexgraph.corpus.parsing.models import Model


def test_lemmas_are_simplemmas_also_after_damage(tmp_path, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path))
    theirs = DefaultDictionaryFactory().get_dictionary("fr")
    forms = random.Random(1).sample(list(islice(theirs, 50_000)), 500)
    forms += [*(form[1:] for form in forms), *(form[:-1] for form in forms), "", "été", "a\tb\n"]
    for damaged in (False, False, True):
        if damaged:
            (kept,) = tmp_path.glob("unpacked/*")
            start = kept.read_bytes()[:1000]
            kept.unlink()
            kept.write_bytes(start)
        ours = unpacked.Lemmas("fr")
        assert [(form in ours, ours.get(form)) for form in forms] == [
            (form in theirs, theirs.get(form)) for form in forms
        ]
    assert set(ours) == set(theirs) and len(ours) == len(theirs)
    with pytest.raises(KeyError):
        unpacked.Lemmas("xx")["word"]


def test_the_identifier_ranks_as_py3langid_does():
    theirs = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    for ours in (unpacked.language_identifier(), unpacked.language_identifier()):
        for text in ("Es regnet stark.", "Вали силен дъжд.", "12"):
            assert ours.rank(text) == theirs.rank(text)


def test_a_kept_pattern_is_the_one_that_re_compiles(tmp_path, monkeypatch):
    pattern = "(?iu)" + "|".join(f"(é{number})[-’](?:[a-zà-ÿ]+)$" for number in range(300))
    (tmp_path / "tokenizer").write_bytes(msgspec.msgpack.encode({"token_match": pattern, "url_match": None}))
    model, expected = Model(tmp_path, "xx_long-1", "xx", ()), re.compile(pattern)
    unpacked.compile_tokenizer(model)
    (tmp_path / "tokenizer").unlink()
    re.purge()
    unpacked.compile_tokenizer(model)
    with monkeypatch.context() as patch:
        patch.delattr("re._compiler.compile")
        found = re.compile(pattern)
    assert found == expected
    assert found.match("É7-été").groups() == expected.match("É7-été").groups()
