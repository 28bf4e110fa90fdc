"""Euchre at the table: the maker, the suit, and then the result or the tricks."""

from dataclasses import dataclass, replace
from typing import Self

from companion.base.cards import Card, Suit
from companion.base.errors import Refused
from companion.base.wording import plural
from companion.engine.entries import Play, Trick, Trump, TurnUp
from companion.engine.game import Game
from companion.engine.log import add
from companion.engine.state import Flag
from companion.games.euchre import keys
from companion.games.euchre.entries import Down, MakeTrumps, Pass, Renege
from companion.games.euchre.options import STICK_THE_DEALER
from companion.games.euchre.ranking import ranking
from companion.games.euchre.rules import EuchreState, certain_result
from companion.present.overrules import misdeal
from companion.present.presenter import Seats, cards_key, opening_words, side_views
from companion.present.tricks import (
    TrickPresenter,
    TrickView,
    press_for_a_trick,
    seat_question,
    seat_view,
    seen_cards,
    trick_words,
)
from companion.present.view import Draft, Effect, Key, Question, Role, SeatView


@dataclass(frozen=True, kw_only=True)
class EuchreView(TrickView):
    outcomes: tuple[Key, ...]  # the ways to end the hand now
    passing: Key | None
    at_hand: tuple[Key, ...]


@dataclass(frozen=True)
class EuchreDraft(Draft):
    suit: Suit | None = None  # The maker's presses have stepped round to this suit.

    @property
    def cleared(self) -> Self:
        return replace(self, suit=None)


class EuchrePresenter(TrickPresenter[EuchreDraft]):
    new_draft = EuchreDraft

    def view(self, game: Game, draft: EuchreDraft) -> EuchreView:
        state: EuchreState = game.state
        deal, made = state.deal, state.deal.maker is not None
        sides, suits = side_views(state), keys.naming_trumps(game) if made else ()
        if made:
            sides = tuple(s._replace(note=plural(deal.tricks_of(s.side), "trick")) for s in sides)
        if _suit_is_wanted(state, draft):
            row = tuple(key._replace(on=key.suit is draft.suit) for key in suits)
        elif draft.by_cards:
            row = tuple(keys.with_cards(game))
        else:
            row = (keys.alone(game) if made else Key("Alone", None),)
        return EuchreView(
            prompt=_prompt(state, draft),
            detail=_detail(state, draft),
            buttons=_buttons(state, draft),
            sides=sides,
            seats=tuple(_seat(game, draft, seat) for seat in range(len(state.seating))),
            keys=(*row, cards_key(draft)),
            picking=draft.by_cards,
            seen=seen_cards(state) | ({deal.turned} if deal.turned and deal.down else set()),
            flag=self.flag(game, draft),
            ranking=ranking(deal.trump) if deal.trump else None,
            turned=None if deal.tricks.begun or deal.down else deal.turned,
            suits=suits,
            outcomes=keys.results(game),
            passing=None if made else keys.passing(game),
            at_hand=(keys.renege(game), misdeal(game), *keys.defence(game)),
        )

    def press(self, game: Game, draft: EuchreDraft, seats: Seats, *, held: bool) -> Effect:
        state: EuchreState = game.state
        if state.deal.maker is None:
            return add(MakeTrumps(seats[0], alone=held))
        if _suit_is_wanted(state, draft):
            suits = [suit for suit in Suit if game.allows(add(Trump(suit)))]
            following = suits.index(draft.suit) + 1 if draft.suit else 0
            return replace(draft, suit=suits[following % len(suits)])
        return add(Trick(next((s for s in seats if s not in state.deal.sitting_out), seats[0])))

    def next(self, game: Game, draft: EuchreDraft) -> Effect:
        state: EuchreState = game.state
        if draft.by_cards and state.untouched:
            # This may be a late press meaning "ready for the new deal", so it must not pass.
            return replace(draft, by_cards=False)
        if state.deal.maker is None:
            return add(Down() if state.deal.turned and not state.deal.down else Pass())
        if _suit_is_wanted(state, draft):
            return add(Trump(draft.suit)) if draft.suit else replace(draft, by_cards=False)
        if certain := certain_result(state):
            return add(certain)
        raise Refused("The score of this hand is not yet certain")

    def card(self, game: Game, draft: EuchreDraft, card: Card) -> Effect:
        deal = game.state.deal
        if deal.maker is None:
            if deal.turned:
                raise Refused("Who made trumps? Say that before the first card")
            return add(TurnUp(card))
        if deal.trump or draft.suit:
            return add(Trump(draft.suit), Play(card)) if draft.suit else add(Play(card))
        return Question("What are trumps?", keys.naming_trumps(game, Play(card)))

    def second_thoughts(self, game: Game) -> tuple[Key, ...]:
        return (keys.renege(game),)

    def amendments(self, game: Game, at: int) -> tuple[Key, ...]:
        make = game.entries[at]
        if not isinstance(make, MakeTrumps):
            return ()
        return (Key("Not alone" if make.alone else "It was alone", keys.alone(game, at).effect),)

    def rulings(self, game: Game, flag: Flag) -> tuple[Key, ...]:
        return (keys.result(game, Renege(flag.seat))._replace(label="Call it"),)


