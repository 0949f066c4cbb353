"""The algorithm in words, in Python and in Java. All three have one outline, and light up alike."""

from itertools import pairwise
from typing import NamedTuple

from mc.course.settings import Settings
from mc.course.strategy import terms
from mc.frontier import STRATEGIES, Repeat

LANGUAGES = {"words": "Words", "python": "Python", "java": "Java"}
COSTS = (
    "Adding and removing take constant time. Looking through the {name} takes longer as it grows;"
    " looking in a set does not."
)
CALLS = {  # by container and language: how to make one, to remove from it and to add to it
    "queue": {
        "words": ("", "dequeue", "enqueue"),
        "python": ("queue = deque()", "popleft()", "append"),
        "java": ("Queue<Node> queue = new LinkedList<>();", "remove()", "add"),
    },
    "stack": {
        "words": ("", "pop", "push"),
        "python": ("stack = deque()", "pop()", "append"),
        "java": ("Deque<Node> stack = new ArrayDeque<>();", "pop()", "push"),
    },
}

# Each line in the three languages. Its key begins with the name by which the player lights it.
# In the code, a node equals another if it has the same state.
LINES = {
    "first-test": (
        "if the start is the goal: stop",
        "if start.is_goal(): return start.path()",
        "if (start.isGoal()) return start.path();",
    ),
    "limit": (
        "for each limit 0, 1, 2, …:",
        "for limit in count():",
        "for (int limit = 0; ; limit++)",
    ),
    "limit flag": ("", "was_cut = False", "boolean wasCut = false;"),
    "start new": ("", "{new}", "{new}"),
    "start": (
        "if the start is safe, add it to the {name}",
        "if start.is_safe(): {name}.{add}(start)",
        "if (start.isSafe()) {name}.{add}(start);",
    ),
    "start set": ("", "seen = set({name})", "Set<Node> seen = new HashSet<>({name});"),
    "while": ("while the {name} is not empty:", "while {name}:", "while (!{name}.isEmpty())"),
    "remove": (
        "remove the state at the {front}",
        "node = {name}.{remove}",
        "Node node = {name}.{remove};",
    ),
    "remove mark": ("", "seen.add(node)", "seen.add(node);"),
    "test": (
        "if it is the goal: stop",
        "if node.is_goal(): return node.path()",
        "if (node.isGoal()) return node.path();",
    ),
    "cut flag": ("", "was_cut |= node.depth == limit", "wasCut |= node.depth == limit;"),
    "cut": (
        "if its depth is {limit}: cut it off",
        "if node.depth == {limit}: continue",
        "if (node.depth == {limit}) continue;",
    ),
    "each": (
        "{otherwise}for each safe next state:",
        "for new in node.children():",
        "for (Node next : node.children())",
    ),
    "test early": (
        "if it is the goal: stop",
        "if new.is_goal(): return new.path()",
        "if (next.isGoal()) return next.path();",
    ),
    "unless WAITING": (
        "if it is not in the {name} now:",
        "if new not in {name}:",
        "if (!{name}.contains(next))",
    ),
    "unless EVER_ADDED": (
        "if it was never added:",
        "if new not in seen:",
        "if (!seen.contains(next))",
    ),
    "unless REMOVED": (
        "if it was never removed:",
        "if new not in seen:",
        "if (!seen.contains(next))",
    ),
    "unless ON_PATH": (
        "if it is not on the path to here:",
        "if new not in node.path():",
        "if (!node.path().contains(next))",
    ),
    "add": ("add it at the {entry}, with its parent", "{name}.{add}(new)", "{name}.{add}(next);"),
    "add mark": ("", "seen.add(new)", "seen.add(next);"),
    "give-up": (
        "if nothing was cut off: stop",
        "if not was_cut: return None",
        "if (!wasCut) return null;",
    ),
    "while over": ("", "", "return null;"),
    "path": ("follow the parents back from the goal", "", ""),
}


class Line(NamedTuple):
    names: str  # by which the player lights it
    depth: int
    text: str

    def __str__(self) -> str:
        return "  " * self.depth + self.text


def _outline(settings: Settings) -> list[tuple[int, str]]:
    """The lines that a search has, each with how deeply it is nested."""
    search, repeat = settings.search, STRATEGIES[settings.strategy].repeat
    has_set, checks = repeat in (Repeat.EVER_ADDED, Repeat.REMOVED), repeat is not Repeat.NOTHING
    run = 1 if search.deepens else 0
    lines = [
        (search.test_early, 0, "first-test"),
        (search.deepens, 0, "limit"),
        (search.deepens, run, "limit flag"),
        (True, run, "start new"),
        (True, run, "start"),
        (has_set, run, "start set"),
        (True, run, "while"),
        (True, run + 1, "remove"),
        (repeat is Repeat.REMOVED, run + 1, "remove mark"),
        (not search.test_early, run + 1, "test"),
        (search.deepens, run + 1, "cut flag"),
        (search.deepens or search.depth_limit is not None, run + 1, "cut"),
        (True, run + 1, "each"),
        (search.test_early, run + 2, "test early"),
        (checks, run + 2, f"unless {repeat.name}"),
        (True, run + 2 + checks, "add"),
        (repeat is Repeat.EVER_ADDED, run + 3, "add mark"),
        (True, run, "give-up" if search.deepens else "while over"),
        (True, 0, "path"),
    ]
    return [(depth, key) for is_there, depth, key in lines if is_there]


def listing(settings: Settings, language: str = "words") -> list[Line]:
    container, outline = terms(settings.strategy), _outline(settings)
    new, remove, add = CALLS[container.name][language]
    limit = "the limit" if language == "words" else "limit"
    blanks = container._asdict() | {"new": new, "remove": remove, "add": add}
    blanks["limit"] = limit if settings.depth_limit is None else settings.depth_limit
    blanks["otherwise"] = "else, " if any(key == "cut" for _, key in outline) else ""
    lines = []
    for depth, key in outline:
        if text := LINES[key][list(LANGUAGES).index(language)].format(**blanks):
            reads_the_path = "return" in text and ".path()" in text
            lines.append(Line(key.split()[0] + (" path" if reads_the_path else ""), depth, text))
    return _with_braces(lines) if language == "java" else lines


def _with_braces(lines: list[Line]) -> list[Line]:
    """Java needs them around a block of more than one statement."""
    result, opened = [], list[int]()
    for at, (line, following) in enumerate(pairwise([*lines, Line("", 0, "")])):
        depths = [other.depth for other in lines[at + 1 :]] + [0]
        end = next(place for place, depth in enumerate(depths) if depth <= line.depth)
        if depths[:end].count(line.depth + 1) > 1:
            opened.append(line.depth)
            line = line._replace(text=f"{line.text} {{")
        result.append(line)
        while opened and opened[-1] >= following.depth:
            result.append(Line("", opened.pop(), "}"))
    return result


def ends(container: str, language: str) -> tuple[str, str]:
    """The labels of a queue's two ends, or of a stack's."""
    _, remove, add = CALLS[container][language]
    if language != "words":
        remove, add = f"{container}.{remove}", f"{container}.{add}(…)"
    if container == "stack":
        return f"top: {add} and {remove}", "bottom"
    return f"front: {remove}", f"rear: {add}"
