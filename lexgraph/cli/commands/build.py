"""Build a labelled lexicon from a corpus."""

import argparse
from pathlib import Path

import lexgraph
from lexgraph.cli import options, output, summary


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", required=True, metavar="LEXICON", help="the folder to build it in")
    suited = "default: suits the corpus's size"
    options.add_count(parser, "--min-freq", suited)
    parser.add_argument("--min-log-likelihood", type=float, metavar="G2", help=suited)
    options.add_count(parser, "--examples", "for each pair (default: 3)")
    options.add_wordnet(parser)
    options.add_model(parser)
    options.add_model(parser, "--light-verbs", of="light verbs")
    parser.add_argument(
        "--reset", action="store_true", help="do not keep the options of the lexicon's last build"
    )
    options.add_corpus(parser)


def run(args: argparse.Namespace) -> None:
    snapshot = lexgraph.build(**options.keywords(args)).snapshot()
    manifest = snapshot.manifest
    summary.show_build(manifest)
    if unlisted := manifest["summary"]["accepted_unlisted"]:
        output.note(
            f"Accepted or listed pairs that were counted although they do not pass the thresholds: {unlisted:,}."
        )
    summary.show_dropped_work(snapshot)
    summary.show_gaps(snapshot, args.output)
    if kept := [_as_typed(name, manifest["options"][name]) for name in manifest["summary"]["kept_options"]]:
        output.note(f"As in the last build: {' '.join(kept)}. To do without, use --reset.")
    output.note(f"Wrote {args.output}. Next: lexgraph sketch {output.quoted(args.output)} WORD")


def _as_typed(name: str, value: object) -> str:
    option = f"--{name.replace('_', '-')}"
    if not isinstance(value, dict):
        return option if value is True else f"{option} {output.quoted(value)}"
    values = (
        [f"{key}={wanted}" for key, wanted in value.items()]
        if name == "where"
        else [Path(value["path"]).name]
    )
    return " ".join(f"{option} {output.quoted(each)}" for each in values)
