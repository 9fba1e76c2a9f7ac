"""The options that a lexicon was built with, which hold for its next build too."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from lexgraph.errors import in_file
from lexgraph.lexicon import store

FOR_ANY_CORPUS = (
    *("where", "method", "window", "confidence_level", "keep_repeats"),
    *("min_freq", "min_log_likelihood", "examples", "wordnet", "model"),
)
FOR_THE_SAME_CORPUS = ("lang", "encoding", "input_format", "columns", "tagset", "text_column", "parser")
"""These describe files, and would misread others."""
EXAMPLES = 3

_MAY_BE_PATHS = ("wordnet", "model", "parser")


def recorded(options: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """The options that were given, for the manifest. A file is told from a name by being `{"path": …}`."""
    found: dict[str, Any] = {}
    for name in (*FOR_THE_SAME_CORPUS, *FOR_ANY_CORPUS):
        if (value := options.get(name)) is None or value is False or value == {}:
            continue
        found[name] = dict(value) if name == "where" else value
        if name in _MAY_BE_PATHS:
            path = Path(value).expanduser()
            found[name] = {"path": store.portable(path, folder)} if path.exists() else str(value)
    return found


def value(manifest: Mapping[str, Any], name: str, folder: Path) -> Any:
    """An option of a build as it would be given now, or None."""
    given = manifest.get("options", {}).get(name)
    if name in _MAY_BE_PATHS and isinstance(given, dict):
        return str(store.located(given["path"], folder))
    return given


def kept(folder: Path, given: Mapping[str, Any], corpus: Sequence[Path]) -> dict[str, Any]:
    """The options of a lexicon's current build that a new one does not give. `corpus` is the new one's."""
    if not (folder / store.MANIFEST).is_file() or not (folder / "builds").is_dir():
        return {}
    manifest = store.read_manifest(folder)
    if "options" not in manifest:
        manifest["options"] = _inferred(manifest)
    earlier = {store.located(path, folder) for path in manifest["corpus"]["paths"]}
    same = any(path.resolve() in earlier for path in corpus)
    names = [name for name in (*FOR_THE_SAME_CORPUS * same, *FOR_ANY_CORPUS) if name in manifest["options"]]
    found = {name: value(manifest, name, folder) for name in names if given.get(name) is None}
    for name, now in found.items():
        if name in _MAY_BE_PATHS and isinstance(manifest["options"][name], dict) and not Path(now).exists():
            problem = f"the last build used the {name} {Path(now).name}, which is not at {Path(now).parent}."
            raise in_file(folder, None, f"{problem} Name it with --{name}, or do without it with --reset.")
    return found


def _inferred(manifest: Mapping[str, Any]) -> dict[str, Any]:
    """The first release recorded only the settings that resulted. Those that are no defaults were given."""
    from dataclasses import asdict

    from lexgraph import wordnet
    from lexgraph.extract.settings import Counting, Thresholds

    suited = Thresholds.for_corpus(manifest["summary"]["words"])
    defaults = (
        asdict(Counting()) | asdict(suited) | {"examples": EXAMPLES, "where": {}, "keep_repeats": False}
    )
    found = {
        name: each for name, each in manifest["settings"].items() if each not in (None, defaults.get(name))
    }
    # Where these were is not known. They are looked for beside the lexicon.
    if manifest["model"].get("name") not in (None, "built-in"):
        found["model"] = {"path": f"../{manifest['model']['name']}"}
    used = manifest["wordnet"]
    if "checksum" in used or used["title"] != wordnet.load(lang=manifest["lang"]).describe()["title"]:
        found["wordnet"] = {"path": f"../{used['title']}"}
    return found
