"""A box for a program's output, the verdict, and the student's own queue. The text stays text."""

from base64 import b64decode
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any

from mc.check.checker import USUAL_STRATEGIES, WHO, Checker
from mc.check.pattern import LONGEST_PATTERN
from mc.check.reader import Reader
from mc.check.report import PRINT_A_LOG, PRINT_A_PATH, Report, Verdict
from mc.check.text import MOST_BYTES, Text, Unreadable, decode, quote
from mc.course.tables import Table, log_lines
from mc.course.words import Words
from mc.pages.check.replay import own_queue, replaying
from mc.pages.check.view import CheckView
from mc.pages.compare.view import CompareView
from mc.pages.search.view import SearchView
from mc.parts import cached
from mc.parts.header.header import Headline
from mc.parts.page import Figure, Page, marks, page_html
from mc.puzzle import Puzzle
from mc.state import State

MOST_ROWS = 200  # of what was understood
TITLES = {
    Verdict.OPTIMAL: "A shortest solution",
    Verdict.UNSOLVABLE: "Right: there is no solution",
    Verdict.MATCH: "A right search",
    Verdict.LONGER: "Legal, but not the shortest",
    Verdict.INCOMPLETE: "Right so far, but unfinished",
    Verdict.UNREADABLE: "No verdict yet",
    Verdict.EMPTY: "The file is empty",
    Verdict.MISSED: "There is a solution",
    Verdict.INVALID: "A crossing breaks a rule",
    Verdict.DIVERGES: "The search goes wrong",
}


def show(view: CheckView, entry: dict[str, Any] | None = None) -> Page:
    """`entry` is what `entry.js` sent: its number, and the text in the box or a file's bytes."""
    settings, entry = view.settings, entry or {}
    extras = {"heard": entry.get("number", 0)}
    data = entry.get("text", "").encode(errors="replace")
    if "file" in entry:
        data = b64decode(entry["file"])
        with suppress(Unreadable):  # the report says why
            extras["text"] = decode(data)

    reports, bad_pattern = [], ""
    try:
        checker = Checker(settings, view.pattern, view.first, [view.strategy, *USUAL_STRATEGIES])
        reports = _reports(checker, data, view.kind) if data.strip() or "file" in entry else []
    except ValueError as why:
        bad_pattern = f"The pattern is not used: {why}."

    figure, answer = None, reports[0].answer if reports else None
    if answer and answer.is_log and (player := own_queue(reports[0])):
        figure = Figure(player)
    elif route := _legal_route(view, reports):
        extras |= marks(cached.diagram(settings), set(pairwise(route)), route[-1])
        figure = cached.lone_diagram(settings, "here")
    html = page_html(
        view.without_live(),
        Headline("Check your program", Words(settings).setup),
        limits={"bytes": MOST_BYTES, "pattern": LONGEST_PATTERN},
        reports=reports,
        titles=TITLES,
        bad_pattern=bad_pattern,
        roles=dict(zip(WHO, settings.cast, strict=True)),
        links=_links(view, reports[0]) if reports else {},
        has_figure=figure is not None,
        understood=_understood(reports[0]) if answer and not answer.is_log else None,
        own_line=_own_line(data, reports[0]) if reports else "",
        print_a_log=PRINT_A_LOG,
        print_a_path=PRINT_A_PATH,
        examples={} if reports else _examples(view),
    )
    return Page(view, html, figure, extras)


def _reports(checker: Checker, data: bytes, kind: str) -> list[Report]:
    """A log is known by its operations. A solution that is printed with it is judged too."""
    with suppress(Unreadable):  # the report says why
        if not Reader(Text(data), checker.people, checker.pattern).operations:
            return [checker.check(data, is_trace=kind == "trace")]
    log, path = checker.check(data, is_trace=True), checker.check(data, is_trace=False)
    is_sure = path.passed or Verdict.UNREADABLE not in (log.verdict, path.verdict)
    return [log, path] if is_sure else [log]


def _legal_route(view: CheckView, reports: list[Report]) -> list[State]:
    """A solution's states, up to its first wrong crossing. A trace has no route."""
    if view.hide or view.settings.puzzle.is_lost or not reports:
        return []
    answer = reports[0].answer
    return answer.states[: reports[0].bad] if answer and not answer.is_trace else []


def _links(view: CheckView, report: Report) -> dict[str, str]:
    """Removals alone cannot be played here, but they may be exactly a run of the app's."""
    links, against, trace = {}, report.held_against, report.operations
    if not (against and report.answer) or report.answer.is_log:
        return {}
    if report.passed and (order := replaying(against, against.search, "", trace)):
        replay = SearchView.of(view, strategy=against.strategy)
        links["Replay your own search"] = replay.borrowing(order).link
    for cause in report.causes:
        theirs = cause.against.for_bug(cause.bug) if cause.bug else cause.against
        if order := replaying(theirs, cause.search, cause.bug, trace):
            pair = CompareView.of(view, left=theirs.strategy, bug=cause.bug)
            if not cause.bug:
                pair = replace(pair, left=against.strategy, right=theirs.strategy)
            links[f"Watch it beside the right search: {cause.says}"] = pair.borrowing(order).link
    return links


def _understood(report: Report) -> Table:
    """The states that were read, beside their lines. A long answer is shown around its fault."""
    assert report.answer is not None
    answer, first = report.answer, 1 if report.operations else 0
    start = max(0, min((report.bad or 0) - MOST_ROWS // 2, len(answer.states) - MOST_ROWS))
    rows = [
        (
            number,
            answer.words.state(state),
            answer.line_of(number - first),
            "wrong" if number == report.bad else "",
        )
        for number, state in enumerate(answer.states[start : start + MOST_ROWS], start + first)
    ]
    return Table(("Iteration" if first else "Crossing", "State", "Your line", "Note"), rows)


def _own_line(data: bytes, report: Report) -> str:
    """The line for a student to turn into a pattern."""
    if report.answer:
        return quote(report.answer.text.lines[report.answer.line_of(0) - 1], LONGEST_PATTERN)
    return quote(Text(data).lines[report.line - 1], LONGEST_PATTERN) if report.line else ""


def _examples(view: CheckView) -> dict[str, str]:
    classic = replace(view.settings, puzzle=Puzzle(), strategy="enhanced")
    runs = {"right": classic.record(), "faulty": classic.record_bug("right-bank-unchecked")}
    return {name: "\n".join(log_lines(Words(classic), run)) for name, run in runs.items()}
