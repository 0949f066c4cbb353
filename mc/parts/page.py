"""What a page gives back for an address."""

import hashlib
import json
import zlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from mc.course.link import View
from mc.parts.diagram.diagram import Diagram
from mc.parts.diagram.layers import route_layer
from mc.parts.header.header import Headline, header
from mc.parts.markup import render
from mc.space import Crossing
from mc.state import State

WORTH_COMPRESSING = 80_000  # bytes; unpacking makes a browser wait a frame or two
NAME_LENGTH = 16


class Figure:
    """A player or a diagram. It is large and seldom changes, so it is packed once and cached."""

    def __init__(self, data: dict[str, Any]) -> None:
        text = json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()
        self.name = hashlib.sha256(text).hexdigest()[:NAME_LENGTH]
        body = zlib.compress(text, level=1) if len(text) > WORTH_COMPRESSING else text
        self.packed = self.name.encode() + body


@dataclass(frozen=True)
class Page:
    view: View  # what the page made of the address, which is then spelled that way
    html: str
    figure: Figure | None = None
    extras: dict[str, Any] = field(default_factory=dict)  # for the page's script


def page_html(view: View, headline: Headline, **values: object) -> str:
    """Fill the template that is in the page's own folder."""
    name = view.page or "search"
    top = header(view, headline)
    return render(f"pages/{name}/page.html", name=name, header=top, view=view, **values)


def marks(
    diagram: Diagram, route: Collection[Crossing], state: State, targets: Iterable[State] = ()
) -> dict[str, Any]:
    """What to draw over a diagram: a route, one state, and on the grid that state's moves."""
    words = diagram.words
    drawn = {
        "route": route_layer(diagram, route, [state]),
        "state": words.state(state),
        "targets": [words.state(target) for target in targets],
    }
    return {"marks": drawn}
