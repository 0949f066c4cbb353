// Marks states on the diagram that Graphviz drew.
import { viewport } from "./viewport.js";

function centreOf(state) {
  const text = state.querySelector("text");
  return { x: Number(text.getAttribute("x")), y: Number(text.getAttribute("y")) };
}

/** `place` is where the user had zoomed and panned to, if this diagram replaces another. */
export function diagram(element, signal, place) {
  const view = viewport(element, signal, place);
  const states = new Map([...element.querySelectorAll(".state")].map((s) => [s.dataset.label, s]));
  const waiting = [...element.querySelectorAll("[data-from]")];
  const arrows = element.querySelector(".arrows");

  /** It keeps to the states' upper and lower edges, so that it strikes out no label in its row. */
  function arrow(from, to) {
    const edge = Number(arrows.dataset.clearance);
    const downwards = Math.sign(to.y - from.y);
    const [tail, head] = downwards ? [downwards * edge, -downwards * edge] : [-edge, -edge];
    return `<path d="M${from.x} ${from.y + tail} ${to.x} ${to.y + head}"/>`;
  }

  return {
    ...view,
    route: element.querySelector(".route"),

    /** Give each state the status that a map holds for its label. */
    mark(statuses) {
      for (const [label, state] of states) {
        const status = statuses.get(label) ?? "";
        if (state.dataset.status !== status) state.dataset.status = status;
      }
    },

    /** With the solution hidden, a part appears only once its node has been added. */
    reveal(total) {
      for (const part of waiting) part.classList.toggle("reached", part.dataset.from < total);
    },

    /** Keep a state in view, and show its moves: their labels or, on the grid, arrows to these. */
    attend(label, targets) {
      const centre = states.has(label) ? centreOf(states.get(label)) : null;
      view.follow(centre);
      for (const labels of element.querySelectorAll("[data-around]")) {
        labels.classList.toggle("shown", labels.dataset.around === label);
      }
      if (!arrows) return;
      const ends = centre ? targets.map((target) => states.get(target)).filter(Boolean) : [];
      arrows.lastElementChild.innerHTML = ends.map((end) => arrow(centre, centreOf(end))).join("");
    },
  };
}

/** A diagram on its own, whose marks come with each answer from Python. */
export function showDiagram(slot, { html, puzzle }, signal, before) {
  const place = before?.puzzle === puzzle ? before.place() : null;
  slot.innerHTML = html;
  const element = slot.querySelector(".viewport");
  const drawn = diagram(element, signal, place);
  drawn.layOut();
  if (place) element.scrollTo(place.left, place.top);
  slot.querySelector(".zoom").onclick = ({ target }) => drawn.zoom(target.dataset.zoom);
  return {
    puzzle,
    place: drawn.place,
    update({ route, state, targets }) {
      drawn.route.innerHTML = route;
      slot.querySelector(".legend").lastElementChild.hidden = !drawn.route.querySelector(".edge");
      drawn.mark(new Map([[state, "current"]]));
      drawn.attend(state, targets);
    },
  };
}
