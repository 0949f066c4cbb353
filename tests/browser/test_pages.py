"""What has to hold on every page."""

import re

import pytest
from playwright.sync_api import expect

from mc import Puzzle
from tests import oracle
from tests.browser.conftest import choose, message, open_page, paste, press, queue, reopen, select
from tests.sweeps import sweep

ALL_TEXT = """() => {
  const within = (root) => [...root.querySelectorAll("*")].flatMap((element) => [
    ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name)),
    element.matches("style, script") || element.children.length ? "" : element.textContent,
    element.matches(".mc") ? element.textContent : "",
    ...(element.shadowRoot ? within(element.shadowRoot) : []),
  ]);
  return within(document).join(" ");
}"""


@pytest.mark.parametrize("counts", sweep(oracle.EDGE_CASES, always=oracle.EDGE_CASES[:1]), ids=str)
def test_every_page_works_on_the_edge_cases(visit, counts):
    page = visit("/?m={}&c={}&boat={}".format(*counts))
    states = len(oracle.graph(Puzzle(*counts)))
    expect(page.locator(".player .state")).to_have_count(states)
    open_page(page, "State space")
    expect(page.locator(".figure.chosen .state")).to_have_count(states)
    for topic, sign in [
        ("Check for repeats?", "search"),
        ("Why is it hard?", "move"),
        ("Map of puzzles", "Fewest"),
    ]:
        choose(page, topic)
        expect(page.locator(".topic")).to_contain_text(sign)
    for name, sign in [
        ("Compare", ".pair"),
        ("Play", ".play"),
        ("Predict", ".predict, .note.large"),
    ]:
        open_page(page, name)
        expect(page.locator(sign).first).to_be_visible()
    open_page(page, "Check")
    paste(page, "No solution")
    solvable = oracle.shortest(Puzzle(*counts))
    expect(message(page).locator(".note")).to_contain_class("bad" if solvable else "good")


def test_no_page_has_an_old_word_under_another_cast_and_own_names_stay_text(visit):
    page = visit("/?step=12&cast=h<img>/h*en*s,f:x:/f<i>xes")

    def check():
        expect(page.locator(".logo")).to_have_text("H*en*s and F<i>xes")
        assert not re.search("missionar|cannibal", page.evaluate(ALL_TEXT), re.IGNORECASE)
        expect(page.locator(".mc img")).to_have_count(0)

    for name, act, says in [
        ("Search", lambda: press(page, "Tour"), "Here are 3 h*en*s"),
        ("State space", lambda: choose(page, "Map of puzzles"), "h*en*s down"),
        ("Compare", lambda: select(page, "With a mistake", "equal-unsafe"), "as many h*en*s as"),
        ("Play", lambda: press(page, "Board one h<img>"), "In the boat: 1 h<img>"),
        ("Predict", lambda: queue(page).click(), "Which next states are added"),
        ("Check", lambda: paste(page, "FF, F, HH"), "2 f<i>xes outnumber 1 h<img>"),
    ]:
        open_page(page, name)
        check()
        act()
        expect(page.locator(".mc")).to_contain_text(says)
        check()


@pytest.mark.sweep
def test_a_hidden_solution_is_on_no_page(visit):
    gives_away = r"11 crossings|Solved|solved|55 iter|of 55|[Nn]o solution|never ends|Hint|Best way"
    page = visit("/?hide=true")

    def check():
        assert not re.search(gives_away, page.locator(".mc").inner_text()), page.url
        expect(page.locator("svg .solution, .map, .dataframe")).to_have_count(0)

    for name in ("Search", "Compare", "Play", "Predict", "Check", "State space"):
        open_page(page, name)
        check()
    for link in [
        "/space?topic=hard&state=1,1,R",
        "/space?topic=map",
        "/?m=4&c=4",
        "/compare?m=4&c=4",
    ]:
        reopen(page, f"{link}&hide=true")
        check()


@pytest.mark.parametrize("counts", [(3, 3), (4, 4)], ids=str)
def test_with_the_solution_hidden_only_what_the_search_has_reached_is_drawn(visit, counts):
    page = visit("/?m={}&c={}&step=7".format(*counts))
    run = oracle.run(Puzzle(*counts), "simplified")
    press(page, "More")
    page.get_by_label("Hide the solution").click()
    expect(page.get_by_role("heading", name="Solution hidden")).to_be_visible()
    reached = set(run.labels(range(run.moments[6].total)))
    expect(page.locator(".state:visible")).to_have_count(len(reached))
    assert set(page.locator(".state:visible text").all_text_contents()) == reached
    page.keyboard.press("Home")
    expect(page.locator(".space text:visible")).to_have_count(3)  # the start, its role, its column
