"""The Play page."""

from playwright.sync_api import expect

from tests.browser.conftest import message, press


def test_a_game_is_won_after_overloading_the_boat_and_nobody_else_sees_it(visit):
    page = visit("/play?m=2&c=1")
    for name in ("Board one missionary", "Board one missionary", "Board one cannibal"):
        press(page, name)
    expect(message(page)).to_contain_text("The boat is full")
    expect(page.locator(".state")).to_have_count(0)
    press(page, "Cross →")
    expect(page.get_by_text("State 0,1,R · 1 crossing")).to_be_visible()
    for name in ("Board one missionary", "Cross ←"):
        press(page, name)
    expect(page.get_by_text("State 1,1,L · 2 crossings")).to_be_visible()
    expect(page.locator(".bank").first.locator(".person")).to_have_text(["M", "C"])
    expect(visit("/play?m=2&c=1").get_by_text("State 2,1,L · 0 crossings")).to_be_visible()
    for name in ("Board one missionary", "Board one cannibal", "Cross →"):
        press(page, name)
    expect(message(page)).to_contain_text("in 3 crossings. No solution is shorter")
    expect(page.locator("svg .solution")).to_have_count(3)


def test_an_unsafe_crossing_is_refused_and_a_safe_one_can_be_undone(visit):
    page = visit("/play")
    for name in ("Board one missionary", "Cross →"):
        press(page, name)
    expect(message(page)).to_contain_text("Left bank: 3 cannibals outnumber 2 missionaries")
    for name in ("Unload one missionary", "Board one cannibal", "Cross →"):
        press(page, name)
    expect(page.get_by_text("State 3,2,R · 1 crossing")).to_be_visible()
    press(page, "Hint")
    expect(message(page)).to_contain_text("send 1 cannibal. The goal is 12 crossings away")
    press(page, "Undo")
    expect(page.get_by_text("State 3,3,L · 0 crossings")).to_be_visible()
