"""The referee, when its cards come from a camera, as the screen shows it."""

import math

import pytest

from companion.base.cards import parse_cards
from companion.base.sightings import Sighting
from tests.camera_cards import Overhead
from tests.ui.drawn import cards_in, faces, gold_keys, key, top_bar, trick_on_table
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App
from tests.ui.tours.camera import CHOSEN

THREE, FOUR = ("Ann", "Bo", "Cy"), ("Ann", "Bo", "Cy", "Di")


@pytest.fixture
def app():
    with App(size=None) as app:
        yield app


@pytest.fixture
def seated(app):
    """Hearts are trumps, the first trick has shown where the three sit, and Bo leads."""
    return Overhead(app.load(TWENTY_FIVE)).lay("9H Bo:KC Cy:3C Ann:4C").sweep()


def test_a_trick_scores_itself_however_fast_it_is_played(app):
    Overhead(app.load(TWENTY_FIVE)).lay("9H KC 3C 4C 2S 3S 5H", then=0)
    assert (app.scores, app.touches) == ([5, 5, 0], 0)
    assert trick_on_table(app, THREE) == {"Bo": "2♠", "Cy": "3♠", "Ann": "5♥"}


def test_a_missed_card_does_not_shift_the_next(app, seated):
    seated.lay("Bo:KS Ann:2S")
    assert trick_on_table(app, THREE) == {"Bo": "K♠", "Cy": "?", "Ann": "2♠"}
    assert (top_bar(app)[0], app.scores) == ("Cy's card was missed", [0, 5, 0])
    seated.sweep().lay("Cy:4D Ann:7D")
    assert app.says("Waiting to be entered: 7♦")
    app.tap("Cy")
    assert (app.scores, trick_on_table(app, THREE)) == ([0, 5, 5], {"Cy": "4♦", "Ann": "7♦"})


def test_where_the_cards_lie_says_whose_they_are_after_three_tricks(app):
    table = Overhead(app.load(TWENTY_FIVE), in_front=True)
    table.lay("9H Bo:KC Cy:3C Ann:4C Bo:KS Cy:3S Ann:4S Bo:KD Cy:3D Ann:4D Bo:QS Ann:2S")
    assert trick_on_table(app, THREE) == {"Bo": "Q♠", "Cy": "?", "Ann": "2♠"}


def test_a_card_that_is_missed_in_the_first_round_does_not_shift_the_next(app):
    Overhead(app.load(TWENTY_FIVE)).lay("9H Bo:KC Ann:4C")
    assert app.says("Whose is 4♣?")
    assert trick_on_table(app.tap("Ann"), THREE) == {"Bo": "K♣", "Cy": "?", "Ann": "4♣"}


def test_nor_does_the_very_first_lead_if_the_dealer_was_seen_to_turn_a_card(app):
    Overhead(app.load(TWENTY_FIVE)).lay("Ann:9H Cy:3C")
    assert trick_on_table(app.tap("Cy", "Bo's lead"), THREE) == {"Bo": "?", "Cy": "3♣"}


def test_a_trick_that_is_one_short_asks_whose_card_it_lacks_unless_the_seats_are_known(app):
    Overhead(app.load(TWENTY_FIVE)).lay("9H Cy:3C Ann:4C").sweep()
    assert app.says("Whose card was missed in trick 1?")
    assert trick_on_table(app.tap("Bo"), THREE) == {"Bo": "?", "Cy": "3♣", "Ann": "4♣"}


def test_someone_who_lays_every_card_from_one_side_is_asked_only_once(app):
    table = Overhead(app.load(TWENTY_FIVE)).lay("Ann:9H Ann:KC")
    app.tap("Bo")
    table.lay("Ann:3C Ann:4C").sweep().lay("Ann:2S Ann:3S Ann:5H")
    assert (app.scores, app.touches) == ([5, 5, 0], 1)


