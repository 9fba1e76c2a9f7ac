"""EuroWordNet's import format for the Polaris editor: numbered levels of fields."""

from pathlib import Path

import polars as pl

from lexgraph.wordnet.readers.lines import read_lines, require
from lexgraph.wordnet.readers.records import relation_name
from lexgraph.wordnet.tables import LETTERS, POS, Draft

_FIELD = r"^\s*(?<level>[0-9]{1,2})\s+(?:@(?<id>[^@\s]+)@\s+)?(?<name>[A-Za-z_]+)(?:\s+(?<value>.*))?$"
_POS = POS | {"pn": "NOUN"}
_NEAR = ["eq_synonym", "eq_near_synonym", "eq_has_hyperonym", "eq_belongs_to_class"]
"""The links to English that say what kind of thing a synset is, from the closest."""


def read(path: Path, encoding: str | None = None) -> Draft:
    fields = _fields(path, encoding)
    synsets = fields.group_by("record", maintain_order=True).agg(
        pl.col("line", "id").first(),
        pos=_value(1, "PART_OF_SPEECH").first().replace_strict(_POS, default=None),
        definition=_value(3, "DEFINITION").first(),
        examples=_value(4, "EXAMPLE"),
    )
    require(
        synsets,
        pl.col("pos").is_not_null(),
        path,
        'this record needs a PART_OF_SPEECH: "n", "v", "a" or "b".',
    )
    # Level 2 is a variant, a relation or a link to English, and the levels under it describe it.
    items = (
        fields.filter(pl.col("level") >= 2)
        .group_by("item", maintain_order=True)
        .agg(
            pl.col("id", "record", "name", "value").first(),
            sense=pl.col("value").filter(pl.col("name") == "SENSE").first().cast(pl.Int32, strict=False),
            target=_value(4, "LITERAL").first(),
            target_pos=_value(4, "PART_OF_SPEECH").first().replace_strict(_POS, default=None),
            offset=_value(4, "WORDNET_OFFSET").first(),
        )
        .join(synsets.select("record", "pos"), on="record", maintain_order="left")
    )
    senses = items.filter(name="LITERAL").select("pos", "sense", synset="id", lemma="value")
    named = senses.unique(["pos", "sense", "lemma"], keep="first")
    relations = items.filter(name="RELATION").join(
        named,
        left_on=["target_pos", "sense", "target"],
        right_on=["pos", "sense", "lemma"],
        how="left",
        maintain_order="left",
    )
    names = {name: relation_name(name) for name in relations["value"].drop_nulls().unique()}
    links = items.filter(pl.col("name") == "EQ_RELATION", pl.col("value").is_in(_NEAR))
    links = links.drop_nulls(["offset", "target_pos"]).sort(
        pl.col("value").cast(pl.Enum(_NEAR)), maintain_order=True
    )
    return Draft(
        {},
        synsets,
        senses.rename({"sense": "rank"}),
        relations.select(source="id", relation=pl.col("value").replace(names), target="synset"),
        links=links.select(
            "id",
            offset=pl.col("offset").str.zfill(8) + "-" + pl.col("target_pos").replace(LETTERS),
            version=pl.lit("1.5"),
            equal=pl.col("value") == "eq_synonym",
        ),
    )


def _value(level: int, name: str) -> pl.Expr:
    return pl.col("value").filter(pl.col("level") == level, pl.col("name") == name)


def _fields(path: Path, encoding: str | None) -> pl.DataFrame:
    lines = read_lines(path, encoding).filter(~pl.col("text").str.contains(r"^\s*#"))
    fields = lines.select("line", pl.col("text").str.extract_groups(_FIELD).struct.unnest())
    require(
        fields, pl.col("name").is_not_null(), path, 'expected a level and a field, as in: 2 LITERAL "dog".'
    )
    level = pl.col("level").cast(pl.Int32)
    fields = fields.with_columns(
        level,
        pl.col("name").str.to_uppercase(),
        # Only the outer quotes are syntax: those inside a value are not escaped.
        pl.col("value").str.replace(r'^"(.*)"$', "${1}").str.normalize("NFC"),
        record=(level == 0).cum_sum(),
        item=(level <= 2).cum_sum(),
    )
    keyword = pl.col("name").is_in(["PART_OF_SPEECH", "EQ_RELATION"])
    fields = fields.with_columns(pl.when(keyword).then(pl.col("value").str.to_lowercase()).otherwise("value"))
    numbered = pl.col("id").first().fill_null(pl.format("record-{}", pl.col("record").first()))
    wanted = pl.col("name").first().is_in(["WORD_MEANING", "WORD_INSTANCE"])
    return fields.with_columns(id=numbered.over("record")).filter(wanted.over("record"))
