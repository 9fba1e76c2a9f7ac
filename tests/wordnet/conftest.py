from types import SimpleNamespace

import pytest

from lexgraph.wordnet import load

LMF = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="mini-it" label="Mini" language="it" email="a@example.org" license="CC0" version="2">
  <LexicalEntry id="w1"><Lemma writtenForm="cane" partOfSpeech="n"/><Form writtenForm="cani"/>
    <Sense id="w1-1" synset="s-dog"><Count>7</Count></Sense></LexicalEntry>
  <LexicalEntry id="w2"><Lemma writtenForm="animale" partOfSpeech="n"/>
    <Sense id="w2-1" synset="s-animal"/></LexicalEntry>
  <LexicalEntry id="w3"><Lemma writtenForm="bestiola" partOfSpeech="n"/>
    <Sense id="w3-2" synset="s-pup"><SenseRelation relType="derivation" target="w4-1"/></Sense>
    <Sense id="w3-1" synset="s-animal"/></LexicalEntry>
  <LexicalEntry id="w4"><Lemma writtenForm="bestia" partOfSpeech="n"/>
    <Sense id="w4-1" synset="s-animal"/></LexicalEntry>
  <Synset id="s-animal" ili="i35563" partOfSpeech="n" members="w4-1 w2-1 w3-1"/>
  <Synset id="s-dog" ili="i46360" partOfSpeech="n"><Definition>è fedele</Definition>
    <SynsetRelation relType="hypernym" target="s-animal"/>
    <SynsetRelation relType="holo_member" target="elsewhere"/>
    <Example>il cane abbaia</Example></Synset>
  <Synset id="s-pup" ili="in" partOfSpeech="n"><SynsetRelation relType="hypernym" target="s-dog"/></Synset>
</Lexicon>
</LexicalResource>
"""

OMW = """# Mini\tita\thttps://example.org/\tCC0
02084071-n\tita:lemma\tcane
02084071-n\tita:def\t0\tè fedele
02084071-n\tita:exe\t0\til cane abbaia
00015388-n\tlemma\tanimale
00015388-n\tals:lemma\tkafshë
"""

POLARIS = """# Two words
0 @1@ WORD_MEANING
  1 PART_OF_SPEECH "n"
  1 VARIANTS
    2 LITERAL "cane"
      3 SENSE 1
      3 DEFINITION "è fedele"
      3 EXAMPLES
        4 EXAMPLE "il cane fa "bau""
  1 INTERNAL_LINKS
    2 RELATION "has_hyperonym"
      3 TARGET_CONCEPT
        4 PART_OF_SPEECH "n"
        4 LITERAL "animale"
          5 SENSE 2
    2 RELATION "has_holo_member"
      3 TARGET_CONCEPT
        4 PART_OF_SPEECH "n"
        4 LITERAL "branco"
          5 SENSE 1
  1 EQ_LINKS
    2 EQ_RELATION "eq_synonym"
      3 TARGET_ILI
        4 PART_OF_SPEECH "n"
        4 WORDNET_OFFSET 1422174

0 @2@ WORD_MEANING
  1 PART_OF_SPEECH "n"
  1 VARIANTS
    2 LITERAL "animale"
      3 SENSE 2
  1 EQ_LINKS
    2 EQ_RELATION "eq_near_synonym"
      3 TARGET_ILI
        4 PART_OF_SPEECH "n"
        4 WORDNET_OFFSET 8030

0 @3@ WORD_MEANING
  1 PART_OF_SPEECH "b"
  1 VARIANTS
    2 LITERAL "bene"
      3 SENSE 1
"""

VISDIC = """<SYNSET><ID>ENG30-02084071-n</ID><POS>n</POS>
<SYNONYM><LITERAL>cane<SENSE>1</SENSE></LITERAL></SYNONYM>
<ILR>ENG30-00015388-n<TYPE>hypernym</TYPE></ILR><DEF>è fedele</DEF><BCS>2</BCS></SYNSET>
<SYNSET><ID>ENG30-00015388-n</ID><POS>n</POS><SYNONYM><LITERAL sense="1">animale</LITERAL></SYNONYM>
<ILR><TYPE>near_antonym</TYPE>ITA-1</ILR></SYNSET>
<SYNSET><ID>ITA-1</ID><POS>n</POS><SYNONYM><LITERAL>pianta<SENSE>x</SENSE></LITERAL></SYNONYM></SYNSET>
"""

TAXONOMY = "word\thypernym\tdefinition\ncane\tanimale\tè fedele\ngatto|micio\tanimale\t\n"

SAMPLES = {"a.xml": LMF, "a.tab": OMW, "a.txt": POLARIS, "visdic.xml": VISDIC, "a.tsv": TAXONOMY}

DATABASE = {
    "data.noun": "  1 WordNet 3.0 Copyright 2006 by Princeton University.  \n"
    "00000100 03 n 02 animal 0 beast 0 001 ~ 00000200 n 0000 | a creature  \n"
    '00000200 05 n 02 dog 0 Canis_familiaris 0 001 @ 00000100 n 0000 | it barks; "a good dog"  \n'
    # This offset is the dog's in Princeton's own files.
    "02084071 18 n 01 dog 9 000 | a rascal  \n",
    "index.noun": "animal n 1 0 1 0 00000100\nbeast n 1 0 1 0 00000100\n"
    "canis_familiaris n 1 0 1 0 00000200\ndog n 2 0 2 1 02084071 00000200\n",
    "data.adj": "  1 WordNet 3.0 Copyright 2006 by Princeton University.  \n"
    "00000100 00 a 01 hot 1 002 ! 00000300 a 0101 & 00000200 s 0000 | warm  \n"
    "00000200 00 s 01 baking(a) 0 001 & 00000100 a 0000 | very hot  \n"
    "00000300 00 a 01 cold 1 001 ! 00000100 a 0101 | not warm  \n",
    "index.adj": "baking a 1 0 1 0 00000200\ncold a 1 0 1 0 00000300\nhot a 1 0 1 0 00000100\n",
    "cntlist.rev": "dog%1:05:00:: 1 42\n",
    "noun.exc": "doggoes dog\n",
}


@pytest.fixture(scope="session")
def english():
    return load()


@pytest.fixture(scope="session")
def texts():
    return SimpleNamespace(
        lmf=LMF, omw=OMW, polaris=POLARIS, visdic=VISDIC, taxonomy=TAXONOMY, database=DATABASE
    )


@pytest.fixture(scope="session", params=SAMPLES)
def sample(request):
    """A file name and its text, in each format, saying that a cane is a faithful animale."""
    return request.param, SAMPLES[request.param]


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / "my [files]" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def database(write):
    paths = [write(f"dict/{name}", text) for name, text in DATABASE.items()]
    return paths[0].parent
