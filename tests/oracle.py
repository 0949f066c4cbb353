"""Expected values that owe nothing to the code under test."""

import json
from pathlib import Path

import networkx as nx
from hypothesis import strategies as st

from mc import Puzzle

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
REFERENCE = json.loads((DATA / "reference.json").read_text())
EDGE_CASES = [(0, 0, 2), (1, 2, 2), (4, 4, 2), (3, 3, 1), (30, 15, 6)]

puzzles = st.builds(Puzzle, st.integers(0, 8), st.integers(0, 8), st.integers(1, 5), st.booleans())


def reference_puzzle(row):
    return Puzzle(row["missionaries"], row["cannibals"], row["boat"], row["boat_rule"])


def samples(folder):
    expected = json.loads((DATA / folder / "expected.json").read_text())
    return [(DATA / folder / name, values) for name, values in expected.items()]


def loads(puzzle):
    every = [(size - c, c) for size in range(1, puzzle.boat + 1) for c in range(size + 1)]
    return [(m, c) for m, c in every if not (puzzle.boat_rule and 0 < m < c)]


def graph(puzzle):
    """The safe states and the crossings between them, as plain tuples."""
    all_m, all_c = puzzle.missionaries, puzzle.cannibals
    safe = {
        (m, c)
        for m in range(all_m + 1)
        for c in range(all_c + 1)
        if (m == 0 or m >= c) and (m == all_m or all_m - m >= all_c - c)
    }
    boatloads = loads(puzzle)
    result = nx.Graph()
    result.add_nodes_from((m, c, side) for m, c in safe for side in "LR")
    result.add_edges_from(
        ((m, c, "L"), (m - dm, c - dc, "R"))
        for m, c in safe
        for dm, dc in boatloads
        if (m - dm, c - dc) in safe
    )
    return result


def ends(puzzle):
    start = (puzzle.missionaries, puzzle.cannibals, "L")
    return start, ((0, 0, "R") if start != (0, 0, "L") else start)


def shortest(puzzle):
    try:
        return nx.shortest_path(graph(puzzle), *ends(puzzle))
    except (nx.NetworkXNoPath, nx.NodeNotFound):
        return None


def naive_search(puzzle, strategy, most=300, shuffle=None):
    """Each iteration's removed state and whole queue, next to be removed first, using lists."""
    space, (start, goal) = graph(puzzle), ends(puzzle)
    queue, ever, history = [start] * (start in space), {start}, []
    while queue and len(history) < most:
        m, c, side = state = queue.pop(0)
        sign, other = (-1, "R") if side == "L" else (1, "L")
        around = [(m + sign * dm, c + sign * dc, other) for dm, dc in loads(puzzle)]
        if shuffle:
            shuffle(around)
        for new in around if state != goal else []:
            repeats = {"simplified": queue, "unchecked": ()}.get(strategy, ever)
            if new in space and new not in repeats:
                queue.insert(0 if strategy == "stack" else len(queue), new)
                ever.add(new)
        history.append((state, list(queue)))
        if state == goal:
            break
    return history


def label(state):
    return ",".join(map(str, state))
