"""From the files that a user names to one compiled wordnet."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import polars as pl

from lexgraph import languages
from lexgraph.errors import LexgraphError, in_file
from lexgraph.wordnet import builtin, ili
from lexgraph.wordnet.compiling import compile_draft
from lexgraph.wordnet.formats import Found
from lexgraph.wordnet.readers import layers, lmf, omw, polaris, princeton, taxonomy, visdic
from lexgraph.wordnet.tables import LAYERS, Draft, Tables, table_of

Reader = Callable[[Path, str | None], Draft]

READERS: dict[str, Reader] = {
    "princeton": princeton.read,
    "omw": omw.read,
    "polaris": polaris.read,
    "visdic": visdic.read,
    "taxonomy": taxonomy.read,
}

LAYER_READERS: dict[str, Reader] = {
    "top_hierarchy": layers.read_hierarchy,
    "freeling": layers.read_freeling,
    "top_concepts": partial(layers.read_by_ili, "top_concepts"),
    "bcs": partial(layers.read_by_ili, "bcs"),
}

FAULTS = {
    "dangling_relations": "relations that point outside it were dropped",
    "dangling_senses": "senses of missing words or synsets were dropped",
    "repeated_synsets": "synsets that repeat an earlier id were merged with it",
    "cycles": "hypernym cycles are left out of depths and paths",
}


@dataclass
class Candidate:
    """One of the wordnets that a source holds."""

    file: Found
    name: str
    language: str | None
    read: Callable[[], Draft]
    warnings: list[str] = field(default_factory=list)


def assemble(
    found: Sequence[Found], extra: Sequence[Found], lang: str | None, encoding: str | None
) -> Tables:
    """`found` may hold a wordnet, and else the built-in one is used. `extra` only adds to it."""
    everything = [*found, *extra]
    maps = [ili.Map(file.path, encoding) for file in everything if file.format == "ili_map"]
    for file in extra:
        if file.format in READERS and file.format != "visdic":
            raise in_file(file.path, None, "this is a second wordnet. Add only maps, concepts or extensions.")
    candidates = _lexicons([file for file in everything if file.format == "lmf"], encoding) + [
        Candidate(
            file, file.path.name, _stated_language(file), partial(READERS[file.format], file.path, encoding)
        )
        for file in found
        if file.format in READERS
    ]
    if candidates:
        tables = _compile(_choose(candidates, lang), maps, lang)
    else:
        tables = builtin.word_list(lang or "en")
        note = "No wordnet is among these files, so they were added to the built-in one."
        tables = _warned(tables, [note] if found else [])
        for map in maps:
            _ = map.table  # a damaged map should be noticed even so
    drafts = [
        LAYER_READERS[file.format](file.path, encoding) for file in everything if file.format in LAYER_READERS
    ]
    drafts += [visdic.read(file.path, encoding) for file in extra if file.format == "visdic"]
    return _add_layers(tables, drafts, maps)


def _stated_language(file: Found) -> str | None:
    stated = re.search(r"\A#[^\t\n]*\t([a-z]{2,3})\b|\t([a-z]{3}):lemma", file.head)
    return languages.usual_code(stated[1] or stated[2]) if stated and file.format == "omw" else None


def _lexicons(found: list[Found], encoding: str | None) -> list[Candidate]:
    """Lexicons with one id are parts of one wordnet, and extensions join their base."""
    read = [(file, lexicon) for file in found for lexicon in lmf.lexicons(file.path, encoding)]
    if found and not read:
        raise in_file(found[0].path, None, "this file has no Lexicon element. Copy it again.")
    bases = {_name(lexicon): _name(lexicon["extends"]) for _, lexicon in read if lexicon.get("extends")}
    names = {_name(lexicon) for _, lexicon in read}
    groups: dict[str, list[tuple[Found, lmf.Lexicon]]] = {}
    for file, lexicon in read:
        name = _name(lexicon)
        for _ in bases:
            name = bases[name] if bases.get(name) in names else name
        groups.setdefault(name, []).append((file, lexicon))
    candidates = []
    for name, members in groups.items():
        parts = sorted((lexicon for _, lexicon in members), key=lambda part: _name(part) != name)
        alone = (
            [f"It extends {bases[name]}, which is missing. Put both in one folder."] if name in bases else []
        )
        language = languages.usual_code(parts[0]["language"])
        candidates.append(Candidate(members[0][0], name, language, partial(lmf.read, parts), alone))
    return sorted(candidates, key=lambda candidate: bool(candidate.warnings))


def _name(lexicon: lmf.Lexicon) -> str:
    return f"{lexicon['id']}:{lexicon['version']}"


def _choose(candidates: list[Candidate], lang: str | None) -> Candidate:
    fitting = [one for one in candidates if one.language == lang] or [
        one for one in candidates if lang is None or one.language is None or len(candidates) == 1
    ]
    if not fitting:
        codes = ", ".join(sorted({str(one.language) for one in candidates})[:40])
        raise LexgraphError(f"None of these wordnets is for {lang!r}. Their languages are {codes}.")
    chosen, *others = fitting
    if others:
        listed = ", ".join(f"{one.name} ({one.language or 'any language'})" for one in others[:5])
        chosen.warnings.append(f"{chosen.name} was read, and not {listed}. Choose by --lang or by file.")
    return chosen


def _compile(candidate: Candidate, maps: list[ili.Map], lang: str | None) -> Tables:
    draft, path = candidate.read(), candidate.file.path
    if not draft.synsets.height:
        raise in_file(path, None, "this wordnet has no synsets. Copy it again.")
    stem = path.resolve().name.partition(".")[0]
    defaults = {"id": stem, "title": stem, "version": "1", "language": lang or "und"}
    info = defaults | {name: value for name, value in draft.info.items() if value}
    info |= {"language": languages.usual_code(info["language"]), "source_format": candidate.file.format}
    draft = ili.link(replace(draft, info=info | {"warnings": candidate.warnings}), maps)
    if candidate.file.format == "omw":
        draft = replace(draft, senses=builtin.rank_by_english(draft.senses, draft.synsets))
    tables = compile_draft(draft)
    counts = tables.info["counts"]
    warnings = [f"{fault.capitalize()}: {counts[name]:,}." for name, fault in FAULTS.items() if counts[name]]
    if lang and info["language"] != lang:
        warnings.append(f"It is a wordnet of {info['language']!r}, not of {lang!r}.")
    if not counts["linked_synsets"] and not tables.synsets["near"].count():
        warnings.append("No synset has an ILI id, so translation and the built-in models cannot use its own.")
    return _warned(tables, warnings)


def _add_layers(tables: Tables, drafts: list[Draft], maps: list[ili.Map]) -> Tables:
    parts = [tables.layers]
    for draft in drafts:
        layer = table_of(draft.layers, LAYERS)
        if draft.links.height:
            linked, warnings = ili.resolve(draft.links, maps)
            tables = _warned(tables, [f"In a file of concepts: {warning}" for warning in warnings])
            subject = pl.col("subject").replace_strict(linked["id"], linked["ili"], default=None)
            layer = layer.with_columns(subject.cast(pl.String)).drop_nulls()
        parts.append(layer)
    merged = pl.concat(parts).unique(maintain_order=True)
    if not merged.height:
        return tables
    top, parents = merged.filter(layer="top"), merged.filter(layer="parent")
    counts = tables.info["counts"] | {
        "base_concepts": merged.filter(layer="base")["subject"].n_unique(),
        "top_concepts": len({*top["value"], *parents["subject"]} - {"Top"}),
        "synsets_with_top_concepts": top["subject"].n_unique(),
    }
    return replace(tables, info=tables.info | {"counts": counts}, layers=merged)


def _warned(tables: Tables, warnings: list[str]) -> Tables:
    return replace(tables, info=tables.info | {"warnings": tables.info["warnings"] + warnings})
