"""After a cut or a restart the next action works, nothing fires late, and nothing is lost."""

import gzip
import re
from contextlib import ExitStack, closing
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests import oracle
from tests.browser.conftest import (
    download,
    expect_link,
    message,
    open_page,
    paste,
    press,
    settle,
    slider,
)
from tests.browser.watching import expect_one_state
from tests.servers import Line, serving
from tests.sweeps import sweep


@pytest.fixture
def line(server):
    with closing(Line(server.port)) as line:
        yield line


def expect_offline(page, offline):
    banner = page.get_by_text("No connection to the server")
    expect(banner).to_be_visible(visible=offline, timeout=90_000)


@pytest.mark.parametrize("outage", sweep(["cut", "restart"], always=[]))
def test_every_page_carries_on_after_an_outage(visit, outage):
    with ExitStack() as running:
        server = running.enter_context(first := ExitStack()).enter_context(serving())
        line = running.enter_context(closing(Line(server.port)))
        links = ["/?m=4&step=3", "/play?moves=CC", "/predict?step=1", "/check"]
        search, play, predict, check = pages = [visit(line.url + link) for link in links]
        predict.locator(".chip").last.click()
        expect(message(predict)).to_contain_text("Try again")
        paste(check, "CC, C, MM")
        expect(message(check)).to_contain_text("Crossing 3")

        line.go_silent()
        press(play, "Restart")
        line.cut()
        if outage == "restart":
            first.close()
            running.enter_context(serving(port=server.port))
        for page in pages:
            expect_offline(page, True)
        # Sooner or later Streamlit puts a dialog over the page, which would take a real click.
        play.locator("[data-do=restart]").dispatch_event("click")
        for label in ("Next iteration", "Increase m"):
            search.get_by_label(label).dispatch_event("click")
        line.mend()
        for page in pages:
            expect_offline(page, False)
            settle(page)

        expect(slider(search)).to_have_value("4")
        assert download(search, "Path (CSV)").splitlines()[1].startswith("0,,,4,3")
        press(play, "Board one cannibal")
        expect(message(play)).to_have_text("In the boat: 1 cannibal.")
        expect_link(play, moves="CC", aboard="C")
        press(predict, "3,2,R from 3,3,L")
        press(predict, "+ rear: 3,3,L")
        press(predict, "Check my answer")
        press(predict, "Next question")
        expect(predict.get_by_text("Question 2 of")).to_be_visible()
        expect(predict.get_by_text("Score: 0 of 1")).to_be_visible()
        expect(check.locator("textarea")).to_have_value("CC, C, MM")
        expect(message(check)).to_contain_text("Crossing 3")
        check.locator("[type=file]").set_input_files(oracle.DATA / "solutions" / "triple-mcb.txt")
        expect(message(check)).to_contain_text("A shortest solution")


def test_someone_who_boards_as_the_line_dies_is_neither_shown_nor_shipped(visit, line):
    page = visit(line.url + "/play?aboard=C")
    line.go_silent()
    press(page, "Board one cannibal")
    line.cut()
    expect_offline(page, True)
    line.mend()
    expect_offline(page, False)
    settle(page)
    expect_link(page, aboard="C", do=None)
    expect(page.get_by_role("button", name="Unload one cannibal")).to_have_count(1)
    press(page, "Cross →")
    expect(page.get_by_text("State 3,2,R · 1 crossing")).to_be_visible()


def test_a_game_and_a_text_on_other_pages_outlive_a_restart(visit):
    with serving() as server:
        page = visit(server.url + "/play?moves=CC&aboard=C")
        press(page, "Cross ←")
        expect(page.get_by_text("State 3,2,L · 2 crossings")).to_be_visible()
        open_page(page, "Check")
        paste(page, "CC, C, MM")
        expect(message(page)).to_contain_text("Crossing 3")
        open_page(page, "State space")
    expect_offline(page, True)
    with serving(port=server.port):
        expect_offline(page, False)
        page.get_by_label("Click a state, or pick one").select_option("3,1,R")
        expect(page.get_by_role("heading", name="State 3,1,R")).to_be_visible()
        open_page(page, "Play")
        expect(page.get_by_text("State 3,2,L · 2 crossings")).to_be_visible()
        open_page(page, "Check")
        expect(message(page)).to_contain_text("Crossing 3")


def test_a_state_picked_during_a_cut_is_not_left_in_the_picker(visit, line):
    page = visit(line.url + "/space?state=3,1,R")
    picker = page.get_by_label("Click a state, or pick one")
    line.go_silent()
    picker.select_option("2,2,R")
    line.cut()
    expect_offline(page, True)
    expect_one_state(page, "3,1,R")
    picker.select_option("3,2,R")
    expect_one_state(page, "3,1,R")
    line.mend()
    expect_offline(page, False)
    settle(page)
    expect_one_state(page, "3,1,R")


@pytest.mark.sweep
def test_quickly_going_back_over_recent_views_does_not_end_the_connection(visit, line):
    """Streamlit gives up for good if it is told to reuse a message that it has just let expire."""
    page = visit(line.url + "/space")
    for count in (4, 5):
        page.get_by_label("Increase m").click()
        expect(page.get_by_text(f"That makes {count + 1} × 4")).to_be_visible()
        settle(page)
    line.delay = 0.7
    for button in ("Increase m", "Decrease m", "Decrease m"):
        page.get_by_label(button).dispatch_event("click")
        page.wait_for_timeout(100)
    expect(page.get_by_text("That makes 5 × 4")).to_be_visible()
    expect_offline(page, False)


def test_scripts_are_sent_compressed_to_those_who_ask_and_whole_to_the_rest(server):
    script = re.search(r'static/js/[^"]*\.js', urlopen(server.url).read().decode())[0]
    whole = urlopen(f"{server.url}/{script}").read()
    for _ in range(2):
        asking = Request(f"{server.url}/{script}", headers={"Accept-Encoding": "gzip, deflate"})
        assert gzip.decompress(urlopen(asking).read()) == whole
