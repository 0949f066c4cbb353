"""The app where courses put it: in a frame on their own site, or under a path of their server."""

import json
import re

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
    queue,
    set_count,
    settle,
    slider,
)
from tests.browser.watching import screen
from tests.servers import ONLY_LOOPBACK, ROOT, chromium_path, hosting, serving

PAGE_NAMES = ["State space", "Compare", "Play", "Predict", "Check", "Search"]
LAPTOP = {"width": 1280, "height": 720}

OLDER_SAFARI = """
window.writes = [];
window.refused = 0;
for (const name of ["pushState", "replaceState"]) {
  const write = history[name].bind(history);
  history[name] = (...values) => {
    if (writes.filter((time) => time > Date.now() - 30_000).length >= 100) {
      refused += 1;
      throw new DOMException("More than 100 times per 30 seconds", "SecurityError");
    }
    writes.push(Date.now());
    write(...values);
  };
}"""


def course_page(server):
    """The manual's own snippet, pointed at this server."""
    manual = (ROOT / "docs" / "serving.md").read_text(encoding="utf-8")
    [snippet] = re.findall(r"```html\n(.*?)```", manual, re.DOTALL)
    frame = snippet.replace("https://YOUR-SERVER", server.url)
    return f"<!doctype html><title>Homework</title>{frame}"


@pytest.fixture
def embed(browser, server, watched):
    """Open the course's page, and give the frame that the app is in."""
    with hosting(course_page(server)) as url:

        def embed(context=None):
            page = (context or watched(browser.new_context(viewport=LAPTOP))).new_page()
            page.goto(url)
            frame = page.locator("iframe").element_handle().content_frame()
            settle(frame)
            return frame

        yield embed


@pytest.fixture
def profile(browser, watched, tmp_path):
    """A browser whose own settings let another site's frame keep things, or block that."""

    def profile(keeps):
        choices = {"cookie_controls_mode": 0 if keeps else 1}
        (tmp_path / "Default").mkdir()
        (tmp_path / "Default" / "Preferences").write_text(json.dumps({"profile": choices}))
        kind = browser.browser_type
        options = {"executable_path": chromium_path(kind), "args": [ONLY_LOOPBACK]}
        return watched(kind.launch_persistent_context(tmp_path, viewport=LAPTOP, **options))

    return profile


def test_in_a_frame_the_header_follows_the_counts(embed):
    frame = embed()
    headline = frame.get_by_role("heading", level=1)
    expect(headline).to_contain_text("11 crossings")
    frame.get_by_label("Increase m").click()
    frame.get_by_label("Increase c").click()
    expect(queue(frame)).to_have_text(["4,4,L"])
    expect(headline).not_to_contain_text("crossings")
    expect_link(frame, m=4, c=4, embed="true")


def test_in_a_frame_the_player_fits_and_every_page_is_a_click_away(embed):
    frame = embed()
    for part in (".timeline", ".queue", ".figure", ".river", ".moves", ".code"):
        expect(frame.locator(f".player {part}")).to_be_in_viewport(ratio=0.99)
    for name in PAGE_NAMES:
        expect(frame.get_by_role("link", name=name, exact=True)).to_be_in_viewport(ratio=1)
        open_page(frame, name)
        expect_link(frame, embed="true")


def test_in_a_frame_a_file_can_be_opened_and_another_downloaded(embed):
    frame = embed()
    with frame.page.expect_download() as started:
        press(frame, "Path (CSV)")
    assert len(started.value.path().read_text(encoding="utf-8").splitlines()) == 13
    open_page(frame, "Check")
    frame.locator("[type=file]").set_input_files(oracle.DATA / "solutions" / "triple-mcb.txt")
    expect(message(frame)).to_contain_text("A shortest solution")


@pytest.mark.sweep
def test_with_cookies_blocked_predict_and_check_work_and_remember(profile, embed):
    frame = embed(profile(keeps=False))
    assert frame.evaluate("() => { try { sessionStorage.length; } catch { return true; } }")
    open_page(frame, "Predict")
    frame.locator("button.chip").first.click()
    expect(message(frame)).to_contain_text("is removed.")
    open_page(frame, "Check")
    paste(frame, "CC, C, MM")
    expect(message(frame)).to_contain_text("Crossing 3")
    open_page(frame, "Predict")
    expect(message(frame)).to_contain_text("is removed.")
    open_page(frame, "Check")
    expect(message(frame)).to_contain_text("Crossing 3")
    frame.locator("[type=file]").set_input_files(oracle.DATA / "solutions" / "triple-mcb.txt")
    expect(message(frame)).to_contain_text("A shortest solution")


WARNING = "a reload would lose your work"


def frames_of(server, *links):
    return "".join(
        f'<iframe src="{server.url}{link}&embed=true" width=900 height=600></iframe>'
        for link in links
    )


