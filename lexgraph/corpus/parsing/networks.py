"""The networks of spaCy's small, medium and large models, with their own weights, run for inference only.

Each short cut computes what spaCy does, up to rounding. A model of another architecture is left as it is.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from spacy.language import Language
from spacy.pipeline import DependencyParser
from spacy.tokens import Doc
from thinc.api import Model, NumpyOps

Floats = NDArray[np.float32]

_OF_WORD_TYPE = {"ORTH", "LOWER", "NORM", "PREFIX", "SUFFIX", "SHAPE", "SPACY", "IS_SPACE"}
_NEVER = -1e9
WORDS_IN_CACHE = 512
"""So many words go through all layers together, since they fit in the processor's cache."""
WORDS_PARSED_TOGETHER = 25_000


class WordEncoder:
    """`MultiHashEmbed`, once for each word type, and then `MaxoutWindowEncoder`."""

    def __init__(self, model: Any) -> None:
        self.embed, layers = model.get_ref("embed"), list(model.get_ref("encode").walk(order="dfs_pre"))
        maxouts, norms = ([each for each in layers if each.name == name] for name in ("maxout", "layernorm"))
        self.width = int(maxouts[0].get_dim("nO"))
        self.layers = [
            (self._by_piece(maxout), norm.get_param("G")[:, None], norm.get_param("b")[:, None])
            for maxout, norm in zip(maxouts, norms, strict=True)
        ]

    @staticmethod
    def fits(config: dict[str, Any]) -> bool:
        embed, encode = config.get("embed", {}), config.get("encode", {})
        return (
            config.get("@architectures") == "spacy.Tok2Vec.v2"
            and embed["@architectures"] == "spacy.MultiHashEmbed.v2"
            and set(embed["attrs"]) <= _OF_WORD_TYPE
            and encode["@architectures"] == "spacy.MaxoutWindowEncoder.v2"
            and encode["window_size"] == 1
            and encode["depth"] > 0
        )

    @staticmethod
    def _by_piece(maxout: Any) -> Floats:
        """The weights with the bias as a last column, and the rows of each piece together."""
        weights = np.concatenate([maxout.get_param("W"), maxout.get_param("b")[..., None]], axis=2)
        return np.ascontiguousarray(weights.swapaxes(0, 1).reshape(-1, weights.shape[2]))

    def __call__(self, model: object, docs: Sequence[Doc], is_train: bool) -> tuple[list[Floats], None]:
        """A layer's forward pass, as Thinc calls it. Empty rows part the documents, as far as the layers can see."""
        reach, lengths = len(self.layers), np.array([len(doc) for doc in docs])
        starts = np.cumsum(lengths + reach) - lengths
        embeddings, types = self._embedded(docs)
        padded = np.zeros(starts[-1] + lengths[-1] + reach, np.intp)
        padded[np.arange(len(types)) + reach * np.repeat(np.arange(len(docs)) + 1, lengths)] = types + 1
        vectors = np.empty((len(padded), self.width), np.float32)
        for start in range(0, len(padded) - 2 * reach, WORDS_IN_CACHE):
            encoded = self._encoded(embeddings[padded[start : start + WORDS_IN_CACHE + 2 * reach]].T)
            vectors[start + reach :][: encoded.shape[1]] = encoded.T
        return [vectors[start : start + length] for start, length in zip(starts, lengths, strict=True)], None

    def _embedded(self, docs: Sequence[Doc]) -> tuple[Floats, NDArray[np.intp]]:
        """An empty row and one for each type, and each word's type."""
        words: Any = np.concatenate([doc.to_array(["ORTH", "NORM", "SPACY"]).reshape(-1, 3) for doc in docs])
        orth, norm, space = words.T
        kinds = pl.DataFrame(words).select(pl.struct(pl.all()).rank("dense")).to_series().to_numpy()
        _, first, types = np.unique(kinds, return_index=True, return_inverse=True)
        listed = Doc(docs[0].vocab, orth[first].tolist(), space[first].astype(bool).tolist())
        listed.from_array(["NORM"], norm[first])
        return np.vstack([np.zeros(self.width, np.float32), *self.embed.predict([listed])]), types

    def _encoded(self, words: Floats) -> Floats:
        """With a column for each word. Each layer drops the two outer ones, whose neighbours it does not have."""
        width = self.width
        for weights, gain, shift in self.layers:
            windows = np.empty((3 * width + 1, words.shape[1] - 2), np.float32)
            np.concatenate([words[:, :-2], words[:, 1:-1], words[:, 2:]], out=windows[:-1])
            windows[-1] = 1
            best = (weights @ windows).reshape(-1, width, windows.shape[1]).max(axis=0)
            best -= best.mean(axis=0)
            best /= np.sqrt(np.einsum("ij,ij->j", best, best) / width + 1e-8)
            best *= gain
            best += shift
            words = np.add(best, windows[width : 2 * width], out=best)
        return words


