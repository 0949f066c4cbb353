"""Missionaries and Cannibals, by the simplified breadth-first search.

Run it as `python solve.py 3 3`. With `trace` as a third argument, it prints its log too.
"""

import sys
from collections import deque

MISSIONARIES, CANNIBALS = int(sys.argv[1]), int(sys.argv[2])
PRINTS_LOG = sys.argv[3:] == ["trace"]
MOVES = [(1, 0), (0, 1), (2, 0), (1, 1), (0, 2)]  # the missionaries and cannibals in the boat

State = tuple[int, int, str]  # the missionaries and cannibals on the left bank, and the boat's side


def is_safe(m: int, c: int) -> bool:
    """Nobody is missing, and neither bank has its missionaries outnumbered."""
    far_m, far_c = MISSIONARIES - m, CANNIBALS - c
    if min(m, c, far_m, far_c) < 0:
        return False
    return (m == 0 or m >= c) and (far_m == 0 or far_m >= far_c)


def next_states(state: State) -> list[State]:
    m, c, side = state
    sign, other_side = (-1, "R") if side == "L" else (+1, "L")
    after = [(m + sign * boat_m, c + sign * boat_c) for boat_m, boat_c in MOVES]
    return [(m, c, other_side) for m, c in after if is_safe(m, c)]


def written(state: State) -> str:
    return ",".join(map(str, state))


def log(operation: str, state: State) -> None:
    if PRINTS_LOG:
        print(operation, written(state))


def solve() -> list[State] | None:
    """Each entry of the queue is a whole path, and its last state is the one that waits."""
    queue: deque[list[State]] = deque()
    if is_safe(MISSIONARIES, CANNIBALS):
        queue.append([(MISSIONARIES, CANNIBALS, "L")])
        log("add", queue[0][-1])
    while queue:
        path = queue.popleft()
        log("remove", path[-1])
        if path[-1][:2] == (0, 0):
            return path
        for state in next_states(path[-1]):
            # For the enhanced search, keep a set of every state ever added, the start too, and
            # look in that instead. This one never ends on 4 and 4, which has no solution.
            if state not in [waiting[-1] for waiting in queue]:
                queue.append([*path, state])
                log("add", state)
    return None


solution = solve()
print("\n".join(map(written, solution)) if solution else "No solution")
