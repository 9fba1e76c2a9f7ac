"""What a server says about its lexicons, and how much of them it shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lexgraph.lexicon.selection import EVERYTHING, Selection
from lexgraph.publish.settings import Metadata


@dataclass(frozen=True)
class Publication:
    metadata: Metadata = field(default_factory=Metadata)
    selection: Selection = EVERYTHING
    addresses: Mapping[str, str] = field(default_factory=dict)
    """For each namespace that this server has pages for, what their paths start with."""
    prefixes: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The prefixes of each SPARQL endpoint, by its path."""
