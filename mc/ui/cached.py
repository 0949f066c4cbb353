"""Work that is done once and shared by the class. Nothing here depends on a student's input."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

import pandas as pd
import streamlit as st

from mc.frontier import Strategy
from mc.puzzle import Puzzle
from mc.space import Space
from mc.survey import answer
from mc.trace import Outcome, Trace, record
from mc.ui.components import pack, pack_panel
from mc.views import player, tables
from mc.views.diagram import Diagram
from mc.views.figure import figure
from mc.views.markup import div

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def keep(entries: int) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Cache the latest results. When many students ask at once, one computes and the rest wait."""
    return st.cache_resource(
        max_entries=entries, show_spinner=False, hash_funcs={Puzzle: repr, Strategy: str}
    )


@keep(32)
def space(puzzle: Puzzle) -> Space:
    return Space(puzzle)


@keep(24)
def trace(puzzle: Puzzle, strategy: Strategy) -> Trace:
    return record(puzzle, strategy)


def traces(puzzle: Puzzle) -> dict[Strategy, Trace]:
    return {strategy: trace(puzzle, strategy) for strategy in Strategy}


@keep(24)
def answers(most: int, boat: int, boat_rule: bool) -> dict[tuple[int, int], int | Outcome]:
    counts = range(most + 1)
    return {(m, c): answer(Puzzle(m, c, boat, boat_rule)) for m in counts for c in counts}


@keep(16)
def diagram(puzzle: Puzzle, unsafe: bool, dead_ends: bool) -> Diagram:
    return Diagram(space(puzzle), unsafe, dead_ends)


def plain_diagram(puzzle: Puzzle) -> Diagram:
    return diagram(puzzle, False, False)


@keep(16)
def figure_panel(puzzle: Puzzle, legend: tuple[str, ...]) -> bytes:
    """The diagram for a panel. Its legend says which extras it has."""
    drawn = diagram(puzzle, "unsafe" in legend, "dead-end" in legend)
    return pack_panel(div("choosable" if "chosen" in legend else "", figure(drawn, legend)))


@keep(64)
def search_player(puzzle: Puzzle, strategy: Strategy, show_solution: bool) -> bytes:
    return pack(player.search_player(trace(puzzle, strategy), plain_diagram(puzzle), show_solution))


@keep(32)
def pair_player(puzzle: Puzzle, one: Strategy, other: Strategy) -> bytes:
    return pack(player.pair_player(trace(puzzle, one), trace(puzzle, other)))


@keep(64)
def path_player(puzzle: Puzzle, strategy: Strategy) -> bytes:
    return pack(player.path_player(puzzle, trace(puzzle, strategy).path or []))


@keep(64)
def path_table(puzzle: Puzzle, strategy: Strategy) -> pd.DataFrame:
    rows = tables.path_rows(puzzle, trace(puzzle, strategy).path or [])
    return pd.DataFrame(rows, columns=tables.PATH_COLUMNS)


@keep(4)
def history_table(puzzle: Puzzle, strategy: Strategy) -> pd.DataFrame:
    recorded = trace(puzzle, strategy)
    return pd.DataFrame(tables.history_rows(recorded), columns=tables.history_columns(recorded))
