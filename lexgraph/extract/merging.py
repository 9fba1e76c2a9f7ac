"""From counted shards to the corpus's tables."""

from functools import cached_property, partial
from pathlib import Path

import polars as pl

from lexgraph import languages, progress, schema
from lexgraph.corpus import Batch
from lexgraph.extract import frames, pairs, sentences, shards, vocabulary
from lexgraph.extract.sentences import Part
from lexgraph.extract.settings import Counting
from lexgraph.extract.shuffle import Shuffle
from lexgraph.extract.workers import Workers

_ORDER = ["relation", "base", "base_pos", "marker", "collocate", "collocate_pos"]


class Merger:
    """Drops repeated sentences at once, and makes each table when asked."""

    def __init__(
        self, lang: str, folders: list[Path], workers: Workers, scratch: Path, *, keep_repeats: bool = False
    ) -> None:
        self.rules = languages.rules(lang)
        self.workers, self.shuffle = workers, Shuffle(workers, scratch)
        if not folders:
            nothing = Batch(schema.empty(schema.TOKENS), schema.empty(schema.SENTENCES))
            folders = [
                shards.save(scratch / "empty", shards.count(nothing, lang, Counting()), compress=False)
            ]
        self.parts = sentences.without_repeats(folders, self.shuffle, keep_repeats=keep_repeats)

    @cached_property
    def vocabulary(self) -> pl.DataFrame:
        return vocabulary.count(self.parts, self.rules, self.workers)

    def pairs(self, min_freq: int) -> pl.DataFrame:
        """Scored pairs, the strongest first within each relation."""
        table, _ = pairs.merge(
            self.parts, self.vocabulary, self.rules, self.shuffle, min_freq=min_freq, quotations=None
        )
        table = table.sort("relation", -pl.col("log_likelihood"), *_ORDER[1:])
        return schema.conform(table, {**schema.KEY, **schema.COUNTS, **schema.SCORES})

    def collocations(
        self, min_freq: int, wanted: pl.Expr, examples: int
    ) -> tuple[pl.DataFrame, pl.DataFrame]:
        """The wanted pairs with their usage, and their examples. The column `pair` joins the two."""
        table, best = pairs.merge(
            self.parts, self.vocabulary, self.rules, self.shuffle, min_freq=min_freq, quotations=examples
        )
        assert best is not None
        table = table.with_columns(pl.col(*schema.KEY).cast(pl.String)).filter(wanted)
        best = best.join(table.select("pair", "swapped"), on="pair")
        by_shard = best.partition_by("shard", as_dict=True) or {(0,): best}
        quoted = []
        with progress.task("Choosing examples", len(by_shard)) as advance:
            for some in self.workers.map(
                pairs.quote, ((self.parts[n], rows) for (n,), rows in by_shard.items())
            ):
                quoted.append(some.select("pair", "rank", *schema.QUOTATION))
                advance(1)
        return table.drop("swapped"), pl.concat(quoted)

    def instances(self, wanted: pl.DataFrame) -> pl.DataFrame:
        """Every instance of the pairs in a table with `id` and `schema.KEY`, quoted, in the corpus's order."""
        return pl.concat(self.workers.map(pairs.instances, ((part, wanted) for part in self.parts)))

    def words(self) -> pl.DataFrame:
        return schema.conform(self.vocabulary, schema.WORDS).sort("lemma", "pos")

    def frames(self, min_freq: int) -> tuple[pl.DataFrame, pl.DataFrame]:
        rows = sum(sentences.height(part.folder, "frames") for part in self.parts) // 3
        tasks = [(part,) for part in self.parts]
        reduce = partial(frames.tables, min_freq=min_freq)
        found = list(self.shuffle.merge("Counting frames", _frames, tasks, rows, "frame", reduce))
        verbs, fillers = (pl.concat(tables) for tables in zip(*found, strict=True))
        verbs = vocabulary.respelled(verbs, self.vocabulary, verb=pl.lit("VERB"))
        fillers = vocabulary.respelled(fillers, self.vocabulary, verb=pl.lit("VERB"), noun=pl.lit("NOUN"))
        return frames.finish(verbs, fillers, min_freq)

    def metadata(self) -> pl.DataFrame:
        return pl.concat(part.read("metadata") for part in self.parts).unique().sort(pl.all())


def _frames(part: Part) -> pl.DataFrame:
    return part.keeping(part.read("frames")).drop("sentence")
