"""Every move that is tried from a state, and what becomes of it."""

from typing import NamedTuple

from mc.course.faults import Fault, fault
from mc.course.settings import Settings
from mc.course.strategy import repeat_rule, terms
from mc.course.words import ARROWS, SIDES, Words
from mc.puzzle import outnumbered
from mc.search import GoalTest
from mc.state import Move, Side, State


class Fate(NamedTuple):
    """What becomes of a move, said at three lengths, for as much room as there is."""

    kind: str  # its class in the style sheet
    text: str
    brief: str
    word: str
    lines: tuple[str, ...] = ("each",)  # of the algorithm, that it runs; the last one decides it


class Tried(NamedTuple):
    move: str
    target: str  # empty where the move leads nowhere
    fate: Fate


SAFE = Fate("safe", "✓ Safe", "✓ Safe", "✓ safe")
GOAL = Fate("goal", "★ The goal: stop", "★ The goal: stop", "★ goal", ("each", "test"))


def skipped(strategy: str) -> Fate:
    text = f"= Skipped: {repeat_rule(strategy).why_skipped}"
    return Fate("skipped", text, text, "= repeat", ("each", "test", "unless"))


def added(strategy: str, is_again: bool) -> Fate:
    entry, lines = terms(strategy).entry, ("each", "test", "unless", "add")
    if is_again:
        text = f"+ Added again: {repeat_rule(strategy).why_again}"
        return Fate("added", text, f"+ Added again, at the {entry}", "+ added", lines)
    return Fate("added", f"+ Added at the {entry}", f"+ Added at the {entry}", "+ added", lines)


class Moves:
    """The moves from any state. A state is reached in many ways, so each is described once."""

    def __init__(self, words: Words, if_safe: Fate = SAFE) -> None:
        self.words, self.if_safe, puzzle = words, if_safe, words.puzzle
        self.names = {
            side: [f"{words.move(move)} {arrow}" for move in puzzle.moves]
            for side, arrow in ARROWS.items()
        }
        self.allowed = set(puzzle.allowed_moves)
        self.known: dict[State, tuple[str, Fate]] = {}

    def tried(self, state: State) -> list[Tried]:
        rows = []
        for move, name in zip(self.words.puzzle.moves, self.names[state.boat], strict=True):
            if move not in self.allowed:
                rows.append(Tried(name, *self._judge(state, move)))
                continue
            after = state.after(move)
            if after not in self.known:
                self.known[after] = self._judge(state, move)
            rows.append(Tried(name, *self.known[after]))
        return rows

    def _judge(self, state: State, move: Move) -> tuple[str, Fate]:
        words, after = self.words, state.after(move)
        found = fault(words.puzzle, state, move)
        if found is None:
            return words.state(after), self.if_safe
        why = words.refusal(state, move)
        if not found.is_danger:
            brief = f"– Too few on the {SIDES[state.boat]}"
            return "", Fate("impossible", f"– {why}", brief, "– too few")
        (m, c), where = self._danger(after, move, found)
        prey, hunter = (role.letter for role in words.cast)
        brief = f"✕ {c} {hunter} outnumber {m} {prey} {where}"
        return words.state(after), Fate("unsafe", f"✕ {why}", brief, "✕ unsafe")

    def _danger(self, after: State, move: Move, found: Fault) -> tuple[tuple[int, int], str]:
        """Who is together where the rule is broken, and where that is."""
        if found is Fault.BOAT_RULE:
            return move, "in the boat"
        puzzle = self.words.puzzle
        side = Side.LEFT if outnumbered(*puzzle.bank(after, Side.LEFT)) else Side.RIGHT
        return puzzle.bank(after, side), f"on the {SIDES[side]}"


class SearchMoves(Moves):
    """As a search tries them: not past the goal, and skipped unless an iteration adds them."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(Words(settings), skipped(settings.strategy))
        self.tests_early = settings.goal_test is GoalTest.GENERATED

    def tried(self, state: State) -> list[Tried]:
        puzzle = self.words.puzzle
        if state == puzzle.goal:
            return []
        rows = super().tried(state)
        if self.tests_early and puzzle.goal in puzzle.next_states(state):
            last = puzzle.moves.index(state.move_to(puzzle.goal))
            return [*rows[:last], rows[last]._replace(fate=GOAL)]
        return rows
