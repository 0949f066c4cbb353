"""The Search page's own parameters."""

from dataclasses import dataclass

from mc.course.code import LANGUAGES
from mc.course.link import BORROWED_SEARCH, BorrowingView
from mc.course.parameters import flag, one_of, parameter, several, whole
from mc.parts.player.player import PANELS


@dataclass(frozen=True)
class SearchView(BorrowingView):
    is_about_one_search = True

    step: int | None = parameter(None, whole(), outdated_by=BORROWED_SEARCH, is_live=True)
    line: int | None = parameter(None, whole(), is_live=True)
    view: str = parameter("", one_of(["space", "grid", "tree", "both"]), is_live=True)
    code: str = parameter("words", one_of(LANGUAGES), is_live=True)
    present: bool = parameter(False, flag, is_live=True)
    off: tuple[str, ...] = parameter((), several(one_of(PANELS)), is_live=True)
    history: bool = parameter(False, flag)
