"""Workbooks: a document in each row of every tab that has a column of texts, as in a CSV table."""

from collections.abc import Iterator
from pathlib import Path

from lexgraph.corpus import documents
from lexgraph.corpus.documents.json import as_lines
from lexgraph.corpus.formats import table
from lexgraph.corpus.pieces import ReadOptions
from lexgraph.errors import in_file
from lexgraph.io import tables


def convert(path: Path, options: ReadOptions) -> documents.Converted:
    field, records, unread = options.text_column or "text", [], []
    for name, every_row in tables.sheets(path):
        rows = [row for row in every_row if "".join(row.cells).strip()]
        found = list(_records(path, rows, options.text_column))
        records += [(f"{name}, row {line}", {"tab": name, **rest, field: text}) for line, text, rest in found]
        unread += [name] if rows and not found else []
    cure = "Name the one that holds the text with --text-column."
    if not records:
        raise documents.NoCorpus(f"{path}: no column is called {field!r}. {cure}")
    warning = f"the tabs {', '.join(unread)} have no column {field!r}, and were not read." * bool(unread)
    return as_lines(records)._replace(warning=warning)


def _records(
    path: Path, rows: list[tables.Row], wanted: str | None
) -> Iterator[tuple[int, str, dict[str, str]]]:
    """Each row's number, text and other cells."""
    opening = enumerate(rows[: tables.HEADER_WITHIN])
    if found := next(((at, name) for at, row in opening if (name := table.choose(row.cells, wanted))), None):
        header, rows = rows[found[0]].cells, rows[found[0] + 1 :]
        column = list(map(table.plain, header)).index(found[1])
    else:
        start = "\n".join("\t".join(" ".join(cell.split()) for cell in row.cells) for row in rows[:200])
        if (layout := table.headless(start, wanted)) is None:
            return
        if layout.separator == "\t" and len(layout.texts) > 1:
            choices = " or ".join(str(number + 1) for number in layout.texts)
            raise in_file(path, None, f"the text may be in column {choices}. Choose with --text-column.")
        header, column = [], layout.texts[0] if layout.separator == "\t" else 0
    for row in rows:
        names = [*header, *[""] * len(row.cells)]
        cells = {
            names[at].strip() or f"column_{at + 1}": cell for at, cell in enumerate(row.cells) if at != column
        }
        yield row.line, "".join(row.cells[column : column + 1]), cells
