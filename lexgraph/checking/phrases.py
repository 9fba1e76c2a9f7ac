"""The checker's answer to a phrase that someone looks up: *strong rain*.

A few words have no tree worth a parser. Each relation that their order allows is tried, and any relation in which the
two words are known clears them.
"""

from itertools import permutations

import polars as pl

from lexgraph import languages
from lexgraph.checking import judging
from lexgraph.languages import casing, headings
from lexgraph.languages.headings import Headings
from lexgraph.lexicon import search as searching
from lexgraph.lexicon.phrases import Phrase, small_words
from lexgraph.lexicon.snapshot import Snapshot, among
from lexgraph.linguistics.inventory import FREE

ADVICE = ["base", "collocate", "marker", "relation", "lf", "value", "wording", "id"]
"""`value` is suggested for `collocate`, and `id` is its pair's if the lexicon has that."""

Reason = tuple[str, list[dict[str, str]]]

_BASES_AT_ONCE = 500


def can_advise(lang: str) -> bool:
    return lang in languages.having("confusions.toml")


def _tried(phrase: Phrase) -> list[tuple[str, str, str, str]]:
    """Each relation, base, collocate and marker that the words may be. site/static/finding.js does the same."""
    language, tokens = phrase.language, phrase.tokens
    prepositions = language.phrases.prepositions
    small = small_words(language)
    tried = []
    for (base, at), (collocate, places) in permutations(phrase.lemmas.items(), 2):
        if len(at) > 1 or at[0] in places or tokens[at[0]] in small:
            continue
        place, other = at[0], places[0]
        between = [
            tokens[each] for each in range(min(place, other) + 1, max(place, other)) if each not in places
        ]
        marker = next(
            (language.grammar.markers.get(word, word) for word in between if word in prepositions), ""
        )
        # In *make a photo album*, the photo is not made.
        followed = not {*tokens[place + 1 : place + 2]} <= small
        modifies = language.patterns.compounds and followed
        relations = []
        if not between:
            relations += ["adjective_noun"] * (not modifies) + ["adverb_verb", "adverb_adjective"]
        if place < other and set(between) <= small and not marker:
            relations += ["subject_verb"]
        near = sum(word not in small for word in between) <= 1
        if (other < place or language.patterns.objects == "clause") and near and not modifies:
            # An adjective before a noun is that noun's: *eine wichtige Rolle spielen*.
            attributive = followed and place + 1 not in places
            relations += (
                ["verb_prep_noun"] if marker else ["verb_object", *["verb_adjective"] * (not attributive)]
            )
        tried += [(relation, base, collocate, marker) for relation in relations]
    return tried


def _judged(snapshot: Snapshot, tried: pl.DataFrame) -> pl.DataFrame:
    """The words are taken to stand as they plainly do in a text, with an article before an object."""
    instances = tried.with_row_index("instance").with_columns(
        apart=pl.when(pl.col("relation").str.starts_with("verb")).then(2).otherwise(1),
        collocate_row="instance",
        **dict.fromkeys(judging.DOUBTS, False),
    )
    found = judging.errors(instances, snapshot.lang, snapshot).filter(pl.col("lf") != FREE)
    found = found.filter(pl.col("instance") == pl.min("instance").over("base", "collocate", "marker"))
    listed = snapshot.collocations(found["base"].unique().to_list(), rejected=True)
    listed = listed.select(
        judging.FAMILY,
        pl.col("base").str.to_lowercase(),
        *("marker", "id", "status"),
        value=pl.col("collocate").str.to_lowercase(),
        own_wording=pl.when(pl.col("third").is_null()).then("wording"),
    ).drop_nulls("own_wording")
    key = ["family", "base", "marker", "value"]
    listed = listed.sort("id").unique(key, keep="first")
    found = found.drop("id").join(listed, on=key, how="left", maintain_order="left")
    plain = pl.format("{} + {}", "value", pl.format("{} {}", "marker", "headword").str.strip_chars())
    found = found.filter(pl.col("status").ne_missing("rejected"))
    return found.with_columns(wording=pl.coalesce("wording", "own_wording", plain)).select(ADVICE)


def _unknown(snapshot: Snapshot, tried: pl.DataFrame) -> pl.DataFrame:
    """Without the words that make a pair in some other relation, as a subject after its verb does."""
    key, bases = ["base", "collocate", "marker"], tried["base"].unique().to_list()
    own = snapshot.collocations(bases).select(pl.col(key).str.to_lowercase())
    known = judging.built_in(snapshot.lang)[0].filter(among("base", bases)).select(key)
    return tried.join(pl.concat([known, own]), on=key, how="anti", maintain_order="left")


