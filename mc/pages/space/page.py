"""The diagram, one state in detail, and four topics to read on."""

from dataclasses import replace

from mc.course.moves import Moves
from mc.course.result import funnel, solutions
from mc.course.settings import MOST_PEOPLE_DRAWN
from mc.course.strategy import called
from mc.course.words import Words
from mc.frontier import STRATEGIES
from mc.pages.space import sentences
from mc.pages.space.puzzle_map import puzzle_map
from mc.pages.space.view import HIGHLIGHTS, TOPICS, SpaceView
from mc.parts import cached
from mc.parts.header.header import Headline
from mc.parts.page import Page, marks, page_html
from mc.parts.river import scene
from mc.space import Space
from mc.trace import Outcome

SMALL_MAP = 12
MAP_CELLS = {Outcome.EXHAUSTED: ("✕", "no solution"), Outcome.UNSAFE_START: ("·", "unsafe start")}

_puzzle_map = cached.keep(24)(puzzle_map)


def show(view: SpaceView) -> Page:
    settings = view.settings
    diagram = cached.diagram(settings, view.view, view.unsafe, view.dead_ends)
    space, words, puzzle = diagram.space, Words(settings), settings.puzzle
    if view.state not in diagram.layout.places:
        view = replace(view, state=None)
    if view.solution > space.shortest_solutions:
        view = replace(view, solution=1)
    route = view.highlighted(space, cached.trace(settings))
    state = view.state or puzzle.start
    is_safe = puzzle.is_safe(state)

    states = sorted(diagram.layout.places or [state], reverse=True)
    html = page_html(
        view,
        Headline(funnel(space), "" if view.hide else solutions(space)),
        words=words,
        space=space,
        figure=diagram.figure,
        states={str(one): words.state(one) for one in states},
        state=state,
        search=called(settings.strategy, settings.depth_limit),
        total=0 if view.hide or not space.crossings else space.shortest_solutions,
        route=sentences.written(words, route),
        scene=scene(words, state),
        facts=list(sentences.facts(words, space, state, view.hide)),
        tried=Moves(words).tried(state) if is_safe else [],
        topics=TOPICS,
        highlights=HIGHLIGHTS,
        **_topic(view, words, space),
    )
    figure = cached.lone_diagram(settings, "chosen", diagram.figure, view.unsafe, view.dead_ends)
    targets = puzzle.next_states(state) if is_safe else []
    return Page(view, html, figure, marks(diagram, route, state, targets))


def _topic(view: SpaceView, words: Words, space: Space) -> dict[str, object]:
    if view.hide:
        return {}
    if view.topic == "repeats":
        names = [name for name, frontier in STRATEGIES.items() if not frontier.newest_first]
        traces = {name: cached.trace(view.settings, strategy=name, depth=None) for name in names}
        return {"points": sentences.on_repeats(words, traces)}
    if view.topic == "hard":
        return {"points": sentences.on_difficulty(words, space)}
    if view.topic == "map":
        can_shrink = max(view.m, view.c) <= SMALL_MAP
        size = SMALL_MAP if can_shrink and not view.large else MOST_PEOPLE_DRAWN
        answers = _puzzle_map(size, view.boat, view.boat_rule)
        most = MOST_PEOPLE_DRAWN
        return {"answers": answers, "cells": MAP_CELLS, "can_shrink": can_shrink, "most": most}
    return {}
