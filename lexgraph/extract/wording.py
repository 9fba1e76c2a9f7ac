"""How a dictionary would print each instance: "make a decision" for "tough decisions were made"."""

from functools import cache, cached_property

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Mask, Rows
from lexgraph.extract import companions
from lexgraph.extract.clauses import DATIVE, OBLIQUE, Clauses
from lexgraph.extract.companions import Companions, optional
from lexgraph.extract.dependencies import Found
from lexgraph.extract.doubts import Doubts
from lexgraph.extract.trees import VALUE, Coded, rewritten
from lexgraph.extract.words import CAPITALISED, OTHER, PROPN
from lexgraph.relations import PARTS_OF_SPEECH, UNORDERED

ARTICLE = pl.Enum(["none", "indefinite", "definite", "possessive", "other"])
NUMBER = pl.Enum(["singular", "plural"])
CASE = pl.Enum(["Nom", "Acc", "Dat", "Gen", "Ins", "Loc", "Abl"])
NONE, INDEFINITE, DEFINITE, POSSESSIVE, ANOTHER = range(5)

_GOVERNING = ("verb_object", "verb_prep_noun", "adjective_noun")
_AGREEING = ("adjective_noun", "predicative")
_MODIFIED = ("verb_object", "verb_prep_noun", "noun_prep_noun")


