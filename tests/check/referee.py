"""A judge of logs that owes nothing to the code under test. It keeps the queue as a plain list."""

import re

from tests import oracle


def operations(lines):
    """Each line such as `add 3,2,R`, as ("add", (3, 2, "R"))."""
    found = (re.fullmatch(r"(add|remove) (-?\d+),(-?\d+),([LR])", line) for line in lines)
    return [(one[1], (int(one[2]), int(one[3]), one[4])) for one in found if one]


class Referee:
    """It follows a log up to its first wrong line, and `right` lines come before that."""

    def __init__(self, puzzle, strategy, goal_test, log):
        self.space, (self.start, self.goal) = oracle.graph(puzzle), oracle.ends(puzzle)
        self.strategy, self.is_early = strategy, goal_test == "generated"
        self.end = -1 if strategy in ("stack", "path", "deepening") else 0
        self.limit, self.has_cut_off = 0 if strategy == "deepening" else None, False
        self.paths, self.ever, self.path = [[self.start]], {self.start}, []
        self.owed, self.optional, self.just_added = set(), {self.start}, []
        self.met_goal = self.is_early and self.start == self.goal
        self.right = 0
        for verb, state in log:
            self._deepen()
            if not (self._add(state) if verb == "add" else self._remove(state)):
                break
            self.right += 1

    @property
    def waiting(self):
        return [path[-1] for path in self.paths]

    @property
    def is_finished(self):
        return self.met_goal or not (self.owed or self.paths or self.has_cut_off)

    def may_end(self):
        """A program may test the goal before it prints its line."""
        is_next = self.paths and not self.owed and self.waiting[self.end] == self.goal
        return bool(self.is_finished or is_next)

    def _deepen(self):
        if self.has_cut_off and not (self.met_goal or self.owed or self.paths):
            self.limit, self.has_cut_off = self.limit + 1, False
            self.paths, self.optional = [[self.start]], {self.start}

    def _add(self, state):
        if state in self.owed:
            self.paths.append([*self.path, state])
        elif state not in self.optional:
            return False
        self.owed.discard(state)
        self.optional.discard(state)
        self.ever.add(state)
        self.just_added.append(state)
        return True

    def _remove(self, state):
        if self.met_goal or self.owed or not self.paths or self.paths[self.end][-1] != state:
            return False
        self.path, self.optional, self.just_added = self.paths.pop(self.end), set(), []
        if state == self.goal:
            self.met_goal = True
        elif len(self.path) - 1 == self.limit:
            self.has_cut_off = True
        else:
            skipped = {"simplified": self.waiting, "unchecked": [], "path": self.path}
            skipped |= {"enhanced": self.ever, "stack": self.ever, "deepening": self.path}
            self.owed = set(self.space[state]) - set(skipped[self.strategy])
            if self.is_early and self.goal in self.owed:
                self.owed.remove(self.goal)
                self.met_goal, self.optional = True, {self.goal}
        return True

    def claims(self, state):
        """Each thing that Check may say of the wrong line, and whether it is true."""
        here, waiting = self.path[-1] if self.path else None, self.waiting
        is_legal = self.space.has_edge(here, state)
        claims = {
            "no legal crossing leads there from {here}": not is_legal,
            "{here} is at the depth limit": len(self.path) >= (self.limit or float("inf")),
            "a second time in one iteration": state in self.just_added,
            "skips it, because it is in the queue now": is_legal and state in waiting,
            "skips it, because it was added before": is_legal and state in self.ever,
            "skips it, because it is on the path to here": is_legal and state in self.path,
            "before the start has been removed": here is None,
            "should have stopped when the goal was": self.met_goal,
            "again, but it has left the": state == here and state not in waiting,
            "which is not in the": state not in waiting,
        }
        for one in self.space:
            name, is_next = oracle.label(one), waiting and waiting[self.end] == one
            age = "newest" if self.end else "oldest"
            claims[f"gives up its {age} state, which is {name}"] = is_next and state in waiting
            claims[f"state {name} was not added. It comes from {{here}}"] = one in self.owed
        return {said.format(here=oracle.label(here or ())): claims[said] for said in claims}


def first_broken_line(puzzle, log):
    """By the four rules, told from the whole log so far at each line. None if they all hold."""
    space, (start, goal) = oracle.graph(puzzle), oracle.ends(puzzle)
    added = [(start, 0)]  # each with its place in the log
    removed, turn = [], -1  # the place in `added` of the latest removal
    for at, (verb, state) in enumerate(log):
        here = removed[-1] if removed else None
        if (at, verb, state) == (0, "add", start):
            continue
        if here == goal:
            return at + 1
        if verb == "add":
            if here and here not in space:
                return added[turn][1] + 1
            if not here or state not in oracle.neighbours(here, oracle.loads(puzzle)):
                return at + 1
            added.append((state, at))
            continue
        states = [one for one, _ in added]
        if here in space and not set(space[here]) <= set(states):
            return at + 1
        if state not in states[turn + 1 :]:
            return at + 1
        passed = states[turn + 1 : (turn := states.index(state, turn + 1))]
        if any(one in space and one not in removed for one in passed):
            return at + 1
        removed.append(state)
    return None
