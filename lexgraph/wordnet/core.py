"""What a wordnet answers, as tables and sparse matrices, for many words or synsets at once."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl
from numpy.typing import ArrayLike

from lexgraph import schema
from lexgraph.wordnet import builtin
from lexgraph.wordnet.hierarchy import Hierarchy, Ints, Links, firsts
from lexgraph.wordnet.lookup import Index, parts_of_speech, strings
from lexgraph.wordnet.tables import HYPERNYMS, LETTERS, Tables, fold

if TYPE_CHECKING:
    from lexgraph.wordnet.walks import Matrix

Tags = Iterable[str | None] | str | None


class SynsetGraph:
    """Synsets are numbered by their rows in `tables.synsets`; every matrix has a column for each."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.size = tables.synsets.height
        self.language: str = tables.info["language"]

    def __repr__(self) -> str:
        return f"<Wordnet {self.tables.info['id']}:{self.tables.info['version']} ({self.language})>"

    def describe(self) -> dict[str, Any]:
        """Provenance, `counts` and `warnings`, ready for JSON."""
        return copy.deepcopy(self.tables.info)

    # Words

    def lookup(self, lemmas: Iterable[str] | str, pos: Tags = None) -> pl.DataFrame:
        """One row for each sense of each word, commonest first. `pos` is one UPOS tag, or one for each word.

        `word` is the index in `lemmas`, `lemma` the wordnet's spelling, `synset` the row and `sense` the id;
        `entry` is the row in `tables.senses`.
        `rank` and `count` are the wordnet's, and `weight` is a prior from both that sums to 1 for a word.
        `match` is exact, spelling, inflection, reflexive or part. For `part` only a piece was found
        (*carry* for *carry over*), so those senses are evidence about the word but not its own.
        """
        words = strings(lemmas)
        found = self.index.find(words, parts_of_speech(pos, len(words)))
        return found.with_columns(self.sense_ids.gather(found["synset"]))

    def own_senses(self, lemmas: Iterable[str] | str, pos: Tags = None) -> pl.DataFrame:
        """`lookup`, without the senses of a word's pieces."""
        return self.lookup(lemmas, pos).filter(pl.col("match") != "part")

    def coverage(self, words: pl.DataFrame) -> dict[str, Any]:
        """The share of the content words in a table of `schema.WORDS` that this wordnet knows."""
        words = words.filter(pl.col("pos").is_in(list(LETTERS)))
        found = self.own_senses(words["lemma"], words["pos"])
        known = words[found["word"].unique()]
        tokens, known_tokens = int(words["freq"].sum()), int(known["freq"].sum())
        return {
            "types": known.height / max(words.height, 1),
            "tokens": known_tokens / max(tokens, 1),
            "known_types": known.height,
            "all_types": words.height,
            "known_tokens": known_tokens,
            "all_tokens": tokens,
        }

    @cached_property
    def index(self) -> Index:
        return Index(self.tables)

    # Synsets

    @cached_property
    def sense_ids(self) -> pl.Series:
        """For each row, the ILI id, else `wordnet:version:synset`."""
        prefix = f"{self.tables.info['id']}:{self.tables.info['version']}:"
        return self.tables.synsets.select(sense=pl.coalesce("ili", prefix + pl.col("id"))).to_series()

    def rows(self, senses: Iterable[str | None] | str) -> Ints:
        """The row of each sense id, or -1."""
        rows = strings(senses).replace_strict(self.sense_ids, np.arange(self.size), default=-1)
        return rows.cast(pl.Int64).to_numpy()

    @cached_property
    def lemmas(self) -> pl.Series:
        """For each row, the list of its words."""
        named = self.tables.senses.sort("synset", "position").group_by("synset").agg(lemmas="lemma")
        return self._by_row(named)["lemmas"].fill_null([])

    def _by_row(self, table: pl.DataFrame) -> pl.DataFrame:
        rows = pl.select(synset=pl.int_range(self.size, dtype=pl.Int32))
        return rows.join(table, on="synset", how="left", maintain_order="left")

    @cached_property
    def numbered(self) -> pl.DataFrame:
        """For each sense, the `lemma`, `letter` and `number` of a name. NLTK counts satellites apart."""
        senses = self.tables.senses
        letters = self.tables.synsets["pos"].replace_strict(LETTERS, default="x").gather(senses["synset"])
        rows = senses["tag"].str.starts_with("5").arg_true()
        word = fold(pl.col("lemma"))
        numbers = senses[rows].select(pl.col("rank").rank("dense").over(word).cast(pl.Int32)).to_series()
        return senses.select(
            "lemma", letter=letters.scatter(rows, "s"), number=senses["rank"].scatter(rows, numbers)
        )

    @cached_property
    def names(self) -> pl.Series:
        """For each row, its first word with that word's sense number, as in `dog.n.01`, else its id."""
        synsets = self.tables.synsets
        by_position = self.numbered.hstack(self.tables.senses.select("synset", "position")).sort("position")
        named = self._by_row(by_position.unique("synset", keep="first"))
        name = pl.concat_str(
            pl.col("lemma").str.to_lowercase().str.replace_all(" ", "_", literal=True),
            "letter",
            pl.col("number").cast(pl.String).str.zfill(2),
            separator=".",
        )
        return synsets.hstack(named).select(name=name.fill_null(pl.col("id"))).to_series()

    def labels(self, rows: ArrayLike) -> pl.Series:
        """A word for each synset: its first, else the English one, else its definition."""
        rows = np.asarray(rows, np.int64)
        labels = self.lemmas.gather(rows).list.first()
        if labels.has_nulls():
            english = pl.Series(self.english_rows[rows]).replace(-1, None)
            labels = labels.fill_null(SynsetGraph(builtin.english()).lemmas.gather(english).list.first())
        described = self.tables.synsets[rows].select(pl.coalesce("definition", "id")).to_series()
        return labels.fill_null(described).alias("label")

    def in_words(self, senses: Iterable[str | None]) -> pl.Series:
        """What to show beside each sense id: its definition, else its word. An unknown id gives null."""
        rows = self.rows(senses)
        known = np.flatnonzero(rows >= 0)
        said = self.tables.synsets["definition"].gather(rows[known]).fill_null(self.labels(rows[known]))
        return (
            pl.repeat(None, len(rows), dtype=pl.String, eager=True).scatter(known, said).alias("definition")
        )

    def related(self, *relations: str) -> pl.DataFrame:
        """The distinct `source` and `target` rows that any of these relations links: `related("antonym")`."""
        links = self.tables.relations.filter(pl.col("relation").is_in(relations))
        return links.select("source", "target").unique(maintain_order=True)

    def concepts(self, senses: Iterable[str | None]) -> pl.DataFrame:
        """These senses and all their hypernyms, in `schema.CONCEPTS`. Unknown ids are left out."""
        rows = np.unique(self.rows(senses))
        rows = np.unique(self.hierarchy.closure(rows[rows >= 0]).synset)
        links = self.related(*HYPERNYMS)
        parents = (
            links.with_columns(self.sense_ids.gather(links["target"]))
            .group_by("source")
            .agg(hypernyms="sense")
        )
        table = (
            self.tables.synsets.with_columns(self.sense_ids, self.lemmas, synset="id")[rows]
            .with_columns(source=pl.Series(rows, dtype=pl.Int32))
            .join(parents, on="source", how="left", maintain_order="left")
        )
        return schema.conform(table.with_columns(pl.col("hypernyms").fill_null([])), schema.CONCEPTS)

    @cached_property
    def english_rows(self) -> Ints:
        """For each row, the built-in English synset of the same ILI id, else the nearest above it, or -1.

        A model fitted to the built-in graph reads any wordnet through this. The built-in word lists
        share their rows with English.
        """
        linked = builtin.english_rows(pl.coalesce("ili", "near")).fill_null(-1).cast(pl.Int64)
        rows = self.tables.synsets.select(linked).to_series().to_numpy(writable=True)
        unlinked = np.flatnonzero(rows < 0)
        if 0 < len(unlinked) < self.size:
            item, synset, distance = self.hierarchy.closure(unlinked)
            order = np.lexsort((distance, rows[synset] < 0, item))
            rows[unlinked] = rows[synset[order][firsts(item[order])]]
        return rows

    # The hierarchy

    @cached_property
    def hierarchy(self) -> Hierarchy:
        links = self.tables.relations.filter(pl.col("relation").is_in(HYPERNYMS))
        source, target, cyclic = (links[name].to_numpy() for name in ("source", "target", "cyclic"))
        return Hierarchy(source, target, cyclic, self.size)

    def closure(self, rows: ArrayLike | None = None, *, modifiers: bool = False) -> pl.DataFrame:
        """The ancestors of each `item` of `rows` (default: all), itself included, with their `distance`.

        With `modifiers`, an adjective leads to the head of its cluster and the noun of its attribute, and
        an adverb or relational adjective to the word that it is made from.
        """
        rows = np.arange(self.size) if rows is None else np.asarray(rows, np.int64)
        known = np.flatnonzero(rows >= 0)
        item, synset, distance = (
            self._upwards.closure(rows[known]) if modifiers else self.hierarchy.closure(rows[known])
        )
        return pl.DataFrame({"item": known[item], "synset": synset, "distance": distance})

    @cached_property
    def _upwards(self) -> Links:
        relation, pos = pl.col("relation"), pl.lit(self.tables.synsets["pos"]).gather("source")
        # A head adjective is the one with an antonym; the rest of its cluster is similar to it.
        heads = self.related("antonym")["source"].implode()
        to_head = (relation == "similar") & pl.col("target").is_in(heads) & ~pl.col("source").is_in(heads)
        onwards = relation.is_in(["pertainym", "participle", "attribute"]) | to_head
        links = self.tables.relations.filter(
            relation.is_in(HYPERNYMS) | (pos.is_in(["ADJ", "ADV"]) & onwards)
        )
        return Links(links["source"].to_numpy(), links["target"].to_numpy(), self.size)

    # Sparse features

    def sense_matrix(self, lemmas: Iterable[str] | str, pos: Tags = None) -> Matrix:
        """Words by synsets, holding the weights of `lookup`. An unknown word has an empty row."""
        from lexgraph.wordnet.walks import matrix

        words = strings(lemmas)
        found = self.lookup(words, pos)
        return matrix(found["word"], found["synset"], found["weight"], (len(words), self.size))

    def hypernym_features(self, seeds: Matrix | ArrayLike, *, decay: float = 1.0) -> Matrix:
        """`decay ** distance` for each ancestor, as in `closure(modifiers=True)`.

        Here and below, `seeds` is a list of rows (-1 for none) or a matrix of weights like `sense_matrix`.
        """
        from lexgraph.wordnet.walks import matrix

        weights = self._seeds(seeds)
        used = np.unique(weights.indices).astype(np.int64)
        item, synset, distance = self._upwards.closure(used)
        return weights @ matrix(used[item], synset, decay**distance, (self.size, self.size))

    @cached_property
    def lexfiles(self) -> list[str]:
        """The lexicographer files, such as `noun.feeling`: the columns of `lexfile_features`."""
        return self.tables.synsets["lexfile"].drop_nulls().unique().sort().to_list()

    def lexfile_features(self, seeds: Matrix | ArrayLike) -> Matrix:
        from lexgraph.wordnet.walks import one_hot

        files = self.tables.synsets["lexfile"].cast(pl.Enum(self.lexfiles)).to_physical().cast(pl.Int64)
        return self._seeds(seeds) @ one_hot(files.fill_null(-1).to_numpy(), len(self.lexfiles))

    def walk(
        self, seeds: Matrix | ArrayLike, *, steps: int = 3, damping: float = 0.85, floor: float = 1e-4
    ) -> Matrix:
        """Personalised PageRank from each seed over all relations, without the shares under `floor`."""
        from lexgraph.wordnet.walks import personalised_pagerank

        return personalised_pagerank(
            self._seeds(seeds), self._step, steps=steps, damping=damping, floor=floor
        )

    @cached_property
    def _step(self) -> Matrix:
        from lexgraph.wordnet.walks import transitions

        return transitions(self.tables.relations, self.size)

    def _seeds(self, seeds: Matrix | ArrayLike) -> Matrix:
        from scipy import sparse

        from lexgraph.wordnet.walks import Matrix, one_hot

        if sparse.issparse(seeds):
            return Matrix(seeds, dtype=np.float32)
        return one_hot(np.asarray(seeds, np.int64), self.size)
