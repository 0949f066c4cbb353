"""A guided walk through the search on screen. Each stop is a step, and a few true sentences."""

from collections.abc import Iterator
from typing import NamedTuple

from mc.course.result import Result
from mc.course.strategy import repeat_rule, terms
from mc.course.words import Words, count, sentences
from mc.frontier import Repeat
from mc.parts.player.path import why_shortest
from mc.search import GoalTest
from mc.trace import Outcome, Trace

LATEST_DEPTH_STOP = 12  # an iteration early enough for its tree to be small


class Stop(NamedTuple):
    title: str
    text: str
    step: int
    panel: str  # the one to look at
    view: str = ""  # the usual figure, unless it says


def tour(words: Words, trace: Trace, result: Result, figure: str, is_served: bool) -> list[Stop]:
    """`figure` is the one that the player opens with."""
    first = 2 if trace.deepens else 1  # deepening expands its start only in its second run
    if trace.iterations < first or not trace.step(first).added:
        return []
    stops = [*_puzzle(words, trace, figure), *_queue(words, trace, first)]
    stops += sorted([*_repeats(words, trace), *_limit(words, trace)], key=lambda stop: stop.step)
    stops += [*_depths(trace), *_wave(words, trace), *_ending(words, trace, result)]
    if is_served:
        turn = "On the Predict page, you choose which state leaves and which ones join."
        stops.append(stops[-1]._replace(title="Your turn", text=turn, panel="queue"))
    return stops


def _puzzle(words: Words, trace: Trace, figure: str) -> Iterator[Stop]:
    puzzle = words.puzzle
    roles = zip(words.counts(puzzle.everyone), words.cast, strict=True)
    people = " and ".join(f"{number} ({role.letter})" for number, role in roles)
    boat = f"The boat holds {puzzle.boat} at most, and cannot cross empty."
    yield Stop("The puzzle", f"Here are {people} at a river. {words.rule} {boat}", 0, "scene")
    yield Stop(
        "A state",
        f"A state is a snapshot of the river. {words.key(puzzle.start)} That is the start. The"
        f" goal is {words.state(puzzle.goal)}. A state that keeps the rule is called safe.",
        0,
        "scene",
    )
    if trace.outcome is not Outcome.HIDDEN:
        text = sentences(
            "A box is a safe state, and an arrow is a crossing.",
            "Its letters say who is aboard." if figure == "space" else "",
            "Green is the answer, which the search does not know yet." if trace.path else "",
        )
        yield Stop("The map of all states", text, 0, "figure")


def _queue(words: Words, trace: Trace, first: int) -> Iterator[Stop]:
    """`first` is the iteration that expands the start."""
    container, start = terms(trace.strategy), words.state(trace.puzzle.start)
    name, entry = container.name, container.entry
    plan = "every route of one crossing, then every route of two, and so on"
    like = "a line at a shop"
    if trace.newest_first:
        plan, like = "one route as far as it may go, and only then another", "a pile of plates"
    yield Stop(
        f"The {name}",
        f"The computer tries {plan}. That is {container.family} search. The states that it has"
        f" found, but not yet explored, are the frontier. They wait in a {name}, like {like}.",
        0,
        "queue",
    )
    added = trace.step(first).added
    move = trace.puzzle.start.move_to(added[0])
    yield Stop(
        "One iteration",
        f"An iteration is one round of the search. This one removes {start} from the {name} and"
        f" expands it, by trying each boatload: {words.move(move)} means {words.people(move)}. It"
        " drops any that break the rule.",
        first,
        "tried",
    )
    yield Stop(
        "Parents",
        f"The rest join the {name} at the {entry}: {count(len(added), 'state')}. The note “from"
        f" {start}” names a state's parent, the state that it came from.",
        first,
        "queue",
    )
    if trace.iterations > first:
        why = "was added last" if trace.newest_first else "was first in line"
        place = "ahead of" if trace.newest_first else "behind"
        yield Stop(
            container.discipline.capitalize(),
            f"{words.state(trace.step(first + 1).removed)} {why}, so it has just left from the"
            f" {container.front}. New states join at the {entry}, {place} any that are waiting.",
            first + 1,
            "queue",
        )


