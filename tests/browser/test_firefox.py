"""Every page in Firefox. Playwright cannot drive it, so this speaks WebDriver BiDi."""

import json
import shutil
import time
from itertools import count

import pytest
from websockets.sync.client import connect

from tests.browser.conftest import missing
from tests.servers import serving

FIND = """(selector) => [...document.querySelectorAll("[data-testid=stBidiComponentIsolated]")]
  .flatMap((host) => [...(host.shadowRoot?.querySelectorAll(selector) ?? [])])"""


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        missing("this test needs Firefox on the PATH")
    profile = tmp_path_factory.mktemp("firefox")
    with (
        serving(
            [program, "--headless", "--profile", profile, "--remote-debugging-port"]
        ) as started,
        connect(f"ws://127.0.0.1:{started.port}/session", proxy=None, open_timeout=60) as line,
    ):
        numbers, errors = count(), []

        def ask(method, **params):
            line.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
            while "id" not in (reply := json.loads(line.recv(60))):
                if reply["params"].get("type") == "javascript":
                    errors.append(reply["params"]["text"])
            return reply["result"]

        ask("session.new", capabilities={})
        ask("session.subscribe", events=["log.entryAdded"])
        yield ask
    assert errors == []


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("link", "click", "selector", "says"),
    [
        ("/?step=1&view=tree", ".next", ".tree-node[data-status=new]", "3,3,L ↻"),
        ("/?step=1", "button[data-view=grid]", ".grid [data-status=current]", "3,3,L"),
        ("/space", "[data-state='1,1,R']", "h2", "Moves from 1,1,R"),
        ("/compare", "[data-action=jump]", ".counter", "Iteration 2 of 55"),
        ("/play?aboard=C", "[data-do=cross]", ".play b", "State 3,2,R"),
        ("/predict", "button.chip", "[data-news]", "Right: 3,3,L is removed"),
        ("/check", "nav a", ".status", "The start state is in the queue"),
    ],
)
def test_a_page_answers_a_click(firefox, server, link, click, selector, says):
    tab = firefox("browsingContext.create", type="tab")["context"]
    firefox("browsingContext.navigate", context=tab, url=server.url + link, wait="complete")
    press = "new MouseEvent('click', {bubbles: true, cancelable: true, composed: true})"
    for expression in (
        f"({FIND})({click!r}).slice(0, 1).map((e) => e.dispatchEvent({press})).length > 0",
        f"({FIND})({selector!r}).some((e) => e.textContent.includes({says!r}))",
    ):
        asked = {"expression": expression, "target": {"context": tab}, "awaitPromise": False}
        for _ in range(300):
            if firefox("script.evaluate", **asked)["result"]["value"]:
                break
            time.sleep(0.1)
        else:
            pytest.fail(f"never true: {expression}")
