"""The tables that stages exchange and that a lexicon stores."""

import re
from collections.abc import Mapping

import polars as pl
from polars.datatypes import DataType, DataTypeClass

from lexgraph.linguistics.inventory import reversed_pairs
from lexgraph.linguistics.relations import UNORDERED

Columns = Mapping[str, DataType | DataTypeClass]

# What a corpus reader yields.

TOKENS: Columns = {
    "sentence": pl.UInt32,  # a row of SENTENCES; a sentence's words are adjacent and in order
    "form": pl.String,
    "lemma": pl.String,  # this and the five below are null where the corpus does not say
    "upos": pl.String,
    "xpos": pl.String,
    "feats": pl.String,
    "head": pl.Int32,  # the head's position in its sentence, from 1; 0 for the root
    "deprel": pl.String,
    "written": pl.String,  # the word as the text has it: "zum" for zu, then "" for dem
    "space_after": pl.Boolean,
}

SENTENCES: Columns = {
    "text": pl.String,  # null where the corpus has only the words
    "source": pl.String,  # the file, from the corpus folder down
    "line": pl.Int64,
    "document": pl.String,  # null where the file is one document
    "sentence_id": pl.String,
}

PAGED = r"(?i)\.pdf$"
"""The sources whose `line` is a page."""

METADATA: Columns = {"source": pl.String, "document": pl.String, "name": pl.String, "value": pl.String}

# What extraction yields.

ROLES = ("base", "collocate")
"""The two words of a pair. A phrase has a third."""
PHRASE_ROLES = (*ROLES, "third")

KEY: Columns = {
    "relation": pl.String,
    "base": pl.String,
    "base_pos": pl.String,
    "marker": pl.String,  # "" where the relation has no preposition
    "collocate": pl.String,
    "collocate_pos": pl.String,
}

EQUALS = pl.col("relation").is_in(UNORDERED) & (pl.col("base_pos") == pl.col("collocate_pos"))
"""Pairs in which neither word is the base by nature, so that the first in code-point order is."""

COUNTS: Columns = {
    "freq": pl.Int64,
    "documents": pl.Int64,
    "base_freq": pl.Int64,  # the three marginals are counted within the relation
    "collocate_freq": pl.Int64,
    "relation_freq": pl.Int64,
}

SCORES: Columns = {
    "log_likelihood": pl.Float64,
    "log_dice": pl.Float64,
    "pmi": pl.Float64,
    "t_score": pl.Float64,
    "dice": pl.Float64,
    "chi_squared": pl.Float64,
    "mi3": pl.Float64,
    "npmi": pl.Float64,
    "delta_p_collocate": pl.Float64,  # how much likelier the collocate is, given the base
    "delta_p_base": pl.Float64,
    "log_ratio": pl.Float64,
}

USAGE: Columns = {
    "wording": pl.String,  # make a decision
    "preposition": pl.String,  # the one that the pair governs: pay attention *to*
    "case": pl.String,  # the case that the marker takes
    "article": pl.String,  # definite, indefinite, possessive or none
    "number": pl.String,  # singular or plural
    "order": pl.String,  # base_first or collocate_first
}

THIRD: Columns = {
    "third": pl.String,  # the further content word of a phrase: pay *close* attention; null for a pair
    "third_pos": pl.String,
}

WORDS: Columns = {"lemma": pl.String, "pos": pl.String, "freq": pl.Int64}

FRAMES: Columns = {
    "verb": pl.String,
    "frame": pl.String,  # its slots, with a space between: "n a p:mit.Dat"
    "freq": pl.Int64,
    "share": pl.Float64,  # of the verb's occurrences
}

FILLERS: Columns = {
    "verb": pl.String,
    "frame": pl.String,
    "slot": pl.String,
    "noun": pl.String,
    "freq": pl.Int64,
    "log_likelihood": pl.Float64,
}

QUOTATION: Columns = {
    "text": pl.String,
    "base_start": pl.Int32,  # offsets in characters
    "base_end": pl.Int32,
    "collocate_start": pl.Int32,
    "collocate_end": pl.Int32,
    "source": pl.String,
    "line": pl.Int64,
    "document": pl.String,
    "sentence_id": pl.String,
}

# What classification adds.

LABELS: Columns = {
    "lf": pl.String,  # a lexical function, "free", or null where the classifier abstains
    "kind": pl.String,  # function, term, idiom, name or free; null where the classifier is unsure
    "confidence": pl.Float64,
    "base_sense": pl.String,  # a `sense` of CONCEPTS, or null where the evidence is weak
    "collocate_sense": pl.String,
    "lvc": pl.Boolean,  # whether it is a light verb construction
    "reason": pl.String,  # the nearest labelled pairs and the concepts shared with them
}

IN_DICTIONARY = "listed in the model-written dictionary"
"""How the `reason` begins where a label is the built-in dictionary's."""

