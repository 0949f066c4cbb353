"""The river with people to click, and what just happened."""

from dataclasses import replace
from functools import reduce
from itertools import pairwise

from mc.course.words import ARROWS, Words
from mc.pages.play.game import Game
from mc.pages.play.sentences import message
from mc.pages.play.view import PlayView
from mc.parts import cached
from mc.parts.header.header import Headline
from mc.parts.page import Page, marks, page_html
from mc.parts.river import scene


def show(view: PlayView) -> Page:
    settings, words = view.settings, Words(view.settings)
    before = replace(Game.replay(settings.puzzle, view.moves, view.aboard), told=view.told)
    game = reduce(Game.after, view.do, before)
    view = replace(view, moves=game.moves, aboard=game.aboard, told=game.told, do=())

    has_crossed = len(game.route) > len(before.route) and not game.aboard
    is_bad = game.puzzle.is_lost or game.told in ("refused", "full")
    shows_route = (view.route or game.is_won) and not view.hide
    html = page_html(
        view,
        Headline("Solve it by hand", words.setup),
        words=words,
        game=game,
        message=message(words, game, None if view.hide else cached.space(settings.puzzle)),
        tone="good" if game.is_won else "bad" if is_bad else "",
        scene=scene(words, game.state, game.load),
        landed=game.moves[-1] if has_crossed else None,
        arrow=ARROWS[game.state.boat],
        shows_route=shows_route,
    )
    if not shows_route:
        return Page(view, html)
    route = marks(cached.diagram(settings), list(pairwise(game.route)), game.state)
    return Page(view, html, cached.lone_diagram(settings, "here"), route)
