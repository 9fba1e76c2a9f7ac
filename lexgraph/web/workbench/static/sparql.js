// The SPARQL editor. The address holds the query that was last run, and its place in the history holds the answer.
"use strict";

(() => {
  const SHOWN = 1000;
  const KEPT = 1 << 20; // a longer answer is not kept in the history
  const NUMBER = /^[+-]?[\d.]+(e[+-]?\d+)?$/i;
  const form = document.getElementById("sparql");
  const [outcome, results, numbers] = ["outcome", "results", "numbers"].map((id) => document.getElementById(id));
  const { addresses, prefixes } = JSON.parse(form.dataset.namespaces);
  const opening = form.query.defaultValue;
  let running;
  let downloads = [];

  const longestFirst = (starts) => starts.sort((a, b) => b.length - a.length);

  /** An IRI as its prefixed name, linked to our own page for it if there is one. */
  function link(iri, endpoint) {
    const names = Object.entries(prefixes[endpoint]).filter(([, start]) => iri.startsWith(start));
    const text = longestFirst(names.map(([name, start]) => `${name}:${iri.slice(start.length)}`)).at(-1) ?? iri;
    const ours = longestFirst(Object.keys(addresses)).find((start) => iri.startsWith(start));
    const href = ours ? addresses[ours] + iri.slice(ours.length) : /^https?:\/\//.test(iri) && iri;
    return href ? element("a", { href, title: iri, rel: "noreferrer" }, text) : text;
  }

  /** A term in Turtle, as the TSV format has it. */
  function turtle(term) {
    if (term.type === "uri") return `<${term.value}>`;
    if (term.type === "bnode") return `_:${term.value}`;
    if (term.type === "triple") return `<<( ${Object.values(term.value).map(turtle).join(" ")} )>>`;
    const suffix = term["xml:lang"] ? `@${term["xml:lang"]}` : term.datatype ? `^^<${term.datatype}>` : "";
    return `"${term.value.replace(/["\\\t\n\r]/g, (special) => JSON.stringify(special).slice(1, -1))}"${suffix}`;
  }

  const plain = (term) => (term.type === "uri" || term.type === "literal" ? term.value : turtle(term));

  function table({ head, results: { bindings } }, endpoint) {
    const cell = (term) => element("td", {}, !term ? "" : term.type === "uri" ? link(term.value, endpoint) : plain(term));
    const row = (binding) => element("tr", {}, ...head.vars.map((name) => cell(binding[name])));
    const header = element("tr", {}, ...head.vars.map((name) => element("th", {}, name)));
    return element("table", {}, header, ...bindings.slice(0, SHOWN).map(row));
  }

  /** A spreadsheet would run text that starts like a formula. */
  function csvCell(term) {
    const text = plain(term).replace(/^[=+\-@\t\r]/, (first) => (NUMBER.test(term.value) ? first : `'${first}`));
    return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }

  function delimited({ head, results: { bindings } }, heading, cell, separator, end) {
    const rows = bindings.map((binding) => head.vars.map((name) => (binding[name] ? cell(binding[name]) : "")));
    return [head.vars.map(heading), ...rows].map((row) => row.join(separator) + end).join("");
  }

  /** Made of the answer at hand, since asking again may give other rows. */
  function download(label, suffix, text) {
    downloads.push(URL.createObjectURL(new Blob([text])));
    return element("a", { href: downloads.at(-1), download: `results.${suffix}` }, label);
  }

  function report(summary = [], content = null, className = "") {
    outcome.className = className;
    outcome.replaceChildren(...summary);
    results.replaceChildren(content ?? "");
    results.className = content ? "card" : "";
  }

  function show({ text, isGraph, endpoint }) {
    downloads.splice(0).forEach(URL.revokeObjectURL);
    if (isGraph) {
      const lines = text.split("\n");
      const cut = lines.length > SHOWN ? `; its first ${SHOWN} lines are shown` : "";
      return report([`A graph${cut}.`, download("Turtle", "ttl", text)], element("pre", {}, lines.slice(0, SHOWN).join("\n")));
    }
    const answer = JSON.parse(text);
    if ("boolean" in answer) return report([answer.boolean ? "Yes." : "No."]);
    const count = answer.results.bindings.length;
    const summary = `${count.toLocaleString("en")} row${count === 1 ? "" : "s"}${count > SHOWN ? `; the first ${SHOWN} are shown` : ""}.`;
    const files = [
      download("CSV", "csv", delimited(answer, (name) => name, csvCell, ",", "\r\n")),
      download("TSV", "tsv", delimited(answer, (name) => `?${name}`, turtle, "\t", "\n")),
      download("JSON", "json", text),
    ];
    report([summary, ...files], count ? table(answer, endpoint) : null);
  }

  async function run() {
    const endpoint = form.all?.checked ? "/sparql" : form.dataset.endpoint;
    const body = new URLSearchParams({ query: form.query.value });
    running?.abort();
    const { signal } = (running = new AbortController());
    const headers = { Accept: "application/sparql-results+json, text/turtle" };
    try {
      for (let waiting = "Running."; !signal.aborted; ) {
        report([waiting]);
        const response = await fetch(endpoint, { method: "POST", headers, body, signal });
        const text = await response.text();
        if (response.status === 503 && response.headers.has("Retry-After")) {
          report([(waiting = text)]);
          await new Promise((resume) => setTimeout(resume, 1000 * response.headers.get("Retry-After")));
          continue;
        }
        if (!response.ok) throw new Error(text);
        const answer = { text, endpoint, isGraph: !response.headers.get("Content-Type").includes("json") };
        if (text.length < KEPT) history.replaceState({ ...history.state, answer }, "");
        return show(answer);
      }
    } catch (error) {
      if (signal.aborted) return;
      report([error instanceof TypeError ? "The server does not answer." : error.message], null, "problem");
      number(Number(/ at line (\d+)/.exec(error.message)?.[1]));
    }
  }

  function number(faulty) {
    const lines = form.query.value.split("\n");
    numbers.replaceChildren(...lines.map((_, place) => element(place + 1 === faulty ? "b" : "span", {}, `${place + 1}\n`)));
    numbers.scrollTop = form.query.scrollTop;
  }

  /** Show what this place in the history held. A query that was edited and not run has no answer. */
  function restore() {
    running?.abort();
    const parameters = new URLSearchParams(location.search);
    const { answer, draft } = history.state ?? {};
    const asked = parameters.get("query")?.replace(/\r\n?/g, "\n");
    form.query.value = draft ?? asked ?? opening;
    if (form.all) form.all.checked = parameters.has("all");
    number();
    if (form.query.value !== asked) report();
    else if (answer) show(answer);
    else run();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const address = `?${new URLSearchParams({ query: form.query.value, ...(form.all?.checked && { all: "1" }) })}`;
    history.replaceState({ answer: history.state?.answer }, "");
    history[address === location.search ? "replaceState" : "pushState"]({}, "", address);
    number();
    run();
  });
  form.query.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
  form.query.addEventListener("input", () => number());
  form.query.addEventListener("change", () => history.replaceState({ ...history.state, draft: form.query.value }, ""));
  form.query.addEventListener("scroll", () => (numbers.scrollTop = form.query.scrollTop));
  addEventListener("popstate", restore);
  addEventListener("pageshow", restore);
})();
