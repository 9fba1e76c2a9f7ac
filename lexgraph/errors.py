"""The exceptions that users are meant to read."""

from os import PathLike


class LexgraphError(Exception):
    """A problem that the user can fix. The command line prints it without a traceback."""


class NotListed(LexgraphError, KeyError):
    """What `lexicon["word"]` and the like raise."""

    __str__ = LexgraphError.__str__  # a KeyError would quote its message


def needs_extra(feature: str, extra: str) -> LexgraphError:
    return LexgraphError(f'{feature} needs the {extra} extra: python -m pip install "lexgraph[{extra}]"')


def in_file(path: str | PathLike[str], line: int | None, message: str) -> LexgraphError:
    """An error that names its place. `message` states the problem, then the cure."""
    return LexgraphError(f"{path}, line {line}: {message}" if line else f"{path}: {message}")
