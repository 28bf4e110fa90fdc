"""What the tables of Twenty-Five and Euchre draw, and where."""

from math import atan2, tau

import pytest

from companion.base.cards import DECK, parse_cards
from companion.engine.log import add
from companion.games.euchre.rules.entries import March
from tests.tables import NAMES
from tests.ui.drawn import (
    cards_in,
    faces,
    key,
    pips_in,
    plate,
    ringed,
    signs_in,
    texts_in,
    top_bar,
    visible,
    words_of,
)
from tests.ui.harness import EUCHRE, TWENTY_FIVE
from ui.paint import theme
from ui.paint.shapes import Fill, Stroke, Words


def table_of(players, *more):
    return "\n".join((f"game: 25\nplayers: {', '.join(NAMES[:players])}", *more))


def on(app, name):
    return texts_in(app, key(app, name))


def test_each_seat_shows_its_own_name_score_part_and_tricks(app):
    app.load(table_of(4, "dealer: Cy", "trick Bo", "trick Bo", "trick Ann"))
    assert [on(app, name) for name in NAMES[:4]] == [
        ["Ann", "To lead", "5"],
        ["Bo", "10"],
        ["Cy", "Dealer", "0"],
        ["Di", "0"],
    ]
    assert [pips_in(app, key(app, name)) for name in NAMES[:4]] == [1, 2, 0, 0]
    assert ringed(app) == ["Ann"]


def test_one_to_win_is_said_and_fills_the_plate_with_its_colour(app):
    app.load(TWENTY_FIVE + "adjust Cy +20\nadjust Bo +15")
    faces = {name: visible(app, Fill, key(app, name))[0].colour for name in NAMES[:3]}
    assert faces == {"Ann": theme.DEEP, "Bo": theme.DEEP, "Cy": theme.SIDES[2]}
    assert on(app, "Cy") == ["Cy", "1 to win", "20"]


def test_partners_show_their_teams_number_and_score_and_either_takes_the_trick(app):
    app.load(table_of(6, "teams: 3")).tap("Eve", "Bo", "Cy")
    assert [[t for t in on(app, name) if t.isdigit()] for name in NAMES[:6]] == [
        ["1", "0"],
        ["2", "10"],
        ["3", "5"],
    ] * 2


def place_of(app, name):
    if app.keys == ["Leave the scoreboard"]:
        return words_of(app, name).box
    return key(app, name) if name in app.keys else plate(app, name)


def clockwise_from_the_bottom(spots, centre):
    """The names in the order in which they are met, going round from the bottom of the screen."""

    def angle(name):
        x, y = spots[name]
        return round(atan2(centre[0] - x, y - centre[1]), 3) % tau

    return tuple(sorted(spots, key=angle))


@pytest.mark.parametrize("players", range(3, 10))
def test_people_keep_their_places_in_setup_taps_cards_and_the_scoreboard(wired, players):
    names = NAMES[:players]

    def sides_of_the_screen():
        """Whether each player is left or right of the middle, and in which row."""
        spots = {name: place_of(wired, name).centre for name in names}
        assert clockwise_from_the_bottom(spots, (spots["Ann"][0], 230)) == names
        heights = [y for _, y in spots.values()]
        top, bottom = min(heights), max(heights)
        return [
            ((x > 401) - (x < 399), round(2 * (y - top) / (bottom - top)))
            for x, y in spots.values()
        ]

    wired.load(table_of(players, "trump clubs"))
    in_taps = sides_of_the_screen()
    for go_on in (
        lambda: wired.tap("Big scores"),
        lambda: wired.tap("Leave the scoreboard", "Cards"),
        lambda: wired.scan("KD"),
        lambda: wired.tap("Menu", "Home", "Twenty-Five"),
        lambda: wired.tap("Draw cards"),
    ):
        go_on()
        assert sides_of_the_screen() == in_taps


