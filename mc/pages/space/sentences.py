"""What the State space page says: about one state, about repeats, and about what is hard."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from mc.course.strategy import repeat_rule
from mc.course.words import ARROWS, Words, count, listed
from mc.pages.space import difficulty
from mc.space import Crossing, Space
from mc.state import State
from mc.trace import Outcome, Trace

MOST_LISTED = 8


def facts(words: Words, space: Space, state: State, hide: bool) -> Iterator[str]:
    if danger := words.danger(state):
        yield f"Unsafe, so no search goes on from here. {danger}."
    elif hide:
        yield "Hidden with the solution."
    else:
        distance, way = space.from_start.get(state), space.way_on(state)
        far = "unreachable" if distance is None else count(distance, "crossing")
        yield f"From the start: {far}"
        yield f"To the goal: {count(len(way) - 1, 'crossing') if way else 'no way'}"
        if way and way[1:]:
            yield f"Best way on: {written(words, list(pairwise(way)))}"


def written(words: Words, route: Sequence[Crossing]) -> str:
    return ", ".join(words.move(here.move_to(there)) + ARROWS[here.boat] for here, there in route)


def on_repeats(words: Words, traces: Mapping[str, Trace]) -> Iterator[str]:
    """`traces` are those of the breadth-first searches."""
    if words.puzzle.is_lost:
        yield f"{words.lost} There is nothing to search."
        return
    if traces["enhanced"].iterations == traces["unchecked"].iterations:
        yield "Here it saves no iterations: the search ends before it removes any state twice."
    else:
        yield "Yes. Every move can be undone, so old states keep coming back."
    for name, trace in traces.items():
        iterations = count(trace.iterations, "iteration")
        effort = {
            Outcome.SOLVED: f"takes {iterations}",
            Outcome.EXHAUSTED: f"shows in {iterations} that there is no solution",
            Outcome.REPEATS: "never ends",
            Outcome.STOPPED: f"is still going after {iterations}",
        }[trace.outcome]
        yield f"The {name} search, which {repeat_rule(name).skips}, {effort}."


def on_difficulty(words: Words, space: Space) -> Iterator[str]:
    if not space.before_goal:
        yield f"{words.lost if space.puzzle.is_lost else 'Nobody has to cross.'} There is no move."
        return
    tally, retreats = difficulty.tally(space), difficulty.retreats(space)
    yield (
        f"From the {count(len(space.before_goal), 'state')} that can come before the goal, people"
        f" can be sent in {count(sum(tally), 'way')}. Unsafe: {tally.unsafe:,}. Only undoing the"
        f" last move: {tally.undoing:,}. That leaves {tally.other:,}."
    )
    ends = [words.state(state) for state in space.dead_ends]
    yield f"Dead ends on the way, where the only safe move is back: {_listed(ends)}."
    if space.crossings is None:
        yield "There is no solution, so every attempt ends by going back or in circles."
    elif retreats.fewest:
        when = f"at crossing {_listed(retreats.forced)}" if retreats.forced else "at some point"
        yield (
            f"In every shortest solution, two or more go back together {when}. That feels like"
            " losing ground, so people avoid it."
        )
    elif space.crossings > 1:
        yield "There is a shortest solution in which only one ever goes back at a time."
    else:
        yield "Everyone fits in the boat, so nobody has to go back."


def _listed(things: Sequence[object]) -> str:
    return listed(things, MOST_LISTED, "; ") or "none"
