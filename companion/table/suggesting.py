"""The choices that the setup screen opens on."""

from contextlib import suppress
from dataclasses import replace

from companion.base.errors import StoreError
from companion.engine.setup import resized, set_up
from companion.engine.state import Kind, Setup
from companion.evening.match import Match
from companion.evening.next_game import next_game, terms_of
from companion.evening.summary import Status, Summary
from companion.store import Store
from companion.store.tables.games import Games


def suggested(store: Store, kind: Kind, tonight: str, open_game: int | None) -> Setup:
    """The last choices for this game, going on with tonight's match if there is one."""
    games = store.games
    latest, last = games.latest(), games.latest(kind.key)
    if last:
        setup = _last_choices(games, last, tonight, open_game)
    else:
        setup = store.openings.last_table(kind) or _first_choices(kind, latest)
    if setup.info.stake or latest is None:
        return setup
    # If a stake is now set, it should go into the book that the table is keeping.
    return replace(setup, info=replace(setup.info, currency=latest.setup.info.currency))


def unfinished(games: Games, kind: Kind) -> Summary | None:
    """The last game of this kind, if it can be gone on with."""
    with suppress(StoreError):  # A game that cannot be read must not bar the next.
        return games.summary(games.left_unfinished(kind.key))
    return None


def _first_choices(kind: Kind, latest: Summary | None) -> Setup:
    """A game that has never been played here starts with the players of the latest one."""
    names = latest.setup.seating.names[: kind.players[-1]] if latest else ()
    return set_up(kind, resized(names, max(len(names), kind.usual_players)))


def _last_choices(games: Games, last: Summary, tonight: str, open_game: int | None) -> Setup:
    if not last.entries and last.number != open_game:
        last = games.summary(last.rematch_of) or last  # It is a rematch that Undo has left.
    if last.evening != tonight:
        return replace(last.setup, info=terms_of(last.setup))
    return _following(games, last) or _in_place_of(last)


def _following(games: Games, last: Summary) -> Setup | None:
    """The next game, if the last has ended or someone has left it."""
    with suppress(StoreError):  # A game that cannot be opened must not bar the next.
        state = games.load(last).state
        if last.status is not Status.UNFINISHED or state.gone:
            return next_game(Match.of(last.setup, games.of_match(last.setup)), state, last.evening)
    return None


def _in_place_of(last: Summary) -> Setup:
    # A game with no entries makes way for the new one, which must then keep its substitutes.
    old = last.setup.info
    substitutes = {} if last.entries else old.substitutes
    info = replace(terms_of(last.setup), match=old.match, substitutes=substitutes)
    return replace(last.setup, info=info)
