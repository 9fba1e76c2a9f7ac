"""NLTK's corpora as `nltk:NAME`. Each is saved once in a format that lexgraph reads, and read from there."""

import hashlib
import html
import json
import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from lexgraph import languages, progress
from lexgraph.errors import LexgraphError
from lexgraph.io import files, outputs

# Those whose English tags are read. Any other is parsed.
_TAGGED = ("brown", "conll2000", "masc_tagged", "treebank", "dependency_treebank")
# Plain text with spaces around its punctuation.
_TOKENISED = ("europarl_raw", "movie_reviews", "subjectivity", "sentence_polarity")
_LANGUAGES = {
    "alpino": "nl",
    "cess_cat": "ca",
    "cess_esp": "es",
    "floresta": "pt",
    "mac_morpho": "pt",
    "machado": "pt",
}
_EUROPARL = {
    "da": "danish", "de": "german", "el": "greek", "en": "english", "es": "spanish", "fi": "finnish",
    "fr": "french", "it": "italian", "nl": "dutch", "pt": "portuguese", "sv": "swedish",
}  # fmt: skip
_NO_TEXT = ("WordList", "WordNet", "Swadesh", "CMUDict", "Verbnet", "Framenet", "Lexicon", "Thesaurus")


class Export(NamedTuple):
    file: Path
    name: str
    lang: str | None


def export(spec: str, lang: str | None, *, raw: bool) -> Export:
    """The file that holds a corpus. With `raw`, that is its text, even if it has tags."""
    corpus, _, part = re.sub("[/:]", ".", spec.removeprefix("nltk:").strip().lower()).partition(".")
    if corpus == "europarl_raw" and not part and lang:
        part = _EUROPARL.get(languages.code(lang), "")
    name = f"nltk:{corpus}.{part}".rstrip(".")
    own = {name: code for code, name in _EUROPARL.items()}.get(part, _LANGUAGES.get(corpus))
    try:
        reader = _reader(corpus, part, name)
        tagged = corpus in _TAGGED and not raw
        file = files.cache_folder("nltk") / f"{_fingerprint(reader, name)}.{'vrt' if tagged else 'jsonl'}"
        if not file.exists():
            with (
                progress.task(f"Reading {name}", len(reader.fileids())) as advance,
                outputs.replacing(file) as stream,
            ):
                for fileid in reader.fileids():
                    lines = _vertical(reader, fileid) if tagged else _records(reader, fileid, corpus, own)
                    stream.write("".join(lines).encode())
                    advance(1)
    except LookupError as error:
        if "writable by other accounts" in str(error):
            cure = "Run `chmod -R go-w` on the NLTK data folder, or copy it and set NLTK_DATA."
            raise LexgraphError(f"NLTK refuses {name}, since others can write to it. {cure}") from error
        cure = (
            f"Get it with `python -m nltk.downloader {corpus}`, or set NLTK_DATA to the folder that has it."
        )
        raise LexgraphError(f"{name} is not installed. {cure}") from error
    except (OSError, ValueError) as error:
        cure = ". Copy the NLTK data folder, and set NLTK_DATA." * ("multiply-linked" in str(error))
        raise LexgraphError(f"NLTK cannot read {name}: {error}{cure}") from error
    return Export(file, name, own)


def _reader(corpus: str, part: str, name: str) -> Any:
    from nltk.corpus.reader import CorpusReader
    from nltk.corpus.util import LazyCorpusLoader

    if corpus == "europarl_raw":
        from nltk.corpus import europarl_raw

        known = {name: getattr(europarl_raw, name) for name in sorted(_EUROPARL.values())}
        if part not in known:
            raise LexgraphError(
                f"Name a language, as in nltk:europarl_raw.german. There are {', '.join(known)}."
            )
        reader = known[part]
    else:
        reader = None if part else vars(import_module("nltk.corpus")).get(corpus)
    if not issubclass(type(reader), LazyCorpusLoader | CorpusReader):
        raise LexgraphError(f"NLTK has no corpus {name.removeprefix('nltk:')!r}. Try one like nltk:reuters.")
    reader.ensure_loaded()
    kinds = " ".join(kind.__name__ for kind in type(reader).__mro__)
    if any(word in kinds for word in _NO_TEXT) or not any(
        hasattr(reader, way) for way in ("sents", "strings", "posts")
    ):
        raise LexgraphError(f"{name} is no corpus of running text. Try one like nltk:reuters.")
    return reader


