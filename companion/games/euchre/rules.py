"""Euchre: making trumps, the play of a hand, and what it scores."""

from dataclasses import dataclass, field

from companion.base.cards import Card, Suit
from companion.base.errors import Refused
from companion.base.wording import capital, plural
from companion.engine.entries import Entry, Play, Trick, Trump, TurnUp
from companion.engine.state import Setup, State
from companion.engine.tricks import Played, Tricks
from companion.games.euchre.entries import (
    Defend,
    Down,
    Euchred,
    MadeIt,
    MakeTrumps,
    March,
    Pass,
    Renege,
)
from companion.games.euchre.options import DEFEND_ALONE, LONE_LEAD, LONER_EUCHRED, STICK_THE_DEALER
from companion.games.euchre.ranking import DECK, ranking

MAJORITY = 3


@dataclass(frozen=True)
class EuchreDeal:
    turned: Card | None = None
    down: bool = False
    maker: int | None = None
    trump: Suit | None = None
    alone: bool = False
    lone_defender: int | None = None
    tricks: Tricks = field(default_factory=Tricks)

    @property
    def sitting_out(self) -> set[int]:
        loners = (self.maker if self.alone else None, self.lone_defender)
        return {partner(seat) for seat in loners if seat is not None}

    def tricks_of(self, seat: int) -> int:
        """Tricks taken by this seat's side."""
        return self.tricks.won_by((seat, partner(seat)))


EuchreState = State[EuchreDeal]


def partner(seat: int) -> int:
    return (seat + 2) % 4


def makers_points(*, march: bool, alone: bool) -> int:
    """What the makers score for taking three tricks or more."""
    if not march:
        return 1
    return 4 if alone else 2


def euchre_points(setup: Setup, *, alone: bool, defended_alone: bool = False) -> int:
    """What the defenders score for holding the makers under three."""
    if defended_alone:
        return 4
    return setup[LONER_EUCHRED] if alone else 2


def order(state: EuchreState) -> tuple[int, ...]:
    """The seats that are in the hand, starting with the first leader."""
    deal, first = state.deal, state.eldest
    if deal.maker is not None and deal.alone and state.setup[LONE_LEAD] == "maker":
        first = state.seating.left(deal.maker)
    return tuple(seat for seat in state.seating.round_from(first) if seat not in deal.sitting_out)


def turn(state: EuchreState) -> int | None:
    return None if state.deal.maker is None else state.deal.tricks.turn(order(state))


def certain_result(state: EuchreState) -> Entry | None:
    """The result, if the tricks still to play cannot change it."""
    deal = state.deal
    if deal.maker is None:
        return None
    made, lost = deal.tricks_of(deal.maker), deal.tricks_of(state.seating.left(deal.maker))
    if lost >= MAJORITY:
        return Euchred()
    if made >= MAJORITY and lost:
        return MadeIt()
    return March() if deal.tricks.finished else None


def apply(state: EuchreState, entry: Entry) -> EuchreState:
    match entry:
        case TurnUp() | Down() | Pass() | MakeTrumps():
            return _bid(state, entry)
    if state.deal.maker is None:
        late = isinstance(entry, Renege) and state.deal_number > 1
        raise Refused("Nobody has made trumps yet" + ", and the last hand is closed" * late)
    match entry:
        case Trump(suit):
            if state.deal.tricks.plays:
                raise Refused("Trumps cannot change once a card has been played")
            return _name_trumps(state, suit)
        case Defend(seat):
            return _defend(state, seat)
        case Play(card, by):
            return _play(state, card, by)
        case Trick(seat):
            _check_in_hand(state, seat)
            return _take(state, state.deal.tricks.given_to(seat))
        case Euchred() | MadeIt() | March():
            _check_result(state, state.deal.maker, entry)
            return _score(state, entry)
        case Renege(seat):
            _check_in_hand(state, seat)
            by_makers = state.deal.maker in (seat, partner(seat))
            return _score(state, Euchred() if by_makers else March(), reneged=True)
    raise Refused("That is not part of Euchre")


