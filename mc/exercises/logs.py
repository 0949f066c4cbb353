"""Programs log removals, additions and whole queues. Narrow a text to the part asked for."""

import re
from collections.abc import Iterator

from mc.exercises.notations.headers import SEPARATORS, cells
from mc.exercises.text import Line

_REMOVING = re.compile(
    r"\b(?:dequeu|remov|pop|expand|explor|processing|visiting|current)[a-z]*"
    r"(?: (?:from|off)(?: (?:of|the|front|top|queue|stack|frontier)\b)*)?"
)
_ADDING = r"add|enqueu|push|child|successor|neighbo|generat"
_OTHER_NEWS = rf"\b(?:{_ADDING}|queue|stack|frontier|skip|visited|seen|parent)"
_GOAL = re.compile(r"\W*(?:found |reached )?(?:the )?goal(?! test| check|\?)")
_LOGGING = re.compile(rf"^\D*\b(?:dequeu|pop|expand|explor|visit|queue|frontier|{_ADDING})")


def narrowings(lines: list[Line]) -> Iterator[list[Line]]:
    """The text with only its removals left in: those that it names, or else all but additions."""
    naming = sum(bool(_REMOVING.search(line.body)) for line in lines)
    if naming:
        # On a line of its own, a state's arrow leads to its children, not to the next removal.
        end = re.compile(_OTHER_NEWS + (r"|(?<=[\dlr)\]]) ?(?:[-=]>|→)" if naming > 1 else ""))
        yield list(_named_removals(lines, end))
    yield from _without(re.compile(rf"\b(?:{_ADDING})"), lines)


def without_log(lines: list[Line]) -> Iterator[list[Line]]:
    """The text without the search's log, if it has one. What is left may be the solution."""
    return _without(_LOGGING, lines)


def _without(words: re.Pattern[str], lines: list[Line]) -> Iterator[list[Line]]:
    kept = [line._replace(body="") if words.search(line.body) else line for line in lines]
    if kept != lines:
        yield kept


def _named_removals(lines: list[Line], end: re.Pattern[str]) -> Iterator[Line]:
    column: tuple[str, int] | None = None
    for line in lines:
        if column:
            body = "".join(cells(line, column[0])[column[1] :][:1])
        else:
            before, *parts = _REMOVING.split(line.body)
            if parts and not any(parts):
                parts = [before]  # "3,3,L dequeued"
            elif not parts and _GOAL.match(before):
                parts = [before]  # some programs announce the last removal differently
            body = " ".join(end.split(part, maxsplit=1)[0] for part in parts)
            for mark in SEPARATORS if parts else "":
                if len(names := cells(line, mark)) > 1 and "removed" in names:
                    column = mark, names.index("removed")
        yield line._replace(body=body)
