import re
from dataclasses import replace
from html import unescape
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mc import Puzzle, record
from mc.pages.predict.page import show
from mc.pages.predict.question import Additions, Question
from mc.pages.predict.round import choose_steps, settings_of
from mc.pages.predict.view import PredictView
from mc.pages.search.view import SearchView
from tests import oracle
from tests.markup import text
from tests.searches import (
    depth_first_searches,
    query_of,
    right_turns,
    searches,
    small_searches,
    view_of,
)


def predict(clicks, step, strategy="simplified", **query):
    return show(PredictView.parse({"do": clicks, "step": str(step), "strategy": strategy} | query))


def clicked(page, clicks, **changes):
    """The page after these clicks, by way of its link."""
    return show(PredictView.parse(query_of(page.view.query) | {"do": clicks} | changes))


def letters(here, there):
    return "M" * abs(here[0] - there[0]) + "C" * abs(here[1] - there[1])


@settings(max_examples=50)
@given(searches | depth_first_searches, st.randoms())
def test_the_true_step_is_right_in_any_order_and_any_other_is_wrong(chosen, chance):
    trace = chosen.record(limit=60)
    end, other = ("front", "rear") if trace.newest_first else ("rear", "front")
    for step, (_, added, _) in enumerate(right_turns(chosen, trace.iterations)[0]):
        question = Question(trace, step)
        right = [move for move, state in question.offers.items() if state in added]
        chance.shuffle(right)
        assert question.addition_mistakes(Additions(**{end: right})) == []
        assert len(question.addition_mistakes(Additions(**{other: right}))) == bool(right)
        for move in question.offers:
            assert len(question.addition_mistakes(Additions(**{end: {move} ^ set(right)}))) == 1


@pytest.mark.parametrize(
    ("strategy", "step", "clicks", "says"),
    [
        ("simplified", 1, "pick:2", "wrong end. A queue gives up its oldest state"),
        ("simplified", 1, "pick:1", "the middle. A queue gives up its oldest state"),
        ("simplified", 0, "pick:0 front:C rear:MC rear:CC", "join a queue at the rear"),
        ("simplified", 1, "pick:0", "3,3,L is added again, because its earlier copy has left"),
        ("unchecked", 1, "pick:0", "3,3,L is added again, because repeats are not checked"),
        ("simplified", 2, "pick:0 rear:M rear:C", "2,3,L. Left bank: 3 cannibals outnumber 2"),
        ("simplified", 2, "pick:0 rear:M rear:MC", "3,3,L is skipped, because it is in the queue"),
        ("simplified", 2, "pick:0", "M leads to 3,2,L, which is safe and new"),
        ("enhanced", 1, "pick:0 rear:C", "3,3,L is skipped, because it was added before"),
        ("enhanced", 14, "pick:0 rear:C", "The search stops at 0,0,R"),
        ("stack", 1, "pick:0 rear:C", "join a stack at the top"),
        ("path", 1, "pick:0 front:C front:CC", "3,3,L is skipped, because it is on the path"),
        ("deepening", 0, "pick:0 front:C", "3,3,L is at depth 0, the limit"),
    ],
)
def test_each_mistake_is_named_and_can_be_tried_again(strategy, step, clicks, says):
    html = predict(f"{clicks} check", step, strategy).html
    assert html.count("<b>✕") == 1
    assert says in text(html) and "Try again" in html


def test_under_the_early_goal_test_a_repeat_is_a_repeat_and_the_goal_is_not_added():
    def said(clicks):
        return text(predict(f"pick:0 {clicks} check", 12, "enhanced", goal_test="generated").html)

    assert "stops at the first that leads to the goal" in said("")
    assert "past the goal. The search stops at 0,0,R" in said("rear:MC")
    assert "Added a repeat. 0,1,R is skipped" in said("rear:M")


@pytest.mark.parametrize("strategy", oracle.STRATEGIES)
def test_the_result_marks_exactly_the_cards_that_are_new(strategy):
    run = oracle.run(Puzzle(), strategy, most=5)
    for step, (removed, waiting, _) in enumerate(run.moments):
        html = predict("pick:0 check show", step, strategy).html
        statuses = ["new" if run.nodes[n].parent == removed else "waiting" for n in waiting]
        cards = re.findall(r'data-status="(\w+)"><b>([^<]*)', html)
        assert cards == list(zip(statuses, run.labels(waiting), strict=True))


def test_an_endless_search_is_not_said_to_end():
    assert "iteration 13 again" in predict("pick:0 check show", 23, m="4", c="4").html
    assert "last iteration" in predict("pick:0 check show", 10, "enhanced", m="4", c="4").html


