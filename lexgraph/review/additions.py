"""A pair that an editor adds: its key, its wording, and whether its words are mistyped."""

from collections.abc import Mapping, Sequence
from itertools import compress
from typing import Any

import polars as pl

from lexgraph import languages, schema
from lexgraph.errors import LexgraphError
from lexgraph.lexicon import forms, groups, keys, lookup, overlay, search, spelling
from lexgraph.lexicon.phrases import small_words
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics.relations import PARTS_OF_SPEECH, RELATIONS
from lexgraph.review import senses
from lexgraph.review.drafting import SENSES, as_text
from lexgraph.schema import ROLES

UNWORDED = "A phrase with a third word needs its wording."

_THIRD_POS = ("ADJ", "NOUN", "ADV", "VERB")
"""What a phrase's third word can be, the likeliest first."""


class DoubtfulWords(LexgraphError):
    """A new pair looks mistyped. The editor can insist."""


def key_as_typed(given: Mapping[str, Any], *, checked: bool = True) -> dict[str, Any]:
    """The columns of `schema.KEY` for a pair as an editor typed it. Equals stay in that order.

    Unless it is `checked`, the pair is a build's, which may have a marker in any relation.
    """
    row = {name: as_text(given.get(name), name) for name in ("relation", "base", "marker", "collocate")}
    if missing := [name for name in ("relation", "base", "collocate") if not row[name]]:
        raise LexgraphError(f"A collocation needs its {' and '.join(missing)}.")
    relation = RELATIONS[lookup.relation_name(row["relation"])]
    if checked and bool(row["marker"]) != ("_prep_" in relation.name):
        need = "takes no preposition" if row["marker"] else "needs its preposition"
        raise LexgraphError(f"The relation {relation.name} {need} as the marker.")
    base_pos = relation.base_pos or lookup.part_of_speech(given.get("base_pos") or "noun")
    collocate_pos = relation.collocate_pos or lookup.part_of_speech(given.get("collocate_pos") or base_pos)
    row |= {"relation": relation.name, "marker": row["marker"].lower()}
    return row | {"base_pos": base_pos, "collocate_pos": collocate_pos}


def ids_of(pairs: Sequence[Mapping[str, str]]) -> list[str]:
    table = keys.table({str(number): pair for number, pair in enumerate(pairs)})
    return table.select(keys.collocation_id()).to_series().to_list()


def phrase_id(snapshot: Snapshot, pair: str, third: str, *, force: bool = False) -> str:
    """The id of a pair with a third word. Where the corpus words the pair so, that is the pair's own."""
    base = keys.key_of(pair)["base"]
    lower = pl.col("third").str.to_lowercase()
    listed = snapshot.collocations(base, rejected=True).filter(keys.pair_id() == pair, lower == third.lower())
    if listed.height:
        return str(listed["id"][0])
    counted = snapshot.having("words", ["lemma"], snapshot.spellings(third)).sort("freq", descending=True)
    known = exist(snapshot, [(third, pos) for pos in _THIRD_POS])
    tags = [*(pos for pos in counted["pos"] if pos in _THIRD_POS), *compress(_THIRD_POS, known)]
    if not (tags or force):
        lemmas = [each for pos in _THIRD_POS for each in _dictionary_forms(snapshot, third, pos)]
        cure = f"is listed as {lemmas[0]!r}. Write that." if lemmas else "is unknown. Check its spelling."
        raise DoubtfulWords(f"{third!r} {cure}")
    if third[0].isupper() and languages.load(snapshot.lang).capitalises_nouns and not tags:
        tags = ["NOUN"]
    word = pl.DataFrame({"lemma": third, "pos": (tags or _THIRD_POS)[0]})
    return f"{pair}.{word.select(keys.entry_id()).item()}"


def new_rows(snapshot: Snapshot, pairs: Mapping[str, Mapping[str, str]]) -> dict[str, dict[str, Any]]:
    """By their ids, pairs that the lexicon does not list: as the corpus words them, or else by rule."""
    from lexgraph.lexicon import recounting

    neighbours = snapshot.collocations({key[role] for key in pairs.values() for role in ROLES})
    pairs = _respelled(snapshot, pairs, neighbours)
    recounting.fill_reserve(snapshot, keys.table(pairs))
    counted, rows = snapshot.reserve.collocations(pairs), {}
    table = schema.conform(keys.table({id: in_order(pairs[id]) for id in pairs}), schema.COLLOCATIONS)
    placed = overlay.arranged(
        groups.filled(table, _groups(snapshot, table, neighbours)), {}, snapshot.arrangement()
    )
    places = placed.select("id", *schema.PLACEMENT).rows_by_key("id", named=True, unique=True)
    inherited = neighbours.select("id", "lf", *SENSES, *schema.PLACEMENT).rows_by_key(
        "id", named=True, unique=True
    )
    for id, key in pairs.items():
        usage = counted.get(id) or {"wording": wording(snapshot, key)}
        rows[id] = {
            "id": id,
            **in_order(key),
            **places[id],
            **inherited.get(keys.pair_of(id), {}),  # a phrase means what its pair does
            **{name: usage.get(name) for name in ("wording", "preposition")},
        }
    return rows


