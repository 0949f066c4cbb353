"""Two queues under one slider, as Compare and Check show them."""

from collections.abc import Mapping
from typing import NamedTuple

from mc.course.strategy import terms_of
from mc.parts.markup import render
from mc.parts.player.data import Data, counter, run_data
from mc.parts.player.replay import Replay


class Lane(NamedTuple):
    heading: str
    replay: Replay
    flags: Mapping[int, str]  # by node: a word for its card


def pair_player(lanes: list[Lane], opens_at: int, note: str = "", is_a_fault: bool = True) -> Data:
    """Unless it `is_a_fault`, what is flagged is only a difference."""
    last = max(lane.replay.trace.iterations for lane in lanes)
    html = render(
        "parts/player/pair.html",
        words=lanes[0].replay.words,
        queues=[(lane.heading, terms_of(lane.replay.trace)) for lane in lanes],
        last=last,
        note=note,
        is_a_fault=is_a_fault,
    )
    runs = [run_data(lane.replay, lane.replay.again()) | {"flags": lane.flags} for lane in lanes]
    return {"html": html, "counter": counter(last), "runs": runs, "opensAt": opens_at}
