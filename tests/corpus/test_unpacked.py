"""What the cache keeps of other libraries answers as they do."""

import random
from itertools import islice

import pytest
from py3langid.langid import MODEL_FILE, LanguageIdentifier
from simplemma.strategies import DefaultDictionaryFactory

from lexgraph.corpus.parsing import unpacked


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