REVERSED = (
    pl.format("{} {}", "relation", "lf").is_in([" ".join(pair) for pair in reversed_pairs()]).fill_null(False)
)
"""Pairs in which the function's keyword is the collocate, not the base: *bore* to tears."""

CONCEPTS: Columns = {
    "sense": pl.String,  # the ILI id, else wordnet:version:synset
    "ili": pl.String,
    "synset": pl.String,  # the id in its own wordnet
    "pos": pl.String,
    "lemmas": pl.List(pl.String),
    "definition": pl.String,
    "hypernyms": pl.List(pl.String),  # direct ones, each a `sense` of this table
}

SENSES: Columns = {
    "lemma": pl.String,  # every sense that the wordnet has for each word of a collocation
    "pos": pl.String,
    "sense": pl.String,
    "rank": pl.Int32,
}

PLACEMENT: Columns = {
    "sense_group": pl.String,  # the `id` in GROUPS of the base's group; null for a name
    "collocate_group": pl.String,
}

GROUPS: Columns = {
    "id": pl.String,  # the entry's id and the group's main sense: bank-n.i81342
    "lemma": pl.String,  # in lower case
    "pos": pl.String,
    "name": pl.String,  # a few plain words; null for the one group of a word that has no senses
    "senses": pl.List(pl.String),  # those that it covers, the main one first
    "rank": pl.Int32,  # in its entry, from 1
}

SYNONYMS: Columns = {
    "collocate_set": pl.String,  # the strongest of the collocate's near-synonyms with this base; null if it has none
    "base_set": pl.String,
}

# What a lexicon stores, and what decisions add when it is read.

COLLOCATIONS: Columns = {
    "id": pl.String,
    **KEY,
    **COUNTS,
    **SCORES,
    **USAGE,
    **THIRD,
    **LABELS,
    **PLACEMENT,
    **SYNONYMS,
    "listed_in": pl.String,  # the user's lists that have the pair, or the built-in dictionary; else null
}

EXAMPLES: Columns = {"id": pl.String, "rank": pl.Int32, **QUOTATION}

FIELDS: Columns = {
    "id": pl.String,
    "name": pl.String,  # a column of the user's list
    "value": pl.String,
}

DEFINITION = "definition"
"""The `name` of the user's own definition, whatever the list calls it."""

REVIEW: Columns = {
    "status": pl.String,  # unreviewed, accepted or rejected
    "lf_by": pl.String,  # model or editor; null without a label
    "note": pl.String,
    "editor": pl.String,  # who made the latest decision, and when
    "decided": pl.String,
}

STORED: Mapping[str, Columns] = {
    "collocations": COLLOCATIONS,
    "examples": EXAMPLES,
    "words": WORDS,
    "senses": SENSES,
    "groups": GROUPS,
    "concepts": CONCEPTS,
    "frames": FRAMES,
    "fillers": FILLERS,
    "metadata": METADATA,
    "sources": {"source": pl.String, "sha256": pl.String},
}

DIVIDED: Mapping[str, Columns] = {
    "documents": {"source": pl.String, "document": pl.String},
    "facts": {"row": pl.UInt32, "name": pl.String, "value": pl.String},  # `row` is one of `documents`
    "portions": {  # extract/subcorpora/occurrences.py explains this and the next two
        "portion": pl.UInt32,
        "passage": pl.UInt32,  # the same for all parses of a repeated sentence
        "row": pl.UInt32,
        "words": pl.Int64,
        "content_words": pl.Int64,
    },
    "markers": {"marker": pl.String},
    "segments": {"name": pl.String},  # of the files in the folder `counts`
    "parts": {"name": pl.String, "value": pl.String, "words": pl.Int64, "documents": pl.Int64},
    "spreads": {
        "id": pl.String,  # of a collocation or of an entry
        "parts": pl.List(pl.UInt16),  # the rows of `parts` that have it
        "freqs": pl.List(pl.Int64),
    },
    "marks": {
        "id": pl.String,
        "mark": pl.String,  # mostly, rising or falling
        "part": pl.UInt16,  # where it mostly is
    },
}
"""What a build from a corpus stores besides, for its subcorpora."""


def empty(columns: Columns) -> pl.DataFrame:
    return pl.DataFrame(schema=dict(columns))


def conform(table: pl.DataFrame, columns: Columns) -> pl.DataFrame:
    """Exactly these columns, in this order and of these types; a missing one is null."""
    present, height = table.schema, table.height

    def column(name: str, dtype: DataType | DataTypeClass) -> pl.Series:
        if name not in present:
            return pl.Series(name, dtype=dtype).extend_constant(None, height)
        return table[name] if present[name] == dtype else table[name].cast(dtype)

    return pl.DataFrame([column(*each) for each in columns.items()])


def is_paged(source: str | None) -> bool:
    return re.search(PAGED, source or "") is not None
