"""One search in full, as the Search page and the one-file player show it."""

from itertools import pairwise
from math import ceil

from mc.course import code, strategy
from mc.course.result import result
from mc.course.settings import Settings
from mc.parts.diagram.diagram import Diagram, usual_figure
from mc.parts.diagram.layers import layers, route_layer
from mc.parts.diagram.legend import keys
from mc.parts.markup import render
from mc.parts.player.data import (
    MOST_MOVES_IN_ONE_COLUMN,
    REMEMBERS,
    Data,
    counter,
    run_data,
    scene_data,
    tree_data,
)
from mc.parts.player.path import path_frames, why_shortest
from mc.parts.player.replay import Replay
from mc.parts.player.tour import tour
from mc.parts.player.tree import Tree
from mc.parts.river import scene
from mc.trace import Outcome, Trace

MOST_SEATS_BESIDE_THE_ALGORITHM = 2
# What Present can leave out: by its name in a link, and on the page.
PANELS = {
    "queue": "queue",
    "figure": "figure",
    "river": "river",
    "moves": "moves tried",
    "code": "algorithm",
}


def search_player(
    settings: Settings, trace: Trace, columns: Diagram, grid: Diagram, is_served: bool = True
) -> Data:
    """`is_served` says that the app is there, to link to."""
    replay, told = Replay(settings, trace), result(settings, trace)
    words, tree, route = replay.words, Tree(replay), list(pairwise(replay.path))
    is_hidden, figure = trace.outcome is Outcome.HIDDEN, usual_figure(columns)
    arrivals = (replay.arrivals() or {trace.puzzle.start: -1}) if is_hidden else None
    container = strategy.terms(trace.strategy)
    stops = tour(words, trace, told, figure, is_served)
    is_crowded = len(trace.puzzle.moves) > MOST_MOVES_IN_ONE_COLUMN
    move_rows = ceil(len(trace.puzzle.moves) / (2 if is_crowded else 1))
    html = render(
        "parts/player/search.html",
        words=words,
        terms=container,
        name=strategy.label(trace.strategy),
        forecast=told.forecast,
        memory=strategy.repeat_rule(trace.strategy).memory,
        remembers=trace.repeat in REMEMBERS,
        languages=code.LANGUAGES,
        code={language: code.listing(settings, language) for language in code.LANGUAGES},
        panels=PANELS | {"queue": container.name},
        folds_code=trace.puzzle.boat > MOST_SEATS_BESIDE_THE_ALGORITHM,
        is_crowded=is_crowded,
        move_rows=move_rows,
        scene=scene(words, trace.puzzle.start),
        diagrams=[
            (layers(one, arrivals), route_layer(one, route, replay.arrivals(), arrivals))
            for one in (columns, grid)
        ],
        legend=_legend(trace, grid, has_route=bool(route)),
        shape=tree.shape,
        last=replay.last_step,
        ticks=_ticks(trace),
        has_tour=bool(stops),
        is_served=is_served,
        is_hidden=is_hidden,
    )
    return {
        "html": html,
        "counter": "Iteration {step}" if is_hidden else counter(trace.iterations),
        "runs": [run_data(replay, tree.again)],
        **scene_data(settings, replay, columns.space),
        "tree": tree_data(tree),
        "way": replay.way,
        "path": [frame._asdict() for frame in path_frames(words, trace, replay.path)],
        "usualView": figure,
        "hints": {
            "space": columns.geometry.about,
            "grid": grid.geometry.about,
            "tree": _tree_hint(trace, any(tree.again)),
            "path": why_shortest(trace) if route else "",
        },
        "tour": [stop._asdict() for stop in stops],
    }


def _legend(trace: Trace, grid: Diagram, has_route: bool) -> list[tuple[str, str]]:
    kinds = ["current", "way", "new", "waiting", "done"] if trace.added else []
    if trace.cut_off:
        kinds.append("cut")
    if grid.layout.shaded:
        kinds.append("shaded")
    if has_route:
        kinds += ["focus", "path", "solution"]
    return keys(*kinds)


def _ticks(trace: Trace) -> list[int]:
    """The steps to mark on the slider: where a run begins, or the queue that comes back."""
    if trace.repeats_iteration is not None:
        return [trace.repeats_iteration]
    return trace.run_starts if trace.deepens else []


def _tree_hint(trace: Trace, has_repeats: bool) -> str:
    hint = "Blue is the queue: two depths at most, in order."
    if trace.newest_first:
        hint = "Blue is the stack: the deepest goes next."
    if trace.deepens:
        hint += " Each run grows a new tree."
    return f"{hint} ↻ is a repeat." if has_repeats else hint
