"""The app: which page an address asks for, and how that page gets to the browser."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from mc.course.link import View
from mc.course.words import Words
from mc.pages.check import page as check
from mc.pages.check.view import CheckView
from mc.pages.compare import page as compare
from mc.pages.compare.view import CompareView
from mc.pages.play import page as play
from mc.pages.play.view import PlayView
from mc.pages.predict import page as predict
from mc.pages.predict.view import PredictView
from mc.pages.search import page as search
from mc.pages.search.view import SearchView
from mc.pages.space import page as space
from mc.pages.space.view import SpaceView
from mc.parts.markup import bundle
from mc.parts.page import Page

PAGES: dict[str, tuple[type[View], Callable[..., Page]]] = {
    "": (SearchView, search.show),
    "space": (SpaceView, space.show),
    "compare": (CompareView, compare.show),
    "play": (PlayView, play.show),
    "predict": (PredictView, predict.show),
    "check": (CheckView, check.show),
}

# The screen never changes, so it is sent once. What it is to show reaches it in two parcels.
_screen = st.components.v2.component(
    "screen",
    html='<div class="mc"></div><p class="spoken" role="status"></p>',
    css=bundle("app.css"),
    js=bundle("app.js"),
)
_figure, _answer = (
    st.components.v2.component(name, js=bundle("parts/browser/parcel.js"))
    for name in ("figure", "answer")
)


def main() -> None:
    # Streamlit is told the pages' paths, so that it serves them. They are all drawn below.
    pages = [
        st.Page(lambda: None, title=path or "search", url_path=path or None, default=not path)
        for path in PAGES
    ]
    path = st.navigation(pages, position="hidden").url_path
    query = st.query_params.to_dict()
    kind, show = PAGES[path]
    view = kind.parse(query)
    st.set_page_config(Words(view.settings).title, layout="wide")
    screen = _screen(key="screen", on_entry_change=lambda: None)

    page = show(view, screen.get("entry")) if path == "check" else show(view)
    answer = {
        "page": path,
        "html": page.html,
        "figure": page.figure and page.figure.name,
        "asked": f"./{path}?{urlencode(query)}",
        "means": page.view.link,
    }
    _answer(data=answer | _rules(page.view) | page.extras, key="answer")
    if page.figure:
        _figure(data=page.figure.packed, key="figure")


def _rules(view: View) -> dict[str, Any]:
    """What the page has declared about its parameters, for the controls to follow."""
    declared = view.parameters()
    return {
        "own": [name for name in declared if name not in View.parameters()],
        "live": [name for name, one in declared.items() if one.is_live],
        "sticky": [name for name, one in declared.items() if one.is_sticky],
        "outdatedBy": {name: one.outdated_by for name, one in declared.items() if one.outdated_by},
        "noWayBack": [path for path, (kind, _) in PAGES.items() if not kind.can_be_undone],
        "work": view.work(),
    }
