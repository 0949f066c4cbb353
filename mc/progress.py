"""A line on the terminal that shows long work is under way."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from mc.puzzle import Puzzle


@contextmanager
def progress(puzzle: Puzzle) -> Iterator[None]:
    """Report twice a second, if anyone is watching, and leave the line clean afterwards."""
    done, began = threading.Event(), time.monotonic()

    def report() -> None:
        line = ""
        while not done.wait(0.5):
            seconds = time.monotonic() - began
            line = f"Working: {puzzle.states_examined:,} states examined, {seconds:.0f} s"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)

    reporter = threading.Thread(target=report, daemon=True)
    if sys.stderr.isatty():
        reporter.start()
    try:
        yield
    finally:
        done.set()
        if reporter.is_alive():
            reporter.join()
