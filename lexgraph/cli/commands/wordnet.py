"""Describe a wordnet, or look a word up in it.

Without WORD, count what a wordnet holds. With WORD, list its senses.
"""

import argparse
import json
from typing import Any

from lexgraph.cli import output
from lexgraph.messages import some

SHOWN = 8


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        metavar="SOURCE",
        help="a file or folder, a fetched name, nltk:NAME, a lexicon of wn, or en, es, fr, de, it, pt, nl or bg",
    )
    parser.add_argument("word", metavar="WORD", nargs="?")
    parser.add_argument("--pos", type=str.upper, choices=["NOUN", "VERB", "ADJ", "ADV"])
    parser.add_argument("--lang", help="chooses among several wordnets, or says what language one is in")
    parser.add_argument(
        "--with",
        "--extras",
        dest="extras",
        metavar="FILE",
        action="append",
        default=[],
        help="a CILI map, Top or Base Concepts, or a WN-LMF extension (may be repeated)",
    )
    parser.add_argument("--alone", action="store_true", help="a taxonomy without the built-in wordnet")
    parser.add_argument("--translate", metavar="SOURCE", help="also show each sense's words in this wordnet")
    parser.add_argument("--encoding", help="of the files (default: UTF-8)")
    parser.add_argument("--format", choices=["table", "json"], default="table")


def run(args: argparse.Namespace) -> None:
    from lexgraph.wordnet import load
    from lexgraph.wordnet.entries import entries

    wordnet = load(args.source, lang=args.lang, encoding=args.encoding, extras=args.extras, alone=args.alone)
    about = wordnet.describe()
    for warning in about["warnings"]:
        output.note(f"{args.source}: {warning}")
    if args.word is None:
        counts = about.pop("counts")
        if args.format == "json":
            print(json.dumps(about | counts, ensure_ascii=False, indent=2))
        else:
            _fields(
                {name: about[name] for name in ("title", "id", "version", "language", "licence", "credit")}
                | {
                    "adds_to": "{title} {version}".format_map(about["adds_to"])
                    if "adds_to" in about
                    else None
                }
                | counts
            )
        return
    found = entries(wordnet, args.word, args.pos, load(args.translate) if args.translate else None)
    if not found:
        output.note(f"{about['title']} does not have {args.word!r}.")
    if args.format == "json":
        print(json.dumps(found, ensure_ascii=False, indent=2))
        return
    for entry in found:
        output.say(f"{entry['lemma']} {entry['pos']} {entry['rank']}  {entry['sense']}")
        shown = ("lemmas", "translations", "definition", "examples", "lexfile", "top_concepts")
        path = {"hypernyms": ", ".join(entry["hypernyms"])}
        related = {name: words for name, words in entry["relations"].items() if "hypernym" not in name}
        _fields({name: entry.get(name) for name in shown} | path | related, indent="  ")


def _fields(fields: dict[str, Any], indent: str = "") -> None:
    for name, value in fields.items():
        if isinstance(value, list):
            value = some(value, len(value) if name == "top_concepts" else SHOWN)
        if value not in (None, ""):
            text = f"{value:,}" if isinstance(value, int) else " ".join(value.split())
            output.say(f"{indent}{name.replace('_', ' '):<19} {text}")
