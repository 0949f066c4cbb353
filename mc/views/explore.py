"""The State space page's panels: one state in detail, and the map of puzzles."""

from collections.abc import Mapping
from itertools import pairwise

from mc.people import State, count
from mc.puzzle import Puzzle
from mc.space import Space
from mc.trace import Outcome
from mc.views.markup import button, card, div, tag
from mc.views.moves import move_list, tried
from mc.views.river import river
from mc.views.words import arrow

MAP_CELLS = {Outcome.EXHAUSTED: ("✕", "no solution"), Outcome.UNSAFE_START: ("·", "unsafe start")}


def state_facts(space: Space, state: State, show_solution: bool) -> list[str]:
    if danger := space.puzzle.danger(state):
        return [f"Unsafe, so no search goes on from here. {danger}."]
    distance = space.from_start.get(state)
    facts = [
        f"From the start: {'unreachable' if distance is None else count(distance, 'crossing')}"
    ]
    if not show_solution:
        return facts
    way = space.way_on(state)
    facts.append(f"To the goal: {count(len(way) - 1, 'crossing') if way else 'no way'}")
    if way and len(way) > 1:
        moves = (f"{here.move_to(there)}{arrow(here.boat)}" for here, there in pairwise(way))
        facts.append(f"Best way on: {', '.join(moves)}")
    return facts


def state_details(puzzle: Puzzle, state: State, facts: list[str]) -> str:
    moves = move_list(tried(puzzle, state)) if puzzle.is_safe(state) else tag("p", "None.")
    return div(
        "details",
        card("scene", f"State {state}", div("picture", river(puzzle, state))),
        card("facts", "Distances", *(tag("p", fact) for fact in facts)),
        card("tried", f"Moves from {state}", moves),
    )


def puzzle_map(current: Puzzle, answers: Mapping[tuple[int, int], int | Outcome]) -> str:
    """Missionaries against cannibals. Each cell's action is its two counts."""

    def cell(missionaries: int, cannibals: int) -> str:
        found = answers[missionaries, cannibals]
        if isinstance(found, Outcome):
            kind, (text, meaning) = found.value, MAP_CELLS[found]
        else:
            kind, text, meaning = "solved", str(found), count(found, "crossing")
        here = (missionaries, cannibals) == (current.missionaries, current.cannibals)
        title = f"{missionaries} M, {cannibals} C: {meaning}"
        # One tab stop is enough: the keyboard has the controls at the top.
        focus = {"aria_current": "true"} if here else {"tabindex": "-1"}
        return tag(
            "td", button(text, f"{missionaries} {cannibals}", class_=kind, title=title, **focus)
        )

    numbers = range(max(answers)[0] + 1)
    top = tag("tr", tag("th", "M \\ C"), *(tag("th", str(c), scope="col") for c in numbers))
    rows = (
        tag("tr", tag("th", str(m), scope="row"), *(cell(m, c) for c in numbers)) for m in numbers
    )
    caption = (
        f"Fewest crossings with a boat for {current.boat}; missionaries down, cannibals across."
        " ✕ no solution, · unsafe start. Choose a cell to load its puzzle."
    )
    table = tag("table", top, *rows, aria_label="Map of puzzles")
    return div("stack", tag("p", caption, class_="large"), div("map", table, tabindex=0))
