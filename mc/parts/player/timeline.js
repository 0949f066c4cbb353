// Which step is on screen: the slider, the buttons and playback.
import { fill, setText } from "../browser/dom.js";

const FASTEST_GLIDE = 3; // steps a second; any faster, and the cards would never come to rest

const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Drives `view.show(step, line, smooth)`, where `line` is 0 for a whole step. */
export function timeline(player, view, counter, iterations, onMove, signal) {
  const slider = player.querySelector("[type=range]");
  const fine = player.querySelector(".fine");
  const speed = player.querySelector(".speed");
  const run = player.querySelector("[data-action=run]");
  const last = Number(slider.max);
  const linesAt = (step) => (fine?.checked ? view.linesAt(step) : 0);
  let step, line, ticker;

  function show(toStep, toLine, smooth = false) {
    step = Math.min(Math.max(toStep, 0), last);
    line = toLine >= 1 && toLine <= linesAt(step) ? toLine : linesAt(step);
    view.show(step, line, smooth && wantsMotion());
    const text = view.counter?.(step) ?? fill(counter, { step });
    setText(player.querySelector(".counter"), text);
    slider.value = step;
    slider.setAttribute("aria-valuetext", text);
    slider.style.setProperty("--passed", `${(100 * step) / (last || 1)}%`);
  }

  function moveTo(...place) {
    show(...place);
    onMove({ step, line: fine?.checked ? line : "" });
  }

  const atEnd = () => step === last && line === linesAt(step);

  function next(smooth) {
    if (line < linesAt(step)) moveTo(step, line + 1, smooth);
    else if (!atEnd()) moveTo(step + 1, 1, smooth);
    if (atEnd()) setRunning(false);
  }

  function setRunning(running) {
    if (running !== Boolean(ticker)) {
      [run.textContent, run.dataset.other] = [run.dataset.other, run.textContent];
    }
    clearInterval(ticker);
    const tick = () => next(speed.value <= FASTEST_GLIDE);
    ticker = running ? setInterval(tick, 1000 / speed.value) : undefined;
  }

  const actions = {
    first: () => moveTo(0),
    back: () => (line > 1 ? moveTo(step, line - 1) : moveTo(step - 1)),
    next: (isHeld) => next(!isHeld),
    last: () => moveTo(step < iterations ? iterations : last),
    run: () => moveTo(step, line),
  };

  function act(name, isHeld) {
    if (name === "run" && !ticker && atEnd()) moveTo(0);
    setRunning(name === "run" && !ticker);
    actions[name](isHeld);
  }

  function jump(to, smooth) {
    setRunning(false);
    moveTo(to, undefined, smooth);
  }

  player.addEventListener("click", ({ target }) => {
    const { action, step: to } = target.closest("[data-action]")?.dataset ?? {};
    const node = target.closest(".tree-node")?.dataset.node;
    const removal = node && view.removes(Number(node));
    if (to || removal) jump(Number(to ?? removal));
    else if (action) act(action);
  });
  slider.oninput = () => jump(slider.valueAsNumber);
  speed.onchange = () => setRunning(Boolean(ticker));
  if (fine) fine.onchange = () => moveTo(step);
  signal.addEventListener("abort", () => clearInterval(ticker));

  return {
    act,
    jump,
    isRunning: () => Boolean(ticker),
    setRunning,
    redraw: () => step !== undefined && show(step, line),
    /** Show what a link asks for. Gives whether that is another step than was showing. */
    open(toStep, toLine) {
      const before = `${step} ${line}`;
      if (fine) fine.checked = toLine !== undefined;
      show(toStep, toLine);
      const hasMoved = before !== `${step} ${line}`;
      if (hasMoved) setRunning(false);
      return hasMoved;
    },
  };
}
