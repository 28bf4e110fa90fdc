"""The rules for making trumps, and for going or defending alone."""

from dataclasses import replace

from companion.base.cards import Card, Trumps
from companion.base.errors import Refused
from companion.base.wording import capital
from companion.engine.entries import TurnUp
from companion.games.euchre.rules.deal import EuchreState, is_a_maker, orders_up_alone
from companion.games.euchre.rules.entries import Down, MakeTrumps, Pass
from companion.games.euchre.rules.options import (
    DEFEND_ALONE,
    STICK_THE_DEALER,
    hands_in_a_game,
    is_three_handed,
    trumps_on_offer,
)

_NOBODY_SITS_OUT = "With three players everyone plays for themselves, so nobody goes alone"


def bid(state: EuchreState, entry: TurnUp | Down | Pass | MakeTrumps) -> EuchreState:
    deal = state.deal
    if deal.maker is not None:
        raise Refused(f"{state.seating[deal.maker]} has already made trumps")
    if isinstance(entry, TurnUp):
        if deal.turned:
            raise Refused(f"{deal.turned.face} has already been turned")
        check_in_deck(state, entry.card)
        return state.with_deal(turned=entry.card)
    if deal.benny_is_turned and not (isinstance(entry, MakeTrumps) and entry.seat == state.dealer):
        raise Refused(f"The Benny is turned: {state.seating[state.dealer]} must name trumps")
    match entry:
        case Down():
            if not deal.turned:
                raise Refused("No card has been turned")
            if deal.down:
                raise Refused(f"{deal.turned.face} has already been turned down")
            return state.with_deal(down=True)
        case Pass():
            return _pass_out(state)
        case MakeTrumps(seat, suit, alone):
            if alone and is_three_handed(state.setup):
                raise Refused(_NOBODY_SITS_OUT)
            state = state.with_deal(maker=seat, chose_alone=alone)
            suit = suit or (deal.turned.suit if deal.turned and not deal.down else None)
            return name_trumps(state, suit) if suit else state


def _pass_out(state: EuchreState) -> EuchreState:
    if state.setup[STICK_THE_DEALER]:
        raise Refused(f"The dealer is stuck: {state.seating[state.dealer]} must name trumps")
    dealt = state.next_deal()
    return replace(dealt, dealer=state.dealer) if hands_in_a_game(state.setup) else dealt


def name_trumps(state: EuchreState, trumps: Trumps) -> EuchreState:
    deal = state.deal
    assert deal.maker is not None
    if trumps not in trumps_on_offer(state.setup):
        raise Refused("No trumps cannot be named in this game")
    turned_suit = deal.turned.suit if deal.turned else None
    ordered_up = trumps is turned_suit
    if ordered_up and deal.down:
        raise Refused(f"{trumps.word.capitalize()} were turned down, and cannot be trumps")
    forced_alone = ordered_up and orders_up_alone(state, deal.maker)
    return state.with_deal(
        trump=trumps,
        down=bool(turned_suit) and not ordered_up,
        forced_alone=forced_alone,
        lone_defender=deal.lone_defender if forced_alone or deal.chose_alone else None,
    )


def defend(state: EuchreState, seat: int) -> EuchreState:
    deal = state.deal
    if is_three_handed(state.setup):
        raise Refused(_NOBODY_SITS_OUT)
    if not state.setup[DEFEND_ALONE]:
        raise Refused("Defending alone is not allowed in this game")
    if not deal.alone:
        raise Refused("Only a lone maker can be faced alone")
    if is_a_maker(state, seat):
        raise Refused(f"{state.seating[seat]} is on the makers' side")
    if deal.lone_defender is not None:
        raise Refused(f"{state.seating[deal.lone_defender]} is already defending alone")
    if deal.tricks.begun:
        raise Refused("It is too late to defend alone: play has begun")
    return state.with_deal(lone_defender=seat)


def check_in_deck(state: EuchreState, card: Card) -> None:
    if card not in (deck := state.setup.deck):
        raise Refused(f"{capital(card.name)} is not in a Euchre deck of {len(deck)}")
