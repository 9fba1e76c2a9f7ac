"""Princeton's database folders, as the manual page wndb(5WN) describes them."""

import re
from pathlib import Path

import polars as pl

from lexgraph.errors import in_file
from lexgraph.wordnet.readers.lines import read_lines, require
from lexgraph.wordnet.tables import POS, Draft

PARTS = {"adj": "a", "adv": "r", "verb": "v", "noun": "n"}
"""In the order in which the interlingual index numbered WordNet 3.0."""

POINTERS = {
    **{"@": "hypernym", "@i": "instance_hypernym", "~": "hyponym", "~i": "instance_hyponym"},
    **{"#m": "holo_member", "#s": "holo_substance", "#p": "holo_part"},
    **{"%m": "mero_member", "%s": "mero_substance", "%p": "mero_part"},
    **{";c": "domain_topic", ";r": "domain_region", ";u": "exemplifies"},
    **{"-c": "has_domain_topic", "-r": "has_domain_region", "-u": "is_exemplified_by"},
    **{"!": "antonym", "=": "attribute", "+": "derivation", "*": "entails", ">": "causes", "^": "also"},
    **{"$": "similar", "&": "similar", "<": "participle", "\\": "pertainym"},
}

_NOUN_FILES = (
    "Tops act animal artifact attribute body cognition communication event feeling food group location "
    "motive object person phenomenon plant possession process quantity relation shape state substance time"
)
_VERB_FILES = (
    "body change cognition communication competition consumption contact creation emotion motion "
    "perception possession social stative weather"
)
LEXFILES = [
    *("adj.all", "adj.pert", "adv.all"),
    *(f"noun.{name}" for name in _NOUN_FILES.split()),
    *(f"verb.{name}" for name in _VERB_FILES.split()),
    "adj.ppl",
]
"""By number, as in lexnames(5WN). Debian's folder has no file of them."""

_POINTER = r"(\S{1,2}) (\d{8}) ([nvasr]) ([0-9a-f]{2})([0-9a-f]{2})"
_MARKER = r"\((a|p|ip)\)"
_CURE = "Copy the database again."


def read(folder: Path, encoding: str | None = None) -> Draft:
    parts = [part for part in PARTS if (folder / f"data.{part}").is_file()]
    data = [read_lines(folder / f"data.{part}", encoding) for part in parts]
    records = pl.concat(_records(lines, folder / f"data.{p}") for lines, p in zip(data, parts, strict=True))
    relations = _relations(records)
    senses = _senses(records, relations).join(
        pl.concat(_ranks(folder, part, encoding) for part in parts),
        on=["key", "synset"],
        how="left",
        maintain_order="left",
    )
    gloss = pl.col("gloss")
    synsets = records.select(
        "id",
        pos=pl.col("type").replace_strict(POS),
        lexfile=pl.col("file").cast(pl.Int32).replace_strict(dict(enumerate(LEXFILES)), default=None),
        definition=gloss.str.replace(r'[;:,]\s*"[^"]*".*$', ""),
        examples=gloss.str.extract(r'[;:,]\s*("[^"]*".*)$')
        .str.extract_all('"[^"]*"')
        .list.eval(pl.element().str.strip_chars('"')),
    )
    forms = pl.concat(_exceptions(folder, part, encoding) for part in parts)
    senses = _count(senses, folder, encoding)
    return Draft(_describe(data[0], folder), synsets, senses, relations, forms, states_inverses=True)


def _entries(lines: pl.DataFrame) -> pl.DataFrame:
    """The licence at the top of each file is indented."""
    return lines.filter(~pl.col("text").str.starts_with(" "))


def _records(lines: pl.DataFrame, path: Path) -> pl.DataFrame:
    head = r"^(?<offset>\d{8}) (?<file>[0-9]{2}) (?<type>[nvasr]) (?<size>[0-9a-f]{2,3}) "
    halves = pl.col("text").str.splitn(" |", 2)
    records = _entries(lines).with_columns(text=halves.struct[0], gloss=halves.struct[1])
    records = records.with_columns(pl.col("text").str.head(20).str.extract_groups(head).struct.unnest())
    fields, size = pl.col("fields"), pl.col("size").str.to_integer(base=16).fill_null(0)
    links = fields.list.get(4 + 2 * size, null_on_oob=True).cast(pl.UInt16, strict=False).cast(pl.Int64)
    records = records.with_columns(fields=pl.col("text").str.split(" ")).with_columns(
        id=pl.col("offset") + "-" + pl.col("type").replace("s", "a"),
        words=fields.list.slice(4, 2 * size),
        pointers=pl.col("text").str.extract_all(_POINTER),
        links=links,
    )
    whole = pl.col("id").is_not_null() & (pl.col("pointers").list.len() == pl.col("links"))
    require(records, whole & pl.col("gloss").is_not_null(), path, f"this is not a whole synset. {_CURE}")
    return records.select("id", "file", "type", "gloss", "words", "pointers")


