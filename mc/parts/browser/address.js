// The address is the view. Every action changes it, and Streamlit then runs the page, as for Back.

export const CONNECTION = "data-test-connection-state";
const FRAME_OPTIONS = ["embed", "embed_options"]; // Streamlit's own, which Python never sees
const PAUSE = 500; // ms between rewrites; older Safari allows 100 in 30 seconds

let unwritten = null; // an address that is in force, but has yet to reach the address bar
let isUnheard = false; // whether Streamlit, which reads the bar, has yet to hear of it
let pause = null;

export function isConnected() {
  return document.querySelector(`[${CONNECTION}]:not([${CONNECTION}=CONNECTED])`) === null;
}

export function here() {
  return new URL(unwritten ?? location.href);
}

/** Set each parameter, or take it out if its value is empty. */
export function changed(url, values) {
  for (const [name, value] of values) {
    if (value === "") url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  url.search = url.search.replaceAll("%2C", ",").replaceAll("%2F", "/");
  return url;
}

/** The address without these parameters, and as it would be outside a frame. */
export function without(url, names = []) {
  const removals = [...names, ...FRAME_OPTIONS].map((name) => [name, ""]);
  return changed(new URL(url, location), removals);
}

/** One of Python's links, for this frame. */
export function framed(link) {
  const url = without(link);
  for (const [name, value] of here().searchParams) {
    if (FRAME_OPTIONS.includes(name)) url.searchParams.append(name, value);
  }
  return changed(url, []);
}

/** Whether the address is this link, but for the `live` parameters, which the player changes. */
export function isAt(link, live) {
  const [now, then] = [here(), link].map((address) => {
    const url = without(address, live);
    const values = Object.entries(Object.fromEntries(url.searchParams)).sort();
    return JSON.stringify([url.pathname.replace(/\/$/, ""), values]);
  });
  return now === then;
}

export function flush() {
  if (!unwritten) return;
  try {
    history.replaceState(null, "", unwritten);
    unwritten = null;
  } catch {
    // The browser has had too many; the end of the pause tries again.
  }
}

function flushAndPause() {
  pause = unwritten && setTimeout(flushAndPause, PAUSE);
  if (isUnheard) announce();
  else flush();
}

/** Change the address in place. It is in force at once, though the bar may lag by a pause. */
export function rewrite(url) {
  if (url.href === here().href) return;
  unwritten = url.href;
  if (!pause) pause = setTimeout(flushAndPause);
}

/** Add a step to the Back button. */
export function push(url) {
  flush();
  try {
    if (url.href !== location.href) history.pushState(null, "", url);
    unwritten = null;
  } catch {
    rewrite(url); // the browser has had too many, so this step is lost, but not the action
  }
}

export function announce() {
  flush();
  isUnheard = unwritten !== null;
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Ask Python for an address. While the line is down, nothing is kept to happen later. */
export function go(url, isStep = true) {
  if (!isConnected()) return dispatchEvent(new Event("dropped"));
  if (isStep) push(url);
  else rewrite(url);
  announce();
}

// Back leaves behind what was not yet written. This is heard before any other listener of ours.
addEventListener("popstate", ({ isTrusted }) => {
  if (isTrusted) unwritten = null;
});
