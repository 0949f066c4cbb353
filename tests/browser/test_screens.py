"""How the pages behave on a projector, a laptop and a phone. test_fit.py measures the player."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PAGES, PHONE, expect_link, message, paste, press, queue, slider

LONG_CAST = "guinea+fowl/guinea+fowl,tasmanian+devil/tasmanian+devils"


def test_present_is_one_click_away_and_its_panels_can_be_hidden(visit):
    page = visit("/?step=12")
    press(page, "Present")
    expect_link(page, present="true", step=12)
    press(page, "Options")
    page.get_by_label("Algorithm").uncheck()
    expect(page.locator(".code")).to_be_hidden()
    page.go_back()
    expect(page.locator(".present")).to_have_count(0)
    expect(page.locator(".code")).to_be_visible()


@pytest.mark.sweep
@pytest.mark.parametrize(
    "link", ["/?step=12", "/?boat=3&strategy=stack&step=4", "/?step=55&view=tree"]
)
def test_the_current_state_is_on_a_laptops_screen(visit, link):
    current = visit(link, height=650).locator(".canvas [data-status=current]:visible")
    expect(current).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("link", ["/?step=12", "/?m=4&c=4&step=3"])
def test_a_phones_first_screen_has_the_slider_the_queue_and_the_river(visit, link):
    page = visit(link, **PHONE)
    for part in (slider(page), page.locator(".queue"), page.locator(".river")):
        expect(part).to_be_in_viewport(ratio=1)
    front, rear = (end.bounding_box() for end in page.locator(".tube .ends span").all())
    assert front["y"] < rear["y"] and front["x"] < rear["x"]


@pytest.mark.sweep
@pytest.mark.parametrize("link", PAGES)
def test_nothing_is_wider_than_a_phone(visit, link):
    page = visit(f"{link}?m=30&c=15&boat=6&notation=both-banks&cast={LONG_CAST}", **PHONE)
    expect(page.locator(".player, .stack, textarea").filter(visible=True).first).to_be_visible()
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


def test_a_phones_settings_unfold_and_do_not_stay_open_over_the_next_page(visit):
    page = visit("/", **PHONE)
    page.get_by_role("button", name="Settings").tap()
    page.get_by_label("Increase m").tap()
    expect(queue(page)).to_have_text(["4,3,L"])
    page.get_by_role("link", name="Play").tap()
    expect(page.get_by_text("State 4,3,L")).to_be_in_viewport()
    expect(page.get_by_role("spinbutton")).to_have_count(0)


def test_messages_and_verdicts_are_in_view_on_a_phone(visit):
    page = visit("/play", **PHONE)
    press(page, "Board one missionary")
    press(page, "Cross →")
    expect(message(page)).to_contain_text("outnumber")
    expect(message(page)).to_be_in_viewport(ratio=1)
    page = visit("/check", **PHONE)
    paste(page, "CC, C, MM")
    expect(message(page)).to_be_in_viewport(ratio=1)


def test_a_full_boat_and_a_long_notation_are_not_clipped_on_a_phone(visit):
    page = visit("/play?m=30&c=15&boat=6&aboard=M-M-M-M-C-C", **PHONE)
    expect(page.locator(".riders .person")).to_have_count(6)
    for rider in page.locator(".riders .person").all():
        expect(rider).to_be_in_viewport(ratio=0.99)
    page = visit("/?step=12&notation=both-banks", **PHONE)
    expect(page.locator(".waiting li .chip").last).to_be_in_viewport(ratio=0.99)


def test_a_second_tap_on_next_question_hits_nothing(visit):
    page = visit("/predict?step=4&do=pick:0+check+show", **PHONE)
    box = page.get_by_role("button", name="Next question").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] - 2)
        expect(message(page)).to_contain_text("Which state is removed next?")
    expect_link(page, done=1, pick=None, do=None)


def test_compares_table_is_whole_on_a_narrow_laptop(visit):
    table = visit("/compare?m=4&c=4&goal_test=generated", width=1152).locator(".summary .table")
    assert table.evaluate("table => table.scrollWidth <= table.clientWidth")


@pytest.mark.sweep
@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_cards_and_the_boat_move_only_if_motion_is_welcome(visit, motion, moves):
    step = "e => (e.querySelector('.next').click(), e.getAnimations({subtree: true}).length > 0)"
    assert visit("/?step=2", reduced_motion=motion).locator(".player").evaluate(step) == moves
    page = visit("/play?aboard=C", reduced_motion=motion)
    press(page, "Cross →")
    expect(page.locator(".landed .person")).to_have_count(1)
    expect(page.locator(".boat")).to_have_css("animation-name", "from-left" if moves else "none")