@pytest.mark.parametrize("sides", [(0, 1, 2), (0, 1, 3), (0, 2, 3)])
def test_three_at_a_square_table_are_not_asked_where_they_sit(app, sides):
    table = Overhead(app.load(TWENTY_FIVE))
    for seat, card in zip((0, 1, 2, 0), parse_cards("9H KC 3C 4C"), strict=True):
        table.send([Sighting(card, came_from=sides[seat] * math.tau / 4)])
    assert (app.scores, app.touches) == ([0, 5, 0], 0)


def test_a_card_that_a_hand_hid_for_a_moment_takes_its_place(app, seated):
    seated.lay("Bo:KS").lay("Ann:2S Cy:5H", then=0.5)
    assert (app.scores, app.touches) == ([0, 5, 5], 0)


def test_a_lead_that_is_seen_just_after_the_second_card_takes_its_place(app, seated):
    seated.lay("Bo:KS Cy:2S Ann:3S Bo:2D Cy:KD Ann:3D Cy:QS Ann:4S Bo:6S Cy:4D Ann:QD Bo:6D")
    seated.sweep(then=20).lay("8C", then=7).lay("Ann:7S Cy:8S", then=0.4)
    assert trick_on_table(app.tap("Cy's lead"), THREE) == {"Cy": "8♠", "Ann": "7♠"}


def test_one_arm_over_two_cards_says_nothing_of_whose_they_are(app, seated):
    seated.lay_together("Cy:KS Cy:2S")
    assert trick_on_table(app.tap("K♠"), THREE) == {"Bo": "K♠", "Cy": "2♠"}


def test_a_sure_card_waits_for_an_unsure_one_that_came_with_it_and_may_be_first(app, seated):
    seated.lay_together("Bo:2S Bo:KS?")
    assert app.tap("Yes, K♠").says("Which was played first?")
    assert trick_on_table(app.tap("K♠"), THREE) == {"Bo": "K♠", "Cy": "2♠"}


def test_a_card_that_may_fill_a_gap_or_be_the_next_is_asked_about(app, seated):
    seated.lay("Cy:2S KS", then=0.5)
    assert app.says("Whose is K♠?")
    assert trick_on_table(app.tap("Bo"), THREE) == {"Bo": "K♠", "Cy": "2♠"}


@pytest.mark.parametrize(("who", "is_doubted"), [("Ann", False), ("Cy", True)])
def test_nobody_is_doubted_for_a_card_that_they_were_not_seen_to_lay(app, seated, who, is_doubted):
    seated.lay("Bo:KH Cy:3S Ann:2H").sweep().lay("Bo:QH 4H")
    assert app.says("Whose is 4♥?") and not app.says("renege")
    assert app.tap(who).says("renege") == is_doubted


def test_nor_for_a_lead_that_they_were_not_seen_to_lay(app, seated):
    seated.lay("Bo:KH Cy:3S Ann:2H").sweep().lay("Bo:2S Cy:KS Ann:4S").sweep().lay("4H")
    assert app.says("Whose is 4♥?") and not app.says("renege")
    assert trick_on_table(app.tap("Ann"), THREE) == {"Cy": "?", "Ann": "4♥"}


def test_a_trick_that_is_snatched_up_asks_who_took_it(app, seated):
    seated.lay("Bo:KS Cy:2S").sweep()
    assert top_bar(app) == ["Ann's card was missed", "Who took trick 2? Bo or Ann"]


def test_a_camera_that_is_turned_scores_nothing_and_learns_the_seats_again(app, seated):
    seated.turned_by = 2.1
    seated.lay("Bo:KS Cy:2S Ann:3S")
    assert (app.scores, app.says("Who took trick 2?")) == ([0, 5, 0], True)
    app.tap("Close", "Bo")
    seated.sweep().lay("Bo:KD")
    app.tap("Undo")
    seated.sweep().lay("Bo:KD Cy:2D Ann:3D").sweep().lay("Bo:QS Ann:4S")
    assert trick_on_table(app, THREE) == {"Bo": "Q♠", "Cy": "?", "Ann": "4♠"}


