// Fits a figure to its room. One that would be too small to read is zoomed and panned instead.

const SMALLEST_FIT = 0.5; // of a figure's own size, in which a label is about 20 px high
const SMALLEST_FIT_OF_TWO = 0.25; // two figures together are there for their shapes
const SMALLEST_LABELLED = 0.48;
const READABLE = 0.85; // the scale for a figure that does not fit
const LARGEST_FIT = 2.2;
const FEW_SCREENS = 3; // a grid that is no wider than this on a phone opens large enough to read
const DRAW_BACK = { duration: 400, easing: "ease-out" };
const LARGEST_ZOOM = 2.5;
const DRAG = 6; // pixels; a mouse that moves less has clicked

/** Measuring is slow, so nothing is laid out until `layOut` is called. */
export function viewport(element, signal, place) {
  const canvas = element.firstElementChild;
  const box = canvas.firstElementChild.viewBox.baseVal;
  const isGrid = element.matches(".grid");
  let scale = 1;
  let zoomed = place?.zoomed;
  let followed = place?.followed;
  let seen = null; // the part that shows, in pixels; measuring it at every step would be slow

  const em = () => parseFloat(getComputedStyle(element).fontSize) / 16;

  function fit() {
    const [width, height] = [element.offsetWidth - 2, element.offsetHeight - 2];
    return Math.min(width / box.width, height / box.height, LARGEST_FIT * em());
  }

  function fits() {
    const smallest = element.closest("[data-view=both]") ? SMALLEST_FIT_OF_TWO : SMALLEST_FIT;
    return fit() >= (isGrid ? SMALLEST_LABELLED : smallest * em());
  }

  /** For a figure that does not fit legibly. A grid is there for its wave, so it shows whole. */
  function opening() {
    const isWorthPanning = innerWidth < 700 && fit() * FEW_SCREENS >= READABLE * em();
    return isGrid && !isWorthPanning ? fit() : READABLE * em();
  }

  function measure() {
    const { scrollLeft: left, scrollTop: top, clientWidth: width, clientHeight: height } = element;
    seen = { left, top, width, height };
  }

  function resize(to) {
    const x = (element.scrollLeft + element.clientWidth / 2) / scale;
    const y = (element.scrollTop + element.clientHeight / 2) / scale;
    scale = to;
    canvas.style.width = `${box.width * scale}px`;
    canvas.style.height = `${box.height * scale}px`;
    canvas.classList.toggle("tiny", scale < SMALLEST_LABELLED && isGrid);
    element.scrollTo(x * scale - element.clientWidth / 2, y * scale - element.clientHeight / 2);
    measure();
  }

  function bringIntoView() {
    if (!followed || !seen) return;
    const shift = (at, from, size, margin) =>
      at < from + margin || at > from + size - margin ? at - size / 2 : from;
    const left = shift((followed.x - box.x) * scale, seen.left, seen.width, 45 * scale);
    const top = shift((followed.y - box.y) * scale, seen.top, seen.height, 20 * scale);
    if (left === seen.left && top === seen.top) return;
    element.scrollTo(left, top);
    measure();
  }

  /** Scroll to a point of the figure when it is a new one, and not already in view. */
  function follow(point) {
    const hasMoved = point?.x !== followed?.x || point?.y !== followed?.y;
    followed = point;
    if (hasMoved) bringIntoView();
  }

  /** `how` is in, out, fit or a factor. */
  function zoom(how) {
    if (!how || !element.offsetWidth || fits()) return;
    const to = { in: scale * 1.3, out: scale / 1.3, fit: fit() }[how] ?? scale * how;
    zoomed = Math.min(Math.max(to, fit()), LARGEST_ZOOM * em());
    resize(zoomed);
    element.dispatchEvent(new Event("scroll")); // another part shows, even if nothing scrolled
  }

  function layOut() {
    const isPanned = element.offsetWidth > 0 && !fits();
    element.classList.toggle("panned", isPanned);
    const figure = element.closest(".figure");
    figure?.classList.toggle("zoomable", figure.querySelector(".panned") !== null);
    if (isPanned) element.tabIndex = 0;
    else element.removeAttribute("tabindex");
    if (!element.offsetWidth) return;
    const size = seen && [seen.width, seen.height].join();
    resize(isPanned ? (zoomed ?? opening()) : fit());
    if (size !== [seen.width, seen.height].join()) bringIntoView();
  }

  /** Fit another part of the figure, as a tree needs when it grows. */
  function reframe(to, smooth) {
    if (Object.keys(to).every((name) => Math.abs(box[name] - to[name]) < 1)) return;
    const origin = () => [canvas.offsetLeft - box.x * scale, canvas.offsetTop - box.y * scale];
    const [[oldX, oldY], oldScale] = [origin(), scale];
    for (const animation of canvas.getAnimations()) animation.cancel();
    Object.assign(box, to);
    layOut();
    if (!smooth || !fits()) return;
    const x = oldX + box.x * oldScale - canvas.offsetLeft;
    const y = oldY + box.y * oldScale - canvas.offsetTop;
    canvas.animate([{ translate: `${x}px ${y}px`, scale: oldScale / scale }, {}], DRAW_BACK);
  }

  element.addEventListener("scroll", measure);
  element.onwheel = (event) => {
    if (!event.ctrlKey || fits()) return;
    event.preventDefault();
    zoom(1.002 ** -event.deltaY);
  };
  let grip = null;
  canvas.onmousedown = (event) => {
    event.preventDefault();
    grip = { x: event.clientX, y: event.clientY, ...seen };
  };
  canvas.onpointermove = (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1 || !grip) return;
    const [dx, dy] = [event.clientX - grip.x, event.clientY - grip.y];
    if (Math.hypot(dx, dy) > DRAG) canvas.setPointerCapture(event.pointerId);
    if (canvas.hasPointerCapture(event.pointerId)) element.scrollTo(grip.left - dx, grip.top - dy);
  };
  const observer = new ResizeObserver(layOut);
  observer.observe(element, { box: "border-box" });
  signal.addEventListener("abort", () => observer.disconnect());

  return {
    zoom,
    follow,
    layOut,
    reframe,
    place: () => ({ zoomed, followed, ...seen }),
    span: () => (seen ? [seen.top / scale, (seen.top + seen.height) / scale] : [0, 0]),
  };
}
