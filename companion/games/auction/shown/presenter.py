"""Auction 45s at the table: the bidder, the bid, the suit, and then the total or the tricks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from companion.base.cards import Card, Suit
from companion.base.errors import Refused
from companion.engine.entries import Entry, Play, Trump
from companion.engine.game import Game
from companion.engine.log import LogEdit, add, rewrite, swap
from companion.engine.state import Flag
from companion.engine.tricks import TRICKS_PER_DEAL
from companion.games.auction.rules.deal import BIDS, AuctionState, bids_in, tricks_of
from companion.games.auction.rules.entries import Best, Bid, Pass
from companion.games.auction.shown import best, keys, words
from companion.games.auction.shown.keys import AuctionDraft
from companion.present.presenter import Lay, Pace, Seats, cards_key, ignoring, side_views
from companion.present.tricks import takers
from companion.present.tricks.edits import is_undecided
from companion.present.tricks.presenter import (
    TrickPresenter,
    TrickView,
    seat_view,
    seen_cards,
    trumps_before,
)
from companion.present.tricks.slips import tap_on_seat
from companion.present.view import (
    Deferred,
    Effect,
    Key,
    Keypad,
    News,
    Progress,
    Question,
    Role,
    SeatView,
)

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class AuctionView(TrickView):
    wants_a_card: bool  # Before the bid and after the last trick, only a missed one is wanted.
    wants_the_best: bool  # The hand cannot be scored until someone has the best trump.
    passing: Key | None  # Until a bidder is tapped, this key says that nobody bid.
    bids: tuple[Key, ...]  # Once a bidder is tapped, these keys say how much.
    totals: tuple[Key, ...]  # With two sides, these keys score the whole hand.

    @property
    def wants_cards(self) -> bool:
        return self.picking and self.wants_a_card

    @property
    def keypads(self) -> tuple[Keypad, ...]:
        return (
            *super().keypads,
            Keypad((*filter(None, [self.passing]),), across=1),
            Keypad(self.bids, "The winning bid", min(len(self.bids), 5)),
            Keypad(self.totals, "The bidder's side took", len(self.totals)),
        )


class AuctionPresenter(TrickPresenter[AuctionDraft]):
    new_draft = AuctionDraft

    def view(self, game: Game, draft: AuctionDraft) -> AuctionView:
        state: AuctionState = game.state
        deal, bidder = state.deal, draft.bidder
        is_bid = deal.bidder is not None
        # A bid and its suit are entered at the plain table, even while cards are in use.
        by_cards = draft.by_cards or draft.supplying is not None
        picking = by_cards and bidder is None and not draft.wants_a_suit(deal)
        passing = None if is_bid or bidder is not None else Key("All pass", add(Pass()))
        has_totals = is_bid and state.seating.sides == 2 and not deal.tricks.finished
        suits = keys.naming_trumps(game) if is_bid else ()
        row = best.best_keys(game) if deal.tricks.finished else self.slip_keys(game, draft)
        return AuctionView(
            news=words.news(game, draft),
            prompt=self.prompt(game, draft),
            hint=takers.hint(state) or words.hint(state, draft),
            buttons=words.buttons(state, draft),
            phase=(state.deal_number, is_bid, bidder is None, picking, deal.tricks.finished),
            sides=tuple(
                # A bid can be lost, and the bidder goes out first, so no side is one from winning.
                side._replace(one_to_win=False, tricks=_tricks(state, side.side))
                for side in side_views(state)
            ),
            seats=tuple(_seat(game, draft, seat) for seat in range(len(state.seating))),
            keys=(*row, cards_key(draft)),
            trumps=deal.trump,
            trumps_note=words.bid_in_words(state),
            bid=f"Bid {deal.bid}" if is_bid else "",
            picking=picking,
            seen=seen_cards(state),
            flag=self.flag(game, draft),
            tricks=state.latest.deal.tricks,
            missed=self.missed_key(game, draft),
            turned=None,
            turning=False,
            suits=tuple(key._replace(on=key.on or key.suit is draft.suit) for key in suits),
            wants_a_card=draft.supplying is not None or (is_bid and not deal.tricks.finished),
            wants_the_best=deal.tricks.finished,
            passing=passing,
            bids=_bids(game, draft),
            totals=tuple(keys.totals(game)) if has_totals and not draft.by_cards else (),
        )

    def prompt(self, game: Game, draft: AuctionDraft) -> str:
        return words.prompt(game.state, draft)

    def step_back(self, game: Game, draft: AuctionDraft) -> Key | None:
        if draft.bidder is not None:
            return Key("Clear", replace(draft, bidder=None))
        return super().step_back(game, draft)

    def with_what_follows(self, game: Game, edit: LogEdit) -> LogEdit:
        return best.with_the_best(game, edit)

    def as_played(self, game: Game) -> Game:
        return best.as_played(game)

    def deal_in_brief(self, game: Game) -> News:
        return words.hand_in_brief(game)

    def part_of_deal(self, state: AuctionState, entry: Entry) -> str:
        if isinstance(entry, Bid | Pass | Trump):
            return "Bidding"
        return super().part_of_deal(state, entry)

    def press(self, game: Game, draft: AuctionDraft, seats: Seats, *, held: bool) -> Effect:
        state: AuctionState = game.state
        deal = state.deal
        if deal.bidder is None:
            if draft.bidder in seats:
                return replace(draft, bid=_following(bids_in(game.setup), draft.bid))
            return replace(draft, bidder=seats[0], bid=BIDS[0])
        if deal.tricks.finished:
            return best.naming_the_best(state, _claimant(state, seats))
        if draft.wants_a_suit(deal) or (held and deal.awaits_a_suit):
            return replace(draft, suit=_following(list(Suit), draft.suit))
        return takers.giving(state, seats[0])

    def reassign(self, game: Game, draft: AuctionDraft, seats: Seats) -> Effect | None:
        played = self.as_played(game)
        taking = super().reassign(played, draft, seats)
        if isinstance(taking, LogEdit) and played is not game:
            at = taking.begins(len(played.entries))
            entries = played.log.after(taking).entries[at:]
            taking = self.with_what_follows(game, rewrite(game.entries, at, entries))
        seat = _claimant(game.state, seats)
        if taking is None or not (game.state.deal.tricks.finished and game.allows(add(Best(seat)))):
            return takers.overruling(game, draft, taking)
        name = game.setup.seating[seats[0]]
        answers = (
            Key("The best trump", best.naming_the_best(game.state, seat), suggested=True),
            Key(f"Trick {TRICKS_PER_DEAL}", taking),
        )
        return Question(f"What did {name} press for?", answers)

    def next(self, game: Game, draft: AuctionDraft) -> Effect:
        state: AuctionState = game.state
        deal = state.deal
        if draft.bidder is not None:
            if not draft.bid:
                raise Refused("Tap the bid, or press the bidder's button")
            return add(Bid(draft.bidder, draft.bid))
        if deal.bidder is None:
            # With cards, this may be a late press meaning "ready for the new deal".
            return replace(draft, by_cards=False) if draft.by_cards else add(Pass())
        if draft.wants_a_suit(deal):
            return add(Trump(draft.suit)) if draft.suit else replace(draft, by_cards=False)
        if not deal.tricks.finished:
            raise Refused("Whoever takes the trick presses their own button")
        if (seat := best.likeliest_best(state)) is not None:
            return best.naming_the_best(state, seat)
        raise Refused("Whoever played the best trump presses their own button")

    def scan(
        self, game: Game, draft: AuctionDraft, card: Card, pace: Pace
    ) -> tuple[AuctionDraft, Effect]:
        if game.state.deal.tricks.finished and draft.supplying is None:
            return ignoring(draft, card, "came after the fifth trick, and was not entered")
        return super().scan(game, draft, card, pace)

    def laid(self, game: Game, draft: AuctionDraft, lay: Lay) -> Effect:
        if game.state.deal.tricks.finished and draft.supplying is None:
            return draft
        return super().laid(game, draft, lay)

    def card(self, game: Game, draft: AuctionDraft, card: Card) -> Effect:
        effect, state = super().card(game, draft, card), game.state
        is_last = len(state.deal.tricks.taken) == TRICKS_PER_DEAL - 1
        if not (isinstance(effect, Question) and is_last and is_undecided(state)):
            return effect
        # The last trick waits to be given, and this card cannot be the lead to another.
        return replace(effect, note=f"Or say whose card {card.face} was.")

    def new_card(self, game: Game, draft: AuctionDraft, card: Card) -> Effect:
        deal = game.state.deal
        if deal.bidder is None:
            return keys.lead_before_the_bid(game, card, draft.bidder, draft.bid)
        if draft.suit:
            return add(Trump(draft.suit), Play(card))
        if deal.trump or deal.tricks.finished:
            return add(Play(card))
        return trumps_before(card, keys.naming_trumps(game, Play(card)))

    def second_thoughts(self, game: Game, draft: AuctionDraft) -> tuple[Key, ...]:
        """After a correction, a best trump that was given no trick may come to decide the game."""
        at = len(game.entries) - 1
        match game.entries[at]:
            case Best(int(seat), None):
                mend = best.naming_the_best(game.states[at], seat, partial(swap, at))
                if mend != swap(at, Best(seat)):
                    return (Key("The best trump fell earlier", mend),)
        return super().second_thoughts(game, draft)

    def missed_key(self, game: Game, draft: AuctionDraft, flag: Flag | None = None) -> Key | None:
        key = super().missed_key(game, draft, flag)
        if key and isinstance(key.effect, Deferred) and game.state.latest.deal.tricks.finished:
            return key._replace(effect=Deferred(partial(keys.with_moving, game, draft, key.effect)))
        return key


def _following(choices: Sequence[T], now: T | None) -> T:
    """The choice after this one, going round. With no choice made yet, it is the first."""
    return choices[(choices.index(now) + 1) % len(choices)] if now else choices[0]


def _claimant(state: AuctionState, seats: Seats) -> int:
    """Of players who share a button, only one who took a trick can have played the best trump."""
    return next((seat for seat in seats if state.deal.tricks.won_by([seat])), seats[0])


def _bids(game: Game, draft: AuctionDraft) -> tuple[Key, ...]:
    if (bidder := draft.bidder) is None:
        return ()
    return keys.bids(game.setup, lambda points: add(Bid(bidder, points)), draft.bid)


def _tricks(state: AuctionState, side: int) -> Progress:
    return Progress(tricks_of(state, side), TRICKS_PER_DEAL)


def _seat(game: Game, draft: AuctionDraft, seat: int) -> SeatView:
    roles = [Role.BIDDER] if seat in (game.state.deal.bidder, draft.bidder) else []
    return seat_view(game.state, seat, _tap_on(game, draft, seat), *roles)


def _tap_on(game: Game, draft: AuctionDraft, seat: int) -> Effect:
    deal = game.state.deal
    if deal.bidder is None:
        return replace(draft, bidder=seat)
    if deal.tricks.finished:
        return best.naming_the_best(game.state, seat)
    if draft.by_cards:
        return Deferred(partial(tap_on_seat, game, draft, seat))
    return takers.giving(game.state, seat)
