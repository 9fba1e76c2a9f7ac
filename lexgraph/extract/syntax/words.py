"""Which words take part in collocations, and under which lemma."""

import numpy as np
import polars as pl

from lexgraph.corpus.batch import Mask, Rows
from lexgraph.corpus.trees import VALUE, Coded, Hashes, Trees, mix, rewritten
from lexgraph.languages import casing
from lexgraph.languages.fields import Grammar
from lexgraph.linguistics.relations import PARTS_OF_SPEECH

POS = pl.Enum(list(PARTS_OF_SPEECH))
NOUN, VERB, ADJ, ADV, PROPN, OTHER = range(6)
PARTICLES = ("compound:prt", "compound:preverb")


class Words:
    """The dictionary's view of each word of a shard."""

    def __init__(self, trees: Trees, grammar: Grammar) -> None:
        self.trees, self.grammar = trees, grammar
        t = trees
        # A participle that modifies a noun is an adjective, and is listed in its own form.
        participle = t.tagged("VERB") & t.related("amod")
        participle |= t.tagged("ADJ") & t.featuring("VerbForm", "Part")
        self.pos = self._parts_of_speech(participle)
        self.noun, self.verb, self.adjective, self.adverb = (
            self.pos == pos for pos in (NOUN, VERB, ADJ, ADV)
        )
        self.particle = t.child(t.related(*PARTICLES))
        self.stem = self._lemmas(participle)
        """The lemma with its particle, but without a reflexive pronoun."""
        self.passive_pronoun = self._passive_pronouns()
        self.reflexive = self._reflexives()
        self.lemma = self._with_pronouns()
        self.key = self.lemma.map(t.lowered)
        """What case variants share. They get one spelling when the whole corpus has been counted."""
        self.hashes = mix(self.key.hashes, self.pos)

    def _parts_of_speech(self, participle: Mask) -> Rows:
        t = self.trees
        tags = t.upos.evaluate(VALUE.cast(POS, strict=False).to_physical().fill_null(OTHER))
        pos = tags.to_numpy().astype(np.intp)[t.upos.codes]
        pos[participle] = ADJ
        copula = t.related("cop")
        if self.grammar.adjectives_are_adverbs:
            pos[(pos == ADJ) & t.related("advmod")] = ADV
            pos[(pos == ADV) & t.has(copula) & t.featuring("Degree")] = ADJ
        pos[copula & t.tagged("AUX")] = VERB  # a support verb in "be under investigation"
        pos[t.tagged("AUX") & t.has(t.related("obj")) & ~t.related("aux")] = VERB  # "hay dudas"
        fixed = t.related("fixed")
        pos[(fixed | t.has(fixed) & (pos != VERB) | t.related("case", "mark", "goeswith", *PARTICLES))] = (
            OTHER
        )
        pos[self._inside_names() & (pos != PROPN)] = OTHER
        return np.asarray(pos)

    def _inside_names(self) -> Mask:
        t = self.trees
        flat, name = t.related("flat"), t.tagged("PROPN")
        capital = t.capitalised
        if self.grammar.capitals.get("NOUN") == "always":
            capital = capital & ~t.tagged("NOUN")
        inside = flat | t.has(t.related("flat:name")) & t.capitalised | t.has(flat) & capital
        inside |= capital & name[t.head] & t.related("amod", "compound", "nmod", "advmod")
        if self.grammar.capitals_mark_names:
            adjective = capital & t.tagged("ADJ")
            inside |= adjective | t.has(adjective & t.related("amod")) & capital
        return inside & ~t.tagged("VERB") | flat

    def _lemmas(self, participle: Mask) -> Coded:
        t, grammar = self.trees, self.grammar
        lemma = t.lemma.map(rewritten(VALUE, grammar.notation).str.strip_chars().replace("", None))
        lemma = self._without_seams(lemma)
        missing = np.flatnonzero(lemma.where(VALUE.is_null())[:-1] & (self.pos[:-1] < PROPN))
        lemma = lemma.put(
            missing, t.form[missing].zip_with(pl.Series(t.capitalised[missing]), t.lower[missing])
        )

        rows = np.flatnonzero(participle)
        inflected = pl.Series((t.related("amod") | t.featuring("Number"))[rows])
        forms = t.lower[rows]
        plain = forms.to_frame().select(rewritten(VALUE, grammar.participle)).to_series()
        lemma = lemma.put(rows, plain.zip_with(inflected, forms))
        own = np.flatnonzero(t.lower.among(grammar.own_lemmas))
        lemma = lemma.put(own, t.lower[own])
        if grammar.clitic_verbs:
            rows = np.flatnonzero(t.lower.among(grammar.clitic_verbs) & self.verb)
            rows = rows[lemma[rows].str.to_lowercase().is_in(list(grammar.clitic_verbs)).to_numpy()]
            lemma = lemma.put(rows, t.lower[rows].replace(grammar.clitic_verbs))
        if grammar.full_forms:
            full = t.lowered.replace_strict(grammar.full_forms, default=VALUE)
            lemma = lemma.unless(self.adjective, lemma.map(full))

        rows = np.flatnonzero(self.verb & (self.particle != t.nobody))
        parts = pl.DataFrame(
            {"verb": lemma[rows], "particle": t.lower[self.particle[rows]], "form": t.lower[rows]}
        )
        verb, particle = casing.lower(pl.col("verb"), t.lang), pl.col("particle")
        joined = verb.str.starts_with(particle) & ~pl.col("form").str.starts_with(particle)
        if grammar.particle_first:
            whole = particle + verb
        else:
            verb = verb.str.replace_all("_", " ")
            joined, whole = joined | verb.str.ends_with(" " + particle), verb + " " + particle
        lemma = lemma.put(rows, parts.select(pl.when(joined).then(verb).otherwise(whole)).to_series())

        names = np.flatnonzero(self.pos == PROPN)
        return lemma.put(names, t.form[names])

    def _without_seams(self, lemma: Coded) -> Coded:
        """Dutch *uit_voeren* is *uitvoeren*, and *dorp_plein* has the *s* of its form *dorpspleinen*."""
        t = self.trees
        rows = np.flatnonzero(lemma.where(VALUE.str.contains("._.")))
        if not len(rows):
            return lemma
        words = pl.DataFrame({"lemma": lemma[rows], "form": t.lower[rows], "verb": self.verb[rows]})
        stated, form = pl.col("lemma"), pl.col("form")
        last = stated.str.extract("([^_]*)$")
        pieces = form.str.split(last.str.head(3))
        front = pieces.list.head(pieces.list.len() - 1).list.join(last.str.head(3))
        whole = (
            pl.when(form.str.contains("[_ ]"))
            .then(stated)
            .when(
                pl.col("verb")
                & (not self.grammar.particle_first)
                & pl.Series(self.particle[rows] != t.nobody)
            )
            .then(stated)
            .when(~pl.col("verb") & (front != ""))
            .then(front + last)
            .otherwise(stated.str.replace_all("_", ""))
        )
        return lemma.put(rows, words.select(whole).to_series())

    def _passive_pronouns(self) -> Mask:
        """ "Se toman medidas" has the verb *tomar*, not *tomarse*, however the pronoun is labelled."""
        t, grammar = self.trees, self.grammar
        if not grammar.reflexive_passives:
            return np.zeros(t.nobody + 1, bool)
        pronoun = t.lower.among(grammar.reflexive_pronouns[:1]) & t.related("expl", "iobj", "obj")
        noun = self.noun & ~t.has(t.related("case"))
        subject, obj = t.has(noun & t.related("nsubj")), t.has(noun & t.related("obj"))
        alone = np.where(subject, ~obj, obj & ~t.has(t.related("nsubj")))
        return np.asarray(pronoun & (self.stem.among(grammar.reflexive_passives) & alone)[t.head])

    def _reflexives(self) -> Rows:
        t, grammar = self.trees, self.grammar
        pronoun = t.lower.among(grammar.reflexive_pronouns)
        inherent = t.deprel.among(grammar.reflexive_relations) & ~t.has(t.related("nsubj:pass"))[t.head]
        if grammar.reflexive_verbs:
            inherent |= self.stem.among(grammar.reflexive_verbs)[t.head] & t.related("obj", "iobj", "expl")
        inherent |= self._reflexive_by_agreement()
        inherent &= ~self.passive_pronoun
        return t.child(pronoun & inherent & self.verb[t.head])

    def _reflexive_by_agreement(self) -> Mask:
        """The pronoun of "me refiero a", "se limiter à" and "wir beschäftigen uns mit", however it is labelled."""
        t, grammar = self.trees, self.grammar
        if not grammar.reflexive_persons:
            return np.zeros(t.nobody + 1, bool)
        pronoun = (
            t.lower.among(grammar.reflexive_pronouns)
            & t.related("obj", "iobj", "expl")
            & ~t.related("expl:pass")
        )
        pronoun &= ~t.has(t.related("conj"))  # "sich und das Land befreien"
        other_object = t.related("obj", "ccomp", "nsubj:pass", "aux:pass") & ~pronoun
        governing = t.has(t.related("obl", "advmod")) & ~t.has(other_object)
        rows = np.flatnonzero(pronoun & governing[t.head])
        verb = t.head[rows]
        clause = np.where(t.related("xcomp")[verb], t.head[verb], verb)
        helper = t.child(t.related("aux") & t.featuring("Person"))[clause]
        finite = np.where(helper != t.nobody, helper, clause)
        found = np.zeros(t.nobody + 1, bool)
        for word, features in grammar.reflexive_persons.items():
            agrees = [t.featuring(*feature.split("="))[finite] for feature in features]
            found[rows] |= np.logical_and.reduce([t.lower.among([word])[rows], *agrees])
        third = t.lower.among(grammar.reflexive_pronouns[:1]) & t.related("expl", "iobj")
        governs = self.stem.among(grammar.reflexive_with_preposition) & governing
        return np.asarray(found | third & governs[t.head])

    def _with_pronouns(self) -> Coded:
        t, lemma = self.trees, self.stem
        rows = np.flatnonzero(self.reflexive != t.nobody)
        reflexive = rewritten(t.lowered, self.grammar.reflexive_lemma)
        lemma = lemma.put(rows, lemma[rows].to_frame().select(reflexive).to_series())
        for verb, (pronoun, existential) in self.grammar.existentials.items():
            rows = np.flatnonzero(lemma.among([verb]) & t.has(t.lower.among([pronoun]) & ~t.related("obj")))
            lemma = lemma.put(rows, pl.repeat(existential, len(rows), dtype=pl.String, eager=True))
        return lemma

    def tags(self, rows: Rows) -> pl.Series:
        return pl.Series(POS.categories, dtype=POS).gather(self.pos[rows])


def word_hashes(lemmas: pl.Series, pos: pl.Series, lang: str) -> Hashes:
    """What `Words.hashes` has for these words."""
    keys = lemmas.to_frame("value").select(casing.lower(VALUE, lang)).to_series()
    return mix(keys.hash().to_numpy(), pos.cast(POS).to_physical().to_numpy())
