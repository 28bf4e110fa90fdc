"""What Twenty-Five and Euchre share: who wins a trick, and who turns out to have reneged."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.cards import Card, Suit
from companion.errors import Refused
from companion.seating import Seating
from companion.state import Flag
from companion.wording import capital

TRICKS_PER_DEAL = 5


class Played(NamedTuple):
    seat: int
    card: Card


@dataclass(frozen=True, eq=False)
class Ranking:
    """The order of the cards under one trump suit. Players follow suit if they can."""

    rules: str  # shown wherever the ranking is, if the game has more than one
    trump: Suit
    trumps: tuple[Card, ...]  # high to low
    plain: Mapping[Suit, tuple[Card, ...]]
    titles: Mapping[Card, str]

    def suit_of(self, card: Card) -> Suit:
        return self.trump if card in self.trumps else card.suit

    def title(self, card: Card) -> str:
        usual = f"the {card.rank_word} of trumps" if card.suit is self.trump else card.name
        return self.titles.get(card, usual)

    def contenders(self, cards: Sequence[Card]) -> list[Card]:
        """The cards that could take this trick, best first."""
        order = self.trumps + self.plain.get(self.suit_of(cards[0]), ())
        return [card for card in order if card in cards]

    def verdict(self, cards: Sequence[Card]) -> tuple[Card, str]:
        """The winning card, and why it wins. The first card is the lead."""
        best, *beaten = self.contenders(cards)
        if len(cards) == 1:
            return best, f"{self.title(best)} is led"
        if beaten and self.suit_of(beaten[0]) is self.suit_of(best):
            return best, f"{self.title(best)} beats {self.title(beaten[0])}"
        if best in self.trumps:
            return best, f"{self.titles.get(best, best.name)} is the only trump"
        return best, f"{best.name} is neither followed nor trumped"

    def forbids(self, card: Card, held: Card, table: Sequence[Card]) -> bool:
        """Whether holding `held` makes it illegal to add `card` to the cards on the table."""
        led = self.suit_of(table[0])
        return self.suit_of(held) is led and self.suit_of(card) is not led

    def playable(self, hand: Sequence[Card], table: Sequence[Card]) -> list[Card]:
        return [c for c in hand if not (table and any(self.forbids(c, h, table) for h in hand))]


class Taken(NamedTuple):
    seat: int
    plays: tuple[Played, ...]  # those that were entered
    reason: str = ""  # empty if the trick was given by a tap


@dataclass(frozen=True)
class Tricks:
    taken: tuple[Taken, ...] = ()
    table: tuple[Played, ...] = ()

    @property
    def begun(self) -> bool:
        return bool(self.taken or self.table)

    @property
    def finished(self) -> bool:
        return len(self.taken) == TRICKS_PER_DEAL

    @property
    def plays(self) -> tuple[Played, ...]:
        return (*(play for trick in self.taken for play in trick.plays), *self.table)

    def won_by(self, seats: Sequence[int]) -> int:
        return sum(trick.seat in seats for trick in self.taken)

    def waiting(self, order: Sequence[int]) -> list[int]:
        """Who has yet to play to this trick, in turn. `order` starts with the first leader."""
        leader = self.table[0].seat if self.table else self.taken[-1].seat if self.taken else None
        start = 0 if leader is None else order.index(leader)
        done = {play.seat for play in self.table}
        return [seat for seat in (*order[start:], *order[:start]) if seat not in done]

    def player(self, by: int | None, order: Sequence[int], seating: Seating) -> int:
        """Whose the next card is."""
        waiting = self.waiting(order)
        if by is not None and by not in waiting:
            why = "has played to this trick" if by in order else "is sitting this hand out"
            raise Refused(f"{seating[by]} {why}")
        return waiting[0] if by is None else by

    def given_to(self, seat: int) -> Tricks:
        return Tricks((*self.taken, Taken(seat, self.table)))

    def after(self, play: Played, players: int, ranking: Ranking) -> Tricks:
        if any(earlier.card == play.card for earlier in self.plays):
            raise Refused(f"{capital(play.card.name)} has already been played")
        table = (*self.table, play)
        if len(table) < players:
            return Tricks(self.taken, table)
        return Tricks((*self.taken, winning(table, ranking)))

    def reneges(self, play: Played, ranking: Ranking, seating: Seating) -> Iterator[Flag]:
        """The player's earlier cards that this one is the first to prove illegal."""
        held: list[Card] = []  # what they are known to have held at the trick in question
        for number, trick in reversed(list(enumerate(self.taken, 1))):
            seats, cards = [p.seat for p in trick.plays], [p.card for p in trick.plays]
            if play.seat not in seats:
                continue
            place = seats.index(play.seat)
            card, table = cards[place], cards[:place]
            if (
                table
                and ranking.forbids(card, play.card, table)
                and not any(ranking.forbids(card, other, table) for other in held)
            ):
                reason = (
                    f"{seating[play.seat]} played {card.face} on trick {number}, "
                    f"to a lead of {table[0].face}, while holding {play.card.face}"
                )
                yield Flag("renege", play.seat, reason)
            held.append(card)


def winning(table: tuple[Played, ...], ranking: Ranking) -> Taken:
    """The trick as it would be taken if it ended now."""
    best, reason = ranking.verdict([play.card for play in table])
    return Taken(next(play.seat for play in table if play.card == best), table, reason)
