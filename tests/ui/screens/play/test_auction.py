"""What the table of Auction 45s draws, and how a hand is entered by each means."""

import pytest

from companion.engine.log import add
from companion.games.auction.rules.entries import Best
from hw.events import Control
from tests.tables import NAMES
from tests.ui.drawn import (
    cards_in,
    faces,
    gold_keys,
    key,
    pips_in,
    plate,
    ringed,
    signs_in,
    texts_in,
    top_bar,
    trick_on_table,
    visible,
    words_of,
)
from tests.ui.tours.common import header
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Fill

ANN, BO, CY = range(3)
NEXT, UNDO = Control.NEXT, Control.UNDO


def table_of(players, *more):
    return header("auction", NAMES[:players], *more)


def on(app, name):
    return texts_in(app, key(app, name))


def shown_scores(app, players):
    return [int(on(app, name)[-1]) for name in NAMES[:players]]


def test_a_first_game_is_two_taps_from_home(app):
    app.tap("Auction 45s", "Start")
    assert top_bar(app) == ["Player 1 deals five each", "Player 4 cuts. Who won the bid?"]


@pytest.mark.parametrize(("players", "teams"), [(2, "none"), (4, 2), (6, 2)])
def test_with_two_sides_a_hand_takes_four_touches_or_three_without_the_suit(app, players, teams):
    app.load(table_of(players, f"teams: {teams}")).tap("Bo", "20", "Hearts", "25")
    assert (app.touches, shown_scores(app, 2)) == (4, [5, 25])
    assert top_bar(app)[0] == "Bo made 20, and scores 25"
    app.tap("Ann", "25", "20")
    assert (app.touches, shown_scores(app, 2)) == (7, [-20, 35])
    assert top_bar(app)[0] == "Ann is set, and loses 25"


def test_each_total_says_what_it_would_score_and_none_lies_where_a_bid_was(app):
    app.load(table_of(2)).tap("Bo")
    bids = [key(app, bid) for bid in ("15", "20", "25", "30")]
    app.tap("20")
    assert [on(app, total) for total in ("15", "20")] == [["15", "Set 20"], ["20", "Made"]]
    assert not any(bid.overlaps(key(app, str(n))) for bid in bids for n in range(0, 35, 5))
    assert on(app.tap("Undo", "Bo", "30"), "30") == ["30", "For 60"]


def test_the_wrong_bidder_is_changed_by_a_tap_and_cleared_by_undo(app):
    app.load(table_of(3)).tap("Bo", "Cy")
    assert top_bar(app) == ["Cy bids", "How much?"]
    assert (on(app, "Bo"), on(app, "Cy")) == (["Bo", "0"], ["Cy", "Bidder", "0"])
    assert top_bar(app.tap("Undo", "All pass")) == ["All passed", "Bo deals. Who won the bid?"]


def test_three_sides_tap_each_trick_and_then_the_best_trump(app):
    app.load(table_of(3)).tap("Bo", "20", "Clubs")
    assert (ringed(app), signs_in(app, key(app, "Trumps"))) == (["Cy"], ["♣"])
    assert app.says("Bo bid 20") and "25" not in app.keys
    app.tap("Bo", "Ann", "Bo", "Bo", "Cy")
    assert [pips_in(app, key(app, name)) for name in NAMES[:3]] == [1, 3, 1]
    assert top_bar(app)[1] == "Who played the best trump? The bidder has 15 of 20"
    assert (shown_scores(app, 3), shown_scores(app.tap("Bo"), 3)) == ([0, 0, 0], [5, 20, 5])
    assert shown_scores(app.tap("Undo", "No trump played"), 3) == [5, -20, 5]


def test_a_hand_by_the_buttons_alone(wired):
    wired.load(table_of(3)).press(NEXT).wait(2)
    assert top_bar(wired.press(CY, BO, BO, BO))[0] == "Bo bids 25?"
    assert top_bar(wired.press(UNDO, BO, BO, NEXT))[0] == "Bo bid 20"
    assert top_bar(wired.press(BO, held=True).press(BO, NEXT))[0] == "Bo bid 20 in hearts"
    wired.press(BO, BO, ANN, BO, CY, then=1)
    assert wired.says("Press if you played the best trump")
    assert shown_scores(wired.press(BO), 3) == [5, 20, 5]


def test_a_lead_before_the_bid_asks_for_the_bid_and_is_then_played(wired):
    wired.load(table_of(3)).scan("KD").tap("Bo", "25", "Clubs").scan("2C")
    assert trick_on_table(wired, NAMES[:3]) == {"Cy": "K♦", "Ann": "2♣"}
    assert top_bar(wired)[0] == "Ann's two of clubs is winning"


