"""The Compare page's table, chart and examples."""

from collections.abc import Iterator, Mapping
from itertools import cycle
from typing import Any, NamedTuple

from mc.frontier import Strategy
from mc.puzzle import Puzzle
from mc.trace import DEFAULT_LIMIT, Outcome, Trace
from mc.views.markup import div, table, tag
from mc.views.recording import peaks
from mc.views.tables import Row

Traces = Mapping[Strategy, Trace]

COLUMNS = ("Search", "Outcome", "Iterations", "Added", "Added again", "Longest queue", "Crossings")
DASHES = ("solid", "dashed", "dotted", [10, 4, 2, 4])


class Example(NamedTuple):
    title: str
    puzzle: Puzzle
    pair: tuple[Strategy, Strategy]
    notice: str  # each blank names a strategy's trace

    def sentence(self, traces: Traces) -> str:
        return self.notice.format(**{strategy.value: trace for strategy, trace in traces.items()})


EXAMPLES = (
    Example(
        "3/3/2: the cost of repeats",
        Puzzle(3, 3, 2),
        (Strategy.SIMPLIFIED, Strategy.ENHANCED),
        "The same path takes {enhanced.iterations} iterations with a full repeat check,"
        " {simplified.iterations} with a partial one, and {unchecked.iterations:,} with none.",
    ),
    Example(
        "4/4/2: a search that never ends",
        Puzzle(4, 4, 2),
        (Strategy.SIMPLIFIED, Strategy.ENHANCED),
        "The enhanced queue empties after {enhanced.iterations} iterations, which proves that there"
        " is no solution. The simplified one loops forever.",
    ),
    Example(
        "3/3/3: queue against stack",
        Puzzle(3, 3, 3),
        (Strategy.ENHANCED, Strategy.STACK),
        "The queue finds {enhanced.crossings} crossings and the stack {stack.crossings}. Only a"
        " queue tries every short path before any longer one.",
    ),
)


def summary(traces: Traces, show_solution: bool) -> str:
    counts = table(COLUMNS, _rows(traces, show_solution))
    scroller = div("summary", counts, tabindex=0, role="group", aria_label="The four searches")
    return div("stack", scroller, tag("p", _outcome_key(traces)))


def _rows(traces: Traces, show_solution: bool) -> Iterator[Row]:
    for strategy, trace in traces.items():
        numbers = (trace.iterations, trace.added, trace.added_again, trace.peak_queue)
        crossings = "–" if trace.crossings is None or not show_solution else str(trace.crossings)
        yield (strategy.value, trace.outcome.value, *(f"{n:,}" for n in numbers), crossings)


def _outcome_key(traces: Traces) -> str:
    """What the less obvious outcomes in the table mean."""
    meanings = {
        Outcome.EXHAUSTED: "nothing was left to remove, so there is no solution",
        Outcome.REPEATS: "an earlier queue came back, so it would never end",
        Outcome.STOPPED: f"cut off after {DEFAULT_LIMIT:,} states",
    }
    seen = {trace.outcome for trace in traces.values()}
    return " ".join(f"{tag('b', key)}: {text}." for key, text in meanings.items() if key in seen)


def chart(traces: Traces) -> dict[str, Any]:
    """Queue lengths for ECharts. On log scales, a search a thousand times another still shows."""
    series = []
    for (strategy, trace), dash in zip(traces.items(), cycle(DASHES)):
        # A log scale stretches the first steps, so those are all kept.
        points = dict(enumerate(trace.lengths[:200])) | dict(peaks(trace.lengths, 200))
        series.append(
            {
                "name": strategy.value,
                "type": "line",
                "showSymbol": False,
                "symbol": "none",
                "lineStyle": {"type": dash, "width": 3},
                "data": [point for point in sorted(points.items()) if all(point)],
            }
        )
    text: dict[str, Any] = {"fontSize": 14}
    axis = {
        "type": "log",
        "min": 1,
        "max": "dataMax",
        "nameLocation": "middle",
        "axisLabel": text | {"showMaxLabel": False},
        "nameTextStyle": text,
    }
    return {
        "animation": False,
        "legend": {"top": 0, "itemWidth": 30, "textStyle": text},
        "tooltip": {"trigger": "axis"},
        "grid": {"top": 50, "bottom": 4, "left": 4, "right": 28},
        "xAxis": axis | {"name": "iteration (log scale)", "nameGap": 28},
        "yAxis": axis | {"name": "queue length (log)"},
        "series": series,
    }
