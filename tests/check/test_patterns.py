import pytest

from mc import Puzzle
from mc.check.checker import Checker
from mc.course.settings import Settings
from tests import oracle, students
from tests.check import forms
from tests.check.judging import CLASSIC, judged, traced

PATH = oracle.shortest(Puzzle())
TWO = Puzzle(2, 2)
TWO_PATH = ["2,2,L", "2,0,R", "2,1,L", "0,1,R", "0,2,L", "0,0,R"]
TWO_MOVES = ["CC", "C", "MM", "C", "CC"]


@pytest.mark.parametrize(
    ("pattern", "row", "joiner"),
    [
        ("left: {m}M {c}C | Boat: {side}", "LEFT:  {m}M {c}C |\n  boat: {word}", "\n"),
        ("{far_c}/{far_m} {side}", "{C}/{M} {compass}", "\n"),
        ("{m}{c}{side}", "{m}{c}{bit}", " "),
        ("{m},{c},{side}", "{m},{c},{side}", "->"),
        ("{m},{c},{side}", "+{m},+{c},{side}", "\n"),
        ("[{near}] {side} [{far}]", "[{near}] {word} [{far}]", "\n"),
        ("{near} {any} {far} boat {side}", "{near} ~~ {far} boat {word}", "\n"),
        ("boat on {side} {m} {c}", "boat on the {word} bank {m} {c}", "\n"),
        ("at {any}: {m} and {c}, {side}", "at 12h{n} (ok): {m} and {c}, {flag}", "\n"),
        ("#{n} {m} missionaries {c} cannibals", "#{n} {m} missionary {c} canibals", "\n"),
    ],
)
def test_a_pattern_reads_every_row_and_finds_the_wrong_one(pattern, row, joiner):
    printed = forms.each(row, joiner)
    report = judged(printed(Puzzle(), PATH), pattern=pattern)
    assert (report.verdict, report.answer.states, report.ignored_lines()) == ("optimal", PATH, [])
    wrong = [*PATH[:6], (2, 1, "L"), *PATH[7:]]
    assert judged(printed(Puzzle(), wrong), pattern=pattern).bad == 6


@pytest.mark.parametrize(
    ("pattern", "row", "first", "last"),
    [
        ("{m},{c},{side} {move}", "{here} {move}", "", "0,0,R"),
        ("{m},{c},{side} {move}", "{here}\n{move}", "", "0,0,R"),
        ("{m},{c},{side} {move}", "{here} {move}", "", ""),
        ("{move} {m},{c},{side}", "{move}\n{there}", "2,2,L", ""),
        ("take {move} to {m},{c},{side}", "take {move} to {there}", "", ""),
        ("take {move} {side} > {m},{c},{side}", "take {move} {arrow}\n> {there}", "", ""),
        ("{m},{c},{side} + {move} is {next_m},{next_c}", "{here} + {move} is {there}", "", ""),
    ],
)
def test_a_move_must_agree_with_the_states_around_it(pattern, row, first, last):
    def report(moves):
        crossings = zip(TWO_PATH, moves, TWO_PATH[1:], ["-->", "<--"] * 3, strict=False)
        rows = [row.format(here=a, move=m, there=b, arrow=way) for a, m, b, way in crossings]
        return judged([first, *rows, last], TWO, pattern=pattern)

    assert report(TWO_MOVES).verdict == "optimal"
    wrong = report(["CC", "C", "MM", "M", "CC"])
    assert (wrong.verdict, wrong.bad) == ("invalid", 4)
    assert "The move has 1 missionary, but the states differ by 1 cannibal" in wrong.message


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        ("{move}", "M=2 C=2\nCC\nC\nMM\nC\nCC"),
        ("send {move}", "Send two cannibals, send 1C, send M+M, send a cannibal, send C & C"),
        ("{move_m}:{move_c}", "-0:-2 +0:+1 -2:-0 +0:+1 -0:-2"),
        ("{move} {side} over", "CC go over\nC returns over\nMM go over\nC return over\nCC go over"),
    ],
)
def test_a_pattern_reads_moves(pattern, text):
    assert judged(text, TWO, pattern=pattern).verdict == "optimal"


def test_lines_that_do_not_fit_are_ignored_and_listed():
    report = judged(["Hi", *CLASSIC[:3], "so far", *CLASSIC[3:]], pattern="{m},{c},{side}")
    assert (report.verdict, report.ignored_lines()) == ("optimal", [1, 5])
    assert "Ignored 2 lines: 1, 5." in report.how_read()


def test_a_row_spans_lines_only_where_no_single_line_holds_one():
    lines = ["Moves: 5", *(row.replace(",", " ") for row in TWO_PATH)]
    report = judged(lines, TWO, pattern="{m} {c} {side}")
    assert (report.verdict, report.ignored_lines()) == ("optimal", [1])


@pytest.mark.parametrize("rest", [["0,0,R is the goal"], CLASSIC])
def test_a_right_path_is_not_blamed_for_what_else_the_pattern_fits(rest):
    assert judged([*CLASSIC, *rest], pattern="{m},{c},{side}").verdict == "unreadable"


def test_moves_that_pass_the_goal_only_after_a_bad_crossing_are_still_blamed():
    assert judged("MMCC, C, C, CC", TWO, pattern="{move}").bad == 1


def test_a_verb_holds_for_the_rest_of_its_line():
    lines = []
    for removed, added, _ in students.search(Puzzle(), "simplified")[0]:
        states = [f"{m}/{c} {side}" for m, c, side in [removed, *added]]
        lines += [f"pop {states[0]}", f"push {' and '.join(states[1:])}"]
    report = traced(lines, pattern="{m}/{c} {side}")
    assert (report.verdict, report.answer.is_log) == ("match", True)


@pytest.mark.parametrize(
    ("pattern", "says"),
    [
        ("{boat}", "is not a field"),
        ("{m} {side}", "together"),
        ("{side}", "needs a state or a move"),
        ("{m}{c}" * 101, "at most 600"),
    ],
    ids=lambda text: text[:20],
)
def test_a_pattern_that_makes_no_sense_is_told_why(pattern, says):
    with pytest.raises(ValueError, match=says):
        Checker(Settings(), pattern)
