"""The names of a static site's files, and the addresses that lead to them."""

import hashlib
from collections.abc import Collection
from functools import lru_cache
from urllib.parse import quote

from lexgraph.lexicon import keys
from lexgraph.linguistics import inventory


@lru_cache(maxsize=1 << 16)
def file_name(kind: str, word: str) -> str:
    """Short ASCII that differs between words on every file system, and is no device's name on Windows."""
    name = keys.escape(word)
    if not name.isascii() or len(name) > 40:
        digest = hashlib.sha256(word.encode()).hexdigest()[:12]
        name = f"{name.encode('ascii', 'ignore').decode()[:24]}-{digest}"
    return f"{kind}-{name}.html"


class Links:
    """Relative addresses from a page of the site, like the workbench's. A word without an entry has none."""

    def __init__(self, words: Collection[str], front: str, folder: str) -> None:
        self.words, self.front, self.folder = words, quote(front), quote(folder)

    def page(self) -> str:
        return self.front

    def word(self, lemma: str, by: str = "sense") -> str | None:
        kind = "word" if by == "sense" else "sketch"
        return self.folder + file_name(kind, lemma.lower()) if lemma.lower() in self.words else None

    def pair(self, id: str, *lemmas: str | None, by: str) -> str | None:
        """On the page of the first of its words that has one."""
        for lemma in lemmas:
            if lemma and (page := self.word(lemma, by)):
                return f"{page}#{quote(id)}"
        return None

    def meaning(self, lf: str | None = None, page: int = 1) -> str:
        if lf and lf not in inventory.FUNCTIONS:  # a user's own label may be any text
            return self.folder + file_name(f"label{page}", lf.lower())
        return self.folder + (f"meaning-{lf}-{page}.html" if lf else "meanings.html")

    def letter(self, letter: str | None = None, page: int = 1) -> str:
        return self.folder + (file_name(f"letter{page}", letter) if letter else "words.html")

    def static(self, name: str) -> str:
        return self.folder + name
