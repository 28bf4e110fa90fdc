"""What is known of one deal of Cribbage."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from companion.cards import JACK, Card
from companion.cribbage.count import value
from companion.cribbage.pegging import LIMIT, Pegging
from companion.errors import Refused
from companion.state import Flag, State
from companion.wording import capital


@dataclass(frozen=True)
class Hand:
    starter: Card | None = None
    heels: bool = False
    pegging: Pegging = field(default_factory=Pegging)
    tapped: bool = False  # points were pegged on trust, so the count is unknown
    shown: int = 0  # hands counted so far
    shown_cards: frozenset[Card] = frozenset()

    @property
    def begun(self) -> bool:
        return bool(self.tapped or self.shown or self.pegging.played)

    @property
    def seen(self) -> frozenset[Card]:
        played = {play.card for play in self.pegging.played}
        return self.shown_cards | played | ({self.starter} if self.starter else set())


Now = State[Hand]


def check_unseen(state: Now, card: Card) -> None:
    if card == state.deal.starter:
        raise Refused(f"{capital(card.name)} is the starter")
    if card in state.deal.seen:
        raise Refused(f"{capital(card.name)} has already been seen in this deal")


def with_starter(state: Now, card: Card) -> Now:
    if state.deal.starter:
        raise Refused(f"The starter is {state.deal.starter.name}")
    if state.deal.heels and card.rank != JACK:
        raise Refused("Heels were pegged, so the starter is a jack")
    check_unseen(state, card)
    return state.with_deal(starter=card)


def revealing(state: Now, seat: int, cards: Sequence[Card]) -> Now:
    """Flag each go that these cards, held until now, prove false."""
    pegging, standing, flags = state.deal.pegging, [], []
    for go in pegging.goes:
        fits = [card for card in cards if go.seat == seat and go.at + value(card.rank) <= LIMIT]
        if fits:
            reason = f"{state.seating[seat]} said go at {go.at}, while holding {fits[0].face}"
            flags.append(Flag("false-go", seat, reason))
        else:
            standing.append(go)
    return state.flagging(tuple(flags)).with_deal(pegging=replace(pegging, goes=tuple(standing)))
