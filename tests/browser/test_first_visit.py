"""Browsers from Safari 17 get the app, older ones get a sentence, and a first visit is small."""

import sys
from email.utils import formatdate
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PAGES, download, queue, reopen
from tests.servers import serving

TOO_OLD = "This browser is too old"

# Takes away what scripts have gained since Safari 17.0.
SAFARI_17 = """
const helpers = Iterator.prototype;
for (const name of Object.getOwnPropertyNames(helpers)) delete helpers[name];
for (const [owner, names] of [
  [window, "Iterator Float16Array requestIdleCallback scheduler navigation"],
  [Object, "groupBy"],
  [Map, "groupBy"],
  [Map.prototype, "getOrInsert getOrInsertComputed"],
  [Set.prototype, "union intersection difference isSubsetOf isSupersetOf isDisjointFrom"],
  [Array, "fromAsync"],
  [Promise, "withResolvers try"],
  [RegExp, "escape"],
  [URL, "parse"],
  [AbortSignal, "any"],
  [Uint8Array, "fromBase64"],
  [Blob.prototype, "bytes"],
  [Response.prototype, "bytes"],
  [Element.prototype, "checkVisibility moveBefore setHTMLUnsafe"],
  [Document.prototype, "startViewTransition"],
]) {
  for (const name of names.split(" ")) delete owner[name];
}"""
OLDER = {
    "Safari 16": "delete RegExp.prototype.unicodeSets",
    "Firefox 120": "CSS.supports = (feature) => !feature.includes(':has')",
}


@pytest.mark.parametrize(
    ("command", "base"),
    [
        (["mc", "serve", "--port"], ""),
        pytest.param(
            ["streamlit", "run", "streamlit_app.py", "--server.headless=1", "--server.port"],
            "/a/b",
            marks=pytest.mark.sweep,
        ),
    ],
    ids=["missionaries serve", "make run under a base path"],
)
def test_every_page_opens_without_the_iterator_helpers(visit, command, base):
    environment = {"STREAMLIT_SERVER_BASE_URL_PATH": base}
    with serving([sys.executable, "-m", *command], environment=environment) as server:
        page = visit(server.url + base, init_script=SAFARI_17)
        assert page.evaluate("new Map().keys().map") is None
        page.keyboard.press("ArrowRight")
        expect(queue(page)).to_have_text(["3,2,R", "2,2,R", "3,1,R"])
        expect(page.get_by_text(TOO_OLD)).to_be_hidden()
        for path in PAGES:
            reopen(page, base + path)


@pytest.mark.parametrize("name", OLDER)
def test_an_older_browser_is_told_so_by_the_app_and_by_the_player_file(visit, tmp_path, name):
    page = visit("/", init_script=OLDER[name])
    file = tmp_path / "player.html"
    file.write_text(download(page, "This player as one file"), encoding="utf-8")
    for address in (page.url, file.as_uri()):
        page.goto(address)
        expect(queue(page)).to_have_text(["3,3,L"])
        notice = page.get_by_text(TOO_OLD)
        expect(notice).to_contain_text("Safari 17")
        expect(notice).to_be_in_viewport(ratio=1)
        notice.click()  # fails if anything covers it
    expect(visit(file.as_uri()).get_by_text(TOO_OLD)).to_be_hidden()


def test_a_browser_that_kept_streamlits_own_page_is_sent_ours(server):
    headers = {"Accept": "text/html", "If-Modified-Since": formatdate(usegmt=True)}
    assert TOO_OLD in urlopen(Request(server.url, headers=headers)).read().decode()


def test_what_is_not_the_page_is_sent_as_it_is(server):
    def fetch(path):
        return urlopen(Request(server.url + path, headers={"Accept": "text/html"})).read().decode()

    assert fetch("/_stcore/health") == "ok"
    assert TOO_OLD not in fetch("/download/worksheet.html")
    with pytest.raises(HTTPError, match="404"):
        fetch("/download/nothing.html")


def test_the_icon_font_is_loaded_only_when_streamlits_menu_is_opened(visit):
    page = visit("/")
    status = "[...document.fonts].find((font) => font.family.includes('Material')).status"
    assert page.evaluate(status) == "unloaded"
    page.get_by_test_id("stMainMenuButton").click()
    page.wait_for_function(f"{status} === 'loaded'")
