"""The words around an entry's collocations, from `<code>/headings.toml`. What a language lacks is in English."""

from functools import cache

import msgspec

from lexgraph import languages
from lexgraph.errors import LexgraphError
from lexgraph.linguistics.inventory import FUNCTIONS
from lexgraph.linguistics.relations import RELATIONS

Texts = dict[str, str | tuple[str, str]]
"""`{}` takes a value. Two texts are for one and for several."""


class Headings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    code: str
    entry: Texts
    """An entry's headings, in which `~` is the headword, and its other words."""
    functions: dict[str, str]
    """The paraphrases."""
    relations: dict[str, tuple[str, str]]
    """A sketch's headings under the base and under the collocate."""
    parts_of_speech: dict[str, str]
    slots: dict[str, str]
    """Of a verb's frames."""
    pages: Texts
    """The fixed words of the site and of the book."""

    def word(self, key: str, *values: object) -> str:
        return self._filled(self.entry[key], values)

    def say(self, key: str, *values: object) -> str:
        return self._filled(self.pages[key], values)

    def paraphrase(self, lf: str) -> str:
        """A label of a user's own is its own paraphrase."""
        return self.functions.get(lf, lf)

    def number(self, value: float | None) -> str:
        if value is None:
            return "–"
        text = f"{value:,}" if isinstance(value, int) else f"{value:,.{1 if abs(value) >= 1 else 2}f}"
        whole, point, fraction = text.partition(".")
        return whole.replace(",", str(self.pages["thousands"])) + (
            point and f"{self.pages['decimal']}{fraction}"
        )

    def _filled(self, text: str | tuple[str, str], values: tuple[object, ...]) -> str:
        chosen = text if isinstance(text, str) else text[values[0] != 1]
        return chosen.format(*[self.number(value) if isinstance(value, int) else value for value in values])


def codes() -> tuple[str, ...]:
    return languages.having("headings.toml")


def choose(lang: str, asked: str | None = None) -> Headings:
    """Those of a lexicon's language if it has any, unless a user has asked for others."""
    if asked is None:
        return _load(lang if lang in codes() else "en")
    if (code := asked if asked in codes() else languages.code(asked)) not in codes():
        raise LexgraphError(f"There are no headings in {asked!r}. Choose from {', '.join(codes())}.")
    return _load(code)


@cache
def _load(code: str) -> Headings:
    english = languages.read(languages.FOLDER / "en" / "headings.toml") | {
        "functions": {name: function.paraphrase for name, function in FUNCTIONS.items()},
        "relations": {name: (each.under_base, each.under_collocate) for name, each in RELATIONS.items()},
    }
    own = languages.read(languages.FOLDER / code / "headings.toml")
    tables = {name: texts | own.get(name, {}) for name, texts in english.items()}
    return msgspec.convert({"code": code, **tables}, Headings)
