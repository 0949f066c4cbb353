"""What an iteration does besides trying moves: which lines run, and what the player says."""

from typing import NamedTuple

from mc.course.strategy import terms_of
from mc.course.words import Words, sentences
from mc.search import GoalTest
from mc.trace import Outcome, Trace

NO_SEARCH = "None: no search runs."


class Script(NamedTuple):
    """Most iterations are alike, so a whole search has only a few of these."""

    before: tuple[str, ...]  # the lines of the pseudocode that run before the moves are tried
    after: tuple[str, ...]
    marked: tuple[str, ...]  # all the lines that run, besides those of its moves
    opens: str = ""  # said before what was removed
    ends: str = ""  # and after what was added
    if_none_added: str = ""
    at_line: dict[str, str] | None = None  # said in fine steps, when one of these lines is reached
    no_moves: str = ""  # said in place of the moves, if none is tried
    limit: int | None = None  # the depth limit in force


class Kind(NamedTuple):
    """All that sets one iteration's script apart from another's."""

    run: int
    opens_run: bool  # a later one than the first
    is_cut_off: bool
    ends_run: bool  # with another to follow
    is_last: bool


def scripts(words: Words, trace: Trace, is_right: bool) -> tuple[list[Script], list[int]]:
    """The different scripts, and for each step the number of its own."""
    runs = {iteration: run for run, iteration in enumerate(trace.run_starts) if run}
    numbers: dict[tuple[int, bool, bool, bool, bool], int] = {}
    by_step, run, last = [0], 0, trace.iterations
    for iteration, node in enumerate(trace.removed, start=1):
        run = runs.get(iteration, run)
        opens, ends = iteration in runs, iteration + 1 in runs
        kind = run, opens, node in trace.cut_off, ends, iteration == last  # quicker than a `Kind`
        by_step.append(numbers.setdefault(kind, len(numbers) + 1))
    different = [_iteration(words, trace, Kind(*kind), is_right) for kind in numbers]
    return [_start(trace), *different], by_step


def _start(trace: Trace) -> Script:
    setting_up, limit = ("first-test", "limit", "start"), 0 if trace.deepens else trace.depth_limit
    if not trace.added and trace.path:
        opens = "The start is the goal, so nothing is added."
        return Script((), (), ("first-test",), opens, no_moves=NO_SEARCH, limit=limit)
    if trace.outcome is Outcome.UNSAFE_START:
        opens = "The start is unsafe, so nothing is added."
        lines = (*setting_up, "ended", "give-up")
        return Script((), (), lines, opens, no_moves=NO_SEARCH, limit=limit)
    opens = f"The start state is in the {terms_of(trace).name}."
    begin = "Drag the slider, or press → or Run."
    if not trace.iterations:
        begin = "The search is hidden."
    if trace.deepens:
        opens += " The first run has the limit 0."
    return Script((), (), setting_up, opens, no_moves=begin, limit=limit)


def _iteration(words: Words, trace: Trace, kind: Kind, is_right: bool) -> Script:
    tests_early = trace.goal_test is GoalTest.GENERATED
    meets_goal = kind.is_last and trace.outcome is Outcome.SOLVED
    opening = ["limit", "start"] if kind.opens_run else []
    before = [*opening, "remove"] if tests_early else [*opening, "remove", "test"]
    no_moves = ends = ""
    marked = ["while", *before, "cut"]
    if kind.is_cut_off:
        before.append("cut")
        no_moves, ends = "None: it is at the depth limit.", "It is cut off."
    if meets_goal and not tests_early:
        marked.remove("cut")
        no_moves = "None: it is the goal."

    after = []
    if kind.ends_run or (kind.is_last and trace.outcome in (Outcome.EXHAUSTED, Outcome.CUTOFF)):
        after = ["while", "give-up"] if trace.deepens else ["ended"]
    elif kind.is_last and trace.outcome in (Outcome.REPEATS, Outcome.STOPPED):
        after = ["while"]
    if kind.ends_run:
        ends = sentences(ends, "This run is over.")
    elif kind.is_last:
        ends = sentences(ends, _ending(words, trace, is_right))
    return Script(
        tuple(before),
        tuple(after),
        (*marked, *after),
        opens=f"New run, with the limit {kind.run}." if kind.opens_run else "",
        ends=ends,
        if_none_added="" if ends else "Added nothing.",
        at_line={"test": "It is not the goal.", "cut": "It is cut off."},
        no_moves=no_moves,
        limit=kind.run if trace.deepens else trace.depth_limit,
    )


def _ending(words: Words, trace: Trace, is_right: bool) -> str:
    """Only a right search can tell that the puzzle has no solution."""
    name = terms_of(trace).name
    match trace.outcome:
        case Outcome.SOLVED if trace.goal_test is GoalTest.GENERATED:
            return f"A move leads to the goal, {words.state(trace.puzzle.goal)}: stop."
        case Outcome.SOLVED:
            return "It is the goal."
        case Outcome.REPEATS:
            return f"The same {name} as after iteration {trace.repeats_iteration}: it never ends."
        case Outcome.CUTOFF:
            return "No goal within the depth limit."
        case Outcome.STOPPED:
            return "Stopped: too many states."
        case Outcome.HIDDEN:
            return "The rest is hidden."
        case Outcome.LOGGED:
            return "The log is played up to here."
    why = "This run cut nothing off" if trace.deepens else f"The {name} is empty"
    return f"{why}: no solution." if is_right else f"{why}."
