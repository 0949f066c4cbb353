import re

import networkx as nx
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mc import Puzzle, solve
from mc.exercises.check import check_solution
from mc.exercises.check_trace import check_trace
from mc.exercises.report import First
from mc.views import plain, tables
from tests import oracle, printers

PRINTERS = printers.STATES | printers.MOVES
CLASSIC = [oracle.label(state) for state in solve(Puzzle())]
SOLVABLE = [
    puzzle
    for m in range(7)
    for c in range(7)
    for boat in (2, 3, 4)
    if m + c and oracle.shortest(puzzle := Puzzle(m, c, boat))
]
RESAVED = {
    "as it is": lambda text: text.encode(),
    "CRLF and a byte-order mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "upper case": lambda text: text.upper().encode(),
    "semicolons": lambda text: text.replace(",", ";").encode(),
    "tabs": lambda text: text.replace(",", "\t").encode(),
    "blank lines": lambda text: text.replace("\n", "\n\n").encode(),
    "in colour": lambda text: re.sub("(.+)", "\x1b[1;32m\\1\x1b[0m", text).encode(),
    "a title": lambda text: f"Cannibals and Missionaries\nRun of 2026-03-04\n\n{text}".encode(),
    "a footer": lambda text: f"{text}\nProcess finished with exit code 0\n".encode(),
}


def read(path):
    data = path.read_bytes()
    return data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8-sig").replace("\r", "")


@pytest.mark.parametrize("resave", RESAVED)
@pytest.mark.parametrize(("path", "expected"), oracle.samples("solutions"), ids=str)
def test_every_sample_gets_its_verdict_however_it_is_saved(path, expected, resave):
    report = check_solution(Puzzle(*expected["puzzle"]), RESAVED[resave](read(path)))
    verdict = "unreadable" if path.name == "english.txt" else expected["verdict"]
    assert report.verdict == verdict
    if verdict != "unreadable":
        assert report.crossings == expected.get("crossings")
        assert report.bad == expected.get("first_bad_crossing")


@st.composite
def solutions(draw):
    """A puzzle and a legal solution, which may wander before it heads for the goal."""
    puzzle = draw(st.sampled_from(SOLVABLE))
    graph, (start, goal) = oracle.graph(puzzle), oracle.ends(puzzle)
    path = [start]
    for _ in range(draw(st.integers(0, 4))):
        if path[-1] != goal:
            path.append(draw(st.sampled_from(sorted(graph[path[-1]]))))
    return puzzle, path + nx.shortest_path(graph, path[-1], goal)[1:]


@pytest.mark.parametrize("notation", PRINTERS)
@settings(max_examples=60)
@given(solutions())
def test_a_legal_path_is_accepted_in_every_notation(notation, solution):
    puzzle, path = solution
    report = check_solution(puzzle, PRINTERS[notation](puzzle, path))
    assert report.verdict == ("optimal" if len(path) == len(oracle.shortest(puzzle)) else "longer")
    assert [stop.state for stop in report.stops] == path


@pytest.mark.parametrize("notation", printers.STATES)
@settings(max_examples=60)
@given(solutions(), st.data())
def test_one_corrupted_state_is_found_at_its_place(notation, solution, data):
    puzzle, path = solution
    assume(len(path) > 4)
    at = data.draw(st.integers(1, len(path) - 2))
    illegal = [s for s in puzzle.states() if not oracle.graph(puzzle).has_edge(path[at - 1], s)]
    path[at] = tuple(data.draw(st.sampled_from(illegal)))
    assume((path[at - 1], path[at]) != oracle.ends(puzzle)[::-1] != (path[at], path[at + 1]))
    report = check_solution(puzzle, PRINTERS[notation](puzzle, path), First.MISSIONARIES)
    assert (report.verdict, report.bad) == ("invalid", at)


@given(solutions(), st.data())
def test_one_corrupted_move_is_found_at_its_place(solution, data):
    puzzle, path = solution
    lines = printers.MOVES["letters and arrows"](puzzle, path).split("\n")
    at = data.draw(st.integers(0, len(lines) - 1))
    lines[at] = re.sub("[MC]+", "C" * (puzzle.boat + 1), lines[at])
    report = check_solution(puzzle, "\n".join(lines))
    assert (report.verdict, report.bad) == ("invalid", at + 1)
    assert lines[at] in report.message


ONE_A_LINE = [
    name
    for name, printer in PRINTERS.items()
    if 10 <= printer(Puzzle(), solve(Puzzle())).count("\n") < 40
]


