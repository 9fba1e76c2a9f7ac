"""Review a lexicon in a spreadsheet, arrange its sense groups, or list its decisions."""

import argparse
from collections import Counter
from typing import TYPE_CHECKING

import lexgraph
from lexgraph.cli import leads, options, output

if TYPE_CHECKING:
    from lexgraph.lexicon.decisions import Decision
    from lexgraph.review import Arranger, Imported

PAIRS_SHOWN = 6
GAPS_SHOWN = 30


def arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True)

    def action(name: str, about: str, run: object, written: str | None = None) -> argparse.ArgumentParser:
        parser = actions.add_parser(name, help=about, description=about)
        parser.add_argument("lexicon", metavar="LEXICON")
        if written:
            options.add_output(parser, written, "a .xlsx, .csv or .tsv file")
        parser.set_defaults(run=run)
        return parser

    parser = action("export", "write a sheet to review", _export, "SHEET")
    parser.add_argument("--word", action="append", help="only this word's collocations; can be repeated")
    options.add_count(parser, "--limit", "only the N most useful to decide")
    parser = action("import", "save the changes made in a sheet, or restore a written log", _import)
    parser.add_argument("sheet", metavar="SHEET")
    parser.add_argument("--editor", metavar="NAME", help="who decided (default: your login)")
    parser.add_argument("--encoding", help="a CSV file's encoding (default: UTF-8)")
    parser.add_argument(
        "--force", action="store_true", help="override newer decisions, and add doubtful words as typed"
    )
    parser = action("undo", "take back an import, or the decision with a number", _undo)
    parser.add_argument(
        "number", nargs="?", type=options.positive, metavar="NUMBER", help="default: the latest import"
    )
    parser.add_argument("--editor", metavar="NAME", help="who takes it back (default: your login)")
    about = "list what your lists have and the corpus lacks, and the other way round"
    options.add_lookup(gaps := actions.add_parser("gaps", help=about, description=about))
    gaps.set_defaults(run=_gaps)
    action("log", "write every decision, for version control", _log, "TABLE")
    action("labels", "write the editors' labels, for `lexgraph train`", _labels, "TABLE")

    def on_word(verb: str, about: str, run: object, **operands: str) -> argparse.ArgumentParser:
        parser = action(verb, about, run)
        parser.add_argument("word", metavar="WORD")
        for operand, meaning in operands.items():
            nargs = {"pair": "+", "sense": "?"}.get(operand)
            parser.add_argument(operand, nargs=nargs, metavar=operand.upper(), help=meaning)
        options.add_filters(parser, "pos")
        if operands:
            parser.add_argument("--editor", metavar="NAME", help="who decided (default: your login)")
        return parser

    group, pair = "its name or its number", "a collocation's wording, its other word or its id"
    on_word("groups", "list a word's sense groups, and its senses", _groups)
    on_word("rename", "name a sense group", _rename, group=group, name="a few plain words")
    on_word("merge", "put all of a sense group into another", _merge, group=group, into=group)
    parser = on_word("split", "make a new sense group", _split, name="a few plain words", pair=pair)
    parser.add_argument("--sense", metavar="ID", help="the wordnet's sense that the group has")
    on_word(
        "move", "put collocations into a sense group", _move, group=f"{group}, or a sense's id", pair=pair
    )
    parser = on_word("fix", "give a word one sense throughout", _fix, sense="a group, or a sense's id")
    parser.add_argument("--release", action="store_true", help="let each pair have its own sense again")


def _arranger(args: argparse.Namespace) -> "Arranger":
    return lexgraph.review.Arranger(lexgraph.open(args.lexicon).snapshot(), args.word, args.pos, args.editor)


def _rename(args: argparse.Namespace) -> None:
    _arranged(args, _arranger(args).rename(args.group, args.name))


def _merge(args: argparse.Namespace) -> None:
    _arranged(args, _arranger(args).merge(args.group, args.into))


def _split(args: argparse.Namespace) -> None:
    _arranged(args, _arranger(args).split(args.pair, args.name, args.sense))


def _move(args: argparse.Namespace) -> None:
    _arranged(args, _arranger(args).move(args.pair, args.group))


def _fix(args: argparse.Namespace) -> None:
    if (args.sense is None) != args.release:
        raise lexgraph.LexgraphError(
            "Give either a sense or --release. `lexgraph review groups` lists the senses."
        )
    _arranged(args, _arranger(args).fix_sense(args.sense))


