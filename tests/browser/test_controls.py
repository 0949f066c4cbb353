"""A control shows what the address says, however quickly it is used and whatever is typed."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import (
    PHONE,
    expect_link,
    message,
    open_page,
    press,
    queue,
    set_count,
    settle,
    slider,
)
from tests.browser.watching import expect_one_state, slowly

HENS = "hen/hens,fox/foxes"


def count_box(page, name="Missionaries"):
    return page.get_by_role("spinbutton", name=name)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def enter(page, label, text):
    box = page.get_by_role("textbox", name=label)
    if not box.is_visible():
        press(page, "More")
    box.fill(text)
    box.press("Enter")
    return box


@pytest.mark.sweep
def test_ten_quick_clicks_on_a_slow_computer_all_count_and_the_header_lives_on(visit, server):
    with slowly(visit, server, "/space") as page:
        plus = middle(page.get_by_label("Increase m"))
        for _ in range(10):
            page.mouse.click(*plus)
            page.wait_for_timeout(150)
        expect(page.get_by_text("14 × 4 × 2 = 112 combinations")).to_be_visible()
        expect(count_box(page)).to_have_value("13")
        page.get_by_label("Decrease c").click()
        expect(page.get_by_text("14 × 3 × 2 = 84 combinations")).to_be_visible()


def test_clicks_that_outrun_the_server_are_all_counted(visit):
    page = visit("/")
    page.get_by_label("Increase m").click(click_count=4)
    expect(queue(page)).to_have_text(["7,3,L"])
    page = visit("/play")
    page.get_by_role("button", name="Board one cannibal").first.evaluate(
        "button => (button.click(), button.click())"
    )
    expect(message(page)).to_have_text("In the boat: 2 cannibals.")
    page.get_by_role("button", name="Cross").dblclick()
    expect(message(page)).to_contain_text("The boat is on the right")
    expect_link(page, moves="CC", aboard=None, do=None)


@pytest.mark.parametrize("options", [{}, PHONE], ids=["laptop", "phone"])
def test_back_after_the_up_arrow_puts_the_addresses_count_in_the_box(visit, options):
    page = visit("/?m=4", **options)
    if options:
        page.get_by_role("button", name="Settings").tap()
    count_box(page).press("ArrowUp")
    expect(queue(page)).to_have_text(["5,3,L"])
    page.go_back()
    expect(queue(page)).to_have_text(["4,3,L"])
    expect(count_box(page)).to_have_value("4")
    open_page(page, "Play")
    expect(page.get_by_text("State 4,3,L")).to_be_visible()


def test_back_drops_a_count_that_was_typed_but_not_entered(visit):
    page = visit("/?m=4")
    page.get_by_label("Increase m").click()
    expect(queue(page)).to_have_text(["5,3,L"])
    count_box(page).select_text()
    page.keyboard.type("9")
    page.go_back()
    expect(queue(page)).to_have_text(["4,3,L"])
    expect(count_box(page)).to_have_value("4")
    open_page(page, "Play")
    expect(page.get_by_text("State 4,3,L")).to_be_visible()


@pytest.mark.sweep
def test_quick_taps_in_a_phones_settings_never_fall_through_to_the_page(visit, server):
    with slowly(visit, server, "/compare", **PHONE) as page:
        page.get_by_role("button", name="Settings").tap()
        plus = middle(page.get_by_label("Increase m"))
        for _ in range(6):
            page.touchscreen.tap(*plus)
            page.wait_for_timeout(120)
        expect(queue(page)).to_have_text(["9,3,L"])
        expect_link(page, m=9, c=3, boat=2, left=None, right=None)
        expect(count_box(page)).to_have_value("9")


@pytest.mark.sweep
def test_quick_arrows_in_the_state_picker_end_on_one_state_everywhere(visit, server):
    with slowly(visit, server, "/space") as page:
        picker = page.get_by_label("Click a state, or pick one")
        states = picker.evaluate("list => [...list.options].map((option) => option.value)")
        wanted = states[states.index(picker.input_value()) + 8]
        picker.focus()
        for _ in range(8):
            page.keyboard.press("ArrowDown")
            page.wait_for_timeout(80)
        expect_one_state(page, wanted)


def test_a_count_out_of_range_does_not_stay_in_its_box(visit):
    page = visit("/space?topic=map")
    set_count(page, "Missionaries", 40)
    page.get_by_title("5 M, 2 C").click()
    expect(count_box(page)).to_have_value("5")


@pytest.mark.parametrize(
    ("label", "good", "mistyped", "why"),
    [("Move order", "FF, HF", "FF,X", "not a move"), ("own names", HENS, "a/b,a/c", "initials")],
)
def test_a_mistyped_order_or_cast_leaves_the_good_one_in_force(visit, label, good, mistyped, why):
    page = visit(f"/?cast={HENS}&order=CC-MC&step=1")
    box = enter(page, label, mistyped)
    expect(page.get_by_role("alert")).to_contain_text(why)
    expect(box).to_have_value(mistyped)
    expect(count_box(page, "Hens")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "Forget it")
    expect(page.get_by_role("alert")).not_to_contain_text(why)
    expect_link(page, cast=HENS, order="CC-MC", names=None, loads=None)
    press(page, "More")
    expect(box).to_have_value(good)


def test_an_order_that_no_longer_fits_is_named_in_the_casts_letters_and_kept(visit):
    page = visit(f"/?cast={HENS}&boat=3")
    box = enter(page, "Move order", "FFF, HF")
    expect_link(page, order="CCC-MC", loads=None)
    page.get_by_label("Decrease boat").click()
    expect(page.get_by_role("alert")).to_contain_text("FFF does not fit in a boat for 2")
    expect(page.locator("[name=loads]")).to_have_value("FFF, HF")
    page.get_by_label("Increase boat").click()
    expect_link(page, boat=3, order="CCC-MC", loads=None)
    expect(page.get_by_role("alert")).not_to_contain_text("FFF")
    press(page, "More")
    expect(box).to_have_value("FFF, HF")


def test_emptying_the_move_order_brings_back_the_usual_one(visit):
    page = visit("/?order=CC-MC")
    box = enter(page, "Move order", "")
    expect_link(page, order=None, loads=None)
    expect(box).to_have_value("")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    expect(queue(page)).to_have_text(["3,2,R", "2,2,R", "3,1,R"])


def test_emptying_the_cast_brings_back_the_classic_one(visit):
    page = visit(f"/?cast={HENS}")
    box = enter(page, "own names", "")
    expect(count_box(page, "Missionaries")).to_be_visible()
    expect_link(page, cast=None, names=None)
    expect(box).to_have_value("")


def test_an_emptied_box_is_not_undone_by_a_click_that_follows_at_once(visit, server):
    with slowly(visit, server, f"/?cast={HENS}", delay=0.3) as page:
        enter(page, "own names", "")
        page.get_by_label("Increase m").click()
        expect(queue(page)).to_have_text(["4,3,L"])
        settle(page)
        expect_link(page, m=4, cast=None, names=None)


def test_a_count_that_is_typed_but_not_entered_loses_no_drag_and_no_run(visit):
    page = visit("/?step=3")
    count_box(page).fill("4")
    x, y = middle(slider(page))
    page.mouse.move(x, y)
    page.mouse.down()
    expect_link(page, m=4)
    settle(page)  # the new player has come, and must wait for the drag to end
    page.mouse.move(x - 150, y, steps=3)
    step = slider(page).input_value()
    page.mouse.up()
    expect(page.locator(".state[data-state='4,3,L']")).to_be_visible()
    assert slider(page).input_value() == step != "0"
    expect_link(page, m=4, step=step)

    count_box(page).fill("5")
    page.get_by_role("button", name="Run", exact=True).click(delay=100)
    expect(page.locator(".state[data-state='5,3,L']")).to_be_visible()
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    expect(slider(page)).not_to_have_value("0")


def test_on_a_phone_the_reason_why_a_cast_is_not_used_can_be_seen(visit):
    page = visit("/", **PHONE)
    page.get_by_role("button", name="Settings").tap()
    enter(page, "own names", "a/b,a/c")
    why = page.get_by_text("initials")
    expect(why).to_be_in_viewport(ratio=0.99)
    why.tap(trial=True)  # fails if anything covers it


def test_erasing_mistyped_names_leaves_a_ready_cast_in_force(visit):
    page = visit("/?cast=sheep")
    enter(page, "own names", "hen")
    expect(page.get_by_role("alert")).to_contain_text("is not used")
    enter(page, "own names", "")
    expect_link(page, cast="sheep", names=None)
    expect(count_box(page, "Sheep")).to_be_visible()


def test_an_order_that_is_on_its_way_goes_into_the_next_casts_letters(visit, server):
    with slowly(visit, server, "/", delay=0.3) as page:
        press(page, "More")
        page.get_by_role("textbox", name="Move order").fill("CC, C")
        page.get_by_role("radio", name="sheep and wolves").click()
        expect_link(page, cast="sheep", order="CC-C", loads=None, letters=None)
        expect(page.get_by_role("textbox", name="Move order")).to_have_value("WW, W")


@pytest.mark.parametrize(("button", "opened"), [("Tour", ".tour"), ("Options", ".extras .menu")])
def test_a_click_that_enters_a_count_also_opens_what_it_is_on(visit, server, button, opened):
    with slowly(visit, server, "/") as page:
        count_box(page).fill("4")
        press(page, button)
        expect(queue(page)).to_have_text(["4,3,L"])
        expect(page.locator(opened)).to_be_visible()


def test_a_message_moves_no_control(visit):
    page = visit("/")
    press(page, "More")
    places = "all => all.map((one) => one.getBoundingClientRect().y)"
    controls = page.locator(".top input, .timeline button")
    before = controls.evaluate_all(places)
    enter(page, "Move order", "X")
    enter(page, "own names", "hen")
    expect(page.get_by_role("button", name="Forget it")).to_have_count(2)
    assert controls.evaluate_all(places) == before
