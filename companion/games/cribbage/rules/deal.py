"""What is known of one deal of Cribbage."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from companion.base.cards import JACK, Card
from companion.base.errors import Refused
from companion.base.wording import capital
from companion.engine.state import Flag, Setup, State
from companion.games.cribbage.rules.count import cards_kept, value
from companion.games.cribbage.rules.options import FIVE_CARD
from companion.games.cribbage.rules.pegging import LIMIT, Pegging


@dataclass(frozen=True)
class CribbageDeal:
    starter: Card | None = None
    heels: bool = False
    pegging: Pegging = field(default_factory=Pegging)
    # Once points are pegged on trust or a card is missed, the running total is unknown.
    tapped: bool = False
    missed: bool = False
    shown: int = 0  # This many hands have been counted.
    shown_cards: frozenset[Card] = frozenset()

    @property
    def begun(self) -> bool:
        return bool(self.tapped or self.shown or self.pegging.played)

    @property
    def seen(self) -> frozenset[Card]:
        played = {play.card for play in self.pegging.played}
        return self.shown_cards | played | ({self.starter} if self.starter else set())


CribbageState = State[CribbageDeal]


def hand_size(setup: Setup) -> int:
    return cards_kept(five_card=setup[FIVE_CARD])


def check_unseen(state: CribbageState, card: Card) -> None:
    if card == state.deal.starter:
        raise Refused(f"{capital(card.name)} is the starter")
    if card in state.deal.seen:
        raise Refused(f"{capital(card.name)} has already been seen in this deal")


def with_starter(state: CribbageState, card: Card) -> CribbageState:
    if state.deal.starter:
        raise Refused(f"The starter is {state.deal.starter.name}")
    if state.deal.heels and card.rank != JACK:
        raise Refused("Heels were pegged, so the starter is a jack")
    check_unseen(state, card)
    return state.with_deal(starter=card)


def revealing(state: CribbageState, seat: int, cards: Sequence[Card]) -> CribbageState:
    """Flag each go that this player said when one of these cards would have fitted."""
    pegging, standing, flags = state.deal.pegging, [], []
    for go in pegging.goes:
        if go.seat == seat and (fits := [c for c in cards if go.at + value(c.rank) <= LIMIT]):
            reason = f"{state.seating[seat]} said go at {go.at}, while holding {fits[0].face}"
            flags.append(Flag("false-go", seat, reason))
        else:
            standing.append(go)
    if not flags:
        return state
    return state.flagging(tuple(flags)).with_deal(pegging=replace(pegging, goes=tuple(standing)))
