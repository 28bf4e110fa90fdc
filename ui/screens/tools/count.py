"""Counting a Cribbage hand by its cards: on its own, or to put the live board right."""

from collections.abc import Collection, Sequence
from functools import partial

from companion.base.cards import DECK, Card
from companion.base.errors import Refused
from companion.base.wording import capital
from companion.engine.state import Setup
from companion.games.cribbage.call import call, phrases, verdict
from companion.games.cribbage.check import CountByCards
from companion.games.cribbage.count import HAND_SIZE, Count, count
from companion.games.cribbage.options import FLUSHES
from companion.games.cribbage.show import crib_is_next, whose
from companion.present.view import Effect, Key, Question, suggested_key
from hw.events import Control, Press
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import PICKER_HEIGHT, empty_slot, picker
from ui.widgets.keys import key_row


class _Counting(Screen):
    def __init__(self, nav: Navigator, *, crib: bool, flushes: bool, claim: int | None) -> None:
        super().__init__(nav)
        self.crib, self.flushes, self.claim = crib, flushes, claim
        self.slots: list[Card | None] = [None] * (HAND_SIZE + 1)  # the starter is last
        self.fixed: Collection[Card | None] = ()
        self.elsewhere: Collection[Card] = ()
        self._step: int | None = None

    @property
    def cards(self) -> list[Card]:
        return [card for card in self.slots if card]

    @property
    def counted(self) -> Count | None:
        return (
            None if None in self.slots else count(self.cards, crib=self.crib, flushes=self.flushes)
        )

    def pick(self, card: Card) -> None:
        """Put a card in, or take it out again."""
        self._step = None
        if card in self.fixed or card in self.elsewhere:
            raise Refused(f"{card.face} has already been entered in this deal")
        if card in self.slots:
            self.slots[self.slots.index(card)] = None
        elif None in self.slots:
            self.slots[self.slots.index(None)] = card
        else:
            raise Refused("That is five cards already. Tap one to take it out")

    def scanned(self, card: Card) -> bool:
        if card not in self.slots:
            self.pick(card)
        return True

    def draw(self, pen: Pen, box: Box, keys: Sequence[Key]) -> None:
        deck, box = box.cut_bottom(PICKER_HEIGHT + 12)
        left, panel = box.cut_left(340, 10)
        row, hand = left.cut_bottom(56)
        counted = self.counted
        said = phrases(counted) if counted else ()
        lit = said[self._step].cards if self._step is not None and self._step < len(said) else None
        starter, hand = hand.middle(h=min(hand.h, 96)).cut_right(62, 16)
        for place, cell in enumerate([*hand.columns(HAND_SIZE, 5), starter]):
            if card := self.slots[place]:
                face = theme.GOLD if lit and card in lit else theme.IVORY
                pen.card(cell, card, face=face, dim=bool(lit) and face != theme.GOLD)
                pen.target(cell, f"Take out {card.face}", partial(self.pick, card), 8)
            else:
                wanted = place == self.slots.index(None)
                empty_slot(pen, cell, "Starter" * (place == HAND_SIZE), wanted=wanted)
        key_row(pen, row, keys, self.nav.perform, 16)
        self._call(pen, panel, counted)
        picker(pen, deck, DECK, self.pick, seen=self.elsewhere, chosen=self.slots)

    def _call(self, pen: Pen, box: Box, counted: Count | None) -> None:
        pen.fill(box, theme.PANEL, 14)
        if counted is None:
            ask = "Now the starter" if self.slots.index(None) == HAND_SIZE else "Tap the four cards"
            pen.text(box, ask, 20, theme.SOFT, align="centre")
            return
        said = phrases(counted)
        pen.target(box, "The call", partial(self._step_on, len(said)) if said else None, 14)
        foot, box = box.inset(14, 8).cut_bottom(26, 2)
        total, words = box.cut_right(92, 4)
        pen.text(total, str(counted.total), 80, bold=True, align="right")
        if self._step is None or self._step >= len(said):
            pen.text(words, call(counted), 22, lines=7)
        else:
            pen.text(words, capital(said[self._step].words), 30, theme.GOLD, bold=True, lines=3)
        if self.claim is not None:
            pen.text(foot, verdict(self.claim, counted.total), 20, theme.GOLD, bold=True)
        elif said:
            pen.text(foot, "Tap the call to step through it", 14, theme.SOFT)

    def _step_on(self, steps: int) -> None:
        step = 0 if self._step is None else self._step + 1
        self._step = step if step < steps else None


class CountScreen(_Counting):
    def __init__(self, nav: Navigator, setup: Setup) -> None:
        super().__init__(nav, crib=False, flushes=setup[FLUSHES], claim=None)

    def paint(self, pen: Pen, box: Box) -> None:
        switch = [
            Key("Hand", partial(setattr, self, "crib", False), on=not self.crib),
            Key("Crib", partial(setattr, self, "crib", True), on=self.crib),
        ]
        claims = tuple(Key(str(n), partial(setattr, self, "claim", n)) for n in range(30))
        flushes = partial(setattr, self, "flushes", not self.flushes)
        keys = [
            Key(
                "Claim",
                Question("What was claimed?", claims),
                "" if self.claim is None else str(self.claim),
            ),
            Key("Flushes", flushes, "count" if self.flushes else "do not count"),
            Key("Clear", self._clear if self.cards or self.claim is not None else None),
        ]
        self.draw(pen, self.bar(pen, box, "Count a hand", keys=switch), keys)

    def scanned(self, card: Card) -> bool:
        if self.counted and card not in self.slots:
            self._clear()  # the next hand
        return super().scanned(card)

    def _clear(self) -> None:
        self.slots, self.claim, self._step = [None] * len(self.slots), None, None


class CheckScreen(_Counting):
    def __init__(self, nav: Navigator, check: CountByCards) -> None:
        state = check.state
        super().__init__(
            nav, crib=crib_is_next(state), flushes=state.setup[FLUSHES], claim=check.claim
        )
        self._check = check
        self.slots[: len(check.known)] = check.known
        self.slots[HAND_SIZE] = check.starter
        self.fixed, self.elsewhere = self.cards, check.elsewhere

    def paint(self, pen: Pen, box: Box) -> None:
        title = whose(self._check.state) + (
            "" if self.claim is None else f", claimed as {self.claim}"
        )
        keys = [
            key._replace(effect=partial(self._peg, key.effect))
            for key in self._keys()
            if key.effect
        ]
        self.draw(pen, self.bar(pen, box, title), keys)

    def pick(self, card: Card) -> None:
        before = list(self.slots)
        super().pick(card)
        try:
            self._keys()
        except Refused:  # the rules know more than the picker does
            self.slots = before
            raise

    def pressed(self, press: Press) -> bool:
        offer = suggested_key(self._keys())
        if press.button is Control.NEXT and offer and offer.effect:
            self._peg(offer.effect)
        elif press.button is Control.UNDO:
            self.nav.back()
        return True

    def _keys(self) -> tuple[Key, ...]:
        counted = self.counted
        return self._check.keys(self.cards, counted.total) if counted else ()

    def _peg(self, effect: Effect) -> None:
        self.nav.back()
        self.nav.perform(effect)
