import pytest

from companion import new_game
from tests.tables import NAMES, chances, euchre


def test_the_published_figures_are_met_within_two_points():
    assert chances(euchre())[0] == pytest.approx(0.51, abs=0.02)
    assert chances(euchre(ann=9, bo=9))[0] == pytest.approx(0.65, abs=0.02)


def test_the_last_hand_follows_from_the_rates_whoever_deals():
    assert chances(euchre(ann=9, bo=9)) == pytest.approx((0.66, 0.34))
    assert chances(euchre(ann=9, bo=9, dealer="Bo")) == pytest.approx((0.34, 0.66))
    # At 8-9 one point is not enough, and the other side then deals at 9-9.
    assert chances(euchre(ann=8, bo=9))[0] == pytest.approx(0.21 + 0.45 * 0.34)


def test_a_bid_and_each_trick_move_the_chances():
    made = euchre(ann=9, bo=9).enter("make Bo")
    assert chances(made) == pytest.approx((0.16, 0.84))
    tricks = [("Ann", "Ann"), ("Ann",), ("Ann", "Ann", "Bo", "Bo"), (), ("Bo",), ("Bo", "Bo")]
    makers = [chances(made.enter(*(f"trick {name}" for name in each)))[1] for each in tricks]
    assert makers == sorted(makers)
    assert makers[0] < 0.4 and makers[-1] > 0.95
    assert chances(made.enter(*["trick Bo"] * 3)) == (0, 1)
    assert chances(made.enter(*["trick Cy"] * 3)) == (1, 0)


@pytest.mark.parametrize(
    ("make", "chance"),
    # One point leaves Bo dealing at 8-9. A march with a partner leaves Bo dealing at 9-9.
    [("make Bo alone", (0.36 + 0.57 * 0.363) / 0.99), ("make Bo", 0.15 * 0.66 + 0.69 * 0.363)],
)
def test_at_seven_to_nine_makers_fare_as_they_do_at_real_tables(make, chance):
    assert chances(euchre(ann=9, bo=7).enter(make))[1] == pytest.approx(chance)


def test_a_loner_is_seldom_euchred():
    assert chances(euchre(ann=9, bo=9).enter("make Bo alone"))[0] == pytest.approx(0.06, abs=0.001)


def test_in_a_game_of_so_many_hands_a_draw_is_half_a_win():
    game = euchre(hands=2).enter("make Ann", "march")
    # Bo deals: 4 points win and 2 draw.
    assert chances(game)[1] == pytest.approx(0.05 + 0.16 / 2)
    assert chances(game.enter("make Bo", "march")) == (0.5, 0.5)
    assert chances(euchre(hands=2, ann=9)) == (1, 0)


@pytest.mark.parametrize(
    "rule",
    [
        {"benny": True},
        {"deck": 32},
        {"no_trump": True},
        {"defend_alone": True},
        {"loner_euchred": 4},
        {"canadian_loner": True},
    ],
    ids=str,
)
def test_a_rule_that_changes_the_rates_has_no_model(rule):
    assert chances(euchre(**rule)) is None


def test_three_players_have_no_model_but_the_target_and_a_stuck_dealer_do():
    assert chances(new_game("euchre", NAMES[:3])) is None
    assert chances(euchre(target=1, stick_the_dealer=True)) == pytest.approx((0.66, 0.34))
