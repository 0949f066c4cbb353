"""Judge a path, by replaying it under the rules."""

from functools import lru_cache
from itertools import pairwise

from mc.check.answer import Answer
from mc.check.report import Report, Verdict
from mc.check.text import Text
from mc.course.words import Words, capital, count, sentences
from mc.puzzle import Puzzle
from mc.search import solve

LOG_AS_PATH = {  # by whether the operations are additions
    True: "The path is just the log's additions, in order. So all paths share one list: give each"
    " new state a copy of its own.",
    False: "The path is just the log's removals, in order. So the visits are printed: follow the"
    " parents back from the goal instead.",
}


@lru_cache(maxsize=64)  # a class hands in the same few puzzles many times
def shortest(puzzle: Puzzle) -> int | None:
    path = solve(puzzle)
    return len(path) - 1 if path else None


def judge_path(answer: Answer) -> Report:
    words, puzzle, states = answer.words, answer.puzzle, answer.states
    if puzzle.is_lost:
        why = f"{words.lost} So there is no solution."
        return Report(Verdict.INVALID, why, answer.line_of(0), bad=0)
    if broken := _first_fault(answer):
        bad, line, why = broken
        which = f"Crossing {bad:,}" if bad else "The start"
        message = f"{which}, on {answer.text.cite(line)}, is not allowed. {why}."
        return Report(Verdict.INVALID, message, line, bad, reach=max(0, bad - 1))

    made, best, may_tell = len(states) - 1, shortest(puzzle), not words.settings.hide
    crossings = count(made, "crossing")
    if states[-1] != puzzle.goal:
        stops = f"after {crossings} it stops at {words.state(states[-1])}, short of the goal"
        hopeless = "This puzzle has no solution." if best is None and may_tell else ""
        verdict, message = Verdict.INCOMPLETE, sentences(f"Legal so far, but {stops}.", hopeless)
    elif made == best:
        legal = f"Legal in {crossings}" if may_tell else "Legal"
        verdict, message = Verdict.OPTIMAL, f"{legal}, and no solution is shorter."
    else:
        better = f"the shortest takes {best}" if may_tell else "a shorter solution exists"
        verdict, message = Verdict.LONGER, f"Legal in {crossings}, but {better}."
    return Report(verdict, message, reach=made)


def _first_fault(answer: Answer) -> tuple[int, int, str] | None:
    """The first crossing that is wrong, its line, and why."""
    crossings, conflict = list(pairwise(answer.states)), answer.conflict
    if conflict:
        crossings = crossings[: max(0, conflict.place - 1)]
    for crossing in dict.fromkeys(crossings):  # each different one, in order
        if why := answer.words.objection(*crossing):
            place = crossings.index(crossing) + 1
            return place, answer.line_of(place), why
    return conflict


def cause_of(path: Report, log: Report) -> str:
    """Why a path is wrong, if it only repeats the log's additions, or its removals."""
    if not path.answer or path.verdict is not Verdict.INVALID:
        return ""
    printed = [state[:2] for state in path.answer.states]
    for adds, cause in LOG_AS_PATH.items():
        logged = [state[:2] for did_add, state in log.operations if did_add == adds]
        if logged in (printed, printed[1:], printed[:-1]):  # it may lack the start, or the goal
            return cause
    return ""


def judge_denial(words: Words, text: Text, line: int) -> Report:
    """The verdict on a text that says that there is no solution."""
    best, reading = shortest(words.puzzle), "saying that there is no solution"
    if best is None:
        message = "It says that there is no solution, and there is none."
        return Report(Verdict.UNSOLVABLE, message, reading=reading)
    length = "" if words.settings.hide else f" in {count(best, 'crossing')}"
    message = (
        f"{capital(text.cite(line))} says that there is no solution, but there is one{length}."
    )
    return Report(Verdict.MISSED, message, line, reading=reading)
