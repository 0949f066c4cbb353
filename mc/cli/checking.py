"""The commands that judge what one program printed."""

import sys
from argparse import Namespace
from pathlib import Path

from mc.check.checker import Checker
from mc.check.report import Report, Verdict, print_this
from mc.check.text import MOST_BYTES
from mc.cli.output import BAD_INPUT, NO, YES, Output, as_json, as_lines
from mc.course.settings import Settings


def check(options: Namespace, settings: Settings) -> Output:
    report = _judge(options, settings, is_trace=False)
    return _output(
        options,
        report,
        crossings=report.crossings,
        first_bad_crossing=report.bad,
        goal_first=report.goal_first,
    )


def check_trace(options: Namespace, settings: Settings) -> Output:
    report = _judge(options, settings, is_trace=True)
    return _output(
        options,
        report,
        first_bad_iteration=report.bad,
        strategy=report.held_against and report.held_against.strategy,
        bugs=[cause.bug for cause in report.causes if cause.bug],
    )


def read(name: str) -> bytes:
    """One byte over the limit is enough to tell that there is more."""
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _judge(options: Namespace, settings: Settings, is_trace: bool) -> Report:
    checker = Checker(settings, options.pattern, options.first, options.accepted or ())
    return checker.check(read(options.file), is_trace)


def _output(options: Namespace, report: Report, **facts: object) -> Output:
    is_refused = report.verdict is Verdict.UNREADABLE
    status = YES if report.passed else BAD_INPUT if is_refused else NO
    if options.format == "json":
        text = as_json(
            verdict=report.verdict,
            **facts,
            line=report.line,
            message=report.message,
            reading=report.reading or None,
            ignored_lines=report.ignored_lines(),
            pattern=options.pattern,
        )
        return Output(status, text, [Path(options.file)])

    lines = [f"{report.verdict}: {report.message}", report.if_it_hangs, report.how_read()]
    if report.asks_who_is_first:
        lines.append("Add --first missionaries, or --first cannibals.")
    elif is_refused and report.line:
        lines.append(print_this(options.command == "check-trace"))
    elif report.wants_a_log:
        lines.append(f"{report.wants_a_log} {print_this(is_trace=True)}")
    return Output(status, as_lines(filter(None, lines)), [Path(options.file)])
