"""A path and a trace as lines for a terminal."""

from collections.abc import Iterator, Sequence

from mc.course.result import Result, result
from mc.course.settings import Settings
from mc.course.strategy import called, repeat_rule, terms
from mc.course.tables import history_rows
from mc.course.words import SIDES, Words, count
from mc.search import GoalTest
from mc.state import Side, State
from mc.trace import Trace


def path_lines(words: Words, path: Sequence[State]) -> Iterator[str]:
    puzzle = words.puzzle
    yield f"{words.setup}: solved in {count(len(path) - 1, 'crossing')}."
    yield ""
    digits = len(str(max(puzzle.missionaries, puzzle.cannibals)))

    def bank(state: State, side: Side) -> str:
        people = zip(puzzle.bank(state, side), words.cast, strict=True)
        return f"{SIDES[side]}: " + " ".join(f"{n:{digits}}{role.letter}" for n, role in people)

    for number, state in enumerate(path):
        move = "start"
        if number:
            load = words.move(path[number - 1].move_to(state)).ljust(puzzle.boat)
            move = f"{load} {'-->' if state.boat is Side.RIGHT else '<--'}"
        index = str(number).rjust(len(str(len(path) - 1)))
        banks = "   ".join(bank(state, side) for side in Side)
        yield f"{index}. {move:{puzzle.boat + 4}}   {banks}   boat: {SIDES[state.boat]}"


def trace_lines(settings: Settings, trace: Trace, has_bug: bool = False) -> Iterator[str]:
    """A search with a mistake is described as it was meant, so that a class can find the bug."""
    words, name = Words(settings), terms(trace.strategy).name
    yield f"{words.setup}: {called(trace.strategy, trace.depth_limit)}"
    tests_early = settings.goal_test is GoalTest.GENERATED
    early = ", and tests for the goal on generation" if tests_early else ""
    yield f"It {repeat_rule(trace.strategy).skips}{early}."
    yield ""
    digits, width = len(str(trace.iterations)), words.width
    for row in history_rows(words, trace):
        if trace.deepens and not row.depth:
            yield f"Depth limit {row.limit}"
        added = "cut off" if row.cut_off else f"add {row.added or '-'}"
        yield (
            f"{row.iteration:{digits}}. remove {row.removed:{width}}   depth {row.depth:<2}"
            f"   parent {row.parent or '-':{width}}   {added:{3 * width + 8}}"
            f"   {name}: {row.queue or 'empty'}"
        )
    told = result(settings, trace)
    yield ""
    yield f"{told.headline}." if has_bug else outcome(told)
    yield f"{count(trace.iterations, 'iteration')} · {told.counts}"


def outcome(result: Result) -> str:
    return f"{result.headline}. {result.explanation}".strip()
