"""The `missionaries` command: run one, and turn whatever goes wrong into one clear line."""

import io
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module

from mc.cli.arguments import parser, settings
from mc.cli.output import Output
from mc.cli.progress import watched
from mc.garbage import collect_less_often


def main(argv: Sequence[str] | None = None) -> int:
    collect_less_often()
    top = parser()
    options = top.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows would use a code page for a file
    # A command is loaded only when it is run, so that `solve` starts at once.
    run = getattr(import_module(f"mc.cli.{options.module}"), options.command.replace("-", "_"))
    try:
        chosen = settings(options)
        with watched(chosen.puzzle) as puzzle:
            output: Output = run(options, replace(chosen, puzzle=puzzle))
        output.write(options.output)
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
    return output.status
