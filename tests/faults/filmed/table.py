"""People who play under the camera. They mend as the careless tables do, but never scan again.

The app is given nothing but what the real `Watch` makes of the frames. The people know the true
game, and use that only to answer the screen, or to put it right with its own keys.
"""

from random import Random

from companion.base.cards import DECK
from companion.engine.entries import Play, TurnUp
from companion.engine.tricks import known
from companion.games.cribbage.rules.entries import Go
from companion.games.cribbage.rules.play import last_goes, player
from companion.games.cribbage.rules.show import count_entry, crib_is_next, next_to_count, played_in
from companion.games.euchre.rules.entries import Down, MakeTrumps
from companion.present.presenter import CARD_WAS_MISSED
from hw.camera.following.watch import Watch
from hw.sim.drawing.table import Pose
from tests.faults.careless import auction, cribbage, euchre, tricks
from tests.faults.filmed.film import AREA, Film, Lying
from tests.faults.filmed.stage import Stage

# The next player is in a hurry; a trick is snatched up; cards are heaped before they are taken.
HURRIED, SNATCHED, HEAPED = 0.1, 0.02, 0.25


class Filmed:
    """This goes before a careless table among the bases."""

    def __init__(self, header, chance, new_reader):
        super().__init__(header, chance)
        self.film = Film(Random(chance.random()))
        self.watch = Watch(new_reader(self.film), AREA)
        in_front = self.sometimes(0.5)
        self.stage = Stage(self.film, len(self.names), self.app.clock, self.see, in_front=in_front)
        self.sweeps_tricks = not in_front or self.sometimes(0.6)
        self.hands, self.flags_seen, self.recent = [], set(), set()
        self.story[0] += f"# in front: {in_front}, sweeps: {self.sweeps_tricks}"
        # A card that is no part of the game lies face up, outside the marks.
        self.film.leave(Lying(chance.choice(DECK), Pose(90, 110, self.film.height, 0.2)))

    def see(self, frame):
        self.tally["frames"] += 1
        for event in self.watch.look(frame, self.app.clock.now):
            self.app.devices.rig._events.append(event)
            self.app.content.poll()
            faces = (f"{s.card}{'' if s.sure else '?'}" for s in event.laid)
            self.after(f"saw {' '.join(faces)} of {len(event.on_table)}")
            self.tally["unsure"] += sum(not each.sure for each in event.laid)
            lying = {each.card for each in self.film.cards} | self.recent
            self.tally["wrong scans"] += sum(s.sure and s.card not in lying for s in event.laid)
        self.recent = {each.card for each in self.film.cards} or self.recent
        return self.watch.is_busy

    def after(self, what):
        super().after(what)
        if (flag := self.flag) and flag.note not in self.flags_seen:
            self.flags_seen.add(flag.note)
            self.tally["doubts of the innocent"] += 1

    def pause(self, least, most=None):
        self.stage.wait(self.chance.uniform(least, most or least))
        self.app.content.poll()

    def think(self):
        if self.sometimes(HURRIED):
            self.pause(0.2, 0.6)
        else:
            super().think()

    # The cards.

    def clear_the_table(self):
        cards = [lying.card for lying in self.film.cards]
        self.film.fans.clear()
        self.stage.take(self.truth.state.dealer, cards, heap=self.sometimes(HEAPED))

    def deal(self):
        self.clear_the_table()
        super().deal()

    def lay(self, card):
        self.tally["cards"] += 1
        if isinstance(self.truth.entries[-1], TurnUp):
            self.turn_up(card)
            return
        seat = self.truth.player_at(len(self.truth.entries) - 1)
        self.stage.play(seat, card, self.hands[seat])

    def turn_up(self, card):
        stage, dealer = self.stage, self.truth.state.dealer
        aside = self.chance.choice((-0.58, 0.58)) * stage.middle.real * (not stage.in_front)
        pose = stage.pose(dealer, stage.middle + aside, scatter=0.1, askew=0.3)
        stage.bring(dealer, [Lying(card, pose)])
        self.pause(2, 4)
        if self.interpreter.question:
            self.answer(self.interpreter.question)

    def take_up(self, hands):
        self.hands = hands
        for seat, hand in enumerate(hands):
            self.stage.fan(seat, hand)

    # Mending.

    def tap(self, *labels):
        for label in labels:
            # A mend that has already worked leaves no question to close.
            if label != "Close" or self.interpreter.question:
                super().tap(label)

    def show_again(self, card):
        """A card that the camera has missed is picked on the screen."""
        if self.interpreter.question:
            self.answer(self.interpreter.question)
            return
        for way_in in ("New deal", "Pick a card", "Enter the missed card", "Cards"):
            if card.face not in self.app.keys and way_in in self.app.keys:
                self.tap(way_in)
        if card.face in self.app.keys:
            self.tap(card.face)

    def glance(self, share=0.25):
        is_asked = self.interpreter.watcher.wants_a_pick
        super().glance(1 if is_asked else share)

    def look(self):
        """Nobody minds that a card takes a moment to appear."""
        if self.interpreter.question or not self.agrees():
            self.pause(2)
        super().look()

    @property
    def unentered(self):
        """The cards of this deal that lie on the table, or did, and that the screen lacks."""

        def cards(game):
            entries = game.entries[game.latest_deal_began() :]
            return [e.card for e in entries if isinstance(e, Play | TurnUp) and e.card]

        game = self.interpreter.game
        is_behind = game.state.latest.deal_number < self.truth.state.latest.deal_number
        return [card for card in cards(self.truth) if is_behind or card not in cards(game)]

    def mend(self):
        """A card that was never played has no mend but Undo."""
        game = self.interpreter.game
        shown, true = (g.entries[g.latest_deal_began() :] for g in (game, self.truth))
        real = {entry.card for entry in true if isinstance(entry, Play | TurnUp)}
        is_real = all(e.card in (None, *real) for e in shown if isinstance(e, Play))
        is_one_deal = game.state.latest.deal_number == self.truth.state.latest.deal_number
        return (is_real or not is_one_deal) and super().mend()

    def answer(self, question):
        missing, labels = self.unentered, [key.label for key in question.keys]
        if question.title.startswith("Is that"):
            if any(f"Yes, {card.face}" in labels for card in missing):
                self.tap(labels[0])
            elif awaited := self.not_given_up(missing):
                self.tap("Another card", awaited[0].face)
            else:
                self.tap("No card was laid")
        elif question.title == "Which was played first?":
            awaited = self.not_given_up(missing)
            self.tap(next((c.face for c in awaited if c.face in labels), "None was played"))
        elif question.title.startswith("Whose is"):
            owners = [self.names[p.seat] for p in self.true_plays if p.card.face in question.title]
            self.tap(
                *[key.label for key in question.keys if key.effect and key.label in owners]
                or ["Close"]
            )
        elif question.title == "Which card was missed?":
            turned = self.truth.entries[self.truth.latest_deal_began()]
            is_led = missing and missing[0].face == question.note.split()[0]
            has_none = isinstance(turned, TurnUp) and turned.card not in self.on_screen
            self.tap(labels[1 if has_none else -1 if is_led else 0])
        else:
            super().answer(question)

    def not_given_up(self, cards):
        return cards

    @property
    def on_screen(self):
        entries = self.interpreter.game.entries[self.interpreter.game.latest_deal_began() :]
        return [entry.card for entry in entries if isinstance(entry, TurnUp)]


