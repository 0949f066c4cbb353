"""What Compare says about two searches, and about a mistake."""

from mc.bugs import Bug
from mc.course.words import Words, count, listed
from mc.frontier import Repeat
from mc.pages.compare.difference import Difference, illegal_crossing
from mc.state import State
from mc.trace import MOST_ADDED, Outcome, Trace

MOST_NAMED = 3  # states


def parting(words: Words, left: Trace, right: Trace, difference: Difference | None) -> str:
    if words.puzzle.is_lost:
        return f"{words.lost} No search runs."
    if difference is None and left.has_ended and right.has_ended:
        return "These two hold the same states, in the same order, from start to end."
    if difference is None:
        shown = count(min(left.iterations, right.iterations), "iteration")
        return f"These two are alike for the {shown} that can be shown of both."
    step, missing, extra = difference
    if step > min(left.iterations, right.iterations):
        ended = "first" if left.iterations < right.iterations else "second"
        return f"The two are alike until the {ended} one ends, after iteration {step - 1:,}."
    differences = []
    if extra:
        differences.append(f"has {_named(words, right, extra, left.queue(step))} too")
    if missing:
        differences.append(f"lacks {_named(words, left, missing, right.queue(step))}")
    if not differences and left.queue(step) == right.queue(step):
        return f"The two are alike until iteration {step:,}, where only one of them stops."
    how = " and ".join(differences) or "will remove them in another order"
    return f"The searches first differ after iteration {step:,}: the second {how}."


def _named(words: Words, trace: Trace, nodes: list[int], others: list[State]) -> str:
    """A state that the other queue holds too differs only in its number of copies."""
    names = [
        f"{'a second copy of ' if state in others else ''}{words.state(state)}"
        for state in (trace.states[node] for node in nodes)
    ]
    return listed(names, MOST_NAMED, " and ")


def other_choice(one: Trace, other: Trace) -> str:
    if not (one.path and other.path):
        return "That is a choice that courses make, and no mistake."
    return (
        f"That is a choice that courses make, and no mistake. It finds"
        f" {count(other.crossings or 0, 'crossing')} in {count(other.iterations, 'iteration')},"
        f" against {one.crossings} in {one.iterations:,}."
    )


def consequence(words: Words, bug: Bug, right: Trace, wrong: Trace, is_a_fault: bool) -> str:
    """What comes of a mistake in the end."""
    ending = _ending(words, bug, right, wrong)
    if is_a_fault or not wrong.has_ended:
        return ending
    is_slower = right.has_ended and wrong.iterations > right.iterations
    right_still = "It is still a right breadth-first search here"
    return f"{right_still}{', and only wastes work' if is_slower else ''}. {ending}"


def _ending(words: Words, bug: Bug, right: Trace, wrong: Trace) -> str:
    iterations = count(wrong.iterations, "iteration")
    match wrong.outcome:
        case Outcome.HIDDEN | Outcome.UNSAFE_START:
            return ""
        case Outcome.SOLVED:
            return _about_its_path(words, right, wrong)
        case Outcome.REPEATS:
            return f"It never ends: after iteration {wrong.iterations:,} it is going in a circle."
        case Outcome.STOPPED if _cannot_end(bug, wrong):
            return "It never ends: there is no solution, and every move can be undone."
        case Outcome.STOPPED:
            return f"It is still going when it is stopped, after adding over {MOST_ADDED:,} states."
        case Outcome.CUTOFF:
            return f"It ends after {iterations}, without a path within the depth limit."
    if wrong.shortest:
        crossings = count(len(wrong.shortest) - 1, "crossing")
        return f"After {iterations} it gives a false “no solution”: there is one, in {crossings}."
    return f"It rightly finds no solution, in {iterations}{_against(right)}."


def _cannot_end(bug: Bug, wrong: Trace) -> bool:
    if bug.changes_the_rules:
        return False  # under other rules there may be a way to the goal, or no way back
    has_limit = wrong.deepens or wrong.depth_limit is not None
    return wrong.repeat is Repeat.NOTHING and not has_limit and not wrong.shortest


def _about_its_path(words: Words, right: Trace, wrong: Trace) -> str:
    crossings = count(wrong.crossings or 0, "crossing")
    if wrong.path and (number := illegal_crossing(wrong)):
        here, there = wrong.path[number - 1 : number + 1]
        return (
            f"It finds {crossings}, but crossing {number}, from {words.state(here)} to"
            f" {words.state(there)}, is illegal. {words.objection(here, there)}."
        )
    if right.path and len(wrong.path or []) > len(right.path):
        return f"It finds a longer path: {crossings} in place of {right.crossings}."
    iterations = count(wrong.iterations, "iteration")
    return f"It still finds a legal path of {crossings}, in {iterations}{_against(right)}."


def _against(right: Trace) -> str:
    has_ended = right.outcome in (Outcome.SOLVED, Outcome.EXHAUSTED)
    return f", against {right.iterations:,} without the mistake" if has_ended else ""
