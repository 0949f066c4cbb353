"""With the solution hidden, no run on a page or in a file comes within a crossing of the goal."""

import re
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mc import GoalTest, Puzzle
from mc.course.result import result
from mc.course.settings import Settings
from mc.course.words import Words
from mc.handouts.worksheet import worksheets
from mc.pages.check import page as check
from mc.pages.check.view import CheckView
from mc.pages.compare import page as compare
from mc.pages.compare.view import CompareView
from mc.pages.downloads import download
from mc.pages.play import page as play
from mc.pages.play.view import PlayView
from mc.pages.predict import page as predict
from mc.pages.predict.view import PredictView
from mc.pages.search import page as search
from mc.pages.search.view import SearchView
from mc.pages.space import page as space
from mc.pages.space.view import HIGHLIGHTS, TOPICS, SpaceView
from mc.parts.player.tour import tour
from tests import oracle, students
from tests.markup import drawn, embedded, labels, text, unpacked
from tests.searches import EVERY_STRATEGY, log_of, query_of, right_turns, small_searches, view_of

ENDING = r"Solved|finds \d|[Nn]o solution|never ends|shortest|\d crossings"


def telling(puzzle):
    """The start is there for all to see, even if it is one of these."""
    start, goal = oracle.ends(puzzle)
    near = [] if start not in oracle.graph(puzzle) else [goal, *oracle.graph(puzzle)[goal]]
    return {oracle.label(state) for state in near if state != start}


def told(puzzle, markup):
    """To say which state is the goal tells nothing."""
    return telling(puzzle) & set(labels(re.sub(r"goal(,| is) 0,0,R", "", markup)))


