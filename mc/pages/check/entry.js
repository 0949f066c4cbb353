// Check's text. It is too long for the address, so the tab remembers it, and sends it to Python
// with a number. A verdict shows only if it is about the latest number.
import { changed, go, here } from "../../parts/browser/address.js";
import { recall, remember } from "../../parts/browser/memory.js";

const TYPING_PAUSE = 400; // ms
const MOST_SHOWN = 50_000; // characters; to lay out a megabyte would freeze the page for seconds

function inBase64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}

/** Gives the function that brings the page up to date with an answer from Python. */
export function checkEntry(root, send, signal) {
  let entry = JSON.parse(recall("entry") || '{"number": 0}'); // with a text, or a file's bytes
  let text = entry.text ?? "";
  let timer;
  // One byte over the limit is enough for Python to refuse it.
  const tooMuch = () => Number(root.querySelector("textarea").dataset.most) + 1;

  function submit() {
    clearTimeout(timer);
    timer = undefined;
    send("entry", entry);
  }

  function replaceEntry(values, pause) {
    // What was said about the old text goes with it. What came before any text is a teacher's.
    const said = here().searchParams.has("typed") && entry.number ? ["first"] : [];
    const removals = ["step", "typed", ...said].map((name) => [name, ""]);
    const url = changed(here(), removals);
    entry = { number: entry.number + 1, ...values };
    text = values.text ?? text; // a file takes its place only once it proves to be text
    remember("entry", JSON.stringify({ ...entry, text }));
    root.querySelector(".check-page").classList.add("stale");
    clearTimeout(timer);
    timer = setTimeout(submit, pause);
    if (url.href !== here().href) go(url, false);
  }

  async function onInput({ target }) {
    if (target.matches("textarea")) {
      replaceEntry({ text: target.value.slice(0, tooMuch()) }, TYPING_PAUSE);
    } else if (target.files?.length) {
      const file = await inBase64(target.files[0].slice(0, tooMuch()));
      target.value = ""; // so that the same file can be opened again
      replaceEntry({ file }, 0);
    }
  }

  function onClick({ target }) {
    if (target.dataset.example) replaceEntry({ text: target.dataset.example }, 0);
    if (!target.matches("[data-send]")) return;
    submit();
    root.nextElementSibling.textContent = ""; // so that the verdict counts as news again
  }

  root.addEventListener("input", onInput, { signal });
  root.addEventListener("click", onClick, { signal });

  return (answer) => {
    const box = root.querySelector("textarea");
    if (!box) return;
    const isHeard = answer.heard === entry.number;
    if (isHeard && answer.text !== undefined) text = answer.text;
    const beginning = text.slice(0, MOST_SHOWN);
    if (box.value.slice(0, MOST_SHOWN) !== beginning) box.value = beginning;
    const isWhole = beginning === text || box.value.length > MOST_SHOWN;
    root.querySelector(".shortened").hidden = isWhole;
    root.querySelector(".check-page").classList.toggle("stale", !isHeard);
    if (!isHeard && !timer) submit();
  };
}
