"""Short answers, in Markdown, to exercise 3.9 of Russell and Norvig, for the puzzle at hand."""

from collections.abc import Mapping, Sequence

from mc.frontier import Strategy
from mc.people import count
from mc.space import Space
from mc.survey import crowded_returns, tally_moves
from mc.trace import Outcome, Trace
from mc.views.words import unsafe_start


def problem(space: Space) -> str:
    puzzle = space.puzzle
    m, c = puzzle.missionaries, puzzle.cannibals
    moves = puzzle.allowed_moves
    return f"""
- **States:** `m,c,b`, with 0 ≤ m ≤ {m} missionaries and 0 ≤ c ≤ {c} cannibals on the left bank and
  the boat at b, L or R. That makes {m + 1} × {c + 1} × 2 = {space.combinations:,} combinations. In
  {len(space.safe):,} of them, neither bank has missionaries outnumbered by cannibals: these are
  safe.
- **Initial state:** `{puzzle.start}`.
- **Actions:** ship one of {", ".join(map(str, moves))}, if those people are on the boat's bank and
  the result is safe.
- **Transition model:** shipping i missionaries and j cannibals turns `m,c,L` into `m−i,c−j,R`,
  and `m,c,R` into `m+i,c+j,L`.
- **Goal test:** nobody is on the left bank: `{puzzle.goal}`.
- **Path cost:** 1 for each crossing.
"""


def repeats(traces: Mapping[Strategy, Trace]) -> str:
    enhanced, unchecked = traces[Strategy.ENHANCED], traces[Strategy.UNCHECKED]
    if enhanced.outcome is Outcome.UNSAFE_START:
        return f"{unsafe_start(enhanced.puzzle)} There is nothing to search."
    if enhanced.iterations == unchecked.iterations:
        verdict = "**Not on a puzzle this small:** the goal comes before any state comes back."
    else:
        verdict = "**Yes.** Every move can be undone, so old states keep coming back."
    checks = {
        Strategy.ENHANCED: "Skipping every state ever added",
        Strategy.SIMPLIFIED: "Skipping only the states in the queue now",
        Strategy.UNCHECKED: "Skipping nothing",
    }
    return (
        verdict + "\n" + "".join(f"\n- {how}, {_effort(traces[s])}." for s, how in checks.items())
    )


def _effort(trace: Trace) -> str:
    iterations = f"**{count(trace.iterations, 'iteration')}**"
    return {
        Outcome.SOLVED: f"the search takes {iterations}",
        Outcome.EXHAUSTED: f"the search shows in {iterations} that there is no solution",
        Outcome.REPEATS: "the search **never ends**",
        Outcome.STOPPED: f"the search is still going after {iterations}",
    }[trace.outcome]


def difficulty(space: Space) -> str:
    if not space.from_start:
        return f"{unsafe_start(space.puzzle)} There is no move to make."
    tally = tally_moves(space)
    points = [
        f"From the {count(len(space.from_start), 'reachable state')} there are"
        f" {count(sum(tally), 'move')} with enough people. **Unsafe: {tally.unsafe:,}. Only undoing"
        f" the last move: {tally.undoing:,}.** That leaves {tally.other:,}, and a person has to"
        " check both banks to find them.",
        f"Dead ends, where the only safe move is back: **{_listed(space.dead_ends)}**.",
    ]
    if space.crossings is None:
        points.append("There is no solution, and a person cannot know that without trying all.")
    elif returns := crowded_returns(space):
        points.append(
            f"In every shortest solution, **two or more people must go back** at crossing"
            f" {_listed(returns)}. That feels like losing ground, so people avoid it."
        )
    else:
        points.append("No crossing forces two people to go back, so no step feels like a retreat.")
    return "".join(f"- {point}\n" for point in points)


def _listed(things: Sequence[object]) -> str:
    more = f" and {len(things) - 8} more" if len(things) > 8 else ""
    return "; ".join(map(str, things[:8])) + more or "none"
