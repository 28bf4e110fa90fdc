import pytest

from companion import new_game
from companion.store.tables.tallies import records_of
from tests.tables import auction, cribbage, euchre, twenty_five


def records(game, seat=0):
    """The records that a finished game would set for one seat."""
    assert game.state.over
    figures = {r.key: r.of_seat(game.state, seat) for r in records_of(game.setup.kind)}
    return {key: figure for key, figure in figures.items() if figure > 0}


def tricks(names):
    return [f"trick {name}" for name in names.split()]


def test_a_comeback_is_from_the_leader_and_a_win_is_over_the_nearest():
    game = twenty_five().enter(*tricks("Bo Bo Bo Ann Cy Cy Cy Cy Ann Ann Ann Ann"))
    assert records(game) == {"comeback": 15, "margin": 5, "tricks": 4}
    assert records(game, 1) == {"tricks": 3}


def test_a_winner_who_never_trailed_has_no_comeback():
    game = twenty_five().enter(*tricks("Ann Bo Ann Ann Ann Ann"))
    assert records(game) == {"margin": 20, "tricks": 4}


def test_a_player_who_left_is_not_overtaken():
    game = twenty_five().enter(*tricks("Bo Bo Bo Bo Cy"), "leave Bo", *tricks("Ann " * 5))
    assert records(game) == {"comeback": 5, "margin": 20, "tricks": 5}


def test_a_misdeal_takes_its_deficit_back():
    game = twenty_five().enter(*tricks("Bo Bo Bo"), "redeal", *tricks("Ann " * 5))
    assert "comeback" not in records(game)


@pytest.mark.parametrize(
    ("lines", "comeback"),
    [
        (["adjust Bo +20", "adjust Ann +5"], 15),  # The scores were copied from paper.
        (["adjust Ann +5", "adjust Bo +20"], 15),
        (["adjust Bo +20", "trick Cy", "adjust Bo -20"], 5),  # A wrong score was put right.
        (["adjust Bo +20", "adjust Bo -20", "trick Ann", "adjust Bo +10"], 5),
        (["trick Bo", "trick Bo", "adjust Ann +25"], None),
    ],
)
def test_an_adjustment_is_no_comeback(lines, comeback):
    game = twenty_five().enter(*lines)
    while not game.state.over:
        game = game.enter("trick Ann")
    assert records(game).get("comeback") == comeback


def test_a_reported_result_has_only_its_margin():
    assert records(cribbage().enter("result 121 80")) == {"margin": 41}


def test_auction_counts_from_below_zero_and_by_whole_hands():
    game = auction(teams=2).enter("bid Ann 25", "took 10", *["bid Cy 20", "took 30"] * 5)
    assert game.state.scores == (125, 20)
    assert records(game) == {"comeback": 45, "margin": 105}
    assert records(game, 2) == {"comeback": 45, "margin": 105, "bid": 20, "made": 5}
    # Bo's 20 and Ann's 10 are scored together, so Ann was never 20 behind.
    game = auction(teams=2).enter("bid Bo 20", "took 20", *["bid Ann 15", "took 30"] * 4)
    assert records(game)["comeback"] == 10


def test_a_bidder_who_goes_out_first_with_fewer_points_wins_by_no_margin():
    game = auction(teams=2, ann=105, bo=115).enter("bid Ann 15", "took 15")
    assert (game.state.scores, game.state.winner) == ((120, 130), 0)
    assert records(game) == {"comeback": 10, "bid": 15, "made": 1}


def test_two_defenders_at_euchre_for_three_score_together():
    game = new_game("euchre", ["Ann", "Bo", "Cy"]).enter("make Bo", "euchred")
    game = game.enter(*["make Ann", "march"] * 3)
    assert records(game) == {"margin": 9, "marches": 3, "euchres": 1}


def test_a_score_that_a_renege_took_back_was_no_deficit():
    game = euchre().enter("make Bo alone", "march", "renege Bo", *["make Ann", "march"] * 4)
    assert "comeback" not in records(game)


def test_a_draw_sets_no_comeback_or_margin():
    game = euchre(hands=4).enter(*["make Bo", "march"] * 2, *["make Ann", "march"] * 2)
    assert (game.state.drawn, records(game)) == (True, {"marches": 2})


def test_a_hand_counts_in_full_and_the_crib_is_the_dealers():
    game = cribbage(ann=100, bo=100)
    assert game.dealer == "Ann"
    game = game.enter("show Bo 16", "show Ann 2", "crib 8", "show Ann 24")
    assert records(game) == {"comeback": 16, "margin": 5, "hand": 24, "crib": 8}
    assert records(game, 1) == {"hand": 16}


def test_three_for_last_is_in_the_score_but_is_no_comeback():
    def won_after(*lines):
        game = cribbage(five_card=True).enter(*lines)
        while not game.state.over:
            game = game.enter("peg Ann 12")
        return records(game)

    assert won_after("peg Ann 1") == {"margin": 58}
    assert won_after("peg Bo 2") == {"comeback": 5, "margin": 56}
    assert won_after("show Bo 0", "show Ann 9", "crib 4") == {
        "margin": 58,
        "five-card hand": 9,
        "crib": 4,
    }
