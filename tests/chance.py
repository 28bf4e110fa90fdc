"""Entries of every kind, made up at random with no regard for the rules."""

from dataclasses import MISSING, fields

from companion import Refused
from companion.base.cards import Suit
from companion.engine.entries import Abandon, Play
from companion.engine.game import Game
from companion.engine.log import add
from companion.engine.setup import set_up
from companion.games import KINDS
from tests.tables import NAMES


def any_setup(chance, names=NAMES):
    kind = chance.choice(list(KINDS.values()))
    players = chance.choice(kind.players)
    options = {o.name: chance.choice(o.values[:6]) for o in kind.options if not o.seats_players}
    if "teams" in [o.name for o in kind.options]:
        options["teams"] = chance.choice(
            ["none", *(n for n in (2, 3, 4) if n < players and not players % n)]
        )
    return set_up(kind, names[:players], chance.randrange(players), options)


def any_entry(chance, setup):
    kinds = [entry for entry in setup.kind.vocabulary.values() if entry is not Abandon]
    entry = Abandon if chance.random() < 0.004 else chance.choice([*kinds, *[Play] * 4])
    seats, deck = len(setup.seating), setup.deck
    makers = {
        "seat": lambda: chance.randrange(seats),
        "by": lambda: chance.randrange(seats),
        "suit": lambda: chance.choice(list(Suit)),
        "card": lambda: None if entry is Play and chance.random() < 0.1 else chance.choice(deck),
        "cards": lambda: tuple(chance.sample(deck, chance.choice((4, 5)))),
        "points": lambda: chance.randrange(20),
        "claims": lambda: chance.randrange(20),
        "change": lambda: chance.randint(-3, 6),
        "alone": lambda: True,
        "on_the_crib": lambda: True,
    }
    values = {}
    for field in fields(entry):
        if field.default is MISSING or chance.random() < 0.4:
            values[field.name] = makers[field.name]()
            if field.name == "points" and "cards" in entry.__dataclass_fields__:
                break
    return entry(**values)


def any_game(chance, tries=60, names=NAMES):
    game = Game.start(any_setup(chance, names))
    for _ in range(tries):
        try:
            game = game.after(add(any_entry(chance, game.setup)))
        except Refused:
            continue
    return game
