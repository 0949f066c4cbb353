import pickle
import subprocess
import sys
from itertools import islice, pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mc
from mc import Move, Outcome, Puzzle, Side, State, Strategy
from mc.frontier import Frontier
from mc.search import search
from tests import oracle


@pytest.mark.parametrize("row", oracle.REFERENCE, ids=lambda row: str(oracle.reference_puzzle(row)))
def test_every_search_has_the_reference_counts(row):
    for strategy, expected in row["searches"].items():
        trace = mc.record(oracle.reference_puzzle(row), strategy)
        assert {name: getattr(trace, name) for name in expected} == expected


def test_equal_crowds_take_the_published_number_of_crossings():
    published = [1, 5, 11, 9, 11, 9, 11, 13] + [2 * n - 3 for n in range(9, 40)]  # OEIS A356480
    boats = {n: 2 if n <= 3 else 3 if n <= 5 else 4 for n in range(1, 40)}
    assert [len(mc.solve(Puzzle(n, n, boat))) - 1 for n, boat in boats.items()] == published


@given(oracle.puzzles)
def test_solve_gives_a_legal_shortest_path_exactly_when_one_exists(puzzle):
    path, expected = mc.solve(puzzle), oracle.shortest(puzzle)
    if expected is None:
        assert path is None
    else:
        assert (path[0], path[-1], len(path)) == (*oracle.ends(puzzle), len(expected))
        assert nx.is_path(oracle.graph(puzzle), path)


@given(oracle.puzzles, st.sampled_from(Strategy))
def test_the_replayed_queue_equals_the_real_one_at_every_step(puzzle, strategy):
    trace = mc.record(puzzle, strategy, limit=400)
    replayed = [(trace.step(i).removed, trace.queue(i)) for i in range(1, trace.iterations + 1)]
    assert replayed == oracle.naive_search(puzzle, strategy, most=trace.iterations)
    assert trace.lengths[1:] == [len(queue) for _, queue in replayed]
    if trace.path:
        assert nx.is_path(oracle.graph(puzzle), trace.path)


@given(oracle.puzzles)
def test_the_simplified_search_finds_the_enhanced_path_or_proves_that_it_loops(puzzle):
    trace = mc.record(puzzle)
    assert trace.path == mc.solve(puzzle)
    assert trace.outcome is not Outcome.STOPPED
    if trace.outcome is Outcome.REPEATS:
        queues = [tuple(trace.queue(step)) for step in range(trace.iterations + 1)]
        assert queues.index(queues[-1]) == trace.repeats_iteration
        assert len(set(queues)) == len(queues) - 1


@given(oracle.puzzles)
def test_a_move_is_refused_exactly_when_the_graph_lacks_it(puzzle):
    graph = oracle.graph(puzzle)
    for state in filter(puzzle.is_safe, puzzle.states()):
        allowed = [state.after(move) for move in puzzle.moves if not puzzle.refusal(state, move)]
        assert allowed == puzzle.next_states(state)
        assert set(allowed) == set(graph[state])


def classic_search(is_safe, smallest_load=1, queue=None):
    """3/3/2 on our loop with other rules: (iterations, crossings or None)."""
    moves = [Move(m, c) for m in range(3) for c in range(3) if smallest_load <= m + c <= 2]
    puzzle, depth, iterations = Puzzle(), {Puzzle().start: 0}, 0

    def next_states(state):
        return [new for new in map(state.after, moves) if puzzle.exists(new) and is_safe(new)]

    if queue is None:
        queue = Frontier(Strategy.ENHANCED)
    for removed, added, _ in search(queue, puzzle.start, puzzle.goal, next_states):
        iterations += 1
        depth = dict.fromkeys(added, depth[removed] + 1) | depth
    return iterations, depth.get(puzzle.goal)


def test_the_usual_mistakes_give_other_answers_than_ours():
    class MarksLate(Frontier):
        def remove(self):
            ticket, state = super().remove()
            self.repeats.add(state)
            return ticket, state

    ours, safe = mc.record(Puzzle(), "enhanced"), Puzzle().is_safe
    assert (ours.iterations, ours.crossings) == (15, 11)
    assert classic_search(lambda s: not 0 < s[0] < s[1])[1] == 9
    assert classic_search(safe, smallest_load=0)[1] == 5
    assert classic_search(lambda s: s[0] >= s[1] and 3 - s[0] >= 3 - s[1])[1] is None
    assert classic_search(safe, queue=MarksLate(Strategy.UNCHECKED))[0] == 25


def test_moves_are_tried_by_size_with_missionaries_first():
    assert " ".join(map(str, Puzzle(boat=3).moves)) == "M C MM MC CC MMM MMC MCC CCC"


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        ((3, 2, Side.LEFT), (1, 1), "Right bank: 2 cannibals outnumber 1 missionary"),
        ((3, 3, Side.LEFT), (1, 0), "Left bank: 3 cannibals outnumber 2 missionaries"),
        ((3, 2, Side.RIGHT), (1, 0), "Not enough people on the right bank"),
        ((3, 3, Side.LEFT), (1, 2), "In the boat: 2 cannibals outnumber 1 missionary"),
        ((3, 3, Side.LEFT), (2, 2), "4 people in a boat for 3"),
        ((3, 3, Side.LEFT), (0, 0), "The boat cannot cross empty"),
    ],
)
def test_a_refusal_says_why(state, move, reason):
    assert Puzzle(3, 3, 3, True).refusal(State(*state), Move(*move)).reason == reason


@pytest.mark.parametrize("counts", [(-1, 3), (3, 1001), (3, 3, 0), (3, 3, 11), (2.5, 3), ("3", 3)])
def test_a_puzzle_outside_the_limits_is_refused(counts):
    with pytest.raises(ValueError, match="must be a whole number from"):
        Puzzle(*counts)


def test_an_endless_search_can_be_watched_and_stopped():
    removed = [step.removed for step in islice(mc.steps(Puzzle(3, 3, 1), "unchecked"), 1000)]
    assert len(removed) == 1000
    assert all(a.boat != b.boat for a, b in pairwise(removed))


def test_a_very_deep_trace_can_be_printed_and_pickled():
    trace = mc.record(Puzzle(1000, 0, 2), "stack")
    assert pickle.loads(pickle.dumps(trace)).path == trace.path
    assert len(repr(trace)) < 300 < trace.crossings


def test_solving_loads_no_heavy_library():
    code = (
        "import sys, mc.cli; mc.cli.main(['solve', '3', '3']); sys.stderr.write(str(sys.modules))"
    )
    run = subprocess.run(
        [sys.executable, "-c", code], cwd=oracle.ROOT, capture_output=True, text=True
    )
    assert "'mc.search'" in run.stderr
    assert not [name for name in ("streamlit", "pandas", "graphviz") if f"'{name}'" in run.stderr]
