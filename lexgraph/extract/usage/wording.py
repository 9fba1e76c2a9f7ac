"""How a dictionary would print each instance: "make a decision" for "tough decisions were made"."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.extract.syntax.attachment import Attachments
from lexgraph.extract.syntax.clauses import ClauseRules, Clauses
from lexgraph.extract.syntax.dependencies import Found
from lexgraph.extract.syntax.false_pairs import FalsePairs
from lexgraph.extract.syntax.words import PROPN
from lexgraph.extract.usage import fixed_words, weights
from lexgraph.extract.usage.articles import Articles
from lexgraph.extract.usage.fixed_words import FixedWords, Part
from lexgraph.extract.usage.forms import AGREEING, Forms
from lexgraph.extract.usage.nouns import ARTICLE, CASE, NUMBER, Nouns
from lexgraph.linguistics.coded import Coded, Hashes, Mask, Rows, joined, mix, picked
from lexgraph.linguistics.relations import TERMS, UNORDERED

_UNMARKED = ("subject_verb", "predicative", "verb_object")
_MODIFIED = ("verb_object", "subject_verb", "verb_prep_noun", "noun_prep_noun", "preposition_noun")
_BASE_HEADS = ("adverb_verb", "adverb_adjective", "word_preposition")


class Beside(NamedTuple):
    """The words beside some instances that may prove to be fixed."""

    negated: Mask
    modifier: Rows
    gap: Mask
    object: Rows
    noun: Rows
    """This and `further` make the complement."""
    further: Rows


class Wordings(ClauseRules):
    def __init__(self, clauses: Clauses) -> None:
        super().__init__(clauses)
        self.nouns, self.fixed, self.false_pairs = Nouns(clauses), FixedWords(clauses), FalsePairs(clauses)
        self.forms, self.articles = Forms(self.nouns), Articles(self.nouns)
        self.attachments = Attachments(clauses)

    def describe(self, found: list[Found]) -> tuple[pl.DataFrame, pl.DataFrame]:
        """Each instance's plain `wording`, its `weight` as evidence and its grammar; and the optional parts."""

        def of_all(describe: Callable[[Found], NDArray[Any]]) -> NDArray[Any]:
            return np.concatenate([describe(each) for each in found])

        nouns, nobody = self.nouns, self.trees.nobody
        beside = [self._beside(each) for each in found]
        wording, parts = fixed_words.assembled(map(self._parts, found, beside))
        negated, modifier, gap, slot, first, further = map(np.concatenate, zip(*beside, strict=True))
        some, complement = first != nobody, np.zeros(len(first), np.uint64)
        complement[some] = mix(
            *(words.hashes_at(rows) for words, rows in self._phrase(first[some], further[some]))
        )
        base = of_all(lambda each: each.base)
        noun = of_all(lambda each: self.words.noun[each.base] & (each.relation not in UNORDERED))
        marked = of_all(lambda each: self._nobody(each) if each.marked is None else each.marked)
        doubtful, unclear = of_all(self.false_pairs.doubtful), of_all(self.attachments.unclear)
        in_headline = of_all(self.articles.dropped)
        idiom = self.words.key.among(self.grammar.idiom_nouns)[first]
        votes = of_all(lambda each: weights.by_form(each, nouns, self.forms))
        usage = wording.with_columns(
            # Instances vote on *sb* or *sth* as they do on the article.
            core=mix(wording["core"].to_numpy(), nouns.person[slot]),
            third=modifier,
            complement_word=self.words.content_hashes(np.where(some, first, of_all(self._inner_name)), PROPN),
            weight=weights.by_evidence(votes, idiom, unclear | in_headline, doubtful),
            unclear=unclear,
            doubtful=doubtful,
            preposition=self.clauses.marker[of_all(nouns.governed)],
            case=nouns.cases[marked].cast(CASE),
            article=_names(ARTICLE, nouns.article[base], noun & ~in_headline),
            number=_names(NUMBER, nouns.plural[base].astype(np.intp), noun),
            base_first=base < of_all(lambda each: each.collocate),
            negator=_fingerprints(negated, negated),
            modifier=_fingerprints(self.forms.attested.hashes_at(modifier), modifier != nobody),
            gap=_fingerprints(gap, gap),
            object=_fingerprints(slot != nobody, slot != nobody),
            complement=_fingerprints(complement, some),
        )
        return usage, parts

    def _inner_name(self, found: Found) -> Rows:
        """The last word but one of a long name, under which it is listed too."""
        if found.between is None:
            return self._nobody(found)
        inner = self.trees.last(self.words.pos == PROPN)[found.collocate]
        return np.where(inner > found.base, inner, self.trees.nobody)

    def _template(self, name: str) -> list[str]:
        return self.grammar.wordings[name].split()

    def _parts(self, found: Found, beside: Beside) -> list[Part]:
        """The fields of the relation's template, or for some instances those of the language's other word order."""
        if not len(found.base):
            return [Part(pl.Series(dtype=pl.String))]
        trees, grammar, verb = self.trees, self.grammar, found.collocate
        field = cache(lambda name: self._field_parts(name, found, beside))
        usual = [part for name in self._template(found.relation) for part in field(name)]
        if found.relation in TERMS:
            return self._around(usual, found, beside)
        if found.relation == "subject_verb" and (template := grammar.wordings.get("verb_subject")):
            inverted = (verb < found.base) & ~trees.related("acl")[verb] & ~beside.gap
        elif found.relation == "adverb_verb" and (template := grammar.wordings.get("verb_adverb")):
            inverted = ~trees.lower.among(grammar.early_adverbs)[found.collocate]
        elif found.relation == "word_preposition" and (template := grammar.wordings.get("verb_preposition")):
            inverted = self.words.verb[found.base]
        else:
            return usual
        other = [part.only(inverted) for name in template.split() for part in field(name)]
        return [part.only(~inverted) for part in usual] + other

    def _predicate(self, found: Found) -> Rows:
        """The word that a negator or a complement of the pair depends on."""
        return found.base if found.relation in _BASE_HEADS else found.collocate

    def _beside(self, found: Found) -> Beside:
        nobody, modifier, slot = self.trees.nobody, self._modifier(found), self._slot(found)
        noun = self._complement_noun(found, slot)
        further = self.fixed.complement[noun]  # "en tela de juicio"
        inseparable = (slot == noun) & self.words.key.among(self.grammar.idiom_nouns)[noun]
        return Beside(
            negated=self._negated(found),
            modifier=modifier,
            gap=self._gap(found, modifier),
            object=np.where(inseparable, nobody, slot),
            noun=noun,
            further=np.where(further == found.base, nobody, further),
        )

    def _negated(self, found: Found) -> Mask:
        negated: Mask = self.fixed.negator[self._predicate(found)] != self.trees.nobody
        if found.relation == "adjective_noun":
            return negated
        shown = any("negator" in name for name in self._template(found.relation))
        return (negated | self.fixed.denied[found.base]) & shown

    def _modifier(self, found: Found) -> Rows:
        if found.relation in TERMS:
            return self.fixed.outer(found.base, found.collocate)
        return self.fixed.modifier[found.base] if found.relation in _MODIFIED else self._nobody(found)

    def _gap(self, found: Found, modifier: Rows) -> Mask:
        match found.relation:
            case "subject_verb":
                return self._unfinished[found.collocate]
            case "preposition_noun":  # "on a … basis"
                return self.trees.related("amod", "compound")[modifier]
            case "verb_prep_noun":  # "depender en … medida"
                return np.asarray((modifier != self.trees.nobody) & self.nouns.undetermined[found.base])
        return np.zeros(len(found.base), bool)

    def _complement_noun(self, found: Found, slot: Rows) -> Rows:
        """The noun that may make an idiom with the pair."""
        if "complement" not in self._template(found.relation):
            return self._nobody(found)
        trees, clauses, words, base = self.trees, self.clauses, self.words, found.base
        predicate = self._predicate(found)
        noun = self.fixed.complement[predicate]
        if found.relation in ("verb_prep_noun", "verb_dative"):  # "mettre l'accent sur l'importance"
            stated = words.noun[slot] & (trees.head[slot] == predicate) & ~clauses.passive[predicate]
            lacking = (noun == trees.nobody) | (noun == base)
            noun = np.where(stated & lacking & ~self.nouns.undetermined[base], slot, noun)
        unfit = (noun == clauses.model[base]) | (words.hashes[noun] == words.hashes[base])
        unfit |= (self.false_pairs.goes_with_anything | self.fixed.unlisted)[noun]
        if found.relation == "noun_prep_noun":
            unfit |= noun > base
        if found.relation == "adverb_verb":  # an object is no part of "andererseits Finanzhilfe erhalten"
            unfit |= ~clauses.marked[noun] & ~trees.related("compound")[noun]
        return np.where(unfit, trees.nobody, noun)

    def _slot(self, found: Found) -> Rows:
        """The object that the verb has besides the pair."""
        if found.relation != "subject_verb" and "object" not in self._template(found.relation):
            return self._nobody(found)
        objects = self.fixed.recipients if found.relation == "verb_object" else self.fixed.objects
        return objects[self._predicate(found)]

    @cached_property
    def _unfinished(self) -> Mask:
        """Verbs that need more than their subject: "a study shows …", "l'approche consiste …"."""
        trees, clauses = self.trees, self.clauses
        continued = trees.has(
            trees.related("obj", "ccomp", "xcomp") & ~trees.lower.among(self.grammar.reflexive_pronouns)
        )
        governing = self.words.stem.among(self.grammar.verbs_with_complement)
        return continued | clauses.passive | governing & trees.governs("obl", "advcl", "iobj", "advmod")

    def _phrase(self, *nouns: Rows) -> list[tuple[Coded, Rows]]:
        """Where the preposition, the article and the form of each noun are."""
        markers, determiner = self.nouns.markers, self.nouns.determiner
        articles, forms = self.articles.neutral, self.forms.attested
        return [
            part for rows in nouns for part in ((markers, rows), (articles, determiner[rows]), (forms, rows))
        ]

    def _field_parts(self, name: str, found: Found, beside: Beside) -> list[Part]:
        trees, grammar, base = self.trees, self.grammar, found.base
        negator = self.fixed.negator[self._predicate(found)]
        negated = negator != trees.nobody
        match name:
            case "complement":
                return [self._complement(beside)]
            case "gap":
                amount = (trees.tagged("NUM", "SYM") | trees.governs("nummod"))[beside.object]
                slots = self.nouns.slots(np.where(amount, trees.nobody, beside.object), "object").fill_null(
                    "…"
                )
                return [Part(None, "gap", slots).only(beside.gap)]
            case "object":  # "provide sth to shareholders", but "based on the facts"
                slots = self.nouns.slots(
                    beside.object, "recipient" if found.relation == "verb_object" else "object"
                )
                active = ~self._cited_as_participle(found.relation)[self._predicate(found)]
                return [Part(None, "object", slots).only(active)]
            case "negator":
                return [Part(None, "negator", _where(negated, grammar.negation[0]))]
            case "second_negator":
                return [
                    Part(None, "negator", _where(negated & ~self.fixed.denied[base], grammar.negation[-1]))
                ]
            case "negator_with_do":  # "does not matter"
                helper = picked(pl.Series(grammar.negating_verb), self.nouns.plural[base[negated]])
                negative = _spread(helper + " " + self.forms.stems(found.collocate[negated]), negated)
                return [Part(self._field("finite", found), "negator", negative)]
            case "article" if grammar.headline_article:
                lost = _where(self.articles.dropped(found), grammar.headline_article)
                return [Part(self._field(name, found), "lost_article", lost)]
            case "base_form" if found.relation in _MODIFIED:
                return self._modified_noun(found, beside)
            case "first_form" | "second_form" if found.relation == "adjective_noun":  # "non renouvelable"
                adjective = (found.collocate < base) == (name == "first_form")
                negation = Part(None, "negator", trees.lower[np.where(adjective, negator, trees.nobody)])
                return [negation, Part(self._field(name, found))]
        return [Part(self._field(name, found))]

    def _complement(self, beside: Beside) -> Part:
        """ "Take *into account*" may do without it, but "llevar a cabo un plan" is never cited as "llevar un plan"."""
        some = beside.noun != self.trees.nobody
        words = (words[rows] for words, rows in self._phrase(beside.noun[some], beside.further[some]))
        phrase = _spread(joined(words), some)
        inseparable = self.words.key.among(self.grammar.idiom_nouns)[beside.noun]
        return Part(Part(phrase).only(inseparable).plain, "complement", phrase)

    def _modified_noun(self, found: Found, beside: Beside) -> list[Part]:
        """The noun of "en *gran* medida", with its adjective or a gap on the side where this instance has one."""
        base, modified = found.base, beside.modifier != self.trees.nobody
        bare = self.nouns.undetermined[base] & modified
        gap = beside.gap & (found.relation != "subject_verb")
        # "De manière" never stands without an adjective, however few of its instances the parser gave one.
        needed = bare & self.false_pairs.circumstances[base]
        added = [
            Part(_where(needed, "…"), "modifier", self._modifiers(found, beside)),
            *([Part(None, "gap", _where(gap & ~needed, "…"))] if gap.any() else []),
        ]
        return self._around([Part(self._field("base_form", found))], found, beside, added)

    def _around(
        self, parts: list[Part], found: Found, beside: Beside, added: list[Part] | None = None
    ) -> list[Part]:
        """Some parts with the modifier on the side where each instance has it."""
        added = added or [Part(None, "modifier", self._modifiers(found, beside))]
        first = beside.modifier < found.base
        return [*(part.only(first) for part in added), *parts, *(part.only(~first) for part in added)]

    def _modifiers(self, found: Found, beside: Beside) -> pl.Series:
        trees, some = self.trees, beside.modifier != self.trees.nobody
        rows = beside.modifier[some]
        cited = found.relation in TERMS and self.grammar.adjective_endings
        forms = self.forms.nominatives if cited else self.forms.attested
        hyphen = np.where(self.fixed.hyphen[rows + 1] & (rows < found.base[some]), rows + 1, trees.nobody)
        marker = np.where(self.words.noun[rows] & self.clauses.marked[rows], rows, trees.nobody)
        return _spread(joined([self.nouns.markers[marker], forms[rows], trees.form[hyphen]]), some)

    def _shows_pronoun(self, found: Found) -> Mask:
        """Reflexive verbs, and after a subject any verb with the pronoun: "Katastrophen wiederholen sich"."""
        trees = self.trees
        reflexive = self.words.reflexive != trees.nobody
        if found.relation != "subject_verb":
            return np.asarray(reflexive)
        own = trees.lower.among(
            [word for word, person in self.grammar.reflexive_persons.items() if not person]
        )
        return np.asarray(reflexive | trees.has(own & ~trees.related("obl", "expl:pass")))

    def _nobody(self, found: Found) -> Rows:
        return np.full(len(found.base), self.trees.nobody)

    def _field(self, name: str, found: Found) -> pl.Series:
        trees, words, base, collocate = self.trees, self.words, found.base, found.collocate
        rows = {"base": base, "collocate": collocate}
        rows |= {"first": np.minimum(base, collocate), "second": np.maximum(base, collocate)}
        if found.relation == "proper_name" and name in rows and self.grammar.adjective_endings:
            return self.forms.nominatives[rows[name]]
        if name in rows:
            return self._headword(rows[name], found.relation)
        if name.removesuffix("_form") in rows:
            return self._inflected(rows[name.removesuffix("_form")], name, found)
        verb = np.where(words.verb[collocate], collocate, base)
        if found.relation == "predicative":
            verb = self.clauses.copula[self.clauses.model[collocate]]
        match name:
            case "article":
                return self.articles.cited(found)
            case "agreeing_article":
                uncited = ~self.nouns.plural[base] & ~trees.featuring("Gender")[base]
                return self.articles.neutral[np.where(uncited, self.nouns.determiner[base], trees.nobody)]
            case "hyphen":
                between = rows["first"] + 1
                hyphened = trees.form.among(["-"])[between] & (between + 1 == rows["second"])
                return trees.form[np.where(hyphened, between, trees.nobody)]
            case "marker":
                # An object's or dative's marker is no part of the key, but is printed: "ver a un amigo".
                site = base if found.marked is None else found.marked
                if found.marked is None and found.plain is not None:
                    site = np.where(found.plain, site, trees.nobody)
                return self.nouns.markers[site]
            case "preposition" if found.marked is not None:
                return self.clauses.marker[found.marked]
            case "slot" if found.marked is not None:
                dative = pl.Series(self.nouns.cases.among(["Dat"])[found.marked])
                return self.nouns.slots(found.marked, "dative").zip_with(
                    dative, self.nouns.slots(found.marked, "person")
                )
            case "between":
                return trees.form[self._nobody(found)] if found.between is None else found.between
            case "infinitive":
                return self.forms.infinitives[verb]
            case "finite":
                return self.forms.finite(verb, self.nouns.plural[base])
            case "reflexive":
                return _where(self._shows_pronoun(found)[verb], "".join(self.grammar.reflexive_pronouns[:1]))
            case "particle":
                return self.forms.particles(verb)
            case "conjunction":
                return trees.lower[trees.dependent("cc")[rows["second"]]].fill_null(self.grammar.conjunction)
        return pl.repeat(name, len(base), dtype=pl.String, eager=True)

    def _headword(self, word: Rows, relation: str) -> pl.Series:
        """The lemma, but "based on the facts" and "deeply concerned", not "base on the facts" and "deeply concern"."""
        forms = self.forms
        lemmas = (forms.conjuncts if relation in ("coordination", "word_preposition") else forms.lemmas)[word]
        rows = np.flatnonzero(self._cited_as_participle(relation)[word])
        return lemmas.scatter(rows, forms.participles[word[rows]]) if len(rows) else lemmas

    def _cited_as_participle(self, relation: str) -> Mask:
        return self.forms.is_passive_participle & (relation in self.grammar.cited_as_participle)

    def _inflected(self, word: Rows, name: str, found: Found) -> pl.Series:
        """The attested form, unless the wording needs another case or number: "starker Regen"."""
        forms, relation = self.forms, found.relation
        if relation == "adjective_noun" and self.grammar.adjective_endings:
            return forms.nominatives[word]
        declined = self.grammar.declension and relation in _UNMARKED and name == "base_form"
        if declined and found.plain is not None:
            return forms.attested[word].zip_with(pl.Series(found.plain), forms.nominatives[word])
        return forms.agreeing(word, found.base) if relation in AGREEING else forms.attested[word]


def _where(mask: Mask, text: str) -> pl.Series:
    return picked(pl.Series([None, text or None], dtype=pl.String), mask)


def _spread(texts: pl.Series, wanted: Mask) -> pl.Series:
    """The texts in the wanted rows, and null in the others."""
    return picked(texts.extend_constant(None, 1), np.where(wanted, np.cumsum(wanted) - 1, len(texts)))


def _fingerprints(hashes: Hashes | Mask, present: Mask) -> pl.Series:
    """Enough of a hash to tell apart the companions of one pair."""
    return pl.select(
        pl.when(pl.Series(present)).then(pl.Series(hashes.astype(np.uint32) * present))
    ).to_series()


def _names(enum: pl.Enum, codes: Rows, known: Mask) -> pl.Series:
    return pl.Series([*enum.categories, None], dtype=enum).gather(
        np.where(known, codes, len(enum.categories))
    )
