"""A short visit in Safari's engine. Playwright cannot drive Debian's, so this speaks WebDriver."""

import json
import shutil
import time
from urllib.request import Request, urlopen

import pytest

from tests.browser.conftest import missing
from tests.browser.test_firefox import FIND
from tests.servers import serving

# WebKit needs a screen, which xvfb makes up.
DRIVER = ["xvfb-run", "--auto-servernum", "sh", "-c", "exec WebKitWebDriver --port=$0"]


@pytest.fixture
def webkit(tmp_path):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        missing("this test needs Debian's webkit2gtk-driver and xvfb")
    with serving(DRIVER, environment={"TMPDIR": str(tmp_path)}) as driver:

        def ask(path, **body):
            request = Request(f"{driver.url}/{path}", json.dumps(body).encode())
            return json.load(urlopen(request, timeout=60))["value"]

        session = ask("session", capabilities={})["sessionId"]
        yield lambda command, **body: ask(f"session/{session}/{command}", **body)


@pytest.mark.sweep
def test_search_play_and_predict_answer_a_click(webkit, server):
    for link, click, selector, says in [
        ("/", ".next", ".counter", "Iteration 1 of 55"),
        ("/play?aboard=C", "[data-do=cross]", ".play b", "State 3,2,R"),
        ("/predict", "button.chip", "[data-news]", "Right: 3,3,L is removed"),
    ]:
        webkit("url", url=server.url + link)
        for expression in (
            "(errors = [], onerror = onunhandledrejection = (one) => errors.push(`${one}`), true)",
            f"({FIND})({click!r}).slice(0, 1).map((e) => e.click()).length > 0",
            f"({FIND})({selector!r}).some((e) => e.textContent.includes({says!r}))",
            "document.getElementById('too-old').hidden",
            "errors.length === 0",
        ):
            deadline = time.monotonic() + 30
            while not webkit("execute/sync", script=f"return {expression}", args=[]):
                assert time.monotonic() < deadline, f"never true: {expression}"
                time.sleep(0.1)
