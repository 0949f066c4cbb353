"""Compare: the four strategies on one puzzle, and any two of them side by side."""

import streamlit as st

from mc.frontier import Strategy
from mc.ui import cached, controls
from mc.ui.components import pack_panel, panel, player
from mc.views import comparison, words


def load_example(example: comparison.Example) -> None:
    controls.load(example.puzzle)
    st.session_state["strategy"], st.session_state["versus"] = map(str, example.pair)


row = st.container()
examples = st.container(horizontal=True, vertical_alignment="center")
notice = st.container()
summary, chart = st.columns([6, 5])
st.header("Two queues, one slider", anchor=False)
pair = st.container(horizontal=True)

with row:
    puzzle, strategy, hide_solution, controls_row = controls.settings(strategy_place=pair)
versus = controls.strategy_control(pair, "Against", "versus", default=Strategy.ENHANCED)
traces = cached.traces(puzzle)
controls.headline(controls_row, "Four searches, one puzzle", words.describe_puzzle(puzzle))

examples.markdown("**Examples**", width="content")
for example in comparison.EXAMPLES:
    examples.button(example.title, on_click=load_example, args=[example])
    if example.puzzle == puzzle:
        notice.info(example.sentence(traces))
if not puzzle.is_safe(puzzle.start):
    notice.info(words.explanation(traces[strategy]))

with summary:
    panel(pack_panel(comparison.summary(traces, not hide_solution)), "summary")
chart.echarts_chart(comparison.chart(traces), height=250, alt="Queue length by iteration")

player(cached.pair_player(puzzle, strategy, versus), key="pair_player")
