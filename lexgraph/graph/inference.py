"""The collocates that a noun probably takes, by the votes of the nouns that are most like it."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import polars as pl
from scipy import sparse

from lexgraph import schema
from lexgraph.classify import vectors, words
from lexgraph.classify.neural import Floats
from lexgraph.graph.network import Network
from lexgraph.io.tables import nfc
from lexgraph.lexicon.entries import RELATION_ORDER
from lexgraph.wordnet.walks import Matrix, matrix, unit_rows

INFERRED: schema.Columns = {
    "base": pl.String,
    "relation": pl.String,
    "marker": pl.String,
    "collocate": pl.String,
    "collocate_pos": pl.String,
    "lf": pl.String,  # the one that the voters have with this collocate
    "score": pl.Float64,  # the share of the votes
    "status": pl.String,  # always "inferred"
    "like": pl.List(pl.String),  # the nearest nouns' collocations
}

SLOT = ["relation", "marker", "collocate", "collocate_pos"]

VOTERS = 300
HYPERNYMS, WALK, COLLOCATES, VECTOR = 0.6, 1.0, 1.0, 1.5
"""The weights of the four similarities."""
PRIOR, MOST_PRIOR = 0.02, 5.0
"""Every noun also gets this small vote, up to this much in all. It decides where no noun is much alike."""

_BATCH = 100


class _Profiles(NamedTuple):
    hypernyms: Matrix
    walks: Matrix
    collocates: Matrix
    vectors: Floats


class Inference:
    """Learns from `pairs`, some of the network's collocations whose bases are nouns."""

    def __init__(self, network: Network, pairs: pl.DataFrame) -> None:
        self._network = network
        self._nouns = pairs.select("base").unique().sort("base").with_row_index("noun")
        self._slots = pairs.select(SLOT).unique().sort(SLOT).with_row_index("slot")
        self._pairs = pairs.join(self._nouns, on="base").join(self._slots, on=SLOT)
        known, count = self._profiles(self._nouns["base"]), self._nouns.height
        self._rarities = [
            sparse.diags_array(
                np.log((1 + count) / np.bincount(part.indices, minlength=part.shape[1]).clip(1))
            )
            for part in (known.hypernyms, known.collocates)
        ]
        self._centre = known.vectors.sum(axis=0) / max(count, 1)
        links, self._vectors = self._scaled(known)
        self._links = links.T.tocsr()

    def _profiles(self, nouns: pl.Series) -> _Profiles:
        wordnet = self._network.wordnet
        senses = wordnet.sense_matrix(nouns, "NOUN")
        own = nouns.to_frame("base").with_row_index("row").join(self._pairs, on="base")
        read = words.read(
            pl.DataFrame({"text": nouns}).with_columns(pos=pl.lit("NOUN")), self._network.snapshot.lang
        )
        return _Profiles(
            wordnet.hypernym_features(senses),
            wordnet.walk(senses).sqrt(),
            matrix(own["row"], own["slot"], 1, (len(nouns), self._slots.height)),
            vectors.unit(vectors.of_words(read) + vectors.of_concepts(words.sense_matrix(read))),
        )

    def _scaled(self, profiles: _Profiles) -> tuple[Matrix, Floats]:
        """Rows whose products are weighted cosines. What few nouns have counts for more."""
        parts = (
            (profiles.hypernyms @ self._rarities[0], HYPERNYMS),
            (profiles.walks, WALK),
            (profiles.collocates @ self._rarities[1], COLLOCATES),
        )
        links = [unit_rows(Matrix(part, dtype=np.float32)) * np.sqrt(weight) for part, weight in parts]
        centred = (profiles.vectors - self._centre) * profiles.vectors.any(axis=1, keepdims=True)
        return sparse.hstack(links, format="csr", dtype=np.float32), vectors.unit(centred)

    def _votes(self, nouns: pl.Series, links: Matrix, own_vectors: Floats) -> Matrix:
        """These nouns by the known ones: the similarity of each of the nearest."""
        alike = (links @ self._links).toarray() + VECTOR * (own_vectors @ self._vectors.T).clip(0) ** 2
        itself = nouns.to_frame("base").with_row_index("row").join(self._nouns, on="base")
        alike[itself["row"].to_numpy(), itself["noun"].to_numpy()] = 0
        if self._nouns.height > VOTERS:
            alike[alike < np.partition(alike, -VOTERS, axis=1)[:, [-VOTERS]]] = 0
        return Matrix(alike)

    def infer(self, nouns: pl.Series, allowed: pl.DataFrame, known: pl.DataFrame, limit: int) -> pl.DataFrame:
        """For each noun and relation, the `limit` likeliest collocates that are not among the `known` pairs.

        Only the `allowed` collocations vote.
        """
        pairs = self._pairs.join(allowed, on="id", how="semi")
        if pairs.is_empty() or nouns.is_empty():
            return schema.empty(INFERRED)
        takes = matrix(pairs["noun"], pairs["slot"], 1, (self._nouns.height, self._slots.height))
        usual = takes.sum(axis=0) / self._nouns.height
        prior = min(PRIOR * self._nouns.height, MOST_PRIOR)
        links, own_vectors = self._scaled(self._profiles(nouns))
        parts = []
        for start in range(0, len(nouns), _BATCH):
            batch = slice(start, start + _BATCH)
            votes = self._votes(nouns[batch], links[batch], own_vectors[batch])
            cells = (votes @ takes).tocoo()
            score = (cells.data + prior * usual[cells.col]) / (votes.sum(axis=1)[cells.row] + prior)
            table = self._slots[cells.col].with_columns(
                base=nouns[batch].gather(cells.row), row=cells.row, score=score
            )
            key = [pl.col(name).str.to_lowercase() for name in ("base", *SLOT)]
            table = table.join(known, on=key, how="anti").sort(
                "row", RELATION_ORDER, -pl.col("score").round(6), "slot"
            )
            best = table.filter(pl.int_range(pl.len()).over("row", "relation") < limit)
            parts.append(_with_evidence(best, pairs, votes))
        return schema.conform(pl.concat(parts).with_columns(status=pl.lit("inferred")), INFERRED)