def test_while_picking_each_card_lies_on_its_players_plate_and_the_best_has_the_star(app):
    app.load(table_of(4, "trump clubs")).tap("Cards").pick("KD 2C AD")
    cards = {name: cards_in(app, key(app, name)) for name in NAMES[:4]}
    assert {name: [(c.face, c.gold, c.starred) for c in held] for name, held in cards.items()} == {
        "Ann": [],
        "Bo": [("K♦", False, False)],
        "Cy": [("2♣", True, True)],
        "Di": [("A♦", False, False)],
    }
    assert ringed(app) == ["Ann"]


@pytest.mark.parametrize("players", range(3, 10))
def test_while_scanning_a_line_joins_each_card_to_whoever_played_it(wired, players):
    played = ["KD", "2C", *(f"{rank}H" for rank in range(2, players))]
    wired.load(table_of(players, "trump clubs")).scan(" ".join(played))
    lines = {
        line.points[0]: line.points[1] for line in visible(wired, Stroke) if len(line.points) == 2
    }
    seats = {key(wired, name).centre: name for name in NAMES[:players]}
    owners = {card.face: seats[lines[card.box.centre]] for card in cards_in(wired)}
    order = (*NAMES[1:players], "Ann")
    assert owners == {
        card.face: name for card, name in zip(parse_cards(" ".join(played)), order, strict=True)
    }
    assert [card.face for card in cards_in(wired) if card.starred] == ["2♣"]


def test_a_seat_at_an_end_of_the_deck_keeps_its_score_part_and_tricks(app):
    app.load(table_of(4, "dealer: Di", "trump clubs", "adjust Bo +15", "trick Bo")).tap("Cards")
    assert [on(app, name) for name in ("Bo", "Di")] == [
        ["Bo", "20", "1 to win"],
        ["Di", "0", "Dealer"],
    ]
    assert [pips_in(app, key(app, name)) for name in ("Bo", "Di")] == [4, 0]
    assert key(app, "Bo").right < key(app, "A♥").x < key(app, "K♥").right < key(app, "Di").x


def test_a_tap_that_can_do_nothing_says_why_and_then_the_words_go(app):
    card = key(app.load(table_of(3, "trump clubs")).tap("Cards"), "K♦")
    app.pick("KD").wait(1)
    app.touch(*card.centre)
    assert words_of(app, "K♦ has already been seen").box.bottom < card.y
    app.wait(2)
    assert not app.says("already")
    app.load(EUCHRE).touch(*words_of(app, "Alone").box.centre)
    assert app.says("Tap the maker first")
    app.tap("Bo", "Hearts", "Alone", "Di")
    assert top_bar(app) == ["Di is sitting this hand out"]
    app.tap("Ann").wait(1)
    app.touch(*words_of(app, "All five").box.centre)
    assert app.says(app.table.game.refusal(add(March())))


def test_going_alone_is_told_as_a_bid_and_dims_the_partner(app):
    app.load(EUCHRE).tap("Bo", "Hearts", "Alone")
    assert (top_bar(app)[0], on(app, "Undo")) == ("Bo goes alone", ["Undo", "Bo goes alone"])
    assert [words_of(app, name).colour for name in ("Bo", "Di")] == [theme.SIDES[1], theme.DIM]
    assert top_bar(app.tap("Alone"))[0] == "Bo is not alone"


def test_one_to_win_does_not_hide_who_deals(app):
    assert on(app.load(table_of(4, "adjust Ann +20")), "Ann") == ["Ann", "1 to win", "D", "20"]


def test_cards_opened_in_mid_deal_ask_for_trumps_and_not_for_a_turned_card(app):
    app.load(TWENTY_FIVE).tap("Bo", "Cards")
    assert ("Turned" in app.texts, "Trumps" in app.texts) == (False, True)
    assert app.pick("KD").says("K♦ is played once you have answered")


