// Placing a graph's nodes: edges pull like springs, and nodes and their labels push each other away.
"use strict";

/** Move the nodes (`x`, `y`, `label`) towards rest. An edge has the nodes `from` and `to`. */
function settle(nodes, edges, steps, wide) {
  const [pullX, pullY] = wide ? [0.012, 0.03] : [0.07, 0.005];
  for (let step = 0; step < steps; step++) {
    const heat = 1 - step / steps;
    for (const node of nodes) [node.dx, node.dy] = [-pullX * node.x, -pullY * node.y];
    nodes.forEach((a, index) => {
      for (const b of nodes.slice(index + 1)) {
        const [x, y] = [a.x - b.x || 0.1, a.y - b.y || 0.1];
        const overlap = Math.abs(x) < 5 * (a.label.length + b.label.length) + 10 && Math.abs(y) < 44;
        push(a, b, x, y, (overlap ? 900 : 260) / (x * x + y * y));
      }
    });
    for (const { from, to, kind } of edges) {
      const [x, y] = [from.x - to.x, from.y - to.y];
      const length = Math.hypot(x, y) || 1;
      const [rest, stiffness] = kind === "pair" ? [170, 0.25] : [70, 0.12];
      push(from, to, x, y, (stiffness * (rest - length)) / length);
    }
    for (const node of nodes) {
      const scale = Math.min(0.5, (30 * heat) / (Math.hypot(node.dx, node.dy) || 1));
      node.x += node.dx * scale;
      node.y += node.dy * scale;
    }
  }
}

function push(a, b, x, y, strength) {
  a.dx += x * strength;
  a.dy += y * strength;
  b.dx -= x * strength;
  b.dy -= y * strength;
}
