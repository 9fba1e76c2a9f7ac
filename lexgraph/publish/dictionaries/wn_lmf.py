"""A WN-LMF 1.4 extension. It has no collocation relation, so each is `other` with a `dc:type`.

A wordnet that was read from WN-LMF is extended itself, by senses in its own synsets. For any other we write
a base with the words and senses in use. A word that is not disambiguated gets a synset of its own.
"""

import hashlib
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from lexgraph.errors import in_file
from lexgraph.lexicon import keys
from lexgraph.publish.dictionaries import phrasing, templating
from lexgraph.publish.dictionaries.content import Dictionary, xml_id
from lexgraph.publish.dictionaries.templating import around, joined, nest, only, rendered, xml
from lexgraph.wordnet.builtin import definition_language

OPENING = (
    templating.DECLARATION
    + '<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">\n'
    + '<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">\n'
)
UNSTATED = "not stated"

LETTER = pl.col("pos").replace_strict(keys.POS_LETTERS | {"PROPN": "n", "ADP": "p"}, default="u")
LEMMA = xml('<Lemma writtenForm="{}" partOfSpeech="{}"/>', "lemma", LETTER)
KNOWN = pl.col("sense").is_not_null()


def write(dictionary: Dictionary, path: Path) -> list[Path]:
    resource = Resource(dictionary)
    if resource.native:
        return templating.save({path: resource.extension()})
    if path.exists() and not path.is_file():
        raise in_file(
            path, None, "the extension's base is written beside it. Give the name of a file to write."
        )
    stem, dot, suffixes = path.name.partition(".")
    return templating.save(
        {path: resource.extension(), path.with_name(f"{stem}-base{dot}{suffixes}"): resource.base()}
    )


def _words_of(concepts: pl.DataFrame) -> pl.DataFrame:
    """A row for each word of each concept, with its `entry` and its `sense_id`."""
    words = concepts.select("sense", "pos", lemma="lemmas").explode("lemma").drop_nulls()
    words = words.with_columns(entry=xml_id(keys.entry_id()))
    words = words.with_columns(sense_id=xml_id(pl.format("{}.{}", "entry", keys.escaped(pl.col("sense")))))
    return words.unique("sense_id", keep="first", maintain_order=True)


def _hierarchy(concepts: pl.DataFrame, worded: set[str]) -> pl.DataFrame:
    """The links, both ways, among the concepts that the language has a word for. The others are stepped over."""
    above = dict(concepts.select("sense", "hypernyms").iter_rows())
    links = []
    for sense in filter(worded.__contains__, above):
        reached = [sense]
        for concept in reached:
            if concept != sense and concept in worded:
                links += [(sense, "hypernym", concept), (concept, "hyponym", sense)]
            else:
                reached += [
                    parent for parent in dict.fromkeys(above.get(concept) or ()) if parent not in reached
                ]
    return pl.DataFrame(links, dict.fromkeys(("sense", "type", "target"), pl.String), orient="row")


