"""The Play page's panel."""

from mc.exercises.game import Game
from mc.people import count
from mc.views.markup import button, div, tag
from mc.views.river import playable_river, river
from mc.views.words import arrow, unsafe_start


def status(game: Game, shortest: int | None) -> str:
    """What just happened, or what to do next."""
    made = len(game.route) - 1
    if not game.puzzle.is_safe(game.state):
        return f"{unsafe_start(game.puzzle)} Choose other counts."
    if game.won:
        best = "No solution is shorter." if made == shortest else f"The shortest takes {shortest}."
        return f"Everyone is across, in {count(made, 'crossing')}. {best}"
    if game.message:
        return game.message
    if game.aboard.size:
        return f"In the boat: {game.aboard.words}."
    if made:
        return f"The boat is on the {game.state.boat.word}. Who crosses next?"
    return (
        "Click people to load the boat, then cross. Get everyone to the right bank, and never let"
        " cannibals outnumber missionaries on a bank."
    )


def board(game: Game, told: str, just_crossed: bool) -> str:
    puzzle, state = game.puzzle, game.state
    lost = not puzzle.is_safe(state)
    over, fresh = game.won or lost, len(game.route) == 1
    tone = "good" if game.won else "bad" if game.refused or lost else ""
    return div(
        "stack game crossed" if just_crossed else "stack game",
        div(f"note {tone}", told),
        river(puzzle, state) if over else playable_river(puzzle, state, game.aboard),
        div(
            "row",
            button(f"Cross {arrow(state.boat)}", "cross", class_="primary", disabled=over),
            button("Undo", "undo", disabled=fresh),
            button("Restart", "restart", disabled=fresh),
            button("Hint", "hint", disabled=over),
            tag("b", f"State {state} · {count(len(game.route) - 1, 'crossing')}"),
        ),
    )
