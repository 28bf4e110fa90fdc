"""Cribbage under a camera: whose each card of the play is, and the hands laid out for the show."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from companion.base.cards import Card
from companion.base.sightings import Sighting
from companion.engine.entries import Play, TurnUp
from companion.engine.game import Game
from companion.engine.log import add
from companion.games.cribbage.rules.deal import CribbageState, hand_size
from companion.games.cribbage.rules.pegging import ALWAYS_PLAYABLE
from companion.games.cribbage.rules.play import is_in, last_goes, player
from companion.games.cribbage.rules.show import (
    count_entry,
    crib_is_next,
    next_to_count,
    played_in,
    self_counting,
    size_of_count,
    whose,
)
from companion.games.cribbage.shown import slips
from companion.games.cribbage.shown.keys import CribbageDraft
from companion.present.presenter import AT_ONCE, CARD_WAS_MISSED, GATHERED, Lay
from companion.present.view import Deferred, Effect, Ignored, Key, Question

_BESIDE = 1.8  # Each card of a hand lies within this many card lengths of another.


def in_the_play(game: Game, draft: CribbageDraft, lay: Lay) -> Effect:
    state: CribbageState = game.state
    card, deal = lay.card, state.deal
    if card in deal.seen:
        return draft
    if slips.awaits_missed_card(game):
        return slips.supplying(game, card)
    if _is_late(game, lay):
        return slips.before_the_last(game, Play(card, lay.seat))
    if deal.tapped or draft.in_show(state):
        return draft
    if not deal.begun and game.allows(add(TurnUp(card))):
        if lay.is_among(state.just_ended.deal.seen if state.just_ended else ()):
            return replace(draft, ignored=Ignored(card, GATHERED))
        return add(TurnUp(card))
    if last_goes(state) and not deal.pegging.fits(card):
        return add(*last_goes(state))  # It is left over, and is being laid out for the show.
    if is_in_a_hand(state, lay):
        asked = slips.whose_was_missed(game, flagged=False)
        return replace(asked, note=f"{card.face} is in a hand, but was not seen in the play.")
    return _next_card(game, lay)


def _is_late(game: Game, lay: Lay) -> bool:
    """Whether this card was under a hand when the next was seen, so that a go was taken as said."""
    last = game.entries[-1] if game.entries else None
    if lay.seat is None or lay.quiet >= AT_ONCE or not (isinstance(last, Play) and last.card):
        return False
    before: CribbageState = game.states[-2]
    pegging, turn = before.deal.pegging, player(before)
    if turn is None or last.by is None or not is_in(before, lay.seat):
        return False
    order = before.seating.round_from(turn)
    was_passed = order.index(lay.seat) < order.index(last.by) or not pegging.fits(last.card)
    return was_passed and pegging.fits(lay.card) and lay.on_table.issuperset(pegging.cards)


def is_in_a_hand(state: CribbageState, lay: Lay) -> bool:
    """Whether a card is being laid out along with others that have been played."""
    return len(lay.beside & {play.card for play in state.deal.pegging.played}) > 1


def _next_card(game: Game, lay: Lay) -> Effect:
    state: CribbageState = game.state
    card, seat, pegging = lay.card, lay.seat, state.deal.pegging
    usual, missed = add(slips.laying(state, card)), add(Play(None))
    if pegging.fits(card) and len(pegging.cards) > 1 and lay.gone.issuperset(pegging.cards):
        return missed  # The series has been turned down, so a card that was not seen has ended it.
    # At a high total the player is named, so that nobody is asked whether a go was said.
    is_usual = seat == player(state) and pegging.total <= ALWAYS_PLAYABLE
    if seat is None or is_usual or len(pegging.played_by(seat)) == hand_size(state.setup):
        return usual
    if game.allows(after_a_go := add(Play(card, seat))):
        return after_a_go
    if goes := tuple(slips.goes_that_explain(game, lambda mended: player(mended) == seat)):
        note = f"{card.face} seems to be {state.seating[seat]}'s, and it is not their turn."
        answers = (*goes, Key(CARD_WAS_MISSED, missed), Key("Neither", usual, rare=True))
        return Question("Was a go said, or a card missed?", answers, note)
    if pegging.played or state.deal.starter is None:
        return missed
    leader = state.seating[state.eldest]
    answers = (
        Key(f"{leader}'s lead", missed, suggested=True),
        Key("The starter", Deferred(partial(slips.starter_was_led, game)), rare=True),
        Key(f"None: {leader} led {card.face}", usual, rare=True),
    )
    note = f"{card.face} seems to be {state.seating[seat]}'s, and {leader} leads."
    return Question("Which card was missed?", answers, note)


def in_the_show(
    game: Game,
    draft: CribbageDraft,
    seats: Mapping[Sighting, int | None],
    on_table: frozenset[Card],
) -> Effect | None:
    state: CribbageState = game.state
    # The play has made sure of a hand's cards, so a doubtful sight of one is sign enough.
    laid = {each.card for each in seats if each.sure or each.card in state.deal.seen}
    if not draft.in_show(state):
        # At five-card, no card follows the last go. The first hand is the only sign of it.
        first = state.deal.pegging.played_by(state.eldest)
        is_laid_out = len(first) == hand_size(state.setup) and laid.issuperset(first)
        if not (goes := last_goes(state)):
            return None
        return add(*goes) if is_laid_out else draft
    if draft.by_number:
        return draft
    if state.deal.starter is None:
        # Once a whole hand is known, the next card that is picked is the starter.
        return replace(draft, supplying=len(played_in(state)) == size_of_count(state))
    known, new = played_in(state), [each for each in seats if each.card in laid - state.deal.seen]
    if self_counting(state):
        return _anothers_card(game, draft, seats) or _played_hand(
            state, draft, laid - state.deal.shown_cards, on_table
        )
    if not crib_is_next(state):
        new = [each for each in new if seats[each] in (None, next_to_count(state))]
        if known and laid.isdisjoint(known) and all(seats[each] is None for each in new):
            return draft  # Nothing says that these are this player's.
    cards = tuple(dict.fromkeys((*draft.cards, *(each.card for each in new))))
    wanted = size_of_count(state) - len(known)
    if len(cards) == wanted and len(_rows([*new, *(s for s in seats if s.card in known)])) <= 1:
        return add(count_entry(state, cards=(*known, *cards), claims=draft.points or None))
    if len(cards) >= wanted:
        return _doubting(draft, cards[-1], "is one too many, or lies apart from the rest")
    return replace(draft, cards=cards, supplying=True, ignored=None) if new else draft


def _anothers_card(
    game: Game, draft: CribbageDraft, seats: Mapping[Sighting, int | None]
) -> Effect | None:
    """What to do if the hand that is laid out has a card that the play gave to another player."""
    state: CribbageState = game.state
    seat, hand = next_to_count(state), set(played_in(state))
    owners = {card: by for by, card in state.deal.pegging.played}
    unshown = owners.keys() - state.deal.shown_cards
    rows = _rows([s for s, by in seats.items() if by in (None, seat) and s.card in unshown])
    cards = max(rows, key=lambda row: len(row & hand), default=set())
    if not (len(cards) == len(hand) and 1 < len(cards & hand) < len(hand)):
        return None
    card = min(cards - hand)
    why = f"was entered as {state.seating[owners[card]]}'s"
    goes = slips.goes_that_explain(game, lambda mended: set(played_in(mended)) == cards)
    if not (answers := tuple(goes)):
        return _doubting(draft, card, f"is in this hand, but {why}")
    return Question("Was a go said?", answers, f"{card.face} is in {whose(state)}, but {why}.")


def _played_hand(
    state: CribbageState, draft: CribbageDraft, laid: set[Card], on_table: frozenset[Card]
) -> Effect:
    """The play has shown this hand, so seeing it says when to count, and checks the cards."""
    hand = set(played_in(state))
    hidden, strangers = hand - on_table - laid, laid - state.deal.seen
    is_begun = len(laid & hand) > 1
    if is_begun and len(hidden) == len(strangers) == 1:
        why = f"was not played, and {hidden.pop().face} was"
        return _doubting(draft, strangers.pop(), why)
    has_moved_on = len(laid - hand) >= hand_size(state.setup)
    if (is_begun and not hidden) or has_moved_on:
        return add(count_entry(state, claims=draft.points or None))
    return draft


def _doubting(draft: CribbageDraft, card: Card, why: str) -> CribbageDraft:
    """The last count is put away, because it has no room for a remark."""
    return replace(draft, ignored=Ignored(card, why, can_be_entered=False), ruling_due=False)


def _rows(cards: Sequence[Sighting]) -> list[set[Card]]:
    """The cards in groups that lie side by side."""
    rows, apart = [], list(cards)
    while apart:
        row = [apart.pop()]
        for each in row:
            row += [other for other in apart if abs(other.place - each.place) <= _BESIDE]
            apart = [other for other in apart if other not in row]
        rows.append({each.card for each in row})
    return rows
