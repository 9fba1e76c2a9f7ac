"""Random decisions, undos, sheets and rebuilds, through Python and HTTP, against a model of what the editors meant."""

import random
import re
import shutil
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

import pytest
from lxml import html
from starlette.testclient import TestClient

import lexgraph
from lexgraph.web.app import create_app
from tests.review.helpers import FIRM, OWN_MODEL, SHORE, SLOPE, banks, edit, read
from tests.sentences import conllu, transitive

SHOWN = ("lf", "base_sense", "collocate_sense", "wording", "preposition")
VALUES = {
    "status": ["accepted", "accepted", "rejected", "unreviewed"],
    "lf": ["Oper1", "Real1", "free", None],
    "base_sense": ["i35545", "i36266", None],
    "wording": ["one wording", "another wording"],
    "preposition": ["on", None],
    "note": ["a note", "=another", None],
}
IN_NO_CORPUS = "vo.solve.riddle"
IDS = ["vo.make.decision", "vo.pay.attention", "vo.run.risk", "vo.commit.crime", IN_NO_CORPUS]
CORPORA = {
    "singular": [
        "make decision",
        "make decision",
        "pay attention",
        "run risk",
        "commit crime",
        "commit crime",
    ],
    "plural": ["make decision", "pay attention", "pay attention", "run risk"],
}
BUILDS = [("singular", None), ("singular", OWN_MODEL), ("plural", None), ("plural", OWN_MODEL)]


def seeds(count):
    return [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, count))]


@pytest.fixture(scope="module")
def references(tmp_path_factory):
    """For each corpus and model, the file and what a build without decisions or thresholds finds."""
    folder, found = tmp_path_factory.mktemp("references"), {}
    for number, (name, model) in enumerate(BUILDS):
        text = conllu(*(transitive(*pair.split(), subject=f"P{n}") for n, pair in enumerate(CORPORA[name])))
        path = folder / f"{name}.conllu"
        path.write_text(text.replace("\ta\ta\t", "\tthe\tthe\t") if name == "plural" else text)
        lexicon = lexgraph.build(path, folder / str(number), lang="en", model=model)
        rows = {row["id"]: row for row in lexicon.collocations().iter_rows(named=True)}
        for id, text in lexicon.snapshot().examples().select("id", "text").rows():
            rows[id].setdefault("examples", []).append(text)
        found[name, model] = path, rows
    return found


@dataclass
class Act:
    number: int
    editor: str
    id: str
    changes: dict
    met: dict
    """What stood in the pair's fields, apart from corrections."""
    imported_with: int = 0


@dataclass
class Meant:
    status: str = "unreviewed"
    note: str | None = None
    corrected: dict = field(default_factory=dict)
    fixed: dict = field(default_factory=dict)
    examples: list = field(default_factory=list)
    last_wording: str | None = None


class Model:
    """An undone act never happened. The others are played in order."""

    def __init__(self):
        self.acts, self.corpus, self.min_freq = [], {}, 1

    def meant(self, id):
        pair = Meant()
        for act in (act for act in self.acts if act.id == id):
            pair.last_wording, pair.note = act.met["wording"], act.changes.get("note", pair.note)
            for name in set(SHOWN) & set(act.changes):
                pair.corrected[name] = act.changes[name]
                pair.fixed.setdefault(name, act.met[name])
            if status := act.changes.get("status", "accepted" if "lf" in act.changes else None):
                pair.status = status
                kept = SHOWN if status == "accepted" else pair.corrected
                pair.fixed = {name: pair.fixed.get(name, act.met[name]) for name in kept}
            if text := act.changes.get("choose_example"):
                pair.examples = [text, *(each for each in pair.examples if each != text)]
        return pair

    def built(self, id):
        return id in self.corpus and self.corpus[id]["freq"] >= self.min_freq

    def beneath(self, id):
        pair = self.meant(id)
        if self.built(id):
            return {name: self.corpus[id][name] for name in SHOWN} | pair.fixed
        wording = self.corpus[id]["wording"] if id in self.corpus else None
        wording = pair.last_wording if self.seen_by_editors(id) else wording
        return dict.fromkeys(SHOWN) | {"wording": wording} | pair.fixed

    def seen_by_editors(self, id):
        pair = self.meant(id)
        return self.built(id) or bool(
            pair.status != "unreviewed" or pair.note or pair.corrected or pair.examples
        )

    def view(self, id):
        pair = self.meant(id)
        counted = self.corpus.get(id, {}) if self.built(id) or pair.status == "accepted" else {}
        values = self.beneath(id) | pair.corrected
        by = "editor" if pair.status == "accepted" or "lf" in pair.corrected else "model"
        return values | {
            "status": pair.status,
            "note": pair.note,
            "lf_by": values["lf"] and by,
            "freq": counted.get("freq", 0),
            "examples": pair.examples + counted.get("examples", []),
        }

    def published(self, id):
        status = self.meant(id).status
        return status == "accepted" or (status == "unreviewed" and self.built(id))


