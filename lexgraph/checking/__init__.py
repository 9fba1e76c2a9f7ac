"""Finding the wrong collocates in a text, and suggesting the right ones."""

import os
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import polars as pl

from lexgraph import languages, schema
from lexgraph.arguments import checked
from lexgraph.checking import instances, judging, rewording
from lexgraph.checking.places import Original
from lexgraph.corpus import UNCLEAR_LANGUAGE, Batch, ReadOptions, open_corpus
from lexgraph.corpus.batch import LANGUAGE
from lexgraph.corpus.parsing import models, pipeline
from lexgraph.corpus.pieces import CorpusFile
from lexgraph.errors import LexgraphError
from lexgraph.io import files
from lexgraph.io.files import StrPath
from lexgraph.languages import headings
from lexgraph.lexicon.snapshot import Snapshot
from lexgraph.linguistics.inventory import FREE

COLUMNS: schema.Columns = {
    "file": pl.String,
    "line": pl.Int64,
    "column": pl.Int64,
    **dict.fromkeys(("text", "base", "collocate", "lf"), pl.String),
    "suggestions": pl.List(pl.String),
    "reason": pl.String,
}


class Finding(NamedTuple):
    file: str | None
    line: int | None
    column: int | None
    """Where `text` starts, in characters from 1. None where the file is no running text."""
    text: str
    base: str
    collocate: str
    lf: str
    suggestions: list[str]
    reason: str
    corrections: list[str]
    """`text` with each suggestion."""
    why: str
    """This and `example` are parts of `reason`."""
    example: str
    in_lexicon: bool
    before: str
    """This and `after` are the rest of the sentence."""
    after: str


class Report(NamedTuple):
    findings: list[Finding]
    notes: list[str]
    """What was not checked."""
    sentences: int
    """How many were."""

    def table(self) -> pl.DataFrame:
        return pl.DataFrame([each[: len(COLUMNS)] for each in self.findings], dict(COLUMNS), orient="row")


@checked
def check(
    source: str | Path | Sequence[StrPath],
    *,
    lang: str | None = None,
    lexicon: StrPath | None = None,
    encoding: str | None = None,
) -> pl.DataFrame:
    """The likely wrong collocates in a text or in files, each with its place, suggestions and a reason.

    A string is a text unless it is, or looks like, a file's name. A `lexicon` adds to the built-in dictionary.
    Without `lang`, the language is the lexicon's, or else the one that the text is plainly in.
    """
    snapshot = None if lexicon is None else Snapshot(lexicon)
    if isinstance(source, str) and not (
        os.path.lexists(source) or re.fullmatch(r"\S+|.*\w\.[a-z]{2,6}", source)
    ):
        report = of_text(source, lang, snapshot)
    else:
        report = of_files(source, lang, snapshot, encoding)
    for note in report.notes:
        warnings.warn(note, stacklevel=3)
    return report.table()


def of_text(text: str, lang: str | None, lexicon: Snapshot | None, name: str | None = None) -> Report:
    """Nothing of the text is kept on disk."""
    if not (lang := _stated(lang, lexicon) or languages.guess(text)):
        raise LexgraphError(UNCLEAR_LANGUAGE)
    _refuse_unknown(lang)
    models.require_extra()
    texts = pl.DataFrame({"text": [text], "source": [name or ""], "line": [1], "counts_lines": [True]})
    batch = pipeline.parse_texts(texts, ReadOptions(lang), keep=False)
    found = list(_findings(batch, lang, lexicon, {name or "": Original(name, text)}))
    return Report(found, _notes(batch), batch.sentences.height)


