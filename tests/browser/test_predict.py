"""A round of Predict, with the right answers taken from an independent search."""

import re

import pytest
from playwright.sync_api import expect

from mc import Puzzle
from tests import oracle
from tests.browser.conftest import (
    PHONE,
    back_to_the_first_address,
    expect_link,
    message,
    open_page,
    press,
    queue,
    reopen,
    select,
    settle,
    slider,
)
from tests.browser.player import labels

RUN = oracle.run(Puzzle(), "simplified")
QUESTIONS = 8


def waiting_after(step):
    return RUN.labels(RUN.moments[step - 1].waiting if step else [0])


def added_in(iteration):
    removed, waiting, _ = RUN.moments[iteration - 1]
    return RUN.labels(node for node in waiting if RUN.nodes[node].parent == removed)


def step_asked(page, number):
    """The step whose queue a question shows."""
    expect(page.get_by_text(f"Question {number} of {QUESTIONS}")).to_be_visible()
    heading = page.get_by_role("heading", name="The queue").inner_text()
    step = 0 if "at the start" in heading else int(heading.split()[-1])
    expect(queue(page)).to_have_text(waiting_after(step))
    return step


def toggle(page, name):
    button = page.get_by_role("button", name=name, exact=True)
    was_pressed = button.get_attribute("aria-pressed") == "true"
    button.click()
    expect(button).to_have_attribute("aria-pressed", "false" if was_pressed else "true")


def expect_to_read(page, text):
    expect(message(page)).to_contain_text(text)
    expect(message(page)).to_be_in_viewport(ratio=0.95)


def answer_wrongly(page, step, gives_up):
    """Take from the rear and add at the front. Then ask for the answer, or else find it."""
    if len(waiting_after(step)) > 1:
        queue(page).last.click()
        expect_to_read(page, "Took from the wrong end")
    queue(page).first.click()
    expect_to_read(page, f"{waiting_after(step)[0]} is removed")
    state = page.locator(".offer p b").first.inner_text()
    toggle(page, f"+ front: {state}")
    press(page, "Check my answer")
    expect_to_read(page, "Added at the wrong end")
    if gives_up:
        press(page, "Show the answer")
        expect_to_read(page, "This is what the search does")
        return
    toggle(page, f"+ front: {state}")
    for state in added_in(step + 1):
        toggle(page, f"+ rear: {state}")
    press(page, "Check my answer")
    expect_to_read(page, "Right: that is what the search does")


@pytest.mark.sweep
def test_a_student_on_a_phone_who_gets_everything_wrong_finishes_and_hands_in(visit):
    page, iterations = visit("/predict", **PHONE), []
    for number in range(1, QUESTIONS + 1):
        step = step_asked(page, number)
        iterations.append(step + 1)
        answer_wrongly(page, step, gives_up=number % 2 == 1)
        expect(queue(page)).to_have_text(waiting_after(step + 1))
        assert page.locator(".mc").evaluate("page => page.scrollWidth <= innerWidth")
        press(page, "Next question" if number < QUESTIONS else "See my score")
    expect_to_read(page, f"0 of {QUESTIONS} right first time")
    assert len(set(iterations)) == QUESTIONS
    assert len(RUN.moments) in iterations  # the goal

    press(page, "Copy the link to hand in")
    teacher = visit(page.locator(".summary").get_by_label("The link to this view").input_value())
    expect(teacher.locator(".summary li")).to_have_text(
        page.locator(".summary li").all_inner_texts()
    )
    expect(message(teacher)).to_contain_text(f"0 of {QUESTIONS} right first time")
    links = teacher.locator("li", has_text="Added at the wrong end").get_by_role("link")
    expect(links).to_have_text([f"iteration {iteration}" for iteration in iterations])
    links.nth(2).click()
    expect(slider(teacher)).to_have_value(str(iterations[2]))

    press(page, "New round")
    expect(page.get_by_text(f"Question 1 of {QUESTIONS}")).to_be_visible()
    expect(page.get_by_text("Score:")).to_have_count(0)


@pytest.mark.sweep
def test_a_round_goes_on_with_its_score_after_another_page_and_a_reload(visit):
    page = visit("/predict?step=4")
    assert step_asked(page, 1) == 4
    queue(page).first.click()
    for state in added_in(5):
        toggle(page, f"+ rear: {state}")
    for name in ("Check my answer", "Next question"):
        press(page, name)
    step = step_asked(page, 2)
    answer_wrongly(page, step, gives_up=False)
    press(page, "Next question")
    step = step_asked(page, 3)
    queue(page).first.click()
    state = page.locator(".offer p b").first.inner_text()
    toggle(page, f"+ rear: {state}")

    open_page(page, "Search")
    page.reload()
    settle(page)
    open_page(page, "Predict")
    expect(page.get_by_text(f"Question 3 of {QUESTIONS}")).to_be_visible()
    expect(page.get_by_text("Score: 1 of 2 right first time")).to_be_visible()
    expect(queue(page)).to_have_text([*waiting_after(step)[1:], state])


