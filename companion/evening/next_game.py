"""The game that follows another, and the match that it belongs to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple
from uuid import uuid4

from companion.base.dates import evening_of
from companion.engine.setup import resized, set_up
from companion.engine.state import GameInfo, Setup, State
from companion.evening.match import Match, has_same_sides
from companion.evening.summary import Summary


class Place(NamedTuple):
    """Where a game stands among the others."""

    setup: Setup  # This has the name of its match.
    others: Sequence[Summary]  # These games are in that match too, or are to be moved into it.
    own: Sequence[Summary] = ()  # This is the game itself, if it has begun.

    @property
    def match(self) -> Match:
        return Match.of(self.setup, sorted((*self.others, *self.own), key=lambda game: game.number))


def tally_name(evening: str) -> str:
    """Games that are only tallied share the name of their evening."""
    return f"night-{evening}"


def dated(info: GameInfo, date: str) -> GameInfo:
    """A game that moves to another evening is counted with that evening's wins. A match goes on."""
    match, old = info.match, tally_name(evening_of(info.date))
    if match and match.startswith(old):
        match = tally_name(evening_of(date)) + match.removeprefix(old)
    return replace(info, date=date, match=match)


def afresh(setup: Setup, evening: str) -> Setup:
    """The same choices in a match or a tally of their own."""
    start = "match" if setup.info.first_to else tally_name(evening)
    return _named(setup, f"{start}-{uuid4().hex[:12]}")


def _named(setup: Setup, match: str | None) -> Setup:
    return replace(setup, info=replace(setup.info, match=match))


def place_of(setup: Setup, games_of: Callable[[Setup], list[Summary]], evening: str) -> Place:
    """Decide which match a game is in. `games_of` gives the stored games of the one that it names.

    The game itself is among those if it has begun. Its sides or its length may have been changed.
    """
    games = games_of(setup)
    others = [game for game in games if game.setup.info.id != setup.info.id]
    was_a_match = bool(games and games[-1].setup.info.first_to)
    kept = _with_these_sides(others, setup)
    if was_a_match and (kept or len(others) < len(games)):
        kept = others  # The games of a match that is under way are not judged again.
    if setup.info.first_to:
        if Match.of(setup, kept).winner is not None:
            kept = []  # The match would be over without this game.
        goes_on = was_a_match and len(kept) == len(others)
        return Place(setup if goes_on else afresh(setup, evening), kept)
    if games and not was_a_match:
        return Place(setup, others)
    if (setup.info.match or "").startswith(tally_name(evening)):
        return Place(setup, kept)
    tallied = _named(setup, tally_name(evening))
    return Place(tallied, (*games_of(tallied), *kept))


def _with_these_sides(games: list[Summary], setup: Setup) -> list[Summary]:
    """The games since the sides last changed."""
    start, later = len(games), setup
    while start and has_same_sides(games[start - 1].setup, later):
        start -= 1
        later = games[start].setup
    return games[start:]


def next_game(match: Match, ended: State[Any], evening: str) -> Setup:
    """The same table again, without anyone who has left, and with the deal moved on."""
    setup, old = match.setup, match.setup.info
    info = replace(terms_of(setup), match=old.match)
    dealer = setup.kind.next_first_dealer(ended)
    following = replace(setup, dealer=dealer, info=info)
    if ended.gone:
        seats = _without_leavers(ended)
        dealer = seats.index(setup.seating[dealer])
        following = set_up(setup.kind, seats, dealer, setup.options, info)
    if old.first_to:
        return following if old.match and match.winner is None else afresh(following, evening)
    is_tonight = (old.match or "").startswith(tally_name(evening))
    return following if is_tonight else _named(following, tally_name(evening))


def _without_leavers(ended: State[Any]) -> list[str]:
    """If too few would be left, some of the empty seats stay where they are, to be filled."""
    names, gone = ended.seating.names, sorted(ended.gone)
    short = max(0, ended.setup.kind.players[0] - (len(names) - len(gone)))
    staying = [name for seat, name in enumerate(names) if seat not in gone]
    spare = dict(zip(gone, resized(staying, len(staying) + short)[len(staying) :], strict=False))
    return [
        spare.get(seat, name)
        for seat, name in enumerate(names)
        if seat in spare or seat not in gone
    ]


def terms_of(setup: Setup) -> GameInfo:
    """The length of the match and the stake, without anything that belongs to one game."""
    old = setup.info
    return GameInfo(first_to=old.first_to, stake=old.stake, currency=old.currency)
