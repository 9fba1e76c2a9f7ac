"""The text that `corpus/documents` has made of a document. A file is a document."""

from collections.abc import Iterator

from lexgraph.corpus import pieces
from lexgraph.corpus.formats.text import parse as parse
from lexgraph.corpus.parsing import passages, plaintext
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions


def sample(file: CorpusFile, options: ReadOptions) -> str:
    return pieces.opening(file.converted or file.path, None)


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    def last_paragraph(data: bytes) -> int:
        return max(data.rfind(plaintext.PARAGRAPH.encode()), 0) or passages.last_break(data, options.lang)

    return pieces.cut(file, None, size, last_paragraph)
