// Walks through the stops that Python wrote.
import { fill } from "../browser/dom.js";

/** `visit(stop)` moves the player. It gets nothing when the tour ends. */
export function guidedTour(player, stops, visit) {
  const box = player.querySelector(".tour");
  let at = null;
  let isVisiting = false;

  function show(number) {
    at = number === null || number >= stops.length ? null : Math.max(number, 0);
    const stop = stops[at];
    box.hidden = !stop;
    player.classList.toggle("touring", Boolean(stop));
    player.querySelector(".spotlight")?.classList.remove("spotlight");
    if (!stop) return visit();
    const isLast = at === stops.length - 1;
    const [title, text] = box.querySelector("p").children;
    [title.textContent, text.textContent] = [`${stop.title}.`, stop.text];
    const progress = box.querySelector("small");
    progress.textContent = fill(progress.dataset.template, { number: at + 1, total: stops.length });
    box.querySelector("[data-tour=back]").disabled = at === 0;
    box.querySelector("[data-tour=next]").hidden = isLast;
    for (const link of box.querySelectorAll("a")) link.hidden = !isLast;
    const panel = player.querySelector(`section.${stop.panel}`);
    panel.classList.add("spotlight");
    isVisiting = true;
    visit(stop);
    isVisiting = false;
    const covered = getComputedStyle(box).position === "fixed" ? box.offsetHeight + 12 : 0;
    panel.style.scrollMarginBottom = `${covered}px`;
    panel.scrollIntoView({ block: "nearest" });
  }

  const moves = { open: () => 0, back: () => at - 1, next: () => at + 1, close: () => null };
  player.addEventListener("click", ({ target }) => {
    if (target.dataset.tour) show(moves[target.dataset.tour]());
  });
  return {
    isOpen: () => at !== null,
    open: () => box && show(0),
    /** Take a key's action, if the tour is open and has a use for it. Gives whether it did. */
    takes(action) {
      const isWanted = at !== null && action in moves;
      if (isWanted) show(moves[action]());
      return isWanted;
    },
    /** Once the user has moved the player, the stop's sentence is no longer about it. */
    stepAside() {
      if (at !== null && !isVisiting) show(null);
    },
  };
}
