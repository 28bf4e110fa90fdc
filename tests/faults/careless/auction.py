"""A careless table of Auction 45s."""

from companion.base.cards import Suit
from companion.games.auction.rules.deal import BIDS, best_trump, tricks_for_the_best
from companion.games.auction.rules.entries import Bid
from companion.present.plugin import deal_hands
from companion.present.presenter import CARD_WAS_MISSED
from hw.events import Control
from tests.faults.careless.table import Sitting
from tests.faults.careless.tricks import Tricks


class Auction(Tricks):
    def deal(self):
        state = self.truth.state
        hands, _ = deal_hands(state.setup.deck, len(self.names), 5, self.chance)
        _, bidder, suit = max(
            (sum(card in state.setup.ranking(suit).trumps for card in hand), seat, suit)
            for seat, hand in enumerate(hands)
            for suit in Suit
        )
        self.pause(15, 40)
        self.happens(Bid(bidder, self.chance.choices(BIDS, (20, 2, 1, 1))[0], suit))
        self.bid_again(self.truth.state)
        self.play_tricks(hands)

    def bid_again(self, true):
        """The bid is pressed in while watching the screen, so it is never wrong."""
        deal = true.deal
        if self.screen.untouched:
            self.pause(11)
            for _ in range(BIDS.index(deal.bid) + 1):
                self.press(deal.bidder)
            self.press(Control.NEXT)
        if self.screen.deal.trump is None:
            for step in range(list(Suit).index(deal.trump) + 1):
                self.press(deal.bidder, held=step == 0)
            self.press(Control.NEXT)

    def name_the_best_trump(self, true):
        best = best_trump(true, true.deal.tricks.taken)
        self.tap(self.names[best.seat] if best else "No trump played")

    def move(self, cards, plays):
        if self.screen.latest.deal.tricks.finished:
            self.tap(CARD_WAS_MISSED, "Move or enter a card")
        moved = super().move(cards, plays)
        if not moved and self.interpreter.question:
            self.tap("Close")
        return moved

    def mend_between_tricks(self):
        true = self.truth.state.latest
        if not (self.screen.deal.tricks.finished and true.deal.tricks.finished) or self.screen.over:
            return super().mend_between_tricks()
        self.name_the_best_trump(true)
        return True

    def enter_again(self, true, *, is_over):
        super().enter_again(true, is_over=False)
        if is_over:
            self.name_the_best_trump(true)

    def answer(self, question):
        true = self.truth.state.latest
        if question.title.startswith("In which trick"):
            best = best_trump(true, true.deal.tricks.taken)
            (trick,) = tricks_for_the_best(true, best.seat)
            self.tap(f"Trick {trick}" if f"Trick {trick}" in self.app.keys else "Close")
        elif question.title.endswith("press for?"):
            self.tap("Trick 5")  # This table presses only for tricks.
        else:
            super().answer(question)


SITTINGS = (
    Sitting("auction", Auction, 2, ("target: 45", "bid-to-go-out: yes")),
    Sitting("auction", Auction, 3, ("target: 45", "sixty: no", "best-trump: last")),
    Sitting("auction", Auction, 4, ("target: 60", "teams: 2", "sixty-bid: yes")),
    Sitting("auction", Auction, 5, ("target: 30", "joker: yes")),
    Sitting("auction", Auction, 6, ("target: 45", "teams: 3")),
)
