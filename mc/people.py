"""The puzzle's nouns: a side of the river, some people, a move and a state."""

from enum import StrEnum
from typing import NamedTuple


def count(number: int, one: str, many: str = "") -> str:
    """A number with its noun: "1 crossing", "2 crossings"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def outnumbered(missionaries: int, cannibals: int) -> bool:
    """The puzzle's one danger. Where there are no missionaries, nobody is outnumbered."""
    return 0 < missionaries < cannibals


class Side(StrEnum):
    LEFT = "L"
    RIGHT = "R"

    @property
    def other(self) -> "Side":
        return Side.RIGHT if self is Side.LEFT else Side.LEFT

    @property
    def word(self) -> str:
        return "left" if self is Side.LEFT else "right"


class People(NamedTuple):
    """Everyone in one place: on a bank, or in the boat."""

    missionaries: int
    cannibals: int

    @property
    def size(self) -> int:
        return self.missionaries + self.cannibals

    @property
    def words(self) -> str:
        return " and ".join(self._counts()) or "nobody"

    @property
    def danger(self) -> str:
        """Who outnumbers whom, in words."""
        return " outnumber ".join(reversed(self._counts()))

    def _counts(self) -> list[str]:
        nouns = [("missionary", "missionaries"), ("cannibal", "cannibals")]
        return [count(number, *noun) for number, noun in zip(self, nouns, strict=True) if number]


class Move(People):
    """The people that the boat ships in one crossing, written `MC`."""

    __slots__ = ()

    def __str__(self) -> str:
        return "M" * self.missionaries + "C" * self.cannibals


class State(NamedTuple):
    """Who is on the left bank and where the boat is, written `3,2,L`."""

    missionaries: int
    cannibals: int
    boat: Side

    def __str__(self) -> str:
        return f"{self.missionaries},{self.cannibals},{self.boat}"

    def after(self, move: Move) -> "State":
        """Where a move leads, whether or not the rules allow it."""
        sign = -1 if self.boat is Side.LEFT else 1
        return State(
            self.missionaries + sign * move.missionaries,
            self.cannibals + sign * move.cannibals,
            self.boat.other,
        )

    def move_to(self, other: "State") -> Move:
        """Who crosses to get from here to there. A negative count goes against the boat."""
        sign = -1 if self.boat is Side.LEFT else 1
        return Move(
            sign * (other.missionaries - self.missionaries),
            sign * (other.cannibals - self.cannibals),
        )
