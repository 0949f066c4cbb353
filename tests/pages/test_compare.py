import re
from collections import Counter
from dataclasses import replace
from html import unescape
from itertools import pairwise, zip_longest

import networkx as nx
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mc import Move, Puzzle
from mc.bugs import bugs
from mc.course.link import View
from mc.course.settings import Settings
from mc.course.words import Words
from mc.pages.compare.difference import first_difference
from mc.pages.compare.examples import EXAMPLES
from mc.pages.compare.page import show
from mc.pages.compare.sentences import consequence, parting
from mc.pages.compare.view import CompareView
from tests import oracle, students
from tests.check.referee import first_broken_line, operations
from tests.markup import Lane, labels, numbers, text, unpacked
from tests.searches import (
    EVERY_STRATEGY,
    log_of,
    query_of,
    right_turns,
    searches,
    small_searches,
    view_of,
)


def pair(**query):
    return unpacked(show(CompareView.parse(query)).figure)


def rows(**query):
    table = show(CompareView.parse(query)).html.split("<tbody>")[1]
    return [re.findall("<td>(.*?)</td>", row) for row in table.split("</tr>")[:-1]]


@pytest.mark.parametrize("order", ["", "CC-C-MC"])
def test_each_example_shows_its_point_whatever_the_courses_order(order):
    course, figures = CompareView.parse({"order": order}), []
    for offered in EXAMPLES:
        query = query_of(course.query) | query_of(offered.change(course))
        page = show(CompareView.parse(query))
        figures.append(numbers(re.search('note large">(.*?)</p>', page.html)[1]))
        assert View.of(page.view, m=3, c=3, boat=2) == View.of(course)
    assert figures[2] == [5, 7]
    if not order:
        assert figures == [
            [15, 55, 11878],
            [11],
            [5, 7],
            [13, 15, 5124, 11878],
            [16, 15066, 15, 15, 161],
        ]


def test_the_table_has_all_six_searches():
    assert [row[1:] for row in rows()] == [
        ["11", "55", "54", "9"],
        ["11", "15", "14", "15"],
        ["11", "11,878", "11,877", "15,066"],
        ["11", "12", "11", "15"],
        ["11", "12", "11", "16"],
        ["11", "161", "134", "16"],
    ]


def test_every_figure_from_a_stopped_search_is_marked():
    unchecked = rows(m="4", c="4", boat="3", goal_test="generated")[2]
    assert unchecked[-1] == "15,599 (stopped)"
    assert all("stopped" in cell for cell in rows(m="4", c="4")[2][1:])


def test_an_example_keeps_the_boat_rule():
    course = CompareView(boat_rule=True)
    for offered in EXAMPLES:
        assert CompareView.parse(query_of(f"{course.query}&{offered.change(course)}")).boat_rule


def assert_the_parting_is_true(chosen, traces, run):
    """`run(side, most)` is the independent search on that side: its iterations and its path."""
    said = parting(Words(chosen), *traces, first_difference(*traces))
    shown = min(trace.iterations for trace in traces)
    (first, first_path), (second, second_path) = (run(side, shown + 1) for side in (0, 1))
    queues = [[turn.waiting for turn in turns] for turns in (first, second)]
    parted = [at for at, both in enumerate(zip_longest(*queues), start=1) if both[0] != both[1]]
    if "first differ" in said:
        assert numbers(said)[0] == parted[0]
        one, other = (list(map(oracle.label, side[parted[0] - 1])) for side in queues)
        has, _, lacks = said.partition("lacks")
        for named, more, fewer in (has, other, one), (lacks, one, other):
            surplus = Counter(more) - Counter(fewer)
            unnamed = sum(map(int, re.findall(r"(\d+) more", named)))
            assert Counter(labels(named)) <= surplus
            assert len(labels(named)) + unnamed == surplus.total()
    elif ended := re.search("until the (first|second) one ends", said):
        shorter, longer = queues if ended[1] == "first" else queues[::-1]
        assert shorter == longer[:-1] and numbers(said) == [len(shorter)]
    elif "only one of them stops" in said:
        [step] = numbers(said)
        assert queues[0][:step] == queues[1][:step]
        assert bool(run(0, step)[1]) != bool(run(1, step)[1])
    elif "from start to end" in said:
        assert (parted, len(first), first_path) == ([], shown, second_path)
    elif "that can be shown" in said:
        assert numbers(said) == [shown] and queues[0][:shown] == queues[1][:shown]
    else:
        assert "No search runs" in said and chosen.puzzle.start not in oracle.graph(chosen.puzzle)


