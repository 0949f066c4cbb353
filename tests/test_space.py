from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given

from mc import Outcome, Puzzle, Space, solve, survey
from tests import oracle


@pytest.mark.parametrize("row", oracle.REFERENCE, ids=lambda row: str(oracle.reference_puzzle(row)))
def test_every_space_has_the_reference_counts(row):
    space = Space(oracle.reference_puzzle(row))
    assert row["space"] == {
        "states": space.combinations,
        "safe": len(space.safe),
        "reachable": len(space.from_start),
        "crossings": space.crossings,
        "shortest_solutions": space.shortest_solutions,
    }


@given(oracle.puzzles)
def test_distances_and_dead_ends_agree_with_networkx(puzzle):
    space, graph, (start, goal) = Space(puzzle), oracle.graph(puzzle), oracle.ends(puzzle)
    near, far = (nx.shortest_path_length(graph, s) if s in graph else {} for s in (start, goal))
    assert (set(space.safe), space.from_start, space.to_goal) == (set(graph), near, far)
    assert set(space.dead_ends) == {s for s in near if graph.degree(s) == 1} - {start, goal}
    for state in space.safe:
        way = space.way_on(state)
        assert (way is None) == (state not in far)
        assert way is None or (nx.is_path(graph, way) and len(way) == far[state] + 1)


@pytest.mark.parametrize(("counts", "total"), [((3, 3, 2), 4), ((7, 7, 4), 361), ((0, 0, 2), 1)])
def test_numbered_solutions_are_all_the_shortest_ones_once_each(counts, total):
    puzzle = Puzzle(*counts)
    space = Space(puzzle)
    expected = list(nx.all_shortest_paths(oracle.graph(puzzle), *oracle.ends(puzzle)))
    assert space.shortest_solutions == len(expected) == total
    assert sorted(space.solution(n) for n in range(1, total + 1)) == sorted(expected)
    assert set(space.shortest_crossings()) == {pair for path in expected for pair in pairwise(path)}
    assert space.solution(1) == solve(puzzle)
    with pytest.raises(IndexError):
        space.solution(total + 1)


def test_the_last_of_astronomically_many_solutions_is_found_without_listing_them():
    puzzle = Puzzle(30, 18, 2)
    path = Space(puzzle).solution(76464430650188608596326253533248)
    assert len(path) == 94
    assert nx.is_path(oracle.graph(puzzle), path)


@given(oracle.puzzles)
def test_the_survey_agrees_with_networkx(puzzle):
    graph, (start, _), path = oracle.graph(puzzle), oracle.ends(puzzle), oracle.shortest(puzzle)
    if start not in graph:
        assert survey.answer(puzzle) is Outcome.UNSAFE_START
        return
    assert survey.answer(puzzle) == (len(path) - 1 if path else Outcome.EXHAUSTED)
    reachable = nx.node_connected_component(graph, start)
    by_boat = [(m, c) if s == "L" else (start[0] - m, start[1] - c) for m, c, s in reachable]
    possible = sum(
        1 <= dm + dc <= puzzle.boat
        for m, c in by_boat
        for dm in range(m + 1)
        for dc in range(c + 1)
    )
    safe, undoing = sum(degree for _, degree in graph.degree(reachable)), len(reachable) - 1
    assert survey.tally_moves(Space(puzzle)) == (possible - safe, undoing, safe - undoing)


def test_two_people_must_go_back_at_the_sixth_crossing_of_the_classic_puzzle():
    assert survey.crowded_returns(Space(Puzzle())) == [6]
    assert survey.crowded_returns(Space(Puzzle(3, 3, 3))) == []
