"""How a dictionary would print each instance: "make a decision" for "tough decisions were made"."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Mask, Rows
from lexgraph.corpus.trees import Coded, Hashes, mix, picked
from lexgraph.extract.syntax.attachment import Attachments
from lexgraph.extract.syntax.clauses import OBJECT, Clauses
from lexgraph.extract.syntax.dependencies import Found
from lexgraph.extract.syntax.false_pairs import Doubts
from lexgraph.extract.usage import fixed_words
from lexgraph.extract.usage.articles import Articles
from lexgraph.extract.usage.fixed_words import Companions, optional
from lexgraph.extract.usage.forms import Forms
from lexgraph.extract.usage.nouns import ARTICLE, CASE, NONE, NUMBER, Nouns
from lexgraph.linguistics.relations import UNORDERED

_AGREEING = ("adjective_noun", "predicative")
_UNMARKED = ("subject_verb", "predicative", "verb_object")
_MODIFIED = ("verb_object", "verb_prep_noun", "noun_prep_noun")


class Beside(NamedTuple):
    """The companions of some instances."""

    negated: Mask
    modifier: Rows
    gap: Mask
    noun: Rows
    """This and `further` make the complement."""
    further: Rows


class Wordings:
    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.words, self.trees, self.grammar = (
            clauses,
            clauses.words,
            clauses.trees,
            clauses.grammar,
        )
        self.nouns = Nouns(clauses)
        self.forms, self.companions, self.doubts = Forms(self.nouns), Companions(clauses), Doubts(clauses)
        self.articles, self.attachments = Articles(self.nouns), Attachments(clauses)

    def describe(self, found: list[Found]) -> pl.DataFrame:
        """Each instance's `wording`, its `weight` as evidence for the pair's, and how the pair is used."""
        nouns, nobody = self.nouns, self.trees.nobody
        beside = [self._beside(each) for each in found]
        wording = pl.concat(map(self._worded, found, beside), rechunk=True)
        base = np.concatenate([each.base for each in found])
        noun = np.concatenate(
            [self.words.noun[each.base] & (each.relation not in UNORDERED) for each in found]
        )
        marked = np.concatenate(
            [self._nobody(each) if each.marked is None else each.marked for each in found]
        )
        doubtful = np.concatenate([self.doubts.about(each) for each in found])
        unclear = np.concatenate([self.attachments.unclear(each) for each in found])
        in_headline = np.concatenate([self.articles.dropped(each) for each in found])
        weight = np.concatenate([self._weights(each) for each in found])
        idiom = self.words.key.among(self.grammar.idiom_nouns)[np.concatenate([each.noun for each in beside])]
        weight -= (weight // 10) * idiom.astype(np.uint8)  # of two wordings that are as common, the shorter
        weight = np.where(doubtful, 1, np.where(unclear | in_headline, weight // 11 + 1, weight)).astype(
            np.uint8
        )
        negated, modifier, gap, first, further = map(np.concatenate, zip(*beside, strict=True))
        complement = mix(*(words.hashes[rows] for words, rows in self._phrase(first, further)))
        return pl.DataFrame(
            {
                "wording": wording,
                "core": fixed_words.core(wording).hash(),
                "weight": weight,
                "unclear": unclear,
                "doubtful": doubtful,
                "preposition": self.clauses.marker[np.concatenate([nouns.governed(each) for each in found])],
                "case": nouns.cases[marked].cast(CASE),
                "article": _names(ARTICLE, nouns.article[base], noun & ~in_headline),
                "number": _names(NUMBER, nouns.plural[base].astype(np.intp), noun),
                "base_first": base < np.concatenate([each.collocate for each in found]),
                "negator": _fingerprints(negated, negated),
                "modifier": _fingerprints(self.forms.attested.hashes[modifier], modifier != nobody),
                "gap": _fingerprints(gap, gap),
                "complement": _fingerprints(complement, first != nobody),
            }
        )

    def _template(self, name: str) -> list[str]:
        return self.grammar.wordings[name].split()

    def _worded(self, found: Found, beside: Beside) -> pl.Series:
        if not len(found.base):
            return pl.Series(dtype=pl.String)
        fields: dict[str, pl.Series] = {}

        def filled(template: str) -> pl.Series:
            names = self._template(template)
            fields.update(
                (name, self._with_companions(name, found, beside)) for name in names if name not in fields
            )
            return _joined(*(fields[name] for name in names))

        if found.relation == "subject_verb" and "verb_subject" in self.grammar.wordings:
            inverted = (
                (found.collocate < found.base) & ~self.trees.related("acl")[found.collocate] & ~beside.gap
            )
            return filled("verb_subject").zip_with(pl.Series(inverted), filled(found.relation))
        if found.relation == "adverb_verb" and "verb_adverb" in self.grammar.wordings:
            early = self.trees.lower.among(self.grammar.early_adverbs)[found.collocate]
            return filled(found.relation).zip_with(pl.Series(early), filled("verb_adverb"))
        return filled(found.relation)

    def _predicate(self, found: Found) -> Rows:
        """The word that a negator or a complement of the pair depends on."""
        return found.base if found.relation in ("adverb_verb", "adverb_adjective") else found.collocate

    def _beside(self, found: Found) -> Beside:
        template = self._template(found.relation)
        t, c, base, predicate = self.trees, self.clauses, found.base, self._predicate(found)
        negated = np.zeros(len(base), bool)
        if found.relation == "adjective_noun":
            negated = self.companions.negator[predicate] != t.nobody
        elif any("negator" in name for name in template):
            negated = (self.companions.negator[predicate] != t.nobody) | self.companions.denied[base]
        modifier = self.companions.modifier[base] if found.relation in _MODIFIED else self._nobody(found)
        bare = self._bare[base]
        if found.relation == "noun_prep_noun":
            modifier = np.where(bare, modifier, t.nobody)
        noun = self.companions.complement[predicate] if "complement" in template else self._nobody(found)
        own = (noun == c.model[base]) | (found.relation == "noun_prep_noun") & (noun > base)
        if found.relation == "adverb_verb":  # an object is no part of "andererseits Finanzhilfe erhalten"
            own |= ~c.marked[noun] & ~t.related("compound")[noun]
        own |= (self.words.hashes[noun] == self.words.hashes[base]) | self.doubts.goes_with_anything[noun]
        noun = np.where(own, t.nobody, noun)
        further = self.companions.complement[noun]  # "en tela de juicio"
        further = np.where(further == base, t.nobody, further)
        gap = (modifier != t.nobody) & bare & (found.relation == "verb_prep_noun")
        if found.relation == "subject_verb":
            gap = self._unfinished[predicate]
        elif "object_gap" in template:
            transitive = self._transitive & ~(
                c.passive & (found.relation in self.grammar.cited_as_participle)
            )
            gap |= transitive[predicate] & ~bare & (noun == t.nobody)
        return Beside(negated, modifier, gap, noun, further)

    @cached_property
    def _bare(self) -> Mask:
        """Singular nouns without a determiner."""
        return np.asarray((self.nouns.article == NONE) & ~self.nouns.plural)

    @cached_property
    def _transitive(self) -> Mask:
        """Verbs with a direct object. Some treebanks also call "de medios" and a reflexive pronoun one."""
        arguments, found = self.clauses.arguments, np.zeros(self.trees.nobody + 1, bool)
        found[arguments.predicate[arguments.role == OBJECT]] = True
        return np.asarray(found & (self.words.reflexive == self.trees.nobody))

    @cached_property
    def _unfinished(self) -> Mask:
        """Verbs that need more than their subject: "a study shows …", "l'approche consiste …"."""
        t, c = self.trees, self.clauses
        continued = t.has(
            t.related("obj", "ccomp", "xcomp") & ~t.lower.among(self.grammar.reflexive_pronouns)
        )
        governing = self.words.stem.among(self.grammar.verbs_with_complement)
        return np.asarray(
            continued | c.passive | governing & t.has(t.related("obl", "advcl", "iobj", "advmod"))
        )

    def _phrase(self, *nouns: Rows) -> list[tuple[Coded, Rows]]:
        """Where the preposition, the article and the form of each noun are."""
        n = self.nouns
        parts = [
            ((n.markers, rows), (self.articles.neutral, n.determiner[rows]), (self.forms.attested, rows))
            for rows in nouns
        ]
        return [part for three in parts for part in three]

    def _with_companions(self, name: str, found: Found, beside: Beside) -> pl.Series:
        t, grammar, base = self.trees, self.grammar, found.base
        negator = self.companions.negator[self._predicate(found)]
        negated = negator != t.nobody
        match name:
            case "complement":
                some = np.flatnonzero(beside.noun != t.nobody)
                parts = (words[rows] for words, rows in self._phrase(beside.noun[some], beside.further[some]))
                nothing = pl.repeat(None, len(base), dtype=pl.String, eager=True)
                phrase = _joined(*parts)
                # "Llevar a cabo un plan" is never cited as "llevar un plan".
                inseparable = pl.Series(self.words.key.among(grammar.idiom_nouns)[beside.noun[some]])
                return nothing.scatter(some, phrase.zip_with(inseparable, optional(name, phrase)))
            case "gap":
                return _where(beside.gap, optional(name, "…"))
            case "object_gap":  # "provide … to shareholders"
                bare = self._bare[base]
                return _where(beside.gap & ~bare, optional("gap", "…"))
            case "negator":
                return _where(negated, optional(name, grammar.negation[0]))
            case "second_negator":
                return _where(
                    negated & ~self.companions.denied[base], optional("negator", grammar.negation[-1])
                )
            case "negator_with_do":
                finite, some = self._field("finite", found), np.flatnonzero(negated)
                helper = pl.Series(grammar.negating_verb).gather(
                    self.nouns.plural[base[some]].astype(np.intp)
                )
                negative = helper + " " + self.forms.stems(found.collocate[some])
                return finite.scatter(some, optional("negator", negative, finite[some]))
        text = self._field(name, found)
        if name == "base_form" and found.relation in _MODIFIED:
            some = np.flatnonzero(beside.modifier != t.nobody)
            # "De manière" never stands without an adjective, however few of its instances the parser gave one.
            needed = (
                self.words.key.among(grammar.manner_nouns)[base]
                & self._bare[base]
                & self.clauses.marked[base]
            )
            added = optional(
                "modifier", self.forms.attested[beside.modifier[some]], _where(needed[some], "…", "")
            )
            bare = self._bare[base]
            added += _where((beside.gap & bare & ~needed)[some], optional("gap", "…"), "")
            precedes, noun = pl.Series(beside.modifier[some] < base[some]), text[some]
            return text.scatter(some, _joined(added, noun).zip_with(precedes, _joined(noun, added)))
        if found.relation == "adjective_noun" and name in ("first_form", "second_form"):
            some = np.flatnonzero(negated & ((found.collocate < base) == (name == "first_form")))
            return text.scatter(some, _joined(optional("negator", t.lower[negator[some]]), text[some]))
        return text

    def _shows_pronoun(self, found: Found) -> Mask:
        """Reflexive verbs, and after a subject any verb with the pronoun: "Katastrophen wiederholen sich"."""
        t = self.trees
        reflexive = self.words.reflexive != t.nobody
        if found.relation != "subject_verb":
            return np.asarray(reflexive)
        own = t.lower.among([word for word, person in self.grammar.reflexive_persons.items() if not person])
        return np.asarray(reflexive | t.has(own & ~t.related("obl", "expl:pass")))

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
        verbs = self.forms.infinitives if name == "infinitive" else self.forms.lemmas
        if name in rows and found.relation in self.grammar.cited_as_participle:
            # "based on the facts" and "deeply concerned", not "base on the facts" and "deeply concern"
            word = rows[name]
            passive = pl.Series(self.forms.is_passive_participle[word])
            return self.forms.participles[word].zip_with(passive, self.forms.lemmas[word])
        if name in rows and found.relation == "coordination":
            return self.forms.conjuncts[rows[name]]
        if name in rows:
            return self.forms.lemmas[rows[name]]
        if name.removesuffix("_form") in rows:
            word = rows[name.removesuffix("_form")]
            if found.relation == "adjective_noun" and self.grammar.adjective_endings:
                return self.forms.nominatives[word]
            if (
                self.grammar.declension
                and found.relation in _UNMARKED
                and name == "base_form"
                and found.plain is not None
            ):
                return self.forms.attested[word].zip_with(
                    pl.Series(found.plain), self.forms.nominatives[word]
                )
            return (
                self.forms.agreeing(word, base) if found.relation in _AGREEING else self.forms.attested[word]
            )
        match name:
            case "article":
                return self.articles.cited(found)
            case "agreeing_article":
                uncited = ~self.nouns.plural[base] & ~t.featuring("Gender")[base]
                return self.articles.neutral[np.where(uncited, self.nouns.determiner[base], t.nobody)]
            case "hyphen":
                between = rows["first"] + 1
                joined = t.form.among(["-"])[between] & (between + 1 == rows["second"])
                return t.form[np.where(joined, between, t.nobody)]
            case "marker":
                # An object's or dative's marker is no part of the key, but is printed: "ver a un amigo".
                site = base if found.marked is None else found.marked
                if found.marked is None and found.plain is not None:
                    site = np.where(found.plain, site, t.nobody)
                return self.nouns.markers[site]
            case "infinitive":
                return verbs[verb]
            case "finite":
                return self.forms.finite(verb, self.nouns.plural[base])
            case "reflexive":
                return _where(self._shows_pronoun(found)[verb], "".join(self.grammar.reflexive_pronouns[:1]))
            case "particle":
                return self.forms.particles(verb)
            case "conjunction":
                return t.lower[t.child(t.related("cc"))[rows["second"]]].fill_null(self.grammar.conjunction)
        return pl.repeat(name, len(base), dtype=pl.String, eager=True)

    def _weights(self, found: Found) -> Rows:
        """Votes out of 100: an instance counts for less the further it is from a citation form."""
        t, base = self.trees, found.base
        weight = np.full(len(base), 100.0)
        if found.plain is not None:
            weight[~found.plain] *= 0.2
        article = self.nouns.article[base]
        if "article" in self._template(found.relation):
            weight *= np.array([1, 1, 0.9, 0.7, 0.1])[article]
            # A bare noun may owe that to an adjective, which the wording lacks: "auf nationaler Ebene".
            weight[self._bare[base] & ~self.clauses.bare[base]] *= 0.5
            # An article next to its noun has the right form for it; a conjunct may have left its own out.
            weight[(article != NONE) & (self.nouns.determiner[base] != base - 1)] *= 0.9
            if (
                found.plain is not None
            ):  # far from its verb, a noun may also have lost its article to the parser
                weight[self._bare[base] & ~found.plain] *= 0.6
            weight[(article == NONE) & self.clauses.conjunct[base]] *= 0.2
        else:
            weight[
                t.featuring("Definite", "Def")[base] | t.featuring("Definite", "Def")[found.collocate]
            ] *= 0.2
            weight[self.nouns.plural[base] & t.featuring("Case", "Dat", "Gen")[base]] *= 0.3
        if found.relation == "subject_verb":
            cited = self.forms.is_present if self.grammar.third_person else self.forms.is_finite
            weight[~cited[found.collocate]] *= 0.6 if self.grammar.third_person else 0.3
        if found.relation in _AGREEING:
            weight[self.forms.differs(found.collocate, base)] *= 0.2
            # "High prices" if the corpus has it at all, else "higher prices".
            weight[t.featuring("Degree", "Cmp", "Sup")[found.collocate]] *= 0.05
        if found.relation == "adjective_noun" and not self.grammar.adjectives_follow:
            weight[found.collocate > base] *= 0.2
        return np.asarray(np.ceil(weight), np.uint8)


def _joined(*words: pl.Series) -> pl.Series:
    table = pl.DataFrame({str(number): word for number, word in enumerate(words)})
    return table.select(pl.concat_str(pl.all(), separator=" ", ignore_nulls=True)).to_series()


def _where(mask: Mask, text: str, otherwise: str | None = None) -> pl.Series:
    return picked(pl.Series([otherwise, text], dtype=pl.String), mask)


def _fingerprints(hashes: Hashes | Mask, present: Mask) -> pl.Series:
    """Enough of a hash to tell apart the companions of one pair."""
    return pl.select(pl.when(pl.Series(present)).then(pl.Series(hashes.astype(np.uint32)))).to_series()


def _names(enum: pl.Enum, codes: Rows, known: Mask) -> pl.Series:
    return pl.Series([*enum.categories, None], dtype=enum).gather(
        np.where(known, codes, len(enum.categories))
    )
