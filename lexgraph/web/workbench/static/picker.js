// The dialog in which an editor chooses from a list, or types a text.
"use strict";

const picker = (() => {
  const dialog = document.getElementById("picker");
  const input = dialog.querySelector("input");
  let asked;

  function finish(changes) {
    dialog.close();
    if (changes) asked.done(changes);
  }

  const list = new Options(input, (option) => finish(option.changes));

  /** Show the options that have every typed word; first those that start as typed. */
  function narrow() {
    const typed = fold(input.value);
    const has = (option) => typed.split(" ").every((word) => fold(`${option.text} ${option.hint ?? ""}`).includes(word));
    const distance = (option) => !fold(option.text).startsWith(typed) + !fold(option.text).includes(typed);
    const found = asked.loaded.filter(has).sort((a, b) => distance(a) - distance(b));
    const own = typed && asked.own ? asked.own(input.value.trim()) : [];
    list.show([...found, ...own], typed ? 0 : Math.max(0, found.findIndex((option) => option.current)));
  }

  input.addEventListener("input", () => asked.options && narrow());
  input.form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const question = asked;
    if (!question.options) return finish(question.typed(input.value));
    await question.ready; // a quick typist is there before the list
    if (asked === question && dialog.open && list.selected) finish(list.selected.changes);
  });

  /** A question has `title`, `hint` and `done`; and either `value` and `typed`, or `options` (a promise)
   * and perhaps `own`, which makes more options of what is typed. */
  return (question) => {
    asked = Object.assign(question, { loaded: [] });
    dialog.querySelector("h2").textContent = question.title;
    dialog.querySelector(".hint").textContent = question.hint;
    input.value = question.value ?? "";
    list.show([]);
    dialog.showModal();
    input.select();
    question.ready = question.options?.then(
      (options) => {
        question.loaded = options;
        if (asked === question) narrow();
      },
      () => (dialog.querySelector(".hint").textContent = "The server does not answer."),
    );
  };
})();

for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}
