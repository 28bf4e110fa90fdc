"""Twenty-Five at the table: one tap or one press a trick."""

from collections.abc import Iterator

from companion.base.cards import ACE, Card
from companion.base.errors import Refused
from companion.engine.entries import Play, Trick, Trump, TurnUp
from companion.engine.game import Game
from companion.engine.log import add, swap
from companion.engine.tricks import TRICKS_PER_DEAL
from companion.games.twentyfive.ranking import ranking
from companion.games.twentyfive.rules import TRICK_POINTS, Rob, TwentyFiveState, turn
from companion.present.presenter import Seats, cards_key, if_allowed, opening_words, side_views
from companion.present.tricks import (
    TrickPresenter,
    TrickView,
    place_of_turned,
    press_for_a_trick,
    seat_question,
    seat_view,
    seen_cards,
    suit_keys,
    trick_words,
)
from companion.present.view import Draft, Effect, Key, Question, Role, seat_keys


class TwentyFivePresenter(TrickPresenter[Draft]):
    new_draft = Draft

    def view(self, game: Game, draft: Draft) -> TrickView:
        state: TwentyFiveState = game.state
        deal = state.deal
        leader = deal.tricks.table[0].seat if deal.tricks.table else turn(state)
        seats = tuple(
            seat_view(
                state,
                seat,
                seat_question(game, seat) if draft.by_cards else add(Trick(seat)),
                *([Role.LEADS] if seat == leader else []),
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
            rules=state.setup.ranking_name,
            ranking=ranking(state.setup, deal.trump) if deal.trump else None,
            turned=None if deal.tricks.begun else deal.turned,
            suits=suit_keys(lambda suit: if_allowed(game, add(Trump(suit))), deal.trump),
        )

    def press(self, game: Game, draft: Draft, seats: Seats, *, held: bool) -> Effect:
        return add(Trick(seats[0]))

    def next(self, game: Game, draft: Draft) -> Effect:
        raise Refused("Whoever takes the trick presses their own button")

    def card(self, game: Game, draft: Draft, card: Card) -> Effect:
        deal = game.state.deal
        if deal.trump:
            return add(Play(card))
        if not deal.tricks.begun:
            return add(TurnUp(card))
        return Question("What are trumps?", suit_keys(lambda suit: add(Trump(suit), Play(card))))


def _prompt(state: TwentyFiveState, draft: Draft) -> str:
    tricks = state.deal.tricks
    trick = f"trick {len(tricks.taken) + 1} of {TRICKS_PER_DEAL}"
    if not draft.by_cards:
        return f"Who took {trick}?"
    if state.deal.trump is None and not tricks.begun:
        return "Which card was turned?"
    return f"{state.seating[turn(state)]} {'plays' if tricks.table else 'leads'} · {trick}"


def _detail(state: TwentyFiveState, draft: Draft) -> str:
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
        yield Key("That was the lead", Question("What are trumps, then?", keys))
    if deal.trump is None:
        yield Key("Name trumps", Question("What are trumps?", suit_keys(lambda s: add(Trump(s)))))
    elif deal.robber is None and not deal.tricks.taken:
        robbers = seat_keys(seating, lambda seat: if_allowed(game, add(Rob(seat))))
        yield Key("Robbed", Question("Who robbed?", robbers))
