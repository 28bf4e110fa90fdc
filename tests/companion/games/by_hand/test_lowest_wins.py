"""Where the lowest score wins, everything that speaks of the lead agrees."""

from companion import new_game
from companion.base.seating import Seating
from companion.engine.by_hand import Score
from companion.engine.log import swap
from companion.evening.summary import score_line
from companion.games import review_of
from companion.present.calls import the_ending
from companion.present.presenter import side_views
from companion.present.review.records import comeback, margin
from companion.present.words import result_tags
from companion.table.captions import correction
from tests.companion.helpers import enter, start

# Ann is 30 behind after the first hand, takes the lead in the third, and wins by 15.
HANDS = ((40, 10), (0, 20), (0, 15), (5, 15))


def played(wins, hands=HANDS):
    """With `highest`, every score has the other sign, and so it is the same game."""
    sign = 1 if wins == "lowest" else -1
    lines = (f"score {sign * ann} {sign * bo}" for ann, bo in hands)
    return new_game("sheet", ["Ann", "Bo"], wins=wins).enter(*lines)


def test_the_leader_the_records_and_the_turning_point_are_the_same_either_way_up():
    for wins in ("lowest", "highest"):
        game = played(wins)
        assert [side.leads for side in side_views(game.state)] == [True, False]
        assert score_line(game.setup, game.state.scores).startswith("Ann")
        game = game.enter("finish")
        assert (comeback(game.state, 0), margin(game.state, 0)) == (30, 15)
        assert (comeback(game.state, 1), margin(game.state, 1)) == (0, 0)
        assert review_of(game).turning_point.words == "Hand 3"


def test_nobody_is_behind_in_the_middle_of_a_hand():
    game = played("lowest", [(40, 50), (30, 35)]).enter("finish")
    assert comeback(game.state, 0) == 0


def test_nobody_is_one_from_winning_by_nearing_the_target():
    game = new_game("hearts", ["Ann", "Bo", "Cy"]).enter("adjust Bo +99")
    assert not any(side.one_to_win for side in side_views(game.state))


def test_nor_where_the_highest_wins_and_a_whole_hand_is_scored_at_once():
    game = new_game("gin", ["Ann", "Bo"]).enter("adjust Bo +99")
    assert game.setup.target == 100
    assert not any(side.one_to_win for side in side_views(game.state))


def test_the_result_and_a_correction_name_the_lowest():
    game = played("lowest")
    ending = the_ending(game.enter("finish").state)
    assert list(ending) == ["Ann wins the game, forty-five to sixty"]
    edit = swap(0, Score((41, 10)))
    assert correction(game.after(edit), edit) == (
        "Changed: Ann to 41",
        "That was hand 1. It is now 46–60 to Ann",
    )


def test_a_draw_is_between_the_lowest():
    game = new_game("sheet", ["Ann", "Bo", "Cy"], wins="lowest").enter("score 1 9 1", "finish")
    assert [result_tags(game.state, side) for side in range(3)] == [("Drew",), (), ("Drew",)]


def test_a_correction_of_many_scores_is_told_in_brief():
    seating = Seating(("Ann", "Bo", "Cy"), 3)
    assert Score((1, 2, 3)).tell_instead_of(Score((3, 1, 2)), seating) == "Changed: 3 scores"


def test_the_spread_at_an_event_is_in_favour_of_the_lowest(table, store):
    start(table, new_game("hearts", ["Ann", "Bo", "Cy"]), event="Friday", round=1)
    enter(table, "result 10 100 40")
    ranking = store.card_nights.progress("Friday").ranking
    assert {each.player: each.totals.spread for each in ranking} == {
        "Ann": 30,
        "Bo": -90,
        "Cy": -30,
    }