class Machine:
    def __init__(self, seed, references, folder):
        self.random, self.references, self.folder = random.Random(seed), references, folder
        self.model, self.path, self.sheet = Model(), folder / "my.lexicon", folder / "sheet.csv"
        self.rebuild()
        app = create_app(self.path, edit=True, editor="nobody")
        self.client = TestClient(app, base_url="http://localhost/ui/my/")
        self.export()

    def either(self, python, path, **body):
        """Do it in Python or in the workbench, and give the decision's number."""
        if self.random.random() < 0.5:
            return python().number
        return self.client.post(path, json=body).raise_for_status().json()["number"]

    def visible(self):
        return [id for id in IDS if self.model.seen_by_editors(id)]

    def decide(self):
        id, editor = self.random.choice(self.visible()), self.random.choice(["Ana", "Ben"])
        name = self.random.choice([*VALUES, "status", "status", "choose_example"])
        changes = {name: self.random.choice(VALUES.get(name, ["One example.", "Another example."]))}
        number = self.either(
            lambda: self.lexicon.decide(id, editor=editor, **changes),
            "decide",
            id=id,
            editor=editor,
            changes=changes,
        )
        self.model.acts.append(Act(number, editor, id, changes, self.model.beneath(id)))

    def add(self):
        for id in [
            id for id in IDS if id not in self.visible() and (id in self.model.corpus or id == IN_NO_CORPUS)
        ][:1]:
            _, verb, noun = id.split(".")
            pair = {"base": noun, "collocate": verb, "relation": "verb_object", "editor": "Ana"}
            met = self.model.beneath(id) | ({"wording": "solve a riddle"} if id == IN_NO_CORPUS else {})
            number = self.either(lambda pair=pair: self.lexicon.add(**pair), "add", **pair)
            self.model.acts.append(Act(number, "Ana", id, {"status": "accepted"}, met))

    def undo(self):
        if not self.model.acts:
            return
        act = self.random.choice(self.model.acts)
        if self.random.random() < 0.5:
            self.either(lambda: self.lexicon.undo(act.number), "undo", number=act.number)
        else:
            act = [each for each in self.model.acts if each.editor == act.editor][-1]
            self.either(lambda: self.lexicon.undo(editor=act.editor), "undo", editor=act.editor)
        self.model.acts.remove(act)

    def export(self):
        self.lexicon.export_sheet(self.sheet, overwrite=True)
        self.exported_at = self.lexicon.snapshot().revision
        self.showed = {id: self.model.view(id) for id in self.visible()}

    def work_in_the_sheet(self):
        """Change a cell, perhaps back to what it was, and import."""
        id, name = self.random.choice(list(self.showed)), self.random.choice(list(VALUES))
        row, now = read(self.sheet)[id], self.model.view(id)
        value = self.random.choice([*VALUES[name], self.showed[id][name]])
        cell = "" if value in (None, "unreviewed") else value
        if cell == row[name].lstrip("'") or value == now[name] or id not in self.visible():
            return
        changes = {name: value} | (
            {"status": row["status"]} if name == "lf" and row["status"] == now["status"] else {}
        )
        others = [act for act in self.model.acts if act.id == id and act.editor != "Cy"]
        edit(self.sheet, id, **{name: cell})
        try:
            [saved] = self.lexicon.import_sheet(self.sheet, editor="Cy")
        except lexgraph.LexgraphError as error:
            assert "does not show" in str(error) and any(act.id == id for act in self.model.acts)
            edit(self.sheet, id, **{name: row[name]})
            return
        assert not any(
            name in act.changes and act.number > self.exported_at
            for act in others[-1:]
            if act == [each for each in self.model.acts if each.id == id][-1]
        )
        row[name] = cell
        unedited = {
            name: value
            for name, value in self.showed[id].items()
            if name in SHOWN and (row[name] or None) == value
        }
        met = self.model.beneath(id) | unedited | self.model.meant(id).fixed
        self.model.acts.append(Act(saved.number, "Cy", id, changes, met, saved.number))

    def undo_import(self):
        for act in [act for act in self.model.acts if act.imported_with][-1:]:
            self.either(
                lambda act=act: self.lexicon.undo_import(act.number)[-1],
                "undo",
                number=act.number,
                whole_import=True,
            )
            self.model.acts.remove(act)
            self.export()

    def rebuild(self):
        name, model = self.random.choice(BUILDS)
        self.model.min_freq = self.random.choice([1, 1, 2])
        corpus, self.model.corpus = self.references[name, model]
        options = {"lang": "en", "model": model, "min_freq": self.model.min_freq}
        self.lexicon = lexgraph.build(corpus, self.path, reset=True, **options)

    def restore(self):
        """What was decided follows from the written log alone."""
        self.lexicon.history().write_csv(log := self.folder / "log.csv")
        ignored = shutil.ignore_patterns("decisions.sqlite", "reserve.sqlite")
        fresh = lexgraph.open(shutil.copytree(self.path, self.folder / "fresh", ignore=ignored))
        fresh.import_sheet(log)
        self.check(fresh)
        shutil.rmtree(fresh.path)

    def check(self, lexicon):
        snapshot, expected = lexicon.snapshot(), {id: self.model.view(id) for id in self.visible()}
        examples, found = snapshot.examples(IDS), {}
        for row in snapshot.collocations(ids=IDS, rejected=True).iter_rows(named=True):
            row["examples"] = examples.filter(id=row["id"])["text"].to_list()
            found[row["id"]] = {
                name: row[name] for name in (*SHOWN, "status", "note", "lf_by", "freq", "examples")
            }
        assert found == expected
        published = set(filter(self.model.published, IDS))
        assert set(IDS) & set(snapshot.collocations()["id"]) == published
        undecided = {id for id in published if expected[id]["status"] == "unreviewed"}
        page = self.client.get("review").text
        assert {id for id in IDS if f'id="{id}"' in page} == undecided


