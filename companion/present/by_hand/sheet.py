"""A game as the rows of a paper sheet. A row is worked out only when it is looked at."""

from collections.abc import Sequence
from itertools import pairwise
from typing import overload

from companion.engine.by_hand import HandEntry, HandState
from companion.engine.entries import Adjust
from companion.engine.game import Game
from companion.present.view import SheetCell, SheetRow


class Sheet(Sequence[SheetRow]):
    """There is a row for each hand, and for anything else that moved a score."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._places = [
            at
            for at, (before, after) in enumerate(pairwise(game.states))
            if after.just_ended or (before.scores != after.scores and not after.reported)
        ]

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, place: int) -> SheetRow: ...

    @overload
    def __getitem__(self, place: slice) -> list[SheetRow]: ...

    def __getitem__(self, place: int | slice) -> SheetRow | list[SheetRow]:
        if isinstance(place, slice):
            return [self._row(at) for at in self._places[place]]
        return self._row(self._places[place])

    def _row(self, at: int) -> SheetRow:
        before: HandState = self._game.states[at]
        after: HandState = self._game.states[at + 1]
        changes = [now - was for was, now in zip(before.scores, after.scores, strict=True)]
        if ended := after.just_ended:
            hand, notes = ended.deal_number, ended.deal.notes
        else:
            why = "adjusted" if isinstance(self._game.entries[at], Adjust) else "misdeal"
            hand, notes = None, tuple(why if change else "" for change in changes)
        return SheetRow(at, hand, tuple(map(SheetCell, changes, after.scores, notes)))


def entries_of_the_hand(game: Game, last: int) -> list[int]:
    """The places of whatever was typed for a hand, given that of its latest entry."""
    first = game.before(last).deal_began()
    return [at for at in range(first, last + 1) if isinstance(game.entries[at], HandEntry)]
