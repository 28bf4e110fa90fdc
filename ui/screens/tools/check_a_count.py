"""Counting a hand of the Cribbage game in progress, and pegging it."""

from collections.abc import Callable, Iterable
from functools import partial

from companion.base.cards import Card
from companion.base.errors import Refused
from companion.games.cribbage.rules.show import crib_is_next
from companion.games.cribbage.shown.counting import CountByCards
from companion.games.cribbage.shown.presenter import pegboard_of
from companion.present.view import Effect, Key, suggested_key
from companion.table.interpreter import Interpreter
from hw.camera.hand import SeenHand
from hw.camera.sight import SeenCard
from hw.events import Control, Press
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.tools.counting import Counting
from ui.shell.motion import Flourish
from ui.shell.screen import Navigator
from ui.widgets.pegboard import draw_pegboard

_SLIM_PEGBOARD = 62


def _pegging(keys: Iterable[Key], peg: Callable[[Effect], None]) -> list[Key]:
    return [key._replace(effect=partial(peg, key.effect)) for key in keys if key.effect]


class CheckScreen(Counting):
    holds_the_game = True

    def __init__(
        self,
        nav: Navigator,
        check: CountByCards,
        interpreter: Interpreter,
        flourish: Flourish,
        *,
        has_a_camera: Callable[[], bool],
    ) -> None:
        setup, crib, claim = check.state.setup, crib_is_next(check.state), check.claim
        super().__init__(nav, setup, flourish, crib=crib, claim=claim, has_a_camera=has_a_camera)
        self._check, self._interpreter, self.title = check, interpreter, check.title
        self.slots = [*check.slots]
        self.fixed, self.elsewhere = self.cards, check.elsewhere

    def paint(self, pen: Pen, box: Box) -> None:
        body = self.bar(pen, box, *self.heading(pen), self.camera_keys)
        if counted := self.counted:
            self.draw_counted(pen, body, counted, _pegging(self._keys(), self._peg))
            return
        pegboard, body = body.split_rows(_SLIM_PEGBOARD, FILL)
        draw_pegboard(pen, pegboard, pegboard_of(self._interpreter.game.state), slim=True)
        self.draw_picking(pen, body)

    def pick(self, card: Card) -> None:
        before = list(self.slots)
        super().pick(card)
        try:
            self._keys()
        except Refused:  # The rules can refuse a card that the picker could not rule out.
            self.slots = before
            raise

    def pressed(self, press: Press) -> bool:
        offer = suggested_key(self._keys())
        if press.button is Control.NEXT and offer and offer.effect:
            self._peg(offer.effect)
        elif press.button is Control.UNDO:
            self.nav.back()
        return True

    def hand_in(self, seen: tuple[SeenCard, ...]) -> SeenHand:
        # The starter is stored with the game, so it always matters which card it is.
        return SeenHand(seen, self._check.slots, lambda cards: cards[-1], self._check.elsewhere)

    def worth_of(self, hand: SeenHand) -> tuple[str, list[Key]]:
        def peg(effect: Effect) -> None:
            self.take(hand)
            self._peg(effect)

        news, _, keys = self._check.counted(hand.hand or ())
        show = Key("Show the call", partial(self.take, hand), rare=True)
        return news.what, [show, *_pegging(keys, peg)]

    def _keys(self) -> tuple[Key, ...]:
        counted = self.counted
        return self._check.keys(self.cards, counted.total) if counted else ()

    def _peg(self, effect: Effect) -> None:
        self.nav.perform(effect)
        if self.nav.notice:
            return  # It was not saved, so the cards stay here to be tried again.
        # The players have just seen these cards and their call, so they are not shown again.
        self._interpreter.put_away_ruling()
        about_later_entries = self._interpreter.question
        self.nav.back()
        if about_later_entries:
            self.nav.ask(about_later_entries)
