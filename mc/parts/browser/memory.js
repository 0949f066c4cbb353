// The address is the work. The tab only remembers what it last showed, for a way back that cannot
// say so itself: a page's name, a setting that is changed back, or a frame that is loaded again.
import { changed, go, here } from "./address.js";

const remembered = new Map(); // where the browser's store is blocked, this lasts until a reload
const isInAFrame = window !== window.top;
const firstAddress = location.href;

/** Gives whether the text will outlast a reload. */
export function remember(key, text) {
  remembered.set(key, text);
  try {
    sessionStorage.setItem(`mc ${key}`, text);
    return true;
  } catch {
    return false;
  }
}

export function recall(key) {
  try {
    return remembered.get(key) ?? sessionStorage.getItem(`mc ${key}`) ?? "";
  } catch {
    return "";
  }
}

/** An address with `resume` stands for what the tab last showed of its game or round. */
export function resumed(url, work) {
  return changed(url, [...new URLSearchParams(recall(work.key)), ["resume", ""]]);
}

/** A frame has no address bar, so the tab keeps its address, under the one that it began with. */
export function keepFramesAddress(root, signal) {
  if (!isInAFrame) return;
  const key = `frame ${firstAddress}`;
  const keep = () => remember(key, here().href);
  if (recall(key)) go(new URL(recall(key)), false);
  root.classList.toggle("forgetful", !keep());
  for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, keep, { signal });
  signal.addEventListener("abort", keep);
}
