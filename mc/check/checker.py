"""From a text to a report. What is outside the closed list gets no verdict."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from mc.check.answer import Answer
from mc.check.paths import cause_of, judge_denial, judge_path
from mc.check.pattern import Pattern
from mc.check.people import People
from mc.check.reader import NO_STATE, Reader
from mc.check.report import MOST_LISTED, Report, Verdict
from mc.check.rules import Ending
from mc.check.text import NOBODY, Group, Row, Text, Unreadable
from mc.check.traces import judge_trace
from mc.course.notation import Notation
from mc.course.settings import Settings
from mc.course.words import Words, listed, sentences
from mc.frontier import STRATEGIES

WHO = ("missionaries", "cannibals")  # by role
USUAL_STRATEGIES = ("simplified", "enhanced")  # the assignment's, and its extra credit
EVERY_SEARCH = tuple(STRATEGIES)
FAULTS = (Verdict.INVALID, Verdict.DIVERGES)
NOTHING_PRINTED = (
    "Nothing was printed. If the program hangs, its output may need flushing: run it with"
    " python -u, or call flush() on the writer."
)
OTHER_KIND = {  # by whether it was checked as a trace
    False: "This is no path, but it is a right order of removals. If you meant that, check it as a"
    " trace. For the path, follow the parents back from the goal.",
    True: "This is no order of removals, but it is a shortest path. If you meant that, check it as"
    " a solution. For a trace, print a line at each removal and each addition.",
}


class Checker:
    """How a course's texts are read. It raises ValueError for a pattern that makes no sense.

    `first` is whose count comes first in a row without labels. `accepted` are the searches whose
    traces pass; by default, the one in the settings.
    """

    def __init__(
        self,
        settings: Settings,
        pattern: str | None = None,
        first: str | None = None,
        accepted: Sequence[str] = (),
    ) -> None:
        self.settings, self.words, self.people = settings, Words(settings), People(settings.cast)
        self.pattern = Pattern(pattern, self.people) if pattern else None
        self.first = WHO.index(first) if first else None
        self.accepted = list(dict.fromkeys(accepted)) or [settings.strategy]

    def check(self, data: bytes, is_trace: bool, broke_off: bool = False) -> Report:
        try:
            return self._judge(Reader(Text(data, broke_off), self.people, self.pattern), is_trace)
        except Unreadable as why:
            return _refused(why)

    def check_all(self, data: bytes, is_trace: bool) -> list[Report]:
        """A log, and a solution that is printed with it. `is_trace` says what a plain list is."""
        try:
            reader = Reader(Text(data), self.people, self.pattern)
        except Unreadable as why:
            return [_refused(why)]
        if not reader.has_operations:
            return [self._judge(reader, is_trace)]
        log, path = self._judge(reader, is_trace=True), self._judge(reader, is_trace=False)
        if not (path.passed or Verdict.UNREADABLE not in (log.verdict, path.verdict)):
            return [log]
        return [log, replace(path, message=sentences(path.message, cause_of(path, log)))]

    def _judge(self, reader: Reader, is_trace: bool) -> Report:
        text = reader.text
        try:
            if text.is_cut and not (is_trace and text.lines):
                raise Unreadable(
                    "It is over the limit of 1 MB. If the program hangs, check its log."
                )
            if not any(text.plain):
                return Report(Verdict.EMPTY, NOTHING_PRINTED)
            if not (rows := reader.rows(is_trace)):
                return self._without_rows(reader, is_trace)
            if reader.denial and not is_trace:
                raise text.refusal(reader.denial, "denies a solution, but there are states too.")
            report = self._in_either_order(reader, rows, is_trace)
        except Unreadable as why:
            return _refused(why)
        is_a_plain_list = rows[0].said.adds is None and len(rows) > 1
        if report.verdict in FAULTS and is_a_plain_list:
            other = self._in_either_order(reader, rows, not is_trace)
            if other.passed:
                return replace(report, message=OTHER_KIND[is_trace], is_the_other_kind=True)
        return report

    def _without_rows(self, reader: Reader, is_trace: bool) -> Report:
        if reader.denial and not is_trace:
            return judge_denial(self.words, reader.text, reader.denial)
        if reader.denial and self.words.puzzle.is_lost:
            return Report(
                Verdict.MATCH, f"{self.words.lost} No search runs.", searches=EVERY_SEARCH
            )
        raise reader.why_no_rows()

    def _in_either_order(self, reader: Reader, rows: list[Row], is_trace: bool) -> Report:
        """Labels, a header, the user or unequal counts settle who comes first; or else we ask."""
        in_order = partial(self._in_order, reader, rows, is_trace)
        if rows[0].said.is_labelled:
            return in_order(None)
        for stated in reader.first_by_header(rows[0].line), self.first:
            if stated is not None:
                return in_order(stated)

        usual = 1 if self.settings.notation is Notation.CANNIBALS_FIRST else 0
        report = in_order(usual)
        if report.verdict not in (*FAULTS, Verdict.UNREADABLE):
            return report
        other = in_order(1 - usual)
        missionaries, cannibals = self.words.puzzle.everyone
        if report.verdict is Verdict.UNREADABLE:
            return other if other.answer and missionaries != cannibals else report
        if report.line and other.reach > report.reach and not report.causes:
            first, second = (self.settings.cast[role].many for role in (usual, 1 - usual))
            why = f"is wrong if {first} come first, but not if {second} do. Say who comes first."
            return replace(_refused(reader.text.refusal(report.line, why)), asks_who_is_first=True)
        return report

    def _in_order(
        self, reader: Reader, rows: list[Row], is_trace: bool, first: int | None
    ) -> Report:
        if first == 1:
            turned = {said: said.turned() for said in {row.said for row in rows}}
            rows = [Row(line, turned[said], more_lines) for line, said, more_lines in rows]
        try:
            answer = Answer(self.words, reader.text, rows, is_trace)
        except Unreadable as why:
            return _refused(why)
        if is_trace:
            denial = reader.denial if reader.denial > rows[-1].line else 0
            is_cut_short = reader.text.is_cut or reader.text.broke_off or reader.half_line > 0
            ending = Ending(denial, is_cut_short)
            report = judge_trace(answer, self.accepted, ending)
        else:
            report = judge_path(answer)
        if report.is_legal and is_trace and reader.half_line:  # it has ended, so nothing was cut
            return _refused(reader.text.refusal(reader.half_line, NO_STATE))
        if not report.is_legal and (doubt := self._doubt(answer, report.reach)):
            return _refused(reader.text.refusal(rows[0].line, doubt))

        kind = "moves" if answer.is_of_moves else "states"
        reading = ["a log" if answer.is_log else f"a list of {kind}"]
        if answer.starts_with_nobody:
            reading.append("goal-first (or starting from the other bank)")
        if first is not None:
            reading.append(f"{self.settings.cast[first].many} first")
        report = replace(report, answer=answer, reading=", ".join(reading))
        return report if report.is_legal or not self.pattern else _with_skipped_lines(report, rows)

    def _doubt(self, answer: Answer, reach: int) -> str:
        """Why the rows may have been meant in another way, so that they must not be blamed."""
        first, is_one_row = answer.rows[0].said, len(answer.rows) == 1 and not answer.is_trace
        if answer.starts_with_nobody:
            return (
                "has nobody on the bank, so it counts the far bank, or the goal comes first."
                " Count the starting bank, and begin with the start."
            )
        if is_one_row and sum(map(bool, answer.text.plain)) > 1:
            return "is the only line that is understood."
        if self.pattern:  # it says what each count is, but it may fit a footer or a second list
            goes_on = not answer.is_trace and answer.puzzle.goal in answer.states[1 : reach + 1]
            return "begins a path that goes on after the goal. Print one path." if goes_on else ""
        if is_one_row and len(first.marks) > 1:
            return "may be two states, or the two banks of one."
        if answer.is_of_moves and first.first(Group.MOVE) in (answer.puzzle.everyone, NOBODY):
            return "may be a move, or a state without the boat's side."
        return ""


def _with_skipped_lines(report: Report, rows: list[Row]) -> Report:
    """A row that a pattern has missed would look like the program's fault."""
    skipped = [line for line in report.ignored_lines() if rows[0].line < line < rows[-1].line]
    lines = f"line{'s' if skipped[1:] else ''} {listed(skipped, MOST_LISTED)}"
    warning = f"The pattern skipped {lines}, among the rows, which may be the cause."
    return replace(report, message=f"{report.message} {warning}") if skipped else report


def _refused(why: Unreadable) -> Report:
    return Report(Verdict.UNREADABLE, str(why), why.line)
