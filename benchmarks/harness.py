"""Timing and reporting, shared by the suites."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import psutil

from lexgraph.io.garbage import collected_rarely

ONE_CORE = "{}, on one core"
"""A peer that has no way to use a second."""


class Timing(NamedTuple):
    seconds: float
    megabytes: float | None = None


@dataclass
class Bench:
    shared: Path
    """The reference data."""
    work: Path
    """A folder for generated inputs, kept between runs."""
    quick: bool = False
    """Use small inputs only, to check that the suites run."""
    cpu: bool = False
    """Report the processor time of this process and all its children, which a busy machine disturbs less."""

    def clock(self) -> float:
        if not self.cpu:
            return time.perf_counter()
        seconds = sum(os.times()[2:4]) + time.process_time()
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                seconds += sum(child.cpu_times()[:4])
        return seconds

    def process(self, *command: object, repeat: int = 1) -> Timing:
        """The best time of a whole process, and the peak memory of it and its children."""
        return min(_run([str(part) for part in command], self.clock) for _ in range(repeat))

    def lexgraph(self, *arguments: object, repeat: int = 1) -> Timing:
        return self.process(sys.executable, "-m", "lexgraph", *arguments, repeat=repeat)

    def call(self, function: Callable[[], object], repeat: int = 1) -> Timing:
        """The best time of a call in this process."""
        times = []
        for _ in range(repeat):
            start = self.clock()
            with collected_rarely():  # as lexgraph's longer calls are, so a peer gains as much by it
                function()
            times.append(self.clock() - start)
        return Timing(min(times))

    def report(self, task: str, ours: Timing, peer: str = "", theirs: Timing | None = None) -> None:
        """Print one row of the Markdown table."""
        memory = f"{ours.megabytes:,.0f} MB" if ours.megabytes else ""
        other = (_time(theirs), f"{theirs.seconds / ours.seconds:.1f}×") if theirs else ("", "")
        print("| " + " | ".join((task, _time(ours), memory, peer, *other)) + " |", flush=True)


def _time(timing: Timing) -> str:
    return f"{timing.seconds:.2f} s" if timing.seconds >= 0.1 else f"{timing.seconds * 1000:.1f} ms"


def _run(command: list[str], clock: Callable[[], float]) -> Timing:
    with tempfile.TemporaryFile() as errors:
        start, peak = clock(), 0
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
        while process.poll() is None:
            try:
                peak = max(
                    peak, sum(p.memory_info().rss for p in (process, *process.children(recursive=True)))
                )
                process.wait(0.1)
            except (psutil.NoSuchProcess, psutil.TimeoutExpired):
                continue
        seconds = clock() - start
        if process.returncode:
            errors.seek(0)
            raise RuntimeError(f"{' '.join(command)} failed:\n{errors.read().decode(errors='replace')}")
    return Timing(seconds, peak / 2**20)
