"""Choosing among the lemmas that a tagger could not decide between, as in `fallen|fällen`."""

import re
from functools import cache

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.extract.syntax import shallow
from lexgraph.languages import dictionary

NEARBY = 8
"""How far from a word, in a sentence, its partner in a known collocation is looked for."""


def choose(tokens: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The tokens, with one lemma each. A bar that only marks the parts of a compound is taken out."""
    rows = tokens["lemma"].str.contains("|", literal=True).arg_true()
    words = tokens.with_row_index("row")[rows].filter(pl.col("lemma").str.contains(r"\pL"))
    words = words.filter(~pl.col("form").str.contains("|", literal=True))
    if words.is_empty():
        return tokens
    kinds = words.select("form", "lemma").unique()
    options = pl.Series([_options(*kind) for kind in kinds.iter_rows()])
    found = words.join(kinds.with_columns(option=options), ["form", "lemma"], maintain_order="left")
    found = found.explode("option").with_row_index("order")
    option = pl.col("option")
    completes = _completes_collocation(found, tokens, lang)
    merits: list[pl.Series | pl.Expr] = [
        completes,
        _suits_its_object(found, _parsed_where_tied(tokens, found.filter(completes), lang), lang),
        *_familiarity(found, lang),
        option.str.to_lowercase() != pl.col("form").str.to_lowercase(),
    ]
    best = found.sort(*merits, -pl.col("order").cast(pl.Int64), descending=True).unique("row", keep="first")
    best = best.sort("row")
    return tokens.with_columns(tokens["lemma"].clone().scatter(best["row"], best["option"]))


def _options(form: str, lemma: str) -> list[str]:
    """`Haus|tür` has its parts one after the other in the word, and `Weg|Wege` has not."""
    parts = [part for part in lemma.split("|") if part]
    first, last = parts[0].lower(), parts[-1].lower()
    rest = form.lower().removeprefix(first)
    divided = rest != form.lower() and last[0] in rest[:-1] and not last.startswith(first)
    if not divided or len(rest) < len(last) - 3:
        return parts
    link = re.match(rf"(e?[nrs]|e)(?={re.escape(last[:2])})", rest)  # Arbeit|Platz is Arbeitsplatz
    return [
        parts[0] + (link[0] if link and not rest.startswith(last[:2]) else "") + "".join(parts[1:]).lower()
    ]


@cache
def _known_pairs(lang: str) -> pl.DataFrame:
    """The words of the dictionary's pairs and of those beside it, each as `option` with its `partner`."""
    tables = [dictionary.rows(lang), *map(dictionary.read_tsv, dictionary.pair_files(lang))]
    pairs = pl.concat(table.select("base", "collocate") for table in tables).unique()
    return pl.concat(pairs.select(option=a, partner=b) for a, b in (pairs.columns, pairs.columns[::-1]))


def _completes_collocation(found: pl.DataFrame, tokens: pl.DataFrame, lang: str) -> pl.Series:
    row = pl.col("row").cast(pl.Int64)
    near = pl.int_ranges((row - NEARBY).clip(0), (row + NEARBY + 1).clip(0, tokens.height))
    around = found.select("order", "option", "sentence", near=near).explode("near")
    others = tokens.select(partner="lemma", its_sentence="sentence")[around["near"]]
    around = around.hstack(others).filter(pl.col("sentence") == pl.col("its_sentence"))
    return found["order"].is_in(around.join(_known_pairs(lang), ["option", "partner"])["order"].implode())


def _parsed_where_tied(tokens: pl.DataFrame, completing: pl.DataFrame, lang: str) -> pl.DataFrame:
    """*Das Urteil fällt* and *ein Urteil fällen* are both known, so tagged text needs a parse to tell them apart."""
    language = languages.load(lang)
    tied = completing.filter(
        pl.col("row").is_duplicated(),
        pl.col("head").is_null(),
        pl.col("option").is_in(language.grammar.intransitive_homographs),
    )
    if tied.is_empty():
        return tokens
    wanted = np.isin(np.arange(tokens["sentence"][-1] + 1), tied["sentence"].to_numpy())
    return shallow.parse(tokens, wanted, language)


def _suits_its_object(found: pl.DataFrame, tokens: pl.DataFrame, lang: str) -> pl.Series:
    """In a parse, *fällt* with an object is of *fällen*, and without one of *fallen*."""
    first = pl.int_range(pl.len()).min().over("sentence")
    objects = pl.col("deprel").is_in(["obj", "nsubj:pass", "aux:pass"])
    transitive = tokens.select((first + pl.col("head") - 1).filter(objects)).to_series()
    has_object = pl.col("row").cast(pl.Int64).is_in(transitive.implode())
    intransitive = pl.col("option").is_in(languages.load(lang).grammar.intransitive_homographs)
    parsed = tokens["head"].gather(found["row"]).is_not_null()
    return found.select((has_object != intransitive) & parsed).to_series()


def _familiarity(found: pl.DataFrame, lang: str) -> list[pl.Series]:
    """Whether the wordnet has each option with the word's part of speech, how much it is used, and whether the
    form is a regular one of it."""
    from lexgraph import wordnet  # a corpus without alternatives never needs it

    pos, index = pl.col("upos").replace({"AUX": "VERB", "PROPN": "NOUN"}), wordnet.load(lang=lang).index
    asked = found.select("option", pos=pos)
    kinds = asked.unique()
    readings = index.readings(found.select(word="order", pos=pos, key=pl.col("form").str.to_lowercase()))
    regular = found.join(readings, left_on=["order", "option"], right_on=["word", "found"])["order"]
    senses = index.find(kinds["option"], kinds["pos"]).filter(match="exact")
    known = senses.group_by("word").agg(senses=pl.len(), tagged=pl.col("count").sum())
    kinds = kinds.with_row_index("word").join(known, "word", "left")
    kinds = kinds.join(_known_pairs(lang).group_by("option").len("pairs"), "option", "left")
    asked = asked.join(kinds, ["option", "pos"], "left", nulls_equal=True, maintain_order="left").fill_null(0)
    return [
        asked["senses"] > 0,
        asked["tagged"],
        asked["pairs"],
        found["order"].is_in(regular.implode()),
        asked["senses"],
    ]
