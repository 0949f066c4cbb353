"""A sentence about a search is a claim, tested here against an independent search."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings

from mc import GoalTest, Move, Puzzle, Side, State
from mc.course.code import listing
from mc.course.link import View
from mc.course.result import result
from mc.course.settings import Settings
from mc.course.words import Words
from mc.parts.player.path import path_frames
from mc.parts.player.tour import tour
from mc.parts.river import scene
from tests import oracle
from tests.markup import numbers
from tests.searches import depth_first_searches, searches


@settings(max_examples=200)
@given(searches)
def test_the_headline_and_the_ending_tell_what_the_search_did(chosen):
    trace, best = chosen.record(limit=300), oracle.shortest(chosen.puzzle)
    run = oracle.run(chosen.puzzle, chosen.strategy, chosen.goal_test, trace.iterations + 1)
    told, goes_on = result(chosen, trace), len(run.moments) > trace.iterations
    assert told.headline.startswith("Solved") == (bool(run.path) and not goes_on)
    assert "Solved" not in told.forecast
    assert not (best and "no solution" in f"{told.forecast} {told.explanation}".lower())
    if trace.path:
        assert numbers(told.forecast) == [len(run.path) - 1, len(run.moments)]
        assert numbers(told.explanation) == ([len(best) - 1] if len(best) < len(run.path) else [])
        frames = path_frames(Words(chosen), trace, trace.path)
        claims = [frame.detail for frame in frames if "no path is shorter" in frame.detail]
        assert len(claims) == (chosen.strategy != "stack" and len(best) > 1)
        assert not claims or numbers(claims[0])[-1] == len(best) - 2 == len(run.path) - 2
        pairs = [re.findall(r"\d+,\d+,[LR]", f.title) for f in frames if "came from" in f.title]
        assert pairs == [list(map(oracle.label, p)) for p in pairwise(run.path[:0:-1])]


@settings(max_examples=200)
@given(depth_first_searches)
def test_a_depth_first_ending_is_true_and_has_the_real_answer_beside_it(chosen):
    trace, best = chosen.record(limit=300), oracle.shortest(chosen.puzzle)
    told = result(chosen, trace)
    said = f"{told.headline} {told.forecast} {told.explanation}".lower()
    assert ("no solution" in said) == (trace.outcome == "exhausted")
    assert not (best and "no solution" in said)
    assert ("not the shortest" in said) == bool(trace.path and len(trace.path) > len(best))
    if trace.outcome in ("cutoff", "stopped"):
        assert (f"in {len(best) - 1} crossing" if best else "cannot be reached") in told.truth


@settings(max_examples=200)
@given(searches)
def test_the_tour_says_only_what_its_steps_show(chosen):
    trace = chosen.record(limit=300)
    run = oracle.run(chosen.puzzle, chosen.strategy, chosen.goal_test, trace.iterations)
    stops = tour(Words(chosen), trace, result(chosen, trace), "space", is_served=True)
    stops = {stop.title: stop for stop in stops}
    if stop := stops.get("Parents"):
        assert numbers(stop.text)[0] == run.moments[0].total - 1
    if stop := stops.get("First in, first out") or stops.get("Last in, first out"):
        assert stop.text.startswith(run.labels(run.moments[0].waiting)[0])
        assert stop.title.startswith("Last") == (chosen.strategy == "stack")
    if stop := stops.get("Depth by depth"):
        depths = [run.nodes[node].depth for node in run.moments[stop.step - 1].waiting]
        assert depths == sorted(depths) and numbers(stop.text)[1:] == sorted(set(depths))
    if stop := stops.get("Repeats"):
        added = [node.state for node in run.nodes if node.parent == run.moments[1].removed]
        assert ("a second time" in stop.text) == (run.nodes[0].state in added)
    if "Why it is the shortest" in stops:
        assert len(run.path) == len(oracle.shortest(chosen.puzzle))


@given(depth_first_searches)
def test_the_tour_of_a_depth_first_search_says_only_what_its_steps_show(chosen):
    trace = chosen.record(limit=300)
    dive = oracle.depth_first(
        chosen.puzzle, chosen.strategy, chosen.goal_test, chosen.depth_limit, trace.iterations
    )
    for stop in tour(Words(chosen), trace, result(chosen, trace), "space", is_served=True):
        visit = dive.visits[min(stop.step, trace.iterations) - 1]
        if stop.title == "The depth limit":
            assert visit.is_cut_off and stop.text.startswith(oracle.label(visit.way[-1]))
        if stop.title == "Last in, first out":
            assert stop.text.startswith(oracle.label(visit.way[-1]))
        if stop.title == "Why it is the shortest":
            assert len(dive.path) == len(oracle.shortest(chosen.puzzle))


@pytest.mark.parametrize("goal_test", GoalTest)
@pytest.mark.parametrize("counts", [(3, 3, 2), (2, 1, 2), (1, 1, 2), (4, 3, 3)], ids=str)
def test_deepenings_proof_names_the_last_run_that_met_no_goal(counts, goal_test):
    chosen = Settings(Puzzle(*counts), "deepening", goal_test)
    trace = chosen.record()
    visits = oracle.depth_first(chosen.puzzle, "deepening", goal_test, most=10_000).visits
    frames = path_frames(Words(chosen), trace, trace.path)
    [proof] = [frame.detail for frame in frames if "no path is shorter" in frame.detail]
    assert numbers(proof) == [visits[-1].limit - 1]


@given(oracle.puzzles)
def test_the_river_takes_each_crossings_passengers_from_the_bank_that_the_boat_touches(puzzle):
    path = oracle.shortest(puzzle) or []
    states = [State(m, c, Side(side)) for m, c, side in path]
    for here, there in pairwise(states):
        aboard = abs(here[0] - there[0]), abs(here[1] - there[1])
        stay_left = min(here[0], there[0]), min(here[1], there[1])
        stay_right = [puzzle.everyone[role] - max(here[role], there[role]) for role in (0, 1)]
        for state in here, there:  # as they board, and as they land
            river = scene(Words(Settings(puzzle)), state, Move(*aboard))
            assert river.counts == (*stay_left, *aboard, *stay_right)


def test_deepening_without_a_solution_ends_because_a_run_cut_nothing_off():
    chosen = Settings(Puzzle(4, 4), "deepening")
    visits = oracle.depth_first(chosen.puzzle, "deepening", most=1000).visits
    told = result(chosen, chosen.record())
    assert f"The run with the limit {visits[-1].limit} cut nothing off" in told.explanation
    assert numbers(told.forecast) == [len(visits)]
    assert "empt" not in told.forecast + told.explanation


def in_words(chosen):
    return {line.names: str(line).strip() for line in listing(chosen, "words")}


@pytest.mark.parametrize(
    ("strategy", "end", "rule"),
    [
        ("simplified", "rear", "if it is not in the queue now:"),
        ("enhanced", "rear", "if it was never added:"),
        ("unchecked", "rear", None),
        ("stack", "top", "if it was never added:"),
        ("path", "top", "if it is not on the path to here:"),
    ],
)
def test_the_pseudocode_states_its_own_rule_and_goal_test(strategy, end, rule):
    late, early = (in_words(Settings(Puzzle(), strategy, goal_test)) for goal_test in GoalTest)
    assert (late["add"], late.get("unless")) == (f"add it at the {end}, with its parent", rule)
    assert late["start"].startswith("if the start is safe")
    assert "remove test each" in " ".join(late) and "remove each test" in " ".join(early)


def test_the_pseudocode_tests_a_node_before_it_cuts_it_off():
    for chosen in Settings(strategy="path", depth=4), Settings(strategy="deepening"):
        assert "remove test cut each" in " ".join(in_words(chosen))


@pytest.mark.parametrize(
    ("notation", "key"),
    [
        ("side", "0,1,R means 0 sheep and 1 wolf on the left bank, boat on the right."),
        ("cannibals-first", "1,0,R means 1 wolf and 0 sheep on the left bank, boat on the right."),
        ("tuple", "(0,1,0) means 0 sheep and 1 wolf on the left bank, boat on the right (1 is l"),
        ("both-banks", "0,1,R,3,2 means 0 sheep and 1 wolf on the left bank, boat on the right, 3"),
    ],
)
def test_the_key_reads_a_state_in_the_order_written(notation, key):
    words = Words(View.parse({"notation": notation, "cast": "sheep"}).settings)
    assert words.key(State(0, 1, Side.RIGHT)).startswith(key)


def test_the_rule_a_count_and_a_crossing_are_told_rightly():
    plain, strict = (Words(Settings(Puzzle(0, 1, 3, rule))) for rule in (False, True))
    assert "On a bank with any missionaries, cannibals may not outnumber them" in plain.rule
    assert ("boat" in plain.rule, "in a boat" in strict.rule) == (False, True)
    assert plain.setup == "0 missionaries, 1 cannibal, a boat for 3"
    crossing = plain.crossing(plain.puzzle.start, plain.puzzle.goal)
    assert crossing == "1 cannibal crosses to the right"
