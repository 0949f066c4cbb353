"""A path, a trace and a state space as plain text, for a terminal."""

from collections.abc import Iterator, Sequence

from mc.people import Side, State, count
from mc.puzzle import Puzzle
from mc.space import Space
from mc.trace import Trace
from mc.views import tables, words


def path_text(puzzle: Puzzle, path: Sequence[State]) -> Iterator[str]:
    yield f"{words.describe_puzzle(puzzle)}: solved in {count(len(path) - 1, 'crossing')}."
    yield ""
    digits = len(str(max(puzzle.missionaries, puzzle.cannibals)))
    for number, state in enumerate(path):
        move = "start"
        if number:
            load = str(path[number - 1].move_to(state)).ljust(puzzle.boat)
            move = f"{load} {'-->' if state.boat is Side.RIGHT else '<--'}"
        banks = (
            "{0}: {1:{3}}M {2:{3}}C".format(side.word, *puzzle.bank(state, side), digits)
            for side in Side
        )
        index = str(number).rjust(len(str(len(path) - 1)))
        yield f"{index}. {move:{puzzle.boat + 4}}   {'   '.join(banks)}   boat: {state.boat.word}"


def trace_text(trace: Trace, outcome: str) -> Iterator[str]:
    yield f"{words.describe_puzzle(trace.puzzle)}: the {trace.strategy} search"
    yield ""
    name = words.terms(trace.strategy).name
    digits, label = len(str(trace.iterations)), len(str(trace.puzzle.start))
    for iteration, removed, added, queue, _ in tables.history_rows(trace):
        yield (
            f"{iteration:{digits}}. remove {removed:{label}}   add {added or '-':{3 * label + 4}}"
            f"   {name}: {queue or 'empty'}"
        )
    yield f"\n{outcome}\n{words.counts(trace)}"


def outcome_text(trace: Trace) -> str:
    return f"{words.headline(trace)}. {words.explanation(trace)}".strip()


def space_text(space: Space) -> Iterator[str]:
    yield words.describe_puzzle(space.puzzle)
    yield words.funnel(space)
    yield words.solutions(space)
