import pytest

from companion.record.replay import report
from tests.tables import cribbage, flagged, refused, sides


def test_non_dealer_counts_out_before_the_dealers_bigger_hand():
    game = cribbage(ann=118, bo=119, dealer="Bo").enter("show Ann 4")
    assert (game.winners, sides(game)) == (("Ann",), [121, 119])


def test_his_heels_can_win_the_game():
    assert cribbage(ann=119).enter("heels").winners == ("Ann",)
    assert cribbage(ann=119).enter("turn JD").winners == ("Ann",)


def test_a_jack_that_is_entered_late_or_after_heels_pegs_nothing_more():
    assert sides(cribbage().enter("peg Bo 2", "turn JD")) == [0, 2]
    assert sides(cribbage().enter("heels", "turn JD")) == [2, 0]


def test_muggins_on_the_crib_does_not_stop_the_next_deals_heels():
    game = cribbage().enter("show Bo 0", "show Ann 0", "crib 4", "muggins Bo 2", "heels")
    assert sides(game) == [4, 4]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_show_goes_round_to_the_dealer_and_the_crib_ends_the_deal(players):
    game, order = cribbage(players), []
    for _ in range(players):
        order.append(game.turn)
        game = game.enter(f"show {game.turn} 2")
    assert order == [*["Bo", "Cy", "Di"][: players - 1], "Ann"]
    game = game.enter("crib 7")
    assert (game.dealer, sides(game)) == ("Bo", {2: [9, 2], 3: [9, 2, 2], 4: [11, 4]}[players])


@pytest.mark.parametrize(
    ("target", "loser", "times"),
    [(121, 91, 0), (121, 90, 1), (121, 61, 1), (121, 60, 2), (61, 31, 0), (61, 30, 1), (61, 0, 1)],
)
def test_skunks(target, loser, times):
    game = cribbage(ann=loser, bo=target - 1, target=target).enter("peg Bo 2")
    assert report(game)["skunked"] == ({"Ann": times} if times else {})


@pytest.mark.parametrize(
    ("cards", "scores", "call"),
    [
        ("7H 8S", [2, 0], "Ann: fifteen two"),
        ("7H 7S", [2, 0], "Ann: fourteen, a pair"),
        ("5H 5S 5D", [2, 8], "Bo: fifteen two, three of a kind"),
        ("2H 2S 2D 2C", [14, 6], "Ann: eight, four of a kind"),
        ("9H 7S 8D", [0, 3], "Bo: twenty-four, run of three"),
        ("AH 4S 2D 5C 3H", [0, 7], "Bo: fifteen two, run of five"),
        ("2H 3S 3D 4C", [0, 2], "Ann: twelve"),
        ("QH KS AD", [0, 0], "Bo: twenty-one"),
        ("TH KS", [0, 0], "Ann: twenty"),
        ("3H 4S 3D", [0, 0], "Bo: ten"),
        ("QH KS 9D 2C", [2, 0], "Ann: thirty-one for two"),
    ],
)
def test_what_a_card_pegs_and_its_call(cards, scores, call):
    game = cribbage().enter(f"play {cards}")
    assert (sides(game), game.state.call) == (scores, call)


def test_after_a_go_the_other_plays_on_pegs_last_card_and_does_not_lead():
    game = cribbage().enter("play KH JS 4D", "go", "play 4C")
    assert (sides(game), game.turn) == ([0, 2], "Bo")
    game = game.enter("go")
    assert (sides(game), game.turn) == ([0, 3], "Ann")
    assert sides(game.enter("play 4S")) == [0, 3]


def test_the_very_last_card_needs_no_go_and_thirty_one_gets_no_more():
    assert sides(cribbage().enter("play KH QS 9D 2C KD QD 8S AS")) == [3, 0]
    assert sides(cribbage().enter("play KH QS 9D 2C KD QD 8S 3S")) == [4, 0]


def test_with_three_the_fresh_count_is_led_from_the_left_of_the_last_card():
    game = cribbage(3).enter("play KH QS 8D", "go", "play AC", "go", "go")
    assert (sides(game), game.turn) == ([0, 0, 1], "Ann")


def test_with_four_partners_peg_together_and_empty_hands_are_skipped():
    game = cribbage(4).enter("play KH QS 5D", "go", "go", "go", "play AD AS AC")
    assert (sides(game), game.turn) == ([0, 9], "Ann")
    assert game.enter("play 9H 2H 7C").turn == "Ann"


