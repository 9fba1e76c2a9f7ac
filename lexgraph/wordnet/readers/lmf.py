"""WN-LMF 1.0 to 1.4, parsed by `wn`."""

import re
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lexgraph.errors import in_file
from lexgraph.wordnet.readers.markup import read_xml
from lexgraph.wordnet.readers.records import Records, draft
from lexgraph.wordnet.tables import POS, Draft

Lexicon = dict[str, Any]

_POS = POS | {"t": "X", "c": "CCONJ", "p": "ADP"}
_PROLOGUE = (
    '<?xml version="1.0" encoding="UTF-8"?>\n'
    '<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-{}.dtd">\n'
)


def lexicons(path: Path, encoding: str | None = None) -> list[Lexicon]:
    import wn.lmf

    prologue, body = read_xml(path, encoding)
    stated = re.search(r"WN-LMF-(?:relaxed-)?(\d+\.\d+)\.dtd", prologue)
    if stated and stated[1] not in wn.lmf.SUPPORTED_VERSIONS:
        raise in_file(path, None, f"WN-LMF {stated[1]} is too new for the installed `wn`. Upgrade `wn`.")
    # `wn` reads only plain files that open with two exact lines. Later versions only added elements, but
    # 1.0 has another namespace for metadata.
    version = "1.0" if stated and stated[1] == "1.0" else max(wn.lmf.SUPPORTED_VERSIONS)
    shift = prologue.count("\n") - 2
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder, "wordnet.xml")
        plain.write_bytes((_PROLOGUE.format(version) + body).encode())
        try:
            return [dict(lexicon) for lexicon in wn.lmf.load(plain, progress_handler=None)["lexicons"]]
        except wn.lmf.LMFError as error:
            problem = str(error.__cause__ or error)
            place = re.search(r"(?::| at) line (\d+)(?:, column \d+)?", problem)
            line = int(place[1]) + shift if place else None
            raise in_file(
                path, line, f"{problem.replace(place[0], '') if place else problem}. Mend the XML here."
            ) from error
        except (AssertionError, AttributeError, KeyError, TypeError, ValueError) as error:
            problem = str(error) or "an element lacks a required attribute"
            raise in_file(path, None, f"not valid WN-LMF: {problem}. Check it against the DTD.") from error


def describe(lexicon: Lexicon) -> dict[str, Any]:
    licence = lexicon["license"]
    return {
        "id": lexicon["id"],
        "title": lexicon["label"],
        "version": lexicon["version"],
        "language": lexicon["language"],
        "licence": licence,
        "licence_url": licence if licence.startswith("http") else None,
        "credit": lexicon.get("citation") or lexicon["label"],
        "url": lexicon.get("url"),
    }


def read(parts: list[Lexicon]) -> Draft:
    """One wordnet from a lexicon, its further parts and its extensions."""
    found = Records(list)
    members: dict[str, int] = {}
    for synset in _each(parts, "synsets"):
        members |= {sense: position for position, sense in enumerate(synset.get("members") or (), 1)}
        found["relations"] += [
            (synset["id"], link["relType"].lower(), link["target"], None, None)
            for link in synset.get("relations", ())
        ]
    places, pos_of_words = _read_entries(parts, members, found)
    for sense in _each(_each(parts, "entries"), "senses"):
        source, source_word = places.get(sense["id"], (None, None))
        for link in sense.get("relations", ()):
            # The target is a sense, or for a domain a whole synset.
            target, target_word = places.get(link["target"], (link["target"], None))
            found["relations"].append((source, link["relType"].lower(), target, source_word, target_word))
    for synset in _each(parts, "synsets"):
        if not synset.get("external"):
            found["synsets"].append(
                (
                    synset["id"],
                    synset["ili"],
                    _POS.get(synset.get("partOfSpeech", "").lower()) or pos_of_words.get(synset["id"], "X"),
                    synset.get("lexfile") or (synset.get("meta") or {}).get("subject"),
                    next((definition["text"] for definition in synset.get("definitions", ())), None),
                    [example["text"].strip('"') for example in synset.get("examples", ())],
                )
            )
    return draft(describe(parts[0]), found)


def _each(parents: Iterable[dict[str, Any]], name: str) -> Iterable[dict[str, Any]]:
    return (child for parent in parents for child in parent.get(name, ()))


def _read_entries(
    parts: list[Lexicon], members: dict[str, int], found: Records
) -> tuple[dict[str, tuple[str, int]], dict[str, str]]:
    """Add senses and forms. Return each sense's synset and position, and each synset's part of speech."""
    lemmas = {entry["id"]: entry["lemma"] for entry in _each(parts, "entries") if not entry.get("external")}
    places: dict[str, tuple[str, int]] = {}
    pos_of_words: dict[str, str] = {}
    for entry in _each(parts, "entries"):
        lemma = lemmas.get(entry["id"], {})
        word, pos = lemma.get("writtenForm"), _POS.get(lemma.get("partOfSpeech", "").lower(), "X")
        found["forms"] += [(form.get("writtenForm"), pos, word) for form in entry.get("forms", ())]
        for turn, sense in enumerate(entry.get("senses", ()), 1):
            if sense.get("external"):
                continue
            # A sense that `members` leaves out comes after the others, in the order of the file.
            position = members.get(sense["id"], len(members) + len(places) + 1)
            places[sense["id"]] = sense["synset"], position
            pos_of_words[sense["synset"]] = pos
            rank = sense["n"] if isinstance(sense.get("n"), int) else turn
            count = sum(count["value"] for count in sense.get("counts", ()))
            found["senses"].append(
                (sense["synset"] if word else None, word or entry["id"], position, rank, count)
            )
    return places, pos_of_words