def test_each_offered_state_shows_both_banks_and_the_rules_are_on_screen(visit):
    page = visit("/predict?strategy=enhanced&goal_test=generated&step=4", **PHONE)
    expect(page.locator(".rules")).to_have_text(
        re.compile("enhanced: it skips states ever added.*order M, C, MM, MC, CC.*first that leads")
    )
    queue(page).first.click()
    removed = oracle.naive_search(Puzzle(), "enhanced")[4][0]
    around = oracle.neighbours(removed, oracle.loads(Puzzle()))
    offered = [state for state in around if 0 <= state[0] <= 3 and 0 <= state[1] <= 3]
    expect(page.locator(".offer p b")).to_have_text(labels(offered))
    for offer, (m, c, _) in zip(page.locator(".offer").all(), offered, strict=True):
        people = [
            bank.locator(".person:visible").all_inner_texts()
            for bank in offer.locator(".bank").all()
        ]
        assert people == [["M"] * m + ["C"] * c, ["M"] * (3 - m) + ["C"] * (3 - c)]


def finished_link(visit, clicks):
    """The link that a student hands in, who makes the same clicks in every question."""
    page = visit("/predict?do=" + "+".join(clicks * QUESTIONS))
    expect_link(page, done=QUESTIONS, do=None)
    return page.url, page.locator(".summary").inner_text()


def test_five_right_answers_are_still_right_once_the_solution_is_hidden(visit):
    page = visit("/predict")
    for number in range(1, 6):
        step = step_asked(page, number)
        queue(page).first.click()
        for state in added_in(step + 1):
            toggle(page, f"+ rear: {state}")
        for name in ("Check my answer", "Next question"):
            press(page, name)
    step = step_asked(page, 6)
    press(page, "More")
    page.get_by_label("Hide the solution").check()
    expect(page.get_by_role("link", name="Play")).to_have_attribute("href", re.compile("hide"))
    for name in ("Play", "Predict"):
        open_page(page, name)
    expect(page.get_by_text("Score: 5 of 5 right first time")).to_be_visible()
    assert step_asked(page, 6) == step


def give_up(page, number):
    expect(page.get_by_text(f"Question {number} of {QUESTIONS}")).to_be_visible()
    queue(page).first.click()
    page.get_by_role("button", name="+ front").first.click()
    for name in ("Check my answer", "Show the answer", "Next question"):
        press(page, name)
    expect_round(page, number)


def expect_round(page, answered):
    expect(page.get_by_role("heading", name="Predict: variant 17")).to_be_visible()
    expect(page.get_by_text(f"Score: 0 of {answered} right first time")).to_be_visible()


def test_a_variants_round_outlives_a_change_of_search_and_back_past_an_earlier_visit(visit):
    page = visit("/predict?variant=17")
    give_up(page, 1)
    for name in ("Search", "Predict"):
        open_page(page, name)
    give_up(page, 2)
    back_to_the_first_address(page)
    expect_link(page, done=2)
    expect_round(page, 2)

    for name in ("Predict", "Search"):
        open_page(page, name)
        select(page, "Search strategy", "enhanced")
        open_page(page, "Predict")
        expect(page.locator(".rules")).to_contain_text("enhanced")
        expect(page.get_by_text("Question 1 of")).to_be_visible()
        open_page(page, name)
        select(page, "Search strategy", "simplified")
        if name != "Predict":
            open_page(page, "Predict")
        expect_round(page, 2)


def test_back_to_a_click_that_was_still_on_its_way_takes_no_answer_away(visit):
    page = visit("/predict?variant=17")
    page.locator("button.chip").evaluate(
        """card => {
          card.click();
          card.getRootNode().querySelector("[data-page=play]").click();
        }"""
    )
    expect(page.get_by_text("State 3,3,L")).to_be_visible()
    open_page(page, "Predict")
    page.locator("button.chip").or_(page.locator(".offers")).first.click()
    page.get_by_role("button", name="+ front").first.click()
    press(page, "Check my answer")
    expect_round(page, 1)
    back_to_the_first_address(page)
    expect_link(page, do=None)
    for name in ("Play", "Predict"):
        open_page(page, name)
    expect_round(page, 1)


def test_a_teacher_sees_two_students_links_in_one_tab_as_they_were_handed_in(visit):
    giving_up = ["pick:0", "front:C", "check", "show", "next"]
    rounds = [finished_link(visit, [*first, *giving_up]) for first in ([], ["pick:1"])]
    assert rounds[0][1] != rounds[1][1]
    teacher = visit("/predict")
    queue(teacher).first.click()  # a round of the teacher's own
    expect_to_read(teacher, "is removed")
    for link, summary in [*rounds, rounds[0]]:
        reopen(teacher, link)
        assert teacher.locator(".summary").inner_text() == summary
