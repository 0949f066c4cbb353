"""The header, drawn from the view like everything else."""

from functools import lru_cache
from typing import NamedTuple

from mc.course import strategy
from mc.course.cast import CASTS, CLASSIC
from mc.course.link import DEEPEST_DRAWN, BorrowingView, View
from mc.course.notation import Notation
from mc.course.settings import MOST_PEOPLE_DRAWN, MOST_SEATS_DRAWN
from mc.course.words import Words, capital
from mc.frontier import STRATEGIES, takes_depth
from mc.parts.markup import render

NAMES = {
    "": "Search",
    "space": "State space",
    "compare": "Compare",
    "play": "Play",
    "predict": "Predict",
    "check": "Check",
}
GOAL_TESTS = {"removed": "when a state is removed", "generated": "when it is generated"}


class Headline(NamedTuple):
    title: str
    detail: str = ""
    tone: str = ""  # good, bad or neither


@lru_cache(maxsize=256)  # a class asks for the same few
def header(view: View, headline: Headline) -> str:
    words = Words(view.settings)
    typed = {
        "names": "" if view.cast in CASTS.values() else str(view.cast),
        "loads": words.moves(view.order),
    }
    return render(
        "parts/header/header.html",
        view=view,
        words=words,
        headline=headline,
        pages=NAMES,
        shared=View.of(view).query,
        roles=[capital(role.many) for role in view.cast],
        most={"people": MOST_PEOPLE_DRAWN, "seats": MOST_SEATS_DRAWN, "depth": DEEPEST_DRAWN},
        strategies={name: strategy.label(name) for name in STRATEGIES},
        has_depth=any(map(takes_depth, view.strategies)),
        goal_tests=GOAL_TESTS,
        notations={notation: notation.example for notation in Notation},
        casts={
            name: name if cast == CLASSIC else " and ".join(role.many for role in cast)
            for name, cast in CASTS.items()
        },
        typed=typed | {one.name: one.text for one in view.rejected},
        borrowed=_borrowed(view, words) if isinstance(view, BorrowingView) else "",
    )


def _borrowed(view: BorrowingView, words: Words) -> str:
    parts = []
    if view.own_order:
        parts.append(f"moves are tried in the order {words.moves(words.puzzle.moves)}")
    if view.own_test:
        parts.append(f"the goal is tested when a state is {view.own_test}")
    return f"On this page only, {', and '.join(parts)}." if parts else ""
