"""PDF: a line of text for each page, so that a sentence's line is its page.

A PDF only says where letters stand. Their places and sizes show the paragraphs, running heads and footnotes.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby, pairwise, takewhile
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from lexgraph.corpus import documents
from lexgraph.corpus.parsing.plaintext import BREAK, PARAGRAPH
from lexgraph.corpus.pieces import ReadOptions
from lexgraph.errors import in_file

MAX_PAGES = 50_000
MARGIN_LINES = 3
"""So many lines at the top and at the foot of a page may be running heads."""
SMALLER = 0.92
"""Type of this share of another's size is of another size."""
WIDER = 1.25
"""Lines so much further apart than usual are of different paragraphs."""
FEW_LETTERS = 100
"""A page with a picture and less text is taken for a scan."""

_DIVIDED = "\ufffe\x02"  # PDFium's marks for a hyphen at the end of a line
_LINE = re.compile(rf"[^\r\n{_DIVIDED}]+[{_DIVIDED}]?")
_NOTE_MARK = re.compile(r"(?<=[^\W\d_]|[.,;:!?”’)])\d{1,3}(?:,\d{1,3})*(?!\w)|^\d{1,3}(?= ?[^\W\d_])")
_PAGE_NUMBER = re.compile(r"(?i)[\W_]*(\d+|[ivx]+)(\W+\d+)?[\W_]*")
_CONTENTS_LINE = re.compile(r"(?:[.·] ?){5}\s*\w+$")


class Line(NamedTuple):
    text: str
    baseline: float
    """In points from the foot of the page."""
    size: float


def convert(path: Path, options: ReadOptions) -> documents.Converted:
    import pypdfium2

    pages, scans = [], []
    try:
        with closing(pypdfium2.PdfDocument(path)) as document:
            if len(document) > MAX_PAGES:
                raise in_file(path, None, f"this has more than {MAX_PAGES:,} pages. Divide it.")
            for number, page in enumerate(document, 1):
                with closing(page):
                    pages.append(_joined(_lines(page.get_textpage())))
                    pictures = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
                    if sum(len(line.text) for line in pages[-1]) < FEW_LETTERS and next(pictures, None):
                        scans.append(number)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise in_file(path, None, "this PDF is encrypted. Save it without a password.") from error
        raise in_file(path, None, "this is damaged, or no PDF. Copy it again.") from error
    text, cure = _running_text(_without_heads(pages)), "Run it through OCR, as with ocrmypdf."
    if len(scans) == len(pages):
        raise in_file(path, None, f"this PDF is scanned: it has pictures of pages, and no text. {cure}")
    if len(re.findall(r"[\x00-\x08\x0e-\x1b\ue000-\uf8ff\ufffd]", text)) > len(text) / 5:
        raise in_file(path, None, f"this PDF does not say which letters its fonts draw. {cure}")
    warning = (
        f"{len(scans):,} of its {len(pages):,} pages are pictures without text. If they are scans: {cure}"
    )
    return documents.Converted(text, warning if scans else "")


