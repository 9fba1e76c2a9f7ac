"""Fit the weights of the clues to senses: python -m scripts.fit_senses FOLDER

The lessons are the model-labelled senses in benchmarks/senses.tsv. FOLDER has a lexicon for each name in its `corpus`
column, since the clues draw on a pair's sentences. They are built with `--min-freq 1` from NLTK's data: `brown`,
`masc_tagged`, `abc` with `reuters` (news), `webtext` with `state_union` (web), `conll2002` (efe) and
`europarl_raw` (eu).
"""

import sys
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl
from scipy.optimize import minimize

import lexgraph
from lexgraph import schema, wordnet
from lexgraph.classify import features, labelling, words
from lexgraph.classify.pairs import WORDS, standard
from lexgraph.classify.senses import choice, clues
from lexgraph.wordnet.walks import one_hot
from scripts import semcor

LESSONS = Path(__file__).parents[1] / "benchmarks" / "senses.tsv"

COLUMNS = (*clues.NAMES, choice.NONE)
SHARED_PENALTY, OWN_PENALTY = 0.05, 4.0
"""A weight is the sum of what all share, and of a part for the language, the part of speech and each `PROFILE`."""
PROFILE = ["lang", "pos", "source"]
FOLDS = 5
SEMCOR_NOUNS = 2500


def with_sentences(tagged: pl.DataFrame, folder: Path) -> pl.DataFrame:
    lang, corpus = tagged.select("lang", "corpus").row(0)
    lexicon = lexgraph.open(folder / corpus if corpus else lang)
    of_tagged_word = (pl.col(role).is_in(tagged.filter(role=role)[role].implode()) for role in WORDS)
    pairs = lexicon.snapshot().built("collocations").filter(pl.any_horizontal(of_tagged_word))
    sentences = labelling.sentences(pairs["id"], lexicon.snapshot().built("examples"))
    return options(tagged, pairs, sentences)


def of_semcor() -> pl.DataFrame:
    """Nouns in running text, which has the first sense more often than a list of collocations does."""
    found = semcor.instances("brown1").filter("polysemous").sample(SEMCOR_NOUNS, seed=0)
    tagged = found.with_columns(
        wordnet.load().sense_ids.gather(found["synset"]), lang=pl.lit("en"), role=pl.lit("base")
    )
    tagged = tagged.with_columns(
        base_pos=pl.lit("NOUN"), collocate_pos=pl.lit(""), lf=pl.lit(None, pl.String)
    )
    return options(tagged, tagged.select(*schema.KEY, "lf").unique(maintain_order=True), None)


def options(tagged: pl.DataFrame, pairs: pl.DataFrame, sentences: pl.Series | None) -> pl.DataFrame:
    """A row for each reading of each tagged word, and one for none of them, saying whether it is `right`."""
    lang = tagged["lang"][0]
    graph, numbered = wordnet.load(lang=lang), pairs.select(*schema.KEY).with_row_index("pair")
    tagged = tagged.with_columns(pl.col("marker").fill_null("")).join(numbered, on=list(schema.KEY))
    tagged = tagged.with_row_index("lesson")
    parts = []
    for role, side in choice.gather(
        standard(pairs, pairs, lang).with_columns(pairs["lf"]), graph, sentences
    ).items():
        asked = tagged.filter(role=role).select(
            "lesson", "lang", "pair", word=role, pos=f"{role}_pos", true="sense"
        )
        rows = asked.join(side.options, on="pair")
        general = clues.of_readings(side.word, lang).with_columns(side.word.readings["sense"])
        rows = rows.hstack(general[rows["reading"]]).with_columns(
            right=pl.col("sense").eq_missing(pl.col("true"))
        )
        none = rows.group_by("lesson", "lang", "word", "pos").agg(
            pl.lit(1.0, pl.Float32).alias(choice.NONE),
            right=~(pl.col("right") & pl.col("sense").is_not_null()).any(),
        )
        parts += [rows, none]
    return pl.concat(parts, how="diagonal").with_columns(pl.col(COLUMNS).fill_null(0))


class Fitted(NamedTuple):
    profiles: pl.DataFrame
    weights: np.ndarray

    def chances(self, table: pl.DataFrame) -> pl.Series:
        odds = np.exp(
            (table.select(COLUMNS).to_numpy() * self.weights[profile_of(table, self.profiles)]).sum(axis=1)
        )
        return (
            table.with_columns(odds=odds)
            .select(chance=pl.col("odds") / pl.sum("odds").over("lesson"))
            .to_series()
        )


