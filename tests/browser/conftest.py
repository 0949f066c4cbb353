import os
import re
from urllib.parse import parse_qsl, urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.servers import NoBrowser, chromium, serving

expect.set_options(timeout=15_000)
PHONE = {"width": 360, "height": 640, "has_touch": True, "is_mobile": True}
PAGES = ["/", "/space", "/compare", "/play", "/predict", "/check"]


def missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def browser():
    try:
        with chromium() as launched:
            yield launched
    except NoBrowser as reason:
        missing(str(reason))


@pytest.fixture(scope="session")
def server(browser):
    with serving() as running:
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture
def watched():
    """Takes a browser context, and closes it after the test. Every context must come through here.

    An uncaught error in any of its pages or frames, or a request to another host, is a failure.
    """
    contexts, problems = [], []

    def watched(context):
        context.on("weberror", lambda one: problems.append(one.error))
        # The browser can look up no other host, so each request to one fails.
        context.on("requestfailed", lambda one: is_local(one.url) or problems.append(one.url))
        contexts.append(context)
        return context

    yield watched
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def visit(browser, server, watched):
    """Open a link as a new student."""

    def visit(link, width=1366, height=768, init_script=None, **options):
        size = {"width": width, "height": height}
        context = watched(browser.new_context(viewport=size, **options))
        if init_script:
            context.add_init_script(init_script)
        page = context.new_page()
        page.goto(link if "://" in link else server.url + link)
        if not link.startswith("file:"):
            settle(page)
        return page

    return visit


def is_local(url):
    return url.startswith(("http://127.0.0.1:", "http://localhost:", "blob:", "data:", "file:"))


def settle(page):
    """Wait until the page's script has run, without an exception."""
    expect(page.locator(".mc .first-screen")).to_be_visible()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    expect(page.get_by_test_id("stException")).to_have_count(0)


def reopen(page, link):
    """Load another link in the same tab, which is quicker than a new student's visit."""
    page.goto(urljoin(page.url, link))
    settle(page)


def back_to_the_first_address(page):
    page.evaluate("history.go(-navigation.currentEntry.index)")
    page.wait_for_function("navigation.currentEntry.index === 0")


def expect_link(page, **values):
    """None means that the link lacks the parameter."""
    for _ in range(200):
        link = dict(parse_qsl(urlsplit(page.url).query))
        if all(str(link.get(name)) == str(value) for name, value in values.items()):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"{page.url} lacks {values}")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).first.click()


def select(page, name, value):
    page.get_by_role("combobox", name=name, exact=True).select_option(value)


def set_count(page, name, value):
    field = page.get_by_role("spinbutton", name=name)
    field.fill(str(value))
    field.press("Enter")


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return started.value.path().read_text(encoding="utf-8")


def open_page(page, name):
    link = page.get_by_role("link", name=name, exact=True)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")
    settle(page)


def paste(page, text):
    page.locator("textarea").fill(text)
    press(page, "Check")


def message(page):
    return page.locator("[data-news]")


def slider(page):
    return page.get_by_role("slider", name="Iteration")


def queue(page, nth=0):
    """The labels of the states in a queue or a stack, the next to be removed first."""
    cards = page.get_by_role("list", name=re.compile("Queue|Stack")).nth(nth)
    return cards.get_by_role("listitem").locator("b")
