import csv
from pathlib import Path

import polars as pl

import lexgraph
from lexgraph import schema
from lexgraph.lexicon import store
from lexgraph.lexicon.snapshot import Snapshot
from tests.graph import lexicons

SHORE, FIRM, SLOPE, BUILDING = "i85041", "i81364", "i85040", "i50441"

MAKE, PAY = "vo.make.decision", "vo.pay.bill"
OWN_MODEL = Path(__file__).parents[1] / "formats" / "v1" / "default.model"
"""It knows few labels, and so gives others than the built-in model."""


def banks(folder, groups, pairs):
    """A build in which "bank" has `groups`, each a name with its senses, and `pairs`: a verb with a group and a sense."""
    ids = {name: f"bank-n.{senses[0]}" for name, senses in groups.items()}
    common = {
        "relation": "verb_object",
        "base": "bank",
        "base_pos": "NOUN",
        "marker": "",
        "collocate_pos": "VERB",
    }
    rows = [
        common
        | {"collocate": verb, "wording": f"{verb} a bank", "freq": 2, "documents": 1, "base_sense": sense}
        for verb, (_, sense) in pairs.items()
    ]
    draft = Snapshot(lexicons.make(folder.with_name("draft"), rows))
    tables = {name: draft.built(name) for name in schema.STORED}
    placed = pl.col("collocate").replace({verb: ids[name] for verb, (name, _) in pairs.items()})
    tables["collocations"] = tables["collocations"].with_columns(sense_group=placed)
    own = [
        (ids[name], "bank", "NOUN", name, senses, rank)
        for rank, (name, senses) in enumerate(groups.items(), 1)
    ]
    own = pl.DataFrame(own, dict(schema.GROUPS), orient="row")
    tables["groups"] = pl.concat([own, tables["groups"].filter(pos="VERB")])
    facts = {"settings": {}, "corpus": {"names": ["banks"], "paths": [], "sha256": "ab"}, "model": {}}
    facts |= {"lang": "en", "wordnet": draft.manifest["wordnet"], "summary": {"words": 9, "sentences": 1}}
    with store.building(folder, "en"):
        store.publish(folder, tables, facts)
    return lexgraph.open(folder)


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
