"""State space: explore the whole graph, and state the problem precisely."""

from dataclasses import replace
from itertools import pairwise

import streamlit as st

from mc.puzzle import DRAWING_LIMITS
from mc.space import Crossing
from mc.ui import cached, controls
from mc.ui.components import Marks, pack_panel, panel
from mc.views import essays, explore, words

SMALL_MAP = 12
LARGEST_STEPPER = 10**15  # a browser's numbers are exact only up to about here


def choose_state(label: str) -> None:
    st.session_state["state"] = label


def load_cell(cell: str) -> None:
    missionaries, cannibals = map(int, cell.split())
    controls.load(replace(puzzle, missionaries=missionaries, cannibals=cannibals))


def numbered_solution() -> list[Crossing]:
    total = space.shortest_solutions
    if total <= LARGEST_STEPPER:
        number = options.number_input(
            f"1 to {total:,}", 1, total, key="solution", bind="query-params", width=150
        )
    else:
        typed = options.text_input("Number", "1", 60, key="number", bind="query-params", width=150)
        number = int(digits) if (digits := typed.replace(",", "").strip()).isdecimal() else 0
    if 1 <= number <= total:
        return list(pairwise(space.solution(number)))
    options.warning(f"Type a whole number from 1 to {total:,}.")
    return []


def highlighted() -> list[Crossing]:
    if hide_solution or space.crossings is None:
        return []
    which = options.segmented_control(
        "Solution to highlight",
        ["found", "all shortest", "by number"],
        default="found",
        required=True,
        key="highlight",
        bind="query-params",
        help=f"“Found” is the path of the {strategy} search. Change the search under More.",
    )
    if which == "found":
        path = cached.trace(puzzle, strategy).path
        if path is None:
            options.caption(f"The {strategy} search was stopped before it found one.", width=150)
        return list(pairwise(path or []))
    return space.shortest_crossings() if which == "all shortest" else numbered_solution()


puzzle, strategy, hide_solution, row = controls.settings()
space = cached.space(puzzle)
controls.headline(row, words.funnel(space), "" if hide_solution else words.solutions(space))

options = st.container(horizontal=True, vertical_alignment="bottom")
picker = options.container(width=220)
route = highlighted()
unsafe = options.toggle("Unsafe states", key="unsafe", bind="query-params")
dead_ends = options.toggle("Dead ends", key="dead_ends", bind="query-params")
diagram = cached.diagram(puzzle, unsafe, dead_ends)
states = {str(state): state for state in sorted(diagram.layout.places, reverse=True)}
label = picker.selectbox(
    "Click a state, or pick one",
    states,
    None,
    placeholder=str(puzzle.start),
    key="state",
    bind="query-params",
)
state = states.get(label or "", puzzle.start)

keys = {
    "chosen": True,
    "unreachable": True,
    "unsafe": unsafe,
    "dead-end": dead_ends,
    "solution": bool(route),
}
legend = tuple(key for key, shown in keys.items() if shown)
panel(cached.figure_panel(puzzle, legend), "space_figure", choose_state)
facts = explore.state_facts(space, state, not hide_solution)
marks = Marks(diagram.route_layer(route), str(state))
details = explore.state_details(puzzle, state, facts)
panel(pack_panel(details, f"{state}. {'. '.join(facts)}", marks), "space_details")

downloads = st.container(horizontal=True)
controls.download(downloads, "Diagram (SVG)", puzzle, "space.svg", lambda: diagram.svg(route))
controls.download(downloads, "Diagram (DOT)", puzzle, "space.dot", lambda: diagram.dot(route))

problem, repeats, hard, puzzle_map = st.tabs(
    ["The problem", "Check for repeats?", "Why is it hard?", "Map of puzzles"],
    key="topic",
    on_change="rerun",
)
if problem.open:
    problem.markdown(essays.problem(space))
    problem.markdown(
        "The first three tabs answer exercise 3.9 of Russell and Norvig's"
        " *Artificial Intelligence: A Modern Approach*."
    )
if repeats.open:
    repeats.markdown(essays.repeats(cached.traces(puzzle)))
if hard.open:
    hard.markdown(essays.difficulty(space))
if puzzle_map.open:
    with puzzle_map:
        large = max(puzzle.missionaries, puzzle.cannibals) > SMALL_MAP
        large = st.toggle(f"Up to {DRAWING_LIMITS.people}", disabled=large, value=large) or large
        most = DRAWING_LIMITS.people if large else SMALL_MAP
        answers = cached.answers(most, puzzle.boat, puzzle.boat_rule)
        panel(pack_panel(explore.puzzle_map(puzzle, answers)), "space_map", load_cell)
