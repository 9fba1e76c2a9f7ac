"""What is known without training: each language's light verbs, and the nouns that they typically take."""

from dataclasses import dataclass
from functools import cache

import polars as pl

from lexgraph import languages
from lexgraph.classify import builtin
from lexgraph.classify.prepared import prepared
from lexgraph.languages.fields import LightVerbs
from lexgraph.linguistics.coded import rewritten

LANGUAGES = languages.having("light_verbs.toml")

TYPE = ["verb", "marker", "noun"]
"""The columns that name a construction, whatever its inflection, aspect and word order."""

SUPPORTING = ["Oper1", "Oper2"]
CAUSING = ["CausFunc1", "Caus2Func1", "CausOper1"]
"""The lexical functions that come closest to LVC.full and LVC.cause."""


@dataclass(frozen=True)
class Knowledge:
    """A language's `light_verbs.toml` as tables. Without one, all is empty."""

    lang: str
    fields: LightVerbs
    variants: dict[str, str]
    verbs: pl.DataFrame
    """`verb`, whether it is `always` or `often` light, and whether it is `causative`."""
    types: pl.DataFrame
    """`TYPE`, and the `kind`: support, cause or idioms."""

    def verb(self, lemma: pl.Expr) -> pl.Expr:
        """A lemma or a form as the lists spell the verb."""
        lemma = rewritten(lemma.str.to_lowercase(), languages.load(self.lang).grammar.notation)
        lemma = lemma.str.replace(self.fields.reflexive, "${1}")
        return lemma.replace(self.variants) if self.variants else lemma

    def from_form(self, form: pl.Expr) -> pl.Expr:
        """The listed verb of which this lower-cased word may be a form, or null."""
        ending = self.fields.endings
        names = pl.Series([*self.verbs["verb"], *self.variants], dtype=pl.String)
        stems = dict(zip(names.str.replace(ending, ""), names.replace(self.variants), strict=True))
        forms = self.fields.forms.items()
        return pl.coalesce(
            *(pl.when(form.str.contains(f"^({pattern})$")).then(pl.lit(verb)) for verb, pattern in forms),
            form.str.replace(ending, "").replace_strict(stems, default=None, return_dtype=pl.String),
        )


@cache
def of(lang: str) -> Knowledge:
    fields = languages.load(lang).light_verbs
    variants: dict[str, str] = {}

    def verb(entry: str) -> str:
        first, *others = entry.strip().replace("_", " ").split("/")
        variants.update(dict.fromkeys(others, first))
        return first

    classes = {
        name: set(map(verb, getattr(fields, name).split())) for name in ("always", "often", "causative")
    }
    rows = [
        (verb(entry.partition("+")[0]), entry.partition("+")[2].strip(), noun, kind)
        for kind in ("support", "cause", "idioms")
        for entry, nouns in getattr(fields, kind).items()
        for noun in nouns.split()
    ]
    types = pl.DataFrame(rows, schema=dict.fromkeys([*TYPE, "kind"], pl.String), orient="row")
    classes["often"] |= classes["causative"]
    names = sorted(set(types["verb"]).union(*classes.values()))
    verbs = pl.DataFrame({"verb": names}, schema={"verb": pl.String}).with_columns(
        pl.col("verb").is_in(sorted(members)).alias(name) for name, members in classes.items()
    )
    return Knowledge(lang, fields, variants, verbs, types.unique(TYPE, keep="first", maintain_order=True))


@prepared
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
