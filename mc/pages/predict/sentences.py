"""What Predict says: the rules that a student is marked on, and why a mistake is one."""

from mc.course.settings import Settings
from mc.course.strategy import label, repeat_rule, terms
from mc.course.words import Words, sentences
from mc.frontier import Repeat
from mc.pages.predict.question import Mistake, Question, Slip
from mc.pages.predict.view import PredictView
from mc.puzzle import Puzzle
from mc.search import GoalTest
from mc.trace import Outcome, Trace

MOST_REMEMBERED_SHOWN = 20


def rules(settings: Settings, question: Question) -> str:
    words, limit = Words(settings), question.trace.limit_at(question.step + 1)
    goal = words.state(settings.puzzle.goal)
    test = f"It stops when it removes the goal, {goal}."
    if settings.goal_test is GoalTest.GENERATED:
        test = (
            f"It tries the moves in the order {words.moves(settings.puzzle.moves)}, and stops at"
            f" the first that leads to the goal, {goal}, which is not added."
        )
    return sentences(
        f"{label(settings.strategy)}: it {repeat_rule(settings.strategy).skips}.",
        test,
        f"The stack was empty, so a new run begins, with the limit {limit}."
        if question.begins_a_run
        else "",
        "" if limit is None else f"A state at depth {limit} adds nothing.",
    )


def about_round(settings: Settings, view: PredictView) -> str:
    """Every setting that makes this round another than the usual one."""
    words, puzzle = Words(settings), settings.puzzle
    has_own_order = puzzle.moves != Puzzle(boat=puzzle.boat).moves
    details = {
        label(settings.strategy): True,
        f"to depth {settings.depth_limit}": settings.depth_limit is not None,
        f"variant {view.variant}": view.variant,
        "the goal tested when it is generated": settings.goal_test is GoalTest.GENERATED,
        f"moves in the order {words.moves(puzzle.moves)}": has_own_order,
    }
    named = "; ".join(text for text, applies in details.items() if applies)
    iterations = ", ".join(str(step + 1) for step in view.asked)
    return f"{words.setup}. {named}. Iterations asked: {iterations}."


def explain(words: Words, question: Question, mistake: Mistake) -> tuple[str, str]:
    """A mistake's name, and why it is one."""
    trace, removed = question.trace, question.truth.removed
    container, rule = terms(trace.strategy), repeat_rule(trace.strategy)
    state = mistake.state or removed
    name, move = words.state(state), removed.move_to(state)
    match mistake.slip:
        case Slip.WRONG_END | Slip.MIDDLE:
            where = "the middle" if mistake.slip is Slip.MIDDLE else "the wrong end"
            age = "newest" if trace.newest_first else "oldest"
            return f"Took from {where}", sentences(
                f"A {container.name} gives up its {age} state, the one at the {container.front}.",
                "You chose another copy of it." if state == removed else "",
            )
        case Slip.WRONG_ENTRY:
            why = f"New states join a {container.name} at the {container.entry}."
            return "Added at the wrong end", why
        case Slip.UNSAFE:
            return "Broke the rule", f"{name}. {words.refusal(removed, move)}."
        case Slip.REPEAT:
            return "Added a repeat", f"{name} is skipped, because {rule.why_skipped}."
        case Slip.PAST_THE_GOAL:
            goal = words.state(trace.puzzle.goal)
            return "Went on past the goal", f"The search stops at {goal}, and adds nothing more."
        case Slip.PAST_THE_LIMIT:
            why = f"{name} is at depth {question.truth.depth}, the limit, so it adds nothing."
            return "Went on past the depth limit", why
        case Slip.LEFT_OUT_AGAIN:
            return "Left out a state", f"{name} is added again, because {rule.why_again}."
        case Slip.MISSED_MOVE:
            return "Missed a move", f"{words.move(move)} leads to {name}, which is safe and new."


def memory(words: Words, question: Question) -> str:
    """What the search remembers or, if that is much, the part of it that matters here."""
    trace = question.trace
    nodes = {
        Repeat.REMOVED: trace.removed[: question.step + 1],
        Repeat.ON_PATH: trace.way_to(question.node),
        Repeat.EVER_ADDED: list(range(trace.totals[question.step])),
    }.get(trace.repeat)
    if nodes is None:
        return ""
    heading = repeat_rule(trace.strategy).memory
    states = dict.fromkeys(trace.states[node] for node in nodes)
    if len(states) <= MOST_REMEMBERED_SHOWN:
        return f"{heading}: {words.states(states, '  ')}"
    offered = words.states((state for state in question.offers.values() if state in states), "  ")
    return f"{heading}: {len(states):,} states, and of those above, {offered or 'none'}"


def ending(trace: Trace) -> str:
    name = terms(trace.strategy).name
    if trace.outcome is Outcome.REPEATS:
        earlier = trace.repeats_iteration
        return f"This is the {name} after iteration {earlier} again, so the search goes on forever."
    if trace.outcome is Outcome.STOPPED:
        return "The search would go on, but is stopped here."
    return "That was the search's last iteration."
