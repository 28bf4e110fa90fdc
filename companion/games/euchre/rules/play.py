"""The rules of Euchre: what each entry does, and the play of a hand."""

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.base.wording import capital, plural
from companion.engine.entries import Entry, Play, Trick, TurnUp
from companion.engine.tricks import Played, Tricks
from companion.games.euchre.rules.bidding import bid, check_in_deck, defend, name_trumps
from companion.games.euchre.rules.deal import EuchreState, is_a_maker, made_and_lost, order
from companion.games.euchre.rules.entries import (
    Defend,
    Down,
    Euchred,
    MadeIt,
    MakeTrumps,
    March,
    NameTrumps,
    Pass,
    Renege,
)
from companion.games.euchre.rules.options import ranking
from companion.games.euchre.rules.scoring import score

MAJORITY = 3


def certain_result(state: EuchreState) -> Entry | None:
    """The result, if the tricks still to play cannot change it."""
    deal = state.deal
    if deal.maker is None:
        return None
    made, lost = made_and_lost(state)
    if lost >= MAJORITY:
        return Euchred()
    if made >= MAJORITY and lost:
        return MadeIt()
    return March() if deal.tricks.finished else None


def apply(state: EuchreState, entry: Entry) -> EuchreState:
    match entry:
        case TurnUp() | Down() | Pass() | MakeTrumps():
            return bid(state, entry)
    if state.deal.maker is None:
        if isinstance(entry, Renege) and state.deal_number > 1:
            raise Refused("Nobody has made trumps yet, and the last hand is closed")
        raise Refused("Nobody has made trumps yet")
    match entry:
        case NameTrumps(suit):
            if state.deal.tricks.plays:
                raise Refused("Trumps cannot change once a card has been played")
            return name_trumps(state, suit)
        case Defend(seat):
            return defend(state, seat)
        case Play(card, by):
            return _play(state, card, by)
        case Trick(seat):
            _check_in_hand(state, seat)
            return _take(state, state.deal.tricks.given_to(seat))
        case Euchred() | MadeIt() | March():
            _check_result(state, entry)
            return score(state, entry)
        case Renege(seat):
            _check_in_hand(state, seat)
            return score(state, Euchred() if is_a_maker(state, seat) else March(), reneged=True)
    raise Refused("That is not part of Euchre")


def _play(state: EuchreState, card: Card | None, by: int | None) -> EuchreState:
    deal, seating = state.deal, state.seating
    if deal.trump is None:
        raise Refused("Trumps are not known: name the maker's suit first")
    if card:
        check_in_deck(state, card)
    ranks, seats = ranking(state.setup, deal.trump), order(state)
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
    result = certain_result(state) if tricks.finished else None
    return score(state, result) if result else state


def _check_result(state: EuchreState, result: Entry) -> None:
    made, lost = made_and_lost(state)
    if isinstance(result, Euchred):
        if made >= MAJORITY:
            raise Refused(f"The makers already have {made} tricks")
    elif lost >= (1 if isinstance(result, March) else MAJORITY):
        raise Refused(f"The defenders already have {plural(lost, 'trick')}")


def _check_in_hand(state: EuchreState, seat: int) -> None:
    if seat in state.deal.sitting_out:
        raise Refused(f"{state.seating[seat]} is sitting this hand out")
