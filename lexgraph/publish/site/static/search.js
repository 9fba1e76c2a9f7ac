// Completion of words: from the server or, in a static site, from its list WORDS.
"use strict";

async function completions(typed, limit = 10) {
  if (typeof WORDS === "undefined") {
    const response = await fetch(`${ROOT}complete.json?${new URLSearchParams({ q: typed })}`);
    return response.ok ? response.json() : [];
  }
  const key = fold(typed);
  const distance = ([folded, lemma]) => (lemma.toLowerCase() !== typed.toLowerCase()) + (folded !== key);
  const found = WORDS.filter(([folded]) => folded.startsWith(key)).sort((a, b) => distance(a) - distance(b));
  return found.slice(0, limit).map(([, text, hint, , , url]) => ({ text, hint, url: ROOT + url }));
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
    options.select(-1);
    const found = typed.trim() ? await completions(typed).catch(() => []) : [];
    if (input.value === typed && document.activeElement === input) options.show(found);
  });
  input.addEventListener("blur", () => options.show([]));
  input.addEventListener("keydown", (event) => event.key === "Escape" && input.blur());
}

const searchField = document.getElementById("search");
searchField.form.addEventListener("submit", (event) => searchField.value.trim() || event.preventDefault());

// A static site's search page names the other readings of a word in the address, and the pair that was found.
const seeAlso = document.querySelector(".see-also");
if (typeof WORDS !== "undefined" && seeAlso) {
  for (const lemma of new URLSearchParams(location.search).getAll("also")) {
    const word = WORDS.find(([, text]) => text === lemma);
    if (!word || [...seeAlso.children].some((link) => link.textContent === lemma)) continue;
    seeAlso.append(element("a", { href: ROOT + word[5], lang: searchField.lang }, lemma));
    seeAlso.hidden = false;
  }
  const pair = [...document.querySelectorAll("[data-pair]")].find((each) => `#${encodeURI(each.dataset.pair)}` === location.hash);
  pair?.closest("details")?.setAttribute("open", "");
  pair?.classList.add("sought");
  pair?.scrollIntoView({ block: "center" });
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
