"""The grammar of a collocation under one of its words: the block that it stands in, and the parts of its wording."""

import polars as pl

from lexgraph.lexicon import functions
from lexgraph.lexicon.functions import HAS_FUNCTION

BLOCKS = {
    "adjectives": ("adjective_noun predicative", ""),
    "adverbs": ("adverb_verb adverb_adjective", ""),
    "governing_verbs": ("verb_object verb_dative verb_prep_noun verb_adjective", ""),
    "subject_of": ("subject_verb", ""),
    "objects": ("", "verb_object verb_dative"),
    "subjects": ("", "subject_verb"),
    "governing_nouns": ("noun_compound noun_genitive noun_prep_noun", ""),
    "nouns": ("", "adjective_noun predicative noun_compound noun_genitive preposition_noun"),
    "governing_adjectives": ("adjective_prep_noun", ""),
    "modified_verbs": ("", "adverb_verb"),
    "modified_adjectives": ("", "adverb_adjective verb_adjective"),
    "prepositional_phrases": ("", "verb_prep_noun noun_prep_noun adjective_prep_noun"),
    "prepositions": ("preposition_noun word_preposition", "word_preposition"),
    "coordination": ("coordination", "coordination"),
    "nearby": ("window", "window"),
}
"""An entry's blocks in order, each with the relations in which the headword is the base, and the collocate."""
WHOLE_BLOCKS = ["terms", "idioms", "phrases", "names"]
"""These follow, and their wordings are never shortened."""


def block() -> pl.Expr:
    by_side = {
        f"{relation} {role}": block
        for block, both in BLOCKS.items()
        for role, relations in zip(("base", "collocate"), both, strict=True)
        for relation in relations.split()
    }
    return pl.coalesce(
        pl.when(relation="proper_name").then(pl.lit("names")),
        pl.when(~HAS_FUNCTION).then(pl.col("kind").replace_strict(functions.KINDS, default=None)),
        pl.when(~HAS_FUNCTION, pl.col("third").is_not_null()).then(pl.lit("phrases")),
        pl.when(pl.col("listed_in").is_not_null(), relation="window").then(pl.lit("phrases")),
        pl.format("{} {}", "relation", "role").replace_strict(by_side, default="phrases"),
    )


def around_form(table: pl.LazyFrame) -> pl.LazyFrame:
    """Cut each wording into the other word's `form`, and what stands `before` and `after` it.

    The form is known by its beginning. Where it is not (*goes under*, *taucht auf*), it is what follows a subject,
    or else the whole wording.
    """
    text, other = " " + pl.col("wording") + " ", " " + pl.col("other")
    starts = [other + " ", *(other.str.head(-cut) for cut in (1, 2, 3))]
    found = (
        pl.when(text.str.contains(each, literal=True), each.str.len_chars() > 2).then(each) for each in starts
    )
    after_subject = pl.when(block="subject_of").then(text).str.splitn(" " + pl.col("headword"), 2).struct[1]
    start = pl.coalesce(*found, after_subject.str.extract(r"^\S*( [^…]+ )"))
    table = table.with_columns(start=pl.when(~pl.col("block").is_in(WHOLE_BLOCKS)).then(start))
    before, rest = (text.str.splitn(pl.col("start"), 2).struct[part] for part in (0, 1))
    is_whole = pl.col("start").str.ends_with(" ")
    ending = pl.when(is_whole).then(pl.lit("")).otherwise(rest.str.extract(r"^([\w-]*)"))
    after = (
        pl.when(is_whole).then(" " + rest).otherwise(rest.str.strip_prefix(ending)).str.strip_chars_end(" ")
    )
    return table.with_columns(
        before=(before + " ").str.strip_chars_start(" ").fill_null(""),
        form=(pl.col("start") + ending).str.strip_chars(" ").fill_null(pl.col("wording")),
        after=pl.concat_str(after, pl.format(" ({})", "preposition"), ignore_nulls=True),
    )
