"""A JSON array of texts or of records, alone or as the one such array of an object."""

import json
from collections.abc import Iterable
from pathlib import Path

from lexgraph.corpus import documents
from lexgraph.corpus.formats import jsonl
from lexgraph.corpus.parsing.pipeline import ID_FIELDS
from lexgraph.corpus.pieces import ReadOptions
from lexgraph.errors import in_file
from lexgraph.io import files


def convert(path: Path, options: ReadOptions) -> documents.Converted:
    try:
        whole = json.loads(files.read_text(path, options.encoding, documents.MAX_BYTES), strict=False)
    except (ValueError, RecursionError) as error:
        problem = f"this is not valid JSON ({getattr(error, 'msg', 'too deep or too long a value')})."
        raise in_file(path, getattr(error, "lineno", None), f"{problem} Copy it again.") from error
    field = options.text_column or "text"

    def records(items: list[object]) -> list[object]:
        return [{field: item} if isinstance(item, str) and " " in item else item for item in items]

    inner = [value for value in whole.values() if isinstance(value, list)] if isinstance(whole, dict) else []
    arrays = [whole] if isinstance(whole, list) else [[whole]] if jsonl.has_text(whole, options) else inner
    with_text = [
        each for each in map(records, arrays) if any(jsonl.has_text(one, options) for one in each[:100])
    ]
    if len(with_text) > 1:
        raise in_file(path, None, "several of its arrays have texts. Save each in a file of its own.")
    if not with_text:
        cure = "Name the one that holds the text with --text-column."
        raise documents.NoCorpus(f"{path}: no record has a field {field!r}. {cure}")
    return as_lines((f"item {number}", each) for number, each in enumerate(with_text[0], 1))


def as_lines(records: Iterable[tuple[str, object]]) -> documents.Converted:
    """Each record with its place, which is its id unless it has one."""
    lines = []
    for place, record in records:
        if isinstance(record, dict) and not any(record[name] for name in record if name.lower() in ID_FIELDS):
            record = {**record, "id": place}
        lines.append(json.dumps(record) + "\n")
    return documents.Converted("".join(lines))
