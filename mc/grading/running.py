"""Run one command within limits, and leave no process behind. It is no sandbox."""

import os
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import IO, NamedTuple
from uuid import uuid4

import psutil

from mc.check.text import MOST_BYTES

CPU_SECONDS = 5  # of the processor's time, so that a busy machine fails nobody
WALL_SECONDS = 30
MOST_MEMORY = 1_000_000_000
LOOK_EVERY = 0.05  # seconds
NEEDED = ("PATH", "SYSTEMROOT", "JAVA_HOME", "LD_LIBRARY_PATH")  # of the caller's environment
MARK = "MISSIONARIES_RUN"  # every process of a run inherits it, even one whose parent has gone

interrupted = Event()  # once this is set, every run is stopped


class Limit(StrEnum):
    TIME = "too much time"
    WAITING = "too much waiting"
    OUTPUT = "too much output"
    MEMORY = "too much memory"


class Ran(NamedTuple):
    status: int | Limit
    output: bytes
    errors: str


def run(
    command: Sequence[str], folder: Path, more: Mapping[str, str], cpu_seconds: float = CPU_SECONDS
) -> Ran:
    """`more` is for its environment. It writes to files, which no child can hold open or fill."""
    if interrupted.is_set():
        raise KeyboardInterrupt
    environment = {name: os.environ[name] for name in NEEDED if name in os.environ}
    environment |= {**more, "LC_ALL": "C.UTF-8", MARK: uuid4().hex}  # or Java finds no Übung/
    with TemporaryFile() as output, TemporaryFile() as errors:
        older = set(psutil.pids())
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=errors,
            start_new_session=True,
        )
        watch = Watch(process.pid, environment[MARK], older, [output, errors], cpu_seconds)
        watch.start()
        try:
            status = process.wait()
        finally:
            watch.is_over.set()
            watch.join()
        return Ran(watch.passed or status, _read(output), _read(errors).decode(errors="replace"))


def _read(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read(MOST_BYTES + 1)


class Watch(Thread):
    """Ends all the processes of a run once it is over, or has passed a limit."""

    def __init__(
        self, pid: int, mark: str, older: set[int], files: list[IO[bytes]], cpu_seconds: float
    ) -> None:
        super().__init__()
        self.pid, self.mark, self.older = pid, mark, older
        self.files, self.cpu_seconds = files, cpu_seconds
        self.deadline = time.monotonic() + WALL_SECONDS
        self.is_over = Event()
        self.passed: Limit | None = None

    def run(self) -> None:
        while not (self.passed or interrupted.is_set() or self.is_over.wait(LOOK_EVERY)):
            self.passed = self._limit_passed()
        if hasattr(os, "killpg"):  # where there are process groups, this ends one at a stroke
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)
        while family := self._family():  # one of them may start another meanwhile
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.kill()

    def _family(self) -> list[psutil.Process]:
        family = []
        for pid in set(psutil.pids()) - self.older:
            with suppress(psutil.Error):  # it has ended, or is another user's
                process = psutil.Process(pid)
                if process.environ().get(MARK) == self.mark:
                    family.append(process)
        return family

    def _limit_passed(self) -> Limit | None:
        memory, seconds = 0, 0.0
        for process in self._family():
            with suppress(psutil.Error):
                memory += process.memory_info().rss
                seconds += sum(process.cpu_times()[:4])  # its own, and its finished children's
        is_passed = {
            Limit.OUTPUT: any(os.fstat(file.fileno()).st_size > MOST_BYTES for file in self.files),
            Limit.MEMORY: memory > MOST_MEMORY,
            Limit.TIME: seconds > self.cpu_seconds,
            Limit.WAITING: time.monotonic() > self.deadline,
        }
        return next((limit for limit in Limit if is_passed[limit]), None)
