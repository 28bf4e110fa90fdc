"""The simulator's camera: its drawn table goes through the real nets and the real watch."""

import pytest

from companion.base.cards import parse_cards
from hw.camera.live.link import lookout_here
from hw.camera.live.messages import HEIGHT, WIDTH
from hw.sim.tabletop import in_a_row
from tests.commands import run
from tests.tables import FULL
from tests.ui.drawn import visible
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App
from tests.ui.tours.camera import CHOSEN
from ui.app.simulator.hands import used_cards
from ui.paint.shapes import Picture, Words


@pytest.fixture
def real():
    with App(size=None, panel=True, lookout=lookout_here) as app:
        yield app.set(reader=CHOSEN)


@pytest.fixture
def sim():
    with App(size=None, panel=True) as app:
        yield app.set(reader=CHOSEN)


def lay(app, *faces):
    app.tap(*(f"Lay {face}" for face in faces))
    while app.content.panel.laying.is_busy:
        app.wait(0.1)
    return app


def lying(app):
    return {each.card.face: each.spot for each in app.sim.camera.cards}


def test_a_clicked_card_is_laid_from_its_seat_and_read_and_the_trick_is_swept(real):
    app = real.load(EUCHRE + "make Bo hearts\nplay AS\nplay KS")
    lay(app, "10♠")
    assert lying(app)["10♠"].x > 0.7 * WIDTH  # Di sits on the right.
    assert [play.card.face for play in app.table.game.state.deal.tricks.table][2:] == ["10♠"]
    (picture,) = visible(app, Picture)
    assert picture.box.x > 860 and picture.jpeg.startswith(b"\xff\xd8")
    (trick,) = lay(app, "9♥").table.game.state.deal.tricks.taken
    app.wait(1.3)
    assert (trick.seat, lying(app)) == (0, {})


def test_cards_wait_in_the_hand_while_a_question_is_open(real):
    app = real.load(TWENTY_FIVE + "trump spades\nplay 6S").set(chosen_rules={})
    lay(app.idle(1), "3♠", "9♠")
    assert (app.says("Which ranking"), list(lying(app.idle(5)))) == (True, ["3♠"])
    (captions,) = (words for words in visible(app, Words) if "always a trump" in words.text)
    assert captions.lines == 2
    (trick,) = lay(app.tap("Irish")).table.game.state.deal.tricks.taken
    assert [play.card.face for play in trick.plays] == ["6♠", "3♠", "9♠"]


def test_the_light_can_be_dimmed_and_the_set_up_screen_asks_for_more(real):
    lay(real.tap("Settings", "Card reader", "Set it up"), "5♥")
    assert real.says("Ready")
    real.tap("Dim the light").wait(0.2)
    assert real.says("More light")


def test_a_hand_is_laid_out_with_its_starter_apart_for_a_camera_that_a_count_borrows(sim):
    sim.set(reader=None).tap("Count a hand", "Camera")
    lay(sim, "5♥", "5♠", "K♠", "K♠", "J♦", "6♣", "4♦").wait(0.3)
    assert [spot.y == HEIGHT / 2 for spot in lying(sim).values()] == [True] * 4 + [False]
    assert sim.says("17 points") and sim.says("Card reader")


def test_at_cribbage_the_starter_stays_while_a_series_is_swept(sim):
    sim.load(CRIBBAGE)
    for face in ("2♦", "K♠", "Q♠", "J♠", "A♠"):
        lay(sim, face)
        before = lying(sim)
        sim.shell.act(lambda: sim.shell.interpreter.scan(sim.sim.camera.cards[-1].card))
    assert [face for face, spot in before.items() if spot.y > HEIGHT / 2] == ["Q♠", "A♠"]
    assert len({spot[:2] for spot in before.values()}) == 5
    sim.wait(1.5)
    assert list(lying(sim)) == ["2♦"]
    assert lying(sim.tap("Sweep the table")) == {}


def test_after_a_spoken_go_a_card_comes_from_its_holder_and_a_new_lead_stays(sim):
    laying = sim.load(CRIBBAGE + "turn 2D\nplay KS QS 5S").content.panel.laying
    (four,) = parse_cards("4H")
    laying.lay(four, holder=1)
    after_a_go = lying(lay(sim))["4♥"]
    lead = lying(lay(sim, "J♥"))["J♥"]
    assert (after_a_go.y < HEIGHT / 2, lead.y > HEIGHT / 2) == (True, True)
    sim.shell.act(lambda: sim.shell.interpreter.scan(sim.sim.camera.cards[-1].card))
    sim.wait(1.5)
    assert list(lying(sim)) == ["J♥"]


def test_a_card_of_a_hand_that_has_been_counted_is_not_left_among_the_next(sim):
    sim.load(CRIBBAGE + "turn 2D\nshow Bo 5H 5S KD 9C")
    assert list(lying(lay(sim, "9♣", "3♠"))) == ["3♠"]


def test_the_cards_of_the_play_are_lit_again_until_their_hand_is_counted(sim):
    sim.load(CRIBBAGE).tap("Cards").pick("4C TS 5H 9S 3D 4D")
    assert len(used_cards(sim.table.game.state)) == 6
    sim.pick("KS QH 8S")
    assert used_cards(sim.table.game.state) == set(parse_cards("4C"))
    sim.shell.interpreter.next()
    assert used_cards(sim.table.game.state) == set(parse_cards("4C TS 9S 4D QH"))


def test_a_count_offers_the_camera_as_soon_as_there_is_one():
    with App(size=None, panel=True) as app:
        assert "Camera" not in app.set(simulator_panel=False).tap("Count a hand").keys
        assert "Camera" in app.set(simulator_panel=True).keys


def test_the_camera_can_be_unplugged_and_the_panel_says_when_it_is_off(sim):
    assert sim.says("It is off until") and not visible(sim, Picture)
    sim.load(EUCHRE).tap("Unplug camera").wait(0.2)
    assert sim.says("Camera: unplugged") and not visible(sim, Picture)
    sim.tap("Unplug camera").wait(1.2)
    assert visible(sim, Picture) and not sim.says("nplugged")


def test_the_demo_plays_under_its_own_camera_and_the_real_one_is_off_meanwhile(sim):
    sim.set(reader=["camera", "0"]).load(CRIBBAGE).tap("Play a game").wait(0.9)
    demo = sim.content.shell.devices
    assert (
        len(demo.simulator.camera.cards) == 1
        and demo.rig.camera.wish.camera is demo.simulator.camera
    )
    assert not sim.devices.camera_is_on
    sim.tap("End the demo").wait(0.2)
    assert sim.devices.camera_is_on and not demo.camera_is_on


@pytest.mark.skipif(not FULL, reason="each game is thousands of frames")
@pytest.mark.parametrize("game", ["25", "auction", "euchre", "cribbage"])
def test_a_demo_under_the_camera_ends_as_it_does_on_a_reader(game):
    on_a_reader, under_a_camera = (
        run("demo", game, "--fast", "--seed", 1, *more) for more in ([], ["--camera"])
    )
    assert (under_a_camera.returncode, under_a_camera.out) == (0, on_a_reader.out)


def test_cards_that_lie_there_before_the_game_are_not_played(real):
    real.load(CRIBBAGE + "turn 2D").tap("Menu", "Home")
    for number, card in enumerate(parse_cards("5H 6C")):
        real.sim.camera.lay(card, in_a_row(0, number), real.clock.now - 10)
    real.shell.act(real.shell.stack.to_game)
    real.wait(2)
    assert len(real.devices.rig.camera.sight.cards) == 2
    assert (real.shell.interpreter.question, len(real.table.game.entries)) == (None, 1)
