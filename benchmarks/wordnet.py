"""The wordnet graph beside NLTK's WordNet reader, which needs `wordnet` in NLTK_DATA."""

import sys
import warnings

import numpy as np

from benchmarks.harness import ONE_CORE, Bench
from lexgraph.wordnet import Wordnet, builtin

NLTK = ONE_CORE.format("NLTK")
FIRST = "from lexgraph.wordnet import load; print(load({}).synsets('dog')[0].hypernyms())"
THEIR_FIRST = "from nltk.corpus import wordnet; print(wordnet.synsets('dog')[0].hypernyms())"


def fresh() -> Wordnet:
    """A wordnet that has worked nothing out yet, so that each timing pays for its own indexes."""
    return Wordnet(builtin.english())


def run(bench: Bench) -> None:
    from nltk.corpus import wordnet as nltk

    theirs = bench.process(sys.executable, "-c", THEIR_FIRST, repeat=3)
    for task, source in ("built-in WordNet", ""), ("NLTK's files, once compiled", repr(str(nltk.root))):
        ours = bench.process(sys.executable, "-c", FIRST.format(source), repeat=3)
        bench.report(f"First look-up in a new process, {task}", ours, NLTK, theirs)

    # NLTK parses every synset before its clock starts, and keeps what it has worked out between tries.
    by_id = {f"{s.offset():08}-{s.pos().replace('s', 'a')}": s for s in nltk.all_synsets()}
    synsets = [by_id[name] for name in builtin.english().synsets["id"]]
    rows = np.arange(0, len(synsets), 20 if bench.quick else 1)

    def their_closures() -> object:
        with warnings.catch_warnings(action="ignore"):
            return [
                list(synsets[row].closure(lambda s: s.hypernyms() + s.instance_hypernyms())) for row in rows
            ]

    ours = bench.call(lambda: fresh().closure(rows), repeat=3)
    bench.report(
        f"Hypernym closures of {len(rows):,} synsets", ours, NLTK, bench.call(their_closures, repeat=3)
    )

    nouns = np.flatnonzero(builtin.english().synsets["pos"] == "NOUN")
    first, second = np.random.default_rng(0).choice(nouns, (2, 2_000 if bench.quick else 25_000))
    pairs = [(synsets[a], synsets[b]) for a, b in zip(first, second, strict=True)]
    for measure, name in ("path", "path"), ("wup", "Wu-Palmer"), ("lch", "Leacock-Chodorow"):
        ours = bench.call(lambda m=measure: fresh().similarity(first, second, m), repeat=2)
        theirs = bench.call(lambda m=measure: [getattr(a, f"{m}_similarity")(b) for a, b in pairs], repeat=2)
        bench.report(f"{len(pairs):,} {name} similarities", ours, NLTK, theirs)

    words = builtin.english().senses.filter(rank=1).top_k(5_000, by="count")["lemma"]

    def walks() -> object:
        wordnet = fresh()
        return wordnet.walk(wordnet.sense_matrix(words))

    bench.report(f"Personalised PageRank for {len(words):,} words", bench.call(walks, repeat=3))
