"""Finding words in a wordnet, however their lemmas are written."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property

import numpy as np
import polars as pl

from lexgraph import languages
from lexgraph.errors import LexgraphError
from lexgraph.io.tables import nfc
from lexgraph.languages import casing
from lexgraph.wordnet import notation
from lexgraph.wordnet.hierarchy import spans
from lexgraph.wordnet.tables import LETTERS, POS, Tables, fold, fold_word, tidy

MATCHES = ("exact", "spelling", "inflection", "reflexive", "part")
"""How a word was found, from the surest way to the least sure. Only the surest that works is used."""

OTHER_CASE = 0.1
"""How much *Turkey* weighs beside *turkey*, for a word written *turkey*."""

TAXONOMY_ODDS = 4
"""How much a word's senses in a taxonomy weigh together, beside all its built-in ones."""

_COMMON_RULES = [("spelling", "", "-", " "), ("spelling", "", " ", "-"), ("spelling", "", "[- ]", "")]
_STEP = 1000
_TAGS = {letter.upper(): tag for letter, tag in POS.items()} | {
    "PROPN": "NOUN",
    "ADJECTIVE": "ADJ",
    "ADVERB": "ADV",
}


def part_of_speech(pos: str | None) -> str | None:
    return None if pos is None else _TAGS.get(pos.upper(), pos.upper())


def parts_of_speech(pos: Iterable[str | None] | str | None, size: int) -> pl.Series:
    """UPOS tags from UPOS tags or WordNet's letters; one value stands for all."""
    if pos is None or isinstance(pos, str):
        pos = pl.repeat(pos, size, dtype=pl.String, eager=True)
    tags = strings(pos).str.to_uppercase().replace(_TAGS)
    if len(tags) != size:
        raise LexgraphError(f"{size} words came with {len(tags)} parts of speech. Give one, or one for each.")
    return tags


def strings(values: Iterable[str | None] | str) -> pl.Series:
    if isinstance(values, pl.Series):
        return values.cast(pl.String)
    return pl.Series([values] if isinstance(values, str) else list(values), dtype=pl.String)


def _with_preference(weight: pl.Expr, preferred: pl.Expr) -> pl.Expr:
    """A taxonomy's capitals are often only its style, so they do not count against its senses."""
    general = (weight * ~preferred).sum().over("word", "pos")
    own = preferred / pl.col("rank")
    total = pl.when(general > 0).then(TAXONOMY_ODDS * general).otherwise(1)
    return pl.when(preferred).then(total * own / own.sum().over("word", "pos")).otherwise(weight)


