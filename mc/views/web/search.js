// One step of a search, shown in every card at once.
import { diagram } from "./diagram.js";
import { element, fill } from "./dom.js";
import { frameAt, labelOf, narrate, queueCard } from "./queue.js";

const LINES_BEFORE_MOVES = ["remove", "test"];

export function searchView(root, data) {
  const { run } = data;
  const find = (selector) => root.querySelector(selector);
  const showQueue = queueCard(find(".queue"), run);
  const graph = diagram(find(".figure"));
  const sceneAt = (step) => data.scenes[run.states[run.removed[step - 1]] ?? 0];

  /** The moves that an iteration tried, each with its recorded verdict. */
  function movesAt(step) {
    const tickets = new Map();
    for (let ticket = run.issued[step - 1]; ticket < run.issued[step]; ticket++) {
      tickets.set(labelOf(run, ticket), ticket);
    }
    return sceneAt(step).moves.map(([move, target, verdict]) => {
      const added = tickets.has(target);
      const [kind, text] = added
        ? data.added[run.again[tickets.get(target)]]
        : data.verdicts[verdict];
      return { added, kind, cells: [move, target, text] };
    });
  }

  function statuses({ issued, waiting, removed }) {
    const byState = [];
    for (let ticket = 0; ticket < issued; ticket++) byState[run.states[ticket]] = "done";
    for (const ticket of waiting) byState[run.states[ticket]] = "waiting";
    if (removed !== undefined) byState[run.states[removed]] = "current";
    return new Map(run.labels.map((label, state) => [label, byState[state]]));
  }

  function activeLines(step, line) {
    if (step === 0) return data.firstLines;
    const ending = step === run.removed.length && (line ?? linesAt(step)) === linesAt(step);
    const lines = line ? [LINES_BEFORE_MOVES[line - 1] ?? "add"] : sceneAt(step).lines;
    return ending ? [...lines, ...data.lastLines] : lines;
  }

  const linesAt = (step) => (step ? LINES_BEFORE_MOVES.length + sceneAt(step).moves.length : 0);

  function show(step, line) {
    const scene = sceneAt(step);
    const moves = step ? movesAt(step) : [];
    if (line) moves.length = Math.max(0, line - LINES_BEFORE_MOVES.length);
    const issued = line
      ? run.issued[step - 1] + moves.filter((move) => move.added).length
      : undefined;
    const frame = frameAt(run, step, issued);
    const state = labelOf(run, frame.removed ?? 0);
    const { words } = run;

    // Measuring the diagram comes first, while the page's layout is still valid.
    graph.follow(state);
    const fineSentences = [fill(words.remove, { state: state ?? "" }), scene.test];
    showQueue(
      frame,
      line ? (fineSentences[line - 1] ?? moves.at(-1).cells.join(" ")) : narrate(run, frame),
    );
    graph.mark(statuses(frame));

    const active = activeLines(step, line);
    for (const item of root.querySelectorAll("[data-line]")) {
      item.ariaCurrent = active.includes(item.dataset.line) ? "step" : null;
    }
    find(".scene h2").textContent = step
      ? fill(words.river, { state, depth: run.depths[frame.removed] })
      : words.riverAtStart;
    find(".picture").innerHTML = scene.river;
    find(".moves").replaceChildren(
      ...moves.map(({ kind, cells }) =>
        element("li", kind, ...cells.map((text) => element("span", "", text))),
      ),
    );
    find(".test").textContent = step && line !== 1 && !moves.length ? scene.test : "";
    find(".hint").hidden = step > 0;
  }

  // Pointing at a state marks it wherever else it is shown.
  root.onpointerover = root.onpointerleave = ({ target }) => {
    const label = target.closest("[data-state]")?.dataset.state;
    for (const marked of root.querySelectorAll(".pointed")) marked.classList.remove("pointed");
    if (!label) return;
    for (const same of root.querySelectorAll(`[data-state="${label}"]`))
      same.classList.add("pointed");
  };

  return { show, linesAt };
}
