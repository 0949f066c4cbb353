"""The State space page's own parameters."""

from dataclasses import dataclass
from itertools import pairwise

from mc.course.link import PUZZLE, View
from mc.course.parameters import flag, one_of, parameter, whole
from mc.space import Crossing, Space
from mc.state import Side, State
from mc.trace import Trace

HIGHLIGHTS = {
    "found": "the solution found",
    "all shortest": "all shortest",
    "by number": "one by number",
}
TOPICS = {
    "problem": "The problem",
    "repeats": "Check for repeats?",
    "hard": "Why is it hard?",
    "map": "Map of puzzles",
}


def _state(text: str, _: object) -> State:
    m, c, side = text.split(",")
    return State(int(m), int(c), Side(side.upper()))


@dataclass(frozen=True)
class SpaceView(View):
    page = "space"
    is_about_one_search = True

    view: str = parameter("", one_of(["space", "grid"]))  # by default, the puzzle's size decides
    state: State | None = parameter(None, _state, outdated_by=PUZZLE)
    unsafe: bool = parameter(False, flag)
    dead_ends: bool = parameter(False, flag)
    highlight: str = parameter("found", one_of(HIGHLIGHTS))
    solution: int = parameter(1, whole(1, 10**200), outdated_by=(*PUZZLE, "highlight"))
    topic: str = parameter("problem", one_of(TOPICS))
    large: bool = parameter(False, flag)

    def highlighted(self, space: Space, trace: Trace) -> list[Crossing]:
        if self.hide or space.crossings is None:
            return []
        if self.highlight == "all shortest":
            return space.shortest_crossings()
        if self.highlight == "by number":
            number = self.solution if self.solution <= space.shortest_solutions else 1
            return list(pairwise(space.solution(number)))
        return list(pairwise(trace.path or []))
