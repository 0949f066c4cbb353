"""Every other action, from the click to the painted result or the finished download."""

import time
from collections.abc import Iterator
from functools import partial

from playwright.sync_api import Browser, Page

from benchmarks.browser import opened, timed
from benchmarks.shared import link, name
from mc import Puzzle, record, solve
from mc.course.settings import Settings
from mc.course.tables import log_lines
from mc.course.words import Words
from tests.servers import chromium, serving

PUZZLES = [(3, 3, 2), (30, 15, 6), (30, 18, 2)]


def _download(page: Page, label: str) -> float:
    began = time.perf_counter()
    with page.expect_download() as started:
        page.get_by_role("button", name=label).click(force=True)
    started.value.path()
    return (time.perf_counter() - began) * 1e3


def _lesson(browser: Browser, url: str, puzzle: Puzzle) -> Iterator[tuple[str, float]]:
    page = opened(browser, url, ".state")
    path = solve(puzzle) or []

    def click(role: str, label: str, selector: str, text: str = "") -> float:
        target = page.get_by_role(role, name=label).first
        return timed(page, target.click, selector, text, rest=700)

    yield "queue history", click("checkbox", "history", ".table.history", "Depth")
    for label in (
        "Path (CSV)",
        "History (CSV)",
        "This step",
        "This player as one file",
        "Worksheet",
    ):
        yield f"download {label}", _download(page, label)
    yield "open State space", click("link", "State space", ".figure.chosen")
    state = page.locator(f".state[data-state='{path[1]}']")
    yield "choose a state", timed(page, state.click, ".details h2", f"State {path[1]}", 700)
    for label in ("Diagram (SVG)", "Diagram (DOT)"):
        yield f"download {label}", _download(page, label)
    yield "the map", click("radio", "Map of puzzles", ".map")
    yield "open Compare", click("link", "Compare", ".pair")
    yield "open Play", click("link", "Play", ".play")
    yield "Play: board", click("button", "Board one cannibal", ".note", "In the boat")
    yield "Play: cross", click("button", "Cross", ".play b", "1 crossing")
    yield "open Predict", click("link", "Predict", ".predict")
    yield "Predict: remove", click("button", str(puzzle.start), ".offer")
    yield "Predict: answer", click("button", "Check my answer", ".predict .note.bad")
    click("link", "Check", "textarea")

    def paste_and_check() -> None:
        page.locator("textarea").fill("\n".join(map(str, path)))
        page.locator("[data-send]").click()

    yield "check a solution", timed(page, paste_and_check, ".check .good", "", 700)
    log = "\n".join(log_lines(Words(Settings(puzzle)), record(puzzle)))
    upload = {"name": "log.txt", "mimeType": "text/plain", "buffer": log.encode()}
    open_log = partial(page.locator("input[type=file]").set_input_files, upload)
    yield "check a log", timed(page, open_log, ".check .pair", "", 700)
    page.close()


def actions() -> Iterator[str]:
    """milliseconds for the first use of each action"""
    with chromium() as browser, serving() as server:
        columns = [
            dict(_lesson(browser, f"{server.url}/{link(counts)}", Puzzle(*counts)))
            for counts in PUZZLES
        ]
    yield " " * 34 + "".join(f"{name(counts):>9}" for counts in PUZZLES)
    for action in columns[0]:
        yield f"{action:34}" + "".join(f"{column[action]:9.0f}" for column in columns)
