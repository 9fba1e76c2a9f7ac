"""How a dictionary would print each instance: "make a decision" for "tough decisions were made"."""

from functools import cache, cached_property

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Mask, Rows
from lexgraph.extract.clauses import OBLIQUE, Clauses
from lexgraph.extract.dependencies import Found
from lexgraph.extract.trees import VALUE, Coded, rewritten
from lexgraph.extract.words import CAPITALISED, OTHER, PROPN
from lexgraph.relations import PARTS_OF_SPEECH, UNORDERED

ARTICLE = pl.Enum(["none", "indefinite", "definite", "possessive", "other"])
NUMBER = pl.Enum(["singular", "plural"])
CASE = pl.Enum(["Nom", "Acc", "Dat", "Gen", "Ins", "Loc", "Abl"])
NONE, INDEFINITE, DEFINITE, POSSESSIVE, ANOTHER = range(5)

_GOVERNING = ("verb_object", "verb_prep_noun", "adjective_noun")


class Wordings:
    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.words, self.rules = clauses, clauses.words, clauses.rules
        self.trees = t = clauses.trees
        possessor = t.related("nmod:poss", "det:poss") & (t.row < t.head)
        possessor |= t.related("det") & t.featuring("Poss", "Yes")
        determiner = possessor | t.deprel.among(["det"]) | t.related("nummod")
        self.determiner = t.child(determiner)
        kinds = {
            POSSESSIVE: possessor,
            DEFINITE: t.lower.among(self.rules.articles.get("definite", [])) | t.featuring("Definite", "Def"),
            INDEFINITE: t.lower.among(self.rules.articles.get("indefinite", [])),
            ANOTHER: determiner,
        }
        self.article = np.select(list(kinds.values()), list(kinds), NONE)[self.determiner]
        suffixed = t.featuring("Definite", "Def")
        self.article[(self.article == NONE) & (suffixed | t.has(suffixed & t.related("amod")))] = DEFINITE
        self.plural = t.featuring("Number", "Plur").copy()
        if not self.rules.nouns_have_case:
            unsure = np.flatnonzero(self.words.noun & ~t.featuring("Number"))
            self.plural[unsure] = (t.lower[unsure] != self.words.key[unsure]).to_numpy()
        # "a few weeks": the article is not the noun's.
        singular = t.lower.among(self.rules.articles.get("indefinite", [])) & ~t.featuring("Number", "Plur")
        stray = self.plural & singular[self.determiner] & (self.determiner < t.row - 1)
        self.determiner[stray], self.article[stray] = t.nobody, ANOTHER
        self.possessor = possessor

    def describe(self, found: Found) -> pl.DataFrame:
        """Each instance's `wording`, its `weight` as evidence for the pair's, and how the pair is used."""
        template = self.rules.wordings[found.relation].split()
        fields = [self._field(name, found) for name in template]
        parts = pl.DataFrame({str(number): field for number, field in enumerate(fields)})
        noun = self.words.noun[found.base] & (found.relation not in UNORDERED)
        return pl.DataFrame(
            {
                "wording": parts.select(
                    pl.concat_str(pl.all(), separator=" ", ignore_nulls=True)
                ).to_series(),
                "weight": self._weights(found, template),
                "preposition": self.clauses.marker[self._governed(found)],
                "case": self.cases[self._nobody(found) if found.marked is None else found.marked].cast(CASE),
                "article": _names(ARTICLE, self.article[found.base], noun),
                "number": _names(NUMBER, self.plural[found.base].astype(np.intp), noun),
                "base_first": found.base < found.collocate,
            }
        )

    def _nobody(self, found: Found) -> Rows:
        return np.full(len(found.base), self.trees.nobody)

    def _field(self, name: str, found: Found) -> pl.Series:
        t, w, base, collocate = self.trees, self.words, found.base, found.collocate
        rows = {
            "base": base,
            "collocate": collocate,
            "first": np.minimum(base, collocate),
            "second": np.maximum(base, collocate),
        }
        verb = np.where(w.verb[collocate], collocate, base)
        if found.relation == "predicative":
            verb = self.clauses.copula[self.clauses.model[collocate]]
        if name in ("collocate", "infinitive") and found.relation == "verb_prep_noun":
            # "based on the facts", not "base on the facts"
            passive = self.clauses.passive | t.related("acl") & ~t.has(t.related("aux"))
            passive &= (
                t.featuring("VerbForm", "Part") & ~t.featuring("Tense", "Pres") & (w.particle == t.nobody)
            )
            return t.lower[verb].zip_with(pl.Series(passive[verb]), self._verbs(name)[verb])
        if name in rows:
            return self._lemmas[rows[name]]
        if name.removesuffix("_form") in rows:
            attributive = found.relation == "adjective_noun" and self.rules.adjective_endings
            return (self._nominatives if attributive else self._forms)[rows[name.removesuffix("_form")]]
        match name:
            case "article":
                return self._articles[self.determiner[base]]
            case "agreeing_article":
                uncited = ~self.plural[base] & ~t.featuring("Gender")[base]
                return self._articles[np.where(uncited, self.determiner[base], t.nobody)]
            case "hyphen":
                between = rows["first"] + 1
                joined = t.form.among(["-"])[between] & (between + 1 == rows["second"])
                return t.form[np.where(joined, between, t.nobody)]
            case "marker":
                # An object's or dative's marker is no part of the key, but is printed: "ver a un amigo".
                site = base if found.marked is None else found.marked
                if found.marked is None and found.plain is not None:
                    site = np.where(found.plain, site, t.nobody)
                # "zum" left in one piece brings its article along.
                contracted = t.lower.among(self.rules.markers)[self.clauses.marker_row]
                contracted &= self.determiner == t.nobody
                as_written = t.lower.at(self.clauses.marker_row)
                return self.clauses.marker.unless(contracted, as_written)[site]
            case "infinitive":
                return self._verbs(name)[verb]
            case "finite":
                return self._finite(verb, self.plural[base])
            case "reflexive":
                return t.lower[w.reflexive[verb]]
            case "particle":
                return t.lower[w.particle[verb]]
            case "conjunction":
                return t.lower[t.child(t.related("cc"))[rows["second"]]].fill_null(self.rules.conjunction)
        return pl.repeat(name, len(base), dtype=pl.String, eager=True)

    def _verbs(self, field: str) -> Coded:
        return self.words.stem.map(VALUE.str.to_lowercase()) if field == "infinitive" else self._lemmas

    def _finite(self, verb: Rows, plural: Mask) -> pl.Series:
        t, rules = self.trees, self.rules
        lemma = Coded.of(t.lemma_or_form[verb]).map(rewritten(VALUE, rules.notation))
        places = np.arange(len(verb))
        if not rules.third_person:
            return t.lower[verb].zip_with(pl.Series(self._is_finite[verb]), lemma.map("+ " + VALUE)[places])
        singular = lemma.map(rewritten(VALUE, rules.third_person))[places]
        return lemma.map(VALUE.replace(rules.plural_verbs))[places].zip_with(pl.Series(plural), singular)

    @cached_property
    def _is_finite(self) -> Mask:
        t = self.trees
        return t.featuring("VerbForm", "Fin") | ~t.featuring("VerbForm") & ~t.has(t.related("aux"))

    @cached_property
    def _lemmas(self) -> Coded:
        return self._recased(self.words.lemma)

    @cached_property
    def _forms(self) -> Coded:
        return self._recased(self.trees.form)

    def _recased(self, strings: Coded) -> Coded:
        """Without the capitals of a headline or a sentence's start, but with those that the lemma has."""
        w = self.words
        always, attested = (
            np.array([self.rules.capitals.get(pos) == habit for pos in (*PARTS_OF_SPEECH, "")])[w.pos]
            for habit in ("always", "attested")
        )
        capital = always | attested & w.lemma.where(VALUE.str.contains(r"^\p{Lu}"))
        verbatim = w.lemma.where(VALUE.str.contains(r".\p{Lu}|^\p{Lu}$")) | (w.pos == PROPN)
        lower = strings.map(VALUE.str.to_lowercase())
        return lower.unless(capital & (w.pos != OTHER), lower.map(CAPITALISED)).unless(verbatim, strings)

    @cached_property
    def _nominatives(self) -> Coded:
        """Attributes and their nouns as they are cited without an article: "starker Regen"."""
        t, endings = self.trees, self.rules.adjective_endings
        forms = self._forms.unless(self.words.noun & ~self.plural & t.featuring("Gender"), self._lemmas)
        stem = forms.map(VALUE.str.replace(r"e[mnrs]?$", ""))
        inflects = self.words.adjective & t.lower.where(VALUE.str.contains(r"e[mnrs]?$"))
        for kind, ending in endings.items():
            agrees = self.plural if kind == "Plur" else t.featuring("Gender", kind) & ~self.plural
            forms = forms.unless(inflects & agrees[self.clauses.governor], stem.map(VALUE + ending))
        return forms

    @cached_property
    def _articles(self) -> Coded:
        t = self.trees
        rows = np.flatnonzero(self.possessor & bool(self.rules.possessive))
        shown = t.lower.map(pl.when(VALUE.str.contains(r"\d")).then(pl.lit("N")).otherwise(VALUE))
        return shown.put(rows, pl.repeat(self.rules.possessive, len(rows), dtype=pl.String, eager=True))

    @cached_property
    def cases(self) -> Coded:
        t = self.trees
        stated = VALUE.str.extract(rf"(?:^|\|)Case=({'|'.join(CASE.categories)})(?:\||$)")
        cases = t.feats.map(stated)
        known = np.where(cases.where(VALUE.is_null()), t.child(t.related("det")), t.row)
        return cases.at(known if self.rules.nouns_have_case else np.full_like(known, t.nobody))

    def _weights(self, found: Found, template: list[str]) -> Rows:
        """Votes out of 100: an instance counts for less the further it is from a citation form."""
        t, base = self.trees, found.base
        weight = np.full(len(base), 100.0)
        if found.plain is not None:
            weight[~found.plain] *= 0.2
        article = self.article[base]
        if "article" in template:
            weight *= np.array([1, 1, 0.9, 0.7, 0.1])[article]
            # An article next to its noun has the right form for it; a conjunct may have left its own out.
            weight[(article != NONE) & (self.determiner[base] != base - 1)] *= 0.9
            weight[(article == NONE) & self.clauses.conjunct[base]] *= 0.2
        else:
            weight[
                t.featuring("Definite", "Def")[base] | t.featuring("Definite", "Def")[found.collocate]
            ] *= 0.2
            weight[self.plural[base] & t.featuring("Case", "Dat", "Gen")[base]] *= 0.3
        if "finite" in template and not self.rules.third_person:
            weight[~self._is_finite[found.collocate]] *= 0.3
        return np.asarray(np.ceil(weight), np.uint8)

    def _governed(self, found: Found) -> Rows:
        """The noun of the prepositional phrase that follows the pair: "pay attention *to detail*"."""
        t, c, base = self.trees, self.clauses, found.base
        if found.relation not in _GOVERNING:
            return self._nobody(found)
        attached = t.child(t.related("nmod") & c.marked & (t.row > t.head))[base]
        if found.relation == "adjective_noun":
            return attached
        a = c.arguments
        oblique = (a.role == OBLIQUE) & (t.head[a.site] == a.predicate)
        keys = np.append(np.sort(a.predicate[oblique] << 32 | a.site[oblique]), np.iinfo(np.intp).max)
        following = keys[np.searchsorted(keys, found.collocate << 32 | base, side="right")]
        beside = np.where(following >> 32 == found.collocate, following & 0xFFFFFFFF, t.nobody)
        return np.where(attached != t.nobody, attached, beside)


def _names(enum: pl.Enum, codes: Rows, known: Mask) -> pl.Series:
    return _values(enum).gather(np.where(known, codes, len(enum.categories)))


@cache
def _values(enum: pl.Enum) -> pl.Series:
    return pl.Series([*enum.categories, None], dtype=enum)
