"""From counted shards to the corpus's tables."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

import numpy as np
import polars as pl

from lexgraph import languages, progress, schema
from lexgraph.corpus import Batch
from lexgraph.extract import frames
from lexgraph.extract.counting import jian, pairs, phrases, sentences, shards, usual, vocabulary
from lexgraph.extract.counting.folders import save
from lexgraph.extract.counting.listing import without_misread_clauses
from lexgraph.extract.counting.phrases import EXTENDS, IS_PREPOSITIONAL
from lexgraph.extract.counting.sentences import Part
from lexgraph.extract.counting.shuffle import Shuffle
from lexgraph.extract.counting.workers import Workers
from lexgraph.extract.settings import Counting
from lexgraph.extract.syntax.words import word_hashes
from lexgraph.io import files
from lexgraph.io.metadata import PLACE
from lexgraph.linguistics.coded import rewritten


class Merger:
    """Drops repeated sentences at once, and makes each table when asked."""

    def __init__(
        self, lang: str, folders: list[Path], workers: Workers, scratch: Path, *, keep_repeats: bool = False
    ) -> None:
        self.lang, self.grammar = lang, languages.load(lang).grammar
        self.workers, self.shuffle = workers, Shuffle(workers, scratch)
        if not folders:
            nothing = Batch(schema.empty(schema.TOKENS), schema.empty(schema.SENTENCES))
            folders = [save(scratch / "empty", shards.count(nothing, lang, Counting()), compress=False)]
        parts = sentences.without_repeats(folders, self.shuffle, keep_repeats=keep_repeats)
        self.parts = jian.decide(parts, self.shuffle)

    @cached_property
    def vocabulary(self) -> pl.DataFrame:
        return vocabulary.count(self.parts, self.lang, self.workers)

    @cached_property
    def strings(self) -> pl.DataFrame:
        return self._all("strings").unique("hash")

    def _all(self, name: str) -> pl.DataFrame:
        return pl.scan_ipc(
            [files.for_polars(part.folder / f"{name}.arrow") for part in self.parts], glob=False
        ).collect()

    def _spelled_out(self, table: pl.DataFrame, words: list[str], strings: list[str]) -> pl.DataFrame:
        """Turn hashes back into text. A word also gets its `_pos`, and its `_place` in code-point order."""
        for name in words:
            place = vocabulary.places(table[name], self.vocabulary)
            found = self.vocabulary.select("lemma", "pos")[place]
            table = table.with_columns(
                **{name: found["lemma"], f"{name}_pos": found["pos"], f"{name}_place": place}
            )
        known = self.strings
        return table.with_columns(
            pl.col(strings).replace_strict(known["hash"], known["text"], default=None, return_dtype=pl.String)
        )

    def pairs(self, min_freq: int) -> pl.DataFrame:
        """Scored pairs, the strongest first within each relation."""
        table, _ = pairs.merge(self.parts, self.vocabulary, self.shuffle, min_freq=min_freq, quotations=None)
        table = self._spelled_out(table, ["base", "collocate"], ["marker"]).with_columns(
            pl.col("marker").fill_null("")
        )
        order = table.select(
            pl.arg_sort_by(
                pl.col("relation").to_physical(),
                -pl.col("log_likelihood"),
                pl.col("base_place").cast(pl.UInt64) * 2**32 + pl.col("collocate_place"),
                "marker",
            )
        )
        columns = {**schema.KEY, **schema.COUNTS, **schema.SCORES}
        return schema.conform(table.select(list(columns))[order.to_series()], columns)

    def collocations(
        self, min_freq: int, wanted: pl.Expr, examples: int, *, only: pl.DataFrame | None = None
    ) -> tuple[pl.DataFrame, pl.DataFrame]:
        """The wanted pairs with their usage, and their examples. The column `pair` joins the two.

        A row that `extends` a pair is a phrase, and a `fragment` hardly occurs outside another row.
        With `only`, a table with `id`, `schema.KEY` and `THIRD`, nothing else is looked for.
        """
        hashes = None if only is None else self._hashed(only)["pair"]
        table, best = pairs.merge(
            self.parts, self.vocabulary, self.shuffle, min_freq=min_freq, quotations=examples, only=hashes
        )
        assert best is not None
        table = table.with_columns(pl.col("relation").cast(pl.String), third_word="third")
        table = self._spelled_out(table, ["base", "collocate", "third"], ["marker", "preposition"])
        table = table.with_columns(
            collocate=pl.when(IS_PREPOSITIONAL).then("marker").otherwise("collocate"),
            collocate_pos=pl.when(IS_PREPOSITIONAL)
            .then(pl.lit("ADP"))
            .otherwise(pl.col("collocate_pos").cast(pl.String)),
            marker=pl.when(~IS_PREPOSITIONAL).then("marker"),
        )
        table = table.with_columns(pl.col(*schema.KEY).cast(pl.String).fill_null("")).filter(wanted)
        if min_freq > 1:  # where one instance is enough, everything is worth a look
            table = table.filter(~pl.col("unclear"))
        table = without_misread_clauses(self._worded(phrases.settled(table)))
        quoted = self._fetched(
            "Choosing examples", usual.quoted, best.join(table.select("pair", "swapped"), on="pair")
        )
        columns = (
            "pair",
            "fragment",
            *schema.KEY,
            *schema.COUNTS,
            *schema.SCORES,
            *schema.USAGE,
            *schema.THIRD,
        )
        return table.select(*columns, extends=EXTENDS), quoted.select("pair", "rank", *schema.QUOTATION)

    def _worded(self, table: pl.DataFrame) -> pl.DataFrame:
        """With each `wording`. The `third` word of "take the cost into account" is known only then."""
        found = self._fetched("Choosing wordings", usual.worded, table.select(*usual.ADDRESS, "lost_article"))
        spelled = rewritten(pl.col("wording"), [(" - ", "-"), *self.grammar.spelling])
        shown = pl.when(pl.col("complement") | (pl.col("relation") == "proper_name")).then("complement_word")
        table = table.join(found.with_columns(spelled), on="pair").with_columns(
            third=pl.coalesce("third_word", shown)
        )
        # "Take care of children" needs no *of* after it.
        said = pl.col("wording").str.contains(pl.format(" {} ", "preposition"), literal=True)
        return self._spelled_out(table, ["third"], []).with_columns(
            pl.col("third_pos").cast(pl.String),
            preposition=pl.when(~said | pl.col("third").is_null()).then("preposition"),
        )

    def _fetched(
        self, description: str, fetch: Callable[[Part, pl.DataFrame], pl.DataFrame], rows: pl.DataFrame
    ) -> pl.DataFrame:
        by_shard = rows.partition_by("shard", as_dict=True) or {(0,): rows}
        found = []
        with progress.task(description, len(by_shard)) as advance:
            for some in self.workers.map(fetch, ((self.parts[n], own) for (n,), own in by_shard.items())):
                found.append(some)
                advance(1)
        return pl.concat(found)

    def _hashed(self, wanted: pl.DataFrame) -> pl.DataFrame:
        """Each pair's `id`, its hash in the shards, and whether they have its words the other way round."""
        base, collocate, third = (
            word_hashes(wanted[role], wanted[f"{role}_pos"], self.lang)
            for role in ("base", "collocate", "third")
        )
        words = wanted.select(
            marker=pl.when(IS_PREPOSITIONAL).then("collocate").otherwise("marker"),
            lexical=~IS_PREPOSITIONAL,
            third=pl.when(pl.col("third").is_not_null()).then(pl.Series(third)),
        )
        swapped = wanted.select(schema.EQUALS).to_series().to_numpy() & (base > collocate)
        base, collocate = np.where(swapped, collocate, base), np.where(swapped, base, collocate)
        marker = shards.marker_hashes(words["marker"])
        pair = shards.pair_hashes(wanted["relation"], base, marker, collocate * words["lexical"].to_numpy())
        return wanted.select("id").with_columns(
            phrases.hashes(pl.Series(pair), words["third"]), swapped=swapped
        )

    def words(self) -> pl.DataFrame:
        return schema.conform(self.vocabulary, schema.WORDS)

    def frames(self, min_freq: int) -> tuple[pl.DataFrame, pl.DataFrame]:
        size = sum(part.heights["frames"] for part in self.parts) * 150
        tasks = [(part,) for part in self.parts]
        reduce = partial(frames.count, min_freq=min_freq)
        found = list(self.shuffle.merge("Counting frames", _frames, tasks, size, "verb", reduce))
        verbs, fillers = frames.scored(found)
        return frames.in_order(
            self._spelled_out(verbs, ["verb"], ["frame"]),
            self._spelled_out(fillers, ["verb", "noun"], ["frame", "slot"]),
        )

    @cached_property
    def documents(self) -> pl.DataFrame:
        """The `source` and `document` of each, in the corpus's order."""
        places = (part.read("texts", PLACE).unique(maintain_order=True) for part in self.parts)
        return pl.concat(places).unique(maintain_order=True)

    def metadata(self) -> pl.DataFrame:
        return self._all("metadata").unique().sort(pl.all())


def _frames(part: Part) -> pl.DataFrame:
    return part.keeping(part.read("frames")).drop("sentence")