@settings(max_examples=150)
@given(small_searches(), st.sampled_from(EVERY_STRATEGY))
@example(Settings(Puzzle(boat=1), "simplified"), "unchecked")
@example(Settings(strategy="path", depth=0), "deepening")
@example(Settings(strategy="deepening", depth=0), "path")
def test_where_two_searches_are_said_to_part_is_where_independent_ones_do(chosen, other):
    both = chosen, replace(chosen, strategy=other)
    traces = [one.record(limit=100) for one in both]
    assert_the_parting_is_true(chosen, traces, lambda side, most: right_turns(both[side], most))


@settings(max_examples=200)
@given(searches | small_searches(oracle.STRATEGIES), st.sampled_from(students.MISTAKES))
@example(Settings(Puzzle(6, 6, 3), "unchecked"), "boat-stays")
@example(Settings(strategy="enhanced"), "no-stop")
@example(Settings(strategy="enhanced"), "other-goal-test")
def test_what_is_said_of_a_mistake_is_true_of_an_independent_faulty_search(chosen, mistake):
    puzzle, chosen = chosen.puzzle, chosen.for_bug(mistake)
    traces = right, wrong = chosen.record(limit=200), chosen.record_bug(mistake, limit=200)

    def run(side, most):
        return students.search(puzzle, chosen.strategy, mistake * side, chosen.goal_test, most)

    assert_the_parting_is_true(chosen, traces, run)
    (good, good_path), (bad, path) = run(0, right.iterations), run(1, wrong.iterations)
    said = consequence(Words(chosen), bugs(puzzle)[mistake], right, wrong, is_a_fault=True)
    graph, best = oracle.graph(puzzle), oracle.shortest(puzzle)
    is_legal = bool(path) and nx.is_path(graph, path)
    has_emptied = not path and not (bad and bad[-1].waiting)
    assert ("illegal" in said) == (bool(path) and not is_legal)
    assert ("a longer path" in said) == bool(is_legal and good_path and len(path) > len(good_path))
    assert ("false “no solution”" in said) == bool(has_emptied and best)
    assert ("rightly finds no solution" in said) == bool(bad and has_emptied and not best)
    if "illegal" in said:
        at = [graph.has_edge(*crossing) for crossing in pairwise(path)].index(False)
        assert labels(said) == list(map(oracle.label, path[at : at + 2]))
        assert numbers(said)[:2] == [len(path) - 1, at + 1]
    if "without the mistake" in said:
        assert numbers(said)[-2:] == [len(bad), len(good)]
    if "never ends" in said:
        turns, found = run(1, 300)
        assert (len(turns), found) == (300, None)


def test_a_mistake_opens_where_the_queues_part_with_its_state_marked():
    data = pair(left="enhanced", bug="marks-on-removal")
    wrong = Lane(data["runs"][1])
    assert (data["opensAt"], list(map(wrong.label, wrong.flags))) == (4, ["3,2,L"])
    assert "in 25 iterations, against 15 without the mistake" in text(data["html"])


def test_the_first_lane_is_the_left_search_and_the_second_is_the_right_one():
    for names in ("simplified", "enhanced"), ("enhanced", "simplified"):
        data = pair(left=names[0], right=names[1])
        assert re.findall(r"<h2>Breadth-first, (\w+)", data["html"]) == list(names)
        for name, run in zip(names, data["runs"], strict=True):
            assert Lane(run).removals == list(map(oracle.label, students.removals(Puzzle(), name)))
        how = "lacks 3,3,L" if names[0] == "simplified" else "has 3,3,L too"
        assert f"first differ after iteration 2: the second {how}." in data["html"]


@pytest.mark.parametrize(
    "mistake",
    ["start-not-marked", "marks-on-removal", "skips-second-copy", "path-only", "ignores-boat"],
)
def test_a_mistake_in_the_set_is_shown_against_the_search_that_has_one(mistake):
    data = pair(bug=mistake)
    assert "it is made in the enhanced search" in data["html"] and "55" not in text(data["html"])
    for run, name in zip(data["runs"], ["", mistake], strict=True):
        removed = students.removals(Puzzle(), "enhanced", name, most=1000)
        assert Lane(run).removals == list(map(oracle.label, removed))


@pytest.mark.parametrize(
    ("query", "says"),
    [
        ({"boat": "1", "right": "unchecked"}, "alike for the 2 iterations that can be shown"),
        ({"m": "4", "c": "4", "left": "unchecked", "bug": "never-seen"}, "that can be shown"),
        ({"m": "1", "bug": "nothing-checked"}, "The start is already unsafe"),
    ],
)
def test_a_run_that_was_only_stopped_or_never_began_is_not_said_to_end_or_be_the_same(query, says):
    said = text(pair(**query)["html"])
    assert says in said and not re.search("one ends|start to end|no difference", said)


