"""The Compare page: two queues under one slider, one of them perhaps with a mistake."""

from playwright.sync_api import expect

from mc import Puzzle
from tests import oracle
from tests.browser.conftest import expect_link, press, queue, select, slider
from tests.browser.player import labels


def queues_when_marking_on_removal(puzzle):
    """The queue after each iteration of a search that marks a state as seen too late."""
    safe, (start, goal) = oracle.graph(puzzle), oracle.ends(puzzle)
    waiting, seen = [start], set()
    while (state := waiting.pop(0)) != goal:
        seen.add(state)
        around = oracle.neighbours(state, oracle.loads(puzzle))
        waiting += [new for new in around if new in safe and new not in seen]
        yield list(waiting)
    yield waiting


def test_an_example_loads_two_queues_under_one_slider(visit):
    page = visit("/compare")
    press(page, "3/3/3: queue against stack")
    expect(page.get_by_text("The queue finds 5 crossings and the stack 7")).to_be_visible()
    press(page, "Show iteration 1")
    for step in (1, 2, 3):
        for side, strategy in enumerate(["enhanced", "stack"]):
            waiting = oracle.naive_search(Puzzle(3, 3, 3), strategy)[step - 1][1]
            expect(queue(page, side)).to_have_text(labels(waiting))
        slider(page).press("ArrowRight")
    iterations = len(oracle.naive_search(Puzzle(3, 3, 3), "stack"))
    for step, notes in [(iterations, 0), (iterations + 1, 1)]:
        slider(page).fill(str(step))
        expect(page.get_by_text(f"It ended after {iterations} iterations")).to_have_count(notes)


def test_a_mistake_opens_where_the_queues_part_and_marks_the_state_too_many(visit):
    page = visit("/compare?left=enhanced")
    right = [waiting for _, waiting in oracle.naive_search(Puzzle(), "enhanced")]
    wrong = list(queues_when_marking_on_removal(Puzzle()))
    parting = next(at for at, waiting in enumerate(right) if waiting != wrong[at])
    select(page, "With a mistake", "marks-on-removal")
    expect(page.locator(".pair h2")).to_contain_text(["ever added", "marked as seen on removal"])
    expect(slider(page)).to_have_value(str(parting + 1))
    expect(page.locator(".pair .note")).to_contain_text(
        f"in {len(wrong)} iterations, against {len(right)} without the mistake"
    )
    extra = queue(page, 1).last.locator("..")
    expect(extra).to_have_attribute("data-flag", "extra")
    expect(page.locator("[data-flag]")).to_have_count(1)
    for at in range(parting, len(wrong)):
        expect(queue(page, 0)).to_have_text(labels(right[min(at, len(right) - 1)]))
        expect(queue(page, 1)).to_have_text(labels(wrong[at]))
        page.keyboard.press("PageDown")
    expect(page.locator("[data-flag]")).to_have_count(0)


def test_a_state_that_a_mistake_loses_is_marked_in_the_right_queue(visit):
    page = visit("/compare?left=enhanced&bug=never-tries-cc")
    expect(queue(page, 1)).to_have_text(["3,2,R", "2,2,R"])
    expect(page.locator(".queue").first.locator("[data-flag] b")).to_have_text(["3,1,R"])
    expect(page.locator(".pair .note")).to_contain_text("a false “no solution”")


def test_a_mistake_that_makes_no_difference_offers_a_puzzle_where_it_does(visit):
    # Two seats cannot break that rule.
    page = visit("/compare?left=enhanced&bug=other-boat-rule&boat_rule=true")
    expect(page.get_by_text("These two hold the same states")).to_be_visible()
    page.get_by_role("button", name="See it do harm on").click()
    expect(page.get_by_text("The searches first differ after iteration")).to_be_visible()
    expect_link(page, bug="other-boat-rule")
    assert queue(page, 0).all_text_contents() != queue(page, 1).all_text_contents()


def test_a_comparison_can_be_presented(visit):
    page = visit("/compare?step=2")
    height = queue(page).first.bounding_box()["height"]
    press(page, "Present")
    expect(page.get_by_role("navigation")).to_be_hidden()
    expect(page.get_by_text("Examples")).to_be_hidden()
    assert queue(page).first.bounding_box()["height"] > height
    page.keyboard.press("PageDown")
    expect_link(page, present="true", step=3)
    for lane in page.locator(".queue").all():
        expect(lane).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Escape")
    expect(page.get_by_role("navigation")).to_be_visible()
    expect_link(page, present=None, step=3)


def test_an_examples_goal_test_does_not_leak_into_the_next_mistake(visit):
    page = visit("/compare")
    press(page, "3/3/2: an earlier goal test")
    expect_link(page, own_test="generated")
    select(page, "With a mistake", "marks-on-removal")
    expect(page.get_by_text("in 25 iterations, against 15")).to_be_visible()
