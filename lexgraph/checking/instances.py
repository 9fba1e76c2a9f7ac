"""The pairs of a text that can be judged, each with its place in its sentence."""

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.corpus import Batch
from lexgraph.corpus.offsets import locate
from lexgraph.extract.syntax import dependencies, lemmas
from lexgraph.extract.syntax.attachment import Attachments
from lexgraph.extract.syntax.clauses import Clauses
from lexgraph.extract.syntax.false_pairs import FalsePairs
from lexgraph.extract.syntax.words import Words
from lexgraph.languages import casing
from lexgraph.linguistics.coded import VALUE, rewritten
from lexgraph.linguistics.trees import Trees


def find(batch: Batch, lang: str) -> pl.DataFrame:
    """Two rows for each `instance`, in the order of the text: one with its base's lemma, one with its form."""
    language = languages.load(lang)
    trees = Trees(lemmas.settle(batch.tokens, language), casing.lower(VALUE, lang))
    words = Words(trees, language)
    clauses = Clauses(words)
    false_pairs, attachments = FalsePairs(clauses), Attachments(clauses)
    text, start, end = locate(batch)
    start, end = np.append(start, 0), np.append(end, 0)  # for `nobody`
    subordinate = trees.governs("mark") | trees.related("acl")
    compound, complemented = trees.governs("compound"), trees.governs("ccomp", "xcomp")
    counted = trees.governs("nummod")
    determined = counted | trees.governs("det") | trees.has(trees.labelled("nmod:poss"))
    graded = trees.featuring("Degree", "Cmp", "Sup") | words.adjective & trees.governs("advmod")
    interrupted = trees.has(trees.related("obl", "advmod") & (trees.row == trees.head + 1))
    objects_follow = language.patterns.objects == "adjacent"
    # "A lot of mistakes" are mistakes.
    quantity = words.key.among(language.grammar.quantity_nouns)
    meant = trees.either(trees.child(words.noun & trees.related("nmod") & quantity[trees.head]), trees.row)
    tables = []
    for found in dependencies.find(clauses):
        base, collocate = meant[found.base] if "verb" in found.relation else found.base, found.collocate
        marked = np.full(len(base), trees.nobody) if found.marked is None else found.marked
        places = {"base": base, "collocate": collocate, "particle": words.particle[collocate]}
        columns = {
            "sentence": trees.sentence[base],
            "base": words.key[base],
            "collocate_row": collocate,
            "marker": clauses.marker[marked].fill_null(""),
            "collocate": words.key[collocate],
            **{f"{word}_start": start[rows] for word, rows in places.items()},
            **{f"{word}_end": end[rows] for word, rows in places.items()},
            "base_form": trees.lower[base],
            "base_feats": trees.feats[base].fill_null(""),
            "feats": trees.feats[collocate].fill_null(""),
            "subordinate": subordinate[collocate],
            "apart": np.abs(base - collocate),
            "roundabout": np.zeros(len(base), bool) if found.plain is None else ~found.plain,
            "compound": compound[base],
            "bare": ~determined[base],
            "counted": counted[base],
            "graded": graded[collocate],
            "interrupted": interrupted[collocate] & (base > collocate),
            "fronted": (base < collocate) & (found.relation == "verb_object" and objects_follow),
            "unclear": attachments.unclear(found) | complemented[collocate],
        }
        table = pl.DataFrame(columns).with_columns(relation=pl.lit(found.relation))
        tables.append(table.filter(~false_pairs.doubtful(found) & ~trees.capitalised[collocate]))
    table = pl.concat(tables).sort("sentence", "collocate_start", maintain_order=True)
    sentences = batch.sentences.select("source", "line", text=text)
    table = table.hstack(sentences[table["sentence"]]).with_row_index("instance")
    # A dictionary has *glasses* and *injured* as headwords.
    form, participle = pl.col("base_form"), pl.col("base_feats").str.contains("VerbForm=Part")
    as_written = table.with_columns(
        base=pl.when(participle).then(rewritten(form, language.grammar.participle)).otherwise(form),
        relation=pl.col("relation").replace("adverb_verb", "adverb_adjective"),
    ).filter(participle | (table["relation"] != "adverb_verb"))
    return pl.concat([table, as_written])
