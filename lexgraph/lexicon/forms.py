"""The lemmas that a word form may have.

Three sources know: the lexicon's own examples, simplemma's list of the language's forms, and the language's rules
for its wordnet. The list gives a form only one lemma, so *leaves* and *cuenta* need the others.
"""

import os
from collections.abc import Collection
from contextlib import suppress
from functools import cache, reduce
from importlib.util import find_spec
from pathlib import Path

import polars as pl

from lexgraph import __version__, languages
from lexgraph.io import files, outputs
from lexgraph.io.tables import write_parquet
from lexgraph.languages import casing
from lexgraph.lexicon.snapshot import Snapshot, among
from lexgraph.lexicon.spelling import folded

ATTESTED_SHARE = 0.1
"""A lemma that fewer of a form's examples have is taken for a slip of the corpus."""

ITSELF, UNACCENTED, ATTESTED, LISTED, BY_RULE, REFLEXIVE = range(6)
"""Why a form has a lemma, the surest first."""

_FORM = pl.col("form")


def _listing(lang: str) -> pl.DataFrame:
    from lexgraph.corpus.parsing.vocabulary import dictionary

    language = languages.load(lang)
    known = [*dictionary(lang).items(), *language.grammar.full_forms.items()]
    table = pl.DataFrame(known, {"form": pl.String, "word": pl.String}, orient="row")
    if irregular := language.path("wordnet/forms.parquet"):
        table = pl.concat([table, pl.read_parquet(irregular.read_bytes()).select("form", word="lemma")])
    table = table.select(pl.all().str.to_lowercase()).filter(_FORM != pl.col("word")).unique()
    return table.with_columns(key=folded(_FORM)).sort("key")


@cache
def _listed(lang: str, cache_folder: str | None) -> pl.LazyFrame:
    """Unpacking the list takes a second, so it is kept in the user's cache, where a look-up reads little of it."""
    library = find_spec("simplemma")
    stamp = int(Path(str(library and library.origin)).stat().st_mtime)
    table = None
    with suppress(OSError):  # a server may have no home to write to
        path = files.cache_folder("forms") / f"{lang}-{__version__}-{stamp}.parquet"
        if path.exists():
            return pl.scan_parquet(path.read_bytes())
        with outputs.replacing(path) as stream:
            write_parquet(table := _listing(lang), stream, 10_000)
    return (_listing(lang) if table is None else table).lazy().set_sorted("key")


def listed(lang: str) -> pl.LazyFrame:
    """Each inflected `form` of the language, with its folded `key` and the `word` that it is a form of."""
    return _listed(lang, os.environ.get("LEXGRAPH_CACHE"))


def attested(snapshot: Snapshot) -> pl.DataFrame:
    """Like `listed`, the forms that the build's examples have, each with how many `times`."""

    def count() -> pl.DataFrame:
        roles = ("base", "collocate")
        pairs = snapshot.built("collocations", columns=["id", *roles])
        quoted = snapshot.built("examples").lazy().join(pairs.lazy(), on="id")
        both = pl.concat(
            quoted.select(
                form=pl.col("text").str.slice(
                    f"{role}_start", pl.col(f"{role}_end") - pl.col(f"{role}_start")
                ),
                word=role,
            )
            for role in roles
        )
        counted = both.drop_nulls().group_by(pl.all().str.to_lowercase()).len("times")
        # "Gave" is no form of "give up", although it is the word that is marked.
        counted = counted.filter(_FORM.str.count_matches(" ") >= pl.col("word").str.count_matches(" "))
        usual = pl.col("times") >= ATTESTED_SHARE * pl.sum("times").over("form")
        return counted.filter(usual, _FORM != pl.col("word")).with_columns(key=folded(_FORM)).collect()

    return snapshot.kept("attested forms", count)


def vocabulary(snapshot: Snapshot) -> pl.DataFrame:
    """Each `word` of the corpus, or that an editor has added, in lower case, with its `key`, `pos` and `freq`."""

    def keyed(words: pl.DataFrame) -> pl.DataFrame:
        word = words["lemma"].str.to_lowercase()
        accented = (word.str.len_bytes() != word.str.len_chars()).arg_true()  # the others are their own keys
        key = word.clone().scatter(accented, pl.select(folded(pl.lit(word[accented]))).to_series())
        return words.select("pos", "freq", word=word, key=key)

    counted = snapshot.kept("vocabulary", lambda: keyed(snapshot.built("words")))
    if not snapshot.revision:
        return counted
    added = pl.DataFrame(snapshot.log.words(snapshot.revision), {"lemma": pl.String}, orient="row")
    added = keyed(added.with_columns(pos=pl.lit(None, pl.String), freq=pl.lit(0, pl.Int64)))
    return pl.concat([counted, added])


def _by_rule(typed: pl.DataFrame, words: pl.DataFrame, lang: str) -> pl.DataFrame:
    """A rule must lead to a known word of its part of speech, from a form that is no such word: *seed*, *see*."""
    rules = [rule for rule in languages.load(lang).lookup if rule[0] in ("inflection", "spelling")]
    form = pl.col("typed")
    made = typed.select(
        "typed", *(form.str.replace_all(*rule[2:]).alias(str(number)) for number, rule in enumerate(rules))
    )
    if not rules:
        return typed.select("typed", word=form).clear()
    tags = {str(number): f" {rule[1]} " for number, rule in enumerate(rules)}
    made = made.unpivot(index="typed", variable_name="rule", value_name="word").filter(form != pl.col("word"))
    made = made.join(words.filter(pl.col("word").is_in(made["word"].implode())), on="word")
    allowed = pl.col("rule").replace_strict(tags, return_dtype=pl.String)
    made = made.filter((allowed == "  ") | allowed.str.contains(pl.col("pos"), literal=True))
    own = words.filter(pl.col("word").is_in(typed["typed"].implode())).select("pos", typed="word")
    return made.join(own, on=["typed", "pos"], how="anti").select("typed", "word")


