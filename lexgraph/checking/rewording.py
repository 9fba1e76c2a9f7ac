"""A faulty phrase as it reads with another collocate."""

import re
from typing import Any

from lexgraph import languages
from lexgraph.checking import inflection
from lexgraph.languages import dictionary
from lexgraph.languages.rewriting import rewrite

Row = dict[str, Any]


def span(row: Row) -> tuple[int, int]:
    """From the first word of a pair to its last."""
    words = [word for word in ("base", "collocate", "particle") if row[f"{word}_end"]]
    return min(row[f"{word}_start"] for word in words), max(row[f"{word}_end"] for word in words)


def corrected(row: Row, lang: str) -> str:
    """The pair's span with the suggested `value`; or, where that cannot be inflected, its plain wording."""
    grammar, text, (start, end) = languages.load(lang).grammar, row["text"], span(row)
    at, to = row["collocate_start"], row["collocate_end"]
    before, written, after = text[start:at], text[at:to], text[to:end]
    if row["particle_start"] >= to:
        after = text[to : row["particle_start"]].rstrip() + text[row["particle_end"] : end]
    value, feats = row["value"], row["feats"].split("|")
    if row["family"] == "adjective_noun":
        agreement = re.findall(r"(?:Gender|Number)=\w+", row["base_feats"]) if grammar.feminine else feats
        word = inflection.adjective(
            value, _printed(row, lang), row["collocate"], written.lower(), agreement, lang
        )
        if (
            grammar.adjectives_follow
            and row["relation"] == "adjective_noun"
            and row["apart"] == 1
            and row["wording"]
        ):
            noun, wording = (before + after).strip(), row["wording"].lower()
            leads = 0 <= wording.find(row["form"] or value) < wording.find(row["base"][:-1])
            before, after = ("", f" {noun}") if leads else (f"{noun} ", "")
            if leads and row["form"] in grammar.full_forms and "Number=Plur" not in agreement:
                word = row["form"]  # "bel effort"
        if after and not before:
            word = rewrite(word, languages.load(lang).inflection.before_noun)
    elif row["family"].startswith("adverb"):
        word = value
    else:
        inflected = inflection.verb(value, row["collocate"], written.lower(), feats, lang)
        word, particle = inflected or ("", "")
        separable = particle and grammar.particle_first
        if not word or (separable and row["subordinate"] and "VerbForm=Inf" in feats):  # "durchzuführen"
            return plain(row)
        if not separable:
            word = f"{word} {particle}".strip()
        elif "VerbForm=Fin" in feats and not row["subordinate"]:
            after = f"{after} {particle}"
        else:
            word = particle + word
    phrase = before + (word[0].upper() + word[1:] if written[0].isupper() else word) + after
    # "A big effort" becomes "an enormous effort".
    if (last := re.search(r"\b\w+ $", text[:start])) and not before:
        respelled = rewrite(last[0].lower() + word, grammar.spelling)
        if not respelled.startswith(last[0].lower()):
            return str(respelled + after)
    return str(phrase)


def _printed(row: Row, lang: str) -> str:
    """An adjective's form in the dictionary. Any entry will do for a stem, such as that of *hoch* in *hohe*."""
    value = row["value"]
    if row["form"] in (None, value) and languages.load(lang).grammar.adjective_inflection:
        forms = dictionary.rows(lang).filter(relation="adjective_noun", role="base", collocate=value)["form"]
        return str(next((form for form in forms if form != value), value))
    return str(row["form"] or value)


def plain(row: Row) -> str:
    return str(row["wording"] or " ".join(filter(None, (row["value"], row["marker"], "…", row["base"]))))
