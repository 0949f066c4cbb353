// The one way from the address to the screen: Python's answer is shown if it is for the address
// as it is now, and ignored if a later click has overtaken it.
import { checkEntry } from "./pages/check/entry.js";
import { moveInMap } from "./pages/space/map.js";
import {
  announce,
  CONNECTION,
  changed,
  flush,
  framed,
  go,
  here,
  isAt,
  isConnected,
  rewrite,
} from "./parts/browser/address.js";
import { followControls, followRules, showAddress } from "./parts/browser/controls.js";
import { followTheme, morph, openMenus, setText } from "./parts/browser/dom.js";
import { keepFramesAddress, resumed } from "./parts/browser/memory.js";
import { showDiagram } from "./parts/diagram/diagram.js";
import { showPlayer } from "./parts/player/player.js";

const NAME_LENGTH = 16; // a packed figure begins with its name

async function unpack(bytes) {
  if (bytes[0] === "{".charCodeAt(0)) return JSON.parse(new TextDecoder().decode(bytes));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

/** Spell the address as Python does, but keep any step that was taken meanwhile. */
function settle({ asked, means, live }) {
  const [now, then] = [here(), new URL(asked, location)].map((url) => url.searchParams);
  const moved = live.filter((name) => now.get(name) !== then.get(name));
  const steps = moved.map((name) => [name, now.get(name) ?? ""]);
  rewrite(changed(framed(means), steps));
}

/** News is read out and brought into view, and the keyboard stays in the page. */
function tell(root, hadFocus, isNewPage) {
  const news = root.querySelector("[data-news]");
  const spoken = root.nextElementSibling;
  const isNews = news && news.textContent !== spoken.textContent && !isNewPage;
  if (isNews && !root.querySelector("textarea:focus")) news.scrollIntoView({ block: "nearest" });
  setText(spoken, news?.textContent ?? "");
  if (hadFocus && !isNewPage && !root.querySelector(":focus:not(:disabled)")) {
    const next = root.querySelector("[data-first]:enabled, button.chip, button.person");
    next?.focus({ preventScroll: true });
  }
}

function start(root, send, signal) {
  let shown = null; // the answer that is on screen
  let arrived = {}; // the latest figure: its name and, once it is unpacked, its data
  let figure = null; // the one on screen
  let isPressed = false; // nothing is swapped under a pointer, or its click or drag would be lost
  let isHeldBack = false; // an answer came meanwhile
  const showEntry = checkEntry(root, send, signal);

  function showFigure(answer) {
    const slot = root.querySelector("[data-slot]");
    if (figure?.slot !== slot || figure?.name !== answer.figure) {
      figure?.life.abort();
      const life = new AbortController();
      const show = arrived.data?.runs ? showPlayer : showDiagram;
      const view = slot && show(slot, arrived.data, life.signal, figure?.view);
      figure = { slot, name: answer.figure, life, view };
    }
    figure.view?.update(answer.marks);
  }

  function draw(answer) {
    const [isNewPage, hadFocus] = [answer.page !== shown?.page, root.matches(":focus-within")];
    if (isNewPage) root.replaceChildren();
    morph(root, answer.html);
    if (isNewPage && shown) root.scrollIntoView({ block: "nearest" });
    shown = answer;
    followRules(answer);
    showFigure(answer);
    showEntry(answer);
    tell(root, hadFocus, isNewPage);
  }

  function sync() {
    const { answer } = window.mcParcels ?? {};
    const hasFigure = !answer?.figure || (arrived.name === answer.figure && arrived.data);
    isHeldBack = isPressed;
    if (!answer || !hasFigure || isPressed) return showAddress(root);
    if (isAt(answer.asked, answer.live)) {
      if (answer.work && here().searchParams.has("resume")) {
        return go(resumed(here(), answer.work), false);
      }
      settle(answer);
    }
    if (shown && !isAt(answer.means, answer.live)) showAddress(root);
    else draw(answer);
  }

  async function receive() {
    const bytes = window.mcParcels?.figure;
    const name = bytes && new TextDecoder().decode(bytes.subarray(0, NAME_LENGTH));
    if (name && name !== arrived.name) {
      const coming = { name };
      arrived = coming;
      coming.data = await unpack(bytes.subarray(NAME_LENGTH));
    }
    sync();
  }

  /** What was asked for as the line went dead must not happen later. */
  function onConnection() {
    if (isConnected() !== root.matches(".cut-off")) return;
    root.classList.toggle("cut-off", !isConnected());
    if (isConnected()) return announce(); // a restarted server has yet to hear of this page
    if (!shown) return;
    if (!isAt(shown.means, shown.live)) rewrite(framed(shown.means));
    flush();
    draw(shown);
  }

  /** A list's popup, and the other button's menu, keep the release to themselves. */
  function onPress({ button, target }) {
    isPressed = button === 0 && !target.closest("select");
  }

  function onRelease() {
    if (isHeldBack) setTimeout(sync); // after the click that follows
    isPressed = false;
  }

  const observer = new MutationObserver(onConnection);
  observer.observe(document.body, { subtree: true, attributeFilter: [CONNECTION] });
  signal.addEventListener("abort", () => observer.disconnect());
  followControls(root, signal);
  addEventListener("parcel", receive, { signal });
  addEventListener("popstate", sync, { signal });
  addEventListener("dropped", () => shown && draw(shown), { signal });
  root.addEventListener("pointerdown", onPress, { signal });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, onRelease, { signal });
  root.addEventListener("keydown", moveInMap, { signal });
  openMenus(root, signal);
  keepFramesAddress(root, signal);
  receive();
}

let running = null;

// Streamlit calls this again when the theme changes. It gets no clean-up, since it would also
// run that for a call that a later one has overtaken, while the page is still in use.
export default function mount({ parentElement, setStateValue }) {
  const root = parentElement.querySelector(".mc");
  followTheme(root);
  if (running?.root === root) return;
  running?.life.abort();
  running = { root, life: new AbortController() };
  start(root, setStateValue, running.life.signal);
}
