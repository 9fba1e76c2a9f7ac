"""The built-in network. It weighs the neighbours' votes, the votes that the two words' walks meet, and the words.

`scripts/fit_network.py` fits it to the built-in pairs of all languages.
"""

import hashlib
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.special import softmax

from lexgraph.classify import families, features, vectors, words
from lexgraph.classify.features import Described, Side
from lexgraph.classify.neighbours import CLASSES, class_numbers
from lexgraph.classify.neural import Floats
from lexgraph.classify.pairs import WORDS
from lexgraph.classify.threads import batches, in_threads
from lexgraph.linguistics.inventory import FUNCTIONS
from lexgraph.linguistics.relations import RELATIONS
from lexgraph.wordnet.hierarchy import Ints
from lexgraph.wordnet.walks import Matrix, matrix, scale_rows

PATH = vectors.FOLDER / "network" / "weights.npz"

ENDING_COLUMNS, MARKER_COLUMNS = 96, 64
AT_ONCE = 2048

Array = Any
"""NumPy's when the network labels, PyTorch's when it is fitted."""


class Network(NamedTuple):
    weights: Mapping[str, Floats]
    walk_votes: Mapping[str, Matrix]
    """For each role, synsets by `CLASSES`: the labels that the words of each synset have, in any language."""
    builtin_digest: str
    training_pairs: int

    def chances(self, asked: Described, votes: NDArray[np.float16], *, counted: bool) -> Floats:
        """Pairs by `CLASSES`. A relation that has no family gives a row of zeros."""

        def of_words(role: str) -> tuple[Floats, Floats]:
            side = asked.side(role)
            return tower(self.weights, role, word_inputs(side)), walk_inputs(
                side.walks, self.walk_votes[role]
            )

        (bases, base_walks), (collocates, collocate_walks) = in_threads(of_words, WORDS)
        relations, markers = construction(asked)
        chances = np.zeros((asked.pairs.height, len(CLASSES)), np.float32)

        def judge(rows: Ints) -> None:
            """The rows have one relation. It admits few of the classes, and the rest need not be weighed."""
            if len(classes := np.flatnonzero(admitted()[relations[rows[0]]])):
                base, collocate = asked.base.which[rows], asked.collocate.which[rows]
                parts = votes[rows], base_walks[base, None], collocate_walks[collocate, None]
                ballots = np.hstack([part.take(classes, axis=2) for part in parts])
                setting = setting_inputs(relations[rows], markers[rows], np.full(len(rows), counted))
                weights = _for_classes(self.weights, classes)
                odds = log_odds(weights, bases[base] + collocates[collocate], setting, ballots)
                chances[rows[:, None], classes] = softmax(odds, axis=1)

        alike = (np.flatnonzero(relations == relation) for relation in np.unique(relations))
        in_threads(judge, [batch for rows in alike for batch in batches(rows, AT_ONCE)])
        return chances


def _for_classes(weights: Mapping[str, Floats], classes: Ints) -> dict[str, Floats]:
    by_class = weights["from ballots"].reshape(-1, len(CLASSES), weights["hidden"].shape[0])
    own = {name: weights[name][..., classes] for name in ("classes", "classes bias")}
    return {**weights, **own, "from ballots": np.vstack(list(by_class[:, classes]))}


def _whole(units: Array) -> Array:
    return units


def tower(
    weights: Mapping[str, Array], role: str, inputs: Array, thin: Callable[[Array], Array] = _whole
) -> Array:
    """What a word adds to the hidden units of any pair that it is in. `thin` is the dropout of fitting."""
    return thin(_layer(weights, role, inputs).clip(min=0)) @ weights[f"from {role}"]


def log_odds(
    weights: Mapping[str, Array],
    towers: Array,
    setting: Array,
    ballots: Array,
    thin: Callable[[Array], Array] = _whole,
) -> Array:
    """`ballots` are pairs by votes by classes. The hidden units say how far to trust each vote, whatever its class."""
    hidden = (
        towers
        + _layer(weights, "setting", setting)
        + ballots.reshape(len(ballots), -1) @ weights["from ballots"]
    ).clip(min=0)
    hidden = thin(hidden + _layer(weights, "hidden", thin(hidden)).clip(min=0))
    return _layer(weights, "classes", hidden) + (_layer(weights, "trust", hidden)[:, None] @ ballots)[:, 0]


