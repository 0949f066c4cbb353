"""Present: the player alone, for a projector."""

import pytest
from playwright.sync_api import expect

from mc import Puzzle
from tests import oracle
from tests.browser.conftest import expect_link, press, queue, reopen, slider
from tests.browser.player import labels

FOCUSED = """() => {
  let control = document.activeElement;
  if (control === document.body) return null;
  while (control.shadowRoot?.activeElement) control = control.shadowRoot.activeElement;
  const { x, y, width, height } = control.getBoundingClientRect();
  const onTop = control.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
  const name = control.getAttribute("aria-label") ?? control.textContent;
  return { name, isSeen: control.contains(onTop) };
}"""


def test_leaving_present_keeps_the_step_and_turns_both_figures_off(visit):
    page = visit("/?step=7")
    figures = page.locator(".figures .viewport:visible")
    for leave in (lambda: press(page, "Exit"), lambda: page.keyboard.press("Escape"), page.go_back):
        press(page, "Present")
        expect(page.get_by_role("navigation", name="Pages")).to_be_hidden()
        press(page, "Both")
        expect(figures).to_have_count(2)
        expect_link(page, present="true", view="both")
        leave()
        expect(page.get_by_role("navigation", name="Pages")).to_be_visible()
        expect(figures).to_have_count(1)
        expect_link(page, present=None, view=None, step=7)


def test_a_queue_that_was_hidden_draws_all_its_cards_when_it_is_shown_again(visit):
    page, queues = visit("/?present=true"), oracle.naive_search(Puzzle(), "simplified")
    step = max(range(1, 30), key=lambda step: len(queues[step - 1][1]))
    press(page, "Options")
    page.get_by_role("checkbox", name="Queue").uncheck()
    expect(page.locator(".queue")).to_be_hidden()
    slider(page).fill(str(step))
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    page.get_by_role("checkbox", name="Queue").check()
    expect(queue(page)).to_have_text(labels(queues[step - 1][1]))
    expect(queue(page).last).to_be_in_viewport(ratio=0.99)
    expect(page.locator("[data-gap]")).to_have_count(0)


def test_each_panel_can_be_hidden_and_is_back_outside_present(visit):
    page = visit("/?present=true&step=3")
    panels = {
        "Queue": queue(page).first,
        "Figure": page.locator(".viewport.space"),
        "River": page.locator(".river"),
        "Moves tried": page.get_by_role("list", name="Moves tried"),
        "Algorithm": page.get_by_text("remove the state at the front"),
    }
    press(page, "Options")
    for name, panel in panels.items():
        expect(panel).to_be_visible()
        page.get_by_role("checkbox", name=name).uncheck()
        expect(panel).to_be_hidden()
    expect_link(page, off="queue-figure-river-moves-code")
    press(page, "Exit")
    for panel in panels.values():
        expect(panel).to_be_visible()


def test_a_panel_that_the_link_hides_gives_its_room_to_the_others(visit):
    page, boxes = visit("/?present=true&step=12&view=tree", 1280, 720), {}
    for off in ("", "queue", "river-moves-code", "figure", "code"):
        reopen(page, f"/?present=true&step=12&view=tree&off={off}")
        boxes[off] = {name: page.locator(name).bounding_box() for name in (".figure", ".river")}
    usual = boxes[""]
    assert boxes["queue"][".figure"]["height"] > usual[".figure"]["height"] + 100
    assert boxes["river-moves-code"][".figure"]["width"] > 1200
    assert boxes["figure"][".river"]["width"] > usual[".river"]["width"] + 100
    assert boxes["code"][".river"]["height"] > usual[".river"]["height"] + 100


def test_tab_reaches_only_controls_that_can_be_seen(visit):
    page, reached = visit("/?present=true&step=3"), []
    for _ in range(30):
        page.keyboard.press("Tab")
        if control := page.evaluate(FOCUSED):
            reached.append(control)
    assert [control["name"] for control in reached if not control["isSeen"]] == []
    assert {"Run", "Iteration", "Options", "Exit", "Both"} <= {one["name"] for one in reached}


@pytest.mark.parametrize(
    "link",
    [
        "present=true&off=river-moves-code",
        "present=true&off=queue-figure",
        "strategy=deepening&code=java",
    ],
)
def test_the_tour_and_each_panel_that_it_speaks_of_can_be_seen(visit, link):
    page = visit(f"/?{link}", 1280, 720)
    shown = page.locator("[data-panel]:visible").count()
    press(page, "Tour")
    expect(page.locator(".tour")).to_be_visible()
    while page.locator(".tour").is_visible():
        expect(page.locator(".spotlight")).to_be_visible()
        page.keyboard.press("PageDown")
    slider(page).fill("0")
    expect(page.locator("[data-panel]:visible")).to_have_count(shown)


def test_compare_in_present_names_its_puzzle_and_how_each_search_ends(visit):
    page = visit("/compare?m=4&c=4&present=true")
    for words in ("4 missionaries, 4 cannibals", "No solution: it never ends"):
        expect(page.locator(".player").get_by_text(words)).to_be_visible()


def test_deepenings_limit_is_on_screen_at_every_iteration(visit):
    page = visit("/?strategy=deepening&present=true")
    for step, one in enumerate(oracle.depth_first(Puzzle(), "deepening", most=15).visits, start=1):
        slider(page).fill(str(step))
        expect(page.locator(".memory")).to_contain_text(f"Depth limit {one.limit}.")
