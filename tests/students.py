"""A student's own search, with plain lists, and with any one mistake planted in it."""

from typing import NamedTuple

from tests import oracle

NAMES = """stack-for-queue other-goal-test no-stop never-seen marks-on-removal skips-second-copy
    path-only start-not-marked ignores-boat left-bank-unchecked right-bank-unchecked nothing-checked
    empty-bank-unsafe empty-left-unsafe empty-right-unsafe equal-unsafe totals-fixed absent-people
    empty-boat overloaded boatful-of-each other-boat-rule never-rows-back boat-stays
    never-tries-c"""
MISTAKES = NAMES.split()


class Turn(NamedTuple):
    removed: tuple
    added: list
    waiting: list  # the next to be removed first


def _loads(puzzle, mistake):
    seats, loads = puzzle.boat, oracle.loads(puzzle)
    every = [(m, c) for c in range(seats + 2) for m in range(seats + 2)]
    flipped = type(puzzle)(0, 0, seats, not puzzle.boat_rule, puzzle.order)
    return {
        "empty-boat": [(0, 0), *loads],
        "overloaded": loads + [load for load in every if sum(load) == seats + 1],
        "boatful-of-each": loads + [load for load in every if max(load) <= seats < sum(load)],
        "other-boat-rule": oracle.loads(flipped),
        "never-tries-c": [load for load in loads if load != (0, 1)],
    }.get(mistake, loads)


def _is_safe(puzzle, mistake, m, c):
    left, right = (m, c), (puzzle.missionaries - m, puzzle.cannibals - c)
    if min(*left, *right) < 0 and mistake != "absent-people":
        return False
    banks = {
        "left-bank-unchecked": [right],
        "right-bank-unchecked": [left],
        "nothing-checked": [],
        "totals-fixed": [left, (3 - m, 3 - c)],
    }.get(mistake, [left, right])
    if mistake == "empty-bank-unsafe":
        return all(prey >= hunters for prey, hunters in banks)
    strict = {"empty-left-unsafe": left, "empty-right-unsafe": right}.get(mistake)
    if strict and strict[0] < strict[1]:
        return False
    margin = 1 if mistake == "equal-unsafe" else 0
    return all(prey <= 0 or prey >= hunters + margin for prey, hunters in banks)


def search(puzzle, strategy="enhanced", mistake="", goal_test="removed", most=60):
    """Its iterations, and the path that it found, if any."""
    start, goal = oracle.ends(puzzle)
    early = (goal_test == "generated") != (mistake == "other-goal-test")
    if mistake == "no-stop":
        goal = None
    if not _is_safe(puzzle, "", *start[:2]):
        return [], None
    if early and start == goal:
        return [], [start]
    is_stack = strategy in ("stack", "path") or mistake == "stack-for-queue"
    paths, turns = [[start]], []
    seen = [] if mistake == "start-not-marked" else [start]
    while paths and len(turns) < most:
        path = paths.pop(0)
        before, added, found = [turn.removed for turn in turns], [], None
        around = oracle.neighbours(path[-1], _loads(puzzle, mistake))
        if mistake == "boat-stays":
            around = [(m, c, "L") for m, c, _ in around]
        if mistake == "never-rows-back" and path[-1][2] == "R":
            around = []
        if path[-1] == goal:
            around, found = [], path
        for new in (state for state in around if _is_safe(puzzle, mistake, *state[:2])):
            if early and new == goal:
                found = [*path, new]
                break
            usual = {"simplified": [p[-1] for p in paths], "unchecked": [], "path": path}
            repeats = {
                "never-seen": [],
                "marks-on-removal": [*before, path[-1]],
                "skips-second-copy": [new] if path[-1] in before else [*before, path[-1]],
                "path-only": path,
                "start-not-marked": seen,
                "ignores-boat": [(m, c, new[2]) for m, c, _ in seen],
            }.get(mistake, usual.get(strategy, seen))
            if new not in repeats:
                paths.insert(0 if is_stack else len(paths), [*path, new])
                seen.append(new)
                added.append(new)
        turns.append(Turn(path[-1], added, [one[-1] for one in paths]))
        if found:
            return turns, found
    return turns, None


def removals(*arguments, **options):
    return [turn.removed for turn in search(*arguments, **options)[0]]
