"""Sentences about a puzzle and a search, shared by the pages, hand-outs and command line."""

from typing import NamedTuple

from mc.frontier import Repeat, Strategy
from mc.people import Side, State, count
from mc.puzzle import Puzzle
from mc.space import Space
from mc.trace import Outcome, Trace

STATE_KEY = "A state reads: missionaries and cannibals on the left bank, then the boat's side."


class Terms(NamedTuple):
    """What a strategy calls its container and its ends."""

    name: str
    front: str  # where states are removed
    back: str  # the other end
    entry: str  # where states are added


def terms(strategy: Strategy) -> Terms:
    if strategy.newest_first:
        return Terms("stack", "top", "bottom", "top")
    return Terms("queue", "front", "rear", "rear")


class RepeatWords(NamedTuple):
    skips: str
    unless: str
    why_skipped: str


REPEAT_WORDS = {
    Repeat.IN_QUEUE_NOW: RepeatWords(
        "skips states in the queue now", "unless it is in the queue now", "already in the queue"
    ),
    Repeat.EVER_ADDED: RepeatWords(
        "skips states ever added", "unless it was ever added", "it was added before"
    ),
    Repeat.NOTHING: RepeatWords("skips nothing", "even if it is a repeat", ""),
}


def skips(strategy: Strategy) -> str:
    """One line on what sets a strategy apart."""
    order = "takes the newest, " if strategy.newest_first else ""
    return order + REPEAT_WORDS[strategy.repeat].skips


def pseudocode(strategy: Strategy) -> dict[str, str]:
    """The loop of `mc.search.search` in words, each line under a name."""
    name, front, _, entry = terms(strategy)
    return {
        "start": f"put the start state in the {name}",
        "while": f"while the {name} is not empty:",
        "remove": f"  remove the state at the {front}",
        "test": "  if it is the goal: stop",
        "add": f"  add each safe next state at the {entry},\n"
        f"    {REPEAT_WORDS[strategy.repeat].unless}",
    }


def describe_puzzle(puzzle: Puzzle) -> str:
    missionaries = count(puzzle.missionaries, "missionary", "missionaries")
    rule = " with the boat rule" if puzzle.boat_rule else ""
    return f"{missionaries}, {count(puzzle.cannibals, 'cannibal')}, a boat for {puzzle.boat}{rule}"


def describe_state(puzzle: Puzzle, state: State) -> str:
    left, right = (puzzle.bank(state, side).words for side in Side)
    return f"Left bank: {left}. Right bank: {right}. Boat on the {state.boat.word}."


def describe_crossing(here: State, there: State) -> str:
    move = here.move_to(there)
    return f"{move.words} {'crosses' if move.size == 1 else 'cross'} to the {there.boat.word}"


def arrow(departure: Side) -> str:
    return "→" if departure is Side.LEFT else "←"


def headline(trace: Trace) -> str:
    return {
        Outcome.SOLVED: f"Solved in {count(trace.crossings or 0, 'crossing')}",
        Outcome.EXHAUSTED: "No solution",
        Outcome.REPEATS: "No solution: it never ends",
        Outcome.STOPPED: "Stopped at the limit",
        Outcome.UNSAFE_START: "Lost before the first crossing",
    }[trace.outcome]


def counts(trace: Trace) -> str:
    return (
        f"{count(trace.iterations, 'iteration')} · {count(trace.added, 'state')} added"
        f" · longest {terms(trace.strategy).name} {trace.peak_queue:,}"
    )


def unsafe_start(puzzle: Puzzle) -> str:
    return f"The start is already unsafe. {puzzle.danger(puzzle.start)}."


def explanation(trace: Trace) -> str:
    """What the headline leaves unsaid: why there is no path, or that a shorter one exists."""
    match trace.outcome:
        case Outcome.UNSAFE_START:
            return f"{unsafe_start(trace.puzzle)} No search runs."
        case Outcome.EXHAUSTED:
            return (
                f"The {terms(trace.strategy).name} is empty after"
                f" {count(trace.iterations, 'iteration')}: every reachable state has been"
                " removed, and none was the goal."
            )
        case Outcome.REPEATS:
            return (
                f"The queue after iteration {trace.iterations:,} equals the queue after iteration"
                f" {trace.repeats_iteration:,}. This search remembers nothing else, so it would"
                " repeat those iterations forever and never reach the goal."
            )
        case Outcome.STOPPED:
            return (
                f"The search was stopped after adding {count(trace.added, 'state')}, which says"
                f" nothing about the puzzle. {_true_answer(trace)}"
            )
    if trace.strategy.newest_first and len(trace.path or []) > len(trace.shortest or []):
        return f"A stack need not find a shortest path. {_true_answer(trace)}"
    return ""


def _true_answer(trace: Trace) -> str:
    if trace.shortest is None:
        return "The enhanced search shows that there is no solution."
    return f"The enhanced search solves it in {count(len(trace.shortest) - 1, 'crossing')}."


def funnel(space: Space) -> str:
    safe, reachable = len(space.safe), len(space.from_start)
    return f"{space.combinations:,} combinations → {safe:,} safe → {reachable:,} reachable"


def solutions(space: Space) -> str:
    if space.crossings is None:
        return "No solution"
    number = count(space.shortest_solutions, "shortest solution")
    return f"{number} of {count(space.crossings, 'crossing')}"
