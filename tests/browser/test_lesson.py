"""The manual's links into the app."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests import manual
from tests.browser.conftest import expect_link, press, slider
from tests.sweeps import sweep

SMALLEST_ON_A_LAPTOP, SMALLEST_IN_A_HALL = 10, 16  # px, at 1280×720
# How high each visible text is on the screen. A figure's own scale counts.
SIZES = """root => {
  const sizes = { all: [], "in figures": [], tree: [], queue: [] };
  for (const element of root.querySelectorAll(".first-screen *, .rest *")) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest(".spoken")) continue;
    const hasText = [...element.childNodes].some((node) => node.data?.trim());
    const size = (part) => parseFloat(getComputedStyle(element, part).fontSize);
    const added = getComputedStyle(element, "::after").content;
    if (/^"[^"]/.test(added)) sizes.all.push(size("::after"));
    if (!hasText || element.matches("title, option")) continue;
    const own = size() * (element.getScreenCTM?.().a ?? 1);
    sizes.all.push(own);
    if (element.closest(".canvas")) sizes["in figures"].push(own);
    if (element.closest(".tree-node")) sizes.tree.push(own);
    if (element.matches(".chip b")) sizes.queue.push(own);
  }
  return sizes;
}"""


def text_sizes(page):
    return page.locator(".mc").evaluate(SIZES)


# What the manual says that each link shows.
CLAIMS = {
    "/play?hide=true": "State 3,3,L",
    "/play?moves=CC-C-CC-C-MM&hide=true": "State 1,1,R · 5 crossings",
    "/space?hide=true": "32 combinations → 20 safe → 16 reachable",
    "/space?hide=true&unsafe=true&state=1,1,R": "Moves from 1,1,R",
    "/?step=0&present=true": "follow the parents back from the goal",
    "/?step=1&line=1": "Queue: 0 waiting",
    "/?step=1&code=java&present=true": "Node node = queue.remove();",
    "/?code=python": "node = queue.popleft()",
    "/?code=java": "front: queue.remove()",
    "/?step=2&view=tree&present=true": "3,3,L ↻",
    "/?step=12&view=tree&present=true": "Removed 3,2,L from the front",
    "/?step=55&view=tree&present=true": "Removed 0,0,R from the front. It is the goal",
    "/?step=66&view=tree&present=true": "Back at the start: the path has 11 crossings",
    "/?m=20&c=12&boat=3&strategy=enhanced&step=60&view=grid": "missionaries across",
    "/?m=4&c=4&strategy=enhanced&step=11&view=grid": "The queue is empty: no solution",
    "/?strategy=enhanced&goal_test=generated&notation=tuple": "13 iterations",
    "/?order=CC-C-MC&cast=sheep&step=1": "WW →",
    "/predict?step=4": "The queue after iteration 4",
    "/compare?step=2&present=true": "first differ after iteration 2",
    "/compare?left=enhanced&bug=marks-on-removal": "With a mistake: states are marked as seen",
    "/?m=2&c=1": "finds 3 crossings in 13 iterations",
    "/check": "Does your program hang",
    "/?m=3&c=3&boat=2&strategy=simplified&step=12": "Iteration 12 of 55",
    "/?strategy=path&step=6&view=tree": "Path to here (6)",
    "/?boat=3&strategy=path": "That is not the shortest. The enhanced search solves it in 5",
    "/?strategy=path&depth=5&step=14&view=tree": "No goal within the depth limit",
    "/?strategy=deepening&step=6&view=tree": "New run, with the limit 2",
    "/?m=4&c=4&strategy=deepening&step=89&view=tree": "This run cut nothing off: no solution",
    "/compare?left=unchecked&right=deepening": "where the unchecked queue holds 15,066",
}


@pytest.mark.parametrize("link", sweep(manual.APP_LINKS, always=manual.APP_LINKS[::10]))
def test_a_link_opens_with_what_the_manual_points_at_on_screen(visit, link):
    page = visit(link, width=1280, height=720)
    expect(page.get_by_text(CLAIMS[link]).filter(visible=True).first).to_be_in_viewport(ratio=1)
    for current in page.locator(".canvas [data-status=current]:visible").all():
        expect(current).to_be_in_viewport(ratio=0.99)
    sizes = text_sizes(page)
    assert min(sizes["in figures"], default=99) >= SMALLEST_ON_A_LAPTOP
    if "present=true" in link:
        assert min(sizes["all"]) >= SMALLEST_IN_A_HALL
    asked = dict(parse_qsl(urlsplit(link).query))
    expect_link(page, **{name: value for name, value in asked.items() if value != "0"})


def test_the_back_row_can_read_every_step_of_the_classic_puzzle(visit):
    page = visit("/?present=true&view=tree", 1280, 720, reduced_motion="reduce")
    assert page.locator(".queue").bounding_box()["width"] > 1200
    for step in range(78):
        slider(page).fill(str(step))
        sizes = text_sizes(page)
        assert min(sizes["queue"]) >= 28, step
        assert min(sizes["tree"]) >= (26 if step <= 12 else 17), step
        assert min(sizes["all"]) >= SMALLEST_IN_A_HALL, step
    slider(page).fill("12")
    for choice in ("State space", "Grid", "Python", "Java"):
        press(page, choice)
        assert min(text_sizes(page)["all"]) >= SMALLEST_IN_A_HALL, choice