def _repeats(words: Words, trace: Trace) -> Iterator[Stop]:
    """The first iteration that could undo the crossing that led to it."""
    expanded = (
        number
        for number, node in enumerate(trace.removed, start=1)
        if trace.depths[node] == 1 and node not in trace.cut_off
    )
    number = next(expanded, None)
    if number is None or (number == trace.iterations and trace.path):
        return
    rule, step = repeat_rule(trace.strategy), trace.step(number)
    start = words.state(trace.puzzle.start)
    text = f"Every crossing can be undone: from {words.state(step.removed)}, one leads to {start}. "
    if trace.puzzle.start not in step.added:
        text += f"This search skips it, because {rule.why_skipped}. That saves doing work twice."
    else:
        skips = f"only {rule.skips}" if trace.repeat is Repeat.WAITING else rule.skips
        text += (
            f"This search {skips}, so it adds {start} a second time, marked ↻. That is work done"
            " twice. The enhanced search would remember it, and skip it."
        )
    yield Stop("Repeats", text, number, "queue")


def _limit(words: Words, trace: Trace) -> Iterator[Stop]:
    """The first node below the start that is cut off."""
    for number, node in enumerate(trace.removed, start=1):
        if node in trace.cut_off and trace.depths[node] > 0:
            text = (
                f"{words.state(trace.states[node])} is at the depth limit, {trace.depths[node]},"
                " so it is cut off: it adds nothing."
            )
            if trace.deepens:
                text += " When the stack is empty, a new run begins, with a limit one greater."
            yield Stop("The depth limit", text, number, "figure", "tree")
            return


def _depths(trace: Trace) -> Iterator[Stop]:
    """The latest of the first steps at which more than one depth is waiting."""
    for step in range(min(trace.iterations - 1, LATEST_DEPTH_STOP), 0, -1):
        depths = sorted({trace.depths[node] for node in trace.waiting(step)})
        if len(depths) < 2:
            continue
        tree = (
            f"Now look at iteration {step}. The tree joins each state to its parent. A state's"
            " depth is its crossings so far."
        )
        if trace.newest_first:
            text = (
                f"The blue states are the stack. It goes on from depth {depths[-1]}, while depth"
                f" {depths[0]} is still waiting."
            )
            yield Stop("Deep before wide", f"{tree} {text}", step, "figure", "tree")
        else:
            text = (
                f"The blue states are the queue: the rest of depth {depths[0]}, and behind them"
                f" depth {depths[1]}. So one depth is finished before the next begins."
            )
            yield Stop("Depth by depth", f"{tree} {text}", step, "figure", "tree")
        return


def _wave(words: Words, trace: Trace) -> Iterator[Stop]:
    step = (trace.iterations + 1) // 2
    if trace.newest_first or not step or not trace.waiting(step):
        return
    prey, hunters = (role.many for role in words.cast)
    yield Stop(
        "A wave",
        f"The grid places each state by its counts: {prey} across, and {hunters} down. Blue is the"
        " queue. It spreads like a wave from the start, at the top left, over the safe cells.",
        step,
        "figure",
        "grid",
    )


def _ending(words: Words, trace: Trace, result: Result) -> Iterator[Stop]:
    last = trace.iterations
    if not trace.path:
        if result.explanation:
            yield Stop(result.headline, result.explanation, last, "queue", "tree")
        return
    crossings = len(trace.path) - 1
    promises_shortest = trace.deepens or not trace.newest_first
    met = "generated" if trace.goal_test is GoalTest.GENERATED else "removed"
    yield Stop(
        "Why it is the shortest" if promises_shortest else "It need not be the shortest",
        f"In iteration {last:,} the goal, {words.state(trace.puzzle.goal)}, is {met} at depth"
        f" {crossings}. {why_shortest(trace)}",
        last,
        "figure",
        "tree",
    )
    yield Stop(
        "Reading the path back",
        "Each state has a note of its parent. Going from the goal to its parent, and on to that"
        " one's parent, leads back to the start: the green states.",
        last + crossings,
        "queue",
        "tree",
    )
    yield Stop(
        "The solution",
        f"Read from the start, those states are the solution: {count(crossings, 'crossing')}."
        " The river shows crossing 1, and the slider has the rest.",
        last + crossings + 1,
        "scene",
        "tree",
    )
