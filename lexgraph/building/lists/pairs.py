"""The pairs that a list's rows stand for, each with all that its rows say of it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import polars as pl

from lexgraph import schema
from lexgraph.building.lists import phrases
from lexgraph.building.lists.analysis import Analysis
from lexgraph.building.lists.reading import Row, Table
from lexgraph.errors import LexgraphError
from lexgraph.lexicon import keys
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.review import additions, quotations

REMARK, ALSO = "remark", "also"
"""The names of the fields for a remark beside a phrase, and for another wording of the same pair."""


@dataclass
class Pair:
    analysis: Analysis
    places: list[str]
    cells: dict[str, str]
    has_wording: bool
    examples: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)

    def note(self, name: str, value: str) -> None:
        if value and f"; {value}; " not in f"; {self.fields.get(name)}; ":
            self.fields[name] = "; ".join(filter(None, (self.fields.get(name), value)))


class Pairs(dict[str, Pair]):
    """By their ids."""

    def __init__(self, table: Table, snapshot: Snapshot) -> None:
        self.analyser, self.snapshot = table.analyser, snapshot
        self.left_out: list[tuple[str, str, str]] = []
        """The place, the text and the reason."""
        self.doubtful: dict[str, list[str]] = defaultdict(list)
        """By what is doubtful about them, the rows that were kept all the same."""
        self.analyser.prepare([text for row in table.rows for text in (row.phrase, *row.cells.values())])
        found = [each for row in table.rows for each in self._with_examples(row, list(self._of_row(row)))]
        for id, (row, analysis) in zip(self._ids([each for _, each in found]), found, strict=True):
            pair = self.setdefault(id, Pair(analysis, [], {}, bool(row.phrase)))
            pair.places.append(row.place)
            pair.cells = row.cells | pair.cells
            pair.examples += [text for text in row.examples if text not in pair.examples]
            for name, value in row.fields.items():
                pair.note(name, value)
            if row.phrase and analysis.wording.lower() != pair.analysis.wording.lower():
                pair.note(ALSO, analysis.wording)
        self.foreign = sum(bool(self.analyser.unknown(each.wording.lower())) for _, each in found) / max(
            len(found), 1
        )
        """The share of phrases with a word that the language is not known to have."""

    def _with_examples(self, row: Row, alternatives: list[Analysis]) -> Iterator[tuple[Row, Analysis]]:
        """*She made a profit* is no example of the loss in *make a profit / loss*."""

        def fit(text: str, pair: Analysis) -> int:
            return len(quotations.word_offsets(text, pair._asdict(), self.snapshot.lang))

        best = {text: max((fit(text, each) for each in alternatives), default=0) for text in row.examples}
        for each in alternatives:
            yield replace(row, examples=[text for text in best if fit(text, each) == best[text]]), each

    def _of_row(self, row: Row) -> Iterator[Analysis]:
        text, remark = phrases.tidied(row.phrase, self.snapshot.lang)
        if remark:
            row.fields[REMARK] = "; ".join(filter(None, (row.fields.get(REMARK), remark)))
        if "base" in row.cells and "collocate" in row.cells:
            options = [self._of_words(row, text)]
        else:
            options = phrases.analysed(text, self.analyser)
        for phrase, analysis in options:
            if analysis is None:
                shown = phrase or next(iter([*row.cells.values(), *row.fields.values(), *row.examples]), "")
                self.left_out.append((row.place, shown, _why_not(phrase)))
                continue
            if analysis.relation == "window" and "relation" not in row.cells:
                self.doubtful["The grammar was not made out, so these stand under “phrases”"].append(
                    f"{row.place} ({phrase})"
                )
            if unknown := self.analyser.unknown(analysis.wording):
                self.doubtful["These words are unknown, and may be mistyped"].append(
                    f"{row.place} ({', '.join(unknown)})"
                )
            yield analysis

    def _of_words(self, row: Row, wording: str) -> tuple[str, Analysis | None]:
        """A row that names its base and its collocate, which it may do in either order of the phrase."""
        cells = row.cells
        base, marker, collocate = cells["base"], cells.get("marker", ""), cells["collocate"]
        if "relation" in cells:
            try:
                key = additions.key_as_typed(cells, checked=False)
                words: dict[str, Any] = additions.in_order(key)
                typed = Analysis(**words, wording=wording or additions.wording(self.snapshot, key))
                phrase = self.analyser.analyse(wording)
                if phrase and phrase[:6] == typed[:6]:
                    typed = typed._replace(third=phrase.third, third_pos=phrase.third_pos)
                return typed.wording, typed
            except LexgraphError:
                self.doubtful["The relation is none of lexgraph's, so one was suggested"].append(row.place)
                row.fields["relation"] = cells.pop("relation")
        orders = [wording] if wording else [f"{collocate} {marker} {base}", f"{marker} {base} {collocate}"]
        options = [each for order in orders if (each := self.analyser.analyse(" ".join(order.split()), base))]
        best = max(options, key=lambda each: each.score, default=None)
        if best and not wording and not best.third and (best.base, best.collocate) == (base, collocate):
            key = {name: getattr(best, name) for name in schema.KEY}
            best = best._replace(
                wording=self.analyser.listed_wording(best) or additions.wording(self.snapshot, key)
            )
        return f"{collocate} {base}", best

    def _ids(self, found: list[Analysis]) -> list[str]:
        """Where the corpus words a pair as the phrase, *pay close attention*, the pair stands for it."""
        table = as_table(found).with_columns(keys.collocation_id())
        built = self.snapshot.having("collocations", ["id"], table["id"].to_list())
        table = table.join(built.select("id", usual="third"), on="id", how="left", maintain_order="left")
        extends = pl.col("third").str.to_lowercase().ne_missing(pl.col("usual").str.to_lowercase())
        return table.select(keys.phrase_id(extends))["id"].to_list()


def as_table(found: list[Analysis]) -> pl.DataFrame:
    columns = {**schema.KEY, **schema.THIRD, "wording": pl.String}
    return pl.DataFrame([each[: len(columns)] for each in found], schema=columns, orient="row")


def _why_not(phrase: str) -> str:
    if not phrase:
        return "the row has no phrase"
    return "it is one word" if len(phrase.split()) == 1 else "no pair of words was found in it"
