"""Missionaries and Cannibals: how a queue drives breadth-first search.

Start reading at `mc/search.py`.
"""

from mc.frontier import Strategy
from mc.people import Move, Side, State
from mc.puzzle import Puzzle
from mc.search import Step, solve, steps
from mc.space import Space
from mc.trace import Outcome, Trace, record

__all__ = [
    "Move",
    "Outcome",
    "Puzzle",
    "Side",
    "Space",
    "State",
    "Step",
    "Strategy",
    "Trace",
    "record",
    "solve",
    "steps",
]
