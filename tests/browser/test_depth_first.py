"""The player for path checking and deepening, against an independent recursive search."""

import pytest
from playwright.sync_api import expect

from mc import Puzzle
from tests import oracle
from tests.browser.conftest import expect_link, queue, select, set_count, slider
from tests.browser.player import WIDE, labels, middle, screen


def tree_of(run):
    """Each node's depth, label and status, in order of removal, after these visits of a run."""
    *earlier, last = run
    status = {tuple(run[0].way): "waiting"}
    for visit in earlier:
        status[tuple(visit.way)] = "cut" if visit.is_cut_off else "done"
        status |= {(*visit.way, state): "waiting" for state in reversed(visit.added)}
    status[tuple(last.way)] = "current"
    status |= {(*last.way, state): "new" for state in reversed(last.added)}
    return [(len(way) - 1, oracle.label(way[-1]), status[way]) for way in sorted(status, key=len)]


def check_tree(shown, run):
    nodes = sorted(shown["tree"], key=lambda node: (node["y"], node["x"]))
    rows = sorted({node["y"] for node in nodes})
    assert [(rows.index(n["y"]), n["state"], n["status"]) for n in nodes] == tree_of(run)
    limit = run[-1].limit
    if limit is None:
        assert shown["limit"] is None
        return
    assert shown["limit"]["text"] == f"depth limit {limit}"
    assert shown["limit"]["y"] > rows[-1]
    if len(rows) > 1:
        assert limit < shown["limit"]["y"] / rows[1] < limit + 1


@pytest.mark.parametrize(
    ("counts", "strategy", "depth", "goal_test"),
    [
        pytest.param((3, 3, 2), "path", None, "removed", marks=pytest.mark.sweep),
        ((3, 3, 2), "path", 5, "removed"),
        pytest.param((3, 3, 2), "deepening", None, "removed", marks=pytest.mark.sweep),
        ((2, 2, 2), "deepening", None, "generated"),
    ],
    ids=str,
)
def test_the_stack_the_path_and_the_tree_are_those_of_a_recursive_search(
    visit, counts, strategy, depth, goal_test
):
    settings = f"strategy={strategy}&depth={depth or ''}&goal_test={goal_test}"
    page = visit("/?m={}&c={}&boat={}&view=tree&".format(*counts) + settings, **WIDE)
    visits = oracle.depth_first(Puzzle(*counts), strategy, goal_test, depth).visits
    expect(page.locator(".counter")).to_have_text(f"Iteration 0 of {len(visits)}")
    for step, now in enumerate(visits, start=1):
        page.keyboard.press("ArrowRight")
        shown = screen(page)
        assert shown["removed"] == oracle.label(now.way[-1])
        assert (shown["queue"], shown["memory"]) == (labels(now.waiting), labels(now.way))
        assert ("It is cut off" in shown["says"]) == now.is_cut_off
        is_new_run = step > 1 and len(now.way) == 1
        assert (f"New run, with the limit {now.limit}" in shown["says"]) == is_new_run
        check_tree(shown, [one for one in visits[:step] if one.limit == now.limit])
    expect(page.locator(".memory")).to_contain_text(f"Path to here ({len(visits[-1].way)})")


def test_the_slider_marks_where_each_run_begins(visit):
    page = visit("/?strategy=deepening&view=tree")
    visits = oracle.depth_first(Puzzle(), "deepening").visits
    starts = [step for step, one in enumerate(visits, start=1) if len(one.way) == 1]
    marks, box = page.locator(".tick-mark"), slider(page).bounding_box()
    expect(marks).to_have_count(len(starts))
    for mark, step in reversed(list(zip(marks.all(), starts, strict=True))[-4:]):
        page.mouse.click(middle(mark), box["y"] + box["height"] / 2)
        expect(slider(page)).to_have_value(str(step))
        expect(page.locator(".tree-node")).to_have_count(1 + len(visits[step - 1].added))


def test_the_depth_box_shows_only_for_path_checking_and_a_cutoff_is_no_verdict(visit):
    page = visit("/?strategy=deepening")
    expect(page.get_by_label("Depth limit")).to_have_count(0)
    select(page, "Search strategy", "path")
    set_count(page, "Depth limit", 10)
    expect_link(page, strategy="path", depth=10)
    iterations = len(oracle.depth_first(Puzzle(), "path", depth=10).visits)
    expect(page.locator(".counter")).to_have_text(f"Iteration 0 of {iterations}")
    page.keyboard.press("End")
    expect(queue(page)).to_have_count(0)
    expect(page.locator(".status")).to_contain_text("No goal within the depth limit")
    expect(page.locator(".headline")).to_contain_text("solves it in 11 crossings")
    expect(page.get_by_text("no solution")).to_have_count(0)