@pytest.mark.parametrize("most", [4, pytest.param(30, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("strategy", EVERY_STRATEGY)
def test_no_tour_stop_comes_within_a_crossing_of_the_goal(strategy, most):
    for puzzle in oracle.every_puzzle(most):
        chosen = Settings(puzzle, strategy, hide=True)
        trace = chosen.record(limit=40)
        near = {(0, 0, "R"), *((m, c, "L") for m, c in oracle.loads(puzzle))}
        for stop in tour(Words(chosen), trace, result(chosen, trace), "space", True):
            assert not re.search("shortest|solution|answer", f"{stop.title} {stop.text}")
            assert not near & set(trace.states[1 : trace.totals[stop.step]]), (puzzle, stop)


@given(small_searches())
def test_a_hidden_run_is_the_whole_one_up_to_its_last_harmless_step(chosen):
    hidden = replace(chosen, hide=True).record(limit=100)
    turns, _ = right_turns(chosen, chosen.record(limit=100).iterations)
    near = telling(chosen.puzzle)
    harmful = [at for at, turn in enumerate(turns) if near & set(map(oracle.label, turn.added))]
    is_one_crossing = len(oracle.shortest(chosen.puzzle) or []) == 2
    shown = turns[: 0 if is_one_crossing else harmful[0] if harmful else -1]
    assert [hidden.step(at + 1)[:2] for at in range(hidden.iterations)] == [t[:2] for t in shown]


def assert_the_player_hides(puzzle, data):
    assert (data["path"], data["way"]) == ([], [])
    assert data["counter"] == "Iteration {step}" or puzzle.is_lost
    assert "edge solution" not in data["html"]
    assert not told(puzzle, str(data | {"targets": []}))
    # The moves from a state that was only ever cut off are sent, but never shown.
    [run] = data["runs"]
    for step, node in enumerate(run["removed"], start=1):
        if not run["scripts"][run["scriptAt"][step]]["no_moves"]:
            targets = [data["targets"][at] for at, _ in data["tried"][run["states"][node]]]
            assert not told(puzzle, str(targets))


@settings(max_examples=10)
@given(small_searches(), st.integers(0, 200))
@example(Settings(), 55)
@example(Settings(Puzzle(1, 2)), 9)
@example(Settings(Puzzle(0, 0), goal_test=GoalTest.GENERATED), 0)
@example(Settings(Puzzle(1, 1), "deepening"), 3)
@example(Settings(strategy="path"), 12)
@example(Settings(Puzzle(2, 2), "deepening"), 200)
def test_neither_the_search_page_nor_any_of_its_files_shows_the_solution(chosen, step):
    puzzle, view = chosen.puzzle, view_of(SearchView, chosen, hide=True, step=step, history=True)
    page = search.show(view)
    query = query_of((page.view if puzzle.is_lost else view).query)
    assert not told(puzzle, page.html) and not re.search(ENDING, text(page.html))
    assert_the_player_hides(puzzle, unpacked(page.figure))
    player = download("player.html", query)[1]
    assert_the_player_hides(puzzle, embedded(player))
    assert not re.search(f"{ENDING}|Solution path", player.split("<main")[1].split("<script")[0])
    assert len(download("path.csv", query)[1].splitlines()) == 1
    assert not told(puzzle, download("history.csv", query)[1])
    for figure in "space", "grid", "tree":
        svg = download("step.svg", query | {"view": figure})[1]
        assert not drawn(svg, "solution") and not told(puzzle, svg)


@pytest.mark.parametrize("strategy", EVERY_STRATEGY)
def test_a_hidden_worksheet_tells_neither_the_path_nor_the_length_of_the_search(strategy):
    for puzzle in oracle.every_puzzle(3, [1, 2, 3]):
        if not puzzle.is_lost and sum(puzzle.everyone):
            sheet = text(worksheets(Settings(puzzle, strategy, hide=True)).split("</style>")[1])
            assert "until the search ends" in sheet and "14 15 16 If the search has met" in sheet
            assert not told(puzzle, sheet)


@settings(max_examples=20)
@given(small_searches(), st.sampled_from(EVERY_STRATEGY), st.sampled_from(["", *students.MISTAKES]))
@example(Settings(), "enhanced", "")
@example(Settings(), "enhanced", "empty-boat")
@example(Settings(), "enhanced", "overloaded")
def test_compare_shows_neither_a_telling_state_nor_how_a_search_ends(chosen, right, bug):
    page = compare.show(
        view_of(CompareView, chosen, hide=True, left=chosen.strategy, right=right, bug=bug)
    )
    data = unpacked(page.figure)
    assert not told(chosen.puzzle, page.html + str(data))
    assert "<table" not in page.html
    assert not re.search(f"{ENDING}|harm|ends,", text(page.html + data["html"]))


@settings(max_examples=25)
@given(small_searches(), st.integers(1, 12))
def test_the_right_lane_of_check_goes_no_further_than_is_harmless(chosen, iterations):
    log = log_of(right_turns(chosen, iterations)[0], chosen.puzzle.start)
    page = check.show(view_of(CheckView, chosen, hide=True), {"text": "\n".join(log)})
    if page.figure:
        assert not told(chosen.puzzle, str(unpacked(page.figure)["runs"][1]))


def test_check_gives_no_solution_away_in_its_examples_or_its_diagram():
    assert not told(Puzzle(), check.show(CheckView(hide=True)).html)
    path = {"text": "3,3,L\n3,1,R\n3,2,L"}
    assert check.show(CheckView(), path).figure
    assert not check.show(CheckView(hide=True), path).figure


@settings(max_examples=25)
@given(small_searches(), st.integers(0, 30), st.integers(0, 60))
@example(Settings(), 0, 54)
@example(Settings(Puzzle(1, 1)), 0, 0)
@example(Settings(Puzzle(2, 2), "enhanced"), 3, 0)
def test_a_new_round_of_predict_asks_nothing_that_tells(chosen, variant, step):
    page = predict.show(view_of(PredictView, chosen, hide=True, variant=variant, step=step))
    while "Which state is removed next?" in page.html:
        page = predict.show(replace(page.view, do=("pick:0", "check", "show")))
        assert not told(chosen.puzzle, page.html) and "last iteration" not in page.html
        page = predict.show(replace(page.view, do=("next",)))
    assert not told(chosen.puzzle, page.html)


@pytest.mark.parametrize("hide", [False, True])
def test_play_shows_its_route_its_hint_and_the_shortest_length_unless_hidden(hide):
    for query in (
        {"moves": "CC-C", "route": "true", "do": "hint"},
        {"m": "1", "c": "1", "moves": "MC"},
    ):
        page = play.show(replace(PlayView.parse(query), hide=hide))
        shown = [page.figure, page.extras.get("marks"), "data-slot" in page.html]
        shown.append(re.search("Hint: send|No solution is shorter", page.html))
        assert list(map(bool, shown)) == [not hide] * 4


@pytest.mark.parametrize("hide", [False, True])
def test_the_state_space_shows_its_route_its_distances_and_the_best_way_on_unless_hidden(hide):
    for highlight in HIGHLIGHTS:
        query = {"highlight": highlight, "state": "3,1,L", "hide": str(hide)}
        page = space.show(SpaceView.parse(query))
        shown = [words in page.html for words in ("Best way on", "To the goal", "4 shortest")]
        shown.append("solution" in page.extras["marks"]["route"])
        shown += ["solution" in download(name, query)[1] for name in ("space.svg", "space.dot")]
        assert shown == [not hide] * 6
    for topic in TOPICS.keys() - {"problem"}:
        html = space.show(SpaceView(topic=topic, hide=hide)).html
        assert bool(re.search(r"\d+ iterations|at crossing|11 crossings\"", html)) == (not hide)
