"""Any search that a teacher could set, for property tests."""

from urllib.parse import parse_qsl

from hypothesis import strategies as st

from mc import GoalTest, Puzzle
from mc.course.settings import Settings
from tests import oracle
from tests.students import Turn

EVERY_STRATEGY = [*oracle.STRATEGIES, *oracle.DEPTH_FIRST]
FILES = [
    "path.csv",
    "history.csv",
    "step.svg",
    "player.html",
    "worksheet.html",
    "space.svg",
    "space.dot",
]

goal_tests = st.sampled_from(GoalTest)
searches = st.builds(
    Settings, oracle.ordered_puzzles(), st.sampled_from(oracle.STRATEGIES), goal_tests
)
depth_first_searches = st.builds(
    Settings,
    oracle.ordered_puzzles(),
    st.sampled_from(oracle.DEPTH_FIRST),
    goal_tests,
    depth=st.none() | st.integers(0, 9),
)


@st.composite
def small_searches(draw, strategies=tuple(EVERY_STRATEGY)):
    """Nearly all of these have a safe start, and a page of one is quick to draw."""
    m = draw(st.sampled_from([3, 4, 2, 5, 1, 0]))
    c = draw(st.sampled_from([m, m, max(0, m - 1), 2]))
    boat = draw(st.sampled_from([2, 3, 2, 4, 1]))
    order = draw(st.permutations(Puzzle(boat=boat).moves) | st.just([]))
    puzzle = Puzzle(m, c, boat, draw(st.booleans()), tuple(order))
    strategy = draw(st.sampled_from(strategies))
    depth = draw(st.none() | st.integers(0, 9)) if strategy == "path" else None
    return Settings(puzzle, strategy, draw(goal_tests), depth=depth)


def view_of(kind, settings, /, **more):
    puzzle = settings.puzzle
    shared = {"strategy": settings.strategy, "goal_test": settings.goal_test}
    shared |= {"depth": settings.depth, "boat_rule": puzzle.boat_rule, "order": puzzle.order}
    shared |= {"m": puzzle.missionaries, "c": puzzle.cannibals, "boat": puzzle.boat}
    return kind(**shared | more)


def query_of(link):
    """A link, or only its query. A later value overrides an earlier one, as a click does."""
    return dict(parse_qsl(link.rpartition("?")[2], keep_blank_values=True))


def right_turns(settings, most):
    """The iterations of an independent search, whatever the strategy, and the path it found."""
    search = settings.puzzle, settings.strategy, settings.goal_test
    if settings.strategy in oracle.DEPTH_FIRST:
        visits, path, _ = oracle.depth_first(*search, settings.depth_limit, most)
        return [Turn(one.way[-1], one.added, one.waiting) for one in visits], path
    nodes, moments, path = oracle.run(*search, most)
    turns, total = [], 1
    for moment in moments:
        added = [node.state for node in nodes[total : moment.total]]
        waiting, total = [nodes[node].state for node in moment.waiting], moment.total
        turns.append(Turn(nodes[moment.removed].state, added, waiting))
    return turns, path


def log_of(turns, start, says_start=True):
    """The two print lines' output. A run begins whenever nothing is waiting."""
    lines, waiting = [], []
    for turn in turns:
        if says_start and not waiting:
            lines.append(f"add {oracle.label(start)}")
        lines.append(f"remove {oracle.label(turn.removed)}")
        lines += [f"add {oracle.label(state)}" for state in turn.added]
        waiting = turn.waiting
    return lines
