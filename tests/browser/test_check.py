"""The Check page: a verdict is always about the text in the box."""

import pytest
from playwright.sync_api import expect

from mc import Puzzle
from tests import oracle, students
from tests.browser.conftest import (
    expect_link,
    message,
    paste,
    press,
    queue,
    reopen,
    slider,
)
from tests.browser.player import labels
from tests.check import programs
from tests.check.referee import first_broken_line, operations

SOLUTION = "CC, C, CC, C, MM, MC, MM, C, CC, C, CC"
TRACES = oracle.DATA / "traces"
# The second text is typed as the first is sent, and so before the server can have answered.
CHECK_ONE_AND_TYPE_ANOTHER = """(box, [first, second]) => {
  function type(text) {
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  type(first);
  box.getRootNode().querySelector("[data-send]").click();
  setTimeout(() => type(second));
}"""


def open_file(page, data):
    file = {"name": "answer", "mimeType": "application/octet-stream", "buffer": data}
    page.locator("[type=file]").set_input_files(file)


def expect_verdict(page, text):
    expect(message(page)).to_contain_text(text)
    expect(message(page)).to_be_visible()


def written(form):
    """A shortest solution, a state a line."""
    return "\n".join(form.format(m=m, c=c, side=side) for m, c, side in oracle.shortest(Puzzle()))


def log(mistake, strategy="enhanced"):
    """Each line that a student's search prints, with its iteration."""
    turns, _ = students.search(Puzzle(), strategy, mistake)
    lines = [(0, "add 3,3,L")]
    for step, turn in enumerate(turns, start=1):
        lines.append((step, f"remove {oracle.label(turn.removed)}"))
        lines += [(step, f"add {label}") for label in labels(turn.added)]
    return lines


def test_each_example_takes_one_click_whatever_the_link_says(visit):
    page = visit("/check?m=4&first=cannibals")
    for name, says in [("right", "A right search"), ("faulty", "the right bank is not checked")]:
        page.locator("textarea").fill("")
        press(page, f"Try a {name} example")
        expect_verdict(page, says)
        expect(page.locator(".pair")).to_be_visible()
        assert page.locator("textarea").input_value().startswith("add 3,3,L\nremove 3,3,L")


def test_each_faulty_log_opens_at_its_own_wrong_line_with_the_card_marked(visit):
    page = visit("/check")
    for mistake in ("right-bank-unchecked", "left-bank-unchecked"):
        lines = log(mistake)
        at = first_broken_line(Puzzle(), operations(line for _, line in lines)) - 1
        step, wrong = lines[at]
        paste(page, "\n".join(line for _, line in lines))
        expect_verdict(page, f"Line {at + 1} (“{wrong}”)")
        expect(slider(page)).to_have_value(str(step))
        card = page.locator(".queue").first.locator(f"[data-flag='line {at + 1}']")
        expect(card.locator("b")).to_have_text(wrong.removeprefix("add "))
        expect(card).to_be_in_viewport(ratio=0.99)
        slider(page).fill("9")
        expect_link(page, step=9)


def test_a_pattern_stays_and_is_used_for_each_text_that_it_fits(visit):
    page, pattern = visit("/check"), "who {c} then {m} then {side}"
    theirs, box = written("who {c} then {m} then {side}"), page.get_by_label("One of your lines")
    paste(page, theirs)
    expect_verdict(page, "No verdict yet")
    page.get_by_text("Another format").click()
    expect(box).to_have_value("who 2 then 3 then L")  # the line that the verdict names
    press(page, "Apply")
    expect_verdict(page, "a pattern needs a state or a move")
    box.fill(pattern)
    press(page, "Apply")
    expect_verdict(page, "A shortest solution")
    expect_link(page, pattern=pattern)
    copied = page.url
    paste(page, "CC, C, MM")
    expect_verdict(page, "Crossing 3")
    expect_verdict(page, "The pattern does not fit this text")
    paste(page, theirs[:59])
    expect_verdict(page, "unfinished")

    student = visit(copied)
    for text, says in [(theirs, "A shortest solution"), (theirs[:59], "unfinished")]:
        paste(student, text)
        expect_verdict(student, says)
    expect_link(student, pattern=pattern)


