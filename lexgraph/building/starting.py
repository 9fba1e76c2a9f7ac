"""Starting a lexicon without a corpus, and bringing a list into any lexicon."""

from pathlib import Path

from lexgraph import languages, progress, schema
from lexgraph.building.labeller import Labeller
from lexgraph.building.lists.analysis import analyser
from lexgraph.building.lists.bringing import bring
from lexgraph.building.lists.pairs import Pairs
from lexgraph.building.lists.reading import Source, Table
from lexgraph.building.seeding import dictionary_tables
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import files, outputs
from lexgraph.lexicon import builtin, store
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.summaries import Brought

FOREIGN = 0.6
"""With an unknown word in so many of its phrases, a list is in another language."""


def new(
    folder: Path,
    lang: str | None,
    source: Source | None,
    *,
    column: str | None = None,
    encoding: str | None = None,
    editor: str | None = None,
) -> Brought | None:
    existing = Snapshot(folder) if (folder / store.MANIFEST).is_file() else None
    code = str(source) if isinstance(source, str) and builtin.is_named(source) else None
    if isinstance(source, str) and not code and source.isalpha() and not Path(source).exists():
        cure = "Name a list, or a built-in dictionary by its code, such as en."
        raise in_file(source, None, f"there is no such file or dictionary. {cure}")
    lang = languages.code(lang) if lang else code or (existing.lang if existing else None)
    if not lang:
        raise LexgraphError("A new lexicon needs its language. Give it with --lang, such as --lang en.")
    if code not in (None, lang):
        raise LexgraphError(f"The dictionary {code} cannot start a lexicon in {lang}. Use --from {lang}.")
    if existing:
        _refuse(existing, lang, source, code)
    chosen = (
        store.option(existing.manifest, name, folder) if existing else None
        for name in ("wordnet", "model", "light_verbs")
    )
    labeller = Labeller(lang, *chosen)
    if source is None or code:
        _start(folder, labeller, dictionary=bool(code))
        return None
    with progress.task("Reading the list"), outputs.scratch() as scratch:
        table = Table(source, analyser(lang, labeller.wordnet), column, encoding)
        # Nothing is made until the list is known to be good.
        pairs = Pairs(table, existing or _start(scratch / "empty", labeller))
    if not pairs or (
        pairs.foreign > FOREIGN and len(pairs) > 3 and languages.load(lang).phrases.prepositions
    ):
        raise table.refusal(
            f"these are no phrases in {lang}. Check --lang, or name their column with --column."
        )
    return bring(existing or _start(folder, labeller), table, pairs, labeller, editor)


def _refuse(existing: Snapshot, lang: str, source: Source | None, code: str | None) -> None:
    existing.refuse_decisions()
    if languages.usual_code(existing.lang) != languages.usual_code(lang):
        raise in_file(
            existing.path,
            None,
            f"this lexicon's language is {existing.lang}, not {lang}. Choose another name.",
        )
    if source is None:
        raise in_file(
            existing.path, None, "this lexicon exists. Choose another name, or add a list with --from."
        )
    if code:
        cure = f"Choose another name, or list some entries: lexgraph export {code} -o LIST.tsv --word WORD"
        raise in_file(
            existing.path, None, f"this lexicon exists, and the dictionary can only start one. {cure}"
        )


def _start(folder: Path, labeller: Labeller, *, dictionary: bool = False) -> Snapshot:
    tables = {name: schema.empty(columns) for name, columns in schema.STORED.items()}
    description: store.Manifest = {
        "lang": labeller.lang,
        "started": {
            "name": files.legible(folder.resolve().name.removesuffix(".lexicon")),
            "dictionary": dictionary,
        },
        "options": {},
        "wordnet": labeller.wordnet.describe(),
        "model": labeller.model_facts,
    }
    with store.building(folder, labeller.lang):
        store.publish(folder, tables | (dictionary_tables(labeller.lang) if dictionary else {}), description)
    return Snapshot(folder)
