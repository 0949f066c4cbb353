"""A path and a trace as tables, ready for `pandas.DataFrame`, a template or CSV."""

import csv
import io
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from mc.course.strategy import terms
from mc.course.words import ARROWS, SIDES, Words
from mc.state import Side, State
from mc.trace import NO_PARENT, Outcome, Trace

Row = Sequence[int | str | None]

LONGEST_QUEUE_SHOWN = 40
ENDS_SHOWN = 5  # states at each end of a queue that is longer


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Iterable[Row]

    def csv(self, names: str = "") -> Iterator[str]:
        """The lines of a CSV file. `names` is all the users' text that is in it.

        Excel reads a file as UTF-8 only after a byte-order mark, which ASCII can do without.
        """
        if not names.isascii():
            yield "\ufeff"
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        for row in chain([self.columns], self.rows):
            writer.writerow(row)
            yield text.getvalue()
            text.seek(0)
            text.truncate()


def path_table(words: Words, path: Sequence[State]) -> Table:
    """One row per state, the start first."""
    rows: list[Row] = []
    for number, state in enumerate(path):
        before = path[number - 1]
        move = f"{words.move(before.move_to(state))} {ARROWS[before.boat]}" if number else "start"
        banks = (words.people(words.puzzle.bank(state, side)) for side in Side)
        rows.append((number, move, words.state(state), *banks))
    return Table(("Crossing", "Move", "State", "Left bank", "Right bank"), rows)


def path_csv(words: Words, path: Sequence[State]) -> Iterator[str]:
    """The path with one number a cell, for a spreadsheet."""
    banks = [f"{side} {role.many}" for side in ("Left", "Right") for role in words.cast]
    columns = ("Crossing", "Who crosses", "Direction", *banks, "Boat", "Crossings to go")
    rows: list[Row] = []
    for number, state in enumerate(path):
        move = words.move(path[number - 1].move_to(state)) if number else ""
        side = SIDES[state.boat]
        left, right = (words.puzzle.bank(state, bank) for bank in Side)
        direction = f"to the {side}" if number else ""
        rows.append((number, move, direction, *left, *right, side, len(path) - 1 - number))
    return Table(columns, rows).csv(str(words.cast))


def log_lines(words: Words, trace: Trace) -> Iterator[str]:
    """What a program prints with the two print lines that Check asks for, and then its answer."""
    for iteration, node in enumerate(trace.removed, start=1):
        if trace.parents[node] == NO_PARENT:
            yield f"add {words.state(trace.states[node])}"
        yield f"remove {words.state(trace.states[node])}"
        yield from (f"add {words.state(trace.states[new])}" for new in trace.children(iteration))
    yield from map(words.state, trace.path or [])
    if trace.outcome in (Outcome.EXHAUSTED, Outcome.UNSAFE_START):
        yield "No solution"


class HistoryRow(NamedTuple):
    iteration: int
    removed: str
    added: str
    queue: str
    length: int
    parent: str
    depth: int
    cut_off: str  # "yes", or empty
    limit: int | None


def history_table(words: Words, trace: Trace) -> Table:
    container = terms(trace.strategy)
    queue = f"{container.name.title()} afterwards, {container.front} first"
    columns = ["Iteration", "Removed", "Added", queue, "Length", "Parent", "Depth"]
    if trace.limit_at(1) is not None:
        columns += ["Cut off", "Depth limit"]
    return Table(columns, (row[: len(columns)] for row in history_rows(words, trace)))


def history_rows(words: Words, trace: Trace) -> Iterator[HistoryRow]:
    """One row per iteration, as students write it by hand. A long queue shows its two ends."""
    label_of = {state: words.state(state) for state in set(trace.states)}
    labels = [label_of[state] for state in trace.states]
    queue: deque[str] = deque()
    for number, node in enumerate(trace.removed, start=1):
        if queue:  # it is empty when a run begins, and its start is removed at once
            queue.popleft()
        added = [labels[child] for child in trace.children(number)]
        if trace.newest_first:
            queue.extendleft(added)
        else:
            queue.extend(added)
        depth = trace.depths[node]
        parent = labels[trace.parents[node]] if depth else ""
        shown = folded(len(queue), LONGEST_QUEUE_SHOWN, ENDS_SHOWN)
        waiting = "  ".join(
            f"... {gap} more ...  {queue[at]}" if gap else queue[at] for at, gap in shown
        )
        cut_off, limit = "yes" if node in trace.cut_off else "", trace.limit_at(number)
        yield HistoryRow(
            number,
            labels[node],
            "  ".join(added),
            waiting,
            len(queue),
            parent,
            depth,
            cut_off,
            limit,
        )


def folded(
    length: int, longest: int, ends: int, matter: Iterable[int] = ()
) -> list[tuple[int, int]]:
    """The places to show of a queue, each with how many are left out before it.

    One that is longer than `longest` shows so many at both ends, and the places that matter.
    """
    places: Sequence[int] = range(length)
    if length > longest:
        places = sorted({*places[:ends], *matter, *places[-ends:]})
    return [(place, place - before - 1) for before, place in pairwise([-1, *places])]
