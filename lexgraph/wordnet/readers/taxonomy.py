"""A user's own taxonomy: a table of words and their hypernyms."""

from pathlib import Path

import polars as pl

from lexgraph.errors import in_file
from lexgraph.io.tables import LINE, opening_rows, read_table
from lexgraph.wordnet import builtin
from lexgraph.wordnet.lookup import parts_of_speech
from lexgraph.wordnet.readers.lines import require
from lexgraph.wordnet.tables import LETTERS, Draft, fold, tidy

HEADINGS = {
    "words": ("word", "words", "lemma", "lemmas", "term", "child", "hyponym", "label", "name", "concept"),
    "parents": ("hypernym", "hypernyms", "parent", "parents", "parent_id", "broader"),
    "id": ("id", "synset"),
    "pos": ("pos",),
    "definition": ("definition", "gloss"),
    "ili": ("ili",),
}


def header(path: Path) -> list[str] | None:
    """The two headings that make this a taxonomy: one for words, one for hypernyms or ILI ids."""
    for cells in opening_rows(path):
        words = [name for name in HEADINGS["words"] if name in cells]
        above = [name for name in (*HEADINGS["parents"], "ili") if name in cells]
        if words and above:
            return [words[0], above[0]]
    return None


def read(path: Path, encoding: str | None = None) -> Draft:
    known = [heading for headings in HEADINGS.values() for heading in headings]
    table = read_table(path, required=header(path) or [], optional=known, encoding=encoding)
    if not table.height:
        raise in_file(path, None, "this taxonomy has no rows. Add one for each concept.")
    chosen = {role: next((name for name in names if name in table), None) for role, names in HEADINGS.items()}
    rows = table.select(
        *(_cells(table, name).alias(role) for role, name in chosen.items()), line=pl.col(LINE)
    ).with_columns(_split("words"), _split("parents"))
    rows = rows.with_columns(
        pos=parts_of_speech(rows["pos"].fill_null("NOUN"), rows.height),
        id=pl.col("id") if chosen["id"] else fold(tidy(pl.col("words").list.first())),
    )
    require(
        rows,
        pl.col("id").is_not_null(),
        path,
        f"the {chosen['id'] or chosen['words']} cell is empty. Fill it.",
    )
    require(rows, pl.col("pos").is_in(list(LETTERS)), path, "the pos cell must be NOUN, VERB, ADJ or ADV.")
    good_ili = pl.col("ili").is_null() | pl.col("ili").str.contains(r"^i\d+$")
    require(rows, good_ili, path, "the ili cell must be empty or an id like i46360.")
    links = rows.select("id", "pos", parent="parents").explode("parent").drop_nulls()
    english = pl.col("parent").str.contains(r"^i\d+$") & ~pl.col("parent").is_in(rows["id"].implode())
    near, links = links.filter(english), links.filter(~english)
    links = links.with_columns(word=fold(tidy(pl.col("parent"))))
    links = links.with_columns(
        target=_by_word(rows, links).fill_null(links["parent" if chosen["id"] else "word"])
    )
    if not chosen["id"]:
        # Without ids a word names its concept, and a hypernym needs no row of its own.
        unlisted = links.join(rows, left_on=["target", "pos"], right_on=["id", "pos"], how="anti")
        unlisted = unlisted.select("pos", id="target", words=pl.concat_list("parent"))
        rows = pl.concat(
            [rows, unlisted.unique(["pos", "id"], keep="first", maintain_order=True)], how="diagonal"
        )
        rows, near = (part.with_columns(_with_pos("id")) for part in (rows, near))
        links = links.with_columns(_with_pos("id"), _with_pos("target"))
    synsets = rows.group_by("id", maintain_order=True).agg(
        pl.col("pos", "ili", "definition").drop_nulls().first()
    )
    closest = pl.col("id").is_first_distinct()
    synsets = synsets.join(
        near.filter(closest).select("id", near="parent"), on="id", how="left", maintain_order="left"
    )
    synsets, further = _with_english(synsets, near.filter(~closest))
    links = pl.concat(part.select("id", "target") for part in (links, further))
    return Draft(
        {},
        synsets,
        rows.select(synset="id", lemma="words").explode("lemma"),
        links.select("target", source="id", relation=pl.lit("hypernym")),
    )


def _with_english(synsets: pl.DataFrame, links: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """A synset is `near` only one English concept, so each further `parent` needs a synset as its `target`."""
    missing = links.select(ili="parent").unique(maintain_order=True).join(synsets, on="ili", how="anti")
    offset = pl.lit(builtin.english().synsets["id"]).gather(builtin.english_rows(pl.col("ili")))
    synsets = pl.concat([synsets, missing.with_columns(id=pl.coalesce(offset, "ili"))], how="diagonal")
    targets = synsets.select(parent="ili", target="id").unique("parent", keep="first")
    return synsets, links.join(targets, on="parent", maintain_order="left")


def _cells(table: pl.DataFrame, name: str | None) -> pl.Expr:
    if name is None:
        return pl.lit(None, pl.String)
    listed = isinstance(table.schema[name], pl.List)
    return pl.col(name).cast(pl.List(pl.String)).list.join("|") if listed else pl.col(name).cast(pl.String)


def _split(name: str) -> pl.Expr:
    return pl.col(name).str.extract_all(r"[^|;\s](?:[^|;]*[^|;\s])?")


def _by_word(rows: pl.DataFrame, links: pl.DataFrame) -> pl.Series:
    """The id of each hypernym that is named by a word which only one concept has."""
    words = (
        rows.select("pos", target="id", word="words").explode("word").with_columns(fold(tidy(pl.col("word"))))
    )
    words = words.unique().unique(["pos", "word"], keep="none")
    named = links.join(words, on=["pos", "word"], how="left", maintain_order="left")
    return named.select(pl.when(~pl.col("parent").is_in(rows["id"].implode())).then("target")).to_series()


def _with_pos(name: str) -> pl.Expr:
    return pl.col(name) + "-" + pl.col("pos").replace(LETTERS)
