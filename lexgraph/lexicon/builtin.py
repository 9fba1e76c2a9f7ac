"""The built-in dictionaries as lexicons. Each is stored in the user's cache when it is first used.

Its collocations stand in the dictionary's order, and have no counts, scores or examples. One more table,
`listings`, says where its entries list them.
"""

import hashlib
import os
import shutil
import time
from pathlib import Path

import polars as pl

from lexgraph import __version__, progress, schema
from lexgraph.errors import in_file
from lexgraph.io import files
from lexgraph.io.files import StrPath
from lexgraph.lexicon import groups, keys, store

LISTINGS: schema.Columns = {
    "id": pl.String,  # a pair that two groups list has a row for each
    "word": pl.String,  # the headword, in lower case
    "pos": pl.String,
    "group": pl.String,  # its id in the table `groups`
    "place": pl.UInt32,  # in the whole dictionary
    "synonyms": pl.UInt32,  # the same number for near-synonyms
    "lf": pl.String,  # these three may differ from group to group
    "kind": pl.String,
    "wording": pl.String,
}

KEPT_DAYS = 30
"""How long another version stays in the cache, which several installations may share."""


def is_named(path: StrPath) -> bool:
    """Whether what stands for a lexicon is the code of a built-in dictionary. A path that exists wins."""
    if os.path.lexists(path):
        return False
    from lexgraph.languages import dictionary

    return os.fspath(path) in dictionary.languages()


def located(path: StrPath) -> Path:
    """A lexicon's folder."""
    if is_named(path):
        return stored(os.fspath(path))
    meant = Path(f"{Path(path)}.lexicon")
    if not os.path.lexists(path) and os.path.lexists(meant / store.MANIFEST):
        raise in_file(path, None, f"there is no lexicon here. Did you mean {meant}?")
    if len(code := os.fspath(path)) == 2 and code.isalpha() and not os.path.lexists(path):
        from lexgraph.languages import dictionary

        cure = f"The built-in dictionaries are {', '.join(dictionary.languages())}."
        raise in_file(path, None, f"there is no lexicon here. {cure} Make your own with: lexgraph build")
    return Path(path)


def stored(lang: str) -> Path:
    """The folder of a language's dictionary, made first if need be."""
    from lexgraph.languages import FOLDER, dictionary

    digest = hashlib.sha256(__version__.encode())
    for source in (*dictionary.files(lang), *map(Path, (dictionary.__file__, schema.__file__, __file__))):
        digest.update(source.read_bytes())
    # The wordnets give the concepts. They are too large to read at every look-up, so their sizes stand for them.
    digest.update(str(sorted(path.stat().st_size for path in FOLDER.glob("*/wordnet/*.parquet"))).encode())
    root = files.cache_folder("dictionaries").resolve()
    folder = (
        root / f"{lang}-{digest.hexdigest()[:16]}" / lang
    )  # a server calls a lexicon by its folder's name
    if _is_whole(folder):
        return folder
    from filelock import FileLock

    with FileLock(root / f"{lang}.lock"), progress.task("Preparing the dictionary"):
        if not _is_whole(folder):
            draft = root / f"{lang}.draft"
            stale = [
                old for old in root.glob(f"{lang}-*") if old.stat().st_mtime < time.time() - KEPT_DAYS * 86400
            ]
            for leftover in (draft, folder, *stale):
                shutil.rmtree(leftover, ignore_errors=True)
            _write(draft, lang, dictionary.rows(lang), digest.hexdigest())
            folder.parent.mkdir(exist_ok=True)
            draft.rename(folder)
    return folder


def _is_whole(folder: Path) -> bool:
    """Programs that clean caches remove single files."""
    return (folder / store.MANIFEST).is_file() and len(list(folder.glob("builds/*/*.parquet"))) > len(
        schema.STORED
    )


def _write(folder: Path, lang: str, rows: pl.DataFrame, checksum: str) -> None:
    from lexgraph import wordnet as wordnets

    entry = ["word", "pos"]
    rows = rows.with_row_index("place").with_columns(
        keys.collocation_id(),
        word=pl.col("headword").str.to_lowercase(),
        name="group",
        group=keys.listed_group_id(),
    )
    listings = schema.conform(rows, LISTINGS)
    listed = rows.unique("group", keep="first", maintain_order=True).select(
        "pos", "name", "senses", id="group", lemma="word", rank=pl.int_range(1, pl.len() + 1).over(entry)
    )
    pairs = rows.unique("id", keep="first", maintain_order=True).select(
        "id", *schema.KEY, "lf", "kind", "wording"
    )
    meant = rows.unique(["id", *entry], keep="first").select(
        "id", *entry, "group", sense=pl.col("senses").list.first()
    )
    for role, column in groups.COLUMNS.items():
        pairs = pairs.with_columns(word=pl.col(role).str.to_lowercase(), pos=f"{role}_pos")
        pairs = pairs.join(
            meant.rename({"sense": f"{role}_sense", "group": column}),
            on=["id", *entry],
            how="left",
            maintain_order="left",
        )
    words = (
        pl.concat(pairs.select(lemma=role, pos=f"{role}_pos") for role in ("base", "collocate"))
        .unique()
        .sort("lemma", "pos")
    )
    wordnet = wordnets.load(lang=lang)
    tables = {name: schema.empty(columns) for name, columns in schema.STORED.items()} | {
        "collocations": pairs,
        "groups": listed,
        "words": words,
        "concepts": wordnet.concepts(listed["senses"].explode().drop_nulls().unique()).sort("sense"),
    }
    description: store.Manifest = {
        "lang": lang,
        "dictionary": {"entries": listings.n_unique(entry), "sha256": checksum},
        "wordnet": wordnet.describe(),
    }
    with store.building(folder, lang):
        store.publish(folder, tables, description)
    listings.write_parquet(
        folder / "builds" / store.read_manifest(folder)["build"] / "listings.parquet", row_group_size=20_000
    )
