"""A lexicon's counts in some of its documents, as a build of those alone would have them."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path

import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError, in_file
from lexgraph.extract import measures
from lexgraph.extract.subcorpora import divisions, occurrences
from lexgraph.extract.subcorpora.occurrences import PAIR, RELATION
from lexgraph.io import files, metadata
from lexgraph.languages.headings import Headings
from lexgraph.lexicon import keys, numbers, spreads
from lexgraph.lexicon.documents import Documents, described
from lexgraph.lexicon.entries import Entries
from lexgraph.lexicon.snapshot import Frames, Snapshot
from lexgraph.lexicon.store import COUNTS

MOST_VALUES = 500
"""Of the metadata by which counts are given."""


class Counts:
    """A build's counts by document."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot, self.documents = snapshot, Documents(snapshot)
        self.portions = snapshot.built("portions")
        self._folder, self._segments = (
            snapshot.path / "builds" / snapshot.build,
            snapshot.built("segments")["name"],
        )

    def members(self, met: pl.Series) -> pl.DataFrame:
        """The portions that count in the documents which are marked."""
        values = met.arg_true().to_frame("row").with_columns(value=pl.lit(0, pl.UInt8))
        return occurrences.members(self.portions, values)

    def _read(self, paths: list[Path], chosen: Callable[[pl.LazyFrame], pl.LazyFrame]) -> pl.DataFrame:
        try:
            scan = pl.scan_parquet(list(map(files.for_polars, paths)), glob=False, hive_partitioning=False)
            return chosen(scan).collect()
        except (OSError, pl.exceptions.PolarsError) as error:
            cure = "Build the lexicon again; decisions are kept."
            raise in_file(self._folder, None, f"these counts are incomplete or damaged. {cure}") from error

    def read(self, name: str, *tests: pl.Expr) -> pl.LazyFrame:
        """The rows of `pairs` or `words` that pass some tests."""
        paths = [self._folder / COUNTS / f"{each}-{name}.parquet" for each in self._segments]
        return self._read(paths, lambda scan: scan.filter(*tests)).lazy()

    def words(self, lemmas: pl.Series | None = None) -> pl.DataFrame:
        """As `numbers.of_words`."""
        return self._read([self._folder / "words.parquet"], lambda scan: numbers.of_words(scan, lemmas))

    def numbered(self, pairs: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
        return numbers.of_pairs(pairs, words, self.snapshot.built("markers")["marker"])

    def summed(self, pairs: pl.DataFrame, words: pl.DataFrame, members: pl.DataFrame) -> pl.DataFrame:
        """`occurrences.summed` for some pairs and words that are numbered."""
        inside = _among("portion", members)
        found = [
            occurrences.of_pairs(self.read("pairs", _among("left", pairs), inside), pairs),
            occurrences.of_words(self.read("words", _among("word", words), inside), words),
        ]
        return occurrences.summed(pl.concat(found), members).collect()


def _among(column: str, table: pl.DataFrame) -> pl.Expr:
    return pl.col(column).is_in(table[column].unique().implode())


class Subcorpus(Snapshot):
    """A snapshot whose frequencies, scores and examples are those of the documents that meet some conditions.

    It has no marks, and no frames, as those are not counted by document.
    """

    def __init__(self, whole: Snapshot, where: Mapping[str, str], *, log_ratio: bool = True) -> None:
        """`log_ratio` is the one slow score. Without it, its column is null."""
        vars(self).update(vars(whole))
        self.whole, self.where, self._log_ratio = whole, dict(where), log_ratio
        self.counts = Counts(whole)
        self.met = self.counts.documents.meeting(where)
        self.members = self.counts.members(self.met)
        self.size = int(self.members["words"].sum())

    def built(self, name: str, *tests: pl.Expr, columns: Collection[str] | None = None) -> pl.DataFrame:
        if name != "words":
            return self.whole.built(name, *tests, columns=columns)
        table = self._counted(self.counts.words()).filter(*tests, True)
        return table.select(columns or pl.all())

    def having(self, name: str, columns: Collection[str], values: Collection[str]) -> pl.DataFrame:
        if name == "marks":  # they compare the parts of the whole corpus
            return schema.empty(schema.DIVIDED[name])
        if name != "words":
            return self.whole.having(name, columns, values)
        return self._counted(self.counts.words(pl.Series(list(values), dtype=pl.String)))

    def lemmas_like(self, lower: Collection[str]) -> pl.Series:
        return self.whole.lemmas_like(lower)

    def _counted(self, words: pl.DataFrame) -> pl.DataFrame:
        counted = words.drop("freq").join(self._frequencies(words), on="word", maintain_order="left")
        return counted.select(*schema.WORDS)

    def _frequencies(self, words: pl.DataFrame) -> pl.DataFrame:
        found = self.counts.read("words", _among("word", words), _among("portion", self.members))
        return found.group_by("word").agg(pl.col("freq").cast(pl.Int64).sum()).collect()

    def collocations(
        self,
        word: str | Collection[str] | None = None,
        *,
        ids: Collection[str] | None = None,
        rejected: bool = False,
    ) -> pl.DataFrame:
        return self.recounted(self.whole.collocations(word, ids=ids, rejected=rejected))

    def recounted(self, pairs: pl.DataFrame) -> pl.DataFrame:
        """Those of some collocations that these documents have, with their counts and scores here."""
        words = self.counts.words(numbers.lemmas(pairs))
        wanted = self.counts.numbered(pairs, words)
        instances = self.counts.read("pairs", _among("portion", self.members))
        table = occurrences.summed(occurrences.of_pairs(instances, wanted), self.members).drop("value")
        table = _with_marginals(
            table.join(wanted.lazy(), on="id"), instances, wanted, distinct=self._log_ratio
        )
        thirds = self._frequencies(wanted.select(word="third").drop_nulls())
        of_phrases = measures.phrase_marginals(int(self.members["content_words"].sum()))
        table = table.join(thirds.lazy().rename({"word": "third", "freq": "third_freq"}), "third", "left")
        table = table.with_columns(
            pl.when(pl.col("third").is_not_null()).then(own).otherwise(name).alias(name)
            for name, own in of_phrases.items()
        )
        scored = measures.score(table.collect())
        counted = {"id": pl.String, **schema.COUNTS, **schema.SCORES}
        scored = schema.conform(scored if self._log_ratio else scored.drop("log_ratio"), counted)
        return pairs.drop(*schema.COUNTS, *schema.SCORES).join(scored, "id", maintain_order="left")[
            pairs.columns
        ]

    def describe(self, headings: Headings) -> str:
        return headings.word("in_subcorpus", described(self.where), self.size)

    def examples(self, ids: Collection[str] | None = None) -> pl.DataFrame:
        places = self.counts.documents.table.filter(self.met)
        own = self.whole.examples(ids).join(
            places, metadata.PLACE, "semi", nulls_equal=True, maintain_order="left"
        )
        return own.with_columns(rank=pl.int_range(1, pl.len() + 1, dtype=pl.Int32).over("id"))

    def frames(self, verbs: Collection[str] | None = None) -> Frames:
        return Frames(schema.empty(schema.FRAMES), schema.empty(schema.FILLERS))


def whole(snapshot: Snapshot) -> Snapshot:
    """The whole corpus's snapshot, in which typed words are looked up."""
    return snapshot.whole if isinstance(snapshot, Subcorpus) else snapshot


def _with_marginals(
    table: pl.LazyFrame, instances: pl.LazyFrame, wanted: pl.DataFrame, *, distinct: bool
) -> pl.LazyFrame:
    size = pl.len().cast(pl.Int64)
    bases = instances.filter(_among("left", wanted))
    by_relation = instances.group_by(relation=RELATION)
    relations = by_relation.agg(
        relation_freq=size,
        relation_pairs=(pl.col("left").hash() ^ pl.col("right")).n_unique() if distinct else pl.lit(1),
    )
    collocates = instances.filter(_among("right", wanted)).group_by("right").agg(collocate_freq=size)
    return (
        table.with_columns(relation=RELATION)
        .join(bases.group_by("left").agg(base_freq=size), on="left")
        .join(collocates, on="right")
        .join(bases.filter(_among("right", wanted)).group_by(PAIR).agg(pair_freq=size), on=PAIR)
        .join(relations, on="relation")
    )


def within(
    snapshot: Snapshot, pairs: pl.DataFrame, where: Mapping[str, str] | None, *, log_ratio: bool = True
) -> tuple[Snapshot, pl.DataFrame]:
    """A snapshot and some of its collocations, as they are in a subcorpus if there are any conditions."""
    if not where:
        return snapshot, pairs
    part = Subcorpus(snapshot, where, log_ratio=log_ratio)
    return part, part.recounted(pairs)


def spread(found: Entries, name: str, limit: int | None = None) -> pl.DataFrame:
    """The counts of some entries' words, and then of their collocations, for each value of some metadata."""
    part = found.snapshot if isinstance(found.snapshot, Subcorpus) else None
    counts = part.counts if part else Counts(found.snapshot)
    values = counts.documents.values(name).with_columns(name=pl.lit(metadata.folded(name)))
    values = divisions.dividing(values, counts.documents.table.height).drop("name")
    values = values.filter(pl.lit(part.met).gather("row")) if part else values
    if values.is_empty():
        raise LexgraphError(f"{name!r} does not divide these documents. Choose other metadata.")
    if (different := values["value"].n_unique()) > MOST_VALUES:
        problem = f"These documents have {different:,} values of {name!r}, and {MOST_VALUES} is the most."
        raise LexgraphError(f"{problem} Choose other metadata, or fewer documents with --where.")
    members = occurrences.members(counts.portions, values)
    number = pl.col("value").cast(pl.Float64, strict=False)
    sizes = members.group_by("value").agg(pl.sum("words")).sort(number, "value", nulls_last=True)
    pairs = found.items.unique(["pos", "id"], keep="first", maintain_order=True)
    pairs = pairs if limit is None else pairs.filter(pl.int_range(pl.len()).over("pos") < limit)
    known = counts.words(numbers.lemmas(pairs))
    heads = found.words.select("pos", id=keys.entry_id(), wording="lemma", base="lemma")
    rows = pl.concat(
        [heads, pairs.select("pos", "id", "wording", "base", "collocate", "relation")], how="diagonal"
    )
    order = pl.Enum(found.sections()["pos"].unique(maintain_order=True))
    counted = counts.summed(
        counts.numbered(pairs.unique("id"), known), known.join(heads, "id", "semi"), members
    )
    return (
        rows.sort(pl.col("pos").cast(order), maintain_order=True)
        .with_columns(name=pl.lit(name))
        .join(sizes, how="cross", maintain_order="left_right")
        .join(counted, on=["id", "value"], how="left", maintain_order="left")
        .with_columns(pl.col("freq", "documents").fill_null(0))
        .select(pl.exclude("words"), "words", per_million=spreads.PER_MILLION)
    )