def _lines(textpage: Any) -> Iterator[Line]:
    """As PDFium finds them, in the order in which they are drawn. That is nearly always the order of reading."""
    from ctypes import c_double

    from pypdfium2 import raw

    def placed(offset: int) -> tuple[float, float]:
        index, x, y = raw.FPDFText_GetCharIndexFromTextIndex(textpage, offset), c_double(), c_double()
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetCharOrigin(textpage, index, x, y)
        raw.FPDFText_GetMatrix(textpage, index, matrix)
        size = raw.FPDFText_GetFontSize(textpage, index) * (matrix.c**2 + matrix.d**2) ** 0.5
        return round(y.value, 1), round(abs(size), 1)

    # PDFium counts in UTF-16, so a character beyond that, such as a mathematical letter, is written as two.
    whole = re.sub("[\U00010000-\U0010ffff]", "  ", textpage.get_text_range(errors="replace"))
    for line in _LINE.finditer(whole):
        if not (words := [line.start() + word.start() for word in re.finditer(r"\S+", line[0])]):
            continue
        some = sorted(map(placed, {words[0], words[len(words) // 2], words[-1]}), key=lambda each: each[1])
        baseline, size = some[len(some) // 2]
        text = line[0]
        for mark in reversed(list(_NOTE_MARK.finditer(text))):
            if placed(line.start() + mark.start())[1] < SMALLER * size:
                text = text[: mark.start()] + text[mark.end() :]
        yield Line(re.sub(f"[{_DIVIDED}]", "-", text).strip(), baseline, size)


def _joined(lines: Iterator[Line]) -> list[Line]:
    """PDFium may break a line at a raised letter. A raised number is a footnote's mark."""
    whole: list[Line] = []
    for line in lines:
        last = whole[-1] if whole else None
        if last is None or abs(last.baseline - line.baseline) > 0.6 * max(last.size, line.size):
            whole.append(line)
            continue
        small, large = sorted((last, line), key=lambda each: each.size)
        is_mark = small.size < SMALLER * large.size and re.fullmatch(r"[\d,*†‡ ]+", small.text)
        space = "" if line.text[:1] in ".,;:!?)" else " "
        whole[-1] = large if is_mark else large._replace(text=last.text + space + line.text)
    return [line for line in whole if not _CONTENTS_LINE.search(line.text)]


def _without_heads(pages: list[list[Line]]) -> list[list[Line]]:
    """A running head or foot is at a page's edge, and another page has it in the same place, but for its numbers."""

    def key(line: Line) -> tuple[str, int]:
        return re.sub(r"[\W\d_]+", "", line.text), round(line.baseline)

    def from_edges(page: list[Line]) -> list[list[Line]]:
        upwards = sorted(page, key=lambda line: line.baseline)
        return [upwards[:MARGIN_LINES], upwards[::-1][:MARGIN_LINES]]

    seen = Counter(
        each for page in pages for each in {key(line) for edge in from_edges(page) for line in edge}
    )

    heights = {height for (text, height), times in seen.items() if times > 2 and text}

    def is_head(line: Line) -> bool:
        # The title of a short section heads only one page, beside that page's number.
        numbered = round(line.baseline) in heights and re.search(r"^\d+ | \d+$", line.text)
        return bool(seen[key(line)] > 1 or numbered or _PAGE_NUMBER.fullmatch(line.text))

    heads = [{line for edge in from_edges(page) for line in takewhile(is_head, edge)} for page in pages]
    return [[line for line in page if line not in own] for page, own in zip(pages, heads, strict=True)]


def _running_text(pages: list[list[Line]]) -> str:
    """Whether a line end within a paragraph ends a sentence is judged later, as in any wrapped text."""
    steps = sorted(
        (a.size, a.baseline - b.baseline)
        for page in pages
        for a, b in pairwise(page)
        if a.baseline > b.baseline
    )
    spacing = {size: median(step for _, step in some) for size, some in groupby(steps, lambda each: each[0])}
    sizes = [line.size for page in pages for line in page if len(line.text) > 20]
    body_size = median(sizes) if sizes else 0

    def parts(line: Line, below: Line) -> bool:
        other_size = min(line.size, below.size) < SMALLER * max(line.size, below.size)
        usual = min(spacing.get(line.size, 0), 2.5 * line.size)
        return other_size or line.baseline - below.baseline > WIDER * usual

    def paragraphs(lines: list[Line]) -> str:
        ends = [PARAGRAPH if parts(*two) else BREAK for two in pairwise(lines)]
        return "".join(line.text + end for line, end in zip(lines, [*ends, ""], strict=False))

    texts, last = [], None
    for page in pages:
        # Footnotes would cut a sentence that runs on to the next page, so they go before the last paragraph.
        notes = list(takewhile(lambda line: line.size < SMALLER * body_size, reversed(page)))[::-1]
        body = page[: len(page) - len(notes)]
        before, mark, final = paragraphs(body).rpartition(PARAGRAPH)
        if (
            notes
            and not mark
            and (stop := re.search(rf"(?s).*\w\w[.!?][”’\"]?[ {BREAK}](?=[^\W\da-z])", final))
        ):
            before, mark, final = stop[0], PARAGRAPH, final[stop.end() :]
        fresh = body and last and parts(last._replace(baseline=0), body[0]._replace(baseline=0))
        texts.append(
            PARAGRAPH * bool(fresh) + before + mark + (paragraphs(notes) + PARAGRAPH) * bool(notes) + final
        )
        last = body[-1] if body else last
    return "\n".join(texts) + "\n"
