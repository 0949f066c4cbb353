"""Logs of right and faulty programs, held against an independent judge."""

import json
import re
from dataclasses import replace
from itertools import permutations, product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mc import GoalTest, Puzzle
from mc.bugs import BUGS, bugs
from mc.check.checker import USUAL_STRATEGIES
from mc.check.sentences import AFTER_THE_SEARCH, ONE_PARENT_TRAP
from mc.course.settings import Settings
from tests import oracle, students
from tests.check import programs
from tests.check.judging import CLASSIC, traced
from tests.check.referee import Referee, first_broken_line, operations

EVERY_STRATEGY = [*oracle.STRATEGIES, *oracle.DEPTH_FIRST]
MOVES = oracle.loads(Puzzle())
PUZZLES = [Puzzle(3, 3), Puzzle(3, 2), Puzzle(2, 2), Puzzle(4, 4), Puzzle(2, 0)]


def right_log(strategy="simplified", puzzle=None, moves=MOVES, most=1000):
    return programs.log_of(programs.SOURCE, puzzle or Puzzle(), strategy, moves, most)


def assert_judged_as_the_referee_does(lines, puzzle, accepted, goal_test="removed"):
    log, course = operations(lines), Settings(puzzle, goal_test=GoalTest(goal_test))
    report = traced(lines, course, accepted=accepted, first="missionaries")
    verbs = [verb for verb, _ in log]
    is_a_log = "add" in verbs[1:] and "remove" in verbs
    if not is_a_log or log[0][1] != oracle.ends(puzzle)[0]:
        return report
    if log[0][0] == log[1][0] == "add" and report.verdict == "unreadable":
        assert "after its additions" in report.message
        return report
    referees = {name: Referee(puzzle, name, goal_test, log) for name in accepted}
    right = max(referee.right for referee in referees.values())
    furthest = [one for one in referees.values() if one.right == right]
    if right == len(log) and any(map(Referee.may_end, furthest)):
        assert report.verdict == "match", report.message
        return report

    is_breadth_first = all(referee.end == 0 for referee in referees.values())
    wrong = first_broken_line(puzzle, log) if is_breadth_first else right < len(log) and right + 1
    if not wrong:
        allowed = ("incomplete", "variant") if is_breadth_first else ("incomplete",)
        assert report.verdict in allowed, report.message
        return report
    assert (report.verdict, report.line) == ("diverges", wrong), report.message
    assert report.message.startswith(f"Line {wrong} (“{lines[wrong - 1]}”)")
    goes_past_an_early_goal = furthest[0].is_early and furthest[0].met_goal and is_breadth_first
    if wrong == right + 1 and not goes_past_an_early_goal and "out of turn" not in report.message:
        claims = furthest[0].claims(log[right][1])
        made = [claim for claim in claims if claim in report.message]
        assert (len(made), claims[made[0]]) == (1, True), report.message
    return report


@pytest.mark.parametrize("bug", programs.BUGS)
@pytest.mark.parametrize("strategy", USUAL_STRATEGIES)
def test_a_faulty_program_is_blamed_at_its_first_wrong_line_with_a_true_sentence(bug, strategy):
    source = programs.SOURCE.replace(*programs.BUGS[bug])
    reports = [
        assert_judged_as_the_referee_does(
            programs.log_of(source, puzzle, strategy, moves), puzzle, USUAL_STRATEGIES
        )
        for puzzle, moves in [(Puzzle(), MOVES), (Puzzle(3, 2), MOVES[::-1])]
    ]
    assert not all(report.passed for report in reports)


@settings(max_examples=120)
@given(
    st.sampled_from(list(programs.slips())),
    st.sampled_from(PUZZLES),
    st.sampled_from(USUAL_STRATEGIES),
    st.permutations(MOVES),
)
def test_a_program_with_any_slip_on_one_line_is_blamed_rightly(source, puzzle, strategy, moves):
    lines = programs.log_of(source, puzzle, strategy, moves)
    assume(lines)
    assert_judged_as_the_referee_does(lines, puzzle, USUAL_STRATEGIES)


@st.composite
def edited_logs(draw):
    """A right log of any search, with one line dropped, copied, moved or made up."""
    puzzle = draw(st.sampled_from(PUZZLES))
    strategy = draw(st.sampled_from(EVERY_STRATEGY))
    goal_test = draw(st.sampled_from(oracle.GOAL_TESTS))
    if strategy in oracle.DEPTH_FIRST:
        visits = oracle.depth_first(puzzle, strategy, goal_test, most=60).visits
        turns = [(visit.way[-1], visit.added) for visit in visits]
    else:
        turns = [turn[:2] for turn in students.search(puzzle, strategy, goal_test=goal_test)[0]]
    lines = []
    for removed, added in turns:
        lines += [f"remove {oracle.label(removed)}", *(f"add {oracle.label(s)}" for s in added)]
    if goal_test == "generated" and draw(st.booleans()):
        lines.append("add 0,0,R")
    from_the_end = st.integers(0, min(3, len(lines) - 1)) | st.integers(0, len(lines) - 1)
    at = len(lines) - draw(from_the_end)
    made_up = st.from_regex(r"(add|remove) [0-3],[0-3],[LR]", fullmatch=True)
    new = draw(st.lists(st.sampled_from(lines) | made_up, max_size=1))
    lines[at : at + draw(st.integers(0, 1))] = new
    return lines, puzzle, [strategy], goal_test


