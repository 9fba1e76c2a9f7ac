"""A concordance the slow way, straight from CoNLL-U, as the answer to hold lexgraph's against."""

from typing import NamedTuple


class Sentence(NamedTuple):
    line: int
    document: str
    facts: dict
    text: str
    words: list
    """The cells of each line that is a word."""


def sentences(content):
    found, document, facts, line = [], None, {}, 1
    for block in content.rstrip("\n").split("\n\n"):
        lines = block.split("\n")
        comments = dict(each[2:].split(" = ", 1) for each in lines if each[:2] == "# " and " = " in each)
        if "newdoc id" in comments:
            document = comments["newdoc id"]
            facts = {name.removeprefix("meta::"): value for name, value in comments.items()}
        words = [each.split("\t") for each in lines if each.split("\t")[0].isdecimal()]
        text = comments.get("text") or " ".join(word[1] for word in words)
        found.append(Sentence(line, document, facts, text, words))
        line += len(lines) + 1
    return found


def matches(corpus, phrase):
    """Each sentence that has the words side by side, as forms or lemmas, with the place of the first."""
    wanted = phrase.split()
    return [
        (sentence, start)
        for sentence in corpus
        for start in range(len(sentence.words) - len(wanted) + 1)
        if all(
            typed in (word[1].lower(), word[2].lower())
            for typed, word in zip(wanted, sentence.words[start:], strict=False)
        )
    ]


def near(corpus, one, two, distance):
    others = {(sentence.line, place) for sentence, place in matches(corpus, two)}
    shifts = [shift for shift in range(-distance, distance + 1) if shift]
    return [
        (sentence, place)
        for sentence, place in matches(corpus, one)
        if any((sentence.line, place + shift) in others for shift in shifts)
    ]


def texts(found):
    return [sentence.text for sentence, _ in found]
