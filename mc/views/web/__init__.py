"""The scripts and styles that run in the browser. They show what Python recorded."""

import re
from importlib.resources import files

PLAYER_SCRIPTS = (
    "dom.js",
    "diagram.js",
    "keys.js",
    "timeline.js",
    "queue.js",
    "search.js",
    "player.js",
)
PLAYER_STYLES = ("base.css", "parts.css", "diagram.css", "player.css")
PANEL_SCRIPTS = ("dom.js", "diagram.js", "panel.js")
PANEL_STYLES = ("base.css", "parts.css", "diagram.css", "panel.css")


def bundle(*names: str) -> str:
    """Files joined into one text. Joined scripts share a scope, so their imports are dropped."""
    text = "\n".join(files(__name__).joinpath(name).read_text("utf-8") for name in names)
    return re.sub(r"^import .*\n", "", text, flags=re.MULTILINE)
