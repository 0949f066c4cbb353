"""What Check says about a trace. Each sentence is true whatever the bug, planted or not."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile

from mc.bugs import BUGS
from mc.check.answer import Answer
from mc.check.follow import Followed
from mc.check.paths import shortest
from mc.check.report import Report, Verdict
from mc.course.settings import Settings
from mc.course.strategy import called, repeat_rule, terms
from mc.course.words import capital, count, sentences
from mc.frontier import STRATEGIES, Repeat
from mc.search import GoalTest, Step
from mc.state import State

AFTER_THE_SEARCH = (
    "If the log ends here, but the program hangs or prints a wrong path, that comes after the"
    " search: look at how it follows the parents back."
)
ONE_PARENT_TRAP = (
    "This search adds a state more than once. A dictionary with one parent for each state is then"
    " overwritten, and the parents can go round in a circle. Keep each parent in its own node."
)


class Teller:
    """`runs` says how far each accepted search got."""

    def __init__(self, report: Report, answer: Answer, runs: Mapping[Settings, Followed]) -> None:
        assert report.held_against is not None
        self.report, self.answer, self.runs, self.words = report, answer, runs, answer.words
        self.settings, self.run = report.held_against, runs[report.held_against]
        self.search = called(self.settings.strategy, self.settings.depth_limit)
        self.terms, self.rule = terms(self.settings.strategy), repeat_rule(self.settings.strategy)
        self.before, self.expected = report.operations[: self.run.matched], self.run.expected
        self.met_goal = self.run.last is None or self.run.last.goal is not None

    def tell(self) -> Report:
        """The report, with its sentences."""
        if self.report.verdict is Verdict.MATCH:
            return replace(self.report, message=self.right(), if_it_hangs=self.if_it_hangs())
        if self.report.verdict is Verdict.MISSED:
            denies = f"It says that there is no solution, but {self._end('was')}."
            return replace(self.report, message=sentences(denies, BUGS["no-stop"].look))
        finding = self.unfinished() if self.report.verdict is Verdict.INCOMPLETE else self.wrong()
        return replace(self.report, message=sentences(finding, self.causes()))

    def right(self) -> str:
        alike = [
            called(one.strategy, one.depth_limit)
            for one, run in self.runs.items()
            if run.matched == self.run.matched and not run.expected
        ]
        unseen = "Removals alone do not show whether a state was added twice."
        is_unproved = self.settings.strategy == "enhanced" and not self.answer.is_log
        right = f"A right trace of {' and of '.join(alike)}, until {self._end()}."
        return sentences(right, unseen if is_unproved else "")

    def if_it_hangs(self) -> str:
        added = [state for adds, state in self.before if adds]
        trap = ONE_PARENT_TRAP if len(set(added)) < len(added) else ""
        return sentences(AFTER_THE_SEARCH, trap) if self.met_goal else ""

    def unfinished(self) -> str:
        right = f"Right for {count(self.report.reach, 'iteration')} of {self.search}"
        forgets = STRATEGIES[self.settings.strategy].repeat in (Repeat.WAITING, Repeat.NOTHING)
        is_endless = forgets and self.report.reach > 1 and shortest(self.settings.puzzle) is None
        if is_endless and not self.settings.hide:
            return (
                f"{right}, which never ends here: there is no solution, and it forgets the states"
                " that it has removed. A set of all the states ever added would make it end."
            )
        if self.answer.text.is_cut:
            return f"{right}, as far as the first megabyte goes."
        ends = f"{right}, and there the text ends. Is there more? If not, it stops early."
        if self.expected and self.expected.adds:
            return f"{ends} {self._left_out()}"
        return f"{ends} It could remove {self._next()} next."

    def wrong(self) -> str:
        adds, state = self.report.operations[self.run.matched]
        conflict, last = self.answer.conflict, self.run.last
        line = capital(self.answer.text.cite(self.answer.line_of(self.run.matched)))
        if conflict and conflict.place == self.run.matched:
            return f"{line} cannot be right. {conflict.why}."
        does = f"{line} {'adds' if adds else 'removes'} {self.words.state(state)}"
        if adds and last and last.removed != self.words.puzzle.goal:
            return does + self._wrong_addition(last, state)
        if self.met_goal and not self.expected:
            return f"{does}, but the search should have stopped when {self._end('was')}."
        if adds:
            return f"{does} before the start has been removed."
        return does + self._wrong_removal(state)

    def _wrong_addition(self, last: Step, state: State) -> str:
        here = self.words.state(last.removed)
        if why := self.words.objection(last.removed, state):
            return f", but no legal crossing leads there from {here}. {why}."
        if last.is_cut_off:
            return f", but {here} is at the depth limit, so it adds nothing."
        if state in (one.state for one in takewhile(lambda one: one.adds, reversed(self.before))):
            return " a second time in one iteration."
        return f", but {self.search} skips it, because {self.rule.why_skipped}.{self._others()}"

    def _wrong_removal(self, state: State) -> str:
        name = self.terms.name
        if self.expected and self.expected.adds:
            return f", but an addition is missing before it. {self._left_out()}"
        if not self.answer.is_log:
            could = f"It could remove {self._next()}." if self.expected else "It has already ended."
            danger = self.words.danger(state) if self.words.puzzle.exists(state) else ""
            why = f"{danger}." if danger else ""
            return sentences(f", which {self.search} cannot do here.", could, why)
        changes = [1 if adds else -1 for adds, one in self.before if one == state]
        began_in_it = state == self.words.puzzle.start and not self.before[0].adds
        if self.expected and began_in_it + sum(changes) > 0:
            age = "newest" if STRATEGIES[self.settings.strategy].newest_first else "oldest"
            front = f"{self._next()}, at the {self.terms.front}"
            return f", but a {name} gives up its {age} state, which is {front}."
        if self.run.last and self.run.last.removed == state:
            return (
                f" again, but it has left the {name}. Looking at the {self.terms.front}, with peek"
                " or an index, does not remove it."
            )
        return f", which is not in the {name}."

    def _left_out(self) -> str:
        """About a safe next state that the search adds, and the log does not."""
        assert self.run.last and self.expected
        words, here, there = self.words, self.run.last.removed, self.expected.state
        missing = (
            f"The safe state {words.state(there)} was not added. It comes from {words.state(here)}"
            f" when {words.crossing(here, there)}."
        )
        was_added = there == words.puzzle.start or (True, there) in self.before
        if not (was_added and self.rule.why_again):
            return f"{missing} Either that move was not tried, or a test turned its state away."
        again = f"{capital(self.search)} adds it again, because {self.rule.why_again}."
        return f"{missing} {again}{self._others()}"

    def _others(self) -> str:
        """A repeat is right in one search and wrong in another, so say where those part."""
        return "".join(
            f" It is not {called(one.strategy, one.depth_limit)} either, from"
            f" {self.answer.text.cite(self.answer.line_of(run.matched))} on."
            for one, run in self.runs.items()
            if run.matched < self.run.matched
        )

    def _next(self) -> str:
        return self.words.state(self.expected.state) if self.expected else "nothing"

    def _end(self, tense: str = "is") -> str:
        if not self.met_goal:
            return f"the {self.terms.name} {tense} empty"
        return f"the goal {tense} {self.settings.goal_test}"

    def causes(self) -> str:
        """Each of these, made on purpose, gives the student's whole trace. There may be none."""
        causes = self.report.causes
        if any(cause.bug == "other-goal-test" for cause in causes):
            [other] = set(GoalTest) - {self.settings.goal_test}
            return (
                f"It is a right trace if the goal is tested when a state is {other}; here it is"
                f" tested when a state is {self.settings.goal_test}."
            )
        named = "; or ".join(cause.says for cause in causes)
        looks = dict.fromkeys(cause.look for cause in causes)
        return (
            sentences(f"Likely cause: {named}.", *looks, "Another bug could do the same.")
            if causes
            else ""
        )
