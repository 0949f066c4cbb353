import re
from itertools import combinations, pairwise, product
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
    width, height = whole.geometry.node_width, whole.geometry.node_height
    assert not any(
        x2 - x1 < width and abs(y2 - y1) < height for (x1, y1), (x2, y2) in combinations(places, 2)
    )
    page = layers(whole)
    states = ElementTree.fromstring(page.states).findall("g[@data-state]")
    shown = puzzle.states() if unsafe else [*oracle.graph(puzzle), *oracle.ends(puzzle)]
    assert {state.findtext("text") for state in states} == set(map(oracle.label, shown))
    edges = ElementTree.fromstring(page.edges).findall("g[@class='edge']/path")
    assert sum(e.get("d").count("M") for e in edges) == oracle.graph(puzzle).number_of_edges()


@given(oracle.puzzles)
def test_an_arrow_to_an_unsafe_state_passes_no_column_of_states(puzzle):
    whole = diagram(puzzle, unsafe=True)
    columns = {whole.layout.places[state][0] for state in whole.space.from_start}
    for (left, _), (right, _) in whole.layout.unsafe_edges:
        assert left < right and not any(left < x < right for x in columns)


@pytest.mark.parametrize("counts", [(3, 3, 2), (5, 3, 2), (8, 5, 3), (30, 15, 6)])
def test_the_solution_carries_its_moves_and_no_labels_pile_up(counts):
    puzzle = Puzzle(*counts)
    whole, route = diagram(puzzle), list(pairwise(solve(puzzle)))
    moves = ["M" * abs(a[0] - b[0]) + "C" * abs(a[1] - b[1]) for a, b in route]
    assert (
        re.findall(
            r">([MC]+)</text>",
            "".join(re.findall(r'class="taken">.*?</g>', route_layer(whole, route))),
        )
        == moves
    )


@settings(max_examples=60)
@given(oracle.puzzles, st.booleans(), st.data())
def test_no_label_covers_another_or_a_state(puzzle, unsafe, data):
    whole = diagram(puzzle, unsafe)
    current = data.draw(st.sampled_from(list(whole.layout.places) or [puzzle.start]))
    layer = ElementTree.fromstring(
        route_layer(whole, list(pairwise(solve(puzzle) or [])), [current])
    )
    labels = [
        [int(one.get(name)) for name in ("x", "y", "width", "height")] for one in layer.iter("rect")
    ]
    width, height = whole.geometry.node_width, whole.geometry.node_height
    states = [
        (x - width / 2, y - height / 2, width, height) for x, y in whole.layout.places.values()
    ]
    for (x1, y1, w1, h1), (x2, y2, w2, h2) in [*combinations(labels, 2), *product(labels, states)]:
        assert min(x1 + w1, x2 + w2) - max(x1, x2) <= 2 or min(y1 + h1, y2 + h2) - max(y1, y2) <= 2


def test_a_run_of_single_states_zigzags_as_the_boat_goes():
    places = diagram(Puzzle()).layout.places
    run = [places[state] for state in solve(Puzzle())[2:10]]
    assert [y for _, y in run] == [run[0][1], run[1][1]] * 4 and run[0][1] < run[1][1]
    assert all(0 < right - left < 57 for (left, _), (right, _) in pairwise(run))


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
        whole = cached.diagram(View.parse({name: value}).settings)
        assert f">{label}<" in str(layers(whole).states) + str(route_layer(whole, []))
