"""Right breadth-first programs in ten styles, written apart from the app, and faults to plant."""

from contextlib import suppress

SHARED = """
def is_safe(state):
    m, c, _ = state
    if m < 0 or c < 0 or m > M or c > C: return False
    return (m == 0 or m >= c) and (M - m == 0 or M - m >= C - c)
def around(state):
    m, c, side = state
    sign, other = (-1, "R") if side == "L" else (1, "L")
    return [(m + sign * a, c + sign * b, other) for a, b in MOVES]
def safe_around(state): return [new for new in around(state) if is_safe(new)]
def is_goal(state): return state[:2] == (0, 0)
start, queue = (M, C, "L"), []
def add(state, path=()): queue.append([*path, state]); say("add", state)
def take(): return queue.pop(0)
"""
STYLES = {
    "the simplified search": """
def solve():
    add(start)
    while queue:
        path = take(); say("remove", path[-1])
        if is_goal(path[-1]): return path
        for new in safe_around(path[-1]):
            if all(new != other[-1] for other in queue): add(new, path)""",
    "the goal tested before its line": """
def solve():
    add(start); seen = {start}
    while queue:
        path = take()
        if is_goal(path[-1]): return path
        say("remove", path[-1])
        for new in safe_around(path[-1]):
            if new not in seen: seen.add(new); add(new, path)""",
    "a closed list": """
def solve():
    add(start); closed = set()
    while queue:
        path = take(); say("remove", path[-1])
        if is_goal(path[-1]): return path
        if path[-1] in closed: continue
        closed.add(path[-1])
        for new in safe_around(path[-1]): add(new, path)""",
    "a closed list that skips without a line": """
def solve():
    add(start); closed = set()
    while queue:
        path = take()
        if path[-1] in closed: continue
        closed.add(path[-1]); say("remove", path[-1])
        if is_goal(path[-1]): return path
        for new in safe_around(path[-1]): add(new, path)""",
    "marked on removal": """
def solve():
    add(start); seen = set()
    while queue:
        path = take(); seen.add(path[-1]); say("remove", path[-1])
        if is_goal(path[-1]): return path
        for new in safe_around(path[-1]):
            if new not in seen: add(new, path)""",
    "the early goal test": """
def solve():
    add(start); seen = {start}
    while queue:
        path = take(); say("remove", path[-1])
        for new in safe_around(path[-1]):
            if is_goal(new): return [*path, new]
            if new not in seen: seen.add(new); add(new, path)""",
    "the early goal test after the addition, and an unmarked start": """
def solve():
    add(start); seen = set()
    while queue:
        path = take(); say("remove", path[-1])
        for new in safe_around(path[-1]):
            if new not in seen: seen.add(new); add(new, path)
            if is_goal(new): return [*path, new]""",
    "safety tested on removal": """
def solve():
    add(start); seen = {start}
    while queue:
        path = take(); say("remove", path[-1])
        if not is_safe(path[-1]): continue
        if is_goal(path[-1]): return path
        for new in around(path[-1]):
            if new not in seen: seen.add(new); add(new, path)""",
    "unsafe states dropped without a line": """
def solve():
    add(start); seen = {start}
    while queue:
        path = take()
        if not is_safe(path[-1]): continue
        say("remove", path[-1])
        if is_goal(path[-1]): return path
        for new in around(path[-1]):
            if new not in seen: seen.add(new); add(new, path)""",
    "repeats checked along the path": """
def solve():
    add(start)
    while queue:
        path = take(); say("remove", path[-1])
        if is_goal(path[-1]): return path
        for new in safe_around(path[-1]):
            if new not in path: add(new, path)""",
}
FAULTS = {
    "a stack": ("queue.pop(0)", "queue.pop()"),
    "an unchecked far bank": (" and (M - m == 0 or M - m >= C - c)", ""),
    "a missing move": ("in MOVES", "in MOVES if (a, b) != (1, 1)"),
    "an empty boat": ("in MOVES", "in [(0, 0), *MOVES]"),
    "a wrong sign": ("c + sign", "c - sign"),
}


def printed(style, puzzle, moves, fault=None, most=3000):
    """The program's log, and the path that it found: None for none, or False if it was stopped."""
    lines = []

    def say(verb, state):
        lines.append(f"{verb} {state[0]},{state[1]},{state[2]}")
        if len(lines) == most:
            raise TimeoutError

    names = {"M": puzzle.missionaries, "C": puzzle.cannibals, "MOVES": moves, "say": say}
    exec((SHARED.replace(*FAULTS[fault]) if fault else SHARED) + STYLES[style], names)
    with suppress(TimeoutError):
        path = names["solve"]()
        return [*lines, *([] if path else ["No solution"])], path
    return lines, False
