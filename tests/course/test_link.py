from dataclasses import replace
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mc import Move
from mc.app import PAGES
from mc.course.link import View
from mc.course.parameters import change
from mc.pages.compare.view import CompareView
from mc.pages.predict.view import PredictView

KINDS = [kind for kind, _ in PAGES.values()]
FREE_TEXT = {"pattern", "added", "do"}
LIKELY = """0 1 2 4 12 30 31 -1 inf nan 1e3 1,000 ٣ true TRUE false stack enhanced generated tuple
    (3,2,1) sheep hen/hens,fox/foxes a/b,a/c CC-C-MC cc SW-W MMMM 3,2,L 9,9,x tree map hint trace"""
values = st.sampled_from(["", "by number", "9" * 5000, *LIKELY.split()]) | st.text()


@settings(max_examples=300)
@given(st.sampled_from(KINDS), st.data())
def test_any_link_gives_a_view_that_survives_the_round_trip(kind, data):
    names = st.sampled_from([*kind.parameters(), "loads", "names"])
    view = kind.parse(data.draw(st.dictionaries(names, values, max_size=12)) | {"do": ""})
    assert view.settings.puzzle.start[:2] == (view.m, view.c)
    assert kind.parse(dict(parse_qsl(view.query))) == view


@pytest.mark.parametrize("value", ["", "inf", "-1", "<b>"])
def test_a_bad_value_gives_the_default(value):
    for kind in KINDS:
        query = dict.fromkeys(kind.parameters().keys() - FREE_TEXT, value)
        assert replace(kind.parse(query), rejected=()) == kind()


def test_a_count_that_is_out_of_range_is_named():
    assert [one.why for one in View.parse({"m": "100", "c": "95"}).rejected] == [
        "The first count “100” is not used: it must be a whole number from 0 to 30.",
        "The second count “95” is not used: it must be a whole number from 0 to 30.",
    ]


def test_a_mistyped_cast_or_order_leaves_the_good_one_in_force():
    view = View.parse({"cast": "sheep", "order": "CC", "names": "hen", "loads": "XY"})
    assert (str(view.cast), view.order, len(view.rejected)) == ("sheep", (Move(0, 2),), 2)


def test_a_move_that_no_longer_fits_is_named_in_the_casts_letters():
    [rejected] = View.parse({"cast": "hen/hens,fox/foxes", "order": "CCC-MC"}).rejected
    assert "the move FFF does not fit in a boat for 2" in rejected.why


def test_what_one_page_borrows_is_not_carried_to_another():
    view = CompareView.parse({"order": "CC", "own_order": "MC", "own_test": "generated"})
    assert (view.settings.puzzle.moves[0], view.settings.goal_test) == (Move(1, 1), "generated")
    other = PredictView.of(view).settings
    assert (other.puzzle.moves[0], other.goal_test) == (Move(0, 2), "removed")


def test_an_order_is_typed_in_the_casts_letters_and_linked_in_the_usual_ones():
    view = View.parse({"cast": "sheep", "loads": "ww, SW"})
    assert view.order == (Move(0, 2), Move(1, 1))
    assert view.query.endswith("&cast=sheep&order=CC-MC")


def test_a_mistyped_order_stays_in_the_link_with_its_reason():
    view = View.parse({"order": "CC-CC"})
    assert view.order == ()
    assert "the move CC is in the order twice" in view.rejected[0].why
    assert "order=CC-CC" in view.query
    assert "loads=CC,+CC" in View.parse({"loads": "CC, CC"}).query


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_puzzle_outdates_what_belonged_to_the_old_one_and_hiding_outdates_nothing(kind):
    belongs = {"moves", "aboard", "solution", "state", "asked", "picked", "added", "done"}
    belongs |= set() if kind is PredictView else {"step"}
    for name, declared in kind.parameters().items():
        assert name not in belongs or {"m", "c", "boat", "boat_rule"} <= set(declared.outdated_by)
        assert set(declared.outdated_by) <= {*kind.parameters(), "loads"} - {"hide"}


def test_a_change_names_only_its_own_parameters_and_an_empty_one_is_taken_out():
    assert change(hide=True, step=None, order=(Move(0, 2), Move(1, 1))) == (
        "hide=true&step=&order=CC-MC"
    )
