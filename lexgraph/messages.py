"""Counts and lists as messages word them."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "file"), counted(2000, "word")
    ('1 file', '2,000 words')
    """
    return f"{number:,} {noun}{'s' * (number != 1)}"


def some(items: Iterable[object], most: int, separator: str = ", ") -> str:
    """
    >>> some("abcd", 2), some("ab", 2)
    ('a, b and 2 more', 'a, b')
    """
    every = list(map(str, items))
    return separator.join(every[:most]) + f" and {len(every) - most:,} more" * (len(every) > most)