def nouns_meant(network: Network, typed: Iterable[str] | str) -> pl.Series:
    """The lemmas of some nouns. One that the graph lacks will do if the corpus has it, or the wordnet its head."""
    names = [nfc(name) for name in ([typed] if isinstance(typed, str) else typed)]
    found = network.find(names, "noun").drop_nulls("word").filter(pos="NOUN")
    lemmas = dict(found.select("item", "lemma").iter_rows())
    if missing := [index for index in range(len(names)) if index not in lemmas]:
        counted = network.snapshot.built("words", pl.col("pos") == "NOUN")["lemma"]
        spelling = dict(zip(counted.str.to_lowercase(), counted, strict=True))
        with_head = set(network.wordnet.lookup([names[index] for index in missing], "NOUN")["word"])
        for place, index in enumerate(missing):
            name = names[index]
            if name.lower() not in spelling and place not in with_head:
                raise network.unknown(name, "noun")
            lemmas[index] = spelling.get(name.lower(), name)
    return pl.Series([lemmas[index] for index in range(len(names))], dtype=pl.String).unique(
        maintain_order=True
    )


def _with_evidence(best: pl.DataFrame, pairs: pl.DataFrame, votes: Matrix) -> pl.DataFrame:
    key, cells = ["row", "slot"], votes.tocoo()
    voters = pl.DataFrame({"row": cells.row, "noun": cells.col, "vote": cells.data})
    evidence = best.select(key).join(pairs.select("slot", "noun", "lf", "wording"), on="slot")
    evidence = evidence.join(voters, on=["row", "noun"]).sort(-pl.col("vote"), "noun")
    like = evidence.group_by(key).agg(like=pl.col("wording").head(3))
    # Squared, so that a few close nouns outvote many distant ones.
    labels = evidence.drop_nulls("lf").group_by(*key, "lf").agg((pl.col("vote") ** 2).sum())
    labels = labels.sort(-pl.col("vote"), "lf").unique(key, keep="first")
    return best.join(like, on=key, maintain_order="left").join(
        labels, on=key, how="left", maintain_order="left"
    )
