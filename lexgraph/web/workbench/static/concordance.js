// Going through a concordance by keyboard, and making a line an example.
"use strict";

(() => {
  const lines = () => [...document.querySelectorAll(".lines summary")];
  let currentId = null;

  function show() {
    for (const line of lines()) line.closest("li").classList.toggle("current", line.id === currentId);
  }

  function step(by) {
    const all = lines();
    const next = all[currentId ? all.findIndex((line) => line.id === currentId) + by : 0];
    (next ?? document.querySelector(by > 0 ? "[rel=next]" : "[rel=prev]"))?.focus();
  }

  function save({ id, pair, example }) {
    const { build } = document.querySelector(".lines").dataset;
    const changes = { choose_example: example };
    if (pair) return review.send("add", () => ({ ...pair, changes }), "Added, with this example");
    return review.send("decide", () => ({ id, build, changes }), "Now the first example of");
  }

  /** Where the line is of one listed collocation, that is it. Adding a pair accepts it, so that is always asked. */
  function example() {
    const line = document.getElementById(currentId)?.closest("li");
    if (!line) return review.say("Choose a line first: press j, or click one.");
    const choices = JSON.parse(line.dataset.choices);
    const meant = choices.find((choice) => choice.meant);
    if (meant) return save(meant);
    if (!choices.length) return review.say("The marked words are in no collocation here.");
    const hint = ({ pair, title, status, freq }) => (pair ? `${title}; not listed, so this adds and accepts it` : `${freq}×, ${status}`);
    const options = choices.map((choice) => ({ text: choice.wording, hint: hint(choice), changes: choice }));
    picker({ title: "An example of", hint: "↑ and ↓ move, Enter saves.", options: Promise.resolve(options), done: save });
  }

  Object.assign(review.keys, { j: () => step(1), k: () => step(-1), e: example, "+": () => {} });
  document.querySelector("[data-key=e]").disabled = false;
  document.addEventListener("focusin", ({ target }) => {
    if (!target.matches(".lines summary")) return;
    currentId = target.id;
    show();
  });
})();
