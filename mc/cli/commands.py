"""The commands that search and draw. Drawing is slow to load, so it is loaded when asked for."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from mc import search
from mc.cli import terminal
from mc.cli.output import NO, YES, Output, as_json, as_lines
from mc.cli.progress import progress
from mc.course import tables
from mc.course.result import funnel, result, solutions
from mc.course.settings import Settings
from mc.course.words import Words
from mc.space import Space
from mc.trace import MOST_ADDED, Trace, record

MOST_PRINTED_WITH_A_BUG = 2000  # states, so that `check-trace` can read all that is printed


def solve(options: Namespace, settings: Settings) -> Output:
    path, words = search.solve(settings.puzzle), Words(settings)
    status = YES if path else NO
    if options.format == "json":
        return Output(status, as_json(crossings=len(path) - 1 if path else None, path=path))
    if path and options.format == "text":
        return Output(status, as_lines(terminal.path_lines(words, path)))
    if not path:
        why = terminal.outcome(result(settings, record(settings.puzzle, "enhanced")))
        if options.format == "text":
            return Output(status, as_lines([why]))
        print(why, file=sys.stderr)
    return Output(status, tables.path_csv(words, path or []))


def trace(options: Namespace, settings: Settings) -> Output:
    if options.format in ("html", "svg"):
        return _drawn_trace(options, settings)
    if options.step is not None or options.view not in (None, "space"):
        raise ValueError("--step and --view are for --format svg or html")
    if options.bug:
        usual_limit = MOST_ADDED if options.format == "json" else MOST_PRINTED_WITH_A_BUG
        run = settings.record_bug(options.bug, options.limit or usual_limit)
    else:
        run = settings.record(options.limit)

    text: Iterable[str]
    if options.format == "json":
        text = _trace_json(run)
    elif options.format == "log":
        text = as_lines(tables.log_lines(Words(settings), run))
    elif options.format == "csv":
        text = tables.history_table(Words(settings), run).csv()
    else:
        text = as_lines(terminal.trace_lines(settings, run, has_bug=bool(options.bug)))
    if options.output or not sys.stdout.isatty():  # on a terminal, the lines are the progress
        lines = run.iterations + (run.added if options.format == "log" else 0)
        text = progress(text, "lines", lines)
    return Output(YES if run.path else NO, text)


def _drawn_trace(options: Namespace, settings: Settings) -> Output:
    from mc.handouts.player import player_file
    from mc.handouts.slide import slide

    if options.bug:
        raise ValueError("--bug is for text, log, csv and json; the Compare page draws a mistake")
    if (options.limit or 0) > MOST_ADDED:
        raise ValueError(f"--limit can be at most {MOST_ADDED:,} for {options.format}")
    whole = replace(settings, hide=False).record(options.limit)  # the exit status is about this
    run = settings.shown(whole)
    if options.format == "svg":
        step = run.iterations if options.step is None else options.step
        text = slide(settings, run, step, options.view or "space")
    elif options.step is None:
        text = player_file(settings, run, options.view or "")
    else:
        raise ValueError("--step is for --format svg; a player opens at one with ?step=N")
    return Output(YES if whole.path else NO, [text])


def _trace_json(run: Trace) -> Iterator[str]:
    """One object, written a step at a time."""
    summary, _ = as_json(
        outcome=run.outcome,
        iterations=run.iterations,
        added=run.added,
        peak_queue=run.peak_queue,
        crossings=run.crossings,
        repeats_iteration=run.repeats_iteration,
        steps=[],
    )
    yield summary.removesuffix("]}")
    for number in range(1, run.iterations + 1):
        step, _ = as_json(**run.step(number)._asdict())
        yield step if number == 1 else f", {step}"
    yield "]}\n"


def space(options: Namespace, settings: Settings) -> Output:
    if options.view == "tree" or (options.view and options.format in ("text", "json")):
        raise ValueError("here --view is space or grid, and is for --format svg or dot")
    whole = Space(settings.puzzle)
    status = YES if whole.shortest_solutions else NO
    if options.format == "text":
        return Output(status, as_lines([Words(settings).setup, funnel(whole), solutions(whole)]))
    if options.format == "json":
        counts = as_json(
            states=whole.combinations,
            safe=len(whole.safe),
            reachable=len(whole.from_start),
            crossings=whole.crossings,
            shortest_solutions=whole.shortest_solutions,
        )
        return Output(status, counts)
    from mc.parts.diagram.diagram import Diagram, draw

    diagram = Diagram(Words(settings), whole, options.view or "space")
    route = list(pairwise(whole.solution(1))) if status == YES and not settings.hide else []
    dot = diagram.dot(route)
    return Output(status, [dot if options.format == "dot" else draw(dot)])


def worksheet(options: Namespace, settings: Settings) -> Output:
    from mc.handouts.worksheet import worksheets

    return Output(YES, [worksheets(settings, options.variants, options.key)])
