"""The grid on Search and State space, against an independent graph and search."""

from itertools import pairwise
from math import dist

import pytest
from playwright.sync_api import expect

from mc import Puzzle
from tests import oracle
from tests.browser.conftest import PHONE, choose, expect_link, press, reopen, slider
from tests.browser.player import labels, state_statuses
from tests.sweeps import sweep

LEGEND = {
    "current": "removed now",
    "new": "just added",
    "waiting": "waiting",
    "done": "removed earlier",
}
GRID = """grid => {
  const all = (selector, read) => [...grid.querySelectorAll(selector)].map(read);
  const shape = (group) => group.querySelector("path, polygon");
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const onScreen = (path, along) => {
    const { x, y } = path.getPointAtLength(along).matrixTransform(path.getScreenCTM());
    return [x, y];
  };
  const ends = (path) => [0, path.getTotalLength()].map((along) => onScreen(path, along));
  const byState = (read) => Object.fromEntries(all(".state", (s) => [s.dataset.state, read(s)]));
  return {
    places: byState((state) => centre(shape(state))),
    colours: byState((state) => getComputedStyle(shape(state)).fill),
    shaded: all(".cell", centre),
    arrows: all(".arrows g path", ends),
    solution: all(".solution path", ends),
  };
}"""


def read_grid(page):
    """With each arrow as the two states that are nearest to its ends."""
    grid = page.locator(".viewport.grid").evaluate(GRID)

    def nearest(point):
        return min(grid["places"], key=lambda state: dist(grid["places"][state], point))

    for arrows in ("arrows", "solution"):
        grid[arrows] = {(nearest(tail), nearest(head)) for tail, head in grid[arrows]}
    return grid


def legend_colour(page, text):
    key = page.locator(".legend").get_by_text(text, exact=True).locator(".key")
    return key.evaluate("key => getComputedStyle(key).backgroundColor")


def moves_from(puzzle, state):
    return {(oracle.label(state), oracle.label(there)) for there in oracle.graph(puzzle)[state]}


def test_states_are_placed_by_their_counts_and_the_unsafe_cells_are_shaded(visit):
    grid, safe = read_grid(visit("/?m=5&c=4&boat=3&view=grid")), oracle.graph(Puzzle(5, 4, 3))
    places = grid["places"]
    assert set(places) == set(labels(safe))
    across = sorted(safe, key=lambda state: (-state[0], state[2]))
    down = sorted(safe, key=lambda state: -state[1])
    for axis, states in enumerate([across, down]):
        for one, other in pairwise(states):
            gap = places[oracle.label(other)][axis] - places[oracle.label(one)][axis]
            is_level = one[::2] == other[::2] if axis == 0 else one[1] == other[1]
            assert abs(gap) < 1 if is_level else gap > 10

    def cell_at(x, y):
        m, _, _ = min(safe, key=lambda state: abs(places[oracle.label(state)][0] - x))
        _, c, _ = min(safe, key=lambda state: abs(places[oracle.label(state)][1] - y))
        return m, c

    unsafe = [(m, c) for m in range(6) for c in range(5) if (m, c, "L") not in safe]
    assert sorted(cell_at(*point) for point in grid["shaded"]) == unsafe


@pytest.mark.parametrize("strategy", sweep(["simplified", "enhanced", "stack"], ["simplified"]))
def test_the_colours_and_arrows_are_those_of_an_independent_search(visit, strategy):
    page, puzzle = visit(f"/?m=5&c=4&boat=3&view=grid&strategy={strategy}"), Puzzle(5, 4, 3)
    run = oracle.run(puzzle, strategy)
    colours = {status: legend_colour(page, text) for status, text in LEGEND.items()}
    colours[None] = "rgb(255, 255, 255)"
    assert len(set(colours.values())) == len(colours)
    last = len(run.moments)
    for step in (1, 2, last - 1, last // 2, 5):
        slider(page).fill(str(step))
        grid, statuses = read_grid(page), state_statuses(run, step)
        assert grid["colours"] == {
            state: colours[statuses.get(state)] for state in labels(oracle.graph(puzzle))
        }
        assert grid["arrows"] == moves_from(puzzle, run.nodes[run.moments[step - 1].removed].state)
        assert grid["solution"] == set(pairwise(labels(run.path)))


def test_a_large_puzzle_opens_on_the_grid_and_zooming_gives_its_labels(visit):
    page, puzzle = visit("/?m=20&c=12&boat=3&strategy=enhanced&step=140"), Puzzle(20, 12, 3)
    expect(page.get_by_role("button", name="Grid")).to_have_attribute("aria-pressed", "true")
    by_status = {}
    statuses, grid = state_statuses(oracle.run(puzzle, "enhanced"), 140), read_grid(page)
    for state in labels(oracle.graph(puzzle)):
        by_status.setdefault(statuses.get(state), set()).add(grid["colours"][state])
    assert [len(colours) for colours in by_status.values()] == [1] * len(by_status)
    assert len(set.union(*by_status.values())) == len(by_status)
    label = page.locator(".state[data-state='15,9,R'] text")
    expect(label).to_be_hidden()
    for _ in range(5):
        press(page, "Zoom in")
    expect(label).to_be_visible()
    press(page, "State space")
    expect(page.locator(".viewport.space")).to_be_visible()
    expect_link(page, view="space", step=140)


def test_picking_a_state_on_the_grid_draws_its_moves(visit):
    page, puzzle = visit("/space?m=5&c=4&boat=3"), Puzzle(5, 4, 3)
    choose(page, "Grid")
    for state in [(3, 3, "L"), (0, 2, "R")]:
        page.locator(f".grid .state[data-state='{oracle.label(state)}']").click()
        expect(page.get_by_text(f"Moves from {oracle.label(state)}")).to_be_visible()
        expect_link(page, view="grid", state=oracle.label(state))
        grid, chosen = read_grid(page), legend_colour(page, "chosen")
        assert [s for s, colour in grid["colours"].items() if colour == chosen] == labels([state])
        assert grid["arrows"] == moves_from(puzzle, state)


def test_with_the_solution_hidden_the_grid_has_only_what_the_search_has_reached(visit):
    page = visit("/?m=5&c=4&boat=3&view=grid&hide=true")
    run, drawn = oracle.run(Puzzle(5, 4, 3), "simplified"), page.locator(".grid .state:visible")
    for step in (9, 2):
        slider(page).fill(str(step))
        reached = set(run.labels(range(run.moments[step - 1].total)))
        assert set(drawn.locator("text").all_text_contents()) == reached
        expect(page.locator("svg .solution")).to_have_count(0)
    reopen(page, "/space?m=5&c=4&boat=3&view=grid&hide=true")
    expect(drawn).to_have_count(len(oracle.graph(Puzzle(5, 4, 3))))
    expect(page.locator("svg .solution")).to_have_count(0)


def test_on_a_phone_the_grid_can_be_read_and_zoomed(visit):
    page = visit("/space?m=6&c=5", **PHONE)
    grid, label = page.locator(".viewport.grid"), page.locator("[data-status=current] text")
    grid.scroll_into_view_if_needed()
    expect(label).to_be_in_viewport(ratio=0.99)
    height = label.bounding_box()["height"]
    assert height >= 14
    page.get_by_label("Zoom in").tap()
    assert label.bounding_box()["height"] > height
    page.get_by_label("Fit the whole figure").tap()
    assert grid.evaluate("grid => grid.scrollWidth <= grid.clientWidth")
