"""Check: judge what a student's own program printed. Their text is only ever shown as text."""

from itertools import pairwise

import pandas as pd
import streamlit as st

from mc.exercises.check import check_solution
from mc.exercises.check_trace import check_trace
from mc.exercises.report import First, Verdict
from mc.exercises.text import Unreadable, decode
from mc.ui import cached, controls
from mc.ui.components import Marks, pack_panel, panel
from mc.views import reports, words

PROMPTS = {
    "solution": (
        "Paste the states or the moves that your program printed",
        "3,3,L\n3,1,R\n3,2,L\n…",
    ),
    "trace": (
        "Paste the states in the order that your program removed them",
        "3,3,L\n3,2,R\n2,2,R\n…",
    ),
}


def take_upload() -> None:
    if upload := st.session_state["upload"]:
        try:
            st.session_state["text"] = decode(upload.getvalue())
        except Unreadable as reason:
            st.session_state["refused_upload"] = str(reason)


puzzle, strategy, _, row = controls.settings()
controls.headline(row, "Check your program", words.describe_puzzle(puzzle))
entry, result = st.columns([2, 3], gap="medium")

kind = entry.segmented_control(
    "What to check", PROMPTS, default="solution", required=True, key="kind", bind="query-params"
)
entry.file_uploader("Open a file, or paste below", key="upload", on_change=take_upload)
prompt, example = PROMPTS[kind]
text = entry.text_area(prompt, placeholder=example, height=220, key="text", persist_state="session")
entry.button("Check")  # the click sends the text, and every run checks it

if refusal := st.session_state.pop("refused_upload", None):
    result.error(refusal)
    st.stop()
if not text.strip():
    result.markdown(reports.NOTATIONS)
    st.stop()

first = First(chosen) if (chosen := st.session_state.get("first")) else None
if kind == "solution":
    report = check_solution(puzzle, text, first)
else:
    report = check_trace(puzzle, text, strategy, first)

alerts = {Verdict.INVALID: result.error, Verdict.DIVERGES: result.error}
alert = result.success if report.passed else alerts.get(report.verdict, result.warning)
alert(f"**{reports.TITLES[report.verdict]}**")
result.text(report.message)
if report.needs_order or first:
    result.segmented_control("The first number counts", [who.value for who in First], key="first")
if not report.stops:
    st.stop()

result.text(reports.how_read(report))
columns, rows = reports.as_understood(puzzle, report, is_path=kind == "solution")
result.dataframe(
    pd.DataFrame(rows, columns=columns),
    hide_index=True,
    height=controls.table_height(len(rows)),
    alt="The text as understood",
)
if report.ignored:
    result.expander("Ignored lines").text(
        "\n".join(f"{n.number}: {n.quote}" for n in report.ignored[:200])
    )
if kind == "solution" and puzzle.is_safe(puzzle.start):
    legal = [stop.state for stop in report.stops[: report.bad]]
    route = cached.plain_diagram(puzzle).route_layer(dict.fromkeys(pairwise(legal)))
    panel(cached.figure_panel(puzzle, ("here", "route")), "check_figure")
    panel(pack_panel("", marks=Marks(route, str(legal[-1]))), "check_marks")
