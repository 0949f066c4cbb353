"""What Check says about a trace. Each sentence is true whatever the bug, planted or not."""

from dataclasses import replace
from itertools import takewhile

from mc.bugs import BUGS
from mc.check.answer import Answer
from mc.check.follow import Operation
from mc.check.paths import shortest
from mc.check.report import Report, Verdict
from mc.check.rules import Ending, Referee
from mc.course.strategy import called, forgets, repeat_rule, terms
from mc.course.words import capital, count, sentences
from mc.frontier import STRATEGIES
from mc.search import Step
from mc.state import State
from mc.trace import Outcome

AFTER_THE_SEARCH = (
    "If the log ends here, but the program hangs or prints a wrong path, that most likely comes"
    " after the search: look at how it follows the parents back."
)
ONE_PARENT_TRAP = (
    "This search adds a state more than once. A dictionary with one parent for each state is then"
    " overwritten, and the parents can go round in a circle. Keep each parent in its own node."
)
RIGHT = "It keeps the rules of breadth-first search"
NEEDS_A_SET = "A set of all the states ever added would make it end."


class Teller:
    """With a `referee`, the log was held to the four rules, and otherwise to one search alone."""

    def __init__(
        self, report: Report, answer: Answer, ending: Ending, referee: Referee | None
    ) -> None:
        assert report.held_against and report.followed
        self.report, self.answer, self.ending, self.referee = report, answer, ending, referee
        self.words, self.settings, self.run = answer.words, report.held_against, report.followed
        self.search = called(self.settings.strategy, self.settings.depth_limit)
        self.terms, self.rule = terms(self.settings.strategy), repeat_rule(self.settings.strategy)
        self.before, self.expected = report.operations[: self.run.matched], self.run.expected
        self.forgets = referee.forgets if referee else forgets(self.settings.strategy)

    def tell(self) -> Report:
        """The report, with its sentences."""
        finding = {
            Verdict.MATCH: self.right,
            Verdict.VARIANT: self.variant,
            Verdict.MISSED: self.missed,
            Verdict.INCOMPLETE: self.unfinished,
            Verdict.DIVERGES: self.wrong,
        }[self.report.verdict]()
        hang = self.if_it_hangs() if self.report.is_legal else ""
        return replace(self.report, message=sentences(finding, self.causes()), if_it_hangs=hang)

    def right(self) -> str:
        if self.referee:
            return f"{RIGHT} to its end."
        is_unproved = self.settings.strategy == "enhanced" and not self.answer.is_log
        unseen = "Removals alone do not show whether a state was added twice."
        right = f"A right trace of {self.search}, until {self._end()}."
        return sentences(right, unseen if is_unproved else "")

    def variant(self) -> str:
        ours = replace(self.settings, hide=False).record()
        takes = f"takes {'over ' if ours.outcome is Outcome.STOPPED else ''}{ours.iterations:,}"
        cost = f"{self.search} {'never ends' if ours.outcome is Outcome.REPEATS else takes}"
        endless = (
            "It forgets the states that it has removed, so with no solution it would never end."
        )
        return sentences(
            f"{RIGHT}, so it is right. But it is not {self.search}.",
            self._difference(),
            f"It takes {count(self.report.reach, 'iteration')}, where {cost}.",
            endless if self.forgets and not self.ending.denial else "",
        )

    def missed(self) -> str:
        denies, goal = "It says that there is no solution", self.words.puzzle.goal
        name = f"the goal, {self.words.state(goal)}"
        if goal not in self.answer.states:  # the early goal test prints no line for it
            return f"{denies}, but a safe move leads from its last removal to {name}."
        return sentences(f"{denies}, but it has met {name}.", BUGS["no-stop"].look)

    def if_it_hangs(self) -> str:
        trap = ONE_PARENT_TRAP if self._adds_a_removed_state() else ""
        return "" if shortest(self.words.puzzle) is None else sentences(AFTER_THE_SEARCH, trap)

    def _adds_a_removed_state(self) -> bool:
        removed = set()
        for adds, state in self.report.operations:
            if not adds:
                removed.add(state)
            elif state in removed:
                return True
        return False

    def unfinished(self) -> str:
        iterations = count(self.report.reach, "iteration")
        right, differs = f"Right for {iterations} of {self.search}", ""
        if self.referee and self.report.line:
            right, differs = f"{RIGHT} for {iterations}", self._difference()
        due = self.referee.held if self.referee and differs else self.run
        is_hopeless = shortest(self.words.puzzle) is None and not self.settings.hide
        if self.forgets and self.report.reach > 1 and is_hopeless:
            why = "there is no solution, and it forgets the states that it has removed"
            return sentences(f"{right}, but it never ends here: {why}.", NEEDS_A_SET, differs)
        if self.answer.text.is_cut:
            return sentences(f"{right}, as far as the first megabyte goes.", differs)
        ends = f"{right}, and there the text ends. Is there more? If not, it stops early."
        assert due.expected
        if not (due.expected.adds and due.last):
            could = f"It could remove {self.words.state(due.expected.state)} next."
            return sentences(ends, could, differs)
        hangs = "That is inside an iteration, so it may hang or crash in its loop over the moves."
        return sentences(ends, hangs, self._left_out(due.last, due.expected.state), differs)

    def wrong(self) -> str:
        assert self.report.line
        line, last = capital(self.answer.text.cite(self.report.line)), self.run.last
        if self.answer.conflict and self.answer.conflict.place == self.run.matched:
            return f"{line} cannot be right. {self.answer.conflict.why}."
        does, adds, state = f"{line} gives up", False, self.words.puzzle.goal
        if self.run.matched < len(self.report.operations):
            adds, state = self.report.operations[self.run.matched]
            does = f"{line} {self._doing(Operation(adds, state))}"
        if adds and last and last.removed != self.words.puzzle.goal:
            return does + self._wrong_addition(last, state)
        if last and last.goal and not self.expected:
            return f"{does}, but the search should have stopped when {self._end('was')}."
        if adds:
            return f"{does} before the start has been removed."
        if last and self.expected and self.expected.adds:
            missing = self._left_out(last, self.expected.state)
            return f"{does}, but an addition is missing before it. {missing}"
        return does + self._wrong_removal(state)

    def _difference(self) -> str:
        """Where a log that keeps the rules first parts from the search."""
        ours = self._doing(self.expected) if self.expected else "has stopped"
        if not self.report.line:
            return f"It stops sooner: that one goes on, and {ours}."
        theirs = self.report.operations[self.run.matched]
        does = f"{capital(self.answer.text.cite(self.report.line))} {self._doing(theirs)}"
        if not (theirs.adds and self.run.last):
            return f"{does}, where {self.search} {ours}."
        if self.words.objection(self.run.last.removed, theirs.state):
            return f"{does}, which {self.search} turns away at once, because it is not safe."
        return does + self._wrong_addition(self.run.last, theirs.state)

    def _wrong_addition(self, last: Step, state: State) -> str:
        here = self.words.state(last.removed)
        if why := self.words.objection(last.removed, state):
            return f", but no legal crossing leads there from {here}. {why}."
        if last.is_cut_off:
            return f", but {here} is at the depth limit, so it adds nothing."
        if state in (one.state for one in takewhile(lambda one: one.adds, reversed(self.before))):
            return " a second time in one iteration."
        return f", but {self.search} skips it, because {self.rule.why_skipped}."

    def _wrong_removal(self, state: State) -> str:
        name, front = self.terms.name, self.expected and self.words.state(self.expected.state)
        if not self.answer.is_log:
            could = f"It could remove {front}." if front else "It has already ended."
            danger = self.words.danger(state) if self.words.puzzle.exists(state) else ""
            why = f"{danger}." if danger else ""
            return sentences(f", which {self.search} cannot do here.", could, why)
        changes = [1 if adds else -1 for adds, one in self.before if one == state]
        began_in_it = state == self.words.puzzle.start and not self.before[0].adds
        is_waiting = began_in_it + sum(changes) > 0
        if is_waiting and self.referee and state in self.referee.thrown_away:
            return " out of turn: a state that was added after it has already been removed."
        if is_waiting and front:
            age = "newest" if STRATEGIES[self.settings.strategy].newest_first else "oldest"
            where = f"{front}, at the {self.terms.front}"
            return f", but a {name} gives up its {age} state, which is {where}."
        if self.run.last and self.run.last.removed == state:
            return (
                f" again, but it has left the {name}. Looking at the {self.terms.front}, with peek"
                " or an index, does not remove it."
            )
        return f", which is not in the {name}."

    def _left_out(self, last: Step, there: State) -> str:
        """About a safe next state that the search adds, and the log does not."""
        words, here = self.words, last.removed
        missing = (
            f"The safe state {words.state(there)} was not added. It comes from {words.state(here)}"
            f" when {words.crossing(here, there)}."
        )
        was_added = there == words.puzzle.start or (True, there) in self.before
        if not (was_added and self.rule.why_again):
            return f"{missing} Either that move was not tried, or a test turned its state away."
        return f"{missing} {capital(self.search)} adds it again, because {self.rule.why_again}."

    def _doing(self, operation: Operation) -> str:
        return f"{'adds' if operation.adds else 'removes'} {self.words.state(operation.state)}"

    def _end(self, tense: str = "is") -> str:
        last = self.run.last
        if self.expected:
            return f"the goal {tense} at the {self.terms.front}"
        if last and not last.goal:
            return f"the {self.terms.name} {tense} empty"
        return f"the goal {tense} {'removed' if last and last.goal is last.node else 'generated'}"

    def causes(self) -> str:
        """Each of these, made on purpose, gives the student's whole log. There may be none."""
        causes = self.report.causes
        if not causes:
            return ""
        named = "; or ".join(cause.says for cause in causes)
        looks = dict.fromkeys(cause.look for cause in causes)
        other = "" if self.report.is_legal else "Another bug could do the same."
        return sentences(f"Likely cause: {named}.", *looks, other)
