"""What the tools, the draw and the settings draw, and where."""

from companion.base.cards import Suit
from tests.ui.drawn import cards_in, faces, key, plate, signs_in, visible
from ui.paint.shapes import Sign


def gold_among(app, cards):
    return [
        card.face
        for face in cards.split()
        for card in cards_in(app, key(app, f"Take out {face}"))
        if card.gold
    ]


def test_which_card_wins_puts_the_gold_edge_on_the_winner(app):
    app.tap("More tools", "Which card wins?", "Clubs").pick("KH 2C AH")
    assert gold_among(app, "K♥ 2♣ A♥") == ["2♣"]


def test_a_discard_puts_the_gold_edge_on_the_two_to_lay(app):
    app.tap("More tools", "Review a discard").pick("5H 5S 6D JC 2C KD").tap("Just show the best")
    assert gold_among(app, "5♥ 5♠ 6♦ J♣ 2♣ K♦") == ["6♦", "2♣"]


def test_after_the_draw_each_card_stays_with_whoever_drew_it(app):
    app.tap("Euchre", "Draw cards").pick("9C AS KD TC")
    held = [faces(cards_in(app, plate(app, f"Player {seat}"))) for seat in range(1, 5)]
    assert held == ["9♣", "A♠", "K♦", "10♣"]


def test_a_switch_shows_a_tick_only_while_it_is_on(app):
    before = signs_in(app.tap("Settings"), key(app, "Lying flat"))
    assert (before, signs_in(app.tap("Lying flat"), key(app, "Lying flat"))) == (["✕"], ["✔"])


def test_suits_are_drawn_in_two_colours_or_in_four(app):
    def inks():
        return [visible(app, Sign, key(app, f"7{suit.sign}"))[0].colour for suit in Suit]

    app.tap("Count a hand")
    spades, hearts, diamonds, clubs = inks()
    assert (spades == clubs, hearts == diamonds, hearts[0] > 3 * hearts[1], spades != hearts) == (
        True,
    ) * 4
    app.set(four_colours=True)
    assert len(set(inks())) == 4
