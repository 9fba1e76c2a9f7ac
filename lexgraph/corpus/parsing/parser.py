"""Running a spaCy model, and turning its documents into a table of words."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import filterfalse, product, takewhile
from threading import Lock
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph import languages
from lexgraph.corpus.parsing.models import Model
from lexgraph.errors import LexgraphError

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

_UNUSED = ["ner", "senter", "entity_ruler", "entity_linker", "textcat", "textcat_multilabel", "spancat"]
_STRINGS = {"form": "ORTH", "lemma": "LEMMA", "upos": "POS", "xpos": "TAG", "feats": "MORPH", "deprel": "DEP"}


# The models were trained on typewriter punctuation.
_PLAIN = str.maketrans("’‘“”„", "''" + '"' * 3)
_INITIALS = re.compile(r"\b(?:[^\W\d_]\.){2,}")
"""The tokeniser keeps "U.S." in one piece, but not "U.s."."""
_ONE_AT_A_TIME = Lock()
_KINDS_KEPT = 200_000


def _unused(model: Model) -> list[str]:
    """Half the time of loading goes to the strings of all the words that have vectors.

    spaCy's usual components bring the strings that they need, but a lemmatizer of edit trees does not.
    """
    factories = re.findall(r'(?m)^factory = "(.*)"', (model.folder / "config.cfg").read_text("utf-8"))
    usual = {"tok2vec", "tagger", "morphologizer", "parser", "attribute_ruler", "lemmatizer", *_UNUSED}
    return [*_UNUSED, "strings"] if usual.issuperset(factories) else _UNUSED


class Pipeline:
    """A model without the components that lexgraph does not read, and with the short cuts of `networks.py`.

    The rules at the end of a pipeline, which take as long as its networks, run once for each kind of word.
    """

    def __init__(self, model: Model) -> None:
        import spacy
        from spacy.matcher import Matcher
        from spacy.pipeline import AttributeRuler, Lemmatizer

        from lexgraph.corpus.parsing import networks

        try:
            self.nlp = spacy.load(model.folder, exclude=_unused(model))
        except (OSError, ValueError, ImportError) as error:
            raise LexgraphError(f"The spaCy model {model.name} does not load: {error}") from error
        if hasattr(self.nlp.tokenizer, "max_cache_size"):
            self.nlp.tokenizer.max_cache_size = _KINDS_KEPT
        networks.hasten(self.nlp)
        last = takewhile(lambda one: isinstance(one[1], AttributeRuler | Lemmatizer), self.nlp.pipeline[::-1])
        self.rules = dict(list(last)[::-1])
        self.word_rules: list[tuple[Callable[[Doc], Doc], Callable[[str], bool] | None]] = []
        """Each with the forms that it treats apart, if it treats all others alike."""
        self.in_context = Matcher(self.nlp.vocab)
        """Finds the places where a rule may look at more than one word."""
        for rule in self.rules.values():
            if isinstance(rule, AttributeRuler):
                for pattern in filterfalse(_sees_one_word, rule.patterns):
                    self.in_context.add("rule", _loosened(pattern))
                if patterns := list(filter(_sees_one_word, rule.patterns)):
                    ruler = AttributeRuler(self.nlp.vocab)
                    ruler.add_patterns(patterns)
                    self.word_rules.append((ruler, _named_forms(patterns)))
            elif isinstance(rule, Lemmatizer):
                if rule.lookups.has_table("lemma_index"):  # its lists are searched for every candidate lemma
                    index = rule.lookups.get_table("lemma_index")
                    index.update({pos: frozenset(lemmas) for pos, lemmas in index.items()})
                self.word_rules.append((rule, None))
        self.known = pl.DataFrame(
            schema=dict.fromkeys([*_STRINGS, *(f"{name}_new" for name in _STRINGS)], pl.String)
        )

    def __call__(self, texts: Iterable[str]) -> pl.DataFrame:
        from lexgraph.corpus.parsing import networks

        docs = list(map(self.nlp.make_doc, texts))
        for name, component in self.nlp.pipeline:
            docs = docs if name in self.rules else networks.annotate(component, docs)
        waiting = ~pl.Series(np.concatenate([np.zeros(0, bool), *map(self._rule_in_context, docs)]))
        found, kind = words(docs), list(_STRINGS)
        new = found.filter(waiting).select(kind).unique().join(self.known, kind, "anti", nulls_equal=True)
        self.known = pl.concat([self.known, new.hstack(self._ruled(new).rename(lambda name: f"{name}_new"))])
        ruled = found.join(self.known, kind, "left", nulls_equal=True, maintain_order="left")
        self.known = self.known.head(_KINDS_KEPT)
        ruled = ruled.with_columns(
            pl.when(waiting).then(f"{name}_new").otherwise(name).alias(name) for name in kind
        )
        return ruled.select(found.columns)

    def _rule_in_context(self, doc: "Doc") -> NDArray[np.bool_]:
        """Apply all rules to the words that `in_context` finds, and say which these are."""
        found = np.zeros(len(doc), bool)
        for _, start, end in self.in_context(doc) if len(self.in_context) else ():
            found[start:end] = True
        if found.any():
            runs = np.flatnonzero(np.diff(found, prepend=False, append=False)).reshape(-1, 2).tolist()
            for (start, end), rule in product(runs, self.rules.values()):
                _apply(rule, doc[start:end])
        return found

    def _ruled(self, kinds: pl.DataFrame) -> pl.DataFrame:
        """Of the forms that a rule does not name, one stands for all."""
        for rule, named in self.word_rules:
            alike = pl.Series(
                [named is not None and not named(form) for form in kinds["form"]], dtype=pl.Boolean
            )
            asked = kinds.with_columns(
                form=pl.when(alike).then(pl.col("form").filter(alike).first()).otherwise("form"),
                lemma=pl.when(~alike).then("lemma"),
            )
            distinct = asked.unique()
            answers = distinct.hstack(self._applied(rule, distinct).rename(lambda name: f"{name}_new"))
            ruled = asked.join(answers, kinds.columns, "left", nulls_equal=True, maintain_order="left")
            ruled = ruled.select(pl.col(f"{name}_new").alias(name) for name in kinds.columns)
            kinds = ruled.with_columns(kinds["form"], pl.col("lemma").fill_null(kinds["lemma"]))
        return kinds

    def _applied(self, rule: "Callable[[Doc], Doc]", kinds: pl.DataFrame) -> pl.DataFrame:
        from spacy.tokens import Doc

        forms, lemmas, upos, xpos, feats, labels = (column.fill_null("").to_list() for column in kinds)
        doc = Doc(
            self.nlp.vocab,
            forms,
            lemmas=lemmas,
            pos=upos,
            tags=xpos,
            morphs=feats,
            sent_starts=[True] * len(forms),
        )
        for word, label in zip(doc, labels, strict=True):
            word.dep_ = label
        return words([rule(doc)]).select(kinds.columns)


def _apply(rule: Any, span: "Span") -> None:
    """A lemmatizer takes any run of words, but a ruler changes them by their place in the document."""
    if hasattr(rule, "match"):
        shifted = [(*which, start + span.start, end + span.start) for *which, start, end in rule.match(span)]
        rule.set_annotations(span.doc, shifted)
    else:
        rule(span)


def _loosened(rule: Any) -> list[list[dict[str, Any]]]:
    """Its patterns with only the tests for one value, since the others call Python for every word."""

    def plain(word: dict[str, Any]) -> dict[str, Any]:
        return {name: test for name, test in word.items() if "OP" in word or not isinstance(test, dict)}

    return [list(map(plain, pattern)) for pattern in rule["patterns"]]


def _named_forms(patterns: list[Any]) -> Callable[[str], bool] | None:
    """A test for the forms that some one-word rules name. None if they ask anything else of a word's text."""
    forms: set[str] = set()
    expressions: list[Any] = [r"^\s+$"]
    for attribute, test in (each for rule in patterns for one in rule["patterns"] for each in one[0].items()):
        if attribute not in ("ORTH", "TEXT", "LOWER", "LEMMA"):
            continue
        for operator, value in (test if isinstance(test, dict) else {"IN": [test]}).items():
            if attribute == "LEMMA" or operator not in ("IN", "NOT_IN", "REGEX") or isinstance(value, dict):
                return None
            if operator == "REGEX":
                expressions.append(value)
            else:
                forms.update(value)
    searched = list(map(re.compile, expressions))
    return lambda form: any(
        text in forms or any(one.search(text) for one in searched) for text in {form, form.lower()}
    )


