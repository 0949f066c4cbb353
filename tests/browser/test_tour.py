"""The tour drives the real player, and gives way to whoever takes it over."""

from playwright.sync_api import expect

from mc import Puzzle
from tests import oracle
from tests.browser.conftest import expect_link, press, queue, slider


def tour(page):
    return page.get_by_role("region", name="Tour")


def test_the_tour_drives_the_real_search_and_ends_at_predict(visit):
    page, stops = visit("/?strategy=enhanced&step=3"), {}
    expect(tour(page)).to_be_hidden()
    press(page, "Tour")
    while tour(page).get_by_role("button", name="Next").is_visible():
        figure = page.locator(".figure .tabs [aria-pressed=true]").inner_text()
        stops[tour(page).locator("b").inner_text()] = int(slider(page).input_value()), figure
        expect(tour(page)).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".spotlight")).to_be_in_viewport(ratio=0.95)
        press(page, "Next")
    iterations = len(oracle.run(Puzzle(), "enhanced").moments)
    assert stops["First in, first out."] == (2, "State space")
    assert stops["Why it is the shortest."] == (iterations, "Search tree")
    assert stops["A wave."][1] == "Grid"
    tour(page).get_by_role("link", name="Try Predict").click()
    expect(page.get_by_text("Question 1 of 8")).to_be_visible()
    expect(queue(page)).to_have_text(["3,3,L"])
    expect_link(page, strategy="enhanced", step=None, view=None)


def test_the_tour_steps_aside_when_the_slider_or_a_button_moves_the_player(visit):
    page = visit("/")
    for take_over in (
        lambda: slider(page).click(),
        lambda: press(page, "Next iteration"),
        lambda: press(page, "Search tree"),
        lambda: press(page, "Run"),
    ):
        press(page, "Tour")
        expect(tour(page)).to_contain_text("The puzzle")
        take_over()
        assert not tour(page).is_visible()  # at once, and not when playback takes its first step
        expect(page.locator(".spotlight")).to_have_count(0)


def test_escape_leaves_the_tour_first_and_present_after_it(visit):
    page = visit("/?present=true")
    press(page, "Tour")
    page.keyboard.press("Escape")
    expect(tour(page)).to_be_hidden()
    expect(page.get_by_role("button", name="Exit")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Present")).to_be_visible()


def test_a_clicker_walks_the_tour_both_ways_and_out_at_its_end(visit):
    page = visit("/?strategy=deepening")
    press(page, "Tour")
    progress = tour(page).locator("small")
    total = int(progress.inner_text().split()[-1])
    for key, number in [("PageDown", 2), ("PageUp", 1), ("PageUp", 1)]:
        page.keyboard.press(key)
        expect(progress).to_have_text(f"{number} of {total}")
    for _ in range(total):
        expect(tour(page)).to_be_visible()
        page.keyboard.press("PageDown")
    expect(tour(page)).to_be_hidden()
    step = int(slider(page).input_value())
    page.keyboard.press("PageDown")
    expect(slider(page)).to_have_value(str(step + 1))


def test_with_the_solution_hidden_no_stop_shows_the_goal(visit):
    page = visit("/?hide=true&strategy=stack")
    press(page, "Tour")
    expect(tour(page)).to_be_visible()
    while tour(page).is_visible():
        expect(page.locator("[data-label='0,0,R']:visible")).to_have_count(0)
        page.keyboard.press("PageDown")
