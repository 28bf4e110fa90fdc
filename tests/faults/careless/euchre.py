"""A careless table of Euchre."""

from companion.base.cards import Suit
from companion.engine.entries import TurnUp
from companion.games.euchre.rules.entries import Down, MakeTrumps
from companion.games.euchre.rules.options import trumps_on_offer
from companion.games.euchre.rules.play import certain_result
from companion.present.plugin import deal_hands
from hw.events import Control
from tests.faults.careless.table import Sitting
from tests.faults.careless.tricks import Tricks


class Euchre(Tricks):
    def deal(self):
        state = self.truth.state
        hands, (turned, *_) = deal_hands(state.setup.deck, len(self.names), 5, self.chance)
        self.pause(15, 40)
        self.happens(TurnUp(turned))
        self.lay(turned)
        # The bidding is pressed in while watching the screen, so a missed card is seen at once.
        if self.screen.deal.turned != turned or self.screen.deal_number != state.deal_number:
            if not self.interpreter.question:
                self.show_again(turned)
            if self.interpreter.question:
                self.answer(self.interpreter.question)
        maker = self.chance.randrange(len(self.names))
        alone = self.sometimes(0.1) and state.seating.in_teams
        if turned.suit is None:
            maker, suit = state.dealer, self.chance.choice(list(Suit))
        else:
            suit = self.chance.choice([turned.suit] * 3 + list(trumps_on_offer(state.setup)))
        if turned.suit in (suit, None):
            hands[state.dealer][self.chance.randrange(5)] = turned
        else:
            self.happens(Down())
        self.happens(MakeTrumps(maker, suit, alone))
        self.bid(self.truth.state.deal)
        self.play_tricks(hands)

    def bid(self, deal):
        self.think()
        if deal.down and not self.screen.deal.down:
            self.press(Control.NEXT)
        self.press(deal.maker, held=deal.chose_alone)
        if deal.down or deal.benny_is_turned:
            others = [
                suit for suit in trumps_on_offer(self.truth.setup) if suit is not deal.turned.suit
            ]
            for _ in range(others.index(deal.trump) + 1):
                self.press(deal.maker)
            self.press(Control.NEXT)

    def bid_again(self, true):
        super().bid_again(true)
        if self.screen.deal.maker is None:
            self.bid(true.deal)

    def is_scored_early(self):
        """A very slow card can pass for the next turned one. The table then throws the hand in."""
        result = not self.truth.state.over and certain_result(self.truth.state)
        if not result or self.screen.scores != self.truth.state.after(result).scores:
            return False
        self.happens(result)
        return True

    def throws_in(self):
        result = certain_result(self.truth.state)
        if not result or self.sometimes(0.5):
            return False
        self.look()
        self.happens(result)
        self.tally["thrown in"] += 1
        # Half the time nobody tells the device, unless the hand ends the game.
        if self.truth.state.over or self.sometimes(0.5):
            self.pause(2)
            self.press(Control.NEXT)
        return True


SITTINGS = (
    Sitting("euchre", Euchre, 4, ("benny: yes", "canadian-loner: yes", "target: 5")),
    Sitting("euchre", Euchre, 4, ("no-trump: yes", "deck: 32", "hands: 4")),
    Sitting("euchre", Euchre, 3, ("benny: yes", "deck: 28", "target: 5")),
    Sitting("euchre", Euchre, 3, ("no-trump: yes", "hands: 3")),
)