class Resource:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary, self.wordnet = dictionary, dictionary.snapshot.manifest["wordnet"]
        self.native = self.wordnet.get("source_format") == "lmf"
        self.id = f"lexgraph-{keys.escape(dictionary.lang)}"
        # `wn` skips a lexicon whose id and version it has, so another selection needs another version.
        shown = f"{dictionary.metadata} {dictionary.snapshot.selection}" + " unfolded" * dictionary.unfold
        digest = hashlib.sha256(shown.encode()).hexdigest()[:6]
        self.version = f"{dictionary.snapshot.build}.{dictionary.snapshot.revision}.{digest}"
        self.external = KNOWN
        """Whether a sense's synset is the wordnet's."""
        if self.native:  # an editor may have chosen a sense of an earlier build's wordnet
            self.external &= pl.col("sense").is_in(dictionary.snapshot.built("senses")["sense"].implode())
        shared = pl.col("synset") if self.native else self._concept("sense")
        self.synset = pl.when(self.external).then(shared).otherwise(self._own("sense_id") + ".synset")

    def _own(self, column: str) -> pl.Expr:
        return f"{self.id}-" + pl.col(column)

    def _concept(self, column: str) -> pl.Expr:
        return f"{self.id}-concept." + xml_id(keys.escaped(pl.col(column)))

    def _lexicon(self, element: str, id: str, label: str, licence: str | None) -> str:
        return OPENING + xml.text(
            '<{} id="{}" label="{}" language="{}" email="" license="{}" version="{}" dc:description="{}">\n',
            *(element, id, label, self.dictionary.lang, licence or UNSTATED, self.version),
            " ".join(self.dictionary.credits),
        )

    def base(self) -> Iterator[str]:
        """Whole in itself: every word has a sense, every synset a word, and every link its reverse."""
        dictionary = self.dictionary
        licensed = self.wordnet.get("adds_to", self.wordnet)  # a taxonomy states no licence
        licence = licensed.get("licence_url") or licensed.get("licence")
        yield self._lexicon("Lexicon", f"{self.id}-base", f"{self.wordnet['title']}: senses in use", licence)
        used = dictionary.all.senses.select("entry", "lemma", "pos", "sense_id", "sense", "group_name")
        above = _words_of(dictionary.concepts.join(used, on="sense", how="anti"))
        senses = pl.concat([used, above], how="diagonal")
        sense = joined(
            xml('\n  <Sense id="{}" synset="{}"', self._own("sense_id"), self.synset),
            xml(' dc:description="{}"', "group_name"),
            "/>",
        )
        entry = joined(
            xml('<LexicalEntry id="{}">', self._own("entry")), LEMMA, pl.col("senses"), "</LexicalEntry>\n"
        )
        yield rendered(
            nest(senses.unique("entry", keep="first", maintain_order=True), senses, "entry", senses=sense),
            entry,
        )
        synsets = senses.with_columns(id=self.synset).unique("id", keep="first", maintain_order=True)
        synsets = synsets.join(
            dictionary.concepts.select("sense", "ili", "definition"),
            on="sense",
            how="left",
            maintain_order="left",
        )
        links = _hierarchy(dictionary.concepts, set(senses["sense"]))
        link = xml('<SynsetRelation relType="{}" target="{}"/>', "type", self._concept("target"))
        synset = joined(
            xml('<Synset id="{}" ili="{}" partOfSpeech="{}">', "id", pl.col("ili").fill_null(""), LETTER),
            pl.coalesce(
                xml('<Definition language="{}">{}</Definition>', definition_language(), "definition"),
                xml("<Definition>{}</Definition>", pl.col("definition").replace("", None)),
            ),
            pl.col("links"),
            "</Synset>\n",
        )
        yield rendered(nest(synsets, links, "sense", links=link), synset)
        yield "</Lexicon>\n</LexicalResource>\n"

    def extension(self) -> Iterator[str]:
        dictionary, senses = self.dictionary, self.dictionary.all.senses
        yield self._lexicon("LexiconExtension", self.id, dictionary.title, dictionary.metadata.licence)
        base = (
            (self.wordnet["id"], self.wordnet["version"])
            if self.native
            else (f"{self.id}-base", self.version)
        )
        yield xml.text('<Extends ref="{}" version="{}"/>\n', *base)
        yield from self._entries()
        if self.native:
            yield rendered(
                senses.filter(self.external).unique("synset", maintain_order=True),
                xml('<ExternalSynset id="{}"/>\n', "synset"),
            )
            synset = xml(
                '<Synset id="{}" ili="{}" partOfSpeech="{}"/>\n',
                self.synset,
                pl.col("ili").fill_null(""),
                LETTER,
            )
            yield rendered(senses.filter(~self.external), synset)
        # Frames are counted for a verb, so each of its senses has them all.
        uses = dictionary.all.frames.join(senses.select("n", "sense_id"), on="n").sort(
            "frame", "n", "sense_id"
        )
        frames = nest(
            uses.select("frame").unique(maintain_order=True), uses, "frame", " ", senses=self._own("sense_id")
        )
        frame = '<SyntacticBehaviour id="{}" subcategorizationFrame="{}" senses="{}"/>\n'
        yield rendered(
            frames.with_row_index("id", 1),
            xml(frame, f"{self.id}-frame." + pl.col("id").cast(pl.String), "frame", "senses"),
        )
        yield "</LexiconExtension>\n</LexicalResource>\n"

    def _entries(self) -> Iterator[str]:
        # A relation starts at its keyword, even where only the other word is on a list of headwords.
        keyword = pl.col("keyword")
        links = self.dictionary.all.items.filter("home").select(
            "type",
            sense_id=pl.when(keyword).then("sense_id").otherwise("other_sense_id"),
            target=pl.when(keyword).then("other_sense_id").otherwise("sense_id"),
            confidence=pl.when(pl.col("function").is_not_null()).then(phrasing.number("confidence")),
            status="status",
            note=phrasing.described(),
        )
        # One sense relation stands for pairs that differ only in their grammar: *heavy rain*, *rain is heavy*.
        links = links.group_by("sense_id", "type", "target", maintain_order=True).agg(
            pl.first("confidence", "status"), "note"
        )
        link = joined(
            xml('\n    <SenseRelation relType="other" dc:type="{}" target="{}"', "type", self._own("target")),
            xml(' confidenceScore="{}"', "confidence"),
            xml(' status="{}" note="{}"/>', "status", pl.col("note").list.join("; ")),
        )
        example = joined(
            "\n    <Example", xml(' dc:source="{}"', phrasing.citation()), xml(">{}</Example>", "text")
        )
        id, body = self._own("sense_id"), joined(pl.col("links"), pl.col("examples"))
        if self.native:
            opening = xml('\n  <Sense id="{}" synset="{}"', id, self.synset)
            sense = joined(opening, xml(' dc:description="{}"', "group_name"), ">", body, "</Sense>")
        else:
            sense = joined(xml('\n  <ExternalSense id="{}">', id), body, "</ExternalSense>")
        element = "LexicalEntry" if self.native else "ExternalLexicalEntry"
        entry = joined(
            xml(f'<{element} id="{{}}">', self._own("entry")),
            only(pl.lit(self.native), LEMMA),
            around("", "senses", f"</{element}>\n"),
        )
        for part in self.dictionary.parts():
            senses = nest(
                part.senses,
                links.join(part.senses, on="sense_id", how="semi", maintain_order="left"),
                "sense_id",
                links=link,
            )
            examples = part.examples.unique(["sense_id", "text"], keep="first", maintain_order=True)
            senses = nest(senses, examples, "sense_id", examples=example)
            yield rendered(nest(part.entries, senses, "n", senses=sense), entry)
