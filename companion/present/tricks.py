"""What the presenters of the two trick-taking games share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from companion.base.cards import Card, Suit
from companion.engine.entries import Entry, Play, Trick, TurnUp
from companion.engine.game import Game
from companion.engine.log import LogEdit, add, swap
from companion.engine.state import State
from companion.engine.tricks import Taken, Tricks, winning
from companion.present.presenter import DraftT, Presenter, Seats
from companion.present.view import Draft, Effect, Key, News, Question, Role, SeatView, View


@dataclass(frozen=True, kw_only=True)
class TrickView(View):
    turned: Card | None  # The turned card is here for as long as it lies on the table.
    turning: bool  # The next card to be entered would be the turned one.
    suits: tuple[Key, ...]  # These keys name trumps.


class TrickPresenter(Presenter[DraftT]):
    def part_of_deal(self, state: State[Any], entry: Entry) -> str:
        return (
            f"Trick {len(state.deal.tricks.taken) + 1}" if isinstance(entry, Play | Trick) else ""
        )

    def took_trick(self, game: Game) -> int | None:
        if not game.entries or not isinstance(game.entries[-1], Play | Trick):
            return None
        tricks: Tricks = (game.state.just_ended or game.state).deal.tricks
        return None if tricks.table else tricks.taken[-1].seat

    def reassign(self, game: Game, seats: Seats) -> LogEdit | None:
        if self.took_trick(game) in seats:
            return None
        last = len(game.entries) - 1
        edits = [swap(last, Trick(seat)) for seat in seats]
        return next(filter(game.allows, edits), edits[0])


def press_for_a_trick(draft: Draft) -> str:
    if draft.by_cards:
        return "The cards score each trick. Press only if you skip them"
    return "Press your button when you take a trick"


def suit_keys(effect: Callable[[Suit], Effect | None], on: Suit | None = None) -> tuple[Key, ...]:
    return tuple(Key(s.word.capitalize(), effect(s), on=s is on, suit=s) for s in Suit)


def trumps_before(card: Card, keys: tuple[Key, ...]) -> Question:
    return Question("What are trumps?", keys, f"{card.face} is played as soon as that is known.")


def in_view(state: State[Any]) -> Taken | None:
    """The trick on the table. A finished one stays until the next lead."""
    shown = state.just_ended or state
    tricks: Tricks = shown.deal.tricks
    if tricks.table:
        return winning(tricks.table, state.setup.ranking(shown.deal.trump))
    return tricks.taken[-1] if tricks.taken and tricks.taken[-1].reason else None


def trick_news(state: State[Any]) -> News:
    """Who has just taken a trick, or whose card is winning the one on the table, and why."""
    shown, trick = state.just_ended or state, in_view(state)
    tricks: Tricks = shown.deal.tricks
    if trick is None:
        return News(f"{state.seating[tricks.taken[-1].seat]} takes trick {len(tricks.taken)}")
    name = state.seating[trick.seat]
    verdict = state.setup.ranking(shown.deal.trump).verdict([play.card for play in trick.plays])
    if len(trick.plays) == 1:
        return News(f"{name} leads {verdict.title}")
    card = f"{name}'s {verdict.title.removeprefix('the ')}"
    return News(f"{card} {'is winning' if tricks.table else 'takes it'}", f"It {verdict.because}")


def whose_card(state: State[Any]) -> str:
    """Say who plays next, and to which trick."""
    tricks, seat = state.deal.tricks, state.turn
    assert seat is not None
    doing = "plays to" if tricks.table else "leads"
    return f"{state.seating[seat]} {doing} trick {len(tricks.taken) + 1}"


def seen_cards(state: State[Any]) -> frozenset[Card]:
    return frozenset(play.card for play in state.deal.tricks.plays)


def seat_view(state: State[Any], seat: int, effect: Effect | None, *roles: Role) -> SeatView:
    trick = in_view(state)
    if seat == state.turn and not state.deal.tricks.table:
        roles = (*roles, Role.TO_LEAD)
    return SeatView(
        seat,
        state.seating[seat],
        state.seating.side(seat),
        effect,
        (Role.DEALER, *roles) if seat == state.dealer else roles,
        on_turn=seat == state.turn,
        card=dict(trick.plays).get(seat) if trick else None,
        winning=bool(trick and trick.seat == seat),
    )


def seat_question(game: Game, seat: int) -> Question:
    """A tap on a player while cards are in use: the trick is theirs, or a card is."""
    name, trick = game.setup.seating[seat], in_view(game.state)
    which = "the next" if trick and not game.state.deal.tricks.table else "this"
    keys = [Key(f"{name} took {which} trick", add(Trick(seat)))]
    plays = trick.plays if trick else ()
    for play in plays:
        if play.seat != seat:
            edit = swap(_place(game, play.card), Play(play.card, seat))
            if theirs := dict(plays).get(seat):
                edit += swap(_place(game, theirs), Play(theirs, play.seat))
            keys.append(Key(f"{play.card.face} was {name}'s", edit))
    return Question(name, tuple(keys), "Give the trick, or move a card played out of turn.")


def _place(game: Game, card: Card) -> int:
    return game.last_place(lambda entry: isinstance(entry, Play) and entry.card == card)


def place_of_turned(game: Game) -> int | None:
    """Where this deal's turned card is in the log, while it might still have been the lead."""
    if game.state.deal.turned is None or game.state.deal.tricks.begun:
        return None
    return game.last_place(lambda entry: isinstance(entry, TurnUp))
