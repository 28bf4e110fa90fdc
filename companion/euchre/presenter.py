"""Euchre at the table: the maker, the suit, and then the result or the tricks."""

from dataclasses import dataclass, replace

from companion.cards import Card, Suit
from companion.entries import Play, Trick, Trump, Turn
from companion.errors import Refused
from companion.euchre import keys
from companion.euchre.entries import Down, Make, Pass, Renege
from companion.euchre.options import STICK_THE_DEALER
from companion.euchre.ranking import ranking
from companion.euchre.rules import Now, certain_result
from companion.game import Game
from companion.log import add
from companion.overrules import misdeal
from companion.presenter import Seats, cards_key, opening_words, side_views
from companion.state import Flag
from companion.trick_presenter import (
    TrickPresenter,
    TrickView,
    press_for_a_trick,
    seat_choice,
    seat_view,
    seen_cards,
    trick_words,
)
from companion.view import Choice, Draft, Key, Move, SeatView
from companion.wording import plural


@dataclass(frozen=True, kw_only=True)
class EuchreView(TrickView):
    outcomes: tuple[Key, ...]  # the ways to end the hand now
    passing: Key | None
    at_hand: tuple[Key, ...]


class EuchrePresenter(TrickPresenter):
    def view(self, game: Game, draft: Draft) -> EuchreView:
        state: Now = game.state
        hand, made = state.deal, state.deal.maker is not None
        sides, suits = side_views(state), keys.naming_trumps(game) if made else ()
        if made:
            sides = tuple(s._replace(note=plural(hand.tricks_of(s.side), "trick")) for s in sides)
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
            seen=seen_cards(state) | ({hand.turned} if hand.turned and hand.down else set()),
            flag=self.flag(game, draft),
            ranking=ranking(hand.trump) if hand.trump else None,
            turned=None if hand.tricks.begun or hand.down else hand.turned,
            suits=suits,
            outcomes=keys.results(game),
            passing=None if made else keys.passing(game),
            at_hand=(keys.renege(game), misdeal(game), *keys.defence(game)),
        )

    def press(self, game: Game, draft: Draft, seats: Seats, *, held: bool) -> Move:
        state: Now = game.state
        if state.deal.maker is None:
            return add(Make(seats[0], alone=held))
        if _suit_is_wanted(state, draft):
            suits = [suit for suit in Suit if game.allows(add(Trump(suit)))]
            following = suits.index(draft.suit) + 1 if draft.suit else 0
            return replace(draft, suit=suits[following % len(suits)])
        return add(Trick(next((s for s in seats if s not in state.deal.sitting_out), seats[0])))

    def next(self, game: Game, draft: Draft) -> Move:
        state: Now = game.state
        if draft.by_cards and state.untouched:
            return replace(draft, by_cards=False)  # so that a late "ready" passes nothing
        if state.deal.maker is None:
            return add(Down() if state.deal.turned and not state.deal.down else Pass())
        if _suit_is_wanted(state, draft):
            return add(Trump(draft.suit)) if draft.suit else replace(draft, by_cards=False)
        if certain := certain_result(state):
            return add(certain)
        raise Refused("The score of this hand is not yet certain")

    def card(self, game: Game, draft: Draft, card: Card) -> Move:
        hand = game.state.deal
        if hand.maker is None:
            if hand.turned:
                raise Refused("Who made trumps? Say that before the first card")
            return add(Turn(card))
        if hand.trump or draft.suit:
            return add(Trump(draft.suit), Play(card)) if draft.suit else add(Play(card))
        return Choice("What are trumps?", keys.naming_trumps(game, Play(card)))

    def second_thoughts(self, game: Game) -> tuple[Key, ...]:
        return (keys.renege(game),)

    def amendments(self, game: Game, at: int) -> tuple[Key, ...]:
        make = game.entries[at]
        if not isinstance(make, Make):
            return ()
        return (Key("Not alone" if make.alone else "It was alone", keys.alone(game, at).move),)

    def rulings(self, game: Game, flag: Flag) -> tuple[Key, ...]:
        return (keys.result(game, Renege(flag.seat))._replace(label="Call it"),)


def _suit_is_wanted(state: Now, draft: Draft) -> bool:
    hand = state.deal
    return draft.by_cards and hand.maker is not None and not (hand.trump or hand.tricks.begun)


def _seat(game: Game, draft: Draft, seat: int) -> SeatView:
    hand = game.state.deal
    if seat in hand.sitting_out:
        return seat_view(game.state, seat, None, "OUT")
    if hand.maker is None:
        move = keys.making(game, seat) if draft.by_cards else add(Make(seat))
    else:
        move = seat_choice(game, seat) if draft.by_cards else add(Trick(seat))
    if seat == hand.lone_defender or (seat == hand.maker and hand.alone):
        return seat_view(game.state, seat, move, "ALONE")
    return seat_view(game.state, seat, move, *(["MAKER"] if seat == hand.maker else []))


def _prompt(state: Now, draft: Draft) -> str:
    hand, seating = state.deal, state.seating
    if hand.maker is None or state.turn is None:
        if hand.turned:
            return "Who names another suit?" if hand.down else f"Who orders up {hand.turned.face}?"
        return "Which card was turned?" if draft.by_cards else "Who made trumps?"
    if draft.suit:
        return f"{seating[hand.maker]} makes {draft.suit.word}?"
    if not (hand.trump or hand.tricks.begun):
        return f"Which suit did {seating[hand.maker]} make?"
    doing = "plays" if hand.tricks.table else "leads"
    return f"{seating[state.turn]} {doing} · trick {len(hand.tricks.taken) + 1} of 5"


def _detail(state: Now, draft: Draft) -> str:
    hand = state.deal
    if draft.by_cards and (words := trick_words(state)):
        if not state.just_ended:
            return words
        return f"{state.seating.team(state.marks[-1].seat)} +{state.marks[-1].points}. {words}"
    if hand.maker is None:
        if hand.turned:
            return f"{hand.turned.face} was turned down" if hand.down else "Tap the maker"
        return opening_words(state, "five each")
    made = Make(hand.maker, hand.trump, hand.alone).tell(state.seating)
    return made if draft.by_cards else f"{made}. Tap the result, or each trick"


def _buttons(state: Now, draft: Draft) -> str:
    hand = state.deal
    if hand.maker is None:
        if hand.turned and not hand.down:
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
