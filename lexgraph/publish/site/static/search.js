// Completion of words: from the server or, in a static site, from its list WORDS.
"use strict";

async function completions(typed) {
  if (typeof WORDS === "undefined") {
    const response = await fetch(`${ROOT}complete.json?${new URLSearchParams({ q: typed })}`);
    return response.ok ? response.json() : [];
  }
  const key = fold(typed);
  const distance = ([folded, lemma]) => (lemma.toLowerCase() !== typed.toLowerCase()) + (folded !== key);
  const found = WORDS.filter(([folded]) => folded.startsWith(key)).sort((a, b) => distance(a) - distance(b));
  return found.slice(0, 10).map(([, text, hint, url]) => ({ text, hint, url: ROOT + url }));
}

for (const input of document.querySelectorAll("[data-complete]")) {
  const options = new Options(input, (option) => {
    input.value = option.text;
    options.show([]);
    if (input.dataset.complete === "go") location.href = option.url;
    if (input.dataset.complete === "submit") input.form.requestSubmit();
  });
  input.addEventListener("input", async () => {
    const typed = input.value;
    input.setCustomValidity("");
    options.select(-1);
    const found = typed.trim() ? await completions(typed).catch(() => []) : [];
    if (input.value === typed && document.activeElement === input) options.show(found);
  });
  input.addEventListener("blur", () => options.show([]));
  input.addEventListener("keydown", (event) => event.key === "Escape" && input.blur());
}

/** In a static site, the address of a folded word's entry, or of its lemma's. */
function entryOf(key) {
  const lemma = FORMS.find(([form]) => form === key)?.[1];
  const word = WORDS.find(([folded]) => folded === key) ?? WORDS.find(([, text]) => text === lemma);
  return word && ROOT + word[3];
}

const searchField = document.getElementById("search");

if (typeof WORDS !== "undefined") {
  searchField.form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = searchField.value;
    const [best] = await completions(typed);
    const words = (fold(typed).match(/[\p{L}\p{N}-]+/gu) ?? []).map(entryOf).filter(Boolean);
    const found = best && fold(best.text) === fold(typed) ? best.url : words.at(-1);
    if (found) location.href = found;
    else searchField.setCustomValidity(best ? searchField.dataset.noEntry : searchField.dataset.noWord);
    searchField.reportValidity();
  });
}

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || isTyping(event)) return;
  event.preventDefault();
  searchField.focus();
  searchField.select();
});

for (const select of document.querySelectorAll("[data-go]")) {
  select.addEventListener("change", () => (location.href = select.value));
}