def _respelled(
    snapshot: Snapshot, pairs: Mapping[str, Mapping[str, str]], neighbours: pl.DataFrame
) -> dict[str, dict[str, str]]:
    """Other capitals make no other word, so each is spelled as the lexicon or its language does."""
    words = {key[role].lower() for key in pairs.values() for role in ROLES}
    counted = snapshot.built("words", pl.col("lemma").str.to_lowercase().is_in(list(words)))
    known = [*(neighbours.select(role, f"{role}_pos") for role in ROLES), counted.select("lemma", "pos")]
    usual = {(lemma.lower(), pos): lemma for table in known for lemma, pos in table.rows()}
    language = languages.load(snapshot.lang)

    def spelled(lemma: str, pos: str) -> str:
        by_rule = lemma.lower() if pos in ("VERB", "ADV", "ADP") else language.as_headword(lemma, pos)
        return str(usual.get((lemma.lower(), pos), by_rule))

    return {
        id: {**key, **{role: spelled(key[role], key[f"{role}_pos"]) for role in ROLES}}
        for id, key in pairs.items()
    }


def _groups(snapshot: Snapshot, pairs: pl.DataFrame, neighbours: pl.DataFrame) -> pl.DataFrame:
    """The sense groups of some pairs' words. A word that the build lacks may have some from a list."""
    words = pl.concat(pairs[role] for role in ROLES).str.to_lowercase().unique().to_list()
    built = snapshot.having("groups", ["lemma"], words)
    listed = snapshot.groups(neighbours).join(built, on=["lemma", "pos"], how="anti")
    return pl.concat([built, listed.filter(pl.col("id") != keys.entry_id())])


def in_order(key: Mapping[str, str]) -> dict[str, str]:
    """Of two equals, the first in code-point order is the base."""
    equals = not RELATIONS[key["relation"]].base_pos and key["base_pos"] == key["collocate_pos"]
    return (
        {**key, **dict(zip(ROLES, sorted(key[role] for role in ROLES), strict=True))} if equals else {**key}
    )


def wording(snapshot: Snapshot, key: Mapping[str, str]) -> str:
    """The language's pattern for the relation, filled in as far as two lemmas allow."""
    from lexgraph.languages.rewriting import rewrite

    rules = languages.load(snapshot.lang).grammar
    relation, base, collocate = key["relation"], key["base"], key["collocate"]
    if relation == "noun_genitive" and rules.genitive_prepositions:
        return f"{collocate} {rules.genitive_prepositions[0]} {base}"
    first, second = (base, collocate) if _base_first(snapshot, relation) else (collocate, base)
    finite = "…"  # a predicative adjective's copula
    if relation == "subject_verb":
        verb, *particles = collocate.split()
        finite = " ".join([rewrite(verb, [*rules.present_stem, *rules.third_person]), *particles])
    genderless = not (rules.feminine or rules.adjective_endings)
    counted = relation == "verb_object" and genderless and base.islower() and base not in rules.mass_nouns
    fields = {
        **dict.fromkeys(("finite", "negator_with_do"), finite),
        **{"base": base, "collocate": collocate, "first": first, "second": second},
        "infinitive": collocate if key["collocate_pos"] == "VERB" else base,
        **{"marker": key["marker"], "conjunction": rules.conjunction},
        "article": next(iter(rules.articles.get("indefinite", ())), "") if counted else "",
    }
    pattern = rules.wordings[relation]
    if relation == "preposition_noun":
        fields["marker"] = collocate
    elif relation == "word_preposition":
        fields |= {"preposition": collocate, "slot": rules.slots.get("thing", "")}
        pattern = rules.wordings.get("verb_preposition", pattern) if key["base_pos"] == "VERB" else pattern
    words = (fields.get(name.removesuffix("_form")) for name in pattern.split())
    return rewrite(" ".join(filter(None, words)), rules.spelling)


