"""A path and a trace as table rows, ready for `pandas.DataFrame` or for CSV."""

import csv
import io
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from mc.people import Side, State
from mc.puzzle import Puzzle
from mc.trace import Trace
from mc.views.words import terms

Row = tuple[int | str, ...]

PATH_COLUMNS = (
    "Crossing",
    "Who crosses",
    "Direction",
    "Left missionaries",
    "Left cannibals",
    "Right missionaries",
    "Right cannibals",
    "Boat",
    "Crossings to go",
)

LONGEST_QUEUE_SHOWN = 40


def path_rows(puzzle: Puzzle, path: Sequence[State]) -> Iterator[Row]:
    """One row per state, the start first."""
    for number, state in enumerate(path):
        move = str(path[number - 1].move_to(state)) if number else ""
        direction = f"to the {state.boat.word}" if number else ""
        left, right = (puzzle.bank(state, side) for side in Side)
        yield (number, move, direction, *left, *right, state.boat.word, len(path) - 1 - number)


def history_columns(trace: Trace) -> tuple[str, ...]:
    name, front, *_ = terms(trace.strategy)
    return ("Iteration", "Removed", "Added", f"{name.title()} afterwards, {front} first", "Length")


def history_rows(trace: Trace) -> Iterator[Row]:
    """One row per iteration, as students write it by hand. A long queue shows its two ends."""
    label_of = {state: str(state) for state in set(trace.states)}
    labels = [label_of[state] for state in trace.states]
    queue = deque(labels[:1])
    join = queue.extendleft if trace.strategy.newest_first else queue.extend
    for iteration in range(1, trace.iterations + 1):
        removed = queue.popleft()
        added = labels[trace.issued[iteration - 1] : trace.issued[iteration]]
        join(added)
        yield iteration, removed, "  ".join(added), _both_ends(queue), len(queue)


def _both_ends(queue: deque[str]) -> str:
    if len(queue) <= LONGEST_QUEUE_SHOWN:
        return "  ".join(queue)
    front, rear = list(islice(queue, 5)), list(islice(reversed(queue), 5))[::-1]
    return "  ".join([*front, f"… {len(queue) - 10} more …", *rear])


def _to_csv(columns: Sequence[str], rows: Iterable[Row]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows(rows)
    return text.getvalue()


def path_csv(puzzle: Puzzle, path: Sequence[State]) -> str:
    return _to_csv(PATH_COLUMNS, path_rows(puzzle, path))


def history_csv(trace: Trace) -> str:
    return _to_csv(history_columns(trace), history_rows(trace))
