"""German: what data cannot say."""

import polars as pl

from lexgraph.languages import Language
from lexgraph.linguistics.trees import Trees

_PLURALS_IN_N = (
    "(?i)(e|[^m]ent|ant|ist|[^o]or|staat|krat|soldat|didat|plomat|mensch|herr|nachbar|bauer|held|fürst|typ|graf"
    "|graph|nom|see|ohr|bett|hemd|schmerz|nerv|strahl|zins|insekt|muskel)$"
)


def nominative_plural(dative: pl.Expr, lemma: pl.Expr, feminine: pl.Expr) -> pl.Expr:
    """ "Vorschlägen" and "Gebieten" lose their *n*, but "Staaten" and "Fragen" have it in every case."""
    plain_form, plain_lemma = (word.str.replace_many(list("äöüÄ"), list("aouA")) for word in (dative, lemma))
    unchanged = dative.str.starts_with(lemma)
    umlaut = ~unchanged & plain_form.str.starts_with(plain_lemma)
    strong = unchanged & ~feminine & ~lemma.str.contains(_PLURALS_IN_N)
    loses = (umlaut | strong) & (dative.str.len_chars() > lemma.str.len_chars())
    return pl.when(loses).then(dative.str.strip_suffix("n")).otherwise(dative)


def ambiguous_cases(trees: Trees, language: Language) -> None:
    """In "die Stadt baut die Schule", the model may find two subjects, or two objects and no subject."""
    subject, obj, verb = trees.labelled("nsubj"), trees.labelled("obj"), trees.head
    second = subject & (trees.child(subject)[verb] != trees.row) & trees.tagged("NOUN")
    trees.relabel(second & (trees.tagged("VERB") & ~trees.has(obj))[verb], "obj")
    first = obj & (trees.child(obj, last=True)[verb] != trees.row)
    trees.relabel(first & (trees.finite & ~trees.has(subject) & ~trees.labelled("conj"))[verb], "nsubj")
