"""Decisions as plain tables: for version control, to restore them from, and for training."""

import json
from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from typing import Any

import msgspec
import polars as pl

from lexgraph import schema
from lexgraph.errors import LexgraphError, in_file
from lexgraph.io import tables
from lexgraph.io.files import StrPath
from lexgraph.lexicon import keys
from lexgraph.lexicon.decisions import (
    CHANGES,
    LIST,
    PROPOSED,
    UNLIST,
    WORD_CHANGES,
    Decision,
    Group,
    Listing,
    as_json,
    in_force,
    undone,
)
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics import inventory
from lexgraph.review import additions, deciding, drafting
from lexgraph.review.quotations import quotation

HISTORY: schema.Columns = {
    "number": pl.Int64,
    "time": pl.String,
    "editor": pl.String,
    "id": pl.String,
    **schema.KEY,
    "changes": pl.String,
    "undoes": pl.Int64,
    "lang": pl.String,  # the first release wrote neither this nor those below
    "proposed": pl.String,
    "origin": pl.String,
    "groups": pl.String,
}
_NESTED = ("changes", "proposed", "origin", "groups")
_REQUIRED = ("number", "time", "editor", "id", *schema.KEY, "changes", "undoes")


def history(snapshot: Snapshot) -> pl.DataFrame:
    """Every decision in order, with its nested parts as JSON. A new one only ever adds a row."""
    rows = [
        {**each._asdict(), **each.key, "lang": snapshot.lang}
        | {name: as_json(getattr(each, name)) for name in _NESTED}
        for each in snapshot.decisions()
    ]
    return pl.DataFrame([{name: row[name] for name in HISTORY} for row in rows], schema=dict(HISTORY))


def is_log(path: StrPath) -> bool:
    return any({"number", "changes", "undoes"} <= names for names in tables.opening_rows(path))


def unrestored(snapshot: Snapshot, path: StrPath, *, force: bool, encoding: str | None) -> list[Decision]:
    """The decisions in a written `history` that the lexicon lacks, with provisional numbers below 0."""
    written, log = _read_log(snapshot, path, encoding), snapshot.decisions()
    in_file_too = set(map(_identity, written))
    # What was restored once, and then undone as a whole, can be restored again.
    forgotten = {
        number for number, undo in undone(log).items() if undo.origin and _identity(undo) not in in_file_too
    }
    present: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for each in reversed(log):
        present[_identity(each)] += [each.number] * (each.number not in forgotten)
    numbers: dict[int, int] = {}
    missing = []
    for each in written:
        if same := present[_identity(each)]:
            numbers[each.number] = same.pop()
        else:
            numbers[each.number] = -each.number
            missing.append(each._replace(number=-each.number, undoes=each.undoes and numbers[each.undoes]))
    ids, matched = {each.id for each in missing}, set(numbers.values())
    for each in () if force else in_force(log):
        if each.id in ids and each.number not in matched:
            problem = f"nothing was imported. {each.editor} decided on {each.id} on {each.time[:10]}"
            raise in_file(path, None, f"{problem}, which this log does not show. Use --force to override.")
    return missing


def _identity(each: Decision) -> tuple[str, ...]:
    return each.time, each.editor, each.id, json.dumps(each.changes, sort_keys=True)


def _read_log(snapshot: Snapshot, path: StrPath, encoding: str | None) -> list[Decision]:
    table = tables.read_table(path, required=_REQUIRED, optional=HISTORY, encoding=encoding)
    found: dict[int, Decision] = {}
    for row in table.iter_rows(named=True):
        if row.get("lang") not in (None, snapshot.lang):
            raise in_file(
                path,
                None,
                f"this log is of a lexicon in {row['lang']}, not {snapshot.lang}. Name that lexicon.",
            )
        try:
            decision = _decision(row)
            if found.setdefault(decision.number, decision) is not decision:
                raise ValueError(f"another has the number {decision.number}")
        except (
            LexgraphError,
            ValueError,
            TypeError,
            LookupError,
            AttributeError,
            msgspec.ValidationError,
        ) as error:
            problem = f"this is not a decision as `review log` writes it ({error}). Restore the file."
            raise in_file(path, row[tables.LINE], problem) from error
    decisions = [found[number] for number in sorted(found)]
    of_pairs = iter(additions.ids_of([each.key for each in decisions if not each.is_on_word]))
    for each in decisions:
        id = each.id if each.is_on_word else next(of_pairs)
        if keys.pair_of(each.id) != id:
            raise in_file(
                path, None, f"decision {each.number} has other words than its id. Restore the file."
            )
        if each.undoes and not (
            each.undoes < each.number and each.undoes in found and found[each.undoes].id == each.id
        ):
            raise in_file(path, None, f"decision {each.number} undoes one that is missing. Restore the file.")
    return decisions