def _base_first(snapshot: Snapshot, relation: str) -> bool:
    """Equals stand as they were typed, and other words as most of the corpus's pairs do."""
    if not RELATIONS[relation].base_pos:
        return True
    order = snapshot.built("collocations", pl.col("relation") == relation, columns=["order"])["order"]
    return bool((order == "base_first").sum() > (order == "collocate_first").sum())


def exist(snapshot: Snapshot, words: Sequence[tuple[str, str]]) -> list[bool]:
    """For each lemma and part of speech, whether the corpus or the wordnet has it."""
    lemmas, tags = [lemma.lower() for lemma, _ in words], [pos for _, pos in words]
    lower = pl.col("lemma").str.to_lowercase()
    counted = set(snapshot.built("words", lower.is_in(lemmas)).select(lower, "pos").rows())
    found = [word in counted for word in zip(lemmas, tags, strict=True)]
    if all(found):
        return found
    exact = senses.whole_wordnet(snapshot).lookup([lemma for lemma, _ in words], tags).filter(match="exact")
    listed = set(exact["word"])
    return [known or number in listed for number, known in enumerate(found)]


def _dictionary_forms(snapshot: Snapshot, word: str, pos: str) -> list[str]:
    """What an unknown word is a form of: by the corpus or, since that may be small or absent, by a list of forms."""
    from lexgraph.corpus.parsing.vocabulary import dictionary

    if found := search.dictionary_forms(snapshot, [word], pos):
        return found
    lemma = dictionary(snapshot.lang).get(word, word)
    return [lemma] if pos != "PROPN" and lemma != word and exist(snapshot, [(lemma, pos)])[0] else []


def check_words(snapshot: Snapshot, key: Mapping[str, str]) -> None:
    """Refuse a new pair that would make a false headword."""
    typed = [(key[role], key[f"{role}_pos"]) for role in ROLES]
    contractions = languages.load(snapshot.lang).grammar.markers
    for word in (key["marker"], *(lemma.lower() for lemma, pos in typed if pos == "ADP")):
        *first, last = word.split() or [""]
        if last in contractions:
            raise DoubtfulWords(
                f"{word!r} is listed as {' '.join([*first, contractions[last]])!r}. Write that."
            )
    for own, other in (ROLES, ROLES[::-1]):
        if len(words := key[own].lower().split()) > 1:
            lemmas = [lemma for found in forms.lemmas(snapshot, words).values() for lemma in found]
            if key[other].lower() in {*words, *lemmas}:
                raise DoubtfulWords(f"{key[own]!r} has {key[other]!r} in it. Write each word on its own.")
    swapped = [(key["base"], key["collocate_pos"]), (key["collocate"], key["base_pos"])]
    as_typed = exist(snapshot, typed)
    if not all(as_typed) and all(exist(snapshot, swapped)):
        kind = PARTS_OF_SPEECH[key["base_pos"]]
        raise DoubtfulWords(f"The words look swapped: the base should be the {kind} {key['collocate']!r}.")
    for (lemma, pos), known in zip(typed, as_typed, strict=True):
        if known:
            continue
        if lemmas := _dictionary_forms(snapshot, lemma, pos):
            raise DoubtfulWords(f"{lemma!r} is listed as {lemmas[0]!r}. Write that.")
        if pos == "NOUN" and exist(snapshot, [(lemma, "VERB"), (lemma, "PROPN")]) == [True, False]:
            raise DoubtfulWords(f"{lemma!r} is known as a verb, but not as a noun. Check the relation.")


def check_wording(snapshot: Snapshot, row: Mapping[str, Any], wording: str | None) -> None:
    """Refuse to add a listed pair under the wording of a longer phrase, which would take the pair's place."""
    small = small_words(languages.load(snapshot.lang))

    def content(text: str) -> dict[str, set[str]]:
        tokens = [token for token in spelling.tokens(text, snapshot.lang) if token not in small]
        return {token: {token, *lemmas} for token, lemmas in forms.lemmas(snapshot, tokens).items()}

    own = set().union(*content(f"{row['wording']} {row['base']} {row['collocate']}").values())
    if more := [token for token, lemmas in content(wording or "").items() if not lemmas & own]:
        cure = f"To add a phrase beside it, give the dictionary form of {more[0]!r} as the third word."
        raise DoubtfulWords(f"The lexicon has this pair as {row['wording']!r}. {cure}")
