"""The conllu package's parser and NLTK's bigram finder, with log-likelihood scores for adjacent lemmas."""

import sys
from pathlib import Path

import conllu
from nltk.collocations import BigramAssocMeasures, BigramCollocationFinder

if __name__ == "__main__":
    with Path(sys.argv[1]).open(encoding="utf-8") as stream:
        lemmas = (
            [token["lemma"] for token in sentence if isinstance(token["id"], int)]
            for sentence in conllu.parse_incr(stream)
        )
        finder = BigramCollocationFinder.from_documents(lemmas)
    finder.apply_freq_filter(5)
    print(len(finder.score_ngrams(BigramAssocMeasures.likelihood_ratio)))
