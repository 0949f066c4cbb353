"""The Search page as one file."""

from mc.course.result import result
from mc.course.settings import Settings
from mc.course.strategy import called
from mc.course.tables import path_table
from mc.course.words import Words
from mc.parts.diagram.diagram import Diagram
from mc.parts.markup import render
from mc.parts.player.player import search_player
from mc.space import Space
from mc.trace import Trace


def player_file(settings: Settings, trace: Trace, figure: str = "") -> str:
    """It opens with this figure, or else the usual one."""
    words, told, space = Words(settings), result(settings, trace), Space(settings.puzzle)
    columns, grid = (Diagram(words, space, name) for name in ("space", "grid"))
    data = search_player(settings, trace, columns, grid, is_served=False)
    return render(
        "handouts/player.html",
        title=f"{words.setup}: {called(trace.strategy, trace.depth_limit)}",
        result=told,
        path=path_table(words, trace.path or []),
        data=data | ({"opensWith": figure} if figure else {}),
    )