class FilmedTricks(Filmed):
    @property
    def true_plays(self):
        return self.truth.state.latest.deal.tricks.plays

    def not_given_up(self, cards):
        """Those whose turn the screen has not yet gone past."""
        shown, true = self.deals
        passed = true.deal.tricks.plays[: len(shown.deal.tricks.plays)]
        is_one_deal = shown.deal_number == true.deal_number
        return [card for card in cards if not (is_one_deal and card in known(passed))]

    def play_tricks(self, hands):
        state = self.truth.state
        if (turned := state.deal.turned) and any(turned in hand for hand in hands):
            self.stage.take(next(s for s, hand in enumerate(hands) if turned in hand), [turned])
        self.take_up(hands)
        super().play_tricks(hands)

    def trick(self, hands, *, scanned):
        self.pause(1, 3)
        while True:
            state = self.truth.state
            ranking, hand = state.setup.ranking(state.deal.trump), hands[state.turn]
            card = self.chance.choice(ranking.playable(hand, known(state.deal.tricks.table)))
            hand.remove(card)
            self.happens(Play(card))
            self.lay(card)
            if not self.truth.state.latest.deal.tricks.table:
                break
            self.think()
            self.glance()
        taken = self.truth.state.latest.deal.tricks.taken[-1]
        self.pause(*((0.1, 0.3) if self.sometimes(SNATCHED) else (1, 3)))
        if self.sweeps_tricks:
            self.stage.take(taken.seat, known(taken.plays), heap=self.sometimes(HEAPED / 3))
            self.pause(1)
        self.glance(0.5)


class TwentyFive(FilmedTricks, tricks.TwentyFive):
    pass


class Auction(FilmedTricks, auction.Auction):
    pass


class Euchre(FilmedTricks, euchre.Euchre):
    def happens(self, entry):
        state = self.truth.state
        if isinstance(entry, Down):
            self.stage.turn_down(state.dealer, [state.deal.turned])
        elif isinstance(entry, MakeTrumps) and not state.deal.down:
            self.stage.take(state.dealer, [state.deal.turned])
        super().happens(entry)