def test_an_unsure_card_is_offered_and_those_after_it_wait(app, seated):
    seated.lay("Bo:KS Cy:5H? Ann:2S")
    assert (app.says("Is that the five of hearts?"), gold_keys(app)) == (True, ["Yes, 5♥"])
    assert app.scores == [0, 5, 0]
    assert (app.tap("Yes, 5♥").scores, app.touches) == ([0, 5, 5], 1)


def test_another_card_is_picked_in_place_of_the_unsure_one(app, seated):
    seated.lay("Bo:KS Cy:5H?")
    app.tap("Another card")
    seated.lay("Ann:2S")
    assert app.says("Pick the card that was laid. Waiting: 2♠")
    assert trick_on_table(app.pick("6S"), THREE) == {"Bo": "K♠", "Cy": "6♠", "Ann": "2♠"}


@pytest.mark.parametrize("answer", ["No card was laid", "Close"])
def test_an_unsure_card_that_is_not_confirmed_is_never_entered(app, seated, answer):
    seated.lay("Bo:KS 5H? Cy:2S")
    assert trick_on_table(app.tap(answer), THREE) == {"Bo": "K♠", "Cy": "2♠"}


def test_the_question_goes_away_when_the_camera_becomes_sure(app, seated):
    seated.lay("Bo:KS Cy:5D? Cy:5D")
    assert trick_on_table(app, THREE) == {"Bo": "K♠", "Cy": "5♦"}


def test_cards_that_land_together_go_by_their_seats_or_are_asked_about(app, seated):
    seated.lay_together("Cy:2S Bo:KS")
    assert trick_on_table(app, THREE) == {"Bo": "K♠", "Cy": "2♠"}
    seated.lay("Ann:3S").sweep().lay_together("2D KD")
    assert app.says("Which was played first?")
    assert [faces(cards_in(app, key(app, face))) for face in ("2♦", "K♦")] == ["2♦", "K♦"]
    assert trick_on_table(app.tap("K♦"), THREE) == {"Bo": "K♦", "Cy": "2♦"}


def test_a_pick_and_the_camera_can_share_a_trick_and_even_a_card(app, seated):
    seated.lay("Bo:KS")
    app.tap("Pick a card").pick("2S")
    seated.lay("Cy:2S Ann:3S")
    assert (app.scores, top_bar(app)[0]) == ([0, 10, 0], "Bo's king of spades takes it")


def play_the_deal_out(table):
    return table.lay("Bo:KS Cy:2S Ann:3S Bo:KD Cy:2D Ann:3D Bo:QS Cy:4S Ann:6S Bo:QD Cy:4D Ann:5H")


def test_a_card_that_is_uncovered_in_the_sweep_does_not_begin_the_next_deal(app, seated):
    play_the_deal_out(seated).lay("7C")
    assert app.says("7♣ seems to be gathered up")
    seated.sweep(then=0).lay("8D")
    assert top_bar(app)[0] == "8♦ is turned: diamonds are trumps"
    assert not app.says("paused")


def test_a_turned_card_that_was_missed_is_asked_about_at_the_second_card(app, seated):
    play_the_deal_out(seated).sweep(then=20).lay("Cy:KC Ann:2C")
    assert app.says("Which card was missed?")
    app.tap("The turned card", "Spades")
    assert trick_on_table(app, THREE) == {"Cy": "K♣", "Ann": "2♣"}


def test_a_loners_partner_is_not_missed_and_a_marker_is_not_played(app):
    table = Overhead(app.load(EUCHRE)).lay("9H")
    app.tap("Bo")
    table.lay("Bo:AS Cy:9S Di:TS Ann:QS").sweep()
    app.load(EUCHRE + "turn 9H\nmake Bo alone\n")
    table.lay("6C Bo:AC Cy:9C Ann:TC")
    assert trick_on_table(app, FOUR) == {"Bo": "A♣", "Cy": "9♣", "Ann": "10♣"}


def test_count_a_hand_takes_the_cards_and_the_game_under_it_does_not(app):
    table = Overhead(app.load(CRIBBAGE))
    app.tap("Menu", "Count a hand")
    table.lay("5H 5S 5C JD? JD 5D")
    assert (app.says("29"), len(app.table.game.entries)) == (True, 0)


