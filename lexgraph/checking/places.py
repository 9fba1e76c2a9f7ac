"""Where a word of a parsed sentence stands in the text as it was given, with the markup that the parser did not see."""

import re
from bisect import bisect_right
from itertools import islice, takewhile

_CONTEXT = 40
_OCCURRENCES = 200


class Original:
    def __init__(self, name: str | None, text: str = "") -> None:
        self.name, self.text = name, text
        self._lines = [0, *(end.end() for end in re.finditer(r"\r*\n|\r", text))]
        self._sentence: object = None
        self._passed = self._reached = 0

    def locate(
        self, key: object, sentence: str, line: int | None, start: int
    ) -> tuple[int | None, int | None]:
        """The line and column of the word at `start`. Sentences must come in order, each with its own `key`."""
        if key != self._sentence:
            self._sentence, self._passed = key, self._reached
        word = re.split(r"\W", sentence[start:], maxsplit=1)[0]
        wanted = _around(sentence, start)

        def agreement(match: re.Match[str]) -> int:
            sides = zip(_around(self.text, match.start()), wanted, strict=True)
            return sum(
                1 for side in sides for _ in takewhile(lambda two: two[0] == two[1], zip(*side, strict=False))
            )

        first = max(self._lines[min(line or 1, len(self._lines)) - 1], self._passed)
        occurrences = re.compile(rf"(?<![^\W_]){word}(?![^\W_])").finditer(self.text, first)
        best = max(islice(occurrences, _OCCURRENCES), key=agreement, default=None)
        if best is None or not self.text:
            return line, None
        self._reached = max(self._reached, best.end())
        line = bisect_right(self._lines, best.start())
        return line, best.start() - self._lines[line - 1] + 1


def _around(text: str, at: int) -> list[str]:
    """The letters before a place, backwards, and those after it."""
    sides = text[max(at - _CONTEXT, 0) : at], text[at : at + _CONTEXT]
    before, after = (re.sub(r"<[^<>]*>|[\W_]", "", side) for side in sides)
    return [before[::-1], after]
