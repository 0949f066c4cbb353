// The player's figure: the columns, the grid, the search tree, or a diagram and the tree.
import { fill, setText } from "../browser/dom.js";
import { diagram } from "../diagram/diagram.js";
import { wayTo } from "./frame.js";
import { searchTree } from "./tree.js";

export function figureCard(player, run, data, signal) {
  const card = player.querySelector(".figure");
  const hint = card.querySelector(".hint");
  const treeElement = card.querySelector(".tree");
  const tree = searchTree(treeElement, run, data.tree, signal);
  const ranks = new Map(data.rank.map((status, rank) => [status, rank]));
  let shown = null; // the diagram; only the one that shows is in the page

  signal.addEventListener("abort", () => shown?.life.abort());
  card.querySelector(".zoom").onclick = ({ target }) => {
    for (const view of [shown, tree]) view?.zoom(target.dataset.zoom);
  };

  function useDiagram(name) {
    if (shown?.name === name) return;
    shown?.life.abort();
    shown?.element.remove();
    shown = null;
    const template = card.querySelector(`[data-diagram="${name}"]`);
    if (!template) return;
    const element = template.content.firstElementChild.cloneNode(true);
    treeElement.before(element);
    const life = new AbortController();
    shown = { ...diagram(element, life.signal), name, element, life };
  }

  /** A state has many nodes, and takes the status that ranks highest among them. */
  function stateStatuses(frame) {
    const best = new Uint8Array(run.labels.length);
    for (let node = 0; node < frame.total; node++) {
      best[run.states[node]] = Math.max(best[run.states[node]], ranks.get(frame.status(node)));
    }
    return new Map(run.labels.map((label, state) => [label, data.rank[best[state]]]));
  }

  function draw(frame, way, focus, targets, isPath, smooth) {
    if (!treeElement.hidden) tree.show(frame, way, focus, isPath, smooth);
    shown?.attend(run.label(focus ?? 0), targets);
    shown?.reveal(frame.total);
    shown?.mark(stateStatuses(frame));
  }

  return {
    choose(view) {
      player.dataset.view = view;
      for (const button of card.querySelectorAll("button[data-view]")) {
        button.setAttribute("aria-pressed", button.dataset.view === view);
      }
      treeElement.hidden = !["tree", "both"].includes(view);
      useDiagram(view === "both" ? data.usualView : view);
      shown?.layOut();
      tree.layOut();
    },

    /** `targets` are the labels of the safe states that the current one's moves have led to. */
    show(frame, targets, smooth) {
      const { current } = frame;
      const metGoal = frame.status(data.way.at(-1)) === "path";
      draw(frame, metGoal ? data.way : wayTo(run, current), current, targets, false, smooth);
      const { view } = player.dataset;
      const [distance, depth] = [data.distances[run.states[current]], run.depths[current]];
      if (view === "space" && depth > distance) {
        setText(hint, fill(run.words.detour, { state: run.label(current), distance, depth }));
      } else {
        setText(hint, data.hints[view] ?? data.hints.tree);
      }
    },

    showPath(frame, { known, focus }) {
      draw(frame, data.way.slice(known), data.way[focus], [], true);
      setText(hint, data.hints.path);
    },
  };
}
