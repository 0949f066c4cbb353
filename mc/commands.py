"""One function a command. Each imports what only it needs, so that `solve` starts at once."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from mc import search
from mc.frontier import Strategy
from mc.progress import progress
from mc.puzzle import DRAWING_LIMITS, Puzzle
from mc.space import Space
from mc.trace import DEFAULT_LIMIT, record
from mc.views import plain, tables

if TYPE_CHECKING:
    from mc.exercises.report import Report

Command = Callable[[Namespace], int]
YES, NO, BAD_INPUT = 0, 1, 2


def solve(options: Namespace) -> int:
    """Print a shortest solution."""
    puzzle = _puzzle(options)
    with progress(puzzle):
        path = search.solve(puzzle)
    if options.format == "json":
        _print_json(crossings=len(path) - 1 if path else None, path=path)
    elif options.format == "csv":
        print(tables.path_csv(puzzle, path or []), end="")
    elif path:
        _print_lines(plain.path_text(puzzle, path))
    if not path and options.format != "json":
        why = plain.outcome_text(record(puzzle, Strategy.ENHANCED))
        print(why, file=sys.stdout if options.format == "text" else sys.stderr)
    return YES if path else NO


def trace(options: Namespace) -> int:
    """Print what a search does at each iteration."""
    puzzle = _puzzle(options)
    if options.format == "html" and (options.limit or 0) > DEFAULT_LIMIT:
        raise ValueError(f"--limit can be at most {DEFAULT_LIMIT:,} for html")
    with progress(puzzle):
        run = record(puzzle, options.strategy, options.limit)
        outcome = plain.outcome_text(run) if options.format == "text" else ""
    if options.format == "json":
        steps = map(run.step, range(1, run.iterations + 1))
        _print_json(
            outcome=run.outcome,
            iterations=run.iterations,
            added=run.added,
            peak_queue=run.peak_queue,
            crossings=run.crossings,
            repeats_iteration=run.repeats_iteration,
            steps=[{"removed": step.removed, "added": step.added} for step in steps],
        )
    elif options.format == "csv":
        print(tables.history_csv(run), end="")
    elif options.format == "html":
        from mc.views.diagram import Diagram
        from mc.views.handouts import player_file

        print(player_file(run, Diagram(Space(puzzle))), end="")
    else:
        _print_lines(plain.trace_text(run, outcome))
    return YES if run.path else NO


def space(options: Namespace) -> int:
    """Count the states, or draw them."""
    whole = Space(_puzzle(options))
    with progress(whole.puzzle):
        safe, solutions = len(whole.safe), whole.shortest_solutions
    if options.format == "json":
        _print_json(
            states=whole.combinations,
            safe=safe,
            reachable=len(whole.from_start),
            crossings=whole.crossings,
            shortest_solutions=solutions,
        )
    elif options.format == "text":
        _print_lines(plain.space_text(whole))
    else:
        from mc.views.diagram import Diagram

        diagram, route = Diagram(whole), list(pairwise(whole.solution(1) if solutions else []))
        print(diagram.dot(route) if options.format == "dot" else diagram.svg(route), end="")
    return YES if solutions else NO


def check(options: Namespace) -> int:
    """Judge the solution that a program printed."""
    from mc.exercises.check import check_solution

    puzzle, data = _puzzle(options), _read(options.file)
    with progress(puzzle):
        report = check_solution(puzzle, data, options.first)
    return _print_report(options, report, crossings=report.crossings, first_bad_crossing=report.bad)


def check_trace(options: Namespace) -> int:
    """Judge the order in which a program removed states."""
    from mc.exercises.check_trace import check_trace as judge

    puzzle, data = _puzzle(options), _read(options.file)
    with progress(puzzle):
        report = judge(puzzle, data, options.strategy, options.first)
    iteration = None if report.bad is None else report.bad + 1
    return _print_report(options, report, first_bad_iteration=iteration)


def worksheet(options: Namespace) -> int:
    """Write a worksheet to print, with its answer key."""
    from mc.views import handouts

    print(handouts.worksheet(record(_puzzle(options), options.strategy)), end="")
    return YES


def serve(options: Namespace) -> int:
    """Start the app."""
    from mc.ui.serve import run

    run(options.host, options.port)
    return YES


def _puzzle(options: Namespace) -> Puzzle:
    puzzle = Puzzle(options.missionaries, options.cannibals, options.boat, options.boat_rule)
    if options.format in ("html", "dot", "svg"):
        DRAWING_LIMITS.check(puzzle, f" for {options.format}")
    return puzzle


def _read(name: str) -> bytes:
    """One byte more than the limit is enough to refuse a file, however large."""
    from mc.exercises.text import MOST_BYTES

    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _print_report(options: Namespace, report: "Report", **figures: int | None) -> int:
    from mc.exercises.report import Verdict
    from mc.views.reports import how_read

    message = report.message
    if report.needs_order:
        message += " Use --first cannibals or --first missionaries."
    if options.format == "json":
        ignored = [line.number for line in report.ignored]
        _print_json(
            verdict=report.verdict,
            **figures,
            message=message,
            reading=report.reading,
            ignored_lines=ignored,
        )
    else:
        _print_lines(
            [f"{report.verdict}: {message}", *([how_read(report)] if report.stops else [])]
        )
    return YES if report.passed else BAD_INPUT if report.verdict is Verdict.UNREADABLE else NO


def _print_json(**values: object) -> None:
    print(json.dumps(values))


def _print_lines(lines: Iterable[str]) -> None:
    sys.stdout.writelines(f"{line}\n" for line in lines)
