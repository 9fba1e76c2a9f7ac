"""Versions of the stored formats, and the steps from each to the next."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from os import PathLike
from typing import Generic, TypeVar

from lexgraph.errors import in_file

Content = TypeVar("Content")


@dataclass(frozen=True)
class Format(Generic[Content]):
    """A kind of file. To change it, add a step: that raises its version.

    >>> lists = Format("this list", {2: sorted, 3: lambda names: [name.title() for name in names]})
    >>> lists.version, lists.upgraded(["b", "a"], 1, "names.txt"), lists.upgraded(["b", "a"], 2, "names.txt")
    (3, ['A', 'B'], ['B', 'A'])
    """

    name: str
    """What a message calls such a file."""
    steps: Mapping[int, Callable[[Content], Content]]
    """For each version from 2 on, what makes it out of the one before."""

    def __post_init__(self) -> None:
        if list(self.steps) != list(range(2, self.version + 1)):
            raise ValueError(f"The steps of {self.name} must lead to the versions 2, 3 and so on, in order.")

    @property
    def version(self) -> int:
        return len(self.steps) + 1

    def refuse_newer(self, version: int, path: str | PathLike[str]) -> None:
        if version > self.version:
            problem = f"{self.name} has format {version}, newer than this lexgraph's {self.version}."
            raise in_file(path, None, f"{problem} Upgrade lexgraph.")

    def upgraded(self, content: Content, version: int, path: str | PathLike[str]) -> Content:
        """What a file of some version holds, in today's format."""
        self.refuse_newer(version, path)
        for target, step in self.steps.items():
            if target > version:
                content = step(content)
        return content
