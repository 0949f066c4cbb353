"""The address is the view: loading adds no history entry, and an action adds one at most."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import (
    PAGES,
    choose,
    expect_link,
    message,
    open_page,
    paste,
    press,
    queue,
    set_count,
    settle,
    slider,
)
from tests.sweeps import sweep


def entries(page):
    return page.evaluate("history.length")


def test_back_and_forward_go_between_two_loaded_links(visit, server):
    page = visit("/?step=2")
    before = entries(page)
    page.goto(server.url + "/?m=3&c=3&boat=2&strategy=simplified&step=12")
    expect(slider(page)).to_have_value("12")
    assert (before, entries(page)) == (2, 3)  # a new tab has a blank page first
    for travel, step in ((page.go_back, 2), (page.go_forward, 12)):
        travel()
        expect(slider(page)).to_have_value(str(step))
        expect_link(page, step=step)


# A link, an action, and something that is on screen before it and after it.
ACTIONS = [
    (
        "/?step=9",
        lambda page: page.get_by_label("Search strategy").select_option("stack"),
        "Iteration 9 of 55",
        "Iteration 0 of 12",
    ),
    ("/space", lambda page: choose(page, "Why is it hard?"), "Initial state", "go back together"),
    ("/space?topic=map", lambda page: page.get_by_title("4 M, 4 C").click(), "32 comb", "50 comb"),
    (
        "/compare?step=3",
        lambda page: press(page, "4/4/2: a search that never ends"),
        "3 of 55",
        "0 of 24",
    ),
    ("/play?aboard=C", lambda page: press(page, "Cross →"), "In the boat: 1", "State 3,2,R"),
    ("/check?pattern={m}", lambda page: press(page, "Use no pattern"), "is not used", "Does your"),
    ("/?step=12", lambda page: open_page(page, "Play"), "Iteration 12 of", "State 3,3,L"),
    (
        "/compare?step=5",
        lambda page: open_page(page, "Search"),
        "Iteration 5 of",
        "Drag the slider",
    ),
]


@pytest.mark.parametrize("action", sweep(ACTIONS, always=ACTIONS[::4]), ids=lambda one: one[0])
def test_one_action_is_one_step_of_back_and_forward(visit, action):
    link, act, before, after = action
    page = visit(link)
    expect(page.get_by_text(before).first).to_be_visible()
    act(page)
    for travel, shown in ((page.go_back, after), (page.go_forward, before), (page.reload, after)):
        expect(page.get_by_text(shown).first).to_be_visible()
        settle(page)
        assert entries(page) == 3
        travel()
    expect(page.get_by_text(after).first).to_be_visible()


def test_answers_on_predict_add_no_steps_to_go_back_through(visit):
    page = visit("/predict")
    page.locator("button.chip").click()
    expect(message(page)).to_contain_text("3,3,L is removed")
    expect_link(page, pick=0, do=None)
    page.reload()
    expect(message(page)).to_contain_text("3,3,L is removed")
    assert entries(page) == 2


def test_back_undoes_two_counts_and_finds_the_game_won(visit):
    page = visit("/play?m=1&c=1&aboard=M-C")
    press(page, "Cross →")
    expect(message(page)).to_contain_text("Everyone is across")
    page.get_by_label("Increase m").click()
    page.get_by_label("Increase c").click()
    expect(page.get_by_text("State 2,2,L")).to_be_visible()
    page.go_back()
    page.go_back()
    expect(message(page)).to_contain_text("Everyone is across")


def test_an_early_click_on_a_page_keeps_the_puzzle(visit, server):
    page = visit("/")
    page.goto(server.url + "/?m=29&c=14&boat=6", wait_until="commit")
    page.get_by_role("link", name="State space").click()
    expect(page.get_by_role("heading", name="900 combinations")).to_be_visible()


@pytest.mark.parametrize("path", sweep(PAGES, always=["/", "/space"]))
def test_a_place_that_makes_no_sense_is_dropped_from_the_link(visit, path):
    page = visit(path + "?strategy=&left=&kind=&step=inf&state=9,9,L&do=%00")
    expect_link(page, m=3, c=3, boat=2, strategy="simplified", step=None, state=None, do=None)
    assert entries(page) == 2


def test_a_new_puzzle_leaves_nothing_stale_in_the_link(visit):
    page = visit("/space?m=7&c=7&boat=4&highlight=by+number&solution=361&topic=hard")
    set_count(page, "Cannibals", 6)
    expect(page.get_by_text("Solution 1:")).to_be_visible()
    expect_link(page, c=6, solution=None, topic="hard")


@pytest.mark.sweep
def test_settings_made_on_the_page_carry_over_every_page_and_into_a_new_tab(visit):
    page = visit("/?m=5")
    press(page, "More")
    page.get_by_label("Boat rule").check()
    for name in ("when it is generated", "(3,2,1)", "sheep and wolves"):
        choose(page, name)
    page.get_by_label("Move order").fill("ww, sw")
    page.keyboard.press("Enter")
    expect_link(page, order="CC-MC", loads=None)
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    expect(queue(page)).to_have_text(["(5,1,0)", "(4,2,0)", "(4,3,0)", "(5,2,0)", "(3,3,0)"])
    for name in ("State space", "Play", "Compare", "Check", "Predict", "Search"):
        open_page(page, name)
        expect(page.get_by_text("Boat rule on")).to_be_visible()
        expect_link(page, m=5, goal_test="generated", notation="tuple", cast="sheep", order="CC-MC")
    tab = visit(page.get_by_role("link", name="Play").evaluate("link => link.href"))
    expect(tab.get_by_text("State (5,3,1)")).to_be_visible()


def test_a_step_taken_while_a_new_player_is_on_its_way_is_kept(visit):
    page = visit("/")
    expect(queue(page)).to_have_text(["3,3,L"])
    press(page, "More")
    page.get_by_role("radio", name="(3,2,1)", exact=True).evaluate(
        """radio => {
          radio.click();
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        }"""
    )
    expect(queue(page)).to_have_text(["(3,2,0)", "(2,2,0)", "(3,1,0)"])
    expect_link(page, notation="tuple", step=1)


def test_counts_out_of_range_are_named_until_they_are_forgotten(visit):
    page = visit("/?m=100&c=95")
    alert = page.get_by_role("alert")
    for count in (100, 95):
        expect(alert).to_contain_text(
            f"“{count}” is not used: it must be a whole number from 0 to 30"
        )
    press(page, "Forget it")
    expect(alert).not_to_contain_text("100")
    set_count(page, "Cannibals", 2)
    expect(alert).not_to_contain_text("95")
    expect_link(page, m=3, c=2)


def test_a_game_and_a_text_outlive_another_page_and_a_reload(visit):
    page = visit("/play?moves=CC")
    press(page, "Board one cannibal")
    press(page, "Cross ←")
    expect(page.get_by_text("State 3,2,L · 2 crossings")).to_be_visible()
    open_page(page, "Check")
    choose(page, "the order of removals")
    paste(page, "3,3,L\n3,2,R")
    expect(message(page)).to_be_visible()
    verdict = message(page).text_content()
    open_page(page, "Compare")
    page.reload()
    open_page(page, "Play")
    expect(page.get_by_text("State 3,2,L · 2 crossings")).to_be_visible()
    open_page(page, "Check")
    expect(page.get_by_role("radio", name="the order of removals")).to_be_checked()
    expect(page.locator("textarea")).to_have_value("3,3,L\n3,2,R")
    expect(message(page)).to_have_text(verdict)


def test_a_game_is_not_resumed_on_another_puzzle(visit):
    page = visit("/play?aboard=C-C")
    press(page, "Cross →")
    expect(page.get_by_text("State 3,1,R · 1 crossing")).to_be_visible()
    open_page(page, "Search")
    set_count(page, "Missionaries", 4)
    open_page(page, "Play")
    expect(page.get_by_text("State 4,3,L · 0 crossings")).to_be_visible()


@pytest.mark.parametrize(
    ("example", "borrowed"),
    [
        ("3/3/2: an earlier goal test", "the goal is tested when a state is generated"),
        ("3/3/3: queue against stack", "moves are tried in the order M, C,"),
    ],
)
def test_an_example_leaves_the_courses_goal_test_and_move_order_alone(visit, example, borrowed):
    page = visit("/compare?order=CC-MC")
    press(page, example)
    expect(page.get_by_role("alert")).to_contain_text(f"On this page only, {borrowed}")
    open_page(page, "Search")
    expect_link(page, order="CC-MC", goal_test=None, own_order=None, own_test=None)
    expect(page.get_by_role("alert")).not_to_contain_text("On this page only")
    page.keyboard.press("ArrowRight")
    expect(queue(page).first).to_have_text("3,1,R")


def test_a_borrowed_order_leaves_the_courses_move_order_alone(visit):
    page = visit("/?own_order=CC-MC")
    expect(page.get_by_role("alert")).to_contain_text("On this page only, moves are tried")
    for name in ("Predict", "Search"):
        open_page(page, name)
        expect_link(page, order=None, goal_test=None, own_order=None, own_test=None)
    page.keyboard.press("ArrowRight")
    expect(queue(page)).to_have_text(["3,2,R", "2,2,R", "3,1,R"])