def _layer(weights: Mapping[str, Array], name: str, inputs: Array) -> Array:
    return inputs @ weights[name] + weights[f"{name} bias"]


def word_inputs(side: Side) -> Floats:
    """A word's embedding, with its ending, which shows its form where the wordnet does not."""
    endings = np.zeros((side.words.height, ENDING_COLUMNS), np.float32)
    for size in (1, 2, 3):
        endings[
            np.arange(len(endings)), features.hashes(side.words["head"].str.tail(size)) % ENDING_COLUMNS
        ] += 0.15
    return np.hstack([side.embedding, endings, side.words["present"].to_numpy()[:, None] * np.float32(0.5)])


def construction(asked: Described) -> tuple[Ints, Ints]:
    """The numbers of each pair's relation and marker; 0 where it has none."""
    last = asked.collocate.words["last"].gather(asked.collocate.which)
    marker = features.hashes(asked.pairs["marker"].fill_null(last))
    return families.relation_numbers(asked.pairs["relation"]), np.where(
        marker, marker % (MARKER_COLUMNS - 1) + 1, 0
    )


def setting_inputs(relations: Ints, markers: Ints, counted: NDArray[np.bool_]) -> Floats:
    # The last relation, a word's preposition, has no column: no function holds in it.
    relation = np.eye(len(RELATIONS) + 1, len(RELATIONS), dtype=np.float32)
    marker = np.eye(MARKER_COLUMNS, dtype=np.float32)
    return np.hstack([relation[relations], marker[markers], counted[:, None]])


def synset_votes(known: Described, role: str) -> Matrix:
    """Synsets by `CLASSES`. A word with many pairs counts for more, but not for that much more."""
    side = known.side(role)
    counts = matrix(side.which, class_numbers(known.pairs), 1, (side.words.height, len(CLASSES)))
    return Matrix(words.sense_matrix(side.words).T @ scale_rows(counts, np.sqrt(counts.sum(axis=1))))


def walk_inputs(walks: Matrix, votes: Matrix) -> Floats:
    """Words by `CLASSES`: the labels that a word's walk meets, against which those beyond an antonym count."""
    met = (walks @ votes).toarray()
    met /= np.abs(met).sum(axis=1, keepdims=True) + np.float32(0.5)
    return np.asarray(np.sign(met) * np.sqrt(np.abs(met)))


@cache
def family_members() -> NDArray[np.bool_]:
    """Families by `CLASSES`."""
    homes = [families.OF_LABEL.get(name, name.split()[-1]) for name in CLASSES]
    return np.asarray(np.array(list(families.FAMILIES))[:, None] == homes)


@cache
def admitted() -> NDArray[np.bool_]:
    """Relations, by `families.relation_numbers`, by `CLASSES`."""
    relations = [None, *RELATIONS]
    belongs = [
        [name is None or name in family for family in families.FAMILIES.values()] for name in relations
    ]
    unbound = (belongs @ family_members())[:, len(FUNCTIONS) :]
    return np.hstack([families.admitted(list(FUNCTIONS), pl.Series(relations)), unbound])


@cache
def load() -> Network:
    with np.load(PATH) as stored:
        arrays = {name: stored[name] for name in stored}
    digest, shape = str(arrays.pop("builtin digest")), tuple(arrays.pop("votes shape"))
    size = int(arrays.pop("training pairs"))
    votes = {
        role: matrix(
            arrays.pop(f"{role} votes rows"),
            arrays.pop(f"{role} votes columns"),
            arrays.pop(f"{role} votes values"),
            shape,
        )
        for role in WORDS
    }
    return Network({name: array.astype(np.float32) for name, array in arrays.items()}, votes, digest, size)


def save(network: Network) -> None:
    arrays: dict[str, Any] = {name: array.astype(np.float16) for name, array in network.weights.items()}
    for role, votes in network.walk_votes.items():
        cells = votes.tocoo()
        parts = {
            "rows": cells.row,
            "columns": cells.col.astype(np.uint8),
            "values": cells.data.astype(np.float16),
        }
        arrays |= {f"{role} votes {part}": array for part, array in parts.items()} | {
            "votes shape": votes.shape
        }
    arrays |= {"builtin digest": network.builtin_digest, "training pairs": network.training_pairs}
    PATH.parent.mkdir(exist_ok=True)
    np.savez_compressed(PATH, **arrays)


@cache
def sha256() -> str:
    return hashlib.sha256(PATH.read_bytes()).hexdigest()