def advice(snapshot: Snapshot, text: str) -> pl.DataFrame:
    """What to say in place of each wrong collocate of a phrase, the best first."""
    nothing = pl.DataFrame(schema=dict.fromkeys(ADVICE, pl.String))
    if not (can_advise(snapshot.lang) and searching.is_phrase(snapshot, text)):
        return nothing
    phrase = Phrase(snapshot, text)
    columns = dict.fromkeys(("relation", "base", "collocate", "marker"), pl.String)
    tried = pl.DataFrame(_tried(phrase), columns, orient="row")
    confused = judging.confusions(snapshot.lang).select("collocate", relation="family")
    written = casing.respelled(pl.col("collocate"), snapshot.lang)
    tried = tried.join(
        confused,
        left_on=["relation", written],
        right_on=["relation", "collocate"],
        how="semi",
        maintain_order="left",
    )
    if tried.is_empty():
        return nothing
    # One reading of two words that is known clears the others: *higher price* is *high price*.
    places = [
        pl.col(role).replace_strict({lemma: at[0] for lemma, at in phrase.lemmas.items()})
        for role in ("base", "collocate")
    ]
    tried = tried.with_columns(words=pl.struct(places))
    unknown = _unknown(snapshot, tried)
    cleared = tried.join(unknown, on=list(columns), how="anti")
    tried = unknown.join(cleared, on="words", how="anti", maintain_order="left")
    found = _judged(snapshot, tried.drop("words")) if tried.height else nothing
    # *Have made a mistake* has the right verb besides.
    return found.filter(~among("value", phrase.lemmas).any().over("base", "collocate"))


def reasons(found: pl.DataFrame, words: Headings) -> list[Reason]:
    """For each wrong collocate of some `advice`, why it is wrong, and its rows."""
    return [
        (words.say("not_said", collocate, base, words.paraphrase(rows["lf"][0])), rows.to_dicts())
        for (collocate, base), rows in found.group_by("collocate", "base", maintain_order=True)
    ]


def in_words(snapshot: Snapshot, text: str) -> str:
    """The `advice` as sentences, if there is any."""
    return " ".join(
        f"{why} Try {' or '.join('“' + row['wording'] + '”' for row in rows)}."
        for why, rows in reasons(advice(snapshot, text), headings.choose("en"))
    )


def why_nothing(snapshot: Snapshot, text: str) -> str:
    """Like that of the search, but a phrase that is not said gets the checker's answer."""
    return in_words(snapshot, text) or searching.why_nothing(snapshot, text)


def hint(snapshot: Snapshot, text: str) -> str:
    """What an empty table cannot say: that its word looks misspelt, or that its phrase is not said."""
    found = searching.answer(snapshot, text)
    return in_words(snapshot, text) or (
        searching.why_nothing(snapshot, text, found) if found.suggestions else ""
    )


def search(snapshot: Snapshot, text: str) -> pl.DataFrame:
    """A search's answer and the advice in one table, as `Lexicon.search` explains it."""
    found, better = searching.answer(snapshot, text), advice(snapshot, text)
    pair = [pl.col("base").alias("word"), pl.col("wording", "lf", "id")]
    tables = {
        "entry": pl.DataFrame({"word": found.entries}, {"word": pl.String}),
        "correction": better.select(pair),
        "collocation": found.pairs.select(pair),
        "spelling": pl.DataFrame({"word": found.suggestions}, {"word": pl.String}),
        "part": pl.DataFrame({"word": found.parts}, {"word": pl.String}),
    }
    return pl.concat(
        (
            table.select(pl.lit(match).alias("match"), pl.all()).head(table.height)
            for match, table in tables.items()
        ),
        how="diagonal",
    )


def every_advice(snapshot: Snapshot, bases: list[str]) -> pl.DataFrame:
    """The answers to all phrases with some bases that get one, for a site that has no checker behind it."""
    parts = [pl.DataFrame(schema=dict.fromkeys(ADVICE, pl.String))]
    if not can_advise(snapshot.lang):
        return parts[0]
    meant = judging.confusions(snapshot.lang).explode("meant")
    own = snapshot.collocations().select(
        judging.FAMILY, pl.col("base", "collocate").str.to_lowercase(), "marker", "lf"
    )
    known = pl.concat([judging.built_in(snapshot.lang)[0].select(own.columns), own])
    for start in range(0, len(bases), _BASES_AT_ONCE):
        values = known.filter(among("base", bases[start : start + _BASES_AT_ONCE]))
        tried = pl.concat(
            values.select("family", "base", "marker", meant=column)
            .unique()
            .join(meant, on=["family", "meant"])
            for column in ("collocate", "lf")
        )
        tried = tried.select("base", "collocate", "marker", relation="family").unique().sort(pl.all())
        parts.append(_judged(snapshot, _unknown(snapshot, tried)))
    return pl.concat(parts)
