"""The settings that every page shares. Each is bound to the link, under its key."""

from collections.abc import Callable
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mc.frontier import Strategy
from mc.puzzle import DRAWING_LIMITS, Puzzle
from mc.views.markup import tag
from mc.views.words import skips

STRATEGIES = [strategy.value for strategy in Strategy]


class Settings(NamedTuple):
    puzzle: Puzzle
    strategy: Strategy
    hide_solution: bool
    row: DeltaGenerator  # a page can add to the row of controls


def settings(
    on_change: Callable[[], None] | None = None,
    show_strategy: bool = True,
    strategy_place: DeltaGenerator | None = None,
) -> Settings:
    """Draw the row of controls.

    Every page draws all of them, or its link would lose some. A page that has little use
    for the strategy keeps it under "More".
    """
    row = st.container(horizontal=True, vertical_alignment="bottom")

    def number(label: str, key: str, least: int, most: int, default: int) -> int:
        return row.number_input(
            label,
            least,
            most,
            default,
            key=key,
            bind="query-params",
            on_change=on_change,
            width=124,
        )

    default = Puzzle()
    missionaries = number("Missionaries", "m", 0, DRAWING_LIMITS.people, default.missionaries)
    cannibals = number("Cannibals", "c", 0, DRAWING_LIMITS.people, default.cannibals)
    boat = number("Boat seats", "boat", 1, DRAWING_LIMITS.seats, default.boat)
    if show_strategy and not strategy_place:
        strategy_place = row.container(width="content")
    more = row.popover("More")
    changed = on_change if show_strategy else None
    strategy = strategy_control(strategy_place or more, "Search", "strategy", changed)
    boat_rule = more.toggle(
        "Boat rule: missionaries may not be outnumbered in the boat either",
        key="boat_rule",
        bind="query-params",
        on_change=on_change,
    )
    hide = more.toggle("Hide the solution", key="hide", bind="query-params")
    return Settings(Puzzle(missionaries, cannibals, boat, boat_rule), strategy, hide, row)


def strategy_control(
    place: DeltaGenerator,
    label: str,
    key: str,
    on_change: Callable[[], None] | None = None,
    default: Strategy = Strategy.SIMPLIFIED,
) -> Strategy:
    chosen = peek(key)
    current = Strategy(chosen) if chosen in STRATEGIES else default
    name = place.segmented_control(
        f"{label}: {skips(current)}",
        STRATEGIES,
        default=default.value,
        required=True,
        key=key,
        bind="query-params",
        on_change=on_change,
    )
    return Strategy(name)


def peek(key: str) -> str:
    """A control's value before it is drawn. On a first visit, only the link has it."""
    return str(st.session_state.get(key) or st.query_params.get(key, ""))


def load(puzzle: Puzzle) -> None:
    """Set the controls to a puzzle. Call it from a callback."""
    st.session_state.update(
        m=puzzle.missionaries, c=puzzle.cannibals, boat=puzzle.boat, boat_rule=puzzle.boat_rule
    )


def headline(row: DeltaGenerator, title: str, detail: str, good: bool | None = None) -> None:
    """Two lines at the right of the controls, large enough for the back row."""
    mark, colour = {
        True: ("✓ ", "light-dark(#047857, #34d399)"),
        False: ("✕ ", "light-dark(#b91c1c, #fca5a5)"),
        None: ("", "inherit"),
    }[good]
    heading = tag(
        "h1", mark + title, style=f"font-size:1.35rem; padding:0; margin:0; color:{colour}"
    )
    row.html(tag("div", heading, detail, style="text-align:right; line-height:1.25"))


def table_height(rows: int) -> int:
    """Pixels for a table that shows the classic solution's twelve states without scrolling."""
    return 38 + 35 * min(rows, 12)


def download(
    place: DeltaGenerator, label: str, puzzle: Puzzle, name: str, make: Callable[[], str]
) -> None:
    """A button whose file is made on the click."""
    prefix = f"{puzzle.missionaries}-{puzzle.cannibals}-{puzzle.boat}"
    place.download_button(
        label, make, f"{prefix}-{name}", on_click="ignore", icon=":material/download:"
    )