def _suit_is_wanted(state: EuchreState, draft: EuchreDraft) -> bool:
    deal = state.deal
    return draft.by_cards and deal.maker is not None and not (deal.trump or deal.tricks.begun)


def _seat(game: Game, draft: EuchreDraft, seat: int) -> SeatView:
    deal = game.state.deal
    if seat in deal.sitting_out:
        return seat_view(game.state, seat, None, Role.OUT)
    if deal.maker is None:
        effect = keys.making(game, seat) if draft.by_cards else add(MakeTrumps(seat))
    else:
        effect = seat_question(game, seat) if draft.by_cards else add(Trick(seat))
    if seat == deal.lone_defender or (seat == deal.maker and deal.alone):
        return seat_view(game.state, seat, effect, Role.ALONE)
    return seat_view(game.state, seat, effect, *([Role.MAKER] if seat == deal.maker else []))


def _prompt(state: EuchreState, draft: EuchreDraft) -> str:
    deal, seating = state.deal, state.seating
    if deal.maker is None or state.turn is None:
        if deal.turned:
            return "Who names another suit?" if deal.down else f"Who orders up {deal.turned.face}?"
        return "Which card was turned?" if draft.by_cards else "Who made trumps?"
    if draft.suit:
        return f"{seating[deal.maker]} makes {draft.suit.word}?"
    if not (deal.trump or deal.tricks.begun):
        return f"Which suit did {seating[deal.maker]} make?"
    doing = "plays" if deal.tricks.table else "leads"
    return f"{seating[state.turn]} {doing} · trick {len(deal.tricks.taken) + 1} of 5"


def _detail(state: EuchreState, draft: EuchreDraft) -> str:
    deal = state.deal
    if draft.by_cards and (words := trick_words(state)):
        if not state.just_ended:
            return words
        return f"{state.seating.team(state.marks[-1].seat)} +{state.marks[-1].points}. {words}"
    if deal.maker is None:
        if deal.turned:
            return f"{deal.turned.face} was turned down" if deal.down else "Tap the maker"
        return opening_words(state, "five each")
    made = MakeTrumps(deal.maker, deal.trump, deal.alone).tell(state.seating)
    return made if draft.by_cards else f"{made}. Tap the result, or each trick"


def _buttons(state: EuchreState, draft: EuchreDraft) -> str:
    deal = state.deal
    if deal.maker is None:
        if deal.turned and not deal.down:
            then = " · Next: turn it down"
        elif draft.by_cards and state.untouched:
            then = " · Next: go on without cards"
        else:
            then = "" if state.setup[STICK_THE_DEALER] else " · Next: all pass"
        return f"The maker presses, or holds to go alone{then}"
    if _suit_is_wanted(state, draft):
        return "Press to step through the suits · Next: " + (
            f"{draft.suit.word} are trumps" if draft.suit else "go on without cards"
        )
    closing = " · Next: score the hand" if certain_result(state) else ""
    return press_for_a_trick(draft) + closing
