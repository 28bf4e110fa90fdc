import pytest

from tests.tables import euchre, flagged, refused, sides


@pytest.mark.parametrize(
    ("lines", "options", "scores"),
    [
        (["make Bo", "made"], {}, [0, 1]),
        (["make Bo", "march"], {}, [0, 2]),
        (["make Bo", "euchred"], {}, [2, 0]),
        (["make Bo alone", "made"], {}, [0, 1]),
        (["make Bo alone", "march"], {}, [0, 4]),
        (["make Bo alone", "euchred"], {}, [2, 0]),
        (["make Bo alone", "euchred"], {"loner_euchred": 3}, [3, 0]),
        (["make Bo", "euchred"], {"loner_euchred": 4}, [2, 0]),
        (["make Bo alone", "defend Cy", "euchred"], {"defend_alone": True}, [4, 0]),
        (["make Bo", "trick Bo", "trick Ann", "trick Di", "trick Cy", "trick Bo"], {}, [0, 1]),
        (["make Bo", "trick Bo", "trick Ann", "trick Di", "trick Cy", "trick Cy"], {}, [2, 0]),
        (["make Bo alone", *["trick Bo"] * 4, "trick Ann"], {}, [0, 1]),
        (["make Bo alone", *["trick Bo"] * 5], {}, [0, 4]),
        (["make Bo", "renege Di"], {}, [2, 0]),
        (["make Bo", "trick Ann", "renege Ann"], {}, [0, 2]),
        (["make Bo alone", "renege Cy"], {}, [0, 4]),
        (["make Bo alone", "renege Bo"], {"loner_euchred": 4}, [4, 0]),
        (["make Bo", "march", "renege Bo"], {}, [2, 0]),
        (["make Bo", "march", "renege Bo", "renege Ann"], {}, [0, 2]),
        (["pass"], {}, [0, 0]),
    ],
)
def test_what_a_hand_scores_and_that_the_deal_then_passes(lines, options, scores):
    game = euchre(**options).enter(*lines)
    assert (sides(game), game.dealer, game.turn) == (scores, "Bo", None)


def test_a_score_may_pass_the_target():
    game = euchre(bo=9).enter("make Di alone", "march")
    assert (sides(game), game.winners, game.dealer) == ([0, 13], ("Bo", "Di"), "Ann")


def test_a_renege_on_the_winning_hand_overturns_the_win():
    game = euchre(bo=9).enter("make Bo", "made", "renege Di")
    assert (sides(game), game.winners, game.dealer) == ([2, 9], (), "Bo")


@pytest.mark.parametrize(
    ("lines", "options", "leader"),
    [
        (["make Cy"], {}, "Bo"),
        (["make Di alone"], {}, "Cy"),
        (["make Cy alone"], {}, "Bo"),
        (["make Cy alone"], {"lone_lead": "maker"}, "Di"),
        (["make Cy"], {"lone_lead": "maker"}, "Bo"),
        (["make Cy alone", "defend Di"], {"defend_alone": True}, "Cy"),
        (["make Cy alone", "defend Bo"], {"defend_alone": True, "lone_lead": "maker"}, "Bo"),
    ],
)
def test_who_leads(lines, options, leader):
    assert euchre(**options).enter(*lines).turn == leader


def test_ordering_up_takes_the_turned_suit_and_the_dealer_may_play_the_card():
    assert euchre().enter("turn 9H", "make Bo", "play AS KS QS 9H").turn == "Ann"


def test_a_lone_hand_has_three_cards_a_trick_and_lone_defence_two():
    assert euchre().enter("make Bo clubs alone", "play AS 9C KS").turn == "Cy"
    game = euchre(defend_alone=True).enter("make Bo clubs alone", "defend Ann", "play KS AS")
    assert game.turn == "Ann"


def test_the_left_bower_is_no_card_of_its_printed_suit():
    assert flagged(euchre().enter("make Bo spades", "play AC 9D KC QC", "play AH JC")) == []
    assert flagged(euchre().enter("make Bo spades", "play AS 9D KS QS", "play AH JC")) == ["Cy"]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["made"], "Nobody has made trumps"),
        (["trick Bo"], "Nobody has made trumps"),
        (["pass", "renege Bo"], "Nobody has made trumps"),
        (["make Bo", "made", "turn 9H", "renege Bo"], "Nobody has made trumps"),
        (["down"], "No card has been turned"),
        (["turn 5H"], "not in a Euchre deck"),
        (["turn 9H", "down", "make Bo hearts"], "turned down"),
        (["turn 9H", "make Bo spades", "trump hearts"], "turned down"),
        (["turn 9H", "down", "make Bo", "play AS"], "Trumps are not known"),
        (["turn 9H", "make Bo", "play 9H"], "Only the dealer"),
        (["turn 9H", "make Bo clubs", "play AS KS QS", "play 9H"], "was turned down"),
        (["make Bo", "make Cy"], "Bo has already made trumps"),
        (["make Bo", "pass"], "Bo has already made trumps"),
        (["make Bo", "turn 9H"], "Bo has already made trumps"),
        (["make Bo hearts", "play AS", "trump clubs"], "once a card has been played"),
        (["make Bo hearts", "play 2S"], "not in a Euchre deck"),
        (["make Bo alone", "trick Di"], "sitting this hand out"),
        (["make Bo alone", "defend Ann"], "not allowed in this game"),
        (["make Bo", "trick Ann", "march"], "already have 1 trick"),
        (["make Bo", *["trick Ann"] * 3, "made"], "already have 3 tricks"),
        (["make Bo", *["trick Di"] * 3, "euchred"], "already have 3 tricks"),
        (["adjust Bo +10", "renege Bo"], "game is over"),
    ],
)
def test_what_cannot_be_true(lines, reason):
    game = euchre().enter(*lines[:-1])
    with refused(reason):
        game.enter(lines[-1])


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["pass"], "Ann must name trumps"),
        (["make Bo", "defend Ann"], "Only a lone maker"),
        (["make Bo alone", "defend Di"], "makers' side"),
        (["make Bo alone", "trick Bo", "defend Ann"], "too late"),
        (["make Bo alone", "defend Ann", "defend Cy"], "already defending"),
    ],
)
def test_what_the_house_rules_refuse(lines, reason):
    game = euchre(stick_the_dealer=True, defend_alone=True).enter(*lines[:-1])
    with refused(reason):
        game.enter(lines[-1])
