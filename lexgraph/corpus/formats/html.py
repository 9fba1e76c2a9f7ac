"""Web pages. A file is a document."""

import re
from collections.abc import Iterator, Sequence

from lexgraph.corpus import pieces
from lexgraph.corpus.batch import Batch
from lexgraph.corpus.formats import text
from lexgraph.corpus.parsing import pipeline, plaintext
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions, opening


def recognise(start: str) -> bool:
    return (
        re.match(r"(?i)\ufeff?\s*(<[?!][^<>]*>\s*)*<(!doctype html|html|head>\s*<|body)", start) is not None
    )


def sample(file: CorpusFile, options: ReadOptions) -> str:
    return plaintext.of_page(opening(file.path, options.encoding, 1 << 20))[: 1 << 16]


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    """A long page is cut before a paragraph that is not in a script."""
    return pieces.cut(file, options.encoding, size, _last_paragraph)


def _last_paragraph(data: bytes) -> int:
    parts = re.finditer(
        rb"(?is)<(script|style|nav|aside|footer)\b.*?(?:</\1|\Z)|<!--.*?(?:-->|\Z)|(<p[\s>])", data
    )
    return max((part.start() for part in parts if part[2]), default=0)


def parse(shard: Sequence[Piece], options: ReadOptions) -> Batch:
    return pipeline.parse_texts(text.of_pieces(shard), options, plain=plaintext.of_page)
