"""From rows to states. Every row counts, and all that it says has to agree."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, cycle
from typing import NamedTuple

from mc.check.text import NOBODY, Group, Pair, Row, Said, Text
from mc.course.words import Words
from mc.state import Move, Side, State

SIDES = (Side.LEFT, Side.RIGHT)  # after an even and an odd number of crossings


class Conflict(NamedTuple):
    """A row that contradicts itself, or the rows around it."""

    place: int  # in the list of states
    line: int
    why: str


class Answer:
    """The states of a path, or of a trace. It raises `Unreadable` if they cannot be told."""

    def __init__(self, words: Words, text: Text, rows: list[Row], is_trace: bool) -> None:
        self.words, self.puzzle, self.text, self.rows = words, words.puzzle, text, rows
        self.lines = {row.said: row.line for row in reversed(rows)}  # where each is first said
        self.first_place = 0  # of the first row's state: 1 if the start follows from a move
        self.starts_with_nobody = False  # it is goal-first, or it counts the other bank
        self.is_of_moves = {whom for whom, _ in rows[0].said.counts} == {Group.MOVE}
        self.is_log = is_log(rows)
        self._check_marks(is_trace)
        self.is_trace, self.moves_leave = is_trace, False  # whether a row's move leaves its state
        self.banks: list[Pair] = []  # the one that is counted, at each place
        self.states = self._follow_moves() if self.is_of_moves else self._read_states()
        self._check_banks()
        firsts = (next(found, None) for found in (self._count_conflicts(), self._boat_conflicts()))
        self.conflict = min(filter(None, firsts), default=None)

    def line_of(self, place: int) -> int:
        """The line that shows a state, or else the one that it follows from."""
        return self.rows[max(0, min(place - self.first_place, len(self.rows) - 1))].line

    def _other(self, bank: Pair) -> Pair:
        return self.puzzle.missionaries - bank[0], self.puzzle.cannibals - bank[1]

    def _bank(self, said: Said) -> Pair:
        """Who is on the bank that a row counts."""
        return said.first(Group.NEAR) or self._other(said.first(Group.FAR) or NOBODY)

    def _check_marks(self, is_trace: bool) -> None:
        if is_trace and (self.is_of_moves or not self.rows[0].said.marks):
            raise self.text.refusal(self.rows[0].line, "is not a state with the boat's side.")
        in_order = sorted(self.lines, key=self.lines.__getitem__)
        for column in zip(*(said.marks for said in in_order), strict=False):
            if third := list(dict.fromkeys(column))[2:]:
                line = self.lines[in_order[column.index(third[0])]]
                raise self.text.refusal(line, "has a third mark for the boat's two sides.")

    def _check_banks(self) -> None:
        """Rows that do not begin at the start, or seldom add up, were meant in some other way."""
        if self.states[0] != self.puzzle.start:
            start = self.words.state(self.puzzle.start)
            why = f"is not this puzzle's start, {start}. Check the counts, and print the start too."
            raise self.text.refusal(self.rows[0].line, why)
        odd = {
            s for s in self.lines if s.first(Group.FAR) not in (None, self._other(self._bank(s)))
        }
        if odd and 2 * sum(row.said in odd for row in self.rows) >= len(self.rows):
            why = "has banks that do not add up to this puzzle's people, and nor do most rows."
            raise self.text.refusal(min(self.lines[said] for said in odd), why)

    def _follow_moves(self) -> list[State]:
        self.first_place = 1
        loads = {said: Move(*_load(said) or NOBODY) for said in self.lines}
        moves = (loads[row.said] for row in self.rows)
        return list(accumulate(moves, State.after, initial=self.puzzle.start))

    def _read_states(self) -> list[State]:
        """In a trace, the start's mark means the starting bank. In a path, the sides take turns."""
        first, everyone = self.rows[0].said, self.puzzle.everyone
        known = {said: self._bank(said) for said in self.lines}
        self.banks = [known[row.said] for row in self.rows]
        self.starts_with_nobody = self.banks[0] == NOBODY != everyone
        sides: Iterable[Side] = cycle(SIDES)
        if self.is_trace:
            sides = [SIDES[row.said.marks[0] != first.marks[0]] for row in self.rows]
        else:
            self._add_the_ends()
        return list(map(cache(self._state), self.banks, sides))

    def _state(self, counted: Pair, side: Side) -> State:
        return State(*(self._other(counted) if self.starts_with_nobody else counted), side)

    def _add_the_ends(self) -> None:
        """Rows that show crossings leave out the first state, or the last."""
        first, last, banks = self.rows[0].said, self.rows[-1].said, self.banks
        has_moves, everyone = _load(first) not in (None, NOBODY), self.puzzle.everyone
        if final := last.first(Group.NEXT):
            banks.append(final)
        if has_moves and banks[0] != everyone:  # its first state may already be the goal
            self.starts_with_nobody = banks[-1] == everyone or (banks[0] == NOBODY != banks[-1])
        start = NOBODY if self.starts_with_nobody else everyone
        self.moves_leave = has_moves and banks[0] == start
        if has_moves and not self.moves_leave:
            self.first_place = 1
            banks.insert(0, start)
        elif has_moves and not final and (load := _load(last) or NOBODY) != NOBODY:
            end = self._state(banks[-1], SIDES[(len(banks) - 1) % 2]).after(Move(*load))
            banks.append(self._state(end[:2], end.boat)[:2])

    def _count_conflicts(self) -> Iterator[Conflict]:
        """Hold a row's other bank, its move and its next state against the rest."""
        banks, has_more = self.banks, self.banks and any(said.counts[1:] for said in self.lines)
        for place, row in enumerate(self.rows if has_more else [], start=self.first_place):
            onward = min(place + 1, len(banks) - 1)
            for whom, said in row.said.counts:
                at = onward if whom in (Group.NEXT, Group.NEXT_FAR) else place
                due = self._other(banks[at]) if whom in (Group.FAR, Group.NEXT_FAR) else banks[at]
                if whom is Group.MOVE:
                    at, said = onward if self.moves_leave else place, _who_crosses(said, NOBODY)
                    due = _who_crosses(
                        banks[at], banks[place if self.moves_leave else max(0, at - 1)]
                    )
                if said != due and (whom is Group.FAR or not self.is_trace):
                    yield Conflict(at, row.line, self._why(whom, said, due))

    def _boat_conflicts(self) -> Iterator[Conflict]:
        """A row has the first row's marks exactly when its boat is on the same side."""
        first, side = self.rows[0].said.marks, self.states[self.first_place].boat
        same = {said: set(map(str.__eq__, said.marks, first)) for said in self.lines}
        for place, row in enumerate(self.rows, start=self.first_place):
            if (self.states[place].boat is not side) in same[row.said]:
                yield Conflict(place, row.line, "Its mark has the boat on the wrong side")

    def _why(self, whom: Group, said: Pair, due: Pair) -> str:
        shown, meant = self.words.people(said), self.words.people(due)
        if whom is Group.MOVE:
            return f"The move has {shown}, but the states differ by {meant}"
        return f"One bank shows {shown}, but by the rest it has {meant}"


def is_log(rows: list[Row]) -> bool:
    """Whether a trace shows its additions. Its first operations may simply have had none."""
    kinds = [row.said.adds for row in rows]
    return True in kinds[1:] or kinds in ([True], [False], [True, False])


def _who_crosses(here: Pair, there: Pair) -> Pair:
    return abs(here[0] - there[0]), abs(here[1] - there[1])


def _load(said: Said) -> Pair | None:
    """Who a row says crosses. A sign only tells the direction."""
    load = said.first(Group.MOVE)
    return load and _who_crosses(load, NOBODY)
