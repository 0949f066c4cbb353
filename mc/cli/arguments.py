"""The command line's arguments, and the settings that they stand for."""

import argparse
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, NoReturn

from mc.bugs import BUGS
from mc.cli.output import BAD_INPUT
from mc.course.cast import CASTS, parse_cast, parse_order
from mc.course.notation import Notation, parse_notation
from mc.course.settings import MOST_PEOPLE_DRAWN, MOST_SEATS_DRAWN, Settings
from mc.course.strategy import ANY_SEARCH
from mc.frontier import STRATEGIES, takes_depth
from mc.puzzle import Puzzle
from mc.search import DEEPEST_LIMIT, GoalTest
from mc.trace import MOST_ADDED

LARGEST_LIMIT = 1_000_000
DRAWINGS = ("html", "dot", "svg")
PUZZLE = "missionaries cannibals"
COURSE = "--boat --boat-rule --goal-test --move-order --notation --cast --output"
SEARCH = "--strategy --depth"
READING = "--pattern --first"


class Command(NamedTuple):
    module: str
    about: str
    formats: str
    arguments: str


COMMANDS = {
    "solve": Command(
        "commands", "Print a shortest solution", "text csv json", f"{PUZZLE} {COURSE}"
    ),
    "trace": Command(
        "commands",
        "Print what a search does at each iteration, or draw one step",
        "text log csv json html svg",
        f"{PUZZLE} {COURSE} {SEARCH} --bug --limit --step --view --hide",
    ),
    "space": Command(
        "commands",
        "Count the states, or draw them",
        "text json dot svg",
        f"{PUZZLE} {COURSE} --view --hide",
    ),
    "check": Command(
        "checking",
        "Judge the solution that a program printed",
        "text json",
        f"{PUZZLE} file {COURSE} {READING}",
    ),
    "check-trace": Command(
        "checking",
        "Judge the log of what a program added to its queue and removed",
        "text json",
        f"{PUZZLE} file {COURSE} accepted --depth {READING}",
    ),
    "test": Command(
        "homework",
        "Run your own program as the grader will, and judge it",
        "text json html gradescope",
        f"path --goal-test --notation --cast --output accepted --depth {READING} --points",
    ),
    "collect": Command(
        "homework", "Run a class's programs, and save what grade reads", "", "download outputs"
    ),
    "grade": Command(
        "grading",
        "Judge every student's saved solutions and traces",
        "text csv json gradescope",
        f"folder {COURSE} accepted --depth {READING} --roster --column --partners --points",
    ),
    "worksheet": Command(
        "commands",
        "Write worksheets to print, and their answer keys",
        "html",
        f"{PUZZLE} {COURSE} {SEARCH} --variants --key --hide",
    ),
    "serve": Command("serve", "Start the app", "", "--host --port"),
}


def _whole(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                f"must be a whole number from {least} to {most:,}, not {text!r}"
            )
        return int(text)

    return whole_number


def _points(text: str) -> float:
    if not re.fullmatch(r"\d{1,6}(?:\.\d+)?", text) or not float(text):
        raise argparse.ArgumentTypeError(f"must be a number above 0, such as 12.5, not {text!r}")
    return float(text)


def _strategies(text: str) -> list[str]:
    names, known = text.lower().replace(",", " ").split(), [*STRATEGIES, ANY_SEARCH]
    if not names or not set(names).issubset(known):
        raise argparse.ArgumentTypeError(f"must be some of {', '.join(known)}, not {text!r}")
    return names


def _number(about: str, least: int, most: int, default: int | None = None) -> dict[str, Any]:
    about += f" (default: {default})" if default else ""
    return {"type": _whole(least, most), "metavar": "N", "default": default, "help": about}


def _choice(about: str, *names: str) -> dict[str, Any]:
    return _optional_choice(f"{about} (default: {names[0]})", *names) | {"default": names[0]}


def _optional_choice(about: str, *names: str) -> dict[str, Any]:
    return {"type": str.lower, "choices": names, "help": about}


