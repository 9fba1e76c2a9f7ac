"""Show the built-in dictionary, then build a lexicon from a small sample corpus."""

import argparse
import textwrap
from pathlib import Path

import lexgraph
from lexgraph.cli import output, summary

QUERY = """\
SELECT ?collocation ?sense ?logDice ?confidence WHERE {
  ?relation vartrans:category lg:Oper1 ; vartrans:source/ontolex:reference ?sense ;
            wn:confidenceScore ?confidence ; prov:wasDerivedFrom ?pair .
  ?pair rdfs:label ?collocation ; lexinfo:logDice ?logDice ; frac:frequency/rdf:value ?freq .
} ORDER BY DESC(?freq) ?collocation LIMIT 8"""

NEXT = """\
Go on with the dictionary:
  {run} translate en es make a decision
  {run} serve en

Or with the sample:
  {run} sketch {lexicon} rain
  {run} serve {lexicon} --edit
  {run} export {lexicon} -o sample.ttl

Or with your own corpus (CoNLL-U, tagged text, TEI, or raw text with the `text` extra):
  {run} build CORPUS -o my.lexicon --lang en"""


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", default="sample.lexicon", metavar="LEXICON", help="default: %(default)s"
    )


def run(args: argparse.Namespace) -> None:
    from lexgraph.cli import entries
    from lexgraph.languages import headings
    from lexgraph.lexicon import builtin, credits, lookup
    from lexgraph.lexicon.snapshot import Snapshot

    lexicon = lexgraph.demo(args.output)
    english = Snapshot(builtin.stored("en"))
    print(f"{credits.MODEL_WRITTEN}\n\n$ lexgraph sketch en rain --pos noun --limit 3\n")
    entries.show(lookup.entries_of(english, "rain", pos="noun"), headings.choose("en"), 3)
    print("A lexicon of your own has the evidence too. This one is of a small sample corpus:\n", flush=True)
    summary.show_build(lexicon.manifest)
    name = output.quoted(args.output)
    print(f"\n$ lexgraph sketch {name} decision --limit 5\n")
    entries.show(lookup.entries_of(lexicon.snapshot(), "decision"), headings.choose("en"), 5)
    print(f"$ lexgraph query {name} '\n{textwrap.indent(QUERY, '  ')}'\n")
    output.show(lexicon.query(QUERY).abbreviated())
    print("\n" + NEXT.format(run=_command(), lexicon=name))


def _command() -> str:
    """How to call this installation, which is not on the path while its environment is not activated."""
    import shutil
    import sysconfig

    own = shutil.which("lexgraph", path=sysconfig.get_path("scripts"))
    if own is None or own == shutil.which("lexgraph"):
        return "lexgraph"
    return output.quoted(Path(own).relative_to(Path.cwd()) if Path(own).is_relative_to(Path.cwd()) else own)
