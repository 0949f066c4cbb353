"""Slowing a page down, and reading all that it shows."""

from contextlib import closing, contextmanager

from playwright.sync_api import expect

from tests.browser.conftest import expect_link
from tests.servers import Line

# Every text, every control's value and every mark, but not what only the pointer or a menu shows.
SCREEN = """root => {
  const lines = [];
  for (const element of root.querySelectorAll("*")) {
    if (element.closest(".copy, .tour, .landed, .speed, [hidden], option")) continue;
    const isSeen = element.checkVisibility({ visibilityProperty: true });
    if (!isSeen && !element.closest(".menu, .check-page, .search-page")) continue;
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const facts = [
      own.map((node) => node.data).join("").trim(),
      element.matches("[type=checkbox], [type=radio]") ? element.checked : element.value,
      element.disabled && "disabled",
      element.matches(".stale, .cut-off") && "waiting for the server",
      element.matches(".edge.solution") && "solution",
      element.dataset.status,
      element.dataset.side,
      element.ariaCurrent,
      element.ariaPressed,
    ].filter(Boolean);
    if (facts.length) lines.push([element.name || element.localName, ...facts].join(" | "));
  }
  return lines;
}"""


def screen(page):
    return page.locator(".mc").evaluate(SCREEN)


def throttle(page, rate=4):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})


@contextmanager
def slowly(visit, server, link, delay=0.1, **options):
    """A page on a slow computer, at the end of a slow line."""
    with closing(Line(server.port)) as line:
        page = visit(line.url + link, **options)
        line.delay = delay
        throttle(page)
        yield page


def expect_one_state(page, state):
    """On State space: the address, the picker, the diagram and the details agree."""
    expect_link(page, state=state)
    expect(page.get_by_label("Click a state, or pick one")).to_have_value(state)
    expect(page.locator(".state[data-status=current]")).to_have_attribute("data-label", state)
    expect(page.get_by_role("heading", name=f"State {state}")).to_be_visible()
