"""Settling up an evening's stakes."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from companion.base.dates import evening_in_words
from companion.base.money import CURRENCIES
from companion.evening.pot import Payment, Pot
from companion.present.view import Key
from companion.store.tables.payments import Payments
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_key
from ui.widgets.lists import Pager, empty_state

T = TypeVar("T")

_ROWS = 5
_BALANCES_WIDTH = 330
_FIGURE_WIDTH = 100
_KEY_WIDTH = 64


class SettleScreen(Screen):
    def __init__(self, nav: Navigator, route: routes.SettleUp, payments: Payments) -> None:
        super().__init__(nav)
        self._evening, self._payments = route.evening, payments
        self._found = payments.pots(route.evening)
        self._places: dict[tuple[str, str], int] = {}
        self._currency = route.currency
        self._balances_pager, self._payments_pager = Pager(), Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        pots = [pot for pot in self._found if pot.owing or pot.paid]
        pot = min(pots, key=lambda pot: pot.currency != self._currency, default=None)
        tabs = [
            Key(
                CURRENCIES[p.currency], partial(setattr, self, "_currency", p.currency), on=p is pot
            )
            for p in pots
        ]
        detail = f"Every game of {evening_in_words(self._evening)}"
        body = self.bar(pen, box, "Settle up", detail, tabs if tabs[1:] else ())
        if pot is None:
            words = "To play for chips or coins, set a stake under Match and stake."
            empty_state(pen, body, "Nobody owes anything", words)
            return
        balances, payments = body.split_columns(_BALANCES_WIDTH, FILL)
        with pen.naming(tuple(pot.balances)):
            self._balances(pen, balances, pot)
            self._payment_rows(pen, payments, pot)

    def _balances(self, pen: Pen, box: Box, pot: Pot) -> None:
        """Whoever has paid, or been paid, and is square drops out."""
        balances = pot.balances
        square = {name for payment in pot.paid for name in payment[:2] if not balances[name]}
        names = sorted(
            (name for name in balances if name not in square), key=lambda n: -balances[n]
        )
        for row, name in _rows(pen, box, "Up or down", self._balances_pager, names):
            top, under = row.inset(0, theme.HAIR).split_rows(Share(3), Share(4), gap=0)
            words, figure = top.split_columns(FILL, _FIGURE_WIDTH)
            amount = balances[name]
            colour = theme.GOOD if amount > 0 else theme.ALERT if amount else theme.SOFT
            pen.text(words, name, theme.STRONG)
            pen.text(figure, pot.money(amount).signed, theme.STRONG, colour, align="right")
            # A line may break only between two parts.
            parts = " · ".join(part.replace(" ", "\xa0") for part in _parts(pot, name))
            if pen.fits(parts, theme.NOTE, under.w):
                under = under._replace(h=theme.NOTE.line)
            pen.text(
                under, parts, theme.NOTE, theme.SOFT, lines=int(under.h // theme.SMALLEST_TEXT)
            )
        if not any(balances.values()) and not names:
            pen.centred(box, "All settled", theme.TITLE, theme.GOOD)

    def _payment_rows(self, pen: Pen, box: Box, pot: Pot) -> None:
        payments = [(p, False) for p in pot.owing] + [(p, True) for p in reversed(pot.paid)]
        # A row keeps its place when it is paid, so that a second tap cannot pay the next one.
        for (payer, payee, _), _ in payments:
            self._places.setdefault((payer, payee), len(self._places))
        payments.sort(key=lambda pair: self._places[pair[0][:2]])
        rows = _rows(pen, box, "Who pays whom", self._payments_pager, payments)
        for row, (payment, is_paid) in rows:
            payer, payee, amount = payment
            words, part, mark = row.split_columns(FILL, _KEY_WIDTH, _KEY_WIDTH, gap=theme.TIGHT)
            who, figure = words.middle(h=theme.TALL_KEY).rows(2, 0)
            said = f"{payer} {'paid' if is_paid else 'pays'} {payee}"
            colour = theme.SOFT if is_paid else theme.IVORY
            pen.text(who, said, theme.BODY, colour)
            pen.text(figure, str(pot.money(amount)), theme.BODY if is_paid else theme.NEWS, colour)
            if is_paid:
                pen.sign(mark.middle(h=theme.GAME_TEXT), "✔", theme.GOOD)
                keys = {part: Key("Undo", partial(self._unmark, pot, payment), rare=True)}
            else:
                paid = partial(self._mark, pot)
                keys = {
                    part: Key("Part", routes.PartPayment(payment, pot.currency, paid), rare=True),
                    mark: Key("Paid", partial(paid, payment)),
                }
            for cell, key in keys.items():
                cell = cell.middle(h=theme.KEY_HEIGHT)
                draw_key(pen, cell, key, self.nav.perform, name=f"{key.label}: {said}")

    def key_meaning(self) -> object:
        return [len(pot.paid) for pot in self._found]

    def _mark(self, pot: Pot, payment: Payment) -> None:
        self._payments.mark_paid(self._evening, pot.currency, payment)
        self._found = self._payments.pots(self._evening)

    def _unmark(self, pot: Pot, payment: Payment) -> None:
        self._payments.unmark(self._evening, pot.currency, payment)
        self._found = self._payments.pots(self._evening)


def _parts(pot: Pot, name: str) -> Iterator[str]:
    """What a balance is made of: each kind of game, and what has been paid."""
    for title, amount in pot.shares.get(name, {}).items():
        yield f"{title} {pot.money(amount).signed}"
    if paid := sum(payment.amount for payment in pot.paid if payment.payer == name):
        yield f"paid {pot.money(paid)}"
    if had := sum(payment.amount for payment in pot.paid if payment.payee == name):
        yield f"was paid {pot.money(had)}"


def _rows(pen: Pen, box: Box, title: str, pager: Pager, things: Sequence[T]) -> list[tuple[Box, T]]:
    """Draw a titled panel, and give a row for each thing on this page."""
    shown, box = pager.beside(pen, box, things, _ROWS)
    pen.fill(box, theme.PANEL)
    heading, body = box.inset(theme.PAD, theme.GAP).split_rows(
        theme.STRONG.line, FILL, gap=theme.HAIR
    )
    pen.text(heading, title, theme.LABEL, theme.SOFT)
    rows = list(zip(body.rows(_ROWS, theme.HAIR), shown, strict=False))
    for row, _ in rows:
        pen.fill(row._replace(y=row.y - theme.HAIR, h=1), theme.KEY, 0)
    return rows