@pytest.mark.parametrize("goal_test", oracle.GOAL_TESTS)
@pytest.mark.parametrize(
    ("m", "c", "mistake"),
    [(3, 3, "right-bank-unchecked"), (3, 3, "empty-boat"), (2, 1, "overloaded")],
)
def test_the_illegal_crossing_that_is_spoken_of_can_be_shown(m, c, mistake, goal_test):
    data = pair(m=str(m), c=str(c), left="enhanced", bug=mistake, goal_test=goal_test)
    here, there = labels(re.search("crossing \\d+, from .*? is illegal", data["html"])[0])
    step = int(re.search(r'data-step="(\d+)">Show the illegal crossing', data["html"])[1])
    wrong = Lane(data["runs"][1])
    [node] = [node for node, word in wrong.flags.items() if word == "illegal"]
    assert (wrong.removals[step - 1], wrong.label(node)) == (here, there)
    assert node in wrong.statuses(step).keys() - wrong.statuses(step - 1).keys()


def is_harmed(view):
    puzzle, most = view.settings.puzzle, 600
    (good, good_path), (bad, path) = (
        students.search(puzzle, view.left, name, view.goal_test, most) for name in ("", view.bug)
    )
    if path and not nx.is_path(oracle.graph(puzzle), path):
        return True
    is_worse = good_path and (not path or len(path) > len(good_path))
    return len(good) < most and bool(is_worse or len(bad) > len(good))


def offer_taken(view):
    html = unpacked(show(view).figure)["html"]
    offer = re.search('data-change="([^"]*)">See it (?:do harm|waste work) on ([^,]*)', html)
    if offer:
        view = CompareView.parse(query_of(f"{view.query}&{unescape(offer[1])}"))
        assert offer[2] == f"{view.m}/{view.c}/{view.boat}"
        return view
    return None


@pytest.mark.parametrize("mistake", sorted(set(students.MISTAKES) - {"other-goal-test"}))
def test_a_harmless_mistake_offers_a_puzzle_on_which_it_does_harm(mistake):
    view = CompareView(m=1, c=2, boat_rule=mistake == "other-boat-rule")
    assert is_harmed(offer_taken(replace(view, bug=mistake)))


@settings(max_examples=40)
@given(small_searches(oracle.STRATEGIES), st.sampled_from(students.MISTAKES))
@example(Settings(Puzzle(1, 2, 4, order=(Move(1, 1), Move(0, 2)))), "stack-for-queue")
def test_an_offer_holds_in_the_move_order_and_the_goal_test_of_its_link(chosen, mistake):
    view = view_of(CompareView, chosen, m=1, c=2, left=chosen.strategy, bug=mistake)
    if offered := offer_taken(view):
        assert is_harmed(offered)


@pytest.mark.parametrize("counts", [(3, 3), (3, 2), (2, 2)])
@pytest.mark.parametrize("mistake", students.MISTAKES)
def test_a_mistake_is_called_wrong_only_if_its_log_breaks_a_rule(mistake, counts):
    puzzle = Puzzle(*counts)
    turns, _ = students.search(puzzle, mistake=mistake, most=400)
    has_ended = len(turns) < 400
    is_broken = first_broken_line(puzzle, operations(log_of(turns, puzzle.start)))
    data = pair(m=str(counts[0]), c=str(counts[1]), left="enhanced", bug=mistake)
    flags = {word for run in data["runs"] for word in run["flags"].values()}
    said = text(data["html"])
    if is_broken:
        assert "still a right" not in said and "extra" not in flags
    elif "false “no solution”" not in said:
        assert not flags & {"wrong", "lost below"}
    if "only wastes work" in said and has_ended:
        assert len(turns) > len(students.search(puzzle)[0])


def test_a_wasteful_mistake_says_so_and_names_the_second_copy():
    said = text(pair(left="enhanced", bug="marks-on-removal")["html"])
    assert "the second has a second copy of 3,2,L too" in said and "only wastes work" in said


def test_the_other_goal_test_is_a_choice_and_loses_nothing():
    data = pair(left="enhanced", bug="other-goal-test")
    assert "no mistake. It finds 11 crossings in 13 iterations, against 11 in 15" in data["html"]
    assert "With a mistake" not in data["html"] and not any(run["flags"] for run in data["runs"])