PLAY = "Bo:TS Ann:5H Bo:9S Ann:3D Ann:2D Bo:KS Ann:QH Bo:8S"


@pytest.fixture
def crib(app):
    return Overhead(app.load(CRIBBAGE)).lay("4C")


def test_a_go_that_is_only_spoken_needs_no_tap(app, crib):
    crib.lay(PLAY)
    assert (app.scores, app.touches) == ([3, 1], 0)


def test_a_missed_card_of_the_play_is_picked_and_the_rest_follow(app, crib):
    crib.lay("Bo:2S Ann:3H Ann:4D Bo:6S")
    assert (top_bar(app)[0], app.scores) == ("Bo's card was missed", [0, 0])
    assert (app.pick("5S").scores, app.touches) == ([4, 5], 1)


def test_a_card_that_is_missed_in_the_first_round_pegs_nothing_for_the_wrong_player(app, crib):
    crib.lay("Bo:KS Bo:5D")
    assert (app.says("Whose is 5♦?"), app.scores) == (True, [0, 0])
    assert app.tap("Bo").pick("5S").scores == [2, 2]


@pytest.mark.parametrize("rules", ["", "five-card: yes\n"])
def test_a_card_that_is_seen_just_after_the_next_is_no_false_go(app, rules):
    table = Overhead(app.load(CRIBBAGE + rules)).lay("9C Bo:JC Ann:7H Bo:2D Ann:4S")
    table.lay("Ann:AD Bo:3C", then=0.1)
    state = app.table.game.state
    assert state.deal.pegging.played[-2:] == tuple(zip((1, 0), parse_cards("3C AD"), strict=True))
    assert (state.flags, app.touches) == ((), 0)


def test_nor_is_a_thirty_one_that_is_seen_just_after_the_next_lead(app, crib):
    crib.lay("Bo:JC Ann:7H Bo:9D Ann:2S").lay("Bo:KD Ann:3C", then=0.1)
    state = app.table.game.state
    assert (state.deal.pegging.total, state.flags, app.scores) == (10, (), [2, 0])


def test_a_card_that_comes_well_after_a_go_is_still_doubted(app, crib):
    crib.lay("Bo:JC Ann:7H Bo:9D Ann:2S Bo:KD Ann:3C")
    assert [flag.kind for flag in app.table.game.state.flags] == ["false-go"]


def test_a_card_that_the_players_say_was_missed_is_picked_at_once(app, crib):
    crib.lay("2S 3H 4D")
    app.tap("A card was missed", "Bo, before 4♦", "5♠")
    assert (app.scores, app.touches) == ([4, 0], 3)


@pytest.mark.parametrize(
    ("answer", "scores"), [("A♦ was Bo's", [0, 2]), ("A card was missed", [2, 0])]
)
def test_a_card_out_of_turn_asks_about_one_whose_player_was_only_assumed(app, crib, answer, scores):
    crib.lay("Bo:KS Ann:QH Bo:TS AD Ann:3C")
    assert app.says("Was a go said, or a card missed?")
    assert app.tap(answer).scores == scores


def test_a_go_in_the_first_round_of_four_needs_no_tap(app):
    app.load("game: cribbage\nplayers: Ann, Bo, Cy, Di\n")
    Overhead(app).lay("4C Bo:KS Cy:QH Di:TS Cy:AD Di:2C")
    assert (top_bar(app)[0], app.touches) == ("Di: two", 0)


def test_a_series_that_is_turned_down_early_shows_that_its_last_card_was_missed(app, crib):
    crib.lay("Bo:TS Ann:9H Bo:2S Ann:3H").sweep().lay("Ann:AD")
    assert app.pick("7S").scores == [0, 2]


def test_each_hand_and_the_crib_are_counted_as_they_are_laid_out(app, crib):
    crib.lay(PLAY).sweep()
    assert crib.lay_together("TS 9S KS 8S").app.scores == [3, 8]
    assert top_bar(app)[0] == "Bo's hand is 7"
    assert crib.lay("5H 3D 2D QH").app.scores == [11, 8]
    assert crib.lay("7H 7C 8D").app.says("Show the rest of Ann's crib")
    assert (crib.lay("AH").app.scores, app.touches) == ([19, 8], 0)