def test_a_go_is_flagged_once_by_the_first_card_that_would_have_fitted():
    game = cribbage().enter("play KH QS 4D", "go", "go", "play 8S 8C")
    assert flagged(game) == []
    game = game.enter("play 7S 8D")
    assert [flag.reason for flag in game.state.flags] == ["Ann said go at 24, while holding 7♠"]


def test_a_go_can_be_proved_false_in_the_show():
    game = cribbage().enter("turn 9S", "play KH QS 4D", "go", "go", "show Bo 2")
    assert flagged(game.enter("show Ann QS 2C KC KD")) == ["Ann"]


def test_hands_that_were_played_in_need_no_second_entry():
    game = cribbage().enter("turn 5C", "play KH QS 9D 2C KD QD 8S AS")
    game = game.enter("show Bo", "show Ann claims 6")
    assert sides(game) == [3 + 6, 6]


@pytest.mark.parametrize(
    ("claim", "options", "scores"),
    [
        (16, {}, [0, 16]),
        (12, {}, [4, 12]),
        (12, {"muggins": False}, [0, 16]),
        (19, {}, [0, 16]),
        (19, {"overclaim_penalty": True}, [3, 16]),
        (12, {"bo": 110, "ann": 119}, [119, 121]),
        (12, {"bo": 106, "ann": 119}, [121, 118]),
    ],
)
def test_a_claim_checked_against_the_cards(claim, options, scores):
    assert sides(cribbage(**options).enter(f"show Bo 4C 5H 5S 6D QH claims {claim}")) == scores


def test_missed_points_go_to_the_opponent_on_the_left():
    assert sides(cribbage(3).enter("show Bo 4C 5H 5S 6D QH claims 12")) == [0, 12, 4]


def test_a_starter_given_in_the_show_holds_for_the_deal_and_pegs_no_heels():
    game = cribbage().enter("show Bo 2C 4D 6H 8S JS", "show Ann 5C 2D 4H 7S")
    assert sides(game) == [2, 0]


def test_the_flush_house_rule():
    assert sides(cribbage().enter("show Bo 2H 4H 6H 8H KS")) == [0, 4]
    assert sides(cribbage(flushes=False).enter("show Bo 2H 4H 6H 8H KS")) == [0, 0]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["peg Bo 0"], "1 to 15"),
        (["peg Bo 16"], "1 to 15"),
        (["show Bo 2", "peg Ann 1"], "show has begun"),
        (["peg Bo 2", "heels"], "before the play"),
        (["heels", "heels"], "already been pegged"),
        (["turn 5H", "heels"], "not a jack"),
        (["heels", "turn 5H"], "is a jack"),
        (["turn 5H", "turn 6H"], "The starter is the five of hearts"),
        (["turn 5H", "play 5H"], "is the starter"),
        (["peg Bo 2", "play 5H"], "count is not known"),
        (["peg Bo 2", "go"], "count is not known"),
        (["play KH QS AD", "go"], "Any card can be played at a count of 21"),
        (["play KH QS 2D", "play TD"], "past 31"),
        (["play KH QS 9D 2C KD QD 8S AS", "play 3C"], "Every card has been played"),
        (["show Ann 2"], "Bo's hand is counted next"),
        (["crib 2"], "Bo's hand is counted next"),
        (["show Bo 2", "show Ann 2", "show Ann 2"], "Ann's crib is counted next"),
        *((([f"show Bo {n}"], f"No hand counts {n}")) for n in (-1, 19, 25, 26, 27, 30)),
        (["turn 5H", "show Bo"], "was not played in"),
        (["show Bo 2C 3C 4C 6C"], "starter is not known"),
        (["show Bo 2C 2C 4C 6C 9D"], "there twice"),
        (["show Bo 2C 3C 4C 6C 2C"], "is the starter"),
        (["turn 5H", "show Bo 2C 3C 4C 6C 9D"], "The starter is the five of hearts"),
        (["turn 5H", "play KH", "show Bo 2C 3C 4C 6C"], "played the king of hearts"),
        (["turn 5H", "play KH 2C", "show Bo KH 2C 4C 6C"], "already been seen"),
    ],
)
def test_what_cannot_be_true(lines, reason):
    game = cribbage().enter(*lines[:-1])
    with refused(reason):
        game.enter(lines[-1])


def test_muggins_on_trust_needs_the_house_rule():
    assert sides(cribbage().enter("muggins Bo 3")) == [0, 3]
    with refused("not being played"):
        cribbage(muggins=False).enter("muggins Bo 3")
