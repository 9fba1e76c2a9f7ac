"""Joining a wordnet to the built-in ones: a word list borrows their structure, and a taxonomy adds to them."""

from dataclasses import replace

import polars as pl

from lexgraph import schema
from lexgraph.wordnet import builtin
from lexgraph.wordnet.builtin import english_rows
from lexgraph.wordnet.compiling import mark_cycles
from lexgraph.wordnet.tables import HYPERNYMS, SENSES, Tables, fold

CREDITED = ("title", "version", "licence", "licence_url", "credit")


def with_structure(own: Tables) -> Tables:
    """A word list gets the English synsets and relations. A wordnet with a hierarchy stays as it is."""
    linked = own.synsets.select(english_rows(pl.coalesce("ili", "near")).count()).item()
    is_word_list = linked and not own.relations["relation"].is_in(HYPERNYMS).any()
    lender = builtin.english()
    if own is lender or (own.synsets.height and not is_word_list):
        return own
    # A link between two English words still holds between their concepts.
    between_concepts = lender.relations.with_columns(
        pl.lit(None, pl.Int32).alias(name) for name in ("source_word", "target_word")
    )
    joined = _grafted(own, replace(lender, relations=between_concepts))
    return replace(joined, info=joined.info | {"structure": {name: lender.info[name] for name in CREDITED}})


def added_to_built_in(taxonomy: Tables, lang: str) -> Tables:
    """A language's built-in wordnet with a taxonomy's concepts, whose senses come first for their words."""
    general = with_structure(builtin.word_list(lang))
    # A table's concept is a noun by default, which must not turn a built-in verb into one.
    own_pos = pl.when(english_rows(pl.col("ili")).is_null()).then("pos")
    joined = _grafted(replace(taxonomy, synsets=taxonomy.synsets.with_columns(own_pos)), general)
    senses = _own_senses_first(joined.senses, general.senses, joined.synsets["pos"])
    info = joined.info | {"language": lang, "warnings": joined.info["warnings"] + _unknown_links(taxonomy)}
    if general.senses.height:
        info["adds_to"] = {name: general.info[name] for name in CREDITED}
    if "structure" in general.info:
        info["structure"] = general.info["structure"]
    return replace(
        joined,
        info=info,
        senses=schema.conform(senses, SENSES),
        relations=mark_cycles(joined.relations, joined.synsets.height)[0],
        forms=general.forms,
        preferred=senses["own"].arg_true().to_list(),
    )


def _grafted(own: Tables, lender: Tables) -> Tables:
    """The lender's synsets, on their own rows, then the others of `own`; both's relations; the words of `own`."""
    size = lender.synsets.height
    row = english_rows(pl.col("ili"))
    synsets = own.synsets.with_columns(row=row.fill_null(row.is_null().cum_sum().cast(pl.Int32) + size - 1))
    rows, unlinked = synsets["row"], synsets.filter(pl.col("row") >= size)
    merged = pl.concat([lender.synsets, unlinked.drop("row")], rechunk=True)
    own_row = pl.repeat(None, merged.height, dtype=pl.Int32, eager=True).scatter(rows, range(len(rows)))
    merged = merged.with_columns(
        synsets[name].gather(own_row).fill_null(merged[name]) for name in ("id", "pos", "definition")
    ).with_columns(synsets["examples"].gather(own_row))

    def moved(*names: str) -> list[pl.Expr]:
        return [pl.lit(rows).gather(pl.col(name)).alias(name) for name in names]

    near = unlinked.select(source="row", target=english_rows(pl.col("near")), cyclic=False).drop_nulls()
    added = [
        own.relations.with_columns(moved("source", "target")),
        near.with_columns(relation=pl.lit("hypernym")),
        near.with_columns(relation=pl.lit("hyponym"), source="target", target="source"),
    ]
    relations = lender.relations
    if any(table.height for table in added):
        relations = pl.concat([relations, *added], how="diagonal").sort("source", maintain_order=True)
    counts = own.info["counts"] | {
        "borrowed_synsets": merged.height - own.synsets.height,
        "borrowed_relations": lender.relations.height,
    }
    senses = own.senses.with_columns(moved("synset"))
    return Tables(own.info | {"counts": counts}, merged, senses, relations, own.forms, own.layers)


def _own_senses_first(own: pl.DataFrame, general: pl.DataFrame, pos: pl.Series) -> pl.DataFrame:
    """Both tables' senses, with `own` set on the first's. A built-in synset keeps its words in their places."""
    own, general = (table.with_columns(key=fold(pl.col("lemma"))) for table in (own, general))
    sense = ["key", "synset"]
    taken = general.join(own, on="synset", how="semi").group_by("synset").agg(taken=pl.max("position"))
    new = own.join(general, on=sense, how="anti").join(taken, on="synset", how="left")
    new = new.with_columns(pl.col("position") + pl.col("taken").fill_null(0)).drop("taken")
    is_own_word = pl.col("key").is_in(own["key"].implode())
    ranked = (
        pl.concat([general.filter(is_own_word), new])
        .join(own.group_by(sense).agg(own_rank=pl.min("rank")), on=sense, how="left")
        .with_columns(pos=pl.lit(pos).gather("synset"), own=pl.col("own_rank").is_not_null())
        .sort("key", "pos", "own_rank", "rank", "synset", "position", nulls_last=True)
        .with_columns(rank=(pl.col("synset").rle_id().over("key", "pos") + 1).cast(pl.Int32))
    )
    others = general.filter(~is_own_word).with_columns(own=False)
    return others.merge_sorted(ranked.select(others.columns), "key").rechunk()


def _unknown_links(taxonomy: Tables) -> list[str]:
    link = pl.coalesce("ili", "near")
    unknown = taxonomy.synsets.filter(link.is_not_null(), english_rows(link).is_null()).select("id", link)
    listed = ", ".join(f"{ili} (for {id})" for id, ili in unknown.head(5).rows())
    cure = "`lexgraph wordnet en WORD` shows a word's ids."
    return [f"No English concept has the id {listed}. {cure}"] if listed else []
