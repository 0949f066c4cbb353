"""Moves: `MC, M, CC`, `1m2c`, `<-- C`, `send 2 cannibals to the right`."""

import re
from functools import cache, partial

from mc.exercises.notations.found import LONE_COUNT, SIDE, SIDES, VERB, Trip
from mc.exercises.notations.labels import COUNT, counts
from mc.exercises.text import Line, parse
from mc.people import Move

_LETTERS = re.compile(r"\b[mc]+\b")
_ARROW = r"[-=]>|→|⇒|<[-=]|←|⇐"
_DIRECTION = re.compile(
    rf"\b(?:{SIDE} ?(?:bank )?(?:to|-{{1,3}}>|→) ?(?:the )?)?(from (?:the )?)?({SIDE})(?:ward)?\b"
    rf"|({_ARROW}|\bback\b|\breturns?\b|\bover\b|\bacross\b|\bforward\b)"
)
_FILLER = re.compile(rf"\b(?:{VERB}|and|the|boat|with|from|to|bank|side|shore)\b")
_LABEL = re.compile(r"(?:solution|moves?|path|plan|actions?|answer|route|result) ?[:=]")
_BRACKETS = re.compile(r"[(\[][^()\[\]]{1,60}[)\]]")
_BREAK = re.compile(rf"[,;]|{_ARROW}")


def find_trips(lines: list[Line]) -> list[Trip]:
    bodies = [(line, body) for line, body in parse(lines, _only_moves) if body]
    if bodies and _is_heading([body for _, body in bodies]):
        del bodies[0]
    one_a_line = _one_a_line({body for _, body in bodies}, len(bodies))
    moves_in = cache(partial(_moves_in, one_a_line=one_a_line))
    return [Trip(line, *move) for line, body in bodies for move in moves_in(body)]


def _moves_in(text: str, one_a_line: bool) -> list[tuple[Move, str | None]]:
    """A line's moves, each with the side that it heads for. Empty, if any is unclear."""
    moves = list(map(cache(_move), [text] if one_a_line else _pieces(text)))
    towards: list[str | None] = [*directions(text)]
    if len(moves) == 1:
        towards = towards[-1:] or [None]
    elif len(set(towards)) < 2:  # arrows that all point one way only link the moves
        towards = [None] * len(moves)
    if len(towards) != len(moves) or not all(moves):
        return []
    return [(move, way) for move, way in zip(moves, towards, strict=True) if move]


def directions(text: str) -> list[str]:
    """The side, "l" or "r", that each arrow or phrase of direction points to."""
    found = []
    for away, side, arrow in _DIRECTION.findall(text):
        leftward = SIDES[side] == "l" if side else arrow.startswith(("<", "←", "⇐", "b", "r"))
        found.append("l" if leftward != bool(away) else "r")
    return found


def _only_moves(text: str) -> str:
    """The text after any label, if it holds moves and no word that we do not know."""
    if LONE_COUNT.fullmatch(text):
        return ""
    label = _LABEL.match(text)
    text = text[label.end() :] if label else text
    people = COUNT if COUNT.search(text) else _LETTERS
    rest = _FILLER.sub("", _DIRECTION.sub("", people.sub(" ", text)))
    is_bank = re.match(rf"\W?{SIDE}(?: \w+)? ?[:(]", text) or re.search(
        r"[|~&]|boat ?[=:] ?\D", text
    )
    return text if people.search(text) and not is_bank and not re.search(r"[^\W_]", rest) else ""


def _is_heading(bodies: list[str]) -> bool:
    """Whether a first `M and C` is a heading: it names the boat, or later moves differ."""
    if sorted(_LETTERS.findall(bodies[0])) != ["c", "m"] or COUNT.search(bodies[0]):
        return False
    if re.fullmatch(r"\W*[mc]\W+[mc]\W+(?:boat|side)\W*", bodies[0]):
        return True
    return any(COUNT.search(body) or re.search(r"\b[mc]{2,}\b", body) for body in bodies[1:])


def _one_a_line(bodies: set[str], lines: int) -> bool:
    """Whether `1M, 1C` or `M C` on a line is one move, as opposed to two."""
    letters = [_LETTERS.findall(body) for body in bodies if not COUNT.search(body)]
    spelled_out = all(len(word) == 1 for words in letters for word in words)
    one_word = all(len(words) == 1 for words in letters)
    return all(map(_move, bodies)) and (one_word or (spelled_out and lines > 1))


def _pieces(text: str) -> list[str]:
    """The moves of a line that may hold several."""
    if not COUNT.search(text):
        return _LETTERS.findall(text)
    if len(groups := _BRACKETS.findall(text)) > 1:
        return groups
    pieces = [piece for piece in _BREAK.split(text) if COUNT.search(piece)]
    if len(pieces) == 1 and not _move(text):
        return [word for word in text.split() if word[-1].isalnum()]
    return pieces


def _move(text: str) -> Move | None:
    missionaries, cannibals = counts(text)
    if not missionaries and not cannibals:
        letters = "".join(_LETTERS.findall(text))
        return Move(letters.count("m"), letters.count("c")) if letters else None
    if len(missionaries) > 1 or len(cannibals) > 1:
        return None
    return Move(abs(sum(missionaries)), abs(sum(cannibals)))
