"""The tree's layout, which the player and the slides share."""

from collections import defaultdict
from itertools import pairwise

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mc.parts.player.replay import Replay, moment
from mc.parts.player.tree import Tree
from tests import oracle
from tests.searches import depth_first_searches, right_turns, searches, small_searches


def grown(chosen, most):
    """Each node's run, depth and state, in the order added, by an independent search."""
    turns, path = right_turns(chosen, most)
    nodes, waiting, run = [], [], 0
    for turn in turns:
        if not waiting:
            run, waiting = run + 1, [0]
            nodes.append((run, 0, turn.removed))
        depth = waiting.pop(0 if chosen.strategy in oracle.STRATEGIES[:3] else -1)
        nodes += [(run, depth + 1, state) for state in turn.added]
        waiting += [depth + 1] * len(turn.added)
    if turns and path and chosen.goal_test == "generated":
        nodes.append((run, depth + 1, path[-1]))
    return nodes


any_search = searches | depth_first_searches | small_searches()


def drawn_at(tree, now):
    """The statuses, and each depth's row."""
    statuses = tree.replay.statuses(now)
    depths = sorted({tree.replay.depths[node] for node in statuses})
    return statuses, [tree.shown_at(now, depth, statuses) for depth in depths]


@given(any_search)
def test_a_depth_is_a_row_whose_links_never_cross(chosen):
    trace = chosen.record(limit=120)
    tree, nodes = Tree(Replay(chosen, trace)), grown(chosen, trace.iterations)
    assert tree.replay.states == [state for _, _, state in nodes]
    rows = defaultdict(list)
    for node, (run, depth, _) in enumerate(nodes):
        rows[run, depth].append(node)
    assert list(map(sorted, tree.rows)) == list(rows.values())
    place = {node: at for row in tree.rows for at, node in enumerate(row)}
    for row in tree.rows:
        parents = [place.get(tree.replay.parents[node], 0) for node in row]
        assert parents == sorted(parents)
    assert tree.shape["row"] > tree.shape["height"]


@settings(max_examples=60)
@given(any_search, st.sampled_from([1, 3, 5, 63]))
def test_at_any_moment_every_node_is_in_the_box_or_counted(chosen, line):
    replay = Replay(chosen, chosen.record(limit=120))
    tree = Tree(replay)
    half_width, half_height = tree.shape["width"] / 2, tree.shape["height"] / 2
    for step in range(replay.last_step + 1):
        box, (statuses, rows) = tree.box_at(now := moment(step, line)), drawn_at(tree, now)
        assert sum(len(row.across) + row.before + row.after for row in rows) == len(statuses)
        for node in (node for node, status in statuses.items() if status == "current"):
            assert node in rows[replay.depths[node]].across
        for depth, row in enumerate(rows):
            across, y = sorted(row.across.values()), depth * tree.shape["row"]
            assert all(right - left > 2 * half_width for left, right in pairwise(across))
            assert all(box.x + tree.shape["captions"] <= x - half_width for x in across)
            assert all(x + half_width <= box.x + box.width for x in across)
            assert box.y <= y - half_height and y + half_height <= box.y + box.height


@settings(max_examples=40)
@given(searches)
def test_a_queues_waiting_node_is_left_out_only_if_no_old_one_takes_its_place(chosen):
    assume(chosen.strategy != "stack")
    replay = Replay(chosen, chosen.record(limit=200))
    tree = Tree(replay)
    for step in range(replay.trace.iterations):
        statuses, rows = drawn_at(tree, moment(step))
        for node in replay.trace.waiting(step):
            shown = rows[replay.depths[node]].across
            assert node in shown or "done" not in map(statuses.get, shown)
