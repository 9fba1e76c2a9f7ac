"""Telling what a file holds from its first lines."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lexgraph.errors import in_file
from lexgraph.io import files
from lexgraph.wordnet.readers import princeton, taxonomy

HEAD = 1 << 16
FOLDER_DEPTH = 3

SIGNS = {
    "lmf": r"<LexicalResource\b",
    "visdic": r"<SYNSET\b",
    "polaris": r"(?i)^\s*0\s+(@\S+@\s+)?WORD_(MEANING|INSTANCE)",
    "omw": r"(?i)^\s*\d{8}-[nvasrb] *\t *([\w-]+:)?(lemma|def|exe)\b",
    "ili_map": r"\A(\s*#.*\n)*+\s*i\d+\s+\d{8}-[nvasr]",
    "top_hierarchy": r"(?i)\A\s*isA\s+\w+\s+\w+",
    "freeling": r"\A\s*\d{8}[:-][NVARnvar] (-|\d{8}\S*) \d\d ",
    "top_concepts": r"(?i)^(?=.*\bili\b).*\btop[_ ]concepts\b",
    "bcs": r"(?i)^(?=.*\bili\b).*\bbcs\b",
}

KNOWN = (
    "lexgraph reads Princeton database folders, WN-LMF, OMW tab files, Polaris and VisDic files, "
    "and tables with the columns `word` and `hypernym`"
)


class Found(NamedTuple):
    format: str
    path: Path
    head: str = ""


def identify(path: Path, encoding: str | None) -> Found | None:
    with files.open_bytes(path) as stream:
        data = stream.read(HEAD)
    files.decode(bytes(4), path, encoding)  # refuses an unknown encoding
    # The head may end inside a character. The reader decodes the whole file strictly.
    head = data.decode(encoding or "utf-8", errors="replace").lstrip("\ufeff")
    head = "\n".join(line[:2000] if "<" not in line else line for line in head.splitlines() if line.strip())
    for name, sign in SIGNS.items():
        if re.search(sign, head, re.MULTILINE):
            return Found(name, path, head)
    return Found("taxonomy", path, head) if taxonomy.header(path) else None


def find(path: Path, encoding: str | None) -> list[Found]:
    """What a file is, or everything readable in a folder."""
    if path.is_dir():
        found = list(_search(path, encoding, FOLDER_DEPTH))
        if not found:
            raise in_file(path, None, f"no wordnet is in this folder. {KNOWN}.")
        return found
    if is_database_file(path):
        return [Found("princeton", path.parent)]
    if one := identify(path, encoding):
        return [one]
    files.read_text(path, encoding)  # a wrong encoding is the likelier cause
    raise in_file(path, None, f"this is not a wordnet in a known format. {KNOWN}.")


def is_database_file(path: Path) -> bool:
    """One file of a Princeton database stands for its folder."""
    return path.stem in ("data", "index") and path.suffix[1:] in princeton.PARTS and _is_database(path.parent)


def _is_database(folder: Path) -> bool:
    return any((folder / f"data.{part}").is_file() for part in princeton.PARTS)


def _search(folder: Path, encoding: str | None, depth: int) -> Iterator[Found]:
    if _is_database(folder):
        yield Found("princeton", folder)
        return
    for path in visible(folder):
        if path.is_dir():
            yield from _search(path, encoding, depth - 1) if depth > 1 else ()
        elif not re.match(r"(?i)readme|licen[cs]e|copying", path.name) and (one := identify(path, encoding)):
            yield one


def visible(folder: Path) -> list[Path]:
    named = (path for path in folder.iterdir() if not path.name.startswith((".", "__MACOSX")))
    return sorted(path for path in named if path.is_file() or path.is_dir())
