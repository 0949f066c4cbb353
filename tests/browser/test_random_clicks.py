"""Whatever is done, and however fast, the screen ends as a fresh load of its address would.
A round of Predict only ever gains answers, and hurrying loses no setting and no click.

SEEDS=1-20 tries more seeds than the usual one.
"""

import os
from itertools import pairwise
from random import Random
from urllib.parse import parse_qs

import pytest

from tests.browser.conftest import PAGES, expect_link, press, settle
from tests.browser.watching import screen, slowly, throttle
from tests.sweeps import sweep

FIRST_SEED, _, LAST_SEED = os.environ.get("SEEDS", "1").partition("-")
SEEDS = range(int(FIRST_SEED), int(LAST_SEED or FIRST_SEED) + 1)
ROUNDS, ACTIONS_IN_A_ROUND = 2, 12

TYPED = {
    "loads": ["CC, MC", "MM", "CCC", "X", ""],
    "names": ["hen/hens,fox/foxes", "a/b,a/c", ""],
    "pattern": ["{m},{c},{side}", "{", ""],
    "textarea": ["CC, C, MM", "3,3,L\n3,2,R\n2,2,R", "what?", ""],
    "number": ["2", "3", "4", "5", "99", ""],
}
KEYS = ["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown", "End", "Escape"]

# These change nothing in the address, or go on changing it.
LEFT_ALONE = "[data-download], [data-copy], [data-action=run], [data-tour], .speed"
CONTROLS = "a, button, select, textarea, input:not([type=file], [readonly]), .chosen [data-state]"

# One of the controls in a part of the page that a pointer can reach: where it is, and its kind.
PICK = """(root, [part, controls, leftAlone, luck]) => {
  const all = [...root.querySelectorAll(controls)].filter(
    (one) => one.closest(part) && !one.matches(leftAlone) && one.checkVisibility(),
  );
  const control = all[Math.floor(luck * all.length)];
  if (!control) return null;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  if (!control.contains(root.getRootNode().elementFromPoint(...point))) return null;
  if (control.matches("select")) control.focus();
  const name = control.name || control.ariaLabel || control.dataset.state || control.textContent;
  return { point, name, kind: control.type || "link" };
}"""
PARTS = {"nav": 1, ".top": 6, ".notices": 1, ".player, .rest": 10}


# Each round's first answers, as they stood whenever the tab saved them.
NOTE_SAVES = """
window.saves = {};
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
  if (key.startsWith("mc predict?")) (saves[key] ??= []).push(text);
  setItem.call(this, key, text);
};"""


def use_a_control(page, random):
    [part] = random.choices(list(PARTS), list(PARTS.values()))
    control = page.locator(".mc").evaluate(PICK, [part, CONTROLS, LEFT_ALONE, random.random()])
    if not control:
        return "nothing"
    name, kind = control["name"], control["kind"]
    if kind == "select-one":
        key = random.choice(["ArrowDown", "ArrowDown", "ArrowUp"])
        page.keyboard.press(key)
        return f"{key} in {name}"
    page.mouse.click(*control["point"])
    if kind not in ("text", "textarea", "number"):
        return f"click {name}"
    text, key = (
        random.choice(TYPED.get(name) or TYPED[kind]),
        random.choice(["Enter", "Tab", "End"]),
    )
    page.keyboard.press("Control+a")
    page.keyboard.press("Delete")
    page.keyboard.insert_text(text)
    page.keyboard.press(key)
    return f"type {text!r} and {key} in {name}"


def act(page, random):
    """Do one thing without waiting for its effect, and say what it was."""
    luck = random.random()
    if luck < 0.12:
        page.evaluate("navigation.canGoBack && history.back()")
        return "Back"
    if luck < 0.18:
        page.evaluate("history.forward()")
        return "Forward"
    if luck < 0.28:
        page.keyboard.press(key := random.choice(KEYS))
        return key
    return use_a_control(page, random)


def at_rest(page):
    """The address and the screen, once they have stopped changing."""
    before = None
    for _ in range(50):
        settle(page)
        if before == (now := (page.url, screen(page))):
            return now
        before = now
        page.wait_for_timeout(400)
    pytest.fail(f"{page.url} never comes to rest")


