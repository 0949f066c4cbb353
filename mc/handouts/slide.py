"""One step of a search as an SVG, for slides. Its colours are its own, not a style sheet's."""

from itertools import pairwise

from mc.course.moves import SearchMoves
from mc.course.settings import Settings
from mc.course.strategy import called
from mc.course.words import capital
from mc.parts.diagram.diagram import Diagram, draw
from mc.parts.diagram.legend import LEGEND
from mc.parts.markup import render
from mc.parts.player.path import path_frames
from mc.parts.player.replay import LAST_LINE, RANK, Replay, moment
from mc.parts.player.tree import ROW, Tree
from mc.space import Crossing, Space
from mc.trace import Outcome, Trace

MOST_ROWS = 120  # of a tree; a deeper one is drawn around its current node


def slide(settings: Settings, trace: Trace, step: int, figure: str, line: int | None = None) -> str:
    """The figure as the player shows it at a step, or at a line within the step."""
    replay = Replay(settings, trace)
    if trace.outcome is Outcome.HIDDEN:
        step = min(step, replay.last_step)
    if step > replay.last_step:
        raise ValueError(
            f"step {step:,} is past the end: this search has steps 0 to {replay.last_step:,}"
        )
    drawn = Slide(settings, replay, step, line)
    return drawn.tree() if figure == "tree" else drawn.diagram(figure)


class Slide:
    def __init__(self, settings: Settings, replay: Replay, step: int, line: int | None) -> None:
        self.settings, self.replay, self.trace, self.step = settings, replay, replay.trace, step
        self.iteration = min(step, self.trace.iterations)
        self.script = replay.scripts[replay.script_at[self.iteration]]
        self.line = line if 1 <= step <= self.trace.iterations else None
        self.now = moment(step, min(self.line or LAST_LINE, LAST_LINE))
        self.statuses = replay.statuses(self.now)
        self.current = next((n for n, status in self.statuses.items() if status == "current"), None)

    def tree(self) -> str:
        tree, statuses = Tree(self.replay), self.statuses
        way, deepest = self._way(), max((self.replay.depths[node] for node in statuses), default=-1)
        focus = self.replay.depths[way[0 if self.step > self.iteration else -1]] if way else 0
        top = max(0, min(focus - MOST_ROWS // 2, deepest + 1 - MOST_ROWS))
        depths = range(top, min(top + MOST_ROWS, deepest + 1))
        rows = {depth: tree.shown_at(self.now, depth, statuses) for depth in depths}
        across = {node: x for row in rows.values() for node, x in row.across.items()}
        nodes = {node: statuses[node] for node in across}
        box, hidden = tree.box_at(self.now), (deepest + 1 - len(depths)) * ROW
        nodes |= {node: "wasted" for node in nodes if nodes[node] == "done" and tree.again[node]}
        return render(
            "handouts/tree.svg",
            words=self.replay.words,
            note=self._note(),
            tree=tree,
            frame=box._replace(y=box.y + top * ROW, height=box.height - hidden),
            rows=rows,
            across=across,
            nodes=nodes,
            statuses=statuses,
            way=set(way[1:]),
            way_colour=LEGEND["solution" if self.step > self.iteration else "way"].look["color"],
            limit=self.script.limit,
            legend={kind: key for kind, key in LEGEND.items() if kind in nodes.values()},
        )

    def diagram(self, figure: str) -> str:
        replay, puzzle = self.replay, self.trace.puzzle
        ranked = sorted(self.statuses.items(), key=lambda item: RANK.index(item[1]))
        marks = {replay.states[node]: status for node, status in ranked}
        only = (set(marks) or {puzzle.start}) if self.trace.outcome is Outcome.HIDDEN else None
        moves = [(here, there) for here, there in self._moves() if only is None or there in only]
        diagram = Diagram(replay.words, Space(puzzle), figure)
        return draw(diagram.dot(list(pairwise(replay.path)), marks, moves, only, self._note()))

    def _note(self) -> str:
        search = capital(called(self.trace.strategy, self.trace.depth_limit))
        if self.step > self.iteration:
            frames = path_frames(self.replay.words, self.trace, self.replay.path)
            return f"{search}. {frames[self.step - self.iteration - 1].counter}."
        when = f"after iteration {self.step:,}" if self.step else "at the start"
        if self.line:
            when = f"in iteration {self.step:,}, at fine step {self.line}"
        return f"{search} {when}."

    def _way(self) -> list[int]:
        """The nodes to join by a thick line: those read back, or the current one's parents."""
        read = [node for node in self.replay.way if self.statuses.get(node) in ("path", "focus")]
        if self.step > self.iteration or self.current is None:
            return read
        return self.trace.way_to(self.current) + read  # and a goal that was met early

    def _moves(self) -> list[Crossing]:
        """The safe moves that have been tried from the current state."""
        if self.current is None or self.script.no_moves:
            return []
        here, puzzle = self.replay.states[self.current], self.trace.puzzle
        tried = len(SearchMoves(self.settings).tried(here))
        if self.line:
            tried = min(tried, max(0, self.line - len(self.script.before)))
        ends = [here.after(move) for move in puzzle.moves[:tried]]
        return [(here, there) for there in puzzle.next_states(here) if there in ends]
