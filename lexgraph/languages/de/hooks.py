"""German: what data cannot say."""

import polars as pl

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
