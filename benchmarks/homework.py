"""`test` on the model answers, and `collect` against a shell loop."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.python import fastest
from tests.servers import ROOT

PROGRAMS = 40
MISSIONARIES = [sys.executable, "-m", "mc"]
# What a teacher would write by hand: one run after another, each with its limits.
LOOP = """
run() {
  out="../../looped/$student/$1"; shift
  { timeout 10 $program "$@"; echo $? > "$out.exit"; } < /dev/null | head -c 1000001 > "$out.txt"
}
for student in $(ls class); do (
  mkdir -p "looped/$student" && cd "class/$student"
  program="python3 -u solve.py"
  [ -f solve.py ] || { program="java Solve"; javac *.java; }
  for m in 0 1 2 3; do for c in 0 1 2 3; do run $m-$c $m $c; done; done
  run 2-2-trace 2 2 trace; run 3-2-trace 3 2 trace; run 3-3-trace 3 3 trace
) done
"""


def _class_of(names: list[str]) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        for number in range(PROGRAMS):
            (student := Path(folder, "class", f"s{number}")).mkdir(parents=True)
            shutil.copy(ROOT / "examples" / names[number % len(names)], student)
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        options = {"cwd": folder, "env": os.environ | {"PATH": path, "PYTHONPATH": str(ROOT)}}
        times = []
        for command in [*MISSIONARIES, "collect", "class", "collected"], ["sh", "-c", LOOP]:
            began = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True, **options)
            times.append(time.perf_counter() - began)
    return times[0], times[1]


def homework() -> Iterator[str]:
    """testing one program, and collecting a class's"""
    for name in ("solve.py", "Solve.java"):
        command = [*MISSIONARIES, "test", str(ROOT / "examples" / name)]
        taken = fastest(partial(subprocess.run, command, capture_output=True, check=True), 3)
        yield f"test {name}: {taken:.2f} s"
    for names in ["solve.py"], ["Solve.java"], ["solve.py", "Solve.java"]:
        ours, loop = _class_of(names)
        times = f"{ours:.1f} s against {loop:.1f} s, {loop / ours:.1f}×"
        yield f"collect, {PROGRAMS} of {' and '.join(names)}: {times}"
