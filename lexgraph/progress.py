"""Long work reports how far it is; whoever calls the library decides whether to show that."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

Advance = Callable[[float], None]
Reporter = Callable[[str, float | None], AbstractContextManager[Advance]]

_reporter: ContextVar[Reporter | None] = ContextVar("reporter", default=None)


def task(description: str, total: float | None = None) -> AbstractContextManager[Advance]:
    """Announce a piece of work, and get the function to call with each amount done."""
    reporter = _reporter.get()
    return reporter(description, total) if reporter else nullcontext(lambda amount: None)


@contextmanager
def reporting(reporter: Reporter) -> Iterator[None]:
    """Send the tasks of the enclosed calls to `reporter`."""
    token = _reporter.set(reporter)
    try:
        yield
    finally:
        _reporter.reset(token)
