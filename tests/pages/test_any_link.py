"""Every page and every download, for any combination of the parameters that it declares."""

from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mc.app import PAGES
from mc.course.link import View
from mc.pages.downloads import download
from tests.searches import EVERY_STRATEGY, FILES, query_of
from tests.students import MISTAKES

FLAGS = "boat_rule hide present history unsafe dead_ends large route typed"
VALUES = {  # a page with a parameter that is not here fails, until it is given some values
    **{name: ["true"] for name in FLAGS.split()},
    **dict.fromkeys(["strategy", "left", "right"], EVERY_STRATEGY),
    **dict.fromkeys(["goal_test", "own_test"], ("generated", "removed")),
    **dict.fromkeys(["order", "own_order"], ("CC-C", "MC", "CCC-M")),
    **dict.fromkeys(["moves", "aboard", "front", "rear"], ("C", "CC-C-CC", "MC", "M-M-M")),
    **dict.fromkeys(
        ["step", "line", "done", "pick", "depth", "again"], ("0", "1", "3", "8", "999")
    ),
    **dict.fromkeys(["asked", "picked"], ("0", "0-0-0-0-0-0-0-0", "2-1-999")),
    "m": ["0", "1", "2", "4"],
    "c": ["0", "1", "2", "4"],
    "boat": ["1", "3", "6"],
    "notation": ["tuple", "cannibals-first", "both-banks"],
    "cast": ["sheep", "h<kbd>/h<kbd>s,f{x}/f%s"],
    "view": ["space", "grid", "tree", "both"],
    "code": ["python", "java"],
    "off": ["queue", "figure-river-moves-code"],
    "state": ["0,0,R", "2,3,L", "1,1,R", "9,9,L"],
    "highlight": ["all shortest", "by number"],
    "solution": ["2", "999"],
    "topic": ["repeats", "hard", "map"],
    "bug": MISTAKES,
    "told": ["refused", "full", "hint", "marked", "shown"],
    "do": [
        "board:1 cross",
        "hint",
        "undo restart",
        "pick:0 rear:C check",
        "pick:0 check show next",
    ],
    "variant": ["17", "1000000000"],
    "added": ["_", "C_MC-_", "_-_-_-_-_-_-_-_", "<kbd>"],
    "kind": ["trace"],
    "pattern": ["{m},{c},{side}", "{<kbd>"],
    "first": ["missionaries", "cannibals"],
}
WIDTHS = [20, pytest.param(300, marks=pytest.mark.sweep)]


def queries(kind):
    values = {name: st.sampled_from([*VALUES[name], "", "<kbd>"]) for name in kind.parameters()}
    return st.fixed_dictionaries({}, optional=values)


def assert_it_is_drawn(path, query):
    kind, show = PAGES[path]
    page = show(kind.parse(query))
    assert "<h1" in page.html and "<kbd>" not in page.html
    assert ("data-slot" in page.html) == (page.figure is not None)
    assert show(kind.parse(query_of(page.view.query))).view == page.view


@pytest.mark.parametrize("examples", WIDTHS)
@pytest.mark.parametrize("path", PAGES)
def test_any_link_gives_a_page_whose_own_link_means_the_same(path, examples):
    @settings(max_examples=examples)
    @given(queries(PAGES[path][0]))
    def holds(query):
        assert_it_is_drawn(path, query)

    holds()


@pytest.mark.parametrize(
    "path",
    [
        "",
        "space",
        "play",
        "check",
        *(pytest.param(path, marks=pytest.mark.sweep) for path in ("compare", "predict")),
    ],
)
def test_a_page_is_drawn_for_every_pair_of_values_of_its_own_parameters(path):
    own = sorted(PAGES[path][0].parameters().keys() - View.parameters().keys())
    kind, show = PAGES[path]
    for pair in combinations(own, 2):
        for values in product(*(VALUES[name] for name in pair)):
            query = dict(zip(pair, values, strict=True))
            assert "<h1" in show(kind.parse({"m": "2", "c": "2"} | query)).html


@pytest.mark.parametrize("examples", [12, WIDTHS[1]])
@pytest.mark.parametrize("name", FILES)
def test_any_link_gives_a_file_or_says_why_there_is_none(name, examples):
    @settings(max_examples=examples)
    @given(queries(PAGES["space" if name.startswith("space") else ""][0]))
    def holds(query):
        try:
            saved_as, content = download(name, query)
        except ValueError as why:
            refusals = {
                "step.svg": "is past the end",
                "worksheet.html": "no search to work through",
            }
            assert name in refusals and refusals[name] in str(why)
        else:
            assert saved_as.endswith(name[name.index(".") :]) and content
            assert name.endswith((".csv", ".dot")) or "h<kbd>" not in content

    holds()