def profile_of(table: pl.DataFrame, profiles: pl.DataFrame) -> np.ndarray:
    return table.join(profiles.with_row_index(), on=PROFILE, maintain_order="left")["index"].to_numpy()


def fit(table: pl.DataFrame, languages: list[str]) -> Fitted:
    """Any other language gets the mean of the weights of those that are not English."""
    profiles = pl.DataFrame(list(product(languages, words.TAGS, choice.SOURCES)), PROFILE, orient="row")
    kinds = [["lang"], ["pos"], ["source"], ["lang", "pos"], PROFILE]
    own = (profiles.select(pl.concat_str(names)).to_dummies().to_numpy() for names in kinds)
    parts = np.hstack(
        [np.full((profiles.height, 1), SHARED_PENALTY**-0.5), np.hstack(list(own)) * OWN_PENALTY**-0.5]
    )
    values, right = table.select(COLUMNS).to_numpy().astype(float), table["right"].to_numpy()
    lesson, profile = words.distinct(table.select("lesson"))[1], profile_of(table, profiles)
    by_profile = one_hot(profile, profiles.height).T
    # The chance of none varies much more between languages than any clue's worth does.
    unit = np.where(np.array(COLUMNS) == choice.NONE, 2, 0.15 / values.std(axis=0))

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = parts @ flat.reshape(parts.shape[1], -1) * unit
        odds = np.exp((values * weights[profile]).sum(axis=1))
        total, won = np.bincount(lesson, odds), np.bincount(lesson, odds * right)
        slope = by_profile @ (values * (odds / total[lesson] - odds * right / won[lesson])[:, None])
        return np.log(total / won).sum() + flat @ flat / 2, (parts.T @ (slope * unit)).ravel() + flat

    best = minimize(loss, np.zeros(parts.shape[1] * len(COLUMNS)), jac=True, method="L-BFGS-B").x
    return Fitted(profiles, parts @ best.reshape(parts.shape[1], -1) * unit)


def cross_validate(table: pl.DataFrame, languages: list[str]) -> pl.DataFrame:
    """In folds that share no word: the best guess, the share that gets a sense, and how many of those are right."""
    fold = features.hashes(table["word"]) % FOLDS
    parts = []
    for number in range(FOLDS):
        tested = table.filter(fold == number)
        parts.append(tested.with_columns(fit(table.filter(fold != number), languages).chances(tested)))
    senses = (
        pl.concat(parts)
        .filter(source=choice.SENTENCES)
        .drop_nulls("sense")
        .group_by("lesson", "lang", "pos", "sense")
        .agg(pl.sum("chance"), pl.any("right"))
    )
    best, sure = senses.sort("chance").unique("lesson", keep="last"), pl.col("chance") >= choice.SURE
    figures = {
        "words": pl.len(),
        "best_guess": pl.mean("right"),
        "given": sure.mean(),
        "right": pl.col("right").filter(sure).mean(),
    }
    return best.group_by("lang", pos=pl.when(lang="en").then("pos")).agg(**figures).sort("lang", "pos")


def save(fitted: Fitted) -> None:
    table = fitted.profiles.hstack(pl.DataFrame(fitted.weights, list(COLUMNS), orient="row"))
    others = (
        table.filter(pl.col("lang") != "en")
        .drop("lang")
        .group_by("pos", "source", maintain_order=True)
        .mean()
    )
    table = pl.concat([table, others.with_columns(lang=pl.lit(choice.ANY_LANGUAGE))], how="diagonal")
    table.write_csv(choice.PATH, separator="\t", float_precision=3)


def lessons(folder: Path) -> pl.DataFrame:
    """Each model-labelled word is a lesson for every source, though only one has its sentences."""
    tagged = pl.read_csv(LESSONS, separator="\t", quote_char=None)
    whole = [with_sentences(part, folder) for part in tagged.partition_by("lang", "corpus")]
    bare = [part.with_columns(pl.col("^.*sentences$") * 0) for part in whole]
    sources = {choice.SENTENCES: whole, choice.COUNTS: [*bare, of_semcor()], choice.LIST: bare}
    table = pl.concat(
        part.with_columns(source=pl.lit(source), part=number)
        for source, parts in sources.items()
        for number, part in enumerate(parts)
    )
    return table.with_columns(lesson=words.distinct(table.select("source", "part", "lesson"))[1])


if __name__ == "__main__":
    table = lessons(Path(sys.argv[1]))
    languages = table["lang"].unique().sort().to_list()
    print(cross_validate(table, languages))
    save(fit(table, languages))
