"""The languages. Each is a folder, whose files `fields.py` explains; one without a folder gets `common.toml`."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from lexgraph.errors import LexgraphError, in_file
from lexgraph.languages.codes import TWO_LETTERS
from lexgraph.languages.fields import (
    Confusions,
    Fields,
    Grammar,
    Inflection,
    LightVerbs,
    Parser,
    Patterns,
    Phrases,
)

FOLDER = Path(__file__).parent
BUILT_IN = tuple(sorted(path.parent.name for path in FOLDER.glob("*/grammar.toml")))

File = TypeVar("File", bound=Fields)


@dataclass(frozen=True)
class Language:
    """All that lexgraph knows about a language. Each file is optional, and is read when it is first needed."""

    code: str

    @cached_property
    def grammar(self) -> Grammar:
        return self._file("grammar", Grammar)

    @cached_property
    def patterns(self) -> Patterns:
        return self._file("patterns", Patterns)

    @cached_property
    def parser(self) -> Parser:
        return self._file("parser", Parser)

    @cached_property
    def phrases(self) -> Phrases:
        return self._file("phrases", Phrases)

    @cached_property
    def inflection(self) -> Inflection:
        return self._file("inflection", Inflection)

    @cached_property
    def confusions(self) -> Confusions:
        return self._file("confusions", Confusions)

    @cached_property
    def light_verbs(self) -> LightVerbs:
        return self._file("light_verbs", LightVerbs)

    @cached_property
    def lookup(self) -> list[tuple[str, ...]]:
        """The rules that lead from a word to the wordnet's lemma: kind of match, tags, pattern and replacement."""
        path = self.path("wordnet/lookup.tsv")
        lines = path.read_text(encoding="utf-8").splitlines()[1:] if path else []
        return [tuple(line.split("\t")) for line in lines]

    @property
    def capitalises_nouns(self) -> bool:
        return self.grammar.capitals.get("NOUN") == "always"

    def as_headword(self, lemma: str, pos: str | None) -> str:
        """With the capital that a noun has in some languages."""
        return lemma[:1].upper() + lemma[1:] if pos == "NOUN" and self.capitalises_nouns else lemma

    def hook(self, name: str) -> Callable[..., Any] | None:
        """The function of that name in the language's `hooks.py`, which says what data cannot."""
        hooks = self.path("hooks.py") and import_module(f"{__name__}.{self.code}.hooks")
        return getattr(hooks, name, None)

    def path(self, name: str) -> Path | None:
        """A file or folder of the language's own, if it has it."""
        path = FOLDER / self.code / name
        return path if self.code in BUILT_IN and path.exists() else None

    def _file(self, name: str, kind: type[File]) -> File:
        common, path = read(FOLDER / "common.toml"), self.path(f"{name}.toml")
        groups = [group for group in common["groups"] if self.code in group["codes"].split()]
        fields: dict[str, Any] = {}
        for layer in (*(table.get(name, {}) for table in (common, *groups)), read(path) if path else {}):
            for field, value in layer.items():
                if field in ("wordings", "unlisted", "shapes") and field in fields:
                    value = fields[field] | value if isinstance(value, dict) else fields[field] + value
                fields[field] = value
        try:
            return msgspec.convert(fields, kind)
        except msgspec.ValidationError as error:
            raise in_file(path or FOLDER / "common.toml", None, f"{error}. See fields.py.") from None


@cache
def load(lang: str = "und") -> Language:
    """The language with this code. With none, what holds for any."""
    return Language(lang)


def having(name: str) -> tuple[str, ...]:
    """The codes of the languages that have a file or folder, such as `light_verbs.toml`."""
    return tuple(lang for lang in BUILT_IN if load(lang).path(name))


@cache
def read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise in_file(path, None, f"this is not TOML: {error}.") from None


def usual_code(tag: str) -> str:
    """`en` for `EN`, `en-GB`, `eng` or `English`. What is no code stays, since a file may state anything."""
    name = re.split(r"[-_]", tag.strip().lower())[0]
    if len(name := TWO_LETTERS.get(name, name)) == 2:
        return name
    return next((known for known in BUILT_IN if name in load(known).grammar.names), name)


def code(lang: str) -> str:
    """The `usual_code` of a language that a user names."""
    if not re.fullmatch(r"[a-z]{2,3}", name := usual_code(lang)):
        raise LexgraphError(f"{lang!r} is no language code. Use one like {', '.join(BUILT_IN)}.")
    return name


def guess(sample: str) -> str | None:
    """The built-in language whose function words plainly dominate a sample, markup and all."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?m)^#.*$", "", sample).lower())
    present = set(words)
    hits = {}
    for lang in BUILT_IN:
        wanted = set(load(lang).grammar.function_words)
        # A related language shares a few of the words, often frequent ones, but not most of them.
        enough = len(wanted & present) >= len(wanted) * min(0.7, len(present) / 2500)
        hits[lang] = sum(word in wanted for word in words) if enough else 0
    second, best = sorted(hits, key=hits.__getitem__)[-2:]
    return best if hits[best] > 3 * hits[second] else None
