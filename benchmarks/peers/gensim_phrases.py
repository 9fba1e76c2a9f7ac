"""gensim's Phrases on adjacent lemmas, fed by the least reader that gives them."""

import sys
from pathlib import Path

from gensim.models.phrases import Phrases


def sentences(path):
    with Path(path).open(encoding="utf-8") as lines:
        lemmas = []
        for line in lines:
            if line == "\n":
                yield lemmas
                lemmas = []
            elif line[0] != "#":
                lemmas.append(line.split("\t", 3)[2])


if __name__ == "__main__":
    print(len(Phrases(sentences(sys.argv[1]), min_count=5, threshold=10).export_phrases()))