class MoveScorer:
    """A parser's two layers. spaCy works out the first for each word in each place, which outgrows the cache."""

    def __init__(self, model: Any) -> None:
        self.encoder, lower, upper = (model.get_ref(name) for name in ("tok2vec", "lower", "upper"))
        # Places by units by pieces by inputs. The last input says that a place has no word.
        weights = np.concatenate([lower.get_param("W"), lower.get_param("pad")[0, ..., None]], axis=3)
        _, units, self.pieces, _ = weights.shape
        self.lower = weights.transpose(0, 3, 2, 1).reshape(-1, self.pieces * units)
        self.lower_bias = lower.get_param("b").T.ravel()
        self.upper, self.upper_bias = upper.get_param("W").T.copy(), upper.get_param("b").copy()
        self.upper_bias[list(model.attrs["unseen_classes"])] = _NEVER

    @staticmethod
    def fits(parser: DependencyParser) -> bool:
        model = parser.model
        two_layers = model.attrs.get("has_upper", False) and model.get_ref("lower").get_dim("nP") > 1
        return bool(two_layers and parser.cfg["beam_width"] == 1)

    def words(self, docs: list[Doc]) -> Floats:
        """A row for each word, and a last one for no word."""
        words = np.pad(self.encoder.predict(docs), ((0, 1), (0, 1)))
        words[-1, -1] = 1
        return np.asarray(words, np.float32)

    def __call__(self, seen: Floats) -> Floats:
        """From the words in each state's places to the score of each of its moves."""
        hidden = seen.reshape(len(seen), -1) @ self.lower + self.lower_bias
        best = reduce(np.maximum, np.hsplit(hidden, self.pieces))
        return np.asarray(best @ self.upper + self.upper_bias)


def hasten(nlp: Language) -> None:
    """Let NumPy multiply the matrices, much faster than the BLIS that spaCy brings, and put in `WordEncoder`."""
    ops = NumpyOps(use_blis=False)
    for name, component in nlp.pipeline:
        if not isinstance(model := getattr(component, "model", None), Model):
            continue
        for layer in model.walk():
            layer.ops = ops if type(layer.ops) is NumpyOps else layer.ops
        config = nlp.get_pipe_config(name).get("model", {})
        if WordEncoder.fits(config.get("tok2vec", config)):
            encoder = next(layer for layer in model.walk() if layer.has_ref("encode"))
            encoder._func = WordEncoder(encoder)


def annotate(component: Any, docs: list[Doc]) -> list[Doc]:
    """Run one component of a pipeline on all the documents."""
    if isinstance(component, DependencyParser) and MoveScorer.fits(component):
        _parse(component, docs)
        return docs
    if isinstance(getattr(component, "model", None), Model) and _has_word_encoder(component.model):
        return list(component.pipe(docs, batch_size=len(docs)))
    return list(component.pipe(docs, batch_size=64) if hasattr(component, "pipe") else map(component, docs))


def _has_word_encoder(model: Model[Any, Any]) -> bool:
    return any(isinstance(layer._func, WordEncoder) for layer in model.walk())


def _parse(parser: DependencyParser, docs: list[Doc]) -> None:
    """The greedy parse, with each step scored by NumPy for many documents. spaCy's own loop has to use BLIS."""
    scorer = MoveScorer(parser.model)
    for batch in _of_like_length(docs):
        states = unfinished = parser.moves.init_batch(batch)
        words, seen_by = scorer.words(batch), parser.model.predict(batch[:1]).get_token_ids
        while unfinished:
            unfinished = parser.transition_states(unfinished, scorer(words.take(seen_by(unfinished), axis=0)))
        parser.set_annotations(batch, states)


def _of_like_length(docs: list[Doc]) -> Iterator[list[Doc]]:
    ordered = sorted(filter(len, docs), key=len)
    batch = np.cumsum([len(doc) for doc in ordered]) // WORDS_PARSED_TOGETHER
    cuts = [*np.unique(batch, return_index=True)[1], len(ordered)]
    return (ordered[start:end] for start, end in pairwise(cuts))