def test_at_five_card_the_first_hand_that_is_laid_out_pegs_the_last_go(app):
    table = Overhead(app.load(CRIBBAGE + "five-card: yes\n"))
    table.lay("TC Bo:4C Ann:8H Bo:2S Ann:KS Bo:2C").sweep()
    assert (app.scores, table.lay("2S 4C 2C").app.scores) == ([0, 3], [0, 6])


def test_the_last_cards_of_the_play_are_not_a_hand_that_is_laid_out(app):
    table = Overhead(app.load(CRIBBAGE + "five-card: yes\n"))
    table.lay("9C Bo:JH Ann:6S Bo:7H Bo:5D")
    assert (app.scores, app.says("What is Bo's hand worth?")) == ([0, 7], True)


def test_a_crib_with_an_unsure_card_or_one_too_many_is_not_counted(app, crib):
    crib.lay(PLAY).sweep().lay("TS 9S KS 8S 5H 3D 2D QH").lay_together("7H 7C 8D AH 6C")
    assert (app.scores, app.says("6♣ is one too many")) == ([11, 8], True)
    crib.sweep().lay_together("7H 7C 8D AH?")
    assert (app.scores, app.tap("Yes, A♥").scores) == ([11, 8], [19, 8])


def test_the_crib_is_counted_once_the_card_too_many_is_taken_away(app, crib):
    crib.lay(PLAY).sweep().lay("TS 9S KS 8S 5H 3D 2D QH").lay_together("7H 7C 8D AH 6C")
    crib.on_table -= set(parse_cards("6C"))
    assert crib.send().app.scores == [19, 8]


def test_a_card_that_was_taken_back_is_no_longer_in_the_crib(app, crib):
    crib.lay(PLAY).sweep().lay("TS 9S KS 8S 5H 3D 2D QH 6C 7H")
    crib.on_table -= set(parse_cards("6C"))
    assert crib.send().lay("7C 8D AH").app.scores == [19, 8]


def test_a_hand_that_is_not_the_one_that_was_played_is_not_counted(app, crib):
    crib.lay(PLAY).sweep().lay_together("TS 9S KS 8C")
    assert (app.scores, app.says("8♣ was not played, and 8♠ was")) == ([3, 1], True)


@pytest.mark.parametrize("how", [Overhead.lay, Overhead.lay_together])
def test_a_hand_shows_that_a_card_after_a_go_was_given_to_the_wrong_player(app, how):
    table = Overhead(app.load(CRIBBAGE)).lay("TH 9S JS 9H 7S 8S KD 4D 8H").sweep()
    before = app.scores
    how(table, "9S 9H 8S 8H")
    assert app.says("8♥ is in Bo's hand, but was entered as Ann's") and app.scores == before
    assert top_bar(app.tap("4♦ was Ann's"))[0] == "Bo's hand is 16"


