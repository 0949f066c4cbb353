"""A search as the player's script reads it: lists to look things up in, and sentences to fill."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from mc.course import moves
from mc.course.settings import Settings
from mc.course.strategy import repeat_rule, terms_of
from mc.course.words import SIDES, Words, count
from mc.frontier import Repeat
from mc.parts.player.replay import MOMENTS_A_STEP, RANK, Replay
from mc.parts.player.tree import Tree
from mc.parts.river import scene
from mc.space import Space
from mc.state import State
from mc.trace import Outcome, Trace

Data = dict[str, Any]

MOST_MOVES_IN_ONE_COLUMN = 14
REMEMBERS = {Repeat.EVER_ADDED: "added", Repeat.REMOVED: "removed", Repeat.ON_PATH: "path"}


def run_data(replay: Replay, again: list[int]) -> Data:
    """What a queue's cards need. States are numbered, and most lists go by node."""
    trace, numbers = replay.trace, _numbers(replay)
    return {
        "labels": [replay.words.state(state) for state in numbers],
        "states": [numbers[state] for state in replay.states],
        "parents": replay.parents,
        "depths": replay.depths,
        "again": again,
        "added": trace.added,
        "removed": trace.removed,
        "changes": [
            {"status": status, "nodes": _rises(nodes), "moments": _rises(moments)}
            for status, nodes, moments in replay.changes
        ],
        "momentsAStep": MOMENTS_A_STEP,
        "scripts": [script._asdict() for script in replay.scripts],
        "scriptAt": replay.script_at,
        "newestFirst": trace.newest_first,
        "flags": {},
        "words": _sentences(trace),
    }


def tree_data(tree: Tree) -> Data:
    return {
        "shape": tree.shape,
        "rows": [(tree.left(number), _rises(row)) for number, row in enumerate(tree.rows)],
        "turns": [list(map(_rises, zip(*turns, strict=True))) for turns in tree.turns],
        "boxes": tree.boxes,
    }


def scene_data(settings: Settings, replay: Replay, space: Space) -> Data:
    """For each state of `run_data`: its river, its distance and the moves tried from it."""
    trace, words, tried = replay.trace, replay.words, moves.SearchMoves(settings)
    removed = {trace.states[node] for node in trace.removed}
    fates: dict[moves.Fate, int] = {}
    targets: dict[str, int] = {}

    def rows(state: State) -> list[tuple[int, int]]:
        return [
            (targets.setdefault(target, len(targets)), fates.setdefault(fate, len(fates)))
            for _, target, fate in (tried.tried(state) if state in removed else [])
        ]

    def shown(fate: moves.Fate) -> Data:
        is_crowded = len(trace.puzzle.moves) > MOST_MOVES_IN_ONE_COLUMN
        text = fate.word if is_crowded else fate.brief
        return {"kind": fate.kind, "text": text, "title": fate.text, "lines": fate.lines}

    states = list(_numbers(replay)) or [trace.puzzle.start]
    return {
        "tried": [rows(state) for state in states],
        "rivers": [scene(words, state) for state in states],
        "captions": [_caption(words, state) for state in states],
        "distances": [space.from_start.get(state, 0) for state in states],
        "moveNames": tried.names,
        "targets": list(targets),
        "fates": [shown(fate) for fate in fates],
        "addedBy": replay.added_by,
        "addedFates": [shown(moves.added(trace.strategy, again)) for again in (False, True)],
        "remembers": REMEMBERS.get(trace.repeat),
        "rank": RANK,
    }


def counter(iterations: int) -> str:
    return f"Iteration {{step}} of {iterations:,}"


def _rises(numbers: Sequence[int]) -> list[int]:
    """Each number less the one before. That repeats itself, so it compresses far better."""
    return [after - before for before, after in pairwise([0, *numbers])]


def _numbers(replay: Replay) -> dict[State, int]:
    return {state: number for number, state in enumerate(dict.fromkeys(replay.states))}


def _caption(words: Words, state: State) -> str:
    m, c = (f"{number} {role.letter}" for number, role in zip(state[:2], words.cast, strict=True))
    return f"{words.state(state)}: {m} and {c} on the left, boat {SIDES[state.boat]}"


def _sentences(trace: Trace) -> Data:
    """The player fills in the blanks and adds no words of its own."""
    container = terms_of(trace)
    afterwards = {
        Outcome.REPEATS: f"Shown as after iteration {trace.iterations:,}. It goes on forever.",
        Outcome.STOPPED: f"Shown as after iteration {trace.iterations:,}, where it was stopped.",
        Outcome.HIDDEN: f"Shown as after iteration {trace.iterations:,}. The rest is hidden.",
        Outcome.LOGGED: f"Shown as after iteration {trace.iterations:,}, the last one played.",
    }.get(trace.outcome, f"It ended after {count(trace.iterations, 'iteration')}.")
    limit = "" if trace.limit_at(1) is None else "Depth limit {limit}. "
    is_logged = trace.outcome is Outcome.LOGGED  # a log does not say which end was used
    front = "" if is_logged else f" from the {container.front}"
    entry = "" if is_logged else f" at the {container.entry}"
    return {
        "waiting": f"{container.name.title()}: {{number}} waiting.",
        "remove": f"Removed {{state}}{front}.",
        "addOne": f"Added {{state}}{entry}.",
        "addMany": f"Added {{number}} states{entry}.",
        "afterwards": afterwards,
        "from": "from {state}",
        "fromNowhere": "start",
        "blocks": "blocks {move}",
        "memory": f"{limit}{repeat_rule(trace.strategy).memory} ({{number}}):",
        "detour": "{state} is in column {distance}, but this copy took {depth} crossings:"
        " see the tree.",
        "depth": "depth {depth}",
        "more": "{number} more",
        "leftOut": "+{number}",
        "limit": "depth limit {depth}",
    }
