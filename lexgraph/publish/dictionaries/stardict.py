"""StarDict 3.0.0, with articles in XDXF, which sdcv can show as well as GoldenDict."""

import string
import struct
from pathlib import Path

import polars as pl

from lexgraph.errors import in_file
from lexgraph.io import files, outputs
from lexgraph.lexicon import layout
from lexgraph.publish.dictionaries import phrasing, templating
from lexgraph.publish.dictionaries.content import Dictionary, Part
from lexgraph.publish.dictionaries.templating import around, joined, nest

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
            articles = _articles(dictionary, part)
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
        "bookname": templating.legible(dictionary.title),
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


def _articles(dictionary: Dictionary, part: Part) -> pl.DataFrame:
    linked, headings = set(part.items.filter("other_listed")["other"]), dictionary.headings
    texts = [
        xdxf.text(
            "<b>{}</b> <i>{}</i>{}\n",
            article.lemma,
            headings.parts_of_speech[article.pos],
            article.mark and f" [{article.mark}]",
        )
        + "".join(_sense(sense, article.lemma, linked) for sense in article.senses)
        for article in dictionary.articles(part.items)
    ]
    articles = part.entries.filter("listed").with_columns(text=pl.Series(texts, dtype=pl.String))
    articles = nest(articles, part.frames, "n", frames=xdxf("    {}\n", phrasing.frame_line()))
    frames = around(f"<b>{headings.word('frames')}</b>\n", "frames", "")
    return articles.select("lemma", article=joined(pl.col("text"), frames))


def _sense(sense: layout.Sense, lemma: str, linked: set[str]) -> str:
    text = [xdxf.text("<b>{}</b>\n", sense.title or None)]
    for block in sense.blocks:
        text.append(xdxf.text("  <i>{}</i>\n", block.heading.replace("~", lemma)))
        for line in block.lines:
            text += ["    ", xdxf.text("<abr>{}</abr> ", line.lf), xdxf.text("{}: ", line.label or None)]
            for pair in line.pairs:
                # Readers look up what a link says, so only a lemma can be one.
                tag = "kref" if pair.form == pair.other and pair.other in linked else "b"
                text.append(xdxf.text(f"{{}}<{tag}>{{}}</{tag}>{{}}", pair.lead, pair.form, pair.marked_tail))
            if example := line.example:
                pieces = (
                    xdxf.text("<b>{}</b>" if mark else "{}", piece) for piece, mark in layout.marked(example)
                )
                source = ":".join(
                    map(str, filter(None, (example["source"], example["line"] or example["document"])))
                )
                text += ["\n      <ex>", *pieces, "</ex>", xdxf.text(' <c c="gray">[{}]</c>', source or None)]
            for at, own in enumerate(line.annotated):
                text.append("\n      " * bool(at or line.pairs) + xdxf.text("<b>{}</b>", own.wording))
                text.append(xdxf.text(" — {}", own.remarks or None))
                text += [xdxf.text("\n        <ex>{}</ex>", each["text"]) for each in own.examples]
            text.append("\n")
    return "".join(text)
