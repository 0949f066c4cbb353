"""The algorithm in words, in Python and in Java. `code.txt` has the lines of all three."""

from importlib.resources import files
from string import Template
from typing import NamedTuple

from mc.course.settings import Settings
from mc.course.strategy import repeat_rule, terms
from mc.frontier import STRATEGIES, Repeat

LANGUAGES = {"words": "Words", "python": "Python", "java": "Java"}
CALLS = {  # by container and language: how to remove from it, and how to add to it
    "queue": {
        "words": ("dequeue", "enqueue"),
        "python": ("popleft()", "append"),
        "java": ("remove()", "add"),
    },
    "stack": {"words": ("pop", "push"), "python": ("pop()", "append"), "java": ("pop()", "push")},
}
TABLES = files("mc.course").joinpath("code.txt").read_text("utf-8")


class Line(NamedTuple):
    names: str  # by which the player lights it
    text: str

    def __str__(self) -> str:
        return self.text


def listing(settings: Settings, language: str = "words") -> list[Line]:
    search, container = settings.search, terms(settings.strategy)
    repeat = STRATEGIES[settings.strategy].repeat
    is_limited = search.deepens or search.depth_limit is not None
    facts = {"", container.name, repeat.name, "early" if search.test_early else "late"}
    facts.add("deepens" if search.deepens else "one-run")
    facts.add("limited" if is_limited else "")
    facts.add("checks" if repeat is not Repeat.NOTHING else "")
    facts.add("has-set" if repeat in (Repeat.EVER_ADDED, Repeat.REMOVED) else "")

    remove, add = CALLS[container.name][language]
    blanks = container._asdict() | {
        "remove": remove,
        "add": add,
        "limit": "limit" if search.depth_limit is None else search.depth_limit,
        "the_limit": "the limit" if search.depth_limit is None else search.depth_limit,
        "otherwise": "else, " if is_limited else "",
        "is_new": repeat_rule(settings.strategy).is_new,
        "memory": {Repeat.WAITING: container.name, Repeat.ON_PATH: "node.path()"}.get(
            repeat, "seen"
        ),
        "inset": "  " if "checks" in facts else "",
        "brace": " {" if repeat is Repeat.EVER_ADDED else "",
    }
    lines = []
    for row in TABLES.split(f"[{language}]\n")[1].split("\n\n")[0].splitlines():
        names, fact, text = row.split("| ", maxsplit=2)
        if fact.strip() in facts:
            shown = text if search.deepens else text.removeprefix("  ")  # there is no outer loop
            lines.append(Line(names.strip(), Template(shown).substitute(blanks)))
    return lines


def ends(container: str, language: str) -> tuple[str, str]:
    """The labels of a queue's two ends, or of a stack's."""
    remove, add = CALLS[container][language]
    if language != "words":
        remove, add = f"{container}.{remove}", f"{container}.{add}(…)"
    if container == "stack":
        return f"top: {add} and {remove}", "bottom"
    return f"front: {remove}", f"rear: {add}"
