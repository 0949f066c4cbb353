"""The manual's recipe for adding a strategy: a class, and a line in `STRATEGIES`."""

import re

import pytest

from mc import Outcome, Puzzle, frontier, record
from mc.bugs import PathOnly
from mc.pages.downloads import download
from mc.pages.predict.page import show
from mc.pages.predict.view import PredictView
from mc.pages.space import page as space
from mc.pages.space.view import SpaceView
from tests import manual
from tests.markup import text


@pytest.fixture
def recipe(monkeypatch):
    code = re.search(r"## Add a strategy.*?```python\n(.*?)```", manual.TEXT, re.DOTALL)[1]
    added = {}
    exec(code, vars(frontier) | {"STRATEGIES": added})
    [(name, strategy)] = added.items()
    monkeypatch.setitem(frontier.STRATEGIES, name, strategy)
    return name


def test_the_manuals_example_is_described_truly_on_the_pages(recipe):
    said = text(
        show(PredictView.parse({"strategy": recipe, "step": "3", "do": "pick:0 check"})).html
    )
    assert "3,2,L is added again, because no copy of it has been removed yet" in said
    assert "if it was never removed" in download("player.html", {"strategy": recipe})[1]


def test_a_stack_that_skips_only_waiting_states_repeats_where_it_is_said_to(monkeypatch):
    class Forgetful(frontier.Simplified):
        newest_first = True

    monkeypatch.setitem(frontier.STRATEGIES, "forgetful", Forgetful)
    for puzzle in (Puzzle(), Puzzle(4, 4), Puzzle(5, 3, 3)):
        trace = record(puzzle, "forgetful")
        queues = [trace.queue(step) for step in range(trace.iterations + 1)]
        assert trace.outcome is Outcome.REPEATS
        assert queues.index(queues[-1]) == trace.repeats_iteration < trace.iterations


def test_a_breadth_first_search_that_takes_a_depth_limit_is_listed_among_the_repeats(monkeypatch):
    monkeypatch.setitem(frontier.STRATEGIES, "trail", PathOnly)
    page = space.show(SpaceView.parse({"topic": "repeats", "depth": "2"}))
    assert "The trail search, which skips states on the path" in page.html
