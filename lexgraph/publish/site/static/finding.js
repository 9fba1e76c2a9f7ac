// A static site's search page. It follows lexicon/search.py, phrases.py and spelling.py, on tables from finding.py.
"use strict";

const KNOWN = { forms: new Map(), pairs: new Map(), advice: new Map() };
const ENTRIES = new Map(WORDS.map(([key, lemma, , count, isName, url]) => [lemma.toLowerCase(), { key, lemma, count, isName, url }]));
const MARKERS = new Map(Object.entries(GRAMMAR.markers));
const loading = new Map();

/** Each shard's script calls this. */
function learn(tables) {
  for (const [name, rows] of Object.entries(tables)) for (const [word, value] of rows) KNOWN[name].set(word, value);
}

function load(words) {
  const shard = (word) => [...word].slice(0, 2).reduce((sum, letter) => sum + letter.codePointAt(0), 0) % GRAMMAR.shards;
  const script = (number) =>
    new Promise((onload, onerror) => document.head.append(element("script", { src: `shard-${number}.js`, onload, onerror })));
  return Promise.all(words.map(shard).map((number) => loading.get(number) ?? loading.set(number, script(number)).get(number)));
}

const unique = (items) => [...new Set(items)];
const lower = (text) => [...text].map((letter) => GRAMMAR.smallLetters[letter] ?? letter).join("").toLowerCase();
const tokensOf = (text) => lower(text.replace(/[\u00ad\u200b\ufeff]/g, "").normalize("NFC")).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const readings = (form) => unique([form, ...(KNOWN.forms.get(form) ?? KNOWN.forms.get(fold(form)) ?? [])]);
const isSmall = (token) => GRAMMAR.small.includes(token);
const plainMarker = (token) => MARKERS.get(token) ?? token;

/** Each lemma that some words may have, with their places. */
function lemmasOf(tokens, respelled = new Map()) {
  const read = tokens.map((token) => [...readings(token), ...(respelled.get(token) ?? [])]);
  const found = new Map();
  const offer = (lemma, places) => found.has(lemma) || found.set(lemma, places);
  read.forEach((lemmas, place) => lemmas.forEach((lemma) => offer(lemma, [place])));
  for (const size of [2, 3, 4]) {
    for (const joint of [" ", "-", "", "'"]) {
      for (let start = 0; start + size <= tokens.length; start++) {
        const run = tokens.slice(start, start + size);
        const places = run.map((_, at) => start + at);
        for (const at of [0, size - 1]) for (const lemma of read[start + at]) found.set(run.with(at, lemma).join(joint), places);
      }
    }
  }
  read.forEach((lemmas, verb) => {
    for (let particle = verb + 1; particle < tokens.length; particle++) {
      for (const lemma of lemmas) offer(GRAMMAR.particleFirst ? tokens[particle] + lemma : `${lemma} ${tokens[particle]}`, [verb, particle]);
    }
  });
  return found;
}

const longestFirst = (lemmas) => [...lemmas].sort((a, b) => b[1].length - a[1].length);

async function pairsOf(tokens, lemmas) {
  await load([...lemmas.keys()]);
  const keys = tokens.map(fold);
  const found = [];
  for (const base of tokens.length > 1 ? lemmas.keys() : []) {
    for (const [collocate, third, marker, text, meaning, url, rank] of KNOWN.pairs.get(base) ?? []) {
      const wording = tokensOf(text ?? "").map(fold);
      const places = [base, collocate, third].filter(Boolean).flatMap((word) => lemmas.get(word));
      let fit = 4 * keys.length;
      if (wording.join(" ") !== keys.join(" ")) {
        if (places.includes(undefined) || unique(places).length < places.length) continue;
        const has = (word) => tokens.some((token) => token === word || plainMarker(token) === word);
        const starts = places.map((place) => keys[place].slice(0, 2));
        const first = wording.map((word) => word.slice(0, 2)).find((start) => starts.includes(start));
        fit = 2 * places.length + (marker ? (marker.split(" ").every(has) ? 1 : -1) : 0);
        fit += 0.5 * (first === keys[Math.min(...places)].slice(0, 2));
      }
      found.push({ text: text ?? `${collocate} ${base}`, meaning, url, fit, rank, base, collocate });
    }
  }
  return found.sort((a, b) => b.fit - a.fit || a.rank - b.rank);
}

/** Whether the words at these places can be in a relation, and their preposition: `_tried` in checking/phrases.py. */
function stands(tokens, relation, marker, [place, ...further], places) {
  const other = places[0];
  const between = tokens.filter((_, at) => at > Math.min(place, other) && at < Math.max(place, other) && !places.includes(at));
  const preposition = plainMarker(between.find((word) => GRAMMAR.prepositions.includes(word)) ?? "");
  if (further.length || places.includes(place) || isSmall(tokens[place]) || preposition !== marker) return false;
  const followed = place + 1 < tokens.length && !isSmall(tokens[place + 1]);
  const modifies = GRAMMAR.compounds && followed;
  if (relation === "verb_adjective" && followed && !places.includes(place + 1)) return false;
  const content = between.filter((word) => !isSmall(word)).length;
  if (relation.startsWith("adverb")) return !between.length;
  if (relation === "adjective_noun") return !between.length && !modifies;
  if (relation === "subject_verb") return place < other && !content;
  return (other < place || GRAMMAR.objectsAnywhere) && content <= 1 && !modifies;
}