def _decision(row: Mapping[str, Any]) -> Decision:
    changes, proposed, origin, groups = (json.loads(row.get(name) or "null") for name in _NESTED)
    number, undoes = int(row["number"]), row["undoes"] and int(row["undoes"])
    values = {**changes, **{f"proposed {name}": value for name, value in (proposed or {}).items()}}
    if "choose_example" in changes:
        quotation(values.pop("choose_example"))
    if LIST in changes:
        _check_listing(values.pop(LIST))
    on_pair = (LIST, UNLIST) if len(changes) == 1 else ()
    on_word = next((each for each in WORD_CHANGES if each == set(changes)), ())
    allowed = (*CHANGES, *on_pair) if row["relation"] else on_word
    if wrong := [*set(changes) - set(allowed), *set(proposed or ()) - set(PROPOSED)] or [
        name for name, value in values.items() if not isinstance(value, str | None)
    ]:
        raise ValueError(f"its {wrong[0]!r} is wrong")
    if changes.get("status", "accepted") not in ("accepted", "rejected", "unreviewed") or number < 1:
        raise ValueError("its status or number is wrong")
    if (
        origin
        and "stamp" in origin
        and not (origin["place"] and origin["sheet"] and isinstance(origin["cells"], dict))
    ):
        raise ValueError("its origin is wrong")
    time = f"{datetime.fromisoformat(row['time']):%Y-%m-%dT%H:%M:%SZ}"
    key = additions.key_as_typed(row, checked=False) if row["relation"] else _key_of_word(row, changes)
    for id in filter(
        None, (part.get(name) for part in (changes, proposed or {}) for name in deciding.GROUPS)
    ):
        if keys.parts_of_group(id)[:2] not in (
            (key[role].lower(), key[f"{role}_pos"]) for role in schema.ROLES
        ):
            raise ValueError(f"its group {id} is of other words")
    groups, editor = msgspec.convert(groups, dict[str, Group] | None), drafting.editor_name(row["editor"])
    return Decision(row["id"], key, changes, editor, undoes, number, time, proposed, origin, groups=groups)


def _check_listing(written: object) -> None:
    listing = msgspec.convert(written, Listing)
    if not (set(listing["given"]) <= set(PROPOSED) and listing == written):
        raise ValueError("its list is wrong")
    for example in listing["examples"]:
        quotation(example)


def _key_of_word(row: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, str]:
    lemma, pos, anchor = keys.parts_of_group(row["id"])
    if anchor or not ("fixed_group" in changes or all(changes.values())) or not (changes or row["undoes"]):
        raise ValueError("it is on no pair, and arranges no word")
    return dict.fromkeys(schema.KEY, "") | {"base": lemma, "base_pos": pos}


def labelled(snapshot: Snapshot) -> pl.DataFrame:
    """The editors' labels as `train` takes them. A rejected pair counts as a free combination."""
    rejected = pl.col("status") == "rejected"
    table = snapshot.collocations(ids={decision.id for decision in snapshot.decisions()}, rejected=True)
    table = table.filter(rejected | (pl.col("lf_by") == "editor"))
    return table.select(
        *schema.KEY,
        pl.when(rejected).then(pl.lit(inventory.FREE)).otherwise("lf").alias("lf"),
        pl.when(~rejected).then(pl.col("base_sense", "collocate_sense")),
    )
