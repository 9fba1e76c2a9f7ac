"""Classic co-occurrence: content words near each other in one sentence, whatever their relation."""

from collections.abc import Iterator

import numpy as np

from lexgraph.extract.syntax.dependencies import Found
from lexgraph.extract.syntax.words import PROPN, Words


def find(words: Words, span: int) -> Iterator[Found]:
    """Pairs at most `span` tokens apart. A noun is the base before a verb, an adjective or an adverb."""
    content, sentence = words.pos < PROPN, words.trees.sentence
    for distance in range(1, min(span, int(words.trees.position.max())) + 1):
        near = content[:-distance] & content[distance:] & (sentence[:-distance] == sentence[distance:])
        left = np.flatnonzero(near)
        right = left + distance
        swap = words.pos[right] < words.pos[left]
        yield Found("window", np.where(swap, right, left), np.where(swap, left, right))
