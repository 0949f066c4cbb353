"""Play's own parameters."""

from dataclasses import dataclass

from mc.course import parameters
from mc.course.link import PUZZLE, View
from mc.course.parameters import clicks, flag, one_of, parameter
from mc.state import Move


@dataclass(frozen=True)
class PlayView(View):
    page = "play"

    moves: tuple[Move, ...] = parameter((), parameters.moves, outdated_by=PUZZLE, is_work=True)
    aboard: tuple[Move, ...] = parameter((), parameters.moves, outdated_by=PUZZLE, is_work=True)
    told: str = parameter("", one_of(["refused", "full", "hint"]), outdated_by=PUZZLE)
    route: bool = parameter(False, flag, is_sticky=True)
    do: tuple[str, ...] = parameter((), clicks, outdated_by=PUZZLE, is_work=True)  # yet to apply
