import csv
from pathlib import Path

MAKE, PAY = "vo.make.decision", "vo.pay.bill"
OWN_MODEL = Path(__file__).parents[1] / "formats" / "v1" / "default.model"
"""It knows few labels, and so gives others than the built-in model."""


def state(lexicon, id, *names):
    return lexicon.collocations(rejected=True).filter(id=id).select(names).row(0)


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return {row["id"]: row for row in csv.DictReader(stream)}


def write(path, rows, *, delimiter=",", title="", header=str, columns=list):
    names = columns(list(rows[0]))
    with path.open("w", encoding="utf-8", newline="") as stream:
        stream.write(title)
        csv.writer(stream, delimiter=delimiter).writerows(
            [map(header, names), *([r.get(n) for n in names] for r in rows)]
        )


def edit(path, id, *, save_as=None, **cells):
    rows = read(path)
    rows[id] |= cells
    write(save_as or path, list(rows.values()))
    return save_as or path
