"""BalkaNet's VisDic XML: a run of SYNSET elements, with or without a root."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

from lexgraph.errors import in_file
from lexgraph.wordnet.readers.markup import read_xml
from lexgraph.wordnet.readers.records import Records, draft, relation_name
from lexgraph.wordnet.tables import LETTERS, POS, Draft

MAX_DEPTH = 100

_PRINCETON = re.compile(r"(?i)ENG-?(\d{2,3})-(\d{1,8})-([nvasrb])")


def read(path: Path, encoding: str | None = None) -> Draft:
    found = Records(list)
    for number, element in enumerate(_synsets(path, encoding), 1):
        synset = _text(element, "ID")
        if not synset:
            raise in_file(path, None, f"SYNSET number {number} has no ID. Give it one.")
        letter = (_text(element, "POS") or synset[-1]).lower()
        examples = [usage.text.strip() for usage in element.iterfind("USAGE") if usage.text]
        found["synsets"].append((synset, None, POS.get(letter, "X"), None, _text(element, "DEF"), examples))
        for position, literal in enumerate(element.iterfind("SYNONYM/LITERAL"), 1):
            sense = re.match(r"\d{1,6}", _text(literal, "SENSE") or literal.get("sense", ""))
            found["senses"].append(
                (synset, _own_text(literal), position, int(sense[0]) if sense else None, 0)
            )
        for link in element.iterfind("ILR"):
            kind = _text(link, "TYPE") or link.get("type", "other")
            found["relations"].append(
                (synset, relation_name(kind), link.get("link") or _own_text(link), None, None)
            )
        targets = [(synset, True), (_text(element, "ID3"), True)] + [
            (_own_text(link), (_text(link, "TYPE") or link.get("type", "eq_synonym")).lower() == "eq_synonym")
            for link in element.iterfind("ELR")
        ]
        for target, equal in targets:
            if english := _PRINCETON.fullmatch(target):
                offset = f"{english[2]:0>8}-{LETTERS[POS[english[3].lower()]]}"
                found["links"].append((synset, offset, ".".join(english[1]), equal))
        if base := _text(element, "BCS"):
            found["layers"].append(("base", synset, base))
    return draft({}, found)


def _text(element: ElementTree.Element, child: str) -> str:
    return (element.findtext(child) or "").strip()


def _own_text(element: ElementTree.Element) -> str:
    """The text around an element's children, since TYPE may come before or after the target."""
    return "".join([element.text or "", *(child.tail or "" for child in element)]).strip()


def _synsets(path: Path, encoding: str | None) -> Iterator[ElementTree.Element]:
    prologue, body = read_xml(path, encoding)
    parser: ElementTree.XMLPullParser[ElementTree.Element] = ElementTree.XMLPullParser(["start", "end"])
    text, depth = "<all>" + "\n" * prologue.count("\n") + body + "</all>", 0
    try:
        for start in range(0, len(text), 1 << 16):
            parser.feed(text[start : start + (1 << 16)])
            for event, element in parser.read_events():  # type: ignore[misc]
                assert isinstance(element, ElementTree.Element)
                depth += 1 if event == "start" else -1
                if depth > MAX_DEPTH:
                    raise in_file(path, None, f"elements nest over {MAX_DEPTH} deep. Look for unclosed tags.")
                if event == "end" and element.tag == "SYNSET":
                    yield element
                    element.clear()
        parser.close()
    except ElementTree.ParseError as error:
        raise in_file(path, error.position[0], f"{ErrorString(error.code)}. Mend the XML here.") from error