@settings(max_examples=200)
@given(edited_logs())
def test_a_log_of_any_search_with_one_line_edited_is_blamed_rightly(case):
    assert_judged_as_the_referee_does(*case)


@pytest.mark.sweep
@settings(max_examples=3000)
@given(edited_logs())
def test_many_more_edited_logs_are_blamed_rightly(case):
    assert_judged_as_the_referee_does(*case)


def planted():
    for search in product(EVERY_STRATEGY, oracle.GOAL_TESTS):
        is_quick = search in [("simplified", "removed"), ("enhanced", "generated")]
        yield pytest.param(*search, "3 3 2", marks=[] if is_quick else [pytest.mark.sweep])
        for counts in ("4 3 3", "2 1 2", "1 0 2", "4 4 2"):
            yield pytest.param(*search, counts, marks=pytest.mark.sweep)


@pytest.mark.parametrize(("strategy", "goal_test", "counts"), list(planted()))
def test_no_planted_mistake_passes_where_it_changes_the_run(run, strategy, goal_test, counts):
    puzzle = Puzzle(*map(int, counts.split()))
    options = "{} {} --boat {}".format(*counts.split())
    options += f" --strategy {strategy} --goal-test {goal_test}"
    for bug in bugs(puzzle):
        texts = {
            form: run(f"trace {options} --bug {bug} --limit 250 --format {form}")[1]
            for form in ("log", "text")
        }
        log = operations(texts["log"].splitlines())
        referee = Referee(puzzle, strategy, goal_test, log)
        log_end = len(log) + 1 if "No solution" in texts["log"] else None
        denies_its_goal = referee.met_goal and "No solution" in texts["log"]
        has_ended = referee.is_finished if "No solution" in texts["log"] else referee.may_end()
        is_right = referee.right == len(log) and has_ended and not denies_its_goal
        for form, text in texts.items():
            status, out, _ = run(f"check-trace {options} --format json -", given=text)
            said = json.loads(out)
            assert status == (0 if is_right else 1), (bug, form, said)
            if said["verdict"] == "missed":
                assert (BUGS["no-stop"].look in said["message"]) == (bug == "no-stop"), said
            elif referee.right < len(log):
                assert bug in said["bugs"] or bug == "other-goal-test", (form, said)
                broken = first_broken_line(puzzle, log) if referee.end == 0 else None
                assert form == "text" or said["line"] in (broken or referee.right + 1, log_end)


@settings(max_examples=60)
@given(oracle.ordered_puzzles(), st.sampled_from(students.MISTAKES))
def test_a_students_own_version_of_a_mistake_is_among_the_causes(puzzle, mistake):
    lines = []
    for removed, added, _ in students.search(puzzle, mistake=mistake, most=30)[0]:
        lines.append(f"remove {oracle.label(removed)}")
        lines += [f"add {oracle.label(state)}" for state in added]
    report = traced(lines, Settings(replace(puzzle, order=()), "enhanced"), first="missionaries")
    assume(report.line and report.answer and report.answer.is_log)
    assert mistake in [cause.bug for cause in report.causes], report.message


@pytest.mark.parametrize("strategy", USUAL_STRATEGIES)
def test_nobody_has_to_know_their_searchs_name(strategy):
    report = traced(right_log(strategy, moves=MOVES[::-1]), accepted=USUAL_STRATEGIES)
    assert report.message == f"A right trace of the {strategy} search, until the goal is removed."
    assert report.held_against.strategy == strategy


def test_a_far_bank_bug_with_a_visited_set_is_blamed_on_the_unsafe_state():
    source = programs.SOURCE.replace(" and (M - m == 0 or M - m >= C - c)", "")
    lines = programs.log_of(source, Puzzle(), "enhanced", MOVES)
    report = assert_judged_as_the_referee_does(lines, Puzzle(), USUAL_STRATEGIES)
    assert "Right bank: 2 cannibals outnumber 1 missionary" in report.message
    assert [cause.bug for cause in report.causes] == ["right-bank-unchecked"]


def test_a_search_that_runs_past_the_goal_does_not_pass(run):
    _, text, _ = run("trace 3 3 --bug no-stop")
    status, out, _ = run("check-trace 3 3 -", given=text)
    assert (status, "should have stopped when the goal was removed" in out) == (1, True)


