"""A build's counts by document, and what they say about its words and collocations."""

from pathlib import Path

import numpy as np
import polars as pl
from scipy import sparse

from lexgraph import progress, schema
from lexgraph.extract.counting import shards
from lexgraph.extract.counting.merging import Merger
from lexgraph.extract.subcorpora import divisions, occurrences, portions
from lexgraph.extract.subcorpora.marks import Tally
from lexgraph.extract.subcorpora.portions import Divided, Numbers
from lexgraph.io import metadata
from lexgraph.lexicon import numbers


def count(
    merger: Merger, listed: pl.DataFrame, stated: pl.DataFrame, folder: Path
) -> dict[str, pl.DataFrame]:
    """Write the counts into a folder, and return the tables of `schema.DIVIDED`. `stated` is the metadata."""
    documents, facts = merger.documents, metadata.facts(merger.documents, stated)
    divided, table = portions.divide(merger.parts, documents)
    markers = pl.concat([pl.Series([""]), merger.strings["text"]]).unique().sort()
    known = Numbers(_all_words(merger, divided), pl.Series(shards.marker_hashes(markers)))
    words = numbers.of_words(merger.words().lazy(), numbers.lemmas(listed)).collect()
    pairs = numbers.of_pairs(listed, words, markers)
    ids = pl.concat([pairs["id"], words["id"]])
    pairs, words = (
        each.with_columns(id=pl.int_range(start, start + pl.len(), dtype=pl.Int32))
        for each, start in ((pairs, 0), (words, pairs.height))
    )
    own = table.head(documents.height)["words"]
    tally = Tally(len(ids), table, divisions.choose(documents, facts, own))
    segments = list(portions.segments(divided))
    last = _last_segments(segments, table)
    shape = (len(ids), table["portion"].n_unique()) if tally.parts.height else None
    names = [f"{number:05}" for number in range(len(segments))]
    folder.mkdir(exist_ok=True)
    tasks = (
        (each, known, folder / name, pairs, words, shape) for each, name in zip(segments, names, strict=True)
    )
    content = np.zeros(table["portion"].n_unique(), np.int64)
    with progress.task("Counting by document", len(segments)) as advance:
        for number, (sizes, counts) in enumerate(merger.workers.map(_segment, tasks)):
            content[: len(sizes)] += sizes
            if counts is not None:
                tally.add(counts, last <= number)
            advance(1)
    return {
        "documents": documents,
        "facts": facts,
        "portions": table.with_columns(content_words=content[table["portion"].to_numpy()]),
        "markers": markers.to_frame("marker"),
        "segments": pl.DataFrame({"name": names}),
        "parts": tally.parts,
        **_findings(tally, ids),
    }


def _all_words(merger: Merger, divided: list[Divided]) -> pl.DataFrame:
    """The vocabulary, and then the words that only another parse of a repeated sentence has."""
    known = merger.vocabulary.select("word", "pos")
    found = [known.clear()]
    for whole, (part, _) in zip(merger.parts, divided, strict=True):
        if (more := part.kept & ~whole.kept).any():
            words = part.read("words", ["word", "pos", "sentences"]).explode("sentences")
            found.append(words.filter(more[words["sentences"].to_numpy()]).drop("sentences"))
    return pl.concat([known, pl.concat(found).unique().join(known, on="word", how="anti").sort("word")])


def _last_segments(segments: list[list[Divided]], table: pl.DataFrame) -> np.ndarray:
    """The last in which each document has a sentence that counts in the whole corpus."""
    owner = table.unique("portion", keep="first").sort("portion")["row"].to_numpy()
    last = np.zeros(table["row"].n_unique(), int)
    for number, segment in enumerate(segments):
        for part, portion in segment:
            last[owner[portion[part.kept]]] = number
    return last


def _segment(
    segment: list[Divided],
    known: Numbers,
    prefix: Path,
    pairs: pl.DataFrame,
    words: pl.DataFrame,
    shape: tuple[int, int] | None,
) -> tuple[np.ndarray, sparse.csr_array | None]:
    """The content words of each portion, and the counts of some pairs and words in each."""
    instances, frequencies = portions.write(segment, known, prefix)
    sizes = np.bincount(frequencies["portion"], frequencies["freq"]).astype(np.int64)
    if shape is None:
        return sizes, None
    both = occurrences.of_pairs(instances.lazy(), pairs), occurrences.of_words(frequencies.lazy(), words)
    item, portion, freq = (column.to_numpy() for column in pl.concat(both).cast(pl.Int32).collect())
    return sizes, sparse.csr_array((freq, (item, portion)), shape)


def _findings(tally: Tally, ids: pl.Series) -> dict[str, pl.DataFrame]:
    counted = tally.freq.sorted_indices().tocoo()
    spreads = pl.DataFrame({"item": counted.row, "parts": counted.col, "freqs": counted.data})
    spreads = spreads.set_sorted("item").group_by("item").all()
    trend = pl.when("rising").then(pl.lit("rising")).otherwise(pl.lit("falling"))
    found = [
        tally.mostly().with_columns(mark=pl.lit("mostly")),
        tally.trends().select("item", mark=trend),
    ]
    marks = pl.concat(found, how="diagonal_relaxed")
    tables = {"spreads": spreads, "marks": marks.sort("mark", "part")}
    return {
        name: schema.conform(table.with_columns(id=ids.gather(table["item"])), schema.DIVIDED[name]).sort(
            "id", maintain_order=True
        )
        for name, table in tables.items()
    }
