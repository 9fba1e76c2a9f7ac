"""Dividing spaCy's tokens into UD's words, and joining those that it parted."""

from collections.abc import Mapping

import numpy as np
import polars as pl

from lexgraph.corpus.batch import POSITION
from lexgraph.languages import Language
from lexgraph.linguistics.trees import Trees

_LOWER = pl.col("form").str.to_lowercase()


def _renumbered(words: pl.DataFrame, tokens: pl.DataFrame) -> pl.DataFrame:
    """Give heads their new positions. Each word has the old position of its token as `was`."""
    words = words.with_columns(position=POSITION)
    places = words.group_by("sentence", head="was").agg(moved=pl.col("position").first())
    words = words.join(places, on=["sentence", "head"], how="left", maintain_order="left")
    return words.with_columns(head=pl.col("moved").fill_null(0)).select(tokens.columns)


def _split(
    tokens: pl.DataFrame, chosen: pl.Expr, first: Mapping[str, pl.Expr], second: Mapping[str, pl.Expr]
) -> pl.DataFrame:
    """Make two words of each chosen token, with the columns that the expressions give them."""
    marked = tokens.with_columns(was=POSITION, chosen=chosen.fill_null(False))
    parted = marked.filter("chosen")
    if parted.is_empty():
        return tokens
    parts = [
        marked.filter(~pl.col("chosen")),
        parted.with_columns(**first, space_after=False),
        parted.with_columns(**second, written=pl.lit("")),
    ]
    return _renumbered(pl.concat(parts).sort("sentence", "was", maintain_order=True), tokens)


def split_contractions(tokens: pl.DataFrame, language: Language) -> pl.DataFrame:
    """*zum* is *zu dem*, and *del* is *de el*. A second word that is no article is a demonstrative."""
    if not (table := language.parser.contractions):
        return tokens
    preposition, determiner = (
        _LOWER.replace({whole: parts[at] for whole, parts in table.items()}) for at in (0, 1)
    )
    agreement = pl.col("feats").fill_null("").str.extract_all(r"(Case|Gender|Number)=\w+")
    definite, indefinite = (
        determiner.is_in(language.grammar.articles.get(kind, [])) for kind in ("definite", "indefinite")
    )
    kind = (
        pl.when(definite)
        .then(pl.lit(["Definite=Def", "PronType=Art"]))
        .when(indefinite)
        .then(pl.lit(["Definite=Ind", "PronType=Art"]))
        .otherwise(pl.lit(["PronType=Dem"]))
    )
    feats = pl.concat_list(agreement, kind).list.sort().list.join("|")
    chosen = _LOWER.is_in(list(table)) & pl.col("deprel").is_in(["case", "fixed"])
    # The article in "a través del río" belongs to the river.
    trees = Trees(tokens)
    owner = np.where(trees.labelled("fixed"), trees.head[trees.head], trees.head)
    distance = pl.Series(trees.either(owner, trees.head)[:-1] - trees.row[:-1], dtype=pl.Int32)
    return _split(
        tokens.with_columns(owner=distance),
        chosen,
        {"form": preposition, "lemma": preposition, "upos": pl.lit("ADP"), "feats": pl.lit(None, pl.String)},
        {
            "form": determiner,
            "lemma": pl.when(definite).then(pl.lit(language.parser.article)).otherwise(determiner),
            "upos": pl.lit("DET"),
            "xpos": pl.lit(None, pl.String),
            "feats": feats,
            "head": pl.col("was") + pl.col("owner"),
            "deprel": pl.lit("det"),
        },
    ).drop("owner")


def split_enclitics(tokens: pl.DataFrame, language: Language) -> pl.DataFrame:
    """Part verbs from their pronouns, where the model gives one word a lemma such as "producir él"."""
    if not (enclitics := language.hook("enclitics")):
        return tokens
    chosen, first, second = enclitics()
    verb = pl.col("upos").is_in(["VERB", "AUX"])
    pronoun = {"upos": pl.lit("PRON"), "xpos": pl.lit(None, pl.String), "head": pl.col("was")}
    lemma = pl.when(verb).then(pl.col("lemma").str.replace(" .*", "")).otherwise("lemma")
    return _split(tokens, verb & chosen, first, second | pronoun).with_columns(lemma=lemma)


def join_hyphenated(tokens: pl.DataFrame, pattern: str) -> pl.DataFrame:
    """Make one word of two and their hyphen, if it fits the pattern. It is like the highest of the three."""
    if not pattern:
        return tokens
    form, tight = pl.col("form"), ~pl.col("space_after")
    joined = form + form.shift(-1) + form.shift(-2)
    opens = tight & ((form == "-") & tight).shift(-1) & (pl.col("sentence").shift(-2) == pl.col("sentence"))
    opens &= joined.str.contains(pattern) & (pl.col("upos").shift(-2) != "PRON")
    starts = np.flatnonzero(tokens.select(opens.fill_null(False)).to_series().to_numpy())
    starts = starts[np.diff(starts, prepend=-3) > 2]
    if not len(starts):
        return tokens
    trees = Trees(tokens)
    three = starts[:, None] + np.arange(3)
    top = three[np.arange(len(three)), trees.depth()[three].argmin(axis=1)]
    whole = trees.row.copy()
    whole[three] = top[:, None]
    trees.head = whole[trees.head]
    words = trees.to_tokens().with_columns(was=POSITION)
    parts = words.select(
        form=joined,
        lemma=_LOWER + "-" + pl.col("lemma").shift(-2),
        space_after=pl.col("space_after").shift(-2),
    )[starts]
    words = words.with_columns(words[part.name].clone().scatter(top, part) for part in parts)
    return _renumbered(words.with_columns(written="form").filter(whole[:-1] == trees.row[:-1]), tokens)