def _arranged(args: argparse.Namespace, decision: "Decision") -> None:
    _groups(args, with_senses=False)
    output.note(
        f"Saved. To take it back: lexgraph review undo {output.quoted(args.lexicon)} {decision.number}"
    )


def _groups(args: argparse.Namespace, *, with_senses: bool = True) -> None:
    from lexgraph.review import arranging, senses, words

    snapshot = lexgraph.open(args.lexicon).snapshot()
    word = arranging.word_meant(snapshot, args.word, args.pos)
    strongest = word.sides.sort("log_likelihood", descending=True, nulls_last=True)
    for id, rank, name in word.groups.select("id", "rank", "name").rows():
        wordings = strongest.filter(group=id)["wording"]
        output.say(f"{rank}. {name or words.UNNAMED} ({len(wordings):,}{', fixed' * (id == word.fixed)})")
        if len(wordings):
            output.say(f"   {', '.join(wordings[:PAIRS_SHOWN])}{', …' * (len(wordings) > PAIRS_SHOWN)}")
    if with_senses and (known := senses.described(word)):
        print("\nSenses")
        for sense, said in known.items():
            output.say(f"   {sense:8} {said}")


def _export(args: argparse.Namespace) -> None:
    lexicon = lexgraph.open(args.lexicon)
    words = args.word and [leads.headword(lexicon, word) for word in args.word]
    rows = lexicon.export_sheet(args.output, word=words, limit=args.limit, overwrite=args.overwrite)
    paths = f"{output.quoted(args.lexicon)} {output.quoted(args.output)}"
    output.note(
        f"Wrote {rows:,} rows. Edit status, lf, wording, note, example, a group or a sense,"
        f" then: lexgraph review import {paths}"
    )


def _import(args: argparse.Namespace) -> None:
    lexicon = lexgraph.open(args.lexicon)
    saved = lexicon.import_sheet(args.sheet, editor=args.editor, force=args.force, encoding=args.encoding)
    if saved:
        undoing = f"lexgraph review undo {output.quoted(args.lexicon)} {saved[0].number}"
        output.note(f"Decisions saved: {len(saved):,}{_kinds(saved)}. To take them back: {undoing}")
    else:
        output.note(
            "Nothing was saved." if saved.notes else "The file has no change that is not saved already."
        )
    for note in saved.notes:
        output.note(f"Warning: {note}")


def _kinds(saved: "Imported") -> str:
    statuses = Counter(filter(None, (each.changes.get("status") for each in saved)))
    listed = ", ".join(f"{number:,} {status}" for status, number in sorted(statuses.items()))
    return listed and f" ({listed})"


def _undo(args: argparse.Namespace) -> None:
    lexicon = lexgraph.open(args.lexicon)
    before = lexicon.snapshot()
    alone = any(each.number == args.number and not each.batch for each in before.decisions())
    (lexicon.undo if alone else lexicon.undo_import)(args.number, editor=args.editor)
    gone = {each.undoes for each in lexicon.snapshot().decisions(after=before.revision)}
    first = next(each for each in before.decisions() if each.number in gone)
    source = f" from {file}" if (file := (first.origin or {}).get("file")) else ""
    output.note(
        f"Decisions taken back: {len(gone):,}. {first.editor} had made them{source} on {first.time[:10]}."
    )


def _gaps(args: argparse.Namespace) -> None:
    table = lexgraph.open(args.lexicon).gaps()
    if args.format != "table":
        output.show(table, args.format)
        return
    for (gap,), rows in table.group_by("gap", maintain_order=True):
        print(
            f"{rows.height:,} {gap}"
            + f" (the first {GAPS_SHOWN}; --format tsv lists all)" * (rows.height > GAPS_SHOWN)
        )
        figures = ("freq", "log_dice") if rows["freq"].sum() else ("listed_in",)
        output.show(rows.head(GAPS_SHOWN).select("wording", "lf", *figures), indent="  ")
        print()


def _log(args: argparse.Namespace) -> None:
    output.write(lexgraph.open(args.lexicon).history(), args.output, "Decisions")


def _labels(args: argparse.Namespace) -> None:
    output.write(lexgraph.open(args.lexicon).labelled(), args.output, "Labelled pairs")
