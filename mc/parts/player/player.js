// Puts a player on the page, and keeps it and the address in step.
import { changed, here, push, rewrite } from "../browser/address.js";
import { frameAt, opened } from "./frame.js";
import { listenForKeys } from "./keys.js";
import { queueCard, summary } from "./queue.js";
import { searchView } from "./search.js";
import { timeline } from "./timeline.js";
import { guidedTour } from "./tour.js";

const VIEWS = ["space", "grid", "tree", "both"];

function pairView(player, runs) {
  const cards = [...player.querySelectorAll(".queue")].map((card, at) => queueCard(card, runs[at]));
  return {
    measure: () => cards.map((card) => card.measure()),
    show(step, _, smooth) {
      runs.forEach((run, at) => {
        const frame = frameAt(run, Math.min(step, run.last));
        const sentence = step > run.last ? run.words.afterwards : summary(run, frame);
        cards[at].show(frame, sentence, { smooth });
      });
    },
  };
}

function setPresent(root, isPresent) {
  root.classList.toggle("present", isPresent);
  document.documentElement.toggleAttribute("data-present", isPresent);
  if (!isPresent && document.fullscreenElement) document.exitFullscreen();
}

/** `before` is what this gave for the player that is being replaced, if there is one. */
export function showPlayer(slot, data, signal, before) {
  slot.innerHTML = data.html;
  const [root, player] = [slot.closest(".mc"), slot.firstElementChild];
  const [speed, options] = [".speed", "[aria-expanded]"].map((one) => player.querySelector(one));

  const runs = data.runs.map(opened);
  let lastRead = null; // the address that is on show; laying it out again would be slow
  let shownCode = "words"; // choosing another language unfolds the algorithm
  const view = data.tree ? searchView(player, runs, data, signal) : pairView(player, runs);
  const opening = data.opensWith ?? data.usualView;
  const page = location.pathname;
  const isHere = () => location.pathname === page;
  const iterations = Math.max(...runs.map((run) => run.last));
  const steps = timeline(player, view, data.counter, iterations, write, signal);
  const tour = guidedTour(player, data.tour, (stop) => {
    showPanels();
    if (!stop) return;
    choose(stop.view || data.usualView);
    steps.jump(stop.step, true);
  });

  function write(values) {
    tour.stepAside();
    lastRead = null;
    if (isHere() && !data.isOneOfMany) rewrite(changed(here(), Object.entries(values)));
  }

  function readAddress() {
    if (!isHere() || here().href === lastRead) return;
    lastRead = here().href;
    const link = here().searchParams;
    const whole = (name) => (/^\d+$/.test(link.get(name)) ? Number(link.get(name)) : undefined);
    setPresent(root, link.get("present") === "true" && Boolean(player.querySelector(".inside")));
    showCode(link.get("code"));
    showPanels();
    view.choose?.(VIEWS.find((name) => name === link.get("view")) ?? opening);
    view.measure();
    if (steps.open(whole("step") ?? data.opensAt ?? 0, whole("line"))) tour.stepAside();
  }

  function showCode(wanted) {
    const buttons = [...player.querySelectorAll("[data-code]")];
    const code = buttons.some(({ dataset }) => dataset.code === wanted) ? wanted : "words";
    for (const one of buttons) one.setAttribute("aria-pressed", one.dataset.code === code);
    for (const part of player.querySelectorAll("[data-in]")) {
      part.hidden = !part.dataset.in.includes(code);
    }
    if (code !== shownCode) player.querySelector("details.code")?.toggleAttribute("open", true);
    shownCode = code;
  }

  /** The tour speaks of them all, so none is off while it is open. */
  function showPanels() {
    const off = here().searchParams.get("off")?.split("-") ?? [];
    for (const box of player.querySelectorAll("[data-ticks]")) {
      box.checked = !off.includes(box.dataset.ticks);
      const panel = player.querySelector(`[data-panel=${box.dataset.ticks}]`);
      panel.classList.toggle("off", !box.checked && !tour.isOpen());
    }
    player.classList.toggle("without-figure", player.querySelector(".figure.off") !== null);
  }

  function choose(figure) {
    view.choose(figure);
    steps.redraw();
    write({ view: figure === opening ? "" : figure });
  }

  function present(value) {
    const values = { present: value };
    if (!value && player.dataset.view === "both") values.view = "";
    push(changed(here(), Object.entries(values)));
    readAddress();
    if (value) document.documentElement.requestFullscreen?.().catch(() => {});
  }

  player.addEventListener("click", ({ target }) => {
    const { view: figure, present: value, code, ticks } = target.dataset;
    if (figure && target !== player) choose(figure);
    if (value !== undefined) present(value);
    if (!code && !ticks) return;
    const off = [...player.querySelectorAll("[data-ticks]:not(:checked)")];
    if (code) write({ code: code === "words" ? "" : code });
    else write({ off: off.map((box) => box.dataset.ticks).join("-") });
    readAddress();
  });

  /** What the address does not hold, and a click may have changed while this was on its way. */
  function handOver() {
    const menu = options.getAttribute("aria-expanded");
    return { pace: speed.value, menu, isTouring: tour.isOpen(), isRunning: steps.isRunning() };
  }

  function takeOver({ pace, menu, isTouring, isRunning }) {
    speed.value = pace;
    options.setAttribute("aria-expanded", menu);
    if (isTouring) tour.open();
    steps.setRunning(isRunning);
  }

  function onEscape({ key }) {
    if (key !== "Escape" || root.querySelector("[aria-expanded=true]")) return;
    if (!tour.takes("close") && root.matches(".present")) present("");
  }

  function onKey(action, isHeld) {
    if (!tour.takes(action)) steps.act(action, isHeld);
  }

  readAddress();
  if (before?.handOver) takeOver(before.handOver());
  const resizing = new ResizeObserver(() => {
    view.measure();
    steps.redraw();
  });
  for (const part of player.querySelectorAll(".queue, .side")) resizing.observe(part);
  listenForKeys(player, onKey, signal);
  addEventListener("popstate", readAddress, { signal });
  addEventListener("keydown", onEscape, { signal, capture: true });
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    if (!isHere()) setPresent(root, false); // on this page, the next player carries on
  });
  return { handOver, update: readAddress };
}