function adviceOn(tokens, lemmas, pairs) {
  const words = (base, collocate) => `${lemmas.get(base)?.[0]} ${lemmas.get(collocate)?.[0]}`;
  const settled = new Set(pairs.map((pair) => words(pair.base, pair.collocate)));
  const found = [];
  for (const [base, place] of lemmas) {
    for (const [collocate, marker, relation, meaning, better] of KNOWN.advice.get(base) ?? []) {
      if (!lemmas.has(collocate) || settled.has(words(base, collocate))) continue;
      if (!stands(tokens, relation, marker, place, lemmas.get(collocate)) || better.some(([value]) => lemmas.has(value))) continue;
      settled.add(words(base, collocate));
      found.push({ values: [collocate, base, meaning], better: better.map(([, text, url]) => ({ text, url })) });
    }
  }
  return found;
}

/** The optimal string alignment distance: a swap of two neighbours is one edit. */
function edits(a, b) {
  const rows = [[...Array(b.length + 1).keys()]];
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] + 1 : Infinity;
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + (a[i - 1] !== b[j - 1]), swapped);
    }
  }
  return rows[a.length][b.length];
}

function suggestions(token) {
  const key = fold(token);
  const most = key.length > 2 ? Math.min(3, Math.floor((key.length + 3) / 4)) : 0;
  const letters = (word) => [...word].sort().join("");
  const close = [];
  for (const [word, entry] of ENTRIES) {
    const count = Math.abs(entry.key.length - key.length) <= most ? edits(key, entry.key) : Infinity;
    if (count > most) continue;
    const cost = count + 0.4 * (entry.key[0] !== key[0]) - 0.6 * (letters(entry.key) === letters(key));
    close.push({ word, cost: cost - 0.1 * Math.log1p(entry.count) });
  }
  close.sort((a, b) => a.cost - b.cost || (a.word < b.word ? -1 : 1));
  return close.filter((each) => each.cost < close[0].cost + 1).slice(0, 3).map((each) => each.word);
}

async function answer(typed) {
  const all = tokensOf(typed);
  const tokens = all.length <= GRAMMAR.longest ? all : [];
  const bare = lower(typed).replaceAll("’", "'").replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, "");
  const asked = unique([typed.toLowerCase(), lower(typed), bare, ...(all.length === 1 ? all : [])]);
  await load([...asked, ...tokens].flatMap((form) => [form, fold(form)]));
  const lemmas = lemmasOf(tokens);
  const needed = [...tokens.keys()].filter((place) => !GRAMMAR.fillers.includes(tokens[place]));
  const whole = longestFirst(lemmas).filter(([, places]) => needed.length && needed.every((place) => places.includes(place)));
  const words = unique([...asked, ...asked.flatMap(readings), ...whole.map(([lemma]) => lemma)]);
  const entries = words.map((word) => ENTRIES.get(word)).filter(Boolean);
  if (typed === typed.toLowerCase()) entries.sort((a, b) => a.isName - b.isName);
  if (entries.length) return { entries };

  let pairs = await pairsOf(tokens, lemmas);
  const advice = adviceOn(tokens, lemmas, pairs);
  if (pairs.length) return { pairs, advice };
  const left = new Set([...tokens.keys()].filter((place) => tokens.length === 1 || !isSmall(tokens[place])));
  const parts = [];
  for (const [lemma, places] of longestFirst(lemmas)) {
    if (!ENTRIES.has(lemma) || !left.has(places[0])) continue;
    parts[places[0]] = lemma;
    places.forEach((place) => left.delete(place));
  }
  const unknown = [...left].map((place) => tokens[place]).filter((token) => !advice.length && !KNOWN.forms.has(token));
  const slips = new Map(unknown.map((token) => [token, suggestions(token)]));
  const similar = unique([...slips.values()].flat());
  if (similar.length) pairs = await pairsOf(tokens, lemmasOf(tokens, slips));
  return { pairs, advice, similar, parts: parts.filter(Boolean), unlisted: tokens.length > 1 && !similar.length && !advice.length };
}

(async () => {
  const typed = (new URLSearchParams(location.search).get("q") ?? "").trim().replace(/\s+/g, " ").normalize("NFC");
  const { entries, pairs, advice, similar = [], parts = [], unlisted } = await answer(typed);
  if (entries) {
    const others = new URLSearchParams(entries.slice(1).map((entry) => ["also", entry.lemma]));
    return location.replace(entries[0].url + (entries.length > 1 ? `?${others}` : ""));
  }
  const place = (name) => document.getElementById(name);
  const filled = (text, ...values) => text.replace(/\{\}/g, () => values.shift());
  const link = ({ text, url }) => element(url ? "a" : "span", url ? { href: url } : {}, text);
  const toEntry = (word) => link({ text: ENTRIES.get(word).lemma, url: ENTRIES.get(word).url });
  const show = (name, children) => {
    place(name).hidden = !children.length;
    place(name).lastElementChild.replaceChildren(...children);
    return children.length;
  };
  const wrong = ({ values, better }) => [
    element("p", {}, filled(place("advice").dataset.text, ...values)),
    element("p", { className: "chips", lang: searchField.lang }, ...better.map(link)),
  ];
  const meanings = [...place("meanings").querySelectorAll("a")].filter((each) => fold(typed) && fold(each.dataset.names).includes(fold(typed)));
  const counts = [
    show("advice", advice.flatMap(wrong)),
    show("pairs", pairs.slice(0, 25).map((pair) => element("li", {}, link(pair), " ", element("small", {}, pair.meaning ?? "")))),
    show("similar", similar.map(toEntry)),
    show("parts", parts.map(toEntry)),
    show("starting", typed ? (await completions(typed, 60)).map(link) : []),
    show("meanings", meanings),
  ];
  place("unlisted").hidden = !unlisted;
  const heading = document.querySelector("h1");
  heading.textContent = filled(counts.some(Boolean) ? heading.dataset.results : heading.dataset.nothing, typed);
  searchField.value = typed;
})();
