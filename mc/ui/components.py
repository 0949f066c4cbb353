"""The two browser components: the player, and a panel of clickable markup."""

import json
import zlib
from collections.abc import Callable
from typing import NamedTuple

import streamlit as st

from mc.views import web
from mc.views.recording import Data

WORTH_COMPRESSING = 80_000  # bytes; unpacking makes a browser wait a frame or two

_player = st.components.v2.component(
    "player",
    html='<div class="mc"></div>',
    css=web.bundle(*web.PLAYER_STYLES),
    js=web.bundle(*web.PLAYER_SCRIPTS),
)
_panel = st.components.v2.component(
    "panel",
    html='<div class="mc"></div><p class="spoken" role="status"></p>',
    css=web.bundle(*web.PANEL_STYLES),
    js=web.bundle(*web.PANEL_SCRIPTS),
)


class Marks(NamedTuple):
    """What to draw on the page's diagram."""

    route: str
    state: str


def pack(data: Data) -> bytes:
    """Data for a component. Streamlit passes bytes on as they are, so they can be cached."""
    text = json.dumps(data, separators=(",", ":")).encode()
    return zlib.compress(text, level=1) if len(text) > WORTH_COMPRESSING else text


def pack_panel(html: str, spoken: str = "", marks: Marks | None = None) -> bytes:
    return pack({"html": html, "spoken": spoken, "marks": marks._asdict() if marks else None})


def player(packed: bytes, key: str) -> None:
    _player(data=packed, key=key)


def panel(packed: bytes, key: str, on_click: Callable[[str], None] | None = None) -> None:
    """Show a panel. `on_click` gets each click's action once, in order, before the next run."""

    handled = f"{key}_handled"

    def report() -> None:
        for number, action in st.session_state[key].get("clicks") or []:
            if on_click and number > st.session_state.get(handled, 0):
                st.session_state[handled] = number
                on_click(action)

    # After a server restart, the browser still lists clicks that the link already reflects.
    if clicks := _panel(data=packed, key=key, on_clicks_change=report).get("clicks"):
        st.session_state.setdefault(handled, clicks[-1][0])
