"""A refusal names its real cause, and a verdict leads to the mend."""

import re

import pytest

from mc import Puzzle
from mc.check import pattern
from mc.check.checker import USUAL_STRATEGIES, Checker
from mc.check.report import PRINT_A_LOG, PRINT_A_PATH
from mc.course.settings import Settings
from tests import oracle, students
from tests.check.judging import CLASSIC, judged, traced
from tests.searches import log_of

LOG = log_of(students.search(Puzzle())[0], Puzzle().start)
REMOVED = [line.split()[1] for line in LOG if line.startswith("remove")]


def from_the_far_bank(line):
    return re.sub(r"\d", lambda digit: str(3 - int(digit[0])), line)


@pytest.mark.parametrize(
    ("lines", "is_trace", "line", "says"),
    [
        ([f"How many? {LOG[0]}", *LOG[1:]], True, 1, "a prompt"),
        ([f"How many? {CLASSIC[0]}", *CLASSIC[1:]], False, 1, "a prompt"),
        ([f"Enter 2 counts: {CLASSIC[0]}", *CLASSIC[1:]], False, 1, "a prompt"),
        (["add State@5e2de1a", "remove State@5e2de1a"], True, 1, "toString"),
        (["<__main__.State object at 0x7f1b0>"] * 3, False, 1, "__str__"),
        ([*LOG[2:5], LOG[1], *LOG[5:]], True, 4, "comes after its additions"),
        ([LOG[0], *LOG[2:5], LOG[1], *LOG[5:]], True, 5, "comes after its additions"),
        (LOG[5:], True, 1, "beginning seems to be lost"),
        (LOG[-7:], True, 1, "beginning seems to be lost"),
        (CLASSIC[1:], False, 1, "beginning seems to be lost"),
        (list(map(from_the_far_bank, LOG[:9])), True, 1, "counts the far bank"),
        (["4,4,L", "3,3,R"], False, 1, "Check the counts"),
        (["2,2,L", "1,1,R", "2,1,L"], False, 1, "Check the counts"),
    ],
)
def test_a_refusal_names_its_cause(lines, is_trace, line, says):
    report = judged(lines, is_trace=is_trace)
    assert (report.verdict, report.line, says in report.message) == ("unreadable", line, True)


@pytest.mark.parametrize(
    "sentence",
    ["Cannibals must not outnumber missionaries on either side", "cannibals row missionaries boat"],
)
def test_a_sentence_is_no_header(sentence):
    assert judged([sentence, *CLASSIC], first="missionaries").verdict == "optimal"


@pytest.mark.parametrize("between", [[], ["Solution"], ["Found it", "-----", "Solution"]])
def test_a_header_holds_from_a_few_lines_above(between):
    turned = [f"{c},{m},{side}" for m, c, side in oracle.shortest(Puzzle())]
    assert judged(["cannibals, missionaries, boat", *between, *turned]).verdict == "optimal"


def test_a_bug_with_a_known_cause_is_named_though_the_other_order_would_get_further():
    turns, _ = students.search(Puzzle(), mistake="nothing-checked")
    report = traced(log_of(turns, Puzzle().start), accepted=USUAL_STRATEGIES)
    other = traced(log_of(turns, Puzzle().start), accepted=USUAL_STRATEGIES, first="cannibals")
    assert other.reach > report.reach
    assert (report.verdict, "neither bank is checked" in report.message) == ("diverges", True)


def test_every_mistake_that_fits_is_named():
    turns, _ = students.search(Puzzle(), mistake="never-rows-back")
    report = traced([*log_of(turns, Puzzle().start), "No solution"], accepted=USUAL_STRATEGIES)
    assert "nobody ever rows back" in report.message
    assert "leaves out the boat's side" in report.message


@pytest.mark.parametrize(("verb", "says"), [("add", "share one list"), ("remove", "the visits")])
def test_a_path_that_only_repeats_the_log_is_told_so(verb, says):
    checker = Checker(Settings(strategy="enhanced"), first="missionaries")
    turns, _ = students.search(Puzzle(), "simplified")
    log = log_of(turns, Puzzle().start)
    printed = [line.split()[1] for line in log if line.startswith(verb)]
    _, report = checker.check_all("\n".join(log + printed).encode(), is_trace=False)
    assert (report.verdict, says in report.message) == ("invalid", True)
    _, report = checker.check_all("\n".join(log + CLASSIC[::2]).encode(), is_trace=False)
    assert (report.verdict, "just the log's" in report.message) == ("invalid", False)


def test_a_list_that_is_right_as_the_other_kind_is_told_so():
    course = Settings(strategy="enhanced")
    assert "it is a right order of removals" in judged(REMOVED, course).message
    assert "it is a shortest path" in traced(CLASSIC, course).message
    assert not judged(REMOVED, course).passed and not traced(CLASSIC, course).passed


def test_a_log_that_ends_inside_an_iteration_may_hang_in_its_loop():
    assert "loop over the moves" in traced(LOG[:3]).message
    assert "loop over the moves" not in traced(LOG[:5]).message


def test_an_empty_file_may_need_flushing():
    assert "flushing" in judged("\n").message


def test_a_right_path_is_asked_for_its_log(run):
    _, out, _ = run("check 3 3 -", given="\n".join(CLASSIC))
    assert "does not show which search found it, nor that other counts work" in out


@pytest.mark.parametrize("language", ["Python", "Java"])
def test_the_print_lines_that_we_give_print_a_state_as_we_read_it(language):
    values = {"m": "3", "c": "2", "side": "L", "nextm": "2", "nextc": "1", "nextside": "R"}

    def printed(line):
        if language == "Python":
            return re.sub(r"{(\w+)}", lambda name: values[name[1].replace("_", "")], line[8:-2])
        terms = line.removeprefix("System.out.println(").removesuffix(");").split(" + ")
        return "".join(values.get(term.lower(), term.strip('"')) for term in terms)

    lines = [*PRINT_A_PATH[language], *PRINT_A_LOG[language]]
    assert list(map(printed, lines)) == ["3,2,L", "remove 3,2,L", "add 2,1,R"]


def test_a_pattern_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(pattern, "MOST_SECONDS", 0.05)
    report = judged("x" + "\n" * 300_000 + "x", pattern="{near} {side} {m} {c}")
    assert (report.verdict, "takes over" in report.message) == ("unreadable", True)


def test_a_blank_line_is_no_row_of_two_empty_banks():
    report = judged("mc /\n\n/ mc\n", Puzzle(1, 1), pattern="{near} / {far}")
    assert report.verdict == "optimal"
    assert judged("1M 1C 0M 0C\n\n0M 0C 1M 1C", Puzzle(1, 1), pattern="{near} {far}").passed


def test_a_failing_verdict_says_which_lines_among_the_rows_a_pattern_skipped():
    lines = ["Solution", *CLASSIC[:3], "3;0 R", *CLASSIC[4:], "Bye"]
    assert "The pattern skipped line 5," in judged(lines, pattern="{m},{c},{side}").message
