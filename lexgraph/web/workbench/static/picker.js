// The dialogs in which an editor chooses from a list, or writes a text.
"use strict";

const picker = (() => {
  const dialog = document.getElementById("picker");
  const input = dialog.querySelector("input");
  let asked;

  function finish(option) {
    dialog.close();
    asked.done(option.changes);
  }

  const list = new Options(input, finish);

  /** Show the options that have every typed word; first those that start as typed. */
  function narrow() {
    const typed = fold(input.value);
    const has = (option) => typed.split(" ").every((word) => fold(`${option.text} ${option.hint ?? ""}`).includes(word));
    const distance = (option) => !fold(option.text).startsWith(typed) + !fold(option.text).includes(typed);
    const found = asked.loaded.filter(has).sort((a, b) => distance(a) - distance(b));
    const own = typed && asked.own ? asked.own(typed) : [];
    list.show([...found, ...own], typed ? 0 : Math.max(0, found.findIndex((option) => option.current)));
  }

  input.addEventListener("input", narrow);
  input.form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const question = asked;
    await question.ready; // a quick typist is there before the list
    if (asked === question && dialog.open && list.selected) finish(list.selected);
  });

  /** A question has `title`, `hint`, `done`, `options` (a promise), and perhaps `own`, which makes more options
   * of what is typed. */
  return (question) => {
    asked = Object.assign(question, { loaded: [] });
    dialog.querySelector("h2").textContent = question.title;
    dialog.querySelector(".hint").textContent = question.hint;
    input.value = "";
    list.show([]);
    dialog.showModal();
    question.ready = question.options.then(
      (options) => {
        question.loaded = options;
        if (asked === question) narrow();
      },
      () => (dialog.querySelector(".hint").textContent = "The server does not answer."),
    );
  };
})();

const writer = (() => {
  const dialog = document.getElementById("writer");
  const form = dialog.querySelector("form");
  const sentences = dialog.querySelector(".sentences");
  let asked;

  /** What was typed is kept in the tab, also through a reload, until the server has saved it. */
  async function submit(question) {
    const typed = { text: form.text.value, preposition: form.preposition.value };
    const draft = JSON.stringify(typed);
    sessionStorage.setItem(question.draft, draft);
    dialog.close();
    const { problem } = await question.done(question.changes(typed));
    if (sessionStorage.getItem(question.draft) !== draft) return;
    if (!problem) sessionStorage.removeItem(question.draft);
    else if (!document.querySelector("dialog[open]")) open(question, `Not saved: ${problem}`);
  }

  /** A line for each sentence, with a button for each thing that can be done to it. */
  function offer(question, options) {
    const button = ({ hint, changes }) => {
      const onclick = () => {
        dialog.close();
        question.done(changes);
      };
      return element("button", { type: "button", onclick }, hint);
    };
    const line = (text) => element("li", {}, element("span", {}, text), ...options.filter((each) => each.text === text).map(button));
    sentences.replaceChildren(...[...new Set(options.map((each) => each.text))].map(line));
  }

  /** A question has `title`, `hint`, the name of its `draft`, `saved`, which gives the present `text` and perhaps
   * `preposition`, and `changes` and `done` for what is typed. It may allow `lines`, and offer `sentences`. */
  function open(question, problem = "") {
    asked = question;
    const saved = question.saved();
    const draft = JSON.parse(sessionStorage.getItem(question.draft));
    const present = saved.text && draft && draft.text !== saved.text ? ` The lexicon has: “${saved.text}”` : "";
    dialog.querySelector("h2").textContent = question.title;
    dialog.querySelector(".hint").textContent = question.hint;
    dialog.querySelector(".problem").textContent = (problem || (draft ? "This text is not saved yet." : "")) + present;
    form.text.value = (draft ?? saved).text;
    form.text.required = !question.lines;
    form.preposition.value = (draft ?? saved).preposition ?? "";
    form.preposition.parentElement.hidden = saved.preposition === undefined;
    sentences.replaceChildren();
    question.sentences?.().then((options) => asked === question && offer(question, options), () => null);
    dialog.showModal();
    if (draft || question.lines) form.text.setSelectionRange(form.text.value.length, form.text.value.length);
    else form.text.select();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(asked);
  });
  form.text.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || (event.shiftKey && asked.lines)) return;
    event.preventDefault();
    form.requestSubmit();
  });
  return open;
})();

for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}
