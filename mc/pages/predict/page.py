"""A question in its three stages (remove, add, see the result), and the summary of a round."""

from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from mc.course.parameters import change
from mc.course.settings import Settings
from mc.course.strategy import terms
from mc.course.words import Words
from mc.pages.predict import cards, sentences
from mc.pages.predict.question import Question
from mc.pages.predict.round import QUESTIONS, Round, choose_steps, settings_of
from mc.pages.predict.view import LAST_VARIANT, PredictView
from mc.pages.search.view import SearchView
from mc.parts import cached
from mc.parts.header.header import Headline
from mc.parts.page import Page, page_html
from mc.parts.river import scene

TITLE = "Predict the next iteration"
TOO_SHORT = "The solution is hidden, and even the first iteration would give it away"
NEXT_VARIANT = 1000  # further on, so that a new round is no classmate's


class Slipped(NamedTuple):
    """One mistake of a finished round."""

    iteration: int
    name: str
    why: str
    link: str


@cached.keep(256)
def _steps(settings: Settings, first: int, variant: int) -> list[int]:
    return choose_steps(cached.trace(settings), first, variant)


def show(view: PredictView) -> Page:
    settings = settings_of(view)
    trace, words = cached.trace(settings, hide=False), Words(settings)
    title = f"Predict: variant {view.variant}" if view.variant else TITLE
    # A round that has begun keeps its questions, even if the solution is then hidden or shown.
    reach = (trace if view.picked else cached.trace(settings)).iterations
    if not reach:
        why = TOO_SHORT if trace.iterations else f"{words.why_no_search} No search runs"
        view = PredictView.of(view, variant=view.variant, step=view.step, rejected=view.rejected)
        return Page(view, page_html(view, Headline(title), stage="none", why=why))
    asked = [step for step in dict.fromkeys(view.asked) if step < reach and view.picked]
    first = view.step if view.step and view.step < reach else 0
    steps = asked[:QUESTIONS] or _steps(settings, first, view.variant)
    questions = [Question(trace, step) for step in steps]
    resumed = Round.resume(questions, view)
    if not resumed.is_all_of(view):
        view = replace(view, do=())
        return Page(view, page_html(view, Headline(title), stage="damaged"))
    current = reduce(Round.after, view.do, resumed)

    marks = current.marks()
    score = f"Score: {sum(marks)} of {len(marks)} right first time" if marks else words.setup
    shown = _summary(settings, current) if current.is_over else _question(settings, current)
    html = page_html(
        current.view,
        Headline(title, score),
        stage=current.stage,
        words=words,
        marks=marks,
        total=len(questions),
        **shown,
    )
    return Page(current.view, html)


def _question(settings: Settings, current: Round) -> dict[str, object]:
    words, question = Words(settings), current.question
    is_last = question.step + 1 == question.trace.iterations
    return {
        "question": question,
        "additions": current.additions,
        "terms": terms(settings.strategy),
        "rules": sentences.rules(settings, question),
        "removed": words.state(question.truth.removed),
        "mistakes": [sentences.explain(words, question, one) for one in current.mistakes],
        "cards": cards.cards(words, current),
        "offers": [(move, state, scene(words, state)) for move, state in question.offers.items()],
        "memory": sentences.memory(words, question),
        "tried": cards.tried(settings, question),
        "ending": sentences.ending(question.trace) if is_last else "",
    }


def _summary(settings: Settings, finished: Round) -> dict[str, object]:
    words, view = Words(settings), finished.view
    search, slips = SearchView.of(view).borrowing(settings.puzzle.moves), []
    for number, question in enumerate(finished.questions):
        is_shown = question.step < cached.trace(settings).iterations
        link = replace(search, step=question.step + 1, hide=view.hide and is_shown).link
        for mistake in finished.first_mistakes(number):
            name, why = sentences.explain(words, question, mistake)
            slips.append(Slipped(question.step + 1, name, why, link))
    return {
        "slips": slips,
        "about": sentences.about_round(settings, view),
        "new_round": change(variant=(view.variant + NEXT_VARIANT) % LAST_VARIANT),
    }
