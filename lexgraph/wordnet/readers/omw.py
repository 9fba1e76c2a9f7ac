"""The Open Multilingual Wordnet's tab files: words and definitions for the synsets of WordNet 3.0."""

from pathlib import Path

import polars as pl

from lexgraph.wordnet.readers.lines import read_lines, require
from lexgraph.wordnet.tables import POS, Draft

SYNSET = r"\d{8}-[nvar]"


def read(path: Path, encoding: str | None = None) -> Draft:
    lines = read_lines(path, encoding)
    comment = pl.col("text").str.starts_with("#")
    header = lines.head(1).filter(comment)["text"].str.strip_chars_start("# ").to_list()
    title, language, url, licence, *_ = [cell.strip() or None for cell in "".join(header).split("\t")] + [
        None
    ] * 3
    cells = pl.col("text").str.split("\t").list
    rows = lines.filter(~comment).select(
        "line",
        id=cells.first()
        .str.strip_chars()
        .str.to_lowercase()
        .str.replace("-s$", "-a")
        .str.replace("-b$", "-r"),
        kind=cells.get(1, null_on_oob=True).str.strip_chars().str.to_lowercase(),
        lemma=cells.get(2, null_on_oob=True),
        text=cells.slice(2).list.join("\t").str.replace(r"^\d+(\t|$)", ""),
    )
    good = pl.col("id").str.contains(f"^{SYNSET}$") & pl.col("kind").is_not_null()
    require(rows, good, path, "expected a synset like 00001740-n, a type and a value, with tabs between.")
    rows = rows.with_columns(language=pl.col("kind").str.extract("^([a-z]{3}):"))
    languages = rows["language"].drop_nulls()
    if len(languages) and language not in languages:
        language = str(languages.mode().min())
    # Some lists hold stray lines of another language.
    rows = rows.filter(pl.col("language").is_null() | (pl.col("language") == pl.lit(language)))
    kind, text = pl.col("kind").str.replace("^[a-z]{3}:", ""), pl.col("text")
    synsets = rows.group_by("id", maintain_order=True).agg(
        definition=text.filter(kind == "def").str.join("; "), examples=text.filter(kind == "exe")
    )
    synsets = synsets.with_columns(pos=pl.col("id").str.tail(1).replace_strict(POS))
    info = {"title": title, "language": language, "licence": licence, "url": url, "credit": title}
    # Arabic lists give a word's broken plural on the line after it.
    rows = rows.with_columns(word=pl.when(kind == "lemma").then("lemma").forward_fill())
    forms = rows.filter(kind == "lemma:brokenplural")
    return Draft(
        info | {"id": language and f"omw-{language}"},
        synsets,
        _spell_out(rows.filter(kind == "lemma").select("lemma", synset="id")),
        forms=forms.select(form="lemma", pos=pl.lit("NOUN"), lemma="word"),
        links=synsets.select("id", offset="id", version=pl.lit(None, pl.String), equal=True),
    )


def _spell_out(senses: pl.DataFrame) -> pl.DataFrame:
    """*encender(se)* stands for two words. `GAP!` and `PSEUDOGAP!` say that the language has none."""
    lemma, optional = pl.col("lemma"), r"^([^()]+)\((se|се|си)\)$"
    both = pl.concat_list(lemma.str.replace(optional, "${1}"), lemma.str.replace(optional, "${1}${2}"))
    return senses.filter(~lemma.str.contains("GAP!$")).with_columns(lemma=both).explode("lemma")
