"""From a text to a report. What is outside the closed list gets no verdict."""

from collections.abc import Sequence
from dataclasses import replace

from mc.check.answer import Answer
from mc.check.paths import judge_denial, judge_path
from mc.check.pattern import Pattern
from mc.check.people import People
from mc.check.reader import Reader
from mc.check.report import Report, Verdict
from mc.check.text import NOBODY, Group, Row, Text, Unreadable
from mc.check.traces import judge_trace
from mc.course.notation import Notation
from mc.course.settings import Settings
from mc.course.words import Words

WHO = ("missionaries", "cannibals")  # by role
USUAL_STRATEGIES = ("simplified", "enhanced")  # the assignment's, and its extra credit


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

    def check(self, data: bytes, is_trace: bool) -> Report:
        try:
            text = Text(data)
            if text.is_cut and not (is_trace and text.lines):
                why = "It is over the limit of 1 MB. If the program hangs, check its log."
                raise Unreadable(why)
            if not any(text.plain):
                return Report(Verdict.EMPTY, "Nothing was printed.")
            reader = Reader(text, self.people, self.pattern, is_trace)
            if not reader.rows:
                return self._without_rows(reader)
            if reader.denial and not is_trace:
                raise text.refusal(reader.denial, "denies a solution, but there are states too.")
            return self._in_either_order(reader)
        except Unreadable as why:
            return _refused(why)

    def _without_rows(self, reader: Reader) -> Report:
        if reader.denial and not reader.is_trace:
            return judge_denial(self.words, reader.text, reader.denial)
        if reader.denial and self.words.puzzle.is_lost:
            return Report(Verdict.MATCH, f"{self.words.lost} No search runs.")
        raise reader.why_no_rows()

    def _in_either_order(self, reader: Reader) -> Report:
        """Labels, a header, the user or unequal counts settle who comes first; or else we ask."""
        if reader.rows[0].said.is_labelled:
            return self._in_order(reader, None)
        for stated in reader.first_by_header(), self.first:
            if stated is not None:
                return self._in_order(reader, stated)

        usual = 1 if self.settings.notation is Notation.CANNIBALS_FIRST else 0
        report = self._in_order(reader, usual)
        if report.verdict not in (Verdict.INVALID, Verdict.DIVERGES, Verdict.UNREADABLE):
            return report
        other = self._in_order(reader, 1 - usual)
        missionaries, cannibals = self.words.puzzle.everyone
        if report.verdict is Verdict.UNREADABLE:
            return other if other.answer and missionaries != cannibals else report
        if report.line and other.reach > report.reach and not report.causes:
            first, second = (self.settings.cast[role].many for role in (usual, 1 - usual))
            why = f"is wrong if {first} come first, but not if {second} do. Say who comes first."
            return replace(_refused(reader.text.refusal(report.line, why)), asks_who_is_first=True)
        return report

    def _in_order(self, reader: Reader, first: int | None) -> Report:
        rows = reader.rows
        if first == 1:
            turned = {said: said.turned() for said in {row.said for row in rows}}
            rows = [Row(line, turned[said], more_lines) for line, said, more_lines in rows]
        try:
            answer = Answer(self.words, reader.text, rows, reader.is_trace)
        except Unreadable as why:
            return _refused(why)
        if reader.is_trace:
            report = judge_trace(answer, self.accepted, reader.denial)
        else:
            report = judge_path(answer)
        is_legal = report.passed or report.verdict is Verdict.LONGER
        if not is_legal and (doubt := self._doubt(answer, report.reach)):
            return _refused(reader.text.refusal(rows[0].line, doubt))

        kind = "moves" if answer.is_of_moves else "states"
        reading = ["a log" if answer.is_log else f"a list of {kind}"]
        if answer.starts_with_nobody:
            reading.append("goal-first (or starting from the other bank)")
        if first is not None:
            reading.append(f"{self.settings.cast[first].many} first")
        return replace(report, answer=answer, reading=", ".join(reading))

    def _doubt(self, answer: Answer, reach: int) -> str:
        """Why the rows may have been meant in another way, so that they must not be blamed."""
        first, is_one_row = answer.rows[0].said, len(answer.rows) == 1 and not answer.is_trace
        if answer.starts_with_nobody:
            return "has nobody on the bank. Begin with the start."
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


def _refused(why: Unreadable) -> Report:
    return Report(Verdict.UNREADABLE, str(why), why.line)
