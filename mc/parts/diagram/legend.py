"""What each colour means. These looks serve files; on a page, the style sheets take over."""

from typing import NamedTuple

INK, GREY, GREEN, RED = "#0f172a", "#64748b", "#047857", "#b91c1c"
BLUE, AMBER = "#1d4ed8", "#92400e"
WAVE = "#8fbdfb"  # a waiting state, in a grid that is seen from afar


class Key(NamedTuple):
    text: str
    look: dict[str, str]


def _key(text: str, fill: str, line: str, ink: str = INK, **more: str) -> Key:
    return Key(text, {"fillcolor": fill, "color": line, "fontcolor": ink, **more})


LEGEND = {
    "current": _key("removed now", "#fbbf24", "#92400e"),
    "focus": _key("this step", "#fbbf24", "#92400e"),
    "chosen": _key("chosen", "#fbbf24", "#92400e"),
    "here": _key("you are here", "#fbbf24", "#92400e"),
    "new": _key("just added", BLUE, BLUE, "white"),
    "waiting": _key("waiting", "#dbeafe", BLUE),
    "done": _key("removed earlier", "#d5dbe4", "#d5dbe4"),
    "wasted": _key("removed again", "#f1f5f9", "#cbd5e1", "#475569"),
    "cut": _key("cut off", "#f3e8ff", "#7e22ce"),
    "shaded": _key("unsafe", "#fde8e8", "#fde8e8"),
    "unreachable": _key("unreachable", "white", GREY, GREY, style="rounded,dashed,filled"),
    "unsafe": _key("unsafe", "#fef2f2", RED, RED, style="dotted,filled"),
    "dead-end": _key("dead end", "#f3e8ff", "#7e22ce", shape="octagon", style="bold,filled"),
    "path": _key("on the path", "#d1fae5", GREEN),
    "solution": _key("solution", GREEN, GREEN, "white", shape="rarrow", style="filled"),
    "way": _key("its parents", AMBER, AMBER, "white"),
    "moves": _key("its moves", AMBER, AMBER, "white", shape="rarrow", style="filled"),
    "route": _key("your route", GREEN, GREEN, "white", shape="rarrow", style="filled"),
}


def keys(*kinds: str) -> list[tuple[str, str]]:
    return [(kind, LEGEND[kind].text) for kind in kinds]
