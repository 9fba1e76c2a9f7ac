"""Which line ends of running text are only the wrapping of a paragraph, and which hyphens only divide a word.

A line is judged with the few lines around it, so headlines, one sentence to a line and wrapped prose can
all stand in one file. The expressions read a table of the lines that have `text`, each with the `row` of
its document, the `gap` of blank lines below it, and whether markup has `closed` its paragraph.
"""

import polars as pl

from lexgraph import languages
from lexgraph.corpus.parsing.vocabulary import is_word

NEARBY = 13
"""So many lines, with the one in their middle, show how that part of a text is laid out."""

_WIDEST_USUAL_WRAP = 130
_NARROWEST_WRAP = 20
_LONGEST_USUAL_SENTENCE = 500
_CLOSERS = "\"'”’“»«)\\] "
_SOFT_HYPHENS = "\u00ad¬⸗"

_TEXT = pl.col("text")
_NEXT = _TEXT.shift(-1).fill_null("")
_LAST = pl.col("row").ne_missing(pl.col("row").shift(-1))
_WIDTH, _RUNS_ON = pl.col("width"), pl.col("runs_on")


def _count(test: pl.Expr, among: int = NEARBY) -> pl.Expr:
    return test.cast(pl.Int32).rolling_sum(among, min_samples=1, center=True).over("row")


def without_numbers(lines: pl.DataFrame) -> pl.DataFrame:
    """Take off the numbers that count the lines."""
    numbered = r"^[(\[]?(\d{1,9})(?:[.:|)\]]? (\S)|[;,|](\D))"
    number = _TEXT.str.extract(numbered).cast(pl.Int64)
    follows = ((number.diff() == 1) & ~_LAST.shift()).fill_null(False)
    counts = follows | follows.shift(-1, fill_value=False)
    # The items of a list are sentences of their own, unlike the numbered lines of a transcript.
    item = counts & _TEXT.str.contains(r"^\(?\d+[.)] ")
    return lines.with_columns(
        pl.when(counts).then(_TEXT.str.replace(numbered, "${2}${3}")).otherwise(_TEXT).alias("text"),
        closed=pl.col("closed") | item.shift(-1, fill_value=False),
    )


