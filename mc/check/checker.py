"""From a text to a report. What is outside the closed list gets no verdict."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from mc.check.answer import Answer, is_log
from mc.check.paths import judge_denial, judge_path
from mc.check.pattern import Pattern
from mc.check.people import People
from mc.check.reader import Reader
from mc.check.report import Report, Verdict
from mc.check.text import Row, Text, Unreadable
from mc.check.traces import judge_trace
from mc.course.notation import Notation
from mc.course.settings import Settings
from mc.course.words import Words
from mc.puzzle import Puzzle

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

    def on(self, puzzle: Puzzle) -> "Checker":
        """The same for another puzzle."""
        other = copy(self)
        other.settings = replace(self.settings, puzzle=puzzle)
        other.words = Words(other.settings)
        return other

    def check(self, data: bytes, is_trace: bool) -> Report:
        return _or_refusal(lambda: self._judge(Text(data), is_trace))

    def _judge(self, text: Text, is_trace: bool) -> Report:
        reader = Reader(text, self.people, self.pattern)
        if not (text.is_cut or any(text.plain)):
            return Report(Verdict.EMPTY, "Nothing was printed.")
        if text.is_cut and not (is_trace and text.lines):
            raise Unreadable("It is over the limit of 1 MB. If the program hangs, check its log.")
        rows = (reader.operations if is_trace else []) or reader.listed
        if not rows:
            return self._without_rows(reader, is_trace)
        if is_trace and not is_log(rows):
            rows = [row for row in rows if not row.said.adds]
        if is_trace and rows[2:] and all(row.said.adds for row in rows):
            raise text.refusal(rows[0].line, "adds a state, but no line says what is removed.")
        if not is_trace and reader.denial:
            raise text.refusal(reader.denial, "denies a solution, but there are states too.")
        return self._in_either_order(reader, rows, is_trace)

    def _without_rows(self, reader: Reader, is_trace: bool) -> Report:
        text = reader.text
        if reader.denial and is_trace and self.words.puzzle.is_lost:
            return Report(Verdict.MATCH, f"{self.words.lost} No search runs.")
        if reader.denial and not is_trace:
            return judge_denial(self.words, text, reader.denial)
        if not is_trace and reader.operations:
            why = "is part of a log, and no path follows. Check it as a trace, or print the path."
            raise text.refusal(reader.operations[0].line, why)
        # The line to name is the first that has a number in it, if there is one.
        line = text.first_line_with(r"\d") or text.first_line_with(r"\S") or 1
        what = "does not fit the pattern" if self.pattern else "is not a state or a move"
        raise text.refusal(line, f"{what}, and no line can be read as one.")

    def _in_either_order(self, reader: Reader, rows: list[Row], is_trace: bool) -> Report:
        """Labels, a header, the user or unequal counts settle who comes first; or else we ask."""
        if rows[0].said.is_labelled:
            return self._in_order(reader, rows, is_trace, None)
        by_header = reader.first_by_header(rows[0])
        if (stated := self.first if by_header is None else by_header) is not None:
            return self._in_order(reader, rows, is_trace, stated)

        usual = 1 if self.settings.notation is Notation.CANNIBALS_FIRST else 0
        report = _or_refusal(lambda: self._in_order(reader, rows, is_trace, usual))
        if report.verdict not in (Verdict.INVALID, Verdict.DIVERGES, Verdict.UNREADABLE):
            return report
        other = _or_refusal(lambda: self._in_order(reader, rows, is_trace, 1 - usual))
        counts_tell = len(set(self.words.puzzle.everyone)) > 1 and report.answer is None
        if counts_tell and other.answer:
            return other
        if report.answer and other.reach > report.reach and not report.causes:
            first, second = (self.settings.cast[role].many for role in (usual, 1 - usual))
            why = f"is wrong if {first} come first, but not if {second} do. Say who comes first."
            message = str(reader.text.refusal(report.line or rows[0].line, why))
            return Report(Verdict.UNREADABLE, message, report.line, asks_who_is_first=True)
        return report

    def _in_order(
        self, reader: Reader, rows: list[Row], is_trace: bool, first: int | None
    ) -> Report:
        if first == 1:
            turned = {said: said.turned() for said in {row.said for row in rows}}
            rows = [Row(row.line, turned[row.said]) for row in rows]
        answer = Answer(self.words, reader.text, rows, is_trace)
        if is_trace:
            report = judge_trace(answer, self.accepted, says_it_ended=bool(reader.denial))
        else:
            report = judge_path(answer)
        if answer.starts_with_nobody and not (report.passed or report.verdict is Verdict.LONGER):
            raise reader.text.refusal(rows[0].line, "has nobody on the bank. Begin with the start.")
        is_alone_among_others = not (rows[1:] or is_trace) and sum(map(bool, reader.text.plain)) > 1
        if is_alone_among_others and not report.passed:
            raise reader.text.refusal(rows[0].line, "is the only line that is understood.")

        kind = "moves" if answer.is_of_moves else "states"
        reading = ["a log" if answer.is_log else f"a list of {kind}"]
        if answer.starts_with_nobody:
            reading.append("goal-first (or starting from the other bank)")
        if first is not None:
            reading.append(f"{self.settings.cast[first].many} first")
        return replace(report, answer=answer, reading=", ".join(reading))


def _or_refusal(judge: Callable[[], Report]) -> Report:
    try:
        return judge()
    except Unreadable as why:
        return Report(Verdict.UNREADABLE, str(why), why.line)
