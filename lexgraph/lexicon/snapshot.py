"""A lexicon at one moment: one build, the decisions up to one, and a selection. Every interface reads through this."""

import copy
from collections.abc import Callable, Collection, Hashable
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import files
from lexgraph.io.files import StrPath
from lexgraph.io.tables import nfc
from lexgraph.lexicon import builtin, groups, keys, overlay, store
from lexgraph.lexicon.decisions import Decision, Group, Log
from lexgraph.lexicon.reserve import Reserve
from lexgraph.lexicon.selection import EVERYTHING, REJECTED, Selection, with_reasons_cleared, words_in_reasons
from lexgraph.lexicon.verdicts import Arrangement, verdicts

T = TypeVar("T")


class Frames(NamedTuple):
    frames: pl.DataFrame
    fillers: pl.DataFrame


class Snapshot:
    def __init__(self, path: StrPath, *, previous: bool = False) -> None:
        """The current build or, with `previous`, the one before it. A language's code names its built-in dictionary."""
        self.path = builtin.located(path)
        self.manifest = store.read_manifest(self.path)
        if previous:
            if not self.manifest["previous_build"]:
                raise in_file(path, None, "this lexicon has been built only once.")
            self.manifest = store.read_manifest(self.path / "builds" / self.manifest["previous_build"])
        self.lang: str = self.manifest["lang"]
        self.build: str = self.manifest["build"]
        self.is_dictionary = "dictionary" in self.manifest
        self.has_corpus = "corpus" in self.manifest
        self.began_as_dictionary = "started" in self.manifest and self.manifest["started"]["dictionary"]
        self.log = Log(self.path)
        self.reserve = Reserve(self.path / "builds" / self.build)
        self.revision = self.log.revision()
        self.selection = EVERYTHING
        self.readings: dict[str, list[str]] = {}
        """The lemmas of the forms that have been looked up."""

    def select(self, selection: Selection) -> Self:
        """The same moment, of which only a selection can be read."""
        selected = copy.copy(self)
        selected.selection = selection
        return selected

    def published(self, selection: Selection) -> Self:
        """`select`, for a selection that a user gave, which must hold something."""
        selected = self if selection == EVERYTHING else self.select(selection)
        if selected.selection.filters and selected.collocations().is_empty():
            raise LexgraphError("No collocation passes these filters. Check the headwords, or loosen them.")
        return selected

    def refuse_decisions(self) -> None:
        if self.is_dictionary:
            cure = f"To review it, make a copy of your own: lexgraph new -o LEXICON --from {self.lang}"
            raise LexgraphError(f"The built-in dictionary is read-only, and takes no decisions. {cure}")

    def refuse_without_corpus(self) -> None:
        if self.is_dictionary:
            cure = "Build a lexicon from one: lexgraph build CORPUS -o LEXICON"
            raise LexgraphError(f"The built-in dictionary has no corpus. {cure}")
        if not self.has_corpus:
            cure = "Add one with: lexgraph build CORPUS -o LEXICON"
            raise in_file(self.path, None, f"this lexicon has no corpus yet. {cure}")

    def corpus_paths(self) -> list[Path]:
        """Where the corpus was when this was built."""
        return [store.located(path, self.path) for path in self.manifest.get("corpus", {}).get("paths", ())]

    def built(self, name: str, *tests: pl.Expr, columns: Collection[str] | None = None) -> pl.DataFrame:
        """The rows of a stored table that pass the tests, without decisions."""
        path = self.path / "builds" / self.build / f"{name}.parquet"

        def stored(table: str) -> pl.LazyFrame:
            return pl.scan_parquet(
                files.for_polars(path.with_stem(table)), glob=False, hive_partitioning=False
            )

        try:
            scan = store.FORMAT.upgraded(stored, self.manifest["format_version"], path)(name)
            return scan.filter(*tests, True).select(columns or pl.all()).collect()
        except (OSError, pl.exceptions.PolarsError) as error:
            problem = f"this table is missing or damaged ({str(error).splitlines()[0]})."
            raise in_file(path, None, f"{problem} Build the lexicon again; decisions are kept.") from error

    def decisions(
        self, *, after: int = 0, words: Collection[str] | None = None, ids: Collection[str] | None = None
    ) -> list[Decision]:
        """The log up to this moment, as by `Log.read`."""
        return self.log.read(self.revision, after=after, words=words, ids=ids) if self.revision else []

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something that is worked out from the build alone, which a snapshot that stays in memory makes only once."""
        return make()

    def spellings(self, words: str | Collection[str]) -> list[str]:
        """The lemmas that a typed word may be, or one of several, whatever its capitals."""
        typed = {nfc(word) for word in ([words] if isinstance(words, str) else words)}
        lower = {word.lower() for word in typed}
        return list({*typed, *lower, *map(str.capitalize, typed), *self.lemmas_like(lower)})

    def lemmas_like(self, lower: Collection[str]) -> pl.Series:
        """The corpus's lemmas that are one of these in lower case."""
        alike = pl.col("lemma").str.to_lowercase().is_in(pl.Series(list(lower), dtype=pl.String).implode())
        return self.built("words", alike, columns=["lemma"])["lemma"]

    def having(self, name: str, columns: Collection[str], values: Collection[str]) -> pl.DataFrame:
        """The rows of a stored table that have one of the values in one of the columns, without decisions."""
        return self.built(name, pl.any_horizontal(among(column, values) for column in columns))

    def collocations(
        self,
        word: str | Collection[str] | None = None,
        *,
        ids: Collection[str] | None = None,
        rejected: bool = False,
    ) -> pl.DataFrame:
        """The selected collocations as decided, or those with a word, one of several, or one of some ids.

        They are sorted by id, but a built-in dictionary keeps its own order.
        """
        table = self._decided(None if word is None else self.spellings(word), ids)
        table = table.filter(*self.selection.filters, True if rejected else overlay.LISTED)
        if self.revision or self.selection.filters:
            withheld = self._judged(words_in_reasons(table)).filter(self.selection.withholds)
            table = with_reasons_cleared(table, withheld) if withheld.height else table
        return table

    def withheld(self) -> pl.DataFrame:
        """The collocations that are rejected or not selected."""
        return self._judged(None).filter(self.selection.withholds)

    def _judged(self, words: Collection[str] | None) -> pl.DataFrame:
        """Some words' collocations that the selection can withhold: without filters, only those ever rejected."""
        if self.selection.filters:
            return self._decided(words, None).filter(overlay.LISTED | REJECTED)
        ids = {each.id for each in self.decisions(words=words) if each.changes.get("status") == "rejected"}
        return self._decided(None, ids) if ids else schema.empty(overlay.REVIEWED)

    def _decided(self, words: Collection[str] | None, ids: Collection[str] | None) -> pl.DataFrame:
        if words is None:
            built = self._with_ids("collocations", ids)
        else:
            built = self.having("collocations", ("base", "collocate", "third"), words)
            built = built if ids is None else built.filter(among("id", ids))
        decisions = self.decisions(words=words, ids=ids)
        if words is not None and self.revision:  # the log knows a phrase by its pair's words only
            lowered = {word.lower() for word in words}
            phrases = {id for id in self.log.phrases() if keys.third_of(id)["third"] in lowered}
            phrases |= set(built.filter(among("third", words))["id"])
            decisions += self.decisions(ids=phrases - {each.id for each in decisions})
        decided, arrangement = verdicts(decisions), self.arrangement()
        if arranged := set(arrangement.main_senses):
            dropped = arranged - set(self.having("groups", ["id"], arranged)["id"])
            built = overlay.with_dropped_groups(built, arrangement, dropped)
        table = overlay.collocations(built, decided, self.reserve, counted=self.has_corpus)
        return overlay.arranged(self.placed(table) if decided else table, decided, arrangement)

    def placed(self, table: pl.DataFrame) -> pl.DataFrame:
        """Gives a group to the pairs that editors have added, or given a sense in format 1."""
        lacks = (groups.has_group(role) & pl.col(name).is_null() for role, name in groups.COLUMNS.items())
        if (rows := table.with_row_index("row").filter(pl.any_horizontal(lacks))).is_empty():
            return table
        words = pl.concat([rows["base"], rows["collocate"]]).str.to_lowercase().unique().to_list()
        rows = groups.filled(rows, self.having("groups", ["lemma"], words))
        return table.with_columns(
            table[name].clone().scatter(rows["row"], rows[name]) for name in schema.PLACEMENT
        )

    def arrangement(self) -> Arrangement:
        return Arrangement(self.log.on_words(self.revision) if self.revision else [])

    def groups(self, pairs: pl.DataFrame | None = None) -> pl.DataFrame:
        """As decided, the sense groups that the selected collocations are in, or some collocations."""
        pairs = self.collocations() if pairs is None else pairs
        ids = pl.concat(pairs[column] for column in groups.COLUMNS.values())
        if self.is_dictionary:
            ids = self.having("listings", ["id"], pairs["id"].to_list())["group"]
        return self.groups_by_id(ids.drop_nulls().unique().to_list())

    def groups_by_id(self, ids: Collection[str], *, arranged: bool = True) -> pl.DataFrame:
        """As decided, whether or not anything is in them. A merged one gives the group that has taken it in."""
        arrangement = self.arrangement() if arranged else Arrangement([])
        wanted = set(map(arrangement.now, ids))
        wanted |= {gone for gone, kept in arrangement.merged.items() if kept in wanted}
        built = self.having("groups", ["id"], wanted)
        lacking = wanted - set(built["id"])
        described = self.log.groups(lacking, self.revision) if lacking else {}
        table = overlay.groups(
            built, {id: described.get(id) or self._as_its_id_says(id) for id in lacking}, arrangement
        )
        if unnamed := set(table.filter(pl.col("name").is_null())["senses"].list.first().drop_nulls()):
            table = groups.named(table, self.concepts(unnamed, levels=1), self.lang)
        return table

    def _as_its_id_says(self, id: str) -> Group:
        anchor = keys.parts_of_group(id)[2]
        if not groups.is_sense(anchor):
            return Group(name=anchor or None, senses=[])
        # An id is in lower case, which a sense of a user's wordnet need not be.
        known = self._stored_concepts(None, None)["sense"] if ":" in anchor else ()
        return Group(name=None, senses=[next((sense for sense in known if sense.lower() == anchor), anchor)])

    def with_group_names(self, pairs: pl.DataFrame) -> pl.DataFrame:
        """Some collocations, with `sense_group_name` and `collocate_group_name` each after its id."""
        known, table = self.groups(pairs), pairs.clone()
        for column in groups.COLUMNS.values():
            names = table[column].replace_strict(
                known["id"], known["name"], default=None, return_dtype=pl.String
            )
            table.insert_column(table.get_column_index(column) + 1, names.alias(f"{column}_name"))
        return table

    def frames(self, verbs: Collection[str] | None = None) -> Frames:
        """The selected frames and fillers of all verbs, or of some."""
        frames, fillers = (
            self.built(name) if verbs is None else self.having(name, ["verb"], verbs)
            for name in ("frames", "fillers")
        )
        fillers = self.selection.fillers(fillers, self._judged(verbs))
        return Frames(self.selection.frames(frames, fillers), fillers)

    def framed_verbs(self, words: Collection[str] | None = None) -> pl.Series:
        """The verbs whose frames are an entry by themselves, of all words or of some. Not so where pairs are chosen."""
        frames = (
            self.built("frames") if words is None else self.having("frames", ["verb"], self.spellings(words))
        )
        return frames["verb"].clear() if self.selection.filters else frames["verb"].unique()

    def examples(self, ids: Collection[str] | None = None) -> pl.DataFrame:
        """Examples as decided, best first. Those of withheld collocations are among them."""
        if not self.selection.sentences:
            return schema.empty(schema.EXAMPLES)
        return overlay.examples(self._with_ids("examples", ids), self.decisions(ids=ids), self.reserve)

    def fields(self, ids: Collection[str] | None = None) -> pl.DataFrame:
        """What users' lists say of collocations in columns of their own. Withheld ones are among them."""
        return overlay.fields(self.decisions(ids=ids))

    def _with_ids(self, name: str, ids: Collection[str] | None) -> pl.DataFrame:
        return self.built(name) if ids is None else self.having(name, ["id"], ids)

    def concepts(self, senses: Collection[str] | None = None, *, levels: int | None = None) -> pl.DataFrame:
        """All concepts, or some with every concept above them, or with those up to `levels` above."""
        table = self._stored_concepts(senses, levels)
        if not table["definition"].has_nulls():
            return table
        from lexgraph.wordnet.builtin import english_definition, lends_to

        # Builds and decisions of format 1 were made when the package had no definitions.
        lent = english_definition(pl.col("ili")) if lends_to(self.manifest["wordnet"]) else pl.lit(None)
        return table.with_columns(pl.col("definition").fill_null(lent))

    def _stored_concepts(self, senses: Collection[str] | None, levels: int | None) -> pl.DataFrame:
        table = self.built("concepts")
        if senses is not None:
            found = _with_above(table, senses, levels)
            if set(senses) <= set(found["sense"]):
                return found
        if self.revision:
            decided = pl.DataFrame(self.log.concepts(), schema=dict(schema.CONCEPTS))
            table = pl.concat([table, decided.join(table, on="sense", how="anti")])
        return table.sort("sense") if senses is None else _with_above(table, senses, levels)


def among(column: str, values: Collection[str]) -> pl.Expr:
    return pl.col(column).is_in(pl.Series(list(values), dtype=pl.String).implode())


def _with_above(concepts: pl.DataFrame, senses: Collection[str], levels: int | None) -> pl.DataFrame:
    wanted, new = set(senses), set(senses)
    for _ in range(concepts.height if levels is None else levels):
        above = concepts.filter(among("sense", new))["hypernyms"].explode().drop_nulls()
        if not (new := set(above) - wanted):
            break
        wanted |= new
    return concepts.filter(among("sense", wanted)).sort("sense")
