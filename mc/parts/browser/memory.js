// What a tab remembers across pages and reloads. Where cookies are blocked, as they often are in
// a frame, the browser's store throws, and this lasts only until a reload.

const remembered = new Map();

export function remember(key, text) {
  remembered.set(key, text);
  try {
    sessionStorage.setItem(`mc ${key}`, text);
  } catch {
    // The map has it.
  }
}

export function recall(key) {
  try {
    return remembered.get(key) ?? sessionStorage.getItem(`mc ${key}`) ?? "";
  } catch {
    return "";
  }
}

/** Only a click saves a game or a round, and not an old click that was left in an address. */
export function saveProgress(progress, isBack) {
  const { key, soFar, query, wasClicked, onlyGrows } = progress;
  const isOld = onlyGrows ? savedAhead(progress) : isBack;
  if (wasClicked && !isOld) remember(key, JSON.stringify({ soFar, query }));
}

/** The saved parameters to catch up with, if this address is behind them and should not be. */
export function savedAhead({ key, soFar, wasClicked, onlyGrows }, isBack) {
  const saved = JSON.parse(recall(key) || "null");
  const isBehind = saved?.soFar.startsWith(soFar) && saved.soFar !== soFar;
  const catchesUp = onlyGrows || !(soFar || isBack || wasClicked);
  return isBehind && catchesUp ? new URLSearchParams(saved.query) : null;
}
