import pytest
from playwright.sync_api import expect

from mc import Puzzle
from tests import oracle
from tests.browser.conftest import (
    choose,
    download,
    expect_link,
    press,
    queue,
    set_count,
    settle,
    slider,
)

PAGES = ["/", "/space", "/compare", "/play", "/predict", "/check"]


def paste(page, text):
    page.get_by_role("textbox").fill(text)
    press(page, "Check")


@pytest.mark.parametrize("counts", oracle.EDGE_CASES, ids=str)
def test_every_page_works_on_the_edge_cases(visit, counts):
    page = visit("/?m={}&c={}&boat={}".format(*counts))
    states = len(oracle.graph(Puzzle(*counts)))
    expect(page.locator(".state")).to_have_count(states)
    page.get_by_role("link", name="State space").click()
    expect(page.locator(".choosable .state")).to_have_count(states)
    for tab in ("Check for repeats?", "Why is it hard?", "Map of puzzles"):
        page.get_by_role("tab", name=tab).click()
        expect(page.get_by_role("tabpanel", name=tab)).not_to_be_empty()
        settle(page)
    for name, sign in [("Compare", ".pair"), ("Play", ".game"), ("Predict", ".quiz, .stAlert")]:
        page.get_by_role("link", name=name).click()
        expect(page.locator(sign).first).to_be_visible()
        settle(page)
    page.get_by_role("link", name="Check").click()
    paste(page, "{},{},L".format(*counts))
    expect(page.get_by_text("Read as states of 3 values")).to_be_visible()
    settle(page)


@pytest.mark.parametrize("link", PAGES)
def test_nothing_is_wider_than_a_phone(visit, link):
    page = visit(link, width=375)
    expect(page.locator(".player, .stack, .figure, textarea").first).to_be_visible()
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


def test_a_state_is_chosen_by_a_click_or_the_keyboard(visit):
    page = visit("/space")
    page.locator(".state[data-state='1,1,R']").click()
    expect(page.locator(".facts p")).to_contain_text(["5 crossings", "6 crossings", "MC←, MM→"])
    expect(page.locator("[data-status=current]")).to_have_attribute("data-state", "1,1,R")
    expect_link(page, state="1,1,R")
    picker = page.get_by_role("combobox")
    picker.fill("3,0,L")
    picker.press("ArrowDown")
    picker.press("Enter")
    expect(page.locator(".facts p")).to_contain_text(["unreachable", "no way"])


def test_the_diagram_shows_extras_and_any_solution(visit):
    page = visit("/space?unsafe=true&dead_ends=true")
    expect(page.locator(".state")).to_have_count(32)
    expect(page.locator(".state.dead-end text")).to_have_text(["3,2,R", "0,1,L"])
    choose(page, "all shortest")
    expect(page.locator("svg .solution")).to_have_count(15)
    choose(page, "by number")
    set_count(page, "1 to 4", 4)
    expect(page.locator("svg .solution").first).to_contain_text("3,3,L → 3,1,R")
    assert download(page, "Diagram (SVG)").count('class="edge solution"') == 11
    assert download(page, "Diagram (DOT)").startswith("digraph")


def test_a_cell_of_the_map_loads_its_puzzle(visit):
    page = visit("/space")
    page.get_by_role("tab", name="Map of puzzles").click()
    page.get_by_title("4 M, 4 C: no solution").click()
    expect(page.get_by_text("50 combinations → 26 safe → 11 reachable")).to_be_visible()
    expect_link(page, m=4, c=4)


def test_an_example_loads_two_queues_under_one_slider(visit):
    page = visit("/compare")
    press(page, "3/3/3: queue against stack")
    expect(page.get_by_text("The queue finds 5 crossings and the stack 7")).to_be_visible()
    press(page, "Show iteration 1")
    for step in (1, 2, 3):
        for side, strategy in enumerate(["enhanced", "stack"]):
            waiting = oracle.naive_search(Puzzle(3, 3, 3), strategy)[step - 1][1]
            expect(queue(page, side)).to_have_text(list(map(oracle.label, waiting)))
        slider(page).press("ArrowRight")
    slider(page).press("End")
    expect(page.get_by_text("It ended after 8 iterations")).to_be_visible()


