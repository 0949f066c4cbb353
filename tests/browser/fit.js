// Measures a page. Gives each fault as a sentence, so an empty list means that all fits.
(root, { parts, steps }) => {
  const SLACK = 1; // px
  const HOLDERS = ".chip, .status, .tube, .strip, .moves li, .moves, .side, .head, .foot, button";
  const box = (element) => element.getBoundingClientRect();
  const window = new DOMRect(0, 0, innerWidth, innerHeight);
  const isAcross = (one, outer) =>
    one.left >= outer.left - SLACK && one.right <= outer.right + SLACK;
  const isInside = (one, outer) =>
    isAcross(one, outer) && one.top >= outer.top - SLACK && one.bottom <= outer.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const shows = (element) => element?.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...root.querySelectorAll(selector)].filter(shows);

  /** Each line of text outside the figures, without the blank space above and below it. */
  function* lines() {
    for (const element of all(":is(header, .player) :not(svg *, option, .spoken)")) {
      for (const node of element.childNodes) {
        if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
        const range = new Range();
        range.selectNode(node);
        for (const { x, y, width, height } of range.getClientRects()) {
          const ink = new DOMRect(x, y + height * 0.2, width, height * 0.6);
          yield { element, ink, text: `"${node.data.trim()}"` };
        }
      }
    }
  }

  function* textFaults() {
    const texts = [...lines()];
    for (const [at, { element, ink, text }] of texts.entries()) {
      if (!isAcross(ink, window)) yield `${text} is off the screen`;
      for (let outer = element; outer !== root; outer = outer.parentElement) {
        const holds = outer.matches(HOLDERS) || getComputedStyle(outer).overflow !== "visible";
        const isAround = box(outer).width && !element.closest(".out");
        if (holds && (isAround || outer.matches(".chip")) && !isInside(ink, box(outer))) {
          yield `${text} sticks out of its ${outer.className || outer.localName}`;
        }
      }
      for (const other of texts.slice(at + 1)) {
        if (overlap(ink, other.ink)) yield `${text} overlaps ${other.text}`;
      }
    }
  }

  /** A shape's own box. The one that a browser gives has room for corners that it does not have. */
  function outline(shape) {
    const [{ x, y, width, height }, { a, d, e, f }] = [shape.getBBox(), shape.getScreenCTM()];
    return new DOMRect(a * x + e, d * y + f, a * width, d * height);
  }

  /** A label's capitals take the middle half of its box. */
  function* labelFaults() {
    const labels = all(".loads text").map((label) => {
      const { x, y, width, height } = box(label);
      return [label.textContent, new DOMRect(x, y + height / 4, width, height / 2)];
    });
    const fixed = all(".space .node :is(path, polygon), .space .edge polygon").map(outline);
    for (const [at, [text, ink]] of labels.entries()) {
      const others = [...fixed, ...labels.slice(at + 1).map(([, other]) => other)];
      if (others.some((other) => overlap(ink, other))) yield `the label "${text}" covers something`;
    }
  }

  function* partFaults() {
    for (const part of parts) {
      const found = all(part);
      if (!found.length) yield `${part} is not shown`;
      if (found.some((one) => !isInside(box(one), window))) yield `${part} is not all on screen`;
    }
    for (const card of all(".strip li")) {
      if (!isInside(box(card), box(card.closest(".strip")))) yield "a card sticks out of its queue";
    }
    const panels = all(".timeline, .queue, .figure, .scene, .tried, .code, .title");
    for (const [at, one] of panels.entries()) {
      const other = panels.slice(at + 1).find((other) => overlap(box(one), box(other)));
      if (other) yield `${one.className} lies over ${other.className}`;
    }
    if (all(".figures").some((one) => box(one).height < 200)) yield "the figure is under 200 px";
    for (const one of all(".river :is(.person, .boat)")) {
      if (!isInside(box(one), box(one.closest(".river")))) yield "the river is cut off";
    }
    yield* labelFaults();
    const cropped = all(".viewport").filter((one) => !isInside(box(one.children[0]), box(one)));
    const isBlank = all(".tiny").length > 0; // a grid that is seen from too far for labels
    if (innerWidth >= 700 && cropped.some((one) => one.matches(".grid"))) yield "the grid needs panning";
    if (all(".zoom").length && !cropped.length && !isBlank) yield "zoom shows though the figure fits";
    if (!all(".zoom").length && isBlank) yield "a grid without labels has no zoom";
    if (!all(".zoom").length && cropped.length) yield "a cropped figure has no zoom";
  }

  const slider = root.querySelector("[type=range]");
  const fixed = root.querySelectorAll(".track, .queue, .figures, .river, .tried, .code");
  const places = () => [...fixed].map(box);
  const faults = new Map();
  let before = null;
  for (const step of steps) {
    if (slider) slider.value = step;
    slider?.dispatchEvent(new Event("input"));
    const now = JSON.stringify(places());
    const jumps = before && now !== before ? ["the layout jumps"] : [];
    before = now;
    for (const fault of [...partFaults(), ...textFaults(), ...jumps]) {
      const kind = fault.replace(/"[^"]*"/g, "");
      if (!faults.has(kind)) faults.set(kind, `step ${step}: ${fault}`);
    }
  }
  return [...faults.values()];
};
