"""How a search turned out, in words."""

from typing import NamedTuple

from mc.course.settings import Settings
from mc.course.strategy import terms
from mc.course.words import Words, count, sentences
from mc.space import Space
from mc.trace import Outcome, Trace


class Result(NamedTuple):
    headline: str  # once the search has ended
    forecast: str  # the same, for a page on which it has yet to run
    counts: str = ""
    explanation: str = ""  # why there is no path, or that it is not the shortest
    truth: str = ""  # the puzzle's answer, if this search does not give it


def result(settings: Settings, trace: Trace) -> Result:
    if trace.outcome is Outcome.HIDDEN:
        return Result("Solution hidden", "Solution hidden")
    name = terms(trace.strategy).name
    counts = (
        f"{count(trace.expanded, 'state')} expanded · {trace.added:,} added"
        f" · longest {name} {trace.peak_queue:,}"
    )
    headline, forecast, explanation = _ending(Words(settings), trace)
    truth = _truth(trace)
    return Result(headline, forecast, counts, sentences(explanation, truth), truth)


def _ending(words: Words, trace: Trace) -> tuple[str, str, str]:
    """The headline, the forecast and the explanation."""
    name, iterations = terms(trace.strategy).name, count(trace.iterations, "iteration")
    match trace.outcome:
        case Outcome.SOLVED:
            crossings = count(trace.crossings or 0, "crossing")
            return f"Solved in {crossings}", f"This search finds {crossings} in {iterations}", ""
        case Outcome.UNSAFE_START:
            headline = "Lost before the first crossing"
            return headline, headline, f"{words.lost} No search runs."
        case Outcome.EXHAUSTED if trace.deepens:
            return (
                "No solution",
                f"No solution: the last run cuts nothing off, after {iterations}",
                f"The run with the limit {trace.limit_at(trace.iterations):,} cut nothing off,"
                " so it followed every path to its end, and none reached the goal.",
            )
        case Outcome.EXHAUSTED:
            return (
                "No solution",
                f"No solution: the {name} empties after {iterations}",
                f"The {name} is empty after {iterations}: every reachable state has been removed,"
                " and none was the goal.",
            )
        case Outcome.REPEATS:
            return (
                "It never ends" if trace.shortest else "No solution: it never ends",
                f"{'This' if trace.shortest else 'No solution: this'} search never ends",
                f"The {name} after iteration {trace.iterations:,} equals the {name} after iteration"
                f" {trace.repeats_iteration:,}. This search remembers nothing else, so it would"
                " repeat those iterations forever and never reach the goal.",
            )
        case Outcome.CUTOFF:
            headline = f"Cut off at depth {trace.depth_limit:,}"
            return (
                headline,
                f"This search is cut off at depth {trace.depth_limit:,}, in {iterations}",
                f"The {name} is empty after {iterations}, but the depth limit cut off"
                f" {count(len(trace.cut_off), 'node')}, so that says nothing about the puzzle.",
            )
        case _:
            return (
                "Stopped at the limit",
                f"This search is stopped after {iterations}",
                f"The search was stopped after adding {count(trace.added, 'state')}, which says"
                " nothing about the puzzle.",
            )


def _truth(trace: Trace) -> str:
    is_unfinished = trace.outcome in (Outcome.STOPPED, Outcome.CUTOFF)
    may_be_longer = trace.outcome is Outcome.SOLVED and trace.newest_first
    if not (is_unfinished or may_be_longer):
        return ""
    if trace.shortest is None:
        return "The enhanced search shows that the goal cannot be reached."
    if len(trace.path or []) == len(trace.shortest):
        return ""
    truth = f"The enhanced search solves it in {count(len(trace.shortest) - 1, 'crossing')}."
    return f"That is not the shortest. {truth}" if trace.path else truth


def funnel(space: Space) -> str:
    safe, reachable = len(space.safe), len(space.from_start)
    return f"{space.combinations:,} combinations → {safe:,} safe → {reachable:,} reachable"


def solutions(space: Space) -> str:
    if space.crossings is None:
        return "No solution"
    number = count(space.shortest_solutions, "shortest solution")
    return f"{number} of {count(space.crossings, 'crossing')}"
