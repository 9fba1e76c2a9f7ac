"""The labelling stage of a build: what the collocations mean, and the senses that their words can have."""

import polars as pl

from lexgraph import classify, progress, schema
from lexgraph import wordnet as wordnets
from lexgraph.classify import lightverbs
from lexgraph.io.files import StrPath
from lexgraph.lexicon import groups, keys
from lexgraph.linguistics.inventory import FREE


class Labeller:
    """Made before the corpus is read, so that a wrong wordnet or model is refused at once."""

    def __init__(
        self, lang: str, wordnet: StrPath | None, model: StrPath | None, light_verbs: StrPath | None = None
    ) -> None:
        self.lang, self.model, self.light_verbs = lang, model, light_verbs
        self.wordnet = wordnets.load(wordnet, lang=lang)
        self.model_facts = classify.describe_model(lang, model)
        lightverbs.Detector.load(light_verbs, lang)
        self.warnings: list[str] = list(self.wordnet.describe().get("warnings", []))

    def label(
        self, pairs: pl.DataFrame, examples: pl.DataFrame, *, counted: bool = True
    ) -> dict[str, pl.DataFrame]:
        """The tables `collocations`, `examples`, `groups`, `senses` and `concepts`."""
        labelled, divided, examples = classify.label_corpus(
            pairs, examples, lang=self.lang, wordnet=self.wordnet, model=self.model, counted=counted
        )
        labelled = labelled.with_columns(
            lightverbs.mark(labelled, lang=self.lang, wordnet=self.wordnet, model=self.light_verbs)
        )
        with progress.task("Looking up senses"):
            words = pl.concat(pairs.select(lemma=role, pos=f"{role}_pos") for role in ("base", "collocate"))
            words = words.filter(pl.col("pos") != "PROPN").unique().sort("lemma", "pos")
            found = self.wordnet.own_senses(words["lemma"], words["pos"])
            senses = words[found["word"]].with_columns(found["sense"])
            senses = senses.with_columns(rank=pl.int_range(1, pl.len() + 1).over("lemma", "pos"))
            used = pl.concat(
                [
                    senses["sense"],
                    divided["senses"].explode(),
                    labelled["base_sense"],
                    labelled["collocate_sense"],
                ]
            )
            concepts = self.wordnet.concepts(used.drop_nulls().unique()).sort("sense")
        return {
            "collocations": _with_phrase_labels(schema.conform(labelled, schema.COLLOCATIONS)),
            "examples": examples,
            "groups": groups.named(divided, concepts, self.lang),
            "senses": senses,
            "concepts": concepts,
        }


def _with_phrase_labels(labelled: pl.DataFrame) -> pl.DataFrame:
    """The classifier has judged a phrase by its pair. That two words combine freely says nothing of three."""
    relation, kind = pl.col("relation"), pl.col("kind")
    unjudged = keys.IS_PHRASE & (kind == FREE).fill_null(True)
    term = unjudged & (relation == "noun_compound")
    unlabelled = unjudged | (relation == "word_preposition")
    return labelled.with_columns(
        pl.when(~unlabelled).then(pl.col("confidence", "reason")),
        lf=pl.when(term).then(pl.lit(FREE)).when(~unlabelled).then("lf"),
        kind=pl.when(term).then(pl.lit("term")).when(~unlabelled).then(kind),
    )