def test_a_game_is_won_after_overloading_the_boat_and_nobody_else_sees_it(visit):
    page = visit("/play?m=2&c=1")
    press(page, "Board a missionary")
    press(page, "Board a missionary")
    press(page, "Board a cannibal")
    expect(page.locator(".note")).to_contain_text("The boat is full")
    expect(page.locator(".state")).to_have_count(0)
    for clicks in (["Cross →"], ["Board a missionary", "Cross ←"]):
        for name in clicks:
            press(page, name)
    expect(page.get_by_text("State 1,1,L · 2 crossings")).to_be_visible()
    expect(visit("/play?m=2&c=1").get_by_text("State 2,1,L · 0 crossings")).to_be_visible()
    for name in ("Board a missionary", "Board a cannibal", "Cross →"):
        press(page, name)
    expect(page.locator(".note")).to_contain_text("in 3 crossings. No solution is shorter")
    expect(page.locator("svg .solution")).to_have_count(3)


def test_an_unsafe_crossing_is_explained_and_the_game_outlives_a_visit_to_another_page(visit):
    page = visit("/play?moves=CC-C")
    press(page, "Board a missionary")
    press(page, "Cross →")
    expect_link(page, moves="CC-C-M")
    page.get_by_role("link", name="State space").click()
    expect(page.locator(".choosable")).to_be_visible()
    page.get_by_role("link", name="Play").click()
    expect(page.get_by_text("State 2,2,R · 3 crossings")).to_be_visible()
    press(page, "Board a cannibal")
    press(page, "Cross ←")
    expect(page.locator(".note")).to_contain_text("Left bank: 3 cannibals outnumber 2 missionaries")
    set_count(page, "Missionaries", 4)
    expect(page.get_by_text("State 4,3,L · 0 crossings")).to_be_visible()


def test_a_prediction_is_answered_wrongly_and_then_rightly(visit):
    page = visit("/predict?step=1")
    press(page, "3,1,R")
    expect(page.locator(".note")).to_contain_text("Took from the wrong end")
    press(page, "Check my answer")
    expect(page.locator(".note")).to_contain_text("3,3,L was queued before")
    expect(page.get_by_text("Score: 0 of 1")).to_be_visible()
    press(page, "Next iteration")
    expect_link(page, step=2)
    for name in ("2,2,R", "+ rear: 3,2,L", "Check my answer"):
        press(page, name)
    expect(page.get_by_text("Score: 1 of 2")).to_be_visible()
    expect(queue(page)).to_have_text(["3,1,R", "3,3,L", "3,2,L"])


def test_pasted_text_is_checked_stays_text_and_survives_a_change_of_settings(visit):
    page = visit("/check")
    paste(page, "3,3,L\n**(2,3,R)** <img src=x>")
    expect(page.get_by_test_id("stText").first).to_contain_text("“**(2,3,R)** <img src=x>”")
    expect(page.locator("img[src=x]")).to_have_count(0)
    paste(page, (oracle.DATA / "solutions" / "triple-cmb-no-legend.txt").read_text())
    choose(page, "cannibals")
    expect(page.get_by_text("✓ Optimal")).to_be_visible()
    expect(page.locator("svg .solution")).to_have_count(11)
    set_count(page, "Boat seats", 3)
    expect(page.get_by_text("the shortest takes 5")).to_be_visible()
    expect(visit("/check").get_by_role("textbox")).to_be_empty()


def test_an_uploaded_trace_gets_its_likely_cause(visit):
    page = visit("/check?kind=trace&strategy=enhanced")
    page.locator("[type=file]").set_input_files(oracle.DATA / "traces" / "marked-on-removal.txt")
    expect(page.get_by_text("marked as seen on removal")).to_be_visible()
