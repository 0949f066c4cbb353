"""Missionaries and Cannibals, by the simplified breadth-first search.

Run it as `python solve.py 3 3`. With `trace` as a third argument, it prints its log too.
"""

import sys
from collections import deque
from dataclasses import dataclass, field

MISSIONARIES, CANNIBALS = int(sys.argv[1]), int(sys.argv[2])
PRINTS_LOG = sys.argv[3:] == ["trace"]
MOVES = [(1, 0), (0, 1), (2, 0), (1, 1), (0, 2)]  # the missionaries and cannibals in the boat


@dataclass(frozen=True)
class Node:
    """A state, and the node that it was reached from. Two are equal if their states are."""

    m: int  # the missionaries on the left bank
    c: int  # the cannibals on the left bank
    side: str  # the boat's: L or R
    parent: "Node | None" = field(default=None, compare=False)

    def __str__(self) -> str:
        return f"{self.m},{self.c},{self.side}"

    def is_goal(self) -> bool:
        return self.m == 0 and self.c == 0

    def path(self) -> list["Node"]:
        """The nodes from the start to this one."""
        return [*self.parent.path(), self] if self.parent else [self]

    def is_safe(self) -> bool:
        """No count is below 0, and neither bank has its missionaries outnumbered."""
        m, c = self.m, self.c
        far_m, far_c = MISSIONARIES - m, CANNIBALS - c
        if min(m, c, far_m, far_c) < 0:
            return False
        return (m == 0 or m >= c) and (far_m == 0 or far_m >= far_c)

    def children(self) -> list["Node"]:
        """A node for each safe next state, with this one as its parent."""
        sign, side = (-1, "R") if self.side == "L" else (+1, "L")
        after = [Node(self.m + sign * m, self.c + sign * c, side, self) for m, c in MOVES]
        return [node for node in after if node.is_safe()]


def log(operation: str, node: Node) -> None:
    if PRINTS_LOG:
        print(operation, node)


def search(start: Node) -> list[Node] | None:
    """A shortest path from the start to the goal, or None if there is none."""
    queue: deque[Node] = deque()
    if start.is_safe():
        queue.append(start)
        log("add", start)
    while queue:
        node = queue.popleft()
        log("remove", node)
        if node.is_goal():
            return node.path()
        for new in node.children():
            # For the enhanced search, keep a set of every node ever added, the start too, and
            # look in that instead. This one never ends on 4 and 4, which has no solution.
            if new not in queue:
                queue.append(new)
                log("add", new)
    return None


path = search(Node(MISSIONARIES, CANNIBALS, "L"))
print("\n".join(map(str, path)) if path else "No solution")
