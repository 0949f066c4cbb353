"""How the search tree looks and moves. `test_player.py` checks its nodes and their places."""

from playwright.sync_api import expect

from mc import Puzzle
from tests import oracle
from tests.browser.conftest import press, slider

# In one go, since an animation is soon over.
STEP_AND_MEASURE = """player => {
  const canvas = player.querySelector(".tree .canvas");
  const width = () => player.querySelector(".tree-node").getBoundingClientRect().width;
  for (const animation of canvas.getAnimations()) animation.finish();
  const before = width();
  player.querySelector(".next").click();
  const atFirst = width();
  for (const animation of canvas.getAnimations()) animation.finish();
  return [before, atFirst, width()];
}"""
# The most room in the view that has no node, above the first one or below the last.
BARE = """view => {
  const { top, bottom } = view.getBoundingClientRect();
  const nodes = [...view.querySelectorAll(".tree-node")].map((one) => one.getBoundingClientRect());
  const above = Math.min(...nodes.map((node) => node.top)) - top;
  return Math.max(above, bottom - Math.max(...nodes.map((node) => node.bottom)));
}"""


def test_the_view_draws_back_smoothly_and_removed_repeats_are_paler(visit):
    page, run = visit("/?view=tree"), oracle.run(Puzzle(), "simplified")
    widths = [page.locator(".player").evaluate(STEP_AND_MEASURE) for _ in range(20)]
    assert widths[-1][-1] < 0.8 * widths[0][0]
    assert all(abs(at_first - before) < 1 for before, at_first, _ in widths)

    def paleness(node):
        box = page.locator(f".tree-node[data-node='{node}'] rect")
        return sum(box.evaluate("box => getComputedStyle(box).fill.match(/\\d+/g).map(Number)"))

    removed = [moment.removed for moment in run.moments[:19]]
    names = run.labels(range(run.moments[19].total))
    repeats = [paleness(node) for node in removed if names[node] in names[:node]]
    firsts = [paleness(node) for node in removed if names[node] not in names[:node]]
    assert min(repeats) > max(firsts)


def test_a_large_tree_follows_the_current_node_and_has_rows_wherever_the_view_goes(visit):
    page = visit("/?m=30&c=20&strategy=enhanced&view=tree&step=150")
    tree = page.locator(".tree")
    current = tree.locator("[data-status=current]")

    def expect_no_bare_room():
        page.wait_for_function(f"view => ({BARE})(view) < 40", arg=tree.element_handle())

    expect(current).to_be_in_viewport(ratio=0.99)
    slider(page).fill("400")
    expect(current).to_be_in_viewport(ratio=0.99)
    tree.hover()
    page.mouse.wheel(0, -100_000)
    expect(tree.locator("[data-node='0']")).to_be_in_viewport()
    expect_no_bare_room()
    press(page, "Fit the whole figure")
    expect(current).to_be_in_viewport()
    for _ in range(8):
        press(page, "Zoom in")
    tree.hover()
    page.mouse.wheel(0, -100_000)
    expect(tree.locator("[data-node='0']")).to_be_in_viewport()
    tree.dispatch_event("wheel", {"ctrlKey": True, "deltaY": 5000})  # as a pinch does
    expect(current).to_be_in_viewport()
    expect_no_bare_room()


def test_a_long_row_shows_the_waiting_nodes_and_counts_those_left_out(visit):
    page, run = (
        visit("/?m=5&c=5&boat=3&view=tree&step=73"),
        oracle.run(Puzzle(5, 5, 3), "simplified"),
    )
    _, waiting, total = run.moments[72]
    expect(page.locator(".tree-node:is([data-status=waiting], [data-status=new])")).to_have_count(
        len(waiting)
    )
    counts = page.locator(".tree .caption", has_text="+").all_text_contents()
    assert counts and page.locator(".tree-node").count() + sum(map(int, counts)) == total
