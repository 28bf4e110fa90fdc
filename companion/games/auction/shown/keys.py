"""The keys of a hand of Auction 45s, and the bid that they have half entered."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from companion.base.cards import Card, Suit
from companion.engine.entries import Entry, Play, Trump
from companion.engine.game import Game
from companion.engine.log import add
from companion.engine.state import Setup
from companion.games.auction.rules.deal import TOTALS, AuctionDeal, bids_in
from companion.games.auction.rules.entries import Bid, Took
from companion.games.auction.rules.scoring import bidders_points
from companion.present.presenter import if_allowed
from companion.present.tricks.presenter import suit_keys, trumps_before
from companion.present.tricks.slips import TrickDraft, tap_on_seat
from companion.present.view import Deferred, Effect, Key, Question, seat_keys


@dataclass(frozen=True)
class AuctionDraft(TrickDraft):
    bidder: int | None = None  # This player has been tapped, or has pressed.
    bid: int = 0  # The bidder's presses have stepped round to this bid.
    suit: Suit | None = None  # Once the bid is in, they have stepped round to this suit.

    @property
    def cleared(self) -> Self:
        """The bidder stays, because a tap that sets a draft clears it too."""
        return replace(self, bid=0, suit=None)

    @property
    def after_a_step(self) -> Self:
        return replace(super().after_a_step, bidder=None)

    def wants_a_suit(self, deal: AuctionDeal) -> bool:
        """Whether play waits for the suit: cards will need it, or presses are choosing it."""
        return deal.awaits_a_suit and (self.by_cards or self.suit is not None)


def key_for(game: Game, label: str, entry: Entry) -> Key:
    """A key that makes an entry, or says why the rules would refuse it."""
    why_not = game.refusal(add(entry))
    return Key(label, None if why_not else add(entry), why_not=why_not or "")


def bids(setup: Setup, effect: Callable[[int], Effect], on: int = 0) -> tuple[Key, ...]:
    return tuple(Key(str(points), effect(points), on=points == on) for points in bids_in(setup))


def naming_trumps(game: Game, *then: Entry) -> tuple[Key, ...]:
    return suit_keys(lambda suit: if_allowed(game, add(Trump(suit), *then)), game.state.deal.trump)


def lead_before_the_bid(game: Game, card: Card, bidder: int | None, bid: int) -> Question:
    """A card has been led, so ask for as much of the bid as is still unknown."""
    seating, note = game.setup.seating, f"{card.face} is led once you have answered."
    if bidder is None:
        who = seat_keys(seating, lambda seat: lead_before_the_bid(game, card, seat, 0))
        return Question("Who won the bid?", who, note)
    if not bid:
        how_much = bids(game.setup, lambda points: lead_before_the_bid(game, card, bidder, points))
        return Question(f"What did {seating[bidder]} bid?", how_much, note)
    return trumps_before(card, suit_keys(lambda suit: add(Bid(bidder, bid, suit), Play(card))))


def totals(game: Game) -> Iterator[Key]:
    """With two sides, a key for each total that the bidder's side can take, and what it scores."""
    for took in TOTALS:
        points = bidders_points(game.setup, game.state.deal.bid, took)
        note = f"Set {-points}" if points < 0 else "Made" if points == took else f"For {points}"
        yield key_for(game, str(took), Took(took))._replace(note=note)


def with_moving(game: Game, draft: AuctionDraft, whose_was_missed: Deferred) -> Question:
    """Add a key for moving a card, because after the last trick a tap on a player does not."""

    def cards_of(seat: int) -> Question:
        question = tap_on_seat(game, draft, seat)
        assert isinstance(question, Question)
        _, *mends = question.keys  # The first key would give them another trick.
        note = "Which card was theirs?" if mends else "There is no card of theirs to put right."
        return Question(question.title, tuple(mends), note)

    players = seat_keys(game.setup.seating, lambda seat: Deferred(partial(cards_of, seat)))
    moving = Key("Move or enter a card", Question("Whose card?", players), rare=True)
    asked = whose_was_missed.work_out()
    assert isinstance(asked, Question)
    return replace(asked, keys=(*asked.keys, moving))
