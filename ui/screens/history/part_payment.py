"""Typing how much of a payment has been made."""

from companion.base.errors import Refused
from companion.base.money import Money
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_key, draw_keypad

_AMOUNT_HEIGHT = 110


class PartPaymentScreen(Screen):
    """The pad is a till: 3, 0 is 30p, and 2, 00 is £2. On a keyboard, 2 is £2 and 2.5 is £2.50."""

    takes_typing = True

    def __init__(self, nav: Navigator, route: routes.PartPayment) -> None:
        super().__init__(nav)
        self._route, self._figures = route, ""
        self._is_a_till = True

    @property
    def _amount(self) -> int:
        whole, point, part = self._figures.partition(".")
        is_in_pounds = point or (self._route.currency and not self._is_a_till)
        return int(whole + part.ljust(2, "0") if is_in_pounds else whole or 0)

    def _money(self, amount: int) -> Money:
        return Money(amount, self._route.currency)

    def paint(self, pen: Pen, box: Box) -> None:
        payer, payee, owed = self._route.payment
        with pen.naming((payer, payee)):
            title = f"How much has {payer} paid {payee}?"
            body = self.bar(pen, box, title, f"{payer} owes {self._money(owed).in_words}")
        words, pad = body.columns(2)
        shown, left, done = words.split_rows(_AMOUNT_HEIGHT, FILL, theme.TALL_KEY)
        pen.fill(shown, theme.IVORY)
        pen.centred(shown, self._money(self._amount).in_full, theme.BANNER, theme.INK)
        pen.centred(left, self._objection or self._what_is_left, theme.NEWS, lines=2)
        label = "Mark it paid" if self._objection else f"Mark {self._money(self._amount)} paid"
        effect = None if self._objection else self._done
        draw_key(
            pen, done, Key(label, effect, suggested=True, why_not=self._objection), self.nav.perform
        )
        draw_keypad(pen, pad, self._tapped, self.nav.perform, hundreds=bool(self._route.currency))
        pen.asked = pen.asked._replace(keypad=self.typed)

    @property
    def _objection(self) -> str:
        owed = self._route.payment.amount
        if self._amount > owed:
            return f"That is more than {self._money(owed)}"
        return "" if self._amount else "Type the amount"

    @property
    def _what_is_left(self) -> str:
        rest = self._route.payment.amount - self._amount
        return f"{self._money(rest)} is left to pay" if rest else "That is all of it"

    def _tapped(self, text: str) -> None:
        self._is_a_till |= not self._figures
        self._add(text)

    def typed(self, text: str) -> None:
        self._is_a_till &= bool(self._figures)
        self._add(text)

    def _add(self, text: str) -> None:
        if text == "\n":
            self._done()
        elif text == "\b":
            self._figures = self._figures[:-1]
        elif text in (".", ",") and self._route.currency and "." not in self._figures:
            self._figures += "."
        elif not text.isdecimal():
            raise Refused("Type figures only")
        elif "." in self._figures:
            self._figures = (self._figures + text)[: self._figures.index(".") + 3]
        elif self._amount <= self._route.payment.amount:
            self._figures = (self._figures + text).lstrip("0")

    def _done(self) -> None:
        if self._objection:
            raise Refused(self._objection)
        self._route.paid(self._route.payment._replace(amount=self._amount))
        self.nav.leave(self)
