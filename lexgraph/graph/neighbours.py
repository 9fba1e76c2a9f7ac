"""What lies one link away from many words, senses, synsets or collocations."""

import polars as pl

from lexgraph import schema
from lexgraph.graph.network import GROUP, Choice, Network
from lexgraph.lexicon.snapshot import among
from lexgraph.wordnet.views import word_node

NEIGHBOURS: schema.Columns = {
    "item": pl.String,  # as it was asked
    "source": pl.String,  # the word, or its synset that has the link
    "relation": pl.String,
    "target": pl.String,
    "kind": pl.String,  # the target's, as are the next three
    "label": pl.String,
    "pos": pl.String,
    "role": pl.String,  # base or collocate
    "marker": pl.String,
    "lf": pl.String,
    "confidence": pl.Float64,
    "wording": pl.String,
    "freq": pl.Int64,
    "log_dice": pl.Float64,
    "collocation": pl.String,
    "collocation_kind": pl.String,
    "sense_group": pl.String,  # the source's, in this collocation
    "sense_group_name": pl.String,
}

_WORD, _SENSE = pl.col("word"), pl.col("sense")


def neighbours(network: Network, found: pl.DataFrame, choice: Choice) -> pl.DataFrame:
    """For each item its collocates, the strongest first, and then its links in the wordnet, sense by sense."""
    parts = [_collocates(network, found, choice)]
    if GROUP in choice.names:
        groups = (
            found.filter(pl.col(GROUP).is_null())
            .select("item", "asked", "word")
            .join(network.groups, on="word", maintain_order="left_right")
        )
        parts.append(
            groups.with_columns(
                source="word",
                relation=pl.lit(GROUP),
                target=GROUP,
                kind=pl.lit("group"),
                label="name",
                sense_group_name="name",
            )
        )
    if choice.reaches_wordnet:
        parts += _in_wordnet(network, found, choice)
    table = pl.concat(parts, how="diagonal_relaxed").sort("item", maintain_order=True)
    return schema.conform(table.with_columns(item="asked"), NEIGHBOURS)


def _collocates(network: Network, found: pl.DataFrame, choice: Choice) -> pl.DataFrame:
    sides = network.sides.filter(choice.test)
    ways = [
        (["word"], _SENSE.is_null() & pl.col(GROUP).is_null()),
        ([GROUP], _SENSE.is_null()),
        (["word", "sense"], _SENSE.is_not_null()),
        (["sense"], _WORD.is_null()),
        (["collocation"], _WORD.is_null()),
    ]
    joined = (found.filter(test).select("item", "asked", *on).join(sides, on=on) for on, test in ways)
    table = pl.concat(joined, how="diagonal")
    table = table.with_columns(
        source="word", target="other", kind=pl.lit("word"), label="other_lemma", pos="other_pos"
    )
    return table.sort(-pl.col("log_likelihood").fill_null(0), "collocation", "role")


def _in_wordnet(network: Network, found: pl.DataFrame, choice: Choice) -> list[pl.DataFrame]:
    wordnet = network.wordnet
    if found[GROUP].count():
        covered = network.groups.select(GROUP, covered="senses").explode("covered")
        found = found.join(covered, on=GROUP, how="left", maintain_order="left_right")
        found = found.filter(pl.col(GROUP).is_null() | pl.col("covered").is_not_null())
        found = found.with_columns(_SENSE.fill_null(pl.col("covered")))
    words = found.drop_nulls("word").rename({"sense": "wanted"})
    senses = words.join(network.senses.drop("lemma", "pos"), on="word", maintain_order="left_right")
    if (unlisted := words.join(network.words, on="word", how="anti", maintain_order="left")).height:
        senses = pl.concat([senses, network.senses_of(unlisted)])
    senses = senses.filter(pl.col("wanted").is_null() | (pl.col("wanted") == _SENSE))
    synsets = found.filter(_WORD.is_null(), _SENSE.is_not_null())
    if synsets.height:
        synsets = synsets.with_columns(synset=pl.Series(wordnet.rows(synsets["sense"]), dtype=pl.Int32))
    starts = pl.concat([senses, synsets], how="diagonal")
    starts = starts.select("item", "asked", "word", "position", "synset", source="sense")

    def to_synsets(table: pl.DataFrame, column: str) -> pl.DataFrame:
        rows = table[column]
        return table.with_columns(
            wordnet.tables.synsets["pos"].gather(rows),
            wordnet.labels(rows),
            target=wordnet.sense_ids.gather(rows),
            kind=pl.lit("synset"),
        )

    def to_words(table: pl.DataFrame, *on: str) -> pl.DataFrame:
        members = wordnet.tables.senses.select("synset", place="position", label="lemma")
        members = members.filter(pl.col("synset").is_in(table["synset"].implode())).sort("place")
        table = table.join(members, on=["synset", *on], maintain_order="left_right")
        table = table.with_columns(wordnet.tables.synsets["pos"].gather(table["synset"]))
        return table.with_columns(target=word_node(pl.col("label"), pl.col("pos")), kind=pl.lit("word"))

    of_word, parts = _WORD.is_not_null(), []
    if choice.has("sense"):
        own = starts.filter(of_word).with_columns(source="word", relation=pl.lit("sense"))
        parts.append(to_synsets(own, "synset"))
    if choice.has("word"):
        parts.append(to_words(starts.filter(~of_word).with_columns(relation=pl.lit("word"))))
    if choice.has("synonym"):
        synonyms = to_words(starts.filter(of_word).with_columns(relation=pl.lit("synonym")))
        parts.append(synonyms.filter(pl.col("place").ne_missing(pl.col("position"))))
    relations = wordnet.tables.relations.filter(pl.col("source").is_in(starts["synset"].implode()))
    relations = relations.rename({"source": "synset", "target": "row"})
    links = starts.join(relations, on="synset", maintain_order="left_right")
    links = links.filter(among("relation", choice.names)) if choice.names else links
    # An antonym or a derivation holds between two words, and not for their synonyms.
    lexical = of_word & pl.col("source_word").is_not_null() & pl.col("target_word").is_not_null()
    between_words = links.filter(lexical, pl.col("source_word") == pl.col("position"))
    parts.append(to_synsets(links.filter(~lexical), "row"))
    parts.append(to_words(between_words.with_columns(synset="row", place="target_word"), "place"))
    return [part.unique(["item", "source", "relation", "target"], maintain_order=True) for part in parts]