class Wordings:
    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.words, self.rules = clauses, clauses.words, clauses.rules
        self.trees = t = clauses.trees
        possessor = t.related("nmod:poss", "det:poss") & (t.row < t.head)
        possessor |= t.related("det") & t.featuring("Poss", "Yes")
        determiner = possessor | t.deprel.among(["det"]) | t.related("nummod")
        # In "todo lo que esté en su mano", only what follows the preposition is the noun's.
        opening = clauses.marker_row[t.head]
        determiner &= ~((t.row < opening) & (opening < t.head) & (t.head[opening] == t.head))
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
        asking = t.featuring("PronType", "Int")[self.determiner]
        self.determiner[asking] = t.nobody
        # In "prestar una atención especial", the article is owed to the adjective.
        owed = self.words.key.among(self.rules.mass_nouns) & t.has(t.related("amod", "acl")) & ~self.plural
        owed &= self.article == INDEFINITE
        self.determiner[owed], self.article[owed] = t.nobody, NONE
        self.possessor = possessor
        self.companions, self.doubts = Companions(clauses), Doubts(clauses)

    def describe(self, found: Found) -> pl.DataFrame:
        """Each instance's `wording`, its `weight` as evidence for the pair's, and how the pair is used."""
        t, template = self.trees, self.rules.wordings[found.relation].split()
        beside = self._beside(found, template)
        wording = self._filled(template, found, beside)
        if found.relation == "subject_verb" and "verb_subject" in self.rules.wordings:
            inverted = (found.collocate < found.base) & ~t.related("acl")[found.collocate]
            other = self._filled(self.rules.wordings["verb_subject"].split(), found, beside)
            wording = other.zip_with(pl.Series(inverted), wording)
        noun = self.words.noun[found.base] & (found.relation not in UNORDERED)
        doubtful = self.doubts.about(found)
        return pl.DataFrame(
            {
                "wording": wording,
                "core": companions.core(wording).hash(),
                "weight": np.where(doubtful, np.uint8(1), self._weights(found, template)),
                "doubtful": doubtful,
                "preposition": self.clauses.marker[self._governed(found)],
                "case": self.cases[self._nobody(found) if found.marked is None else found.marked].cast(CASE),
                "article": _names(ARTICLE, self.article[found.base], noun),
                "number": _names(NUMBER, self.plural[found.base].astype(np.intp), noun),
                "base_first": found.base < found.collocate,
            }
            | {kind: _fingerprint(text) for kind, text in beside.items()}
        )

    def _filled(self, template: list[str], found: Found, beside: dict[str, pl.Series]) -> pl.Series:
        return _joined(*(self._with_companions(name, found, beside) for name in template))

    def _predicate(self, found: Found) -> Rows:
        """The word that a negator or a complement of the pair depends on."""
        return found.base if found.relation in ("adverb_verb", "adverb_adjective") else found.collocate

    def _beside(self, found: Found, template: list[str]) -> dict[str, pl.Series]:
        """The text of each instance's companion of each kind, or null."""
        t, c, base, predicate = self.trees, self.clauses, found.base, self._predicate(found)
        negated = np.zeros(len(base), bool)
        if found.relation == "adjective_noun":
            negated = self.companions.negator[predicate] != t.nobody
        elif any("negator" in name for name in template):
            negated = (self.companions.negator[predicate] != t.nobody) | self.companions.denied[base]
        modifier = self.companions.modifier[base] if found.relation in _MODIFIED else self._nobody(found)
        bare = (self.article[base] == NONE) & ~self.plural[base]
        if found.relation == "noun_prep_noun":
            modifier = np.where(bare, modifier, t.nobody)
        noun = self.companions.complement[predicate] if "complement" in template else self._nobody(found)
        own = (noun == c.model[base]) | (found.relation == "noun_prep_noun") & (noun > base)
        noun = np.where(own, t.nobody, noun)
        further = self.companions.complement[noun]  # "en tela de juicio"
        further = np.where(further == base, t.nobody, further)
        phrase = _joined(*(part for row in (noun, further) for part in self._phrase(row)))
        return {
            "negator": _where(negated, "not"),
            "modifier": self._forms[modifier],
            "gap": _where((modifier != t.nobody) & bare & (found.relation == "verb_prep_noun"), "…"),
            "complement": phrase.replace("", None),
        }

    def _phrase(self, noun: Rows) -> list[pl.Series]:
        return [self._markers[noun], self._articles[self.determiner[noun]], self._forms[noun]]

    def _with_companions(self, name: str, found: Found, beside: dict[str, pl.Series]) -> pl.Series:
        t, rules, base = self.trees, self.rules, found.base
        negator = self.companions.negator[self._predicate(found)]
        match name:
            case "complement":
                return optional(name, beside[name])
            case "negator":
                return optional(name, _where(negator != t.nobody, rules.negation[0]))
            case "second_negator":
                needed = (negator != t.nobody) & ~self.companions.denied[base]
                return optional("negator", _where(needed, rules.negation[-1]))
            case "negator_with_do":
                helper = pl.Series(rules.negating_verb).gather(self.plural[base].astype(np.intp))
                finite = self._field("finite", found)
                negative = helper + " " + self._stems(found.collocate)
                return optional("negator", negative, finite).zip_with(pl.Series(negator != t.nobody), finite)
        text = self._field(name, found)
        if name == "base_form" and found.relation in _MODIFIED:
            added = optional("modifier", beside["modifier"]) + optional("gap", beside["gap"]).fill_null("")
            precedes = pl.Series(self.companions.modifier[base] < base)
            return _joined(added, text).zip_with(precedes, _joined(text, added))
        if found.relation == "adjective_noun" and name in ("first_form", "second_form"):
            here = (found.collocate < base) == (name == "first_form")
            return _joined(optional("negator", t.lower[np.where(here, negator, t.nobody)]), text)
        return text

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
            word = rows[name.removesuffix("_form")]
            if found.relation == "adjective_noun" and self.rules.adjective_endings:
                return self._nominatives[word]
            return self._agreeing(word, base) if found.relation in _AGREEING else self._forms[word]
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
                return self._markers[site]
            case "infinitive":
                return self._verbs(name)[verb]
            case "finite":
                return self._finite(verb, self.plural[base])
            case "reflexive":
                return _where(w.reflexive[verb] != t.nobody, "".join(self.rules.reflexive_pronouns[:1]))
            case "particle":
                return t.lower[w.particle[verb]]
            case "conjunction":
                return t.lower[t.child(t.related("cc"))[rows["second"]]].fill_null(self.rules.conjunction)
        return pl.repeat(name, len(base), dtype=pl.String, eager=True)

    def _verbs(self, field: str) -> Coded:
        return self.words.stem.map(VALUE.str.to_lowercase()) if field == "infinitive" else self._lemmas

    @cached_property
    def _markers(self) -> Coded:
        """A contraction that is left in one piece, as "zum", brings its article along."""
        t, c = self.trees, self.clauses
        contracted = t.lower.among(self.rules.markers)[c.marker_row] & (self.determiner == t.nobody)
        return c.marker.unless(contracted, t.lower.at(c.marker_row))

    def _stems(self, verb: Rows) -> pl.Series:
        """The lemma without a particle that stands apart."""
        stem, particle = self._verbs("infinitive")[verb], self.trees.lower[self.words.particle[verb]]
        if self.rules.particle_first:
            return stem.str.strip_prefix(particle.fill_null(""))
        return stem.str.strip_suffix((" " + particle).fill_null(""))

    def _finite(self, verb: Rows, plural: Mask) -> pl.Series:
        """The third person of the present indicative: as attested, else by rule."""
        t, rules, places = self.trees, self.rules, np.arange(len(verb))
        lemma = Coded.of(self._stems(verb))
        if not rules.third_person:
            return t.lower[verb].zip_with(pl.Series(self._is_finite[verb]), lemma.map("+ " + VALUE)[places])
        stem = lemma.map(rewritten(VALUE, rules.present_stem))
        one, many = (stem.map(rewritten(VALUE, r))[places] for r in (rules.third_person, rules.third_plural))
        made, attested = many.zip_with(pl.Series(plural), one), t.lower[verb]
        # The text knows irregular stems best, but taggers take many a subjunctive for an indicative.
        alike = attested.str.tail(2).eq_missing(made.str.tail(2))
        return attested.zip_with(alike & pl.Series(self._is_present[verb]), made)

    @cached_property
    def _is_present(self) -> Mask:
        t = self.trees
        present = t.featuring("Tense", "Pres") & t.featuring("Mood", "Ind") & t.featuring("Person", "3")
        whole = t.tagged("VERB") & ~t.featuring("Typo") & t.lower.where(VALUE.str.contains(r"^\pL+$"))
        return np.asarray(present & whole & ~t.has(t.related("aux")))

    def _agreeing(self, adjective: Rows, noun: Rows) -> pl.Series:
        """An adjective that is shared, as in "cooperación y diálogo estrechos", is inflected anew."""
        t, rules = self.trees, self.rules
        if not rules.feminine:
            return self._forms[adjective]
        rows = np.flatnonzero(self._differs(adjective, noun))
        form = self._lemmas[adjective[rows]].to_frame()
        for rewrites, applies in (
            (rules.feminine, t.featuring("Gender", "Fem")),
            (rules.plural, self.plural),
        ):
            inflected = pl.when(pl.Series(applies[noun[rows]])).then(rewritten(VALUE, rewrites))
            form = form.select(value=inflected.otherwise(VALUE))
        return self._forms[adjective].scatter(rows, form.to_series())

    def _differs(self, adjective: Rows, noun: Rows) -> Mask:
        t = self.trees
        differs = t.featuring("Number", "Plur")[adjective] != self.plural[noun]
        return np.asarray(differs & t.featuring("Number")[adjective] & t.featuring("Number")[noun])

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
        if found.relation == "subject_verb":
            cited = self._is_present if self.rules.third_person else self._is_finite
            weight[~cited[found.collocate]] *= 0.6 if self.rules.third_person else 0.3
        if found.relation in _AGREEING:
            weight[self._differs(found.collocate, base)] *= 0.2
        return np.asarray(np.ceil(weight), np.uint8)

    def _governed(self, found: Found) -> Rows:
        """The noun of the prepositional phrase that follows the pair: "pay attention *to detail*"."""
        t, c, base = self.trees, self.clauses, found.base
        if found.relation not in _GOVERNING:
            return self._nobody(found)
        attached = t.child(t.related("nmod") & c.marked & (t.row > t.head))[base]
        # Any noun can have a genitive. It belongs to "take care of" and to "a wide range of things".
        governs = c.bare[base] & (found.relation != "adjective_noun")
        counted = self.words.noun & self.plural & (self.article == NONE)
        governs |= counted[attached] & (self.article[base] <= INDEFINITE) & ~self.plural[base]
        governs |= self.words.key.among(self.rules.relational_nouns)[base]
        genitive = c.marker.among(self.rules.genitive_prepositions)
        attached = np.where(genitive[attached] & ~governs, t.nobody, attached)
        if found.relation == "adjective_noun":
            return attached
        a = c.arguments
        oblique = np.isin(a.role, (OBLIQUE, DATIVE)) & c.marked[a.site] & (t.head[a.site] == a.predicate)
        oblique &= a.site == a.word
        keys = np.append(np.sort(a.predicate[oblique] << 32 | a.site[oblique]), np.iinfo(np.intp).max)
        following = keys[np.searchsorted(keys, found.collocate << 32 | base, side="right")]
        beside = np.where(following >> 32 == found.collocate, following & 0xFFFFFFFF, t.nobody)
        phrase = np.where(attached != t.nobody, attached, beside)
        site = base if found.marked is None else found.marked
        repeated = c.marker.hashes[phrase] == c.marker.hashes[site]
        return np.where(repeated, t.nobody, phrase)


def _joined(*words: pl.Series) -> pl.Series:
    table = pl.DataFrame({str(number): word for number, word in enumerate(words)})
    return table.select(pl.concat_str(pl.all(), separator=" ", ignore_nulls=True)).to_series()


def _where(mask: Mask, text: str) -> pl.Series:
    return pl.Series([None, text], dtype=pl.String).gather(mask.astype(np.intp))


def _fingerprint(text: pl.Series) -> pl.Series:
    """Enough of a hash to tell apart the companions of one pair."""
    short = (VALUE.hash() % 2**32).cast(pl.UInt32)
    return text.to_frame("value").select(pl.when(VALUE.is_not_null()).then(short)).to_series()


def _names(enum: pl.Enum, codes: Rows, known: Mask) -> pl.Series:
    return _values(enum).gather(np.where(known, codes, len(enum.categories)))


@cache
def _values(enum: pl.Enum) -> pl.Series:
    return pl.Series([*enum.categories, None], dtype=enum)
