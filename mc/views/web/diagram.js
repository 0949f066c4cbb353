// Zooms and pans the diagram that Graphviz drew, and marks states on it.

const READABLE = 0.9; // the scale for a diagram that does not fit
const SMALLEST_FIT = 0.6;
const LARGEST_FIT = 1.25;

export function diagram(figure) {
  const viewport = figure.querySelector(".viewport");
  const canvas = figure.querySelector(".canvas");
  const box = canvas.firstChild.viewBox.baseVal;
  const states = new Map(
    [...canvas.querySelectorAll(".state")].map((state) => [state.dataset.state, state]),
  );
  let scale = 1;
  let chosenByUser = false;
  let followed = null;

  const tallest = () => parseFloat(getComputedStyle(viewport).maxHeight);
  const fit = () =>
    Math.min((viewport.offsetWidth - 2) / box.width, (tallest() - 2) / box.height, LARGEST_FIT);

  function resize(to) {
    const x = (viewport.scrollLeft + viewport.clientWidth / 2) / scale;
    const y = (viewport.scrollTop + viewport.clientHeight / 2) / scale;
    scale = to;
    canvas.style.width = `${box.width * scale}px`;
    canvas.style.height = `${box.height * scale}px`;
    viewport.scrollTo(x * scale - viewport.clientWidth / 2, y * scale - viewport.clientHeight / 2);
  }

  function zoom(to) {
    chosenByUser = true;
    resize(Math.min(Math.max(to, fit()), 2.5));
  }

  /** Scroll a state into view, if it is not already there. */
  function follow(label) {
    followed = label;
    const state = states.get(label)?.getBoundingClientRect();
    if (!state) return;
    const view = viewport.getBoundingClientRect().toJSON();
    // Where the window cuts the diagram off, aim for the part that shows.
    if (innerHeight > view.top + 100) view.bottom = Math.min(view.bottom, innerHeight);
    const shift = (low, high) =>
      state[low] < view[low] + 8 || state[high] > view[high] - 24
        ? (state[low] + state[high] - view[low] - view[high]) / 2
        : 0;
    viewport.scrollBy(shift("left", "right"), shift("top", "bottom"));
  }

  /** Give each state the status that a map holds for its label. */
  function mark(statuses) {
    for (const [label, state] of states) {
      const status = statuses.get(label) ?? "";
      if (state.dataset.status !== status) state.dataset.status = status;
    }
  }

  function layOut() {
    const whole = fit();
    if (!chosenByUser) resize(whole >= SMALLEST_FIT ? whole : READABLE);
    follow(followed ?? canvas.querySelector(".end")?.dataset.state);
  }

  const zooms = { "zoom-in": () => scale * 1.3, "zoom-out": () => scale / 1.3, fit };
  figure.querySelector(".zoom").onclick = ({ target }) => {
    if (target.dataset.action) zoom(zooms[target.dataset.action]());
  };
  viewport.onwheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(scale * 1.002 ** -event.deltaY);
  };
  // A drag pans. It leaves the focus alone, so that the arrow keys go on stepping.
  canvas.onmousedown = (event) => event.preventDefault();
  canvas.onpointermove = (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    viewport.scrollBy(-event.movementX, -event.movementY);
    if (Math.hypot(event.movementX, event.movementY) > 2) canvas.setPointerCapture(event.pointerId);
  };
  layOut();
  new ResizeObserver(layOut).observe(figure);
  return { mark, follow, route: canvas.querySelector(".route") };
}
