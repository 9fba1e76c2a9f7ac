"""Holding what a user passes to a public function against its annotations, before any work is done."""

import inspect
import os
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import cache, wraps
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin

from lexgraph.errors import LexgraphError, in_file

Public = TypeVar("Public", bound=Callable[..., Any])

_WORDS = {str: "text", int: "a whole number", float: "a number", bool: "True or False", os.PathLike: "a path"}


def checked(public: Public) -> Public:
    """For a function, or for a class's public methods. No count may be negative, and no number NaN."""
    if isinstance(public, type):
        for name, method in list(vars(public).items()):
            own = inspect.isfunction(method) and not hasattr(method, "__wrapped__")
            if own and (name == "__init__" or name[0] != "_"):
                setattr(public, name, checked(method))
        return public
    call = f"{public.__qualname__.removesuffix('.__init__')}()"

    @wraps(public)
    def checking(*args: object, **keywords: object) -> object:
        hints = _hints(public)
        if not public.__code__.co_flags & inspect.CO_VARKEYWORDS and (unknown := keywords.keys() - hints):
            from difflib import get_close_matches

            guess = "".join(f" Did you mean {name!r}?" for name in get_close_matches(min(unknown), hints, 1))
            raise TypeError(f"{call} got an unexpected keyword argument {min(unknown)!r}.{guess}")
        first = [_accepted(call, name, value, hints[name]) for name, value in zip(hints, args, strict=False)]
        named = {name: _accepted(call, name, value, hints.get(name, Any)) for name, value in keywords.items()}
        try:
            return public(*first, *args[len(first) :], **named)
        except (FileNotFoundError, IsADirectoryError, NotADirectoryError) as error:
            raise in_file(
                error.filename or call, None, f"{error.strerror or error}. Check the name."
            ) from error

    return cast(Public, checking)


@cache
def _hints(function: Callable[..., Any]) -> dict[str, Any]:
    hints: dict[str, Any] = {}
    for name, parameter in inspect.signature(function).parameters.items():
        hints[name], hint = Any, parameter.annotation
        with suppress(NameError):  # a type that is too slow to import
            if hint is not parameter.empty and parameter.kind != parameter.VAR_KEYWORD:
                hints[name] = eval(hint, function.__globals__) if isinstance(hint, str) else hint
    return hints


def _accepted(call: str, name: str, value: Any, hint: Any) -> Any:
    if type(value).__module__ == "numpy" and not value.shape:
        value = value.item()
    if isinstance(value, os.PathLike) and not _fits(value, hint):
        value = os.fspath(value)
    if not _fits(value, hint):
        raise TypeError(f"{call}: {name} must be {_in_words(hint)}, not {value!r:.60}.")
    if isinstance(value, str) and not value and os.PathLike[str] in get_args(hint):
        raise LexgraphError(f"{call}: {name} is empty. Give a name.")
    if isinstance(value, int | float) and (value != value or (value < 0 and not _fits(0.5, hint))):
        raise LexgraphError(f"{call}: {name} cannot be {value}. Give {_in_words(hint)}, such as 5.")
    return value


def _fits(value: object, hint: Any) -> bool:
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if kind is Any or not isinstance(kind, type):
        return True
    if kind in (int, float):
        return isinstance(value, (int, kind)) and not isinstance(value, bool)
    if kind is Mapping:
        return isinstance(value, Mapping) and all(_fits(each, parts[1]) for each in value.values())
    if parts and issubclass(kind, Iterable):  # any will do, and one that can be read only once is left unread
        items = {type(each): each for each in value}.values() if isinstance(value, Collection) else ()
        return isinstance(value, Iterable) and all(_fits(each, parts[0]) for each in items)
    return isinstance(value, kind)


def _in_words(hint: Any) -> str:
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return " or ".join(_in_words(part) for part in parts if part is not NoneType)
    if parts and issubclass(kind, Iterable):
        return f"a {'dict' if kind is Mapping else 'list'} in which each value is {_in_words(parts[-1])}"
    return _WORDS.get(kind) or f"a {kind.__name__}"