def with_ends(lines: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The lines, and whether each `ends` a passage."""
    listed = languages.load(lang).grammar.abbreviations
    abbreviation = rf"(^|[\s(])(\p{{Lu}}\p{{Ll}}?|\pL+\.\pL|\d\d?|{listed})\.$"
    stop = _TEXT.str.contains(f"[.!?…][{_CLOSERS}]*$") & ~_TEXT.str.contains(abbreviation)
    measured = lines.with_columns(
        width=_TEXT.str.len_chars().cast(pl.Int64),
        open=~stop & ~_LAST & ~pl.col("closed"),
        runs_on=~stop & ~_LAST & _NEXT.str.contains(r"^[\"'“‘„(]?\p{Ll}"),
    ).with_columns(
        margin=_WIDTH.rolling_quantile(0.7, "higher", window_size=NEARBY, min_samples=1, center=True).over(
            "row"
        )
    )
    with_next_word = _WIDTH + 1 + _NEXT.str.find(" |$")
    full = (with_next_word >= 0.8 * pl.col("margin")) & (_WIDTH <= 1.2 * pl.col("margin"))
    widest = _WIDTH.rolling_max(NEARBY, min_samples=1, center=True).over("row")
    full_stop = _TEXT.str.contains(r"\w\w[\"”’)]?\.(\W|$)")
    measured = measured.with_columns(full=full & (with_next_word >= _NARROWEST_WRAP)).with_columns(
        even=_count(pl.col("open") & pl.col("full")) >= pl.max_horizontal(0.7 * _count(pl.col("open")), 1),
        # Prose has a full stop in every few hundred characters.
        punctuated=_count(full_stop, 3 * NEARBY) * _LONGEST_USUAL_SENTENCE >= _count(_WIDTH, 3 * NEARBY),
        flush=with_next_word > 0.95 * widest.clip(_NARROWEST_WRAP),
    )
    item = _NEXT.str.contains(r"^([•*·–—-]|\d\d?[.)]) ")
    wrapped = pl.when(pl.col("gap") > 0).then(_over_blank_lines()).otherwise(_into_next_line())
    divided = _TEXT.str.contains(rf"\pL[-{_SOFT_HYPHENS}]$") & (_RUNS_ON | (pl.col("gap") == 0))
    return lines.with_columns(measured.select(ends=~pl.col("open") | item | ~(wrapped | divided)).to_series())


def _in_prose() -> pl.Expr:
    """A full line among other full lines that run on and have full stops."""
    return pl.col("full") & pl.col("even") & pl.col("punctuated") & (_count(_RUNS_ON) > 0)


def _over_blank_lines() -> pl.Expr:
    """In double spacing, and at the end of a page."""
    double_spaced = _count(pl.col("gap") == 0) <= 1
    mid_sentence = (
        _TEXT.str.contains(r"^\W*\p{Lu}.* \p{Ll}") & pl.col("punctuated") & _NEXT.str.contains(r"[.!?]")
    )
    return _in_prose() & (_RUNS_ON | double_spaced) | _RUNS_ON & mid_sentence


def _into_next_line() -> pl.Expr:
    lines = _count(_WIDTH > 0)
    prose = pl.col("even") & pl.col("punctuated")
    headlines = (lines >= 3) & (_count(_TEXT.str.contains(r"^\W*[\p{Lu}\d]")) >= 0.9 * lines) & ~prose
    utterances = (lines >= 5) & ~pl.col("punctuated") & (_count(pl.col("flush")) < 0.75 * lines)
    titles = _TEXT.str.contains(r"\p{Ll}") & ~(_TEXT + " " + _NEXT).str.contains(r" \p{Ll}{4}") & ~prose
    # If the next word would have fitted easily, the line was not wrapped.
    short = _WIDTH + _NEXT.str.find(" |$") + 10 < _NEXT.str.len_chars()
    heading = ~_TEXT.str.contains(r"\p{Ll}") & _NEXT.str.contains(r"\p{Ll}")
    fresh = _NEXT.str.contains(r"^\W*[\p{Lu}\d]") & (short & ~_in_prose() | heading | titles)
    too_wide = (_WIDTH > _WIDEST_USUAL_WRAP) & ~_in_prose() & ~(_RUNS_ON & pl.col("punctuated"))
    word_by_word = (_count(_TEXT.str.contains(" ")) == 0) & (_count(_TEXT == ".", 5 * NEARBY) > 0)
    return (
        word_by_word | _TEXT.str.contains("[,;]$") & ~too_wide | ~(headlines | utterances | fresh | too_wide)
    )


def joined(lines: pl.DataFrame, lang: str) -> pl.DataFrame:
    """Each line's `text` as it goes into its passage: with a space after it, unless a word goes on."""
    conjunction = languages.load(lang).grammar.after_suspended_hyphen
    hyphen = _TEXT.str.contains(r"\pL-$") & ~_NEXT.str.contains(rf"^({conjunction})\s") & ~pl.col("ends")
    halves = lines.select(
        pl.when(hyphen).then(_TEXT.str.extract(r"([\pL-]+)-$")).alias("first"),
        second=_NEXT.str.extract(r"^[\w-]+", 0),
    )
    spelled = set(lines["text"].str.extract_all(r"\pL+(?:-\pL+)+").explode().drop_nulls().str.to_lowercase())
    own = [bool(a and b and _has_hyphen(a, b, spelled, lang)) for a, b in halves.iter_rows()]
    text = (
        pl.when(hyphen & halves["second"].is_not_null())
        .then(pl.when(pl.Series(own, dtype=pl.Boolean)).then(_TEXT).otherwise(_TEXT.str.head(-1)))
        .when("ends")
        .then(_TEXT)
        .when(_TEXT.str.contains(rf"\pL[{_SOFT_HYPHENS}]$"))
        .then(_TEXT.str.head(-1))
        .otherwise(_TEXT + " ")
    )
    # Where lines were joined before, the hyphen stands in the middle of one.
    inside = text.str.replace_all(rf"(\pL)[{_SOFT_HYPHENS}] ?(\p{{Ll}})", "${1}${2}")
    return lines.with_columns(text=inside.str.replace_all("\u00ad", "", literal=True))


def _has_hyphen(first: str, second: str, spelled: set[str], lang: str) -> bool:
    """Whether a word is written with the hyphen at which it was divided, as *well-known* is."""
    if second[0].isdigit() or first.isupper() != second.isupper() or second.istitle():
        return True
    a, b = first.lower().rpartition("-")[2], second.lower().partition("-")[0]
    if f"{first}-{second}".lower() in spelled:
        return True
    if is_word(f"{a}-{b}", lang) and len(a) > 2:  # not to-day
        return True
    if is_word(a + b, lang):
        return False
    open_compound = not languages.load(lang).grammar.closed_compounds
    return open_compound and min(len(a), len(b)) > 1 and is_word(a, lang) and is_word(b, lang)
