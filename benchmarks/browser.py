"""From a key press or a click to the painted result, in Chromium."""

import json
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.shared import STREAMLIT_RUN, link, name, p95, plain_server
from tests.servers import chromium, serving

# Resolves as the first frame that has the text begins, and marks that moment in a trace.
WATCH = """([selector, text]) => {
  const hosts = () => [...document.querySelectorAll('[data-testid=stBidiComponentIsolated]')];
  const roots = () => [document, ...hosts().map((host) => host.shadowRoot).filter(Boolean)];
  const shown = () => roots().some((root) =>
    [...root.querySelectorAll(selector)].some((found) => found.textContent.includes(text)));
  if (shown()) throw new Error(`${text} is there before the action`);
  window.painted = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${selector} never showed ${text}`)), 60000);
    const begin = ({ timeStamp }) => {
      const done = () => (console.timeStamp('shown'), resolve(performance.now() - timeStamp));
      const poll = () => (shown() ? done() : requestAnimationFrame(poll));
      requestAnimationFrame(poll);
    };
    const first = { capture: true, once: true };
    for (const type of ['keydown', 'click', 'input']) addEventListener(type, begin, first);
  });
}"""
BARE = "import streamlit as st; st.text(f\"count {st.query_params.get('n')}\")"
NEXT_ADDRESS = """() => {
  let count = 0;
  addEventListener("keydown", () => {
    history.pushState(null, "", `?n=${++count}`);
    dispatchEvent(new PopStateEvent("popstate"));
  });
}"""
DETAIL = "disabled-by-default-devtools.timeline"
PLAIN_GRAPH = ".stGraphVizChart svg"
PLAIN_MORE = ".st-key-c [data-testid=stNumberInputStepUp]"


def timed(
    page: Page, act: Callable[[], object], selector: str, text: str, rest: int = 300
) -> float:
    """Milliseconds until the frame that shows a text has been painted.

    Its end is read from Chromium's trace. A script cannot see it: while anything moves, Chromium
    holds a script's tasks back until the frame after.
    """
    browser = page.context.browser
    browser.start_tracing(page=page, categories=["devtools.timeline", DETAIL])
    page.wait_for_timeout(rest)
    page.evaluate(WATCH, [selector, text])
    act()
    until_frame: float = page.evaluate("window.painted")
    page.evaluate("new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)))")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    shown = next(event for event in events if event["name"] == "TimeStamp")
    commits = (e for e in events if e["name"] == "Commit" and e["tid"] == shown["tid"])
    painted = min(e["ts"] + e.get("dur", 0) for e in commits if e["ts"] > shown["ts"])
    return until_frame + (painted - shown["ts"]) / 1e3


def opened(browser: Browser, url: str, ready: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.goto(url)
    page.wait_for_selector(ready, timeout=120_000)
    page.wait_for_timeout(1500)
    return page


def _steps(page: Page, selector: str, text: str, steps: range) -> list[float]:
    page.get_by_role("slider", name="Iteration").focus()
    times = [
        # Uneven rests, so that presses fall at every moment of a frame.
        timed(
            page, lambda: page.keyboard.press("ArrowRight"), selector, text.format(n), 300 + n % 17
        )
        for n in steps
    ]
    page.close()
    return times


def step() -> Iterator[str]:
    """key press to painted step"""
    with chromium() as browser, serving() as ours, plain_server() as plain:

        def player(query: str, first: int) -> list[float]:
            page = opened(browser, f"{ours.url}/{query}&step={first}", ".waiting li")
            return _steps(page, ".counter", "Iteration {:,} of", range(first + 1, first + 51))

        for counts, presses in [((3, 3, 2), 30), ((20, 12, 3), 8)]:
            fast = median(player(link(counts), 0))
            page = opened(browser, f"{plain.url}/{link(counts)}", PLAIN_GRAPH)
            slow = median(_steps(page, PLAIN_GRAPH, "step {} of", range(1, presses + 1)))
            yield f"{name(counts)}: median {fast:.1f} ms against {slow:.0f} ms, {slow / fast:.0f}×"
        for counts, strategy, first, views in [
            ((30, 15, 6), "simplified", 1500, ["grid", "space", "tree"]),
            ((30, 30, 6), "enhanced", 20, ["grid"]),
            ((3, 3, 2), "unchecked", 11_000, ["space", "tree"]),
            ((6, 3, 2), "deepening", 49_000, ["grid", "tree"]),
        ]:
            for view in views:
                times = player(link(counts, f"&strategy={strategy}&view={view}"), first)
                spread = f"median {median(times):.1f} ms, p95 {p95(times):.1f} ms"
                yield f"{strategy} {name(counts)}, {view}: {spread}"


def _more(browser: Browser, counts: tuple[int, int, int], is_plain: bool) -> float:
    """On a new server, so that nothing is cached."""
    m, c, boat = counts
    server, button, selector, text = (
        (plain_server, PLAIN_MORE, PLAIN_GRAPH, f"of {m}/{c}/")
        if is_plain
        else (serving, "[aria-label='Increase c']", ".queue .chip", f"{m},{c},L")
    )
    with server() as running:
        url = f"{running.url}/{link((m, c - 1, boat))}"
        with opened(browser, url, selector) as page:
            page.locator(button).hover()  # a hand gets there before it clicks
            return timed(page, page.locator(button).click, selector, text)


def change() -> Iterator[str]:
    """one more cannibal, to the new diagram painted"""
    with chromium() as browser:
        for counts, runs in [((3, 3, 2), 9), ((5, 4, 2), 5), ((20, 12, 3), 3)]:
            pairs = [[_more(browser, counts, p) for p in (False, True)] for _ in range(runs)]
            fast, slow = map(median, zip(*pairs, strict=True))
            times = f"{fast:.0f} ms against {slow:.0f} ms, {slow / fast:.1f}×"
            yield f"to {name(counts)}: {times}"
        yield f"Streamlit's own round trip, for a page of one line: {_round_trip(browser):.0f} ms"


def _round_trip(browser: Browser) -> float:
    """The same change of address, with our settings, on a page that only shows its address."""
    with tempfile.TemporaryDirectory() as folder:
        (script := Path(folder, "bare.py")).write_text(BARE)
        command = [*STREAMLIT_RUN, str(script), "--server.headless=true", "--server.port"]
        with serving(command) as server, opened(browser, server.url, "text=count") as page:
            page.evaluate(NEXT_ADDRESS)
            press = partial(page.keyboard.press, "x")
            return median(
                timed(page, press, "[data-testid=stText]", f"count {n}") for n in range(1, 10)
            )