def test_so_do_two_hands_that_are_laid_out_at_once(app):
    table = Overhead(app.load(CRIBBAGE)).lay("TH 9S JS 9H 7S 8S KD 4D 8H").sweep()
    before, cards = app.scores, parse_cards("9S 9H 8S 8H JS 7S KD 4D")
    table.send([Sighting(card, place=complex(n % 4, n // 4 * 3)) for n, card in enumerate(cards)])
    assert app.says("8♥ is in Bo's hand, but was entered as Ann's") and app.scores == before
    assert top_bar(app.tap("4♦ was Ann's"))[0].startswith("Ann's hand is")


def test_a_hand_waits_for_its_last_card_or_for_the_next_hand(app, crib):
    assert crib.lay(PLAY).sweep().lay("TS 9S KS").app.scores == [3, 1]
    assert crib.lay("Ann:5H Ann:3D Ann:2D Ann:QH").app.scores == [11, 8]


def test_a_card_that_turns_up_in_the_show_is_put_into_the_play(app, crib):
    crib.lay(PLAY.removesuffix(" Bo:8S")).sweep().lay_together("TS 9S KS 8S")
    assert app.says("8♠ is in a hand, but was not seen in the play")
    assert app.tap("Bo, after Q♥").scores == [3, 8]


def test_a_card_that_was_undone_is_offered_if_it_is_moved_and_a_played_one_is_not(app, seated):
    seated.lay("Bo:KS Cy:2S")
    app.tap("Undo")
    seated.lay("Cy:3S").move("Bo:KS")
    assert not app.says("Is that")
    seated.move("Ann:2S")
    assert trick_on_table(app.tap("Yes, 2♠"), THREE) == {"Bo": "K♠", "Cy": "3♠", "Ann": "2♠"}


def test_every_card_of_a_question_that_is_closed_is_named_and_can_be_moved_into_play(app, crib):
    crib.lay("Bo:5S Ann:TC").lay_together("3C 2H")
    assert app.tap("Close").says("3♣ and 2♥ were not entered")
    crib.move("Bo:2H")
    assert app.tap("Yes, 2♥").table.game.state.deal.pegging.total == 17


@pytest.mark.parametrize("away", ["Home", "Count a hand"])
def test_cards_that_are_cleared_while_the_game_is_not_watched_show_no_miss(app, crib, away):
    crib.lay("Bo:5S Ann:TC")
    app.tap("Menu", away)
    crib.on_table = set()
    app.shell.act(app.shell.stack.to_game)
    crib.lay("Bo:4H")
    assert (app.says("Waiting"), app.table.game.state.deal.pegging.total) == (False, 19)


def test_no_card_waits_from_before_the_camera_was_off(app, crib):
    crib.lay("Bo:2S Ann:3H Ann:4D")
    assert app.says("Waiting: 4♦")
    app.tap("Menu", "Home").shell.act(app.shell.stack.to_game)
    assert not app.says("Waiting")
    assert app.pick("5S").table.game.state.deal.pegging.total == 10


@pytest.fixture
def watched():
    with App(size=None, panel=True) as app:
        yield app.set(reader=CHOSEN)


def begin(app, header):
    app.load(header).wait(0.3)
    return app


def test_the_screen_says_what_to_lay_at_euchre_and_leaves_the_bid_to_the_buttons(watched):
    app = begin(watched, EUCHRE)
    assert app.says("Di cuts. Lay the turned card under the camera")
    table = Overhead(app).lay("9H")
    assert (app.says("under the camera"), app.says("The maker presses")) == (False, True)
    app.tap("Bo")
    assert table.lay("Bo:AS").app.says("Lay each card under the camera")
    app.tap("Unplug camera").wait(0.3)
    assert not app.says("under the camera")


def test_the_screen_says_what_to_lay_at_cribbage(watched):
    app = begin(watched, CRIBBAGE)
    assert (app.says("Lay the starter under the camera"), app.says("Peg the play")) == (True, False)
    assert gold_keys(app) == []
    table = Overhead(app).lay("4C")
    assert (app.says("No need to tap Go"), app.says("Press to say go")) == (True, False)
    assert ("Go" in table.lay("Bo:TS Ann:5H Bo:9S").app.keys, gold_keys(app)) == (True, [])
    assert table.lay(PLAY).app.says("Lay out Bo's hand under the camera")
    assert table.sweep().lay("TS 9S KS 8S").app.says("Lay out Ann's hand under the camera")
    assert gold_keys(app) == []
    table.lay("5H 3D 2D QH 7H")
    assert app.says("Lay out Ann's crib under the camera") and not app.says("the reader")


def test_the_count_is_not_gold_while_a_hand_is_wanted_under_the_camera(watched):
    app = begin(watched, CRIBBAGE)
    Overhead(app).lay("4C").lay(PLAY)
    assert ("Count it" in app.keys, gold_keys(app)) == (True, [])


def test_an_auction_asks_for_its_bid_before_any_card(watched):
    app = begin(watched, "game: auction\nplayers: Ann, Bo\n")
    assert (app.says("under the camera"), app.says("The bidder presses")) == (False, True)