STEPS = {
    "decide": 10,
    "add": 2,
    "undo": 4,
    "work_in_the_sheet": 9,
    "export": 1,
    "undo_import": 1,
    "rebuild": 2,
}


@pytest.mark.parametrize("seed", seeds(4))
def test_the_lexicon_is_what_the_editors_meant(seed, references, tmp_path):
    machine = Machine(seed, references, tmp_path)
    for step in machine.random.choices(list(STEPS), list(STEPS.values()), k=70):
        getattr(machine, step)()
        machine.check(machine.lexicon)
    machine.restore()
    assert len(Counter(machine.lexicon.history()["editor"])) >= 3


MAIN_SENSES = {"money": FIRM, "river": SHORE, "slope": SLOPE}
VERBS = ["rob", "run", "burst", "reach", "climb"]


class Arranged:
    """What the acts on "bank" that were not undone come to, played in order. A place is a group and a sense."""

    def __init__(self, acts):
        self.names, self.merges, self.fixed, self.own, self.held = {}, [], None, {}, {}
        for _, kind, subject, value in acts:
            if kind == "rename":
                self.names[subject] = value
            elif kind == "merge":
                self.merges.append((self.now(subject), self.now(value)))
            elif kind == "fix":
                self.fixed = value
            elif kind == "place":
                self.own[subject] = value
            elif value:
                self.held.setdefault(subject, value)
            else:
                self.held.pop(subject, None)

    def now(self, group):
        for gone, kept in self.merges:
            group = kept if group == gone else group
        return group

    def place(self, verb, built):
        group, sense = self.own.get(verb) or self.fixed or self.held.get(verb) or built[verb]
        return self.now(group), sense


