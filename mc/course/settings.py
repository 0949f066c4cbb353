"""What a teacher chooses, whether in a link or on the command line."""

from bisect import bisect_right
from dataclasses import dataclass, replace

from mc.bugs import bugs
from mc.course.cast import CLASSIC, Cast
from mc.course.notation import Notation
from mc.frontier import STRATEGIES, Repeat, takes_depth
from mc.puzzle import Puzzle
from mc.search import GoalTest, Search
from mc.trace import MOST_ADDED, Trace, record, record_search

MOST_PEOPLE_DRAWN = 30  # of each kind, on a page or in a hand-out
MOST_SEATS_DRAWN = 6

CLASSIC_PUZZLE = Puzzle()


@dataclass(frozen=True)
class Settings:
    """These hold on every page, in every download and in every command."""

    puzzle: Puzzle = CLASSIC_PUZZLE
    strategy: str = "simplified"
    goal_test: GoalTest = GoalTest.REMOVED
    cast: Cast = CLASSIC
    notation: Notation = Notation.SIDE
    hide: bool = False  # the solution
    depth: int | None = None  # for the strategy that takes one

    @property
    def depth_limit(self) -> int | None:
        return self.depth if takes_depth(self.strategy) else None

    @property
    def search(self) -> Search:
        return Search.of(self.puzzle, self.strategy, self.goal_test, self.depth_limit)

    def record(self, limit: int | None = None) -> Trace:
        return self.shown(
            record(self.puzzle, self.strategy, limit, self.goal_test, self.depth_limit)
        )

    def record_bug(self, name: str, limit: int = MOST_ADDED) -> Trace:
        """The same search with one mistake, by its name in `mc/bugs.py`."""
        known = bugs(self.puzzle)
        if name not in known:
            raise ValueError(f"there is no mistake {name!r}; the names are {', '.join(known)}")
        return self.shown(record_search(known[name].make(self.search), self.strategy, limit))

    def for_bug(self, name: str) -> "Settings":
        """The search in which a mistake is one: some can be made only with a set of seen states."""
        frontier = STRATEGIES[self.strategy]
        if not bugs(self.puzzle)[name].needs_a_set or frontier.repeat is Repeat.EVER_ADDED:
            return self
        return replace(self, strategy="stack" if frontier.newest_first else "enhanced")

    def shown(self, trace: Trace) -> Trace:
        """The gate for hiding: a run then ends before any state is a crossing from the goal."""
        puzzle = trace.puzzle
        if not self.hide or puzzle.is_lost:  # a lost start is there for all to see
            return trace
        telling = {puzzle.goal, *puzzle.next_states(puzzle.goal)}
        first = next((node for node, state in enumerate(trace.states) if state in telling), None)
        # With no such state, it is the last step that would tell how the search ends.
        too_late = trace.iterations if first is None else bisect_right(trace.totals, first)
        return trace.hidden_after(max(0, too_late - 1))
