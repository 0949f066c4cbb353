import pytest
from playwright.sync_api import expect

from mc import Puzzle, Strategy
from tests import oracle
from tests.browser.conftest import (
    choose,
    download,
    expect_link,
    press,
    queue,
    set_count,
    settle,
    slider,
)
from tests.servers import serving


def marked(page, status):
    states = page.locator(f".state[data-status={status}]")
    return set(states.evaluate_all("all => all.map(state => state.dataset.state)"))


@pytest.mark.parametrize("strategy", Strategy)
def test_the_queue_and_the_diagram_follow_a_drag(visit, strategy):
    page = visit(f"/?m=3&c=2&strategy={strategy}")
    history = oracle.naive_search(Puzzle(3, 2), strategy, most=2000)
    box = slider(page).bounding_box()
    page.mouse.move(box["x"] + 5, box["y"] + 30)
    page.mouse.down()
    for tenth in range(1, 11):
        page.mouse.move(box["x"] + box["width"] * tenth / 10, box["y"] + 30)
        step = int(slider(page).input_value())
        removed, waiting = history[step - 1]
        labels, shown = (
            list(map(oracle.label, waiting)),
            queue(page).locator(".chip").all_inner_texts(),
        )
        if len(labels) > 10:
            assert shown == labels[:4] + labels[-5:]
            expect(page.locator(".gap")).to_have_text(f"{len(labels) - 9:,} more")
        else:
            assert shown == labels
        assert marked(page, "current") == {oracle.label(removed)}
        assert marked(page, "waiting") == set(labels) - {oracle.label(removed)}
    assert step == len(history)


def test_a_link_opens_its_step_with_every_card_telling_it(visit):
    page = visit("/?m=3&c=3&boat=2&strategy=simplified&step=12")
    expect(queue(page)).to_have_text(["3,1,L", "3,2,R", "2,2,R", "3,1,R", "3,0,R"])
    expect(queue(page).last.locator(".chip")).to_have_attribute("data-note", "↻ added again")
    expect(queue(page).nth(1)).to_have_attribute("data-depth", "depth 5")
    expect(page.locator(".moves li")).to_contain_text(
        ["Skipped", "Skipped", "Left bank: 2 cannibals", "Right bank: 2 cannibals", "Added again"]
    )
    expect(
        page.get_by_role("img", name="Left bank: 3 missionaries and 2 cannibals.")
    ).to_be_visible()
    expect(page.locator(".queue [role=status]")).to_contain_text("Removed 3,2,L from the front")
    expect(page.locator("svg .state")).to_have_count(20)
    expect(page.locator("svg .solution")).to_have_count(11)
    figure = page.locator(".figure").bounding_box()
    assert figure["y"] + figure["height"] <= 768
    assert page.locator(".viewport").evaluate("v => v.scrollWidth <= v.clientWidth")


def test_keys_step_without_the_server_and_the_link_survives_a_reload(visit):
    page = visit("/")
    expect(slider(page)).to_have_value("0")
    page.context.set_offline(True)
    for key, step in [("End", 55), ("ArrowLeft", 54), ("Home", 0), ("ArrowRight", 1)]:
        page.keyboard.press(key)
        assert slider(page).input_value() == str(step)
    slider(page).press("ArrowRight")
    expect_link(page, m=3, c=3, boat=2, strategy="simplified", step=2)
    page.context.set_offline(False)
    page.reload()
    expect(queue(page)).to_have_text(["2,2,R", "3,1,R", "3,3,L"])


def test_changing_the_puzzle_during_play_stops_at_the_start(visit):
    page = visit("/?step=20")
    page.get_by_label("Speed").select_option("3")
    page.locator(".queue").click()
    page.keyboard.press("Space")
    expect(slider(page)).not_to_have_value("20")
    set_count(page, "Missionaries", 4)
    expect(queue(page)).to_have_text(["4,3,L"])
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect_link(page, m=4, step=0)


def test_bad_values_in_a_link_fall_back_to_the_defaults(visit):
    page = visit("/?m=99&c=x&boat=0&strategy=<b>&step=999&line=-1")
    expect(page.get_by_text("55 iterations")).to_be_visible()
    expect_link(page, m=3, c=3, boat=2, strategy="simplified", step=0)


def test_fine_steps_advance_one_line_and_change_the_queue_as_it_happens(visit):
    page = visit("/")
    page.get_by_label("Fine steps").check()
    lines = [("remove", []), ("test", []), ("add", []), ("add", ["3,2,R"]), ("add", ["3,2,R"])]
    for line, waiting in [*lines, ("add", ["3,2,R", "2,2,R"])]:
        page.keyboard.press("ArrowRight")
        expect(page.locator("[aria-current=step]")).to_have_attribute("data-line", line)
        expect(queue(page)).to_have_text(waiting)
    expect_link(page, step=1, line=6)
    page.reload()
    expect(page.locator(".moves li")).to_have_count(4)
    for _ in range(2):
        press(page, "Next iteration")
    expect(queue(page)).to_have_text(["2,2,R", "3,1,R"])


