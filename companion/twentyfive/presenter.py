"""Twenty-Five at the table: one tap or one press a trick."""

from collections.abc import Iterator

from companion.cards import ACE, Card, Suit
from companion.entries import Play, Trick, Trump, Turn
from companion.errors import Refused
from companion.game import Game
from companion.log import add, swap
from companion.presenter import Seats, cards_key, if_allowed, opening_words, side_views
from companion.trick_presenter import (
    TrickPresenter,
    TrickView,
    place_of_turned,
    press_for_a_trick,
    seat_choice,
    seat_view,
    seen_cards,
    suit_keys,
    trick_words,
)
from companion.tricks import TRICKS_PER_DEAL
from companion.twentyfive.ranking import ranking
from companion.twentyfive.rules import TRICK_POINTS, Now, Rob, turn
from companion.view import Choice, Draft, Key, Move


class TwentyFivePresenter(TrickPresenter):
    def view(self, game: Game, draft: Draft) -> TrickView:
        state: Now = game.state
        deal = state.deal
        leader = deal.tricks.table[0].seat if deal.tricks.table else turn(state)
        seats = tuple(
            seat_view(
                state,
                seat,
                seat_choice(game, seat) if draft.by_cards else add(Trick(seat)),
                *(["LEADS"] if seat == leader else []),
            )
            for seat in range(len(state.seating))
        )
        return TrickView(
            prompt=_prompt(state, draft),
            detail=_detail(state, draft),
            buttons=press_for_a_trick(draft),
            sides=side_views(state, close=TRICK_POINTS),
            seats=seats,
            keys=(*(_card_keys(game) if draft.by_cards else ()), cards_key(draft)),
            picking=draft.by_cards,
            seen=seen_cards(state),
            flag=self.flag(game, draft),
            rules=ranking(state.setup, Suit.CLUBS).rules,
            ranking=ranking(state.setup, deal.trump) if deal.trump else None,
            turned=None if deal.tricks.begun else deal.turned,
            suits=suit_keys(lambda suit: if_allowed(game, add(Trump(suit))), deal.trump),
        )

    def press(self, game: Game, draft: Draft, seats: Seats, *, held: bool) -> Move:
        return add(Trick(seats[0]))

    def next(self, game: Game, draft: Draft) -> Move:
        raise Refused("Whoever takes the trick presses their own button")

    def card(self, game: Game, draft: Draft, card: Card) -> Move:
        deal = game.state.deal
        if deal.trump:
            return add(Play(card))
        if not deal.tricks.begun:
            return add(Turn(card))
        return Choice("What are trumps?", suit_keys(lambda suit: add(Trump(suit), Play(card))))


def _prompt(state: Now, draft: Draft) -> str:
    tricks = state.deal.tricks
    trick = f"trick {len(tricks.taken) + 1} of {TRICKS_PER_DEAL}"
    if not draft.by_cards:
        return f"Who took {trick}?"
    if state.deal.trump is None and not tricks.begun:
        return "Which card was turned?"
    return f"{state.seating[turn(state)]} {'plays' if tricks.table else 'leads'} · {trick}"


def _detail(state: Now, draft: Draft) -> str:
    deal, seating = state.deal, state.seating
    if draft.by_cards and (words := trick_words(state)):
        return f"{words}. {seating[state.dealer]} deals" if state.just_ended else words
    if deal.tricks.begun:
        return f"{seating[state.dealer]} dealt"
    if deal.robber is not None:
        return f"{seating[deal.robber]} robbed"
    if deal.turned and deal.turned.rank == ACE:
        return f"{seating[state.dealer]} may rob the turned ace before playing"
    if deal.trump:
        return f"Whoever holds {Card(ACE, deal.trump).face} may rob before playing"
    return opening_words(state, "five each")


def _card_keys(game: Game) -> Iterator[Key]:
    deal, seating = game.state.deal, game.setup.seating
    if (at := place_of_turned(game)) is not None:
        keys = suit_keys(lambda suit: swap(at, Trump(suit)) + add(Play(deal.turned)))
        yield Key("That was the lead", Choice("What are trumps, then?", keys))
    if deal.trump is None:
        yield Key("Name trumps", Choice("What are trumps?", suit_keys(lambda s: add(Trump(s)))))
    elif deal.robber is None and not deal.tricks.taken:
        robbers = (Key(n, if_allowed(game, add(Rob(s)))) for s, n in enumerate(seating.names))
        yield Key("Robbed", Choice("Who robbed?", tuple(robbers)))
