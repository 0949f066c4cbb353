import re

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mc import Puzzle, Space, record
from mc.course.moves import Moves
from mc.course.settings import Settings
from mc.course.words import Words
from mc.pages.space.page import show
from mc.pages.space.sentences import facts, on_difficulty, on_repeats
from mc.pages.space.view import SpaceView
from mc.parts.river import scene
from tests import oracle
from tests.markup import numbers, text
from tests.searches import view_of


def traces(puzzle, goal_test, limit):
    return {name: record(puzzle, name, limit, goal_test) for name in oracle.STRATEGIES[:3]}


@settings(max_examples=30)
@given(oracle.puzzles)
def test_the_problem_counts_its_states_rightly(puzzle):
    said = text(show(view_of(SpaceView, Settings(puzzle))).html)
    m, c = puzzle.missionaries + 1, puzzle.cannibals + 1
    expected = f"{m} × {c} × 2 = {m * c * 2} combinations. In {len(oracle.graph(puzzle))} of them"
    assert expected in said


@pytest.mark.parametrize(
    "boat", [2, 3, *(pytest.param(boat, marks=pytest.mark.sweep) for boat in (1, 4, 5, 6))]
)
def test_why_it_is_hard_is_true_of_every_puzzle(boat):
    for puzzle in oracle.every_puzzle(9, [boat]):
        said = list(on_difficulty(Words(Settings(puzzle)), Space(puzzle)))
        graph, before = oracle.graph(puzzle), oracle.before_goal(puzzle)
        start, goal = oracle.ends(puzzle)
        if not before:
            assert ("unsafe" in said[0]) == (start not in graph)
            continue
        banks = [(m, c) if s == "L" else (start[0] - m, start[1] - c) for m, c, s in before]
        loads = oracle.loads(Puzzle(boat=boat))
        ways = sum(dm <= m and dc <= c for m, c in banks for dm, dc in loads)
        safe, undoing = sum(degree for _, degree in graph.degree(before)), len(before) - 1
        assert numbers(said[0]) == [len(before), ways, ways - safe, undoing, safe - undoing]
        dead_ends = {oracle.label(s) for s in before - {start} if graph.degree(s) == 1}
        named = re.findall(r"\d+,\d+,[LR]", said[1])
        assert set(named) <= dead_ends and len(named) == min(len(dead_ends), 8)
        if not (path := oracle.shortest(puzzle)):
            assert "no solution" in said[2]
            continue
        gentle = nx.DiGraph(graph)
        crowded = [(a, b) for a, b in gentle.edges if sum(b[:2]) - sum(a[:2]) > 1]
        gentle.remove_edges_from(crowded)
        can_avoid = nx.single_source_shortest_path_length(gentle, start).get(goal) == len(path) - 1
        assert ("In every shortest solution" in said[2]) == (not can_avoid), puzzle
        assert ("nobody has to go back" in said[2]) == (len(path) == 2)
        near, far = (nx.shortest_path_length(graph, end) for end in (start, goal))
        for crossing in numbers(re.sub(r"and \d+ more", "", said[2])):
            left = len(path) - 1 - crossing
            assert not [
                b for a, b in gentle.edges if (near.get(a), far.get(b)) == (crossing - 1, left)
            ]


def test_the_classic_retreat_is_the_sixth_crossing_and_others_come_at_different_ones():
    def last(puzzle):
        return list(on_difficulty(Words(Settings(puzzle)), Space(puzzle)))[-1]

    assert "together at crossing 6." in last(Puzzle())
    assert "together at some point." in last(Puzzle(4, 4, 3))


@settings(max_examples=60)
@given(oracle.ordered_puzzles(), st.sampled_from(oracle.GOAL_TESTS))
def test_checking_for_repeats_is_said_to_pay_only_when_it_does(puzzle, goal_test):
    said = list(on_repeats(Words(Settings(puzzle)), traces(puzzle, goal_test, 3000)))
    full, none = (oracle.run(puzzle, name, goal_test) for name in ("enhanced", "unchecked"))
    assert said[0].startswith("Yes") == (len(none.moments) > len(full.moments))
    if "saves no iterations" in said[0]:
        removed = none.labels(moment.removed for moment in none.moments)
        assert len(set(removed)) == len(removed)
    for sentence in said[1:]:
        assert not (full.path and re.search("no solution|never ends", sentence))
    assert not said[1:] or numbers(said[2]) == [len(full.moments)]


@given(oracle.puzzles, st.data())
def test_a_states_distances_moves_and_river_are_true(puzzle, data):
    words, graph, (start, goal) = Words(Settings(puzzle)), oracle.graph(puzzle), oracle.ends(puzzle)
    m, c, side = state = data.draw(st.sampled_from(list(puzzle.states())))
    assert scene(words, state)[:2] == ((m, c, 0, 0, start[0] - m, start[1] - c), side)
    said = list(facts(words, Space(puzzle), state, hide=False))
    if state not in graph:
        hunters, prey = numbers(said[0])
        assert (prey, hunters) == ((m, c) if "Left" in said[0] else (start[0] - m, start[1] - c))
        assert 0 < prey < hunters
        return
    lengths = nx.shortest_path_length(graph, state)
    assert [numbers(fact) for fact in said[:2]] == [
        [lengths[end]] if end in lengths else [] for end in (start, goal)
    ]
    safe = [row.target for row in Moves(words).tried(state) if row.fate.kind == "safe"]
    assert sorted(safe) == sorted(map(oracle.label, graph[state]))
