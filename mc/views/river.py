"""The river: who is on which bank, and where the boat is."""

from functools import cache

from mc.people import Move, People, Side, State
from mc.puzzle import Puzzle
from mc.views.markup import button, div, tag
from mc.views.words import describe_state

LARGEST_CROWD = 6  # more than this are one figure and a count
NOUNS = {"M": "missionary", "C": "cannibal"}


def river(puzzle: Puzzle, state: State) -> str:
    left, right = (_crowd(puzzle.bank(state, side)) for side in Side)
    return _scene(left, right, "", state.boat, role="img", aria_label=describe_state(puzzle, state))


def playable_river(puzzle: Puzzle, state: State, aboard: Move) -> str:
    """A river on which the people by the boat, and in it, are buttons."""
    banks = {side: _crowd(puzzle.bank(state, side)) for side in Side}
    banks[state.boat] = _crowd(puzzle.bank(state.after(aboard), state.boat), "board")
    label = describe_state(puzzle, state)
    boat = _crowd(People(*aboard), "unload")
    return _scene(
        banks[Side.LEFT], banks[Side.RIGHT], boat, state.boat, role="group", aria_label=label
    )


def _scene(left: str, right: str, boat: str, side: Side, **attributes: str) -> str:
    water = div("water", div(f"boat {side.word}", boat))
    return div("river", div("bank", left), water, div("bank", right), **attributes)


@cache
def _crowd(people: People, verb: str = "") -> str:
    rows = []
    for letter, number in zip(NOUNS, people, strict=True):
        figure = tag("b", letter, class_=letter)
        if verb:
            name = f"{verb.title()} a {NOUNS[letter]}"
            figure = button(letter, f"{verb} {letter}", class_=letter, aria_label=name)
        crowd = figure * number if number <= LARGEST_CROWD else figure + tag("span", f"×{number}")
        rows.append(div("people", crowd))
    return "".join(rows)
