"""The files that the Search page offers, as a browser gets and shows them."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from mc import Puzzle
from tests import oracle
from tests.browser.conftest import download, expect_link, press, queue, slider
from tests.grading.classes import example, hand_in


def saved(visit, tmp_path, button):
    path = tmp_path / "handout.html"
    path.write_text(download(visit("/?strategy=enhanced"), button), encoding="utf-8")
    return visit(path.as_uri(), offline=True)


def test_the_player_file_works_from_disk_with_no_network(visit, tmp_path):
    page = saved(visit, tmp_path, "This player as one file")
    expect(queue(page)).to_have_text(["3,3,L"])
    page.keyboard.press("ArrowRight")
    expect(queue(page)).to_have_text(["3,2,R", "2,2,R", "3,1,R"])
    expect(page.locator("svg .solution")).to_have_count(11)
    expect(page.get_by_role("row")).to_have_count(13)
    expect_link(page, step=1)
    press(page, "Search tree")
    expect(page.locator(".tree-node")).to_have_count(4)
    press(page, "Grid")
    expect(page.locator(".grid [data-status=new]")).to_have_count(3)
    press(page, "Present")
    press(page, "Tour")
    expect(page.locator(".present .tour")).to_contain_text("The puzzle")
    while page.locator(".tour").is_visible():
        expect(page.get_by_text("Predict")).to_have_count(0)  # the file has no such page
        page.keyboard.press("PageDown")


def test_the_worksheet_prints_on_one_page_and_its_key_on_the_next(visit, tmp_path):
    page = saved(visit, tmp_path, "Worksheet")
    for paper in ("A4", "Letter"):
        sheet, key = (p.extract_text() for p in PdfReader(BytesIO(page.pdf(format=paper))).pages)
        assert "remove the state at the front" in sheet
        assert "M, C, MM, MC, CC" in sheet
        assert "1,1,R" not in sheet
        assert key.startswith("Answer key")
        assert "1,1,R" in key


def test_the_tables_and_the_step_on_screen_are_downloaded(visit):
    page, run = visit("/"), oracle.run(Puzzle(), "simplified")
    assert download(page, "Path (CSV)").splitlines()[-1] == "11,MC,to the right,0,0,3,3,right,0"
    assert len(download(page, "History (CSV)").splitlines()) == 1 + len(run.moments)
    press(page, "Search tree")
    slider(page).fill("5")
    figure = download(page, "This step's figure")
    assert figure.count('class="tree-node') == run.moments[4].total


def test_each_failed_log_of_a_test_plays_in_its_report(visit, run, tmp_path):
    source = example("solve.py", {" and (far_m == 0 or far_m >= far_c)": ""})
    run(
        "test --format html",
        hand_in(tmp_path, {"solve.py": source}),
        "--output",
        tmp_path / "r.html",
    )
    page = visit((tmp_path / "r.html").as_uri())
    expect(slider(page)).to_have_count(3)
    expect(page.get_by_text("the right bank is not checked")).to_have_count(3)
    last = page.locator(".player").last
    expect(last.locator(".chip[data-flag]")).to_be_visible()
    slider(last).fill("1")
    for lane in (0, 1):
        expect(queue(last, lane)).to_have_text(["3,2,R", "2,2,R", "3,1,R"])