def _sees_one_word(rule: Any) -> bool:
    own = {"ORTH", "TEXT", "LOWER", "LEMMA", "TAG", "POS", "MORPH", "DEP", "IS_SPACE"}
    return all(len(one) == 1 and {*one[0], *rule["attrs"]} <= own for one in rule["patterns"])


_load = lru_cache(maxsize=1)(Pipeline)


def run(model: Model, texts: list[str]) -> pl.DataFrame:
    """The words of some passages, as the model parses them and as the text spells them."""
    with _ONE_AT_A_TIME:
        found = _load(model)(_familiar(text, model.lang) for text in texts)
    return found.with_columns(form=as_written(found, texts))


def as_written(words: pl.DataFrame, texts: list[str]) -> pl.Series:
    whole, places = "".join(texts), zip(words["offset"], words["form"].str.len_chars(), strict=True)
    return pl.Series([whole[at : at + length] for at, length in places], dtype=pl.String)


def _familiar(text: str, lang: str) -> str:
    """The text as a model expects it, of the same length. In capitals, a headline would be all names."""
    if dash := languages.load(lang).parser.dash:
        text = re.sub(dash, "—", text)
    quiet = text
    if text.isupper() and text.count(" ") > 2:
        quiet = _INITIALS.sub(lambda letters: letters[0].upper(), text.capitalize())
    return (quiet if len(quiet) == len(text) else text).translate(_PLAIN)


def words(docs: Iterable["Doc"]) -> pl.DataFrame:
    """A row for each token. `offset` counts characters through all the documents; `link` is the head's distance."""
    arrays, names, length = [np.zeros((0, len(_STRINGS) + 5), np.uint64)], {0: ""}, 0
    for number, doc in enumerate(docs):
        array: Any = doc.to_array([*_STRINGS.values(), "HEAD", "SPACY", "SENT_START", "IDX", "LENGTH"])
        if not len(array):
            continue
        keys = set(array[:, : len(_STRINGS)].ravel().tolist()).difference(names)
        names.update((key, doc.vocab.strings[key]) for key in keys)
        array[:, -2] += length
        length = int(array[-1, -2] + array[-1, -1] + array[-1, -4])
        array[:, -1], array[0, -3] = number, 1
        arrays.append(array)
    table = np.concatenate(arrays)
    link, space, opens, offset, document = table[:, len(_STRINGS) :].astype(np.int64).T
    known = np.array(sorted(names), np.uint64)
    strings = pl.Series([names[key] or None for key in known.tolist()], dtype=pl.String)
    columns = {name: strings.gather(np.searchsorted(known, table[:, at])) for at, name in enumerate(_STRINGS)}
    return pl.DataFrame(
        {
            **columns,
            "link": link,
            "space_after": space > 0,
            "opens": opens > 0,
            "offset": offset,
            "doc": document,
        }
    ).with_columns(pl.col("feats").replace("_", None))