def _fingerprint(reader: Any, name: str) -> str:
    archive = getattr(reader.root, "zipfile", None)
    paths = [Path(archive.filename)] if archive else [Path(reader.root.path, one) for one in reader.fileids()]
    facts = [name, [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in paths]]
    return hashlib.sha256(json.dumps(facts).encode() + Path(__file__).read_bytes()).hexdigest()[:24]


def _categories(reader: Any, fileid: str) -> list[str]:
    return list(reader.categories(fileid)) if hasattr(reader, "categories") else []


def _vertical(reader: Any, fileid: str) -> Iterator[str]:
    category = "".join(f' category="{html.escape(name)}"' for name in _categories(reader, fileid)[:1])
    yield f'<doc id="{html.escape(fileid)}"{category}>\n'
    for sentence in reader.tagged_sents(fileid):
        # The Penn Treebank's traces are no words.
        words = (f"{html.escape(word, False)}\t{tag}\n" for word, tag in sentence if tag and tag != "-NONE-")
        yield f"<s>\n{''.join(words)}</s>\n"
    yield "</doc>\n"


def _records(reader: Any, fileid: str, corpus: str, lang: str | None) -> Iterator[str]:
    from nltk.corpus.reader import PlaintextCorpusReader

    if hasattr(reader, "strings"):
        text = "\n\n".join(reader.strings(fileid))
    elif isinstance(reader, PlaintextCorpusReader):
        text = reader.raw(fileid)
        text = untokenise(text, lang) if corpus in _TOKENISED else text
    else:
        sentences = reader.posts(fileid) if hasattr(reader, "posts") else reader.sents(fileid)
        text = "\n\n".join(untokenise(" ".join(_spoken(sentence)), lang) for sentence in sentences)
    record = {
        "id": fileid,
        "category": _categories(reader, fileid),
        "text": re.sub("&(lt|gt|amp);", lambda found: html.unescape(found[0]), text),
    }
    yield json.dumps(record, ensure_ascii=False) + "\n"


def _spoken(sentence: Iterable[str]) -> Iterator[str]:
    """A treebank's words without its traces, its names for brackets and its joining of names."""
    brackets = {"-LRB-": "(", "-RRB-": ")", "-Fpa-": "(", "-Fpt-": ")"}
    return (
        brackets.get(word, word).replace("_", " ")
        for word in sentence
        if word and not re.fullmatch(r"\*.*|0", word)
    )


def untokenise(text: str, lang: str | None = None) -> str:
    """Close the spaces that a tokeniser opened, since a parser expects, and examples want, ordinary text."""
    text = re.sub(r"([;?!]) \1", r"\1", re.sub(r"`` ?| ?''", '"', text))
    text = re.sub(r" (?=[,.;:!?)\]]|n't\b|'(s|re|ve|ll|d|m)\b)|(?<=[(\[¿¡]) ", "", text)
    text = re.sub(r"(?i)\b([cdjlmnst]|\w*qu|aujourd) ?' ", r"\1'", text)
    text = re.sub(r"(?<=\w') (?=s\b)", "", text)
    grammar = languages.load(lang or "und").grammar

    def closed(found: re.Match[str]) -> str:
        before, after = found.groups()
        if re.fullmatch(grammar.proclitics, f"{before}'", re.IGNORECASE) or re.fullmatch(
            grammar.enclitics, f"'{after}"
        ):
            return f"{before}'"
        return f"{before}' " if re.fullmatch(grammar.enclitics, "'") else found[0]

    def hyphenated(found: re.Match[str]) -> str:
        before, after = found.groups()
        joins = re.fullmatch(grammar.proclitics, f"{before}-") or re.fullmatch(grammar.enclitics, f"-{after}")
        return f"{before}-" if joins else found[0]

    text = re.sub(r"\b(\w+) \xad (?=(\w+))", hyphenated, text)  # Europarl's hyphen, but also its dash
    text = re.sub(r"\b(\w+) ?' (?=(\w*))", closed, text)
    return re.sub(r'" ([^"\n]*) "', r'"\1"', text)
