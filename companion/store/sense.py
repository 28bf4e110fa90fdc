"""Judging stored rows by whether they make sense, for when there is no seal to judge them by."""

import json
from collections.abc import Iterable
from contextlib import suppress

from companion.base.cards import Card
from companion.base.money import CURRENCIES
from companion.base.nights import night_of
from companion.base.seating import folded
from companion.engine.game import Game
from companion.engine.setup import resized, set_up
from companion.store import seals
from companion.store.night_plans import read_plan
from companion.store.settings import Settings
from companion.store.steps import read_step
from companion.store.summaries import NONSENSE, Row, read_setup


def makes_sense(part: seals.Part, row: Row) -> bool:
    """Whether one row, such as a player or a setting, could have been written by the app."""
    try:
        match part, row:
            case seals.PLAYERS, (int(), str(name), for_comparing, 0 | 1):
                return bool(folded(name) == for_comparing)
            case seals.TAGS, (str(), None, None, int()):
                return True
            case seals.TAGS, (str(), str(), str(card), None):
                return str(Card.parse(card, joker=True)) == card
            case seals.SETTINGS, (str(name), str(text)):
                value, default = json.loads(text), getattr(Settings(), name)
                return default is None or type(value) is type(default)
            case seals.DETAILS, (_, currency, event, for_comparing, int(round), int(table)):
                is_named = for_comparing == (event and folded(event))
                return currency in CURRENCIES and is_named and min(round, table) >= 0
            case seals.PAYMENTS, (str(), int(), currency, int(), int(), int(amount)):
                return currency in CURRENCIES and amount > 0
            case seals.CARD_NIGHTS, (for_comparing, night, str(text)):
                plan = read_plan(text, str)
                return (folded(plan.name), plan.night) == (for_comparing, night)
    except NONSENSE:
        pass
    return False


def new_game(row: Row, seats: int, details: Row | None = None) -> Game | None:
    """The start of a game with this setup and nameless players, or None if it cannot be played."""
    try:
        setup = read_setup(row, [(name, None) for name in resized((), seats)], details)
        info = setup.info
        set_up(setup.kind, setup.seating.names, setup.dealer, setup.options)
        is_sound = (
            setup.dealer in range(seats)
            and night_of(info.date) == row[6]
            and min(info.first_to, info.stake) >= 0
            and isinstance(info.id, str)
            and isinstance(info.match, str | None)
        )
        return Game.start(setup) if is_sound else None
    except NONSENSE:
        return None


def play_on(game: Game, steps: Iterable[Row]) -> tuple[Game, list[Row]]:
    """Take stored steps until one is missing or makes no sense. Give the game and those taken."""
    taken: list[Row] = []
    by_sequence = {row[1]: row for row in steps}
    with suppress(*NONSENSE):
        while row := by_sequence.get(len(taken) + 1):
            game = game.after(read_step(row[2], game.setup))
            taken.append(row)
    return game, taken
