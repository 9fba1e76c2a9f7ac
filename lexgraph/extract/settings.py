"""What decides how a corpus is counted, and how often and how strongly a pair must occur."""

from dataclasses import dataclass

from lexgraph.errors import LexgraphError
from lexgraph.extract.measures import critical_value

METHODS = ("dependencies", "patterns", "window")


@dataclass(frozen=True)
class Counting:
    """Everything besides the corpus that a shard's counts depend on."""

    method: str | None = None
    """None: dependencies for parsed sentences, patterns for those that have only tags."""
    window: int = 5
    confidence_level: float = 0.95
    """How sure the pairs must be from which tag patterns are learned."""
    details: bool = True
    """Whether to keep what wordings, examples and frames need."""

    @classmethod
    def given(
        cls, method: str | None, window: int | None, level: float | None, *, details: bool
    ) -> "Counting":
        """With the defaults for what is None."""
        window = cls.window if window is None else window
        return cls(method, window, cls.confidence_level if level is None else level, details)

    def __post_init__(self) -> None:
        if self.method not in (None, *METHODS):
            raise LexgraphError(f"Unknown method {self.method!r}. Choose from {', '.join(METHODS)}.")
        if not 0 < self.confidence_level < 1:
            raise LexgraphError("The confidence level must be between 0 and 1, as in 0.95.")
        if not 1 <= self.window <= 50:
            raise LexgraphError("The window must be from 1 to 50 tokens.")


@dataclass(frozen=True)
class Thresholds:
    min_freq: int
    min_log_likelihood: float | None

    @classmethod
    def for_corpus(cls, words: int) -> "Thresholds":
        """In a few pages everything is worth a look; the larger the corpus, the more recurs by accident."""
        steps = (
            (20_000, 1, None),
            (100_000, 2, None),
            (2_000_000, 2, 0.95),
            (10_000_000, 3, 0.99),
            (100_000_000, 5, 0.999),
            (500_000_000, 10, 0.999),
        )
        min_freq, level = next(((f, level) for below, f, level in steps if words < below), (20, 0.999))
        return cls(min_freq, level and round(critical_value(level), 2))
