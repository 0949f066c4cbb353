"""Predict: say what the next iteration does to the queue."""

from dataclasses import dataclass, field

import streamlit as st

from mc.exercises.predict import Answer, Question
from mc.ui import cached, controls
from mc.ui.components import pack_panel, panel
from mc.views import quiz, words


@dataclass
class Attempt:
    question: Question
    answer: Answer = field(default_factory=Answer)
    checked: bool = False


def act(action: str) -> None:
    attempt: Attempt = st.session_state["attempt"]
    question, answer = attempt.question, attempt.answer
    verb, _, detail = action.partition(" ")
    if verb == "next" and attempt.checked:
        st.session_state["step"] = (question.step + 1) % question.trace.iterations
    elif attempt.checked:
        return
    elif verb == "check":
        attempt.checked = True
        # Only the first answer to a question counts.
        asked = (question.trace.puzzle, question.trace.strategy, question.step)
        score.setdefault(asked, not question.mistakes(answer))
    elif verb == "remove" and answer.removed is None:
        attempt.answer = Answer(int(detail))
    elif verb == "again":
        attempt.answer = Answer(answer.removed)
    else:
        for state in question.offers:
            if str(state) == detail:
                attempt.answer = answer.place(state, verb)


puzzle, strategy, _, row = controls.settings()
trace = cached.trace(puzzle, strategy)
score: dict[object, bool] = st.session_state.setdefault("score", {})
controls.headline(
    row, "Predict the next iteration", f"Score: {sum(score.values())} of {len(score)}"
)
if not trace.iterations:
    st.info(f"{words.explanation(trace)} Choose other counts.")
    st.stop()

place = st.container()
step = st.number_input(
    "Ask about the queue after iteration",
    0,
    trace.iterations - 1,
    key="step",
    bind="query-params",
    width=250,
    help="The link in the address bar gives everyone this question.",
)
question = Question(trace, step)
attempt: Attempt | None = st.session_state.get("attempt")
if attempt is None or attempt.question != question:
    attempt = st.session_state["attempt"] = Attempt(question)

question, answer = attempt.question, attempt.answer
if attempt.checked:
    shown = pack_panel(quiz.reveal(question, answer), quiz.spoken(question.mistakes(answer)))
elif answer.removed is None:
    shown = pack_panel(quiz.ask_removal(question), "Which state is removed next?")
else:
    told = quiz.spoken(question.removal_mistakes(answer))
    added = " ".join(f"Added {state}." for state in (*answer.before, *answer.after))
    shown = pack_panel(quiz.ask_additions(question, answer), added or told)
with place:
    panel(shown, "quiz", act)
