"""Judge a log, or an order of removals: is it right, and is it the search that was set?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from mc.bugs import bugs
from mc.check.answer import Answer
from mc.check.follow import Followed, Operation, follow
from mc.check.report import Cause, Report, Verdict
from mc.check.rules import Ending, Referee
from mc.check.sentences import Teller
from mc.course.settings import Settings
from mc.course.strategy import ANY_SEARCH, called, forgets
from mc.course.words import Words
from mc.frontier import STRATEGIES

LONGEST_EXPLAINED = 5000  # operations before the first wrong one: each suspect costs a search
EXPLAINED_AFTER = 3000  # operations after it, which a cause has to give as well


def judge_trace(answer: Answer, accepted: Sequence[str], ending: Ending) -> Report:
    if not answer.puzzle.is_lost:
        return TraceJudge(answer, accepted, ending).report()
    if set(answer.states) != {answer.puzzle.start}:
        message = f"{answer.words.lost} No search should run."
        return Report(Verdict.DIVERGES, message, answer.line_of(0), bad=1)
    message = f"{answer.words.lost} The log rightly adds nothing from it."
    if ANY_SEARCH in accepted:
        return Report(Verdict.MATCH, message)
    message += " The search that was set tests the start first, and so never adds it."
    return Report(Verdict.VARIANT, message, answer.line_of(0))


def _is_breadth_first(settings: Settings) -> bool:
    return not STRATEGIES[settings.strategy].newest_first


class TraceJudge:
    """Every search is run beside the trace, in the trace's own move order."""

    def __init__(self, answer: Answer, accepted: Sequence[str], ending: Ending) -> None:
        self.answer, self.ending, self.accepts_any = answer, ending, ANY_SEARCH in accepted
        kinds = [bool(row.said.adds) for row in answer.rows]
        self.trace = list(map(cache(Operation), kinds, answer.states))
        sound = self.trace[: answer.conflict.place] if answer.conflict else self.trace

        every = {name: replace(answer.words.settings, strategy=name) for name in STRATEGIES}
        self.runs = {one: follow(one.search, sound, answer.is_log) for one in every.values()}
        self.accepted = [every[name] for name in accepted if name != ANY_SEARCH]
        if self.accepts_any:
            self.accepted += filter(_is_breadth_first, every.values())
        self.referee = self._referee(sound)

    def _referee(self, log: list[Operation]) -> Referee | None:
        """The four rules are for a log, unless it follows an accepted stack further than them."""
        if not (self.answer.is_log and any(map(_is_breadth_first, self.accepted))):
            return None
        if any(self._is_whole(self.runs[one]) for one in self.accepted):
            return None  # it is the search that was set, which settles it
        referee = Referee(self.answer.puzzle, log, self.ending)
        stacks = [self.runs[one] for one in self.accepted if not _is_breadth_first(one)]
        return None if any(run.matched > referee.held.matched for run in stacks) else referee

    def _is_whole(self, run: Followed) -> bool:
        """Whether the trace is all of a search. It may test the goal before it prints its line."""
        lacks_the_goals_line = run.expected == Operation(False, self.answer.puzzle.goal)
        may_lack_it = self.answer.is_log and self.ending.may_be_at_the_goal
        has_ended = not run.expected or (lacks_the_goals_line and may_lack_it)
        return run.matched == len(self.trace) and has_ended

    def report(self) -> Report:
        trace, referee = self.trace, self.referee
        searches = [one for one in self.accepted if not referee or _is_breadth_first(one)]
        searches.sort(key=self._likeness, reverse=True)
        held = referee.held if referee else self.runs[searches[0]]
        verdict = self._verdict(held)
        causes = self._causes(searches, verdict)

        # A fault is marked where a rule breaks, and a mere difference where the search parts.
        is_wrong = verdict is Verdict.DIVERGES
        against = causes[0].against if is_wrong and causes and causes[0].bug else searches[0]
        marked = held if is_wrong else self.runs[against]
        line = self.answer.line_of(marked.matched) if marked.matched < len(trace) else None
        bad = marked.iteration(trace) if is_wrong else None
        report = Report(
            verdict,
            message="",
            line=(line or self.ending.denial) if is_wrong else line,
            bad=bad,
            reach=bad - 1 if bad else sum(not adds for adds, _ in trace),
            held_against=against,
            operations=trace,
            followed=marked,
            is_followed=self.runs[against].matched >= marked.matched,
            searches=tuple(one.strategy for one, run in self.runs.items() if self._is_whole(run)),
            causes=causes,
        )
        if verdict is Verdict.MATCH:
            report = replace(report, line=None)
        return Teller(report, self.answer, self.ending, referee).tell()

    def _likeness(self, search: Settings) -> tuple[bool, bool, bool, int]:
        """To sort by. Of searches that a log parts from, the likest has its kind of memory."""
        run = self.runs[search]
        has_its_memory = not self.referee or self.referee.forgets == forgets(search.strategy)
        fits_so_far = run.matched == len(self.trace)
        return self._is_whole(run), fits_so_far, has_its_memory, run.matched

    def _verdict(self, held: Followed) -> Verdict:
        gives_up = self.referee and self.ending.denial and held.expected and held.expected.adds
        if held.matched < len(self.trace) or gives_up:
            return Verdict.DIVERGES
        if not self._is_whole(held):
            return Verdict.INCOMPLETE
        if self.ending.denial and held.last and held.last.goal:
            return Verdict.MISSED
        return Verdict.VARIANT if self.referee and not self.accepts_any else Verdict.MATCH

    def _causes(self, searches: list[Settings], verdict: Verdict) -> tuple[Cause, ...]:
        """Every suspect that gives the whole log. Removals alone show too little to name one."""
        matched = max(self.runs[one].matched for one in searches)
        is_cut_off = matched == len(self.trace) and verdict is Verdict.INCOMPLETE
        needs_none = verdict in (Verdict.MATCH, Verdict.MISSED) or not self.answer.is_log
        proves_nothing = self.answer.conflict or (is_cut_off and not self.ending.denial)
        if needs_none or proves_nothing or matched > LONGEST_EXPLAINED:
            return ()
        log = self.trace[: matched + EXPLAINED_AFTER]
        only_its_end_differs = matched == len(self.trace)
        must_end = len(log) == len(self.trace) and (only_its_end_differs or self.ending.denial)
        causes: dict[str, Cause] = {}
        for cause in _suspects(searches):
            theirs = follow(cause.search, log, is_log=True)
            if self._is_whole(theirs) if must_end else theirs.matched == len(log):
                causes.setdefault(cause.says, cause)
        return tuple(causes.values())


def _suspects(searches: list[Settings]) -> Iterator[Cause]:
    course, words = searches[0], Words(searches[0])
    for name, bug in bugs(course.puzzle).items():
        says, look = words.about_bug(bug.says), words.about_bug(bug.look)
        yield from (Cause(says, look, one, bug.make(one.search), name) for one in searches)
    for name in STRATEGIES:
        yield Cause(
            f"the program runs {called(name)}", "", course, replace(course, strategy=name).search
        )
