"""Subtitles: SubRip, WebVTT, SubStation and the others that pysubs2 knows. A file is a document."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, repeat

import polars as pl

from lexgraph.corpus import pieces
from lexgraph.corpus.batch import Batch
from lexgraph.corpus.formats import text
from lexgraph.corpus.parsing import pipeline, plaintext
from lexgraph.corpus.pieces import CorpusFile, Piece, ReadOptions
from lexgraph.errors import in_file
from lexgraph.io import files

_CUE = re.compile(r".*\d *--> *\d|(Dialogue|Comment):|[{\[]\d+[}\]]")
_NOT_SPOKEN = re.compile(r"\[[^\]]*\]|^\([^)]*\)|[♪♫]|^[A-Z][A-Z .]+:(?= .*[a-z])")
_NEW_SPEAKER = re.compile(r"^\s*(?:[-–—]|>>|&gt;&gt;)\s*")
_DOTS_BETWEEN_CUES = re.compile(r"(?:\.\.\.|…)(\s+)(?:\.\.\.|…)")


def recognise(start: str) -> bool:
    return re.match(r"\ufeff?\s*(WEBVTT|\[Script Info\]|(\d+\s+)?[\d:.,]{9,12} *--> *\d)", start) is not None


def sample(file: CorpusFile, options: ReadOptions) -> str:
    return "".join(_spoken(piece) for piece in cut(file, options, 1 << 20))[: 1 << 16]


def cut(file: CorpusFile, options: ReadOptions, size: int) -> Iterator[Piece]:
    return pieces.cut(file, options.encoding, size, lambda data: 0)


def _spoken(piece: Piece) -> str:
    """The cues as running text, since a sentence may go on through several. Each keeps its line in the file."""
    import pysubs2

    content = files.decode(piece.data, piece.file.path)
    try:
        cues = (
            pysubs2.SSAFile.from_string(re.sub(r"\r+\n?", "\n", content), fps=25) if content.strip() else []
        )
    except (pysubs2.Pysubs2Error, ValueError, SyntaxError, LookupError) as error:
        raise in_file(piece.file.path, None, "these subtitles cannot be read. Save them as SRT.") from error
    starts = [number for number, line in enumerate(content.split("\n")) if _CUE.match(line)]
    parts, done, previous = [], 0, ""
    for cue, start in zip(cues, chain(starts, repeat(0)), strict=False):
        parts.append(plaintext.SPACE_AT_LINE_END * (start - done))
        done = max(start, done)
        # After a blank line come WebVTT's notes and the name of the next cue.
        for line in cue.plaintext.partition("\n\n")[0].splitlines() if cue.is_text else ():
            if line != previous:  # rolling captions show each line twice
                spoken = _NOT_SPOKEN.sub("", _NEW_SPEAKER.sub("", line)).strip()
                parts += [plaintext.PARAGRAPH if _NEW_SPEAKER.match(line) else " ", spoken]
                parts.append(plaintext.BREAK if re.search(r"[^.][.!?]$", spoken) else "")
            previous = line
    return _DOTS_BETWEEN_CUES.sub(r"\1", "".join(parts))


def parse(shard: Sequence[Piece], options: ReadOptions) -> Batch:
    spoken = pl.Series([_spoken(piece) for piece in shard])
    return pipeline.parse_texts(text.of_pieces(shard).with_columns(text=spoken), options)
