"""Entries of every kind, made up at random with no regard for the rules."""

from contextlib import suppress

from companion import Refused, Unreadable
from companion.base.cards import Suit
from companion.engine import fields
from companion.engine.entries import Abandon, Play, Result
from companion.engine.game import Game
from companion.engine.log import add
from companion.engine.setup import set_up
from companion.games import KINDS
from tests.tables import NAMES


def any_setup(chance, names=NAMES):
    kind = chance.choice(list(KINDS.values()))
    players = chance.choice(kind.players)
    while True:
        options = {o.name: chance.choice(o.values[:6]) for o in kind.options}
        with suppress(Unreadable):  # Some options clash, and some teams do not come out even.
            return set_up(kind, names[:players], chance.randrange(players), options)


def _any_value(chance, setup, syntax):
    match syntax:
        case fields.PlayerName():
            return chance.randrange(len(setup.seating))
        case fields.SuitName():
            return chance.choice(list(Suit))
        case fields.CardOrMissed() if chance.random() < 0.1:
            return None
        case fields.CardOrMissed() | fields.OneCard():
            return chance.choice(setup.deck)
        case fields.SeveralCards():
            return tuple(chance.sample(setup.deck, chance.choice(syntax.sizes)))
        case fields.Number():
            return chance.choice((chance.randrange(20), chance.randrange(0, 35, 5)))
        case fields.SignedNumber():
            return chance.randint(-3, 6)
        case fields.Numbers():
            scores = (0, 5, setup.target)
            return tuple(chance.choice(scores) for _ in range(setup.seating.sides))
        case fields.Switch():
            return True
    # A game's own syntax is given words at random, until it can read one.
    words = [*setup.seating.names, *(suit.word for suit in Suit), "none", "notrump", "20"]
    while True:
        with suppress(Unreadable):
            line = fields.Line(
                "", [chance.choice(words)], setup.seating, setup.has_joker, setup.options
            )
            return syntax.read(line, ())


def any_entry(chance, setup):
    endings = (Abandon, Result)
    kinds = [entry for entry in setup.kind.vocabulary.values() if entry not in endings]
    entry = chance.choice(endings if chance.random() < 0.008 else [*kinds, *[Play] * 4])
    values = {}
    for field in entry.declared_fields():
        if field.is_required or chance.random() < 0.4:
            values[field.name] = _any_value(chance, setup, field.syntax)
            if field.syntax.ends_line:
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
