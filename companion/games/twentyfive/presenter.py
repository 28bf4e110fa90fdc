"""Twenty-Five at the table: one tap or one press a trick."""

from collections.abc import Iterator

from companion.base.cards import ACE, Card
from companion.base.errors import Refused
from companion.engine.entries import Play, Trick, Trump, TurnUp
from companion.engine.game import Game
from companion.engine.log import add, swap
from companion.engine.tricks import TRICKS_PER_DEAL
from companion.games.twentyfive.rules import TRICK_POINTS, Rob, TwentyFiveState
from companion.present.presenter import (
    Seats,
    cards_key,
    if_allowed,
    opening_news,
    plain_news,
    side_views,
    who_deals,
)
from companion.present.tricks import (
    TrickPresenter,
    TrickView,
    place_of_turned,
    press_for_a_trick,
    seat_question,
    seat_view,
    seen_cards,
    suit_keys,
    trick_news,
    trumps_before,
    whose_card,
)
from companion.present.view import Draft, Effect, Key, News, Question, seat_keys


class TwentyFivePresenter(TrickPresenter[Draft]):
    new_draft = Draft

    def view(self, game: Game, draft: Draft) -> TrickView:
        state: TwentyFiveState = game.state
        deal = state.deal
        return TrickView(
            news=_news(game),
            prompt=_prompt(state, draft),
            buttons=press_for_a_trick(draft),
            sides=side_views(state, TRICK_POINTS),
            seats=tuple(
                seat_view(state, s, seat_question(game, s) if draft.by_cards else add(Trick(s)))
                for s in range(len(state.seating))
            ),
            keys=(*(_card_keys(game) if draft.by_cards else ()), cards_key(draft)),
            trumps=deal.trump,
            trumps_note=state.setup.ranking_name,
            picking=draft.by_cards,
            seen=seen_cards(state),
            flag=self.flag(game, draft),
            turned=None if deal.tricks.begun else deal.turned,
            turning=deal.trump is None and not deal.tricks.begun,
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
        return trumps_before(card, suit_keys(lambda suit: add(Trump(suit), Play(card))))


def _prompt(state: TwentyFiveState, draft: Draft) -> str:
    tricks = state.deal.tricks
    if not draft.by_cards:
        return f"Who took trick {len(tricks.taken) + 1} of {TRICKS_PER_DEAL}?"
    if state.deal.trump is None and not tricks.begun:
        return "Which card was turned?"
    return whose_card(state)


def _news(game: Game) -> News:
    state: TwentyFiveState = game.state
    if not game.entries:
        return opening_news(state, "five each")
    match game.entries[-1]:
        case Play() | Trick():
            news = trick_news(state)
            return news._replace(why=news.why or who_deals(state))
        case TurnUp(card) if card.suit:
            return News(f"{card.face} is turned: {card.suit.word} are trumps", _may_rob(state))
        case Trump():
            return plain_news(game)._replace(why=_may_rob(state))
    return plain_news(game)


def _may_rob(state: TwentyFiveState) -> str:
    deal = state.deal
    if deal.tricks.begun or deal.robber is not None:
        return ""
    if deal.turned and deal.turned.rank == ACE:
        return f"{state.seating[state.dealer]} may rob the ace"
    return f"Whoever holds {Card(ACE, deal.trump).face} may rob"


def _card_keys(game: Game) -> Iterator[Key]:
    deal, seating = game.state.deal, game.setup.seating
    if (at := place_of_turned(game)) is not None:
        keys = suit_keys(lambda suit: swap(at, Trump(suit)) + add(Play(deal.turned)))
        yield Key("That was the lead", Question("What are trumps, then?", keys), rare=True)
    if deal.trump is None:
        yield Key("Name trumps", Question("What are trumps?", suit_keys(lambda s: add(Trump(s)))))
    elif deal.robber is None and not deal.tricks.taken:
        robbers = seat_keys(seating, lambda seat: if_allowed(game, add(Rob(seat))))
        yield Key("Robbed", Question("Who robbed?", robbers), rare=True)
