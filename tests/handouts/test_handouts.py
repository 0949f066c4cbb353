import csv
import re
from collections import Counter
from itertools import pairwise, product
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mc import Puzzle, record
from mc.course import tables
from mc.course.settings import Settings
from mc.course.words import Words
from mc.handouts.slide import slide
from mc.handouts.worksheet import variants, worksheets
from mc.pages.downloads import download
from mc.pages.search.page import show
from mc.pages.search.view import SearchView
from tests import oracle
from tests.markup import SVG, drawn, labels, text, texts
from tests.searches import FILES, depth_first_searches, right_turns

OWN_CAST = 'h<b>&"\\N/h*en*s,f<script>/f{x}:es'


def file(name, **query):
    return download(name, query)[1]


def test_the_path_shows_both_banks_and_what_is_left():
    rows = list(csv.reader(file("path.csv").splitlines()))
    assert len(rows) == 13
    assert rows[1] == ["0", "", "", "3", "3", "0", "0", "left", "11"]
    assert rows[7] == ["6", "MC", "to the left", "2", "2", "1", "1", "left", "5"]
    row = list(tables.path_table(Words(Settings()), record(Puzzle()).path).rows)[4]
    assert row == (4, "C ←", "3,1,L", "3 missionaries and 1 cannibal", "2 cannibals")


@given(oracle.ordered_puzzles(), st.sampled_from(oracle.STRATEGIES))
def test_the_history_shows_each_queue_or_its_two_ends(puzzle, strategy):
    trace = record(puzzle, strategy, limit=150)
    run = oracle.run(puzzle, strategy, most=trace.iterations)
    rows = tables.history_rows(Words(Settings(puzzle)), trace)
    for row, (removed, waiting, _) in zip(rows, run.moments, strict=True):
        shown, (state, parent, depth) = run.labels(waiting), run.nodes[removed]
        if len(shown) > 40:
            shown[5:-5] = [f"... {len(waiting) - 10} more ..."]
        assert (row.removed, row.queue) == (oracle.label(state), "  ".join(shown))
        assert (row.parent, row.depth) == (run.labels([parent])[0] if depth else "", depth)


@pytest.mark.parametrize(
    ("notation", "written"),
    [
        ("tuple", ["(3,3,1)", "(3,2,0)"]),
        ("cannibals-first", ["3,3,L", "2,3,R"]),
        ("both-banks", ["3,3,L,0,0", "3,2,R,0,1"]),
    ],
)
def test_every_file_with_states_follows_the_notation(notation, written):
    for name in set(FILES) - {"path.csv"}:
        shown = file(name, notation=notation, step="1")
        assert all(label in shown for label in written), name


@pytest.mark.parametrize(
    "cast", ["sheep", pytest.param("hobbits", marks=pytest.mark.sweep), OWN_CAST]
)
def test_no_file_has_an_old_word_under_another_cast(cast):
    for name, m, view in product(FILES, "13", ["space", "grid", "tree"]):
        if (name, m) != ("worksheet.html", "1"):  # 1/3/2 is lost, and has no worksheet
            shown = " ".join(download(name, {"cast": cast, "m": m, "view": view, "unsafe": "true"}))
            assert not re.search("missionar|cannibal", shown, re.IGNORECASE), name


def test_own_names_stay_text_in_every_file():
    setup = "3 h*en*s, 1 f<script>, a boat for 2"
    query = {"cast": OWN_CAST, "c": "1"}
    assert setup in texts(file("space.svg", **query))
    assert any('1 h<b>&"\\N' in line for line in texts(file("space.svg", cast=OWN_CAST, m="1")))
    assert any(setup in line for line in texts(file("step.svg", view="tree", **query)))
    assert setup in text(file("worksheet.html", **query))
    assert file("player.html", **query).count("<script") == file("player.html").count("<script")
    assert "Left f{x}:es" in next(csv.reader(file("path.csv", **query).splitlines()))


