"""States with labelled counts: `M=3 C=2 boat=left`, `Left: 3M 2C  Right: 0M 1C`."""

import re
from collections.abc import Iterator

from mc.exercises.notations.found import (
    CANNIBAL,
    LONE_COUNT,
    MARKS,
    MISSIONARY,
    NUMBER,
    SIDE,
    VERB,
    Pair,
    Sighting,
    States,
)
from mc.exercises.text import Line, parse

_WHO = f"({MISSIONARY}|{CANNIBAL})"
_BANK = rf"(?:[ _]?{SIDE})?"
COUNT = re.compile(
    rf"(?<![a-z])(?:{SIDE}_?)?{_WHO}{_BANK}['\"]? ?[=:]? ?({NUMBER})(?![0-9])"  # M=3, left_m: 3
    rf"|(?<![0-9.])({NUMBER}) ?{_WHO}(?![a-z])(?! ?[=:] ?\d)"  # 3M, 3 missionaries
)
_FILLER = r"(?:[\W_]{0,4}(?:is|now|on|at|the|side|bank|position|pos|location)){0,4}[\W_]{0,5}?"
_BOAT = re.compile(
    rf"(?<![a-z])(?:boat|b|side){_FILLER}({SIDE}|true|false|[012])\b(?! ?{_WHO}\b(?! ?[=:]))"
)
_LAST_SIDE = re.compile(rf"[ ,;]['\"]?({SIDE})\W{{0,3}}$")
_MOVING = re.compile(rf"\b(?:{VERB}|to)\b|->|<-|→|←")
_PART = re.compile(rf"\W{{0,4}}({SIDE}|boat|{MISSIONARY}|{CANNIBAL})\b")


def find(lines: list[Line]) -> Iterator[States]:
    parsed = list(parse(_joined(lines), lambda text: (*counts(text), _marks(text))))
    for banks, name in ((2, "both banks"), (1, "one bank")):
        seen = []
        for line, (missionaries, cannibals, marks) in parsed:
            if len(marks) > 1 and len(missionaries) == len(cannibals) == len(marks) * banks:
                chain = marks  # several states on one line
            elif min(len(missionaries), len(cannibals)) >= banks and (marks or banks == 2):
                chain = marks[:1] or [""]
            else:
                continue
            # Counts that come before the state's own describe the move that led to it.
            last = -len(chain) * banks
            pairs: Iterator[Pair] = zip(missionaries[last:], cannibals[last:], strict=True)
            for mark in chain:
                seen.append(
                    Sighting(line, next(pairs), next(pairs) if banks == 2 else None, mark or None)
                )
        yield States(f"labelled counts for {name}", seen, labelled=True)


def counts(text: str) -> tuple[list[int], list[int]]:
    """Every labelled number of missionaries, and of cannibals."""
    found: dict[str, list[int]] = {"m": [], "c": []}
    for label, number, number_first, label_after in COUNT.findall(text):
        found[(label or label_after)[0]].append(int(number or number_first))
    return found["m"], found["c"]


def _marks(text: str) -> list[str]:
    if marks := [MARKS[found[1]] for found in _BOAT.finditer(text)]:
        return marks
    last = _LAST_SIDE.search(text)
    return [MARKS[last[1]]] if last and not _MOVING.search(text) else []


def _joined(lines: list[Line]) -> list[Line]:
    """Join a state that is spread over lines, as in "Left: … / Right: … / Boat: …"."""
    joined: list[Line] = []
    parts: set[str] = set()
    for line in lines:
        part = _PART.match(line.body)
        if part and parts and part[1] not in parts and not _is_whole(joined[-1].body, line.body):
            first = joined[-1]
            text, body = f"{first.text} / {line.text}", f"{first.body} ; {line.body}"
            joined[-1] = Line(first.number, text, body, first.spread + 1)
            parts.add(part[1])
        else:
            joined.append(line)
            parts = {part[1]} if part else set()
    return joined


def _is_whole(before: str, text: str) -> bool:
    """Whether a line stands on its own: it is a move, or it repeats what a whole state said."""
    if _MOVING.search(before + " " + text):
        return True
    again = _BOAT.search(text) or (LONE_COUNT.fullmatch(text) and all(counts(before)))
    return bool(again and _BOAT.search(before))