def test_a_log_that_meets_the_goal_and_then_denies_a_solution_does_not_pass():
    lines = [*right_log("enhanced", Puzzle(1, 0)), "No solution"]
    report = traced(lines, Settings(Puzzle(1, 0), "enhanced"))
    assert (report.verdict, "but it has met the goal" in report.message) == ("missed", True)


@pytest.mark.parametrize(
    ("additions", "verdict"),
    [
        ([], "match"),
        (["0,1,R", "0,0,R"], "match"),
        (["0,1,R", "0,0,R", "1,0,R"], "match"),
        (["0,0,R", "0,0,R"], "variant"),
        (["0,0,R", "1,1,R"], "diverges"),
    ],
)
def test_the_early_goal_test_may_add_the_goal_and_its_siblings(additions, verdict):
    lines = ["remove 1,1,L", *(f"add {state}" for state in additions)]
    assert traced(lines, Settings(Puzzle(1, 1), goal_test=GoalTest.GENERATED)).verdict == verdict


def test_a_repeat_is_a_difference_even_after_the_early_goal_test_has_met_the_goal():
    lines = ["remove 2,1,L", "add 1,0,R", "add 2,0,R", "add 0,1,R", "add 1,1,R"]
    lines += ["remove 1,0,R", "add 2,0,L", "add 1,1,L", "remove 2,0,R", "remove 0,1,R"]
    lines += ["remove 1,1,R", "remove 2,0,L", "add 0,0,R", "add 1,0,R"]
    report = assert_judged_as_the_referee_does(lines, Puzzle(2, 1), ["enhanced"], "generated")
    assert (report.line, "it was added before" in report.message) == (14, True)


def test_other_lines_may_stand_among_the_operations():
    lines = [text for line in right_log() for text in (line, "queue size 3", "skip 3,3,L")]
    assert traced([*CLASSIC, *lines[3:], *CLASSIC]).verdict == "match"


@pytest.mark.parametrize(
    ("removal", "addition"),
    [
        ("Dequeued ({})", "  Enqueued ({})"),
        ("7. pop: {}", "push: {}"),
        ("expanding {}", "offer {}"),
    ],
)
def test_any_of_the_usual_verbs_will_do(removal, addition):
    templates = {"remove": removal, "add": addition}
    lines = [templates[verb].format(state) for verb, state in map(str.split, right_log())]
    assert traced(lines).verdict == "match"


@pytest.mark.parametrize(
    "line", ["already add 3,2,R", "add 3,2,R? no", "add 3,2", "add 3,2,R 2,2,R", "add 3,2,west"]
)
def test_a_line_that_may_be_no_addition_is_refused_and_not_blamed(line):
    lines = right_log()
    report = traced([*lines[:5], line, *lines[5:]])
    assert (report.verdict, report.line) == ("unreadable", 6)


@pytest.mark.parametrize("addition", ["add 3,2,0,1", "add 3,2,R,0,1"])
def test_additions_must_say_as_much_as_removals(addition):
    assert traced(["remove 3,3,L", addition]).verdict == "unreadable"


def test_additions_alone_are_asked_for_their_removals():
    report = traced([line for line in right_log() if "add" in line])
    assert (report.verdict, "what is removed" in report.message) == ("unreadable", True)


def test_of_an_endless_log_the_first_megabyte_is_judged():
    lines = right_log(puzzle=Puzzle(4, 4), most=100_000)
    report = traced(lines, Puzzle(4, 4))
    assert (report.verdict, report.answer.text.is_cut) == ("incomplete", True)
    assert "never ends here" in report.message


def test_a_hang_after_a_right_log_is_said_to_come_after_the_search():
    simplified, enhanced = (
        traced(right_log(strategy) + CLASSIC[:2] * 100_000, accepted=USUAL_STRATEGIES)
        for strategy in USUAL_STRATEGIES
    )
    assert simplified.if_it_hangs == f"{AFTER_THE_SEARCH} {ONE_PARENT_TRAP}"
    assert enhanced.if_it_hangs == AFTER_THE_SEARCH


def test_one_parent_for_each_state_makes_a_cycle_under_all_120_move_orders():
    for order in permutations(MOVES):
        parents, here = {}, None
        for verb, state in operations(right_log(moves=order)):
            if verb == "remove":
                here = state
            else:
                parents[state] = here
        way = [(0, 0, "R")]
        while way[-1] and way[-1] not in way[:-1]:  # until a state has no parent
            way.append(parents[way[-1]])
        assert way[-1], order


def test_a_hidden_answer_is_not_told_to_an_endless_log():
    turns, _ = students.search(Puzzle(4, 4), "simplified", most=30)
    log = []
    for removed, added, _ in turns:
        log += [f"remove {oracle.label(removed)}", *(f"add {oracle.label(one)}" for one in added)]
    shown, hidden = (traced(log, Settings(Puzzle(4, 4), hide=hide)) for hide in (False, True))
    assert (shown.verdict, hidden.verdict) == ("incomplete", "incomplete")
    assert "no solution" in shown.message
    assert not re.search("no solution|never ends", hidden.message)
