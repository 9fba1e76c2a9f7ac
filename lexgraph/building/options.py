"""The options that a lexicon was built with, which hold for its next build too."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Self

from lexgraph.corpus.pieces import MAY_BE_PATH, ReadOptions
from lexgraph.errors import in_file
from lexgraph.extract.settings import Counting, Thresholds
from lexgraph.io.files import StrPath
from lexgraph.lexicon import store

EXAMPLES = 3


@dataclass(frozen=True)
class BuildOptions:
    """What the user chose. What is None is left to the last build, or else to the default."""

    reading: ReadOptions
    method: str | None
    window: int | None
    confidence_level: float | None
    keep_repeats: bool | None
    min_freq: int | None
    min_log_likelihood: float | None
    examples: int | None
    wordnet: StrPath | None = field(metadata=MAY_BE_PATH)
    model: StrPath | None = field(metadata=MAY_BE_PATH)
    light_verbs: StrPath | None = field(metadata=MAY_BE_PATH)

    def _by_name(self) -> dict[str, Any]:
        return {name: each for name, each in (vars(self.reading) | vars(self)).items() if name != "reading"}

    def recorded(self, folder: Path) -> dict[str, Any]:
        """Those that were given, for the manifest of the lexicon in `folder`."""
        given: dict[str, Any] = {
            name: dict(each) if name == "where" else each
            for name, each in self._by_name().items()
            if each not in (None, "", {}) and each is not False
        }
        for each in (*fields(self), *fields(self.reading)):
            if each.metadata == MAY_BE_PATH and (name := each.name) in given:
                path = Path(given[name]).expanduser()
                given[name] = {"path": store.portable(path, folder)} if path.exists() else str(given[name])
        return given

    def completed(self, folder: Path, corpus: Sequence[Path]) -> tuple[Self, list[str]]:
        """With the options of a lexicon's last build that these do not give, and the names of those."""
        if not (folder / store.MANIFEST).is_file() or not (folder / "builds").is_dir():
            return self, []
        manifest = store.read_manifest(folder)
        if "corpus" not in manifest:
            manifest["corpus"] = {"names": [], "paths": [], "sha256": ""}
        elif "options" not in manifest:
            manifest["options"] = _inferred(manifest)
        unset = [name for name, each in self._by_name().items() if each in (None, "")]
        earlier = {store.located(path, folder) for path in manifest["corpus"]["paths"]}
        if not any(path.resolve() in earlier for path in corpus):  # what describes files would misread others
            unset = [name for name in unset if name == "where" or name in vars(self)]
        kept = {name: store.option(manifest, name, folder) for name in unset if name in manifest["options"]}
        for name, now in kept.items():
            if now != manifest["options"][name] and not (path := Path(now)).exists():
                flag = f"--{name.replace('_', '-')}"
                problem = f"the last build used {flag} {path.name}, which is not at {path.parent}."
                raise in_file(folder, None, f"{problem} Name it with {flag}, or do without it with --reset.")
        names = list(kept)
        reading = replace(self.reading, **{name: kept.pop(name) for name in names if name not in vars(self)})
        return replace(self, reading=reading, **kept), names


def _inferred(manifest: store.Manifest) -> dict[str, Any]:
    """The first release recorded only the settings that resulted. Those that are no defaults were given."""
    from lexgraph import wordnet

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
