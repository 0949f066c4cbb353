"""The player a line at a time, against an independent search."""

import pytest
from playwright.sync_api import expect

from mc import Puzzle
from tests import oracle
from tests.browser.conftest import expect_link, press, queue, reopen
from tests.browser.player import screen

ITERATIONS = 6


def fine_steps(strategy):
    """What is true after each line of the first iterations on 3/3/2."""
    puzzle = Puzzle()
    run, safe, loads = oracle.run(puzzle, strategy), oracle.graph(puzzle), oracle.loads(puzzle)
    waiting = [0]
    for step, moment in enumerate(run.moments[:ITERATIONS], start=1):
        removed, *waiting = waiting
        added = {run.nodes[n].state: n for n in moment.waiting if n not in waiting}
        now = {"step": step, "queue": run.labels(waiting), "tags": {}, "tried": 0}
        yield now | {"lines": ["remove"]}
        yield now | {"lines": ["test"]}
        for (m, c), state in zip(
            loads, oracle.neighbours(run.nodes[removed].state, loads), strict=True
        ):
            now["tried"] += 1
            line = "each"
            if state in added:
                line, waiting = "add", [*waiting, added[state]]
            elif state in safe:
                line = "unless"
                now["tags"] = now["tags"] | {oracle.label(state): f"blocks {'M' * m}{'C' * c}"}
            yield now | {"lines": [line], "queue": run.labels(waiting)}


def fine_step_shown(page):
    shown = screen(page)
    parts = {name: shown[name] for name in ("step", "queue", "tags", "lines")}
    return parts | {"tried": len(shown["moves"])}


@pytest.mark.parametrize("strategy", ["simplified", "enhanced"])
def test_a_state_joins_or_blocks_only_once_its_move_is_tried(visit, strategy):
    page, expected = visit(f"/?strategy={strategy}"), list(fine_steps(strategy))
    assert any(moment["tags"] for moment in expected)
    press(page, "Options")
    page.get_by_label("Fine steps").check()
    for moment in expected:
        page.keyboard.press("ArrowRight")
        assert fine_step_shown(page) == moment


def test_stepping_back_goes_through_the_fine_steps_one_at_a_time(visit):
    *earlier, last = fine_steps("simplified")
    page = visit(f"/?step={ITERATIONS}&line=7")
    assert fine_step_shown(page) == last
    for moment in reversed(earlier):
        page.keyboard.press("ArrowLeft")
        assert fine_step_shown(page) == moment
    expect_link(page, step=1, line=1)
    press(page, "Previous iteration")
    expect(queue(page)).to_have_text(["3,3,L"])


def test_in_whole_steps_a_blocker_is_tagged_only_on_pointing(visit):
    page = visit("/?step=12")
    assert screen(page)["tags"] == {}
    page.locator(".moves li", has_text="2,2,R").hover()
    assert screen(page)["tags"] == {"2,2,R": "blocks M"}
    reopen(page, "/?strategy=enhanced&step=12")
    page.locator(".moves li", has_text="0,3,L").hover()
    assert screen(page)["tags"] == {"0,3,L": "blocks CC"}


def test_the_last_fine_step_tells_the_ending_and_the_one_before_does_not(visit):
    page = visit("/")
    for link, line, says in [
        ("m=4&c=4", "while", "The same queue as after iteration 13"),
        ("m=4&c=4&strategy=enhanced", "while", "The queue is empty: no solution"),
        ("goal_test=generated", "test", "A move leads to the goal"),
    ]:
        reopen(page, f"/?{link}&line=1")
        page.keyboard.press("End")
        expect(page.locator(".status")).to_contain_text(says)
        assert screen(page)["lines"] == [line]
        page.keyboard.press("ArrowLeft")
        expect(page.locator(".status")).not_to_contain_text(says)


def test_a_cutoff_is_told_with_its_own_line(visit):
    page = visit("/?strategy=deepening&step=3&line=1")
    for line in ("remove", "test", "cut"):
        shown = screen(page)
        assert shown["lines"] == [line]
        assert shown["says"].count("It is cut off.") == (line == "cut")
        page.keyboard.press("ArrowRight")
