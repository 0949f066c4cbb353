"""The Check page plays a student's own queue. The verdicts are tested in tests/check."""

import re
from base64 import b64encode
from dataclasses import replace
from html import unescape

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from mc import Puzzle
from mc.course.settings import Settings
from mc.pages.check.page import show
from mc.pages.check.view import CheckView
from tests import oracle, students
from tests.check.referee import first_broken_line, operations
from tests.markup import Lane, text, unpacked
from tests.searches import EVERY_STRATEGY, log_of, query_of, right_turns, small_searches, view_of

MOST = 40  # iterations


def checked(chosen, lines, **more):
    """The link does not know the student's move order."""
    view = view_of(CheckView, chosen, order=(), **more)
    return show(view, {"text": "\n".join(lines)})


def played(page):
    data = unpacked(page.figure)
    return data["opensAt"], *map(Lane, data["runs"])


def own_queues(log, is_stack):
    """After each iteration. Of two copies of a state, the one nearer the way out is removed."""
    queue, queues = [], []
    for verb, state in map(str.split, log[log[0].startswith("add") :]):
        if verb == "add":
            queue.insert(0 if is_stack else len(queue), state)
        else:
            queues.append(queue := list(queue))
            if state in queue:
                queue.remove(state)
    return queues


@settings(max_examples=60)
@given(small_searches(), st.booleans())
@example(Settings(strategy="deepening"), True)
@example(Settings(strategy="deepening"), False)
def test_a_right_log_is_played_with_its_own_queue_and_depths_in_both_lanes(chosen, says_start):
    turns, _ = right_turns(chosen, MOST)
    assume(any(turn.added for turn in turns))
    page = checked(chosen, log_of(turns, chosen.puzzle.start, says_start))
    _, theirs, right = played(page)
    is_cut = len(turns) == MOST  # and then it may look like an early goal test
    assert re.search(
        "Right (so far|but)|A right search" if is_cut else "A right search",
        page.html.replace(",", ""),
    )
    assert not theirs.flags
    for lane in theirs, right:
        assert lane.removals[: len(turns)] == [oracle.label(turn.removed) for turn in turns]
    for step, turn in enumerate(turns, start=1):
        assert theirs.queue(step) == right.queue(step) == list(map(oracle.label, turn.waiting))
    for column in "depths", "parents":
        assert theirs.run[column] == right.run[column][: len(theirs.run[column])]


def assert_it_opens_at_the_wrong_line(chosen, log):
    """Gives that line's number, if the page names one."""
    page = checked(chosen, log)
    opens_at, theirs, *beside = played(page)
    queues = own_queues(log, theirs.run["newestFirst"])
    start = oracle.label(chosen.puzzle.start)
    assert theirs.removals == [line.split()[1] for line in log if line.startswith("remove")]
    for step, queue in enumerate(queues, start=1):
        begins_a_run = chosen.strategy == "deepening" and queue == [start]
        assert theirs.queue(step) == queue or (begins_a_run and not theirs.queue(step))
    if not (blamed := re.search(r"goes wrong\. Line (\d+)", said := text(page.html))):
        return None
    number = int(blamed[1])
    verb, state = log[number - 1].split()
    iteration = sum(line.startswith("remove") for line in log[:number])
    if left_out := re.search(r"missing before it\. The safe state (\S+) was not added", said):
        assert opens_at == iteration - 1 and not theirs.flags
        has_no_card = (
            chosen.goal_test == "generated" and left_out[1] == "0,0,R"
        )  # it is never added
        for right in [] if has_no_card else beside:
            [(node, word)] = right.flags.items()
            assert (word, right.label(node)) == ("left out", left_out[1])
            assert right.statuses(opens_at)[node] == "new"
    else:
        [(node, word)] = theirs.flags.items()
        assert (opens_at, word, theirs.label(node)) == (iteration, f"line {number}", state)
        assert theirs.statuses(opens_at)[node] == ("new" if verb == "add" else "current")
    return number


@settings(max_examples=60)
@given(small_searches(EVERY_STRATEGY[:5]), st.sampled_from(students.MISTAKES))
def test_a_faulty_programs_queue_is_played_and_opens_at_its_wrong_line(chosen, mistake):
    turns, _ = students.search(chosen.puzzle, chosen.strategy, mistake, chosen.goal_test, 20)
    assume(turns[1:])
    assert_it_opens_at_the_wrong_line(
        replace(chosen, depth=None), log_of(turns, chosen.puzzle.start)
    )


@settings(max_examples=80)
@given(small_searches(), st.sampled_from(["peeks", "invents", "doubles", "drops"]), st.data())
def test_a_log_with_one_line_spoilt_opens_there_under_any_search(chosen, slip, data):
    log = log_of(right_turns(chosen, MOST)[0], chosen.puzzle.start)
    start = oracle.label(chosen.puzzle.start)
    verb = "remove" if slip in ("peeks", "invents") else "add"
    places = [at for at, line in enumerate(log[:-1]) if verb in line and start not in line]
    assume(places)
    at = data.draw(st.sampled_from(places))
    more = {"invents": ["add 9,9,R"], "peeks": ["remove 9,9,R"], "doubles": [log[at]]}
    log[at : at + 1] = [log[at], *more[slip]] if slip in more else []
    assume(any(line.startswith("add") and start not in line for line in log))  # it is still a log
    number = assert_it_opens_at_the_wrong_line(chosen, log)
    keeps_the_rules = not first_broken_line(chosen.puzzle, operations(log[: at + 2]))
    is_harmless = slip == "doubles" and keeps_the_rules  # so far, it may be a queue's log
    assert slip == "drops" or is_harmless or number == at + 2


