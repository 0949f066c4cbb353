"""Search: watch the queue, see the state space, and read the path."""

import time

import streamlit as st

from mc.ui import cached, controls
from mc.ui.components import player
from mc.views import handouts, tables, words

puzzle, strategy, hide_solution, row = controls.settings()
trace = cached.trace(puzzle, strategy)

if hide_solution:
    controls.headline(row, "Solution hidden", words.counts(trace))
else:
    controls.headline(row, words.headline(trace), words.counts(trace), trace.path is not None)

player(cached.search_player(puzzle, strategy, not hide_solution), key="search_player")

# A browser draws everything that arrives together in one go. Holding back what is below the
# first screen for two frames gets a new puzzle's player painted about a third sooner.
time.sleep(0.035)

st.header("Solution path", anchor=False)
if hide_solution:
    st.write("Hidden until the class has tried. Switch it back on under **More**.")
elif trace.path is None:
    st.write(f"This search found no path. {words.explanation(trace)}")
else:
    table, stepper = st.columns([3, 1])
    table.dataframe(
        cached.path_table(puzzle, strategy),
        hide_index=True,
        height=controls.table_height(len(trace.path)),
        alt="The path, start to goal",
    )
    with stepper:
        player(cached.path_player(puzzle, strategy), key="path_player")

downloads = st.container(horizontal=True)
if trace.path and not hide_solution:
    controls.download(
        downloads,
        "Path (CSV)",
        puzzle,
        f"{strategy}-path.csv",
        lambda: tables.path_csv(puzzle, trace.path or []),
    )
controls.download(
    downloads,
    "This player as one file (HTML)",
    puzzle,
    f"{strategy}-player.html",
    lambda: handouts.player_file(trace, cached.plain_diagram(puzzle), not hide_solution),
)
if trace.iterations:
    controls.download(
        downloads,
        "Worksheet (HTML)",
        puzzle,
        f"{strategy}-worksheet.html",
        lambda: handouts.worksheet(trace),
    )
    history = st.expander(
        f"{words.terms(strategy).name.title()} history", key="history", on_change="rerun"
    )
    if history.open:
        history.dataframe(
            cached.history_table(puzzle, strategy), hide_index=True, alt="One row per iteration"
        )
        controls.download(
            history,
            "History (CSV)",
            puzzle,
            f"{strategy}-history.csv",
            lambda: tables.history_csv(trace),
        )
