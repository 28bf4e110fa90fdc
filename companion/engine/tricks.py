"""The tricks of one deal: whose turn it is, who took each, and who turns out to have reneged."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.base.seating import Seating
from companion.base.wording import capital
from companion.engine.ranking import Ranking
from companion.engine.state import Flag

TRICKS_PER_DEAL = 5


class Played(NamedTuple):
    seat: int
    card: Card | None  # It is None if nobody entered the card.


def known(plays: Iterable[Played]) -> list[Card]:
    return [play.card for play in plays if play.card]


def has_missed_card(plays: Iterable[Played]) -> bool:
    return None in [play.card for play in plays]


class Taken(NamedTuple):
    """A trick, and the seat that took it."""

    seat: int
    plays: tuple[Played, ...]  # A trick that was given by a tap may have only some, or none.
    # This says why the winning card won. It is empty if the trick was awarded by a tap.
    reason: str = ""

    def choice_of(self, seat: int) -> tuple[Card | None, list[Card]]:
        """A seat's card and the cards before it. After a missed card, nothing is certain."""
        table: list[Card] = []
        for by, card in self.plays:
            if by == seat or card is None:
                return card, table
            table.append(card)
        return None, table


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
        return sum((trick.plays for trick in self.taken), ()) + self.table

    def won_by(self, seats: Sequence[int]) -> int:
        return sum(trick.seat in seats for trick in self.taken)

    def waiting(self, order: Sequence[int]) -> list[int]:
        """Who has yet to play to this trick, in turn. `order` starts with the first leader."""
        leader = self.table[0].seat if self.table else self.taken[-1].seat if self.taken else None
        start = 0 if leader is None else order.index(leader)
        done = {play.seat for play in self.table}
        return [seat for seat in (*order[start:], *order[:start]) if seat not in done]

    def turn(self, order: Sequence[int]) -> int | None:
        """Nobody is on turn while a full trick waits to be given, because a card was missed."""
        return next(iter(self.waiting(order)), None)

    def player(self, by: int | None, order: Sequence[int], seating: Seating) -> int:
        """Return the seat that plays the next card: `by` if given, or else the next in turn."""
        waiting = self.waiting(order)
        if not waiting:
            raise Refused(
                f"A card of trick {len(self.taken) + 1} was missed: say who took it first"
            )
        if by is not None and by not in waiting:
            why = "has played to this trick" if by in order else "is sitting this hand out"
            raise Refused(f"{seating[by]} {why}")
        return waiting[0] if by is None else by

    def given_to(self, seat: int) -> Tricks:
        return Tricks((*self.taken, Taken(seat, self.table)))

    def after(self, play: Played, players: int, ranking: Ranking) -> Tricks:
        if play.card and play.card in [card for _, card in self.plays]:
            raise Refused(f"{capital(play.card.name)} has already been played")
        table = (*self.table, play)
        if len(table) < players or has_missed_card(table):
            return Tricks(self.taken, table)
        return Tricks((*self.taken, winning(table, ranking)))

    def reneges(self, play: Played, ranking: Ranking, seating: Seating) -> Iterator[Flag]:
        """Flag each earlier card of this player's that the new card proves to be a renege.

        A renege is a card played against the rules for following suit. One that another of the
        player's cards has already proved is not flagged again. A trick with a missed card proves
        nothing.
        """
        if play.card is None or has_missed_card(self.table):
            return
        # The loop goes from the latest trick to the first. This list gathers the cards that the
        # player played to later tricks, and so must still have held at the current one.
        held: list[Card] = []
        for number in range(len(self.taken), 0, -1):
            card, table = self.taken[number - 1].choice_of(play.seat)
            if card is None:
                continue
            if (
                table
                and ranking.forbids(card, play.card, table)
                and not has_missed_card(self.taken[number - 1].plays)
                and not any(ranking.forbids(card, other, table) for other in held)
            ):
                follows = ranking.suit_of(play.card) is ranking.suit_of(table[0])
                trump = next((c for c in table[1:] if c in ranking.trumps and not follows), None)
                why = (
                    f"after {trump.face} had trumped" if trump else f"to a lead of {table[0].face}"
                )
                reason = (
                    f"{seating[play.seat]} played {card.face} on trick {number}, "
                    f"{why}, while holding {play.card.face}"
                )
                yield Flag("renege", play.seat, reason, number - 1)
            held.append(card)


def winning(table: tuple[Played, ...], ranking: Ranking) -> Taken:
    """The trick as it would be taken if it ended now, by the cards that are known."""
    verdict = ranking.verdict(known(table))
    return Taken(
        next(play.seat for play in table if play.card == verdict.card), table, verdict.reason
    )
