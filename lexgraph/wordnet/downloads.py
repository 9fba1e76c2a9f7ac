"""Fetching full wordnets and CILI maps from their publishers, and finding them again by name."""

import hashlib
import re
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import polars as pl

from lexgraph import languages, progress
from lexgraph.errors import LexgraphError
from lexgraph.io import files

MAX_BYTES = 1 << 30
TIMEOUT = 30

_CILI = "https://raw.githubusercontent.com/globalwordnet/cili/master/"
MAPS = {
    **{f"ili-map-pwn{v}": f"{_CILI}older-wn-mappings/ili-map-pwn{v}.tab" for v in (15, 16, 17, 171, 20, 21)},
    "ili-map-pwn31": f"{_CILI}ili-map-pwn31.tab",
}

RENAMED = {"pwn": "omw-en:1.4", "pwn:3.0": "omw-en:1.4", "pwn:3.1": "omw-en31:1.4", "ewn": "ewn:2020"}
"""Names that the index has given up. It has Princeton's WordNet in the Open Multilingual Wordnet's editions."""

_GZIP = b"\x1f\x8b"


def wn_config() -> Any:
    """`wn`'s settings, with its index of publishers. Importing it is slow, so that waits until here."""
    import wn

    return wn.config  # type: ignore[attr-defined]


def folders() -> list[Path]:
    """A folder for each thing fetched, holding its one file. The latest comes first."""
    kept = (folder for folder in files.cache_folder("downloads").iterdir() if folder.name[0] != ".")
    return sorted((folder for folder in kept if folder.is_dir()), key=lambda f: -f.stat().st_mtime_ns)


def fetched(name: str) -> Path | None:
    """The file of `oewn:2024`, or for `oewn` of the version that was fetched last."""
    for folder in folders():
        if name in (unquote(folder.name), unquote(folder.name).partition(":")[0]):
            return next(folder.iterdir(), None)
    return None


def catalogue() -> pl.DataFrame:
    """What can be fetched by name: the wordnets of `wn`'s index, the maps, and anything fetched before."""
    rows = {
        name: (project["language"], project["label"], project["license"])
        for name, project in wn_config().index.items()
        if project["type"] == "wordnet" and not project["error"] and project["language"]
    }
    rows |= dict.fromkeys(MAPS, (None, "Map to the interlingual index", None))
    have = {unquote(folder.name).partition(":")[0] for folder in folders()}
    rows |= dict.fromkeys(sorted(have - set(rows)), (None, None, None))
    columns = ["name", "fetched", "language", "title", "licence"]
    return pl.DataFrame([(name, name in have, *row) for name, row in rows.items()], columns, orient="row")


def addresses(name: str) -> tuple[str, list[str]]:
    """The full name of a wordnet, map or language, and where its publisher keeps it."""
    import wn

    if name in MAPS:
        return name, [MAPS[name]]
    name = RENAMED.get(name, name)
    if name not in wn_config().index:
        # The index lists each language's fullest wordnet first, and names Chinese `cmn-Hans`.
        spoken = catalogue().drop_nulls("language").select("name", "language").iter_rows()
        name = next(
            (each for each, tag in spoken if languages.usual_code(tag) == languages.usual_code(name)), name
        )
    try:
        project = wn_config().get_project_info(name)
    except wn.Error as error:
        raise LexgraphError(f"Cannot fetch {name!r}: {error}. `lexgraph fetch` lists the names.") from error
    return f"{project['id']}:{project['version']}", project["resource_urls"]


def download(name: str, urls: list[str], sha256: str | None, check: Callable[[Path], object]) -> None:
    """Keep the file at the first address that answers, if `check` accepts it. Else keep what was there."""
    if not re.fullmatch(r"\w[\w.+:-]*", name):
        raise LexgraphError(f"{name!r} cannot name a wordnet. Use letters, digits, dots and hyphens.")
    home = files.cache_folder("downloads")
    with tempfile.TemporaryDirectory(dir=home, prefix=".") as scratch:
        folder = Path(scratch, "new")
        folder.mkdir()
        for url in urls:
            # A map is known by its file's name.
            path = folder / (f"{name}.tab" if name in MAPS else file_name(url))
            try:
                _receive(url, path)
                break
            except LexgraphError:
                path.unlink(missing_ok=True)
                if url == urls[-1]:
                    raise
        if sha256 and (digest := checksum(path)) != sha256.lower():
            raise LexgraphError(f"{url} has the SHA-256 checksum {digest}, not {sha256}. It was not kept.")
        try:
            check(path)
        except LexgraphError as error:
            raise LexgraphError(str(error).replace(str(path), url)) from error
        target = home / quote(name, safe="")
        shutil.rmtree(target, ignore_errors=True)
        folder.rename(target)


def file_name(url: str) -> str:
    try:
        return re.sub(r"[^\w.+-]", "_", PurePosixPath(urlsplit(url).path).name).lstrip(".") or "wordnet"
    except ValueError as error:
        raise LexgraphError(f"{url!r} is not a web address.") from error


def _receive(url: str, path: Path) -> None:
    import httpx

    size, headers = 0, {"Accept-Encoding": "identity"}
    too_big = LexgraphError(f"{url} is over {MAX_BYTES >> 20:,} MB. Download it yourself and name the file.")
    try:
        with httpx.stream("GET", url, headers=headers, follow_redirects=True, timeout=TIMEOUT) as response:
            if not response.is_success:
                raise LexgraphError(
                    f"{url} answered {response.status_code}. Check the address, or try later."
                )
            length = response.headers.get("Content-Length", "")
            total = int(length) if length.isdecimal() else None
            if total and total > MAX_BYTES:
                raise too_big
            # Servers that keep a .gz file often call its own compression the encoding of the transfer.
            packed = "gzip" in response.headers.get("Content-Encoding", "") and path.suffix in (".gz", ".tgz")
            with path.open("wb") as stream, progress.task(f"Fetching {path.name}", total) as advance:
                for chunk in response.iter_raw() if packed else response.iter_bytes():
                    size += stream.write(chunk)
                    if size > MAX_BYTES:
                        raise too_big
                    advance(len(chunk))
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise LexgraphError(
            f"Could not fetch {url}: {error}. Check the address and the connection."
        ) from error
    if packed:
        _unwrap(path)


def checksum(path: Path) -> str:
    with path.open("rb") as saved:
        return hashlib.file_digest(saved, "sha256").hexdigest()


def _unwrap(path: Path) -> None:
    """Undo a second compression, which the server added to the file's own."""
    with files.open_bytes(path) as stream:
        twice = stream.read(len(_GZIP)) == _GZIP
    if twice:
        path.write_bytes(files.read_whole(path, MAX_BYTES))
