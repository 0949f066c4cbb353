"""A strategy in words: its name, its container and its repeat rule."""

from typing import NamedTuple

from mc.frontier import STRATEGIES, Repeat
from mc.trace import Trace

ANY_SEARCH = "any"  # to accept in place of a strategy: every right breadth-first search


class Terms(NamedTuple):
    """What a strategy calls its container and its ends."""

    name: str
    front: str  # where states are removed
    back: str  # the other end
    entry: str  # where states are added
    discipline: str
    family: str


QUEUE = Terms("queue", "front", "rear", "rear", "first in, first out", "breadth-first")
STACK = Terms("stack", "top", "bottom", "top", "last in, first out", "depth-first")


def terms(strategy: str) -> Terms:
    return STACK if STRATEGIES[strategy].newest_first else QUEUE


def terms_of(trace: Trace) -> Terms:
    """By what a search did, which a mistake may have changed."""
    return STACK if trace.newest_first else QUEUE


def label(strategy: str) -> str:
    """A strategy's entry in a list of them."""
    own = {"path": "Depth-first, path checking", "deepening": "Iterative deepening"}
    return own.get(strategy, f"{terms(strategy).family.capitalize()}, {strategy}")


def called(strategy: str, depth_limit: int | None = None) -> str:
    """A strategy in a sentence, such as "the enhanced search"."""
    name = "path-checking" if strategy == "path" else strategy
    limit = "" if depth_limit is None else f" to depth {depth_limit:,}"
    return f"the {name} search{limit}"


def forgets(strategy: str) -> bool:
    """Whether it keeps no memory of what it has removed, and so cannot end without a solution."""
    return STRATEGIES[strategy].repeat in (Repeat.WAITING, Repeat.NOTHING)


class RepeatRule(NamedTuple):
    skips: str
    is_new: str  # in the algorithm, after "if it"
    why_skipped: str
    why_again: str  # why a state that was added before is not skipped
    memory: str  # the heading over what it remembers, or a sentence if that is nothing


REPEAT_RULES = {
    Repeat.WAITING: RepeatRule(
        "skips states in the {} now",
        "is not in the {} now",
        "it is in the {} now",
        "its earlier copy has left the {}",
        "No set of past states: it forgets a state once it leaves the {}.",
    ),
    Repeat.EVER_ADDED: RepeatRule(
        "skips states ever added",
        "was never added",
        "it was added before",
        "",
        "Ever added",
    ),
    Repeat.REMOVED: RepeatRule(
        "skips states already removed",
        "was never removed",
        "it was removed before",
        "no copy of it has been removed yet",
        "Removed so far",
    ),
    Repeat.ON_PATH: RepeatRule(
        "skips states on the path to the one just removed",
        "is not on the path to here",
        "it is on the path to here",
        "it is not on the path to here",
        "Path to here",
    ),
    Repeat.NOTHING: RepeatRule(
        "skips nothing",
        "",
        "",
        "repeats are not checked",
        "No set of past states: it never looks for repeats.",
    ),
}


def repeat_rule(strategy: str) -> RepeatRule:
    name, rule = terms(strategy).name, REPEAT_RULES[STRATEGIES[strategy].repeat]
    return RepeatRule(*(text.format(name) for text in rule))
