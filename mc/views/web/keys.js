// Which key presses belong to a player.

const KEY_ACTIONS = {
  ArrowLeft: "back",
  ArrowRight: "next",
  Home: "first",
  End: "last",
  " ": "play",
};
const TYPING = "input[type=text], input[type=number], textarea";
const CONTROLS = "input, textarea, select, button, a, summary, [role=tab]";
const ELSEWHERE = "canvas, [role=dialog], [role=menu], .player";

// A control that was clicked keeps the focus, but a presenter still expects the keys to step.
// A control that was reached with Tab, or is being typed in, keeps its own keys.
let clicked = !document.activeElement.matches(":focus-visible");
document.addEventListener(
  "pointerdown",
  (event) => {
    clicked = !event.composedPath()[0].matches(TYPING);
  },
  true,
);
document.addEventListener(
  "keydown",
  ({ key }) => {
    clicked &&= key !== "Tab";
  },
  true,
);

/** Keys work inside a player and, for a page's main player, wherever nothing else uses them. */
function isFor(root, isMain, event) {
  const [target] = event.composedPath();
  if (event.altKey || event.ctrlKey || event.metaKey) return false;
  if (root.contains(target)) {
    const ownKeys = event.key === " " ? "button, select, [type=checkbox]" : "select, .viewport";
    return clicked || !target.matches(ownKeys);
  }
  const onScreen = root.getBoundingClientRect().bottom > innerHeight / 3;
  return isMain && onScreen && !target.closest(ELSEWHERE) && (clicked || !target.closest(CONTROLS));
}

/** Call `act` with the action of each key that is meant for the player in `root`. */
export function listenForKeys(root, isMain, act, signal) {
  function onKey(event) {
    if (!(event.key in KEY_ACTIONS && isFor(root, isMain, event))) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "keydown") act(KEY_ACTIONS[event.key]);
  }
  for (const type of ["keydown", "keyup"]) {
    document.addEventListener(type, onKey, { signal, capture: true });
  }
}
