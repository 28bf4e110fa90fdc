from random import Random

import pytest

from companion.games import review_of
from companion.games.cribbage.odds.rates import Variant, shipped_rates
from companion.present.review.timeline import favourites, per_cent
from tests.calibration import TABLES, calibrate
from tests.chance import any_game
from tests.tables import FULL, auction, chances, cribbage, euchre, twenty_five


def points(game):
    return {source.title: source.points for source in review_of(game).breakdown.sources}


@pytest.mark.parametrize("name", TABLES)
def test_sides_win_about_as_often_as_they_are_given(name):
    found = calibrate(*TABLES[name], 100)
    assert found.mean_gap < 0.1
    assert found.worst_sum < 1e-9


def test_any_game_at_all_has_a_review_that_adds_up():
    chance = Random(1)
    for _ in range(3000 if FULL else 150):
        game = any_game(chance)
        found = review_of(game)
        times = [moment.when for moment in found.moments]
        assert times == sorted(times)
        assert found.moments[-1].scores == game.state.scores
        for given in filter(None, (chances(game), *(at.chances for at in found.moments))):
            assert sum(given) == pytest.approx(1)
            assert min(given) >= -1e-12
        if found.breakdown and found.breakdown.sources:
            each = zip(*(source.points for source in found.breakdown.sources), strict=True)
            has_a_note = any(n.startswith(("Other", "Adjusted")) for n in found.breakdown.notes)
            assert (tuple(map(sum, each)) != game.state.scores) == has_a_note


def test_only_a_certainty_is_all_or_nothing():
    shown = [per_cent(chance) for chance in (0, 0.001, 0.006, 0.5, 0.994, 0.999, 1)]
    assert shown == ["0%", "<1%", "1%", "50%", "99%", ">99%", "100%"]


def test_the_three_favourites_are_named_best_first():
    seating = twenty_five(4).setup.seating
    assert favourites(seating, (0.1, 0.2, 0.4, 0.3), 3) == "To win: Cy 40% · Di 30% · Bo 20%"


def test_an_abandoned_game_has_no_chances_and_no_turn():
    game = cribbage().enter("peg Ann 2", "abandon")
    assert (chances(game), review_of(game).turning_point) == (None, None)


def test_the_game_turns_on_the_greatest_gain_that_was_kept():
    # Ann's loner is given back. The euchre is not, and by the last hand Ann is far ahead.
    hands = ["make Ann alone", "march", "make Bo alone", "march", "make Di", "march"]
    hands += ["make Bo", "euchred", "make Cy", "made", "make Cy", "made", "make Ann", "march"]
    turn = review_of(euchre().enter(*hands)).turning_point
    assert (turn.words, turn.moment.when, turn.moment.scores) == ("Bo was euchred", 4, (6, 6))


def test_neither_an_adjustment_nor_a_player_leaving_is_the_turn():
    mended = cribbage(target=61).enter("adjust Bo +50", "adjust Bo -50", "show Bo 8", "show Ann 24")
    assert review_of(mended.enter("adjust Ann +37")).turning_point.words == "Ann's hand of 24"
    left = twenty_five(bo=20).enter("leave Bo", *["trick Ann"] * 5)
    assert review_of(left).turning_point.words == "Ann's 1st trick"
    assert review_of(cribbage(ann=121)).turning_point is None


def test_a_game_that_was_led_all_the_way_does_not_turn_on_its_first_peg():
    game = cribbage().enter("peg Ann 4", "show Bo 8", "show Ann 24", "adjust Ann +93")
    assert review_of(game).turning_point.words == "Ann's hand of 24"


def test_among_several_bidders_the_turn_names_what_the_winner_took():
    hand = ["bid Bo 20", *["trick Cy"] * 4, "trick Bo", "best Cy", "adjust Cy +95"]
    assert review_of(auction(3).enter(*hand)).turning_point.words == "Cy took 25"


def test_a_game_in_progress_ends_on_its_present_chances():
    game = euchre(ann=9, bo=9).enter("make Bo", "trick Ann")
    assert review_of(game).moments[-1].chances == chances(game)
    assert review_of(euchre().enter("make Bo", "made", "make Cy")).moments[-1].when == 1.5


def test_a_renege_that_turns_the_game_names_whoever_reneged():
    game = euchre(ann=8, bo=8).enter("make Ann", "march", "renege Cy")
    assert review_of(game).turning_point.words == "Cy reneged"


def test_a_jink_is_noted_with_its_points():
    game = twenty_five(4, teams=2, target=45, jink=True).enter(*["trick Ann"] * 5)
    assert review_of(game).breakdown.notes == ("A jink: Ann & Cy +20",)


def test_a_hand_that_wins_is_named_by_its_whole_count():
    game = cribbage(ann=110, bo=100).enter("show Bo 24")
    assert review_of(game).turning_point.words == "Bo's hand of 24"


def test_with_no_model_the_game_turns_where_the_lead_was_taken_for_good():
    hands = ["bid Ann 20", "took 25", "bid Bo 30", "took 30", "bid Bo 25", "took 10"]
    found = review_of(auction(2).enter(*hands, "adjust Ann +75"))
    assert (found.has_chances, found.turning_point.words) == (False, "Bo was set 25")


