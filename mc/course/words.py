"""The puzzle in a course's own words. Whatever names a state, a move or a person starts here."""

from collections.abc import Iterable, Sequence

from mc.course.faults import Fault, fault
from mc.course.notation import Notation
from mc.course.settings import Settings
from mc.puzzle import outnumbered
from mc.search import GoalTest
from mc.state import Move, Side, State

SIDES = {Side.LEFT: "left", Side.RIGHT: "right"}
ARROWS = {Side.LEFT: "→", Side.RIGHT: "←"}  # by the side that the boat leaves


def count(number: int, one: str, many: str = "") -> str:
    """A number with its noun: "1 crossing", "2 crossings"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def sentences(*parts: str) -> str:
    """The sentences that are not empty, as one paragraph."""
    return " ".join(part for part in parts if part)


def listed(things: Sequence[object], most: int, between: str = ", ") -> str:
    """The first so many things, and a count of the rest: "1, 2 and 3 more"."""
    first, rest = between.join(map(str, things[:most])), things[most:]
    return f"{first} and {len(rest):,} more" if rest else first


class Words:
    """Names for the things of one puzzle, in the cast and the notation of the settings."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.puzzle, self.cast, self.notation = settings.puzzle, settings.cast, settings.notation

    @property
    def width(self) -> int:
        """How many characters a state's label can have."""
        return self.notation.width(self.puzzle)

    def state(self, state: State) -> str:
        return self.notation.write(self.puzzle, state)

    def states(self, states: Iterable[State], between: str = ", ") -> str:
        return between.join(map(self.state, states))

    def move(self, move: Move) -> str:
        return self.cast.spell(move)

    def moves(self, moves: Iterable[Move]) -> str:
        return ", ".join(map(self.move, moves))

    def counts(self, people: tuple[int, int]) -> list[str]:
        return [count(number, *role) for number, role in zip(people, self.cast, strict=True)]

    def people(self, people: tuple[int, int]) -> str:
        """Such as "1 missionary and 2 cannibals", leaving out who is not there."""
        present = (text for text, number in zip(self.counts(people), people, strict=True) if number)
        return " and ".join(present) or "nobody"

    @property
    def title(self) -> str:
        return " and ".join(capital(role.many) for role in self.cast)

    @property
    def setup(self) -> str:
        puzzle = self.puzzle
        people = ", ".join(self.counts(puzzle.everyone))
        rule = " with the boat rule" if puzzle.boat_rule else ""
        return f"{people}, a boat for {puzzle.boat}{rule}"

    @property
    def rule(self) -> str:
        prey, hunters = (role.many for role in self.cast)
        where = "On a bank or in a boat" if self.puzzle.boat_rule else "On a bank"
        return f"Get everyone across. {where} with any {prey}, {hunters} may not outnumber them."

    def banks(self, state: State) -> str:
        left, right = (self.people(self.puzzle.bank(state, side)) for side in Side)
        return f"Left bank: {left}. Right bank: {right}. Boat on the {SIDES[state.boat]}."

    def key(self, state: State) -> str:
        """How to read the notation, with a state as the example."""
        left, right = (self.counts(self.puzzle.bank(state, side)) for side in Side)
        if self.notation is Notation.CANNIBALS_FIRST:
            left.reverse()
        key = f"{self.state(state)} means {' and '.join(left)} on the left bank"
        key += f", boat on the {SIDES[state.boat]}"
        if self.notation is Notation.TUPLE:
            key += " (1 is left, 0 is right)"
        if self.notation is Notation.BOTH_BANKS:
            key += f", {' and '.join(right)} on the right bank"
        return key + "."

    def crossing(self, here: State, there: State) -> str:
        move = here.move_to(there)
        verb = "crosses" if sum(move) == 1 else "cross"
        return f"{self.people(move)} {verb} to the {SIDES[there.boat]}"

    def danger(self, state: State) -> str:
        """Why a state is unsafe; empty if it is safe."""
        for side in Side:
            if outnumbered(*(people := self.puzzle.bank(state, side))):
                return f"{capital(SIDES[side])} bank: {self._outnumbering(people)}"
        return ""

    def refusal(self, state: State, move: Move) -> str:
        """Why a move may not be made from a state; empty if it may."""
        match fault(self.puzzle, state, move):
            case Fault.EMPTY:
                return "The boat cannot cross empty"
            case Fault.OVERLOADED:
                return f"{count(sum(move), 'passenger')} in a boat for {self.puzzle.boat}"
            case Fault.ABSENT:
                there, _ = self.puzzle.bank(state, state.boat)
                role = self.cast.missionaries if move.missionaries > there else self.cast.cannibals
                return f"Not enough {role.many} on the {SIDES[state.boat]} bank"
            case Fault.BOAT_RULE:
                return f"In the boat: {self._outnumbering(move)}"
            case Fault.UNSAFE:
                return self.danger(state.after(move))
        return ""

    def objection(self, here: State, there: State) -> str:
        """Why no legal crossing leads from one state to another; empty if one does."""
        move, leaves, lands = here.move_to(there), SIDES[here.boat], SIDES[there.boat]
        if here.boat is there.boat:
            return f"The boat stays on the {leaves}, but every crossing takes it across"
        if min(move) < 0:
            change = "lose" if here.boat is Side.LEFT else "gain"
            return f"The boat goes to the {lands}, so the left bank can only {change} people"
        return self.refusal(here, move)

    @property
    def lost(self) -> str:
        return f"The start is already unsafe. {self.danger(self.puzzle.start)}."

    @property
    def why_no_search(self) -> str:
        """For a search that has no iterations."""
        return self.lost if self.puzzle.is_lost else "The start is the goal."

    def about_bug(self, sentence: str) -> str:
        """One of the sentences in `mc/bugs.py`, with its blanks filled."""
        tests_early = self.settings.goal_test is GoalTest.GENERATED
        return sentence.format(
            missionaries=self.cast.missionaries.many,
            cannibals=self.cast.cannibals.many,
            moves={str(move): self.move(move) for move in self.puzzle.moves},
            other_test=GoalTest.REMOVED if tests_early else GoalTest.GENERATED,
            other_boat_rule="allowed" if self.puzzle.boat_rule else "ruled out",
        )

    def _outnumbering(self, people: tuple[int, int]) -> str:
        return " outnumber ".join(reversed(self.counts(people)))
