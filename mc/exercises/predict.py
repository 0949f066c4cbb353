"""Predict the queue: a question from a recorded search, and the mistakes in an answer."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from mc.frontier import Repeat
from mc.people import State
from mc.search import Step
from mc.trace import Trace


class Slip(StrEnum):
    WRONG_END = "Took from the wrong end"
    MIDDLE = "Took from the middle"
    ADDED_AT_FRONT = "Added at the front"
    ADDED_AT_BOTTOM = "Added at the bottom"
    UNSAFE = "Added an unsafe state"
    REPEAT = "Added a repeat"
    LEFT_OUT_OLD = "Left out a state that is queued again"
    MISSED_MOVE = "Missed a move"
    PAST_THE_GOAL = "Went on past the goal"


class Mistake(NamedTuple):
    slip: Slip
    why: str


class Answer(NamedTuple):
    """`removed` is a position in the queue; 0 is the end that the search removes from."""

    removed: int | None = None
    before: tuple[State, ...] = ()  # added ahead of the waiting states
    after: tuple[State, ...] = ()  # added behind them

    def place(self, state: State, where: str) -> "Answer":
        """Put a state "before" or "after" the rest. Anything else takes it out."""
        before, after = (tuple(s for s in end if s != state) for end in (self.before, self.after))
        return Answer(
            self.removed,
            (state, *before) if where == "before" else before,
            (*after, state) if where == "after" else after,
        )


@dataclass(frozen=True)
class Question:
    """Given the queue at a step, what does the next iteration do?"""

    trace: Trace
    step: int

    @cached_property
    def queue(self) -> list[State]:
        return self.trace.queue(self.step)

    @cached_property
    def truth(self) -> Step:
        return self.trace.step(self.step + 1)

    @cached_property
    def added_before(self) -> list[State]:
        return list(dict.fromkeys(self.trace.states[: self.trace.issued[self.step]]))

    @cached_property
    def offers(self) -> list[State]:
        """Where each move that has the people would lead, safe or not."""
        puzzle = self.trace.puzzle
        return list(filter(puzzle.exists, map(self.truth.removed.after, puzzle.moves)))

    def mistakes(self, answer: Answer) -> list[Mistake]:
        """Everything wrong with an answer. The added states may come in any order."""
        given = (*answer.before, *answer.after)
        found = self.removal_mistakes(answer)
        if self.trace.strategy.newest_first and answer.after and len(self.queue) > 1:
            found.append(Mistake(Slip.ADDED_AT_BOTTOM, "New states go on top of a stack."))
        if not self.trace.strategy.newest_first and answer.before and len(self.queue) > 1:
            found.append(Mistake(Slip.ADDED_AT_FRONT, "New states join a queue at the rear."))
        found += [self._extra(state) for state in given if state not in self.truth.added]
        found += [self._missing(state) for state in self.truth.added if state not in given]
        return list(dict.fromkeys(found))

    def removal_mistakes(self, answer: Answer) -> list[Mistake]:
        if answer.removed == 0:
            return []
        slip = Slip.WRONG_END if answer.removed == len(self.queue) - 1 else Slip.MIDDLE
        if self.trace.strategy.newest_first:
            why = f"A stack gives up its newest state, the top: {self.queue[0]}."
        else:
            why = f"A queue gives up its oldest state, the front: {self.queue[0]}."
        if self.queue[answer.removed or 0] == self.queue[0]:
            why += " You chose another copy of it."
        return [Mistake(slip, why)]

    def _extra(self, state: State) -> Mistake:
        puzzle, removed = self.trace.puzzle, self.truth.removed
        if removed == puzzle.goal:
            return Mistake(Slip.PAST_THE_GOAL, f"{removed} is the goal, so nothing is added.")
        if refusal := puzzle.refusal(removed, removed.move_to(state)):
            return Mistake(Slip.UNSAFE, f"{state}. {refusal.reason}.")
        if self.trace.strategy.repeat is Repeat.IN_QUEUE_NOW:
            return Mistake(Slip.REPEAT, f"{state} is in the queue now, so it is skipped.")
        return Mistake(Slip.REPEAT, f"{state} was added before, so it is skipped.")

    def _missing(self, state: State) -> Mistake:
        if state not in self.added_before:
            move = self.truth.removed.move_to(state)
            return Mistake(Slip.MISSED_MOVE, f"{move} leads to {state}, which is safe and new.")
        if self.trace.strategy.repeat is Repeat.IN_QUEUE_NOW:
            why = "it is not in the queue now, and that is all that the simplified search checks"
        else:
            why = "the unchecked search skips nothing"
        return Mistake(Slip.LEFT_OUT_OLD, f"{state} was queued before, but {why}.")