def test_picked_cards_score_the_hand_with_no_question(app):
    app.load(table_of(2, "joker: yes")).tap("Cards", "Bo", "15", "Clubs").pick("AH").tap("JK")
    assert top_bar(app)[0] == "Bo's joker takes it"
    app.pick("KD 2D QD 3D 2H KH KS 9S")
    assert top_bar(app)[0] == "Bo made 15, and scores 20"
    assert shown_scores(app.tap("Back to taps"), 2) == [10, 20]


def test_a_renege_is_flagged_and_the_table_may_adjust_the_score(app):
    app.load(table_of(2, "bid Bo 15 clubs")).tap("Cards").pick("KD 2S 4H 3D")
    assert top_bar(app)[1] == "Bo played 2♠ on trick 1, to a lead of K♦, while holding 3♦"
    assert shown_scores(app.tap("Adjust the score", "-10", "Back to taps"), 2) == [0, -10]


def test_after_a_missed_card_the_best_known_trump_is_offered(wired):
    wired.load(table_of(2, "bid Bo 15 clubs")).scan("KD").tap("A card was missed", "Bo", "Ann")
    wired.idle(3).scan("2H JC KS 9S QS TS 3H 4H").idle(11)
    assert gold_keys(wired) == ["Best trump to Bo"]
    assert "2♦ came after the fifth trick" in top_bar(wired.scan("2D"))[1]
    assert top_bar(wired.press(NEXT))[0] == "Bo made 15, and scores 20"


def with_a_card_missed(app, cards, *more):
    """Bo's card in the first trick was missed, and Ann took that trick."""
    app.load(table_of(2, *more, "bid Bo 15 clubs", "play KD ?", "trick Ann"))
    return app.scan(cards)


def test_the_best_trump_is_not_asked_for_when_the_missed_card_cannot_have_beaten_it(wired):
    with_a_card_missed(wired.set(sounds="every call"), "2H 5C KS 9S QS TS 3H").hears()
    wired.scan("4H")
    assert top_bar(wired)[0] == "Bo made 15, and scores 20"
    assert trick_on_table(wired, NAMES[:2]) == {"Bo": "3♥", "Ann": "4♥"}
    assert "Best trump to Bo" in " ".join(wired.hears())
    assert top_bar(wired.press(ANN))[0] == "Bo made 15, and scores 20"  # It is no bid.
    assert trick_on_table(wired.tap("Undo"), NAMES[:2]) == {"Bo": "3♥"}


def test_nor_when_one_side_took_both_the_best_known_trump_and_the_missed_card(wired):
    with_a_card_missed(wired, "JC 2H 9S KS QS TS 3H 4H")
    assert top_bar(wired)[0] == "Bo is set, and loses 15"


def test_the_last_trick_of_such_a_hand_can_still_be_claimed(wired):
    with_a_card_missed(wired, "2H 5C KS 9S QS TS 3H 4H").press(BO)
    assert wired.says("Did Bo take trick 5?") and wired.says("Ann: 10 → 5; Bo: 20 → 25")
    assert top_bar(wired.tap("Yes, Bo took it"))[0] == "Bo made 15, and scores 25"


def test_and_a_second_card_of_it_can_still_be_marked_as_missed(wired):
    with_a_card_missed(wired, "2H 5C KS 9S QS TS 3H 4H").tap("A card was missed", "Ann", "Bo")
    assert top_bar(wired)[0] == "Bo made 15, and scores 25"


def test_moving_the_best_trump_moves_its_points_with_no_question(wired):
    with_a_card_missed(wired, "2H KH KS 9S QS TS 5C 4H")
    assert top_bar(wired)[0] == "Bo made 15, and scores 25"
    wired.tap("A card was missed", "Move or enter a card", "Ann", "5♣ was Ann's")
    assert shown_scores(wired.tap("Back to taps"), 2) == [15, 15]


def test_a_doubt_about_a_renege_is_shown_before_such_a_hand_is_scored(wired):
    with_a_card_missed(wired, "2H 5C KS 9D QD TD 3H 4S")
    assert top_bar(wired)[0] == "A missed card, or a renege?"
    assert gold_keys(wired.tap("Let it go")) == ["Best trump to Bo"]


def test_a_win_by_such_a_hand_offers_to_mark_a_missed_card(wired):
    with_a_card_missed(wired, "2H 5C KS 9S QS TS 3H 4H", "adjust Bo +100")
    assert (wired.table.game.winners, "A card was missed" in wired.keys) == (("Bo",), True)


