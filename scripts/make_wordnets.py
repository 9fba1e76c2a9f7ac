"""Make the built-in wordnets from NLTK's data: python -m scripts.make_wordnets NLTK_DATA

Each language's `wordnet/source.toml` names its word list. Example sentences are left out, and only English keeps
its definitions, which the others borrow.
"""

import argparse
import html
import re
from dataclasses import replace
from pathlib import Path

import polars as pl

from lexgraph import languages
from lexgraph.wordnet import builtin, tables
from lexgraph.wordnet.compiling import compile_draft
from lexgraph.wordnet.readers import omw, princeton

STRAY_EXAMPLE = r';\s[^;"]*"[^"]*$|(\)|yarns) "[^"]*"$'
"""What the reader leaves of an example that lacks a quotation mark, or the semicolon before it."""


def save(draft: tables.Draft, lang: str, licence: Path, out: Path) -> None:
    folder = out / lang / "wordnet"
    left_out = ["examples"] if lang == "en" else ["definition", "examples"]
    tables.write(compile_draft(replace(draft, synsets=draft.synsets.drop(left_out))), folder, level=19)
    text = licence.read_bytes().decode("latin-1").replace("\r\n", "\n")
    if text.startswith("<!DOCTYPE html"):
        text = re.sub(r"\n\s*\n\s*", "\n\n", html.unescape(re.sub(r"(?s)<head>.*</head>|<[^>]*>", "", text)))
    info = draft.info
    without = "example sentences" if lang == "en" else "definitions or examples"
    notice = (
        f"{info['title']} {info['version']}\n{info['credit']}\n{info['licence']}: {info['licence_url']}\n\n"
        f"Changed for lexgraph: converted to tables, without {without}, and given ids of the\n"
        "Collaborative Interlingual Index (Bond, Vossen, McCrae and Fellbaum 2016; CC BY 4.0).\n"
        "This licence covers the Parquet files in this folder.\n\n"
    )
    (folder / "LICENSE").write_text(notice + text.strip() + "\n", encoding="utf-8", newline="\n")


def main(corpora: Path, out: Path) -> None:
    english = princeton.read(corpora / "wordnet")
    numbered = english.synsets.with_columns(
        ili=pl.format("i{}", pl.int_range(1, pl.len() + 1)),
        definition=pl.col("definition")
        .str.strip_chars()
        .str.replace(STRAY_EXAMPLE, "$1")
        .str.strip_chars_end(";:, "),
    )
    save(replace(english, synsets=numbered), "en", corpora / "wordnet" / "LICENSE", out)
    ili = pl.col("id").replace_strict(numbered["id"], numbered["ili"], default=None)
    for lang in languages.having("wordnet/source.toml"):
        details = dict(languages.read(languages.FOLDER / lang / "wordnet" / "source.toml"))
        name = details.pop("file")
        draft = omw.read(corpora / name)
        info = draft.info | {"id": f"omw-{lang}", "version": "1.4", "language": lang} | details
        info["credit"] += ", through the Open Multilingual Wordnet (Bond and Foster 2013)"
        synsets = (
            draft.synsets.with_columns(ili=ili).drop_nulls("ili").sort(builtin.english_rows(pl.col("ili")))
        )
        senses = builtin.rank_by_english(draft.senses, synsets).drop_nulls("rank")
        save(tables.Draft(info, synsets, senses), lang, (corpora / name).with_name("LICENSE"), out)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nltk_data", type=Path)
    parser.add_argument("--out", type=Path, default=builtin.LANGUAGES)
    args = parser.parse_args()
    main(args.nltk_data / "corpora", args.out)
