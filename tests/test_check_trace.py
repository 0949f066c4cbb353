import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from mc import Puzzle, Strategy, record
from mc.exercises.check import check_solution
from mc.exercises.check_trace import check_trace
from mc.views import plain, tables
from tests import oracle, printers
from tests.test_check import CLASSIC, RESAVED, read

CAUSES = {
    "enhanced-handed-in-as-simplified.txt": "right trace of the enhanced search",
    "far-bank-unchecked.txt": "the right bank is not checked",
    "marked-on-removal.txt": "marked as seen on removal",
    "stack-for-queue.txt": "a stack is used as the queue",
    "visited-never-matches.txt": "never matches",
}


@pytest.mark.parametrize("resave", RESAVED)
@pytest.mark.parametrize(("path", "expected"), oracle.samples("traces"), ids=str)
def test_every_sample_gets_its_verdict_and_cause_however_it_is_saved(path, expected, resave):
    data = RESAVED[resave](read(path))
    report = check_trace(Puzzle(*expected["puzzle"]), data, expected["strategy"])
    assert report.verdict == expected["verdict"]
    assert (report.bad and report.bad + 1) == expected["first_bad_iteration"]
    assert CAUSES.get(path.name, "until the goal is removed") in report.message


@given(
    oracle.puzzles,
    st.sampled_from(Strategy),
    st.randoms(),
    st.sampled_from(list(printers.IN_ORDER)),
)
def test_a_right_search_matches_under_any_move_order(puzzle, strategy, random, notation):
    history = oracle.naive_search(puzzle, strategy, most=60, shuffle=random.shuffle)
    assume(len(history) > 1)
    text = printers.IN_ORDER[notation](puzzle, [state for state, _ in history])
    ended = history[-1][0] == oracle.ends(puzzle)[1] or not history[-1][1]
    assert check_trace(puzzle, text, strategy).verdict == ("match" if ended else "incomplete")


@given(st.sampled_from(Strategy), st.integers(1, 11))
def test_a_state_that_cannot_come_next_is_found_at_its_iteration(strategy, at):
    removed = [oracle.label(state) for state, _ in oracle.naive_search(Puzzle(), strategy, most=60)]
    right, removed[at] = removed[at], "0,3,R"  # safe, but unreachable
    report = check_trace(Puzzle(), "\n".join(removed), strategy)
    assert (report.verdict, report.bad) == ("diverges", at)
    assert right in report.message


@pytest.mark.parametrize("strategy", Strategy)
def test_our_own_traces_are_read_back(strategy):
    trace = record(Puzzle(2, 2), strategy)
    for text in (
        "\n".join(plain.trace_text(trace, plain.outcome_text(trace))),
        tables.history_csv(trace),
    ):
        report = check_trace(Puzzle(2, 2), text, strategy)
        assert (report.verdict, len(report.stops)) == ("match", trace.iterations)


def log(strategy, removal, addition):
    trace = record(Puzzle(), strategy)
    steps = map(trace.step, range(1, trace.iterations + 1))
    return [removal.format(s.removed) + "".join(map(addition.format, s.added)) for s in steps]


@pytest.mark.parametrize("strategy", ["simplified", "enhanced", "stack"])
@pytest.mark.parametrize(
    ("removal", "addition"),
    [
        ("pop {}", "\n  queue now has {}"),
        ("Removed from queue: {}", "\nAdded to queue: {}"),
        ("Exploring {}", "\nEnqueue {}"),
        ("{} dequeued", "\n{} enqueued"),
        ("Expanding {} ->", " {}"),
        ("Current: {} Neighbors:", " {}"),
        ("{}", "\n  child {}"),
        ("Current queue: {0}\nDequeue {0}\nGoal test: {0}", ""),
    ],
)
def test_additions_are_not_taken_for_removals(strategy, removal, addition):
    lines = log(strategy, removal, addition)
    for last in (lines[-1], "Goal! (0, 0, 'R')", "Found goal 0,0,R"):
        assert check_trace(Puzzle(), "\n".join([*lines[:-1], last]), strategy).verdict == "match"


@pytest.mark.parametrize(
    ("lines", "verdict", "says"),
    [
        (log("enhanced", "{} :", " {}"), "unreadable", "several states on line 1"),
        ([*log("enhanced", "pop {}", "")[:14], "Goal 0,0,R not found"], "unreadable", "line 15"),
        ([*log("enhanced", "pop {}", "")[:13], "Goal: 0,0,R"], "diverges", "when it is added"),
        (["[3,3,L]", "[3,2,R 2,2,R 3,1,R]", "[2,2,R 3,1,R]"], "unreadable", "states on line 2"),
        (CLASSIC, "diverges", "check it as a solution"),
        (["Left: 3M 3C Right: 0M 0C", "Left: 3M 2C Right: 0M 1C"], "unreadable", "boat's side"),
    ],
)
def test_the_message_names_the_cause(lines, verdict, says):
    report = check_trace(Puzzle(), "\n".join(lines), "enhanced")
    assert (report.verdict, says in report.message) == (verdict, True)


def test_a_log_followed_by_the_solution_passes_both_checks():
    removals = log("enhanced", "Dequeued {}", "")
    text = "\n".join([*removals, "Solution:", *CLASSIC])
    assert check_solution(Puzzle(), text).verdict == "optimal"
    assert check_trace(Puzzle(), text, "enhanced").verdict == "match"
    assert check_solution(Puzzle(), text.replace("\n1,1,R", "\n2,1,R")).bad == 5
    assert "check it as a trace" in check_solution(Puzzle(), "\n".join(removals)).message


@pytest.mark.parametrize("notation", ["ours", "triples", "six", "levels", "far bank"])
@pytest.mark.parametrize("strategy", ["simplified", "enhanced"])
def test_counts_that_often_rise_by_one_are_not_taken_for_numbering(strategy, notation):
    trace = record(Puzzle(30, 15, 6), strategy)
    text = printers.IN_ORDER[notation](trace.puzzle, [trace.states[t] for t in trace.removed])
    assert check_trace(trace.puzzle, text, strategy).verdict == "match"
