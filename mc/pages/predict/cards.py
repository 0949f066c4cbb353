"""The queue's cards at each stage of a question, and the moves that were tried."""

from collections.abc import Iterator
from typing import NamedTuple

from mc.course import moves
from mc.course.settings import Settings
from mc.course.tables import folded
from mc.course.words import Words
from mc.frontier import Repeat
from mc.pages.predict.question import Question
from mc.pages.predict.round import Round
from mc.state import Move

LONGEST_SHOWN_WHOLE = 10
ENDS_SHOWN = 3  # of a queue that is longer


class Card(NamedTuple):
    label: str
    note: str
    status: str
    click: str = ""
    gap: int = 0  # how many cards before it are left out


def cards(words: Words, current: Round) -> list[Card]:
    question = current.question
    if current.stage == "remove":
        return list(_waiting(words, question, question.waiting, can_pick=True))
    if current.stage == "result":
        return list(_waiting(words, question, question.trace.waiting(question.step + 1)))
    note = f"from {words.state(question.truth.removed)}"

    def added(end: tuple[Move, ...]) -> list[Card]:
        states = [(words.state(question.offers[move]), move) for move in end]
        return [Card(state, note, "new", click=f"drop:{move}") for state, move in states]

    front, rear = current.additions
    return [*added(front), *_waiting(words, question, question.waiting[1:]), *added(rear)]


def _waiting(
    words: Words, question: Question, nodes: list[int], can_pick: bool = False
) -> Iterator[Card]:
    """A long queue shows its ends, what is new, and any state that could make a repeat."""
    trace, children = question.trace, question.trace.children(question.step + 1)
    checks_queue = trace.repeat is Repeat.WAITING and not can_pick
    rivals = set(question.offers.values() if checks_queue else [])
    matter = [
        at for at, node in enumerate(nodes) if node in children or trace.states[node] in rivals
    ]
    for at, gap in folded(len(nodes), LONGEST_SHOWN_WHOLE, ENDS_SHOWN, matter):
        node = nodes[at]
        note = f"from {words.state(parent)}" if (parent := trace.parent(node)) else "start"
        status, click = "new" if node in children else "waiting", f"pick:{at}" if can_pick else ""
        yield Card(words.state(trace.states[node]), note, status, click, gap)


def tried(settings: Settings, question: Question) -> list[moves.Tried]:
    if question.node in question.trace.cut_off:
        return []
    words = Words(settings)
    fates = {
        words.state(state): moves.added(settings.strategy, state in question.added_before)
        for state in question.truth.added
    }
    rows = moves.SearchMoves(settings).tried(question.truth.removed)
    return [row._replace(fate=fates.get(row.target, row.fate)) for row in rows]
