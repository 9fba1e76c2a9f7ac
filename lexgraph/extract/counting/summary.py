"""What was read, what was not, and why."""

from dataclasses import dataclass

import polars as pl

from lexgraph import schema
from lexgraph.corpus.account import Account
from lexgraph.corpus.batch import ASSUMED, SKIPPED, UNUSED
from lexgraph.errors import in_file
from lexgraph.extract.counting.sentences import Part


@dataclass
class Reading(Account):
    words: int = 0
    sentences: int = 0
    """Words and sentences that were counted, so without the repeated and the skipped."""
    unparsed: int = 0
    repeated: int = 0


def summarise(parts: list[Part], corpus: str) -> Reading:
    """Total the shards up, and refuse a corpus of which nothing, or only the lesser part, could be used."""
    reading, tagged = Reading(), 0
    for part in parts:
        kept = part.read("sentences", ["length", "parsed", "tagged"]).filter(part.kept)
        reading.words += int(kept["length"].cast(pl.Int64).sum())
        reading.sentences += kept.height
        reading.unparsed += kept.height - int(kept["parsed"].sum())
        reading.repeated += len(part.kept) - kept.height
        tagged += int(kept["tagged"].sum())

    def whole(name: str, columns: schema.Columns) -> pl.DataFrame:
        return pl.concat([schema.empty(columns), *(part.read(name) for part in parts if part.heights[name])])

    skipped = whole("skipped", SKIPPED)
    reading.settle(whole("assumed", ASSUMED), skipped, whole("unused", UNUSED))
    if skipped.height > (max(reading.sentences + reading.repeated, 20) if reading.sentences else 0):
        first = skipped.row(0, named=True)
        share = f"{skipped.height:,} of {skipped.height + reading.sentences + reading.repeated:,} sentences"
        cure = "Correct the file, or name its --input-format."
        raise in_file(first["source"], first["line"], f"{first['reason']}; {share} cannot be read. {cure}")
    if not reading.sentences:
        reading.refuse_other_language(corpus)
    elif not tagged:
        problem = "no word is tagged as a noun, verb, adjective or adverb"
        if tags := [tag for tag in reading.untagged if tag]:
            problem += f": no tagset fits {', '.join(tags[:5])}"
        cure = "Check the part-of-speech column, --lang and --tagset, or give the raw text instead."
        raise in_file(corpus, None, f"{problem}. {cure}")
    return reading
