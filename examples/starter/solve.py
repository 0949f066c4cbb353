"""Missionaries and Cannibals, by breadth-first search. Write steps 1, 2 and 3, in that order.

Run it as `python solve.py 3 3`, and test it with `missionaries test solve.py`.
"""

import collections
import sys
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
        raise NotImplementedError("Step 1: write is_safe")

    def children(self) -> list["Node"]:
        """A node for each safe next state, with this one as its parent."""
        raise NotImplementedError("Step 2: write children")


def search(start: Node) -> list[Node] | None:
    """A shortest path from the start to the goal, or None if there is none.

    Begin with `queue = deque()`, and use its `append` and `popleft`. It is the class below, which
    prints the log: import no other.
    """
    raise NotImplementedError("Step 3: write search")


# The rest is done for you.


def log(operation: str, node: Node) -> Node:
    if PRINTS_LOG:
        print(operation, node)
    return node


class deque(collections.deque[Node]):
    """Python's own deque, which also prints the log's lines."""

    def append(self, node: Node) -> None:
        super().append(log("add", node))

    def appendleft(self, node: Node) -> None:
        super().appendleft(log("add", node))

    def pop(self) -> Node:  # type: ignore[override]
        return log("remove", super().pop())

    def popleft(self) -> Node:
        return log("remove", super().popleft())


start = Node(MISSIONARIES, CANNIBALS, "L")
start.is_safe()  # these two lines only say which step is next
start.children()
path = search(start)
print("\n".join(map(str, path)) if path else "No solution")
