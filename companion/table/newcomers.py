"""What the store needs to know when a new name comes to the table."""

from dataclasses import replace

from companion.base.nights import night_of
from companion.engine.game import Game
from companion.engine.state import Setup
from companion.evening.places import handed_on
from companion.store import Store


def chosen_buttons(store: Store, setup: Setup) -> list[int | None] | None:
    """The buttons that people chose, if everyone chose and no opponents share one."""
    seating, saved, chosen = setup.seating, store.settings.now.buttons, []
    for seat, name in enumerate(seating.names):
        # A substitute takes the seat's button, whichever they had when they last played.
        names = (setup.info.substitutes.get(seat, name), name)
        ids = (str(store.players.find(each)) for each in names)
        chosen += [saved[id] for id in ids if id in saved][:1]
    users = {(b, seating.side(seat)) for seat, b in enumerate(chosen) if b is not None}
    is_sound = len(chosen) == len(seating) and len(users) == len({button for button, _ in users})
    return chosen if is_sound else None


def hand_on_buttons(store: Store, earlier: Setup, later: Setup) -> None:
    """If the table had chosen its buttons, a newcomer is given one, so that the choice holds."""
    chosen = chosen_buttons(store, earlier)
    has_changed = earlier.info.substitutes or set(later.seating.names) - set(earlier.seating.names)
    if chosen and has_changed:
        buttons = handed_on(earlier.seating, chosen, later.seating)
        ids = (str(store.players.ensure(name)) for name in later.seating.names)
        store.settings.change(buttons=dict(zip(ids, buttons, strict=True)))


def name_in_earlier_games(store: Store, setup: Setup, placeholder: str, name: str) -> None:
    """A seat has been given its name at last. Tonight's games of this match were theirs too."""
    games, night = store.games, night_of(setup.info.date)
    for game in games.of_match(setup):
        seating = game.setup.seating
        is_theirs = placeholder in seating.names and seating.find(name) is None
        if is_theirs and game.night == night and game.setup.info.id != setup.info.id:
            names = tuple(name if each == placeholder else each for each in seating.names)
            named = replace(game.setup, seating=replace(seating, names=names))
            games.reseat(game.number, Game.start(named, games.log(game)))
    if not any(placeholder in pot.shares for pot in store.pots.of(night)):
        store.pots.rename(night, placeholder, name)
