"""The address is the work, and the tab only remembers what it last showed."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import (
    expect_link,
    open_page,
    press,
    reopen,
    select,
    set_count,
    settle,
)
from tests.browser.watching import slowly

THREE_WRONG = "/predict?variant=17&do=" + "+".join(["pick:0+front:C+front:M+check+show+next"] * 3)


def expect_text(page, text):
    expect(page.locator(".mc").get_by_text(text)).to_be_visible()


def cross_with_a_cannibal(page):
    press(page, "Board one cannibal")
    page.get_by_role("button", name="Cross").click()


@pytest.mark.parametrize(
    ("link", "name", "shown"),
    [(THREE_WRONG, "Predict", "Score: 0 of 3"), ("/play?moves=CC-C", "Play", "2 crossings")],
)
def test_work_that_was_opened_from_its_link_is_found_by_the_pages_name(visit, link, name, shown):
    page = visit("/play?moves=MC")  # an older game
    reopen(page, link)
    expect_text(page, shown)
    for other in ("Search", name):
        open_page(page, other)
    expect_text(page, shown)


def test_back_and_at_once_a_click_lose_no_answer(visit, server):
    with slowly(visit, server, "/predict?variant=17", delay=0.3) as page:
        for name in ("Search", "Predict"):
            open_page(page, name)
        for number in (1, 2, 3):
            expect_text(page, f"Question {number} of 8")
            page.locator("button.chip").first.click()
            page.get_by_role("button", name="+ front").first.click()
            for name in ("Check my answer", "Show the answer", "Next question"):
                press(page, name)
        expect_text(page, "Question 4 of 8")
        page.locator("button.chip").first.evaluate(
            """card => {
              addEventListener("popstate", () => setTimeout(() => card.click()), { once: true });
              history.go(-2);
            }"""
        )
        expect_text(page, "Which next states are added")
        expect_text(page, "Score: 0 of 3")
        expect_link(page, done=3, pick=0, do=None, resume=None)


def test_a_depth_limit_that_is_not_in_force_is_no_part_of_a_round(visit):
    page = visit(THREE_WRONG)
    open_page(page, "Search")
    select(page, "Search strategy", "path")
    set_count(page, "Depth limit", 5)
    expect_link(page, depth=5)
    select(page, "Search strategy", "simplified")
    open_page(page, "Predict")
    expect_text(page, "Score: 0 of 3")


def test_a_game_that_was_taken_back_stays_so_after_a_reload(visit):
    page = visit("/play")
    press(page, "Board one cannibal")
    expect_text(page, "In the boat: 1 cannibal")
    press(page, "Cross →")
    expect_text(page, "1 crossing")
    page.evaluate("history.go(-2)")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    page.reload()
    settle(page)
    expect_text(page, "State 3,3,L · 0 crossings")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_bare_link_opens_a_new_game_though_the_tab_remembers_one(visit):
    page = visit("/play")
    cross_with_a_cannibal(page)
    expect_text(page, "1 crossing")
    reopen(page, "/play")
    expect_text(page, "State 3,3,L · 0 crossings")
    page.go_back()
    expect_text(page, "State 3,2,R · 1 crossing")


def test_a_crossing_that_is_still_on_its_way_is_kept_when_the_page_is_left(visit, server):
    with slowly(visit, server, "/play?aboard=C", delay=0.3) as page:
        press(page, "Cross →")
        for name in ("Search", "Play"):
            open_page(page, name)
        expect_text(page, "State 3,2,R · 1 crossing")


def test_a_round_can_be_started_again_and_back_still_has_the_first_try(visit):
    page = visit(THREE_WRONG)
    expect_link(page, done=3)
    press(page, "Start this round again")
    expect_text(page, "Question 1 of 8")
    expect(page.get_by_role("heading", name="Predict: variant 17")).to_be_visible()
    for name in ("Search", "Predict"):
        open_page(page, name)
    expect_text(page, "Question 1 of 8")
    page.evaluate("history.go(-3)")
    expect_text(page, "Score: 0 of 3")
