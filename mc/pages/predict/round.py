"""A round: which iterations it asks about, and how a student's clicks take it forward."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from mc.course.cast import parse_moves
from mc.course.settings import Settings
from mc.pages.predict.question import Additions, Mistake, Question, Slip
from mc.pages.predict.view import PredictView
from mc.trace import Trace

QUESTIONS = 8
EARLY_STEPS = 20  # most questions come from these, while the queue is short
FURTHEST_LOOK = 600  # steps, for a lesson that the early ones lack
LESSONS = [Slip.WRONG_END, Slip.UNSAFE, Slip.REPEAT, Slip.LEFT_OUT_AGAIN, Slip.PAST_THE_LIMIT]
NEW_QUESTION: dict[str, Any] = {"pick": None, "front": (), "rear": (), "told": ""}


def settings_of(view: PredictView) -> Settings:
    """A numbered variant has a move order of its own, so that its queues differ from others'."""
    settings = view.settings
    if not view.variant:
        return settings
    moves = settings.puzzle.moves
    order = tuple(Random(view.variant).sample(moves, len(moves)))
    return replace(settings, puzzle=replace(settings.puzzle, order=order))


def choose_steps(trace: Trace, first: int, variant: int) -> list[int]:
    """The step that was asked for, then one for each lesson and the goal, then any others."""
    chance = Random(variant)
    end = min(trace.iterations, FURTHEST_LOOK)
    chosen = {first}
    if trace.path:
        chosen.add(trace.iterations - 1)

    pitfalls: dict[int, set[Slip]] = {}
    unseen = set(LESSONS)
    for step in range(end):
        if step >= EARLY_STEPS and not unseen:
            break
        pitfalls[step] = Question(trace, step).pitfalls()
        if step >= EARLY_STEPS and not pitfalls[step] & unseen:
            del pitfalls[step]
        unseen -= pitfalls.get(step, set())
    for lesson in LESSONS:
        teaching = [step for step in pitfalls if lesson in pitfalls[step] and step not in chosen]
        if teaching:
            chosen.add(chance.choice(teaching))
    others = [step for step in pitfalls if step not in chosen]
    chosen.update(chance.sample(others, min(len(others), QUESTIONS - len(chosen))))
    return [first, *sorted(chosen - {first})]


@dataclass(frozen=True)
class Round:
    """`view` holds the first answers, how many questions are done, and the answer being made."""

    questions: list[Question]
    view: PredictView

    @staticmethod
    def resume(questions: list[Question], view: PredictView) -> "Round":
        """As much of a link's progress as could have been made in this round."""
        done = min(view.done, len(view.picked), len(view.added), len(questions))
        picked = view.picked[: min(done + 1, len(questions))]
        added = view.added[: len(picked)]
        asked = tuple(question.step for question in questions) if picked else ()
        fresh = replace(
            view, asked=asked, done=done, picked=picked, added=added, do=(), **NEW_QUESTION
        )
        resumed = Round(questions, fresh)
        if resumed.is_over or view.pick is None or len(picked) == done:
            return resumed
        pick = min(view.pick, len(resumed.question.waiting) - 1)
        additions = resumed.question.possible(Additions(view.front, view.rear))
        told = view.told if len(added) > done else ""
        return resumed._with(pick=pick, told=told, **additions._asdict())

    def is_all_of(self, link: PredictView) -> bool:
        """Whether the link that this was resumed from holds a round that could have been played."""
        view, declared = self.view, link.parameters()
        is_all_read = not any(declared[one.setting].is_work for one in link.rejected)
        is_all_used = (view.picked, view.added, view.done) == (link.picked, link.added, link.done)
        answers = zip(self.questions, view.added, strict=False)
        are_possible = all(_write(one.possible(_read(text))) == text for one, text in answers)
        return is_all_read and is_all_used and are_possible and link.asked in ((), view.asked)

    @property
    def is_over(self) -> bool:
        return self.view.done == len(self.questions)

    @property
    def question(self) -> Question:
        return self.questions[self.view.done]

    @property
    def additions(self) -> Additions:
        return Additions(self.view.front, self.view.rear)

    @property
    def stage(self) -> str:
        if self.is_over:
            return "summary"
        if self.view.pick != 0:
            return "remove"
        is_right = self.view.told == "marked" and not self.mistakes
        return "result" if is_right or self.view.told == "shown" else "add"

    @property
    def mistakes(self) -> list[Mistake]:
        """In the answer that has just been given."""
        if self.view.pick:
            return self.question.removal_mistakes(self.view.pick)
        return self.question.addition_mistakes(self.additions) if self.view.told else []

    def first_mistakes(self, number: int) -> list[Mistake]:
        """In the first answer to a question, which is the one that scores."""
        question = self.questions[number]
        additions = question.possible(_read(self.view.added[number]))
        wrong_removal = question.removal_mistakes(self.view.picked[number])
        return wrong_removal + question.addition_mistakes(additions)

    def marks(self) -> list[bool]:
        """For each question that has been answered, whether that was right first time."""
        return [not self.first_mistakes(number) for number in range(len(self.view.added))]

    def after(self, click: str) -> "Round":
        view = self.view
        match self.stage, click.split(":"):
            case "remove", ["pick", place] if place in map(str, range(len(self.question.waiting))):
                picked = (*view.picked, int(place))[: view.done + 1]
                asked = tuple(question.step for question in self.questions)
                return self._with(pick=int(place), picked=picked, asked=asked)
            case "add", [("front" | "rear" | "drop") as where, name]:
                return self._place(name, where)
            case "add", ["check"]:
                added = (*view.added, _write(self.additions))[: view.done + 1]
                return self._with(told="marked", added=added)
            case "add", ["show"] if len(view.added) > view.done:
                return self._with(told="shown")
            case "result", ["next"]:
                return self._with(done=view.done + 1, **NEW_QUESTION)
        return self

    def _place(self, name: str, where: str) -> "Round":
        move = {str(move): move for move in self.question.offers}.get(name)
        if move is None:
            return self
        front, rear = self.additions.without(move)
        if where == "front":
            front = (move, *front)
        elif where == "rear":
            rear = (*rear, move)
        return self._with(front=front, rear=rear, told="")

    def _with(self, **changes: Any) -> "Round":
        return Round(self.questions, replace(self.view, **changes))


def _write(additions: Additions) -> str:
    """As `C_MC.CC`: those at the front, and those at the rear."""
    return "_".join(".".join(map(str, end)) for end in additions)


def _read(text: str) -> Additions:
    front, _, rear = text.replace(".", ",").partition("_")
    with suppress(ValueError):
        return Additions(parse_moves(front), parse_moves(rear))
    return Additions()
