"""Each command, call and page that no other suite times, on a large lexicon with decisions on one pair in fifty."""

import shlex
import time
from contextlib import chdir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import lexgraph
from benchmarks import workbench
from benchmarks.harness import Bench
from benchmarks.inputs import lexicons

COMMANDS = """
sketch LEXICON make
compare LEXICON make take
similar LEXICON problem
classes LEXICON make
infer LEXICON drizzle
translate LEXICON es problem
translate LEXICON es
graph LEXICON problem --radius 2 -o near.graphml
graph LEXICON -o all.graphml
diff LEXICON en
review export LEXICON --limit 500 -o queue.xlsx
review groups LEXICON problem
review log LEXICON -o log.tsv
review labels LEXICON -o labels.tsv
export LEXICON -o book.docx
export LEXICON -o all.jsonld
export LEXICON -o all.ttl --labelled
new -o own.lexicon --from en
check essay.txt --lang en --lexicon LEXICON
train labels.tsv -o own.model --lang en
wordnet en dog
"""
CALLS = """
lexicon["make"]
list(lexicon)
lexicon.collocations()
lexicon.words()
lexicon.groups("make")
lexicon.frames("make")
lexicon.examples("make")
lexicon.search("do a mistake")
lexicon.queue()
lexicon.progress()
lexicon.history()
lexicon.decide("vo.make.decision", lf="Real1")
lexicon.undo()
lexicon.add("drizzle", "brave", relation="verb_object")
lexicon.graph.neighbours("problem")
lexicon.graph.shortest_path("problem", "money")
lexicon.to_networkx()
"""
PAGES = """
./ word/make word/make?by=relation words search?q=do+a+mistake search?q=problme meaning meaning?lf=Magn
pair/vo.make.decision compare?first=make&second=take graph?word=make graph.json?word=make sparql
review progress history groups?word=make choices.json?id=vo.make.decision
"""
ESSAY = "We did a big mistake, and the strong rain made much damage. " * 50
PAGES_TO_CHECK = {
    "en": "We did a big mistake, and the strong rain made much damage in",
    "es": "Hicimos un error muy grande, y por eso tomamos otra decisión en",
    "de": "Wir haben eine schwere Entscheidung gemacht und viele Fragen gestellt im Jahr",
    "fr": "Nous avons fait une décision difficile et posé beaucoup de questions en",
}


def run(bench: Bench) -> None:
    lexicon = lexgraph.open(lexicons.english(bench, "large"))
    workbench.review_some(lexicon)
    size = lexicons.size_of(lexicon.path)
    with TemporaryDirectory(dir=bench.work) as folder, chdir(folder):
        Path("essay.txt").write_text(ESSAY)
        for command in COMMANDS.strip().splitlines():
            arguments = [lexicon.path if each == "LEXICON" else each for each in shlex.split(command)]
            bench.report(f"`{command}`, {size}", bench.lexgraph(*arguments))
        for lang, sentence in PAGES_TO_CHECK.items():
            timings = []
            for _ in range(3):  # a text that was checked before would not be parsed
                Path("essay.txt").write_text(f"{sentence} {time.time_ns()}. " * 40, encoding="utf-8")
                timings.append(bench.lexgraph("check", "essay.txt", "--lang", lang))
            bench.report(f"`check` of a page, `{lang}`", min(timings))
    for call in CALLS.strip().splitlines():
        bench.report(f"`{call}`, {size}", bench.call(partial(eval, call, {"lexicon": lexicon})))
    with workbench.serving(lexicon.path) as (client, _):
        client.get("word/problem")  # waits until the server has loaded the lexicon
        for page in PAGES.split():
            timing = bench.call(lambda page=page: client.get(page).raise_for_status())
            bench.report(f"The page `{page}`, first visit, {size}", timing)
