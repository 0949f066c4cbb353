// Putting Python's markup and sentences on the page.

/** Fill the blanks of a sentence that Python wrote. */
export function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString("en-US"));
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function setData(element, name, value) {
  if (value) element.dataset[name] = value;
  else delete element.dataset[name];
}

/** Give a list so many items, by copying a blank one or dropping the last. Gives the items. */
export function resizeList(list, length, blank) {
  while (list.children.length > length) list.lastChild.remove();
  while (list.children.length < length) list.append(blank.cloneNode(true));
  return [...list.children];
}

/** Older browsers lack `light-dark()`, so the dark colours go by a class. */
export function followTheme(root) {
  const scheme = getComputedStyle(root).colorScheme;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  root.classList.toggle("dark", scheme === "dark" || (scheme === "light dark" && systemIsDark));
}

/** Change markup in place, so that the focus, the scrolling and an open menu all stay. */
export function morph(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(root, template.content);
}

function morphChildren(old, wanted) {
  const children = [...wanted.childNodes];
  while (old.childNodes.length > children.length) old.lastChild.remove();
  children.forEach((child, at) => {
    const there = old.childNodes[at];
    if (!there) old.append(child);
    else if (there.nodeName !== child.nodeName) there.replaceWith(child);
    else if (child.nodeType === Node.ELEMENT_NODE) morphElement(there, child);
    else if (there.data !== child.data) there.data = child.data;
  });
}

function morphElement(old, wanted) {
  if (old.matches("[data-slot], textarea, [type=file]")) return; // a script fills these
  for (const name of new Set([...old.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const isMenu = name === "aria-expanded" && old.hasAttribute(name) && wanted.hasAttribute(name);
    if (isMenu || name === "data-typing" || name === "open") continue;
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
    else if (old.getAttribute(name) !== wanted.getAttribute(name)) {
      old.setAttribute(name, wanted.getAttribute(name));
    }
  }
  const { value, checked } = wanted;
  morphChildren(old, wanted);
  if (old.matches("input, select") && !old.dataset.typing && old.value !== value) old.value = value;
  if (old.matches("input")) old.checked = checked;
}

/** A button with `aria-expanded` opens what follows it. A menu closes at a click elsewhere. */
export function openMenus(root, signal) {
  function toggle(event) {
    const path = event.composedPath();
    for (const button of root.querySelectorAll("[aria-expanded]")) {
      const isOpen = button.getAttribute("aria-expanded") === "true";
      const isOutside = event.type === "click" && !path.includes(button.nextElementSibling);
      if (event.type === "click" && path.includes(button)) {
        button.setAttribute("aria-expanded", !isOpen);
      } else if (isOutside || event.key === "Escape") {
        button.setAttribute("aria-expanded", false);
      }
    }
  }
  for (const type of ["click", "keydown"]) document.addEventListener(type, toggle, { signal });
}
