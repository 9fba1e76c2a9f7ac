"""A partial parse from part-of-speech tags, so that tagged text yields the relations of parsed text.

Each rule attaches some words to their heads, which takes them out of sight. So the next rule sees a
shorter sentence, in which a noun stands for its phrase and a verb for its group.
"""

import numpy as np
import polars as pl

from lexgraph.extract.syntax.shallow import clauses, phrases, predicates
from lexgraph.extract.syntax.shallow.verb_forms import VerbForms
from lexgraph.languages import Language, casing
from lexgraph.linguistics.coded import VALUE, Mask
from lexgraph.linguistics.trees import Trees


def parse(tokens: pl.DataFrame, wanted: Mask, language: Language) -> pl.DataFrame:
    """The tokens, with new heads and labels in the sentences that the mask selects."""
    chosen, lists = wanted[tokens["sentence"].to_numpy()], language.patterns
    bare = tokens.filter(chosen).with_columns(head=pl.lit(None, pl.Int32), deprel=pl.lit(None, pl.String))
    trees = Trees(bare, casing.lower(VALUE, language.code))
    forms = VerbForms(trees, lists)
    phrases.build(trees, language, forms)
    (predicates if lists.objects == "adjacent" else clauses).build(trees, language, forms)
    # A participle may have been told by its ending and its place alone.
    trees.add_feature(forms.participle & ~forms.finite & trees.feats.where(VALUE.is_null()), "VerbForm=Part")
    reduced = trees.labelled("acl") & ~trees.listed(lists.intransitives) & ~trees.featuring("Voice")
    trees.add_feature(reduced & lists.passive_participles, "Voice=Pass")
    order = np.argsort(np.append(np.flatnonzero(chosen), np.flatnonzero(~chosen)), kind="stable")
    return pl.concat([trees.to_tokens(), tokens.filter(~chosen)])[order].rechunk()
