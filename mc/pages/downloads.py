"""The files that the pages offer. Each is made from the link alone, so none needs a session."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace

from mc.course import tables
from mc.course.cast import CASTS, CLASSIC
from mc.course.link import View
from mc.course.notation import Notation
from mc.course.words import Words
from mc.handouts.player import player_file
from mc.handouts.slide import slide
from mc.handouts.worksheet import worksheets
from mc.pages.search.view import SearchView
from mc.pages.space.view import SpaceView
from mc.parts.diagram.diagram import Diagram, draw, usual_figure
from mc.space import Space

LONGEST_NAME_PART = 80


def download(name: str, query: Mapping[str, str]) -> tuple[str, str]:
    """A file's name and its text."""
    if name in ("space.svg", "space.dot"):
        return _from_state_space(name, SpaceView.parse(query))
    view = SearchView.parse(query)
    settings, words = view.settings, Words(view.settings)
    figure = "tree" if view.view == "both" else view.view or _usual_figure(view)
    match name:
        case "path.csv":
            text = "".join(tables.path_csv(words, settings.record().path or []))
        case "history.csv":
            text = "".join(tables.history_table(words, settings.record()).csv())
        case "step.svg":
            text = slide(settings, settings.record(), view.step or 0, figure, view.line)
            name = f"{figure}-step-{view.step or 0}{f'-line-{view.line}' if view.line else ''}.svg"
        case "player.html":
            text = player_file(settings, settings.record(), figure)
        case "worksheet.html":
            text = worksheets(settings)
        case _:
            raise ValueError(f"no page offers {name}")
    return _file_name(view, name), text


def _from_state_space(name: str, view: SpaceView) -> tuple[str, str]:
    view = replace(view, view=view.view or _usual_figure(view))
    puzzle, space = view.settings.puzzle, Space(view.settings.puzzle)
    diagram = Diagram(Words(view.settings), space, view.view, view.unsafe, view.dead_ends)
    route, state = view.highlighted(space, view.settings.record()), view.state
    if state and state in diagram.layout.places:
        moves = [(state, there) for there in puzzle.next_states(state) if puzzle.is_safe(state)]
        dot = diagram.dot(route, {state: "chosen"}, moves)
    else:
        dot = diagram.dot(route)
    own = {"unsafe": view.unsafe, "dead-ends": view.dead_ends}
    own |= {view.highlight.replace(" ", "-"): view.highlight != "found"}
    own |= {str(view.solution): view.solution > 1}
    name = _file_name(view, f"{view.view}.{name.removeprefix('space.')}", own)
    return name, dot if name.endswith(".dot") else draw(dot)


def _usual_figure(view: View) -> str:
    return usual_figure(Diagram(Words(view.settings), Space(view.settings.puzzle)))


def _file_name(view: View, ending: str, own: Mapping[str, bool] | None = None) -> str:
    """It names every setting that is not the default, but holds none of the users' own text."""
    settings, cast = view.settings, view.cast
    own_cast = "cast-" + hashlib.sha256(str(cast).encode()).hexdigest()[:6]
    parts = {
        "boat-rule": view.boat_rule,
        "early-goal-test": settings.search.test_early,
        "-".join(["order", *map(cast.spell, settings.puzzle.order)]): bool(settings.puzzle.order),
        str(view.notation): view.notation is not Notation.SIDE,
        str(cast) if cast in CASTS.values() else own_cast: cast != CLASSIC,
        "hidden": view.hide,
        **(own or {}),
        f"depth-{view.depth}": settings.depth_limit is not None,
    }
    given = [part[:LONGEST_NAME_PART] for part, is_given in parts.items() if is_given]
    return "-".join(map(str, [view.m, view.c, view.boat, *given, view.strategy, ending]))
