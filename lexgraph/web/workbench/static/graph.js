// The graph of collocations and hypernyms. The address lists the words that are open.
"use strict";

(() => {
  const svg = document.getElementById("graph");
  const status = document.getElementById("chosen");
  const first = JSON.parse(svg.dataset.opened);
  const SMALLEST_SCALE = 0.72;
  const fingers = new Map();
  let opened, view;
  let [nodes, edges] = [[], []];

  function shape(tag, attributes, ...children) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    made.append(...children);
    return set(made, attributes);
  }

  function set(target, attributes) {
    for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
    return target;
  }

  const address = (words) => `?${new URLSearchParams(words.map((word) => ["word", word]))}`;

  async function load(words) {
    const graph = await fetch(`${ROOT}graph.json${address(words)}`)
      .then((response) => response.json())
      .catch(() => ({ problem: "The server does not answer." }));
    if (graph.problem || !graph.nodes.length) {
      status.textContent = graph.problem ?? `No collocation has “${words.join("” or “")}”.`;
      return false;
    }
    opened = words;
    const before = new Map(nodes.map((node) => [node.id, node]));
    const byId = new Map(graph.nodes.map((node) => [node.id, node]));
    nodes = graph.nodes;
    edges = graph.edges.map((edge) => ({ ...edge, from: byId.get(edge.source), to: byId.get(edge.target) }));
    nodes.forEach((node, index) => {
      // A new node starts beside the one that brought it, on a spiral, so that one address gives one picture.
      const parent = edges.find((edge) => edge.to === node)?.from;
      const { x = 0, y = 0 } = before.get(node.id) ?? parent ?? {};
      const away = before.has(node.id) ? 0 : 40;
      Object.assign(node, { x: x + away * Math.cos(2.4 * index), y: y + away * Math.sin(2.4 * index) });
    });
    settle(nodes, edges, 300, svg.clientWidth > svg.clientHeight);
    draw();
    const entry = (word) => element("a", { href: `${ROOT}word/?${new URLSearchParams({ lemma: word })}` }, word);
    status.replaceChildren("Entries:", ...words.map(entry));
    return true;
  }

  function draw() {
    for (const edge of edges) {
      const line = shape("line", { "stroke-width": 1.2 + 5 * edge.weight });
      const title = shape("title", {}, edge.title ?? "is a kind of");
      edge.shape = shape("g", { class: edge.label ? "labelled" : edge.kind }, line, shape("text", {}, edge.label ?? ""), title);
    }
    for (const node of nodes) {
      const radius = node.open ? 14 : node.kind === "concept" ? 5 : 8;
      const label = shape("text", { y: radius + (node.open ? 20 : 14) }, node.label);
      const attributes = { class: `node ${node.kind} ${node.open ? "open" : ""}`, "aria-label": node.label };
      node.shape = shape("g", attributes, shape("circle", { r: radius }), label, shape("title", {}, node.title ?? node.label));
      if (node.kind === "concept") continue;
      set(node.shape, { tabindex: 0, role: "button", "aria-expanded": node.open });
      node.shape.addEventListener("keydown", (event) => event.key === "Enter" && toggle(node));
    }
    svg.replaceChildren(...[...edges, ...nodes].map((each) => each.shape));
    const [xs, ys] = [nodes.map((node) => node.x), nodes.map((node) => node.y)];
    const [x, y] = [Math.min(...xs) - 70, Math.min(...ys) - 30];
    view = { x, y, width: Math.max(...xs) + 70 - x, height: Math.max(...ys) + 50 - y };
    // A small screen shows the part around the latest word, since the whole could not be read.
    const fitting = Math.min(svg.clientWidth / view.width, svg.clientHeight / view.height);
    if (fitting < SMALLEST_SCALE) {
      const centre = nodes.findLast((node) => node.open);
      Object.assign(view, { x: centre.x - view.width / 2, y: centre.y - view.height / 2 });
    }
    zoom(fitting / Math.min(Math.max(fitting, SMALLEST_SCALE), 1.2));
  }

  function place() {
    set(svg, { viewBox: `${view.x} ${view.y} ${view.width} ${view.height}` });
    for (const node of nodes) set(node.shape, { transform: `translate(${node.x} ${node.y})` });
    for (const { from, to, shape: group } of edges) {
      set(group.children[0], { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
      const angle = (Math.atan((to.y - from.y) / (to.x - from.x || 0.1)) * 180) / Math.PI;
      const [x, y] = [0.42 * from.x + 0.58 * to.x, 0.42 * from.y + 0.58 * to.y];
      set(group.children[1], { transform: `translate(${x} ${y}) rotate(${angle})`, y: -5 });
    }
  }

  function zoom(factor) {
    if (!view) return;
    const [width, height] = [view.width * factor, view.height * factor];
    view = { x: view.x + (view.width - width) / 2, y: view.y + (view.height - height) / 2, width, height };
    place();
  }

  async function toggle(node) {
    const others = opened.filter((word) => word.toLowerCase() !== node.label.toLowerCase());
    const words = node.open ? others : [...opened, node.label];
    if (!words.length || !(await load(words))) return;
    history.pushState(null, "", address(words));
    nodes.find((each) => each.id === node.id)?.shape.focus({ preventScroll: true });
  }

  // One finger or the mouse drags a node or the view, and two fingers zoom.
  svg.addEventListener("pointerdown", (down) => {
    const node = nodes.find((each) => each.shape.contains(down.target));
    fingers.set(down.pointerId, { down, last: down, node, dragged: false });
    svg.setPointerCapture(down.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger || !view) return;
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const other = [...fingers.values()].find((each) => each !== finger);
    finger.dragged ||= Boolean(other) || apart(event, finger.down) > 4;
    if (!finger.dragged) return;
    if (other) {
      other.dragged = true;
      finger.node = other.node = undefined;
      zoom((apart(finger.last, other.last) || 1) / (apart(event, other.last) || 1));
    }
    const scale = (finger.node ? 1 : -1) / svg.getScreenCTM().a / fingers.size;
    (finger.node ?? view).x += (event.clientX - finger.last.clientX) * scale;
    (finger.node ?? view).y += (event.clientY - finger.last.clientY) * scale;
    finger.last = event;
    place();
  });
  for (const type of ["pointerup", "pointercancel"]) {
    svg.addEventListener(type, (event) => {
      const { node, dragged } = fingers.get(event.pointerId) ?? {};
      fingers.delete(event.pointerId);
      if (type === "pointerup" && !dragged && node && node.kind !== "concept") toggle(node);
    });
  }
  svg.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(event.deltaY > 0 ? 1.1 : 1 / 1.1);
  });
  for (const button of document.querySelectorAll("[data-zoom]")) {
    button.addEventListener("click", () => zoom(Number(button.dataset.zoom)));
  }
  addEventListener("popstate", () => {
    const words = new URLSearchParams(location.search).getAll("word");
    load(words.length ? words : first);
  });
  load(first);
})();
