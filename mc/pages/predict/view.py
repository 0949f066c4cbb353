"""Predict's own parameters. All of a round is in them, so that a finished one can be handed in."""

from dataclasses import dataclass
from typing import Any

from mc.course.link import SEARCH, View
from mc.course.parameters import Read, any_text, clicks, moves, one_of, parameter, several, whole
from mc.state import Move

LAST_VARIANT = 10**9
ROUND = (*SEARCH, "variant", "step", "again")  # all that sets one round apart from another


def _work(default: object, read: Read) -> Any:
    return parameter(default, read, called="A part of the round", outdated_by=ROUND, is_work=True)


@dataclass(frozen=True)
class PredictView(View):
    page = "predict"
    is_about_one_search = True
    can_be_undone = False

    variant: int = parameter(0, whole(0, LAST_VARIANT), called="The variant", is_sticky=True)
    step: int | None = parameter(None, whole(), outdated_by=("variant",), is_sticky=True)
    again: int = parameter(0, whole(), outdated_by=("variant",), is_sticky=True)  # fresh starts
    asked: tuple[int, ...] = _work((), several(whole()))  # the steps, once one is answered
    picked: tuple[int, ...] = _work((), several(whole()))  # first answers: which state leaves
    added: tuple[str, ...] = _work((), several(any_text))  # and which ones join
    done: int = _work(0, whole())
    pick: int | None = _work(None, whole())  # the answer that is being made
    front: tuple[Move, ...] = _work((), moves)
    rear: tuple[Move, ...] = _work((), moves)
    told: str = _work("", one_of(["marked", "shown"]))
    do: tuple[str, ...] = _work((), clicks)  # the page has yet to apply them
