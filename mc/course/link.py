"""The address is the view. These are the settings of every page; each page adds its own."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self
from urllib.parse import urlencode

from mc.course.boxes import cast_texts, order_texts
from mc.course.cast import CLASSIC, LONGEST_ECHO, Cast, parse_cast, parse_order
from mc.course.notation import Notation, parse_notation
from mc.course.parameters import Parameter, change, flag, one_of, parameter, whole, write
from mc.course.settings import MOST_PEOPLE_DRAWN, MOST_SEATS_DRAWN, Settings
from mc.frontier import STRATEGIES
from mc.puzzle import Puzzle
from mc.search import GoalTest
from mc.state import Move

DEEPEST_DRAWN = 1000
ALWAYS = ("m", "c", "boat", "strategy")  # spelled out even at their defaults

# What makes a puzzle, and a search of it. A page's parameters are outdated by one or the other.
PUZZLE = ("m", "c", "boat", "boat_rule")
SEARCH = (*PUZZLE, "strategy", "depth", "goal_test", "order", "loads")


class Rejected(NamedTuple):
    """A setting that could not be used. It stays in the link, to be corrected."""

    name: str
    text: str
    why: str
    setting: str  # the field that it was meant for


def _loads(text: str, view: "View") -> tuple[Move, ...]:
    return parse_order(text, view.boat, view.cast)


@dataclass(frozen=True)
class View:
    """Everything that is on screen. Each field is a parameter of the link, under its own name."""

    page: ClassVar[str] = ""  # its path
    is_about_one_search: ClassVar[bool] = False  # then the choice of search is on show
    can_be_undone: ClassVar[bool] = True  # or else Back takes back no click in its work

    m: int = parameter(3, whole(0, MOST_PEOPLE_DRAWN), called="The first count")
    c: int = parameter(3, whole(0, MOST_PEOPLE_DRAWN), called="The second count")
    boat: int = parameter(2, whole(1, MOST_SEATS_DRAWN), called="The number of seats")
    strategy: str = parameter("simplified", one_of(STRATEGIES), called="The search")
    depth: int | None = parameter(None, whole(0, DEEPEST_DRAWN), called="The depth limit")
    boat_rule: bool = parameter(False, flag)
    hide: bool = parameter(False, flag)
    goal_test: GoalTest = parameter(GoalTest.REMOVED, one_of(GoalTest), called="The goal test")
    notation: Notation = parameter(
        Notation.SIDE, lambda text, _: parse_notation(text), called="The notation"
    )
    cast: Cast = parameter(
        CLASSIC, lambda text, _: parse_cast(text), called="The cast", texts=cast_texts
    )
    order: tuple[Move, ...] = parameter((), _loads, called="The move order", texts=order_texts)
    rejected: tuple[Rejected, ...] = ()

    @classmethod
    def parameters(cls) -> dict[str, Parameter]:
        return {one.name: one.metadata["parameter"] for one in fields(cls) if one.metadata}

    @classmethod
    def parse(cls, query: Mapping[str, str]) -> Self:
        """The view that a link asks for. A bad value gives way to the default."""
        view = cls()
        for setting, declared in cls.parameters().items():
            own_text = [(setting, query[setting])] if query.get(setting) else []
            for name, text in declared.texts(query, view) if declared.texts else own_text:
                view = view._with(name, text, setting, declared)
        return view

    def _with(self, name: str, text: str, setting: str, declared: Parameter) -> Self:
        """The view with one parameter read into a field, or else with the reason why not."""
        others = tuple(one for one in self.rejected if one.setting != setting)
        try:
            return replace(self, **{setting: declared.read(text, self)}, rejected=others)
        except ValueError as error:
            if not declared.called:
                return self
            why = f"{declared.called} “{text[:LONGEST_ECHO]}” is not used: {error}."
            return replace(self, rejected=(*others, Rejected(name, text, why, setting)))

    @classmethod
    def of(cls, other: "View", **own: Any) -> Self:
        """This page, with the settings of another."""
        return cls(**{name: getattr(other, name) for name in View.parameters()} | own)

    @cached_property
    def settings(self) -> Settings:
        """What is in force on this page."""
        puzzle = Puzzle(self.m, self.c, self.boat, self.boat_rule, self.order)
        return Settings(
            puzzle, self.strategy, self.goal_test, self.cast, self.notation, self.hide, self.depth
        )

    @property
    def strategies(self) -> list[str]:
        """The searches that the page shows."""
        return [self.strategy]

    def without_live(self) -> Self:
        """The player shows those parameters by itself, so one page of markup serves them all."""
        live = [name for name, one in self.parameters().items() if one.is_live]
        return replace(self, **{name: getattr(type(self), name) for name in live})

    def written(self, names: Iterable[str]) -> dict[str, str]:
        """Those of these parameters that the link has to spell out."""
        return {
            one.name: write(getattr(self, one.name))
            for one in fields(self)
            if one.name in names and (one.name in ALWAYS or getattr(self, one.name) != one.default)
        }

    def work(self) -> dict[str, str] | None:
        """The page's game or round, for the tab to remember: which one it is, and how it stands."""
        parts = {name: one for name, one in self.parameters().items() if one.is_work}
        causes = {cause for one in parts.values() for cause in one.outdated_by}
        in_force = replace(self, depth=self.settings.depth_limit)
        key = f"{self.page}?{urlencode(in_force.written(causes))}"
        query = change(**{name: getattr(self, name) for name in parts})
        return {"key": key, "query": query} if parts else None

    @property
    def query(self) -> str:
        rejected = {one.name: one.text for one in self.rejected}
        return urlencode(self.written(self.parameters()) | rejected, safe=",/")

    @property
    def link(self) -> str:
        """Relative, so that it holds wherever the app is mounted."""
        return f"./{self.page}?{self.query}"


@dataclass(frozen=True)
class BorrowingView(View):
    """A page that may have another move order and goal test, which other pages do not take over."""

    own_order: tuple[Move, ...] = parameter(
        (), lambda text, view: parse_order(text, view.boat), outdated_by=("loads",)
    )
    own_test: GoalTest | None = parameter(None, one_of(GoalTest), outdated_by=("goal_test",))

    @cached_property
    def settings(self) -> Settings:
        order, goal_test = self.own_order or self.order, self.own_test or self.goal_test
        return View.of(self, order=order, goal_test=goal_test).settings

    def borrowing(self, order: Iterable[Move]) -> Self:
        is_the_courses = list(order) == View.of(self).settings.puzzle.moves
        return replace(self, own_order=() if is_the_courses else tuple(order))


BORROWED_SEARCH = (*SEARCH, "own_order", "own_test")
