// The queue's cards: as many as fit, and a count for the rest.
import { fill, resizeList, setData, setText } from "../browser/dom.js";

const GLIDE = { duration: 260, easing: "ease-out" };
const PATH_CARD = 0.85; // of a card's width, as in queue.css
const GAP = 0.8; // of a card's width, for the count of those left out

/** The places to show of a row: its ends, then those that matter, then more from each end. */
export function folded(length, room, matter = [], gap = GAP) {
  if (length <= room) return Array.from({ length }, (_, at) => at);
  const shown = new Set([0, length - 1]);
  const gaps = (places) => [...places].filter((at) => !places.has(at + 1)).length - 1;
  const inwards = Array.from({ length: Math.ceil(room) }, (_, at) => [at, length - 1 - at]).flat();
  for (const at of [...matter, ...inwards]) {
    const wider = new Set([...shown, at]);
    if (at >= 0 && at < length && wider.size + gap * gaps(wider) <= room) shown.add(at);
  }
  return [...shown].sort((a, b) => a - b);
}

export function queueCard(card, run) {
  const { words } = run;
  const [title, detail] = card.querySelector(".status").children;
  const [waiting, path] = card.querySelectorAll(".strip");
  const removed = waiting.querySelector(".chip");
  const blank = card.querySelector(":scope > template").content.firstChild;
  const gliding = [];
  let room = { queue: 0, path: 0 };
  let pitch, rows;

  function write(chip, node, status) {
    const parent = run.parents[node];
    const from = parent < 0 ? words.fromNowhere : fill(words.from, { state: run.label(parent) });
    setText(chip.firstChild, run.label(node));
    setText(chip.lastChild, from);
    Object.assign(chip.dataset, { node, status, label: run.label(node) });
    chip.classList.toggle("again", run.again[node] === 1);
    setData(chip, "flag", run.flags[node]);
  }

  /** Where cards wrap, a count goes with the card after it, and may push both on to a new row. */
  function draw(strip, nodes, space, matter, status) {
    const places = folded(nodes.length, space, matter, rows > 1 ? 2 : GAP);
    const items = resizeList(strip.querySelector("ol"), places.length, blank);
    return places.map((place, at) => {
      const skipped = at ? place - places[at - 1] - 1 : 0;
      write(items[at].firstChild, nodes[place], status(nodes[place]));
      setData(items[at], "gap", skipped && fill(words.more, { number: skipped }));
      return [items[at], nodes[place]];
    });
  }

  /** How many cards fit. Measuring is slow, so it is done only when the size changes. */
  function measure() {
    const wasHidden = waiting.hidden;
    waiting.hidden = false;
    const style = getComputedStyle(waiting);
    const gap = parseFloat(style.columnGap);
    pitch = removed.getBoundingClientRect().width + gap;
    rows = Number(style.getPropertyValue("--rows-of-cards")) || 1;
    function inAll(element, share) {
      const inARow = (element.offsetWidth - gap - 3) / ((pitch - gap) * share + gap);
      return rows > 1 ? Math.floor(inARow) * rows : inARow;
    }
    room = { queue: inAll(waiting.querySelector(".tube"), 1), path: inAll(waiting, PATH_CARD) };
    waiting.hidden = wasHidden;
  }

  const cardNodes = () => [...waiting.querySelectorAll(".chip")].map((chip) => chip.dataset.node);

  /** The removed card leaves, the rest slide up, and new cards come in from beyond their end. */
  function glide([wasRemoved, ...before]) {
    const [isRemoved, ...now] = cardNodes();
    const items = waiting.querySelector("ol").children;
    const slide = (element, cards, opacity = 1) =>
      gliding.push(element.animate([{ translate: `${cards * pitch}px`, opacity }, {}], GLIDE));
    now.forEach((node, at) => {
      const was = before.indexOf(node);
      const isNew = was < 0 && items[at].firstChild.dataset.status === "new";
      if (isNew) slide(items[at], rows > 1 ? 0 : run.newestFirst ? -0.5 : 1, 0);
      else if (was >= 0 && was !== at && rows === 1) slide(items[at], was - at);
    });
    if (isRemoved !== wasRemoved) slide(removed, rows > 1 ? 0 : 1.25, rows > 1 ? 0 : 1);
  }

  function say(bold, rest) {
    setText(title, bold);
    setText(detail, rest);
  }

  return {
    measure,

    /** `blockers` maps a state's label to a tag about the move that it made the search skip. */
    show(frame, sentence, { blockers = new Map(), smooth = false } = {}) {
      for (const animation of gliding.splice(0)) animation.cancel();
      const before = smooth && !waiting.hidden && cardNodes();
      [waiting.hidden, path.hidden] = [false, true];
      const nodes = frame.waiting;
      const matter = [
        ...Object.keys(run.flags).map((node) => nodes.indexOf(Number(node))),
        ...[...blockers.keys()].map((label) => nodes.findIndex((n) => run.label(n) === label)),
      ];
      const depthOf = (node) => fill(words.depth, { depth: run.depths[node] });
      let depthAhead;
      for (const [item, node] of draw(waiting, nodes, room.queue, matter, frame.status)) {
        setData(item, "depth", run.depths[node] !== depthAhead && depthOf(node));
        setData(item.firstChild, "blocks", blockers.get(run.label(node)));
        depthAhead = run.depths[node];
      }
      const isEmpty = frame.current === undefined;
      removed.classList.toggle("none", isEmpty);
      setData(removed.parentElement, "depth", !isEmpty && depthOf(frame.current));
      if (isEmpty) for (const name of Object.keys(removed.dataset)) setData(removed, name, "");
      else write(removed, frame.current, "current");
      say(fill(words.waiting, { number: nodes.length }), sentence);
      if (before) glide(before);
    },

    showPath(frame, way, { title, detail, known, focus }) {
      [waiting.hidden, path.hidden] = [true, false];
      const near = [0, 1, -1, 2, -2].map((offset) => focus - known + offset);
      draw(path, way.slice(known), room.path, near, frame.status);
      say(title, detail);
    },
  };
}

/** What an iteration did, in Python's words. It may be only part of the way through. */
export function summary(run, frame, isWhole = true) {
  const { words } = run;
  const script = run.script(frame.step);
  const parts = [script.opens];
  if (frame.current !== undefined) {
    const number = frame.added.length;
    const added = number === 1 ? words.addOne : words.addMany;
    parts.push(fill(words.remove, { state: run.label(frame.current) }));
    if (number) parts.push(fill(added, { number, state: run.label(frame.added[0]) }));
    else if (isWhole) parts.push(script.if_none_added);
  }
  if (isWhole) parts.push(script.ends);
  return parts.filter(Boolean).join(" ");
}
