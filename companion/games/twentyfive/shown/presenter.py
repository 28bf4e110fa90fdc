"""Twenty-Five at the table: one tap or one press a trick."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from companion.base.cards import ACE, Card, Suit
from companion.base.errors import Refused
from companion.engine.entries import Adjust, Play, Trick, Trump, TurnUp
from companion.engine.game import Game
from companion.engine.log import LogEdit, add
from companion.engine.options import Choices
from companion.engine.state import State, changed
from companion.engine.tricks import TRICKS_PER_DEAL, Tricks, has_missed_card, known
from companion.games.twentyfive.rules import (
    BASIC,
    FALSE_ROB,
    IRISH,
    RULES,
    TRICK_POINTS,
    Leave,
    Rob,
    TwentyFiveState,
    why_nobody_may_leave,
)
from companion.present.house_rules import with_choice
from companion.present.presenter import (
    Choosing,
    Seats,
    cards_key,
    if_allowed,
    opening_news,
    plain_news,
    player_keys,
    side_views,
    who_deals,
)
from companion.present.tricks import takers
from companion.present.tricks.edits import is_undecided, replaying, when_taken
from companion.present.tricks.presenter import (
    TrickPresenter,
    TrickView,
    place_of_turned,
    press_for_a_trick,
    seat_view,
    seen_cards,
    suit_keys,
    trick_news,
    trumps_before,
    whose_card,
)
from companion.present.tricks.slips import TrickDraft, tap_on_seat
from companion.present.tricks.takers import who_can_take
from companion.present.view import Deferred, Effect, Key, News, Question, Role, SeatView


def _rankings_differ(game: Game, edit: LogEdit) -> bool:
    """Whether the table would be told anything else about this edit under the Irish ranking."""
    after, first = game.after(edit), edit.begins(len(game.entries))
    if not any(isinstance(entry, Play) for entry in after.entries[first:]):
        return False
    began = after.before(first).deal_began()
    irish = changed(after.states[began], setup=with_choice(game.setup, RULES, IRISH))
    for at, entry in enumerate(after.entries[began:], began):
        try:
            irish = irish.after(entry)
        except Refused:
            return True
        if _judgement(irish) != _judgement(after.states[at + 1]):
            return True
    return False


def _judgement(state: State[Any]) -> object:
    """All that the ranking has decided about the trick on show."""
    deal = state.latest.deal
    tricks: Tricks = deal.tricks
    cards = known(tricks.table or (tricks.taken[-1].plays if tricks.taken else ()))
    if not cards:
        return None
    ranking = state.setup.ranking(deal.trump)
    trumps = [card for card in cards if card in ranking.trumps]
    takers = who_can_take(state, tricks.table) if is_undecided(state) else []
    return ranking.contenders(cards), trumps, takers, state.flags[len(state.latest.opening.flags) :]


def _seat(game: Game, draft: TrickDraft, seat: int) -> SeatView:
    roles = [Role.GONE] if seat in game.state.gone else []
    return seat_view(game.state, seat, _tap_on(game, draft, seat), *roles)


class TwentyFivePresenter(TrickPresenter[TrickDraft]):
    new_draft = TrickDraft

    def view(self, game: Game, draft: TrickDraft) -> TrickView:
        state: TwentyFiveState = game.state
        deal = state.deal
        row = _card_keys(game, draft) if draft.by_cards else ()
        return TrickView(
            news=_news(game),
            prompt=self.prompt(game, draft),
            hint=takers.hint(state),
            buttons=press_for_a_trick(state, draft),
            how_far=f"Trick {len(deal.tricks.taken) + 1} of {TRICKS_PER_DEAL}",
            sides=side_views(state, TRICK_POINTS),
            seats=tuple(_seat(game, draft, seat) for seat in range(len(state.seating))),
            keys=(*self.slip_keys(game, draft), *row, cards_key(draft)),
            trumps=deal.trump,
            trumps_note=state.setup.ranking_name,
            picking=draft.by_cards,
            seen=seen_cards(state),
            flag=self.flag(game, draft),
            tricks=state.latest.deal.tricks,
            missed=self.missed_key(game, draft),
            turned=None if deal.tricks.begun else deal.turned,
            turning=deal.trump is None and not deal.tricks.begun,
            suits=suit_keys(lambda suit: if_allowed(game, add(Trump(suit))), deal.trump),
        )

    def prompt(self, game: Game, draft: TrickDraft) -> str:
        state: TwentyFiveState = game.state
        tricks = state.deal.tricks
        if not draft.by_cards:
            return f"Who took trick {len(tricks.taken) + 1} of {TRICKS_PER_DEAL}?"
        if state.deal.trump is None and not tricks.begun:
            return "Which card was turned?"
        return whose_card(state)

    def press(self, game: Game, draft: TrickDraft, seats: Seats, *, held: bool) -> Effect:
        return takers.giving(game.state, seats[0])

    def reassign(self, game: Game, draft: TrickDraft, seats: Seats) -> Effect | None:
        return takers.overruling(game, draft, super().reassign(game, draft, seats))

    def next(self, game: Game, draft: TrickDraft) -> Effect:
        raise Refused("Whoever takes the trick presses their own button")

    def new_card(self, game: Game, draft: TrickDraft, card: Card) -> Effect:
        deal = game.state.deal
        if deal.trump:
            return add(Play(card))
        if not deal.tricks.begun:
            return add(TurnUp(card))
        return trumps_before(card, suit_keys(lambda suit: add(Trump(suit), Play(card))))

    def if_turned_was_missed(self, game: Game, at: int, card: Card) -> Question:
        return _trumps_if_led(game, at, card)

    def flag(self, game: Game, draft: TrickDraft) -> Question | None:
        return super().flag(game, _past_a_lapsed_flag(game, draft))

    def question_of_rules(
        self, game: Game, edit: LogEdit, chosen: Choices, choosing: Choosing
    ) -> Question | None:
        """The Irish ranking is always somebody's choice, but the basic one may be the default."""
        is_settled = game.setup[RULES] == IRISH or chosen.get(RULES.name) == BASIC
        if is_settled or game.state.over or not _rankings_differ(game, edit):
            return None
        keys = (
            Key("Irish", choosing(RULES, IRISH), "A♥ is always a trump.\nLow cards win in black."),
            Key("Basic", choosing(RULES, BASIC), "A♥ is a heart.\nHigh cards win in every suit."),
        )
        played = [each.card for each in edit.new_entries if isinstance(each, Play) and each.card]
        card = played[-1].face if played else "this trick"
        note = f"It matters now, because of {card}. You can change it later under House rules."
        return Question("Which ranking of cards do you play?", keys, note)

    def draft_after(self, before: Game, after: Game, draft: TrickDraft) -> TrickDraft:
        # An adjustment rules on the flag that is on show, and a lapsed one is not.
        if after.entries and isinstance(after.entries[-1], Adjust):
            draft = _past_a_lapsed_flag(before, draft)
        return super().draft_after(before, after, draft)

    def menu_keys(self, game: Game, draft: TrickDraft) -> tuple[Key, ...]:
        state = game.state
        if state.over or state.seating.in_teams:
            return ()
        if state.has_begun:
            note = "Their score stands but cannot win, and any stake stays in the pot."
        else:
            note = "They have not played, so they pay no stake and have no loss."
        leavers = player_keys(state, lambda seat: add(Leave(seat)))
        who = Question("Who leaves the game?", leavers, note)
        why_not = why_nobody_may_leave(state)
        return (Key("A player leaves", None if why_not else who, "between deals", why_not=why_not),)


