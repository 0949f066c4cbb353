"""A class of websocket clients on loopback."""

import asyncio
import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from threading import Event
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks import check
from benchmarks.shared import link, p95, plain_server
from mc.frontier import STRATEGIES
from tests.servers import chromium, serving

PAGES = ("", "space", "compare", "play", "predict", "check")


def join(port: int) -> connect:
    url = f"ws://127.0.0.1:{port}/_stcore/stream"
    return connect(url, max_size=None, open_timeout=300, ping_interval=None, proxy=None)


async def run_page(student: ClientConnection, query: str = "", page: str = "") -> float:
    """Seconds until the page has finished. A page that fails is an error, not a fast run."""
    began, request = time.perf_counter(), BackMsg()
    request.rerun_script.query_string, request.rerun_script.page_name = query.lstrip("?"), page
    request.rerun_script.is_history_navigation = True  # or a session ignores a new link
    await student.send(request.SerializeToString())
    async with asyncio.timeout(300):
        while not (reply := ForwardMsg.FromString(await student.recv())).HasField(
            "script_finished"
        ):
            if reply.delta.new_element.HasField("exception") or reply.HasField("page_not_found"):
                raise RuntimeError(f"/{page}{query} failed: {reply}")
    return time.perf_counter() - began


async def _open_together(port: int, students: int, pid: int) -> tuple[list[float], float]:
    began = time.perf_counter()

    async def one() -> tuple[ClientConnection, float]:
        student = await join(port)
        await run_page(student)
        return student, time.perf_counter() - began

    results = await asyncio.gather(*(one() for _ in range(students)))
    memory = megabytes(pid)
    await asyncio.gather(*(student.close() for student, _ in results))
    return [seconds for _, seconds in results], memory


def megabytes(pid: int) -> float:
    return psutil.Process(pid).memory_info().rss / 1e6


def opening() -> Iterator[str]:
    """students open 3/3/2 at once, after the teacher has"""
    waits = []
    tuned = partial(plain_server, with_our_settings=True)
    for server, students in [(serving, 100), (plain_server, 100), (tuned, 100), (serving, 300)]:
        with server() as running:
            asyncio.run(_open_together(running.port, 1, running.pid))
            times, memory = asyncio.run(_open_together(running.port, students, running.pid))
            waits.append(p95(times))
    for label, theirs in [("the plain page", waits[1]), ("it with our settings", waits[2])]:
        both = f"{waits[0]:.2f} s against {theirs:.2f} s"
        yield f"100: p95 {both} for {label}, {theirs / waits[0]:.1f}×"
    yield f"300: {len(times)} served, p95 {waits[3]:.2f} s, {memory:.0f} MB"


async def _one_after_another(port: int) -> float:
    async with join(port) as student:
        await run_page(student)
        heavy = [(m, c, 6) for m in range(26, 31) for c in range(12, 18)]
        return sum([await run_page(student, link(counts)) for counts in heavy])


def heavy() -> Iterator[str]:
    """the server's time for 30 new puzzles, 26/12/6 to 30/17/6"""
    times = []
    for server in (serving, plain_server):
        with server() as running:
            times.append(asyncio.run(_one_after_another(running.port)))
    yield f"{times[0]:.1f} s against {times[1]:.1f} s, which leaves the layout to the browser"


async def _beside_a_heavy_student(port: int) -> tuple[list[float], list[float]]:
    async with join(port) as light, join(port) as heavy:
        alone = [await run_page(light) for _ in range(50)][1:]

        async def churn() -> None:
            for c in range(12, 18):
                for page in PAGES[:3]:
                    await run_page(heavy, link((30, c, 6), "&strategy=unchecked&unsafe=true"), page)

        task, beside = asyncio.create_task(churn()), []
        while not task.done():
            beside.append(await run_page(light))
        await task
    return alone, beside


def neighbour() -> Iterator[str]:
    """a student's run of 3/3/2, while another asks for one new heavy puzzle after another"""
    with serving() as server:
        yield from _compared(*asyncio.run(_beside_a_heavy_student(server.port)))


def _compared(alone: list[float], beside: list[float]) -> Iterator[str]:
    for label, times in [("alone", alone), ("beside", beside)]:
        yield f"{label}: median {median(times) * 1e3:.0f} ms, slowest {max(times) * 1e3:.0f} ms"


async def _beside_downloads(url: str, port: int) -> tuple[list[float], list[float]]:
    def fetch(c: int) -> None:
        query = link((30, c, 6), "&strategy=unchecked")
        with build_opener(ProxyHandler({})).open(f"{url}/download/player.html{query}") as file:
            file.read()

    async with join(port) as student:
        alone = [await run_page(student) for _ in range(50)][1:]
        with ThreadPoolExecutor(30) as others:
            files, beside = [others.submit(fetch, c) for c in range(30)], []
            while not all(file.done() for file in files):
                beside.append(await run_page(student))
        for file in files:
            file.result()
    return alone, beside


def downloads() -> Iterator[str]:
    """a student's run of 3/3/2, while thirty others each download a heavy one-file player"""
    with serving() as server:
        yield from _compared(*asyncio.run(_beside_downloads(server.url, server.port)))


async def _until(port: int, is_done: Event) -> list[float]:
    async with join(port) as student:
        times = []
        while not is_done.is_set():
            times.append(await run_page(student))
            await asyncio.sleep(0.05)
    return times[1:]


def texts() -> Iterator[str]:
    """a student's run of 3/3/2, while another has Check read the worst texts and patterns"""
    worst = [("Blank lines", check.CLASSIC, False, "x" + "\n" * 999_000 + "x"), *check.texts()]
    with serving() as server, chromium() as browser, ThreadPoolExecutor(1) as neighbour:
        for pattern in ["", "{near} {far}", "{near} {side} {m} {c}", *check.PATTERNS[1::3]]:
            times = neighbour.submit(asyncio.run, _until(server.port, is_done := Event()))
            for _, puzzle, is_trace, text in worst:
                more = f"&kind={'trace' if is_trace else ''}&pattern={quote(pattern)}"
                with browser.new_page() as page:
                    page.goto(f"{server.url}/check{link((*puzzle.everyone, puzzle.boat), more)}")
                    file = {"name": "text", "mimeType": "text/plain", "buffer": text.encode()}
                    page.locator("[type=file]").set_input_files(file)
                    page.wait_for_selector("[data-news] .note")
            is_done.set()
            yield f"{pattern or 'no pattern'}: slowest {max(times.result()) * 1e3:.0f} ms"


async def _lesson(port: int, chance: random.Random, runs: int) -> None:
    """Twenty students come, wander over settings and pages, and leave."""

    async def wander() -> None:
        async with join(port) as student:
            for _ in range(runs // 20):
                most = 30 if chance.random() < 0.1 else 6
                counts = chance.randint(0, most), chance.randint(0, most), chance.randint(1, 6)
                extra = (
                    f"&strategy={chance.choice(list(STRATEGIES))}&unsafe={chance.random() < 0.2}"
                )
                await run_page(student, link(counts, extra), chance.choice(PAGES))

    await asyncio.gather(*(wander() for _ in range(20)))


def soak() -> Iterator[str]:
    """the server's memory over 10,000 runs on random settings and pages"""
    chance = random.Random(1)
    with serving() as server:
        for done in range(2000, 10_001, 2000):
            asyncio.run(_lesson(server.port, chance, 2000))
            yield f"{done:,} runs: {megabytes(server.pid):.0f} MB"