class GroupMachine(Machine):
    """The builds are made by hand, so that the model drops and adds groups at will."""

    def __init__(self, seed, folder):
        self.acts, self.made = [], 0
        super().__init__(seed, None, folder)

    def export(self):
        self.lexicon.export_sheet(self.sheet, overwrite=True)

    def rebuild(self):
        kept = self.random.sample(list(MAIN_SENSES), self.random.choice([1, 2, 2, 3]))
        names = {verb: self.random.choice(kept) for verb in VERBS}
        pairs = {verb: (name, self.random.choice([MAIN_SENSES[name], None])) for verb, name in names.items()}
        self.built = {verb: (f"bank-n.{MAIN_SENSES[name]}", sense) for verb, (name, sense) in pairs.items()}
        self.lexicon = banks(self.path, {name: [MAIN_SENSES[name]] for name in kept}, pairs)

    def places(self):
        return {verb: Arranged(self.acts).place(verb, self.built) for verb in VERBS}

    def some_group(self):
        return self.random.choice(list(self.places().values()))[0]

    def new_name(self):
        self.made += 1
        return f"name {self.made}"

    def arrange(self, python, action, acts, **body):
        number = self.either(python, "arrange", word="bank", action=action, **body)
        self.acts += [(number, *act) for act in acts]

    def rename(self):
        group, name = self.some_group(), self.new_name()
        python = partial(self.lexicon.rename_group, "bank", group, name)
        self.arrange(python, "rename", [("rename", group, name)], group=group, name=name)

    def merge(self):
        if (group := self.some_group()) != (to := self.some_group()):
            python = partial(self.lexicon.merge_groups, "bank", group, to)
            self.arrange(python, "merge", [("merge", group, to)], group=group, to=to)

    def split(self):
        verbs, name = self.random.sample(VERBS, 2), self.new_name()
        group = f"bank-n.{name.replace(' ', '__')}"
        acts = [("rename", group, name), *(("place", verb, (group, None)) for verb in verbs)]
        self.arrange(
            partial(self.lexicon.split_group, "bank", verbs, name), "split", acts, pairs=verbs, name=name
        )

    def move(self):
        verb, to = self.random.choice(VERBS), self.some_group()
        group, sense = self.places()[verb]
        act = "place", verb, (to, sense if Arranged(self.acts).now(f"bank-n.{sense}") == to else None)
        if group == to or self.random.random() < 0.6:
            self.arrange(partial(self.lexicon.move, "bank", verb, to), "move", [act], pairs=[verb], to=to)
            return
        self.export()
        name = self.lexicon.groups("bank").filter(id=to)["name"].item()
        [saved] = self.lexicon.import_sheet(edit(self.sheet, f"vo.{verb}.bank", sense_group_name=name))
        self.acts.append((saved.number, *act))

    def some_sense(self):
        sense = self.random.choice(list(MAIN_SENSES.values()))
        return Arranged(self.acts).now(f"bank-n.{sense}"), sense

    def fix(self):
        place = None if Arranged(self.acts).fixed else self.some_sense()
        sense = place and place[1]
        self.arrange(partial(self.lexicon.fix_sense, "bank", sense), "fix", [("fix", None, place)], to=sense)

    def decide(self):
        verb, place = self.random.choice(VERBS), self.some_sense()
        if verb not in Arranged(self.acts).own and self.random.random() < 0.7:
            accepted = self.random.random() < 0.7
            changes = {"status": "accepted" if accepted else "unreviewed"}
            act = "accept", verb, accepted and self.places()[verb]
        else:
            changes, act = {"base_sense": place[1]}, ("place", verb, place)
        id = f"vo.{verb}.bank"
        number = self.either(partial(self.lexicon.decide, id, **changes), "decide", id=id, changes=changes)
        self.acts.append((number, *act))

    def undo(self):
        for number, *_ in self.acts[-1:]:
            self.either(partial(self.lexicon.undo, number), "undo", number=number)
            self.acts = [act for act in self.acts if act[0] != number]

    def check(self, lexicon):
        found, names = lexicon.collocations("bank"), Arranged(self.acts).names
        rows = found.select("collocate", "sense_group", "base_sense").rows()
        assert {verb: (group, sense) for verb, group, sense in rows} == self.places()
        for group, name in found.select("sense_group", "sense_group_name").rows():
            assert name == names[group] if group in names else not name.startswith("name")


ARRANGING = {"rename": 2, "merge": 2, "split": 1, "move": 2, "fix": 2, "decide": 4, "undo": 6, "rebuild": 4}


@pytest.mark.parametrize("seed", seeds(3))
def test_a_words_groups_are_what_the_editors_meant(seed, tmp_path):
    machine = GroupMachine(seed, tmp_path)
    for step in machine.random.choices(list(ARRANGING), list(ARRANGING.values()), k=50):
        getattr(machine, step)()
        machine.check(machine.lexicon)
    machine.restore()
    for page in ("history", "groups?word=bank", "pair/vo.rob.bank"):
        text = html.fromstring(machine.client.get(page).raise_for_status().text).text_content()
        assert not re.search(r"\bi\d{4}", text)