def test_what_a_misdeal_or_a_renege_takes_back_is_not_in_the_review():
    misdealt = cribbage().enter("peg Bo 12", "redeal", "peg Ann 2")
    assert [moment.scores for moment in review_of(misdealt).moments] == [(0, 0), (2, 0)]
    reneged = euchre().enter("make Ann", "march", "renege Ann")
    assert [moment.scores for moment in review_of(reneged).moments] == [(0, 0), (0, 2)]


def test_nothing_moves_in_a_deal_that_was_passed_out():
    found = review_of(euchre().enter("pass", "pass", "make Ann", "made"))
    assert [moment[:2] for moment in found.moments] == [(0, (0, 0)), (2, (0, 0)), (3, (1, 0))]


def test_the_chances_start_from_whoever_really_dealt_first():
    (start,) = review_of(cribbage().enter("deal Bo")).moments
    assert start.chances == chances(cribbage(dealer="Bo"))


def test_cribbage_points_are_set_against_the_usual_for_the_counts_that_were_reached():
    deal = ["heels", "peg Bo 2", "peg Ann 1", "show Bo 12", "show Ann 4", "crib 7", "peg Bo 3"]
    game = cribbage().enter(*deal)
    rates = shipped_rates(Variant.of(game.setup))
    first, dealers, crib = (sum(n * rate for n, rate in enumerate(c)) for c in rates.counts)
    assert points(game) == {"Pegging": (3, 5), "Hands": (4, 12), "Cribs": (7, 0)}
    assert [source.usual for source in review_of(game).breakdown.sources] == [
        pytest.approx([sum(rates.pegging) + 2 / 13] * 2),
        pytest.approx([dealers, first]),
        pytest.approx([crib, 0]),
    ]


def test_the_usual_stops_at_the_end_of_the_board_as_the_count_does():
    _, hands, _ = review_of(cribbage(bo=119).enter("show Bo 12")).breakdown.sources
    assert (hands.points[1], hands.usual[1]) == (2, pytest.approx(2, abs=0.05))


@pytest.mark.parametrize(
    ("rules", "missed"),
    [
        ({}, ("Points missed: 2 by Bo", "Other points: Ann +2")),
        ({"muggins": False, "low_claim_stands": True}, ("Points missed: 2 by Bo",)),
        ({"muggins": False}, ("Points missed: none",)),
    ],
)
def test_the_best_hand_and_the_points_missed_are_noted(rules, missed):
    game = cribbage(**rules).enter("show Bo 5H 5S KD 2C 9H claims 4", "show Ann 2H 4D 6S 8C")
    notes = tuple(note for note in review_of(game).breakdown.notes if not note.startswith("Most"))
    assert notes == ("Best hand: 6, by Bo", *missed)


def test_the_most_in_hands_and_cribs_leaves_out_the_pegging():
    game = cribbage().enter("peg Ann 12", "show Bo 20", "show Ann 8", "crib 5")
    assert review_of(game).breakdown.notes[-1] == "Most in hands and cribs: Bo, by 7"


def test_points_beyond_the_last_hole_were_not_missed():
    game = cribbage(muggins=False, bo=119).enter("show Bo 5H 5S KD 2C 9H")
    assert "Points missed: none" in review_of(game).breakdown.notes


@pytest.mark.parametrize(
    "lines",
    [
        [],
        ["peg Bo 2", "show Bo 12", "show Ann 4", "crib 7"],
        ["show Bo 5H 5S KD 2C 9H", "show Ann 4"],
        ["peg Bo 2", "show Bo 5H 5S KD 2C 9H"],
        ["play ?", "show Bo 5H 5S KD 2C 9H"],
    ],
    ids=str,
)
def test_nothing_is_said_of_points_missed_unless_the_cards_show_it(lines):
    notes = review_of(cribbage().enter(*lines)).breakdown.notes
    assert not any(note.startswith("Points missed") for note in notes)


def test_a_game_that_was_all_pegged_does_not_say_that_the_hands_scored_nothing():
    game = cribbage(target=61).enter(*["peg Bo 9", "peg Ann 13"] * 5)
    assert (game.winners, review_of(game).breakdown) == (("Ann",), None)


def test_euchre_counts_each_players_makes_euchres_and_loners():
    hands = ["make Ann alone", "march", "make Bo", "euchred", "make Bo", "made", "make Cy", "made"]
    game = euchre().enter(*hands)
    assert points(game) == {"As makers": (5, 1), "Defending": (2, 0)}
    assert review_of(game).breakdown.players == (
        ("Made trumps", "Was euchred", "Euchred others", "Went alone"),
        ((1, 0, 1, 1), (2, 1, 0, 0), (1, 0, 1, 0), (0, 0, 0, 0)),
    )


def test_twenty_five_says_which_partner_took_the_tricks():
    tricks = ["trick Ann", "trick Cy", "trick Bo", "trick Cy", "trick Cy", "trick Cy"]
    found = review_of(twenty_five(4, teams=2).enter(*tricks))
    assert found.breakdown.players.seats == ((1, 5), (1, 5), (4, 20), (0, 0))
    assert review_of(twenty_five().enter(*tricks)).breakdown is None


def test_the_first_trick_of_a_deal_in_play_takes_only_its_share_of_the_deal():
    game = twenty_five().enter(*["trick Ann", "trick Bo"] * 3)
    assert review_of(game).moments[-1].when == pytest.approx(1.2)
