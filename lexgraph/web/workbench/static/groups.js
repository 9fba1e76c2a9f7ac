// Arranging a word's sense groups by keyboard. The page is fetched again after each decision.
"use strict";

(() => {
  const page = () => document.getElementById("groups");
  const boxes = (selector = "") => [...page().querySelectorAll(`input${selector}`)];
  const sections = () => [...page().querySelectorAll("section")];
  let currentId = boxes()[0].id;
  const current = () => document.getElementById(currentId) ?? boxes()[0];
  const group = () => current().closest("section").dataset;

  function step(by, event) {
    const all = boxes(event?.shiftKey ? ":not([value])" : "");
    const here = event?.shiftKey ? current().closest("section").querySelector("input") : current();
    (all[all.indexOf(here) + by] ?? here).focus();
  }

  /** The ticked pairs, or else the one that has the focus. */
  function chosen(then) {
    const ticked = boxes("[value]:checked");
    const pairs = (ticked.length ? ticked : [current()].filter((box) => box.matches("[value]"))).map((box) => box.value);
    if (pairs.length) then(pairs, pairs.length > 1 ? `${pairs.length} collocations` : "the collocation");
    else review.say("Tick some collocations first: press j, then Space.");
  }

  /** After a move the focus stays where the pairs were, so that an editor can work down a group. */
  async function arrange(request, done) {
    review.say("");
    const stays = (box) => !request.pairs?.includes(box.value);
    const next = boxes().slice(boxes().indexOf(current())).find(stays) ?? boxes().findLast(stays);
    const { word, pos, build, seen } = page().dataset;
    const answer = await review.send("arrange", () => ({ word, pos, build, seen: Number(seen), ...request }), done);
    if (!answer.problem) for (const box of request.pairs ? boxes() : []) box.checked = false;
    if (!answer.problem) document.getElementById(next.id)?.focus();
    await review.recount();
    return answer;
  }

  function groupsBut(id) {
    const meanings = new Map(JSON.parse(page().dataset.senses));
    return sections()
      .filter(({ dataset }) => dataset.group !== id)
      .map(({ dataset }) => ({ text: dataset.name, hint: meanings.get(JSON.parse(dataset.senses)[0]), changes: dataset.group }));
  }

  /** The groups, and then the senses that head none. */
  function groupsAndSenses() {
    const heading = sections().map(({ dataset }) => JSON.parse(dataset.senses)[0]);
    const others = JSON.parse(page().dataset.senses).filter(([sense]) => !heading.includes(sense));
    return [...groupsBut(), ...others.map(([sense, hint]) => ({ text: "another sense", hint, changes: sense }))];
  }

  function pick(title, options, request, done) {
    const hint = "Type to narrow the list. ↑ and ↓ move, Enter saves.";
    picker({ title, hint, options: Promise.resolve(options), done: (to) => arrange({ ...request, to }, done) });
  }

  function name(title, text, request, done) {
    const draft = `${location.href} ${request.group ?? ""}`;
    const changes = (typed) => ({ ...request, name: typed.text });
    writer({ title, draft, changes, hint: "A few plain words.", saved: () => ({ text }), done: (all) => arrange(all, done) });
  }

  Object.assign(review.keys, {
    j: (event) => step(1, event),
    k: (event) => step(-1, event),
    m: () => chosen((pairs, them) => pick(`Move ${them} to`, groupsAndSenses(), { action: "move", pairs }, "Moved")),
    p: () => chosen((pairs, them) => name(`A new group for ${them}`, "", { action: "split", pairs }, "Split")),
    c: () => name(`Rename “${group().name}”`, group().name, { action: "rename", group: group().group }, "Renamed"),
    i: () => {
      const { name, group: id } = group();
      if (sections().length > 1) pick(`Merge “${name}” into`, groupsBut(id), { action: "merge", group: id }, "Merged");
      else review.say("The word has only this group.");
    },
    f: () => {
      const { word, fixed } = page().dataset;
      const options = groupsAndSenses().map((option) => ({ ...option, current: option.changes === fixed }));
      const free = fixed ? [{ text: "not fixed", hint: "Each pair has its own sense again.", changes: null }] : [];
      pick(`In the whole lexicon, “${word}” means`, [...options, ...free], { action: "fix" }, "Saved");
    },
  });

  document.addEventListener("focusin", ({ target }) => target.matches("#groups input") && (currentId = target.id));
  document.addEventListener("change", ({ target }) => {
    if (!target.matches("#groups h2 input")) return;
    for (const box of target.closest("section").querySelectorAll("input")) box.checked = target.checked;
  });
  current().focus({ preventScroll: true });
})();
