"""The two queues first, then examples, and every search's figures."""

from dataclasses import replace
from typing import NamedTuple

from mc.bugs import BUGS, bugs
from mc.course import strategy
from mc.course.parameters import change
from mc.course.result import result
from mc.course.settings import Settings
from mc.course.words import Words
from mc.frontier import STRATEGIES
from mc.pages.compare import sentences
from mc.pages.compare.difference import (
    SMALL_LIMIT,
    does_harm,
    first_difference,
    illegal_crossing,
    keeps_the_rules,
    where_it_harms,
)
from mc.pages.compare.examples import EXAMPLES
from mc.pages.compare.summary import footnotes, summary
from mc.pages.compare.view import CompareView
from mc.parts import cached
from mc.parts.header.header import Headline
from mc.parts.markup import render
from mc.parts.page import Figure, Page, page_html
from mc.parts.player.pair import Lane, pair_player
from mc.parts.player.replay import Replay
from mc.search import GoalTest

A_CHOICE = "other-goal-test"  # it is listed among the mistakes, but courses differ on it


class Offer(NamedTuple):
    """Another puzzle, on which a mistake does harm."""

    text: str
    change: str


class Pair(NamedTuple):
    player: Figure
    last_step: int


def show(view: CompareView) -> Page:
    settings = replace(view.settings, strategy=view.left)
    pair = _pair(settings, view.right, view.bug)
    if (view.step or 0) > pair.last_step and not view.hide:
        view = replace(view, step=None)
    return Page(view, _html(view.without_live()), pair.player)


@cached.keep(32, CompareView)
def _html(view: CompareView) -> str:
    settings, words = view.settings, Words(view.settings)
    figures: dict[str, object] = {}
    if not view.hide:
        traces = {name: cached.trace(settings, strategy=name) for name in STRATEGIES}
        late = {
            name: cached.trace(settings, strategy=name, goal_test=GoalTest.REMOVED)
            for name in STRATEGIES
        }
        notices = [one.notice(traces, late) for one in EXAMPLES if one.is_on(view) and not view.bug]
        figures = {"notices": notices, "table": summary(traces, late)}
        figures["footnotes"] = footnotes(traces, late)
    strategies = {name: strategy.label(name) for name in STRATEGIES}
    return page_html(
        view,
        Headline("The searches, side by side", words.setup),
        strategies=strategies,
        against={"": "the same search"} | strategies if view.bug else strategies,
        mistakes=_mistakes(view, words),
        is_a_choice=view.bug == A_CHOICE,
        examples=[(example.title, example.change(view)) for example in EXAMPLES],
        **figures,
    )


def _mistakes(view: CompareView, words: Words) -> dict[str, str]:
    """To keep the list short, only one of the moves that can be left out is in it."""
    known = bugs(words.puzzle)
    missing_move = view.bug if view.bug and view.bug not in BUGS else list(known)[-1]
    return {"": "none"} | {
        name: words.about_bug(known[name].says) for name in (*BUGS, missing_move)
    }


@cached.keep(32)
def _pair(settings: Settings, against: str, bug: str) -> Pair:
    """`settings` are the first search's. The second has the mistake, or else the other strategy."""
    chosen, settings = settings, settings.for_bug(bug) if bug else settings
    words, left = Words(settings), cached.trace(settings)
    right = settings.record_bug(bug) if bug else cached.trace(settings, strategy=against)
    second = Replay(settings, right, is_alone=False, is_right=not bug)
    difference = first_difference(left, right)
    lines = [sentences.parting(words, left, right, difference)]
    jumps = {f"Show iteration {difference.step:,}": difference.step} if difference else {}
    headings = [
        f"{strategy.label(trace.strategy)}: {strategy.repeat_rule(trace.strategy).skips}."
        f" {result(settings, trace).headline}"
        for trace in (left, right)
    ]
    flags: list[dict[int, str]] = [{}, {}]
    consequence, offer, is_a_fault = "", None, False
    if bug:
        mistake = bugs(settings.puzzle)[bug]
        is_a_choice = bug == A_CHOICE
        is_a_fault = not (is_a_choice or keeps_the_rules(right))
        opening = "As other courses choose" if is_a_choice else "With a mistake"
        headings[1] = f"{opening}: {words.about_bug(mistake.says)}"
        if settings != chosen:
            name = strategy.called(settings.strategy)
            lines.insert(0, f"This mistake needs a set of seen states, so it is made in {name}.")
        if difference and is_a_choice:
            consequence = sentences.other_choice(left, right)
        elif difference:
            consequence = sentences.consequence(words, mistake, left, right, is_a_fault)
            flags = [
                dict.fromkeys(difference.missing, "lost below" if is_a_fault else "only here"),
                dict.fromkeys(difference.extra, "wrong" if is_a_fault else "extra"),
            ]
        if illegal := illegal_crossing(right):
            flags[1][second.way[illegal]] = "illegal"
            jumps["Show the illegal crossing"] = right.removed.index(second.way[illegal - 1]) + 1
        if not (settings.hide or is_a_choice or does_harm(left, right)):
            offer = _offer(settings, bug)

    note = render(
        "pages/compare/note.html", lines=lines, consequence=consequence, jumps=jumps, offer=offer
    )
    lanes = [
        Lane(headings[0], Replay(settings, left, is_alone=False), flags[0]),
        Lane(headings[1], second, flags[1]),
    ]
    player = pair_player(lanes, difference.step if bug and difference else 0, note, is_a_fault)
    return Pair(Figure(player), max(left.iterations, right.iterations))


def _offer(settings: Settings, bug: str) -> Offer | None:
    other = where_it_harms(settings, bug)
    if other is None:
        return None
    m, c, boat = *other.puzzle.everyone, other.puzzle.boat
    does = "waste work" if keeps_the_rules(other.record_bug(bug, SMALL_LIMIT)) else "do harm"
    text = f"See it {does} on {m}/{c}/{boat}, in {strategy.called(other.strategy)}"
    return Offer(text, change(m=m, c=c, boat=boat, left=other.strategy))
