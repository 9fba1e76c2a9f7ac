// Review by keyboard. A row changes only when the server has said that the decision is on disk.
"use strict";

const review = (() => {
  const SLOW = 3_000;
  // Adding a pair may count it in the whole corpus.
  const PATIENCE = { add: 300_000, other: 15_000 };
  const nameField = document.getElementById("editor-name");
  const message = document.getElementById("message");
  const get = (url) => fetch(url, { signal: AbortSignal.timeout(PATIENCE.other) });
  const json = async (path) => (await get(ROOT + path)).json();
  const rows = () => [...document.querySelectorAll(".pair")];
  const rowsOf = (id) => rows().filter((row) => row.id === id);
  let labels;
  let current = null;
  let sent = Promise.resolve();
  let waiting = 0;
  let keysPressed = 0;
  let fading;
  let counting;

  /** A `problem` stays until a key is pressed, even if later decisions succeed; `waiting` until there is more to say. */
  function say(text, kind = "") {
    if (text && kind !== "problem" && message.className === "problem") return;
    clearTimeout(fading);
    Object.assign(message, { textContent: text, className: kind });
    if (!kind) fading = setTimeout(() => (message.textContent = ""), 4000);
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
    else if (step > 0) (document.querySelector("[rel=next]") ?? document.querySelector("#progress a"))?.focus();
  }

  function localTimes(part) {
    for (const time of part.querySelectorAll("time")) {
      time.dateTime = time.textContent;
      time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    }
  }

  const parsed = (innerHTML) => element("template", { innerHTML }).content;

  /** Put the server's markup into a row, keeping its place, its focus and its bar. */
  function refresh(row, html) {
    const fresh = parsed(html).querySelector(".pair");
    const summary = row.querySelector("summary");
    const bar = row.querySelector(".bar");
    if (bar && row.dataset.build === fresh.dataset.build) fresh.querySelector(".score").prepend(bar);
    localTimes(fresh);
    summary.replaceChildren(...fresh.querySelector("summary").childNodes);
    row.querySelector(".more").replaceWith(fresh.querySelector(".more"));
    Object.assign(row.dataset, fresh.dataset);
    row.className = fresh.className + (row === current ? " current" : "");
  }

  /** Bring the page's counts and its list of decisions up to date. */
  async function recount() {
    const parts = [...document.querySelectorAll("[data-live]")];
    const page = parts.length && (await get(location.href).then((answer) => answer.text(), () => ""));
    const fresh = parsed(page || "");
    localTimes(fresh);
    for (const part of document.querySelectorAll("[data-live]")) {
      const focused = part.contains(document.activeElement) && document.activeElement;
      const now = fresh.querySelector(`[data-live="${part.dataset.live}"]`);
      if (!now) continue;
      const ticked = [...part.querySelectorAll("input:checked")];
      part.replaceWith(now);
      for (const { id } of ticked) document.getElementById(id)?.toggleAttribute("checked", true);
      if (focused) (document.getElementById(focused.id) ?? now.querySelector("a, input"))?.focus({ preventScroll: true });
    }
  }

  async function post(path, request) {
    const patience = PATIENCE[path] ?? PATIENCE.other;
    const headers = { "Content-Type": "application/json" };
    const slow = setTimeout(() => say("Not saved yet: waiting for the server…", "waiting"), SLOW);
    try {
      const options = { method: "POST", headers, body: JSON.stringify(request), signal: AbortSignal.timeout(patience) };
      return await (await fetch(ROOT + path, options)).json();
    } catch (error) {
      const late = error.name === "TimeoutError" ? " It may still save this when it recovers." : "";
      return { id: request.id, problem: `the server does not answer.${late}` };
    } finally {
      clearTimeout(slow);
    }
  }

  /** Requests go one at a time, so that each is based on the answer to the one before. */
  function send(path, body, done) {
    waiting++;
    sent = sent.then(async () => {
      const request = { ...body(), editor: nameField.value.trim() };
      const answer = await post(path, request);
      waiting--;
      for (const row of rowsOf(answer.id ?? request.id)) {
        if (answer.html) refresh(row, answer.html);
        row.classList.remove("saving");
        row.classList.toggle("unsaved", Boolean(answer.problem));
        if (!answer.problem && !answer.html) drop(row);
      }
      if (answer.problem) say(`Not saved: ${answer.problem}`, "problem");
      else say(`${done}: ${answer.wording ?? answer.id}`);
      clearTimeout(counting);
      counting = setTimeout(recount, 250);
      return answer;
    });
    return sent;
  }

  /** The pair was only there because it had been added. */
  function drop(row) {
    if (row.closest(".alone")) return leave(`${ROOT}history`);
    if (row === current) select(row.nextElementSibling ?? row.previousElementSibling);
    row.remove();
  }

  function decide(row, changes, done = "Saved") {
    row.classList.add("saving");
    return send("decide", () => ({ id: row.id, build: row.dataset.build, seen: Number(row.dataset.seen), changes }), done);
  }

  /** If that fails, go back, unless the editor has gone on: a key that is meant for another row must not overrule. */
  async function judge(row, status, done) {
    const saving = decide(row, { status }, done);
    move(1);
    const [pressed, next] = [keysPressed, current];
    if (!(await saving).problem) return;
    if (pressed === keysPressed && current === next) select(row);
    else say(`${message.textContent} Go back to “${row.dataset.wording}”, which is marked red.`, "problem");
  }

  function about(row, what, question) {
    const done = (changes) => {
      say(""); // this may be a second try
      return decide(row, changes, "lf" in changes ? "Labelled and accepted" : "Saved");
    };
    return { title: `${what} “${row.dataset.wording}”`, draft: `${ROOT} ${row.id} ${what}`, done, ...question };
  }

  const choices = (row, kind) =>
    sent.then(() => json(`choices.json?${new URLSearchParams({ id: row.id })}`)).then((found) => found[kind]);

  async function labelsFor(relation) {
    labels ??= await json("labels.json");
    const free = { text: "free: a free combination", hint: "The words mean what they mean anywhere.", lf: "free" };
    return [...(labels[relation] ?? []), free, { text: "no label", lf: null }];
  }

  async function undo(request) {
    const answer = await send("undo", () => request, "Undone");
    if (answer.problem) return;
    if (request.whole_import) leave(location.href);
    else if (rowsOf(answer.id).length) select(rowsOf(answer.id)[0]);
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
      picker(about(row, "Label of", { hint: LIST, options: labelsFor(row.dataset.relation).then((all) => all.map(option)) }));
    },
    s: (row) => {
      const named = (id) => (role) => ({ text: id, hint: `as the ${role}’s sense`, changes: { [`${role}_sense`]: id } });
      const own = (text) => (/^i\d+$/.test(text) ? ["base", "collocate"].map(named(text)) : []);
      const hint = `${LIST} For a sense that is not listed, type its ILI id.`;
      picker(about(row, "Senses in", { hint, own, options: choices(row, "senses") }));
    },
    g: (row) => picker(about(row, "Sense groups of", { hint: LIST, options: choices(row, "groups") })),
    e: (row) => {
      const hint = "Write an example of your own, which is put first, or use the buttons beside a sentence.";
      const changes = ({ text }) => ({ choose_example: text });
      writer(about(row, "Examples of", { hint, changes, saved: () => ({ text: "" }), sentences: () => choices(row, "examples") }));
    },
    w: (row) => {
      const hint = "As a dictionary would list it. The preposition that it governs is printed after it.";
      const saved = () => ({ text: row.dataset.wording, preposition: row.dataset.preposition });
      // Only what was edited is a correction.
      const changes = ({ text, preposition }) => {
        const other = preposition.trim() !== row.dataset.preposition;
        return { ...((text !== row.dataset.wording || !other) && { wording: text }), ...(other && { preposition }) };
      };
      writer(about(row, "Wording of", { hint, saved, changes }));
    },
    c: (row) => row.querySelector(".to-lines")?.click(),
    n: (row) => {
      const hint = "For other editors. Enter saves, and Shift+Enter starts a line. Leave it empty to remove the note.";
      const saved = () => ({ text: row.dataset.note });
      writer(about(row, "Note on", { hint, saved, lines: true, changes: ({ text }) => ({ note: text }) }));
    },
  };
  const ANYWHERE = {
    j: () => move(1),
    k: () => move(-1),
    u: () => undo({}),
    "?": () => document.getElementById("keys").showModal(),
    "+": () => {
      const inView = [...document.querySelectorAll(".entry")].find((each) => each.getBoundingClientRect().bottom > 150);
      const entry = current?.closest(".entry") ?? inView;
      const done = async (request) => {
        say("");
        const answer = await send("add", () => request, "Added");
        if (!answer.problem) leave(new URL(answer.url, location).href);
        return answer;
      };
      adder({ lemma: entry?.dataset.lemma, pos: entry?.id, labels: labelsFor, done });
    },
  };

  function act(key, event) {
    say("");
    keysPressed++;
    if (key in ANYWHERE) ANYWHERE[key](event);
    else if (current) ON_A_PAIR[key](current);
    else if (rows().length) say("Choose a collocation first: press j, or click one.");
  }

  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (isTyping(event) || !(Object.hasOwn(ANYWHERE, key) || Object.hasOwn(ON_A_PAIR, key))) return;
    event.preventDefault();
    if (!event.repeat || "jk".includes(key)) act(key, event); // a held key must not decide a whole page
  });
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    const { key, undo: number, wholeImport } = button?.dataset ?? {};
    const link = event.target.closest("a[href]");
    if (key) act(key);
    if (number) say("");
    if (number && event.detail < 2) undo({ number: Number(number), whole_import: wholeImport !== undefined });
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
  return { keys: ANYWHERE, send, say, recount };
})();
