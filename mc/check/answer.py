"""From rows to states. Every row counts, and all that it says has to agree."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, cycle
from typing import NamedTuple

from mc.check.text import AFTER_A_PROMPT, NOBODY, Group, Pair, Row, Said, Text, Unreadable, is_log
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
        self.is_trace, self.is_log = is_trace, is_log(rows)
        self.is_of_moves = all(whom is Group.MOVE for whom, _ in rows[0].said.counts)
        self.begins_with_a_move = not is_trace and _load(rows[0].said) != NOBODY
        self.first_place = 0  # of the first row's state: 1 if the start follows from a move
        self.starts_with_nobody = False  # it is goal-first, or it counts the other bank
        self._check_marks()
        self.states = self._follow_moves() if self.is_of_moves else self._read_states()
        self._check_banks()
        firsts = next(self._count_conflicts(), None), next(self._boat_conflicts(), None)
        self.conflict = min(filter(None, firsts), default=None)

    def line_of(self, place: int) -> int:
        """The line that shows a state, or else the one that it follows from."""
        return self.rows[max(0, min(place - self.first_place, len(self.rows) - 1))].line

    def as_written(self, place: int) -> State:
        """A state with the side that its row's mark gives it, even where that cannot be right."""
        state, at = self.states[place], place - self.first_place
        if self.is_of_moves or not (0 <= at < len(self.rows) and self.rows[at].said.marks):
            return state
        has_first_mark = self.rows[at].said.marks[0] == self.rows[0].said.marks[0]
        return state._replace(
            boat=SIDES[self.first_place if has_first_mark else 1 - self.first_place]
        )

    def _other(self, bank: Pair) -> Pair:
        return self.puzzle.missionaries - bank[0], self.puzzle.cannibals - bank[1]

    def _bank(self, said: Said) -> Pair:
        """Who is on the bank that a row counts."""
        return said.first(Group.NEAR) or self._other(said.first(Group.FAR) or NOBODY)

    def _check_marks(self) -> None:
        marks = [row.said.marks for row in self.rows]
        if self.is_trace and (self.is_of_moves or not marks[0]):
            raise self.text.refusal(self.rows[0].line, "is not a state with the boat's side.")
        for column in zip(*dict.fromkeys(marks), strict=True):
            if third := list(dict.fromkeys(column))[2:]:
                line = next(row.line for row in self.rows if third[0] in row.said.marks)
                raise self.text.refusal(line, "has a third mark for the boat's two sides.")

    def _check_banks(self) -> None:
        """Rows that do not begin at the start, or seldom add up, were meant in some other way."""
        if self.is_log:
            self._check_first_removal()
        if self.states[0] != self.puzzle.start:
            raise self._why_not_the_start()
        if self.rows[0].said.first(Group.FAR):
            adds_up = cache(lambda said: said.first(Group.FAR) == self._other(self._bank(said)))
            odd = [row.line for row in self.rows if not adds_up(row.said)]
            if 2 * len(odd) >= len(self.rows):
                why = "has banks that do not add up to this puzzle's people, and nor do most rows."
                raise self.text.refusal(odd[0], why)

    def _check_first_removal(self) -> None:
        """A program that prints a removal after its additions may be right for all that."""
        place = next((at for at, row in enumerate(self.rows) if not row.said.adds), 0)
        start = self.puzzle.everyone
        is_late = any(state[:2] != start for state in self.states[:place])
        if is_late and self.states[place][:2] == start:
            why = "comes after its additions. Print it as soon as the state leaves the queue."
            raise self.text.refusal(self.rows[place].line, why)

    def _why_not_the_start(self) -> Unreadable:
        first, line, start = self.states[0], self.rows[0].line, self.words.state(self.puzzle.start)
        if line > 1 and self.text.plain[line - 2].endswith(start.lower()):
            return self.text.refusal(line - 1, f"has words before its state. {AFTER_A_PROMPT}")
        why = "Check the counts, and begin at the start."
        is_ever_fuller = any(
            m > first.missionaries or c > first.cannibals for m, c, _ in self.states
        )
        if is_ever_fuller and all(map(self.puzzle.exists, self.states)):
            why = "The beginning seems to be lost: print it, or use a file if a console cut it off."
        return self.text.refusal(line, f"is not this puzzle's start, {start}. {why}")

    def _follow_moves(self) -> list[State]:
        self.first_place = 1
        moves = map(cache(_load), (row.said for row in self.rows))
        return list(accumulate(moves, cache(State.after), initial=self.puzzle.start))

    def _read_states(self) -> list[State]:
        """In a trace, the start's mark means the starting bank. In a path, the sides take turns."""
        self.banks = list(map(cache(self._bank), (row.said for row in self.rows)))
        if not self.is_trace and (final := self.rows[-1].said.first(Group.NEXT)):
            self.banks.append(final)
        self.starts_with_nobody = self._begins_with_nobody()
        if self.is_trace:
            start_mark = self.rows[0].said.marks[0]
            sides = [SIDES[row.said.marks[0] != start_mark] for row in self.rows]
            return list(map(cache(self._state), self.banks, sides))
        if self.begins_with_a_move:
            self._add_the_missing_end()
        return list(map(cache(self._state), self.banks, cycle(SIDES)))

    def _begins_with_nobody(self) -> bool:
        """If the first row comes after a crossing, it is the last row that shows this."""
        first, last, everyone = self.banks[0], self.banks[-1], self.puzzle.everyone
        if self.begins_with_a_move and first != everyone and last in (everyone, NOBODY):
            return last == everyone
        return first == NOBODY and everyone != NOBODY

    def _state(self, counted: Pair, side: Side) -> State:
        return State(*self._turned_round(counted), side)

    def _turned_round(self, bank: Pair) -> Pair:
        """From the bank that the rows count to the starting bank, or the other way."""
        return self._other(bank) if self.starts_with_nobody else bank

    def _add_the_missing_end(self) -> None:
        """Rows that show crossings leave out the first state, or the last."""
        start, last_row = self._turned_round(self.puzzle.everyone), self.rows[-1].said
        if self.banks[0] != start:
            self.first_place = 1
            self.banks.insert(0, start)
        elif _load(last_row) != NOBODY and not last_row.first(Group.NEXT):
            last = self._state(self.banks[-1], SIDES[(len(self.banks) - 1) % 2])
            end = last.after(_load(last_row))
            self.banks.append(self._turned_round((end.missionaries, end.cannibals)))

    def _count_conflicts(self) -> Iterator[Conflict]:
        """Hold a row's other bank, its move and its next state against the rest."""
        if self.is_of_moves or len(self.rows[0].said.counts) == 1:
            return
        for place, row in enumerate(self.rows, start=self.first_place):
            for whom, said in row.said.counts:
                at, due = self._due(whom, place)
                if said != due and (whom in (Group.NEAR, Group.FAR) or not self.is_trace):
                    yield Conflict(at, row.line, self._why(whom, said, due))

    def _due(self, whom: Group, place: int) -> tuple[int, Pair]:
        """Which place a count in this row is about, and what the banks say that it is."""
        banks = self.banks
        if whom in (Group.NEAR, Group.FAR):
            return place, banks[place] if whom is Group.NEAR else self._other(banks[place])
        before, onward = max(0, place - 1), min(place + 1, len(banks) - 1)
        if whom in (Group.NEXT, Group.NEXT_FAR):
            return onward, banks[onward] if whom is Group.NEXT else self._other(banks[onward])
        moves_leave_their_states = self.begins_with_a_move and self.first_place == 0
        here, there = (place, onward) if moves_leave_their_states else (before, place)
        return there, (abs(banks[here][0] - banks[there][0]), abs(banks[here][1] - banks[there][1]))

    def _why(self, whom: Group, said: Pair, due: Pair) -> str:
        shown, meant = self.words.people(said), self.words.people(due)
        if whom is Group.MOVE:
            return f"The move has {shown}, but the states differ by {meant}"
        return f"One bank shows {shown}, but by the rest it has {meant}"

    def _boat_conflicts(self) -> Iterator[Conflict]:
        """A row has the first row's marks exactly when its boat is on the same side."""
        first_marks, first_side = self.rows[0].said.marks, self.states[self.first_place].boat

        @cache
        def agree(marks: tuple[str, ...], side: Side) -> bool:
            pairs = zip(marks, first_marks, strict=True)
            return all((mark == first) == (side is first_side) for mark, first in pairs)

        for place, row in enumerate(self.rows, start=self.first_place):
            if not agree(row.said.marks, self.states[place].boat):
                yield Conflict(place, row.line, "Its mark has the boat on the wrong side")


def _load(said: Said) -> Move:
    return Move(*said.first(Group.MOVE) or NOBODY)
