"""Which words take part in collocations, and under which lemma."""

import numpy as np
import polars as pl

from lexgraph.languages import Language, casing
from lexgraph.linguistics.coded import VALUE, Coded, Hashes, Mask, Rows, mix, rewritten
from lexgraph.linguistics.relations import PARTS_OF_SPEECH
from lexgraph.linguistics.trees import Trees

POS = pl.Enum(list(PARTS_OF_SPEECH))
NOUN, VERB, ADJ, ADV, PROPN, OTHER = range(6)
PARTICLES = ("compound:prt", "compound:preverb")
_PRONOUN_RELATIONS = ("obj", "iobj", "expl")


class Words:
    """The dictionary's view of each word of a shard."""

    def __init__(self, trees: Trees, language: Language) -> None:
        self.trees, self.language, self.grammar = trees, language, language.grammar
        if adapt := language.hook("treebank_conventions"):
            adapt(trees, language)
        # A participle that modifies a noun is an adjective, and is listed in its own form.
        participle = trees.tagged("VERB") & trees.related("amod")
        participle |= trees.tagged("ADJ") & trees.featuring("VerbForm", "Part")
        self.pos = self._parts_of_speech(participle)
        masks: list[Mask] = [self.pos == pos for pos in (NOUN, VERB, ADJ, ADV)]
        self.noun, self.verb, self.adjective, self.adverb = masks
        self.particle = trees.dependent(*PARTICLES)
        self.stem = self._lemmas(participle).compact()
        """The lemma with its particle, but without a reflexive pronoun."""
        self.passive_pronoun = self._passive_pronouns()
        self.reflexive = self._reflexives()
        self.lemma = self._with_pronouns()
        self.key = self.lemma.map(trees.lowered)
        """What case variants share. They get one spelling when the whole corpus has been counted."""
        self.hashes = mix(self.key.hashes, self.pos)

    def _parts_of_speech(self, participle: Mask) -> Rows:
        trees = self.trees
        tags = trees.upos.evaluate(VALUE.cast(POS, strict=False).to_physical().fill_null(OTHER))
        pos = tags.to_numpy().astype(np.intp)[trees.upos.codes]
        pos[participle] = ADJ
        copula = trees.related("cop")
        if self.grammar.adjectives_are_adverbs:
            pos[(pos == ADJ) & trees.related("advmod")] = ADV
            pos[(pos == ADV) & trees.has(copula) & trees.featuring("Degree")] = ADJ
        pos[copula & trees.tagged("AUX")] = VERB  # a support verb in "be under investigation"
        pos[trees.tagged("AUX") & trees.governs("obj") & ~trees.related("aux")] = VERB  # "hay dudas"
        fixed = trees.related("fixed")
        pos[trees.has(fixed) & (pos != VERB)] = OTHER
        pos[fixed | trees.related("case", "mark", "goeswith", *PARTICLES)] = OTHER
        inside = self._inside_names() & (pos != PROPN)
        name = trees.form.matching(r"^\p{Lu}") & ~self.title
        pos[inside] = np.where(name[inside], PROPN, OTHER)
        return pos

    def _inside_names(self) -> Mask:
        """The common words of "New York" and "Supreme Court"."""
        trees = self.trees
        flat, name = trees.related("flat"), trees.tagged("PROPN")
        capital = trees.capitalised
        if self.language.capitalises_nouns:
            capital = capital & ~trees.tagged("NOUN")
        inside = flat | trees.governs("flat:name") & trees.capitalised | trees.has(flat) & capital
        inside |= capital & name[trees.head] & trees.related("amod", "compound", "nmod", "advmod")
        if self.grammar.capitals_mark_names:
            adjective = capital & trees.tagged("ADJ")
            inside |= adjective | trees.has(adjective & trees.related("amod")) & capital
        return inside & ~trees.tagged("VERB") | flat

    def _lemmas(self, participle: Mask) -> Coded:
        trees, grammar = self.trees, self.grammar
        lemma = trees.lemma.map(rewritten(VALUE, grammar.notation).str.strip_chars().replace("", None))
        lemma = self._without_seams(lemma)
        missing = np.flatnonzero(lemma.where(VALUE.is_null())[:-1] & (self.pos[:-1] < PROPN))
        lemma = lemma.put(missing, trees.lower.unless(trees.capitalised, trees.form)[missing])
        lemma = self._with_particles(self._as_headwords(lemma, participle))
        declined = trees.tagged("ADJ") & bool(grammar.adjective_endings)  # "der Europäischen Union"
        names = np.flatnonzero((self.pos == PROPN) & ~declined)
        return lemma.put(names, trees.form[names])

    def _as_headwords(self, lemma: Coded, participle: Mask) -> Coded:
        """Where a dictionary departs from the treebanks: *frozen* is no form of *freeze*, and *gran* is *grande*."""
        trees, grammar, rows = self.trees, self.grammar, np.flatnonzero(participle)
        inflected = pl.Series((trees.related("amod") | trees.featuring("Number"))[rows])
        forms = trees.lower[rows]
        plain = forms.to_frame().select(rewritten(VALUE, grammar.participle)).to_series()
        lemma = lemma.put(rows, plain.zip_with(inflected, forms))
        own = np.flatnonzero(trees.lower.among(grammar.own_lemmas))
        lemma = lemma.put(own, trees.lower[own])
        if grammar.clitic_verbs:
            rows = np.flatnonzero(trees.lower.among(grammar.clitic_verbs) & self.verb)
            rows = rows[lemma[rows].str.to_lowercase().is_in(list(grammar.clitic_verbs)).to_numpy()]
            lemma = lemma.put(rows, trees.lower[rows].replace(grammar.clitic_verbs))
        if grammar.full_forms:
            full = trees.lowered.replace_strict(grammar.full_forms, default=VALUE)
            lemma = lemma.unless(self.adjective, lemma.map(full))
        return lemma

    def _with_particles(self, lemma: Coded) -> Coded:
        """ "Gave it up" has the verb *give up*, and "findet statt" has *stattfinden*."""
        trees = self.trees
        rows = np.flatnonzero(self.verb & (self.particle != trees.nobody))
        parts = pl.DataFrame(
            {"verb": lemma[rows], "particle": trees.lower[self.particle[rows]], "form": trees.lower[rows]}
        )
        verb, particle = casing.lower(pl.col("verb"), self.language.code), pl.col("particle")
        joined = verb.str.starts_with(particle) & ~pl.col("form").str.starts_with(particle)
        if self.grammar.particle_first:
            whole = particle + verb
        else:
            verb = verb.str.replace_all("_", " ")
            joined, whole = joined | verb.str.ends_with(" " + particle), verb + " " + particle
        return lemma.put(rows, parts.select(pl.when(joined).then(verb).otherwise(whole)).to_series())

    def _without_seams(self, lemma: Coded) -> Coded:
        """Dutch *uit_voeren* is *uitvoeren*, and *dorp_plein* has the *s* of its form *dorpspleinen*."""
        trees = self.trees
        rows = np.flatnonzero(lemma.matching("._."))
        if not len(rows):
            return lemma
        words = pl.DataFrame({"lemma": lemma[rows], "form": trees.lower[rows], "verb": self.verb[rows]})
        stated, form = pl.col("lemma"), pl.col("form")
        last = stated.str.extract("([^_]*)$")
        pieces = form.str.split(last.str.head(3))
        front = pieces.list.head(pieces.list.len() - 1).list.join(last.str.head(3))
        phrasal = pl.col("verb") & pl.Series(self.particle[rows] != trees.nobody)
        whole = (
            pl.when(form.str.contains("[_ ]") | phrasal & (not self.grammar.particle_first))
            .then(stated)
            .when(~pl.col("verb") & (front != ""))
            .then(front + last)
            .otherwise(stated.str.replace_all("_", ""))
        )
        return lemma.put(rows, words.select(whole).to_series())

    def _passive_pronouns(self) -> Mask:
        """ "Se toman medidas" has the verb *tomar*, not *tomarse*, however the pronoun is labelled."""
        trees, grammar = self.trees, self.grammar
        if not grammar.reflexive_passives:
            return np.zeros(trees.nobody + 1, bool)
        pronoun = trees.lower.among(grammar.reflexive_pronouns[:1]) & trees.related(*_PRONOUN_RELATIONS)
        noun = self.noun & ~trees.governs("case")
        subject, obj = trees.has(noun & trees.related("nsubj")), trees.has(noun & trees.related("obj"))
        alone = np.where(subject, ~obj, obj & ~trees.governs("nsubj"))
        return pronoun & (self.stem.among(grammar.reflexive_passives) & alone)[trees.head]

    def _reflexives(self) -> Rows:
        """The pronoun that is a part of each verb, as in "sich weigern"."""
        trees, grammar = self.trees, self.grammar
        pronoun = trees.lower.among(grammar.reflexive_pronouns)
        inherent = trees.labelled(*grammar.reflexive_relations) & ~trees.governs("nsubj:pass")[trees.head]
        inherent |= self.stem.among(grammar.reflexive_verbs)[trees.head] & trees.related(*_PRONOUN_RELATIONS)
        inherent |= self._reflexive_by_agreement()
        inherent &= ~self.passive_pronoun
        return trees.child(pronoun & inherent & self.verb[trees.head])

    def _reflexive_by_agreement(self) -> Mask:
        """The pronoun of "me refiero a", "se limiter à" and "wir beschäftigen uns mit", however it is labelled."""
        trees, grammar = self.trees, self.grammar
        if not grammar.reflexive_persons:
            return np.zeros(trees.nobody + 1, bool)
        pronoun = trees.lower.among(grammar.reflexive_pronouns) & trees.related(*_PRONOUN_RELATIONS)
        pronoun &= ~trees.related("expl:pass")
        pronoun &= ~trees.governs("conj")  # "sich und das Land befreien"
        other_object = trees.related("obj", "ccomp", "nsubj:pass", "aux:pass") & ~pronoun
        governing = trees.governs("obl", "advmod") & ~trees.has(other_object)
        rows = np.flatnonzero(pronoun & governing[trees.head])
        verb = trees.head[rows]
        clause = np.where(trees.related("xcomp")[verb], trees.head[verb], verb)
        finite = trees.either(trees.child(trees.related("aux") & trees.featuring("Person"))[clause], clause)
        found = np.zeros(trees.nobody + 1, bool)
        for word, features in grammar.reflexive_persons.items():
            agrees = [trees.featuring(*feature.split("="))[finite] for feature in features]
            found[rows] |= np.logical_and.reduce([trees.lower.among([word])[rows], *agrees])
        third = trees.lower.among(grammar.reflexive_pronouns[:1]) & trees.related("expl", "iobj")
        governs = self.stem.among(grammar.reflexive_with_preposition) & governing
        return found | third & governs[trees.head]

    def _with_pronouns(self) -> Coded:
        trees, lemma = self.trees, self.stem
        rows = np.flatnonzero(self.reflexive != trees.nobody)
        lemma = lemma.rewrite(rows, rewritten(trees.lowered, self.grammar.reflexive_lemma))
        for verb, (pronoun, existential) in self.grammar.existentials.items():
            rows = np.flatnonzero(
                lemma.among([verb]) & trees.has(trees.lower.among([pronoun]) & ~trees.related("obj"))
            )
            lemma = lemma.put(rows, existential)
        return lemma

    @property
    def adverbial(self) -> Mask:
        """Nouns of time, place and manner."""
        return self.key.among(self.grammar.adverbial_nouns)

    @property
    def title(self) -> Mask:
        """Words beside a name that are no part of it, with a full stop or without: "Dr.", "Inc"."""
        return self.trees.lower.among([title + stop for title in self.grammar.titles for stop in ("", ".")])

    def content_hashes(self, rows: Rows, last: int = ADV) -> pl.Series:
        """Null for the words whose part of speech comes after the `last`."""
        wanted = self.pos[rows] <= last
        return pl.select(pl.when(pl.Series(wanted)).then(pl.Series(self.hashes[rows] * wanted))).to_series()

    def tags(self, rows: Rows) -> pl.Series:
        return pl.Series(POS.categories, dtype=POS).gather(self.pos[rows])


def word_hashes(lemmas: pl.Series, pos: pl.Series, lang: str) -> Hashes:
    """What `Words.hashes` has for these words."""
    keys = lemmas.to_frame("value").select(casing.lower(VALUE, lang)).to_series()
    return mix(keys.hash().to_numpy(), pos.cast(POS, strict=False).to_physical().fill_null(OTHER).to_numpy())
