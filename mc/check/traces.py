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


def judge_trace(answer: Answer, accepted: Sequence[str], denial: int) -> Report:
    """It is held against the accepted search that it follows furthest, in its own move order.

    `denial` is the line that says that there is no solution, if any does.
    """
    if answer.puzzle.is_lost:
        message = f"{answer.words.lost} No search should run."
        return Report(Verdict.DIVERGES, message, answer.line_of(0), bad=1)
    kinds = [bool(row.said.adds) for row in answer.rows]
    trace = list(map(cache(Operation), kinds, answer.states))
    sound = trace[: answer.conflict.place] if answer.conflict else trace
    searches = [replace(answer.words.settings, strategy=name) for name in accepted]
    runs = {one: follow(one.search, sound, answer.is_log) for one in searches}
    matched = max(run.matched for run in runs.values())
    furthest = [one for one in searches if runs[one].matched == matched]
    finished = [one for one in furthest if matched == len(trace) and not runs[one].expected]

    causes = [] if finished else _causes(answer, searches, trace, matched, bool(denial))
    blamed = [cause.against for cause in causes if cause.bug and cause.against in furthest]
    best = (finished or blamed or furthest)[0]
    _, expected, last = runs[best]
    report = Report(
        Verdict.MATCH if finished else Verdict.INCOMPLETE,
        message="",
        reach=kinds[:matched].count(False),
        held_against=best,
        operations=trace,
        followed=runs[best],
        causes=tuple(causes),
    )
    if matched < len(trace):
        is_about_an_addition = kinds[matched] or (expected and expected.adds)
        bad = max(1, report.reach) if is_about_an_addition else report.reach + 1
        line = answer.line_of(matched)
        report = replace(report, verdict=Verdict.DIVERGES, line=line, bad=bad, reach=bad - 1)
    elif finished and last and last.goal and denial > answer.rows[-1].line:
        report = replace(report, verdict=Verdict.MISSED)
    return Teller(report, answer, runs).tell()


def _causes(
    answer: Answer, accepted: list[Settings], trace: list[Operation], matched: int, has_ended: bool
) -> list[Cause]:
    """The suspects that give the trace, of which so many operations are right."""
    if answer.conflict or matched > LONGEST_EXPLAINED:
        return []
    stops_early, trace = matched == len(trace), trace[: matched + EXPLAINED_AFTER]
    causes: dict[str, Cause] = {}
    for cause in _suspects(accepted):
        is_other_test = cause.bug == "other-goal-test"
        if stops_early and not has_ended and not is_other_test:
            continue  # the trace may just have been cut short, which proves nothing
        theirs = follow(cause.search, trace, answer.is_log)
        has_to_end = stops_early or is_other_test
        if theirs.matched == len(trace) and not (has_to_end and theirs.expected):
            causes.setdefault(cause.says, cause)
    return list(causes.values())


def _suspects(accepted: list[Settings]) -> Iterator[Cause]:
    course, words = accepted[0], Words(accepted[0])
    for name, bug in bugs(course.puzzle).items():
        says, look = words.about_bug(bug.says), words.about_bug(bug.look)
        yield from (Cause(says, look, one, bug.make(one.search), name) for one in accepted)
    for name in STRATEGIES:
        other = replace(course, strategy=name)
        yield Cause(f"the program runs {called(name)}", "", other, other.search)
