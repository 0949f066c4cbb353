"""Small pieces of HTML that the player, the panels and the hand-outs share."""

from collections.abc import Iterable, Sequence
from html import escape

from mc.views.tables import Row


def tag(name: str, /, *inner: str, **attributes: object) -> str:
    """An element. Attribute values are escaped; `inner` is markup and never a user's text.

    >>> tag("b", "3,3,L", class_="chip", data_note="a & b", hidden=False)
    '<b class="chip" data-note="a &amp; b">3,3,L</b>'
    """
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    closing = "" if name in ("input", "meta") else f"</{name}>"
    return f"<{name}{written}>{''.join(inner)}{closing}"


def div(classes: str, *inner: str, **attributes: object) -> str:
    return tag("div", *inner, class_=classes, **attributes)


def card(classes: str, title: str, *inner: str) -> str:
    return div(f"card {classes}", tag("h2", title), *inner)


def button(label: str, action: str, **attributes: object) -> str:
    """A button. The script of a player or panel reports or performs its action."""
    return tag("button", label, type="button", data_action=action, **attributes)


def table(columns: Sequence[str], rows: Iterable[Row], **attributes: object) -> str:
    head = tag("tr", *(tag("th", escape(column), scope="col") for column in columns))
    body = (tag("tr", *(tag("td", escape(str(cell))) for cell in row)) for row in rows)
    return tag("table", tag("thead", head), tag("tbody", *body), **attributes)