def test_a_deepening_log_that_never_gives_up_is_flagged_where_it_begins_a_run_too_many():
    chosen = Settings(Puzzle(boat=1), "deepening")
    log = log_of(right_turns(chosen, MOST)[0], chosen.puzzle.start)
    assert assert_it_opens_at_the_wrong_line(chosen, [*log, *log[:2]]) == len(log) + 1


def test_the_right_lane_goes_on_past_a_queue_that_comes_back():
    chosen = Settings(Puzzle(4, 4))
    log = log_of(right_turns(chosen, MOST)[0], chosen.puzzle.start)
    last = max(at for at, line in enumerate(log[:-4]) if line.startswith("add"))
    opens_at, _, right = played(checked(chosen, log[:last] + log[last + 1 :]))
    assert right.last > opens_at > 24  # where its queue comes back


@pytest.mark.parametrize("notation", ["side", "tuple", "cannibals-first", "both-banks"])
@pytest.mark.parametrize("hide", ["", "true"])
def test_the_right_example_passes_and_the_faulty_one_is_blamed(notation, hide):
    link = {"notation": notation, "cast": "sheep", "hide": hide}
    buttons = re.findall(
        'data-change="([^"]*)" data-example="([^"]*)"', show(CheckView.parse(link)).html
    )
    (counts, right), (_, faulty) = (map(unescape, button) for button in buttons)
    view = CheckView.parse(link | query_of(counts))
    assert ((view.m, view.c) == (3, 3)) != bool(hide)
    assert "A right search." in show(view, {"text": right}).html
    assert "the right bank is not checked" in show(view, {"text": faulty}).html


def sample(name):
    return (oracle.DATA / "styles" / name).read_text().splitlines()


def test_a_variant_is_neither_red_nor_green_and_opens_where_it_differs():
    page = checked(Settings(), sample("right-marks-on-removal.txt"))
    opens_at, theirs, _ = played(page)
    assert re.search(r'class="note ">\s*<p><b class="large">Right, but another search', page.html)
    assert (opens_at, list(theirs.flags.values())) == (4, ["line 10"])
    assert "differs" in unpacked(page.figure)["html"]


def test_a_log_that_differs_before_its_fault_is_played_alone_and_says_only_what_happened():
    page = checked(Settings(), [*sample("right-tests-safety-on-removal.txt")[:7], "remove 2,2,R"])
    _, theirs = played(page)
    assert "goes wrong. Line 8" in text(page.html)
    assert theirs.run["words"]["remove"] == "Removed {state}."


def test_the_table_shows_each_state_as_its_line_has_it():
    page = checked(Settings(), ["Solution", "3,3,L", "", "2,2,R", "3,2,R"])
    assert "0 3,3,L 2 1 2,2,R 4 2 3,2,R 5 wrong" in text(page.html)


def test_a_footer_with_thousands_leaves_a_path_its_verdict():
    assert (
        "A crossing breaks a rule" in checked(Settings(), sample("thousands-in-a-footer.txt")).html
    )


def test_a_pattern_is_used_only_while_it_fits():
    fits, other = ["at 1/1 north", "at 0/0 south"], ["1,1,L", "0,0,R"]
    for lines in fits, other:
        page = checked(Settings(Puzzle(1, 1)), lines, pattern="at {m}/{c} {side}")
        assert "A shortest solution" in page.html
        assert ("does not fit this text" in page.html) == (lines is other)


PIECES = """add remove add remove 3,3,L 3,2,R 2,2,R 0,0,R 9,-1,L (3,3,1) MC CC <kbd> &lt; "'
    {{7*7}} {m} {c} {side} {any} {move} {near} {far} no solution -> , \x00 é"""
texts = st.lists(st.sampled_from([*PIECES.split(), "\n", "\n"]) | st.text(max_size=3)).map(" ".join)
rows = st.builds(
    "{}{},{},{}{}".format,
    st.sampled_from(["add ", "remove ", "<kbd> remove ", "", ""]),
    *[st.sampled_from([3, 3, 2, 1, 0, -1, 70])] * 2,
    st.sampled_from("LR"),
    st.sampled_from(["", "", " <kbd>"]),
)


@pytest.mark.parametrize("examples", [100, pytest.param(2000, marks=pytest.mark.sweep)])
def test_any_text_file_or_pattern_gives_a_page_and_stays_text(examples):
    @settings(max_examples=examples)
    @given(
        texts | st.lists(rows).map("\n".join) | st.binary(),
        st.just("") | st.sampled_from(["{m},{c},{side}", "{near} {far}"]) | texts,
        st.sampled_from(["solution", "trace"]),
        st.just(Settings()) | small_searches(),
    )
    def holds(given_in, pattern, kind, chosen):
        is_file = isinstance(given_in, bytes)
        entry = {"file": b64encode(given_in).decode()} if is_file else {"text": given_in}
        page = show(view_of(CheckView, chosen, pattern=pattern, kind=kind), entry)
        assert "<kbd>" not in page.html + str(page.figure and unpacked(page.figure))
        if "The pattern is not used" in page.html:
            assert pattern and "The pattern is not used" in show(page.view).html

    holds()
