"""A right program is never called wrong, and a wrong one is found at its line."""

import json
import re
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mc import Puzzle
from mc.check.checker import USUAL_STRATEGIES
from tests import oracle
from tests.check import styles
from tests.check.judging import traced
from tests.check.referee import first_broken_line, operations

MOVES = oracle.loads(Puzzle())
COUNTS = [(m, c) for m in range(6) for c in range(6) if m + c and not 0 < m < c]
puzzles = st.sampled_from(COUNTS).map(lambda counts: Puzzle(*counts))


def judged(lines, puzzle, accepted=USUAL_STRATEGIES):
    return traced(lines, puzzle, accepted=accepted, first="missionaries")


@pytest.mark.parametrize("style", styles.STYLES)
@settings(max_examples=30)
@given(puzzles, st.permutations(MOVES))
def test_a_right_program_in_any_style_is_right(style, puzzle, moves):
    lines, path = styles.printed(style, puzzle, moves)
    report = judged(lines, puzzle)
    if path is False:
        assert report.verdict in ("incomplete", "variant", "match"), report.message
        return
    assert report.verdict in ("match", "variant"), report.message
    assert judged(lines, puzzle, ["any"]).verdict == "match"
    if report.verdict == "variant":
        removals = sum(line.startswith("remove") for line in lines)
        assert f"It takes {removals:,} iteration" in report.message


@pytest.mark.parametrize("style", styles.STYLES)
@settings(max_examples=30)
@given(puzzles, st.permutations(MOVES), st.sampled_from(list(styles.FAULTS)))
def test_a_fault_in_any_style_is_found_at_its_line(style, puzzle, moves, fault):
    lines, _ = styles.printed(style, puzzle, moves, fault, most=300)
    assume(line := first_broken_line(puzzle, operations(lines)))
    assume(any(one.startswith("add") for one in lines[1:]))
    for accepted in (USUAL_STRATEGIES, ["any"]):
        report = judged(lines, puzzle, accepted)
        assert (report.verdict, report.line) == ("diverges", line), report.message


@pytest.mark.parametrize("fault", styles.FAULTS)
@pytest.mark.parametrize("style", styles.STYLES)
def test_no_fault_passes_on_three_of_each(style, fault):
    lines, _ = styles.printed(style, Puzzle(), MOVES, fault, most=300)
    assert judged(lines, Puzzle()).verdict == "diverges"


def misbehaving(puzzle, chance):
    """A program that now and then does anything. Gives its log, and the path that it found."""
    space, (start, goal) = oracle.graph(puzzle), oracle.ends(puzzle)
    queue, seen, lines = [[start]], {start}, []

    def slips():
        return chance.random() < 0.03

    while queue and len(lines) < 400:
        path = queue.pop(chance.randrange(len(queue)) if slips() else 0)
        if slips():
            continue
        lines.append(f"remove {oracle.label(path[-1])}")
        if path[-1] == goal:
            return lines, path
        for new in oracle.neighbours(path[-1], MOVES) if path[-1] in space or slips() else []:
            if (new in space and new not in seen) != slips():
                seen.add(new)
                queue.append([*path, new])
                lines.append(f"add {oracle.label(new)}")
    return [*lines, "No solution"], None


def test_any_log_that_is_called_right_has_ended_with_the_right_answer():
    chance, verdicts = Random(0), []
    for _ in range(1500):
        puzzle = Puzzle(*chance.choice(COUNTS))
        lines, path = misbehaving(puzzle, chance)
        report = judged(lines, puzzle)
        verdicts.append(report.verdict)
        if report.verdict in ("match", "variant") and report.answer.is_log:
            shortest = oracle.shortest(puzzle)
            assert len(path or []) == len(shortest or []), lines
            assert all(state in oracle.graph(puzzle) for state in path or [])
    assert min(map(verdicts.count, ["match", "variant", "diverges"])) > 100


@pytest.mark.parametrize("style", styles.STYLES)
def test_only_a_search_that_would_never_end_is_told_so(style):
    lines, _ = styles.printed(style, Puzzle(), MOVES)
    _, without_a_solution = styles.printed(style, Puzzle(4, 4), MOVES)
    message = judged(lines, Puzzle(), ["unchecked"]).message
    assert ("would never end" in message) == (without_a_solution is False)


def test_a_variant_is_told_where_it_differs_and_what_that_costs(run):
    given = "\n".join(styles.printed("marked on removal", Puzzle(), MOVES)[0])
    status, out, _ = run("check-trace 3 3 - --strategy enhanced --format json", given=given)
    said = json.loads(out)
    assert (status, said["verdict"], said["bugs"]) == (1, "variant", ["marks-on-removal"])
    assert given.splitlines()[said["line"] - 1] == "add 3,2,L"
    assert re.match("It keeps the rules.* so it is right", said["message"])
    assert "It takes 25 iterations, where the enhanced search takes 15." in said["message"]
    assert run("check-trace 3 3 - --strategy any", given=given)[0] == 0


def test_a_text_that_was_cut_short_has_not_stopped():
    lines, _ = styles.printed("the early goal test", Puzzle(), MOVES)
    assert judged(lines, Puzzle()).verdict == "variant"
    assert judged([*lines, "add 0,0"], Puzzle()).verdict == "incomplete"
    assert judged([*lines, "No solution"], Puzzle()).verdict == "diverges"


def test_with_repeats_still_waiting_only_no_solution_shows_that_a_search_has_ended():
    lines, _ = styles.printed("a closed list that skips without a line", Puzzle(4, 4), MOVES)
    assert judged(lines, Puzzle(4, 4)).verdict == "variant"
    assert judged(lines[:-1], Puzzle(4, 4)).verdict == "incomplete"


def test_a_state_that_was_passed_over_is_said_to_come_out_of_turn():
    lines = ["remove 3,3,L", "add 2,3,R", "add 3,2,R", "add 2,2,R", "add 3,1,R", "remove 3,2,R"]
    assert "out of turn" in judged([*lines, "remove 2,3,R"], Puzzle()).message
