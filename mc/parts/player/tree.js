// The search tree at one moment. tree.py says where each node is, and which of them show when.
import { fill, setText } from "../browser/dom.js";
import { viewport } from "../diagram/viewport.js";
import { summed } from "./frame.js";

const BEYOND = 6; // rows that are drawn above and below those in sight

/** Of changes that each begin with their moment, the one that is in force. */
function latestOf(changes, moment) {
  let [low, high] = [0, changes.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (changes[middle][0] <= moment) low = middle + 1;
    else high = middle;
  }
  return changes[low - 1];
}

export function searchTree(element, run, { shape, pages, turns, boxes }, signal) {
  const view = viewport(element, signal);
  const [links, wayLine, layer, limitLine] = element.querySelector("svg").children;
  const [blankNode, blankText] = element.querySelector("template").content.firstChild.children;
  const drawn = new Map();
  let latest;

  function pageAt(depth, frame) {
    const turn = latestOf(turns[depth] ?? [], frame.moment);
    const [rises, left, hasEarlier, nextNode] = turn ? pages[turn[1]] : [[]];
    const nodes = [...summed(rises)].filter(frame.status);
    const pointAt = (place) => ({ x: left + place * shape.pitch, y: depth * shape.row });
    return { nodes, pointAt, hasEarlier, hasLater: Boolean(frame.status(nextNode)) };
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
    let lines = "";
    for (let depth = Math.max(0, first - BEYOND); depth <= last + BEYOND; depth++) {
      const { nodes, pointAt, hasEarlier, hasLater } = pageAt(depth, frame);
      if (!nodes.length) break;
      const [head, tail] = [pointAt(0), pointAt(nodes.length - 1)];
      write(`depth ${depth}`, depth ? `${depth}` : fill(run.words.depth, { depth }), left, head.y);
      if (hasEarlier) write(`before ${depth}`, "…", head.x - shape.aside, head.y);
      if (hasLater) write(`after ${depth}`, "…", tail.x + shape.aside, head.y);
      for (const [at, node] of nodes.entries()) drawNode(node, pointAt(at));
      if (depth) lines += nodes.map(linkTo).join("");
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
      const [, x, y, width, height] = latestOf(boxes, frame.moment) ?? boxes[0];
      latest = { frame, way, isPath, left: x + shape.captions / 2 };
      view.reframe({ x, y, width, height }, smooth);
      const { nodes, pointAt } = pageAt(run.depths[focus] ?? 0, frame);
      view.follow(nodes.length ? pointAt(Math.max(0, nodes.indexOf(focus))) : null);
      draw();
      drawLimit(run.script(Math.min(frame.step, run.last)).limit, x);
    },
  };
}
