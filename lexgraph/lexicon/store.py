"""A lexicon's folder: the manifest, and builds that are written whole or not at all."""

import hashlib
import json
import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypedDict

import polars as pl

from lexgraph import __version__, schema
from lexgraph.errors import in_file
from lexgraph.io import files, outputs
from lexgraph.io.migrations import Format
from lexgraph.io.tables import write_parquet
from lexgraph.languages import usual_code
from lexgraph.lexicon import groups
from lexgraph.lexicon.decisions import Log
from lexgraph.lexicon.reserve import Pairs, Reserve
from lexgraph.linguistics.inventory import FREE
from lexgraph.summaries import Built

Tables = Callable[[str], pl.LazyFrame]


def _with_kinds_and_groups(old: Tables) -> Tables:
    """Format 1 did not tell terms and idioms from free combinations, so the kind of those stays open."""
    named = pl.when(pl.col("relation") == "proper_name").then(pl.lit("name"))
    kind = pl.when(pl.col("lf") != FREE).then(pl.lit("function")).otherwise(named)

    def table(name: str) -> pl.LazyFrame:
        if name == "collocations":
            pairs = groups.placed_by_sense(old(name)).with_columns(kind=kind)
            return pairs.match_to_schema(dict(schema.COLLOCATIONS), missing_columns="insert")
        return groups.by_sense(old("collocations")) if name == "groups" else old(name)

    return table


FORMAT: Format[Tables] = Format("this lexicon", {2: _with_kinds_and_groups})
"""A build is never rewritten, so its tables are upgraded as they are read."""

MANIFEST = "manifest.json"
COUNTS = "counts"

_FACTS = {"lang", "previous_build"}
_NOT_FOR_GIT = "# The cache holds the whole text of the corpus.\n/cache/\n/builds/lock\n.lexgraph-*\n"
_ROWS_PER_GROUP = 20_000  # small enough that a look-up reads little


class Corpus(TypedDict):
    names: list[str]
    paths: list[str]
    sha256: str


class Settings(TypedDict, total=False):
    """What held for a build, whether it was given, kept, recognised or a default."""

    lang: str
    encoding: str | None
    input_format: str | None
    where: dict[str, str] | None
    parser: str | None
    text_column: str | None
    columns: str | None
    tagset: str | None
    method: str | None
    window: int
    confidence_level: float
    keep_repeats: bool
    min_freq: int
    min_log_likelihood: float | None
    examples: int


class Start(TypedDict):
    name: str
    """What to call the lexicon while it has no corpus."""
    dictionary: bool
    """Whether every build takes in the built-in dictionary."""


class Manifest(TypedDict, total=False):
    """A build describes itself from `lang` on, and `publish` adds what comes before."""

    format_version: int
    software: str
    build: str
    previous_build: str | None
    built: str
    lang: str
    settings: Settings
    options: dict[str, Any]  # Those of BuildOptions that were given. The first release did not record them.
    corpus: Corpus
    dictionary: dict[str, Any]  # A built-in one has this in place of the settings, the corpus and the model.
    started: (
        Start  # Only if `new` made the lexicon. Until it is built, it has no settings, corpus or summary.
    )
    wordnet: dict[str, Any]
    model: dict[str, Any]
    summary: Built


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        problem = (
            "no build of this lexicon has finished"
            if (folder / outputs.LEXICON_MARK).exists()
            else "there is no lexicon here"
        )
        raise in_file(folder, None, f"{problem}. Make one with: lexgraph build CORPUS -o LEXICON")
    try:
        manifest: Manifest = json.loads(files.read_text(path))
        FORMAT.refuse_newer(manifest["format_version"], folder)
        if not str(manifest["build"]).replace("-", "").isalnum():
            raise ValueError("its build has no proper name")
        if missing := _FACTS - set(manifest):
            raise KeyError(min(missing))
    except (ValueError, KeyError, TypeError) as error:
        cure = "If it is a damaged one, delete it and build again; decisions are kept."
        raise in_file(path, None, f"this is not a lexicon's manifest ({error!r}). {cure}") from error
    return manifest


