import csv
import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mc import Puzzle, Space, Strategy, record, solve
from mc.views import comparison, essays, handouts, tables, words
from mc.views.diagram import Diagram
from mc.views.recording import first_difference, peaks
from tests import oracle

SVG = "{http://www.w3.org/2000/svg}"


def titles(svg, kind):
    groups = ElementTree.fromstring(svg).iter(f"{SVG}g")
    return [g.find(f"{SVG}title").text for g in groups if kind in g.get("class", "").split()]


@settings(max_examples=40)
@given(oracle.puzzles)
def test_the_diagram_has_every_safe_state_and_crossing_and_the_path_in_its_direction(puzzle):
    graph, route = oracle.graph(puzzle), list(pairwise(solve(puzzle) or []))
    svg = Diagram(Space(puzzle)).svg(route)
    assert sorted(titles(svg, "state")) == sorted(map(oracle.label, graph))
    drawn = [sorted(title.split("->")) for title in titles(svg, "edge")]
    assert sorted(drawn) == sorted(sorted(map(oracle.label, edge)) for edge in graph.edges)
    assert sorted(titles(svg, "solution")) == sorted(f"{a}->{b}" for a, b in route)


@settings(max_examples=40)
@given(oracle.puzzles, st.booleans())
def test_no_two_states_overlap_and_the_page_layers_lose_nothing(puzzle, unsafe):
    diagram = Diagram(Space(puzzle), unsafe, dead_ends=True)
    places = sorted(diagram.layout.places.values())
    assert all(x1 != x2 or y2 - y1 > 0.99 for (x1, y1), (x2, y2) in pairwise(places))
    edges, states = diagram.layers
    shown = puzzle.states() if unsafe else oracle.graph(puzzle)
    drawn = re.findall(r'data-state="([^"]*)".*?<text[^>]*>([^<]*)', states)
    assert sorted(drawn) == sorted((oracle.label(state),) * 2 for state in shown)
    assert edges.count('class="edge"') == oracle.graph(puzzle).number_of_edges()
    ElementTree.fromstring(f"<svg>{edges}{states}</svg>")


def test_the_heaviest_diagram_is_whole():
    edges, states = Diagram(Space(Puzzle(30, 15, 6))).layers
    assert (states.count("data-state"), edges.count('class="edge"')) == (572, 5304)


def test_the_path_table_shows_both_banks_and_what_is_left():
    rows = list(csv.reader(tables.path_csv(Puzzle(), solve(Puzzle())).splitlines()))
    assert len(rows) == 13
    assert rows[1] == ["0", "", "", "3", "3", "0", "0", "left", "11"]
    assert rows[7] == ["6", "MC", "to the left", "2", "2", "1", "1", "left", "5"]


@given(oracle.puzzles, st.sampled_from(Strategy))
def test_the_history_shows_each_queue_or_its_two_ends(puzzle, strategy):
    trace = record(puzzle, strategy, limit=150)
    expected = oracle.naive_search(puzzle, strategy, most=trace.iterations)
    for row, (removed, queue) in zip(tables.history_rows(trace), expected, strict=True):
        labels = list(map(oracle.label, queue))
        if len(queue) > 40:
            labels[5:-5] = [f"… {len(queue) - 10} more …"]
        assert (row[1], row[3], row[4]) == (oracle.label(removed), "  ".join(labels), len(queue))


@given(st.lists(st.integers(0, 99), min_size=1, max_size=300), st.integers(1, 50))
def test_a_thinned_curve_keeps_its_peak_and_its_end(lengths, most):
    points = peaks(lengths, most)
    assert len(points) <= most + 2
    assert max(length for _, length in points) == max(lengths)
    assert points[-1] == (len(lengths) - 1, lengths[-1])


@pytest.mark.parametrize(
    ("counts", "strategy", "says"),
    [
        ((4, 4, 2), "simplified", "after iteration 24 equals the queue after iteration 13"),
        ((4, 4, 2), "stack", "The stack is empty after 11 iterations"),
        ((4, 4, 2), "unchecked", "there is no solution"),
        ((4, 4, 3), "unchecked", "solves it in 9 crossings"),
        ((1, 2, 2), "enhanced", "Left bank: 2 cannibals outnumber 1 missionary"),
        ((3, 3, 3), "stack", "solves it in 5 crossings"),
    ],
)
def test_a_search_without_a_shortest_path_says_why(counts, strategy, says):
    assert says in words.explanation(record(Puzzle(*counts), strategy))


def test_the_examples_and_answers_quote_the_reference_figures():
    def traces(puzzle):
        return {strategy: record(puzzle, strategy) for strategy in Strategy}

    sentences = [example.sentence(traces(example.puzzle)) for example in comparison.EXAMPLES]
    figures = [re.findall(r"\d[\d,]*", sentence) for sentence in sentences]
    assert figures == [["15", "55", "11,878"], ["11"], ["5", "7"]]
    assert re.findall(r"\d[\d,]*", essays.repeats(traces(Puzzle()))) == ["15", "55", "11,878"]
    rows = comparison.summary(traces(Puzzle()), show_solution=True)
    assert "simplified</td><td>solved</td><td>55</td><td>62</td><td>47</td><td>9</td><td>11" in rows


def test_two_searches_first_differ_when_the_start_comes_back():
    simplified, enhanced = record(Puzzle()), record(Puzzle(), "enhanced")
    assert first_difference([simplified, enhanced]) == 2
    assert first_difference([enhanced, enhanced]) is None


def test_the_worksheet_gives_the_first_row_and_keeps_the_rest_for_the_key():
    sheet, key = handouts.worksheet(record(Puzzle(), "enhanced")).split('class="key"')
    assert "<td>1</td><td>3,3,L</td><td>3,2,R  2,2,R  3,1,R</td>" in sheet
    assert "<td>15</td><td></td>" in sheet
    assert "<td>15</td><td>0,0,R</td>" in key