def _bid(state: EuchreState, entry: TurnUp | Down | Pass | MakeTrumps) -> EuchreState:
    deal = state.deal
    if deal.maker is not None:
        raise Refused(f"{state.seating[deal.maker]} has already made trumps")
    match entry:
        case TurnUp(card):
            if deal.turned:
                raise Refused(f"{deal.turned.face} has already been turned")
            _check_in_deck(card)
            return state.with_deal(turned=card)
        case Down():
            if not deal.turned:
                raise Refused("No card has been turned")
            if deal.down:
                raise Refused(f"{deal.turned.face} has already been turned down")
            return state.with_deal(down=True)
        case Pass():
            if state.setup[STICK_THE_DEALER]:
                raise Refused(
                    f"The dealer is stuck: {state.seating[state.dealer]} must name trumps"
                )
            return state.next_deal()
        case MakeTrumps(seat, suit, alone):
            state = state.with_deal(maker=seat, alone=alone)
            suit = suit or (deal.turned.suit if deal.turned and not deal.down else None)
            return _name_trumps(state, suit) if suit else state


def _name_trumps(state: EuchreState, suit: Suit) -> EuchreState:
    turned = state.deal.turned
    if turned and state.deal.down and suit is turned.suit:
        raise Refused(f"{suit.word.capitalize()} were turned down, and cannot be trumps")
    return state.with_deal(trump=suit, down=bool(turned and suit is not turned.suit))


def _defend(state: EuchreState, seat: int) -> EuchreState:
    deal = state.deal
    if not state.setup[DEFEND_ALONE]:
        raise Refused("Defending alone is not allowed in this game")
    if not deal.alone:
        raise Refused("Only a lone maker can be faced alone")
    if deal.maker in (seat, partner(seat)):
        raise Refused(f"{state.seating[seat]} is on the makers' side")
    if deal.lone_defender is not None:
        raise Refused(f"{state.seating[deal.lone_defender]} is already defending alone")
    if deal.tricks.begun:
        raise Refused("It is too late to defend alone: play has begun")
    return state.with_deal(lone_defender=seat)


def _play(state: EuchreState, card: Card | None, by: int | None) -> EuchreState:
    deal, seating = state.deal, state.seating
    if deal.trump is None:
        raise Refused("Trumps are not known: name the maker's suit first")
    if card:
        _check_in_deck(card)
    ranks, seats = ranking(deal.trump), order(state)
    play = Played(deal.tricks.player(by, seats, seating), card)
    tricks = deal.tricks.after(play, len(seats), ranks)
    if card and card == deal.turned and deal.down:
        raise Refused(f"{capital(card.name)} was turned down")
    if card and card == deal.turned and play.seat != state.dealer:
        raise Refused(f"Only the dealer, {seating[state.dealer]}, can hold {card.name}")
    state = state.flagging(tuple(deal.tricks.reneges(play, ranks, seating)))
    if not tricks.table:
        state = state.calling(f"{seating[tricks.taken[-1].seat]}: {tricks.taken[-1].reason}")
    return _take(state, tricks)


def _take(state: EuchreState, tricks: Tricks) -> EuchreState:
    state = state.with_deal(tricks=tricks)
    result = certain_result(state)
    return _score(state, result) if result and tricks.finished else state


def _score(state: EuchreState, result: Entry, *, reneged: bool = False) -> EuchreState:
    deal, maker = state.deal, state.deal.maker
    assert maker is not None
    scored = state.noting(maker, "make")
    if deal.alone:
        scored = scored.noting(maker, "loner")
    if isinstance(result, Euchred):
        defended_alone = deal.lone_defender is not None
        points = euchre_points(state.setup, alone=deal.alone, defended_alone=defended_alone)
        scored = scored.noting(maker, "euchred")
        scored = scored.scoring(state.seating.left(maker), points, "euchre")
    else:
        march = isinstance(result, March)
        points = makers_points(march=march, alone=deal.alone)
        scored = scored.scoring(maker, points, "march" if march and not reneged else "made")
    # A renege that is called next must replace this score, so it starts from before the score.
    return scored.next_deal(ended=state)


def _check_result(state: EuchreState, maker: int, result: Entry) -> None:
    made, lost = (state.deal.tricks_of(seat) for seat in (maker, state.seating.left(maker)))
    if isinstance(result, Euchred):
        if made >= MAJORITY:
            raise Refused(f"The makers already have {made} tricks")
    elif lost >= (1 if isinstance(result, March) else MAJORITY):
        raise Refused(f"The defenders already have {plural(lost, 'trick')}")


def _check_in_deck(card: Card) -> None:
    if card not in DECK:
        raise Refused(f"{capital(card.name)} is not in a Euchre deck")


def _check_in_hand(state: EuchreState, seat: int) -> None:
    if seat in state.deal.sitting_out:
        raise Refused(f"{state.seating[seat]} is sitting this hand out")
