"""Compare: the four strategies on one puzzle, and any two of them side by side."""

import streamlit as st

from mc.frontier import Strategy
from mc.ui import cached, controls
from mc.ui.components import pack_panel, panel, player
from mc.views import comparison, words


def load_example(example: comparison.Example) -> None:
    controls.load(example.puzzle)
    st.session_state["left"], st.session_state["right"] = map(str, example.pair)


puzzle, strategy, hide_solution, row = controls.settings()
traces = cached.traces(puzzle)
controls.headline(row, "Four searches, one puzzle", words.describe_puzzle(puzzle))

examples = st.container(horizontal=True, vertical_alignment="center")
examples.markdown("**Examples**", width="content")
notice = st.container()
for example in comparison.EXAMPLES:
    examples.button(example.title, on_click=load_example, args=[example])
    if example.puzzle == puzzle and not hide_solution:
        notice.info(example.sentence(traces))
if not puzzle.is_safe(puzzle.start):
    notice.info(words.explanation(traces[strategy]))

summary, chart = st.columns([6, 5])
with summary:
    panel(pack_panel(comparison.summary(traces, not hide_solution)), "summary")
if traces[Strategy.ENHANCED].iterations > 1:
    chart.echarts_chart(comparison.chart(traces), height=260, alt="Queue length by iteration")

st.header("Two queues, one slider", anchor=False)
left, right = st.columns(2)
one = controls.strategy_control(left, "This search", "left")
other = controls.strategy_control(right, "Against", "right")
player(cached.pair_player(puzzle, one, other), key="pair_player")
