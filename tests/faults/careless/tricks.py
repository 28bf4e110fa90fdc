"""A careless table at any game of tricks, and at Twenty-Five."""

from companion.base.cards import ACE, Card
from companion.engine.entries import Play, TurnUp
from companion.engine.tricks import known
from companion.present.plugin import deal_hands
from companion.present.presenter import CARD_WAS_MISSED
from hw.events import Control
from tests.faults.careless.table import SWEPT, Careless

PRESSES_TOO, UNSCANNED = 0.3, 0.05  # A trick's winner also presses; nobody scans a trick at all.
GLANCE_AT_A_TRICK = 0.5


def tricks_of(state):
    """The cards and the taker of each trick. The one on the table has no taker."""
    tricks = state.deal.tricks
    taken = [(trick.plays, trick.seat) for trick in tricks.taken]
    return [*taken, (tricks.table, None)] if tricks.table else taken


class Tricks(Careless):
    def play_tricks(self, hands):
        number = self.truth.state.deal_number
        while self.truth.state.deal_number == number and not self.truth.state.over:
            if self.throws_in():
                return
            self.trick(hands, scanned=not self.sometimes(UNSCANNED))
        self.look()

    def throws_in(self):
        return False

    def is_scored_early(self):
        return False

    def trick(self, hands, *, scanned):
        self.pause(2, 6)
        if not scanned:
            self.look()
        while True:
            state = self.truth.state
            ranking, hand = state.setup.ranking(state.deal.trump), hands[state.turn]
            card = self.chance.choice(ranking.playable(hand, known(state.deal.tricks.table)))
            hand.remove(card)
            self.think()
            self.happens(Play(card))
            if scanned:
                self.lay(card)
            if self.is_scored_early():
                return
            if not self.truth.state.latest.deal.tricks.table:
                break
            if scanned:
                self.glance()
        taken = self.truth.state.latest.deal.tricks.taken[-1]
        if self.interpreter.question:
            self.look()
        elif not scanned or self.sometimes(PRESSES_TOO):
            self.press(taken.seat)
        if self.sometimes(SWEPT) and not self.interpreter.question:
            self.sweep(known(taken.plays))
        self.glance(GLANCE_AT_A_TRICK)

    # What the table sees, and what it does about it.

    def agrees(self):
        def seen(state):
            deal = state.deal
            if state.over:
                return state.scores
            takers = sorted(trick.seat for trick in deal.tricks.taken)
            trumps = deal.trump if deal.tricks.table else None
            return state.scores, state.deal_number, takers, state.turn, trumps

        table, true = self.screen.deal.tricks.table, self.truth.state.deal.tricks.table
        cards_match = self.screen.over or (
            len(table) == len(true) and all(play.card is None or play in true for play in table)
        )
        return seen(self.screen) == seen(self.truth.state) and cards_match

    @property
    def deals(self):
        """The deal that is being put right, as the screen has it and as it really went."""
        true = self.truth.state.latest
        return (
            self.screen if self.screen.deal_number == true.deal_number else self.screen.latest
        ), true

    def first_wrong_trick(self):
        shown, true = map(tricks_of, self.deals)
        for number, (plays, taker) in enumerate(true):
            cards, given_to = shown[number] if number < len(shown) else ((), None)
            is_whole = taker is not None or len(cards) == len(plays)
            placed = taker is not None or all(p.card is None or p in plays for p in cards)
            if not (
                given_to == taker and is_whole and placed and {*known(cards)} <= {*known(plays)}
            ):
                return number, cards, plays, taker
        return None

    def mend(self):
        shown, true = self.deals
        if shown.deal_number != true.deal_number:
            return False
        if (
            true.deal.turned
            and shown.deal.turned != true.deal.turned
            and self.mend_the_turned_card()
        ):
            return True
        if self.took_over_by_mistake():
            self.tap("Undo")
            return True
        if (wrong := self.first_wrong_trick()) is None:
            return self.mend_between_tricks()
        number, cards, plays, taker = wrong
        entered = {*known(shown.deal.tricks.plays)}
        if self.screen is not shown:
            entered.add(self.screen.deal.turned)
        marked = {play.seat for play in cards if play.card is None}
        missing = [play for play in plays if play.card not in entered and play.seat not in marked]
        is_latest = number >= len(tricks_of(true)) - 1
        if is_latest and taker is not None and not cards:
            self.tally["touches"] += 1
            self.press(taker)
        elif is_latest and missing and list(plays) == [*cards, *missing]:
            card = missing[0].card
            if f"{card.face} was played" in self.app.keys:
                self.tap(f"{card.face} was played")
            else:
                self.show_again(card)
        elif self.screen.turn is None and cards == shown.deal.tricks.table and taker is not None:
            self.tap(self.names[taker])
        elif missing and CARD_WAS_MISSED in self.app.keys:
            self.tap(CARD_WAS_MISSED)
            self.say_whose(number, missing[0].seat)
        elif not missing and not self.screen.over:
            return self.move(cards, plays)
        else:
            return False
        return True

    def took_over_by_mistake(self):
        """A press for a quick trick with no scans was taken to be about the trick before it."""
        kept = [key.split()[0] for key in self.app.keys if key.endswith("was in that trick")]
        taken = self.truth.state.latest.deal.tricks.taken
        return bool(kept and taken[1:]) and kept[0] in [c.face for c in known(taken[-2].plays)]

    def say_whose(self, number, seat):
        if f"In trick {number + 1}" in self.app.keys:
            self.tap(f"In trick {number + 1}")
        self.tap(self.names[seat] if self.names[seat] in self.app.keys else "Close")

    def move(self, cards, plays):
        """The card that is furthest from its place goes to its owner."""
        on_show = [seat.card for seat in self.interpreter.view.seats]
        strays = [p for p in reversed(cards) if p.card and p not in plays and p.card in on_show]
        if not strays or strays[0].card not in known(plays):
            return False
        card = strays[0].card
        owner = self.names[next(play.seat for play in plays if play.card == card)]
        self.tap(owner)
        key = f"{card.face} was {owner}'s"
        self.tap(key if key in self.app.keys else "Close")
        return True

    def mend_between_tricks(self):
        """Every real trick is right, so the screen has something that never happened."""
        kept = [key for key in self.app.keys if key.endswith("was in that trick")]
        self.tap(*kept or ["Undo"])
        return True

    def mend_the_turned_card(self):
        shown, true = self.deals
        if shown.deal.turned is None:
            if shown.untouched:
                self.show_again(true.deal.turned)
            return shown.untouched
        if "That was the lead" in self.app.keys:
            self.tap("That was the lead")
            return True
        if CARD_WAS_MISSED not in self.app.keys:
            return False
        self.tap(CARD_WAS_MISSED)
        self.tap("The turned card" if "The turned card" in self.app.keys else "Close")
        return self.interpreter.question is not None

    def answer(self, question):
        true = self.truth.state.latest
        turned = true.deal.turned and f"{true.deal.turned.face} is the turned card"
        card = question.note.split()[0] if question.note else ""
        owners = [self.names[p.seat] for p in true.deal.tricks.plays if p.card.face == card]
        if turned in self.app.keys:
            self.tap(turned)
        elif (
            owners and f"It was {owners[0]}'s missed card" in self.app.keys and self.is_swept(card)
        ):
            self.tap(f"It was {owners[0]}'s missed card")
        elif question.title.startswith("What are trumps"):
            self.tap(true.deal.trump.word.capitalize())
        elif question.title.startswith("Who took trick"):
            taken = true.deal.tricks.taken[int(question.title[-2]) - 1 :]
            self.tap(self.names[taken[0].seat] if taken else "Close")
        elif question.title.startswith("Did "):
            self.tap(question.keys[0].label)  # Only a trick's real winner presses for it.
        elif question.title.startswith("Whose card") and (wrong := self.first_wrong_trick()):
            number, cards, plays, _ = wrong
            missing = [play for play in plays if play.card not in known(cards)]
            self.say_whose(number, (missing or plays)[0].seat)
        else:
            self.tap("Close")

    def is_swept(self, face):
        """Whether this card belongs to the trick that the screen has on the table."""
        plays, _ = tricks_of(self.truth.state.latest)[len(self.screen.deal.tricks.taken)]
        return face in [card.face for card in known(plays)]

    def undo_and_enter_again(self):
        """Undo to the last trick that is right, tap who took the rest, and show the table again."""
        ends = (*(state.just_ended for state in self.truth.states), self.truth.state.latest)
        deals = {state.deal_number: state for state in ends if state}

        def is_right():
            shown, true = self.screen, deals.get(self.screen.deal_number)
            if true is None or shown.over or shown.deal.tricks.table:
                return False
            tricks = zip(tricks_of(shown), tricks_of(true), strict=False)
            return (
                len(shown.deal.tricks.taken) <= len(true.deal.tricks.taken)
                and all(a[1] == b[1] and {*known(a[0])} <= {*known(b[0])} for a, b in tricks)
                and shown.opening.scores == true.opening.scores
                and (shown.untouched or shown.deal.trump == true.deal.trump)
            )

        while not is_right():
            self.tap("Undo")
        for number in range(self.screen.deal_number, max(deals) + 1):
            self.enter_again(deals[number], is_over=deals[number] is not self.truth.state)

    def enter_again(self, true, *, is_over):
        self.bid_again(true)
        for trick in true.deal.tricks.taken[len(self.screen.deal.tricks.taken) :]:
            self.pause(11)
            self.tally["touches"] += 1
            self.press(trick.seat)
        if not is_over:
            for card in known(true.deal.tricks.table):
                self.show_again(card)
        elif self.screen.deal_number == true.deal_number and not self.screen.over:
            self.tally["touches"] += 1
            self.press(Control.NEXT)  # The hand was thrown in.

    def bid_again(self, true):
        if self.screen.untouched:
            self.pause(5)
            self.show_again(true.deal.turned)


class TwentyFive(Tricks):
    def deal(self):
        state = self.truth.state
        hands, (turned, *_) = deal_hands(state.setup.deck, len(self.names), 5, self.chance)
        for seat, hand in enumerate(hands):
            ace = Card(ACE, turned.suit)
            if ace in hand or (turned == ace and seat == state.dealer):
                hand[self.chance.choice([n for n, card in enumerate(hand) if card != ace])] = turned
        self.pause(15, 40)
        self.happens(TurnUp(turned))
        self.lay(turned)
        if self.screen.untouched and self.sometimes(0.5):
            self.show_again(turned)
        self.play_tricks(hands)
