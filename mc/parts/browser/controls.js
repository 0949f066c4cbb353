// What the controls in controls.html do. None keeps a value of its own: it changes the address.
import { announce, changed, framed, go, here, isConnected, rewrite, without } from "./address.js";
import { recall, remember } from "./memory.js";

let rules = null; // of the page on screen, from its view.py

/** Take note of what is now shown: its page's choices, and its game or round. */
export function followRules(answer) {
  rules = answer;
  const sticky = [...here().searchParams].filter(([name]) => rules.sticky.includes(name));
  remember(`page ${rules.page}`, new URLSearchParams(sticky).toString());
  if (rules.work) remember(rules.work.key, rules.work.query);
}

/** Clicks queue up, so that none is lost while the last one is on its way. */
function withClick(query, click) {
  const values = new URLSearchParams(query);
  values.set("do", `${values.get("do") ?? ""} ${click}`.trim());
  return values;
}

/** What Python says that a control changes, with what it says on the elements around it. */
function changesOf(element) {
  const holder = element?.closest("[data-change]");
  if (!holder) return [];
  return [...changesOf(holder.parentElement), ...new URLSearchParams(holder.dataset.change)];
}

function destination(control) {
  const changes = changesOf(control);
  const url = control.href ? framed(control.href) : here();
  const { page, state, do: click } = control.dataset;
  if (page !== undefined) {
    url.search = here().search; // a click may be ahead of Python's links
    const leaving = rules.own.map((name) => [name, ""]);
    changes.push(...leaving, ...new URLSearchParams(recall(`page ${page}`)));
  }
  if (state) changes.push(["state", state]);
  const isUnticked = control.matches("[type=checkbox]:not(:checked)");
  if (control.name) changes.push([control.name, isUnticked ? "" : control.value]);
  if (click) changes.push(["do", withClick(url.search, click).get("do")]);
  const isChanged = (cause) => changes.some(([name]) => name === cause);
  const outdated = Object.entries(rules.outdatedBy).filter(([, causes]) => causes.some(isChanged));
  changed(
    url,
    outdated.map(([name]) => [name, ""]),
  );
  const leadsToOtherWork = page !== undefined || outdated.some(([name]) => name === "do");
  changed(url, leadsToOtherWork ? [["resume", "true"], ...changes] : changes);
  // An emptied box is an answer too.
  if (control.matches("[type=text]") && !control.value) url.searchParams.set(control.name, "");
  return url;
}

/** Until Python has answered, the boxes and lists show what the address says. */
export function showAddress(root) {
  const values = here().searchParams;
  for (const control of root.querySelectorAll("select[name], [type=number][name]")) {
    const value = values.get(control.name);
    if (value === null || control.dataset.typing) continue;
    const before = control.value;
    control.value = value;
    if (control.value !== value || !control.checkValidity()) control.value = before;
  }
}

function nudge(button) {
  const box = button.parentElement.querySelector("input");
  if (!box.checkValidity()) box.value = box.defaultValue;
  box.stepUp(Number(button.dataset.nudge));
  go(destination(box));
}

function download(name) {
  const link = document.createElement("a");
  link.href = `download/${name}${here().search}`;
  link.download = "";
  if (isConnected()) link.click();
}

/** The clipboard's own interface needs HTTPS, and leave from the page around a frame. */
function copyLink(button) {
  const box = button.nextElementSibling;
  box.hidden = false;
  box.value = without(here());
  box.select();
  if (document.execCommand("copy")) button.textContent = button.dataset.copy;
}

/** The link goes once it is left, since the view may then move on. */
function putLinkAway({ target }) {
  if (!target.matches(".copy input")) return;
  target.hidden = true;
  target.previousElementSibling.textContent = target.dataset.offer;
}

function onClick(event) {
  const control = event.target.closest("a:not([target]), button, .chosen [data-state]");
  if (!control) return;
  if (control.dataset.nudge) return nudge(control);
  if (control.dataset.download) return download(control.dataset.download);
  if (control.dataset.copy) return copyLink(control);
  if ("apply" in control.dataset)
    return go(destination(control.closest("details").querySelector("input")));
  if (!control.matches("a, [name], [data-change], [data-do], [data-state]")) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // The second half of a double click would land on whatever the first one put there.
  if (event.detail > 1 && !("repeats" in control.dataset)) return;
  if ("toTop" in control.dataset) control.closest(".mc").scrollIntoView();
  const click = control.dataset.do;
  if (click && isConnected())
    remember(rules.work.key, `${withClick(recall(rules.work.key), click)}`);
  go(destination(control), !(click && rules.noWayBack.includes(rules.page)));
}

function onChange({ target }) {
  if (!target.name) return;
  delete target.dataset.typing;
  if (target.reportValidity()) go(destination(target));
}

/** While a box is being typed in, an answer from Python leaves it alone. */
function onTyping({ type, target, key }) {
  if (!target.matches("[name]:is([type=text], [type=number])")) return;
  if (type === "input") target.dataset.typing = "true";
  if (key === "Enter" && target.reportValidity()) target.blur(); // so that the keys step again
  if (type === "focusout") {
    delete target.dataset.typing;
    if (!target.checkValidity()) target.value = target.defaultValue;
  }
}

/** Back and Forward drop what was being typed, and find a round as it was left. */
function onBack(root) {
  for (const box of root.querySelectorAll("[data-typing]")) {
    delete box.dataset.typing;
    box.value = box.defaultValue;
  }
  if (!rules?.noWayBack.some((page) => location.pathname.endsWith(page))) return;
  rewrite(changed(here(), Object.entries({ do: "", resume: "true" })));
  announce();
}

export function followControls(root, signal) {
  addEventListener("popstate", ({ isTrusted }) => isTrusted && onBack(root), { signal });
  root.addEventListener("focusout", putLinkAway, { signal });
  root.addEventListener("click", onClick, { signal });
  root.addEventListener("change", onChange, { signal });
  for (const type of ["input", "keydown", "focusout"]) {
    root.addEventListener(type, onTyping, { signal });
  }
}
