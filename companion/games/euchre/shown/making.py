"""The taps and questions that say who made trumps, and which."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from companion.base.cards import Card, Trumps
from companion.base.errors import Refused
from companion.engine.entries import Entry, Play, Trick, TurnUp
from companion.engine.game import Game
from companion.engine.log import LogEdit, add, rewrite, swap
from companion.games.euchre.rules.deal import EuchreState, orders_up_alone
from companion.games.euchre.rules.entries import MakeTrumps, NameTrumps
from companion.games.euchre.rules.options import is_three_handed, trumps_on_offer
from companion.present.presenter import if_allowed
from companion.present.tricks.edits import replaying
from companion.present.tricks.presenter import trump_keys, trumps_before
from companion.present.tricks.slips import TrickDraft
from companion.present.view import Deferred, Effect, Key, Question, seat_keys


@dataclass(frozen=True)
class EuchreDraft(TrickDraft):
    suit: Trumps | None = None  # The maker's presses have stepped round to this suit.
    suit_skipped: bool = False  # The players are scoring this hand without naming trumps.

    @property
    def cleared(self) -> Self:
        return replace(self, suit=None)


def asks_for_the_suit(state: EuchreState, draft: EuchreDraft) -> bool:
    deal = state.deal
    if deal.maker is None or deal.trump or deal.tricks.begun:
        return False
    return draft.by_cards or not draft.suit_skipped


def suit_is_wanted(state: EuchreState, draft: EuchreDraft) -> bool:
    """Whether the buttons choose the suit. They do so only when cards will need one."""
    return draft.by_cards and asks_for_the_suit(state, draft)


def make_by(state: EuchreState, seat: int, *, held: bool) -> MakeTrumps:
    """A held button goes alone, except among three, where it is only a slow press."""
    return MakeTrumps(seat, alone=held and not is_three_handed(state.setup))


def in_which_round(
    state: EuchreState, seat: int, effect: Callable[[bool], Effect], *, alone: bool = False
) -> Effect:
    """With no turned card on record, only the table knows if the maker is a Canadian loner.

    `effect` is told whether the maker goes alone.
    """
    if alone or not orders_up_alone(state, seat):
        return effect(alone)
    name = state.seating[seat]
    answers = (
        Key("Yes", effect(True), f"{name} goes alone", suggested=True),
        Key("No", effect(False), f"{name} named another suit"),
    )
    return Question(f"Did {name} order it up?", answers)


def naming_the_maker(game: Game, seat: int, *, held: bool = False) -> Effect:
    """A press or a tap on the maker. The suit may follow."""
    make = make_by(game.state, seat, held=held)
    if game.state.deal.turned:
        return add(make)
    return in_which_round(
        game.state, seat, lambda alone: add(MakeTrumps(seat, alone=alone)), alone=make.alone
    )


def changing_the_maker(game: Game, seat: int) -> Effect:
    state: EuchreState = game.state
    at = game.last_place(lambda entry: isinstance(entry, MakeTrumps))
    assert state.deal.maker is not None
    if state.deal.turned:
        return swap(at, MakeTrumps(seat, alone=state.deal.chose_alone))
    # A Canadian loner who was tapped by mistake does not hand the lone hand on.
    kept = state.deal.alone and not orders_up_alone(state, state.deal.maker)
    return in_which_round(
        state, seat, lambda alone: swap(at, MakeTrumps(seat, alone=alone)), alone=kept
    )


def _trump_keys(game: Game, effect: Callable[[Trumps], Effect | None]) -> tuple[Key, ...]:
    return trump_keys(trumps_on_offer(game.setup), effect)


def naming_trumps(game: Game, *then: Entry, on: Trumps | None = None) -> tuple[Key, ...]:
    def effect(suit: Trumps) -> LogEdit | None:
        return add(NameTrumps(suit), *then) if game.allows(add(NameTrumps(suit))) else None

    return trump_keys(trumps_on_offer(game.setup), effect, on or game.state.deal.trump)


def making_each_suit(game: Game, seat: int, *then: Entry, alone: bool = False) -> tuple[Key, ...]:
    return _trump_keys(
        game, lambda suit: if_allowed(game, add(MakeTrumps(seat, suit, alone), *then))
    )


def making(game: Game, seat: int) -> Effect:
    """A tap on the maker, when the cards that follow will need a suit."""
    state: EuchreState = game.state
    # If this player cannot be the maker, the rules refuse the entry and say why.
    if state.deal.can_be_ordered_up or not game.allows(add(MakeTrumps(seat))):
        return add(MakeTrumps(seat))

    def which_suit(alone: bool) -> Question:
        keys = making_each_suit(game, seat, alone=alone)
        return Question(f"Which suit did {state.seating[seat]} make?", keys)

    return which_suit(False) if state.deal.turned else in_which_round(state, seat, which_suit)


def card_before_the_bid(game: Game, card: Card) -> Question:
    """A second card has come with no maker. It is the lead, or the card that was really turned."""
    state: EuchreState = game.state
    if card == state.deal.turned:
        raise Refused(f"{card.face} has already been turned")

    def made_by(seat: int) -> Effect:
        if state.deal.can_be_ordered_up:
            return add(MakeTrumps(seat), Play(card))
        return trumps_before(card, making_each_suit(game, seat, Play(card)))

    at = game.last_place(lambda entry: isinstance(entry, TurnUp))
    edit = rewrite(game.entries, at, [TurnUp(card)])
    turned = Key(f"{card.face} is the turned card", edit, rare=True)
    if state.deal.benny_is_turned:
        return trumps_before(card, (*making_each_suit(game, state.dealer, Play(card)), turned))
    note = f"{card.face} is led once you have answered."
    return Question("Who made trumps?", (*seat_keys(state.seating, made_by), turned), note)


def bid_if_led(game: Game, at: int, card: Card) -> Question:
    """The card at this place was the lead and not the turned card, so ask what was made."""
    state: EuchreState = game.state.latest
    played = [entry for entry in game.entries[at:] if isinstance(entry, Play | Trick)]

    def suits(seat: int, alone: bool) -> Question:
        def effect(suit: Trumps) -> Deferred:
            entries = (MakeTrumps(seat, suit, alone), Play(card), *played)
            return Deferred(partial(replaying, game, at, entries))

        return Question("What are trumps?", _trump_keys(game, effect))

    def made_by(seat: int) -> Question:
        asked = in_which_round(state, seat, partial(suits, seat), alone=state.deal.chose_alone)
        assert isinstance(asked, Question)
        return asked

    # If the card was the Benny, the dealer was only taken to be the maker because of it.
    if state.deal.maker is not None and not state.deal.benny_is_turned:
        return made_by(state.deal.maker)
    return Question("Who made trumps?", seat_keys(state.seating, made_by))
