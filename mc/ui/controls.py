"""The settings that every page shares. Each is bound to the link, under its key."""

from collections.abc import Callable
from typing import Any, NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mc.frontier import Strategy
from mc.puzzle import DRAWING_LIMITS, Puzzle
from mc.views.markup import tag
from mc.views.player import DEFAULT_STRATEGIES
from mc.views.words import skips

STRATEGIES = [strategy.value for strategy in Strategy]


class Settings(NamedTuple):
    puzzle: Puzzle
    strategy: Strategy
    hide_solution: bool
    row: DeltaGenerator  # a page can add to the row of controls


def draw(page: str) -> None:
    """Draw the row of controls above a page.

    The app script calls this, not the page: Streamlit drops a page's own controls from the
    link when the student leaves the page.
    """
    _keep_in_link(page)
    row = st.container(horizontal=True, vertical_alignment="bottom")
    linked: dict[str, Any] = {"bind": "query-params", "on_change": start_over}
    default, most = Puzzle(), DRAWING_LIMITS
    counts = [
        row.number_input(label, least, largest, value, key=key, width=124, **linked)
        for label, key, least, largest, value in (
            ("Missionaries", "m", 0, most.people, default.missionaries),
            ("Cannibals", "c", 0, most.people, default.cannibals),
            ("Boat seats", "boat", 1, most.seats, default.boat),
        )
    ]
    more = row.popover("More")
    rule = "Boat rule: missionaries may not be outnumbered in the boat either"
    boat_rule = more.toggle(rule, key="boat_rule", **linked)
    hide = more.toggle("Hide the solution", key="hide", bind="query-params")
    about_one_search = page in ("Search", "Predict") or (page, peek("kind")) == ("Check", "trace")
    place = row if about_one_search else more
    strategy = strategy_control(place, "Search", "strategy", on_change=first_question)
    puzzle = Puzzle(counts[0], counts[1], counts[2], boat_rule)
    st.session_state["settings"] = Settings(puzzle, strategy, hide, row)


def _keep_in_link(page: str) -> None:
    """On a new page, Streamlit links only the controls on screen. Setting the others links them."""
    if st.session_state.get("page", page) != page:
        for key in ("boat_rule", "hide", "strategy"):
            if key in st.session_state:
                st.session_state[key] = st.session_state[key]
    st.session_state["page"] = page


def settings() -> Settings:
    """What `draw` found in this run."""
    found: Settings = st.session_state["settings"]
    return found


def first_question() -> None:
    st.session_state["step"] = 0


def start_over() -> None:
    """Forget every place that belonged to the old puzzle. The player resets its own step."""
    first_question()
    st.session_state["state"] = None
    if "moves" in st.query_params:
        del st.query_params["moves"]


def strategy_control(
    place: DeltaGenerator, label: str, key: str, on_change: Callable[[], None] | None = None
) -> Strategy:
    default = DEFAULT_STRATEGIES[key]
    current = Strategy(peek(key)) if peek(key) in STRATEGIES else default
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
    start_over()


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
    # Long text wraps in the room that is left, instead of pushing the page down a row.
    style = "text-align:right; line-height:1.25; contain:inline-size; min-width:290px"
    parts = (tag("span", part, style="display:inline-block") for part in detail.split(" · "))
    row.html(tag("div", heading, " · ".join(parts), style=style))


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