def _past_a_lapsed_flag(game: Game, draft: TrickDraft) -> TrickDraft:
    """The draft with the next flag let go, if that is a false rob which cannot be relied on."""
    flags, first = game.state.flags, max(draft.flags_let_go, len(game.state.latest.opening.flags))
    if first < len(flags) and flags[first].kind == FALSE_ROB and _rob_is_in_doubt(game):
        return replace(draft, flags_let_go=first + 1)
    return draft


def _rob_is_in_doubt(game: Game) -> bool:
    """In a trick with a missed card, the ace or the turned card may be under the wrong name."""
    deal = game.state.latest.deal
    was_told = any(isinstance(entry, Rob) for entry in game.entries[game.latest_deal_began() :])
    evidence = Card(ACE, deal.trump), None if was_told else deal.turned
    tricks = (*(trick.plays for trick in deal.tricks.taken), deal.tricks.table)
    return any(card in evidence for t in tricks if has_missed_card(t) for card in known(t))


def _tap_on(game: Game, draft: TrickDraft, seat: int) -> Effect:
    # There is nothing to ask about a player who has left. The trick is refused, with the reason.
    if draft.by_cards and seat not in game.state.gone:
        return Deferred(partial(tap_on_seat, game, draft, seat))
    return takers.giving(game.state, seat)


def _trumps_if_led(game: Game, at: int, card: Card) -> Question:
    def effect(suit: Suit) -> Deferred:
        entries = (Trump(suit), Play(card), *game.entries[at + 1 :])
        return Deferred(partial(replaying, game, at, entries))

    return Question("What are trumps, then?", suit_keys(effect))


def _news(game: Game) -> News:
    state: TwentyFiveState = game.state
    if not game.entries:
        return opening_news(state, "five each")
    match game.entries[-1]:
        case Play() | Trick():
            news = trick_news(when_taken(game))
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


def _card_keys(game: Game, draft: TrickDraft) -> Iterator[Key]:
    deal = game.state.deal
    if (at := place_of_turned(game)) is not None:
        yield Key("That was the lead", _trumps_if_led(game, at, deal.turned), rare=True)
    if deal.trump is None:
        yield Key("Name trumps", Question("What are trumps?", suit_keys(lambda s: add(Trump(s)))))
    elif deal.robber is None and not (deal.tricks.taken or draft.ignored):
        robbers = player_keys(game.state, lambda seat: if_allowed(game, add(Rob(seat))))
        yield Key("Robbed", Question("Who robbed?", robbers), rare=True)
