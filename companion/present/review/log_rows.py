"""A game's entries grouped for reading: by deal, and within a deal by trick or by its parts."""

from typing import Any, NamedTuple

from companion.engine.entries import Play
from companion.engine.game import Game
from companion.engine.state import State, deal_of
from companion.present.presenter import Presenter


class LogRow(NamedTuple):
    """One entry, or a run of cards that were played to the same trick or the same play."""

    deal: str
    part: str
    places: tuple[int, ...]  # These are the entries' places in the log, earliest first.


def log_rows(game: Game, presenter: Presenter[Any], most_cards: int) -> list[LogRow]:
    """The rows in the order of play, with no more than `most_cards` cards in any."""
    rows: list[LogRow] = []
    for at, entry in enumerate(game.entries):
        state = deal_of(_once_players_have_left(game, at), entry)
        row = LogRow(presenter.deal_title(state), presenter.part_of_deal(state, entry), (at,))
        follows_a_card = (
            at > 0 and isinstance(entry, Play) and isinstance(game.entries[at - 1], Play)
        )
        if follows_a_card and rows[-1][:2] == row[:2] and len(rows[-1].places) < most_cards:
            rows[-1] = row._replace(places=(*rows[-1].places, at))
        else:
            rows.append(row)
    return rows


def _once_players_have_left(game: Game, at: int) -> State[Any]:
    """A dealer who leaves before the deal never dealt it, and must not be named in its title."""
    while at < len(game.entries) and game.states[at + 1].gone != game.states[at].gone:
        at += 1
    return game.states[at]
