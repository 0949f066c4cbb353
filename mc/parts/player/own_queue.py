"""A student's own run: played from their log."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise, takewhile

from mc.check.follow import Operation, in_their_order, iterations
from mc.check.report import Report
from mc.course.settings import Settings
from mc.course.strategy import called
from mc.frontier import Node
from mc.parts.player.data import Data
from mc.parts.player.pair import Lane, pair_player
from mc.parts.player.replay import Replay
from mc.search import Step
from mc.state import Move, State
from mc.trace import Outcome, Trace, record_search

PLAYED_AFTER = 1000  # operations after the first wrong one
MOST_PLAYED = 20_000  # operations in all
BEYOND_THE_LOG = 200  # states that the right search may add, so that a short log is not its end

Flags = dict[int, str]  # by node: a word for its card


def own_queue(report: Report) -> Data | None:
    """The pair player: the log's queue, above the right search. It opens where they part."""
    settings, followed, log = report.held_against, report.followed, report.operations
    if not (settings and followed) or (report.line and followed.matched >= MOST_PLAYED):
        return None
    played = log[: min(followed.matched + PLAYED_AFTER, MOST_PLAYED)]
    theirs = _played(settings, played, report.bad)
    if not theirs.iterations:
        return None
    step = 0 if report.passed else min(followed.iteration(log), theirs.iterations)
    right = _right_search(settings, played, followed.matched)
    marked, missing = _flags(report, theirs, right, step)
    lanes = [Lane("Your program", Replay(settings, theirs, is_alone=False, is_right=False), marked)]
    if report.is_followed:
        role = "For comparison" if report.is_legal else "A correct program"
        name = f"{role}: {called(settings.strategy, settings.depth_limit)}"
        beside = Replay(settings, right, is_alone=False)
        lanes.append(Lane(f"{name}, in your move order", beside, missing))
    return pair_player(lanes, opens_at=step, is_a_fault=report.bad is not None)


def _right_search(settings: Settings, log: Sequence[Operation], matched: int) -> Trace:
    """It does as the log did for so many operations, and then keeps to the log's move order."""
    order = _order(settings, (pair for turn in iterations(log) for pair in _added_first(*turn)))
    in_order = replace(settings, puzzle=replace(settings.puzzle, order=tuple(order)))
    steps = in_their_order(in_order.search, log[:matched], is_log=True)
    limit = len(log) + BEYOND_THE_LOG
    return settings.shown(record_search(in_order.search, settings.strategy, limit, steps))


def _flags(report: Report, theirs: Trace, right: Trace, step: int) -> tuple[Flags, Flags]:
    """The card to mark in the student's queue, or else the one that only the right queue has."""
    assert report.followed is not None
    matched, expected, last = report.followed
    wrong = report.operations[matched] if matched < len(report.operations) else None
    if wrong and wrong.adds and not last:  # nothing has been removed, so it has no card
        return {}, {}
    if wrong and wrong.adds:
        earlier = list(takewhile(lambda one: one.adds, reversed(report.operations[:matched])))
        return {theirs.children(step).start + len(earlier): f"line {report.line}"}, {}
    if expected and expected.adds:
        added = right.children(step) if step <= right.iterations else ()
        word = "left out" if report.line else "to come"
        return {}, {node: word for node in added if right.states[node] == expected.state}
    if wrong:
        return {theirs.removed[step - 1]: f"line {report.line}"}, {}
    return {}, {}


def _played(settings: Settings, log: Sequence[Operation], bad: int | None) -> Trace:
    """The log as a trace. A state that is removed without having waited has no parent."""
    newest_first, deepens = settings.search.frontier().newest_first, settings.search.deepens

    def steps() -> Iterator[Step]:
        waiting: dict[State, deque[Node]] = defaultdict(deque)
        for number, (removed, added) in enumerate(iterations(log), start=1):
            copies = waiting[removed] or deque([Node(removed)])
            node = copies.pop() if newest_first else copies.popleft()
            may_end_a_run = deepens and number != bad and not any(waiting.values())
            if may_end_a_run and added == (settings.puzzle.start,):
                added = ()  # the start is no child here: it begins the next run
            children = [Node(state, node, node.depth + 1) for state in added]
            for child in children:
                waiting[child.state].append(child)
            yield Step(node, children)

    search = replace(settings.search, deepens=False, depth_limit=None)
    trace = record_search(search, settings.strategy, None, steps())
    return replace(trace, outcome=Outcome.LOGGED, run_starts=[1], path=None)


def _added_first(here: State, added: Sequence[State]) -> Iterator[tuple[Move, Move]]:
    return pairwise(map(here.move_to, added))


def _order(settings: Settings, before: Iterable[tuple[Move, Move]]) -> list[Move]:
    """One order of the moves in which each pair comes as given, or else the course's."""
    moves = settings.puzzle.moves
    pairs = {(one, other) for one, other in before if one in moves and other in moves}
    if all(moves.index(one) < moves.index(other) for one, other in pairs):
        return moves
    with suppress(CycleError):
        graph = {move: [one for one, other in sorted(pairs) if other == move] for move in moves}
        return list(TopologicalSorter(graph).static_order())
    return moves
