// The search tree at one moment. tree.py says where each node is, and which of them show when.
import { fill, setText } from "../browser/dom.js";
import { viewport } from "../diagram/viewport.js";
import { summed } from "./frame.js";

const BEYOND = 6; // rows that are drawn above and below those in sight

/** Of so many changes in order of time, the number of the one that is in force; or else 0. */
function latestOf(length, momentOf, moment) {
  let [low, high] = [1, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (momentOf(middle) <= moment) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function searchTree(element, run, { shape, boxes, ...packed }, signal) {
  const rows = packed.rows.map(([left, rises]) => ({ left, nodes: summed(rises) }));
  const turns = packed.turns.map((columns) => columns.map(summed));
  const view = viewport(element, signal);
  const [links, wayLine, layer, limitLine] = element.querySelector("svg").children;
  const [blankNode, blankText] = element.querySelector("template").content.firstChild.children;
  const drawn = new Map();
  let latest;

  /** Where each node that shows of a depth is, and how many are left out before and after. */
  function rowAt(depth, frame) {
    const shown = { points: new Map(), before: 0, after: 0 };
    if (!turns[depth]) return shown;
    const [moments, numbers, firsts] = turns[depth];
    const turn = latestOf(moments.length, (at) => moments[at], frame.moment);
    const { left, nodes } = rows[numbers[turn]];
    nodes.forEach((node, at) => {
      const place = at - firsts[turn];
      if (!frame.status(node)) return;
      if (place < 0) shown.before++;
      else if (place >= shape.most) shown.after++;
      else shown.points.set(node, { x: left + place * shape.pitch, y: depth * shape.row });
    });
    return shown;
  }

  /** Without a parent on show, it is a stub. */
  function link(from, { x, y }) {
    const tail = from ? `${from.x} ${from.y + shape.height / 2}` : `${x} ${y - shape.row / 2}`;
    return `M${tail} ${x} ${y - shape.height / 2}`;
  }

  function draw() {
    const { frame, way, isPath, left } = latest;
    const [first, last] = view.span().map((y) => Math.round(y / shape.row));
    const points = new Map();

    function place(key, blank, point) {
      points.set(key, point);
      if (!drawn.has(key)) drawn.set(key, layer.appendChild(blank.cloneNode(true)));
      const [group, transform] = [drawn.get(key), `translate(${point.x} ${point.y})`];
      if (group.getAttribute("transform") !== transform) group.setAttribute("transform", transform);
      return group;
    }

    function drawNode(node, point) {
      const [group, status] = [place(node, blankNode, point), frame.status(node)];
      if (!group.dataset.node) {
        const label = run.label(node);
        Object.assign(group.dataset, { node, label, parent: run.parents[node] });
        group.lastChild.textContent = run.again[node] ? `${label} ↻` : label;
        if (node >= run.added) group.setAttribute("class", "tree-goal"); // it was met early
        group.classList.toggle("again", run.again[node] === 1);
      }
      if (group.dataset.status !== status) group.dataset.status = status;
    }

    const write = (key, text, x, y) => setText(place(key, blankText, { x, y }).firstChild, text);
    const linkTo = (node) => link(points.get(run.parents[node]), points.get(node));
    const leftOut = (number) => fill(run.words.leftOut, { number });
    let lines = "";
    for (let depth = Math.max(0, first - BEYOND); depth <= last + BEYOND; depth++) {
      const [row, y] = [rowAt(depth, frame), depth * shape.row];
      if (!row.points.size) break;
      write(`depth ${depth}`, depth ? `${depth}` : fill(run.words.depth, { depth }), left, y);
      if (row.before) write(`before ${depth}`, leftOut(row.before), -shape.aside, y);
      if (row.after) write(`after ${depth}`, leftOut(row.after), shape.aside, y);
      for (const [node, point] of row.points) drawNode(node, point);
      if (depth) lines += [...row.points.keys()].map(linkTo).join("");
    }
    for (const [key, group] of drawn) {
      if (points.has(key)) continue;
      drawn.delete(key);
      group.remove();
    }
    links.setAttribute("d", lines);
    const traced = way.slice(1).filter((node) => points.has(node));
    wayLine.setAttribute("d", traced.map(linkTo).join(""));
    wayLine.classList.toggle("path", isPath);
  }

  function drawLimit(depth, x) {
    limitLine.style.display = depth === null ? "none" : "";
    if (depth === null) return;
    limitLine.setAttribute("transform", `translate(${x} ${(depth + 0.5) * shape.row})`);
    setText(limitLine.lastChild, fill(run.words.limit, { depth }));
  }

  element.addEventListener("scroll", () => latest && draw());
  return {
    ...view,
    /** `way` is the nodes to join by a thick line, and `focus` the one to keep in view. */
    show(frame, way, focus, isPath, smooth) {
      const [, x, y, width, height] =
        boxes[latestOf(boxes.length, (at) => boxes[at][0], frame.moment)];
      latest = { frame, way, isPath, left: x + shape.captions / 2 };
      view.reframe({ x, y, width, height }, smooth);
      view.follow(rowAt(run.depths[focus ?? 0], frame).points.get(focus ?? 0));
      draw();
      drawLimit(run.script(Math.min(frame.step, run.last)).limit, x);
    },
  };
}
