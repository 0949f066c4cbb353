// Which step is on screen: the slider, buttons, keys, playback and the link.
import { fill } from "./dom.js";
import { listenForKeys } from "./keys.js";

export function positionInLink() {
  const link = new URLSearchParams(location.search);
  const whole = (name) => (/^\d+$/.test(link.get(name)) ? Number(link.get(name)) : undefined);
  return { step: whole("step"), line: whole("line"), fine: whole("line") !== undefined };
}

/** Defaults only fill gaps: the link may already name a puzzle whose player is on its way. */
function writeLink(defaults, values) {
  const url = new URL(location);
  for (const [name, value] of Object.entries(defaults)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, value);
  }
  for (const [name, value] of Object.entries(values)) {
    if (value === false) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  history.replaceState(history.state, "", url);
}

/**
 * Drive `view.show(step, line)` from the controls in `root`; `line` is null for a whole step.
 * Returns a function that tells where the timeline stands.
 */
export function timeline(root, view, start, link, signal) {
  const slider = root.querySelector("input[type=range]");
  const fine = root.querySelector("input[type=checkbox]");
  const speed = root.querySelector("select");
  const play = root.querySelector("[data-action=play]");
  const counter = root.querySelector(".counter");
  const last = Number(slider.max);
  const linesAt = (step) => (fine?.checked ? view.linesAt(step) : 0);
  let step, line, ticker, linkTimer;

  function go(toStep, toLine) {
    step = Math.min(Math.max(toStep, 0), last);
    line = toLine >= 1 && toLine <= linesAt(step) ? toLine : linesAt(step);
    view.show(step, line || null);
    slider.value = step;
    slider.style.setProperty("--passed", `${(100 * step) / (last || 1)}%`);
    counter.textContent = fill(counter.dataset.template, { step });
    // Browsers refuse to rewrite the address many times a second.
    if (link) linkTimer ??= setTimeout(saveLink, 150);
  }

  function saveLink() {
    linkTimer = undefined;
    writeLink(link, { step, line: fine?.checked ? line : false });
  }

  const atEnd = () => step === last && line === linesAt(step);

  function next() {
    if (line < linesAt(step)) go(step, line + 1);
    else if (!atEnd()) go(step + 1, 1);
    if (atEnd()) setPlaying(false);
  }

  function setPlaying(playing) {
    if (playing !== Boolean(ticker)) {
      [play.textContent, play.dataset.other] = [play.dataset.other, play.textContent];
    }
    clearInterval(ticker);
    ticker = playing ? setInterval(next, 1000 / speed.value) : undefined;
  }

  const actions = {
    first: () => go(0),
    back: () => (line > 1 ? go(step, line - 1) : go(step - 1)),
    next,
    last: () => go(last),
    jump: (source) => go(Number(source.dataset.step)),
  };

  function act(name, source) {
    if (name === "play" && play) {
      if (!ticker && atEnd()) go(0);
      setPlaying(!ticker);
    } else if (name in actions) {
      setPlaying(false);
      actions[name](source);
    }
  }

  listenForKeys(root, Boolean(link), act, signal);
  root.onclick = ({ target }) => {
    const source = target.closest("[data-action]");
    if (source) act(source.dataset.action, source);
  };
  slider.oninput = () => {
    setPlaying(false);
    go(slider.valueAsNumber);
  };
  if (speed) {
    speed.value = start.speed ?? speed.value;
    speed.onchange = () => setPlaying(Boolean(ticker));
  }
  if (fine) {
    fine.checked = start.fine;
    fine.onchange = () => go(step);
  }
  addEventListener("resize", () => go(step, line), { signal });
  signal.onabort = () => {
    clearInterval(ticker);
    clearTimeout(linkTimer);
  };

  go(start.step <= last ? start.step : 0, start.line);
  return () => ({ step, line, fine: fine?.checked, speed: speed?.value });
}
