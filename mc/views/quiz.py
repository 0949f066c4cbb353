"""The Predict page's panel, in its three stages: remove, add, and see the result."""

from collections.abc import Collection, Sequence
from itertools import groupby

from mc.exercises.predict import Answer, Mistake, Question
from mc.frontier import Repeat
from mc.people import State
from mc.views import moves
from mc.views.markup import button, card, div, tag
from mc.views.river import river
from mc.views.words import Terms, terms

ENDS_SHOWN = 8  # of a long row of states


def ask_removal(question: Question) -> str:
    names = terms(question.trace.strategy)
    chips = [
        button(str(state), f"remove {at}", class_="chip") if _shown(at, question.queue) else ""
        for at, state in enumerate(question.queue)
    ]
    when = f"after iteration {question.step:,}" if question.step else "at the start"
    title = f"This is the {names.name} {when}. Click the state that is removed next."
    return div("stack quiz", card("", title, _strip(chips, names)))


def ask_additions(question: Question, answer: Answer) -> str:
    trace, removed = question.trace, question.truth.removed
    names = terms(trace.strategy)
    offers = []
    for state in question.offers:
        used = state in answer.before or state in answer.after
        ends = (
            button(f"+ {end}", f"{where} {state}", disabled=used, aria_label=f"+ {end}: {state}")
            for where, end in (("before", names.front), ("after", names.back))
        )
        label = f"{removed.move_to(state)}: {state}"
        offers.append(div("offer", tag("b", label), div("row", *ends)))
    slips = question.removal_mistakes(answer)
    memory = ""
    if trace.strategy.repeat is Repeat.EVER_ADDED:
        seen = [
            str(state) if shown else ""
            for state, shown in _relevant(question, question.added_before)
        ]
        memory = tag("p", "Ever added: ", " &nbsp; ".join(_with_gaps(seen)))
    return div(
        "stack quiz",
        _feedback(slips, f"Right: {removed} is removed from the {names.front}."),
        div(
            "details",
            card("scene", f"Removed: {removed}", div("picture", river(trace.puzzle, removed))),
            card("offers", "Which next states are added, and where?", div("row", *offers), memory),
        ),
        _built(question, answer, f"Your {names.name}. Click a state you added to take it out."),
        div(
            "row",
            button("Check my answer", "check", class_="primary"),
            button("Clear additions", "again"),
        ),
    )


def reveal(question: Question, answer: Answer) -> str:
    trace, (removed, added, _) = question.trace, question.truth
    names = terms(trace.strategy)
    rows = (
        []
        if removed == trace.puzzle.goal
        else moves.tried(trace.puzzle, removed, moves.skipped(trace.strategy))
    )
    verdicts = {str(s): moves.added(trace.strategy, s in question.added_before) for s in added}
    rows = [row._replace(verdict=verdicts.get(row.target, row.verdict)) for row in rows]
    chips = [
        _chip(state, _is_new(question, at)) if shown else ""
        for at, (state, shown) in enumerate(_relevant(question, trace.queue(question.step + 1)))
    ]
    more = question.step + 1 < trace.iterations
    onward = "Next iteration" if more else "That was the last iteration. Go to the first"
    tried = moves.move_list(rows) if rows else tag("p", f"{removed} is the goal: the search stops.")
    return div(
        "stack quiz",
        _feedback(question.mistakes(answer), "Right: that is what the search does."),
        div("row", button(onward, "next", class_="primary")),
        card("", f"The {names.name} after iteration {question.step + 1:,}", _strip(chips, names)),
        card("", f"Moves tried from {removed}", tried),
    )


def spoken(mistakes: Sequence[Mistake]) -> str:
    return " ".join(f"{slip}. {why}" for slip, why in mistakes) or "Right."


def _is_new(question: Question, position: int) -> bool:
    if question.trace.strategy.newest_first:
        return position < len(question.truth.added)
    return position >= len(question.queue) - 1


def _built(question: Question, answer: Answer, title: str) -> str:
    before, after = (
        [
            button(str(state), f"drop {state}", class_="chip new", data_note="added")
            for state in added
        ]
        for added in (answer.before, answer.after)
    )
    waiting = [_chip(s) if shown else "" for s, shown in _relevant(question, question.queue[1:])]
    return card("", title, _strip(before + waiting + after, terms(question.trace.strategy)))


def _feedback(mistakes: Sequence[Mistake], praise: str) -> str:
    lines = [tag("p", tag("b", f"✕ {slip}."), f" {why}") for slip, why in mistakes]
    return div("note bad", *lines) if lines else div("note good", tag("b", f"✓ {praise}"))


def _chip(state: State, new: bool = False) -> str:
    return tag("span", str(state), class_="chip new" if new else "chip", data_note="added" * new)


def _shown(position: int, row: Collection[object]) -> bool:
    return min(position, len(row) - 1 - position) < ENDS_SHOWN or len(row) <= 3 * ENDS_SHOWN


def _relevant(question: Question, states: list[State]) -> list[tuple[State, bool]]:
    """A long row shows its ends, and any state that could make a new one a repeat."""
    checked = question.trace.strategy.repeat is not Repeat.NOTHING
    rivals = set(question.offers if checked else [])
    return [(state, _shown(at, states) or state in rivals) for at, state in enumerate(states)]


def _with_gaps(items: list[str]) -> list[str]:
    """Replace each run of empty items by its count."""
    kept = []
    for shown, run in groupby(items, key=bool):
        group = list(run)
        kept += group if shown else [tag("span", f"{len(group):,} more", class_="gap")]
    return kept


def _strip(chips: list[str], names: Terms) -> str:
    items = tag(
        "ol", *(tag("li", chip) for chip in _with_gaps(chips)), aria_label=names.name.title()
    )
    return div(
        "strip",
        tag("span", names.front, class_="end"),
        items,
        tag("span", names.back, class_="end"),
    )
