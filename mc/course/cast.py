"""Who plays the missionaries and who the cannibals, and moves spelled in their letters."""

import re
from typing import NamedTuple

from mc.state import Move

LONGEST_NAME = 16
LONGEST_ECHO = 32  # of what was typed, in a message about it


class Role(NamedTuple):
    one: str
    many: str

    @property
    def letter(self) -> str:
        return self.one.upper()[0]


class Cast(NamedTuple):
    missionaries: Role
    cannibals: Role

    def __str__(self) -> str:
        """The cast as a link or an option gives it."""
        names = {cast: name for name, cast in CASTS.items()}
        return names.get(self) or ",".join(f"{role.one}/{role.many}" for role in self)

    @property
    def letters(self) -> str:
        return self.missionaries.letter + self.cannibals.letter

    def spell(self, move: Move) -> str:
        return "".join(role.letter * number for role, number in zip(self, move, strict=True))


CLASSIC = Cast(Role("missionary", "missionaries"), Role("cannibal", "cannibals"))
CASTS = {
    "classic": CLASSIC,
    "sheep": Cast(Role("sheep", "sheep"), Role("wolf", "wolves")),
    "hobbits": Cast(Role("hobbit", "hobbits"), Role("orc", "orcs")),
}


def parse_cast(text: str) -> Cast:
    """A preset's name, or own names such as `hen/hens,fox/foxes`."""
    if preset := CASTS.get(text.strip().lower()):
        return preset
    roles = [[" ".join(name.split()) for name in role.split("/")] for role in text.split(",")]
    if [len(role) for role in roles] != [2, 2]:
        raise ValueError(
            f"a cast is {', '.join(CASTS)}, or two names with their plurals: hen/hens,fox/foxes"
        )
    for name in (*roles[0], *roles[1]):
        if not (name[:1].isalpha() and name.isprintable() and len(name) <= LONGEST_NAME):
            raise ValueError(
                f"a name must start with a letter and have at most {LONGEST_NAME} characters,"
                f" unlike {name[:LONGEST_ECHO]!r}"
            )
    first, second = Role(*roles[0]), Role(*roles[1])
    if first.letter == second.letter:
        raise ValueError(
            f"the names need different initials, to tell moves apart: both have {first.letter}"
        )
    return Cast(first, second)


def parse_move(text: str, cast: Cast = CLASSIC) -> Move:
    """A load by its letters, in any order or case."""
    move = Move(*(text.upper().count(role.letter) for role in cast))
    if sum(move) != len(text):
        letters = " and ".join(role.letter for role in cast)
        raise ValueError(
            f"{text[:LONGEST_ECHO]!r} is not a move: write one with the letters {letters}"
        )
    return move


def parse_moves(text: str, cast: Cast = CLASSIC) -> tuple[Move, ...]:
    """A list of loads, such as `CC,C,MC` or `CC-C-MC`."""
    return tuple(parse_move(name, cast) for name in re.findall(r"[^\s,;-]+", text))


def parse_order(text: str, seats: int, cast: Cast = CLASSIC) -> tuple[Move, ...]:
    """The moves to try first. Each must fit in the boat, and be named once."""
    order = parse_moves(text, cast)
    for place, move in enumerate(order):
        name = cast.spell(move)[:LONGEST_ECHO]
        if sum(move) > seats:
            raise ValueError(f"the move {name} does not fit in a boat for {seats}")
        if move in order[:place]:
            raise ValueError(f"the move {name} is in the order twice")
    return order
