"""StarDict 3.0.0, with articles in XDXF, which sdcv can show as well as GoldenDict."""

import string
import struct
from pathlib import Path

import polars as pl

from lexgraph.errors import in_file
from lexgraph.io import files, outputs
from lexgraph.lexicon.entries import ELSEWHERE
from lexgraph.publish.dictionaries import phrasing, templating
from lexgraph.publish.dictionaries.content import Dictionary, Part
from lexgraph.publish.dictionaries.templating import WORD, around, joined, nest, only

MAX_KEY_BYTES = 255
MAX_TEXT_BYTES = 2**32 - 1

# A reader would prefer these, if they were made from an earlier export, to the new files.
DERIVED = (".dict.dz", ".idx.gz", ".idx.oft", ".syn.oft")

xdxf = templating.Syntax(templating.PICTURES | templating.ENTITIES)


def write(dictionary: Dictionary, path: Path) -> list[Path]:
    if path.is_dir():
        path /= dictionary.snapshot.path.resolve().stem
    stem = path.with_suffix("") if path.suffix.lower() == ".ifo" else path
    if stem.suffix.lower() in files.COMPRESSED or (path.exists() and not path.is_file()):
        raise in_file(path, None, "a StarDict dictionary is four plain files. Give a name that ends in .ifo.")
    paths = [Path(f"{stem}{suffix}") for suffix in (".ifo", ".idx", ".syn", ".dict")]
    derived = [Path(f"{stem}{suffix}") for suffix in DERIVED]
    outputs.refuse_strays(paths[0], derived)
    with outputs.replacing_together(paths) as (about, index, synonyms, text):
        sizes = []
        for part in dictionary.parts():
            articles = _articles(
                part, ELSEWHERE if dictionary.snapshot.is_dictionary else "sense not determined"
            )
            text.write(templating.rendered(articles, pl.col("article")).encode())
            sizes.append(articles.select(word="lemma", size=pl.col("article").str.len_bytes().cast(pl.Int64)))
        # A word's parts of speech follow each other, and make one article.
        words = pl.concat(sizes).group_by("word", maintain_order=True).agg(pl.sum("size"))
        if words["size"].sum() > MAX_TEXT_BYTES:
            raise in_file(path, None, "the text is more than StarDict's 4 GB. Export fewer collocations.")
        words = _in_index_order(words.with_columns(offset=pl.col("size").cum_sum() - pl.col("size")))
        phrases = _phrases(dictionary, words)
        size = index.write(_records(words, "offset", "size"))
        synonyms.write(_records(phrases, "place"))
        about.write(_description(dictionary, words.height, phrases.height, size).encode())
    for stale in derived:
        stale.unlink(missing_ok=True)
    return paths


def _description(dictionary: Dictionary, words: int, phrases: int, index_bytes: int) -> str:
    facts = {
        "version": "3.0.0",
        "bookname": dictionary.title.translate(str.maketrans(templating.PICTURES)),
        "wordcount": words,
        "synwordcount": phrases,
        "idxfilesize": index_bytes,
        "description": xdxf.text("{}", " ".join(dictionary.credits)),
        "sametypesequence": "x",
    }
    return "StarDict's dict ifo file\n" + "".join(f"{name}={value}\n" for name, value in facts.items())


def _in_index_order(table: pl.DataFrame) -> pl.DataFrame:
    """Readers bisect by `g_ascii_strcasecmp`, then `strcmp`. A key has no NUL, and a limited length."""
    keys = table["word"].str.replace_all("\0", templating.PICTURES["\0"])
    long = keys.filter(keys.str.len_bytes() > MAX_KEY_BYTES).unique()
    keys = keys.replace({key: key.encode()[:MAX_KEY_BYTES].decode(errors="ignore") for key in long})
    folded = pl.col("key").str.replace_many(list(string.ascii_uppercase), list(string.ascii_lowercase))
    return table.with_columns(key=keys).sort(folded, "key", maintain_order=True)


def _phrases(dictionary: Dictionary, words: pl.DataFrame) -> pl.DataFrame:
    """Each wording leads to the article that has its examples."""
    homes = (
        dictionary.all.items.filter("home")
        .join(dictionary.all.entries, on="n")
        .select("wording", word="lemma")
    )
    found = homes.join(words.with_row_index("place"), on="word").select("place", word="wording")
    return _in_index_order(found.unique().sort("place", "word"))


def _records(table: pl.DataFrame, *numbers: str) -> bytes:
    pack = struct.Struct(">x" + "I" * len(numbers)).pack
    return b"".join(key.encode() + pack(*rest) for key, *rest in table.select("key", *numbers).iter_rows())


def _articles(part: Part, ungrouped: str) -> pl.DataFrame:
    examples = templating.marked(part.examples, xdxf, xdxf("<b>{}</b>", WORD), xdxf("<b>{}</b>", WORD))
    place = pl.coalesce(pl.col("line").cast(pl.String), "document")
    source = pl.concat_str("source", place, separator=":", ignore_nulls=True).replace("", None)
    example = joined(around("      <ex>", "marked", "</ex>"), xdxf(' <c c="gray">[{}]</c>', source), "\n")
    see = pl.when("other_listed").then(xdxf("<kref>{}</kref>", "other")).otherwise(xdxf("{}", "other"))
    function = pl.col("function")
    item = joined(
        only(pl.struct("sense_id", "heading").rle_id().is_first_distinct(), xdxf("  <i>{}</i>\n", "heading")),
        xdxf("    <b>{}</b>", "pattern"),
        xdxf(" — <abr>{}</abr>", function),
        only(function.is_not_null() & ~pl.col("keyword"), " of " + see),
        xdxf(": {}", "meaning"),
        xdxf(' <c c="gray">({})</c>', "remarks"),
        only(function.is_null() & ~pl.col("home"), " → " + see),
        "\n",
        pl.col("examples"),
    )
    senses = nest(part.senses, nest(part.items, examples, "item", examples=example), "sense_id", items=item)
    described = pl.concat_str("gloss", "definition", separator=": ", ignore_nulls=True).replace("", None)
    unknown = only(pl.col("group").is_null(), ungrouped)
    described = pl.coalesce(unknown, described, pl.format("the wordnet's sense {}", "rank"))
    alone = (pl.len().over("n") == 1) & pl.col("group").is_null()
    heading = only(~alone, joined(xdxf("<b>{}.</b>", "group_number"), xdxf(" {}", described), "\n"))
    articles = nest(part.entries.filter("listed"), senses, "n", senses=joined(heading, pl.col("items")))
    articles = nest(articles, part.frames, "n", frames=xdxf("    {}\n", phrasing.frame_line()))
    article = joined(
        xdxf("<b>{}</b> <i>{}</i>\n", "lemma", "pos_name"),
        pl.col("senses"),
        around("<b>frames</b>\n", "frames", ""),
    )
    return articles.select("lemma", article=article)
