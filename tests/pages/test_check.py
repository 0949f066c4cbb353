"""The Check page plays a student's own queue. The verdicts are tested in tests/check."""

import re
from base64 import b64encode
from dataclasses import replace
from html import unescape

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from mc import Move, Puzzle
from mc.app import PAGES
from mc.course.settings import Settings
from mc.pages.check.page import show
from mc.pages.check.view import CheckView
from tests import oracle, students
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
    assert re.search("A right search|Right so far", page.html) and not theirs.flags
    for lane in theirs, right:
        assert lane.removals[: len(turns)] == [oracle.label(turn.removed) for turn in turns]
    for step, turn in enumerate(turns, start=1):
        assert theirs.queue(step) == right.queue(step) == list(map(oracle.label, turn.waiting))
    for column in "depths", "parents":
        assert theirs.run[column] == right.run[column][: len(theirs.run[column])]


def assert_it_opens_at_the_wrong_line(chosen, log):
    """Gives that line's number, if the page names one."""
    page = checked(chosen, log)
    opens_at, theirs, right = played(page)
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
        [(node, word)] = right.flags.items()
        assert (opens_at, word, right.label(node)) == (iteration - 1, "left out", left_out[1])
        assert right.statuses(opens_at)[node] == "new" and not theirs.flags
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
    assert slip == "drops" or number == at + 2


def test_a_deepening_log_that_never_gives_up_is_flagged_where_it_begins_a_run_too_many():
    chosen = Settings(Puzzle(boat=1), "deepening")
    log = log_of(right_turns(chosen, MOST)[0], chosen.puzzle.start)
    assert assert_it_opens_at_the_wrong_line(chosen, [*log, *log[:2]]) == len(log) + 1


def test_the_right_lane_goes_on_past_a_queue_that_comes_back():
    chosen = Settings(Puzzle(4, 4))
    log = log_of(right_turns(chosen, MOST)[0], chosen.puzzle.start)
    last = max(at for at, line in enumerate(log[:-4]) if line.startswith("add"))
    assert assert_it_opens_at_the_wrong_line(chosen, log[:last] + log[last + 1 :])


def followed(page):
    """For each link to a replay: the removals that are shown there as the student's."""
    verdict = page.html.split('class="stack verdict"')[1]
    for path, query in re.findall(r'<a href="\./(\w*)\?([^"]*)"', verdict):
        kind, show_it = PAGES[path]
        yield Lane(unpacked(show_it(kind.parse(query_of(unescape(query)))).figure)["runs"][-1])


BIG_LOADS_FIRST = Puzzle(order=(Move(2, 0), Move(0, 2), Move(1, 1)))


@settings(max_examples=30)
@given(
    small_searches(["simplified", "enhanced", "stack"]), st.sampled_from(["", *students.MISTAKES])
)
@example(Settings(BIG_LOADS_FIRST, "enhanced"), "empty-boat")
def test_removals_alone_link_only_to_a_replay_that_makes_the_same_removals(chosen, mistake):
    removed = students.removals(chosen.puzzle, chosen.strategy, mistake, chosen.goal_test, MOST)
    lines = list(map(oracle.label, removed))
    assume(lines[1:])
    for lane in followed(checked(chosen, lines, kind="trace")):
        is_endless = any("The same" in script["ends"] for script in lane.run["scripts"])
        is_met_early = (chosen.goal_test, lines[lane.last :]) == ("generated", ["0,0,R"])
        shown = lines[: lane.last] if is_endless or is_met_early else lines
        assert lane.removals[: len(lines)] == shown


@pytest.mark.parametrize("mistake", ["", "right-bank-unchecked", "marks-on-removal"])
def test_removals_in_another_move_order_do_link_to_their_replay(mistake):
    lines = list(map(oracle.label, students.removals(BIG_LOADS_FIRST, "enhanced", mistake)))
    lanes = list(followed(checked(Settings(), lines, kind="trace")))
    assert lanes and all(lane.removals[: len(lines)] == lines for lane in lanes)


def test_an_empty_boat_that_is_tried_last_is_not_replayed_as_one_that_is_tried_first():
    graph, loads = oracle.graph(Puzzle()), [(2, 0), (0, 2), (1, 1), (1, 0), (0, 1), (0, 0)]
    order = [(3, 3, "L")]
    for state in order:
        order += [
            new for new in oracle.neighbours(state, loads) if new in graph and new not in order
        ]
    lines = list(map(oracle.label, order[: order.index((0, 0, "R")) + 1]))
    page = checked(Settings(strategy="enhanced"), lines, kind="trace")
    assert "the boat may cross empty" in page.html
    assert all(lane.removals == lines for lane in followed(page))


@pytest.mark.parametrize("notation", ["side", "tuple", "cannibals-first", "both-banks"])
def test_the_right_example_passes_and_the_faulty_one_is_blamed(notation):
    view = CheckView.parse({"notation": notation, "cast": "sheep"})
    right, faulty = map(unescape, re.findall('data-example="([^"]*)"', show(view).html))
    assert "A right search." in show(view, {"text": right}).html
    assert "the right bank is not checked" in show(view, {"text": faulty}).html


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
        st.just("") | st.just("{m},{c},{side}") | texts,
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
