"""Common mistakes, each a small change to the real search, to be made on purpose.

This one table serves Check, which looks for the mistake behind a trace, Compare, which shows
one beside the right search, and `trace --bug`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mc.frontier import Enhanced, Frontier, Node, Repeat
from mc.puzzle import Puzzle, outnumbered
from mc.search import Search
from mc.state import Move, Side, State

Change = Callable[[Search], Search]


class Bug(NamedTuple):
    """The blanks in its sentences are filled in the course's words, by `Words.about_bug`."""

    says: str  # what is wrong
    look: str  # where a student should look for it
    make: Change
    needs_a_set: bool = False  # it is a mistake only in a search that remembers every state

    @property
    def changes_the_rules(self) -> bool:
        return isinstance(self.make, Rules)


class MarksOnRemoval(Frontier):
    repeat = Repeat.REMOVED

    def __init__(self) -> None:
        super().__init__()
        self.seen: set[State] = set()

    def remove(self) -> Node:
        node = super().remove()
        self.was_seen = node.state in self.seen
        self.seen.add(node.state)
        return node

    def is_repeat(self, state: State) -> bool:
        return state in self.seen


class SkipsSecondCopy(MarksOnRemoval):
    """A second copy of a state is removed, but adds nothing."""

    def is_repeat(self, state: State) -> bool:
        return self.was_seen or state in self.seen


class PathOnly(Frontier):
    repeat = Repeat.ON_PATH

    def remove(self) -> Node:
        node = super().remove()
        self.path = node.path()
        return node

    def is_repeat(self, state: State) -> bool:
        return state in self.path


class StartNotMarked(Enhanced):
    def add(self, node: Node) -> None:
        self.nodes.append(node)
        if node.parent:
            self.seen.add(node.state)


class IgnoresBoat(Enhanced):
    def is_repeat(self, state: State) -> bool:
        return any(state._replace(boat=side) in self.seen for side in Side)


def with_frontier(search: Search, kind: Callable[[], Frontier], newest_first: bool) -> Search:
    """The search with the repeat rule of one kind of frontier, removing from either end."""

    def frontier() -> Frontier:
        made = kind()
        made.newest_first = newest_first
        return made

    return replace(search, frontier=frontier)


def _repeats_as(kind: type[Frontier]) -> Change:
    return lambda search: with_frontier(search, kind, search.frontier().newest_first)


def _removes_newest(search: Search) -> Search:
    is_stack_already = search.frontier().newest_first
    return search if is_stack_already else with_frontier(search, search.frontier, True)


@dataclass(frozen=True)
class Rules:
    """The puzzle's rules, taken apart so that a mistake can replace one."""

    moves: Callable[[Puzzle], Sequence[Move]] = lambda puzzle: puzzle.allowed_moves
    is_danger: Callable[[int, int], bool] = outnumbered
    on_banks: tuple[Side, ...] = (Side.LEFT, Side.RIGHT)  # the others keep the right test
    counts_people: bool = True
    moves_boat: bool = True
    rows_back: bool = True
    totals: Callable[[Puzzle], Puzzle] = lambda puzzle: puzzle  # that the safety test goes by

    def __call__(self, search: Search) -> Search:
        puzzle, moves = search.puzzle, self.moves(search.puzzle)

        def next_states(state: State) -> list[State]:
            if state.boat is Side.RIGHT and not self.rows_back:
                return []
            found = [state.after(move) for move in moves]
            if not self.moves_boat:
                found = [there._replace(boat=state.boat) for there in found]
            return [there for there in found if self._allows(puzzle, there)]

        return replace(search, next_states=next_states)

    def _allows(self, puzzle: Puzzle, state: State) -> bool:
        if self.counts_people and not puzzle.exists(state):
            return False
        for side in Side:
            is_danger = self.is_danger if side in self.on_banks else outnumbered
            if is_danger(*self.totals(puzzle).bank(state, side)):
                return False
        return True


def _and_loads(is_extra: Callable[[int, int, int], bool]) -> Rules:
    """Rules that also try each load for which `is_extra(missionaries, cannibals, seats)`."""

    def moves(puzzle: Puzzle) -> list[Move]:
        counts = range(puzzle.boat + 2)
        extra = [Move(m, c) for c in counts for m in counts if is_extra(m, c, puzzle.boat)]
        return [*puzzle.allowed_moves, *extra]

    return Rules(moves)


def _in_the_set(says: str, look: str, kind: type[Frontier]) -> Bug:
    return Bug(says, look, _repeats_as(kind), needs_a_set=True)


def _unchecked(says: str, *banks: Side) -> Bug:
    look = "Look at your safety test: it must hold on the left bank and on the right bank."
    return Bug(says, look, Rules(is_danger=lambda m, c: False, on_banks=banks))


def _empty_is_unsafe(which: str, *banks: Side) -> Bug:
    return Bug(
        which + " with {cannibals} and no {missionaries} is wrongly called unsafe",
        "Look at your safety test: a bank with no {missionaries} is always safe.",
        Rules(is_danger=lambda m, c: m < c, on_banks=banks),
    )


