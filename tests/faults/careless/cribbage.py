"""A careless table of Cribbage, at which every go is only spoken."""

from companion.base.cards import DECK
from companion.engine.entries import Play, TurnUp
from companion.games.cribbage.entries import Go
from companion.games.cribbage.rules import player
from companion.games.cribbage.show import count_entry
from companion.present.demo import deal_hands
from companion.present.presenter import CARD_WAS_MISSED
from hw.events import Control
from tests.faults.careless.table import SWEPT, Careless


class Cribbage(Careless):
    def deal(self):
        players = len(self.names)
        (*hands, crib), (starter, *_) = deal_hands(DECK, players + 1, 4, self.chance)
        self.pause(15, 40)
        self.happens(TurnUp(starter))
        self.lay(starter)
        # Two for his heels are not pegged without someone looking at the board.
        if self.screen.untouched and (self.truth.state.deal.heels or self.sometimes(0.5)):
            self.show_again(starter)
        self.the_play(hands)
        self.look()
        for cards in (*[()] * players, crib):
            if self.truth.state.over:
                return
            self.count(cards, starter)

    def the_play(self, hands):
        while not self.truth.state.over and (seat := player(self.truth.state)) is not None:
            fitting = list(filter(self.truth.state.deal.pegging.fits, hands[seat]))
            self.think()
            if not fitting:
                self.tally["spoken goes"] += 1
                self.happens(Go())
                continue
            card = self.chance.choice(fitting)
            hands[seat].remove(card)
            # A go is a slip only if the next card fits, and so passes for the other player's.
            after_a_go = self.truth.entries[-1] == Go()
            self.tally["unseen goes"] += bool(after_a_go and self.truth.state.deal.pegging.count)
            self.happens(Play(card))
            self.lay(card)
            self.glance()
            pegging = self.truth.state.deal.pegging
            if not pegging.count and player(self.truth.state) is not None and self.sometimes(SWEPT):
                self.look()
                self.sweep([play.card for play in pegging.last_count])

    def count(self, crib, starter):
        self.pause(3, 8)
        self.happens(count_entry(self.truth.state, cards=crib))
        if self.screen.deal.starter is None:
            self.show_again(starter)
        elif not crib:
            self.press(Control.NEXT)
        else:
            self.press(Control.NEXT)  # This puts away the count that is on show.
            for card in crib:
                self.lay(card)
            for card in crib:
                is_waiting = self.screen.deal.shown and not self.screen.over
                if is_waiting and card not in self.interpreter.draft.cards:
                    self.show_again(card)
        if self.truth.state.over and self.interpreter.ruling:
            self.press(Control.NEXT)

    def agrees(self):
        shown, true = self.screen, self.truth.state
        return (shown.scores, shown.over) == (true.scores, true.over) and (
            true.over or shown.deal.pegging.played == true.deal.pegging.played
        )

    def mend(self):
        shown, true = self.screen.deal, self.truth.state.deal
        if shown.starter not in (None, true.starter):
            is_last = "That was the lead" in self.app.keys
            if not (is_last or CARD_WAS_MISSED in self.app.keys):
                return False
            self.tap(*["That was the lead"] if is_last else [CARD_WAS_MISSED, "The starter"])
            return True
        if self.screen.untouched:
            self.show_again(true.starter)
            return True
        entered, played = shown.pegging.played, true.pegging.played
        at = next((n for n, play in enumerate(played) if entered[n : n + 1] != (play,)), None)
        if at is None:
            return self.says_go()
        seat, card = played[at]
        if at == len(entered):
            self.show_again(card)
        elif entered[at].card == card:
            return self.gives(seat, card)
        elif CARD_WAS_MISSED in self.app.keys:
            self.tap(CARD_WAS_MISSED)
            where = [
                key for key in self.app.keys if key.endswith(f"before {entered[at].card.face}")
            ]
            self.tap(*where or ["Close"])
            if not where:
                return False
            self.show_again(card)
        else:
            return False
        return True

    def says_go(self):
        """The point for a go has won the game, so no further card will come to say so."""
        if "Go" in self.app.keys:
            self.tap("Go")
            return True
        return False

    def gives(self, seat, card):
        move = f"{card.face} was {self.names[seat]}'s"
        side = self.truth.setup.seating.team(seat)
        keys = [key for key in (move, side, f"A card was {side}'s") if key in self.app.keys]
        self.tap(*keys[:1])
        if self.interpreter.question:
            self.tap(move if move in self.app.keys else "Close")
        return bool(keys)

    def answer(self, question):
        self.tap("Close")

    def undo_and_enter_again(self):
        """Undo to the last card that is right, and show the rest again."""
        true = self.truth.state.deal

        def is_right():
            shown = self.screen.deal
            entered = shown.pegging.played
            same = entered == true.pegging.played[: len(entered)] and not shown.missed
            return same and shown.starter in (None, true.starter) and not self.screen.over

        while not is_right():
            self.tap("Undo")
        if self.screen.untouched:
            self.show_again(true.starter)
        for seat, card in true.pegging.played[len(self.screen.deal.pegging.played) :]:
            self.show_again(card)
            for _ in self.names:
                if self.screen.deal.pegging.played[-1].seat != seat:
                    self.gives(seat, card)