def test_an_endless_search_shows_its_two_equal_queues_and_no_path(visit):
    page = visit("/?m=4&c=4")
    expected = list(map(oracle.label, oracle.naive_search(Puzzle(4, 4), "simplified")[12][1]))
    for step in ("13", "24"):
        press(page, f"Show iteration {step}")
        expect(slider(page)).to_have_value(step)
        expect(queue(page)).to_have_text(expected)
    expect(page.locator(".solution")).to_have_count(0)


def test_pointing_at_a_state_marks_it_in_both_places(visit):
    page = visit("/?step=1")
    queue(page).first.locator(".chip").hover()
    expect(page.locator(".state.pointed")).to_have_attribute("data-state", "3,2,R")
    page.locator(".state[data-state='3,1,R']").hover()
    expect(page.locator(".chip.pointed")).to_have_text("3,1,R")


def test_a_large_diagram_follows_the_current_state_and_zooms(visit):
    page = visit("/?m=20&c=12&boat=3&step=1500")
    current = page.locator("[data-status=current]")
    expect(current).to_be_in_viewport(ratio=1)
    readable = current.bounding_box()["height"]
    press(page, "Fit the whole diagram")
    assert current.bounding_box()["height"] < 25 < readable
    assert page.locator(".viewport").evaluate("v => v.scrollWidth <= v.clientWidth")


def test_hiding_the_solution_keeps_the_step(visit):
    page = visit("/?step=7")
    page.get_by_role("button", name="More").click()
    page.get_by_text("Hide the solution").click()
    expect(page.locator(".solution")).to_have_count(0)
    expect(page.get_by_text("11 crossings")).to_have_count(0)
    expect(page.get_by_test_id("stDataFrame")).to_have_count(0)
    expect_link(page, step=7, hide="true")


def test_the_path_can_be_stepped_through_and_the_tables_downloaded(visit):
    page = visit("/")
    page.get_by_role("slider", name="Crossing").press("End")
    expect(
        page.get_by_text("1 missionary and 1 cannibal cross to the right: 0,0,R").last
    ).to_be_visible()
    expect(slider(page)).to_have_value("0")
    assert download(page, "Path (CSV)").splitlines()[-1] == "11,MC,to the right,0,0,3,3,right,0"
    page.get_by_text("Queue history").click()
    assert len(download(page, "History (CSV)").splitlines()) == 56


def test_settings_carry_over_every_page(visit):
    page = visit("/?m=5")
    press(page, "More")
    page.get_by_text("Boat rule").click()
    page.get_by_text("Hide the solution").click()
    page.keyboard.press("Escape")
    set_count(page, "Boat seats", 3)
    choose(page, "stack")
    expect(page.get_by_text("Stack: 1 waiting")).to_be_visible()
    for name in ("State space", "Play", "Compare", "Check", "Predict", "Search"):
        page.get_by_role("link", name=name).click()
        expect(page.get_by_role("link", name=name)).to_have_attribute("aria-current", "page")
        settle(page)
        expect_link(page, m=5, boat=3, boat_rule="true", hide="true", strategy="stack")
    expect(page.get_by_text("Stack: 1 waiting")).to_be_visible()


def test_the_keys_still_step_after_a_control_is_clicked(visit):
    page = visit("/")
    choose(page, "enhanced")
    expect(page.get_by_text("Iteration 0 of 15")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(slider(page)).to_have_value("1")
    page.get_by_text("Fine steps").click()
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    expect(page.get_by_role("checkbox", name="Fine steps")).to_be_checked()
    expect_link(page, strategy="enhanced")


def test_a_control_reached_with_tab_keeps_its_keys(visit):
    page = visit("/")
    page.keyboard.press("Tab")
    page.get_by_role("checkbox", name="Fine steps").focus()
    page.keyboard.press("Space")
    expect(page.get_by_role("checkbox", name="Fine steps")).to_be_checked()


def test_the_step_survives_a_visit_to_another_page(visit):
    page = visit("/?step=12")
    page.get_by_role("link", name="Play").click()
    expect(page.locator(".game")).to_be_visible()
    page.go_back()
    expect(slider(page)).to_have_value("12")
    expect_link(page, step=12)


def test_views_survive_a_server_restart(visit):
    with serving() as first:
        search, play = visit(first.url + "/?m=4&c=3&step=3"), visit(first.url + "/play?moves=CC")
        press(search, "Next iteration")
        press(play, "Board a cannibal")
        press(play, "Cross ←")
        expect_link(play, moves="CC-C")
    state = "data-test-connection-state"
    expect(play.get_by_test_id("stApp")).not_to_have_attribute(state, "CONNECTED")
    with serving(port=first.port):
        for page in (search, play):
            expect(page.get_by_test_id("stApp")).to_have_attribute(
                state, "CONNECTED", timeout=60_000
            )
        play.get_by_text("Show my route").click()
        expect(play.locator("svg .solution")).to_have_count(2)
        press(play, "Board a cannibal")
        expect(play.locator(".note")).to_have_text("In the boat: 1 cannibal.")
        expect(play.get_by_text("State 3,2,L · 2 crossings")).to_be_visible()
        search.reload()
        expect(slider(search)).to_have_value("4")
        expect_link(search, m=4, c=3, step=4)
