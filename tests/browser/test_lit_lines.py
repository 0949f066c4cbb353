"""The lit lines are those that the Python listing really runs."""

import sys
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from mc import GoalTest, Puzzle
from mc.course.settings import Settings
from tests.browser.conftest import reopen
from tests.course.test_code import run_python, source
from tests.searches import EVERY_STRATEGY
from tests.sweeps import sweep

MOST = 150  # iterations
LIT = """(player, last) => Array.from({ length: last + 1 }, (_, step) => {
  const slider = player.querySelector("[type=range]");
  slider.value = step;
  slider.dispatchEvent(new Event("input"));
  const lines = [...player.querySelectorAll(".code ol:not([hidden]) li")];
  return lines.filter((line) => line.ariaCurrent).map((line) => line.textContent);
})"""


def lines_run(settings):
    """By step. An iteration begins at the `while` that lets it in, or with its run."""
    listing, ran = source(settings, "python").splitlines(), []

    def note(frame, event, _):
        if frame.f_code.co_filename == "<string>" and frame.f_code.co_name == "search":
            ran.extend([listing[frame.f_lineno - 2]] if event == "line" else [])
            return note
        return None

    sys.settrace(note)
    try:
        run_python(settings, settings.puzzle)
    finally:
        sys.settrace(None)
    by_step, step = defaultdict(set), 0
    for at, line in enumerate(ran):
        begins_a_run = step and line.startswith("for limit")
        lets_one_in = "while" in line and "node = " in "".join(ran[at + 1 : at + 2])
        has_just_begun = step and ran[at - 1].strip().startswith("if start.is_safe")
        step += bool(begins_a_run or (lets_one_in and not has_just_begun))
        by_step[step].add(line)
    return [[line for line in listing if line in by_step[step]] for step in sorted(by_step)]


SEARCHES = [(name, test) for name in [*EVERY_STRATEGY, "path&depth=4"] for test in GoalTest]


@pytest.mark.parametrize("search", sweep(SEARCHES, always=[SEARCHES[0], SEARCHES[-3]]), ids=str)
def test_each_step_lights_the_lines_that_it_runs(visit, search):
    (strategy, _, depth), goal_test = search[0].partition("&depth="), search[1]
    page = visit("/")
    for m, c, boat in [(3, 3, 2), (4, 4, 2), (1, 1, 2), (1, 2, 2), (0, 0, 2), (3, 3, 1), (3, 2, 3)]:
        settings = Settings(
            Puzzle(m, c, boat), strategy, goal_test, depth=int(depth) if depth else None
        )
        last = min(settings.record().iterations, MOST)
        reopen(
            page,
            f"/?m={m}&c={c}&boat={boat}&strategy={search[0]}&goal_test={goal_test}&code=python",
        )
        assert page.locator(".player").evaluate(LIT, last) == lines_run(settings)[: last + 1], (
            m,
            c,
        )


def test_java_returns_null_only_once_the_queue_is_empty(visit):
    page = visit("/?m=4&c=4&step=24&code=java&present=true&line=99")
    lit = page.locator(".code [aria-current]:visible")
    expect(lit).to_have_text(["while (!queue.isEmpty()) {"])
    expect(page.locator(".title")).to_contain_text("4 missionaries, 4 cannibals")
    expect(page.get_by_text("No solution: this search never ends").last).to_be_visible()
    reopen(page, "/?m=4&c=4&step=11&code=java&strategy=enhanced&line=99")
    expect(lit.last).to_have_text("return null;")
