"""Traces of removals alone, and those that our own commands print."""

import json
from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from mc import GoalTest, Puzzle
from mc.course.notation import Notation
from mc.course.settings import Settings
from tests import oracle, students
from tests.check import forms
from tests.check.judging import CLASSIC, EVERY_CAST, traced

ENHANCED = Settings(strategy="enhanced")
REMOVED = students.removals(Puzzle())


def lines(*arguments, **options):
    return [oracle.label(state) for state in students.removals(*arguments, **options)]


@given(
    oracle.ordered_puzzles(),
    st.sampled_from([*oracle.STRATEGIES, "path"]),
    st.sampled_from(GoalTest),
    st.sampled_from(["the hand-out's", "triples", "five", "a list", "pictures"]),
)
def test_right_removals_match_under_any_move_order(puzzle, strategy, goal_test, form):
    removed = students.removals(puzzle, strategy, goal_test=goal_test)
    assume(removed)
    course = Settings(replace(puzzle, order=()), strategy, goal_test)
    report = traced(forms.STATES[form](puzzle, removed), course)
    assert report.passed or (len(removed), report.verdict) == (60, "incomplete"), report.message


@given(oracle.ordered_puzzles(), st.sampled_from(oracle.DEPTH_FIRST), st.integers(0, 6))
def test_a_recursive_program_that_tries_its_first_move_first_is_right(puzzle, strategy, depth):
    dive = oracle.depth_first(puzzle, strategy, depth=depth, first_move_first=True)
    assume(dive.visits and dive.outcome != "stopped")
    text = [oracle.label(visit.way[-1]) for visit in dive.visits]
    assert traced(text, Settings(replace(puzzle, order=()), strategy, depth=depth)).passed


@pytest.mark.parametrize(("form", "wrong"), [("five", "[3,0,right,1,3]"), ("six", "3 0 0 0 3 0")])
def test_a_row_that_contradicts_itself_is_wrong_and_gets_no_cause(form, wrong):
    rows = forms.STATES[form](Puzzle(), REMOVED).splitlines()
    at = REMOVED.index((3, 0, "R"))
    assert traced(rows, ENHANCED).passed
    report = traced([*rows[:at], wrong, *rows[at + 1 :]], ENHANCED)
    assert (report.verdict, report.line, report.causes) == ("diverges", at + 1, ())
    assert "cannot be right" in report.message


def test_the_order_of_counts_holds_for_traces_as_for_paths():
    text = forms.each("{c},{m},{side}")(Puzzle(), REMOVED)
    assert traced(text, ENHANCED).asks_who_is_first
    assert traced(text, ENHANCED, first="cannibals").passed


def test_removals_alone_get_no_cause_and_are_asked_for_their_additions():
    report = traced(lines(Puzzle(), mistake="stack-for-queue"), ENHANCED)
    assert (report.verdict, report.causes) == ("diverges", ())
    assert "print the additions too" in report.wants_a_log


@pytest.mark.parametrize("strategy", oracle.STRATEGIES)
@pytest.mark.parametrize("at", [1, 5, 10])
def test_where_no_mistake_explains_a_trace_it_says_what_could_be_removed(strategy, at):
    removed = lines(Puzzle(), strategy)
    right, removed[at] = removed[at], "0,3,R"  # safe, but unreachable
    report = traced(removed, Settings(strategy=strategy))
    assert (report.verdict, report.bad, report.causes) == ("diverges", at + 1, ())
    assert report.message.endswith(f"It could remove {right}.")


def test_removals_alone_pass_only_under_their_own_goal_test():
    late, early = (lines(Puzzle(), goal_test=goal_test) for goal_test in oracle.GOAL_TESTS)
    textbook = replace(ENHANCED, goal_test=GoalTest.GENERATED)
    assert traced(early, textbook).passed and traced([*early, "0,0,R"], textbook).passed
    assert not traced(early, ENHANCED).passed and not traced(late, textbook).passed


def test_a_right_trace_after_its_solution_is_never_blamed():
    removals = lines(Puzzle())
    assert traced([*CLASSIC, "Removed:", *removals], ENHANCED).verdict == "unreadable"
    assert traced([*CLASSIC, *(f"remove {state}" for state in removals)], ENHANCED).passed


def test_removals_alone_are_said_not_to_prove_the_enhanced_search():
    assert (
        "do not show whether a state was added twice" in traced(lines(Puzzle()), ENHANCED).message
    )


def test_no_search_runs_from_an_unsafe_start():
    texts = ["No solution", "remove 1,2,L", "remove 1,2,L\nadd 1,1,R"]
    verdicts = [traced(text, Puzzle(1, 2)).verdict for text in texts]
    assert verdicts == ["match", "variant", "diverges"]


@pytest.mark.parametrize("text", ["Left: 3M 3C Right: 0M 0C\nLeft: 3M 2C Right: 0M 1C", "CC, C"])
def test_a_trace_without_the_boat_gets_no_verdict(text):
    assert "with the boat's side" in traced(text).message


@pytest.mark.parametrize("form", ["text", "csv", "log"])
@pytest.mark.parametrize(
    "strategy",
    [
        *["simplified", "deepening"],
        *(
            pytest.param(name, marks=pytest.mark.sweep)
            for name in ["enhanced", "unchecked", "stack", "path", "path --depth 2"]
        ),
    ],
)
def test_our_own_traces_are_read_back_in_every_cast_and_notation(run, strategy, form):
    courses = [["--notation", notation] for notation in Notation] + [["--goal-test", "generated"]]
    for course in courses + [["--cast", cast] for cast in EVERY_CAST[1:]]:
        for counts in ("2 2", "1 1", "0 3"):
            _, text, _ = run(f"trace {counts} --format {form} --strategy {strategy}", *course)
            _, said, _ = run(f"check-trace {counts} - --strategy {strategy}", *course, given=text)
            assert said.startswith("match"), (course, text[:600], said)


def test_the_commands_json_has_the_documented_keys(run):
    given = "remove 3,3,L\nadd 3,3,R\nadd 3,2,R\nadd 2,2,R\nadd 3,1,R\nremove 3,3,R"
    status, out, _ = run("check-trace 3 3 - --strategy enhanced --format json", given=given)
    said = json.loads(out)
    assert "The boat cannot cross empty" in said.pop("message")
    assert (status, said) == (
        1,
        {
            "verdict": "diverges",
            "first_bad_iteration": 1,
            "strategy": "enhanced",
            "bugs": ["empty-boat"],
            "line": 2,
            "reading": "a log, missionaries first",
            "ignored_lines": [],
            "pattern": None,
        },
    )
