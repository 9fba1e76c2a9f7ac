"""Download a wordnet from its publisher.

Download a wordnet or a CILI map and keep it by name. Without NAME, list what there is.
"""

import argparse

from lexgraph.cli import output


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name",
        metavar="NAME",
        nargs="?",
        help="a wordnet (oewn, omw-es:1.4), a language, a map or a web address",
    )
    parser.add_argument("--url", help="take the file from here, and keep it as NAME")
    parser.add_argument("--sha256", metavar="HEX", help="keep the file only if it has this checksum")
    parser.add_argument("--lang", help="its language, if the file does not say")
    parser.add_argument("--encoding", help="of the file (default: UTF-8)")


def run(args: argparse.Namespace) -> None:
    from lexgraph.wordnet import downloads, fetch, load

    if not (args.name or args.url):
        output.show(downloads.catalogue().drop("licence"))
        return
    name = fetch(
        args.name or args.url,
        url=args.name and args.url,
        sha256=args.sha256,
        lang=args.lang,
        encoding=args.encoding,
    )
    if name in downloads.MAPS:
        print(f"Fetched {name}. Wordnets that need it will now use it.")
        return
    about = load(name, lang=args.lang, encoding=args.encoding).describe()
    for warning in about["warnings"]:
        output.note(f"{name}: {warning}")
    counts = about["counts"]
    output.say(
        f"Fetched {about['title']}: {counts['synsets']:,} synsets, {counts['definitions']:,} definitions."
    )
    output.say(f"Licence: {about['licence'] or 'not stated in the file'}")
    print(f"Use it with: lexgraph build CORPUS -o LEXICON --wordnet {name}")
