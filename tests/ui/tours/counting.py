from companion.base.cards import parse_cards
from companion.games.cribbage import CRIBBAGE
from tests.ui.tours.common import header
from ui.screens.common import routes

# These have the longest calls: eight fifteens, four lines, and five reasons for nothing.
BEST, FOUR_LINES, NOTHING = "5H 5S 5D JC 5C", "JH QH QS 5H TH", "9S KS JC 4S 3S"


def give(app, pick, cards):
    """All in one input, so that no picture is drawn on the way."""
    app.shell.act(lambda: [pick(card) for card in parse_cards(cards)])


def counts(app, n):
    app.tap("Count a hand")
    yield "count-empty"
    give(app, app.shell.stack.top.scanned, FOUR_LINES)
    yield "count-four-lines"
    app.tap("Next hand")
    yield "count-same-starter"
    for name, cards in {"29": BEST, "four-lines": FOUR_LINES, "nothing": NOTHING}.items():
        app.load(header("cribbage", n[:3])).tap("Count the hands")
        give(app, app.shell.interpreter.pick, cards)
        yield f"ruling-{name}"


def check_the_play(app, n):
    app.tap("Count a hand", "Check the play")
    yield "play-empty"
    app.tap(*"465543")
    yield "play-called"
    app.tap("Go, or last card")
    yield "play-go"
    give(app, app.shell.stack.top.scanned, "AH AS AD AC 2H 2S 2D 2C 3H 3S 3D 3C 4H")
    yield "play-thirteen"
    app.tap("Go, or last card", "K", "Count 2")
    yield "play-earlier"


def practice(app, n):
    app.shell.act(lambda: app.shell.stack.open(routes.Practice(seed=3)))
    app.idle(7)
    yield "practice-asked"
    app.tap("2")
    yield "practice-answered"
    for _ in range(9):
        app.tap("Next hand", "4")
    app.tap("See how you did")
    yield "practice-round"


def great_hands(app, n):
    first, second = (f'"{name}"' for name in n[:2])
    app.load(header("cribbage", n[:2])).tap("Count the hands", "29")
    yield "great-number"
    app.tap("0", "28", "Cards")
    yield "great-crib-by-cards"
    counts = (f"show {second} 28", f"show {first} 0", "crib 0", f"adjust {second} +70")
    app.load(header("cribbage", n[:2], *counts, f"show {first} 2")).tap("29")
    yield "great-win"
    app.shell.act(lambda: app.shell.stack.open(routes.Player(CRIBBAGE, n[1])))
    yield "great-player"


TOURS = (counts, check_the_play, practice, great_hands)
