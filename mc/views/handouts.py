"""Files for a teacher to give out: the player on its own, and a worksheet to print."""

import json
from itertools import islice, takewhile

from mc.people import count
from mc.trace import Outcome, Trace
from mc.views import tables, web, words
from mc.views.diagram import Diagram
from mc.views.markup import div, table, tag
from mc.views.player import path_player, search_player
from mc.views.recording import Data

WORKSHEET_ROWS = 16


def player_file(trace: Trace, diagram: Diagram, show_solution: bool = True) -> str:
    """The Search page as one file that needs no server and no network."""
    title = f"{words.describe_puzzle(trace.puzzle)}: the {trace.strategy} search"
    outcome = words.headline(trace) if show_solution else "Solution hidden"
    body = [tag("h1", title), tag("p", tag("b", outcome), f" · {words.counts(trace)}")]
    players: dict[str, Data] = {"search": search_player(trace, diagram, show_solution)}
    players["search"]["link"] = {}  # the file is the puzzle, so its link holds only the step
    body.append(div("mc", id="search"))
    if trace.path and show_solution:
        players["path"] = path_player(trace.puzzle, trace.path)
        rows = table(tables.PATH_COLUMNS, tables.path_rows(trace.puzzle, trace.path))
        scroller = div("wide", rows, tabindex=0, role="group", aria_label="Solution path")
        body += [tag("h2", "Solution path"), div("path", scroller, div("mc", id="path"))]
    # Inside a script element, "<" could start a tag.
    data = json.dumps(players, separators=(",", ":")).replace("<", "\\u003c")
    start = (
        f"for (const [id, data] of Object.entries({data}))"
        " showPlayer(document.getElementById(id), data);"
    )
    script = tag("script", web.bundle(*web.PLAYER_SCRIPTS), start, type="module")
    return _document(title, web.bundle(*web.PLAYER_STYLES, "handout.css"), *body, script)


def worksheet(trace: Trace) -> str:
    """A queue table to fill in by hand, with its answer key on a page of its own."""
    puzzle = trace.puzzle
    if trace.outcome is Outcome.UNSAFE_START:
        raise ValueError(f"there is no search to work through. {words.unsafe_start(puzzle)}")
    # Nobody writes out a queue that the answer key would have to abbreviate.
    rows = islice(tables.history_rows(trace), WORKSHEET_ROWS)
    answers = [r[:-1] for r in takewhile(lambda r: int(r[-1]) <= tables.LONGEST_QUEUE_SHOWN, rows)]
    blanks = answers[:1] + [(row[0], "", "", "") for row in answers[1:]]
    columns = tables.history_columns(trace)[:-1]
    title = f"Worksheet: the {trace.strategy} search"
    in_boat = ", or in the boat" if puzzle.boat_rule else ""
    rules = (
        f"{words.describe_puzzle(puzzle)}. Everyone must cross from the left bank to the right, and"
        " the boat cannot cross empty. Cannibals may never outnumber missionaries on a bank that"
        f" has any{in_boat}. {words.STATE_KEY} The start is {puzzle.start} and the goal is"
        f" {puzzle.goal}."
    )
    order = ", ".join(map(str, puzzle.allowed_moves))
    ending = f"The whole search: {words.counts(trace)}. {words.headline(trace)}."
    path = " → ".join(map(str, trace.path or []))
    return _document(
        title,
        web.bundle("worksheet.css"),
        tag("p", "Name:", class_="name"),
        tag("h1", title),
        tag("p", rules),
        tag("pre", "\n".join(words.pseudocode(trace.strategy).values())),
        tag("p", f"Try the moves in this order: {order}."),
        tag("p", f"Fill in {count(len(answers), 'iteration')}. The first is done for you."),
        table(columns, blanks, class_="blank"),
        div(
            "key",
            tag("h2", f"Answer key: {words.describe_puzzle(puzzle)}, the {trace.strategy} search"),
            table(columns, answers),
            tag("p", f"{ending} {words.explanation(trace)}"),
            tag("p", path),
        ),
    )


def _document(title: str, style: str, *body: str) -> str:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", style),
    )
    return "<!doctype html>" + tag("html", head, tag("body", tag("main", *body)), lang="en") + "\n"
