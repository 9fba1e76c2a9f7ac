"""What is known without training: each language's light verbs, and the nouns that they typically take."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import polars as pl

from lexgraph import languages
from lexgraph.classify import builtin
from lexgraph.corpus.trees import rewritten

FOLDER = Path(__file__).with_name("data")
LANGUAGES = tuple(sorted(path.stem for path in FOLDER.glob("*.toml")))

TYPE = ["verb", "marker", "noun"]
"""The columns that name a construction, whatever its inflection, aspect and word order."""

SUPPORTING = ["Oper1", "Oper2"]
CAUSING = ["CausFunc1", "Caus2Func1", "CausOper1"]
"""The lexical functions that come closest to LVC.full and LVC.cause."""

NEVER = r"\b\B"


@dataclass(frozen=True)
class Knowledge:
    """A language's file in `data/`, where en.toml explains the fields. Without one, all is empty."""

    lang: str
    fields: dict[str, Any]
    variants: dict[str, str]
    verbs: pl.DataFrame
    """`verb`, whether it is `always` or `often` light, and whether it is `causative`."""
    types: pl.DataFrame
    """`TYPE`, and the `kind`: support, cause or idioms."""

    def words(self, field: str) -> list[str]:
        return list(self.fields.get(field, "").split())

    def verb(self, lemma: pl.Expr) -> pl.Expr:
        """A lemma or a form as the lists spell the verb."""
        lemma = rewritten(lemma.str.to_lowercase(), languages.rules(self.lang).notation)
        lemma = lemma.str.replace(self.fields.get("reflexive", NEVER), "${1}")
        return lemma.replace(self.variants) if self.variants else lemma

    def from_form(self, form: pl.Expr) -> pl.Expr:
        """The listed verb of which this lower-cased word may be a form, or null."""
        ending = self.fields.get("endings", NEVER)
        names = pl.Series([*self.verbs["verb"], *self.variants], dtype=pl.String)
        stems = dict(zip(names.str.replace(ending, ""), names.replace(self.variants), strict=True))
        forms = self.fields.get("forms", {}).items()
        return pl.coalesce(
            *(pl.when(form.str.contains(f"^({pattern})$")).then(pl.lit(verb)) for verb, pattern in forms),
            form.str.replace(ending, "").replace_strict(stems, default=None, return_dtype=pl.String),
        )


@cache
def of(lang: str) -> Knowledge:
    text = (FOLDER / f"{lang}.toml").read_text(encoding="utf-8") if lang in LANGUAGES else ""
    fields = tomllib.loads(text)
    variants: dict[str, str] = {}

    def verb(entry: str) -> str:
        first, *others = entry.strip().replace("_", " ").split("/")
        variants.update(dict.fromkeys(others, first))
        return first

    classes = {
        name: set(map(verb, fields.get(name, "").split())) for name in ("always", "often", "causative")
    }
    rows = [
        (verb(entry.partition("+")[0]), entry.partition("+")[2].strip(), noun, kind)
        for kind in ("support", "cause", "idioms")
        for entry, nouns in fields.get(kind, {}).items()
        for noun in nouns.split()
    ]
    types = pl.DataFrame(rows, schema=dict.fromkeys([*TYPE, "kind"], pl.String), orient="row")
    classes["often"] |= classes["causative"]
    names = sorted(set(types["verb"]).union(*classes.values()))
    verbs = pl.DataFrame({"verb": names}, schema={"verb": pl.String}).with_columns(
        pl.col("verb").is_in(sorted(members)).alias(name) for name, members in classes.items()
    )
    return Knowledge(lang, fields, variants, verbs, types.unique(TYPE, keep="first", maintain_order=True))


@cache
def labelled(lang: str) -> pl.DataFrame:
    """The project's verb-noun pairs that have a lexical function, as `TYPE` and `lf`."""
    return (
        builtin.pairs(lang)
        .filter(pl.col("relation").is_in(["verb_object", "verb_prep_noun"]))
        .select(
            of(lang).verb(pl.col("collocate")).alias("verb"),
            pl.col("marker").fill_null(""),
            pl.col("base").str.to_lowercase().alias("noun"),
            "lf",
        )
        .unique(TYPE, keep="first", maintain_order=True)
    )