def of_files(
    paths: StrPath | Sequence[StrPath],
    lang: str | None,
    lexicon: Snapshot | None,
    encoding: str | None = None,
) -> Report:
    corpus = open_corpus(paths, ReadOptions(_stated(lang, lexicon), encoding), assume_english=False)
    _refuse_unknown(lang := corpus.options.lang)
    found: list[Finding] = []
    notes, sentences = [*corpus.warnings, *(f"Not checked: {each}" for each in corpus.passed_over)], 0
    for unit in corpus.units:
        running = unit.format.name in ("text", "html", "subtitles", "docx", "odt", "epub")
        originals = {file.source: _original(file, encoding, running) for file in unit.files}
        for shard in unit.shards():
            batch = shard.read()
            found += _findings(batch, lang, lexicon, originals)
            notes += _notes(batch)
            sentences += batch.sentences.height
    return Report(found, notes, sentences)


def _original(file: CorpusFile, encoding: str | None, running: bool) -> Original:
    """In a document, a line is a paragraph."""
    name = file.source if file.archive else str(file.path)
    if not running:
        return Original(name)
    with files.open_bytes(file.converted or file.path) as stream:
        text = stream.read().decode(encoding if encoding and not file.converted else "utf-8", "replace")
    return Original(name, text.removeprefix("\ufeff"))


def _stated(lang: str | None, lexicon: Snapshot | None) -> str:
    """Empty if the text itself must tell."""
    code = languages.code(lang) if lang else lexicon.lang if lexicon else ""
    if code:
        _refuse_unknown(code)
    if lexicon is not None and lexicon.lang != code:
        raise LexgraphError(
            f"The lexicon is in {lexicon.lang}, and the text in {code}. Check --lang and --lexicon."
        )
    return code


def _refuse_unknown(lang: str) -> None:
    if lang not in (known := languages.having("confusions.toml")):
        raise LexgraphError(f"Texts in {lang} cannot be checked. The checker knows {', '.join(known)}.")


def _notes(batch: Batch) -> list[str]:
    foreign = batch.unused.filter(lack=LANGUAGE).select("source", "line", "value")
    notes = []
    for source, line, other in foreign.rows():
        place = ", ".join(filter(None, (source, line and f"{'line' if source else 'Line'} {line}")))
        notes.append(f"{place}: a passage looks like {other}, and was not checked.")
    return notes


def _findings(
    batch: Batch, lang: str, lexicon: Snapshot | None, originals: Mapping[str, Original]
) -> Iterator[Finding]:
    """`originals` has the text of each of the batch's sources."""
    if batch.tokens.is_empty():
        return
    errors = judging.errors(instances.find(batch, lang), lang, lexicon)
    once = pl.col("instance") == pl.col("instance").first().over("sentence", "collocate_start")
    for options in errors.filter(once).partition_by("instance"):
        rows = options.to_dicts()
        best, (start, end) = rows[0], rewording.span(rows[0])
        original, sentence = originals[best["source"]], best["text"]
        line, column = original.locate((best["line"], best["sentence"]), sentence, best["line"], start)
        corrections = [rewording.corrected(row, lang) for row in rows]
        why, example = _why(best), _example(best, lexicon)
        base, collocate = best["headword"], best["collocate"]
        yield Finding(
            *(original.name, line, column, sentence[start:end], base, collocate, best["lf"]),
            suggestions=options["value"].to_list(),
            reason=f"{why} Try {' or '.join(f'“{each}”' for each in corrections)}. {example}",
            corrections=corrections,
            why=why,
            example=example,
            in_lexicon=bool(best["id"]),
            before=sentence[:start],
            after=sentence[end:],
        )


def _why(row: rewording.Row) -> str:
    """The paraphrase of a verb's function, such as “to do, have”, would tell a learner little."""
    unknown = f"“{row['collocate']}” is not known with “{row['headword']}”"
    if row["lf"] == FREE or (row["confused"] and row["family"].startswith("verb")):
        return f"{unknown}, and learners often write it for “{row['value']}”."
    return f"{unknown}, which has other words for “{headings.choose('en').paraphrase(row['lf'])}”."


def _example(row: rewording.Row, lexicon: Snapshot | None) -> str:
    if lexicon is not None and row["id"] and (quoted := lexicon.examples([row["id"]])).height:
        return f"From the lexicon: “{quoted['text'][0]}”"
    return f"From the {'lexicon' if row['id'] else 'dictionary'}: “{rewording.plain(row)}”"
