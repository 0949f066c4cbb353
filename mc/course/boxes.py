"""The cast and the move order can be typed. Each box has a parameter of its own.

It is read after the setting's own, so the setting in force stays until what was typed makes sense.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from mc.course.cast import CASTS, CLASSIC, Cast


def cast_texts(query: Mapping[str, str], _: Any) -> Iterator[tuple[str, str]]:
    """Emptying the box takes back one's own names, and leaves a ready cast alone."""
    cast, names = query.get("cast", ""), query.get("names")
    if cast and (names is None or names.strip() or cast.lower() in CASTS):
        yield "cast", cast
    if names and names.strip():
        yield "names", names.strip()


def order_texts(query: Mapping[str, str], view: Any) -> Iterator[tuple[str, str]]:
    """A link spells moves in M and C, and the box in the letters of the cast that was on screen."""
    if order := query.get("order"):
        yield "loads", _respelled(order.replace("-", ", "), CLASSIC.letters, view.cast)
    if "loads" in query:
        yield "loads", _respelled(query["loads"], query.get("letters", ""), view.cast)


def _respelled(moves: str, old_letters: str, cast: Cast) -> str:
    new_letters = dict(zip(old_letters, cast.letters, strict=False))
    return "".join(new_letters.get(letter, letter) for letter in moves.upper()).strip()
