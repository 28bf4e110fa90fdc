"""The show: each hand and then the crib, taken on trust or counted from its cards."""

from collections.abc import Sequence

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.base.wording import capital, spoken
from companion.engine.state import Setup
from companion.games.cribbage.rules.count import (
    COUNTS_OF,
    HAND_SIZE,
    NINETEEN,
    as_meant,
    total,
    verdict,
)
from companion.games.cribbage.rules.deal import (
    CribbageState,
    check_unseen,
    hand_size,
    revealing,
    with_starter,
)
from companion.games.cribbage.rules.entries import Crib, Show
from companion.games.cribbage.rules.options import (
    FIVE_CARD,
    FLUSHES,
    LOW_CLAIM_STANDS,
    MUGGINS,
    OVERCLAIM_PENALTY,
)


def next_to_count(state: CribbageState) -> int:
    """Who counts next. The dealer counts last, and then again for the crib."""
    return state.dealer if crib_is_next(state) else order(state)[state.deal.shown]


def order(state: CribbageState) -> tuple[int, ...]:
    return state.seating.round_from(state.eldest)


def crib_is_next(state: CribbageState) -> bool:
    return state.deal.shown >= len(state.seating)


def whose(state: CribbageState) -> str:
    return f"{state.seating[next_to_count(state)]}'s {'crib' if crib_is_next(state) else 'hand'}"


def played_in(state: CribbageState) -> tuple[Card, ...]:
    """The cards of the next count that the play has already shown."""
    return () if crib_is_next(state) else state.deal.pegging.played_by(next_to_count(state))


def size_of_count(state: CribbageState) -> int:
    """How many cards the next count has, without the starter."""
    return HAND_SIZE if crib_is_next(state) else hand_size(state.setup)


def has_cards_left_over(state: CribbageState) -> bool:
    """Whether the play has shown only a part of the next hand, as it often does at five-card."""
    return state.setup[FIVE_CARD] and 0 < len(played_in(state)) < size_of_count(state)


def self_counting(state: CribbageState) -> bool:
    """Whether every card of the next count is known."""
    return len(played_in(state)) == size_of_count(state) and state.deal.starter is not None


def count_entry(
    state: CribbageState,
    points: int | None = None,
    cards: Sequence[Card] = (),
    claims: int | None = None,
) -> Show | Crib:
    """The entry for whichever count is next."""
    if crib_is_next(state):
        return Crib(points, tuple(cards), claims)
    return Show(next_to_count(state), points, tuple(cards), claims)


def show(state: CribbageState, entry: Show | Crib) -> CribbageState:
    seat, crib = next_to_count(state), crib_is_next(state)
    if isinstance(entry, Crib) != crib or (isinstance(entry, Show) and entry.seat != seat):
        raise Refused(f"{whose(state)} is counted next")
    what = "crib" if crib else "hand"
    if entry.points is None:
        state = _count_cards(state, entry, what)
    elif entry.points in COUNTS_OF[size_of_count(state)]:
        state = state.scoring(seat, entry.points, what)
    else:
        hint = ". If that means nothing, enter 0" if entry.points == NINETEEN else ""
        raise Refused(f"No {what} counts {entry.points}{hint}")
    state = state.with_deal(shown=state.deal.shown + 1)
    return state.next_deal() if crib else state


def _count_cards(state: CribbageState, entry: Show | Crib, what: str) -> CribbageState:
    seat, known, size = next_to_count(state), played_in(state), size_of_count(state)
    if len(entry.cards) not in (0, size, size + 1):
        wanted = f"{spoken(size)} cards, or {spoken(size + 1)} with the starter last"
        raise Refused(f"Give {wanted}, not {len(entry.cards)}")
    hand, starter = entry.cards[:size] or known, entry.cards[size:]
    if len(hand) < size:
        wanted = f"its {spoken(size)} cards, or its count"
        raise Refused(f"{whose(state)} was not played in: give {wanted}")
    if starter and starter[0] != state.deal.starter:
        state = with_starter(state, starter[0])
    if state.deal.starter is None:
        raise Refused("The starter is not known: enter it first")
    if entry.claims is not None and entry.claims < 0:
        raise Refused("A claim cannot be below 0")
    for card in known:
        if card not in hand:
            raise Refused(f"{state.seating[seat]} played {card.name}, so it is in the hand")
    new = [card for card in hand if card not in known]
    for card in hand:
        if hand.count(card) > 1:
            raise Refused(f"{capital(card.name)} is there twice")
        if card in new:
            check_unseen(state, card)

    worth = total([*hand, state.deal.starter], crib=what == "crib", flushes=state.setup[FLUSHES])
    said = f"{whose(state)} counts {worth}"
    claim = claim_of(entry, worth)
    if claim != worth:
        said += f". {verdict(claim, worth)}"
    state = state.calling(said).with_deal(shown_cards=state.deal.shown_cards | set(hand))
    if what == "hand":
        state = revealing(state, seat, new)
    return _peg_count(state, seat, what, worth, claim)


def claim_of(entry: Show | Crib, worth: int) -> int:
    """What was claimed for a hand of this worth. With no claim, the true count is taken."""
    return worth if entry.claims is None else as_meant(entry.claims, worth)


def stands_low(setup: Setup, claim: int | None, worth: int) -> bool:
    """Whether a claim is pegged although it is too low, and nobody has the points it missed."""
    is_low = claim is not None and claim < worth
    return is_low and setup[LOW_CLAIM_STANDS] and not setup[MUGGINS]


def _peg_count(state: CribbageState, seat: int, what: str, worth: int, claim: int) -> CribbageState:
    """Peg a count, with any muggins for a low claim or penalty for a high one."""
    opponent = state.seating.left(seat)
    if claim < worth and state.setup[MUGGINS]:
        return muggins(state.scoring(seat, claim, what, worth), opponent, worth - claim)
    if stands_low(state.setup, claim, worth):
        return state.scoring(seat, claim, what, worth)
    state = state.scoring(seat, worth, what)
    if claim > worth and state.setup[OVERCLAIM_PENALTY]:
        return state.scoring(opponent, claim - worth, "penalty")
    return state


def muggins(state: CribbageState, seat: int, points: int) -> CribbageState:
    """Peg points that an opponent missed.

    The standings charge them to the opponent who scored last, or else to the one on the right.
    """
    if state.over:
        return state
    side = state.seating.side
    scorers = (m.seat for m in state.last_marks if m.what in ("pegging", "hand", "crib"))
    opponents = (scorer for scorer in scorers if side(scorer) != side(seat))
    missed = state.noting(next(opponents, state.seating.right(seat)), "missed", points)
    return missed.scoring(seat, points, "muggins")
