"""Every move that a search tries from a state, and its verdict in words."""

from typing import NamedTuple

from mc.frontier import Strategy
from mc.people import State
from mc.puzzle import Fault, Puzzle
from mc.views.markup import tag
from mc.views.words import REPEAT_WORDS, arrow, terms


class Verdict(NamedTuple):
    kind: str  # its class in the style sheet
    text: str


class Tried(NamedTuple):
    move: str
    target: str  # empty where the move leads nowhere
    verdict: Verdict


SAFE = Verdict("safe", "✓ Safe")


def skipped(strategy: Strategy) -> Verdict:
    return Verdict("skipped", f"= Skipped: {REPEAT_WORDS[strategy.repeat].why_skipped}")


def added(strategy: Strategy, again: bool) -> Verdict:
    if again:
        return Verdict("added", "+ Added again: it was queued before")
    return Verdict("added", f"+ Added at the {terms(strategy).entry}")


def tried(puzzle: Puzzle, state: State, if_safe: Verdict = SAFE) -> list[Tried]:
    rows = []
    for move in puzzle.moves:
        target, verdict = str(state.after(move)), if_safe
        if refusal := puzzle.refusal(state, move):
            if refusal.fault is Fault.UNSAFE:
                verdict = Verdict("unsafe", f"✕ {refusal.reason}")
            else:
                target, verdict = "", Verdict("impossible", f"– {refusal.reason}")
        rows.append(Tried(f"{move} {arrow(state.boat)}", target, verdict))
    return rows


def move_list(rows: list[Tried]) -> str:
    items = (
        tag(
            "li", *(tag("span", text) for text in (move, target, verdict.text)), class_=verdict.kind
        )
        for move, target, verdict in rows
    )
    return tag("ol", *items, class_="moves", aria_label="Moves tried")
