"""The three things that a slider can play: a search, two searches, and a path."""

from collections.abc import Sequence
from itertools import pairwise

from mc.frontier import Strategy
from mc.people import State, count
from mc.puzzle import Puzzle
from mc.trace import Outcome, Trace
from mc.views import words
from mc.views.diagram import Diagram
from mc.views.figure import figure
from mc.views.markup import button, card, div, tag
from mc.views.recording import Data, first_difference, peaks, run_data, scene_data
from mc.views.river import river
from mc.views.transport import transport

MANY_MOVES = 9  # more than this get a tall card beside the diagram
DEFAULT_STRATEGIES = {  # by their names in a link
    "strategy": Strategy.SIMPLIFIED,
    "left": Strategy.SIMPLIFIED,
    "right": Strategy.ENHANCED,
}


def search_player(trace: Trace, diagram: Diagram, show_solution: bool = True) -> Data:
    path = trace.path if show_solution else None
    legend = ["current", "waiting", "done", "unseen", *(["solution"] if path else [])]
    code = (
        tag("li", line, data_line=name) for name, line in words.pseudocode(trace.strategy).items()
    )
    hint = f"Drag the slider, or press → or Space. {words.STATE_KEY}"
    cards = div(
        "cards many-moves" if len(trace.puzzle.moves) > MANY_MOVES else "cards",
        card("code", "Algorithm", tag("ol", *code)),
        card("scene", "", div("picture")),
        card(
            "tried",
            "Moves tried",
            tag("ol", class_="moves", aria_label="Moves tried"),
            tag("p", class_="test"),
            tag("p", hint if trace.iterations else words.STATE_KEY, class_="hint"),
        ),
        figure(diagram, legend, diagram.route_layer(list(pairwise(path))) if path else ""),
        style=f"--moves:{len(trace.puzzle.moves)}",
    )
    note = _outcome_note(trace) if show_solution or trace.outcome is Outcome.UNSAFE_START else ""
    controls = transport("Iteration", trace.iterations, _curves([trace]), fine=True)
    return {
        "kind": "search",
        "html": div("player", note, controls, _queue_card(trace), cards),
        **_identity(trace.puzzle, strategy=trace.strategy),
        "run": run_data(trace),
        **scene_data(trace),
    }


def pair_player(one: Trace, other: Trace) -> Data:
    traces = (one, other)
    step = first_difference(traces)
    if step is None:
        note = div("note", "These two queues are the same for as long as both searches run.")
    else:
        text = f"The two first differ after iteration {step}."
        note = div("note", tag("span", text), _jump(step))
    queues = (
        div(
            f"run-{number}",
            tag("h2", f"{trace.strategy}: {words.skips(trace.strategy)}"),
            _queue_card(trace),
        )
        for number, trace in enumerate(traces)
    )
    last = max(one.iterations, other.iterations)
    controls = transport("Iteration", last, _curves(traces))
    return {
        "kind": "pair",
        "html": div("player", note, controls, div("pair", *queues)),
        **_identity(one.puzzle, left=one.strategy, right=other.strategy),
        "runs": [run_data(trace) for trace in traces],
    }


def path_player(puzzle: Puzzle, path: Sequence[State]) -> Data:
    captions = [f"Start: {path[0]}"] + [
        f"{words.describe_crossing(here, there)}: {there}" for here, there in pairwise(path)
    ]
    scene = div("card scene", tag("p", class_="caption", role="status"), div("picture"))
    return {
        "kind": "path",
        "html": div("player", transport("Crossing", len(path) - 1, playable=False), scene),
        "frames": [
            (text, river(puzzle, state)) for text, state in zip(captions, path, strict=True)
        ],
    }


def _identity(puzzle: Puzzle, **strategies: str) -> Data:
    """The settings that a step belongs to. When they change, the player starts again.

    Streamlit leaves a default value out of the link, so the player puts those in.
    """
    settings = _settings(puzzle) | strategies
    defaults = _settings(Puzzle()) | DEFAULT_STRATEGIES
    return {
        "settings": f"{puzzle} {strategies}",
        "link": {name: value for name, value in settings.items() if value == defaults[name]},
    }


def _settings(puzzle: Puzzle) -> Data:
    return {"m": puzzle.missionaries, "c": puzzle.cannibals, "boat": puzzle.boat}


def _jump(step: int) -> str:
    return button(f"Show iteration {step:,}", "jump", data_step=step)


def _outcome_note(trace: Trace) -> str:
    text, jumps = words.explanation(trace), []
    if trace.repeats_iteration is not None:
        jumps = [_jump(trace.repeats_iteration), _jump(trace.iterations)]
    return div("note", tag("span", text), *jumps) if text else ""


def _queue_card(trace: Trace) -> str:
    name, front, back, _ = words.terms(trace.strategy)
    is_stack = trace.strategy.newest_first
    label = "Stack (in place of the queue)" if is_stack else "Queue"
    return div(
        "card queue",
        tag("p", tag("b"), " ", tag("span"), tag("span", class_="spoken"), role="status"),
        div(
            "strip",
            div("chip removed", data_note="removed"),
            tag("span", f"{'↔' if is_stack else '←'} {front}", class_="end"),
            tag("ol", aria_label=label, data_empty=f"The {name} is empty"),
            tag("span", back if is_stack else f"← {back}", class_="end"),
        ),
    )


def _curves(traces: Sequence[Trace]) -> str:
    """The queue's length over time, to draw along the slider."""
    width = max(1, *(trace.iterations for trace in traces))
    height = max(1, *(trace.peak_queue for trace in traces))
    shapes = []
    for number, trace in enumerate(traces):
        points = [(0, 0), *peaks(trace.lengths, 300), (trace.iterations, 0)]
        outline = " ".join(f"{step},{height - length}" for step, length in points)
        shapes.append(tag("polygon", points=outline, class_=f"run-{number}"))
    name = words.terms(traces[0].strategy).name
    return tag(
        "svg",
        *shapes,
        viewBox=f"0 0 {width} {height}",
        preserveAspectRatio="none",
        role="img",
        aria_label=f"The {name}'s length over time, up to {count(height, 'state')}",
    ) + tag("small", f"{name} length", aria_hidden="true")
