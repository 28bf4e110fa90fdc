"""A careless table of Cribbage, at which every go is only spoken."""

from companion.base.cards import DECK
from companion.engine.entries import Play, TurnUp
from companion.games.cribbage.rules.deal import hand_size
from companion.games.cribbage.rules.entries import Go
from companion.games.cribbage.rules.options import LOW_CLAIM_STANDS
from companion.games.cribbage.rules.play import closed, last_goes, player
from companion.games.cribbage.rules.show import (
    count_entry,
    crib_is_next,
    next_to_count,
    order,
    played_in,
)
from companion.present.plugin import deal_hands
from companion.present.presenter import CARD_WAS_MISSED
from hw.events import Control
from tests.faults.careless.table import SWEPT, Careless, Sitting


class Cribbage(Careless):
    def deal(self):
        players = len(self.names)
        (*hands, crib), (starter, *_) = deal_hands(DECK, players + 1, 4, self.chance)
        hands = [hand[: hand_size(self.truth.setup)] for hand in hands]
        self.pause(15, 40)
        self.happens(TurnUp(starter))
        self.lay(starter)
        # Two for his heels are not pegged without someone looking at the board.
        if self.screen.untouched and (self.truth.state.deal.heels or self.sometimes(0.5)):
            self.show_again(starter)
        self.the_play(hands)
        self.look()
        for cards in (*(hands[seat] for seat in order(self.truth.state)), crib):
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
            self.tally["unseen goes"] += bool(after_a_go and self.truth.state.deal.pegging.total)
            self.happens(Play(card))
            self.lay(card)
            self.glance()
            pegging = self.truth.state.deal.pegging
            if not pegging.total and player(self.truth.state) is not None and self.sometimes(SWEPT):
                self.look()
                self.sweep([play.card for play in pegging.last_series])

    def count(self, unplayed, starter):
        """Count the next hand, or the crib, given those of its cards that were not played."""
        self.pause(3, 8)
        state = self.truth.state
        claim = self.chance.choice((0, 0, 2)) if state.setup[LOW_CLAIM_STANDS] else 0
        cards = (*played_in(state), *unplayed) if unplayed else ()
        self.happens(count_entry(state, cards=cards, claims=claim or None))
        # At five-card, either Next or a card that was left over pegs the last go.
        by_its_card = unplayed and self.screen.deal.starter and not claim and self.sometimes(0.7)
        if crib_is_next(state) or (last_goes(self.screen) and not by_its_card):
            self.press(Control.NEXT)  # Before the crib, this puts away the count that is on show.
        for _ in range(claim):
            self.press(next_to_count(state))
        self.show_all([*unplayed, starter] if self.screen.deal.starter is None else [*unplayed])
        if self.truth.state.over and self.interpreter.ruling:
            self.press(Control.NEXT)

    def show_all(self, cards):
        if not cards:
            self.press(Control.NEXT)
        entries = len(self.interpreter.game.entries)
        # The starter has to come last, so a hand that needs it is shown with more care.
        for card in cards:
            (self.lay if self.screen.deal.starter else self.show_again)(card)
        for card in cards:
            is_waiting = len(self.interpreter.game.entries) == entries
            if is_waiting and card not in self.interpreter.draft.cards:
                self.show_again(card)

    def agrees(self):
        shown, true = self.screen, self.truth.state
        if last_goes(shown) and player(true) is None and not true.over:
            shown = closed(shown)  # The show will peg this go.
        return (shown.scores, shown.over) == (true.scores, true.over) and (
            true.over or shown.deal.pegging.played == true.deal.pegging.played
        )

    def mend(self):
        shown, true = self.screen.deal, self.truth.state.deal
        if shown.starter not in (None, true.starter):
            is_last = "That was the lead" in self.app.keys
            if not (is_last or self.finds(CARD_WAS_MISSED)):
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
        elif self.finds(CARD_WAS_MISSED):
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

    def finds(self, *labels):
        """Those of these keys that are on offer. A winner's screen has them behind one key."""
        if "Put a card right" in self.app.keys:
            self.tap("Put a card right")
        return [label for label in labels if label in self.app.keys]

    def gives(self, seat, card):
        move = f"{card.face} was {self.names[seat]}'s"
        side = self.truth.setup.seating.team(seat)
        keys, game = self.finds(move, side, f"A card was {side}'s"), self.interpreter.game
        self.tap(*keys[:1])
        last = game.state.deal.pegging.played[-1].card
        if keys[:1] == [side] and self.interpreter.game is not game and card != last:
            self.tap("Undo")  # The tap has moved the last card, and not this one.
            return False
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


_CLUB = ("muggins: no", "low-claim-stands: yes", "overclaim-penalty: yes")
SITTINGS = (
    Sitting("cribbage", Cribbage, 2, ("five-card: yes",)),
    Sitting("cribbage", Cribbage, 2, ("five-card: yes", *_CLUB)),
    Sitting(
        "cribbage", Cribbage, 3, ("target: 61", *_CLUB, "skunk-doubles: yes", "loser-deals: yes")
    ),
)
