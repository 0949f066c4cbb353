"""A box for a program's output, the verdict, and the student's own queue. The text stays text."""

from base64 import b64decode
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any

from mc.check.checker import USUAL_STRATEGIES, WHO, Checker
from mc.check.pattern import LONGEST_PATTERN
from mc.check.report import PRINT_A_LOG, PRINT_A_PATH, Report, Verdict
from mc.check.text import MOST_BYTES, Text, Unreadable, decode, quote
from mc.course.parameters import change
from mc.course.tables import Table, log_lines
from mc.course.words import Words
from mc.pages.check.view import CheckView
from mc.parts import cached
from mc.parts.header.header import Headline
from mc.parts.page import Figure, Page, marks, page_html
from mc.parts.player.own_queue import own_queue
from mc.puzzle import Puzzle
from mc.state import State

MOST_ROWS = 200  # of what was understood
TITLES = {
    Verdict.OPTIMAL: "A shortest solution",
    Verdict.UNSOLVABLE: "Right: there is no solution",
    Verdict.MATCH: "A right search",
    Verdict.VARIANT: "Right, but another search",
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
    reports, about_pattern = _reports(view, data if data.strip() or "file" in entry else None)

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
        is_refused=bool(reports) and _is_refused(reports[0]),
        about_pattern=about_pattern,
        roles=dict(zip(WHO, settings.cast, strict=True)),
        has_figure=figure is not None,
        understood=_understood(reports[0]) if answer and not answer.is_log else None,
        own_line=_own_line(data, reports[0]) if reports else "",
        print_a_log=PRINT_A_LOG,
        print_a_path=PRINT_A_PATH,
        examples={} if reports else _examples(view),
    )
    return Page(view, html, figure, extras)


def _reports(view: CheckView, data: bytes | None) -> tuple[list[Report], str]:
    """The verdicts, and why the pattern is not used, if it is not."""

    def check(pattern: str) -> list[Report]:
        checker = Checker(view.settings, pattern, view.first, [view.strategy, *USUAL_STRATEGIES])
        return [] if data is None else checker.check_all(data, view.kind == "trace")

    try:
        reports = check(view.pattern)
    except ValueError as why:
        return [], f"The pattern is not used: {why}."
    if view.pattern and reports and _is_refused(reports[0]):
        without = check(pattern="")
        if not _is_refused(without[0]):
            return without, "The pattern does not fit this text, which is read without it."
    return reports, ""


def _is_refused(report: Report) -> bool:
    return report.verdict is Verdict.UNREADABLE and not report.asks_who_is_first


def _legal_route(view: CheckView, reports: list[Report]) -> list[State]:
    """A solution's states, up to its first wrong crossing. A trace has no route."""
    if view.hide or view.settings.puzzle.is_lost or not reports:
        return []
    answer = reports[0].answer
    return answer.states[: reports[0].bad] if answer and not answer.is_trace else []


def _understood(report: Report) -> Table:
    """The states that were read, beside their lines. A long answer is shown around its fault."""
    assert report.answer is not None
    answer, first = report.answer, 1 if report.operations else 0
    start = max(0, min((report.bad or 0) - MOST_ROWS // 2, len(answer.states) - MOST_ROWS))
    rows = [
        (
            number,
            answer.words.state(answer.as_written(number - first)),
            answer.line_of(number - first),
            "wrong" if number == report.bad else "",
        )
        for number in range(first, len(answer.states) + first)[start : start + MOST_ROWS]
    ]
    return Table(("Iteration" if first else "Crossing", "State", "Your line", "Note"), rows)


def _own_line(data: bytes, report: Report) -> str:
    """The line for a student to turn into a pattern."""
    if report.answer:
        return quote(report.answer.text.lines[report.answer.line_of(0) - 1], LONGEST_PATTERN)
    return quote(Text(data).lines[report.line - 1], LONGEST_PATTERN) if report.line else ""


def _examples(view: CheckView) -> dict[str, tuple[str, str]]:
    """Each with the change that sets its puzzle. To hide every solution, that puzzle has none."""
    without_a_solution = Puzzle(5, 5) if view.m == 4 else Puzzle(4, 4)
    puzzle = without_a_solution if view.hide else Puzzle(3, 3)
    shown = replace(view.settings, puzzle=puzzle, strategy="enhanced")
    right = replace(shown, hide=False).record()
    runs = {"right": right, "faulty": shown.record_bug("right-bank-unchecked")}
    counts = change(m=puzzle.missionaries, c=puzzle.cannibals, boat=puzzle.boat, first="")
    return {name: (counts, "\n".join(log_lines(Words(shown), run))) for name, run in runs.items()}
