"""Run every benchmark but the soak, or those named: python -m benchmarks step change"""

import sys

from benchmarks import actions, browser, check, classroom, homework, links, python, visit

BENCHMARKS = {
    "solver": python.solver,
    "startup": python.startup,
    "growth": python.growth,
    "stopped": python.stopped,
    "map": python.whole_map,
    "check": check.check,
    "homework": homework.homework,
    "links": links.links,
    "visit": visit.first_visit,
    "step": browser.step,
    "change": browser.change,
    "class": classroom.opening,
    "heavy": classroom.heavy,
    "neighbour": classroom.neighbour,
    "texts": classroom.texts,
    "downloads": classroom.downloads,
    "actions": actions.actions,
    "soak": classroom.soak,
}

for name in sys.argv[1:] or [name for name in BENCHMARKS if name != "soak"]:
    print(f"\n{name}: {BENCHMARKS[name].__doc__}", flush=True)
    for line in BENCHMARKS[name]():
        print(f"  {line}", flush=True)
