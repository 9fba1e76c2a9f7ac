"""Each language has all the words that an entry, the site and the book use."""

import tomllib

import pytest

from lexgraph import LexgraphError, languages
from lexgraph.languages import headings


@pytest.mark.parametrize("code", sorted(set(languages.BUILT_IN) - {"en"}))
def test_no_heading_or_paraphrase_is_missing(code):
    own = tomllib.loads(languages.load(code).path("headings.toml").read_text(encoding="utf-8"))
    english = headings.choose("en")
    for table in set(english.__struct_fields__) - {"code"}:
        assert set(getattr(english, table)) - set(own[table]) == set(), table
    assert len(set(own["functions"].values())) == len(own["functions"])
    translated = headings.choose(code)
    for key in set(english.pages) - {"dictionary_title"}:
        assert translated.say(key, 17, 17, 17).count("17") == english.say(key, 17, 17, 17).count("17"), key


def test_the_lexicons_language_is_the_default_and_english_stands_in():
    assert [headings.choose(*given).code for given in (["de"], ["tr"], ["de", "Spanish"])] == [
        "de",
        "en",
        "es",
    ]
    with pytest.raises(LexgraphError, match="Choose from bg, de, en, es, fr, it, nl, pt"):
        headings.choose("en", "tr")


def test_numbers_are_written_and_agreed_with_as_in_the_language():
    german = headings.choose("de")
    assert [german.say("collocation_count", n) for n in (1, 1200)] == ["1 Kollokation", "1.200 Kollokationen"]
    assert german.number(1234.56) == "1.234,6"