class Cribbage(Filmed, cribbage.Cribbage):
    @property
    def true_plays(self):
        return self.truth.state.latest.deal.pegging.played

    def the_play(self, hands):
        self.take_up(hands)
        self.laid_out = ()
        while not self.truth.state.over and (seat := player(self.truth.state)) is not None:
            if fitting := list(filter(self.truth.state.deal.pegging.fits, hands[seat])):
                card = self.chance.choice(fitting)
                hands[seat].remove(card)
                self.happens(Play(card))
                self.lay(card)
                self.think()
                self.glance()
            else:
                self.happens(Go())
                self.pause(1)
            pegging = self.truth.state.deal.pegging
            if not pegging.total and player(self.truth.state) is not None:
                self.pause(1, 2)
                for each in range(len(hands)):
                    self.stage.turn_down(each, [c for by, c in pegging.last_series if by == each])
        self.pause(1, 3)

    def count(self, unplayed, starter):
        state = self.truth.state
        seat, cards = next_to_count(state), (*played_in(state), *unplayed)
        if not state.deal.shown:
            self.film.fans.clear()
            for each in range(len(self.names)):
                self.stage.take(each, state.deal.pegging.played_by(each))
        elif crib_is_next(state) or len(self.names) > 2:
            self.stage.take(seat, self.laid_out)  # This makes room.
        self.pause(1, 3)
        self.happens(count_entry(state, cards=cards if unplayed else ()))
        self.tally["cards"] += len(unplayed)  # A card that is laid out again is counted only once.
        self.laid_out = cards
        self.stage.lay_out(seat, self.chance.sample(cards, len(cards)), 0.62)
        self.pause(4, 8)
        self.check_the_count(state, cards, starter)

    def check_the_count(self, before, cards, starter):
        """Everyone looks for the count on the screen, and enters it if it is not there."""
        for _ in range(12):
            shown, true = self.screen, self.truth.state
            is_due = (shown.deal_number, shown.deal.shown) == (
                before.deal_number,
                before.deal.shown,
            )
            if question := self.interpreter.question:
                self.answer_in_the_show(question, cards)
            elif shown.scores == true.scores and (shown.over or not is_due):
                break
            elif is_due and last_goes(shown) and "Count the hands" in self.app.keys:
                self.tap("Count the hands")
            elif not is_due or shown.over or shown.scores != before.scores:
                self.tap("Undo")
            else:
                self.count_by_hand(cards, starter)
        assert self.screen.scores == self.truth.state.scores, self.report()

    def answer_in_the_show(self, question, cards):
        if question.title == "Was a go said?":
            self.answer(question)
            return
        missing = [card for card in cards if card not in self.interpreter.draft.cards]
        missing = [card for card in missing if card not in self.screen.deal.seen]
        if yes := [f"Yes, {c.face}" for c in missing if f"Yes, {c.face}" in self.app.keys]:
            self.tap(*yes)
        else:
            self.tap("No card was laid" if question.title.startswith("Is that") else "Close")

    def count_by_hand(self, cards, starter):
        draft, keys = self.interpreter.draft, self.app.keys
        missing = [card for card in cards if card not in (*draft.cards, *self.screen.deal.seen)]
        ways_on = ("Count it", "Count the hands", "Enter a count", "On to")
        worth = str(self.truth.state.latest.marks[-1].worth)
        if self.screen.deal.starter is None and starter.face in keys and not missing:
            self.tap(starter.face)
        elif missing and missing[0].face in keys and set(cards) >= {*draft.cards} and draft.cards:
            self.tap(missing[0].face)
        elif counting := [k for k in keys if k == "Count it" or k.endswith("'s hand")]:
            self.tap(counting[0])
        elif worth in keys:
            self.tap(worth)
        else:
            self.tap(next((key for key in keys if key.startswith(ways_on)), "Undo"))

    def answer(self, question):
        entered, played = self.screen.deal.pegging.played, self.truth.state.deal.pegging.played
        if question.title.startswith("Whose card was missed"):
            at = next((n for n, play in enumerate(entered) if played[n].card != play.card), None)
            where = "after" if at is None else f"before {entered[at].card.face}"
            self.tap(next((key for key in self.app.keys if f", {where}" in key), "Close"))
        elif question.title.startswith("Was a go said"):
            true = [f"{card.face} was {self.names[seat]}'s" for seat, card in played]
            otherwise = CARD_WAS_MISSED if self.unentered[1:] else "Neither"
            otherwise = otherwise if otherwise in self.app.keys else "Close"
            self.tap(next((key for key in true if key in self.app.keys), otherwise))
        else:
            super().answer(question)