def test_download_names_tell_settings_apart():
    changes = [{}, {"boat_rule": "true"}, {"goal_test": "generated"}, {"order": "CC"}]
    changes += [{"order": "MC"}, {"notation": "tuple"}, {"cast": "sheep"}, {"cast": OWN_CAST}]
    changes += [{"hide": "true"}, {"strategy": "stack"}, {"m": "4"}]
    names = [download("worksheet.html", change)[0] for change in changes]
    assert len(set(names)) == len(names)
    assert all(re.fullmatch(r"[\w-]+\.html", name) for name in names)


@settings(max_examples=40)
@given(oracle.puzzles, st.sampled_from(oracle.STRATEGIES), st.integers(1, 6))
def test_a_slide_of_the_tree_has_each_node_with_its_status(puzzle, strategy, step):
    trace = record(puzzle, strategy, limit=300)
    run = oracle.run(puzzle, strategy, most=min(step, trace.iterations))
    svg = slide(Settings(puzzle, strategy), trace, len(run.moments), "tree")
    nodes = ElementTree.fromstring(svg).findall(f"{SVG}g/{SVG}g[@class]")
    left_out = sum(int(one) for one in texts(svg) if one and one.startswith("+"))
    assert len(nodes) + left_out == len(run.nodes)
    if run.nodes and not left_out:
        shown = {"done": [], "new": [], "waiting": [], "current": []}
        for node in nodes:
            shown[node.get("class").split()[1]].append(node.findtext(f"{SVG}text").strip(" *"))
        assert shown["current"] == run.labels([run.moments[-1].removed])
        assert sorted(shown["waiting"] + shown["new"]) == sorted(
            run.labels(run.moments[-1].waiting)
        )


def test_a_slide_of_the_tree_colours_a_removed_repeat_as_its_key_says():
    run = oracle.run(Puzzle(), "simplified", most=20)
    svg = ElementTree.fromstring(file("step.svg", view="tree", step="20"))
    boxes = [(one, after) for one, after in pairwise(svg) if one.tag == f"{SVG}rect"]
    meaning = {box.get("fill"): words.text for box, words in boxes}
    shown = Counter(
        (node.findtext(f"{SVG}text").strip(" *"), meaning[node[0].get("fill")])
        for node in svg.findall(f"{SVG}g/{SVG}g[@class='tree-node done']")
    )
    removed = run.labels(moment.removed for moment in run.moments[:-1])
    assert shown == Counter(
        (state, "removed again" if state in removed[:at] else "removed earlier")
        for at, state in enumerate(removed)
    )


@pytest.mark.parametrize(
    ("strategy", "heading"),
    [("simplified", "Queue afterwards, front first"), ("stack", "Stack afterwards, top first")],
)
def test_the_worksheet_asks_for_the_order_and_the_path_that_its_key_gives(strategy, heading):
    chosen = Settings(Puzzle(2, 1), strategy)
    sheet, key = worksheets(chosen).split('<section class="key">')
    assert cells(sheet)[0][-1] == cells(key)[0][-1] == heading
    turns, path = right_turns(chosen, 16)
    assert [row[-1] for row in cells(key)[1:]] == [
        " ".join(map(oracle.label, turn.waiting)) or "empty" for turn in turns
    ]
    assert "write the path from the start" in text(sheet)
    assert labels(key.split("The path:")[1]) == list(map(oracle.label, path))


def test_the_worksheet_gives_the_first_row_and_keeps_the_rest_for_the_key():
    enhanced = Settings(strategy="enhanced")
    sheet, key = map(text, worksheets(enhanced).split('<section class="key">'))
    assert "1 3,3,L – 0 3,2,R 2,2,R 3,1,R 3,2,R 2,2,R 3,1,R 2 3 4" in sheet
    assert "15 0,0,R 1,1,L 11 – empty" in key
    assert text(worksheets(enhanced, key="without")) == sheet
    assert "Name:" not in worksheets(enhanced, key="only")


@pytest.mark.parametrize("strategy", oracle.STRATEGIES)
def test_a_class_gets_sheets_of_like_length_whose_answers_are_right_and_all_differ(strategy):
    sheets = variants(Settings(strategy=strategy), 30)
    assert sheets == variants(Settings(strategy=strategy), 30)
    answers = set()
    for chosen, rows, _ in sheets:
        run = oracle.run(chosen.puzzle, strategy, most=len(rows))
        queues = tuple("  ".join(run.labels(moment.waiting)) for moment in run.moments)
        assert tuple(row.queue for row in rows) == queues
        assert abs(len(rows) - len(sheets[0].rows)) <= 1
        answers.add(queues)
    assert len(answers) == 30