class Index:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._lang = tables.info["language"]
        keys = tables.senses.select(key=fold(pl.col("lemma"))).with_row_index("entry")
        others = notation.other_spellings(tables.senses["lemma"], self._lang)
        if languages.load(self._lang).grammar.respellings:
            usual = keys.with_columns(casing.respelled(pl.col("key"), self._lang)).join(
                keys, keys.columns, "anti"
            )
            others = pl.concat([others, usual.select(others.columns)])
        if others.height:
            keys = pl.concat([keys, others.select(keys.columns)]).sort("key", "entry")
        self._keys, self._entries = keys["key"].rechunk(), keys["entry"].to_numpy().astype(np.int64)

    def find(self, lemmas: pl.Series, pos: pl.Series) -> pl.DataFrame:
        """The senses of each `word`, which is an index into `lemmas`. A null `pos` allows any."""
        words = pl.DataFrame({"asked": lemmas, "pos": pos}).with_row_index("word")
        words = words.with_columns(tidy(pl.col("asked")))
        asked = casing.lower(pl.col("asked"), self._lang)
        tries = words.select(
            "word", "pos", key=casing.respelled(fold(asked), self._lang), match=0, cost=0
        ).drop_nulls("key")
        found = self._senses(tries)
        tries = tries.join(found, on="word", how="anti")
        if tries.height:
            guessed = self._senses(self._variants(tries))
            best = pl.col("cost") == pl.col("cost").min().over("word", "pos")
            surest = pl.col("match") == pl.col("match").min().over("word")
            found = pl.concat([found, guessed.filter(surest).filter(best)])
        same_case = pl.col("lemma").str.head(1) == pl.lit(words["asked"]).gather("word").str.head(1)
        weight = (pl.col("count") + 1 / pl.col("rank")) * pl.when(same_case).then(1).otherwise(OTHER_CASE)
        if self._tables.preferred:
            weight = _with_preference(weight, pl.col("entry").is_in(self._tables.preferred))
        by_pos = pl.col("pos").replace_strict(list(LETTERS), range(4), default=4)
        return (
            found.with_columns(weight=weight)
            .sort("word", by_pos, "rank", -pl.col("weight"), "lemma")
            .unique(["word", "synset"], keep="first", maintain_order=True)
            .with_columns(
                pl.col("weight") / pl.col("weight").sum().over("word"),
                match=pl.lit(pl.Series(MATCHES)).gather("match"),
            )
            .select("word", "lemma", "pos", "synset", "rank", "count", "weight", "match", "entry")
        )

    def readings(self, words: pl.DataFrame) -> pl.DataFrame:
        """Each lemma that a folded `key` may have. Unlike `find`, this looks on when the form is a word too."""
        tries = words.select("word", "pos", "key", match=0, cost=0)
        inflected = self._rewrite(tries, None).filter(match=MATCHES.index("inflection"))
        senses = pl.concat([self._senses(tries), self._senses(inflected)]).unique(["word", "entry", "cost"])
        return senses.group_by("word", "cost", found="key").agg(pl.col("count").sum())

    def exactly(self, lemma: str) -> list[int]:
        """The rows of the senses table that spell this word, in any letter case."""
        key = fold_word(casing.lower_word(nfc(lemma), self._lang))
        return list(
            self._entries[bisect_left(self._key_list, key) : bisect_right(self._key_list, key)].tolist()
        )

    @cached_property
    def _key_list(self) -> list[str]:
        return self._keys.to_list()

    def _senses(self, tries: pl.DataFrame) -> pl.DataFrame:
        starts, stops = (
            self._keys.search_sorted(tries["key"], side).to_numpy() for side in ("left", "right")
        )
        owner, index = spans(starts.astype(np.int64), stops.astype(np.int64))
        index = self._entries[index]
        senses = self._tables.senses[index].with_columns(entry=index)
        pos = self._tables.synsets["pos"].gather(senses["synset"])
        found = tries[owner].hstack(senses).rename({"pos": "wanted"}).with_columns(pos)
        return found.filter(pl.col("wanted").is_null() | (pl.col("wanted") == pl.col("pos")))

    def _variants(self, tries: pl.DataFrame) -> pl.DataFrame:
        """What one or two rules make of each word: *carried out* may need both to become *carry*."""
        each_pos = pl.when(pl.col("pos").is_null()).then(list(LETTERS)).otherwise(pl.concat_list("pos"))
        once = self._rewrite(tries.with_columns(pos=each_pos).explode("pos"), None)
        # Stripping endings twice would find a word in nearly anything.
        twice = [self._rewrite(group, MATCHES[match]) for (match,), group in once.group_by("match")]
        return pl.concat([once, *twice])

    def _rewrite(self, tries: pl.DataFrame, skipped: str | None) -> pl.DataFrame:
        def tried(table: pl.LazyFrame, key: pl.Expr, match: str, order: int) -> pl.LazyFrame:
            rank = pl.max_horizontal("match", MATCHES.index(match))
            return table.select("word", "pos", key=key, match=rank, cost=pl.col("cost") + _STEP + order)

        key, lazy = pl.col("key"), tries.lazy()
        made = [lazy.clear()]
        if skipped != "spelling":
            bare = notation.plain(key, self._lang)
            made.append(tried(lazy.filter(bare != key), bare, "spelling", 0))
        if skipped != "inflection":
            forms = self._forms.lazy()
            for part, rest in ((key, pl.lit("")), (key.str.extract(r"^(\S+) "), key.str.extract("( .*)"))):
                listed = lazy.with_columns(form=part).join(forms, on=["form", "pos"])
                made.append(tried(listed, pl.col("lemma") + rest, "inflection", 0))
        rules = [*_COMMON_RULES, *languages.load(self._lang).lookup]  # an earlier one wins
        asked = set(tries["pos"].unique())
        for order, (match, pos, pattern, replacement) in enumerate(rules, 1):
            applies = match != skipped and (not pos or not asked.isdisjoint(pos.split()))
            if applies and (fits := tries["key"].str.contains(pattern)).any():
                fitting = lazy.filter(fits, pl.col("pos").is_in(pos.split()) if pos else True)
                made.append(tried(fitting, key.str.replace_all(pattern, replacement), match, order))
        return pl.concat(made).collect()

    @cached_property
    def _forms(self) -> pl.DataFrame:
        forms = self._tables.forms
        others = notation.other_spellings(forms["form"], self._lang)
        return pl.concat([forms, forms[others["entry"]].with_columns(form=others["key"])])
