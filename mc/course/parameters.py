"""How a parameter of a link is declared, read and written."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import field
from typing import Any, NamedTuple
from urllib.parse import urlencode

from mc.course.cast import parse_move
from mc.state import Move

# It gets the text, and the view as far as that has been read. It raises ValueError, with why.
Read = Callable[[str, Any], Any]
# It gets the link and that view. It gives each text that is to be read, with its name in the link.
Texts = Callable[[Mapping[str, str], Any], Iterable[tuple[str, str]]]


class Parameter(NamedTuple):
    read: Read
    called: str = ""  # with a name, a bad value is pointed out; without, it is dropped
    outdated_by: tuple[str, ...] = ()  # a change to one of these takes it out of the link
    is_live: bool = False  # the player shows it without asking the server
    is_work: bool = False  # it is part of a game or a round
    is_sticky: bool = False  # the link to its page leads back to it
    texts: Texts | None = None  # if there is more to read than the text under its own name


def parameter(default: object, read: Read, **about: Any) -> Any:
    """A field of a view, which is a parameter of its link under the same name."""
    return field(default=default, metadata={"parameter": Parameter(read, **about)})


def whole(least: int = 0, most: int = 10**9) -> Read:
    def read(text: str, _: object) -> int:
        with suppress(ValueError):
            if least <= (number := int(text.replace(",", ""))) <= most:
                return number
        raise ValueError(f"it must be a whole number from {least} to {most:,}")

    return read


def one_of(names: Iterable[str]) -> Read:
    def read(text: str, _: object) -> str:
        for name in names:
            if name == text.lower():
                return name
        raise ValueError(f"it must be one of {', '.join(names)}")

    return read


def several(read_one: Read) -> Read:
    return lambda text, view: tuple(read_one(part, view) for part in text.split("-"))


def flag(text: str, _: object) -> bool:
    return text.lower() == "true"


def any_text(text: str, _: object) -> str:
    return text


def clicks(text: str, _: object) -> tuple[str, ...]:
    return tuple(text.split())


def moves(text: str, _: object) -> tuple[Move, ...]:
    """As many moves as can be read, from the first."""
    found = []
    for name in text.split("-"):
        if not name or name.strip("MCmc"):
            break
        found.append(parse_move(name))
    return tuple(found)


def write(value: object) -> str:
    if value is None or value is False:
        return ""
    if value is True:
        return "true"
    return "-".join(map(str, value)) if type(value) is tuple else str(value)


def change(**values: object) -> str:
    """What a control does to the link, as a query. An empty value takes its parameter out."""
    return urlencode({name: write(value) for name, value in values.items()})