def test_a_slide_of_the_space_colours_a_state_by_its_latest_node():
    groups = ElementTree.fromstring(file("step.svg", step="12", view="space")).iter(f"{SVG}g")
    fills = {
        g.findtext(f"{SVG}text"): p.get("fill") for g in groups for p in g.findall(f"{SVG}path")
    }
    keys = ["removed now", "just added", "waiting", "removed earlier"]
    assert [fills[s] for s in ("3,2,L", "3,0,R", "2,2,R", "3,3,L")] == [fills[key] for key in keys]
    assert len({fills[key] for key in keys}) == 4


def test_a_sheet_lists_its_own_move_order():
    assert "in this order: CC, MC, M, C, MM." in file("worksheet.html", order="CC-MC")


def statuses(**query):
    nodes = ElementTree.fromstring(file("step.svg", view="tree", **query)).findall(
        f"{SVG}g/{SVG}g[@class]"
    )
    return Counter(node.get("class").split()[1] for node in nodes)


def test_a_slide_shows_the_fine_step_or_the_step_of_the_path_that_it_is_named_for():
    assert statuses(step="1", line="1") == {"current": 1}
    assert statuses(step="1", line="4") == {"current": 1, "new": 1}
    assert statuses(step="1") == {"current": 1, "new": 3}
    assert [statuses(step="58")[status] for status in ("path", "focus")] == [3, 1]


def test_an_early_goal_is_drawn_at_its_own_depth():
    svg = file("step.svg", view="tree", strategy="enhanced", goal_test="generated", step="13")
    shown = texts(svg)
    assert ("depth 11" in shown, "depth 12" in shown, "0,0,R" in shown) == (True, False, True)


def test_a_slide_of_the_tree_has_nothing_that_stops_pdflatex():
    assert file("step.svg", view="tree", step="30").isascii()


def test_the_one_file_player_offers_no_page_that_it_lacks():
    assert "Predict" not in file("player.html")


def cells(table):
    rows = re.findall("<tr.*?</tr>", table, re.DOTALL)
    return [list(map(text, re.findall("<t[dh]>(.*?)</t[dh]>", row))) for row in rows]


@pytest.mark.parametrize("strategy", ["enhanced", "stack"])
def test_each_answer_key_has_its_own_sheets_rows_and_solution(strategy):
    chosen = Settings(Puzzle(3, 3, 3), strategy)
    keys, paths = worksheets(chosen, 12).split('<section class="key">')[1:], set()
    for key, sheet in zip(keys, variants(chosen, 12), strict=True):
        turns, path = right_turns(sheet.settings, 300)
        table, rest = key.split("</table>")
        assert [row[1] for row in cells(table)[1:]] == [
            oracle.label(turn.removed) for turn in turns[:16]
        ]
        assert labels(rest) == list(map(oracle.label, path or []))
        assert not path or f"Solved in {len(path) - 1} crossings" in rest
        paths.add(tuple(path or []))
    assert len(paths) > 1


@settings(max_examples=50)
@given(depth_first_searches)
def test_a_limited_history_shows_the_limit_in_force_and_what_was_cut_off(chosen):
    trace = chosen.record(limit=80)
    search = chosen.puzzle, chosen.strategy, chosen.goal_test, chosen.depth_limit
    visits = oracle.depth_first(*search, most=trace.iterations).visits
    rows = csv.DictReader(tables.history_table(Words(chosen), trace).csv())
    for row, visit in zip(rows, visits, strict=True):
        assert row.get("Depth limit") == (None if visit.limit is None else str(visit.limit))
        assert bool(row.get("Cut off")) == visit.is_cut_off
        assert (row["Removed"], int(row["Depth"])) == (
            oracle.label(visit.way[-1]),
            len(visit.way) - 1,
        )
        if len(visit.waiting) <= 40:
            assert row["Stack afterwards, top first"].split() == list(
                map(oracle.label, visit.waiting)
            )


