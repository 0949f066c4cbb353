import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mc import Puzzle, Space, solve
from mc.course.link import View
from mc.course.settings import Settings
from mc.course.words import Words
from mc.parts import cached
from mc.parts.diagram.diagram import Diagram, draw, usual_figure
from mc.parts.diagram.layers import layers, route_layer
from tests import oracle
from tests.markup import drawn, texts


def diagram(puzzle, unsafe=False, dead_ends=False, figure="space"):
    return Diagram(Words(Settings(puzzle)), Space(puzzle), figure, unsafe, dead_ends)


@settings(max_examples=40)
@given(oracle.puzzles)
def test_the_diagram_has_every_safe_state_and_crossing_and_the_path_in_its_direction(puzzle):
    graph, route = oracle.graph(puzzle), list(pairwise(solve(puzzle) or []))
    svg = draw(diagram(puzzle).dot(route))
    assert sorted(drawn(svg, "state")) == sorted(map(oracle.label, graph))
    edges = [sorted(title.split("->")) for title in drawn(svg, "edge")]
    assert sorted(edges) == sorted(sorted(map(oracle.label, edge)) for edge in graph.edges)
    assert sorted(drawn(svg, "solution")) == sorted(f"{a}->{b}" for a, b in route)
    assert ("solution" in texts(svg)) == bool(route)
    assert ("unreachable" in texts(svg)) == bool(drawn(svg, "unreachable"))


@settings(max_examples=40)
@given(oracle.puzzles, st.booleans())
def test_no_two_states_overlap_and_the_page_layers_lose_nothing(puzzle, unsafe):
    whole = diagram(puzzle, unsafe, dead_ends=True)
    places = sorted([*whole.layout.places.values(), *(place for _, place in whole.layout.copies)])
    assert all(x1 != x2 or y2 - y1 > 0.99 for (x1, y1), (x2, y2) in pairwise(places))
    page = layers(whole)
    states = ElementTree.fromstring(page.states).findall("g[@data-state]")
    shown = puzzle.states() if unsafe else [*oracle.graph(puzzle), *oracle.ends(puzzle)]
    assert {state.findtext("text") for state in states} == set(map(oracle.label, shown))
    edges = ElementTree.fromstring(page.edges).findall("g[@class='edge']/path")
    assert sum(e.get("d").count("M") for e in edges) == oracle.graph(puzzle).number_of_edges()


@given(oracle.puzzles)
def test_an_arrow_to_an_unsafe_state_passes_no_column_of_states(puzzle):
    assert all(b[0] - a[0] == 1 for a, b in diagram(puzzle, unsafe=True).layout.unsafe_edges)


@pytest.mark.parametrize("counts", [(3, 3, 2), (8, 5, 3), (30, 15, 6)])
def test_the_solution_carries_its_moves_and_no_labels_pile_up(counts):
    puzzle = Puzzle(*counts)
    whole, route = diagram(puzzle), list(pairwise(solve(puzzle)))
    moves = ["M" * abs(a[0] - b[0]) + "C" * abs(a[1] - b[1]) for a, b in route]
    assert re.findall(r">([MC]+)</text>", route_layer(whole, route)) == moves
    spots = set(whole.geometry.labels.values())
    assert all(abs(one - other) > 12 for one, other in combinations(spots, 2))


def test_the_heaviest_diagram_is_whole():
    page = layers(diagram(Puzzle(30, 15, 6)))
    assert (page.states.count("data-state"), page.edges.count("M")) == (572, 5304)


def test_the_start_and_the_goal_are_marked_even_when_they_are_one_or_unsafe():
    assert "start and goal" in texts(draw(diagram(Puzzle(0, 0)).dot()))
    lost = texts(draw(diagram(Puzzle(1, 2)).dot()))
    assert {"start", "goal", "1,2,L", "0,0,R", "unsafe"} <= set(lost)


@settings(max_examples=40)
@given(oracle.puzzles)
def test_the_grid_places_each_safe_state_by_its_counts_and_shades_the_rest(puzzle):
    grid, graph = diagram(puzzle, figure="grid"), oracle.graph(puzzle)
    route = list(pairwise(solve(puzzle) or []))
    groups = ElementTree.fromstring(layers(grid).states).findall("g[@data-state]")
    points = {
        one.get("data-state"): (int(one.find("text").get("x")), int(one.find("text").get("y")))
        for one in groups
        if "state" in one.get("class").split()
    }
    assert set(points) == set(map(oracle.label, graph))
    for one, other in combinations(graph, 2):
        (x1, y1), (x2, y2) = points[oracle.label(one)], points[oracle.label(other)]
        assert (x1 < x2) == ((-one[0], one[2]) < (-other[0], other[2]))
        assert (y1 < y2) == (one[1] > other[1])
    svg = draw(grid.dot(route))
    cells = (puzzle.missionaries + 1) * (puzzle.cannibals + 1)
    assert len(drawn(svg, "cell")) == cells - len(graph) // 2
    assert len(drawn(svg, "edge")) == len(drawn(svg, "solution")) == len(route)


@pytest.mark.parametrize(
    ("counts", "figure"), [((3, 3, 2), "space"), ((4, 4, 2), "space"), ((20, 12, 3), "grid")]
)
def test_the_grid_is_the_usual_figure_where_the_columns_would_not_fit(counts, figure):
    assert usual_figure(diagram(Puzzle(*counts))) == figure


def test_the_cached_diagram_follows_the_notation_and_the_cast():
    for name, value, label in [
        ("m", "3", "3,2,R"),
        ("notation", "tuple", "(3,2,0)"),
        ("cast", "sheep", "WW"),
    ]:
        page = layers(cached.diagram(View.parse({name: value}).settings))
        assert f">{label}<" in str(page.states) + str(page.edges)
