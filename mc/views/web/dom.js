// Helpers that every script shares.

/** Fill the blanks of a sentence that Python wrote. */
export function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString("en-US"));
}

export function element(name, className, ...children) {
  const made = document.createElement(name);
  made.className = className;
  made.append(...children);
  return made;
}

const received = new WeakMap();

/** Unpack the data that Python sent. Gives null if it is not news, or newer data overtook it. */
export async function receive(root, bytes) {
  const before = received.get(root);
  if (before?.length === bytes.length && before.every((byte, at) => byte === bytes[at])) {
    return null;
  }
  received.set(root, bytes);
  if (bytes[0] === "{".charCodeAt(0)) return JSON.parse(new TextDecoder().decode(bytes));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const data = await new Response(stream).json();
  return received.get(root) === bytes ? data : null;
}
