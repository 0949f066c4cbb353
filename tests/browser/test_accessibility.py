"""axe-core on each page as a student uses it, in both themes."""

import pytest
from playwright.sync_api import expect

from tests import oracle
from tests.browser.conftest import download, missing, open_page, paste, press, queue, reopen, select
from tests.sweeps import sweep

AXE = oracle.ROOT / "node_modules" / "axe-core" / "axe.min.js"
OURS = ".stBidiComponent"  # the rest is Streamlit's own markup


def violations(page, scope=OURS):
    if not AXE.exists():
        missing("accessibility tests need axe-core: run `make node_modules`")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    # Landmarks belong to the page around our components.
    result = page.evaluate("scope => axe.run(scope, {rules: {region: {enabled: false}}})", scope)
    assert result["passes"]
    return [
        (rule["id"], node["html"][:120]) for rule in result["violations"] for node in rule["nodes"]
    ]


def check(page, ready):
    expect(page.locator(ready).first).to_be_visible()
    assert violations(page) == []


@pytest.mark.parametrize("scheme", sweep(["light", "dark"], always=[]))
def test_axe_finds_nothing_in_the_player_and_the_files_that_it_offers(visit, scheme, tmp_path):
    page = visit("/?step=12", color_scheme=scheme, reduced_motion="reduce")
    check(page, ".moves li")
    files = [download(page, name) for name in ("This player as one file", "Worksheet")]
    for name in ("Present", "Tour", "Options"):
        press(page, name)
    check(page, ".tour")
    reopen(page, "/?strategy=path&depth=5&step=8&line=5&view=tree&order=X&history=true")
    press(page, "More")
    check(page, ".alerts button")
    for number, text in enumerate(files):
        (path := tmp_path / f"{number}.html").write_text(text, encoding="utf-8")
        page.goto(path.as_uri())
        assert violations(page, "html") == []


@pytest.mark.parametrize("scheme", sweep(["light", "dark"], always=["light"]))
def test_axe_finds_nothing_on_the_other_pages(visit, scheme):
    link = "/space?view=grid&unsafe=true&dead_ends=true&topic=map"
    page = visit(link, color_scheme=scheme, reduced_motion="reduce")
    check(page, ".map")
    open_page(page, "Compare")
    select(page, "With a mistake", "right-bank-unchecked")
    check(page, "[data-flag]")
    open_page(page, "Play")
    for name in ("Board one missionary", "Cross →"):
        press(page, name)
    check(page, ".play .note.bad")
    open_page(page, "Check")
    paste(page, "CC, C")
    check(page, ".viewport")
    open_page(page, "Predict")
    check(page, "button.chip")
    queue(page).click()
    for name in ("+ front: 3,2,R", "Check my answer"):
        press(page, name)
    check(page, ".predict .note.bad")
    press(page, "Show the answer")
    check(page, ".moves")
    reopen(page, f"/predict?done=8&picked={'-'.join('0' * 8)}&added={'-'.join('_' * 8)}")
    check(page, ".summary a")
