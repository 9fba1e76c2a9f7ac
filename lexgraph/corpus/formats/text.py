"""Plain text. A file is a document."""

import re
from collections.abc import Iterator, Sequence

import polars as pl

from lexgraph.corpus import pieces
from lexgraph.corpus.batch import Batch
from lexgraph.corpus.parsing import passages, pipeline
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions
from lexgraph.io import files


def recognise(start: str) -> bool:
    """Whether it is mostly words: no binary data, no table, and no markup but WikiExtractor's `<doc>`."""
    if re.search(r"[\x00-\x08\x0e-\x19]", start) or re.match(
        r"\ufeff?\s*(<(?!(?i:doc)[ >])[?!a-zA-Z]|[{\[]\s*[{\"]|%PDF|{\\rtf|#!)", start
    ):
        return False
    letters = sum(map(len, re.findall(r"[^\W\d_]+", start)))
    return letters > len("".join(start.split())) * 0.3 and start.count("\t") <= start.count(" ")


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    return pieces.cut(file, options.encoding, size, lambda data: passages.last_break(data, options.lang))


def of_pieces(shard: Sequence[Piece]) -> pl.DataFrame:
    """The pieces as `pipeline.parse_texts` takes them."""
    texts = [files.decode(piece.data, piece.file.path, first_line=piece.first_line) for piece in shard]
    places = {"source": [piece.file.source for piece in shard], "line": [piece.first_line for piece in shard]}
    return pl.DataFrame({"text": texts, **places}).with_columns(counts_lines=True)


def parse(shard: Sequence[Piece], options: ReadOptions) -> Batch:
    return pipeline.parse_texts(of_pieces(shard), options)
