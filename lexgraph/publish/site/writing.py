"""The dictionary as a static site, which also works from `file://`."""

import hashlib
import json
from collections.abc import Collection, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from urllib.parse import quote

import polars as pl

from lexgraph import progress
from lexgraph.errors import in_file
from lexgraph.io import files, outputs
from lexgraph.lexicon import entries, headwords, keys
from lexgraph.lexicon.functions import HAS_FUNCTION
from lexgraph.lexicon.indexed import IndexedSnapshot
from lexgraph.linguistics import inventory
from lexgraph.publish.dictionaries.content import Dictionary
from lexgraph.publish.site import articles, listings, rendering
from lexgraph.publish.site.finding import Finder
from lexgraph.publish.site.rows import RenderedRows

FORMAT_VERSION = 1
RECORD = ".lexgraph-site.json"
"""Lists the files of the last export: the only ones that the next may replace or remove."""

_ASSETS = ("style.css", "icon.svg", "options.js", "search.js", "finding.js")
_PAIRS_AT_ONCE = 20_000
_PAIRS_ON_PAGE = 200


def file_name(kind: str, word: str) -> str:
    """Short ASCII that differs between words on every file system, and is no device's name on Windows."""
    name = keys.escape(word)
    if not name.isascii() or len(name) > 40:
        digest = hashlib.sha256(word.encode()).hexdigest()[:12]
        name = f"{name.encode('ascii', 'ignore').decode()[:24]}-{digest}"
    return f"{kind}-{name}.html"


class _Links:
    """Relative addresses from a page of the site, like the workbench's. A word without an entry has none."""

    def __init__(self, words: Collection[str], front: str, folder: str) -> None:
        self.words, self.front, self.folder = words, quote(front), quote(folder)
        self.word = cache(self._word)

    def page(self) -> str:
        return self.front

    def _word(self, lemma: str, by: str = "sense") -> str | None:
        kind = "word" if by == "sense" else "sketch"
        return self.folder + file_name(kind, lemma.lower()) if lemma.lower() in self.words else None

    def pair(self, pair: entries.Row, by: str) -> str | None:
        pages = (self.word(pair[role] or "", by) for role in ("base", "collocate", "third"))
        return next((f"{page}#{quote(pair['id'])}" for page in pages if page), None)

    def meaning(self, lf: str | None = None, page: int = 1) -> str:
        if lf and lf not in inventory.FUNCTIONS:  # a user's own label may be any text
            return self.folder + file_name(f"label{page}", lf.lower())
        return self.folder + (f"meaning-{lf}-{page}.html" if lf else "meanings.html")

    def letter(self, letter: str | None = None, page: int = 1) -> str:
        return self.folder + (file_name(f"letter{page}", letter) if letter else "words.html")

    def static(self, name: str) -> str:
        return self.folder + name


def write(dictionary: Dictionary, path: Path) -> list[Path]:
    """Write `path/index.html` and `path/pages/`; for `name.html`, that file and `name_files/`."""
    one_file = path.suffix.lower() == ".html" and not path.is_dir()
    front = path if one_file else path / "index.html"
    folder = front.with_name(f"{path.stem}_files" if one_file else "pages")
    for place in (front.parent, folder):
        if place.exists() and not place.is_dir():
            raise in_file(place, None, "this is a file, and a site needs a folder here. Choose another name.")
    earlier = _recorded(folder)
    if front.exists() and earlier is None:
        raise in_file(front, None, "an export did not write this file. Move it, or choose another name.")
    pages = _pages(dictionary, front.name, folder.name)
    index = next(pages)[1]
    with outputs.scratch(folder) as draft:
        names, changed = set(), set()
        for name, text in pages:
            names.add(name)
            if name not in (earlier or ()) or not _holds(folder / name, text):
                (draft / name).write_bytes(text.encode())
                changed.add(name)
        for name in sorted(names - (earlier or set())):
            if (folder / name).exists():
                raise in_file(folder / name, None, "an export did not write this file. Move it away.")
        _record(folder, names | (earlier or set()))
        with outputs.replacing(front) as stream:
            stream.write(index.encode())
            stream.flush()  # a full disk must show before any page is moved
            for name in changed:
                (draft / name).replace(folder / name)
    for stale in folder.iterdir():
        if stale.name in (earlier or ()) and stale.name not in names:
            stale.unlink()
    _record(folder, names)
    return [path, folder] if one_file else [path]