def test_a_flag_stands_out_and_gives_the_news_back_when_play_goes_on(app):
    app.load(TWENTY_FIVE + "trump clubs\nplay KD 4S 3D QD").pick("2D")
    title, reason = top_bar(app)
    assert (title, words_of(app, reason).colour) == ("A missed card, or a renege?", theme.ALERT)
    assert top_bar(app.pick("3C")) == ["Ann's three of clubs takes it", f"Doubt: {reason}"]


def test_a_correction_that_gives_later_cards_to_others_lists_them_and_asks_first(app):
    app.load(TWENTY_FIVE + "trump clubs\nplay KD 4S 3D QH 2H")
    app.tap("Menu", "Log", "3. Cy played 4♠", "Change it").pick("2C")
    assert [words.text for words in visible(app, Words)] == [
        "2 later entries would go to someone else",
        "Close",
        "The score would be Ann 0 · Bo 0 · Cy 5",
        "Q♥ played — Cy's, and no longer Bo's",
        "2♥ played — Ann's, and no longer Cy's",
        "Go ahead",
        "Undo puts it all back",
    ]
    assert faces(cards_in(app.tap("Close"), key(app, "Bo"))) == "Q♥"
    app.tap("Menu", "Log", "3. Cy played 4♠", "Change it").pick("2C").tap("Go ahead")
    assert faces(cards_in(app, key(app, "Cy"))) == "Q♥"


def test_cards_that_have_been_seen_are_not_offered_again(app):
    app.load(table_of(3, "trump clubs")).tap("Cards").pick("KD 2C")
    assert {card.face for card in DECK} - set(app.keys) == {"K♦", "2♣"}
    assert faces(cards_in(app, key(app, "Q♦"))) == "Q♦"


def test_euchre_shows_each_sides_score_and_tricks_and_each_players_part(app):
    app.load(EUCHRE + "adjust Ann +9\nadjust Bo +7\nmake Bo hearts\ntrick Cy\ntrick Bo\ntrick Di")
    assert on(app, "Ann & Cy") == ["Ann & Cy", "9", "Tricks", "1 to win"]
    assert on(app, "Bo & Di") == ["Bo & Di", "7", "Tricks"]
    assert [pips_in(app, key(app, side)) for side in ("Ann & Cy", "Bo & Di")] == [1, 2]
    assert [on(app, name) for name in NAMES[:4]] == [
        ["Ann", "Dealer"],
        ["Bo", "Maker"],
        ["Cy"],
        ["Di", "To lead"],
    ]
    assert (ringed(app), signs_in(app, key(app, "Trumps"))) == (["Di"], ["♥"])
    segments = [
        f.colour for f in visible(app, Fill, key(app, "Bo & Di")) if f.radius == theme.TIGHT
    ]
    assert segments == [theme.SIDES[1]] * 7 + [theme.KEY] * 3


def test_each_result_says_what_it_scores_and_only_the_likeliest_is_gold(app):
    def gold():
        return [
            label
            for label in app.keys
            if theme.GOLD in (f.colour for f in visible(app, Fill, key(app, label)))
        ]

    app.load(EUCHRE + "make Bo hearts alone")
    assert [on(app, label)[1] for label in ("Euchred", "Made it", "All five")] == [
        "Ann & Cy +2",
        "Bo & Di +1",
        "Bo & Di +4",
    ]
    assert gold() == ["Made it"]
    app.tap("Ann", "Cy", "Ann")
    assert gold() == ["Euchred"]


def test_a_tap_on_a_sides_score_asks_which_partner_unless_one_sits_out(app):
    app.load(EUCHRE + "make Bo hearts alone").tap("Bo & Di", "Ann & Cy")
    assert app.keys == ["Elsewhere", "Close", "Ann", "Cy"]
    assert top_bar(app.tap("Cy"))[0] == "Cy takes trick 2"
    assert [pips_in(app, key(app, side)) for side in ("Ann & Cy", "Bo & Di")] == [1, 1]


