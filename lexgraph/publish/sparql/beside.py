"""A user's own RDF files, in one store with some lexicons. It lies in the user's cache, never in a lexicon."""

import hashlib
import json
import shutil
import time
from collections.abc import Sequence
from pathlib import Path

from lexgraph.errors import in_file
from lexgraph.io import files
from lexgraph.io.files import StrPath
from lexgraph.publish.sparql.cache import KEEP_SECONDS

SYNTAXES = {
    ".ttl": "TURTLE",
    ".nt": "N_TRIPLES",
    ".nq": "N_QUADS",
    ".trig": "TRIG",
    ".jsonld": "JSON_LD",
    ".rdf": "RDF_XML",
    ".owl": "RDF_XML",
}


def is_rdf(path: StrPath) -> bool:
    return files.suffix(path) in SYNTAXES and not Path(path).is_dir()


def joined(store: Path, paths: Sequence[StrPath], *, anew: bool = False) -> tuple[Path, dict[str, str]]:
    """A store with the triples of another and of the files, and the prefixes that the files declare."""
    from filelock import FileLock

    root, digest = files.cache_folder("rdf-with-files"), hashlib.sha256(bytes(store))
    for path in map(Path, paths):
        if not is_rdf(path):
            raise in_file(path, None, f"the name of an RDF file ends in one of {', '.join(SYNTAXES)}.")
        with path.open("rb") as stream:
            digest.update(bytes(path.resolve()) + hashlib.file_digest(stream, "sha256").digest())
    folder = root / digest.hexdigest()[:16]
    declared = folder / "prefixes.json"
    with FileLock(root / "lock"):
        if anew or not declared.exists():
            for old in root.glob("*/"):
                if old == folder or old.stat().st_mtime < time.time() - KEEP_SECONDS:
                    shutil.rmtree(old, ignore_errors=True)
            folder.mkdir()
            declared.write_text(json.dumps(_load(store, folder / "store", paths)))
        folder.touch()
        return folder / "store", json.loads(declared.read_bytes())


def _load(original: Path, copy: Path, paths: Sequence[StrPath]) -> dict[str, str]:
    """All triples go to the default graph, where the lexicons' are."""
    import pyoxigraph as ox

    ox.Store.read_only(str(original)).backup(copy)
    store = ox.Store(copy)
    prefixes: dict[str, str] = {}
    try:
        for path in paths:
            syntax = getattr(ox.RdfFormat, SYNTAXES[files.suffix(path)])
            data = files.read_whole(path) if syntax == ox.RdfFormat.RDF_XML else files.read_text(path)
            quads = ox.parse(data, syntax, base_iri=Path(path).resolve().as_uri(), rename_blank_nodes=True)
            try:
                store.bulk_extend(ox.Quad(each.subject, each.predicate, each.object) for each in quads)
            except SyntaxError as error:
                raise in_file(path, error.lineno, f"this is not valid {syntax.name}: {error.msg}.") from None
            prefixes = quads.prefixes | prefixes
        store.flush()
    finally:
        del store  # closes it, also when a traceback keeps this frame
    return prefixes
