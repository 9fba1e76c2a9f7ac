"""What was read, what was not, and why."""

from dataclasses import dataclass, field

import polars as pl

from lexgraph.errors import in_file
from lexgraph.extract.sentences import Part

PLACES_SHOWN = 5


@dataclass
class Reading:
    words: int = 0
    sentences: int = 0
    """Words and sentences that were counted, so without the repeated and the skipped."""
    unparsed: int = 0
    repeated: int = 0
    skipped: dict[str, int] = field(default_factory=dict)
    """How many sentences were skipped, by reason."""
    skipped_at: dict[str, list[str]] = field(default_factory=dict)
    """The first few places of each reason."""


def summarise(parts: list[Part], corpus: str) -> Reading:
    """Total the shards up, and refuse a corpus of which nothing, or only the lesser part, could be used."""
    reading, tagged = Reading(), 0
    first = None
    for part in parts:
        kept = part.read("sentences", ["length", "parsed", "tagged"]).filter(part.kept)
        reading.words += int(kept["length"].cast(pl.Int64).sum())
        reading.sentences += kept.height
        reading.unparsed += kept.height - int(kept["parsed"].sum())
        reading.repeated += len(part.kept) - kept.height
        tagged += int(kept["tagged"].sum())
        if not part.heights["skipped"]:
            continue
        skipped = part.read("skipped")
        first = first or next(skipped.iter_rows(named=True), None)
        for (reason,), group in skipped.group_by("reason", maintain_order=True):
            reading.skipped[reason] = reading.skipped.get(reason, 0) + group.height
            places = reading.skipped_at.setdefault(reason, [])
            for _, source, line, name in group.head(PLACES_SHOWN - len(places)).iter_rows():
                places.append(f"{source}, line {line}" + (f" (sentence {name})" if name else ""))
    unusable = sum(reading.skipped.values())
    if first and (not reading.sentences or unusable > max(reading.sentences + reading.repeated, 20)):
        share = f"{unusable:,} of {unusable + reading.sentences + reading.repeated:,} sentences"
        cure = "Correct the file, or name its --input-format."
        raise in_file(first["source"], first["line"], f"{first['reason']}; {share} cannot be read. {cure}")
    if reading.sentences and not tagged:
        problem = "no word is tagged as a noun, verb, adjective or adverb."
        raise in_file(
            corpus, None, f"{problem} Check the part-of-speech column, or give the raw text instead."
        )
    return reading
