"""The player is whole on one screen: nothing cut off, nothing overlapping, nothing jumping."""

import re
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mc import Puzzle
from tests import oracle
from tests.browser.conftest import PHONE, press, queue, reopen, slider
from tests.sweeps import sweep

MEASURE = Path(__file__).with_name("fit.js").read_text(encoding="utf-8").strip().removesuffix(";")
LAPTOPS = [(1366, 650), (1280, 720)]
PROJECTOR = (1024, 768)
FIGURES = ["State space", "Grid", "Search tree"]
PARTS = [".timeline", ".queue", ".figure", ".river", ".tried"]
LONG_CAST = "cast=mountain+gorilla/western+gorillas,tasmanian+devil/tasmanian+devils"

PUZZLES = [
    "m=0&c=0&boat=2",
    "m=2&c=3&boat=2",
    "m=3&c=3&boat=2",
    "m=4&c=4&boat=2",
    "m=5&c=5&boat=3&strategy=stack",
    "m=7&c=7&boat=4&strategy=enhanced",
    "m=20&c=12&boat=3&strategy=enhanced",
    "m=12&c=9&boat=5&boat_rule=true",
    "m=30&c=15&boat=6",
    "m=30&c=30&boat=6&strategy=enhanced",
    "strategy=path&depth=5",
    "strategy=deepening&goal_test=generated",
    "m=5&c=5&boat=3&strategy=deepening&notation=both-banks",
    f"m=30&c=15&boat=2&strategy=path&goal_test=generated&{LONG_CAST}",
    f"m=30&c=15&boat=6&strategy=enhanced&goal_test=generated&notation=both-banks&{LONG_CAST}",
]
SEARCHES_IN_CODE = [
    "strategy=deepening&goal_test=generated",
    "strategy=simplified",
    "strategy=enhanced&goal_test=generated",
    "strategy=path&depth=5",
]


def some_steps(page):
    """The first ones, some from the middle, the last iteration, and the path that follows it."""
    last = int(slider(page).get_attribute("max"))
    total = re.search(r"Iteration.* of ([\d,]+)", page.locator(".counter").text_content())
    end = int(total[1].replace(",", "")) if total else last
    steps = {0, 1, 2, end // 3, end // 2, end - 1, end, end + 1, (end + last) // 2 + 1, last}
    return sorted(step for step in steps if 0 <= step <= last)


def faults(page, parts, steps):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.locator(".mc").evaluate(MEASURE, {"parts": parts, "steps": steps})


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})


@pytest.mark.parametrize("puzzle", sweep(PUZZLES, always=PUZZLES[-1:]))
def test_the_whole_player_fits_two_laptops_and_a_projector_with_every_figure(visit, puzzle):
    page = visit(f"/?{puzzle}", reduced_motion="reduce")
    has_two_seats = page.get_by_role("spinbutton", name="Boat seats").input_value() == "2"
    parts = [*PARTS, ".code li" if has_two_seats else ".code summary"]
    steps, found = some_steps(page), []
    for size in (*LAPTOPS, PROJECTOR):
        resize(page, *size)
        if size == PROJECTOR:
            press(page, "Present")
        for figure in FIGURES:
            press(page, figure)
            found += [f"{size} {figure}, {fault}" for fault in faults(page, parts, steps)]
    assert not found, "\n".join(found)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "puzzle", ["boat=3", "m=7&c=7&boat=4", "m=30&c=15&boat=6&strategy=deepening"]
)
def test_with_more_seats_the_algorithm_is_one_click_away(visit, puzzle):
    page = visit(f"/?{puzzle}", *LAPTOPS[0], reduced_motion="reduce")
    page.get_by_text("Algorithm", exact=True).last.click()
    assert faults(page, [".queue", ".figure", ".tried", ".code li"], [0, 1, 5]) == []


@pytest.mark.sweep
@pytest.mark.parametrize(
    "puzzle", ["m=3&c=3", "m=5&c=5&boat=3", "m=12&c=7&boat=4&strategy=enhanced"]
)
def test_present_shows_both_figures_uncropped_on_a_large_screen(visit, puzzle):
    page = visit(f"/?{puzzle}&present=true&view=both", 1920, 1080, reduced_motion="reduce")
    expect(page.locator(".canvas:visible")).to_have_count(2)
    assert faults(page, [*PARTS, ".canvas"], some_steps(page)) == []


@pytest.mark.sweep
@pytest.mark.parametrize("query", ["", "present=true"])
def test_every_step_of_the_classic_puzzle_fits_and_its_longest_queue_is_whole(visit, query):
    page = visit(f"/?{query}", reduced_motion="reduce")
    for size in (*LAPTOPS, PROJECTOR, (1920, 1080)):
        resize(page, *size)
        assert faults(page, [*PARTS, ".code li", ".canvas"], list(range(78))) == [], size
        slider(page).fill("41")
        expect(page.get_by_text("Queue: 9 waiting.")).to_be_visible()
        expect(queue(page)).to_have_count(9)
        slider(page).fill("66")
        expect(page.get_by_role("list", name="Path").get_by_role("listitem")).to_have_count(12)


@pytest.mark.parametrize("search", sweep(SEARCHES_IN_CODE, always=SEARCHES_IN_CODE[:1]))
def test_the_algorithm_fits_as_python_and_as_java(visit, search):
    page = visit("/", reduced_motion="reduce")
    for code, present in product(["python", "java"], ["", "true"]):
        resize(page, *LAPTOPS[bool(present)])
        reopen(page, f"/?{search}&code={code}&present={present}")
        assert faults(page, [".queue", ".figure", ".tried", ".code li"], [0, 1, 5]) == []


