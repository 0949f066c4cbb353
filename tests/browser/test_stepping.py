"""Moving the player: the keys, the buttons and playback."""

from playwright.sync_api import expect

from tests.browser.conftest import expect_link, press, queue, select, set_count, slider


def test_keys_step_without_the_server_and_the_link_survives_a_reload(visit):
    page = visit("/")
    page.context.set_offline(True)
    for key, step in [("End", 55), ("PageUp", 54), ("Home", 0), ("ArrowLeft", 0), ("PageDown", 1)]:
        page.keyboard.press(key)
        assert slider(page).input_value() == str(step)
    slider(page).press("ArrowRight")
    expect_link(page, m=3, c=3, boat=2, strategy="simplified", step=2)
    page.context.set_offline(False)
    page.reload()
    expect(queue(page)).to_have_text(["2,2,R", "3,1,R", "3,3,L"])


def test_playback_takes_so_many_steps_a_second_until_it_is_paused_or_ends(visit):
    page = visit("/")
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    for speed, step in [("0.5", 1), ("10", 21)]:
        press(page, "Options")
        page.get_by_label("Speed").select_option(speed)
        press(page, "Run")
        page.clock.run_for(2050)
        press(page, "Pause")
        page.clock.run_for(2050)
        expect(slider(page)).to_have_value(str(step))
    press(page, "Run")
    page.clock.run_for(9000)
    expect(page.locator(".counter")).to_have_text("Crossing 11 of 11")
    press(page, "Run")
    expect(slider(page)).to_have_value("0")


def test_the_slider_and_the_step_buttons_stop_playback(visit):
    page = visit("/")
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    for take_over, step in [
        (lambda: slider(page).fill("9"), "9"),
        (lambda: press(page, "Previous iteration"), "8"),
    ]:
        press(page, "Run")
        take_over()
        page.clock.run_for(3000)
        assert slider(page).input_value() == step


def test_changing_the_puzzle_during_playback_stops_at_the_start(visit):
    page = visit("/?step=20")
    press(page, "Options")
    page.get_by_label("Speed").select_option("3")
    press(page, "Run")
    expect(slider(page)).not_to_have_value("20")
    set_count(page, "Missionaries", 4)
    expect(queue(page)).to_have_text(["4,3,L"])
    expect(page.get_by_role("button", name="Run", exact=True)).to_be_visible()
    expect_link(page, m=4, step=None)


def test_the_keys_still_step_after_other_controls_are_used(visit):
    page = visit("/")
    page.get_by_label("Search strategy").focus()
    select(page, "Search strategy", "enhanced")
    expect(page.get_by_text("Iteration 0 of 15")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(slider(page)).to_have_value("1")
    set_count(page, "Cannibals", 2)
    expect(queue(page)).to_have_text(["3,2,L"])
    page.keyboard.press("ArrowRight")
    expect(slider(page)).to_have_value("1")
    page.get_by_test_id("stMainMenu").click()
    page.get_by_text("Dark").click()
    expect(page.locator(".mc.dark .player")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(slider(page)).to_have_value("2")
    page.keyboard.press("Escape")
    press(page, "Options")
    page.get_by_text("Fine steps").click()
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    expect(page.get_by_role("checkbox", name="Fine steps")).to_be_checked()


def test_a_box_being_typed_in_and_a_control_reached_with_tab_keep_their_keys(visit):
    page = visit("/?step=5")
    page.get_by_role("spinbutton", name="Cannibals").press("Home")
    expect(slider(page)).to_have_value("5")
    press(page, "Options")
    for key in ("Tab", "Tab", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_role("checkbox", name="Fine steps")).to_be_checked()
    expect(page.get_by_role("button", name="Run", exact=True)).to_be_visible()
