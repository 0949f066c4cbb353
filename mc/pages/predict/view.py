"""Predict's own parameters. All of a round is in them, so that a finished one can be handed in."""

from dataclasses import dataclass
from typing import Any

from mc.course.link import SEARCH, View
from mc.course.parameters import Read, any_text, clicks, moves, one_of, parameter, several, whole
from mc.state import Move

LAST_VARIANT = 10**9
ROUND = (*SEARCH, "variant", "step")  # all that sets one round apart from another


def _progress(default: object, read: Read) -> Any:
    return parameter(default, read, outdated_by=ROUND, is_progress=True)


@dataclass(frozen=True)
class PredictView(View):
    page = "predict"
    is_about_one_search = True

    variant: int = parameter(0, whole(0, LAST_VARIANT), called="The variant", is_sticky=True)
    step: int | None = parameter(None, whole(), outdated_by=("variant",), is_sticky=True)
    asked: tuple[int, ...] = _progress((), several(whole()))  # the steps, once one is answered
    picked: tuple[int, ...] = _progress((), several(whole()))  # first answers: which state leaves
    added: tuple[str, ...] = _progress((), several(any_text))  # and which ones join
    done: int = _progress(0, whole())
    pick: int | None = _progress(None, whole())  # the answer that is being made
    front: tuple[Move, ...] = _progress((), moves)
    rear: tuple[Move, ...] = _progress((), moves)
    told: str = _progress("", one_of(["marked", "shown"]))
    do: tuple[str, ...] = parameter((), clicks, outdated_by=ROUND)  # the page has yet to apply them
