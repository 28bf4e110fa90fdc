"""What the store needs to know when a new name comes to the table."""

from collections.abc import Sequence
from dataclasses import replace

from companion.base.seating import Seating
from companion.engine.game import Game
from companion.engine.state import Setup
from companion.evening.places import handed_on
from companion.evening.summary import Summary
from companion.store import Store

_GAMES_LOOKED_BACK = 30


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
        saved = store.settings.now.buttons
        ids = {name: str(store.players.ensure(name)) for name in later.seating.names}
        had = {name: button for name, id in ids.items() if (button := saved.get(id)) is not None}
        buttons = handed_on(earlier.seating, chosen, later.seating, had)
        store.settings.change(buttons=saved | dict(zip(ids.values(), buttons, strict=True)))


def last_places(store: Store, evening: str, earlier: Seating, later: Seating) -> dict[str, int]:
    """The places of any newcomers who have played already tonight."""
    places: dict[str, int] = {}
    if newcomers := [name for name in later.names if earlier.find(name) is None]:
        for game in store.games.history(_GAMES_LOOKED_BACK):
            seating = game.setup.seating
            for name in newcomers if game.evening == evening else ():
                if (seat := seating.find(name)) is not None:
                    places.setdefault(name, seating.place(seat))
    return places


def rename_in(store: Store, played: Sequence[Summary], placeholder: str, name: str) -> None:
    """A seat has been given its name at last, and these games of one evening were theirs."""
    for game in played:
        seating = game.setup.seating
        names = tuple(name if each == placeholder else each for each in seating.names)
        named = replace(game.setup, seating=replace(seating, names=names))
        store.games.reseat(game.number, Game.start(named, store.games.log(game)))
    if played and not any(
        placeholder in pot.shares for pot in store.payments.pots(played[0].evening)
    ):
        store.payments.rename(played[0].evening, placeholder, name)
