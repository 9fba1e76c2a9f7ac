"""The closing summary of a build or an extraction."""

from typing import TYPE_CHECKING

from lexgraph.cli.output import note, quoted
from lexgraph.messages import counted, some
from lexgraph.summaries import Reading

if TYPE_CHECKING:
    from lexgraph.lexicon.snapshot import Snapshot
    from lexgraph.lexicon.store import Manifest

WAYS_SHOWN = 6


def show_reading(summary: Reading) -> None:
    words, sentences = counted(summary["words"], "word"), counted(summary["sentences"], "sentence")
    note(
        f"Read {words} in {sentences} from {counted(summary['files'], 'file')} (language: {summary['lang']})."
    )
    for way in summary["assumed"][:WAYS_SHOWN]:
        columns = "the text in" if way["format"] == "table" else "columns"
        names = {"format": "format", "columns": columns, "tagset": "tagset"}
        facts = ", ".join(f"{name} {way[key]}" for key, name in names.items() if way[key])
        others = f" and {way['files'] - 1:,} more" if way["files"] > 1 else ""
        note(f"  Read with {facts}" + (f": {way['source']}{others}" if len(summary["assumed"]) > 1 else ""))
    if (ways := len(summary["assumed"])) > WAYS_SHOWN:
        note(f"  Other files were read in {counted(ways - WAYS_SHOWN, 'more way')}")
    if summary["passed_over"]:
        note(f"  Passed over, as no part of the corpus: {some(summary['passed_over'], 10)}")
    if summary["repeated"]:
        note(f"  Skipped {counted(summary['repeated'], 'sentence')}: repeats, which count once")
    for reason, number in summary["skipped"].items():
        places = "; ".join(summary["skipped_at"][reason]) + (
            "; …" if number > len(summary["skipped_at"][reason]) else ""
        )
        note(f"  Skipped {counted(number, 'sentence')}: {reason}. See {places}")
    if found := summary["other_languages"]:
        languages = some((f"{lang} {words:,}" for lang, words in found.items()), 5)
        place = summary["other_languages_at"]
        note(
            f"  Left out {counted(sum(found.values()), 'word')} in other languages ({languages}). See {place}"
        )
    if found := summary["untagged"]:
        tags = some((f"{tag or 'no tag'} {words:,}" for tag, words in found.items()), 5)
        place = summary["untagged_at"]
        note(f"  {counted(sum(found.values()), 'word')} had no known part of speech ({tags}). See {place}")
    if summary["unparsed"]:
        note(f"  {counted(summary['unparsed'], 'sentence')} had tags but no parse")
    for warning in summary["warnings"]:
        note(f"Warning: {warning}")


def show_build(manifest: "Manifest") -> None:
    summary, settings = manifest["summary"], manifest["settings"]
    show_reading(summary)
    if summary["shards_reused"]:
        note(f"  {summary['shards_reused']:,} of {counted(summary['shards'], 'shard')} were counted already")
    least = f"frequency ≥ {settings['min_freq']}"
    if settings["min_log_likelihood"] is not None:
        least += f", G² ≥ {settings['min_log_likelihood']:g}"
    note(f"Kept {counted(summary['collocations'], 'collocation')} ({least}).")
    note(
        f"  {counted(summary['headwords'], 'headword')}, {summary['full_entries']:,} with five or more collocations"
    )
    labels = dict(summary["labels"])
    free = labels.pop("free", 0)
    functions = some((f"{name} {number:,}" for name, number in labels.items()), 6)
    note(
        f"Labelled {sum(labels.values()):,} with a lexical function" + (f": {functions}." if labels else ".")
    )
    note(
        f"  {free:,} are free combinations, {summary['collocations'] - free - sum(labels.values()):,} have no label"
    )
    coverage = summary["wordnet_coverage"]
    shares = f"{coverage['types']:.0%} of the content words, {coverage['tokens']:.0%} of their occurrences"
    used = manifest["wordnet"]
    known_by = f"{used['adds_to']['title']} with {used['title']}" if "adds_to" in used else used["title"]
    note(f"  {known_by} has {shares}")


def show_dropped_work(snapshot: "Snapshot") -> None:
    """The pairs that an editor has worked on, and that this build leaves unpublished."""
    from lexgraph.lexicon import overlay

    pairs = snapshot.collocations(ids={each.id for each in snapshot.decisions()}, rejected=True)
    if dropped := pairs.filter(~overlay.LISTED, status="unreviewed")["wording"].to_list():
        note(
            "These have an editor's work, but the build lacks them. To publish them, accept them:"
            f" {some(dropped, 5, '; ')}."
        )


def show_gaps(snapshot: "Snapshot", path: str) -> None:
    """If a lexicon has both a list and a corpus, how they differ."""
    from lexgraph.lexicon import lists

    if not (snapshot.has_corpus and (snapshot.revision or snapshot.began_as_dictionary)):
        return
    if listed := snapshot.collocations()["listed_in"].count():
        gaps = lists.gaps(snapshot)
        lacking, strong = (gaps.filter(gap=gap) for gap in (lists.NOT_IN_CORPUS, lists.NOT_IN_LIST))
        note(
            f"The corpus has {listed - lacking.height:,} of the {listed:,} listed collocations. It has"
            f" {strong.height:,} strong ones that are not listed, {strong['listed_base'].sum():,} of them for a listed"
            f" base. To see both: lexgraph review gaps {quoted(path)}"
        )
