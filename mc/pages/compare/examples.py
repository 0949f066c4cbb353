"""Examples to load. What is said about each is worked out from the searches on screen."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from mc.course.parameters import change
from mc.course.words import sentences
from mc.pages.compare.view import CompareView
from mc.puzzle import Puzzle
from mc.search import GoalTest
from mc.trace import Trace

Traces = Mapping[str, Trace]


def _cost_of_repeats(traces: Traces, late: Traces) -> str:
    return (
        f"The goal is found after {traces['enhanced'].iterations} iterations with a full repeat"
        f" check, {traces['simplified'].iterations} with a partial one, and"
        f" {traces['unchecked'].iterations:,} with none."
    )


def _never_ends(traces: Traces, late: Traces) -> str:
    return (
        f"The enhanced queue empties after {traces['enhanced'].iterations} iterations, which proves"
        " that there is no solution. The simplified one loops forever."
    )


def _queue_against_stack(traces: Traces, late: Traces) -> str:
    queue, stack = traces["enhanced"].crossings, traces["stack"].crossings
    if queue == stack:
        return f"With this move order the stack is lucky, and finds {stack} crossings too."
    return (
        f"The queue finds {queue} crossings and the stack {stack}. Only a queue tries every short"
        " path before any longer one."
    )


def _earlier_goal_test(traces: Traces, late: Traces) -> str:
    return (
        "Testing each state as it is generated, the enhanced search takes"
        f" {traces['enhanced'].iterations} iterations against {late['enhanced'].iterations}, and"
        f" the unchecked one {traces['unchecked'].iterations:,} against"
        f" {late['unchecked'].iterations:,}."
    )


def _memory(traces: Traces, late: Traces) -> str:
    deepening, enhanced = traces["deepening"], traces["enhanced"]
    return sentences(
        f"Deepening finds a shortest path and holds at most {deepening.most_held} states, where the"
        f" unchecked queue holds {traces['unchecked'].most_held:,}.",
        "But this state space is so small that the enhanced search holds only"
        f" {enhanced.most_held}, and takes {enhanced.iterations} iterations against"
        f" {deepening.iterations}.",
    )


class Example(NamedTuple):
    title: str
    counts: tuple[int, int, int]
    pair: tuple[str, str]
    notice: Callable[[Traces, Traces], str]  # the second are those that test the goal on removal
    needs_early_test: bool = False
    needs_usual_order: bool = False

    def change(self, view: CompareView) -> str:
        """It borrows the goal test or move order that it needs, and leaves the course's alone."""
        (m, c, boat), (left, right) = self.counts, self.pair
        borrows_test = self.needs_early_test and view.goal_test is GoalTest.REMOVED
        borrows_order = self.needs_usual_order and bool(view.order)
        return change(
            m=m,
            c=c,
            boat=boat,
            left=left,
            right=right,
            own_test=GoalTest.GENERATED if borrows_test else None,
            own_order=tuple(Puzzle(boat=boat).moves) if borrows_order else (),
        )

    def is_on(self, view: CompareView) -> bool:
        has_its_test = not self.needs_early_test or view.settings.goal_test is GoalTest.GENERATED
        shown = (view.m, view.c, view.boat), (view.left, view.right)
        return shown == (self.counts, self.pair) and has_its_test


EXAMPLES = (
    Example("3/3/2: the cost of repeats", (3, 3, 2), ("simplified", "enhanced"), _cost_of_repeats),
    Example("4/4/2: a search that never ends", (4, 4, 2), ("simplified", "enhanced"), _never_ends),
    Example(
        "3/3/3: queue against stack",
        (3, 3, 3),
        ("enhanced", "stack"),
        _queue_against_stack,
        needs_usual_order=True,
    ),
    Example(
        "3/3/2: an earlier goal test",
        (3, 3, 2),
        ("enhanced", "unchecked"),
        _earlier_goal_test,
        needs_early_test=True,
    ),
    Example("3/3/2: deepening saves memory", (3, 3, 2), ("unchecked", "deepening"), _memory),
)
