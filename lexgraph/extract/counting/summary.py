"""What was read, what was not, and why."""

import polars as pl

from lexgraph import schema
from lexgraph.corpus import Corpus
from lexgraph.corpus.account import account, refuse_other_language
from lexgraph.corpus.batch import ASSUMED, SKIPPED, UNUSED
from lexgraph.errors import in_file
from lexgraph.extract.counting.sentences import Part
from lexgraph.summaries import Reading


def summarise(corpus: Corpus, parts: list[Part]) -> Reading:
    """Total the shards up, and refuse a corpus of which nothing, or only the lesser part, could be used."""

    def whole(name: str, columns: schema.Columns) -> pl.DataFrame:
        return pl.concat([schema.empty(columns), *(part.read(name) for part in parts if part.heights[name])])

    skipped, tagged = whole("skipped", SKIPPED), 0
    reading = account(corpus, whole("assumed", ASSUMED), skipped, whole("unused", UNUSED))
    for part in parts:
        kept = part.read("sentences", ["length", "parsed", "tagged"]).filter(part.kept)
        reading["words"] += int(kept["length"].cast(pl.Int64).sum())
        reading["sentences"] += kept.height
        reading["unparsed"] += kept.height - int(kept["parsed"].sum())
        reading["repeated"] += len(part.kept) - kept.height
        tagged += int(kept["tagged"].sum())
    read = reading["sentences"] + reading["repeated"]
    if skipped.height > (max(read, 20) if read else 0):
        first = skipped.row(0, named=True)
        share = f"{skipped.height:,} of {skipped.height + read:,} sentences"
        cure = "Correct the file, or name its --input-format."
        raise in_file(first["source"], first["line"], f"{first['reason']}; {share} cannot be read. {cure}")
    if not reading["sentences"]:
        refuse_other_language(corpus, reading)
    elif not tagged:
        problem = "no word is tagged as a noun, verb, adjective or adverb"
        if tags := [tag for tag in reading["untagged"] if tag]:
            problem += f": no tagset fits {', '.join(tags[:5])}"
        cure = "Check the part-of-speech column, --lang and --tagset, or give the raw text instead."
        raise in_file(corpus.paths[0], None, f"{problem}. {cure}")
    return reading
