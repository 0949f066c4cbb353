"""Judge a log, or an order of removals, and find the mistakes that explain it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from mc.bugs import bugs
from mc.check.answer import Answer
from mc.check.follow import Operation, follow
from mc.check.report import Cause, Report, Verdict
from mc.check.sentences import Teller
from mc.course.settings import Settings
from mc.course.strategy import called
from mc.course.words import Words
from mc.frontier import STRATEGIES

LONGEST_EXPLAINED = 5000  # operations before the first wrong one: each suspect costs a search
EXPLAINED_AFTER = 3000  # operations after it, which a cause has to give as well


def is_right(settings: Settings, report: Report) -> bool:
    """Whether the trace in a report is a right one of this search."""
    if not (report.answer and report.operations) or report.answer.conflict:
        return report.passed
    matched, expected, _ = follow(settings.search, report.operations, report.answer.is_log)
    return matched == len(report.operations) and not expected


def judge_trace(answer: Answer, accepted: Sequence[str], says_it_ended: bool) -> Report:
    """It is held against the accepted search that it follows furthest, in its own move order."""
    if answer.puzzle.is_lost:
        message = f"{answer.words.lost} No search should run."
        return Report(Verdict.DIVERGES, message, answer.line_of(0), bad=1)
    kinds = [bool(row.said.adds) for row in answer.rows]
    trace = list(map(cache(Operation), kinds, answer.states))
    sound = trace[: answer.conflict.place] if answer.conflict else trace
    searches = [replace(answer.words.settings, strategy=name) for name in accepted]
    runs = {one: follow(one.search, sound, answer.is_log) for one in searches}
    best = max(runs, key=lambda one: (runs[one].matched, not runs[one].expected))
    matched, expected, _ = runs[best]
    is_all_right, removals = matched == len(trace), kinds[:matched].count(False)

    causes: dict[str, Cause] = {}
    if (expected or not is_all_right) and matched <= LONGEST_EXPLAINED and not answer.conflict:
        for cause in _suspects(searches):
            if _gives(cause, trace[: matched + EXPLAINED_AFTER], answer.is_log, is_all_right):
                causes.setdefault(cause.says, cause)
    if is_all_right and not says_it_ended:  # it may just have been cut short, which proves nothing
        causes = {says: one for says, one in causes.items() if one.bug == "other-goal-test"}
    tied = (
        one.against for one in causes.values() if one.bug and runs[one.against].matched == matched
    )
    best = next(tied, best)

    report = Report(
        Verdict.INCOMPLETE if expected else Verdict.MATCH,
        message="",
        reach=removals,
        held_against=best,
        operations=trace,
        followed=runs[best],
        causes=tuple(causes.values()),
    )
    if not is_all_right:
        is_about_an_addition = kinds[matched] or (expected is not None and expected.adds)
        bad = max(1, removals) if is_about_an_addition else removals + 1
        line = answer.line_of(matched)
        report = replace(report, verdict=Verdict.DIVERGES, line=line, bad=bad, reach=bad - 1)
    return Teller(report, answer, runs).tell()


def _gives(cause: Cause, trace: list[Operation], is_log: bool, stops_early: bool) -> bool:
    matched, expected, _ = follow(cause.search, trace, is_log)
    has_to_end = stops_early or cause.bug == "other-goal-test"
    return matched == len(trace) and not (has_to_end and expected)


def _suspects(accepted: list[Settings]) -> Iterator[Cause]:
    course, words = accepted[0], Words(accepted[0])
    for name, bug in bugs(course.puzzle).items():
        says, look = words.about_bug(bug.says), words.about_bug(bug.look)
        yield from (Cause(says, look, one, bug.make(one.search), name) for one in accepted)
    for name in STRATEGIES:
        other = replace(course, strategy=name)
        yield Cause(f"the program runs {called(name)}", "", other, other.search)
