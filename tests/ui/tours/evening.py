from random import Random

from companion import replay
from companion.base.cards import DECK
from companion.exchange.importing import Importer
from tests.tables import SEEDS
from tests.ui.tours.common import header


def evening(app, n):
    for day, file in enumerate(sorted(SEEDS.glob("*/*.txt")) * 3):
        game = replay(file.read_text("utf-8"))
        names = Random(day).sample(n, len(game.setup.seating))
        record = file.read_text("utf-8")
        for old, new in zip(game.setup.seating.names, names, strict=True):
            record = record.replace(old, f"<{names.index(new)}>")
        for seat, name in enumerate(names):
            record = record.replace(f"<{seat}>", f'"{name}"')
        Importer(app.store).take(
            f"date: 2026-03-0{6 - day // 12} 20:{day + 10}\nstake: 2\n{record}"
        )
    app.load(header("25", n)).tap(n[0], "Menu", "Home", "History")
    yield "history"
    app.tap([key for key in app.keys if key.startswith("Game")][2])
    yield "past-game"
    app.tap("Delete")
    yield "delete"
    app.tap("Keep it", "Back", "Settle up")
    yield "settle-up"
    app.tap("Back", "Standings", "All time")
    for game in ("Twenty-Five", "Euchre", "Auction 45s", "Cribbage"):
        app.tap(*(() if game in app.keys else ("More games",)), game)
        yield f"standings-{game}"
    app.tap(app.keys[-1], "Figures")
    yield "head-to-head"
    app.tap("Back", "Back", "Back", "Settings")
    yield "settings"
    app.tap("Players", n[0])
    yield "player"
    app.tap("Make anonymous")
    yield "make-anonymous"
    app.tap("Keep the name", n[0], "Merge")
    yield "players"
    app.tap("Back", "Card reader").scan("5H")
    yield "reader"
    app.tap("Back", "Four-colour deck", "Decks", "Enrol a deck", "All 52")
    app.show_tags(*map(app.sim.tag_of, DECK[:5]), app.sim.tag_of(DECK[0]))
    yield "enrol"
    app.tap("Back")
    yield "decks"
    app.tap("Back", "Hardware test", "Light 2").press(0).scan("AS")
    yield "hardware-test"
    app.tap("Back", "Back", "Continue").wait(301)
    yield "dimmed"


TOURS = (evening,)