def _other_spellings(snapshot: Snapshot, read: pl.LazyFrame) -> pl.LazyFrame:
    """The readings as the lexicon spells them, where a language has several spellings."""
    usual = casing.respelled(pl.col("word"), snapshot.lang).alias("usual")
    own = vocabulary(snapshot).select(usual, own="word").unique()
    found = read.with_columns(usual).join(own.lazy(), on="usual").filter(pl.col("own") != pl.col("word"))
    return found.with_columns(word="own", why=pl.col("why").clip(UNACCENTED)).drop("usual", "own")


def readings(snapshot: Snapshot, forms: Collection[str], *, examples: bool = True) -> pl.DataFrame:
    """For each form, `typed` in lower case, the `word`s that it may stand for, the likeliest first.

    They need not be in the lexicon. Its `examples` take longest to ask, unless the snapshot keeps them.
    """
    typed = pl.DataFrame({"typed": list(forms)}, {"typed": pl.String}).unique()
    typed = typed.with_columns(key=folded(pl.col("typed")))
    words, keys = vocabulary(snapshot), typed["key"].implode()
    has_key = pl.col("key").is_in(keys)
    sources = {
        UNACCENTED: words.filter(has_key).with_columns(form="word"),
        LISTED: listed(snapshot.lang).filter(has_key).collect(),
        **({ATTESTED: attested(snapshot).filter(has_key)} if examples else {}),
    }
    found = [typed.join(rows, on="key").with_columns(why=why) for why, rows in sources.items()]
    found.append(_by_rule(typed, words, snapshot.lang).with_columns(form="typed", why=BY_RULE))
    table = pl.concat(found, how="diagonal").lazy().with_columns(exact=_FORM == pl.col("typed"))
    # Who types accents means them: *años* is not *ano*, nor *tomó* *tomo*.
    bare = pl.col("typed") == pl.col("key")
    table = table.filter(bare | pl.col("exact") | ~pl.col("exact").any().over("typed"))
    table = pl.concat([typed.lazy().select("typed", word="typed", why=ITSELF), table], how="diagonal")
    if languages.load(snapshot.lang).grammar.respellings:
        table = pl.concat([table, _other_spellings(snapshot, table)])
    if rules := languages.load(snapshot.lang).grammar.reflexive_lemma:
        lemma = reduce(lambda word, rule: word.str.replace_all(*rule), rules, pl.col("word"))
        # The examples do not say that *fue* is only *irse* beside a pronoun.
        needs_pronoun = (pl.col("why") == ATTESTED) & (lemma == pl.col("word"))
        table = table.with_columns(why=pl.when(needs_pronoun).then(REFLEXIVE).otherwise("why"))
        reflexive = table.with_columns(word=lemma, why=REFLEXIVE)
        table = pl.concat([table, reflexive.join(words.lazy(), on="word", how="semi")])
    why, times = pl.col("why"), pl.col("times") if examples else pl.lit(0)
    freq = words.lazy().select("word", lemma_freq=pl.col("freq").fill_null(0))
    return (
        table.join(freq, on="word", how="left")
        .with_columns(doubtful=(why > UNACCENTED) & ~pl.col("exact"), times=times.cast(int))
        .sort(
            "typed",
            why == REFLEXIVE,
            *("doubtful", "why", -pl.col("times"), -pl.col("lemma_freq"), "word"),
            nulls_last=True,
        )
        .unique(["typed", "word"], keep="first", maintain_order=True)
        .select("typed", "word")
        .collect(engine="in-memory")
    )


def lemmas(snapshot: Snapshot, forms: Collection[str], *, examples: bool = True) -> dict[str, list[str]]:
    """`readings` by form. A search asks for the same few again and again, so the snapshot remembers them."""
    known = snapshot.readings if examples else {}
    if new := set(forms) - set(known):
        known.update(readings(snapshot, new, examples=examples).group_by("typed").agg("word").rows())
    return {form: known[form] for form in forms}


def of(snapshot: Snapshot, words: Collection[str]) -> pl.DataFrame:
    """`readings` of every known form of some words, also without its accents, for a site that must list them."""
    spelled = [*words]
    if languages.load(snapshot.lang).grammar.respellings:
        usual = casing.respelled(pl.col("word"), snapshot.lang)
        wanted = pl.DataFrame({"word": spelled}, {"word": pl.String}).select(usual).to_series().implode()
        others = listed(snapshot.lang).select("word").unique().filter(usual.is_in(wanted))
        spelled += others.collect()["word"].to_list()
    known = pl.concat(
        table.lazy().filter(among("word", spelled)).select("form")
        for table in (listed(snapshot.lang), attested(snapshot))
    )
    every = pl.concat([known.collect(), pl.DataFrame({"form": spelled}, {"form": pl.String})])
    typed = every.select(_FORM.append(folded(_FORM)).unique()).to_series()
    return readings(snapshot, typed.to_list()).filter(among("word", words))