@pytest.mark.parametrize("notation", ONE_A_LINE)
@settings(max_examples=30)
@given(solutions(), st.data())
def test_a_garbled_line_never_gives_a_verdict(notation, solution, data):
    puzzle, path = solution
    lines = PRINTERS[notation](puzzle, path).split("\n")
    assume(len(lines) >= len(path) - 1 > 4)
    at = data.draw(
        st.integers(len(lines) // 2, len(lines) - 4 if len(lines) > 8 else len(lines) - 2)
    )
    lines[at] = re.sub(r"(?<=\w)\b", "zz", lines[at])
    assert check_solution(puzzle, "\n".join(lines)).verdict == "unreadable"


@given(st.sampled_from([*SOLVABLE, Puzzle(0, 0), Puzzle(120, 70, 10)]))
def test_everything_that_solve_prints_is_read_back(puzzle):
    path = solve(puzzle)
    for text in (
        "\n".join(plain.path_text(puzzle, path)),
        tables.path_csv(puzzle, path),
        str(path),
    ):
        report = check_solution(puzzle, text)
        assert (report.verdict, [stop.state for stop in report.stops]) == ("optimal", path)


PIECES = [
    *'0123MCmc,;()[]<>|~B \n\n\t="-:',
    "->",
    "left",
    "R",
    "boat",
    "cannibals",
    "3,3,L",
    "removed",
]


@settings(max_examples=400)
@given(oracle.puzzles, st.text() | st.binary() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_arbitrary_text_never_raises(puzzle, text):
    for report in (check_solution(puzzle, text), check_trace(puzzle, text)):
        assert report.message.isprintable()


@pytest.mark.parametrize(
    ("text", "verdict", "says"),
    [
        ("3,3,L\n2,3,R", "invalid", "Left bank: 3 cannibals outnumber 2 missionaries"),
        ("3,3,L\n3,1,R\n3,0,R", "invalid", "boat is on the wrong side"),
        ("3,3,L\n3,1,R\n3,0,L", "invalid", "boat is on the wrong side"),
        ("CC, M", "invalid", "Not enough people on the right bank"),
        ("M=3 C=3 boat=L\nM=3 C=4 boat=R", "invalid", "people who are not there"),
        ("\n".join(CLASSIC[:6]), "incomplete", "stops at 1,1,R"),
        ("\n".join(CLASSIC[1:]), "unreadable", "not this puzzle's start, 3,3,L"),
        ("\n".join(CLASSIC * 2), "unreadable", "second solution starts on line 13"),
        ("\n".join([*CLASSIC[:-1], "0,0,Q"]), "unreadable", "line 12"),
        (
            " -> ".join(f"({s})" for s in CLASSIC).replace("(3,0,R)", "(3,R)"),
            "unreadable",
            "line 1",
        ),
        ("Start: (3,3,1)\nsend two cannibals\nbring one back\nGoal: (0,0,0)", "unreadable", "line"),
        ("MX\nM\nCC\nC\nMM\nMC\nMM\nC\nCC\nC\nCC", "unreadable", "line 1"),
        ("CC,C,CC,C,MM,MC,MM,C,CC,C,CC".replace(",", " -> "), "optimal", "11 crossings"),
        ('[{\n"m": 1,\n"c": 1\n}, {\n"m": 1,\n"c": 0\n}]', "unreadable", "line 2"),
        ("C=2\nM=0 C=1\nM=0 C=2\nM=0 C=2", "unreadable", "line 1"),
        ("MMMCCC ----\nMMMC ---- CC\nMMMCC ---- C", "unreadable", "line 1"),
        ("|| MMMCCC|\nCC || MMMC|\nMMMCCC || |", "unreadable", "line 1"),
        ("\n".join([*CLASSIC[:-1], "Failed to reach 0,0,R"]), "unreadable", "line 12"),
        ("3,3,L,0,0\n2,2,R,1,1\n3,2,L,1,0\n3,0,R,0,2\n3,1,L,0,1", "unreadable", "no sense"),
        ("M C Boat\n3 3 T\n2 2 F\n3 2 T", "unreadable", "line 1"),
        ("M,C\n1,1\n1,0\n0,2", "unreadable", "line 2"),
        ("3M 3C\n2M 2C\n3M 2C", "unreadable", "line 1"),
        ("0M 0C\n0M 2C\n0M 1C", "unreadable", "line 1"),
        ("3 missionaries, 3 cannibals\nNo solution", "unreadable", "line 1"),
        ("m,c,boat\n3,3,L", "incomplete", "stops at 3,3,L"),
        ("\n".join([*CLASSIC[:-1], "Success: 0,0,R"]), "optimal", "11 crossings"),
        ("\n".join(CLASSIC) + " after visiting all", "optimal", "11 crossings"),
        ("", "unreadable", "empty"),
        ("3,3,L\n" * 170_000, "unreadable", "limit of 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_the_message_names_the_cause(text, verdict, says):
    report = check_solution(Puzzle(), text)
    assert report.verdict == verdict
    assert says in report.message


@pytest.mark.parametrize("notation", ["ours", "triples", "labelled", *printers.MOVES])
@pytest.mark.parametrize(
    ("title", "footer"),
    [
        ("Missionaries: 3\nCannibals: 3\nBoat: 2", ""),
        ("M=3 C=3 boat=2", ""),
        ("3 3 2", ""),
        ("3M 3C", ""),
        ("M and C", ""),
        ("", "3 missionaries and 3 cannibals moved to the right"),
        ("", "Missionaries: 3\nCannibals: 3"),
    ],
)
def test_settings_echoed_in_a_title_or_footer_are_not_crossings(notation, title, footer):
    answer = PRINTERS[notation](Puzzle(), solve(Puzzle())).removeprefix(
        "3 missionaries and 3 cannibals\n"
    )
    report = check_solution(Puzzle(), f"{title}\n{answer}\n{footer}")
    assert (report.verdict, report.crossings) == ("optimal", 11)


def test_the_user_settles_who_comes_first_only_when_the_text_cannot():
    text = (oracle.DATA / "solutions" / "triple-cmb-no-legend.txt").read_bytes()
    assert (
        "legal only if the first number counts cannibals" in check_solution(Puzzle(), text).message
    )
    assert check_solution(Puzzle(), text, First.CANNIBALS).verdict == "optimal"
    assert check_solution(Puzzle(), text, First.MISSIONARIES).bad == 2
    unequal = printers.each("{c} {m} {side}")(Puzzle(4, 3), solve(Puzzle(4, 3)))
    assert check_solution(Puzzle(4, 3), unequal).reading.endswith("cannibals first")


def test_labels_are_never_overruled():
    swapped = Puzzle(0, 3)
    for notation in ("labelled", "legend", "csv"):
        text = PRINTERS[notation](Puzzle(3, 0), solve(Puzzle(3, 0)))
        assert check_solution(swapped, text).verdict == "unreadable"
