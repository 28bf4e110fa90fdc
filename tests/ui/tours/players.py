from dataclasses import replace
from datetime import date, timedelta
from random import Random

from companion import new_game
from companion.engine.game import Game
from companion.engine.log import add
from companion.engine.state import GameInfo
from tests.companion.helpers import forget_records
from tests.ui.tours.common import header


def _euchre(chance, names):
    game = new_game("euchre", names)
    while not game.state.over:
        result = chance.choice(("made", "made", "made", "march", "euchred"))
        game = game.enter(f'make "{chance.choice(names)}"', result)
    return game


def _cribbage(chance, names, **options):
    game, counts = new_game("cribbage", names, **options), (2, 4, 4, 6, 6, 7, 8, 8, 9, 12)
    if not options:
        counts += (14, 16, 20)
    while True:
        seats = [f'"{names[seat]}"' for seat in game.state.playing]
        lines = [f"peg {name} {chance.randint(1, 5)}" for name in seats]
        lines += [f"show {name} {chance.choice(counts)}" for name in seats]
        for line in (*lines, f"crib {chance.choice(counts[:-1])}"):
            game = game.enter(line)
            if game.state.over:
                return game


def _store(app, game, night, **info):
    info = GameInfo(f"game-{app.store.games.count()}", night and f"{night} 20:00", **info)
    game = Game.start(replace(game.setup, info=info), game.log)
    app.store.games.add(game, map(add, game.entries))


def a_season(app, n):
    chance = Random(4)
    for week in range(12):
        night = date(2026, 3, 6) - timedelta(weeks=11 - week)
        for _ in range(chance.randint(2, 5)):
            _store(app, _euchre(chance, [n[0], *chance.sample(n[1:5], 3)]), night)
    for week in range(3):
        night = date(2026, 3, 6) - timedelta(weeks=2 - week)
        _store(app, _cribbage(chance, n[:2]), night, substitutes={0: n[5]})
    _store(app, _cribbage(chance, n[:2], five_card=True), None)
    _store(app, new_game("25", n[:3]).enter(*[f'trick "{n[0]}"'] * 5), None)
    app.shell.act(None)
    app.tap("Standings", "All time", "Euchre", n[0])
    yield "player-page"
    app.tap("Greatest comeback")
    yield "player-record"
    app.tap("Back", "Back", "Cribbage", n[0])
    yield "player-page-cribbage"
    forget_records(app.store)
    app.tap("Back", "Twenty-Five", n[0])
    yield "player-page-older-games"
    app.wait(0.1)
    yield "player-page-one-game"


def unnamed_seats(app, n):
    app.load(header("25", ("Player 1", "Player 2", n[2]), "trick Player 2"))
    app.tap("Menu", "Settings", "Players", "Unnamed")
    yield "players-unnamed"
    app.tap("Player 2").type(f"{n[0]}\n")
    yield "players-naming-a-seat"


TOURS = (
    unnamed_seats,
    a_season,
)
