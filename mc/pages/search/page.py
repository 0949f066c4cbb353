"""The player, and below it the path and the history as pandas tables."""

from dataclasses import replace

import pandas as pd
from markupsafe import Markup

from mc.course.result import result
from mc.course.settings import Settings
from mc.course.strategy import terms
from mc.course.tables import Table, history_table, path_table
from mc.course.words import Words
from mc.pages.search.view import SearchView
from mc.parts import cached
from mc.parts.header.header import Headline
from mc.parts.page import Figure, Page, page_html
from mc.parts.player.player import search_player
from mc.parts.player.replay import last_step
from mc.trace import Outcome

MOST_HISTORY_ROWS = 200  # the first and the last; the CSV file has them all
TONES = {Outcome.SOLVED: "good", Outcome.CUTOFF: "", Outcome.STOPPED: "", Outcome.HIDDEN: ""}


def show(view: SearchView) -> Page:
    settings = view.settings
    trace = cached.trace(settings, hide=False)  # a hidden step stays, to be shown later
    if (view.step or 0) > last_step(trace):
        view = replace(view, step=None)
    html = _html(view.without_live())
    return Page(view, html, _player(settings))


@cached.keep(64)
def _player(settings: Settings) -> Figure:
    columns, grid = (cached.diagram(settings, figure) for figure in ("space", "grid"))
    return Figure(search_player(settings, cached.trace(settings), columns, grid))


@cached.keep(64, SearchView)
def _html(view: SearchView) -> str:
    settings = view.settings
    words, trace = Words(settings), cached.trace(settings)
    told, has_run = result(settings, trace), trace.added > 0
    tone = "" if told.truth else TONES.get(trace.outcome, "bad")
    history = history_table(words, trace) if has_run and view.history else None
    files = {
        "path.csv": trace.path and "Path (CSV)",
        "history.csv": has_run and "History (CSV)",
        "step.svg": "This step's figure (SVG)",
        "player.html": "This player as one file (HTML)",
        "worksheet.html": has_run and "Worksheet (HTML)",
    }
    return page_html(
        view,
        Headline(
            told.forecast, words.danger(words.puzzle.start) or told.truth or told.counts, tone
        ),
        trace=trace,
        result=told,
        path=_as_html(path_table(words, trace.path or [])),
        files={name: label for name, label in files.items() if label},
        container=terms(trace.strategy).name,
        has_history=has_run,
        history=history and _as_html(history, MOST_HISTORY_ROWS),
        is_shortened=trace.iterations > MOST_HISTORY_ROWS,
    )


def _as_html(table: Table, most_rows: int | None = None) -> Markup:
    """pandas writes the table itself. `st.dataframe` would add a quarter to a first visit."""
    frame = pd.DataFrame(list(table.rows), columns=list(table.columns), dtype=object)
    return Markup(frame.to_html(index=False, border=0, escape=True, max_rows=most_rows))
