"""cordex with four plain dependency relations, which it scores and gives their commonest forms."""

import sys
from pathlib import Path

import cordex

RELATIONS = [
    ("VERB", "obj", "NOUN"),
    ("VERB", "nsubj", "NOUN"),
    ("NOUN", "amod", "ADJ"),
    ("VERB", "advmod", "ADV"),
]

WORD = """<component cid="{}"><restriction type="morphology"><feature POS="{}"/></restriction>
<representation><feature rendition="word_form"/></representation></component>"""

STRUCTURE = """<syntactic_structure id="{number}" type="collocation">
<components><component cid="1" type="core" label="a"/><component cid="2" type="core" label="b"/></components>
<dependencies><dependency from="#" to="1" label="#"/><dependency from="1" to="2" label="{label}"/></dependencies>
<definition>{words}</definition></syntactic_structure>"""

if __name__ == "__main__":
    corpus, work = sys.argv[1], Path(sys.argv[2])
    structures = "".join(
        STRUCTURE.format(number=number, label=label, words=WORD.format(1, head) + WORD.format(2, dependent))
        for number, (head, label, dependent) in enumerate(RELATIONS, 1)
    )
    path = work / "structures.xml"
    path.write_text(
        f'<syntactic_structures system_type="UD">{structures}</syntactic_structures>', encoding="utf-8"
    )
    cordex.Pipeline(str(path), lang="en", min_freq=5)(corpus).write(str(work / "cordex.tsv"))