@settings(max_examples=20)
@given(small_searches(), st.integers(0, 99), st.randoms())
def test_a_round_ends_and_scores_only_first_answers(chosen, variant, chance):
    assume(chosen.record(limit=9).iterations)
    page = show(view_of(PredictView, chosen, variant=variant))
    own, marks = settings_of(page.view), []
    end = "rear" if own.strategy in oracle.STRATEGIES[:3] else "front"
    steps = choose_steps(trace := own.record(), 0, variant)
    assume(max(steps) < 300)
    truth, _ = right_turns(own, max(steps) + 1)
    for step in steps:
        removed, added, _ = truth[step]
        right = " ".join(f"{end}:{letters(removed, state)}" for state in added)
        marks.append(not added or chance.random() < 0.5)
        page = clicked(page, "pick:0" if marks[-1] else "pick:0 check")
        assert f"{oracle.label(removed)} is removed" in page.html
        page = clicked(clicked(page, f"{right} check"), "next")
    assert len(steps) == min(8, trace.iterations)
    summary = text(clicked(page, "").html)
    assert f"{sum(marks)} of {len(marks)} right first time." in summary
    wrong = {step + 1 for step, mark in zip(steps, marks, strict=True) if not mark}
    assert {int(step) for step in re.findall(r'step=(\d+)[^"]*">iteration', page.html)} == wrong


@pytest.mark.parametrize("strategy", ["simplified", "enhanced"])
def test_a_round_asks_about_each_thing_that_its_search_teaches(strategy):
    for variant, puzzle in enumerate(oracle.every_puzzle(5, [2, 3, 4])):
        if not oracle.shortest(puzzle) or not sum(puzzle.everyone):
            continue
        graph, (nodes, moments, _) = oracle.graph(puzzle), oracle.run(puzzle, strategy, most=600)
        lessons = []
        for step, moment in enumerate(moments):
            state = nodes[moment.removed].state
            total = moments[step - 1].total if step else 1
            before = {node.state for node in nodes[:total]}
            added = {node.state for node in nodes[total : moment.total]}
            around = filter(
                puzzle.exists, oracle.neighbours(state, oracle.loads(Puzzle(0, 0, puzzle.boat)))
            )
            is_goal = state == (0, 0, "R")
            shown = {
                "which end": total - step > 1,
                "unsafe": not is_goal and set(around) > set(graph[state]),
                "repeat": not is_goal and set(graph[state]) > added,
                "again": bool(added & before),
                "goal": is_goal,
            }
            lessons.append({name for name, is_there in shown.items() if is_there})
        steps = choose_steps(record(puzzle, strategy), 0, variant)
        assert set().union(*(lessons[step] for step in steps)) == set().union(*lessons), puzzle


def test_variants_differ_and_a_step_in_the_link_is_asked_about_first():
    views = [PredictView.parse({"variant": str(number)}) for number in range(1, 31)]
    chosen = [(settings_of(view), view.variant) for view in views]
    rounds = {(one.puzzle, *choose_steps(one.record(), 0, n)) for one, n in chosen}
    assert len(rounds) == 30
    assert "The queue after iteration 4" in show(replace(views[0], step=4)).html


CLICKS = "pick:0 pick:0 pick:1 pick:99 rear:C front:MC drop:C check check show next nonsense"


@given(
    st.lists(st.sampled_from(CLICKS.split()), max_size=30),
    st.dictionaries(
        st.sampled_from(["asked", "picked", "added", "done", "pick", "front", "rear", "told"]),
        st.sampled_from(["0", "1", "9", "0-0-7", "C_MC-_", "x_y", "CC-MMMM", "marked", "shown"]),
    ),
)
def test_any_link_and_clicks_give_a_page_that_its_own_link_gives_again(clicks, query):
    page = show(PredictView.parse(query | {"do": " ".join(clicks)}))
    assert clicked(page, "").html == page.html


def test_a_question_shows_what_the_search_remembers_and_the_limit_in_force():
    assert "Ever added: 3,3,L 3,2,R 2,2,R 3,1,R Your" in text(predict("pick:0", 2, "enhanced").html)
    for step, visit in enumerate(oracle.depth_first(Puzzle(), "deepening", most=12).visits):
        said = text(predict("pick:0", step, "deepening").html)
        assert f"A state at depth {visit.limit} adds nothing" in said
        assert f"Path to here: {' '.join(map(oracle.label, visit.way))} Your" in said


# Finished rounds from before a link listed its questions, each with the score that it was given.
HANDED_IN = Path(__file__).with_name("handed_in.txt").read_text().splitlines()


@pytest.mark.parametrize(("score", "link"), [line.split("\t") for line in HANDED_IN])
def test_a_link_that_was_handed_in_opens_with_the_same_score(score, link):
    page = show(PredictView.parse(query_of(link)))
    assert f"<b>{score} right first time." in page.html
    for hide in "true", "":
        assert f"<b>{score} right first time." in clicked(page, "", hide=hide).html


def body(page):
    return page.html.split('class="stack predict')[1]


@settings(max_examples=25)
@given(small_searches(), st.booleans(), st.integers(0, 30), st.integers(0, 20), st.integers(0, 8))
def test_a_begun_round_keeps_its_questions_and_marks_when_hiding_is_toggled(
    chosen, hide, variant, step, answered
):
    page = show(view_of(PredictView, chosen, hide=hide, variant=variant, step=step))
    assume("Which state is removed next?" in page.html)
    page = clicked(page, "pick:0 check show next " * answered + "pick:0")
    toggled = clicked(page, "", hide="" if hide else "true")
    assert text(body(toggled)) == text(body(page))
    assert toggled.view.work() == page.view.work()
    ends = [clicked(one, "pick:0 check show next " * 8) for one in (page, toggled)]
    assert "Round finished" in ends[0].html and text(body(ends[0])) == text(body(ends[1]))