def _never_tries(missing: Move) -> Bug:
    return Bug(
        f"the move {{moves[{missing}]}} is never tried",
        "Look at your list of moves, and at the bounds of the loops that make it.",
        Rules(lambda puzzle: [move for move in puzzle.allowed_moves if move != missing]),
    )


THREE_OF_EACH = Puzzle(3, 3)
SEATS = "Look at your list of moves: the two counts together must fit in the boat."
MARK_WHEN_ADDED = "Mark a state as seen on the line that adds it."

BUGS = {
    "stack-for-queue": Bug(
        "a stack is used as the queue",
        "Remove from the front: popleft() in Python, remove() in Java.",
        _removes_newest,
    ),
    "other-goal-test": Bug(
        "the goal is tested when a state is {other_test}",
        "Courses differ on that: look at where you compare a state with the goal.",
        lambda search: replace(search, test_early=not search.test_early),
    ),
    "no-stop": Bug(
        "the search does not stop at the goal",
        "Look at your goal test: it must match the goal, and then leave the loop.",
        lambda search: replace(search, goal=None),
    ),
    "never-seen": Bug(
        "the repeat check never matches",
        "Two equal states must compare as equal. In Java, write equals(Object) and hashCode(), each"
        " with @Override: a collection never calls equals(State). In Python, write __eq__ and"
        " __hash__. Compare states, and not their nodes.",
        _repeats_as(Frontier),
    ),
    "marks-on-removal": _in_the_set(
        "states are marked as seen on removal, not when added", MARK_WHEN_ADDED, MarksOnRemoval
    ),
    "skips-second-copy": _in_the_set(
        "a repeat is added, and is skipped only when it is removed",
        MARK_WHEN_ADDED,
        SkipsSecondCopy,
    ),
    "path-only": _in_the_set(
        "repeats are checked only along the current path",
        "Look for a repeat in the whole queue, or in one set that all paths share.",
        PathOnly,
    ),
    "start-not-marked": _in_the_set(
        "the start is never marked as seen",
        "Put the start into the set before the loop.",
        StartNotMarked,
    ),
    "ignores-boat": _in_the_set(
        "the set of seen states leaves out the boat's side",
        "Compare all three values of a state: both counts, and the boat.",
        IgnoresBoat,
    ),
    "left-bank-unchecked": _unchecked("the left bank is not checked", Side.LEFT),
    "right-bank-unchecked": _unchecked("the right bank is not checked", Side.RIGHT),
    "nothing-checked": _unchecked("neither bank is checked", *Side),
    "empty-bank-unsafe": _empty_is_unsafe("a bank", *Side),
    "empty-left-unsafe": _empty_is_unsafe("a left bank", Side.LEFT),
    "empty-right-unsafe": _empty_is_unsafe("a right bank", Side.RIGHT),
    "equal-unsafe": Bug(
        "a bank with as many {missionaries} as {cannibals} is wrongly called unsafe",
        "Look at your safety test: equal numbers are safe, so check each < and <=.",
        Rules(is_danger=lambda m, c: 0 < m <= c),
    ),
    "totals-fixed": Bug(
        "the safety test takes both totals to be 3",
        "Look for a 3 in your safety test: the right bank has the totals, less the left bank.",
        Rules(totals=lambda _: THREE_OF_EACH),
    ),
    "absent-people": Bug(
        "a move ships people who are not there",
        "After a move, each count must lie between 0 and its total.",
        Rules(counts_people=False),
    ),
    "empty-boat": Bug(
        "the boat may cross empty",
        "Look at your list of moves: leave out the one with nobody aboard.",
        Rules(lambda puzzle: [Move(0, 0), *puzzle.allowed_moves]),
    ),
    "overloaded": Bug(
        "the boat takes one person too many",
        SEATS,
        _and_loads(lambda m, c, seats: m + c == seats + 1),
    ),
    "boatful-of-each": Bug(
        "the seats are counted for {missionaries} and for {cannibals} separately",
        SEATS,
        _and_loads(lambda m, c, seats: max(m, c) <= seats < m + c),
    ),
    "other-boat-rule": Bug(
        "outnumbering in the boat is {other_boat_rule}",
        "Look at whether your safety test applies to the people in the boat.",
        Rules(lambda puzzle: replace(puzzle, boat_rule=not puzzle.boat_rule).allowed_moves),
    ),
    "never-rows-back": Bug(
        "nobody ever rows back",
        "Look at the moves that you try when the boat is on the right.",
        Rules(rows_back=False),
    ),
    "boat-stays": Bug(
        "the boat never changes side",
        "Look at where you make the next state: its boat is on the other side.",
        Rules(moves_boat=False),
    ),
}


def bugs(puzzle: Puzzle) -> dict[str, Bug]:
    """Every mistake by its name: the table, and one such as `never-tries-mc` for each move."""
    missing = {f"never-tries-{move}".lower(): _never_tries(move) for move in puzzle.allowed_moves}
    return BUGS | missing
