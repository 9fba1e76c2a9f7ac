"""Finding the spaCy model for a language: one that is installed, else conda-forge's."""

import asyncio
import json
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata, util
from pathlib import Path
from typing import NamedTuple

from lexgraph import languages, progress
from lexgraph.errors import LexgraphError, in_file, needs_extra
from lexgraph.io import files

CHANNEL = "conda-forge"
SIZES = ("md", "lg", "sm")
"""In order of preference. The first is the one that is downloaded."""


class Model(NamedTuple):
    folder: Path
    name: str
    """With its version: `en_core_web_md-3.8.0`."""
    lang: str
    labels: tuple[str, ...]
    """The dependency labels that it gives."""


def require_extra() -> None:
    if not all(
        map(util.find_spec, ("spacy", "markdown_it", "py3langid", "pypdfium2", "pysubs2", "selectolax"))
    ):
        raise needs_extra("Raw text", "text")


def find(lang: str, parser: str | None = None) -> Model:
    """The model that `parser` names or holds, or else the language's default."""
    default = languages.load(lang).parser.model.format(code=lang)
    if parser is None and not default:
        raise LexgraphError(
            f"spaCy has no model for the language {lang!r}, so its raw text cannot be parsed here. Parse it "
            "with UDPipe or Stanza and give lexgraph the CoNLL-U, or name a spaCy model of your own with --parser."
        )
    require_extra()
    if parser is not None and Path(parser).is_dir():
        model = _read(Path(parser))
    else:
        names = [parser] if parser else [f"{default}_{size}" for size in SIZES]
        model = _read(next(filter(None, map(_installed, names)), None) or _downloaded(names[0]))
    if model.lang not in (lang, "xx"):
        raise LexgraphError(f"{model.name} parses {model.lang}, not {lang}. Check --parser and --lang.")
    return model


def _installed(name: str) -> Path | None:
    spec = util.find_spec(name) if name.isidentifier() else None
    return Path(spec.origin).parent if spec and spec.origin and spec.submodule_search_locations else None


def _read(folder: Path) -> Model:
    """A model is its data folder, or the package around that."""
    config = next((path for place in ("", "*/") for path in sorted(folder.glob(f"{place}config.cfg"))), None)
    if config is None or not config.with_name("meta.json").exists():
        raise in_file(folder, None, "this is no spaCy model. Give --parser a model's name or its folder.")
    meta = json.loads(config.with_name("meta.json").read_bytes())
    labels = tuple(meta.get("labels", {}).get("parser", ()))
    return Model(config.parent, "{lang}_{name}-{version}".format_map(meta), meta["lang"], labels)


def _downloaded(name: str) -> Path:
    from filelock import FileLock

    if not re.fullmatch(r"[a-z]{2,3}_(core|dep)_[a-z]+_[a-z]+", name):
        raise LexgraphError(
            f"No spaCy model {name!r} is installed, and there is no such folder. Check --parser."
        )
    # A model fits one minor version of spaCy.
    series = ".".join(metadata.version("spacy").split(".")[:2])
    target = files.cache_folder("parsers") / f"{name}-{series}"
    if not target.exists():
        with progress.task(f"Downloading the spaCy model {name}"), FileLock(f"{target}.lock"):
            if not target.exists():
                _download(name, series, target)
    return target


def _download(name: str, series: str, target: Path) -> None:
    cure = f"Install it with `python -m spacy download {name}`, or name another with --parser."
    if util.find_spec("rattler") is None:
        raise LexgraphError(f"The spaCy model {name} is not installed. {cure}")
    with tempfile.TemporaryDirectory(dir=target.parent) as draft, ThreadPoolExecutor(1) as thread:
        try:
            # In a notebook, this thread has an event loop already.
            thread.submit(asyncio.run, _fetch(f"spacy-model-{name} {series}.*", Path(draft))).result()
        except Exception as error:  # rattler's errors share no base class
            reason = str(error).partition("\n")[0]
            raise LexgraphError(
                f"The spaCy model {name} could not be downloaded ({reason}). {cure}"
            ) from error
        Path(draft, "package", "site-packages", name).rename(target)


async def _fetch(spec: str, folder: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    answer = await Gateway(folder / "index").query([CHANNEL], ["noarch"], [spec], recursive=False)
    records = [record for source in answer for record in source]
    if not records:
        raise LookupError(f"{CHANNEL} has no {spec}")
    newest = max(records, key=lambda record: (record.version, record.build_number))
    # rattler computes the checksum, but leaves comparing it to its caller.
    sha256, _ = await download_and_extract(Client(), newest.url, folder / "package", newest.sha256)
    if sha256 != newest.sha256:
        raise ValueError("its checksum is wrong")