def test_a_press_just_after_the_last_card_is_asked_about(wired):
    wired.load(table_of(2, "bid Bo 15 clubs", *["trick Bo"] * 4)).scan("2D KD").press(BO)
    assert wired.says("What did Bo press for?")
    assert top_bar(wired.press(NEXT))[0] == "Bo made 15, and scores 25"


def test_a_card_shown_to_a_last_trick_that_is_full_is_never_a_lead(wired):
    wired.load(table_of(2, "bid Bo 15 clubs", *["trick Bo"] * 4, "play 2D ?")).scan("KD")
    assert "It was Ann's missed card" in wired.keys
    assert top_bar(wired.tap("Ann"))[1].startswith("Who played the best trump?")


def test_a_card_out_of_turn_in_the_last_trick_is_moved_and_the_hand_scored_again(wired):
    wired.load(table_of(2, "bid Bo 15 clubs")).scan("KD 2D 2H JC KS 9S QS TS 5C 4H")
    assert top_bar(wired)[0] == "Bo made 15, and scores 25"
    wired.tap("A card was missed", "Move or enter a card", "Ann", "5♣ was Ann's")
    assert shown_scores(wired.tap("Back to taps"), 2) == [15, 15]


def test_a_missed_card_that_was_swept_in_last_can_still_be_marked(wired):
    wired.load(table_of(2, "bid Bo 15 clubs")).scan("KD 2D 2H JC KS 9S QS TS 5C 4H")
    wired.tap("A card was missed", "Bo", "Ann", "Ann")
    assert top_bar(wired)[0] == "Bo made 15, and scores 15"


def test_a_missed_card_can_be_picked_after_the_last_trick(app):
    app.load(table_of(2, "bid Bo 15 clubs", "play KD ?", "trick Ann", "play 2H JC KS 9S QS TS"))
    app.pick("3H 4H").tap("A card was missed", "Move or enter a card", "Bo")
    app.tap("Enter the missed card of trick 1").pick("2D")
    assert shown_scores(app, 2) == [10, 20]


def test_the_winner_comes_first_even_with_the_lower_score(app):
    scores = ("adjust Ann +115", "adjust Bo +105", "adjust Cy -40")
    app.load(table_of(3, *scores)).tap("Bo", "15", "Bo", "Bo", "Ann", "Ann", "Ann", "Bo")
    plates = [plate(app, name) for name in ("Bo", "Ann", "Cy")]
    assert [texts_in(app, box) for box in plates] == [
        *(["Bo", "★ Won", "120"], ["Ann", "130"], ["Cy", "-40"])
    ]
    assert plates == sorted(plates, key=lambda box: box.y)
    assert app.says("The bidder goes out first")


def test_which_card_wins_knows_the_joker(app):
    app.load(table_of(2, "joker: yes")).tap("Which card wins?", "Spades").pick("AH").tap("JK")
    assert app.says("The joker beats the ace of hearts")


def test_a_bid_that_is_changed_from_the_log_keeps_its_suit_and_rescores_the_hand(app):
    app.load(table_of(2, "bid Bo 20 hearts", "took 20")).tap("Menu", "Log")
    app.tap(next(label for label in app.keys if "bid 20" in label), "Change it", "Bo", "25")
    assert shown_scores(app, 2) == [10, -25]
    assert app.tap("Menu", "Log").says("Bo bid 25 in hearts")


def test_the_result_draws_a_short_score_no_larger_than_a_long_one(app):
    app.load(table_of(2) + "adjust Bo +20\nadjust Ann +100").tap("Ann", "20", "25")
    header = Box(0, 64, 800, 96)
    assert words_of(app, "25", header).style == words_of(app, "125", header).style


@pytest.mark.parametrize(("joker", "words"), [("no", "No joker"), ("yes", "With joker")])
def test_the_ranking_is_named_for_whether_it_has_the_joker(app, joker, words):
    assert on(app.load(table_of(3, f"joker: {joker}")), "Ranking") == ["Ranking", words]


def test_a_lead_that_waits_for_trumps_is_not_said_to_be_ignored(wired):
    drawn = wired.load(table_of(3)).tap("Bo", "20").scan("4C").pen.shapes
    about_it = [shape.text for shape in drawn if getattr(shape, "text", "").startswith("4♣ ")]
    assert [text[:13] for text in about_it] == ["4♣ is waiting", "4♣ is played "]


