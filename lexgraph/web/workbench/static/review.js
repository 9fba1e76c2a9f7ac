// Review by keyboard. A row changes only when the server has said that the decision is on disk.
"use strict";

(() => {
  const nameField = document.getElementById("editor-name");
  const message = document.getElementById("message");
  const adding = document.getElementById("adding");
  const json = async (path) => (await fetch(ROOT + path)).json();
  const labels = json("labels.json");
  const rows = () => [...document.querySelectorAll(".pair")];
  const rowsOf = (id) => rows().filter((row) => row.id === id);
  let current = null;
  let sent = Promise.resolve();
  let waiting = 0;
  let fading;

  function say(text, problem = false) {
    // A refusal stays until a key is pressed, even if later decisions succeed.
    if (!problem && message.className && text) return;
    clearTimeout(fading);
    Object.assign(message, { textContent: text, className: problem ? "problem" : "" });
    if (!problem) fading = setTimeout(() => (message.textContent = ""), 4000);
  }

  function select(row, focus = true) {
    current?.classList.remove("current");
    current = row ?? null;
    current?.classList.add("current");
    for (const button of document.querySelectorAll("[data-key]")) {
      button.disabled = !current && button.dataset.key in ON_A_PAIR;
    }
    if (!current || !focus) return;
    current.querySelector("summary").focus({ preventScroll: true });
    current.scrollIntoView({ block: "nearest" });
  }

  function move(step) {
    const all = rows();
    const next = current ? all[all.indexOf(current) + step] : all[0];
    if (next) select(next);
    else if (step > 0) document.querySelector("[rel=next]")?.focus();
  }

  function localTimes(part) {
    for (const time of part.querySelectorAll("time")) {
      time.dateTime = time.textContent;
      time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    }
  }

  /** Put the server's markup into a row, keeping its place, its focus and its bar. */
  function refresh(row, html) {
    const fresh = element("template", { innerHTML: html }).content.querySelector(".pair");
    const summary = row.querySelector("summary");
    if (row.dataset.build === fresh.dataset.build) fresh.querySelector(".score").replaceWith(row.querySelector(".score"));
    localTimes(fresh);
    summary.replaceChildren(...fresh.querySelector("summary").childNodes);
    row.querySelector(".more").replaceWith(fresh.querySelector(".more"));
    Object.assign(row.dataset, fresh.dataset);
    row.className = fresh.className + (row === current ? " current" : "");
  }

  /** Requests go one at a time, so that each is based on the answer to the one before. */
  function send(path, body, done) {
    waiting++;
    sent = sent.then(async () => {
      const request = { ...body(), editor: nameField.value.trim() };
      const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
      const answer = await fetch(ROOT + path, options)
        .then((response) => response.json())
        .catch(() => ({ id: request.id, problem: "the server does not answer." }));
      waiting--;
      for (const row of rowsOf(answer.id)) {
        if (answer.html) refresh(row, answer.html);
        row.classList.remove("saving");
        row.classList.toggle("unsaved", Boolean(answer.problem));
      }
      if (answer.problem) say(`Not saved: ${answer.problem}`, true);
      else say(`${done}: ${answer.wording ?? answer.id}`);
      return answer;
    });
    return sent;
  }

  function decide(row, changes, done = "Saved") {
    row.classList.add("saving");
    const body = () => ({ id: row.id, build: row.dataset.build, seen: Number(row.dataset.seen), changes });
    send("decide", body, done).then(refreshLog);
  }

  /** A collocation's own page also lists its decisions. */
  async function refreshLog({ problem }) {
    if (problem || !document.querySelector(".log")) return;
    const innerHTML = await (await fetch(location.href)).text();
    const log = element("template", { innerHTML }).content.querySelector(".log");
    localTimes(log);
    document.querySelector(".log").replaceWith(log);
  }

  function judge(row, status, done) {
    decide(row, { status }, done);
    move(1);
  }

  function ask(row, what, question) {
    picker({ title: `${what} “${row.dataset.wording}”`, done: (changes) => decide(row, changes), ...question });
  }

  const choices = (row, kind) =>
    sent.then(() => json(`choices.json?${new URLSearchParams({ id: row.id })}`)).then((found) => found[kind]);

  async function labelsFor(relation) {
    const free = { text: "free: a free combination", hint: "The words mean what they mean anywhere.", lf: "free" };
    return [...((await labels)[relation] ?? []), free, { text: "no label", lf: null }];
  }

  async function undo(number) {
    const answer = await send("undo", () => ({ number }), "Undone");
    if (answer.problem) return;
    if (document.querySelector(".alone") && !answer.html) return leave(`${ROOT}history`); // the pair is gone
    if (document.querySelector(".log")) return leave(location.href);
    const [row] = rowsOf(answer.id);
    if (row) select(row);
    if (row && !answer.html) {
      select(row.nextElementSibling ?? row.previousElementSibling);
      row.remove();
    }
  }

  async function leave(url) {
    await sent;
    if (url === location.href) location.reload();
    else location.href = url;
  }

  const LIST = "Type to narrow the list. ↑ and ↓ move, Enter saves.";
  const ON_A_PAIR = {
    a: (row) => judge(row, "accepted", "Accepted"),
    r: (row) => judge(row, "rejected", "Rejected"),
    x: (row) => decide(row, { status: "unreviewed" }, "Undecided"),
    l: (row) => {
      const option = (label) => ({ ...label, changes: { lf: label.lf }, current: label.lf === row.dataset.lf });
      ask(row, "Label of", { hint: LIST, options: labelsFor(row.dataset.relation).then((all) => all.map(option)) });
    },
    s: (row) => {
      const named = (id) => (role) => ({ text: id, hint: `as the ${role}’s sense`, changes: { [`${role}_sense`]: id } });
      const own = (text) => (/^i\d+$/.test(text) ? ["base", "collocate"].map(named(text)) : []);
      ask(row, "Senses in", { hint: `${LIST} For a sense that is not listed, type its ILI id.`, own, options: choices(row, "senses") });
    },
    e: (row) => {
      const own = (text) => [{ text, hint: "add this sentence, and put it first", changes: { choose_example: text } }];
      const hint = "Choose a sentence, type “hide” to hide one, or write your own.";
      ask(row, "Examples of", { hint, own, options: choices(row, "examples") });
    },
    w: (row) => {
      const hint = "As a dictionary would list it.";
      ask(row, "Wording of", { hint, value: row.dataset.wording, typed: (wording) => ({ wording }) });
    },
    n: (row) => {
      const hint = "For other editors. Leave it empty to remove the note.";
      ask(row, "Note on", { hint, value: row.dataset.note, typed: (note) => ({ note }) });
    },
  };
  const ANYWHERE = {
    j: () => move(1),
    k: () => move(-1),
    u: () => undo(null),
    "?": () => document.getElementById("keys").showModal(),
    "+": () => {
      const form = adding.querySelector("form");
      form.reset();
      form.base.value = (current?.closest(".entry") ?? document.querySelector(".entry"))?.dataset.lemma ?? "";
      adding.querySelector(".problem").textContent = "";
      fitToRelation();
      adding.showModal();
      (form.base.value ? form.collocate : form.base).focus();
    },
  };

  function act(key) {
    say("");
    if (key in ANYWHERE) ANYWHERE[key]();
    else if (current) ON_A_PAIR[key](current);
    else say("Choose a collocation first: press j, or click one.");
  }

  async function fitToRelation() {
    const { relation, marker, base_pos: pos, lf } = adding.querySelector("form");
    marker.disabled = marker.parentElement.hidden = !relation.value.includes("_prep_");
    pos.disabled = pos.parentElement.hidden = relation.value !== "coordination";
    const all = await labelsFor(relation.value);
    lf.replaceChildren(...all.map((label) => new Option(label.text, label.lf ?? "", !label.lf, !label.lf)));
  }

  adding.querySelector("[name=relation]").addEventListener("change", fitToRelation);
  adding.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { wording, lf, ...key } = Object.fromEntries(new FormData(event.target));
    const changes = { ...(wording.trim() && { wording }), ...(lf && { lf }) };
    const answer = await send("add", () => ({ ...key, changes }), "Added");
    adding.querySelector(".problem").textContent = answer.problem ?? "";
    if (!answer.problem) leave(answer.url);
  });

  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (isTyping(event) || !(Object.hasOwn(ANYWHERE, key) || Object.hasOwn(ON_A_PAIR, key))) return;
    event.preventDefault();
    if (!event.repeat || "jk".includes(key)) act(key); // a held key must not decide a whole page
  });
  document.addEventListener("click", (event) => {
    const { key, undo: number } = event.target.closest("button")?.dataset ?? {};
    const link = event.target.closest("a[href]");
    if (key) act(key);
    if (number) undo(Number(number));
    if (event.target.closest(".pair")) select(event.target.closest(".pair"), false);
    if (link && waiting) {
      event.preventDefault();
      leave(link.href);
    }
  });
  document.addEventListener("focusin", (event) => {
    if (event.target.closest(".pair")) select(event.target.closest(".pair"), false);
  });
  addEventListener("beforeunload", (event) => waiting && event.preventDefault());

  nameField.value = localStorage.getItem("editor") ?? "";
  nameField.addEventListener("input", () => localStorage.setItem("editor", nameField.value));
  nameField.addEventListener("keydown", (event) => event.key === "Enter" && nameField.blur());
  localTimes(document);
  select(document.querySelector(".pair:target") ?? document.querySelector("[data-list] .pair, .alone .pair"));
})();
