"""From hits to lines: sampled, sorted, and quoted."""

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph.concordance.hits import FIRST, LAST, by_shard
from lexgraph.concordance.index import Index
from lexgraph.extract.counting import folders
from lexgraph.io.metadata import PLACE
from lexgraph.linguistics.coded import mix

SORTS = ("corpus", "left", "right")
SORTED_WORDS = 3
"""Lines are sorted by so many words, the nearest first."""

_FEW, _FAR = 12, 2000
"""So few of a shard's sentences are read separately, if they are so far apart."""
_READ_AT_ONCE = 50

LINES: schema.Columns = {
    "id": pl.String,
    **schema.QUOTATION,
    **dict.fromkeys(("left", "node", "right"), pl.String),
}
CONTEXT: schema.Columns = {"before": pl.String, "after": pl.String}


def sampled(hits: pl.DataFrame, size: int, seed: int) -> pl.DataFrame:
    """A sample depends on the hits' number and the seed alone, and has every smaller one in it."""
    draws = mix(np.full(hits.height, seed % 2**63), np.arange(hits.height), np.zeros(hits.height, np.intp))
    return hits if size >= hits.height else hits[np.sort(np.argpartition(draws, size)[:size])]


def ordered(index: Index, hits: pl.DataFrame, side: str, start: int, length: int) -> pl.DataFrame:
    """A slice of the hits, in the order of the words on one side. Equal ones stay in the corpus's order."""
    if side == "corpus" or hits.is_empty():
        return hits.slice(start, length)
    step, keys = -1 if side == "left" else 1, []
    for shard, own in by_shard(index, hits.with_columns(edge=FIRST if side == "left" else LAST)):
        ranks, edge = index.arrays["ranks"][shard.types], own["edge"].to_numpy().astype(np.intp)
        sentence = own["sentence"].to_numpy().astype(np.intp) - shard.first_sentence
        room = edge - shard.starts[sentence] if side == "left" else shard.starts[sentence + 1] - 1 - edge
        keys.append(
            [
                ranks.take(shard["type"].take(edge + step * n, mode="clip")) * (room >= n)
                for n in range(1, SORTED_WORDS + 1)
            ]
        )
    columns = [np.concatenate(each) for each in zip(*keys, strict=True)]
    # Only the hits that can come before the slice's end are sorted.
    last = min(start + length, hits.height) - 1
    rows = np.flatnonzero(columns[0] <= np.partition(columns[0], last)[last])
    return hits[rows[np.lexsort([column[rows] for column in columns[::-1]])][start : start + length]]


def quoted(index: Index, hits: pl.DataFrame, context: int = 0) -> pl.DataFrame:
    """The `LINES` of some hits, and with a `context` so many sentences of the document `before` and `after`."""
    if hits.is_empty():
        return schema.empty({**LINES, **(CONTEXT if context else {})})
    hits = hits.with_row_index("place").sort("sentence", maintain_order=True)
    sentence = hits["sentence"].cast(pl.Int64)
    shifts = range(-context, context + 1)
    texts = _texts(index, pl.concat([sentence.unique() + shift for shift in shifts]))

    def neighbours(shift: int) -> pl.DataFrame:
        wanted = (sentence + shift).to_frame()
        return wanted.join(texts, "sentence", "left", maintain_order="left").drop("sentence")

    lines = pl.concat([hits.select("place", "id"), spans(index, hits), neighbours(0)], how="horizontal")
    for name, some in {"before": shifts[:context], "after": shifts[context + 1 :]}.items() if context else ():
        near = [neighbours(shift) for shift in some]
        same = [pl.all_horizontal(own[key].eq_missing(lines[key]) for key in PLACE) for own in near]
        parts = [pl.when(test).then(own["text"]) for test, own in zip(same, near, strict=True)]
        lines = lines.with_columns(pl.concat_str(parts, separator=" ", ignore_nulls=True).alias(name))
    text = pl.col("text").str
    start, end = (
        pl.min_horizontal("base_start", "collocate_start"),
        pl.max_horizontal("base_end", "collocate_end"),
    )
    lines = lines.with_columns(
        left=text.head(start), node=text.slice(start, end - start), right=text.slice(end)
    )
    return schema.conform(lines.sort("place"), {**LINES, **(CONTEXT if context else {})})


def spans(index: Index, hits: pl.DataFrame) -> pl.DataFrame:
    """Where in their sentences the words of some hits are, which are in the corpus's order."""
    tokens = {
        f"{role}_{side}": name
        for role in ("base", "collocate")
        for side, name in (("start", role), ("end", f"{role}_last"))
    }
    found: dict[str, list[np.ndarray]] = {name: [np.zeros(0, np.int32)] for name in tokens}
    for shard, own in by_shard(index, hits.with_columns(pl.col(*tokens.values()).fill_null(0))):
        for name, token in tokens.items():
            found[name].append(shard[name.partition("_")[2]][own[token].to_numpy()].astype(np.int32))
    return pl.DataFrame({name: np.concatenate(each) for name, each in found.items()}).with_columns(
        pl.when(hits["collocate"].is_not_null()).then(pl.col("collocate_start", "collocate_end"))
    )


def _texts(index: Index, wanted: pl.Series) -> pl.DataFrame:
    """`schema.SENTENCES` for those of some numbers that are a `sentence` of the corpus."""
    firsts, sentences = index.arrays["first_sentences"], np.unique(wanted.to_numpy())
    bounds, wanted_rows = np.searchsorted(sentences, firsts), []
    for number in np.flatnonzero(np.diff(bounds)):
        rows = sentences[bounds[number] : bounds[number + 1]] - firsts[number]
        scan = folders.scan(index.folders[number], "texts")
        for some in [rows] if len(rows) > _FEW else np.split(rows, np.flatnonzero(np.diff(rows) > _FAR) + 1):
            wanted_rows.append((scan.slice(some[0], some[-1] + 1 - some[0]), some - some[0]))
    found = []
    for start in range(0, len(wanted_rows), _READ_AT_ONCE):
        scans, places = zip(*wanted_rows[start : start + _READ_AT_ONCE], strict=True)
        texts = pl.concat(
            table if len(own) == table.height else table[own]
            for table, own in zip(pl.collect_all(scans), places, strict=True)
        )
        found.append(texts.with_columns(pl.col(pl.String) + ""))  # the copy lets go of the shards' other text
    return pl.concat(found).with_columns(sentence=sentences[bounds[0] : bounds[-1]])
