import pytest
from hypothesis import given
from hypothesis import strategies as st

from mc import Puzzle, Side, Space, State, Strategy, record
from mc.exercises.game import Game
from mc.exercises.predict import Answer, Question, Slip
from tests import oracle


def states(text):
    return tuple(State(int(m), int(c), Side(side)) for m, c, side in text.split())


def test_an_unsafe_move_is_explained_and_costs_nothing():
    game = Game.replay(Puzzle()).load(1, 0).cross()
    assert game.message.startswith(
        "That would be unsafe. Left bank: 3 cannibals outnumber 2 missionaries"
    )
    assert (game.moves, game.aboard) == ([], (1, 0))


def test_the_boat_takes_no_more_than_its_seats_and_nobody_who_is_absent():
    assert Game.replay(Puzzle()).load(0, 1).load(0, 1).load(0, 1).aboard == (0, 2)
    assert Game.replay(Puzzle(), ["CC"]).load(1, 0).aboard == (0, 0)


def test_going_back_to_a_state_is_pointed_out_and_can_be_undone():
    game = Game.replay(Puzzle(), ["C"]).load(0, 1).cross()
    assert "3,3,L at the start" in game.message
    assert game.undo().moves == ["C"]
    assert game.undo().undo().undo().route == ((3, 3, "L"),)


def test_a_link_is_followed_only_as_far_as_it_is_legal():
    assert Game.replay(Puzzle(), ["cc", "C", "MM", "C"]).moves == ["CC", "C"]
    assert Game.replay(Puzzle(), ["<b>"]).moves == []


@given(oracle.puzzles)
def test_following_the_hints_wins_in_the_fewest_crossings(puzzle):
    game, space, path = Game.replay(puzzle), Space(puzzle), oracle.shortest(puzzle)
    if path is None:
        assert "no solution" in game.hint(space).message
        return
    by_hint = {f"send {move.words}.": move for move in puzzle.moves}
    for _ in path[1:]:
        hint = game.hint(space).message
        game = game.load(*next(move for text, move in by_hint.items() if text in hint)).cross()
    assert game.won


@given(oracle.puzzles, st.sampled_from(Strategy), st.randoms())
def test_the_true_step_is_right_in_any_order_and_any_other_set_is_wrong(puzzle, strategy, random):
    trace = record(puzzle, strategy, limit=100)
    for step in range(trace.iterations):
        question = Question(trace, step)
        added = random.sample(question.truth.added, len(question.truth.added))
        end = "before" if strategy == "stack" else "after"
        assert question.mistakes(Answer(0, **{end: tuple(added)})) == []
        for state in question.offers:
            assert len(question.mistakes(Answer(0, **{end: tuple({state} ^ set(added))}))) == 1


@pytest.mark.parametrize(
    ("strategy", "step", "answer", "slip", "says"),
    [
        ("simplified", 1, Answer(2, after=states("33L")), Slip.WRONG_END, "front: 3,2,R"),
        ("simplified", 1, Answer(1, after=states("33L")), Slip.MIDDLE, "front: 3,2,R"),
        ("simplified", 1, Answer(0, before=states("33L")), Slip.ADDED_AT_FRONT, "rear"),
        ("simplified", 1, Answer(0), Slip.LEFT_OUT_OLD, "3,3,L was queued before"),
        ("simplified", 2, Answer(0, after=states("32L 23L")), Slip.UNSAFE, "Left bank"),
        ("simplified", 2, Answer(0, after=states("32L 33L")), Slip.REPEAT, "in the queue now"),
        ("simplified", 2, Answer(0), Slip.MISSED_MOVE, "M leads to 3,2,L"),
        ("enhanced", 1, Answer(0, after=states("33L")), Slip.REPEAT, "added before"),
        ("enhanced", 14, Answer(0, after=states("01L")), Slip.PAST_THE_GOAL, "goal"),
        ("stack", 1, Answer(0, after=states("32L")), Slip.ADDED_AT_BOTTOM, "top"),
    ],
)
def test_each_mistake_is_named(strategy, step, answer, slip, says):
    [mistake] = Question(record(Puzzle(), strategy), step).mistakes(answer)
    assert mistake.slip is slip
    assert says in mistake.why