@contextmanager
def building(folder: Path, lang: str) -> Iterator[None]:
    """Hold a lexicon's folder for one build, making it if need be."""
    from filelock import FileLock, Timeout

    if folder.exists() and not folder.is_dir():
        raise in_file(folder, None, "this is a file, and a lexicon is a folder. Choose another name.")
    outputs.refuse_lexicon_part(folder)
    # A copy of a lexicon may lack the hidden mark, and other programs write a manifest.json too.
    ours = (folder / outputs.LEXICON_MARK).exists() or all(
        (folder / n).exists() for n in (MANIFEST, "builds")
    )
    if not ours and folder.exists() and any(path.name[0] != "." for path in folder.iterdir()):
        raise in_file(folder, None, "this folder holds other files. Choose a new or empty one.")
    if (folder / MANIFEST).exists() and (earlier := usual_code(read_manifest(folder)["lang"])) != usual_code(
        lang
    ):
        raise in_file(folder, None, f"this lexicon's language is {earlier}, not {lang}. Choose another name.")
    Log(folder).revision()  # refuses decisions in a newer format
    folder.mkdir(parents=True, exist_ok=True)
    (folder / outputs.LEXICON_MARK).touch()
    (folder / "builds").mkdir(exist_ok=True)
    (folder / "cache").mkdir(exist_ok=True)
    lock = FileLock(folder / "builds" / "lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise in_file(folder, None, "another build of this lexicon is running. Wait for it to end.") from None
    try:
        if not (ignored := folder / ".gitignore").exists():
            with outputs.replacing(ignored) as stream:
                stream.write(_NOT_FOR_GIT.encode())
        yield
    finally:
        lock.release()


def publish(
    folder: Path,
    tables: Mapping[str, pl.DataFrame],
    description: Manifest,
    reserve: Pairs | None = None,
    counts: Path | None = None,
) -> None:
    """Write a build, then make it the current one. The one before it stays, for its readers and for `diff`.

    `counts` is the folder that goes with the tables of `schema.DIVIDED`. It is moved into the build.
    """
    now = datetime.now(UTC)
    previous = read_manifest(folder)["build"] if (folder / MANIFEST).exists() else None
    build = folder / "builds" / f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
    manifest: Manifest = {
        "format_version": FORMAT.version,
        "software": f"lexgraph {__version__}",
        "build": build.name,
        "previous_build": previous,
        "built": f"{now:%Y-%m-%dT%H:%M:%SZ}",
        **description,
    }
    text = json.dumps(_without_home(manifest), ensure_ascii=False, indent=1).encode(errors="backslashreplace")
    build.mkdir()
    try:
        for name, columns in {**schema.STORED, **(schema.DIVIDED if counts else {})}.items():
            with outputs.replacing(build / f"{name}.parquet", stored=True) as stream:
                write_parquet(schema.conform(tables[name], columns), stream, _ROWS_PER_GROUP)
        if counts:
            shutil.move(counts, build / COUNTS)
        if reserve is not None:
            Reserve(build).add(reserve)
        with outputs.replacing(build / MANIFEST, stored=True) as stream:
            stream.write(text)
    except BaseException:
        shutil.rmtree(build, ignore_errors=True)
        raise
    with outputs.replacing(folder / MANIFEST, stored=True) as stream:
        stream.write(text)
    prune(folder / "builds", {build.name, previous, "lock"})


def _without_home(part: Any) -> Any:
    """Part of a manifest, with `~` wherever a setting or a warning names the user's home."""
    if isinstance(part, dict):
        return {name: _without_home(value) for name, value in part.items()}
    if isinstance(part, list):
        return [_without_home(value) for value in part]
    return (
        re.sub(rf"(?<![\w.]){re.escape(str(Path.home()))}(?=[/\\])", "~", part)
        if isinstance(part, str)
        else part
    )


def portable(path: Path, folder: Path) -> str:
    """A path as a lexicon records it. A lexicon is passed around, so it does not name its maker's home."""
    path, folder, home = path.resolve(), folder.resolve(), Path.home().resolve()
    if path.is_relative_to(home) and not folder.is_relative_to(home):
        return Path("~", path.relative_to(home)).as_posix()
    relative = Path(os.path.relpath(path, folder) if path.anchor == folder.anchor else path).as_posix()
    return f"./{relative}" if relative.startswith("~") else relative


def located(recorded: str, folder: Path) -> Path:
    """The path that `portable` wrote down."""
    return (folder.resolve() / Path(recorded).expanduser()).resolve()


def option(manifest: Manifest, name: str, folder: Path) -> Any:
    """An option of a build as it would be given now, or None. A file is recorded as `{"path": …}`."""
    given = manifest.get("options", {}).get(name)
    return str(located(given["path"], folder)) if isinstance(given, dict) and name != "where" else given


def shard_list(folder: Path, manifest: Manifest) -> Path:
    """The file that lists the cached shards of a corpus that was read in a certain way."""
    facts = json.dumps([manifest["corpus"]["sha256"], _without_home(manifest["settings"])], sort_keys=True)
    return folder.resolve() / "cache" / "shards" / f"{hashlib.sha256(facts.encode()).hexdigest()[:24]}.json"


def prune(folder: Path, wanted: set[Any]) -> None:
    """Remove what else one of a lexicon's own folders holds."""
    for path in folder.iterdir():
        if path.name in wanted:
            continue
        if path.is_dir():
            shutil.rmtree(path, ignore_errors=True)
        else:
            path.unlink(missing_ok=True)
