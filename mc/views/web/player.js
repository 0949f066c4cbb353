// Puts a player on the page. The Streamlit component and the hand-out file both start here.
import { receive } from "./dom.js";
import { frameAt, queueCard } from "./queue.js";
import { searchView } from "./search.js";
import { positionInLink, timeline } from "./timeline.js";

function pairView(root, { runs }) {
  const cards = root.querySelectorAll(".queue");
  const shows = runs.map((run, side) => queueCard(cards[side], run));
  return {
    show(step) {
      runs.forEach((run, side) => {
        const last = run.removed.length;
        shows[side](frameAt(run, Math.min(step, last)), step > last ? run.words.ended : undefined);
      });
    },
  };
}

function pathView(root, { frames }) {
  return {
    show(step) {
      const [caption, river] = frames[step];
      root.querySelector(".caption").textContent = caption;
      root.querySelector(".picture").innerHTML = river;
    },
  };
}

const VIEWS = { search: searchView, pair: pairView, path: pathView };
const players = new WeakMap();
const latest = {}; // of each kind, so that a visit to another page does not lose the step

function startingPosition(root, data, settings) {
  const linked = data.link && !players.has(root) ? positionInLink() : {};
  const before = latest[data.kind];
  if (!before || linked.step !== undefined) return linked;
  return before.settings === settings ? before.position() : { ...before.position(), step: 0 };
}

export function showPlayer(root, data) {
  const settings = data.settings ?? JSON.stringify(data.frames);
  const start = startingPosition(root, data, settings);
  players.get(root)?.abort();
  players.set(root, new AbortController());

  root.innerHTML = data.html;
  const view = VIEWS[data.kind](root, data);
  const position = timeline(root, view, start, data.link, players.get(root).signal);
  latest[data.kind] = { settings, position };
}

export default async function mountPlayer({ parentElement, data: bytes }) {
  const root = parentElement.querySelector(".mc");
  const data = await receive(root, bytes);
  if (data) showPlayer(root, data);
  return () => players.get(root)?.abort();
}
