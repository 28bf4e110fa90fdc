"""Euchre at the table: the maker, the suit, and then the result or the tricks."""

from dataclasses import dataclass, replace
from typing import Self

from companion.base.cards import Card, Trumps
from companion.base.errors import Refused
from companion.engine.entries import Entry, Play, TurnUp
from companion.engine.game import Game
from companion.engine.log import add
from companion.engine.ranking import Ranking
from companion.engine.state import Flag, Setup
from companion.engine.tricks import TRICKS_PER_DEAL
from companion.games.euchre.rules.deal import EuchreState, orders_up_alone
from companion.games.euchre.rules.entries import Defend, Down, MakeTrumps, NameTrumps, Pass, Renege
from companion.games.euchre.rules.options import is_three_handed, ranking, trumps_on_offer
from companion.games.euchre.rules.play import certain_result
from companion.games.euchre.shown import keys, making, thrown_in, words
from companion.games.euchre.shown.making import EuchreDraft, asks_for_the_suit, suit_is_wanted
from companion.games.euchre.shown.seats import seat_of, side_of
from companion.present.presenter import Lay, Pace, Seats, cards_key, side_views
from companion.present.tricks import takers
from companion.present.tricks.presenter import TrickPresenter, TrickView, seen_cards, trumps_before
from companion.present.tricks.slips import missed_key
from companion.present.view import Effect, Key, Keypad, News, Question, unsuggested


@dataclass(frozen=True, kw_only=True)
class EuchreView(TrickView):
    results: tuple[Key, ...]  # Once trumps are made, these keys end the hand.
    passing: Key | None  # Until then, this key says that nobody made them.
    renege: Key
    extras: tuple[Key, ...]  # These apply only now and then, and lie in the corners of the table.

    @property
    def keypads(self) -> tuple[Keypad, ...]:
        """The results' row is kept empty for them, so that a second tap on one starts no hand."""
        if self.picking:
            return super().keypads
        others = (*filter(None, [self.passing]), *self.extras)
        results = self.results or (None,)
        return Keypad(others, across=2), *super().keypads, Keypad(results, across=len(results))

    @property
    def corrections(self) -> tuple[Key, ...]:
        return self.renege, *super().corrections

    def with_nothing_suggested(self) -> Self:
        return replace(self, keys=unsuggested(self.keys), results=unsuggested(self.results))