def test_deepenings_page_file_and_worksheet_show_each_runs_limit_and_what_was_cut_off():
    visits = oracle.depth_first(Puzzle(), "deepening").visits
    expected = [(str(visit.limit), visit.is_cut_off) for visit in visits]
    page = show(SearchView(strategy="deepening", history=True)).html.split("table history")[1]
    for head, *rows in (
        cells(page),
        csv.reader(file("history.csv", strategy="deepening").splitlines()),
    ):
        assert head[-2:] == ["Cut off", "Depth limit"]
        assert [(row[-1], row[-2] == "yes") for row in rows] == expected
    sheet, key = map(cells, file("worksheet.html", strategy="deepening").split('class="key"'))
    assert [(row[1], row[5] == "cut off") for row in key[1:]] == expected[:16]
    assert sheet[0][1] == "Limit" and {len(row) for row in sheet} == {7}


@pytest.mark.parametrize(("step", "removed"), [(1, (3, 3, "L")), (4, (3, 1, "R"))])
def test_a_fine_step_of_the_grid_draws_only_the_moves_that_have_been_tried(step, removed):
    around, graph = oracle.neighbours(removed, oracle.loads(Puzzle())), oracle.graph(Puzzle())
    for line in range(1, 8):  # the removal, the goal test, and then one for each move
        svg = file("step.svg", view="grid", step=str(step), line=str(line))
        safe = [state for state in around[: max(0, line - 2)] if state in graph]
        arrows = [f"{oracle.label(removed)}->{oracle.label(state)}" for state in safe]
        assert sorted(drawn(svg, "move")) == sorted(arrows)


@pytest.mark.parametrize("view", ["space", "grid"])
def test_a_saved_diagram_marks_unsafe_states_and_dead_ends_each_only_when_asked(view):
    graph = oracle.graph(Puzzle())
    ends = {oracle.label(one) for one in oracle.before_goal(Puzzle()) if graph.degree(one) == 1}
    for unsafe, dead_ends in product(["", "true"], repeat=2):
        name, svg = download("space.svg", {"view": view, "unsafe": unsafe, "dead_ends": dead_ends})
        assert set(drawn(svg, "dead-end")) == (ends if dead_ends else set())
        assert bool(drawn(svg, "unsafe")) == bool(unsafe)
        assert ("unsafe" in name, "dead-ends" in name) == (bool(unsafe), bool(dead_ends))


def points(pos):
    return [complex(*map(float, pair)) for pair in re.findall(r"(-?[\d.]+),(-?[\d.]+)", pos)]


def covers(label, point):
    """In Helvetica a letter or a digit is 0.72 of the size high, and here about 0.6 of it wide."""
    x, y, size = (float(label.get(name)) for name in ("x", "y", "font-size"))
    return (
        abs(point.real - x) <= 0.3 * size * len(label.text) and 0 <= y - point.imag <= 0.72 * size
    )


@pytest.mark.parametrize("most", [3, pytest.param(7, marks=pytest.mark.sweep)])
def test_in_a_saved_grid_no_arrow_crosses_its_own_label_or_those_of_its_two_states(most):
    arrows = 0
    for puzzle in [*oracle.every_puzzle(most, range(2, most + 1)[:5]), Puzzle(6, 5), Puzzle(12, 9)]:
        query = {"m": puzzle.missionaries, "c": puzzle.cannibals, "boat": puzzle.boat}
        query |= {"view": "grid", "strategy": "enhanced"}
        svg = file("space.svg", **{name: str(value) for name, value in query.items()})
        groups = {g.findtext(f"{SVG}title"): g for g in ElementTree.fromstring(svg).iter(f"{SVG}g")}
        for name in drawn(svg, "edge"):
            arrows += 1
            tail, *_, head = points(groups[name].find(f"{SVG}path").get("d"))
            along = [tail + (head - tail) * part / 50 for part in range(51)]
            for owner in name, *name.split("->"):
                for label in groups[owner].iter(f"{SVG}text"):
                    assert not any(covers(label, point) for point in along), (puzzle, name)
    assert arrows > 50
