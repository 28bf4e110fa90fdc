"""Cards entered through the picker."""

from tests.ui.drawn import call_of, ringed, top_bar
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE


def test_count_a_hand_from_home_in_five_taps(app):
    app.tap("Count a hand").pick("2H 4H 5H 6H KS")
    assert call_of(app) == [
        "+4",
        "Fifteen two and four",
        "4",
        "+3",
        "A run of three",
        "7",
        "+4",
        "A flush",
        "11",
    ]
    assert app.tap("The call", "The call").says("Fifteen four")
    assert app.tap("Crib", "Check a claim", "9").says("9 is over: 2 points too many")
    assert "7" in app.tap("Hand", "Flush rule", "No flushes").texts


def test_a_challenge_puts_the_board_right_with_muggins(app):
    app.load(CRIBBAGE).tap("Count the hands", "14", "Challenge 14").pick("4H 5S 5D 6C KC")
    assert app.says("14 is under: 2 points missed")
    assert app.tap("Muggins").scores == [2, 14]
    app.tap("6", "Challenge 6").pick("2C 3D 9H 9S")  # the starter is not asked for again
    assert app.tap("Peg 4").scores == [6, 14]


def test_the_count_that_won_the_game_can_be_challenged(app):
    app.load(CRIBBAGE + "overclaim-penalty: yes\nadjust Bo +110").tap("Count the hands", "12")
    assert app.says("Bo wins")
    app.tap("Menu", "Challenge 12").pick("2H 4S 6D 9C KC").tap("Penalty")
    assert (app.scores, app.says("Ann's hand is next")) == ([8, 114], True)


def test_the_crib_can_be_challenged_after_the_deal_has_passed(app):
    app.load(CRIBBAGE + "show Bo 0\nshow Ann 0\ncrib 4").tap("Challenge 4").pick("2H 4H 6H 8H KS")
    assert app.tap("Peg 0").scores == [0, 0]


def test_a_challenge_replaces_tapped_muggins_and_a_late_starter(app):
    app.load(CRIBBAGE + "show Bo 4\nmuggins Ann 4\nturn 5C")
    app.tap("Menu", "Log", "1. Bo's hand: 4", "Challenge it").pick("5H KD QS 2C").tap("Muggins")
    assert (app.scores, len(app.table.game.entries)) == ([6, 4], 1)


def test_after_heels_the_starter_must_be_a_jack(app):
    app.load(CRIBBAGE + "heels").tap("Count the hands", "By cards").pick("2H 4H 6H 8H KS")
    assert app.says("the starter is a jack")
    assert app.pick("JS").tap("Peg 4").scores == [2, 4]


def test_a_deal_of_cribbage_card_by_card(app):
    app.load(CRIBBAGE).tap("Cards").pick("JS 7H 8S")
    assert (app.scores, app.says("Ann: fifteen two"), "8♠" in app.keys) == ([4, 0], True, False)
    app.pick("9D KC")
    assert top_bar(app) == ["Ann: ten", "One to Bo for the go. Bo plays"]
    app.pick("QH 5C")
    assert (app.scores, ringed(app)) == ([4, 4], ["Bo"])
    assert app.says("Ann said go at 24, while holding 5♣")
    app.tap("Let it go").pick("6D 4S").tap("Let it go")
    assert (app.scores, app.says("What is Bo's hand worth?")) == ([5, 6], True)
    app.tap("Count it", "Enter a count", "2", "On to Ann's crib", "By cards").pick(
        "AC 2D 3S KH"
    ).tap("Peg 7")
    assert (app.scores, app.table.game.dealer) == ([5 + 2 + 7, 6 + 2 + 2], "Bo")


def test_cribbage_can_drop_back_to_taps_in_mid_play(app):
    app.load(CRIBBAGE).tap("Cards").pick("2S 7H 8S").tap("Back to taps", ("+3", 1))
    assert (app.scores, "Cards" in app.keys) == ([2, 3], False)


def test_a_deal_of_twenty_five_through_the_picker(app):
    app.load(TWENTY_FIVE + "rules: irish").tap("Cards").pick("9C AH AC")
    assert top_bar(app) == [
        "Bo's ace of hearts is winning",
        "It beats the ace of trumps. Ann plays to trick 1",
    ]
    app.pick("KC")
    assert [seat.card.face for seat in app.shell.interpreter.view.seats] == ["K♣", "A♥", "A♣"]
    app.pick("4D 2S KD").pick("3S 9S 5S").tap("Cy").tap("Cy took the next trick").pick("2D")
    assert app.says("Cy played 2♠ on trick 2, to a lead of 4♦, while holding 2♦")
    app.tap("Let it go").pick("3D 6H")
    assert (app.scores, app.table.game.dealer, app.says("Which card was turned?")) == (
        [15, 5, 5],
        "Bo",
        True,
    )


def test_a_card_played_out_of_turn_is_moved_to_its_owner(app):
    app.load(TWENTY_FIVE + "trump clubs").tap("Cards").pick("4D KD").tap("Ann", "K♦ was Ann's")
    assert app.says("Cy plays")
    assert app.pick("2D").scores == [5, 0, 0]
    assert app.tap("Cy", "K♦ was Cy's").scores == [0, 0, 5]


def test_a_hand_of_euchre_through_the_picker_ends_once_it_is_certain(app):
    app.load(EUCHRE).tap("Cards")
    assert sum(key[-1] in "♠♥♦♣" for key in app.keys) == 24
    app.pick("9S").tap("Turn it down", "Bo")
    assert "Spades" not in app.keys
    app.tap("Hearts").pick("AH JD KH 9H")
    assert top_bar(app) == [
        "Cy's left bower takes it",
        "It beats the ace of trumps. Cy leads trick 2",
    ]
    app.pick("9C AC TC QC").pick("AD 9D TD QD").pick("JH TS KS QS")
    assert app.tap("Made it").scores == [0, 1]


def test_a_renege_proved_by_the_last_card_is_called_with_one_tap(app):
    hand = (
        "make Bo hearts\nplay JH 9H TH 9C\nplay AS 9S TS QS\nplay AC TC QC KC\nplay AD 9D TD QD\n"
    )
    app.load(EUCHRE + hand + "play KD KS JS").tap("Back to taps", "Cards").pick("QH")
    assert (app.scores, app.says("Ann played 9♣ on trick 1")) == ([0, 1], True)
    assert (app.tap("Call the renege").scores, app.says("Renege")) == ([0, 2], False)


def test_which_card_wins_changes_no_score(app):
    app.load(TWENTY_FIVE + "trump clubs").tap("Which card wins?").pick("AH 2C")
    assert app.says("The two of clubs is the only trump")
    app.tap("Twenty-Five, Basic rules", "Twenty-Five, Irish rules")
    assert app.says("The ace of hearts beats the two of trumps")
    assert len(app.tap("Back").table.game.entries) == 1


def test_the_draw_sets_dealer_teams_and_seats(app):
    app.tap("Euchre", "Draw cards").pick("9C AS KD TC").tap("Sit down", "Start")
    game = app.table.game
    assert ([name[-1] for name in game.scores], game.dealer) == (list("2431"), "Player 2")


def test_the_rules_follow_the_options_in_force(app):
    app.load(EUCHRE + "loner-euchred: 3\ntarget: 11").tap("Menu", "Rules", "Scores")
    assert (app.says("Against a loner: 3."), app.says("Game is 11.")) == (True, True)