def fresh_load(tab, address, page):
    """Check's text is the one thing that is kept by the tab, and not in the address."""
    tab.goto(address)
    settle(tab)
    for box in page.locator("textarea").all():
        tab.locator("textarea").fill(box.input_value())
        at_rest(tab)
        tab.goto(address)  # a new text takes the step out of the address
        settle(tab)


@pytest.mark.parametrize("path", sweep(PAGES, always=["/predict"]))
@pytest.mark.parametrize("seed", SEEDS)
def test_after_random_actions_the_screen_equals_a_fresh_load(visit, server, seed, path):
    random, done = Random(f"{seed} {path}"), []
    with slowly(visit, server, path, init_script=NOTE_SAVES) as page:
        tab = page.context.new_page()
        if path == "/predict":
            page.locator("button.chip").click()
            expect_link(page, picked=0)
        for _ in range(ROUNDS):
            throttle(page)
            for _ in range(ACTIONS_IN_A_ROUND):
                done.append(act(page, random))
                page.wait_for_timeout(random.choice([0, 0, 50, 150, 300]))
            page.evaluate("document.activeElement.blur()")
            throttle(page, 1)
            loaded = None
            for _ in range(10):  # an answer may still be on its way; a wrong screen stays wrong
                address, shown = at_rest(page)
                if address != loaded:
                    fresh_load(tab, loaded := address, page)
                _, wanted = at_rest(tab)
                if shown == wanted:
                    break
            assert shown == wanted, f"{address} after {done}"
        saves = page.evaluate("saves")
        assert saves or path != "/predict"
        for saved in saves.values():
            for earlier, later in pairwise(map(first_answers, saved)):
                assert all(map(str.startswith, later, earlier)), done


def first_answers(query):
    return [parse_qs(query).get(name, [""])[0] for name in ("picked", "added")]


BOXES = {
    "m": ["4", "5"],
    "boat": ["3"],
    "loads": ["CC, C", "CC, X", "MMMM"],
    "names": ["hen/hens,fox/foxes", "hen", "a/b,a/c"],
}
IN_MORE = ["[name=hide]", "[name=cast][value=sheep]", "[name=notation][value=tuple]"]
IN_THE_PAGE = {
    "/": ["[data-tour=open]", ".extras [aria-expanded]", "button[data-view=tree]", ".next"],
    "/space": ["[name=unsafe]", "[name=view][value=grid]"],
    "/play": ["[data-do='board:1']", "[name=route]"],
    "/predict": ["button.chip"],
}


def type_and_click(page, box, text, control, pause):
    """The click is what leaves the box. A slow finger holds the button down for a moment."""
    if (
        not page.locator(f"[name={box}]").is_visible()
        or not page.locator(control).first.is_visible()
    ):
        press(page, "More")
    page.locator(f"[name={box}]").fill(text)
    pause()
    page.locator(control).first.click(delay=150)


def outcome(page):
    at_rest(page)
    page.wait_for_timeout(800)  # an answer may still be on its way
    _, shown = at_rest(page)
    return shown, [one.is_visible() for one in page.locator(".tour, .extras .menu").all()]


@pytest.mark.parametrize("path", sweep(list(IN_THE_PAGE), always=["/"]))
@pytest.mark.parametrize("seed", SEEDS)
def test_typing_and_clicking_in_a_hurry_ends_as_doing_it_patiently(visit, server, seed, path):
    random, patient = Random(f"{seed} {path}"), visit(path)

    def enter_and_wait():
        patient.keyboard.press("Enter")
        at_rest(patient)

    with slowly(visit, server, path) as hurried:
        for box in random.sample(list(BOXES), 2):
            controls = IN_THE_PAGE[path] if box in ("m", "boat") else IN_MORE
            action = box, random.choice(BOXES[box]), random.choice(controls)
            type_and_click(patient, *action, enter_and_wait)
            type_and_click(hurried, *action, lambda: None)
            assert outcome(hurried) == outcome(patient), action
