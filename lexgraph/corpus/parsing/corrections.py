"""Bringing a spaCy model's trees closer to a treebank's: which corrections run, and in what order.

A correction is a function of the trees and the language. A language's `parser.toml` names those that it gets.
"""

from dataclasses import replace

import polars as pl

from lexgraph.corpus.batch import Batch
from lexgraph.corpus.parsing import lemmas, reattaching, retagging, retokenising
from lexgraph.errors import LexgraphError
from lexgraph.languages import Language
from lexgraph.linguistics.trees import Trees

_ALWAYS_LAST = (
    *("speakers_of_quotations", "second_objects", "durations_as_adverbials", "objects_of_intransitives"),
    *("adverbial_nouns", "predicates_are_no_objects", "objects_of_transitives", "appositions_in_lists"),
)


def correct(batch: Batch, language: Language) -> Batch:
    parser, tokens = language.parser, batch.tokens
    if not parser.corrected or tokens.is_empty() or tokens["head"].has_nulls():
        return batch
    tokens = retokenising.join_hyphenated(tokens, parser.hyphenated)
    trees = Trees(retokenising.split_enclitics(tokens, language))
    retagging.signs_and_numbers(trees)
    # The lemma of "lower", as an adjective, is no guide to the verb's.
    comparative = retagging.heads_of_clauses(trees, language) & trees.featuring("Degree", "Cmp")
    lemma = pl.when(pl.Series(comparative[:-1])).then("form").otherwise("lemma")
    tokens = _apply(parser.retagging, trees.to_tokens().with_columns(lemma=lemma), language)
    tokens = _apply([*parser.reattaching, *_ALWAYS_LAST], lemmas.correct(tokens, language), language)
    return replace(batch, tokens=retokenising.split_contractions(tokens, language))


def _apply(names: list[str], tokens: pl.DataFrame, language: Language) -> pl.DataFrame:
    trees = Trees(tokens)
    for name in names:
        correction = language.hook(name) or getattr(retagging, name, None) or getattr(reattaching, name, None)
        if correction is None:
            raise LexgraphError(f"{language.path('parser.toml')} names {name}, which is not in its hooks.py.")
        correction(trees, language)
    return trees.to_tokens()
