// The SPARQL editor. The address holds the query that was last run.
"use strict";

(() => {
  const SHOWN = 1000;
  const form = document.getElementById("sparql");
  const outcome = document.getElementById("outcome");
  const results = document.getElementById("results");
  let running;

  function table({ head, results: { bindings } }) {
    const cell = (term) => element("td", {}, term?.value ?? "");
    const row = (binding) => element("tr", {}, ...head.vars.map((name) => cell(binding[name])));
    const header = element("tr", {}, ...head.vars.map((name) => element("th", {}, name)));
    return element("table", {}, header, ...bindings.slice(0, SHOWN).map(row));
  }

  function download(query, format) {
    const href = `/sparql?${new URLSearchParams({ query, format })}`;
    return element("a", { href, download: `results.${format}` }, format.toUpperCase());
  }

  function report(summary, content) {
    outcome.className = "";
    outcome.replaceChildren(...summary);
    results.replaceChildren(content ?? "");
    results.className = content ? "card" : "";
  }

  async function run() {
    const query = form.query.value;
    running?.abort();
    const { signal } = (running = new AbortController());
    report(["Running. The first query after a build also loads the lexicon."]);
    const headers = { Accept: "application/sparql-results+json, text/turtle" };
    try {
      const response = await fetch("/sparql", { method: "POST", headers, body: new URLSearchParams({ query }), signal });
      const text = await response.text();
      if (response.status === 503 && response.headers.has("Retry-After")) {
        report([text]);
        return setTimeout(() => signal.aborted || run(), 1000 * response.headers.get("Retry-After"));
      }
      if (!response.ok) throw new Error(text);
      if (!response.headers.get("Content-Type").includes("json")) {
        const lines = text.split("\n");
        const cut = lines.length > SHOWN ? `; its first ${SHOWN} lines are shown` : "";
        return report([`A graph${cut}.`, download(query, "turtle")], element("pre", {}, lines.slice(0, SHOWN).join("\n")));
      }
      const answer = JSON.parse(text);
      if ("boolean" in answer) return report([answer.boolean ? "Yes." : "No."]);
      const count = answer.results.bindings.length;
      const summary = `${count.toLocaleString("en")} row${count === 1 ? "" : "s"}${count > SHOWN ? `; the first ${SHOWN} are shown` : ""}.`;
      report([summary, ...["csv", "tsv", "json"].map((format) => download(query, format))], count ? table(answer) : null);
    } catch (error) {
      if (signal.aborted) return;
      report([error instanceof TypeError ? "The server does not answer." : error.message]);
      outcome.className = "problem";
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    history.replaceState(null, "", `?${new URLSearchParams({ query: form.query.value })}`);
    run();
  });
  form.query.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
  if (new URLSearchParams(location.search).get("query")) run();
})();
