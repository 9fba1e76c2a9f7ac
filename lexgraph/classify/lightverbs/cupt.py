"""PARSEME's .cupt format: CoNLL-U with an eleventh column that numbers each sentence's expressions."""

import io
from urllib.parse import quote

import numpy as np
import polars as pl

from lexgraph import schema
from lexgraph.corpus.formats.conll_lines import COLUMNS, NOTE, WORD, Lines
from lexgraph.errors import in_file
from lexgraph.linguistics.coded import Mask, Rows

COLUMN = "parseme:mwe"
HEADER = f"# global.columns = {' '.join([*COLUMNS, COLUMN]).upper()}\n"

NONE, UNSAID = "*", "_"

EXPRESSIONS: schema.Columns = {"sentence": pl.Int64, "category": pl.String, "rows": pl.List(pl.Int64)}
"""`rows` are those of an expression's words among its shard's tokens, in order."""

IS_LVC = pl.col("category").str.to_uppercase().str.starts_with("LVC")

_CODE = r"[0-9]+(:[^:;\s]+)?"


def stated(lines: Lines) -> pl.Series:
    """The eleventh column, with `UNSAID` where there is none."""
    table = (
        lines.table
        if COLUMN in lines.table
        else pl.DataFrame({COLUMN: lines.table["id"].clear(len(lines.kind))})
    )
    return table[COLUMN].str.strip_chars().fill_null(UNSAID).replace("", UNSAID)


def expressions(lines: Lines, rows: Rows, sentence: pl.Series) -> pl.DataFrame:
    """What the file marks, as `EXPRESSIONS`, given each token's row in `lines` and its sentence."""
    code = pl.col("code")
    words = pl.DataFrame({"sentence": sentence, "code": stated(lines).gather(rows)}).with_row_index("rows")
    words = words.filter(~code.is_in([NONE, UNSAID]))

    def refuse(wrong: pl.Series, problem: str) -> None:
        if len(wrong):
            row = rows[[wrong.sort()[0]]]
            path = lines.shard[lines.piece_of(row)[0]].file.path
            raise in_file(path, int(lines.line_of(row)[0]), problem)

    cure = "Write * for no expression, 1:LVC.full on an expression's first word, and 1 on its others."
    refuse(
        words.filter(~code.str.contains(f"^{_CODE}(;{_CODE})*$"))["rows"], f"PARSEME:MWE is malformed. {cure}"
    )
    found = (
        words.with_columns(code.str.split(";"))
        .explode("code")
        .group_by("sentence", number=code.str.extract(r"^(\d+)"), maintain_order=True)
        .agg(pl.col("rows").unique().sort(), category=code.str.extract(":(.*)").drop_nulls().first())
    )
    nameless = found.filter(pl.col("category").is_null())["rows"].list.first()
    refuse(nameless, f"this expression has no category. {cure}")
    category = pl.col("category").str.to_lowercase().str.replace("^lvc", "LVC")
    return schema.conform(
        found.with_columns(pl.when(IS_LVC).then(category).otherwise("category")), EXPRESSIONS
    )


def codes(found: pl.DataFrame, words: int) -> pl.Series:
    """The eleventh column for each word, from `EXPRESSIONS`."""
    first = pl.col("rows") == pl.col("rows").min().over("sentence", "number")
    marked = (
        found.sort(pl.col("rows").list.first(), pl.col("rows").list.last(), "category")
        .with_columns(number=pl.int_range(1, pl.len() + 1).over("sentence"))
        .explode("rows")
        .with_columns(
            code=pl.concat_str("number", pl.when(first).then("category"), separator=":", ignore_nulls=True)
        )
        .group_by("rows")
        .agg(pl.col("code").str.join(";"))
    )
    return pl.repeat(NONE, words, eager=True).scatter(marked["rows"], marked["code"])


def render(lines: Lines, rows: Rows, marks: pl.Series, texts: pl.Series, wanted: Mask) -> bytes:
    """The `wanted` sentences of `lines`, with `marks` on the words at `rows`.

    `texts` are those of the marked sentences, for any that states none. The other sentences keep what
    their eleventh column said.
    """
    size, annotated = len(lines.starts), np.unique(lines.sentence[rows])
    body = lines.body[wanted[lines.sentence[lines.body]]]
    column = stated(lines).scatter(body[np.isin(lines.sentence[body], annotated)], NONE).scatter(rows, marks)
    cells = [pl.col(name).fill_null(UNSAID) for name in COLUMNS]
    cells[0] = cells[0].str.strip_chars(" \ufeff")
    words = lines.table.select(line=pl.concat_str(*cells, column, separator="\t"))[body]

    notes = _comments(lines)
    name = pl.col("line").str.extract(r"^#\s*(\w+)\s*=")
    named = notes.group_by("sentence").agg(
        has_id=(name == "source_sent_id").any(),
        has_text=(name == "text").any(),
        id=pl.col("line").filter(name == "sent_id").last().str.extract(r"=\s*(.*\S)"),
    )
    unread = np.flatnonzero((lines.kind == WORD) & ~np.isin(lines.sentence, annotated))
    forms = lines.table.select("form")[unread].with_columns(sentence=lines.sentence[unread])
    forms = forms.group_by("sentence").agg(pl.col("form").str.join(" "))
    places = lines.places().join(named, on="sentence", how="left", maintain_order="left")
    places = places.with_columns(
        pl.col("source").replace({source: quote(source) for source in places["source"].unique()}),
        pl.col("id").str.replace_all(r"\s", "_").fill_null(pl.format("line-{}", "line")),
        text=pl.repeat("", size, eager=True)
        .scatter(annotated, texts)
        .scatter(forms["sentence"], forms["form"]),
    ).filter(wanted)
    required = {
        "has_id": pl.format("# source_sent_id = . {} {}", "source", "id"),
        "has_text": "# text = " + pl.col("text"),
    }
    parts = [
        notes.filter(np.append(wanted, True)[notes["sentence"].to_numpy()]),
        *(
            places.filter(~pl.col(has).fill_null(False)).select("sentence", line=line)
            for has, line in required.items()
        ),
        words.select(sentence=lines.sentence[body], line="line"),
        places.select("sentence", line=pl.lit("")),
    ]
    text, buffer = pl.concat(parts).sort("sentence", maintain_order=True).select("line"), io.BytesIO()
    text.write_csv(buffer, include_header=False, quote_style="never")
    return buffer.getvalue()


def _comments(lines: Lines) -> pl.DataFrame:
    """Each comment `line` of the files themselves, whole, with the `sentence` that follows it."""
    found = []
    for number, piece in enumerate(lines.shard):
        own = lines.own(number)
        places = np.flatnonzero(lines.kind[own.start : own.stop] == NOTE)
        sentence = np.searchsorted(lines.starts, places + own.start).astype(np.uint32)
        text = pl.Series([piece.data.decode()]).str.split("\n").explode().gather(places)
        found.append(pl.DataFrame({"sentence": sentence, "line": text}))
    line = pl.col("line").str.strip_chars_start(" \ufeff").str.strip_chars_end("\r")
    return pl.concat(found).with_columns(line).filter(~pl.col("line").str.contains(r"^#\s*global\.columns"))