@settings(max_examples=30)
@given(
    small_searches(),
    st.lists(st.sampled_from([*CLICKS.split(), "pick:0 check show next"]), min_size=8, max_size=25),
    st.randoms(),
)
def test_what_has_been_answered_only_grows_under_any_clicks(chosen, clicks, chance):
    pages = [show(view_of(PredictView, chosen))]
    assume("Question 1" in pages[0].html)
    for click in clicks:
        hide = chance.choice(["", "true"]) if pages[-1].view.picked else ""
        pages.append(clicked(pages[-1], click, hide=hide))
    for before, after in pairwise(pages):
        for answers in "picked", "added":
            given_before = getattr(before.view, answers)
            assert getattr(after.view, answers)[: len(given_before)] == given_before


def test_the_order_that_is_stated_is_the_one_that_is_marked():
    rights = set()
    for variant in range(1, 13):
        query = {"m": "1", "c": "1", "goal_test": "generated", "variant": str(variant)}
        said = text(predict("pick:0", 0, **query).html)
        order = re.search("in the order (.*?), and stops", said)[1].split(", ")
        before_the_goal = [move for move in order[: order.index("MC")] if move in ("M", "C")]
        clicks = " ".join(f"rear:{move}" for move in reversed(before_the_goal))
        assert "Score: 1 of 1" in predict(f"pick:0 {clicks} check", 0, **query).html
        assert f"variant {variant}" in said and "Their order is not marked" in said
        rights.add(frozenset(before_the_goal))
    assert len(rights) > 2


def test_each_mistake_in_the_summary_has_its_own_sentence():
    page = predict("pick:1 pick:0 front:C rear:MC check show next", 2)
    page = clicked(page, "pick:0 check show next " * 7)
    listed = re.findall(r"<li>(<b>.*?) Watch <a[^>]*>iteration 3<", page.html)
    assert list(map(text, listed)) == [
        "Took from the middle. A queue gives up its oldest state, the one at the front.",
        "Added at the wrong end. New states join a queue at the rear.",
        "Broke the rule. 2,3,L. Left bank: 3 cannibals outnumber 2 missionaries.",
        "Added a repeat. 3,3,L is skipped, because it is in the queue now.",
        "Missed a move. M leads to 3,2,L, which is safe and new.",
    ]


FINISHED = predict("pick:1 pick:0 rear:C check show next " * 8, 2)


def test_a_hand_in_link_that_is_cut_within_its_answers_never_shows_a_score_of_the_round():
    link = FINISHED.view.query
    for end in range(link.index("picked=") + len("picked=0-0"), len(link)):
        page = show(PredictView.parse(query_of(link[:end])))
        assert "This link is damaged" in page.html, link[:end]
        assert "right first time" not in page.html


@pytest.mark.parametrize(
    "damage",
    [{"done": "8."}, {"done": "9"}, {"asked": "2-2"}, {"added": "-".join(["_X"] * 8)}],
)
def test_a_hand_in_link_that_was_changed_says_that_it_is_damaged(damage):
    assert "of 8 right first time" in clicked(FINISHED, "").html
    assert "This link is damaged" in clicked(FINISHED, "", **damage).html


@pytest.mark.parametrize(
    ("setting", "named"),
    [
        ({"goal_test": "generated"}, "the goal tested when it is generated"),
        ({"order": "CC"}, "moves in the order CC, M, C, MM, MC"),
        ({"strategy": "path", "depth": "9"}, "path checking; to depth 9"),
        ({"boat_rule": "true"}, "with the boat rule"),
        ({"variant": "5"}, "variant 5"),
        ({"step": "30"}, "Iterations asked: 31,"),
    ],
)
def test_a_summary_names_each_setting_that_changed_its_round(setting, named):
    clicks = {"do": "pick:0 check show next " * 8}
    assert named in text(body(show(PredictView.parse(clicks | setting))))
    assert named not in text(body(show(PredictView.parse(clicks))))


def test_a_summarys_links_open_their_iterations_though_the_solution_is_hidden():
    page = predict("pick:0 front:C check show next " * 8, 0)
    links = re.findall(r'href="\./\?(.*?)">iteration (\d+)', clicked(page, "", hide="true").html)
    assert "55" in dict(links).values()
    for link, iteration in links:
        view = SearchView.parse(query_of(unescape(link)))
        assert view.step == int(iteration) <= view.settings.record().iterations


def test_deepenings_question_says_when_a_new_run_begins():
    visits = oracle.depth_first(Puzzle(), "deepening", most=20).visits
    for step, (before, visit) in enumerate(pairwise(visits), start=1):
        says = (
            f"a new run begins, with the limit {visit.limit}" in predict("", step, "deepening").html
        )
        assert says == (visit.limit != before.limit)