ARGUMENTS: dict[str, dict[str, Any]] = {
    "missionaries": {"type": int, "help": "how many missionaries"},
    "cannibals": {"type": int, "help": "how many cannibals"},
    "file": {"help": "what the program printed; - is standard input"},
    "folder": {"help": "holds STUDENT/M-C.txt, STUDENT/M-C-BOAT.txt or STUDENT/M-C-trace.txt"},
    "path": {"help": "solve.py or Solve.java, or a folder or a zip with one"},
    "download": {"help": "a folder of students' folders, or a download from Canvas or Moodle"},
    "outputs": {"help": "a new folder"},
    "--boat": {"type": int, "default": 2, "metavar": "N", "help": "seats (default: 2)"},
    "--boat-rule": {"action": "store_true", "help": "no outnumbering in the boat either"},
    "--goal-test": _choice("when a state is compared with the goal", *map(str, GoalTest)),
    "--move-order": {"default": "", "metavar": "MOVES", "help": "to try first, as CC,C,MC"},
    "--notation": {"default": "side", "help": f"{', '.join(Notation)} (default: side)"},
    "--cast": {"default": "classic", "help": f"{', '.join(CASTS)}, or as hen/hens,fox/foxes"},
    "--output": {"metavar": "FILE", "help": "write here, in UTF-8, not to the terminal"},
    "--strategy": _choice("which search", *STRATEGIES),
    "accepted": {
        "dest": "accepted",
        "action": "extend",
        "type": _strategies,
        "metavar": "NAMES",
        "help": "the searches whose traces pass, or any for every right breadth-first one"
        " (default: simplified; for grade and test, enhanced too)",
    },
    "--depth": _number("for the strategy path: expand no node at this depth", 0, DEEPEST_LIMIT),
    "--bug": {
        "type": str.lower,
        "metavar": "NAME",
        "help": f"make a mistake on purpose: {', '.join(BUGS)}, or as never-tries-mc",
    },
    "--limit": _number(
        f"stop after adding N states (default: {MOST_ADDED:,} if a state can be added again)",
        1,
        LARGEST_LIMIT,
    ),
    "--step": _number("for svg: the step to draw (default: the last)", 0, LARGEST_LIMIT),
    "--view": _optional_choice("the figure to draw (default: space)", "space", "grid", "tree"),
    "--hide": {"action": "store_true", "help": "leave the solution out of html, svg or dot"},
    "--pattern": {"metavar": "TEXT", "help": "how one row is written, as '({m}, {c}, {side})'"},
    "--first": _optional_choice(
        "whose count comes first in a state without labels", "missionaries", "cannibals"
    ),
    "--points": {"type": _points, "metavar": "N", "help": "the full score (default: 1 a run)"},
    "--column": {"metavar": "NAME", "help": "the roster's column to fill"},
    "--roster": {"metavar": "FILE", "help": "a Canvas or Moodle gradebook, to add the scores to"},
    "--partners": {"metavar": "FILE", "help": "a CSV file with a row of members for each team"},
    "--variants": _number("how many different sheets", 1, 1000, default=1),
    "--key": _choice("with the answer key, without it, or only it", "with", "without", "only"),
    "--host": {"default": "127.0.0.1", "help": "0.0.0.0 shares it (default: loopback)"},
    "--port": _number("where to listen", 1, 65535, default=8501),
}
SPELLED = {"accepted": "--strategy"}  # a check takes several under the same flag


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"missionaries: {message}\n")


def parser() -> Parser:
    top = Parser(
        prog="missionaries",
        description="Missionaries and Cannibals: how a queue drives breadth-first search.",
        epilog="Exit status: 0 for yes, 1 for no solution or a wrong answer, 2 for bad input.",
    )
    subparsers = top.add_subparsers(required=True, metavar="COMMAND")
    # Every command sees every option, at its default if the command does not take it.
    defaults = {
        name.strip("-").replace("-", "_"): argument.get("default")
        for name, argument in ARGUMENTS.items()
    }
    top.set_defaults(**defaults | {"missionaries": 3, "cannibals": 3, "format": None})
    for name, (module, about, formats, arguments) in COMMANDS.items():
        command = subparsers.add_parser(name, help=about, description=about)
        command.set_defaults(command=name, module=module)
        for argument in arguments.split():
            command.add_argument(SPELLED.get(argument, argument), **ARGUMENTS[argument])
        if formats:
            command.add_argument("--format", **_choice("what to write", *formats.split()))
    return top


def settings(options: argparse.Namespace) -> Settings:
    puzzle = Puzzle(options.missionaries, options.cannibals, options.boat, bool(options.boat_rule))
    can_be_drawn = max(puzzle.everyone) <= MOST_PEOPLE_DRAWN and puzzle.boat <= MOST_SEATS_DRAWN
    if options.format in DRAWINGS and not can_be_drawn:
        raise ValueError(
            f"the counts must be from 0 to {MOST_PEOPLE_DRAWN} for {options.format},"
            f" with at most {MOST_SEATS_DRAWN} seats"
        )
    if options.hide and options.format not in DRAWINGS:
        raise ValueError(f"--hide is for html, svg and dot: {options.format} is the answer itself")
    strategies = set(options.accepted or [options.strategy]) - {ANY_SEARCH}
    if options.depth is not None and not any(map(takes_depth, strategies)):
        raise ValueError("--depth is for --strategy path")
    return Settings(
        replace(puzzle, order=parse_order(options.move_order, puzzle.boat)),
        options.strategy,
        GoalTest(options.goal_test),
        parse_cast(options.cast),
        parse_notation(options.notation),
        bool(options.hide),
        options.depth,
    )
