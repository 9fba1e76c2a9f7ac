"""A faulty phrase as it reads with another collocate."""

import re
from typing import Any, NamedTuple

from lexgraph import languages
from lexgraph.checking import inflection
from lexgraph.languages import dictionary
from lexgraph.languages.rewriting import rewrite

Row = dict[str, Any]


class Parts(NamedTuple):
    """A pair's span, divided at its collocate."""

    before: str
    word: str
    after: str


def span(row: Row) -> tuple[int, int]:
    """From the first word of a pair to its last."""
    words = [word for word in ("base", "collocate", "particle") if row[f"{word}_end"]]
    return min(row[f"{word}_start"] for word in words), max(row[f"{word}_end"] for word in words)


def corrected(row: Row, lang: str) -> str:
    """The pair's span with the suggested `value`; or, where that cannot be inflected, its plain wording."""
    text, (start, end) = row["text"], span(row)
    at, to = row["collocate_start"], row["collocate_end"]
    written = Parts(text[start:at], text[at:to], text[to:end])
    if row["particle_start"] >= to:
        written = written._replace(
            after=text[to : row["particle_start"]].rstrip() + text[row["particle_end"] : end]
        )
    if row["family"] == "adjective_noun":
        before, word, after = _with_adjective(written, row, lang)
    elif row["family"].startswith("adverb"):
        before, word, after = written._replace(word=row["value"])
    elif inflected := _with_verb(written, row, lang):
        before, word, after = inflected
    else:
        return plain(row)
    # "A big effort" becomes "an enormous effort".
    if (last := re.search(r"\b\w+ $", text[:start])) and not before:
        respelled = rewrite(last[0].lower() + word, languages.load(lang).grammar.spelling)
        if not respelled.startswith(last[0].lower()):
            return respelled + after
    return before + (word[0].upper() + word[1:] if written.word[0].isupper() else word) + after


def _with_adjective(written: Parts, row: Row, lang: str) -> Parts:
    """It agrees with its noun, and stands on the side of it on which the dictionary has it."""
    language, (before, _, after) = languages.load(lang), written
    grammar, value = language.grammar, row["value"]
    agreement = (
        re.findall(r"(?:Gender|Number)=\w+", row["base_feats"])
        if grammar.feminine
        else row["feats"].split("|")
    )
    word = inflection.adjective(
        value, _printed(row, lang), row["collocate"], written.word.lower(), agreement, lang
    )
    beside_noun = row["relation"] == "adjective_noun" and row["apart"] == 1
    if grammar.adjectives_follow and beside_noun and row["wording"]:
        noun, wording = (before + after).strip(), row["wording"].lower()
        leads = 0 <= wording.find(row["form"] or value) < wording.find(row["base"][:-1])
        before, after = ("", f" {noun}") if leads else (f"{noun} ", "")
        if leads and row["form"] in grammar.full_forms and "Number=Plur" not in agreement:
            word = row["form"]  # "bel effort"
    if after and not before:
        word = rewrite(word, language.inflection.before_noun)
    return Parts(before, word, after)


def _with_verb(written: Parts, row: Row, lang: str) -> Parts | None:
    """None if its form is not known."""
    feats = row["feats"].split("|")
    word, particle = inflection.verb(row["value"], row["collocate"], written.word.lower(), feats, lang) or (
        "",
        "",
    )
    if not word:
        return None
    if not (particle and languages.load(lang).grammar.particle_first):
        return written._replace(word=f"{word} {particle}".strip())
    if row["subordinate"] and "VerbForm=Inf" in feats:  # "durchzuführen"
        return None
    if "VerbForm=Fin" in feats and not row["subordinate"]:
        return Parts(written.before, word, f"{written.after} {particle}")
    return written._replace(word=particle + word)


def _printed(row: Row, lang: str) -> str:
    """An adjective's form in the dictionary. Any entry will do for a stem, such as that of *hoch* in *hohe*."""
    value = row["value"]
    if row["form"] in (None, value) and languages.load(lang).grammar.adjective_inflection:
        forms = dictionary.rows(lang).filter(relation="adjective_noun", role="base", collocate=value)["form"]
        return str(next((form for form in forms if form != value), value))
    return str(row["form"] or value)


def plain(row: Row) -> str:
    return str(row["wording"] or " ".join(filter(None, (row["value"], row["marker"], "…", row["base"]))))