def test_who_comes_first_is_asked_and_the_answer_is_for_that_text_alone(visit):
    page = visit("/check")
    paste(page, written("{c},{m},{side}"))
    expect_verdict(page, "Say who comes first")
    press(page, "Cannibals come first")
    expect_verdict(page, "A shortest solution")
    paste(page, written("({m},{c},{side})"))
    expect_link(page, first=None)
    expect(page.get_by_text("missionaries first")).to_be_visible()
    expect_verdict(page, "A shortest solution")


@pytest.mark.sweep
def test_an_endless_log_is_judged_by_its_first_megabyte_and_the_page_goes_on(visit):
    page = visit("/check")
    begins = "".join(f"{line}\n" for _, line in log("")[:5])
    open_file(page, (begins + "remove 3,2,R\r\n" * 200_000).encode())
    expect_verdict(page, "Line 7 (“remove 3,2,R”)")
    # It is laying out a long text that would freeze the page.
    assert page.locator("textarea").evaluate("box => box.value.length") < 100_000
    expect(page.get_by_text("only the beginning")).to_be_visible()
    slider(page).fill("1")
    expect(queue(page)).to_have_text(["3,2,R", "2,2,R", "3,1,R"])
    open_file(page, b"3,3,L\n" * 400_000)
    expect_verdict(page, "No verdict yet. It is over the limit of 1 MB")
    paste(page, SOLUTION)
    expect_verdict(page, "A shortest solution")
    expect(page.get_by_text("only the beginning")).to_be_hidden()


def test_no_verdict_stays_up_for_a_text_that_is_replaced(visit):
    page = visit("/check")
    paste(page, SOLUTION)
    expect(message(page)).to_contain_text("A shortest solution")
    page.clock.install(time=0)
    page.clock.pause_at(1000)  # so that the new text is not sent yet
    page.locator("textarea").fill("MM")
    expect(message(page)).to_be_hidden()
    expect(page.locator(".viewport")).to_be_hidden()
    page.clock.resume()
    expect(message(page)).to_be_visible()
    expect(message(page)).not_to_contain_text("A shortest solution")
    page.locator("textarea").fill("")
    expect(page.get_by_text("Does your program hang")).to_be_visible()
    expect(message(page)).to_be_empty()


def test_a_late_verdict_on_an_earlier_text_is_not_shown(visit):
    page = visit("/check")

    def lose_the_second_text(browser_end):
        server_end = browser_end.connect_to_server()

        def pass_on(data):
            if b"the second text" not in data:
                server_end.send(data)

        browser_end.on_message(pass_on)

    page.route_web_socket("**/stream", lose_the_second_text)
    reopen(page, "/check")
    page.locator("textarea").evaluate(CHECK_ONE_AND_TYPE_ANOTHER, [SOLUTION, "the second text"])
    expect(message(page)).to_contain_text("A shortest solution")
    expect(message(page)).to_be_hidden()


def test_no_verdict_stays_up_for_a_refused_file_and_the_text_is_kept(visit):
    page = visit("/check")
    paste(page, SOLUTION)
    expect(page.locator("svg .solution")).to_have_count(11)
    open_file(page, b"%PDF-1.7\n\0\xff")
    expect_verdict(page, "No verdict yet. This is not plain text")
    expect(page.locator("svg .solution")).to_have_count(0)
    expect(page.locator("textarea")).to_have_value(SOLUTION)


def test_pasted_text_stays_text_and_nobody_else_sees_it(visit):
    page = visit("/check")
    paste(page, "3,3,L <img src=x>\n2,3,R <img src=x>")
    expect(message(page)).to_contain_text("2,3,R <img src=x>")
    expect(page.locator("img[src=x]")).to_have_count(0)
    expect(visit("/check").locator("textarea")).to_be_empty()


def test_a_long_utf16_log_has_the_same_verdict_after_a_reload(visit):
    page = visit("/check?m=4&c=4")
    lines = programs.log_of(
        programs.SOURCE, Puzzle(4, 4), "simplified", oracle.loads(Puzzle()), 60_000
    )
    open_file(page, "\r\n".join(lines).encode("utf-16"))
    expect_verdict(page, "never ends here")
    verdict = message(page).text_content()
    page.reload()
    expect(message(page)).to_have_text(verdict)
