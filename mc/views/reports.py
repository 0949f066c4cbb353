"""A check's result, for the page and the command line."""

from mc.exercises.report import Report, Verdict
from mc.people import Side, count
from mc.puzzle import Puzzle
from mc.views.tables import Row

TITLES = {
    Verdict.OPTIMAL: "✓ Optimal",
    Verdict.LONGER: "Legal, but longer than the shortest",
    Verdict.INVALID: "✕ Invalid",
    Verdict.MATCH: "✓ The trace matches",
    Verdict.DIVERGES: "✕ The trace diverges",
    Verdict.INCOMPLETE: "Incomplete",
    Verdict.UNREADABLE: "Unreadable, so no verdict",
}

NOTATIONS = """
**What it reads**

| Notation | Example |
|---|---|
| States of 3, 5 or 6 values | `(3, 3, 1) -> (3, 1, 0)` or `3 1 0 2 right` |
| Labelled counts | `M=3 C=1 boat=right` |
| Pictures | `MMMC \\|~~~B\\| CC` |
| Moves, for a solution | `CC, C, CC` or `0m2c -->` |
| CSV with a header | `missionaries,cannibals,boat` |

Titles, numbering and footers are fine. Your text is not stored, and no code is run.
"""


def how_read(report: Report) -> str:
    numbers = ", ".join(str(line.number) for line in report.ignored[:12])
    more = f" and {len(report.ignored) - 12:,} more" if len(report.ignored) > 12 else ""
    ignored = f" Ignored {count(len(report.ignored), 'line')}: {numbers}{more}." if numbers else ""
    return f"Read as {report.reading}.{ignored}"


def as_understood(puzzle: Puzzle, report: Report, is_path: bool) -> tuple[list[str], list[Row]]:
    """Columns and rows for the states read, up to the first wrong one."""
    stops = report.stops if report.bad is None else report.stops[: report.bad + 1]
    cells = {
        state: (str(state), *("{}M {}C".format(*puzzle.bank(state, side)) for side in Side))
        for state in {stop.state for stop in stops}
    }
    rows: list[Row] = [
        (at + (not is_path), line.number, *cells[state], "✕ wrong" if at == report.bad else "✓")
        for at, (line, state, _) in enumerate(stops)
    ]
    unit = "Crossing" if is_path else "Iteration"
    return [unit, "Line", "State", "Left bank", "Right bank", "Verdict"], rows