def test_a_round_and_a_game_outlive_a_reload_of_the_courses_page(profile, server):
    with hosting(frames_of(server, "/predict?variant=17", "/play?moves=CC-C")) as url:
        page = profile(keeps=True).new_page()
        page.goto(url)
        predict, play = (page.locator("iframe").nth(at).content_frame for at in (0, 1))
        predict.locator("button.chip").click()
        press(predict, "Check my answer")
        for name in ("Board one cannibal", "Board one cannibal", "Cross →"):
            press(play, name)
        expect(play.get_by_text("State 3,0,R")).to_be_visible()
        for name in ("Board one cannibal", "Cross ←"):
            press(play, name)
        for reloads in range(3):  # a second one would show what the first had overwritten
            if reloads:
                page.reload()
            expect(predict.get_by_text("Score: 0 of 1 right first time")).to_be_visible()
            expect(play.get_by_text("State 3,1,L · 4 crossings")).to_be_visible()
        expect(play.get_by_text(WARNING)).to_be_hidden()


def test_a_frame_that_can_keep_nothing_says_so_and_opens_the_work_in_a_tab(profile, server):
    with hosting(frames_of(server, "/predict?variant=17", "/play?moves=CC-C")) as url:
        page = profile(keeps=False).new_page()
        page.goto(url)
        predict, play = (page.locator("iframe").nth(at).content_frame for at in (0, 1))
        expect(play.get_by_text(WARNING)).to_be_visible()
        expect(predict.get_by_text(WARNING)).to_be_visible()
        predict.locator("button.chip").click()
        press(predict, "Check my answer")
        expect(predict.get_by_text("Score: 0 of 1")).to_be_visible()
        with page.context.expect_page() as opened:
            predict.get_by_role("link", name="Open in its own tab").click()
        tab = opened.value
        settle(tab)
        tab.reload()
        expect(tab.get_by_text("Score: 0 of 1 right first time")).to_be_visible()
        expect(tab.get_by_text(WARNING)).to_be_hidden()


def copy_link(frame):
    """Press the button, and paste what it copied into the course's page."""
    press(frame, "More")
    press(frame, "Copy link")
    expect(frame.get_by_role("button", name="Copied")).to_be_visible()
    frame.page.evaluate("document.body.append(document.createElement('input'))")
    box = frame.page.locator("input").last
    box.press("Control+v")
    expect(box).not_to_be_empty()
    return box.input_value()


def test_copy_link_gives_this_exact_view_outside_the_frame(embed, visit):
    frame = embed()
    set_count(frame, "Missionaries", 4)
    expect(queue(frame)).to_have_text(["4,3,L"])
    press(frame, "Search tree")
    slider(frame).fill("7")
    link = copy_link(frame)
    assert "embed" not in link
    tab = visit(link, width=1264, height=700)
    expect(slider(tab)).to_have_value("7")
    assert screen(tab) == screen(frame)


def test_a_copied_link_is_not_left_on_show_for_a_later_view(visit):
    page = visit("/")
    press(page, "More")
    press(page, "Copy link")
    expect(page.get_by_label("The link to this view")).to_be_visible()
    page.get_by_label("Next iteration").click()
    press(page, "More")
    expect(page.get_by_role("button", name="Copy link")).to_be_visible()
    expect(page.get_by_label("The link to this view")).to_be_hidden()


@pytest.fixture
def older_safari(browser, watched):
    """It has a clock that the test can wind on."""
    context = watched(browser.new_context(viewport=LAPTOP))
    context.clock.install()
    context.add_init_script(OLDER_SAFARI)
    return context


@pytest.mark.sweep
def test_a_long_drag_stays_within_older_safaris_limit_on_history_writes(older_safari, embed):
    frame = embed(older_safari)
    track = slider(frame).bounding_box()
    mouse, y = frame.page.mouse, track["y"] + track["height"] / 2
    mouse.move(track["x"] + 10, y)
    mouse.down()
    for move in range(120):
        mouse.move(track["x"] + track["width"] * (move % 20 + 1) / 25, y)
        older_safari.clock.fast_forward(160)
    mouse.up()
    assert int(slider(frame).input_value()) > 40
    expect_link(frame, step=slider(frame).input_value())
    assert frame.evaluate("refused") == 0


def test_the_address_catches_up_once_safari_allows_writes_again(older_safari, embed):
    frame = embed(older_safari)
    frame.evaluate("writes = Array(100).fill(Date.now())")
    slider(frame).fill("9")
    frame.wait_for_function("refused > 0")
    frame.get_by_label("Increase m").click()
    older_safari.clock.fast_forward(31_000)
    expect_link(frame, m=4, step=None)
    expect(queue(frame)).to_have_text(["4,3,L"])


@pytest.mark.sweep
def test_under_a_base_path_the_printed_address_the_pages_and_a_download_work(visit):
    with serving(environment={"STREAMLIT_SERVER_BASE_URL_PATH": "cs101/river"}) as server:
        printed = re.search(r"Open (\S+)", server.log.read_text())[1]
        assert printed == f"{server.url}/cs101/river/"
        for address in (printed, printed.rstrip("/")):
            page = visit(address + "?m=4")
            for name in PAGE_NAMES:
                open_page(page, name)
                assert page.url.startswith(printed.rstrip("/"))
            slider(page).fill("2")
            expect_link(page, m=4, step=2)
            assert download(page, "Path (CSV)").splitlines()[1].startswith("0,,,4,3")
        page = visit(printed + "space?m=4")
        assert download(page, "Diagram (DOT)").startswith("digraph")
