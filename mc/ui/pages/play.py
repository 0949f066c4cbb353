"""Play: load the boat and cross, by hand."""

from itertools import pairwise

import streamlit as st

from mc.exercises.game import Game
from mc.ui import cached, controls
from mc.ui.components import Marks, pack_panel, panel
from mc.views import board, words

LOADS = {"board M": (1, 0), "board C": (0, 1), "unload M": (-1, 0), "unload C": (0, -1)}


def save(game: Game) -> None:
    """Keep the game. Its moves go in the link, so that it survives a reload."""
    st.session_state["game"] = game
    if st.query_params.get("moves", "") != (moves := "-".join(game.moves)):
        st.query_params["moves"] = moves


def act(action: str) -> None:
    before: Game = st.session_state["game"]
    match action:
        case "cross":
            game = before.cross()
        case "undo":
            game = before.undo()
        case "restart":
            game = Game.replay(before.puzzle)
        case "hint":
            game = before.hint(cached.space(before.puzzle))
        case _:
            game = before.load(*LOADS.get(action, (0, 0)))
    st.session_state["just_crossed"] = game.state != before.state
    save(game)


puzzle, *_, row = controls.settings()
controls.headline(row, "Get everyone across", words.describe_puzzle(puzzle))

game: Game | None = st.session_state.get("game")
linked = Game.replay(puzzle, st.query_params.get("moves", "").split("-"))
if not game or game.puzzle != puzzle or ("moves" in st.query_params and linked.route != game.route):
    game = linked
save(game)

place = st.container()
show_diagram = st.toggle("Show my route on the state space", key="route", bind="query-params")
marks = None
if show_diagram or game.won:
    panel(cached.figure_panel(puzzle, ("here", "route")), "play_figure")
    route = cached.plain_diagram(puzzle).route_layer(list(pairwise(game.route)))
    marks = Marks(route, str(game.state))

told = board.status(game, cached.space(puzzle).crossings)
markup = board.board(game, told, st.session_state.pop("just_crossed", False))
with place:
    panel(pack_panel(markup, f"{told} State {game.state}.", marks), "play_board", act)