def test_a_badge_stands_clear_of_the_tricks(app):
    app.load(table_of(4, "teams: 2")).tap("Bo")
    for name, badge in (("Ann", "Dealer"), ("Bo", "Bidder")):
        rings = [
            f.box for f in visible(app, Fill, key(app, name)) if f.box.w == f.box.h and f.stroke
        ]
        assert min(ring.y for ring in rings) - plate(app, badge).bottom >= 3


@pytest.mark.parametrize(("players", "suit"), [(2, ()), (3, ()), (3, ("Hearts",))])
def test_the_big_scores_show_the_bid_all_through_the_hand(app, players, suit):
    app.load(table_of(players)).tap("Bo", "20", *suit, "Ann", "Big scores")
    assert " ".join(app.texts).count("Bo bid 20") == 1


def test_the_bid_stays_on_show_while_cards_are_entered(app):
    app.load("game: auction\nplayers: Ann, Bo, Cy\nbid Ann 25 hearts").tap("Cards")
    assert "Bid 25" in app.texts
    assert "Bid 25" in app.scan("5H").texts


def test_the_log_shows_who_took_a_trick_whose_reason_is_too_long_for_it(app):
    players = "Mary-Catherine, Mary-Christine, Wolfeschlegels, Bartholomew"
    app.load(f"game: auction\nplayers: {players}\nbid Mary-Christine 20 hearts\nplay 2D QD 3D 4D")
    assert "Bartholomew took it" in app.tap("Menu", "Log").texts
    (edge,) = (fill.box for fill in visible(app, Fill) if fill.colour == theme.GOLD)
    assert faces(cards_in(app, edge)) == "Q♦"


def racing(app, takers, ann=110):
    """Bo is set, and Cy goes out with one trick."""
    app.load(table_of(3, f"adjust Ann +{ann}", "adjust Cy +115"))
    return app.tap("Bo", "25", *takers.split())


@pytest.mark.parametrize(("trick", "winner"), [("Trick 1", "Ann"), ("Trick 3", "Cy")])
def test_the_best_trumps_trick_is_asked_for_when_it_decides_the_game(app, trick, winner):
    racing(app, "Ann Cy Ann Bo Bo").tap("Ann")
    assert app.says("In which trick did Ann play the best trump?")
    assert [label for label in app.keys if label.startswith("Trick")] == ["Trick 1", "Trick 3"]
    assert app.tap(trick).table.game.winners == (winner,)


@pytest.mark.parametrize(
    ("takers", "ann", "told", "winner"),
    [
        ("Ann Cy Ann Bo Bo", 50, "Best trump to Ann", "Cy"),
        ("Ann Ann Cy Bo Bo", 110, "Best trump to Ann", "Ann"),
        ("Ann Cy Bo Bo Bo", 110, "Best trump to Ann, in trick 1", "Ann"),
    ],
)
def test_it_is_not_asked_for_if_it_changes_nothing_or_is_plain(app, takers, ann, told, winner):
    game = racing(app, takers, ann).tap("Ann").table.game
    assert (game.tell(len(game.entries) - 1), game.winners) == (told, (winner,))


def test_a_button_that_claims_the_best_trump_is_asked_for_its_trick_too(wired):
    racing(wired, "Ann Cy Ann Bo Bo").wait(2)
    assert wired.press(ANN).says("In which trick did Ann play the best trump?")


def test_a_best_trump_that_was_counted_last_can_be_given_its_trick_on_the_winners_screen(app):
    racing(app, "Ann Cy Ann Bo Bo").table.take(add(Best(ANN)))
    app.shell.act(None)
    assert app.table.game.winners == ("Cy",)
    assert app.tap("The best trump fell earlier", "Trick 1").table.game.winners == ("Ann",)


def test_sixty_is_a_fifth_bid_by_tap_and_by_button(wired):
    wired.load(table_of(2, "sixty-bid: yes")).tap("Bo")
    assert key(wired, "60").x > key(wired, "30").x
    assert on(wired.tap("60"), "30") == ["30", "For 60"]
    assert (on(wired, "25"), shown_scores(wired.tap("25"), 2)) == (["25", "Set 60"], [5, -60])
    assert top_bar(wired.press(*[ANN] * 5))[0] == "Ann bids 60?"


def test_a_side_that_passes_the_target_without_a_bid_is_told_why_play_goes_on(app):
    app.set(sounds="every call").load(table_of(2, "bid-to-go-out: yes", "adjust Ann +115")).hears()
    app.tap("Bo", "20", "20")
    assert top_bar(app)[1].startswith("Ann must make a bid to go out")
    assert "Ann must make a bid to go out" in " ".join(app.hears())
