"""Settling up an evening's stakes."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from companion.base.dates import evening_in_words, short_evening
from companion.base.money import CURRENCIES
from companion.evening.pot import Debt, Payment, Pot
from companion.present.view import Deferred, Key, Question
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
_BALANCES_WIDTH = 290
_KEY_WIDTH = 64
_TWO_LINES = 1.5  # Two lines that break only between parts are sure to hold this many widths.


class SettleScreen(Screen):
    """Nothing moves as it is paid, so that a second tap on Mark paid does nothing."""

    def __init__(self, nav: Navigator, route: routes.SettleUp, payments: Payments) -> None:
        super().__init__(nav)
        self._payments, self._currency = payments, route.currency
        # An evening stays on this list once it is paid, so that its payments can still be undone.
        self._evenings = sorted({route.evening, *payments.unsettled()}, reverse=True)
        self._turn_to(route.evening)

    def _turn_to(self, evening: str) -> None:
        self._evening, self._found = evening, self._payments.pots(evening)
        self._marked: list[tuple[Pot, Payment]] = []
        self._places: dict[tuple[str, str, str], int] = {}
        self._balances_pager, self._payments_pager = Pager(), Pager()
        owed = [pot.currency for pot in self._found if pot.owing]
        if owed and self._currency not in owed:
            self._currency = owed[0]

    def paint(self, pen: Pen, box: Box) -> None:
        pots = [pot for pot in self._found if pot.debts]
        pot = min(pots, key=lambda pot: pot.currency != self._currency, default=None)
        tabs = [
            Key(
                CURRENCIES[p.currency], partial(setattr, self, "_currency", p.currency), on=p is pot
            )
            for p in pots
        ]
        keys = tabs if tabs[1:] else []
        if self._evenings[1:]:
            keys.append(Key("Other nights", Deferred(self._which_evening), rare=True))
        body = self.bar(pen, box, "Settle up", evening_in_words(self._evening), keys)
        if pot is None:
            empty_state(pen, body, *self._nothing_to_pay)
            return
        balances, payments = body.split_columns(_BALANCES_WIDTH, FILL)
        with pen.naming(tuple(pot.balances)):
            self._balances(pen, balances, pot)
            self._debts(pen, payments, pot)

    @property
    def _nothing_to_pay(self) -> tuple[str, str]:
        if self._evenings[1:]:
            return "Nothing is owed for this night", "To see what is still owed, tap Other nights."
        return (
            "Nobody owes anything",
            "To play for chips or money, choose Match and stake in a game's menu.",
        )

    def _which_evening(self) -> Question:
        keys = (
            Key(
                short_evening(evening),
                partial(self._turn_to, evening),
                _left_in_words(self._payments.pots(evening)),
                on=evening == self._evening,
            )
            for evening in self._evenings
        )
        return Question("Settle up for which night?", tuple(keys))

    def _balances(self, pen: Pen, box: Box, pot: Pot) -> None:
        winnings = pot.winnings
        for row, name in _rows(pen, box, "Won and lost", self._balances_pager, [*winnings]):
            top, under = row.inset(0, theme.HAIR).split_rows(Share(3), Share(4), gap=0)
            amount = pot.money(winnings[name]).signed
            words, figure = top.split_columns(FILL, pen.measure(amount, theme.STRONG))
            colour = theme.GOOD if winnings[name] > 0 else theme.IVORY
            pen.text(words, name, theme.STRONG)
            pen.text(figure, amount, theme.STRONG, colour, align="right")
            # A line may break only between two parts.
            parts = " · ".join(part.replace(" ", "\xa0") for part in _parts(pot, name))
            if pen.fits(parts, theme.NOTE, under.w):
                under = under._replace(h=theme.NOTE.line)
            elif not pen.fits(parts, theme.NOTE, _TWO_LINES * under.w):
                parts = f"From {len(pot.shares[name])} different games"
            pen.text(
                under, parts, theme.NOTE, theme.SOFT, lines=int(under.h // theme.SMALLEST_TEXT)
            )

    def _debts(self, pen: Pen, box: Box, pot: Pot) -> None:
        def place(debt: Debt) -> int:
            # Undoing a payment from before the last game can change the plan, but moves no row.
            return self._places.setdefault((pot.currency, *debt.left[:2]), len(self._places))

        title = "Who pays whom" if pot.owing else "All settled"
        for row, debt in _rows(pen, box, title, self._payments_pager, sorted(pot.debts, key=place)):
            self._debt(pen, row, pot, debt)

    def _debt(self, pen: Pen, box: Box, pot: Pot, debt: Debt) -> None:
        payer, payee, left = debt.left
        paid = pot.money(sum(payment.amount for payment in debt.paid))
        words, undo, part, mark = box.split_columns(
            FILL, _KEY_WIDTH if debt.paid else 0, _KEY_WIDTH, _KEY_WIDTH, gap=theme.TIGHT
        )
        who, figure = words.middle(h=theme.TALL_KEY).rows(2, 0)
        pays, has_paid = f"{payer} pays {payee}", f"{payer} paid {payee}"
        keys = {}
        if debt.paid:
            keys[undo] = Key("Undo", partial(self._unmark, pot, debt.paid[-1]), rare=True), has_paid
        if left:
            marking = partial(self._mark, pot)
            in_part = routes.PartPayment(debt.left, pot.currency, marking)
            keys[part] = Key("Pay part", in_part, rare=True), pays
            keys[mark] = Key("Mark paid", partial(marking, debt.left)), pays
            pen.text(who, pays, theme.BODY)
            amount = pot.money(left).in_words
            figure, so_far = figure.split_columns(pen.measure(amount, theme.NEWS), FILL)
            pen.text(figure, amount, theme.NEWS)
            if debt.paid:
                whole = f"more ({paid} paid)"
                fits = pen.fits(whole, theme.LABEL, so_far.w)
                pen.text(so_far, whole if fits else "more", theme.LABEL, theme.SOFT)
        else:
            pen.text(who, has_paid, theme.BODY, theme.SOFT)
            pen.text(figure, paid.in_words, theme.BODY, theme.SOFT)
            pen.sign(mark.middle(h=theme.NEWS_TEXT), "✔", theme.GOOD)
        for cell, (key, said) in keys.items():
            cell, style = cell.middle(h=theme.KEY_HEIGHT), theme.KEY_LABEL.at(theme.GAME_TEXT)
            draw_key(pen, cell, key, self.nav.perform, style, name=f"{key.label}: {said}")

    def key_meaning(self) -> object:
        return self._evening, [len(pot.paid) for pot in self._found]

    def _mark(self, pot: Pot, payment: Payment) -> None:
        self._payments.mark_paid(self._evening, pot.currency, payment)
        self._marked.append((pot, payment))
        self._found = self._payments.pots(self._evening)

    def undo(self) -> bool:
        """Take back the last payment that was marked here, and has not been undone by its key."""
        paid = [(pot.currency, payment) for pot in self._found for payment in pot.paid]
        while self._marked:
            pot, payment = self._marked.pop()
            if (pot.currency, payment) in paid:
                self._unmark(pot, payment)
                return True
        return False

    def _unmark(self, pot: Pot, payment: Payment) -> None:
        self._payments.unmark(self._evening, pot.currency, payment)
        self._found = self._payments.pots(self._evening)


def _left_in_words(pots: Sequence[Pot]) -> str:
    owed = [pot.money(sum(p.amount for p in pot.owing)).in_words for pot in pots if pot.owing]
    if owed[1:]:
        return "still to pay"
    return f"{owed[0]} to pay" if owed else "nothing to pay"


def _parts(pot: Pot, name: str) -> Iterator[str]:
    """What a player won or lost at each kind of game."""
    for title, amount in pot.shares.get(name, {}).items():
        yield f"{title} {pot.money(amount).signed}"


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
