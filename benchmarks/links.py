"""The links that cost the server most, searched for at random and then near the worst."""

import logging
import time
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from urllib.parse import urlencode

from streamlit import cache_resource

from mc.app import PAGES
from mc.bugs import BUGS
from mc.frontier import STRATEGIES
from mc.garbage import collect_less_often
from mc.pages.downloads import download

FILES = ["path.csv", "history.csv", "step.svg", "player.html", "worksheet.html", "space.svg"]
VALUES = {
    "what": [*PAGES, *FILES],
    "m": [0, 1, 2, 3, 4, 6, 12, 20, 30, 30],
    "c": [0, 1, 2, 3, 6, 12, 15, 20, 30],
    "boat": [1, 2, 3, 6, 6],
    "strategy": list(STRATEGIES),
    "left": list(STRATEGIES),
    "right": list(STRATEGIES),
    "bug": ["", "", "", *BUGS],
    "depth": ["", "", 8, 1000],
    "step": [0, 600, 1500, 4000, 25_000, 50_000],
    "view": ["space", "grid", "tree"],
    "notation": ["side", "both-banks"],
    "goal_test": ["removed", "generated"],
    "topic": ["repeats", "hard", "map"],
    "highlight": ["found", "all shortest"],
    **{flag: ["", "true"] for flag in ["unsafe", "history", "route"]},
    "hide": ["", "", "", "true"],
}
KNOWN = {"what": "step.svg", "m": 2, "c": 0, "boat": 1, "strategy": "unchecked", "view": "tree"}
AT_RANDOM, NEAR_THE_WORST = 250, 150


def seconds(link: dict[str, object]) -> float:
    """With nothing cached. A link to no file costs the server its time too."""
    cache_resource.clear()
    query = {name: str(value) for name, value in link.items()}
    began = time.perf_counter()
    if (what := query["what"]) in PAGES:
        kind, show = PAGES[what]
        show(kind.parse(query))
    else:
        with suppress(ValueError):
            download(what, query)
    return time.perf_counter() - began


def links() -> Iterator[str]:
    """the server's time for the worst links found"""
    logging.disable(logging.WARNING)  # Streamlit remarks that it is not serving
    collect_less_often()
    chance = Random(0)
    tried = [{name: chance.choice(VALUES[name]) for name in VALUES} for _ in range(AT_RANDOM)]
    timed = [(seconds(link), link) for link in [KNOWN | {"step": 50_000}, *tried]]
    yield f"the deepest tree's slide: {timed[0][0]:.2f} s"
    for _ in range(NEAR_THE_WORST):
        timed.sort(key=lambda one: -one[0])
        changes = {name: chance.choice(VALUES[name]) for name in chance.sample(list(VALUES), 3)}
        link = chance.choice(timed[:8])[1] | changes
        timed.append((seconds(link), link))
    worst = {link["what"]: (taken, link) for taken, link in sorted(timed, key=lambda one: one[0])}
    for taken, link in sorted(worst.values(), key=lambda one: -one[0])[:5]:
        yield f"{taken:.2f} s: {urlencode({name: link[name] for name in link if link[name] != ''})}"
