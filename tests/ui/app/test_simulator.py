"""The simulator's panel: its hands, its buttons, its faults and its demo."""

import pytest

from companion.base.cards import parse_cards
from hw.config import ButtonsConfig, Config
from hw.sim.simulator import with_every_seat
from tests.ui.drawn import cards_in, key, texts_in, visible
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Fill, Words

NINE = "game: 25\nplayers: Ann, Bo, Cy, Di, Eve, Fay, Gus, Hal, Ivy\n"
PANEL = Box(860, 0, 340, 680)


@pytest.fixture
def sim():
    with App(size=None, panel=True) as app:
        yield app


def cards_of(app, box=PANEL):
    lays = (t for t in app.pen.targets if t.label.startswith("Lay ") and box.holds(*t.box.centre))
    return [target.label.removeprefix("Lay ") for target in lays]


def hand(app, name):
    (row,) = (words.box for words in visible(app, Words, PANEL) if words.text == name)
    return cards_of(app, row._replace(w=PANEL.w))


def grey(app):
    pen = app.pen
    dim = {s.box for s in pen.shapes if isinstance(s, Fill) and s.colour == theme.PANEL}
    return {t.label[4:] for t in pen.targets if t.label.startswith("Lay ") and t.box in dim}


def lay(app, *faces):
    app.tap(*((f"Lay {face}", 0) for face in faces)).wait(0.5 + 0.4 * len(faces))
    return app


def test_nine_players_each_have_a_named_button_and_a_light(sim):
    sim.load(NINE).tap("Button: Seat 9")
    assert texts_in(sim, key(sim, "Button: Seat 9")) == ["Ivy"]
    sim.press(8)
    assert (sim.scores[8], sim.sim.lit) == (5, {8})
    assert [k for k in sim.load(CRIBBAGE).keys if k.startswith("Button: Seat")] == [
        "Button: Seat 1",
        "Button: Seat 2",
    ]


def test_seats_that_someone_has_configured_are_simulated_as_they_are():
    config = Config(buttons=ButtonsConfig((4, 17)))
    assert with_every_seat(config) == config


@pytest.mark.parametrize(
    ("record", "sizes"),
    [
        (NINE, {"Turned": 1, "Ann": 5, "Ivy": 5}),
        (EUCHRE, {"Turned": 1, "Ann": 5, "Di": 5}),
        (CRIBBAGE, {"Starter": 1, "Ann": 4, "Bo": 4, "Crib": 4}),
    ],
)
def test_each_seat_is_dealt_a_hand_and_no_card_twice(sim, record, sizes):
    cards = cards_of(sim.load(record).tap("Deal hands"))
    assert {name: len(hand(sim, name)) for name in sizes} == sizes
    assert len(set(cards)) == len(cards)


def test_played_cards_are_grey_until_they_are_undone(sim):
    sim.load(TWENTY_FIVE + "trump clubs\nplay 4D\nplay KD")
    assert grey(sim) == {"4♦", "K♦"}
    assert ("4♦" in hand(sim.tap("Deal hands"), "Bo"), "K♦" in hand(sim, "Cy")) == (True, True)
    card = hand(sim, "Ann")[0]
    assert grey(lay(sim, card)) == {"4♦", "K♦", card}
    assert grey(sim.tap("Undo")) == {"4♦", "K♦"}


def test_a_new_deal_has_new_hands_and_undo_finds_the_old_ones(sim):
    first = cards_of(sim.load(EUCHRE).tap("Deal hands"))
    assert cards_of(sim.key("Space")) != first
    assert cards_of(sim.key("Backspace")) == first


def test_the_dealer_picks_up_a_card_that_is_ordered_up(sim):
    (turned,) = hand(sim.load(EUCHRE).tap("Deal hands"), "Turned")
    held = hand(lay(sim, turned).press(1), "Ann")
    assert (turned in held, len(held)) == (True, 5)


def test_a_dropped_scan_is_grey_in_the_panel_and_unknown_to_the_game(sim):
    lay(sim.load(TWENTY_FIVE + "trump clubs").tap("Faults and bytes", "Drop next scan"), "4♦")
    assert (grey(sim), sim.says("The reader missed 4D")) == ({"4♦"}, True)
    assert lay(sim, "K♦").table.game.tell(1) == "Bo played K♦"


def test_about_one_scan_in_five_is_dropped(sim):
    sim.tap("Faults and bytes", "Drop 1 in 5")
    assert 170 < sum(not sim.sim.lay(*parse_cards("5H")) for _ in range(1000)) < 230


def test_the_demo_plays_to_a_winner_and_leaves_the_real_game_and_the_store_alone(sim):
    before = list(sim.load(TWENTY_FIVE + "trick Bo").store.db.rows("SELECT total_changes()"))
    sim.tap("Play a game").wait(300)
    assert (sim.says("wins the game"), sim.says("A demo: nothing is stored")) == (True, True)
    sim.tap("End the demo").wait(0.1)
    assert (sim.says("Bo takes trick 1"), sim.says("A demo")) == (True, False)
    assert list(sim.store.db.rows("SELECT total_changes()")) == before
    assert sim.key("3").scores == [0, 5, 5]


def test_a_click_takes_over_the_demo_of_the_game_being_set_up(sim):
    sim.tap("Cribbage", "Play a game").wait(3)
    sim.tap("Menu", "Close").wait(1)
    cards = cards_in(sim)
    sim.wait(10)
    assert (cards_in(sim), sim.says("Player 2"), sim.table.has_game) == (cards, True, False)


def test_a_simulated_button_steers_the_highlight():
    with App(size=(1200, 680), panel=True) as sim:
        for button in ("Seat 1", "Seat 1", "Next", "Next"):
            sim.tap(f"Button: {button}").wait(0.2)
        assert sim.says("Who made trumps?")


def test_the_panels_shapes_are_reused_while_nothing_in_it_changes(sim):
    sim.load(EUCHRE).tap("Deal hands").wait(1)
    first, second = (
        visible(sim, Words, PANEL) + visible(sim, Words, Box(0, 530, 860, 150)) for _ in "12"
    )
    assert (len(first) > 40, list(map(id, first))) == (True, list(map(id, second)))


def test_the_joker_can_be_laid_and_keeps_each_suit_in_its_row(sim):
    sim.load(EUCHRE + "benny: yes")
    rows = [sim.target(f"Lay {face}").box.y for face in ("9♠", "A♠", "JK", "9♥", "A♥")]
    assert rows[0] == rows[1] == rows[2] < rows[3] == rows[4]
    assert lay(sim, "JK").says("The Benny is turned")


def test_a_game_that_turns_no_card_is_dealt_none(sim):
    sim.load("game: auction\nplayers: Ann, Bo").tap("Deal hands")
    assert len(cards_of(sim)) == 10
