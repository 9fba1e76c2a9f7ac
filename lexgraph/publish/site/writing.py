"""The dictionary as a static site, which also works from `file://`."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from lexgraph.errors import in_file
from lexgraph.io import files, outputs
from lexgraph.publish.dictionaries.content import Dictionary
from lexgraph.publish.site.assembling import Site

FORMAT_VERSION = 1
RECORD = ".lexgraph-site.json"
"""Lists the files of the last export: the only ones that the next may replace or remove."""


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
    site = Site(dictionary, front.name, folder.name)
    if folder.exists() or folder.is_symlink():
        _update(site, front, folder, earlier or set())
    else:
        _create(site, front, folder)
    return [path, folder] if one_file else [path]


def _create(site: Site, front: Path, folder: Path) -> None:
    with outputs.scratch(folder.parent) as work:
        (draft := work / folder.name).mkdir()
        names = []
        for name, content in site.files():
            (draft / name).write_bytes(content)
            names.append(name)
        _record(draft, names)
        with _replacing_front(site, front):
            draft.rename(folder)


def _update(site: Site, front: Path, folder: Path, earlier: set[str]) -> None:
    with outputs.scratch(folder) as draft:
        names, changed = set(), set()
        for name, content in site.files():
            names.add(name)
            if name not in earlier or not _holds(folder / name, content):
                (draft / name).write_bytes(content)
                changed.add(name)
        for name in sorted(names - earlier):
            if (folder / name).exists():
                raise in_file(folder / name, None, "an export did not write this file. Move it away.")
        _record(folder, names | earlier)
        with _replacing_front(site, front):
            for name in changed:
                (draft / name).replace(folder / name)
    for stale in folder.iterdir():
        if stale.name in earlier and stale.name not in names:
            stale.unlink()
    _record(folder, names)


@contextmanager
def _replacing_front(site: Site, front: Path) -> Iterator[None]:
    with outputs.replacing(front) as stream:
        stream.write(site.front_page)
        stream.flush()  # a full disk must show before any page is moved
        yield


def _holds(path: Path, content: bytes) -> bool:
    """Such a page is left alone: replacing a file waits for the disk, and has it uploaded again."""
    return path.is_file() and not path.is_symlink() and path.read_bytes() == content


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
