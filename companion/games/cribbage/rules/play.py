"""Cribbage: the starter and the play. The show has a file of its own."""

from companion.base.cards import JACK, Card
from companion.base.errors import Refused
from companion.engine.entries import Entry, Play, TurnUp
from companion.games.cribbage.rules.count import HIGHEST_COUNT
from companion.games.cribbage.rules.deal import (
    CribbageState,
    check_unseen,
    hand_size,
    revealing,
    with_starter,
)
from companion.games.cribbage.rules.entries import Crib, Go, Heels, Muggins, Peg, Show
from companion.games.cribbage.rules.options import FIVE_CARD, MUGGINS
from companion.games.cribbage.rules.pegging import ALWAYS_PLAYABLE, LIMIT, Laid, pegs
from companion.games.cribbage.rules.show import muggins, next_to_count, show

MOST_PEGGED = 15


def is_in(state: CribbageState, seat: int) -> bool:
    """Whether this player has a card to play, and has not said go in this series."""
    pegging = state.deal.pegging
    if seat in pegging.gone or (pegging.last_series and state.setup[FIVE_CARD]):
        return False
    return len(pegging.played_by(seat)) < hand_size(state.setup)


def player(state: CribbageState) -> int | None:
    """Who has the next card, if the cards entered are to be believed."""
    played, seating = state.deal.pegging.played, state.seating
    start = seating.left(played[-1].seat) if played else state.eldest
    for seat in seating.round_from(start):
        if is_in(state, seat):
            return seat
    return None


def play_is_over(state: CribbageState) -> bool:
    return state.deal.shown > 0 or player(state) is None


def turn(state: CribbageState) -> int | None:
    if play_is_over(state):
        return next_to_count(state)
    return None if state.deal.tapped else player(state)


def apply(state: CribbageState, entry: Entry) -> CribbageState:
    match entry:
        case TurnUp(card):
            on_time = not (state.deal.begun or state.deal.heels)
            state = with_starter(state, card)
            return _heels(state) if on_time and card.rank == JACK else state
        case Heels():
            _check_heels(state)
            return _heels(state)
        case Peg(seat, points):
            _check_not_showing(state)
            if not 1 <= points <= MOST_PEGGED:
                raise Refused(f"One card pegs 1 to {MOST_PEGGED}, not {points}")
            return state.with_deal(tapped=True).scoring(seat, points, "pegging")
        case Muggins():
            return _muggins(state, entry)
        case Play(card, by):
            return _play(state, card, by)
        case Go():
            # People say "go" after the very last card, whose point is already pegged.
            return state if player(state) is None and not state.deal.shown else _go(state)
        case Show() | Crib():
            return show(state, entry)
    raise Refused("That is not part of Cribbage")


def _muggins(state: CribbageState, entry: Muggins) -> CribbageState:
    if not state.setup[MUGGINS]:
        raise Refused("Muggins is not being played in this game")
    if not 1 <= entry.points <= HIGHEST_COUNT:
        raise Refused(f"Muggins is 1 to {HIGHEST_COUNT} points, not {entry.points}")
    if entry.on_the_crib and state.deal.shown <= len(state.seating):
        raise Refused("Muggins on the crib comes straight after the crib")
    state = muggins(state, entry.seat, entry.points)
    return state.next_deal() if entry.on_the_crib else state


def _check_heels(state: CribbageState) -> None:
    if state.deal.heels:
        raise Refused("Heels have already been pegged")
    if state.deal.begun:
        raise Refused("Heels are pegged before the play begins")
    if state.deal.starter:
        raise Refused(f"The starter is {state.deal.starter.name}, not a jack")


def _heels(state: CribbageState) -> CribbageState:
    state = state.calling(f"{state.seating[state.dealer]}: two for his heels")
    return state.with_deal(heels=True).scoring(state.dealer, 2, "heels")


def _check_not_showing(state: CribbageState) -> None:
    if state.deal.shown:
        raise Refused("The play is over: the show has begun")


def _on_turn(state: CribbageState) -> int:
    """Whose card or go is next. It refuses if the play is not being followed card by card."""
    _check_not_showing(state)
    if state.deal.tapped:
        why = "A card was missed" if state.deal.missed else "Points were tapped"
        raise Refused(f"{why} in this deal, so the count is not known")
    seat = player(state)
    if seat is None and state.setup[FIVE_CARD]:
        raise Refused("The play is over: five-card has one count only")
    if seat is None:
        raise Refused("Every card has been played")
    return seat


def _play(state: CribbageState, card: Card | None, by: int | None) -> CribbageState:
    seat = _on_turn(state)
    if card is None:
        return state.with_deal(tapped=True, missed=True)
    check_unseen(state, card)
    if by is not None:
        state, seat = _passed_to(state, by, card), by
        if state.over:
            return state
    if not state.deal.pegging.fits(card):
        total = state.deal.pegging.total
        raise Refused(f"{card.face} would take the count from {total} past {LIMIT}")
    state = revealing(state, seat, [card])
    pegging = state.deal.pegging.with_card(Laid(seat, card))
    points, call = pegs(pegging.cards)
    state = state.with_deal(pegging=pegging).calling(f"{state.seating[seat]}: {call}")
    return _end_series(state.scoring(seat, points, "pegging") if points else state)


def closed(state: CribbageState) -> CribbageState:
    """The state once everyone who is still in this series has said go."""
    while state.deal.pegging.total and not state.over:
        state = _go(state)
    return state


def last_goes(state: CribbageState) -> tuple[Go, ...]:
    """The goes that would end the play at five-card, if the total is high enough for them.

    No card follows them there, so the table's moving on to the show is the only sign of them.
    """
    deal = state.deal
    if not state.setup[FIVE_CARD] or deal.tapped or deal.shown or state.over:
        return ()
    seats = range(len(state.seating)) if deal.pegging.total > ALWAYS_PLAYABLE else ()
    return tuple(Go() for seat in seats if is_in(state, seat))


def _passed_to(state: CribbageState, seat: int, card: Card) -> CribbageState:
    """Say the goes that must have been spoken, if this seat laid this card next."""
    if not state.deal.pegging.fits(card):
        state = closed(state)
    while not state.over and (on_turn := _on_turn(state)) != seat:
        pegging = state.deal.pegging
        if pegging.total <= ALWAYS_PLAYABLE or not is_in(state, seat):
            raise Refused(f"It is {state.seating[on_turn]}'s turn")
        state = _go(state)
    return state


def _go(state: CribbageState) -> CribbageState:
    seat, pegging = _on_turn(state), state.deal.pegging
    if pegging.total <= ALWAYS_PLAYABLE:
        raise Refused(f"Any card can be played at a count of {pegging.total}")
    state = state.with_deal(pegging=pegging.with_go(seat))
    return _end_series(state.calling(f"{state.seating[seat]}: go"))


def _end_series(state: CribbageState) -> CribbageState:
    """If nobody can add to the total, peg any point for last card and start a fresh series."""
    pegging = state.deal.pegging
    if state.over or (pegging.total < LIMIT and player(state) is not None):
        return state
    if pegging.total < LIMIT:
        last = pegging.played[-1].seat
        state = state.scoring(last, 1, "pegging")
        state = state.calling(f"{state.call}. One to {state.seating[last]} for last card")
    return state.with_deal(pegging=pegging.fresh_series())
