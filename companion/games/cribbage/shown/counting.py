"""Counting a hand of the live game by its cards: in place of a number, or to challenge one."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.base.cards import Card
from companion.base.wording import plural
from companion.engine.entries import TurnUp
from companion.engine.game import Game
from companion.engine.log import add, remove, swap
from companion.engine.state import Mark
from companion.games.cribbage.rules.count import count, verdict
from companion.games.cribbage.rules.deal import CribbageState
from companion.games.cribbage.rules.entries import Crib, Muggins, Show
from companion.games.cribbage.rules.options import FIVE_CARD, FLUSHES
from companion.games.cribbage.rules.show import (
    count_entry,
    crib_is_next,
    played_in,
    size_of_count,
    stands_low,
    whose,
)
from companion.games.cribbage.shown.count_words import counted_hand
from companion.present.view import CardsWanted, CountedHand, Key, News


def consequence(mark: Mark) -> str | None:
    """The word for an opponent's points, if this mark gave them for a wrong claim."""
    return {"muggins": "Muggins", "penalty": "Penalty"}.get(mark.what)


@dataclass(frozen=True)
class CountByCards(CardsWanted):
    """Opens the screen on which the cards of one count are entered."""

    state: CribbageState  # This is the state just before the count.
    starter: Card | None
    # For a challenge, these are the count's place in the log and the number that was claimed.
    at: int | None = None
    claim: int | None = None
    # These are the places of later entries that the cards replace, such as tapped muggins.
    superseded: tuple[int, ...] = ()

    @property
    def known(self) -> tuple[Card, ...]:
        return played_in(self.state)

    @property
    def elsewhere(self) -> frozenset[Card]:
        """Cards that cannot be in this hand."""
        return self.state.deal.seen - {*self.known, self.starter}

    @property
    def title(self) -> str:
        return whose(self.state) + ("" if self.claim is None else f", claimed as {self.claim}")

    @property
    def slots(self) -> tuple[Card | None, ...]:
        return *self.known, *[None] * (size_of_count(self.state) - len(self.known)), self.starter

    def counted(self, cards: Sequence[Card]) -> tuple[News, CountedHand, tuple[Key, ...]]:
        setup, crib = self.state.setup, crib_is_next(self.state)
        found = count(cards, crib=crib, flushes=setup[FLUSHES], five_card=setup[FIVE_CARD])
        worth = (
            plural(found.total, "point") if self.claim is None else verdict(self.claim, found.total)
        )
        return News(worth, self.title), counted_hand(found), self.keys(cards, found.total)

    def keys(self, cards: Sequence[Card], total: int) -> tuple[Key, ...]:
        """The keys that peg this count, once all of its cards are known."""

        def key(label: str, entry: Show | Crib, note: str = "", *, suggested: bool) -> Key:
            edit = add(entry) if self.at is None else swap(self.at, entry)
            return Key(label, edit + remove(*self.superseded), note, suggested)

        claimed = count_entry(self.state, cards=cards, claims=self.claim)
        marks = self.state.after(claimed).marks[len(self.state.marks) :]
        label = consequence(marks[-1])
        if stands_low(self.state.setup, self.claim, total):
            label = "The claim stands"
        if label is None and (self.claim is None or self.claim >= total):
            return (key(f"Peg {total}", claimed, suggested=True),)
        true_count = key(
            f"Peg {total}", count_entry(self.state, cards=cards), suggested=label is None
        )
        if label is None:
            return (true_count,)
        shares = (f"{self.state.seating[m.seat]} {m.points}" for m in marks if m.what != "missed")
        return (true_count, key(label, claimed, ", ".join(shares), suggested=True))


def challenge(game: Game, at: int) -> CountByCards | None:
    """A way to check the entry at this place, if it is a count that was taken on trust."""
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
        starter = starter or after.latest.deal.starter
        if isinstance(game.entries[later], TurnUp):
            superseded.append(later)
    return CountByCards(before, starter, at, entry.points, tuple(superseded))


def last_challenge(game: Game) -> CountByCards | None:
    return challenge(game, len(game.entries) - 1) if game.entries else None
