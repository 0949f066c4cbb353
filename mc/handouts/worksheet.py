"""Worksheets to print: a table to fill in by hand, and answer keys on pages of their own."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, islice, permutations, product, takewhile
from math import ceil, factorial
from random import Random
from typing import NamedTuple

from mc.course import strategy
from mc.course.code import listing
from mc.course.result import result
from mc.course.settings import MOST_PEOPLE_DRAWN, Settings
from mc.course.tables import LONGEST_QUEUE_SHOWN, HistoryRow, history_rows
from mc.course.words import Words, count
from mc.parts.markup import render
from mc.puzzle import Puzzle

MOST_ROWS = 16
LIKE = 1.5  # a sheet takes at most this many times the writing of the first, or this much less
NEAR = 3  # how far a variant's counts may be from those asked for
ORDERS = 120  # tried for each puzzle: all there are, with a boat for two
LETTERS_A_LINE = 34  # of handwriting, in the queue's column
ADDED_IS_NARROWER = 2.4  # times, than that column


class Sheet(NamedTuple):
    settings: Settings
    rows: tuple[HistoryRow, ...]
    has_example: bool  # whether its first row may be filled in

    @staticmethod
    def of(settings: Settings) -> "Sheet":
        trace = replace(settings, hide=False).record(limit=MOST_ROWS * len(settings.puzzle.moves))
        rows = islice(history_rows(Words(settings), trace), MOST_ROWS)
        # Nobody writes out a queue that the answer key would have to abbreviate.
        kept = tuple(takewhile(lambda row: row.length <= LONGEST_QUEUE_SHOWN, rows))
        return Sheet(settings, kept, settings.shown(trace).iterations > 0)

    @property
    def writing(self) -> int:
        """How many states a student has to write."""
        return sum(2 + len(row.added.split()) + row.length for row in self.rows)

    def is_like(self, other: "Sheet") -> bool:
        has_rows = abs(len(self.rows) - len(other.rows)) <= 1
        return has_rows and other.writing / LIKE <= self.writing <= other.writing * LIKE


def variants(settings: Settings, number: int) -> list[Sheet]:
    """Sheets of like difficulty whose answers all differ, the one asked for first."""
    first = Sheet.of(settings)
    if not first.rows:
        why = Words(settings).why_no_search
        raise ValueError(f"there is no search to work through. {why}")
    sheets, others = {first.rows: first}, map(Sheet.of, _alternatives(settings))
    while len(sheets) < number and (sheet := next(others, None)):
        if sheet.is_like(first):
            sheets.setdefault(sheet.rows, sheet)
    if len(sheets) < number:
        there = count(len(sheets), "different sheet")
        raise ValueError(f"this puzzle and those near it give only {there} of like difficulty")
    return list(sheets.values())


def _alternatives(settings: Settings) -> Iterator[Settings]:
    """Other move orders, and then other puzzles, the nearest first."""
    given, moves = settings.puzzle, settings.puzzle.moves
    if factorial(len(moves)) <= ORDERS:
        orders = list(permutations(moves))
    else:
        shuffler = Random(0)
        orders = [tuple(sorted(moves, key=lambda _: shuffler.random())) for _ in range(ORDERS)]
    changes = product(range(-NEAR, NEAR + 1), repeat=2)
    for more_m, more_c in sorted(changes, key=lambda change: sum(map(abs, change))):
        counts = given.missionaries + more_m, given.cannibals + more_c
        if min(counts) >= 0 and max(counts) <= MOST_PEOPLE_DRAWN:
            for order in orders:
                yield replace(settings, puzzle=Puzzle(*counts, given.boat, given.boat_rule, order))


def worksheets(settings: Settings, number: int = 1, key: str = "with") -> str:
    """`key` is with, without or only. A hidden solution leaves the key out."""
    if settings.hide and key == "only":
        raise ValueError("--hide leaves out the answer key, so --key only would leave nothing")
    sheets = variants(settings, number)
    has_keys = key != "without" and not settings.hide
    answers = [sheet.settings.record() for sheet in sheets if has_keys]
    return render(
        "handouts/worksheet.html",
        title=f"Worksheet: {strategy.called(settings.strategy, settings.depth_limit)}",
        sheets=[(Words(sheet.settings), sheet, _lines(sheet)) for sheet in sheets],
        has_blanks=key != "only",
        keys=[(result(settings, trace), trace.path) for trace in answers],
        terms=strategy.terms(settings.strategy),
        code="\n".join(map(str, listing(settings))),
        has_limit=settings.search.deepens,
    )


def _lines(sheet: Sheet) -> list[int]:
    """How many lines of handwriting each row gets. None shrinks, so heights give little away."""
    added = max(ADDED_IS_NARROWER * len(row.added) for row in sheet.rows)
    longest = accumulate((max(len(row.queue), added, 1) for row in sheet.rows), max)
    lines = [ceil(letters / LETTERS_A_LINE) for letters in longest]
    if sheet.settings.hide:  # the number of rows would tell how long the search is
        return [max(lines)] * MOST_ROWS
    return lines