def _relations(records: pl.DataFrame) -> pl.DataFrame:
    pointers = records.select("id", "pointers").explode("pointers").drop_nulls()
    field = pl.col("pointers").struct
    return pointers.with_columns(pl.col("pointers").str.split_exact(" ", 3)).select(
        source="id",
        relation=field[0].replace_strict(POINTERS, default="other"),
        target=field[1] + "-" + field[2].replace("s", "a"),
        source_word=field[3].str.head(2).str.to_integer(base=16).replace(0, None),
        target_word=field[3].str.tail(2).str.to_integer(base=16).replace(0, None),
    )


def _senses(records: pl.DataFrame, relations: pl.DataFrame) -> pl.DataFrame:
    """The words, with the sense keys of senseidx(5WN)."""
    words = pl.col("words").list
    senses = (
        records.select(
            "file", "type", synset="id", lemma=words.gather_every(2), number=words.gather_every(2, 1)
        )
        .explode("lemma", "number")
        .with_columns(
            pl.col("lemma").str.replace(f"{_MARKER}$", ""),
            pl.col("number").str.to_integer(base=16, strict=False).cast(pl.String).str.zfill(2),
            position=pl.int_range(1, pl.len() + 1).over("synset"),
        )
        .with_columns(key=pl.col("lemma").str.to_lowercase())
    )
    first_words = senses.filter(position=1).select(
        target="synset", head=pl.col("key") + ":" + pl.col("number")
    )
    heads = relations.filter(relation="similar").join(first_words, on="target", maintain_order="left")
    heads = heads.unique("source", keep="first").select("head", synset="source", type=pl.lit("s"))
    kind = pl.col("type").replace_strict({"n": "1", "v": "2", "a": "3", "r": "4", "s": "5"})
    return senses.join(heads, on=["synset", "type"], how="left", maintain_order="left").with_columns(
        tag=pl.concat_str(kind, "file", "number", pl.col("head").fill_null(":"), separator=":")
    )


def _ranks(folder: Path, part: str, encoding: str | None) -> pl.DataFrame:
    path = folder / f"index.{part}"
    if not path.is_file():
        raise in_file(path, None, f"this file, which orders each word's senses, is missing. {_CURE}")
    text = pl.col("text").str
    return (
        _entries(read_lines(path, encoding))
        .select("line", key=text.extract(r"^(\S+)"), synset=text.extract_all(r" \d{8}"))
        .explode("synset")
        .select(
            pl.col("key").str.to_lowercase(),
            pl.col("synset").str.slice(1) + f"-{PARTS[part]}",
            rank=pl.int_range(pl.len()),
        )
        .unique(["key", "synset"], keep="first")
    )


def _optional(path: Path, encoding: str | None) -> pl.DataFrame:
    lines = read_lines(path, encoding) if path.is_file() else pl.DataFrame(schema={"text": pl.String})
    return lines.select(fields=pl.col("text").str.split(" "))


def _count(senses: pl.DataFrame, folder: Path, encoding: str | None) -> pl.DataFrame:
    fields = pl.col("fields").list
    counts = _optional(folder / "cntlist.rev", encoding).select(
        sense_key=fields.first().str.replace(_MARKER, ""), count=fields.last().cast(pl.Int32, strict=False)
    )
    senses = senses.with_columns(sense_key=pl.col("key") + "%" + pl.col("tag"))
    counts = counts.group_by("sense_key").max()
    return senses.join(counts, on="sense_key", how="left", maintain_order="left")


def _exceptions(folder: Path, part: str, encoding: str | None) -> pl.DataFrame:
    fields = pl.col("fields").list
    listed = _optional(folder / f"{part}.exc", encoding).select(form=fields.first(), lemma=fields.slice(1))
    return listed.explode("lemma").with_columns(pos=pl.lit(POS[PARTS[part]]))


def _describe(lines: pl.DataFrame, folder: Path) -> dict[str, str | None]:
    header = lines.head(100).filter(pl.col("text").str.starts_with(" "))["text"]
    notice = " ".join(header.str.replace(r"^\s*\d+\s*", ""))
    if "English Wordnet" in notice:
        year = re.search(r"English Wordnet (\d{4})", notice)
        return {
            "id": "oewn",
            "title": "Open English WordNet",
            "version": year and year[1],
            "language": "en",
            "licence": "CC BY 4.0",
            "licence_url": "https://creativecommons.org/licenses/by/4.0/",
            "credit": "The Open English WordNet team, after Princeton University's WordNet",
        }
    if found := re.search(r"WordNet (\d[\d.]*) Copyright \d+ by Princeton University", notice):
        return {
            "id": "pwn",
            "title": "Princeton WordNet",
            "version": found[1],
            "language": "en",
            "licence": f"WordNet {found[1]} licence",
            "licence_url": "https://wordnet.princeton.edu/license-and-commercial-use",
            "credit": found[0],
        }
    return {"id": folder.resolve().name}
