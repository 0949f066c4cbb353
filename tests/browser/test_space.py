"""The State space page."""

from itertools import pairwise

import networkx as nx
import pytest
from playwright.sync_api import expect

from mc import Puzzle
from tests import oracle
from tests.browser.conftest import choose, download, press, select, set_count

PICKER = "Click a state, or pick one"


def test_a_state_is_chosen_by_a_shaky_click_or_from_a_list(visit):
    page = visit("/space")
    page.locator(".state[data-state='1,1,R']").hover()
    box = page.locator(".state[data-state='1,1,R']").bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2 + 3, box["y"] + box["height"] / 2 + 2)
    page.mouse.up()
    facts = page.locator("[aria-live] p")
    expect(facts).to_contain_text(["5 crossings", "6 crossings", "MC←, MM→"])
    expect(page.locator("[data-status=current]")).to_have_attribute("data-state", "1,1,R")
    expect(page.get_by_role("combobox", name=PICKER)).to_have_value("1,1,R")
    select(page, PICKER, "3,0,L")
    expect(facts).to_contain_text(["unreachable", "no way"])
    expect(page.locator("[data-status=current]")).to_have_attribute("data-state", "3,0,L")


def test_the_diagram_shows_extras_and_any_solution_in_a_download_and_beside_the_map(visit):
    page = visit("/space?unsafe=true&dead_ends=true")
    expect(page.locator(".state")).to_have_count(4 * 4 * 2)
    expect(page.locator(".state.dead-end text")).to_have_text(["3,2,R"])
    select(page, "Highlight", "all shortest")
    paths = nx.all_shortest_paths(oracle.graph(Puzzle()), *oracle.ends(Puzzle()))
    crossings = {crossing for path in paths for crossing in pairwise(path)}
    expect(page.locator("svg .solution")).to_have_count(len(crossings))
    select(page, "Highlight", "by number")
    set_count(page, "1 to 4", 4)
    expect(page.get_by_text("Solution 4: CC→, C←, CC→")).to_be_visible()
    expect(page.locator("svg .solution").first).to_contain_text("3,3,L → 3,1,R")
    assert download(page, "Diagram (SVG)").count('class="edge solution"') == 11
    assert download(page, "Diagram (DOT)").startswith("digraph")
    choose(page, "Map of puzzles")
    expect(page.locator(".map [aria-current]")).to_have_attribute("title", "3 M, 3 C: 11 crossings")
    expect(page.get_by_text("Solution 4: CC→, C←, CC→")).to_be_visible()


def test_a_legend_names_only_what_is_drawn(visit):
    keys = visit("/space?m=4&c=4&dead_ends=true").locator(".legend li:visible")
    expect(keys).to_have_text(["chosen", "dead end", "unreachable"])


def test_zoom_and_pan_survive_a_change_of_highlight_or_a_switch(visit):
    page = visit("/space?m=20&c=12&boat=3&view=space")
    for _ in range(2):
        press(page, "Zoom in")
    page.locator(".viewport").evaluate("view => view.scrollTo(300, 120)")
    state = page.locator(".state[data-state='20,12,L']")
    before = state.bounding_box()
    select(page, "Highlight", "all shortest")
    page.get_by_label("Dead ends").click()
    expect(page.locator(".legend")).to_contain_text("dead end")
    assert state.bounding_box() == pytest.approx(before, abs=2)


def test_the_map_keeps_its_headers_size_and_place_and_is_reached_by_keyboard(visit):
    page = visit("/space?m=25&c=3&topic=map")
    cells = page.locator(".map")
    page.locator(".map [aria-current]").focus()
    for key in [*["ArrowUp"] * 14, "ArrowRight"]:
        page.keyboard.press(key)
    top = cells.evaluate("map => map.scrollTop")
    page.keyboard.press("Enter")
    expect(page.locator(".map [aria-current]")).to_have_attribute(
        "title", f"11 M, 4 C: {len(oracle.shortest(Puzzle(11, 4))) - 1} crossings"
    )
    expect(page.locator(".map td")).to_have_count(31 * 31)
    assert cells.evaluate("map => map.scrollTop") == top > 0
    assert page.locator(".map thead th").last.bounding_box()["y"] >= cells.bounding_box()["y"]