@pytest.mark.parametrize("alone", [(), ("Alone",)])
def test_a_second_player_tapped_while_the_suit_is_asked_for_becomes_the_maker(app, alone):
    app.load(EUCHRE).tap("Bo", *alone, "Di")
    news = "Di made trumps, alone" if alone else "Di made trumps"
    assert top_bar(app) == [news, "Which suit did Di make?"]
    assert [pips_in(app, key(app, side)) for side in ("Ann & Cy", "Bo & Di")] == [0, 0]


def test_once_the_suit_is_skipped_a_tap_is_a_trick_until_the_next_hand(app):
    assert top_bar(app.load(EUCHRE).tap("Bo", "Skip the suit", "Cy"))[0] == "Cy takes trick 1"
    assert top_bar(app.tap("Made it", "Cy", "Di"))[0] == "Di made trumps"


def test_a_stuck_dealer_is_a_rule_and_not_an_event_before_any_bid(app):
    app.load(EUCHRE + "stick-the-dealer: yes")
    assert (app.says("is stuck"), "All pass" in app.keys, app.says("If all pass twice")) == (
        False,
        False,
        True,
    )


@pytest.mark.parametrize(
    ("record", "bar"),
    [
        (TWENTY_FIVE + "trick Cy", ["Cy takes trick 1", "Who took trick 2 of 5?"]),
        (
            TWENTY_FIVE + "trick Ann\ntrick Cy\n" * 2 + "trick Bo",
            ["Bo takes trick 5", "Bo deals. Who took trick 1 of 5?"],
        ),
        (
            TWENTY_FIVE + "turn AC",
            ["A♣ is turned: clubs are trumps", "Ann may rob the ace. Bo leads trick 1"],
        ),
        (
            TWENTY_FIVE + "turn 9C\nplay KD",
            ["Bo leads the king of diamonds", "Cy plays to trick 1"],
        ),
        (
            TWENTY_FIVE + "turn 9C\nplay JC 5C KD",
            ["Cy's five of trumps takes it", "It beats the jack of trumps. Cy leads trick 2"],
        ),
        (EUCHRE + "pass", ["All passed", "Bo deals. Who made trumps?"]),
        (
            EUCHRE + "make Bo hearts\neuchred",
            ["Euchred: Ann & Cy score 2", "Bo deals. Who made trumps?"],
        ),
        (
            EUCHRE + "make Bo hearts alone\n" + "trick Bo\n" * 5,
            ["All five: Bo & Di score 4", "Bo deals. Who made trumps?"],
        ),
        (
            EUCHRE + "make Bo hearts\nmade\nrenege Di",
            ["Di reneged: Ann & Cy score 2", "Bo deals. Who made trumps?"],
        ),
    ],
)
def test_the_top_bar_says_what_just_happened_and_what_is_next(app, record, bar):
    assert top_bar(app.load(record)) == bar


def test_after_undo_or_a_correction_the_bar_says_so(app):
    app.load(TWENTY_FIVE).tap("Ann", "Bo", "Cy", "Undo")
    assert (top_bar(app)[0], on(app, "Undo")) == ("Undone: Trick to Cy", ["Undo", "Trick to Bo"])
    app.tap("Menu", "Log", "1. Trick to Ann", "Change it", "Cy")
    assert top_bar(app)[0] == "Changed: Trick to Cy"


@pytest.mark.parametrize("keys", [("Cards",), ("Big scores",)])
def test_lying_flat_seats_face_their_edges_round_the_deck_and_on_the_scoreboard(app, keys):
    app.load(table_of(4)).set(lying_flat=True).tap(*keys)
    assert [words_of(app, name).quarters for name in NAMES[:4]] == [0, 1, 2, 3]


def test_lying_flat_each_seat_faces_its_own_edge_and_each_side_a_seat_of_its_own(app):
    app.load(EUCHRE).set(lying_flat=True)
    labels = (*NAMES[:4], "Ann & Cy", "Bo & Di")
    turns = [{words.quarters for words in visible(app, Words, key(app, label))} for label in labels]
    assert turns == [{0}, {1}, {2}, {3}, {0}, {1}]