class EuchrePresenter(TrickPresenter[EuchreDraft]):
    new_draft = EuchreDraft

    def view(self, game: Game, draft: EuchreDraft) -> EuchreView:
        state: EuchreState = game.state
        deal, maker = state.deal, state.deal.maker
        asking = asks_for_the_suit(state, draft)
        if maker is not None:
            suits = making.naming_trumps(game, on=draft.suit)
        else:
            suits = making.making_each_suit(game, state.dealer) if deal.benny_is_turned else ()
        if draft.by_cards:
            row = () if asking else tuple(keys.with_cards(game))
        else:
            row = tuple(keys.with_taps(game))
        skip = Key("Skip the suit", replace(draft, suit_skipped=True), rare=True)
        is_tapping = maker is not None and not (asking or draft.by_cards)
        how_to_tap = "Tap who takes it, or the result" if is_tapping else ""
        return EuchreView(
            news=words.news(game),
            prompt=self.prompt(game, draft),
            hint=takers.hint(state) or how_to_tap,
            buttons=words.buttons(state, draft),
            stage=words.which_hand(state),
            phase=(state.deal_number, maker is None, asking),
            sides=tuple(side_of(game, draft, side) for side in side_views(state)),
            seats=tuple(seat_of(game, draft, seat) for seat in range(len(state.seating))),
            keys=(*(self.slip_keys(game, draft) if draft.by_cards else ()), *row, cards_key(draft)),
            trumps=deal.trump,
            trumps_note=words.maker_in_words(state),
            picking=draft.by_cards,
            seen=seen_cards(state) | ({deal.turned} if deal.turned and deal.down else set()),
            flag=self.flag(game, draft),
            tricks=state.latest.deal.tricks,
            missed=self.missed_key(game, draft),
            turned=None if deal.tricks.begun or deal.down else deal.turned,
            turning=maker is None and deal.turned is None,
            suits=suits,
            results=() if maker is None else keys.results(game, suggest=not asking),
            passing=next(keys.passing(game), None) if maker is None else None,
            renege=keys.renege(game),
            extras=(*([skip] if asking else []), *keys.defence(game)),
        )

    def prompt(self, game: Game, draft: EuchreDraft) -> str:
        return words.prompt(game.state, draft)

    def draft_after(self, before: Game, after: Game, draft: EuchreDraft) -> EuchreDraft:
        still_skipped = draft.suit_skipped and after.state.deal.maker is not None
        return replace(super().draft_after(before, after, draft), suit_skipped=still_skipped)

    def rankings(self, setup: Setup) -> dict[Trumps, Ranking]:
        return {trumps: ranking(setup, trumps) for trumps in trumps_on_offer(setup)}

    def deal_title(self, state: EuchreState) -> str:
        hand = words.which_hand(state)
        return (
            f"{hand} · {state.seating[state.dealer]} dealt" if hand else super().deal_title(state)
        )

    def deal_in_brief(self, game: Game) -> News:
        return words.hand_in_brief(game)

    def part_of_deal(self, state: EuchreState, entry: Entry) -> str:
        is_bid_by_partner = isinstance(entry, MakeTrumps) and orders_up_alone(state, entry.seat)
        if is_bid_by_partner and state.after(entry).deal.forced_alone:
            return "Alone"
        if isinstance(entry, TurnUp | Down | Pass | MakeTrumps | NameTrumps | Defend):
            return "Bidding"
        return super().part_of_deal(state, entry)

    def press(self, game: Game, draft: EuchreDraft, seats: Seats, *, held: bool) -> Effect:
        state: EuchreState = game.state
        if state.deal.maker is None:
            # If partners share a button, a turned Benny says which of them it is.
            is_dealer = state.deal.benny_is_turned and state.dealer in seats
            return making.naming_the_maker(game, state.dealer if is_dealer else seats[0], held=held)
        if suit_is_wanted(state, draft):
            suits = [s for s in trumps_on_offer(game.setup) if game.allows(add(NameTrumps(s)))]
            following = suits.index(draft.suit) + 1 if draft.suit else 0
            return replace(draft, suit=suits[following % len(suits)])
        seat = next((s for s in seats if s not in state.deal.sitting_out), seats[0])
        edit = takers.giving(state, seat)
        if isinstance(edit, Question):
            return edit
        return thrown_in.press(game, seat, held=held) or _unless_a_bid(game, draft, seat, edit)

    def reassign(self, game: Game, draft: EuchreDraft, seats: Seats) -> Effect | None:
        effect = super().reassign(game, draft, seats)
        if effect is None:
            return None
        return takers.overruling(game, draft, _unless_a_bid(game, draft, seats[0], effect))

    def next(self, game: Game, draft: EuchreDraft) -> Effect:
        state: EuchreState = game.state
        if draft.by_cards and state.untouched:
            # This may be a late press meaning "ready for the new deal", so it must not pass.
            return replace(draft, by_cards=False)
        if state.deal.maker is None:
            return add(Down() if state.deal.can_be_ordered_up else Pass())
        if suit_is_wanted(state, draft):
            return add(NameTrumps(draft.suit)) if draft.suit else replace(draft, by_cards=False)
        if certain := certain_result(state):
            return add(certain)
        raise Refused("The score of this hand is not yet certain")

    def scan(
        self, game: Game, draft: EuchreDraft, card: Card, pace: Pace
    ) -> tuple[EuchreDraft, Effect]:
        is_new_deal = draft.supplying is None and thrown_in.long_enough(game, pace.quiet)
        if is_new_deal and (edit := thrown_in.turning(game, card)):
            return draft, edit
        return super().scan(game, draft, card, pace)

    def laid(self, game: Game, draft: EuchreDraft, lay: Lay) -> Effect:
        if draft.supplying is None and certain_result(game.state):
            if thrown_in.is_turned_for_the_next(game, lay):
                return thrown_in.turning(game, lay.card) or draft
            if lay.beside - seen_cards(game.state):
                return draft  # A hand is being thrown in, face up.
        return super().laid(game, draft, lay)

    def new_card(self, game: Game, draft: EuchreDraft, card: Card) -> Effect:
        deal = game.state.deal
        if card in seen_cards(game.state) and (edit := thrown_in.turning(game, card)):
            return edit
        if deal.maker is None:
            if edit := thrown_in.playing_on(game, card):
                return edit
            if deal.turned:
                return making.card_before_the_bid(game, card)
            return add(TurnUp(card))
        if deal.trump or draft.suit:
            return add(NameTrumps(draft.suit), Play(card)) if draft.suit else add(Play(card))
        return trumps_before(card, making.naming_trumps(game, Play(card)))

    def if_turned_was_missed(self, game: Game, at: int, card: Card) -> Question:
        return making.bid_if_led(game, at, card)

    def late_claims(self, game: Game) -> tuple[Key, ...]:
        return (keys.renege(game),)

    def slip_keys(self, game: Game, draft: EuchreDraft) -> tuple[Key, ...]:
        return super().slip_keys(game, draft) or tuple(thrown_in.keys(game))

    def amendments(self, game: Game, at: int) -> tuple[Key, ...]:
        make = game.entries[at]
        if not isinstance(make, MakeTrumps) or is_three_handed(game.setup):
            return ()
        key = keys.alone(game, at)
        return (
            Key("Not alone" if make.alone else "It was alone", key.effect, why_not=key.why_not),
        )

    def flag_keys(self, game: Game, flag: Flag) -> tuple[Key, ...]:
        return (
            keys.result(game, Renege(flag.seat))._replace(label="Call the renege", suggested=True),
        )


def _unless_a_bid(game: Game, draft: EuchreDraft, seat: int, taking: Effect) -> Effect:
    """After a long pause in the last trick, a press may be a bid on the next turned card."""
    last = TRICKS_PER_DEAL - 1
    if draft.paused_in != (game.state.latest.deal_number, last):
        return taking
    name = game.setup.seating[seat]
    answers = (Key(f"Yes, {name} took it", taking), missed_key(game, last, suggested=True))
    note = "If that press was a bid for the next hand, a card of this trick was missed."
    return Question(f"Did {name} take trick {TRICKS_PER_DEAL}?", answers, note)
