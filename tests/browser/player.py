"""Reads everything that the Search page's player shows, in one call to the browser."""

from tests import oracle

WIDE = {"width": 1800, "height": 650}  # so that no card of a small search is folded away
SCREEN = """player => {
  const all = (selector, read) => [...player.querySelectorAll(selector)].map(read);
  const text = (element) => element.textContent;
  const tag = (element) => getComputedStyle(element, "::after").content.replaceAll('"', "");
  const limit = player.querySelector(".tree .limit");
  return {
    step: +player.querySelector("[type=range]").value,
    says: text(player.querySelector(".status")),
    removed: player.querySelector(".removed .chip").dataset.label ?? null,
    queue: all(".tube .chip b", text),
    notes: all(".tube .chip small", text),
    again: all(".tube .chip b", (label) => tag(label) === "↻"),
    memory: all("[aria-label=Remembered] li", text),
    tags: Object.fromEntries(
      all(".queue [data-label]", (one) => [one.dataset.label, tag(one)])
        .filter(([, words]) => words.startsWith("blocks"))),
    moves: all(".moves li", (move) => move.className),
    lines: all(".code ol:not([hidden]) [aria-current=step]",
      (line) => line.dataset.line.split(" ")[0]),
    banks: all(".river .crowd", (crowd) => crowd.children.length),
    marks: Object.fromEntries(all(".state", (one) => [one.dataset.state, one.dataset.status])),
    tree: all(".tree .nodes .tree-node", (node) => {
      const { e: x, f: y } = node.transform.baseVal[0].matrix;
      const [state, again] = text(node).split(" ");
      return { node: +node.dataset.node, x, y, state, status: node.dataset.status, again: !!again };
    }),
    links: player.querySelector(".links").getAttribute("d"),
    limit: getComputedStyle(limit).display !== "none"
      ? { text: text(limit), y: limit.transform.baseVal[0]?.matrix.f } : null,
  };
}"""


def screen(page):
    return page.locator(".player").evaluate(SCREEN)


def middle(element):
    """Halfway across it, on the screen."""
    box = element.bounding_box()
    return box["x"] + box["width"] / 2


def level(element):
    """Halfway down it, on the screen."""
    box = element.bounding_box()
    return box["y"] + box["height"] / 2


def labels(states):
    return [oracle.label(state) for state in states]


def node_statuses(run, step):
    removed, waiting, total = run.moments[step - 1]
    found = dict.fromkeys(range(total), "done") | {removed: "current"}
    return found | {n: "new" if run.nodes[n].parent == removed else "waiting" for n in waiting}


def state_statuses(run, step):
    """Of a state's copies, a diagram shows the removed one, or else the newest that waits."""
    removed, waiting, total = run.moments[step - 1]
    status, names = node_statuses(run, step), run.labels(range(total))
    marks = dict.fromkeys(names, "done")
    return marks | {names[node]: status[node] for node in (*sorted(waiting), removed)}
