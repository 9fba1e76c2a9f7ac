"""Parsed sentences in a notation short enough for tests.

Each word is `form/lemma/UPOS/head/deprel`, perhaps with `/Feature=Value`. An empty lemma is the form.
"""

import random


def conllu(*sentences):
    blocks = []
    for sentence in sentences:
        lines = []
        for number, word in enumerate(sentence.split(), 1):
            form, lemma, upos, head, deprel, *feats = word.split("/")
            cells = [number, form, lemma or form, upos, "_", "|".join(feats) or "_", head, deprel, "_", "_"]
            lines.append("\t".join(map(str, cells)) + "\n")
        blocks.append("".join(lines) + "\n")
    return "".join(blocks)


def transitive(verb, noun, adjective="new", subject="They"):
    return (
        f"{subject}//PRON/2/nsubj {verb}//VERB/0/root a//DET/5/det {adjective}//ADJ/5/amod "
        f"{noun}//NOUN/2/obj/Number=Sing .//PUNCT/2/punct"
    )


def random_sentences(seed, number):
    """Sentences that share words, some of them repeated and some in other capitals."""
    rng = random.Random(seed)
    verbs = ["make", "take", "give", "pay", "see", "break"]
    nouns = ["decision", "Decision", "plan", "TV", "tv", "promise", "Internet", "rain", "bill"]
    adjectives = ["new", "heavy", "French", "big"]
    found = []
    for _ in range(number):
        sentence = transitive(
            rng.choice(verbs), rng.choice(nouns), rng.choice(adjectives), f"P{rng.randrange(9)}"
        )
        if rng.random() < 0.4:
            sentence += f" and//CCONJ/8/cc {rng.choice(nouns)}//NOUN/5/conj"
        elif rng.random() < 0.4:
            sentence += f" {rng.choice(['in', 'on'])}//ADP/8/case {rng.choice(nouns)}//NOUN/2/obl"
        found.append(sentence)
    return found
