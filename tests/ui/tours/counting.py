from companion.games.cribbage import CRIBBAGE
from tests.ui.tours.common import header
from ui.screens.common import routes

# These have the longest calls: eight fifteens, four lines, and each with the most near misses.
CROWDED = {
    "29": "5H 5S 5D JC 5C",
    "28": "5H 5S 5D 5C JC",
    "four-runs": "7H 7S 8D 8C 9H",
    "four-lines": "JH QH QS 5H TH",
    "misses": "JD QD KD AC 4D",
    "nothing": "QD KD AD 7C 2D",
}


def counts(app, n):
    app.tap("Count a hand")
    yield "count-empty"
    for name in ("four-runs", "nothing", "four-lines"):
        app.scan(CROWDED[name])
        yield f"count-{name}"
        app.tap("New deal")
    app.scan(CROWDED["29"]).tap("Next hand")
    yield "count-same-starter"
    for name, cards in CROWDED.items():
        app.load(header("cribbage", n[:3])).tap("Count the hands").scan(cards)
        yield f"ruling-{name}"


def check_the_play(app, n):
    app.tap("Count a hand", "Check the play")
    yield "play-empty"
    app.tap(*"465543")
    yield "play-called"
    app.tap("Go, or last card")
    yield "play-go"
    app.tap(*"AAAA222233334")
    yield "play-thirteen"
    app.tap("Clear").scan("7H 8S 8D 6C")
    yield "play-scanned"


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
    app.shell.act(lambda: app.shell.stack.open(routes.CountAHand()))
    app.scan(CROWDED["29"])
    yield "great-count"


TOURS = (counts, check_the_play, practice, great_hands)
