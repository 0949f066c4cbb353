"""Work that is done once and shared by the class. Every cache has a bound."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, ParamSpec, TypeVar

import streamlit as st

from mc.course.settings import Settings
from mc.course.words import Words
from mc.parts.diagram.diagram import Diagram, usual_figure
from mc.parts.diagram.layers import layers
from mc.parts.diagram.legend import keys
from mc.parts.markup import render
from mc.parts.page import Figure
from mc.puzzle import Puzzle
from mc.space import Space
from mc.trace import Trace

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def keep(
    entries: int, *views: type
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Cache the latest results. When many students ask at once, one computes and the rest wait."""
    by_value: dict[Any, Any] = dict.fromkeys([Settings, Puzzle, *views], repr)
    return st.cache_resource(max_entries=entries, show_spinner=False, hash_funcs=by_value)


@keep(32)
def space(puzzle: Puzzle) -> Space:
    return Space(puzzle)


@keep(36)
def _trace(settings: Settings) -> Trace:
    return settings.record()


def trace(settings: Settings, **changes: Any) -> Trace:
    """The search of these settings, or of the same with another strategy or goal test."""
    chosen = replace(settings, **changes)
    whole = Settings(chosen.puzzle, chosen.strategy, chosen.goal_test, depth=chosen.depth_limit)
    return chosen.shown(_trace(whole))


@keep(32)
def _diagram(settings: Settings, figure: str, unsafe: bool, dead_ends: bool) -> Diagram:
    return Diagram(Words(settings), space(settings.puzzle), figure, unsafe, dead_ends)


def diagram(
    settings: Settings, figure: str = "", unsafe: bool = False, dead_ends: bool = False
) -> Diagram:
    # Only what a diagram depends on, so that all searches share it.
    drawn = Settings(settings.puzzle, cast=settings.cast, notation=settings.notation)
    if figure not in ("space", "grid"):
        figure = usual_figure(_diagram(drawn, "space", False, False))
    return _diagram(drawn, figure, unsafe, dead_ends)


@keep(16)
def lone_diagram(
    settings: Settings, mark: str, figure: str = "", unsafe: bool = False, dead_ends: bool = False
) -> Figure:
    """A diagram for a page without a player. `mark` is what its amber state is called."""
    drawn = diagram(settings, figure, unsafe, dead_ends)
    is_chosen = mark == "chosen"
    kinds = [mark, *drawn.kinds(), *(["moves"] if drawn.is_grid and is_chosen else [])]
    hint = drawn.geometry.about
    if drawn.layout.unsafe_edges and drawn.layout.copies:
        hint += " An unsafe state is drawn wherever it is tried."
    html = render(
        "parts/diagram/figure.html",
        layers=layers(drawn),
        legend=keys(*kinds, "solution" if is_chosen else "route"),
        mark=mark,
        hint=hint,
    )
    return Figure({"html": html, "puzzle": f"{drawn.words.setup} {drawn.figure}"})