def _holds(path: Path, text: str) -> bool:
    """Such a page is left alone: replacing a file waits for the disk, and has it uploaded again."""
    return path.is_file() and not path.is_symlink() and path.read_bytes() == text.encode()


def _recorded(folder: Path) -> set[str] | None:
    if not (path := folder / RECORD).exists():
        return None
    try:
        record = json.loads(files.read_text(path))
        if record["format_version"] > FORMAT_VERSION:
            raise in_file(path, None, "a newer lexgraph wrote this site. Upgrade, or choose another folder.")
        return set(record["files"])
    except (ValueError, KeyError, TypeError) as error:
        raise in_file(
            path, None, "this list of the site's files is damaged. Choose another folder."
        ) from error


def _record(folder: Path, names: Collection[str]) -> None:
    with outputs.replacing(folder / RECORD) as stream:
        stream.write(json.dumps({"format_version": FORMAT_VERSION, "files": sorted(names)}).encode())


def _pages(dictionary: Dictionary, front: str, folder: str) -> Iterator[tuple[str, str]]:
    """The front page, then the name and the text of each file in the folder."""
    snapshot, metadata, headings = (
        IndexedSnapshot(dictionary.snapshot),
        dictionary.metadata,
        dictionary.headings,
    )
    table = snapshot.collocations()
    words = headwords.current(snapshot)
    listed = set(words["word"])
    links = _Links(listed, f"../{front}", "")

    shared: dict[str, object] = {
        "links": links,
        "title": metadata.title,
        "lang": snapshot.lang,
        "metadata": metadata,
    }
    shared |= {
        "counted": snapshot.has_corpus,
        "headings": headings,
        "ui": headings,
        "say": cache(headings.say),
    }
    shared |= {"manifest": snapshot.manifest, "dictionary": snapshot.is_dictionary}
    shared |= dict.fromkeys(
        ("live", "edit", "concordance"), False
    )  # an undefined name costs an object at each test
    parts = rendering.macros("parts", shared)
    shared |= {"parts": parts, "drawn": rendering.macros("charts", shared)}
    rows = RenderedRows(parts.row)

    def render(template: str, context: Mapping[str, object]) -> str:
        return rendering.render(template, {**shared, **context})

    summary = listings.overview(table, words)
    yield front, render("home", summary | {"links": _Links(listed, front, f"{folder}/")})
    for name in _ASSETS:
        yield name, (rendering.STATIC / name).read_text(encoding="utf-8")
    finder = Finder(snapshot, headings)
    yield "words.js", finder.headwords(links.word)
    yield from finder.scripts(partial(links.pair, by="sense" if snapshot.is_dictionary else "relation"))
    yield "search.html", render("search", {"counts": articles.label_counts(table)})
    see_also = finder.see_also()

    yield "words.html", render("words", listings.letter(words, "", 1))
    for letter, size in words["letter"].value_counts().iter_rows():
        for page in range(1, listings.page_count(size, listings.WORDS_ON_PAGE) + 1):
            yield links.letter(letter, page), render("words", listings.letter(words, letter, page))

    yield links.meaning(), render("meanings", {"counts": articles.label_counts(table)})
    for (lf,), some in entries.ranked(table.filter(HAS_FUNCTION)).group_by("lf"):
        for page in range(1, listings.page_count(some.height, _PAIRS_ON_PAGE) + 1):
            shown = listings.paged(snapshot, some, page, _PAIRS_ON_PAGE, rows)
            yield links.meaning(lf, page), render("meaning", shown | {"lf": lf})

    ranked, views = entries.ranked(table), [articles.View(unfold=dictionary.unfold)]
    if not snapshot.is_dictionary:  # which has no evidence to show
        views.append(articles.View("relation", limit=None))
    lowered = ranked.select(pl.col("base", "collocate", "third").str.to_lowercase())
    with progress.task("Writing the entries", words.height) as advance:
        for _, batch in words.group_by(pl.col("count").cum_sum() // _PAIRS_AT_ONCE):
            chosen = batch["word"].to_list()
            found = entries.Entries(
                snapshot,
                ranked.filter(lowered.select(pl.any_horizontal(pl.all().is_in(chosen))).to_series()),
                chosen,
            )
            for view in views:
                for word, its_entries in articles.articles(found, view, headings, rows).items():
                    yield (
                        str(links.word(word, view.by)),
                        render(
                            "entry",
                            {"entries": its_entries, "view": view, "see_also": see_also.get(word, ())},
                        ),
                    )
            advance(batch.height)
