"""What the Search page's player shows at a step, against an independent search."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from mc import Move, Puzzle
from tests import oracle
from tests.browser.conftest import expect_link, press, queue, reopen, slider
from tests.browser.player import WIDE, labels, level, middle, node_statuses, screen, state_statuses
from tests.sweeps import sweep


def nearest(places, x, y):
    return min(places, key=lambda node: dist(places[node], (float(x), float(y))))


def row_caption(page, depth):
    return page.locator(".tree .caption").get_by_text(str(depth), exact=True)


def check_tree(shown, run, step, places):
    """`places` holds where each node was first drawn, which is where it has to stay."""
    total = run.moments[step - 1].total
    names, status = run.labels(range(total)), node_statuses(run, step)
    tree = sorted(shown["tree"], key=lambda node: node["node"])
    assert [(node["state"], node["status"], node["again"]) for node in tree] == [
        (name, status[node], name in names[:node]) for node, name in enumerate(names)
    ]
    for node, drawn in enumerate(tree):
        assert places.setdefault(node, (drawn["x"], drawn["y"])) == (drawn["x"], drawn["y"])
    by_place = sorted(range(total), key=lambda node: places[node][::-1])
    assert [run.nodes[node].depth for node in by_place] == sorted(
        run.nodes[node].depth for node in range(total)
    )
    parents = [by_place.index(run.nodes[node].parent) for node in by_place[1:]]
    assert parents == sorted(parents)  # so no links cross
    rows = sorted({y for _, y in places.values()})
    assert all(places[node][1] == rows[run.nodes[node].depth] for node in range(total))
    lines = [line.split() for line in shown["links"].split("M")[1:]]
    links = {(nearest(places, *ends[:2]), nearest(places, *ends[2:])) for ends in lines}
    assert links >= {(run.nodes[node].parent, node) for node in range(1, total)}
    assert len(lines) <= total  # one for each but the start, and perhaps an early goal


@pytest.mark.parametrize("strategy", sweep(oracle.STRATEGIES, always=["simplified"]))
def test_every_panel_shows_what_an_independent_search_holds(visit, strategy):
    puzzle = Puzzle(3, 2, order=(Move(0, 2), Move(1, 1)))
    link = f"/?m=3&c=2&order=CC-MC&view=both&strategy={strategy}"
    page = visit(link, **WIDE)
    for goal_test in oracle.GOAL_TESTS:
        if goal_test == "generated":
            reopen(page, f"{link}&goal_test=generated")
        run, places = (
            oracle.run(puzzle, strategy, goal_test, 5 if strategy == "unchecked" else 99),
            {},
        )
        for step, (removed, waiting, total) in enumerate(run.moments, start=1):
            page.keyboard.press("PageDown")
            shown, names = screen(page), run.labels(range(total))
            assert (shown["removed"], shown["queue"]) == (names[removed], run.labels(waiting))
            assert shown["notes"] == [f"from {names[run.nodes[node].parent]}" for node in waiting]
            assert shown["again"] == [names[node] in names[:node] for node in waiting]
            assert shown["memory"] == (names if strategy in ("enhanced", "stack") else [])
            m, c, _ = run.nodes[removed].state
            assert shown["banks"] == [m, c, 0, 0, 3 - m, 2 - c]
            marked = {s: mark for s, mark in shown["marks"].items() if mark not in ("", "path")}
            assert marked == state_statuses(run, step)
            check_tree(shown, run, step, places)


def test_a_drag_shows_the_ends_of_a_long_queue_and_counts_the_rest(visit):
    page = visit("/?m=3&c=2&strategy=unchecked&view=tree")
    run, box = oracle.run(Puzzle(3, 2), "unchecked", most=2000), slider(page).bounding_box()
    height = box["y"] + box["height"] / 2
    page.mouse.move(box["x"] + 5, height)
    page.mouse.down()
    for tenth in range(1, 9):
        page.mouse.move(box["x"] + box["width"] * tenth / 10, height)
        removed, waiting, _ = run.moments[int(slider(page).input_value()) - 1]
        names, shown = run.labels(waiting), queue(page).all_text_contents()
        assert (shown[:3], shown[-3:]) == (names[:3], names[-3:])
        gap = page.locator("[data-gap]").get_attribute("data-gap")
        assert len(shown) + counted(gap) == len(names)
        current = page.locator(".tree-node[data-status=current]")
        expect(current).to_have_attribute("data-node", str(removed))
        expect(current).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".tree .caption", has_text="+").first).to_be_attached()
        assert page.locator(".queue").evaluate("q => q.getAnimations({subtree: true}).length") == 0


def counted(text):
    return sum(int(number.replace(",", "")) for number in re.findall(r"([\d,]+) more", text))


def test_a_link_opens_its_step_with_every_panel_telling_it(visit):
    page = visit("/?m=3&c=3&boat=2&strategy=simplified&step=12")
    expect(queue(page)).to_have_text(["3,1,L", "3,2,R", "2,2,R", "3,1,R", "3,0,R"])
    expect(page.locator(".waiting li").nth(1)).to_have_attribute("data-depth", "depth 5")
    expect(page.locator(".moves li")).to_contain_text(
        ["Skipped", "Skipped", "2 C outnumber 1 M on the left", "on the right", "Added again"]
    )
    expect(page.get_by_role("img", name="Left bank: 3 missionaries and 2 cann")).to_be_visible()
    expect(page.locator(".hint")).to_contain_text("in column 2, but this copy took 4 crossings")
    expect(page.locator(".tube .ends > *")).to_contain_text(
        ["front: dequeue", "first in, first out", "rear: enqueue"]
    )
    expect(page.locator("svg .state")).to_have_count(20)
    expect(page.locator("svg .solution")).to_have_count(11)
    expect(page.get_by_role("button", name="Zoom in")).to_be_hidden()


def test_the_boat_the_algorithm_and_the_tree_agree_with_their_labels(visit):
    page, run = visit("/?view=tree"), oracle.run(Puzzle(), "simplified")
    for step, side, lines in [
        (12, "L", "while remove test each unless add"),
        (55, "R", "while remove test"),
    ]:
        slider(page).fill(str(step))
        assert screen(page)["lines"] == lines.split()
        boat, water = (middle(page.locator(part)) for part in (".boat", ".water"))
        assert (boat < water) == (side == "L")
        depth = run.nodes[run.moments[step - 1].removed].depth
        current = page.locator(".tree-node[data-status=current]")
        assert level(current) == pytest.approx(level(row_caption(page, depth)), abs=2)
        assert page.locator("path.way").get_attribute("d").count("M") == depth


@pytest.mark.parametrize("strategy", ["enhanced", "deepening"])
def test_a_goal_that_is_met_early_is_drawn_at_its_true_depth(visit, strategy):
    page = visit(f"/?goal_test=generated&view=tree&strategy={strategy}")
    crossings = len(oracle.shortest(Puzzle())) - 1
    page.keyboard.press("End")
    goal, tree = page.locator(".tree-goal"), page.locator(".tree")
    expect(goal).to_have_text("0,0,R")
    for node, depth in [(goal, crossings), (tree.locator("[data-status=current]"), crossings - 1)]:
        expect(row_caption(page, depth)).to_be_visible()
        assert level(node) == pytest.approx(level(row_caption(page, depth)), abs=2)
    assert page.locator("path.way").get_attribute("d").count("M") == crossings
    page.keyboard.press("ArrowLeft")
    expect(goal).to_have_count(0)


def test_after_the_goal_the_path_is_read_back_and_then_rowed(visit):
    page, path = visit("/?step=55", **WIDE), oracle.run(Puzzle(), "simplified").path
    expect(page.locator(".status")).to_contain_text("Removed 0,0,R from the front. It is the goal.")
    for known in reversed(range(11)):
        page.keyboard.press("ArrowRight")
        expect(page.get_by_role("list", name="Path").locator("b")).to_have_text(
            labels(path[known:])
        )
    expect(page.locator(".status")).to_contain_text("Depths 0 to 10 held no goal")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".counter")).to_have_text("Crossing 1 of 11")
    m, c, _ = path[1]
    assert screen(page)["banks"] == [m, c, 3 - m, 3 - c, 0, 0]
    expect(page.locator(".river")).to_have_attribute("data-side", "R")


def test_an_endless_search_shows_its_two_equal_queues_and_no_path(visit):
    page, queues = visit("/?m=4&c=4"), oracle.naive_search(Puzzle(4, 4), "simplified")
    for step in (13, 24):
        press(page, f"Show iteration {step}")
        expect(slider(page)).to_have_value(str(step))
        expect(queue(page)).to_have_text(labels(queues[12][1]))
    expect(page.locator("svg .solution")).to_have_count(0)


def test_pointing_marks_a_state_everywhere_and_a_node_leads_to_its_removal(visit):
    page = visit("/?step=1&view=both")
    queue(page).first.hover()
    expect(page.locator(".state.pointed")).to_have_attribute("data-state", "3,2,R")
    expect(page.locator(".tree-node.pointed")).to_have_text("3,2,R")
    page.locator(".tree-node", has_text="3,1,R").hover()
    expect(page.locator(".chip.pointed b")).to_have_text("3,1,R")
    page.locator(".tree-node", has_text="3,1,R").click()
    expect(page.locator(".status")).to_contain_text("Removed 3,1,R")
    expect_link(page, step=4)


def test_columns_that_do_not_fit_follow_the_current_state_and_zoom(visit):
    page = visit("/?m=20&c=12&boat=3&strategy=enhanced&step=150&view=space")
    current, heights = page.locator(".state[data-status=current]"), []
    expect(current).to_be_in_viewport(ratio=0.99)
    slider(page).fill("260")
    expect(current).to_be_in_viewport(ratio=0.99)
    for button in ("Zoom in", "Zoom out", "Fit the whole figure"):
        heights.append(current.bounding_box()["height"])
        press(page, button)
    assert current.bounding_box()["height"] < heights[0] == pytest.approx(heights[2], abs=1)
    assert heights[1] > heights[0] + 4
    assert page.locator(".viewport.space").evaluate("v => v.scrollWidth <= v.clientWidth")


def test_the_path_and_the_history_are_tables_below_the_player(visit):
    page = visit("/?step=1")
    path = page.get_by_role("group", name="The path, start to goal")
    expect(path.locator("tbody tr").nth(6)).to_have_text(re.compile(r"6\s+MC ←\s+2,2,L"))
    page.get_by_label("Show the queue's history").click()
    history = page.get_by_role("group", name="One row per iteration")
    removed = [state for state, _ in oracle.naive_search(Puzzle(), "simplified")]
    expect(history.locator("tbody td:nth-child(2)")).to_have_text(labels(removed))
    expect(slider(page)).to_have_value("1")


def lit(page):
    """Each name once, since the code may take two lines for one of the words."""
    return list(dict.fromkeys(line.split()[0] for line in screen(page)["lines"]))


def test_each_language_is_lit_alike_names_the_queues_ends_and_stays_in_the_link(visit):
    page = visit("/?strategy=enhanced&step=1&line=1")
    lines = ["remove", "test", "each", "add", "each", "add", "add", "remove", "test", "each"]
    for name, code, front, rear in [
        ("Python", "python", "queue.popleft()", "queue.append(…)"),
        ("Words", None, "dequeue", "enqueue"),
        ("Java", "java", "queue.remove()", "queue.add(…)"),
    ]:
        press(page, "Options")
        press(page, name)
        for key in ("Escape", "Home"):
            page.keyboard.press(key)
        for line in [*lines, "unless"]:
            page.keyboard.press("ArrowRight")
            assert lit(page) == [line]
        expect(page.locator(".tube .ends b:visible")).to_have_text(
            [f"front: {front}", f"rear: {rear}"]
        )
        expect_link(page, code=code)
    page.get_by_label("Increase m").click()
    expect(queue(page)).to_have_text(["4,3,L"])
    expect(page.locator(".code ol:visible")).to_contain_text("new LinkedList<>()")
    expect_link(page, m=4, code="java")


def test_in_present_the_rest_is_shown_at_the_links_step_and_a_hidden_panel_stays_off(visit):
    page = visit("/?hide=true&step=55")
    assert int(slider(page).input_value()) < 55
    press(page, "Present")
    page.wait_for_function("document.fullscreenElement")
    press(page, "Options")
    page.get_by_role("checkbox", name="River").uncheck()
    press(page, "Show the rest")
    expect(page.locator(".counter")).to_have_text("Iteration 55 of 55")
    expect_link(page, hide=None, step=55, off="river", present="true")
    expect(page.locator(".scene")).to_be_hidden()
    assert page.evaluate("Boolean(document.fullscreenElement)")


def test_the_solutions_line_is_faint_only_while_the_search_is_under_way(visit):
    page = visit("/")
    for step, is_faint in [(1, True), (0, False), (54, True), (55, False), (60, False)]:
        slider(page).fill(str(step))
        opacity = page.locator("svg.route .solution").first.evaluate(
            "line => +getComputedStyle(line).opacity"
        )
        assert opacity < 0.5 if is_faint else opacity == 1