def test_the_tour_leaves_the_figure_its_room(visit):
    page = visit("/", *LAPTOPS[0], reduced_motion="reduce")
    room = page.locator(".figures").bounding_box()
    press(page, "Tour")
    while page.locator(".tour").is_visible():
        assert page.locator(".figures").bounding_box() == room
        expect(page.locator(".panned")).to_have_count(0)
        expect(page.locator(".tour")).to_be_in_viewport(ratio=0.99)
        page.keyboard.press("PageDown")


def test_the_first_screen_of_the_classic_puzzle_has_at_most_28_controls(visit):
    page = visit("/", *LAPTOPS[0])
    controls = page.locator("a, button, input, select, summary").filter(visible=True)
    tops = controls.evaluate_all("all => all.map((one) => one.getBoundingClientRect().top)")
    assert 20 < len([top for top in tops if 0 <= top < LAPTOPS[0][1]]) <= 28


@pytest.mark.sweep
@pytest.mark.parametrize("puzzle", ["m=3&c=3&boat=3", "m=20&c=12&boat=3&strategy=enhanced"])
def test_a_queue_of_ten_can_be_read_in_full_on_a_phone(visit, puzzle):
    page = visit("/", **PHONE)
    for notation in ("side", "tuple", "both-banks"):
        reopen(page, f"/?{puzzle}&step=23&notation={notation}")
        expect(page.get_by_text("Queue: 10 waiting.")).to_be_visible()
        expect(queue(page)).to_have_count(10)
        assert faults(page, [".timeline", ".queue"], [23]) == []


@pytest.mark.parametrize(
    "puzzle", sweep([PUZZLES[2], PUZZLES[5], *PUZZLES[-4:]], always=PUZZLES[-1:])
)
def test_on_a_phone_no_text_of_the_player_is_cut_off(visit, puzzle):
    page = visit(f"/?{puzzle}", reduced_motion="reduce", **PHONE)
    assert faults(page, [".timeline", ".queue"], some_steps(page)) == []


@pytest.mark.sweep
@pytest.mark.parametrize(
    "query",
    [
        "",
        "bug=marks-on-removal&left=enhanced",
        "left=path&right=deepening&own_test=generated",
        f"m=30&c=15&boat=6&right=stack&notation=both-banks&{LONG_CAST}",
    ],
)
def test_compares_two_queues_are_above_the_fold(visit, query):
    page = visit(f"/compare?{query}", 1280, 720, reduced_motion="reduce")
    expect(page.locator(".queue")).to_have_count(2)
    assert faults(page, [".timeline", ".queue"], some_steps(page)) == []


SCREENS = [(360, 640), (768, 1024), PROJECTOR, *LAPTOPS, (1920, 1080)]
COUNTS = ["m=3&c=3", "m=4&c=4", "m=2&c=1", "m=5&c=5&boat=3", "m=3&c=3&boat=3", "m=9&c=6&boat=6"]
SEARCHES = [
    "simplified",
    "enhanced&goal_test=generated",
    "path&depth=5",
    "deepening&goal_test=generated",
]


@pytest.mark.parametrize(
    "link",
    sweep(
        [f"{counts}&strategy={search}" for counts, search in product(COUNTS, SEARCHES)],
        always=[f"{COUNTS[3]}&strategy={SEARCHES[3]}"],
    ),
)
def test_on_any_screen_nothing_is_clipped_or_overlaps_and_the_figure_keeps_its_room(visit, link):
    page, found = visit(f"/?{link}", reduced_motion="reduce"), []
    steps = some_steps(page)
    for code, present in [("words", ""), ("java", ""), ("python", "true"), ("java", "true")]:
        reopen(
            page,
            f"/?{link}&code={code}&present={present}&view={'tree' if code == 'java' else 'space'}",
        )
        assert code == "words" or page.locator(f".code [data-in={code}] li").first.is_visible()
        for size in SCREENS[bool(present) :]:  # a phone has no Present
            resize(page, *size)
            found += [f"{size} {code} {present}, {fault}" for fault in faults(page, [], steps)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("counts", sweep(COUNTS, always=[COUNTS[3]]))
def test_the_state_space_page_is_whole_on_any_screen(visit, counts):
    page, found = visit(f"/space?{counts}"), []
    for state in page.locator("select[name=state] option").all()[::5]:
        page.locator("select[name=state]").select_option(chosen := state.get_attribute("value"))
        expect(page.get_by_role("heading", name=f"State {chosen}")).to_be_visible()
        for size in SCREENS:
            resize(page, *size)
            found += [f"{size} {chosen}, {fault}" for fault in faults(page, [], [0])]
    assert not found, "\n".join(found)


LABEL_SIZES = """all => all.map((text) =>
  parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)"""


@pytest.mark.parametrize(
    ("link", "size", "least"),
    [("/?present=true", (1280, 720), 21), ("/", (1366, 650), 20), ("/space", (1366, 650), 20)],
)
def test_every_label_of_the_classic_diagram_is_there_and_large(visit, link, size, least):
    page = visit(link, *size)
    expect(page.locator(".loads text:visible")).to_have_count(
        oracle.graph(Puzzle()).number_of_edges()
    )
    assert min(page.locator(".state text, .loads text").evaluate_all(LABEL_SIZES)) >= least


def test_where_there_is_no_room_only_the_solution_and_the_current_state_have_labels(visit):
    page, puzzle = visit("/?m=5&c=5&boat=3&strategy=enhanced&step=1"), Puzzle(5, 5, 3)
    others_of_the_start = oracle.graph(puzzle).degree[oracle.ends(puzzle)[0]] - 1
    expect(page.locator(".loads .taken text:visible")).to_have_count(11)
    expect(page.locator(".loads text:visible")).to_have_count(11 + others_of_the_start)
