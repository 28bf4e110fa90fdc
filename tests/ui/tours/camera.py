from companion.base.cards import DECK, parse_cards
from hw.camera.live.messages import Advice, State
from hw.sim.tabletop import Spot, apart, in_a_row
from tests.hw.fake_lookout import seen_at
from tests.ui.tours.common import header

CHOSEN = ["camera", "simulated"]
HAND = "5H 5S JD 6C 4D"


def lay_out(app, cards, *, starter_apart=True):
    """A hand on the simulator's table, already at rest."""
    camera = app.sim.camera
    camera.cards = ()
    for number, card in enumerate(parse_cards(cards)):
        is_apart = starter_apart and number == 4
        camera.lay(card, apart(0) if is_apart else in_a_row(0, number), app.clock() - 1)
    app.wait(0.6)
    return app


def setting_up(app, n):
    app.tap("Settings", "Card reader", "Kind of reader: Camera")
    yield "camera-chosen"
    app.tap("Set it up")
    yield "camera-starting"
    lay_out(app, HAND)
    yield "camera-setup"
    app.camera.unsure = set(parse_cards("JD"))
    for advice in (Advice.UNSURE, Advice.CLOSER, Advice.MORE_LIGHT):
        app.camera.advice = advice
        app.wait(0.2)
        yield f"camera-{advice.name.lower()}"
    app.camera.cards = [
        seen_at(c, 90 + 88 * (i % 13), 100 + 170 * (i // 13)) for i, c in enumerate(DECK)
    ]
    app.wait(0.2)
    yield "camera-whole-deck"
    app.camera.state = State.UNAVAILABLE
    app.wait(0.2)
    yield "camera-unavailable"


def playing_under_it(app, n):
    app.set(reader=CHOSEN).load(header("euchre", n[:4])).wait(0.2)
    yield "camera-euchre"
    app.tap("Big scores")
    yield "camera-big-scores"
    app.load(header("cribbage", n[:2])).tap("Menu")
    yield "camera-menu"
    app.sim.camera.unplugged = True
    app.load(header("25", n[:9])).wait(0.2)
    yield "camera-unplugged"


def counting_by_it(app, n):
    app.tap("Count a hand", "Camera")
    lay_out(app, "5H 5S JD")
    yield "camera-count-live"
    lay_out(app, HAND)
    yield "camera-count"
    app.tap("Read as 6♣")
    yield "camera-count-changing"
    app.tap("Back", "Try again")
    app.camera.unsure = set(parse_cards("TD"))
    fan = zip(parse_cards("5H 5S TD 6C 4D"), range(5), strict=True)
    app.sim.camera.cards = ()
    for card, place in fan:
        app.sim.camera.lay(card, Spot(560 + 32 * place, 380, 0.2 * (place - 2), 0), 0)
    app.wait(0.3)
    app.tap("Take the picture")
    yield "camera-count-unsure"
    app.tap("Back", "Back")
    app.load(header("cribbage", n[:2], "five-card: yes")).tap("Menu", "Count a hand")
    yield "camera-key-at-five-card"
    app.load(header("cribbage", n[:2])).tap("Count the hands", "By cards")
    yield "camera-key-in-a-game"
    lay_out(app.tap("Camera"), HAND, starter_apart=False)
    yield "camera-count-starter"
    app.tap("Read as 4♦")
    yield "camera-count-peg"


TOURS = (setting_up, playing_under_it, counting_by_it)
