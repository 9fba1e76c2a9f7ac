"""What the vertical, TEI and word/TAG readers share: lines, XML attributes, sentence ends and spacing."""

import html
import re
from collections.abc import Sequence

import polars as pl

from lexgraph import languages, schema
from lexgraph.corpus.batch import POSITION, Batch, assemble
from lexgraph.corpus.formats.forests import with_one_root
from lexgraph.corpus.pieces import Piece, ReadOptions
from lexgraph.corpus.schemes import tagsets
from lexgraph.io import files

_VALUE = r"""\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'>]+)"""
_REFERENCE = re.compile(r"&#?\w{1,32};")
_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
_QUOTES = {"``": "“", "''": "”"}


def decoded(piece: Piece) -> str:
    return piece.context.decode() + files.decode(piece.data, piece.file.path, first_line=piece.first_line)


def split(shard: Sequence[Piece], texts: Sequence[str], separator: str) -> pl.DataFrame:
    """The `text` between the separators of each piece's text, with its `piece` and `line`."""
    first_lines = [piece.first_line - piece.context.count(b"\n") for piece in shard]
    parts = pl.DataFrame({"text": texts, "line": first_lines}).with_row_index("piece")
    parts = parts.with_columns(pl.col("text").str.split(separator)).explode("text")
    ends = pl.col("text").str.count_matches("\n", literal=True).cast(pl.Int64) + (separator == "\n")
    return parts.with_columns(line=pl.col("line") + (ends.cum_sum() - ends).over("piece"))


def unescaped(texts: pl.Series) -> pl.Series:
    escaped = texts.filter(texts.str.contains(_REFERENCE.pattern)).unique()
    plain = [_REFERENCE.sub(lambda found: html.unescape(found[0]), text) for text in escaped]
    return texts.replace(escaped, plain) if plain else texts


def attributes(tags: pl.DataFrame) -> pl.DataFrame:
    """A row with `name` and `value` for each attribute in the column `tag`, beside the other columns."""
    found = tags.with_columns(pl.col("tag").str.extract_all(rf"[^\s=<>\"']+{_VALUE}")).explode("tag")
    parts = pl.col("tag").str.splitn("=", 2)
    found = found.drop_nulls("tag").with_columns(
        name=parts.struct[0].str.strip_chars(), value=parts.struct[1].str.strip_chars()
    )
    value = pl.col("value")
    quoted = value.str.starts_with('"') | value.str.starts_with("'")
    found = found.with_columns(value=pl.when(quoted).then(value.str.slice(1).str.head(-1)).otherwise(value))
    return found.drop("tag").with_columns(unescaped(found["value"]))


def after_full_stop(form: pl.Expr) -> pl.Expr:
    """Words that start a sentence, to judge by the punctuation before them."""
    stop = form.str.contains(r"^[.!?…]+$")
    closed = stop.shift(1) | stop.shift(2) & form.shift(1).str.contains(r"""^(''|["”»«)])$""")
    return (closed & form.str.contains(r"^([\p{Lu}\p{Lo}\d¿¡“„]|``)")).fill_null(False)


def batch(
    words: pl.DataFrame, shard: Sequence[Piece], options: ReadOptions, metadata: pl.DataFrame | None = None
) -> Batch:
    """A batch from words that have their `piece`, `line` and `sentence`, and what else the file says.

    That is columns of `schema.TOKENS`, `document`, `sentence_id`, and a `fault` that spoils the sentence.
    A piece with no `space_after` gets ordinary spacing, so that its examples read well.
    """
    place: schema.Columns = {"piece": pl.UInt32, "fault": pl.String, **schema.SENTENCES}
    form = pl.col("form")
    words = schema.conform(words, {**schema.TOKENS, **place}).with_columns(
        form.replace(_BRACKETS | _QUOTES), sentence=pl.col("sentence").rle_id().cast(pl.UInt32)
    )
    grammar = languages.load(options.lang).grammar
    clings = form.shift(-1).str.contains(rf"(?i)^([,.;:!?…%)\]}}”]+|{grammar.enclitics})$")
    opens = form.str.contains(rf"(?i)^([(\[{{¿¡„$£]|{grammar.proclitics})$")
    quote = form == '"'
    odd = quote.cum_sum().over("sentence") % 2 == 1
    opens, clings = opens | quote & odd, clings | (quote & ~odd).shift(-1)
    guess = pl.when(pl.col("space_after").is_null().all().over("piece")).then(~clings & ~opens)
    words = words.with_columns(pl.coalesce("space_after", guess), written=pl.coalesce("written", form))
    piece = words["piece"].to_numpy().astype(int)
    words, chosen = tagsets.complete(words, piece, [each.file for each in shard], options)
    if words["head"].is_not_null().any():
        words = with_one_root(words)
    sources = pl.Series("source", [piece.file.source for piece in shard])
    sentences = words.filter(pl.col("sentence").is_first_distinct())
    if metadata is not None:
        metadata = metadata.with_columns(sources.gather(metadata["piece"]))
    faults = words.select("sentence", "line", reason="fault").drop_nulls("reason")
    sentences = sentences.with_columns(sources.gather(sentences["piece"]))
    return assemble(words, sentences, metadata, faults).assuming(shard, tagset=chosen)


def merged(words: pl.DataFrame, continues: pl.Expr, between: str = " ") -> pl.DataFrame:
    """The words, with each one that `continues` the word before it made a part of that."""
    words = words.with_columns(continues=continues.fill_null(False))
    if not words["continues"].any():
        return words.drop("continues")
    unit = (~pl.col("continues")).cum_sum()
    several = pl.col("continues") | pl.col("continues").shift(-1, fill_value=False)
    wholes = {
        name: pl.coalesce(name, "form").str.join(between).over(unit)
        for name in ("form", "lemma", "written")
        if name in words
    }
    if "space_after" in words:
        wholes["space_after"] = pl.col("space_after").last().over(unit)
    words = words.with_columns(
        pl.when(several).then(whole).otherwise(n).alias(n) for n, whole in wholes.items()
    )
    return words.filter(~pl.col("continues")).drop("continues")


def with_ditto_tags_merged(words: pl.DataFrame) -> pl.DataFrame:
    """CLAWS tags *in spite of* II31 II32 II33: one preposition, in three parts."""
    if "xpos" not in words or "head" in words:
        return words
    later = pl.col("xpos").str.contains(r"^(?i:II|RR|RG|RL|RT|RA|REX|CS|CC|BCL)[2-9][2-9]([_%@]|$)")
    return merged(words, later & (pl.col("sentence") == pl.col("sentence").shift()))


def head_positions(words: pl.DataFrame) -> pl.DataFrame:
    """Turn `head` from the `id` of a word of the same sentence, or 0 for none, into its position."""
    targets = words.select("sentence", head="id", position=POSITION).unique(
        ["sentence", "head"], keep="first"
    )
    found = words.join(targets, ["sentence", "head"], "left", maintain_order="left")
    # Any other head is outside the sentence, which `assemble` reports.
    unknown = pl.when(pl.col("head") == "0").then(0).when(pl.col("head").is_not_null()).then(-1)
    return found.with_columns(head=pl.coalesce("position", unknown).cast(pl.Int32)).drop("position")
