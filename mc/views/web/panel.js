// Shows markup that Python made, and reports clicks on it.
import { diagram } from "./diagram.js";
import { receive } from "./dom.js";

// A diagram is large and seldom changes, while its marks are small and change at every click.
// So they arrive in separate panels, in either order, and meet here. A page has one diagram.
let graph = null;
let marks = null;

function drawMarks() {
  if (!graph || !marks) return;
  graph.route.innerHTML = marks.route;
  graph.mark(new Map([[marks.state, "current"]]));
  graph.follow(marks.state);
}

/** Replace a panel's markup, keeping the keyboard's place in it and the feedback in view. */
function redraw(root, html) {
  const focused = root.getRootNode().activeElement?.dataset.action;
  root.innerHTML = html;
  if (!focused) return;
  const buttons = [...root.querySelectorAll("button[data-action]")];
  const same = buttons.findIndex((button) => button.dataset.action === focused);
  const onwards = [...buttons.slice(Math.max(same, 0)), ...buttons];
  onwards.find((button) => !button.disabled)?.focus({ preventScroll: true });
  if (same < 0) root.querySelector(".quiz .note")?.scrollIntoView({ block: "nearest" });
}

// Streamlit merges reports that come in quick succession, so each one repeats the recent clicks.
const clicks = new WeakMap();

export default async function mountPanel({ parentElement, data: bytes, setStateValue }) {
  const root = parentElement.querySelector(".mc");
  root.onclick = ({ target }) => {
    const source = target.closest(".zoom, [data-action], .state");
    const action = source?.dataset.action ?? source?.dataset.state;
    if (!action || target.closest(".zoom")) return;
    const recent = clicks.get(root) ?? [];
    const number = Math.max(Date.now(), (recent.at(-1)?.[0] ?? 0) + 1);
    clicks.set(root, [...recent.slice(-19), [number, action]]);
    setStateValue("clicks", clicks.get(root));
  };

  const data = await receive(root, bytes);
  if (!data) return;
  redraw(root, data.html);
  parentElement.querySelector("[role=status].spoken").textContent = data.spoken;
  const figure = root.querySelector(".figure");
  if (figure) graph = diagram(figure);
  marks = data.marks ?? marks;
  if (figure || data.marks) drawMarks();
}
