"""A verb's frames as its entry shows them."""

import re
from collections.abc import Collection
from functools import cache

import polars as pl

from lexgraph.languages.headings import choose
from lexgraph.lexicon.snapshot import Snapshot

FILLERS_SHOWN = 5


def worded(snapshot: Snapshot, verbs: Collection[str], lang: str) -> pl.DataFrame:
    """The verbs' frames, the commonest first, each as a `pattern` in the words of `lang` and with its `slots`.

    Those have all their `nouns`, the strongest first. `fillers` has the first few as running text:
    `["object: decision, mistake", "to …: plan"]`.
    """
    frames, fillers = snapshot.frames(verbs)
    patterns = {
        frame: in_words(frame, lang) for frame in {*frames["frame"].unique(), *fillers["slot"].unique()}
    }
    nouns = (
        fillers.lazy()
        .sort(
            pl.col("frame").str.find(pl.col("slot"), literal=True),
            "slot",
            -pl.col("log_likelihood"),
            "noun",
        )
        .group_by("verb", "frame", "slot", maintain_order=True)
        .agg(pl.col("noun").head(FILLERS_SHOWN).str.join(", "), nouns=pl.struct("noun", "freq"))
        .with_columns(pl.col("slot").replace(patterns))
        .group_by("verb", "frame")
        .agg(fillers=pl.format("{}: {}", "slot", "noun"), slots=pl.struct("slot", "nouns"))
    )
    return (
        frames.lazy()
        .join(nouns, on=["verb", "frame"], how="left")
        .with_columns(
            word=pl.col("verb").str.to_lowercase(),
            pos=pl.lit("VERB"),
            pattern=pl.col("frame").replace(patterns),
        )
        .sort(-pl.col("freq"), "verb", "frame")
        .collect(engine="in-memory")
    )


@cache
def in_words(frame: str, lang: str = "en") -> str:
    """
    >>> in_words("n a p:mit.Dat")
    'subject + object + mit (Dat) …'
    """
    return " + ".join(
        choose(lang).slots.get(slot)
        or re.sub(r"\.([A-Z][a-z]+)$", r" (\1)", slot.removeprefix("p:")).replace("_", " ") + " …"
        for slot in frame.split()
    )
