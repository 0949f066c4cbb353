"""The command line's arguments and exit status. The work is in `commands.py`."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from mc import commands
from mc.frontier import Strategy
from mc.trace import DEFAULT_LIMIT

LARGEST_LIMIT = 1_000_000


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(commands.BAD_INPUT, f"missionaries: {message}\n")


def _whole(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                f"must be a whole number from {least} to {most:,}, not {text!r}"
            )
        return int(text)

    return whole_number


def parser() -> Parser:
    top = Parser(
        prog="missionaries",
        description="Missionaries and Cannibals: how a queue drives breadth-first search.",
        epilog="Exit status: 0 for yes, 1 for no solution or a wrong answer, 2 for bad input.",
    )
    subparsers = top.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: commands.Command, *formats: str) -> argparse.ArgumentParser:
        sub = subparsers.add_parser(name, help=run.__doc__, description=run.__doc__)
        sub.set_defaults(run=run)
        if formats:
            sub.add_argument("missionaries", type=int, help="how many missionaries")
            sub.add_argument("cannibals", type=int, help="how many cannibals")
            sub.add_argument("--boat", type=int, default=2, metavar="N", help="seats (default: 2)")
            rule = "missionaries may not be outnumbered in the boat either"
            sub.add_argument("--boat-rule", action="store_true", help=rule)
            sub.add_argument("--format", type=str.lower, choices=formats, default=formats[0])
        return sub

    command("solve", commands.solve, "text", "csv", "json")
    trace = command("trace", commands.trace, "text", "csv", "json", "html")
    command("space", commands.space, "text", "json", "dot", "svg")
    check = command("check", commands.check, "text", "json")
    check_trace = command("check-trace", commands.check_trace, "text", "json")
    worksheet = command("worksheet", commands.worksheet, "html")
    serve = command("serve", commands.serve)

    for sub in (trace, check_trace, worksheet):
        names = [strategy.value for strategy in Strategy]
        sub.add_argument("--strategy", type=str.lower, choices=names, default=names[0])
    for sub in (check, check_trace):
        sub.add_argument("file", help="what the program printed; - is standard input")
        sub.add_argument(
            "--first",
            type=str.lower,
            choices=["missionaries", "cannibals"],
            help="whose count comes first in a state without labels",
        )
    trace.add_argument(
        "--limit",
        type=_whole(1, LARGEST_LIMIT),
        metavar="N",
        help=f"stop after adding N states (default: {DEFAULT_LIMIT:,} if it could go on forever)",
    )
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 shares it (default: loopback)")
    serve.add_argument("--port", type=_whole(1, 65535), default=8501, help="(default: 8501)")
    return top


def main(argv: Sequence[str] | None = None) -> int:
    top = parser()
    arguments = top.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows would use a code page for a file
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has left, as `head` does. Python must not flush to it again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    except ValueError as error:
        top.error(str(error))
    except OSError as error:
        top.error(f"{error.filename or 'output'}: {error.strerror}")
    return status
