import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from mc import Puzzle, Strategy, record
from mc.exercises.check_trace import check_trace
from mc.views import plain, tables
from tests import oracle, printers
from tests.test_check import RESAVED, read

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


def test_lines_about_adding_are_not_taken_for_removals():
    history = oracle.naive_search(Puzzle(), "enhanced")
    lines = [f"pop {state}\n  queue is now {queue}" for state, queue in history[:-1]]
    assert (
        check_trace(Puzzle(), "\n".join([*lines, "Goal! (0, 0, 'R')"]), "enhanced").verdict
        == "match"
    )


@pytest.mark.parametrize("notation", ["ours", "triples", "six", "levels", "far bank"])
@pytest.mark.parametrize("strategy", ["simplified", "enhanced"])
def test_counts_that_often_rise_by_one_are_not_taken_for_numbering(strategy, notation):
    trace = record(Puzzle(30, 15, 6), strategy)
    text = printers.IN_ORDER[notation](trace.puzzle, [trace.states[t] for t in trace.removed])
    assert check_trace(trace.puzzle, text, strategy).verdict == "match"
