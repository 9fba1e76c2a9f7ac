"""The checker's figures in docs/quality.md. It needs the parsers, NLTK_DATA and LEXGRAPH_SHARED.

python -m scripts.checker_figures [dev]
"""

import gzip
import os
import re
import sys
from pathlib import Path

import polars as pl

from lexgraph import checking, languages
from lexgraph.languages.dictionary import read_tsv

ERRORS = Path(__file__).parents[1] / "benchmarks" / "errors"
CHARACTERS = 200_000


def corrected(lang: str, part: str) -> str:
    """A finding counts if it is on the error's line and has a right collocate among its three suggestions."""
    errors = read_tsv(ERRORS / f"{part}-{lang}.tsv").with_columns(line=pl.int_range(pl.len()) * 2 + 1)
    found = checking.of_text("\n\n".join(errors["sentence"]), lang, None).table().join(errors, "line")
    right = pl.col("right").str.to_lowercase().str.split("|")
    among = found.filter(pl.col("suggestions").list.set_intersection(right).list.len() > 0)
    first = found.filter(right.list.contains(pl.col("suggestions").list.first()))
    counts = [f"{table['line'].n_unique() / errors.height:.1%}" for table in (found, among, first)]
    figures = f"{errors.height} errors: a finding, right among three, right first: {', '.join(counts)}"
    if part == "dev":
        return figures
    new = errors.join(read_tsv(ERRORS / f"dev-{lang}.tsv"), ["base", "wrong"], "anti")["line"]
    return f"{figures}; {len(new)} not in dev: {new.is_in(among['line'].implode()).mean():.1%}"


def edited(lang: str) -> dict[str, str]:
    """Texts that the checker was not tuned on."""
    nltk, shared = (
        Path(os.environ["NLTK_DATA"], "corpora"),
        Path(os.environ["LEXGRAPH_SHARED"], "data/corpora"),
    )

    def treebank(name: str, ids: str = "") -> str:
        text = gzip.decompress((shared / f"{name}.conllu.gz").read_bytes()).decode()
        chosen = (block for block in text.split("\n\n") if f"# sent_id = {ids}" in block)
        return "\n\n".join(re.findall(r"# text = (.*)", "\n".join(chosen)))

    def europarl(folder: str) -> str:
        text = max((nltk / "europarl_raw" / folder).glob("ep-*")).read_text(encoding="utf-8")
        return re.sub(r"(?<=\b\w') |(?<=qu') ", "", text).replace("\n", "\n\n")

    match lang:
        case "en":
            stories = sorted((nltk / "reuters/training").iterdir())[-300:]
            return {
                "ABC": (nltk / "abc/rural.txt").read_text(encoding="latin-1").replace("\n", "\n\n"),
                "Reuters": "\n\n".join(story.read_text(encoding="latin-1") for story in stories),
                "GUM's news": treebank("en-gum/en_gum", "GUM_news"),
            }
        case "es":
            lines = (nltk / "conll2002/esp.testb").read_text(encoding="latin-1")
            words = re.sub(r"(?m) .*\n", " ", lines).replace("\n", "\n\n")
            return {"CoNLL-2002": words, "AnCora": treebank("es-ancora/es_ancora-ud-test")}
        case "fr":
            news = treebank("fr-sequoia/fr_sequoia-ud-train", "annodis")
            return {"Europarl": europarl("french"), "Sequoia's news": news}
        case "it":
            return {"Europarl": europarl("italian"), "ISDT": treebank("it-isdt/it_isdt-ud-test")}
        case "pt":
            return {"Europarl": europarl("portuguese"), "Bosque": treebank("pt-bosque/pt_bosque-ud-test")}
        case "nl":
            return {"Europarl": europarl("dutch"), "Alpino": treebank("nl-alpino/nl_alpino-ud-test")}
    return {"Europarl": europarl("german"), "GSD": treebank("de-gsd/de_gsd-ud-test")}


def alarms(text: str, lang: str) -> str:
    report = checking.of_text(text[-CHARACTERS:], lang, None)
    found, sentences = len(report.findings), report.sentences
    return f"{found} findings in {sentences} sentences, {100 * found / sentences:.1f} in 100"


if __name__ == "__main__":
    tuning = sys.argv[1:] == ["dev"]
    for lang in languages.having("confusions.toml"):
        part = "dev" if tuning else "test"
        print(lang, part, corrected(lang, part), flush=True)
        for name, text in () if tuning else edited(lang).items():
            print(lang, name, alarms(text, lang), flush=True)
