"""Counting a hand of the live game by its cards: in place of a number, or to challenge one."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.cards import Card
from companion.cribbage.entries import Crib, Muggins, Show
from companion.cribbage.hand import Now
from companion.cribbage.show import played_in, showing
from companion.entries import Turn
from companion.game import Game
from companion.log import add, remove, swap
from companion.view import Detour, Key

_CONSEQUENCES = {"muggins": "Muggins", "penalty": "Penalty"}


@dataclass(frozen=True)
class Check(Detour):
    state: Now  # just before the count
    starter: Card | None
    at: int | None = None  # the entry that is challenged
    claim: int | None = None
    superseded: tuple[int, ...] = ()  # later entries that the cards make needless

    @property
    def known(self) -> tuple[Card, ...]:
        return played_in(self.state)

    @property
    def elsewhere(self) -> frozenset[Card]:
        """Cards that cannot be in this hand."""
        return self.state.deal.seen - {*self.known, self.starter}

    def keys(self, cards: Sequence[Card], total: int) -> tuple[Key, ...]:
        """The ways to put the board right, given all five cards."""

        def key(label: str, entry: Show | Crib, note: str = "", *, gold: bool) -> Key:
            change = add(entry) if self.at is None else swap(self.at, entry)
            return Key(label, change + remove(*self.superseded), note, gold)

        claimed = showing(self.state, cards=cards, claims=self.claim)
        marks = self.state.after(claimed).marks[len(self.state.marks) :]
        label = _CONSEQUENCES.get(marks[-1].what)
        if label is None and (self.claim is None or self.claim >= total):
            return (key(f"Peg {total}", claimed, gold=True),)
        true_count = key(f"Peg {total}", showing(self.state, cards=cards), gold=label is None)
        if label is None:
            return (true_count,)
        shares = (f"{self.state.seating[m.seat]} {m.points}" for m in marks if m.what != "missed")
        return (true_count, key(label, claimed, ", ".join(shares), gold=True))


def challenge(game: Game, at: int) -> Check | None:
    """A check of the entry at this place, if it is a count that was taken on trust."""
    entry, before = game.entries[at], game.states[at]
    if not isinstance(entry, Show | Crib) or entry.points is None:
        return None
    starter, superseded = before.deal.starter, []
    if any(isinstance(following, Muggins) for following in game.entries[at + 1 : at + 2]):
        superseded.append(at + 1)
    for later in range(at + 1, len(game.entries)):
        if not game.states[later].deal.shown:
            break
        after = game.states[later + 1]
        starter = starter or (after.just_ended or after).deal.starter
        if isinstance(game.entries[later], Turn):
            superseded.append(later)
    return Check(before, starter, at, entry.points, tuple(superseded))


def last_challenge(game: Game) -> Check | None:
    return challenge(game, len(game.entries) - 1) if game.entries else None
