"""The tree's layout, which the player and the slides share."""

from collections import defaultdict
from itertools import pairwise

from hypothesis import given, settings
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


@given(any_search)
def test_a_depth_is_a_row_in_the_order_added_and_no_nodes_overlap(chosen):
    trace = chosen.record(limit=120)
    tree, nodes = Tree(Replay(chosen, trace)), grown(chosen, trace.iterations)
    assert tree.replay.states == [state for _, _, state in nodes]
    rows, paged = defaultdict(list), defaultdict(list)
    for node, (run, depth, _) in enumerate(nodes):
        rows[run, depth].append(node)
        assert tree.point(node)[1] == depth * tree.shape["row"]
    for page in tree.pages:
        paged[nodes[page.nodes[0]][:2]] += page.nodes
        across = [tree.point(node)[0] for node in page.nodes]
        assert all(right - left > tree.shape["width"] for left, right in pairwise(across))
        assert across == [page.left + at * tree.shape["pitch"] for at in range(len(across))]
    assert paged == rows
    assert tree.shape["row"] > tree.shape["height"]


@settings(max_examples=60)
@given(any_search, st.sampled_from([1, 3, 5, 63]))
def test_at_any_moment_the_box_holds_all_that_is_drawn_and_nodes_keep_their_places(chosen, line):
    replay = Replay(chosen, chosen.record(limit=120))
    tree, places = Tree(replay), {}
    half_width, half_height = tree.shape["width"] / 2, tree.shape["height"] / 2
    for step in range(replay.last_step + 1):
        now = moment(step, line)
        box, statuses = tree.box_at(now), replay.statuses(now)
        shown = [node for page in tree.pages_at(now) for node in page.nodes if node in statuses]
        assert len(set(map(tree.point, shown))) == len(shown)
        assert {node for node, status in statuses.items() if status == "current"} <= set(shown)
        for node in shown:
            x, y = places.setdefault(node, tree.point(node))
            assert (x, y) == tree.point(node)
            assert box.x + tree.shape["captions"] <= x - half_width
            assert x + half_width <= box.x + box.width
            assert box.y <= y - half_height and y + half_height <= box.y + box.height
