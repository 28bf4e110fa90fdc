import pytest

from tests.tables import flagged, refused, sides, twenty_five


def test_the_game_stops_dead_in_the_middle_of_a_deal():
    game = twenty_five().enter(
        *(f"trick {name}" for name in ["Cy", "Cy", "Ann", "Cy", "Bo", "Cy", "Cy"])
    )
    assert (sides(game), game.winners, game.dealer, game.turn) == ([5, 5, 25], ("Cy",), "Bo", None)
    with refused("The game is over, won by Cy"):
        game.enter("trick Ann")


def test_the_winner_of_a_trick_leads_and_after_five_the_deal_passes_left():
    game = twenty_five().enter("trick Ann", "trick Bo", "trick Cy", "trick Ann")
    assert (game.dealer, game.turn) == ("Ann", "Ann")
    game = game.enter("trick Ann")
    assert (game.dealer, game.turn) == ("Bo", "Cy")


def test_the_dealer_stays_if_the_fifth_trick_wins_the_game():
    assert twenty_five().enter(*["trick Bo"] * 5).dealer == "Ann"


@pytest.mark.parametrize(("players", "teams"), [(4, 2), (6, 2), (6, 3), (8, 2), (8, 4), (9, 3)])
def test_teams_sit_alternately_and_share_their_tricks(players, teams):
    game = twenty_five(players, teams=teams).enter("trick Bo")
    expected = [5 if seat % teams == 1 else 0 for seat in range(players)]
    assert list(game.scores.values()) == expected


def test_a_jink_goes_straight_to_the_target_only_if_it_is_played():
    tricks = ["trick Bo", "trick Di", "trick Bo", "trick Bo", "trick Di"]
    assert sides(twenty_five(4, teams=2, target=45, jink=True).enter(*tricks)) == [0, 45]
    assert sides(twenty_five(4, teams=2, target=45).enter(*tricks)) == [0, 25]
    assert sides(twenty_five(4, target=45, jink=True).enter(*tricks)) == [0, 15, 0, 10]


def test_trumps_can_be_named_late_and_then_cards_can_be_entered():
    game = twenty_five().enter("trick Cy", "trump spades", "play KD 2S AD")
    assert sides(game) == [5, 0, 5]


def test_a_tap_ends_a_trick_that_cards_began_and_they_stay_seen():
    game = twenty_five().enter("turn 9C", "play KD", "trick Ann")
    assert (sides(game), game.turn) == ([5, 0, 0], "Ann")
    with refused("already been played"):
        game.enter("play KD")


def test_playing_the_turned_card_is_robbing_it():
    assert sides(twenty_five().enter("turn 8H", "play KS 8H 2S")) == [0, 0, 5]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["play 5H"], "Trumps are not known"),
        (["turn 9C", "turn 8C"], "already been turned"),
        (["trick Bo", "turn 9C"], "before play begins"),
        (["turn 9C", "trump hearts"], "clubs are trumps"),
        (["trump clubs", "play 2D", "trump hearts"], "Cards have been played"),
        (["turn 9C", "rob Bo", "rob Cy"], "Bo has already robbed"),
        (["turn 9C", "play 2D", "rob Bo"], "too late"),
        (["turn 9C", "trick Bo", "rob Cy"], "too late"),
        (["turn 9C", "play AC", "rob Cy"], "Bo held the ace"),
        (["turn AC", "rob Bo"], "Only the dealer"),
        (["turn AC", "play AC"], "Only the dealer"),
        (["turn 9C", "rob Cy", "play 9C"], "Cy robbed the nine of clubs"),
        (["trump clubs", "play 2D", "play 3D by Bo"], "Bo has played to this trick"),
    ],
)
def test_what_cannot_be_true(lines, reason):
    game = twenty_five().enter(*lines[:-1])
    with refused(reason):
        game.enter(lines[-1])


def test_a_player_may_rob_after_the_lead_but_before_their_own_card():
    assert twenty_five().enter("turn 9C", "play 2D", "rob Cy", "play 9C").turn == "Ann"


def test_a_trumped_lead_calls_for_trumps_only_under_the_basic_rules():
    cards = ("trump spades", "play 8H 3S 4H", "play KD 9S 2D")
    assert flagged(twenty_five().enter(*cards)) == ["Ann"]
    assert flagged(twenty_five(rules="irish").enter(*cards)) == []


def test_a_higher_trump_led_draws_the_jack_only_under_the_irish_rules():
    cards = ("trump spades", "play 5S 4H 3S", "play KD JS")
    assert flagged(twenty_five(rules="irish").enter(*cards)) == ["Cy"]
    assert flagged(twenty_five().enter(*cards)) == []
